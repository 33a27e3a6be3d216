"""What a phrase means: source in the language, with marks for what only the rest of the sentence can settle.

| Mark | Stands for | If nothing settles it |
|---|---|---|
| `$who` | The subject of a step | You |
| `$own[hand]` | Something of that subject's | Yours |
| `$their[hand]` | The same, if the subject is not you | That of the latest player |
| `$theirs` | Nothing, but the subject must not be you | A fault |
| `$that:card` | "That card" | The latest card that was picked, or that the event is about |
| `$arg:card` | The same, as an argument of the step itself | The same |
| `$gap:card` | A card that is left unsaid, as in "whose cost is 4" | A fault |
| `$amount[2]` | A number that "for each" may multiply | The number |
| `$bare[food]` | Goods with no amount | A fault: only an event can have it |
| `$during[war]`, `$if[test]` | A condition of its line | It goes to the end of the line |
| `$maybe[own]` | Nothing. It records how something was taken, so that a larger phrase can refuse that | Nothing |

`references.py` has those that point back to an earlier step.
The checker refuses a `$`, so a mark that is left over can never be misread.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from .references import THAT, settled, with_picks_first

INDENT = "  "

_SLOT = re.compile(r"\{(\w+)(?:\|([^{}]*))?\}")
_GUARD = re.compile(r" ?\$(during|if)\[([^\[\]]*)\]")


class NounPhrase(NamedTuple):
    noun: str
    adjectives: tuple[str, ...] = ()
    narrowings: tuple[str, ...] = ()
    tests: tuple[str, ...] = ()
    owner: str = ""  # `your`, `rival`, `$own`, or `of` and who

    @property
    def source(self) -> str:
        """With `a`, so that it never means something that was picked before."""
        head = " ".join((*self.adjectives, self.noun))
        owned = {"": head, "$own": f"$own[{head}]", "$their": f"$their[{head}]"}
        owned |= {"your": f"your {head}", "rival": f"rival {head}"}
        narrowings = sorted(self.narrowings, key=lambda one: one.startswith(("with highest", "with lowest")))
        where = ["where", " and ".join(f"({test})" for test in self.tests)] if self.tests else []
        return f"(a {' '.join((owned.get(self.owner) or f'{head} {self.owner}', *narrowings, *where))})"


class Meaning(NamedTuple):
    source: str
    tags: frozenset[str] = frozenset()  # the kinds that it is of, the form of its verb, and whatever a rule says
    things: NounPhrase | None = None

    def tagged(self, tags: frozenset[str]) -> Meaning:
        return Meaning(self.source, self.tags | tags, self.things) if tags else self


Parts = Mapping[str, Meaning]  # of a phrase, by the names of their slots


def block(head: str, steps: str) -> str:
    return f"{head}:\n{INDENT}" + steps.replace("\n", f"\n{INDENT}")


def branches(test: str, then: str, otherwise: str) -> str:
    return f"{block(f'if {test}', then)}\n{block('else', otherwise)}"


def template(written: str) -> Callable[[Parts], str]:
    """In it, "; " starts a line and ": " a block. `{who|you}` has what to put for a part that was left out."""
    lines = [line.split(": ") for line in written.split("; ")]

    def filled(parts: Parts) -> str:
        def slot(found: re.Match[str]) -> str:
            return parts[found[1]].source if found[1] in parts else found[2] or ""

        def line(heads: list[str]) -> str:
            head = _SLOT.sub(slot, heads[0]).strip(" ")
            return block(head, line(heads[1:])) if heads[1:] else head

        return "\n".join(filter(None, map(line, lines)))

    return filled


def finished(source: str) -> str:
    """With each mark that is left taken by convention."""
    source = re.sub(r"\$their\[([^\]]*)\]", r"\1 of $that:player", source)
    source = re.sub(r"\$(?:that|arg):", THAT, re.sub(r"\$maybe\[\w+\]", "", source))
    source = re.sub(r"\$amount\[(\d+)\]", r"\1", re.sub(r"\$own\[([^\]]*)\]", r"your \1", source))
    source = re.sub(r"\b(per (?:\d+ )?)(\(a [^()]* in \(\w+ of each \w+\)\))", r"\1(count \2)", source)
    source = re.sub(r"\(a ([^()]*) in \((\w+ of each \w+)\)\)", r"\1 in \2", source)  # this takes no parentheses
    lines = [line.replace("$who ", "") for line in with_picks_first(source.split("\n"))]
    return "\n".join(map(_with_guards_last, settled(lines)))


def _with_guards_last(line: str) -> str:
    guards = _GUARD.findall(line)
    line = _GUARD.sub("", line)
    during = "".join(f" during {action}" for action in dict.fromkeys(one for word, one in guards if word == "during"))
    tests = " and ".join(f"({test})" for word, test in guards if word == "if")
    return line.removesuffix(":") + during + (tests and f" if {tests}") + (":" if line.endswith(":") else "")
