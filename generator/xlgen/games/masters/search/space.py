"""The codes and guesses of one variant of the game, and the replies between them."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, permutations, product
from math import ceil

import numpy as np
from numpy.typing import NDArray

from xlgen.games.masters.rules import Row

Rows = NDArray[np.int8]
Indices = NDArray[np.intp]
Bits = NDArray[np.uint64]  # (places or tallies, word, row)

WORD_BITS = 64
FEW_CODES = 1500


@dataclass(frozen=True)
class Space:
    length: int
    colours: int
    code_repeats: bool
    guess_repeats: bool

    @cached_property
    def codes(self) -> Rows:
        """Return every code, in lexicographic order."""
        colours = range(self.colours)
        rows = product(colours, repeat=self.length) if self.code_repeats else permutations(colours, self.length)
        return np.fromiter(chain.from_iterable(rows), np.int8).reshape(-1, self.length)

    @cached_property
    def code_rows(self) -> list[Row]:
        """Return the same codes as tuples, for the rules engine."""
        return list(map(tuple, self.codes.tolist()))

    @property
    def winnable(self) -> bool:
        """Return whether there are codes, and each of them may be laid as a guess."""
        if self.code_repeats:
            return self.guess_repeats or self.length == 1
        return self.length <= self.colours

    def matching(self, candidates: Indices, guess: Row, reply: tuple[int, int]) -> Indices:
        """Return those indices into `codes` whose code answers `guess` with (blacks, blanks)."""
        if self._table is not None:
            return candidates.compress(self.agreeing(guess, reply).take(candidates))
        return candidates.compress(self._replies(guess, self._bits.take(candidates, axis=2)) == self._number(reply))

    def agreeing(self, guess: Row, reply: tuple[int, int]) -> NDArray[np.bool_]:
        """Return for every code whether it answers `guess` with (blacks, blanks)."""
        replies = self._table.get(guess) if self._table else None
        if replies is None:
            replies = self._replies(guess, self._bits)
        agrees: NDArray[np.bool_] = replies == self._number(reply)
        return agrees

    def _number(self, reply: tuple[int, int]) -> int:
        blacks, blanks = reply
        return blacks * (self.length + 1) + blanks

    def _replies(self, guess: Row, codes: Bits) -> NDArray[np.uint8]:
        index = bisect_left(self.code_rows, guess)
        if self.code_rows[index : index + 1] == [guess]:
            bits = self._bits[..., index : index + 1]
        else:
            bits = bits_of(np.array([guess], np.int8), self.colours)
        return replies_between(bits, codes, self.length).ravel()

    @cached_property
    def _table(self) -> dict[Row, NDArray[np.uint8]] | None:
        """Return every code's reply to each code as a guess, or None if the game is too large for such a table."""
        if len(self.codes) > FEW_CODES:
            return None
        return dict(zip(self.code_rows, replies_between(self._bits, self._bits, self.length), strict=True))

    @cached_property
    def _bits(self) -> Bits:
        return bits_of(self.codes, self.colours)


def bits_of(rows: Rows, colours: int) -> Bits:
    """Return two sets of bits for each row: its (place, colour) pairs, and its (nth pawn of a colour, colour) pairs.

    The bits that two rows share in the first set count the black pegs, and those in the second set count all pegs.
    """
    count, length = rows.shape
    bits = np.zeros((2, ceil(length * colours / WORD_BITS), count), np.uint64)
    for place, colour in enumerate(rows.T.astype(np.intp)):
        earlier = (rows[:, :place] == colour[:, None]).sum(axis=1)
        for words, slot in zip(bits, (place, earlier), strict=True):
            word, bit = np.divmod(slot * colours + colour, WORD_BITS)
            words[word, np.arange(count)] |= np.uint64(1) << bit.astype(np.uint64)
    return bits


def replies_between(these: Bits, those: Bits, length: int) -> NDArray[np.uint8]:
    """Return the reply for every pair of rows, as the number blacks * (length + 1) + blanks."""
    replies = np.zeros((these.shape[2], those.shape[2]), np.uint8)
    for word in range(these.shape[1]):
        replies += np.bitwise_count(these[0, word, :, None] & those[0, word]) * np.uint8(length)
        replies += np.bitwise_count(these[1, word, :, None] & those[1, word])
    return replies
