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
        places = (
            min(4, max(int(half < 5), -floor(log10(half)))) if 0 < half < float("inf") else 2 * bool(estimate.value % 1)
        )
        places = 1 + (0 < half < 0.1) if share else places
        value, low, high = (
            number(one, places, share=share, signed=signed) for one in (estimate.value, estimate.low, estimate.high)
        )
        return EstimateText(value, label(language, "between", low=low, high=high) if isfinite(half) else NOTHING)


def number(value: float, places: int, *, share: bool = False, signed: bool = False) -> str:
    text = f"{value:{'+' if signed else ''}z,.{places}{'%' if share else 'f'}}".replace("-", "−")
    return text if text.strip("+0.%") else text.lstrip("+")
