"""Seeded, well-typed rules, made of the forms in tests/data/generator.

A rule is written whole, and then each line that the checker refuses is written again.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import yaml
from rulewright.dsl.diagnostic import Report
from support.generators.tables import DEFINITIONS
from support.paths import DATA

_OPERANDS = ("n", "test", "player", "players", "piece", "pieces", "space", "spaces", "card", "cards", "zone")
_OPERANDS += ("dice", "plot", "plots", "lanes")
_SLOT = re.compile(r"\{(\w+)\}")
_ROUNDS = 8  # of writing lines again
_ACTION, _VALUE = DEFINITIONS


def _split(slots):
    return {name: [form.strip() for form in re.split("[;\n]", text.strip("\n"))] for name, text in slots.items()}


_FILE = yaml.safe_load((DATA / "generator" / "forms.yaml").read_text(encoding="utf-8"))
FORMS = _split(_FILE["always"])
FORMS_AFTER = {re.compile(pattern, re.MULTILINE): _split(slots) for pattern, slots in _FILE["after"].items()}


@dataclass(frozen=True)
class Phrase:
    """One of the forms of a slot, with a phrase for each of its own slots. With no slot, it is fixed."""

    form: str
    slot: str = ""
    parts: tuple["Phrase", ...] = ()
    bracketed: bool = False

    def __str__(self):
        parts = iter(self.parts)
        text = " ".join(_SLOT.sub(lambda _: str(next(parts)), self.form).split())
        return f"({text})" if self.bracketed and " " in text else text


@cache
def _extra_forms(patterns):
    found = defaultdict(list)
    for pattern in patterns:
        for slot, forms in FORMS_AFTER[pattern].items():
            found[slot].append(forms)
    return dict(found)


class Writer:
    """Writes a list of lines, each a depth and a phrase. One that has a deeper line after it opens a block."""

    def __init__(self, random: Random, table, deeper=0):
        self.random, self.table, self.deeper = random, table, deeper
        self.lines, self.extra = [], {}

    def rule(self):
        """Gives what the checker makes of it."""
        while True:
            self.lines = []
            self.write_whole()
            for attempt in range(_ROUNDS):
                if rule := self.table.read(source_of(self.lines), report := Report()):
                    return rule
                for at in sorted({min(one.span.line, len(self.lines)) - 1 for one in report.errors}):
                    self.write_again(at, keep_form=attempt < 2)

    def write_whole(self):
        sort = self.random.random()
        if sort < 0.04:
            self.lines.append((0, Phrase(_VALUE)))
            for depth, slot in ((1, "case"), (2, "formula"), (1, ""), (2, "formula"), (1, "formula")):
                self.add(depth, slot) if slot else self.lines.append((depth, Phrase("else")))
        elif sort < 0.18:
            self.lines.append((0, Phrase(_ACTION)))
            if sort < 0.07:
                self.add(1, "meanwhile")
            self.block(1)
        elif sort < 0.26:
            self.add(0, "standing")
        else:
            if sort < 0.29:
                self.add(0, "standing")
            self.add(0, "ability")
            self.block(1)

    def block(self, depth):
        for left in reversed(range(self.random.choice((1, 1, 2, 2, 3) if depth == 1 else (1, 1, 1, 2)))):
            if depth < 3 and self.random.random() < 0.2:
                self.compound(depth)
                continue
            self.add(depth, "line")
            if not left and re.match(r"(\w+ )?(let|choose|name|look_at)\b", str(self.lines[-1][1])):
                self.add(depth, "line")  # which may use what that has named

    def compound(self, depth):
        form = self.add(depth, "head").form
        if form.endswith("choose one"):
            self.add(depth + 1, "line")
            self.lines.append((depth + 1, Phrase("option")))
            return self.block(depth + 2)
        self.block(depth + 1)
        if self.random.random() < 0.4 and re.search(r"^(if|try)|may", form):
            self.lines.append((depth, Phrase("else")))
            self.block(depth + 1)
        return None

    def add(self, depth, slot):
        self.look_above(len(self.lines), depth)
        self.lines.append((depth, self.phrase(slot, self.deeper + self.random.choice((3, 3, 4, 4, 5)))))
        return self.lines[-1][1]

    def write_again(self, at, keep_form):
        """At first it keeps its form, or those that are hard to fill would be rare. A block's head always does."""
        depth, old = self.lines[at]
        self.look_above(at, depth)
        if old.slot:
            self.lines[at] = depth, self.refilled(old) if keep_form or old.slot == "head" else self.phrase(old.slot, 3)

    def refilled(self, old):
        if old.slot == "line" and old.parts and self.random.random() < 0.8:
            return replace(old, parts=tuple(map(self.refilled, old.parts)))
        return self.phrase(old.slot, 2, None if old.slot == "line" else old.form)

    def look_above(self, at, depth):
        """Notes the forms that the lines in sight of this one allow."""
        above = []
        for own, one in reversed(self.lines[:at]):
            if own <= depth:
                above.append(f"{one}:" if own < depth else str(one))
                depth = own
        text = "\n".join([self.table.name, *reversed(above)])
        self.extra = _extra_forms(tuple(pattern for pattern in FORMS_AFTER if pattern.search(text)))

    def phrase(self, slot, depth, form=None):
        random, extra = self.random, self.extra.get(slot, ())
        if form is None:
            is_extra = slot not in FORMS or (extra and random.random() < min(0.5, 0.25 * len(extra)))
            forms = random.choice(extra) if is_extra else FORMS[slot]
            form = random.choice(forms if depth > 0 else forms[:3] if depth > -2 else FORMS.get(slot, forms)[:1])
        parts = tuple(self.phrase(inner, depth - random.choice((1, 1, 2))) for inner in _SLOT.findall(form))
        is_sum = slot in ("n", "test") and parts
        return Phrase(form, slot, parts, slot in _OPERANDS and random.random() < (0.85 if is_sum else 0.4))

    def neighbours(self):
        """The sources of rules with nearly the same words: one pair of parentheses or one block's end is moved."""
        for at, (depth, one) in enumerate(self.lines):
            others = [(depth, other) for other in _regrouped(one)]
            is_plain = one.slot == "line" and at > 1
            if is_plain and self.lines[at - 1][0] > depth:
                others.append((depth + 1, one))
            if is_plain and depth > 1 and self.lines[at - 1][0] >= depth and self.ends_a_block(at):
                others.append((depth - 1, one))
            yield from ([*self.lines[:at], other, *self.lines[at + 1 :]] for other in others)

    def ends_a_block(self, at):
        return at + 1 == len(self.lines) or self.lines[at + 1][0] < self.lines[at][0]


def _regrouped(one):
    """Only a phrase that is open at one end can take words from the phrase around it, or lose some."""
    for at, part in enumerate(one.parts):
        others = list(_regrouped(part))
        if one.slot in _OPERANDS and part.slot in _OPERANDS and part.parts and _is_loose(one, at):
            others.append(replace(part, bracketed=not part.bracketed))
        yield from (replace(one, parts=(*one.parts[:at], other, *one.parts[at + 1 :])) for other in others)


def _is_loose(one, at):
    form = one.parts[at].form
    return form.endswith("}") if at < len(one.parts) - 1 or not one.form.endswith("}") else form.startswith("{")


def source_of(lines):
    opens = [after > depth for (depth, _), (after, _) in zip(lines, [*lines[1:], (0, "")], strict=True)]
    return "\n".join(
        "    " * depth + f"{one}{':' if colon else ''}" for (depth, one), colon in zip(lines, opens, strict=True)
    )
