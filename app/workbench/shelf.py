"""The game's drafts, for the page."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...dsl.drafts import drafts_in
from ..drafts import keeping
from ..drafts.comparing import compare
from ..drafts.records import read_manifest
from ..drafts.speaking import Voice
from ..drafts.standing import found_draft
from .bench import Bench
from .shown import Data


def listed(bench: Bench) -> Iterator[Data]:
    """The latest first."""
    found = [(draft, read_manifest(draft)) for draft in drafts_in(bench.root)]
    for draft, manifest in sorted(found, key=lambda pair: -pair[1].date.timestamp() if pair[1] else 0):
        yield {
            "name": draft.name,
            "date": f"{manifest.date:%Y-%m-%d %H:%M}" if manifest else "",
            "note": manifest.note if manifest else "",
        }


def freeze(bench: Bench, name: str, note: str, language: str) -> None:
    _changing(bench, keeping.freeze(bench.root, name, note, Voice(language)))


def restore(bench: Bench, name: str, language: str) -> None:
    """What it replaces is frozen first."""
    _changing(bench, keeping.restore(bench.root, name, Voice(language)))


def _changing(bench: Bench, work: Iterable[str]) -> None:
    bench.require_editable()
    with bench.writing:
        list(work)


def differences(bench: Bench, name: str, language: str) -> str:
    return "\n".join(compare(str(found_draft(bench.root, name)), str(bench.root), language, (), ()))
