"""What can be told from the sizes of the parts alone."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from xlgen.games.masters.search.splitter import Sizes


def branching(sizes: Sizes) -> int:
    """The most parts that any of the guesses makes. No guess makes more of a subset."""
    return int((sizes > 0).view(np.uint8).sum(axis=0, dtype=np.uint8).max())


@cache
def capacity(rows: int, branches: int) -> int:
    """The most codes that `rows` rows can crack: each guess of the tree cracks one at best."""
    return 1 + branches * capacity(rows - 1, branches) if rows > 0 else 0


@cache
def least_total(codes: int, branches: int) -> int:
    """A floor under the total: each row is paid for by all the codes that the rows before it cannot have cracked."""
    total = 0
    rows = 0
    while (left := codes - capacity(rows, branches)) > 0:
        total += left
        rows += 1
    return total


def least_totals(sizes: Sizes, branches: int) -> NDArray[np.int32]:
    """`least_total`, summed over the parts of each guess."""
    totals: NDArray[np.int32] = sizes.sum(axis=0, dtype=np.int32)
    largest = int(sizes.max())
    rows = 1
    while (cracked := capacity(rows, branches)) < largest:
        totals += ((sizes - cracked) * (sizes > cracked)).sum(axis=0, dtype=sizes.dtype)
        rows += 1
    return totals


def unevenness(sizes: Sizes) -> NDArray[np.int64]:
    """A rule of thumb for ranking guesses: the sum of size ** 1.25, which ranks much like entropy.

    Square roots, unlike logarithms, are rounded the same way on every machine.
    """
    size = np.arange(int(sizes.max()) + 1)
    weights = (1024 * size * np.sqrt(np.sqrt(size))).astype(np.int64)
    scores: NDArray[np.int64] = weights.take(sizes).sum(axis=0)
    return scores
