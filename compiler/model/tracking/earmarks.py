"""Goods that were gained for one purpose only."""

from __future__ import annotations

from functools import lru_cache

from ....dsl.frozen import frozen_object
from .. import nodes as m
from .. import queries as q
from ..fingerprint import fingerprint


@frozen_object
class Earmark:
    number: int
    resource: str
    purpose: m.Pattern

    @property
    def array(self) -> str:
        """How much of each holder's stock has this mark."""
        return f"earmarked {self.number}"


@lru_cache(maxsize=8)
def earmarks(model: m.Model) -> tuple[Earmark, ...]:
    """In the order in which they are spent: those for a narrower purpose first."""
    found: dict[tuple[str, str], m.Pattern] = {}
    for goods in (node for node in m.walk(q.everything(model)) if isinstance(node, m.Goods)):
        for resource, _ in goods.items:
            if goods.purpose:
                found.setdefault((resource, fingerprint(goods.purpose)), goods.purpose)
    ordered = sorted(found.items(), key=lambda item: not any(item[1].tests))
    return tuple(Earmark(at + 1, resource, purpose) for at, ((resource, _), purpose) in enumerate(ordered))


def earmark_for(model: m.Model, resource: str, purpose: m.Pattern) -> Earmark:
    same = (one for one in earmarks(model) if fingerprint(one.purpose) == fingerprint(purpose))
    return next(one for one in same if one.resource == resource)
