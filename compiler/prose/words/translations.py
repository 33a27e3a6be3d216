"""Warns of free text that one language lacks. A missing name is an error instead, since something must be printed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ....dsl.diagnostic import Report
from ....dsl.project.sources import Words
from ....dsl.source import Span
from ...model import nodes as m
from ...model.nouns import FieldText, Texts
from .lexicon import JAPANESE


def _lacks(texts: Texts, language: str, others: list[str]) -> bool:
    """One text serves every language, but Japanese is no English."""
    own = texts.get(language, "")
    is_foreign = language != "ja" and bool(JAPANESE.search(own)) and own == texts.get("ja")
    return any(texts.get(other) for other in others) and (not own or is_foreign)


def _gaps(model: m.Model, words: Mapping[str, Words], language: str) -> Iterator[tuple[str, str, Span]]:
    others = [other for other in words if other != language]
    for design in model.nouns.designs:
        parts = {"name": design.names, "text": design.text} if language in design.names else {}
        parts = {part: texts for part, texts in parts.items() if language in texts} | {"flavour": design.flavour}
        parts |= {name: dict(one.texts) for name, one in design.fields.items() if isinstance(one, FieldText)}
        lacking = (part for part, texts in parts.items() if _lacks(texts, language, others))
        yield from ((part, f"{design.id}: {part}", design.span) for part in lacking)
    own = words[language].layers[-1]
    for tree in (words[other].layers[-1] for other in others):
        yield from ((key, key, tree[key].key_span) for key in ("story", "advice") if tree[key] and not own[key])
        for key, entry in tree["words"].items():
            for part in (part for part in ("intro", "note") if entry[part] and not own["words"][key][part]):
                yield "note", f"{key}: {part}", entry[part].key_span


def check_translations(model: m.Model, words: Mapping[str, Words], language: str, report: Report) -> None:
    """Once for each sort of text, at its first."""
    found: dict[str, list[tuple[str, Span]]] = {}
    for sort, name, span in _gaps(model, words, language):
        found.setdefault(sort, []).append((name, span))
    for (name, span), *more in found.values():
        report.warning("missing-translation", span, name=name, language=language, count=1 + len(more))
