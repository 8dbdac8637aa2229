"""What the simulators say about a sample."""

import numpy as np
from numpy.typing import ArrayLike


def mean_and_interval(sample: ArrayLike) -> tuple[float, list[float] | None]:
    """The mean, and its 95% confidence interval by the normal approximation; one value gives no interval."""
    values = np.asarray(sample, dtype=np.float64)
    mean = float(values.mean())
    if len(values) < 2:
        return round(mean, 4), None
    margin = 1.96 * float(values.std(ddof=1)) / len(values) ** 0.5
    return round(mean, 4), [round(mean - margin, 4), round(mean + margin, 4)]


def shares(counts: ArrayLike) -> list[float]:
    values = np.asarray(counts, dtype=np.float64)
    return [float(share) for share in values / max(values.sum(), 1)]


def plus_minus(mean: float, interval: list[float] | None) -> str:
    return f"{mean:.1f} ± {interval[1] - mean:.1f}" if interval else f"{mean:.1f}"
