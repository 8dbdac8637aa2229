"""Which colours share a pawn, and whether those pawns can lay every row."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, islice
from typing import NamedTuple

from xlgen.games.masters.spec import Masters

Pawn = tuple[int, int]


def pawn_set(spec: Masters) -> list[Pawn]:
    """Return the colours on the two sides of each pawn in the set."""
    count = spec.pawns.count
    colours = len(spec.colours)
    if spec.pawns.sides == 1:
        return sorted((index % colours,) * 2 for index in range(count))
    if spec.pawns.pairs:
        listed = [(spec.names.index(one), spec.names.index(other)) for one, other in spec.pairs]
        return sorted(islice(cycle(listed), count))
    every = list(combinations(range(colours), 2))
    sets, rest = divmod(count, len(every))
    return sorted([*every * sets, *_spread(rest, colours)])


def _spread(count: int, colours: int) -> Iterator[Pawn]:
    """Yield different pairs that use all colours about equally often, by the Havel-Hakimi construction."""
    wanted = [(2 * count + colours - 1 - colour) // colours for colour in range(colours)]
    while any(wanted):
        first, *others = sorted(range(colours), key=lambda colour: -wanted[colour])
        for other in others[: wanted[first]]:
            wanted[other] -= 1
            yield min(first, other), max(first, other)
        wanted[first] = 0


class Shortage(NamedTuple):
    colours: tuple[int, ...]
    pawns: int  # how many pawns have one of those colours
    hidden: int  # how many of them a code can hide
    needed: int  # how many one guess can need


def _colour_sets(spec: Masters) -> list[tuple[int, ...]]:
    """Return the sets of colours that could run short. With repeats, the worst case is a row of one colour."""
    sizes = [1] if spec.guess.repeats else range(1, spec.code.length + 1)
    return [chosen for size in sizes for chosen in combinations(range(len(spec.colours)), size)]


def shortage(spec: Masters) -> Shortage | None:
    """Find a set of colours with too few pawns outside the code. By Hall's theorem, only that can block a guess."""
    length = spec.code.length
    kinds = Counter(pawn_set(spec))
    for chosen in _colour_sets(spec):
        helping = [pawn for pawn in kinds if pawn[0] in chosen or pawn[1] in chosen]
        useful = [pawn for pawn in helping for _ in range(kinds[pawn])]
        needed = length if spec.guess.repeats else len(chosen)
        if len(useful) - length < needed:
            hidden = min(length, len(useful) if spec.code.repeats else _most_colours(useful))
            if len(useful) - hidden < needed:
                return Shortage(chosen, len(useful), hidden, needed)
    return None


def _most_colours(pawns: Sequence[Pawn]) -> int:
    """Return how many different colours these pawns can show at once, by bipartite matching."""
    shown_by: dict[int, int] = {}

    def show(index: int, tried: set[int]) -> bool:
        for colour in pawns[index]:
            if colour not in tried:
                tried.add(colour)
                if colour not in shown_by or show(shown_by[colour], tried):
                    shown_by[colour] = index
                    return True
        return False

    return sum(show(index, set()) for index in range(len(pawns)))
