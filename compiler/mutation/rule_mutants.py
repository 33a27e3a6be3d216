"""The small changes to a piece of the language, as edits of its text. Many do not check, and are counted apart."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, is_dataclass
from textwrap import dedent, indent

from ...dsl.characters import plain
from ...dsl.source import Span
from ...dsl.syntax import tree as s
from ..model import nodes as m
from .interchangeable_names import Sorts

# Each pattern is matched as whole words, and what it matches is replaced by each of the others in turn.
_SWAPS = {
    # Operators
    ">=": (">", "<=", "is"), "<=": ("<", ">=", "is"), ">(?!=)": (">=", "<"), "<(?!=)": ("<=", ">"),
    r"is(?= +\d)": (">=", "<="), "is(?! +not )": ("is not",), "not": ("",),
    r"\+": ("-", "*"), "-": ("+",), r"\*": ("+",), "(?<=rounded )down": ("up",), "(?<=rounded )up": ("down",),
    "and": ("or",), "or": ("and",), "any(?! +order)": ("no",), "no": ("any", "yes"), "yes": ("no",),
    "highest": ("lowest", "sum"), "lowest": ("highest", "sum"), "sum": ("highest",),
    "next +to": ("in",), "(?:in|on)": ("next to",),
    # Abilities
    "after": ("before", "instead of"), "before": ("after", "instead of"), "instead +of": ("before", "after"),
    "allow": ("forbid",), "forbid": ("allow",),
    r"once +per +\w+ *,?": ("",),
    "(?<=per )turn": ("round", "game"), "(?<=per )round": ("turn", "game"), "(?<=per )game": ("turn", "round"),
    # Quantities and order
    "(?<!for )each": ("a", "some", "random"), "some": ("each", "a"), "random": ("", "each"), "up +to": ("",),
    "the": ("a", "each"), "an?": ("each", "random"),
    "backwards": ("",), "in +any +order": ("",), "secretly": ("",),
    "until +(?:all|you) +pass": ("",), "try(?= *:)": ("may",),
    # Players
    "you": ("rival", "anyone", "active_player"), "anyone": ("you", "rival"),
    "your": ("their", "rival", ""), "their": ("your", "rival", ""), "rival": ("your", "you", "player", ""),
    "player": ("rival", "you"), "active_player": ("you",),
}  # fmt: skip
_PATTERNS = {
    re.compile(pattern if pattern[0] in "<>-\\" else rf"(?<!\w){pattern}(?!\w)"): others
    for pattern, others in _SWAPS.items()
}
# A change of a number or a state, as another with the same two parts.
_CHANGES = {
    "add": ("to", ("subtract {0} from {1}", "set {1} to {0}")),
    "subtract": ("from", ("add {0} to {1}",)),
    "multiply": ("by", ("add {1} to {0}",)),
    "set": ("to", ("add {1} to {0}", "cap {0} at {1}")),
    "cap": ("at", ("set {0} to {1}",)),
}
_NARROWINGS = ("in", "on", "of", "next", "with", "through", "clockwise", "except", "per", "by", "at", "from")
_ENDINGS = (*_NARROWINGS, "to", "into", "as", "for", "backwards", "where")


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    text: str

    def applied(self, text: str) -> str:
        return text[: self.start] + self.text + text[self.end :]


def edits_of(text: str, body: s.Body, start: int, sorts: Sorts, variables: Sequence[m.Variable]) -> list[Edit]:
    """Of the lines `body`, which were parsed from `text` and lie after `start`. No two come to the same."""
    lines = _Lines(text, start, sorts)
    found = [*lines.words(variables), *lines.blocks(), *(edit for part in _parts(body) for edit in lines.of(part))]
    distinct = {_squeezed(lines.text): Edit(0, 0, "")}
    for edit in found:
        distinct.setdefault(_squeezed(edit.applied(lines.text)), edit)
    return sorted(list(distinct.values())[1:], key=lambda edit: edit.start)


def _squeezed(text: str) -> str:
    return re.sub(r"(?<=\S) +", " ", text).replace(" :", ":").replace(" \n", "\n").strip()


def _parts(part: object) -> Iterator[object]:
    if isinstance(part, tuple) or (is_dataclass(part) and not isinstance(part, Span)):
        yield part
        for inner in part if isinstance(part, tuple) else vars(part).values():
            yield from _parts(inner)


class _Lines:
    def __init__(self, text: str, start: int, sorts: Sorts) -> None:
        self.text = re.sub(r"#.*", lambda comment: " " * len(comment[0]), plain(text))
        self.start, self.sorts = start, sorts

    def put(self, start: int, end: int, text: str) -> Edit:
        """What is taken out takes the spaces after it along, or they would indent the line."""
        return Edit(start, end if text else len(self.text) - len(self.text[end:].lstrip(" \t")), text)

    def words(self, variables: Sequence[m.Variable]) -> Iterator[Edit]:
        for found in re.compile(r"\w+").finditer(self.text, self.start):
            word = found[0]
            if word.isdecimal():
                others = [str(number) for number in (int(word) + 1, int(word) - 1) if number >= 0]
            else:
                others = self.sorts.others(word, variables)
            yield from (Edit(*found.span(), other) for other in others)
        for pattern, others in _PATTERNS.items():
            for found in pattern.finditer(self.text, self.start):
                yield from (self.put(*found.span(), other) for other in others)

    def of(self, part: object) -> Iterator[Edit]:
        match part:
            case s.Binary(span=span, left=left, right=right, operator="and" | "or" | "+" | "-" | "*" | "/"):
                # `where` binds more loosely than the tree shows, so the sides are cut at the operator.
                yield Edit(left.span.end, span.end, "")
                yield Edit(span.start, right.span.start, "")
            case s.Where(span=span):
                yield Edit(span.start, span.end, "")
            case s.Guard(during=during, condition=condition):
                if during:
                    yield Edit(self.text.rindex("during", 0, during.span.start), during.span.end, "")
                if condition:
                    yield Edit(self.text.rindex("if", 0, condition.span.start), self.end_of(condition), "")
            case s.Phrase(terms=terms):
                yield from self.phrase(terms)
            case s.Statement():
                yield from self.statement(part)
            case s.May(span=span, then=()):
                yield from [self.put(span.start, span.end, "")] * (self.text[span.end :].lstrip()[:1] != ":")
            case _:
                pass

    def end_of(self, expr: s.Expr) -> int:
        rounding = re.compile(r" +rounded +\w+").match(self.text, expr.span.end)
        return rounding.end() if rounding else expr.span.end

    def phrase(self, terms: Sequence[s.Term]) -> Iterator[Edit]:
        words = [term.text if isinstance(term, s.Word) else "where" * isinstance(term, s.Where) for term in terms]
        for at, (word, term) in enumerate(zip(words, terms, strict=True)):
            following = words[at + 1] if at + 1 < len(words) else ""
            counts = isinstance(term, s.Number) and at and words[at - 1] not in ("from", "to", "add", "subtract")
            if following and following not in _ENDINGS and (word in self.sorts.adjectives or counts):
                yield self.put(term.span.start, term.span.end, "")
            if counts and following and words[at - 1] in self.sorts.actions:
                yield Edit(term.span.start, term.span.end, f"up to {term.span.text}")
            if at and word in _NARROWINGS:
                skipped = 3 if word in ("next", "clockwise") else 2
                ends = (later for later in range(at + skipped, len(terms)) if words[later] in _ENDINGS)
                for end in {next(ends, len(terms)), len(terms)}:
                    yield Edit(term.span.start, terms[end - 1].span.end, "")

    def statement(self, line: s.Statement) -> Iterator[Edit]:
        start, end = line.expr.span.start, self.end_of(line.expr)
        if line.keyword in _CHANGES:
            joint, forms = _CHANGES[line.keyword]
            sides = re.split(rf"(?<!next) +{joint} +", self.text[start:end], maxsplit=1)
            yield from (Edit(line.span.start, end, form.format(*sides)) for form in forms if sides[1:])
        elif not line.keyword and isinstance(line.expr, s.Phrase | s.Binary):
            first = re.compile(r"\w*").match(self.text, start)
            if first and first[0] in self.sorts.actions and not self.text[:start].rstrip(" ").endswith("may"):
                yield Edit(*first.span(), f"each rival {first[0]}")
                yield Edit(*first.span(), f"may {first[0]}")

    def blocks(self) -> Iterator[Edit]:
        """Drops each line with what stands under it, and each head that makes its block conditional."""
        lines = list(self.logical_lines())
        for at, (start, end, depth) in enumerate(lines):
            under = next((later for later in range(at + 1, len(lines)) if lines[later][2] <= depth), len(lines))
            through = under
            while through < len(lines) and (lines[through][2] > depth or self.is_else(lines[through], depth)):
                through += 1
            first, last, whole = start + depth, lines[under - 1][1], lines[through - 1][1]
            siblings = (at and lines[at - 1][2] >= depth) or (through < len(lines) and lines[through][2] == depth)
            if siblings or depth == 0:
                yield Edit(start, min(whole + 1, len(self.text)), "")
            elif at == 0:
                yield Edit(first, whole, "nothing")
            head, colon, rest = self.text[first:end].partition(":")
            block = "\n".join(filter(str.strip, (rest.strip(), dedent(self.text[end + 1 : last]).rstrip())))
            if not colon:
                continue
            if optional := re.fullmatch(r"(.*?)\bmay\b(.*)", head):
                step = optional[1] + optional[2].strip() if optional[2].strip() else ""
                yield Edit(first, whole, indent(f"{step}\n{block}".strip("\n"), " " * depth)[depth:])
                if step:
                    yield Edit(first + len(head), last, "")
            elif re.match(r"(if|try|either|repeat)\b", head):
                yield Edit(first, whole, indent(block, " " * depth)[depth:])
            elif re.match(r"else +if\b", head):
                yield Edit(start, last + 1, "")
            if head.strip() == "else":
                yield Edit(start, last + 1, "")

    def is_else(self, line: tuple[int, int, int], depth: int) -> bool:
        return line[2] == depth and bool(re.match(r"else\b", self.text[line[0] + depth : line[1]]))

    def logical_lines(self) -> Iterator[tuple[int, int, int]]:
        """Where each starts and ends, and how far it is indented. Parentheses may hold line breaks."""
        start = self.start
        for found in re.compile(r"\n|\Z").finditer(self.text, self.start):
            line = self.text[start : found.start()]
            if line.count("(") <= line.count(")"):
                if line.strip():
                    yield start, found.start(), len(line) - len(line.lstrip())
                start = found.end()
