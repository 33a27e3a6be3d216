"""Intervals and tests. Each takes a match as its unit, since what happens inside one match is not independent."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import hypot, inf, isfinite, sqrt
from typing import TypeVar

from scipy import special

from ..exact_sums import Moments
from ..simulation.figures import LUCK_UNIT

ERROR_RATE = 0.05  # of each interval, and of each family of findings as a whole
FEWEST_DEALS = 30  # below which a card's worth is not estimated: its interval would be too narrow
FEWEST_MATCHES = 10  # that a figure needs on each side, for a difference to be tested

Key = TypeVar("Key")


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    matches: int
    p_value: float = 1.0  # of a worth or a difference


def share_of(hits: float, trials: float, matches: int, error_rate: float = ERROR_RATE) -> Estimate:
    """Wilson's interval."""
    z, share = float(special.ndtri(1 - error_rate / 2)), hits / trials
    middle, scale = share + z * z / (2 * trials), 1 + z * z / trials
    half = z * sqrt(share * (1 - share) / trials + (z / (2 * trials)) ** 2)
    low, high = (middle - half) / scale, (middle + half) / scale
    return Estimate(share, low if hits else 0.0, high if hits < trials else 1.0, matches)


def _around(value: float, squares: float, count: float, matches: int, error_rate: float = ERROR_RATE) -> Estimate:
    """Student's interval, from the summed squares of what each of about `count` matches adds to the error."""
    if count < 2:
        return Estimate(value, -inf, inf, matches)
    error = sqrt(squares * count / (count - 1))
    half = error * float(special.stdtrit(count - 1, 1 - error_rate / 2))
    p_value = 2 * float(special.stdtr(count - 1, -abs(value) / error)) if error else float(value == 0)
    return Estimate(value, value - half, value + half, matches, p_value)


def _effective(moments: Moments, at: int, series: int) -> float:
    """The effective sample size: how many matches of equal weight would tell as much."""
    return moments.sums[series, at] ** 2 / moments.products[series, series, at]


def ratio(moments: Moments, at: int, *, share: bool, error_rate: float = ERROR_RATE) -> Estimate | None:
    """One figure with its interval. None if its denominator is 0."""
    top, bottom = moments.sums[:, at]
    if not bottom:
        return None
    value, matches, count = Fraction(top, bottom), int(moments.matches[at]), _effective(moments, at, 1)
    squares = moments.squares(at, 1, -value) / bottom**2
    if not share or value > 1:
        return _around(float(value), float(squares), count, matches, error_rate)
    # As many independent trials as would vary so much, but no more than there were.
    trials = min(bottom, value * (1 - value) / squares) if squares else count
    return share_of(float(value * trials), float(trials), matches, error_rate)


def difference(moments: Moments, at: int, *, share: bool) -> Estimate | None:
    """The second ratio less the first. Matches on the same seed are taken together, so shared luck cancels out."""
    first_top, first_bottom, second_top, second_bottom = moments.sums[:, at]
    if not (first_bottom and second_bottom):
        return None
    first, second = Fraction(first_top, first_bottom), Fraction(second_top, second_bottom)
    weights = Fraction(-1, first_bottom), first / first_bottom, Fraction(1, second_bottom), -second / second_bottom
    count, squares = min(_effective(moments, at, 1), _effective(moments, at, 3)), float(moments.squares(at, *weights))
    # Half a match more each way, so that what is rare, or has not varied so far, is not taken for certain.
    if share or first != second:
        squares += (1 / first_bottom**2 + 1 / second_bottom**2) / 2
    found = _around(float(second - first), squares, count, int(moments.matches[at]))
    if share and isfinite(found.low) and max(first, second) <= 1:
        found = replace(found, low=max(-1, found.low), high=min(1, found.high))
    return found if count >= FEWEST_MATCHES else Estimate(found.value, found.low, found.high, found.matches)


def worth(moments: Moments, at: int, usual: float, unit: int) -> Estimate | None:
    """The slope of a player's result on their luck with one card. Results average `usual`, in parts of `unit`."""
    weighted, spread, luck = moments.sums[:, at]
    if spread < FEWEST_DEALS * LUCK_UNIT**2:
        return None
    centre = Fraction(usual)
    slope, scale = (weighted - centre * luck) / spread, Fraction(LUCK_UNIT, unit)
    squares = moments.squares(at, 1, -slope, -centre) * (scale / spread) ** 2
    return _around(float(slope * scale), float(squares), _effective(moments, at, 1), int(moments.matches[at]))


def independent_difference(first: Estimate, second: Estimate) -> Estimate:
    """The second less the first, of two that share no match, by Newcombe's method."""
    value = second.value - first.value
    low = value - hypot(second.value - second.low, first.high - first.value)
    return Estimate(value, low, value + hypot(second.high - second.value, first.value - first.low), second.matches)


def binomial_p_value(hits: int, trials: int, rate: float) -> float:
    """The p-value of the exact two-sided binomial test."""
    below, above = special.bdtr(hits, trials, rate), special.bdtrc(hits - 1, trials, rate) if hits else 1
    return min(1.0, 2 * float(min(below, above)))


def significant(p_values: Mapping[Key, float]) -> set[Key]:
    """Holm's correction: the chance that any of those given back is a false alarm is at most the error rate."""
    found = set()
    for done, key in enumerate(sorted(p_values, key=p_values.__getitem__)):
        if p_values[key] > ERROR_RATE / (len(p_values) - done):
            break
        found.add(key)
    return found
