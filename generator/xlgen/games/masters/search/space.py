"""The codes and guesses of one variant of the game, and the replies between them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, permutations, product

import numpy as np
from numpy.typing import NDArray

from xlgen.games.masters.rules import Row

Rows = NDArray[np.int8]
Indices = NDArray[np.intp]
Marks = NDArray[np.uint64]  # (places or tallies, word, row)


@dataclass(frozen=True)
class Space:
    length: int
    colours: int
    code_repeats: bool
    guess_repeats: bool

    @cached_property
    def codes(self) -> Rows:
        """Every code, in lexicographic order."""
        colours = range(self.colours)
        rows = product(colours, repeat=self.length) if self.code_repeats else permutations(colours, self.length)
        return np.fromiter(chain.from_iterable(rows), np.int8).reshape(-1, self.length)

    @property
    def winnable(self) -> bool:
        """Whether there are codes, and each of them may be laid as a guess."""
        if self.code_repeats:
            return self.guess_repeats or self.length == 1
        return self.length <= self.colours

    def matching(self, candidates: Indices, guess: Row, reply: tuple[int, int]) -> Indices:
        """Those indices into `codes` whose code answers `guess` with (blacks, blanks)."""
        blacks, blanks = reply
        codes = self._marks.take(candidates, axis=2)
        replies = replies_between(_marks_of_one(tuple(guess), self.colours), codes, self.length)
        return candidates.compress(replies[0] == blacks * (self.length + 1) + blanks)

    @cached_property
    def _marks(self) -> Marks:
        return marks_of(self.codes, self.colours)


def marks_of(rows: Rows, colours: int) -> Marks:
    """Two sets of bits for each row: its (place, colour) pairs, and its (nth pawn of a colour, colour) pairs.

    Two rows share as many of the first as they earn blacks, and as many of the second as they earn pegs.
    """
    count, length = rows.shape
    marks = np.zeros((2, -(-length * colours // 64), count), np.uint64)
    for place, colour in enumerate(rows.T.astype(np.intp)):
        earlier = (rows[:, :place] == colour[:, None]).sum(axis=1)
        for words, slot in zip(marks, (place, earlier), strict=True):
            word, bit = np.divmod(slot * colours + colour, 64)
            words[word, np.arange(count)] |= np.uint64(1) << bit.astype(np.uint64)
    return marks


@lru_cache(maxsize=4096)
def _marks_of_one(row: Row, colours: int) -> Marks:
    return marks_of(np.array([row], np.int8), colours)


def replies_between(these: Marks, those: Marks, length: int) -> NDArray[np.uint8]:
    """The reply for every pair of rows, as the number blacks * (length + 1) + blanks."""
    replies = np.zeros((these.shape[2], those.shape[2]), np.uint8)
    for word in range(these.shape[1]):
        replies += np.bitwise_count(these[0, word, :, None] & those[0, word]) * np.uint8(length)
        replies += np.bitwise_count(these[1, word, :, None] & those[1, word])
    return replies
