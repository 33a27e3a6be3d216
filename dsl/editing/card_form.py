"""A card's row as a form of text inputs, and the way back from what was typed there."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence

from ..characters import plain, tidied
from ..refusal import Refusal
from ..sheets.headings import TEXTS
from ..sheets.rows import name_from
from ..yaml.tree import Node
from .row_editor import Values


def as_stored(typed: str) -> str:
    """Typed text, as a file would give it back."""
    return tidied(typed.encode(errors="replace").decode())


def values_of(row: Node) -> dict[str, str]:
    """A cell with a text for each language becomes `name.ja` and `name.en`."""
    values = {f"{key}.{language}": one.text for key, cell in row.items() for language, one in cell.items()}
    return values | {key: ", ".join(one.text for one in cell).strip() for key, cell in row.items() if not cell.items()}


class CardForm:
    def __init__(self, fields: Sequence[str], languages: Sequence[str]) -> None:
        self.languages, self.inputs = languages, list[str]()
        for key in ("id", "name", "art", "copies", *fields, "effect", "text", "pin", "flavour", "note"):
            self.inputs += [f"{key}.{language}" for language in languages] if key in TEXTS else [key]

    def read(self, typed: Mapping[str, object], own_id: str, taken: Collection[str]) -> dict[str, str]:
        """The inputs that are filled in, in the usual order. A card with no id gets one from its name."""
        given = {key: text for key in self.inputs if (text := as_stored(str(typed.get(key, ""))).strip())}
        names = [given[key] for language in self.languages if (key := f"name.{language}") in given]
        if not (names or "id" in given):
            raise Refusal("bench-needs-name")
        id = given["id"] = plain(given.get("id") or name_from(names[-1], {*taken} - {own_id}, "Card"))
        if id != own_id and (id in taken or not re.fullmatch(r"\w[\w-]*", id)):
            raise Refusal("bench-bad-id", id=id)
        return {key: given[key] for key in self.inputs if key in given}

    def merged(self, old: Values, new: Values) -> Values:
        """What the form left alone, or has no input for, stays just as the row has it."""
        kept = (key for key, text in old.items() if key not in self.inputs or new.get(key) == as_stored(text).strip())
        return {**new, **{key: old[key] for key in kept}}
