"""Settles the marks for what printed text says in one place, and the language in another.

| Mark | Is |
|---|---|
| `$order backwards`, on a line of its own | The order of the next step: a loop, or one that each player takes |
| `$needed`, on a line of its own | That the step above needs one to pick, or enough to subtract |
| `$times[2]` | That its step is repeated |
| `$any[deck $or market]$` | That its step is a choice, with one of these in each option |
| `$unsaid`, in place of a step | No step, since printing adds it |
| `$echo` | One of the things that the `if` above asks about |
| `$each` | Nothing, after a name. As a noun, the kind of that thing |
| `$as_it_is[rival]` | That word, which no join may take for its own |
| `$top` | The top card of the zone that the same noun phrase is in |
| `$here`, `$per` | Nothing. They show where a larger phrase may put a place, or a "for each" |
| `then__:`, at the end of a `may:` | What follows if it is taken |
| `again__:`, around all of a `may:` | That it is offered until it is passed |
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from .....dsl.syntax import tree as s
from .....dsl.syntax.parser import MAX_WORDS
from ....check.rules.steps import label_of
from ....model import primitives as p
from ...meanings import INDENT, block, finished

_NOBODYS = [p.spelling(one) for one in p.PRIMITIVES.values() if one.traits.leaves or one is p.DO_NOTHING]
_NEEDLESS_SUBJECT = re.compile(rf"(?m)^( *)(?:\S.*)?\$who (?:(?=(?:{'|'.join(_NOBODYS)})$)|\$unsaid)")


def rearranged(source: str) -> str:
    source = re.sub(r" \$(?:here|per)\b|\$as_it_is\[(\w+)\]", r"\1", source)
    source = re.sub(r"__(\w+)\$each(.*?)\$each", r"__\1\2\1", source)
    source = finished(_NEEDLESS_SUBJECT.sub(r"\1", source))
    lines = (_with_top(_with_fewer_brackets(one)) for one in source.split("\n") if one.strip())
    return "\n".join(_in_order(list(lines)))


def _with_fewer_brackets(line: str) -> str:
    """Each counts towards the limit on the length of a line."""
    for at in reversed([found.start() for found in re.finditer(r"\((?=\()", line)]):
        if line[(end := _end_of_group(line, at + 1)) :].startswith(")"):
            line = line[:at] + line[at + 1 : end] + line[end + 1 :]
    is_long = len(re.findall(r"\w+|\S", line)) > MAX_WORDS
    return re.sub(r"(?<![\d)] )\(((?:your )?\w+)\)(?=\)| is | [<>])", r"\1", line) if is_long else line


def _with_top(line: str) -> str:
    zones = [found.end() for found in re.finditer(r"\bin (?=\()", line)]
    if (at := line.find("$top")) < 0 or not zones:
        return line
    start = min(zones, key=lambda one: abs(one - at))
    return _with_top(line.replace("$top", f"(top of {line[start : _end_of_group(line, start)]})", 1))


def _in_order(lines: list[str]) -> list[str]:
    steps: list[str] = []
    for step in _steps(lines):
        head, *body = step
        whole = "\n".join([head, *(INDENT + one for one in _in_order([one.removeprefix(INDENT) for one in body]))])
        if head == "$needed" and steps:
            steps.insert(-1, _requirement(steps[-1]))
        elif head == "else:" and steps:
            steps[-1] += f"\n{whole}"
        else:
            steps.append(_repeated(_as_choice(_with_echo(whole))))
    for at in reversed(range(len(steps) - 1)):
        if steps[at].startswith("$order "):
            steps[at : at + 2] = [_ordered(steps[at].removeprefix("$order "), steps[at + 1])]
    return [line for step in steps for line in step.split("\n")]


def _steps(lines: list[str]) -> Iterator[list[str]]:
    starts = [at for at, line in enumerate(lines) if line[0] != " "]
    return (lines[start:end] for start, end in zip(starts, [*starts[1:], len(lines)], strict=False))


def _end_of_group(source: str, start: int) -> int:
    depth = 0
    for at in range(start, len(source)):
        depth += {"(": 1, ")": -1}.get(source[at], 0)
        if not depth:
            return at + 1
    return len(source)


def _ordered(order: str, step: str) -> str:
    if not (found := re.match(r"(for )?each (?=\()", step)):
        return f"$order\n{step}"
    end = _end_of_group(step, found.end())
    if order.startswith("clockwise"):
        return re.sub(r"\b(player|rival)\b", lambda noun: f"{noun[0]} {order}", step, count=1)
    return f"{step[:end]} {order}{step[end:]}" if found[1] else block(f"for {step[:end]} {order}", f"it__{step[end:]}")


def _requirement(step: str) -> str:
    if found := re.search(r"\bsubtract (\d+) from (.*)", step):
        return f"require {found[2]} >= {found[1]}"
    picks = (line[at : _end_of_group(line, at)] for line in step.split("\n") if (at := line.find("(a ")) >= 0)
    return "require " + " or ".join(f"any {one}" for one in picks)


def _with_echo(step: str) -> str:
    head = step.partition("\n")[0]
    asked = [found.end() for found in re.finditer(r"\(any (?=\()", head)] if head.startswith("if ") else []
    groups = [(at, _end_of_group(head, at)) for at in asked]
    last = max(groups, key=lambda one: one[1], default=None)
    return step.replace("$echo", head[last[0] : last[1]]) if last else step


def _repeated(step: str) -> str:
    found = re.match(r".*?(\$times\[(.*?)\])", step)
    return block(f"repeat {found[2]} times", step.replace(found[1], "", 1)) if found else step


def _as_choice(step: str) -> str:
    if not (found := re.match(r".*?(\$any\[(.*?)\]\$)", step)):
        return step
    return block("you choose one", "\n".join(step.replace(found[1], one) for one in found[2].split(" $or ")))


def with_offers_whole(lines: s.Body) -> s.Body:
    """The language has no way to write what follows from a whole block."""
    return tuple(map(_with_offers_whole, lines))


def _with_offers_whole(line: s.Line) -> s.Line:
    if isinstance(line, s.May) and isinstance(whole := line.head[0], s.Compound) and label_of(whole) == "again__":
        line = replace(line, head=whole.body, until_all_pass=True)
    if isinstance(line, s.May) and isinstance(last := line.head[-1], s.Compound) and label_of(last) == "then__":
        line = replace(line, head=line.head[:-1], then=last.body)
    blocks = (name for name in ("body", "head", "then", "orelse") if hasattr(line, name))
    return replace(line, **{name: with_offers_whole(getattr(line, name)) for name in blocks})
