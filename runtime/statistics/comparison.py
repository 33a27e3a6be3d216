"""How each of several studies differs from the first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..simulation.figures import Pairs
from .inference import Estimate, difference, significant
from .study import Study


@dataclass(frozen=True)
class Difference:
    side: int
    group: str
    key: str
    estimate: Estimate
    clear: bool = False  # beyond chance, even allowing for how many figures and sides were compared


def differences_of(studies: Sequence[Study], pairs: Sequence[Pairs]) -> list[Difference]:
    found = [one for side, own in enumerate(pairs, 1) for one in _of_side(studies[0], studies[side], side, own)]
    # A figure that never varies is left out of the correction, which it would only make stricter for the others.
    tests = {at: one.estimate.p_value for at, one in enumerate(found) if one.estimate.low < one.estimate.high}
    clear = significant(tests)
    return [replace(one, clear=at in clear) for at, one in enumerate(found)]


def _of_side(first: Study, second: Study, side: int, pairs: Pairs) -> Iterator[Difference]:
    for group, keys in pairs.keys.items():
        if group == "bot_wins" and len(keys) < 2:
            continue  # it only mirrors the draws
        for at, key in enumerate(keys):
            alike = group != "measure" or first.measures[key] == second.measures[key]
            if alike and (found := difference(pairs.groups[group], at, share=first.is_share(group, key))):
                yield Difference(side, group, key, found)
