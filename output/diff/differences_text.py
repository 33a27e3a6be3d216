"""The differences between two versions of a game, in lines of text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..locales.labels import label
from .differences import DiffSection, ItemDiff, LineDiff

# Each section's title with its changes, and each change's heading with its lines.
DiffOutline = tuple[tuple[str, tuple[tuple[str, tuple[str, ...]], ...]], ...]

MAX_SHORT = 24  # characters of two values that go on one line, with an arrow between


def diff_outline(sections: Sequence[DiffSection], language: str) -> DiffOutline:
    return tuple((section.title, tuple(_changes(section, language))) for section in sections)


def outline_lines(sections: DiffOutline) -> Iterator[str]:
    for title, changes in sections:
        yield from ("", f"■ {title}")
        for at, (head, lines) in enumerate(changes):
            if lines or not at or changes[at - 1][1]:
                yield ""
            yield from (head, *(f"    {line}" for line in lines))


def _changes(section: DiffSection, language: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    for change in (change for change in section.changes if change.kind != "removed"):
        names = _names(change.names, section, language)
        yield label(language, f"diff-{change.kind}", names=names), tuple(_lines(change, language))
    if removed := [name for change in section.changes if change.kind == "removed" for name in change.names]:
        # A heading may have commas of its own.
        for names in removed if section.kind == "rules" else [_names(removed, section, language)]:
            yield label(language, "diff-removed", names=names), ()


def _names(names: Sequence[str], section: DiffSection, language: str) -> str:
    """Cards have their own separator, since their names in Japanese are bracketed and need no comma."""
    return label(language, "diff-card-comma" if section.kind == "cards" else "names-comma").join(names)


def _lines(change: ItemDiff, language: str) -> Iterator[str]:
    shown: set[tuple[str, ...]] = set()  # each line of a list, after those that lead to it
    for edit in change.edits:
        if edit.label:
            yield from _property(edit, change, language)
            continue
        for depth, line in enumerate(edit.under):
            if edit.under[: depth + 1] not in shown:
                shown.add(edit.under[: depth + 1])
                yield "  " * depth + line
        shown |= {(*edit.under, edit.before), (*edit.under, edit.after)}
        lines = [edit.after] if change.kind == "added" else _sides(edit, language)
        yield from ("  " * len(edit.under) + line for line in lines)


def _property(edit: LineDiff, change: ItemDiff, language: str) -> Iterator[str]:
    nothing = label(language, "diff-nothing")
    if change.kind == "added":
        yield from _hanging(label(language, "field", name=edit.label, value=""), edit.after)
    elif len(edit.before + edit.after) <= MAX_SHORT and "\n" not in edit.before + edit.after:
        yield label(language, "field", name=edit.label, value=f"{edit.before or nothing} → {edit.after or nothing}")
    else:
        yield edit.label
        yield from (f"  {line}" for line in _sides(edit, language))


def _sides(edit: LineDiff, language: str) -> Iterator[str]:
    both = edit.before and edit.after
    yield from _hanging(label(language, "diff-was" if both else "diff-gone"), edit.before)
    yield from _hanging(label(language, "diff-now" if both else "diff-new"), edit.after)


def _hanging(lead: str, text: str) -> Iterator[str]:
    indent = " " * sum(1 if char.isascii() else 2 for char in lead)
    yield from ((indent if at else lead) + line for at, line in enumerate(text.splitlines()))
