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
    """A whole game: who is still in, and with how many penalty cards."""

    def __init__(self, spec: Shades, players: int) -> None:
        self.spec = spec
        self.penalties = dict.fromkeys(range(players), 0)  # by seat, for those still in
        self.playoff = False

    @property
    def limit(self) -> int:
        return self.spec.penalty_limits[len(self.penalties)]

    @property
    def winner(self) -> int | None:
        return next(iter(self.penalties)) if len(self.penalties) == 1 else None

    @property
    def keeps_cards(self) -> bool:
        """Return whether penalty cards now stay with their owners, and so are missing from the deal."""
        return self.spec.penalty_cards == "kept" and not self.playoff

    def settle(self, costs: Mapping[int, int]) -> None:
        """End a round in which each seat took so many penalty cards."""
        totals = {seat: before + costs[seat] for seat, before in self.penalties.items()}
        staying = {seat: total for seat, total in totals.items() if total <= self.limit}
        if staying and not self.playoff:
            self.penalties = staying
            return
        fewest = min(totals.values())
        leaders = {seat: total for seat, total in totals.items() if total == fewest}
        if len(leaders) == 1:
            self.penalties = leaders
        else:
            self.penalties = totals
            self.playoff = True


def cards_needed(spec: Shades, players: int) -> int:
    """Return the most cards that a round can need, when everybody has a hand and all the penalty cards allowed."""
    kept = spec.penalty_limits[players] if spec.penalty_cards == "kept" else 0
    return players * (spec.hand + kept)
