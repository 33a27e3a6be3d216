"""Seeded, well-typed effects. Each grows a line at a time, from the forms in tests/data/generator."""

import re
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import yaml
from rulewright.compiler.check.rules.abilities import abilities
from rulewright.compiler.prose.plain_text import outline
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.source import SourceFile
from rulewright.dsl.syntax.parser import parse_file
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.paths import DATA

TABLE = DATA / "generator" / "game"
FORMS = {
    name: [form.strip() for form in re.split("[;\n]", text.strip("\n"))]
    for name, text in yaml.safe_load((DATA / "generator" / "forms.yaml").read_text(encoding="utf-8")).items()
}
_OPERANDS = ("n", "test", "player", "players", "piece", "pieces", "space", "spaces", "card", "cards", "zone")
_TRIES = 12  # at each line


@dataclass(frozen=True)
class Phrase:
    """One of the forms of a slot, with a phrase for each of its own slots."""

    slot: str
    form: str
    parts: tuple["Phrase", ...]
    bracketed: bool

    def __str__(self):
        parts = iter(self.parts)
        text = " ".join(re.sub(r"\{\w+\}", lambda _: str(next(parts)), self.form).split())
        return f"({text})" if self.bracketed and " " in text else text


def phrase(random, slot, depth):
    form = random.choice(FORMS[slot] if depth > 0 else FORMS[slot][:3])
    parts = (phrase(random, inner, depth - random.choice((1, 1, 2))) for inner in re.findall(r"\{(\w+)\}", form))
    return Phrase(slot, form, tuple(parts), slot in _OPERANDS and random.random() < 0.5)


def altered(random, one):
    """With one part written anew, or with its parentheses put in or taken out."""
    if one.parts and random.random() < 0.75:
        at = random.randrange(len(one.parts))
        return replace(one, parts=(*one.parts[:at], altered(random, one.parts[at]), *one.parts[at + 1 :]))
    if one.slot in _OPERANDS and one.parts and random.random() < 0.6:
        return replace(one, bracketed=not one.bracketed)
    if len(one.parts) > 1 and one.parts[0].slot == one.parts[1].slot:
        return replace(one, parts=(one.parts[1], one.parts[0], *one.parts[2:]))
    return phrase(random, one.slot, 1)


def source_of(lines):
    """`lines` are pairs of a depth and a phrase, or a word. One that has a deeper line after it opens a block."""
    opens = [after > depth for (depth, _), (after, _) in zip(lines, [*lines[1:], (0, "")], strict=True)]
    return "\n".join(
        "    " * depth + f"{one}{':' if colon else ''}" for (depth, one), colon in zip(lines, opens, strict=True)
    )


@cache
def table():
    return LoadedGame(TABLE)


def read(text):
    """The abilities of a card of that table with this effect, if it checks."""
    checker, report = table().checker, Report()
    checker.names.report = report
    lines = parse_file(SourceFile("", text + "\n"), report)
    found = None if report.failed else abilities(lines, checker.definitions.scope(on_card=True))
    return None if report.failed else found


def worded(effect):
    """Its text in each language, unless it is refused for want of words."""
    texts = []
    for wording in map(table().wording, table().languages):
        wording.words.report = report = Report()
        with wording.speaker.using(polite=False):
            texts.append("\n".join(outline(wording.composer.abilities(wording.inliner.spelt_out(effect)))))
        if report.failed:
            return None
    return tuple(texts)


def effect_lines(random: Random):
    while True:
        if random.random() < 0.12:
            lines = [(0, phrase(random, "modifier", 3))]
            if read(source_of(lines)):
                return lines
            continue
        lines = [(0, phrase(random, "trigger", 3))]
        if read(source_of([*lines, (1, "harvest")])) and len(grown := _with_block(random, lines, 1)) > 1:
            return grown


def _with_block(random, lines, depth):
    for _ in range(random.choice((1, 1, 2, 3) if depth == 1 else (1, 1, 2))):
        lines = _with_step(random, lines, depth)
    return lines


def _with_step(random, lines, depth):
    opens = depth < 3 and random.random() < 0.25
    for _ in range(_TRIES):
        one = phrase(random, "head" if opens else "line", random.choice((3, 3, 4, 5)))
        longer = [*lines, (depth, one)]
        options = [(depth + 1, "harvest"), (depth + 1, "draw 1")] if opens else []
        if not read(source_of([*longer, *options])):
            continue
        if not opens:
            return longer
        if one.form.endswith("choose one"):
            longer.append((depth + 1, "gain 1 vp"))
        if (whole := _with_block(random, longer, depth + 1)) is longer:
            continue
        if random.random() < 0.4 and re.search(r"^(if|try)|may", one.form):
            otherwise = [*whole, (depth, "else")]
            if (both := _with_block(random, otherwise, depth + 1)) is not otherwise:
                return both
        return whole
    return lines


def neighbours(random, lines, count):
    """The sources of effects that are a little different. Not all of them check."""
    for _ in range(count):
        at = random.randrange(len(lines))
        depth, one = lines[at]
        if isinstance(one, Phrase) and random.random() < 0.9:
            yield source_of([*lines[:at], (depth, altered(random, one)), *lines[at + 1 :]])
        else:  # a block that ends a line sooner or later
            yield source_of([*lines[:at], (max(1, depth + random.choice((-1, 1))), one), *lines[at + 1 :]])
