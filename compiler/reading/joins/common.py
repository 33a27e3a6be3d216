"""What all joins share: their register, and the tags and marks that they look for."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeVar

from ..meanings import Meaning

FOR = "for "  # before a kind, the tag of a word that can describe things of that kind
# The starts of tags that `game_words.py` explains
APPLIES, FROM, KEPT_IN, PART_OF = "applies ", "from ", "kept in ", "part of "
COUNTS, OBJECT = "counts ", "object "
Join = Callable[..., Meaning | None]
_SomeJoin = TypeVar("_SomeJoin", bound=Join)
JOINS: dict[str, Join] = {}

GAP = re.compile(r"\$(?:gap|arg):(\w+)")
LEFT_OUT = re.compile(r" (?:(?:in|on|at|to|from|of|with|into|by|against) )?\$gap:\w+")
OWN = re.compile(r"\$own\[([^\]]*)\]")
AMOUNT = re.compile(r"\$amount\[\d+\]")


def join(function: _SomeJoin) -> _SomeJoin:
    assert function.__name__ not in JOINS
    JOINS[function.__name__] = function
    return function


def tag_after(prefix: str, tags: frozenset[str]) -> str:
    return next((tag.removeprefix(prefix) for tag in tags if tag.startswith(prefix)), "")


@join
def lacking(mark: Meaning, phrase: Meaning) -> Meaning | None:
    """The phrase, if its source does not have that text."""
    return None if mark.source in phrase.source else phrase


@join
def holding(mark: Meaning, phrase: Meaning) -> Meaning | None:
    return phrase if mark.source in phrase.source else None


@join
def as_it_is(phrase: Meaning) -> Meaning:
    """With its tags, where words beside it add nothing."""
    return phrase


@join
def same(phrase: Meaning, again: Meaning) -> Meaning | None:
    """Where a second phrase only says the first over again, as one in brackets may."""
    said = re.sub(r" \$gap:\w+$", " ", again.source)
    return (
        phrase if phrase.source == again.source or (said != again.source and phrase.source.startswith(said)) else None
    )


@join
def settling(mark: Meaning, words: Meaning, phrase: Meaning) -> Meaning | None:
    """With the words in place of that mark, which it must have."""
    return Meaning(phrase.source.replace(mark.source, words.source)) if mark.source in phrase.source else None
