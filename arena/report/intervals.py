"""Means with 95% intervals that respect families of related trials."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy import special

RESAMPLES = 2000
FEWEST_CLUSTERS = 10
_TAIL = 0.025


@dataclass(frozen=True)
class Estimate:
    """A mean over trials, and how sure it is."""

    mean: float
    low: float
    high: float
    n: int
    clusters: int
    method: Literal["bootstrap", "conservative"]


def estimate(
    values: Iterable[tuple[str, float]], bounds: tuple[float, float] = (0, 1)
) -> Estimate | None:
    """The mean of (family, value) pairs whose values lie within `bounds`; None without any."""
    totals: dict[str, list[float]] = {}
    for family, value in values:
        total = totals.setdefault(family, [0.0, 0.0])
        total[0] += value
        total[1] += 1
    if not totals:
        return None
    sums, counts = np.array([totals[family] for family in sorted(totals)]).T
    mean, n, clusters = float(sums.sum() / counts.sum()), int(counts.sum()), len(totals)
    if clusters < FEWEST_CLUSTERS or np.ptp(sums / counts) < 1e-12:
        return Estimate(mean, *_exact(mean, counts, bounds), n, clusters, "conservative")
    picks = np.random.default_rng(0).integers(clusters, size=(RESAMPLES, clusters))
    means = sums[picks].sum(axis=1) / counts[picks].sum(axis=1)
    # Plain percentiles are too narrow for few clusters, so widen them as Student's t would.
    spread = special.stdtrit(clusters - 1, _TAIL) * np.sqrt(clusters / (clusters - 1))
    tail = float(special.ndtr(spread))
    low, high = np.quantile(means, [tail, 1 - tail])
    return Estimate(mean, float(low), float(high), n, clusters, "bootstrap")


def _exact(mean: float, counts: np.ndarray, bounds: tuple[float, float]) -> tuple[float, float]:
    """Clopper and Pearson's interval, as if each family were a single observation."""
    floor, width = bounds[0], bounds[1] - bounds[0]
    size = float(counts.sum() ** 2 / (counts**2).sum())
    share = (mean - floor) / width
    hits, misses = share * size, (1 - share) * size
    low = special.betaincinv(hits, misses + 1, _TAIL) if hits > 0 else 0.0
    high = special.betaincinv(hits + 1, misses, 1 - _TAIL) if misses > 0 else 1.0
    return floor + width * float(low), floor + width * float(high)
