"""Sums of whole numbers and of their products. They are exact, so how a run is divided up changes nothing."""

from __future__ import annotations

from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]


def _largest(numbers: Numbers) -> int:
    return max(int(numbers.max(initial=1)), -int(numbers.min(initial=0)))


def _products(first: Numbers, second: Numbers, largest: int) -> NDArray[Any]:
    """The sum over the rows of `first * second`. `largest` bounds one product, and shows if it may overflow."""
    if largest * len(first) >= 1 << 63:
        return (first.astype(object) * second.astype(object)).sum(axis=0)
    return np.einsum("i...,i...->...", first, second).astype(object)


class Moments:
    """The sums, and sums of products, of a few series of numbers: all that an interval needs.

    A series has a row for each match, and either a column for each figure or one column that they all share.
    """

    def __init__(self, series: int, figures: int) -> None:
        self.sums = np.zeros((series, figures), object)
        self.products = np.zeros((series, series, figures), object)  # the upper half
        self.matches = np.zeros(figures, np.int64)  # in which the second series is not 0

    def add(self, *series: Numbers) -> None:
        """Adds some matches. If the first series has fewer columns than there are figures, the rest are all 0."""
        largest, ones = [_largest(one) for one in series], np.ones((len(series[0]), 1), np.int64)
        own = slice(series[0].shape[1])
        for at, one in enumerate(series):
            self.sums[at, own] += _products(one, ones, largest[at])
        for i, j in combinations_with_replacement(range(len(series)), 2):
            self.products[i, j, own] += _products(series[i], series[j], largest[i] * largest[j])
        self.matches[own] += np.count_nonzero(series[1], axis=0)

    def merge(self, other: Moments) -> None:
        self.sums += other.sums
        self.products += other.products
        self.matches += other.matches

    def squares(self, at: int, *weights: Any) -> Any:
        """For one figure: the sum over the matches of the square of a weighted sum of the series."""
        pairs = combinations_with_replacement(range(len(weights)), 2)
        return sum(weights[i] * weights[j] * self.products[i, j, at] * (1 if i == j else 2) for i, j in pairs)
