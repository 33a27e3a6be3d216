"""A language's table of readings, in `content/lib/base/readings/`, made into rules.

Under `phrases`, each category has meanings, and each meaning has the patterns that say it. A meaning is a template of
source, or `@join` and its arguments, each of which is a meaning again. It may start with tags, as in `#timed`. A
category that is only a list of patterns means nothing by itself. `printed` has more of the same, for what only a
printed card says.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from .chart import Rule
from .joins import JOINS
from .meanings import Meaning, Parts, template
from .patterns import Vocabulary, parsed
from .tokens import CLOSE, ITEM, LINE, OPEN

Mean = Callable[[Parts], Meaning | None]
Patterns = str | Sequence[str]

_LAYOUT = {"line": LINE, "open": OPEN, "item": ITEM, "close": CLOSE}  # the categories that no words can spell
_NOTHING = Meaning("")


def rules_of(phrases: Mapping[str, Mapping[str, Patterns] | Patterns], vocabulary: Vocabulary) -> Iterator[Rule]:
    yield from (Rule(category, (token,), lambda _: _NOTHING) for category, token in _LAYOUT.items())
    for category, meanings in phrases.items():
        for written, patterns in meanings.items() if isinstance(meanings, Mapping) else [("", meanings)]:
            mean = meaning_of(written)
            yield from (Rule(category, parsed(one, vocabulary), mean) for one in listed(patterns))


def listed(patterns: Patterns) -> Sequence[str]:
    return [patterns] if isinstance(patterns, str) else patterns


def meaning_of(written: str) -> Mean:
    opening = re.match(r"(?:#\S+ ?)*", written)
    assert opening
    tags, written = frozenset(tag[1:].replace("for_", "for ") for tag in opening[0].split()), written[opening.end() :]
    if written.startswith("@"):
        name, _, rest = written[1:].partition(" ")
        join, arguments = JOINS[name], [_argument(one) for one in rest.split(", ")]
        return lambda parts: (found := join(*(one(parts) for one in arguments))) and found.tagged(tags)
    if alone := re.fullmatch(r"\{(\w+)\}", written):
        return lambda parts: Meaning(parts[alone[1]].source, tags, parts[alone[1]].things)
    source = template(written)
    return lambda parts: Meaning(source(parts), tags)


def _argument(written: str) -> Mean:
    """A slot alone is handed on with its tags, and is None if it was left out."""
    alone = re.fullmatch(r"\{(\w+)\}", written)
    return (lambda parts: parts.get(alone[1])) if alone else meaning_of(written)
