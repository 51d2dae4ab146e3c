"""Means and paired differences, with 95% intervals that respect families of related trials."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import comb, sqrt
from typing import Literal

import numpy as np
from scipy import special

RESAMPLES = 2000
FEWEST_CLUSTERS = 10
_TAIL = 0.025
_TINY = 1e-12


@dataclass(frozen=True)
class Estimate:
    """A mean over trials, and how sure it is."""

    mean: float
    low: float
    high: float
    n: int
    clusters: int
    method: Literal["bootstrap", "conservative"]


class _Sample:
    """Values between 0 and 1, added up by family."""

    def __init__(self, pairs: Sequence[tuple[str, float]], top: float) -> None:
        places = {family: at for at, family in enumerate(sorted({name for name, _ in pairs}))}
        families = np.array([places[family] for family, _ in pairs])
        self.values = np.array([value for _, value in pairs], dtype=float) / top
        self.sums, self.counts = np.bincount(families, self.values), np.bincount(families)
        self.mean = float(self.values.mean())
        self.residuals = self.sums - self.mean * self.counts
        self.varies = bool(np.abs(self.residuals).max() > _TINY * len(pairs))
        self.families = float(len(pairs) ** 2 / (self.counts**2).sum())
        """Kish's effective size, were all the trials of a family to go the same way."""


def estimate(values: Iterable[tuple[str, float]], top: float = 1) -> Estimate | None:
    """The mean of (family, value) pairs with values from 0 to `top`; None without any."""
    if not (pairs := list(values)):
        return None
    sample = _Sample(pairs, top)
    resample = len(sample.counts) >= FEWEST_CLUSTERS and sample.varies
    low, high = _bootstrap(sample) if resample else _exact(sample)
    method: Literal["bootstrap", "conservative"] = "bootstrap" if resample else "conservative"
    mean = sum(value for _, value in pairs) / len(pairs)
    return Estimate(mean, low * top, high * top, len(pairs), len(sample.counts), method)


def difference(changes: Iterable[tuple[str, float]], top: float = 1) -> Estimate | None:
    """The mean of paired (family, change) values, each from `-top` to `top`.

    Rises and falls get an interval each, and the two are combined by Zou and Donner's MOVER.
    Resampling the changes themselves would call a change that was never seen impossible.
    """
    pairs = list(changes)
    sides = [[(family, max(sign * change, 0.0)) for family, change in pairs] for sign in (1, -1)]
    rise, fall = (estimate(side, top) for side in sides)
    if rise is None or fall is None:
        return None
    rises, falls = (_Sample(side, top) for side in sides)
    both_vary = rises.varies and falls.varies
    tie = float(np.corrcoef(rises.residuals, falls.residuals)[0, 1]) if both_vary else 0.0
    resampled = "bootstrap" in (rise.method, fall.method)
    if not resampled:
        tie = min(tie, 0.0)

    def reach(one: float, other: float) -> float:
        return sqrt(max(one**2 + other**2 - 2 * tie * one * other, 0.0))

    mean = rise.mean - fall.mean
    low = max(mean - reach(rise.mean - rise.low, fall.high - fall.mean), -top)
    high = min(mean + reach(rise.high - rise.mean, fall.mean - fall.low), top)
    return Estimate(
        mean, low, high, rise.n, rise.clusters, "bootstrap" if resampled else "conservative"
    )


def mcnemar(rises: int, falls: int) -> float:
    """The exact two-sided p-value for so many pairs that changed each way."""
    changed = rises + falls
    tail = sum(comb(changed, fewer) for fewer in range(min(rises, falls) + 1))
    return min(1.0, 2 * tail / (1 << changed))


def _bootstrap(sample: _Sample) -> tuple[float, float]:
    """Percentiles of resampled families, extended to Wilson's bounds where those lie further."""
    clusters = len(sample.counts)
    picks = _picks(clusters)
    means = picks @ sample.sums / (picks @ sample.counts)
    # Plain percentiles are too narrow for few clusters, so widen them as Student's t would.
    inflation = clusters / (clusters - 1)
    tail = float(special.ndtr(special.stdtrit(clusters - 1, _TAIL) * sqrt(inflation)))
    low, high = np.quantile(means, [tail, 1 - tail])
    # A resample cannot hold a worse family than was seen, so rare events need Wilson's skew. And
    # a few families with events say little of how events cluster: add one where they fully do.
    spread = float(sample.values.var())
    variance = max(float(means.var()) * inflation, spread / len(sample.values))
    telling = int(min((sample.sums > _TINY).sum(), (sample.sums < sample.counts - _TINY).sum()))
    variance = max(variance, (telling * variance + spread / sample.families) / (telling + 1))
    floor, ceiling = _wilson(sample.mean, sample.mean * (1 - sample.mean) / variance)
    return min(float(low), floor), max(float(high), ceiling)


@lru_cache(maxsize=8)
def _picks(clusters: int) -> np.ndarray:
    """How often each resample draws each family."""
    draws = np.random.default_rng(0).integers(clusters, size=(RESAMPLES, clusters))
    return np.array([np.bincount(draw, minlength=clusters) for draw in draws], dtype=float)


def _wilson(share: float, size: float) -> tuple[float, float]:
    pull = float(special.ndtri(_TAIL)) ** 2 / size
    centre, half = share + pull / 2, sqrt(pull * share * (1 - share) + pull**2 / 4)
    return (centre - half) / (1 + pull), (centre + half) / (1 + pull)


def _exact(sample: _Sample) -> tuple[float, float]:
    """Clopper and Pearson's interval, as if each family were a single observation."""
    hits, misses = sample.mean * sample.families, (1 - sample.mean) * sample.families
    low = special.betaincinv(hits, misses + 1, _TAIL) if hits > 0 else 0.0
    high = special.betaincinv(hits + 1, misses, 1 - _TAIL) if misses > 0 else 1.0
    return float(low), float(high)
