"""The rules of Shades."""

from collections.abc import Mapping, Sequence

from xlgen.games.shades.spec import KEY_LETTERS, Shades
from xlgen.model.problems import IllegalMove

Card = tuple[int, int, int, int]
LETTERS = KEY_LETTERS.upper()  # as the cards print them


def as_card(values: Sequence[int]) -> Card:
    cyan, magenta, yellow, black = values
    return cyan, magenta, yellow, black


def spelled(card: Sequence[int]) -> str:
    """Return a card's values as text, such as 33/6/36/25."""
    return "/".join(map(str, card))


class Turn:
    """One player's round: cards are turned up one by one, until one misses or none is left."""

    def __init__(self, spec: Shades) -> None:
        self.spec = spec
        self.cards: list[Card] = []
        self.inks = list(spec.deck.inks)  # those still in play
        self.penalty: int | None = None  # known once the round is over

    @property
    def must_declare(self) -> bool:
        """Return whether the player has to name one of several rising inks before the next card."""
        choosing = len(self.cards) == 2 and len(self.inks) > 1 and self.penalty is None
        return choosing and self.spec.declare == "after_second"

    def declare(self, ink: int) -> None:
        if not self.must_declare or ink not in self.inks:
            raise IllegalMove("only an ink that rose on the second card can be named, and only then")
        self.inks = [ink]

    def turn_up(self, card: Card) -> None:
        if self.penalty is not None:
            raise IllegalMove("the round is over")
        if self.must_declare:
            raise IllegalMove("name an ink first")
        rising = [ink for ink in self.inks if not self.cards or card[ink] > self.cards[-1][ink]]
        self.cards.append(card)
        if not rising:
            self.penalty = self.spec.hand - len(self.cards) + 1
            return
        self.inks = rising
        if len(self.cards) == self.spec.hand:
            self.penalty = 0


def lay(spec: Shades, cards: Sequence[Card], ink: int) -> Turn:
    """Play cards in this order, naming `ink` if there is a choice and it rose."""
    turn = Turn(spec)
    for card in cards:
        if turn.must_declare:
            turn.declare(ink if ink in turn.inks else turn.inks[0])
        if turn.penalty is None:
            turn.turn_up(card)
    return turn


class Table:
    """A whole game: who is still in, and with how many penalty cards.

    With `rounds`, the same count decides, because each card that is not a penalty scores a point.
    """

    def __init__(self, spec: Shades, players: int) -> None:
        self.spec = spec
        self.penalties = dict.fromkeys(range(players), 0)  # by seat, for those still in
        self.playoff = False
        self.played = 0  # rounds

    @property
    def limit(self) -> int:
        return self.spec.penalty_limits[len(self.penalties)]

    @property
    def winners(self) -> list[int]:
        """Return the seats that have won, or none while the game goes on. Only `rounds` can end in a shared win."""
        is_over = self.played == self.spec.rounds or len(self.penalties) == 1
        return list(_with_fewest(self.penalties)) if is_over else []

    @property
    def keeps_cards(self) -> bool:
        """Return whether penalty cards now stay with their owners, and so are missing from the deal."""
        return self.spec.penalty_cards == "kept" and not self.playoff

    def points(self, seat: int) -> int:
        return self.played * self.spec.hand - self.penalties[seat]

    def end_round(self, costs: Mapping[int, int]) -> None:
        """End a round in which each seat took so many penalty cards."""
        self.played += 1
        self.penalties = {seat: before + costs[seat] for seat, before in self.penalties.items()}
        if self.spec.rounds:
            return
        staying = {seat: total for seat, total in self.penalties.items() if total <= self.limit}
        leaders = _with_fewest(self.penalties)
        if staying and not self.playoff:
            self.penalties = staying
        elif len(leaders) == 1:
            self.penalties = leaders
        else:
            self.playoff = True


def _with_fewest(penalties: Mapping[int, int]) -> dict[int, int]:
    fewest = min(penalties.values())
    return {seat: total for seat, total in penalties.items() if total == fewest}


def cards_needed(spec: Shades, players: int) -> int:
    """Return the most cards that a round can need, when everybody has a hand and all the penalty cards allowed."""
    kept = spec.penalty_limits.get(players, 0) if spec.penalty_cards == "kept" else 0
    return players * (spec.hand + kept)
