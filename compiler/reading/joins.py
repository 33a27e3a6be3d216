"""The ways of joining meanings that a template cannot say. A table of readings calls one as `@name slot slot`.

Each gives None where the parts make no sense together, and that parse is then dropped.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from .meanings import Meaning, NounPhrase, block

FOR = "for "  # before a kind, the tag of a word that can describe things of that kind
Join = Callable[..., Meaning | None]
JOINS: dict[str, Join] = {}

_GAP = re.compile(r"\$(?:gap|arg):(\w+)")
_LEFT_OUT = re.compile(r" (?:(?:in|on|at|to|from|of|with|into|by|against) )?\$gap:\w+")
_OWN = re.compile(r"\$own\[([^\]]*)\]")
_OF_NOUN_PHRASES = frozenset(["located", "owned", "complex", "spare"])  # what a word that describes them tells of them


def _join(function: Join) -> Join:
    JOINS[function.__name__] = function
    return function


@_join
def lacking(mark: Meaning, phrase: Meaning) -> Meaning | None:
    """The phrase, if its source does not have that text."""
    return None if mark.source in phrase.source else phrase


@_join
def holding(mark: Meaning, phrase: Meaning) -> Meaning | None:
    return phrase if mark.source in phrase.source else None


# Noun phrases


def _filled(source: str, tags: frozenset[str], thing: str) -> str:
    """With that thing in each gap that is for its kind."""
    return _GAP.sub(lambda gap: thing if _is_of(gap[1], tags) else gap[0], source)


def _is_of(kind: str, tags: frozenset[str]) -> bool:
    return kind in tags or f"={kind}" in tags


@_join
def noun(word: Meaning) -> Meaning:
    phrase = NounPhrase(word.source)
    return Meaning(phrase.source, word.tags, phrase)


@_join
def described(things: Meaning, words: Meaning) -> Meaning | None:
    """`words` is an adjective, an owner or a test if it is tagged so, and otherwise a narrowing."""
    phrase, kinds = things.things, [tag.removeprefix(FOR) for tag in words.tags if tag.startswith(FOR)]
    if not phrase or (kinds and not any(_is_of(kind, things.tags) for kind in kinds)):
        return None
    if "owner" in words.tags:
        phrase = None if phrase.owner else phrase._replace(owner=words.source)
    elif "adjective" in words.tags:
        phrase = phrase._replace(adjectives=(words.source, *phrase.adjectives))
    elif "test" in words.tags:
        test = _filled(words.source, things.tags, "card" if "design" in things.tags else phrase.noun)
        if test == words.source and "anyone" in things.tags:  # "a player with 3 food"
            test = _OWN.sub(rf"\1 of {phrase.noun}", test)
        phrase = None if test == words.source else phrase._replace(tests=(*phrase.tests, test))
    else:
        phrase = phrase._replace(narrowings=(*phrase.narrowings, words.source))
    tags = (things.tags - {"alone"}) | (words.tags & _OF_NOUN_PHRASES)
    return Meaning(phrase.source, tags, phrase) if phrase else None


@_join
def picked(things: Meaning, quantity: Meaning | None) -> Meaning:
    """One of them, unless a quantity says otherwise."""
    if quantity is None or quantity.source == "1":
        return Meaning(things.source, things.tags | {"single", "pick"})
    return Meaning(f"{quantity.source} {things.source}", things.tags | quantity.tags | {"pick"})


@_join
def about(thing: Meaning, words: Meaning) -> Meaning | None:
    """A value or a fact with a gap, said of that thing."""
    source = _filled(words.source, thing.tags, thing.source)
    return None if source == words.source else Meaning(source)


@_join
def owned(owner: Meaning, value: Meaning) -> Meaning | None:
    """A value or a fact that is somebody's, said of that owner."""
    if not (own := _OWN.search(value.source)) or "owned" in value.tags:
        return None
    whose = {"$own": own[0], "your": f"your {own[1]}", "rival": f"{own[1]} of rival"}
    named = whose.get(owner.source) or f"{own[1]} {owner.source}"
    return Meaning(value.source[: own.start()] + named + value.source[own.end() :], frozenset(["owned"]))


@_join
def named_by(value: Meaning) -> Meaning | None:
    """The bare name of a value, if nothing has been said of whose it is."""
    found = re.fullmatch(r"\((?:\$own\[(\w+)\]|(\w+)(?: \w+)? \$gap:\w+)\)", value.source)
    return Meaning(found[1] or found[2]) if found and "owned" not in value.tags else None


@_join
def more_than_one(figure: Meaning) -> Meaning | None:
    return figure if int(figure.source) > 1 else None


@_join
def as_fact(state: Meaning) -> Meaning:
    """A denial becomes a `not`, so that one rule serves for each ending."""
    tags = frozenset(tag.removeprefix("not_") for tag in state.tags)
    return Meaning(state.source if tags == state.tags else f"(not {state.source})", tags)


# Steps


