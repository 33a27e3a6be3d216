"""Writes an estimate with as many digits as its interval makes worth reading."""

from __future__ import annotations

from dataclasses import dataclass
from math import floor, isfinite, log10

from ...runtime.statistics.inference import Estimate
from ..locales.labels import label

NOTHING = "–"


@dataclass(frozen=True)
class EstimateText:
    value: str
    interval: str

    @staticmethod
    def of(estimate: Estimate, language: str, *, share: bool = False, signed: bool = False) -> EstimateText:
        half = (estimate.high - estimate.low) / 2 * (100 if share else 1)
        if share:
            places = 2 if 0 < half < 0.1 else 1
        elif 0 < half < float("inf"):
            places = min(4, max(1 if half < 5 else 0, -floor(log10(half))))
        else:
            places = 2 if estimate.value % 1 else 0
        numbers = estimate.value, estimate.low, estimate.high
        value, low, high = (number(one, places, share=share, signed=signed) for one in numbers)
        return EstimateText(value, label(language, "between", low=low, high=high) if isfinite(half) else NOTHING)


def number(value: float, places: int, *, share: bool = False, signed: bool = False) -> str:
    text = f"{value:{'+' if signed else ''}z,.{places}{'%' if share else 'f'}}".replace("-", "−")
    return text if text.strip("+0.%") else text.lstrip("+")
