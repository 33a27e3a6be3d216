"""What each effect in words was read as, and the file that keeps it so that no later grammar can change it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import field
from hashlib import sha256
from unicodedata import normalize

from ..diagnostic import Report
from ..frozen import frozen_value
from ..source import SourceFile, Span
from ..yaml.tree import Node, read_yaml
from ..yaml.validation import shipped_schema, validated

READINGS = "readings.lock"  # YAML, under a name that no table can have
FORMAT = 1
UNCONFIRMED = "unconfirmed"  # in place of a fingerprint, so that the words are read again

_HEAD = """\
# 言葉で書いた効果の読み方です。Rulewright が書きます。ゲームと一緒に保管してください。
# How the effects in words were read. Rulewright writes this file. Keep it with the game.
"""
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\u3099\u309a\ufeff\ufffe\uffff]")  # which reading the file would change


@frozen_value
class Meant:
    source: str  # in the language
    wording: str  # as a card printed it


@frozen_value
class Section:
    """The effects that are typed in the game's own files, or in those of one variant."""

    effects: Mapping[str, Meant] = field(default_factory=dict)  # by their words
    fingerprint: str = ""  # of the game that they were last read in. With none, they are never read again


@frozen_value
class Readings:
    """Words are read in the game that they were typed for, so a variant cannot change what the game's own mean."""

    sections: Mapping[str, Section] = field(default_factory=dict)  # by variant, and the game's own under ""
    fingerprints: Mapping[str, str] = field(default_factory=dict)  # of the game and each variant in use, as it is now
    own: str | None = ""  # the section that was typed for just this edition. Unrelated variants together have none
    text: str = ""  # of the file, as it was found

    def of(self, cell: Node) -> Meant | None:
        section = self.sections.get(section_name(cell.span.file.variant))
        return section.effects.get(cell.text.strip()) if section else None

    def is_own(self, cell: Node) -> bool:
        return section_name(cell.span.file.variant) == self.own

    def is_stale(self, name: str) -> bool:
        return name in self.sections and self.sections[name].fingerprint not in ("", self.fingerprints[name])


def section_name(variant: str) -> str:
    return normalize("NFC", variant)


def fingerprint_of(files: Iterable[SourceFile], rows: Iterable[Node]) -> str:
    """Of all that words are read by: the declarations, the rules, the words and the names of the rows."""
    texts = [file.text for file in files if file.part in ("game.yaml", "variant.yaml", "rules", "words")]
    names = (f"{row['id'].words} {row['name'].words}" for row in rows)
    return sha256("\0".join([*sorted(texts), *sorted(names)]).encode(errors="replace")).hexdigest()[:16]


def sections_in(file: SourceFile, report: Report) -> dict[str, Section]:
    """Nobody is meant to edit the file, so all that is wrong with it is one fault."""
    own = Report()
    tree = read_yaml(file, own) or Node()
    if tree["format"].number_or(FORMAT) > FORMAT:
        report.error("newer-format", tree["format"].span, found=tree["format"].text, known=FORMAT)
        return {}
    tree = validated(tree, shipped_schema("readings"), own)
    if own.failed:
        report.error("damaged-readings", own.errors[0].span if tree else Span(file), name=READINGS)
        return {}
    return {
        section["variant"].text: Section(
            {one["typed"].text: Meant(one["effect"].text, one["wording"].text) for one in section["effects"]},
            section["fingerprint"].text,
        )
        for section in tree["sections"]
    }


def text_of(sections: Mapping[str, Section]) -> str:
    """The file, or nothing if there is no need of one."""

    def quoted(text: str) -> str:
        return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))

    lines = list[str]()
    for name, section in sorted(one for one in sections.items() if one[1].effects):
        lines += [f"- variant: {quoted(name)}", f"  fingerprint: {quoted(section.fingerprint)}", "  effects:"]
        for typed, meant in sorted(section.effects.items()):
            lines.append(f"  - typed: {quoted(typed)}")
            lines += [f"    effect: {quoted(meant.source)}", f"    wording: {quoted(meant.wording)}"]
    return "\n".join([f"{_HEAD}format: {FORMAT}", "sections:", *lines, ""]) if lines else ""
