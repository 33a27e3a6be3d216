"""Joins that make noun phrases."""

from __future__ import annotations

import re

from ..meanings import Meaning, NounPhrase
from .common import FOR, GAP, KEPT_IN, OWN, join, tag_after

_OF_NOUN_PHRASES = frozenset(["located", "owned", "complex", "spare"])  # what a word that describes them tells of them


def _filled(source: str, tags: frozenset[str], thing: str) -> str:
    """With that thing in each gap that is for its kind."""
    return GAP.sub(lambda gap: thing if is_of(gap[1], tags) else gap[0], source)


def is_of(kind: str, tags: frozenset[str]) -> bool:
    return kind == "thing" or "untyped" in tags or kind in tags or f"={kind}" in tags


@join
def noun(word: Meaning) -> Meaning:
    phrase = NounPhrase(word.source)
    return Meaning(phrase.source, word.tags, phrase)


@join
def described(things: Meaning, words: Meaning) -> Meaning | None:
    """`words` is an adjective, an owner or a test if it is tagged so, and otherwise a narrowing."""
    phrase, kinds = things.things, [tag.removeprefix(FOR) for tag in words.tags if tag.startswith(FOR)]
    if not phrase or (kinds and not any(is_of(kind, things.tags) for kind in kinds)):
        return None
    if "owner" in words.tags:
        is_said = phrase.owner or any(one.startswith("in ($own[") for one in phrase.narrowings)
        phrase = None if is_said else phrase._replace(owner=words.source)
    elif "adjective" in words.tags:
        phrase = phrase._replace(adjectives=(words.source, *phrase.adjectives))
    elif "test" in words.tags:
        test = _filled(words.source, things.tags, "card" if "design" in things.tags else phrase.noun)
        if test == words.source and "anyone" in things.tags:  # "a player with 3 food"
            test = OWN.sub(rf"\1 of {phrase.noun}", test)
        phrase = (
            None
            if test == words.source and "bare_test" not in words.tags
            else phrase._replace(tests=(*phrase.tests, test))
        )
    else:
        is_said = phrase.owner in ("$own", "your") and re.match(r"in \((\$own\[|your )", words.source)
        phrase = phrase._replace(owner="" if is_said else phrase.owner, narrowings=(*phrase.narrowings, words.source))
    tags = (things.tags - {"alone"}) | (words.tags & _OF_NOUN_PHRASES)
    return Meaning(phrase.source, tags, phrase) if phrase else None


@join
def in_play(things: Meaning, any_rival: Meaning) -> Meaning | None:
    """Cards of which no place is said, as those that their owner has in play. `any_rival` says whose a rival's are."""
    if not (phrase := things.things) or not (zone := tag_after(KEPT_IN, things.tags)):
        return None
    whose = {"": f"$own[{zone}]", "$own": f"$own[{zone}]", "your": f"(your {zone})", "$their": f"($their[{zone}])"}
    place = whose.get(phrase.owner) or f"({zone} {any_rival.source if phrase.owner == 'rival' else phrase.owner})"
    phrase = phrase._replace(owner="", narrowings=(f"in {place}$maybe[in_play]", *phrase.narrowings))
    return Meaning(phrase.source, things.tags | {"located"}, phrase)


@join
def kept(things: Meaning, any_rival: Meaning) -> Meaning | None:
    """The same, but not of mere "cards", which could as well be those in a hand."""
    phrase = things.things
    is_mere = phrase and phrase.noun == "card" and not phrase.adjectives and "in_play" not in things.tags
    return None if is_mere else in_play(things, any_rival)


@join
def more_than_cards(things: Meaning) -> Meaning | None:
    """As they are, if they can be in play and are no mere "cards"."""
    return things if kept(things, Meaning("")) else None


@join
def really_kept(things: Meaning) -> Meaning | None:
    """The words say that they are in play."""
    if not (found := kept(things, Meaning("of each rival"))) or not (phrase := found.things):
        return None
    phrase = phrase._replace(narrowings=tuple(one.replace("$maybe[in_play]", "") for one in phrase.narrowings))
    return Meaning(phrase.source, found.tags, phrase)


@join
def unwrapped(things: Meaning) -> Meaning:
    """For where the language takes no parentheses."""
    return Meaning(things.source[3:-1])


@join
def unbracketed(phrase: Meaning) -> Meaning:
    return Meaning(phrase.source[1:-1])


@join
def in_general(things: Meaning) -> Meaning:
    """With no "a" or "all", which only an event can do without."""
    return Meaning(f"$general {things.source}", things.tags | {"single", "general"})


@join
def either_tag(first: Meaning, second: Meaning) -> Meaning | None:
    """Of one set."""
    if not any(tag[0] == "=" for tag in first.tags & second.tags):
        return None
    return Meaning(f"{first.source} or {second.source}", first.tags & second.tags)


@join
def or_tagged(tag: Meaning, things: Meaning) -> Meaning | None:
    """A noun that is only a tag, as "the desert" is, with another tag for it."""
    if not (phrase := things.things):
        return None
    phrase = phrase._replace(adjectives=(f"{tag.source} or {phrase.adjectives[0]}",))
    return Meaning(phrase.source, things.tags, phrase)


@join
def picked(things: Meaning, quantity: Meaning | None) -> Meaning:
    """One of them, unless a quantity says otherwise."""
    if quantity is None or quantity.source == "1":
        return Meaning(things.source, things.tags | {"single", "pick"})
    return Meaning(f"{quantity.source} {things.source}", things.tags | quantity.tags | {"pick"})


@join
def as_argument(thing: Meaning) -> Meaning:
    return thing._replace(source=re.sub(r"^\$that:", "$arg:", thing.source))


@join
def chosen_first(thing: Meaning) -> Meaning:
    """For a place in a step where the language takes no pick."""
    return Meaning(f"$chosen[thing {thing.source}]") if "pick" in thing.tags else thing


@join
def about(thing: Meaning, words: Meaning) -> Meaning | None:
    """A value or a fact with a gap, said of that thing."""
    source = _filled(words.source, thing.tags, thing.source)
    return None if source == words.source else Meaning(source)


@join
def owned(owner: Meaning, value: Meaning) -> Meaning | None:
    """A value or a fact that is somebody's, said of that owner."""
    if not (own := OWN.search(value.source)) or "owned" in value.tags:
        return None
    whose = {"$own": own[0], "your": f"your {own[1]}", "rival": f"{own[1]} of rival", "$their": f"$their[{own[1]}]"}
    named = whose.get(owner.source) or f"{own[1]} {owner.source}"
    return Meaning(value.source[: own.start()] + named + value.source[own.end() :], frozenset(["owned"]))


@join
def named_by(value: Meaning) -> Meaning | None:
    """The bare name of a value, if nothing has been said of whose it is."""
    found = re.fullmatch(r"\((?:\$own\[(\w+)\]|(\w+)(?: \w+)? \$gap:\w+)\)", value.source)
    return Meaning(found[1] or found[2]) if found and "owned" not in value.tags else None
