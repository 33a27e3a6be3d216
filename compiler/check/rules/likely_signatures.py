"""What a definition with a fault most likely gives and concerns, so that whatever uses it can still be checked."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress

from ....dsl.characters import plain, words_in
from ....dsl.diagnostic import Consequence, Fault, closest
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ..names import RESERVED, Names, Scope
from ..phrase_parser import expressions as e

# After these, a value is that of whoever takes the step.
_OF_THE_DOER = {"their", "gain", "pay", "lose", "highest", "lowest", "roll", "announce"}


def likely_type(lines: s.Body, scope: Scope) -> k.Type | None:
    """Of a value: that of the first outcome that can be read."""
    for line in lines:
        found = None
        if isinstance(line, s.Compound):
            found = likely_type((*line.body, *line.orelse), scope)
        elif isinstance(line, s.Statement):
            with suppress(Fault, Consequence):
                found = e.expression(line.expr, scope).type
        if isinstance(found, k.Kind) and found not in (k.FLAG, k.NOTHING):
            return found
    return None


def says_you(written: s.Definition, names: Names) -> bool:
    return not {"you", "your"}.isdisjoint(words_in(_text_of(written, names)))


def seems_personal(written: s.Definition, names: Names, checked: Mapping[str, m.Definition], *users: str) -> bool:
    """Whether it matters who does it, or whose it is, to judge by the words in it and around its name."""
    name = written.name.text
    if name in checked or name in users:
        return name in checked and checked[name].signature.personal
    if says_you(written, names) or (written.keyword != "action" and _is_owned_somewhere(written, names)):
        return True
    known = [*names.signatures, *names.definitions, *names.kinds, *RESERVED]
    without_parameters = re.sub(r"\([^()]*:[^()]*\)", "", _text_of(written, names))
    for clause in map(words_in, dict.fromkeys(re.split("[\n:]", without_parameters)[1:])):
        for at, typed in enumerate(clause):
            word = typed if at or typed.isdigit() or typed in known else closest(typed, known)
            if used := names.definitions.get(word):
                role, personal = used.keyword, seems_personal(used, names, checked, name, *users)
            elif built_in := names.signatures.get(word):
                role, personal = built_in[0].role, built_in[0].personal
            else:
                role, personal = "action", word in ("may", "choose")
            if personal and (not at if role == "action" else _is_of_nobody(clause, at)):
                return True
    return False


def _is_of_nobody(clause: list[str], at: int) -> bool:
    """Whether the value at that word is given no owner, and so is yours."""
    has_subject = clause[0] in ("each", "the", "player")
    is_anothers = clause[at + 1 : at + 2] in (["of"], ["player"], ["rival"]) or clause[at - 1 : at] == ["is"]
    return not has_subject and not is_anothers and _OF_THE_DOER.isdisjoint(clause[:at])


def _is_owned_somewhere(written: s.Definition, names: Names) -> bool:
    name, takes_of = written.name.text, any(part.name.text == "of" for part in written.parameters)
    owned = rf"\b(?:your|their) +{name}\b" if takes_of else rf"\b(?:your|their) +{name}\b|\b{name} +of\b"
    return any(re.search(owned, plain(file.text)) for file in names.sources.files.values() if file.part != "words")


def _text_of(written: s.Definition, names: Names) -> str:
    passages = names.sources.passages.get(written.name.text, ())
    return "".join(re.sub("#.*", "", plain(one.text)) for one in passages if one.holds(written.span))
