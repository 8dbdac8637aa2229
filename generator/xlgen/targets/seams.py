"""Chooses where to divide something that is larger than one sheet, be it paper or wood."""

from typing import NamedTuple

import numpy as np


class SeamChoices(NamedTuple):
    """The positions where a seam may cross a piece in one direction, in rising order, and what each would cost."""

    start: float
    end: float
    positions: np.ndarray
    costs: np.ndarray

    def cheapest(self, *, longest: float, overlap: float, shortest: float, evenness: float = 0) -> list[float] | None:
        """Return the cheapest seams that leave every tile between `shortest` and `longest`, or None if there are none.

        Each tile but the last runs on past its seam by `overlap`, which counts towards `longest`. A positive
        `evenness` favours tiles of one length, and a negative one favours long tiles with one short remainder.
        Where costs are equal, the early tiles are the longest.
        """
        stops = np.array([self.start, *self.positions, self.end])
        costs = np.array([0, *self.costs, 0])
        best = np.full(len(stops), np.inf)  # the cost of the cheapest way to each stop
        best[0] = 0
        previous = np.zeros(len(stops), int)
        for index in range(1, len(stops)):
            lengths = stops[index] - stops[:index]
            limit = longest if index == len(stops) - 1 else longest - overlap
            totals = best[:index] + costs[index] + evenness * lengths**2 / longest
            totals[(lengths.round(6) > round(limit, 6)) | (lengths < shortest)] = np.inf
            previous[index] = index - 1 - totals[::-1].round(6).argmin()
            best[index] = totals[previous[index]]
        if best[-1] == np.inf:
            return None
        seams = []
        index = previous[-1]
        while index:
            seams.append(float(stops[index]))
            index = previous[index]
        return seams[::-1]


def clearances(positions: np.ndarray, spans: np.ndarray) -> np.ndarray:
    """Return the distance from each span (a row) to each position (a column). It is negative inside the span."""
    spans = spans.reshape(-1, 2)
    distances: np.ndarray = np.maximum(spans[:, :1] - positions, positions - spans[:, 1:])
    return distances
