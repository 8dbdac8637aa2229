"""Summarises and formats the samples that the simulators take."""

import numpy as np
from numpy.typing import ArrayLike

USUAL_GAMES = 200  # that a build simulates for each kind of player, unless the game is too large
FEWEST_GAMES = 20
_Z_95 = 1.96  # standard errors


def mean_and_interval(sample: ArrayLike) -> tuple[float, list[float] | None]:
    """Return the mean and its 95% confidence interval, by the normal approximation. One value gives no interval."""
    values = np.asarray(sample, dtype=np.float64)
    mean = float(values.mean())
    if len(values) < 2:
        return round(mean, 4), None
    margin = _Z_95 * float(values.std(ddof=1)) / len(values) ** 0.5
    return round(mean, 4), [round(mean - margin, 4), round(mean + margin, 4)]


def shares(counts: ArrayLike) -> list[float]:
    """Return each count as a share of their sum."""
    values = np.asarray(counts, dtype=np.float64)
    return [float(share) for share in values / max(values.sum(), 1)]


def plus_minus(mean: float, interval: list[float] | None) -> str:
    """Format a mean with its interval, such as 8.6 ± 0.2."""
    return f"{mean:.1f} ± {interval[1] - mean:.1f}" if interval else f"{mean:.1f}"


def percent(share: float) -> str:
    """Format a share in whole percent, but write 0% only for none and 100% only for all."""
    rounded = round(100 * share)
    if rounded == 0 and share > 0:
        return "under 1%"
    if rounded == 100 and share < 1:
        return "over 99%"
    return f"{rounded}%"
