"""The rules of Masters. A colour is its index in the spec's list."""

from collections.abc import Iterable

from xlgen.games.masters.pawns import Pawn
from xlgen.games.masters.spec import Masters
from xlgen.model.problems import IllegalMove

Row = tuple[int, ...]
Reply = tuple[int, int]  # black pegs and blank pegs

MARKS = ("black", "blank", "none")  # what a pawn can earn, in the order in which pegs are laid


def marks(code: Row, guess: Row) -> list[str]:
    """Return the peg that each pawn of the guess earns. A pawn of the code gives one peg at most, black ones first."""
    places = list(zip(code, guess, strict=True))
    unmatched = [hidden for hidden, laid in places if hidden != laid]
    earned = []
    for hidden, laid in places:
        if hidden == laid:
            earned.append("black")
        elif laid in unmatched:
            unmatched.remove(laid)
            earned.append("blank")
        else:
            earned.append("none")
    return earned


def answer(code: Row, guess: Row) -> list[str]:
    """Return what is in each of a row's peg holes. The order does not show which pawn earned which peg."""
    return sorted(marks(code, guess), key=MARKS.index)


def reply(code: Row, guess: Row) -> Reply:
    """Return the numbers of black and blank pegs that a guess earns."""
    earned = marks(code, guess)
    return earned.count("black"), earned.count("blank")


class Round:
    """One code, and the guesses at it."""

    def __init__(self, spec: Masters, code: Row) -> None:
        self.spec = spec
        self.code = code
        self.guesses: list[Row] = []
        self.cracked = False
        self.over = False
        self._check_row(code, repeats=spec.code.repeats)

    def guess(self, row: Row) -> Reply:
        """Lay a row, and return the pegs that it earns."""
        if self.over:
            raise IllegalMove("the round is over")
        self._check_row(row, repeats=self.spec.guess.repeats)
        self.guesses.append(row)
        self.cracked = row == self.code
        self.over = self.cracked or len(self.guesses) == self.spec.rows
        return reply(self.code, row)

    @property
    def points(self) -> int:
        """Return the codemaker's score for this round."""
        scoring = self.spec.scoring
        bonus = 0 if self.cracked else scoring.uncracked_bonus
        return scoring.per_row * len(self.guesses) + bonus

    def _check_row(self, row: Row, *, repeats: bool) -> None:
        if len(row) != self.spec.code.length or min(row) < 0 or max(row) >= len(self.spec.colours):
            raise IllegalMove(f"{row} is not a row of this game")
        if not repeats and len(set(row)) < len(row):
            raise IllegalMove(f"{row} repeats a colour")


class Tray:
    """Tracks where each pawn is. A player takes the first pawn that has the wanted colour on either side."""

    def __init__(self, pawns: Iterable[Pawn], code: Row) -> None:
        self.free = list(pawns)
        self.rows: list[list[Pawn]] = []
        self.lay(code)
        self.rows.clear()  # the code's pawns cannot be taken back

    def lay(self, colours: Row) -> list[int]:
        """Lay a row, and return the numbers of the rows that pawns were taken back from."""
        row: list[Pawn] = []
        sources: list[int] = []
        for colour in colours:
            pawn = self._find_pawn(colour, row, colours, sources, tried=frozenset())
            if pawn is None:
                raise IllegalMove(f"no pawn is left for colour {colour}")
            row.append(pawn)
        self.rows.append(row)
        return sources

    def _find_pawn(
        self, colour: int, row: list[Pawn], colours: Row, sources: list[int], *, tried: frozenset[int]
    ) -> Pawn | None:
        """Take a pawn of this colour from the tray or from an earlier row, and add that row's number to `sources`.

        `row` holds the pawns that are already laid for the guess `colours`.
        """
        for number, pawns in enumerate([self.free, *self.rows]):
            for pawn in pawns:
                if colour in pawn:
                    pawns.remove(pawn)
                    if pawns is not self.free:
                        sources.append(number)
                    return pawn
        # The last pawn of this colour may lie in this very row, with its other side up.
        for place, pawn in enumerate(row):
            if colour in pawn and place not in tried:
                replacement = self._find_pawn(colours[place], row, colours, sources, tried=tried | {place})
                if replacement is not None:
                    row[place] = replacement
                    return pawn
        return None


class Match:
    """An even number of rounds between players 0 and 1, who swap roles."""

    def __init__(self, spec: Masters, rounds: int, first_maker: int = 0) -> None:
        if rounds < 2 or rounds % 2:
            raise IllegalMove("the players agree on an even number of rounds")
        self.spec = spec
        self.rounds_left = rounds
        self.maker = first_maker
        self.totals = [0, 0]

    def score(self, round: Round) -> None:
        """Write down a finished round, and swap the roles."""
        if not round.over or not self.rounds_left:
            raise IllegalMove("there is no finished round to score")
        self.totals[self.maker] += round.points
        self.maker = 1 - self.maker
        self.rounds_left -= 1

    def wrong_pegs(self) -> None:
        """Give the codebreaker the bonus for wrongly set pegs. The round is then played again in the same roles."""
        self.totals[1 - self.maker] += self.spec.scoring.wrong_pegs_bonus

    @property
    def winner(self) -> int | None:
        """Return the player who won, or None if the match is a draw or is not over."""
        if self.rounds_left or self.totals[0] == self.totals[1]:
            return None
        return self.totals.index(max(self.totals))