@_join
def picking(pick: Meaning, deed: Meaning) -> Meaning | None:
    """ "Choose a card and discard it" is one step, which makes that pick."""
    for found in re.finditer(r"\$(?:arg|gap):(\w+)", deed.source.partition("\n")[0]):
        if _is_of(found[1], pick.tags) and deed.source.startswith("$who "):
            return Meaning(deed.source[: found.start()] + pick.source + deed.source[found.end() :])
    return None


@_join
def scaled(per: Meaning, steps: Meaning) -> Meaning | None:
    """Every amount, for each of them."""
    if not all("$amount[" in line for line in steps.source.split("\n")):
        return None
    return Meaning(re.sub(r"\$amount\[(\d+)\]", lambda amount: f"({amount[1]} {per.source})", steps.source))


@_join
def taken_by(subject: Meaning, steps: Meaning) -> Meaning | None:
    """A subject that is picked, or is several players, needs a step of its own if it has more than one thing to do."""
    who, lines = subject.source, steps.source.split("\n")
    if "$who " not in steps.source:
        return None
    if who == "you":
        return Meaning(_OWN.sub(r"your \1", steps.source.replace("$who ", "you ")))
    if lines[0].startswith("$who ") and all(line[0] == " " for line in lines[1:]):
        return Meaning(_OWN.sub(r"their \1", f"{who} " + steps.source.replace("$who ", "")))
    noun = "rival" if re.search(r"\(a (?:\w+ )*?rival\b", who) else "player" if "pick" in subject.tags else who
    taken = (_OWN.sub(r"their \1" if "$who " in line else rf"\1 of {noun}", line) for line in lines)
    body = "\n".join(taken).replace("$who ", f"{noun} ")
    if "pick" not in subject.tags:
        return Meaning(body)
    return Meaning(block(f"for {who}", body) if who.startswith("each ") else f"choose {who}\n{body}")


@_join
def if_taken(offer: Meaning, then: Meaning) -> Meaning | None:
    """What follows from a `may`. Its steps are yours unless they say otherwise."""
    head, *steps = offer.source.split("\n")
    if not head.endswith("may:") or "\nelse:" in offer.source:
        return None
    later = then.source if head.startswith(("$who ", "you ")) else then.source.replace("$who ", "you ")
    if len(steps) == 1:
        return Meaning(block(f"{head[:-1]} {steps[0].strip().removeprefix('$who ').removeprefix('you ')}", later))
    return Meaning(offer.source + block("", later)[1:])


@_join
def either(first: Meaning, second: Meaning) -> Meaning:
    """Options for a `choose one`."""
    options = (one.source if "options" in one.tags else block("option", one.source) for one in (first, second))
    return Meaning("\n".join(options), frozenset(["options"]))


@_join
def each_of_goods(deed: Meaning) -> Meaning | None:
    """ "Gain 3 FP or 4 food" is a choice between two steps."""
    if not (found := re.search(r"\$any\[(.*)\]\$", deed.source)) or "\n" in deed.source:
        return None
    steps = (deed.source.replace(found[0], goods) for goods in found[1].split(" $or "))
    return Meaning(block("$who choose one", "\n".join(steps)))


# Abilities


@_join
def as_event(deed: Meaning) -> Meaning | None:
    """What is left unsaid in an event may be anything."""
    source = deed.source
    if "\n" in source or "$amount[" in source or not source.startswith("$who "):
        return None
    return Meaning(re.sub(r"\$bare\[(\w+)\]", r"\1", _LEFT_OUT.sub("", source.removeprefix("$who "))))


@_join
def done_by(who: Meaning, event: Meaning) -> Meaning | None:
    """In another player's event, what is "their own" could be theirs or yours."""
    return None if who.source != "you" and _OWN.search(event.source) else Meaning(f"{who.source} {event.source}")


@_join
def at_usual_time(time: Meaning, change: Meaning) -> Meaning | None:
    """The words that open any change of one value add nothing to it."""
    return change if re.search(rf"\b{time.source}\b", change.source) else None


@_join
def as_target(whose: Meaning | None, value: Meaning) -> Meaning | None:
    """A value, as a modifier names it. `whose` is `rival` or `anyone`, if it is not that of the card's owner."""
    source = re.sub(r"^(\w+) of (rival|\$that:player)\b", r"\2 \1", _LEFT_OUT.sub("", value.source[1:-1]))
    if whose and not _OWN.match(source):
        return None
    return Meaning(_OWN.sub(rf"{whose.source} \1", source, count=1) if whose else source)


@_join
def guarded(guard: Meaning, ability: Meaning) -> Meaning:
    """`guard` goes on the first line, or on each of several modifiers."""
    lines = (
        f"{line.removesuffix(':')} {guard.source}{':' * line.endswith(':')}" for line in ability.source.split("\n")
    )
    typed = ability.source.split("\n")
    return Meaning("\n".join(old if old[0] == " " else new for old, new in zip(typed, lines, strict=True)))


@_join
def abilities(earlier: Meaning, last: Meaning) -> Meaning | None:
    """A card has each moment once, so a step that would repeat one goes on from the one before."""
    head = last.source.partition("\n")[0]
    if "untimed" in last.tags and head in earlier.source.split("\n"):
        return None
    return Meaning(f"{earlier.source}\n{last.source}")
