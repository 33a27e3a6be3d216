"""Joins for the grammar of printed Japanese, whose sources have some marks of their own.

| Mark | Stands for |
|---|---|
| `$left` | An object that is left out, since it has just been picked |
| `$arg<name>` | An argument that may be what has just been picked. With no name, it must be |
| `$self` | Whoever takes the step |
| `$turn` | The game's action for a turn |
| `$echo` | A pick among the things that the condition before it asks for |
| `$former<value>` | That value, as it was before the step above |
| `$here` | The zone that the cards of its noun phrase are in |
| `$per` | Nothing, but a rate that opens the step goes here |
| `$order` | Nothing, but "clockwise from" goes here |
"""

from __future__ import annotations

import re
from itertools import accumulate

from ...joins.common import FOR, OWN, join, tag_after
from ...joins.facts import as_fact
from ...meanings import INDENT, Meaning, NounPhrase, block
from ...references import THAT

GAP_NAME = "gap__"  # the name of the thing that a test or an amount is asked of
LATEST, EARLIER = "latest__", "earlier__"  # before a kind's name, the last two things of that kind

_GAP = re.compile(r"\$gap:(\w+)")
_SITES = frozenset(["place", "tile", "group"])  # the families that `$gap:site` may be
_PASSED_ON = frozenset(["each", "sole", "clause", "named"])  # from a narrowing to its noun phrase
_UNSETTLED = re.compile(r"\$(?:left|gap:|scale|arg<>|any\[)")


def _about(things: Meaning, source: str) -> str | None:
    """With each gap as one of those things, if they fit all."""
    families = things.tags | ({"site"} if things.tags & _SITES else set())
    return _GAP.sub(GAP_NAME, source) if families.issuperset(_GAP.findall(source)) else None


def _as_things(phrase: NounPhrase, tags: frozenset[str]) -> Meaning:
    zone = next((one.removeprefix("in ") for one in phrase.narrowings if one.startswith("in ")), "$here")
    phrase = phrase._replace(narrowings=tuple(one.replace("$here", zone) for one in phrase.narrowings))
    return Meaning(phrase.source, tags - {"bare"}, phrase)


@join
def narrowed(things: Meaning, words: Meaning) -> Meaning | None:
    """`words` is an owner, an adjective or a test if it is tagged so. With no source, it only adds its tags."""
    phrase, families = things.things, {tag.removeprefix(FOR) for tag in words.tags if tag.startswith(FOR)}
    if not phrase or (families and families.isdisjoint(things.tags)):
        return None
    if "owner" in words.tags:
        if phrase.owner:
            return None
        is_noun = (phrase.noun, words.source) == ("player", "rival")
        owner = {"you": "your", "$own": "$own", "rival": "rival"}.get(words.source) or f"of {words.source}"
        phrase = phrase._replace(noun="rival") if is_noun else phrase._replace(owner=owner)
    elif "adjective" in words.tags:
        phrase = phrase._replace(adjectives=(words.source, *phrase.adjectives))
    elif "test" in words.tags:
        if not (test := _about(things, words.source)):
            return None
        phrase = phrase._replace(tests=(test, *phrase.tests))
    elif words.source:
        phrase = phrase._replace(narrowings=(words.source, *phrase.narrowings))
    return _as_things(phrase, things.tags | (words.tags & _PASSED_ON))


@join
def among(all: Meaning, some: Meaning) -> Meaning | None:
    """ "Of the cards in your hand, the highest card" is one noun phrase."""
    first, second = all.things, some.things
    if not (first and second) or second.adjectives or bool(second.owner) == ("clause" in some.tags):
        return None
    if first.noun != second.noun and not {"card", "anyone"} & all.tags & some.tags:
        return None
    both = first._replace(narrowings=second.narrowings + first.narrowings, tests=second.tests + first.tests)
    return _as_things(both._replace(owner=first.owner or second.owner), all.tags | some.tags)


@join
def of_either_tag(first: Meaning, second: Meaning) -> Meaning | None:
    """ "A red card or a blue card"."""
    ours, theirs = first.things, second.things
    if not (ours and theirs and ours.adjectives and theirs.adjectives) or ours.noun != theirs.noun:
        return None
    return _as_things(ours._replace(adjectives=(f"{ours.adjectives[0]} or {theirs.adjectives[0]}",)), first.tags)


@join
def for_each_kind(joint: Meaning, phrase: Meaning) -> Meaning | None:
    """ "A town or a worker" is one test, or one count, for each of those kinds."""
    if not (found := re.search(r"\$any\[(.*?)\]\$", phrase.source)):
        return phrase
    each = (phrase.source.replace(found[0], kind) for kind in found[1].split(" $or "))
    return Meaning(f"({f' {joint.source} '.join(each)})")


@join
def the_one(things: Meaning) -> Meaning:
    """A bare noun keeps its "a", or it would be taken for something that was picked."""
    return Meaning(f"(the {things.source})" if "bare" in things.tags else f"(the {things.source[3:]}")


@join
def asked_of(things: Meaning, words: Meaning) -> Meaning | None:
    """`words` has `$things` for them, and may have gaps for each one."""
    source = _about(things, words.source)
    return Meaning(source.replace("$things", things.source)) if source else None


@join
def stated(state: Meaning) -> Meaning:
    """As a fact, with no "not" before "is not nothing"."""
    fact = as_fact(state)
    return fact._replace(source=re.sub(r"^\(not \(not (.* is nothing\))\)\)$", r"\1", fact.source))


@join
def completed(event: Meaning) -> Meaning | None:
    """A perfect, as the fact of that form."""
    forms = frozenset(tag.replace("perfect_", "") for tag in event.tags if "perfect_" in tag)
    return Meaning(event.source, forms) if forms else None


@join
def picked_first(pick: Meaning, deed: Meaning) -> Meaning | None:
    """ "Choose a card and discard it" is one step, which makes that pick."""
    noun = tag_after("noun ", pick.tags)
    names = ["", THAT + noun.replace("rival", "player"), *re.findall(r"\bas (\w+)", pick.source)]
    names += [f"{THAT}card"] if "card" in pick.tags else []
    names += re.findall(rf"\$arg<({THAT}\w+)>", deed.source) if "echo" in pick.tags else []
    marks = ("$left", *(f"$arg<{name}>" for name in names))
    if not (mark := next((one for one in marks if one in deed.source), "")):
        return None
    source = pick.source if mark == "$left" or "number" not in pick.tags else f"({pick.source})"
    step = deed.source.replace(mark, source, 1) + (" one at a time" if "at_will" in pick.tags else "")
    return Meaning(block(f"repeat {times} times", step) if (times := tag_after("times ", pick.tags)) else step)


@join
def at_random(count: Meaning, things: Meaning) -> Meaning | None:
    """Several at random are one at random, so many times."""
    if "dice" in things.tags:
        return so_many(Meaning(f"{count.source} random"), things)
    return so_many(Meaning("random", frozenset([f"times {count.source}"])), things)


@join
def so_many(quantity: Meaning | None, things: Meaning) -> Meaning | None:
    """A pick of one, unless a quantity says otherwise."""
    if not things.things:
        return None
    tags = (things.tags - {"each"}) | {"pick", f"noun {things.things.noun}"} | (quantity.tags if quantity else set())
    if not quantity or quantity.source == "1":
        return Meaning(things.source, tags)
    source = things.source
    if "dice" in tags:  # `set` and `add` take them only with the noun first
        source = re.sub(rf" where \(\(\(face of {GAP_NAME}\) is (.*)\)\)$", r" showing \1", source[3:-1])
        if " where " in source:
            return Meaning(f"({quantity.source} {source})", tags)
    return Meaning(f"{quantity.source} {source}", tags)


@join
def settled(step: Meaning) -> Meaning | None:
    """The step, if all that it left unsaid has been said before it."""
    return None if _UNSETTLED.search(step.source) else step


def _noun_phrase_at(source: str, start: int) -> str:
    """With its parentheses."""
    depths = accumulate({"(": 1, ")": -1}.get(sign, 0) for sign in source[start:])
    return source[start : start + 1 + next(at for at, depth in enumerate(depths) if not depth)]


@join
def echoing(test: Meaning, steps: Meaning) -> Meaning | None:
    """ "If there is such a card, choose one of them"."""
    asked = (
        (found.end(), _noun_phrase_at(test.source, found.end())) for found in re.finditer(r"\(any (?=\()", test.source)
    )
    last = next((things for at, things in asked if not test.source[at + len(things) :].strip(")")), "")
    if "$echo" in steps.source and not last:
        return None
    return Meaning(block(f"if {test.source}", steps.source.replace("$echo", last)))


@join
def needing_a_pick(step: Meaning) -> Meaning | None:
    """It cannot be taken unless there is something to pick."""
    at = step.source.find("(a ")
    return Meaning(f"require any {_noun_phrase_at(step.source, at)}\n{step.source}") if at >= 0 else None


@join
def needing_enough(step: Meaning) -> Meaning | None:
    found = re.fullmatch(r"\$who subtract \((\d+)\$per\) from (.*)", step.source)
    return found and Meaning(f"require {found[2]} >= {found[1]}\n{step.source}")


@join
def looping(head: Meaning, steps: Meaning) -> Meaning:
    return Meaning(block(head.source, steps.source))


@join
def in_that_order(order: Meaning, steps: Meaning) -> Meaning | None:
    """Of the players who take the first step."""
    return (
        Meaning(steps.source.replace("$order", order.source, 1))
        if "$order" in steps.source.partition("\n")[0]
        else None
    )


@join
def at_a_rate(per: Meaning, step: Meaning) -> Meaning | None:
    return Meaning(step.source.replace("$per", f" {per.source}")) if step.source.count("$per") == 1 else None


def _of_doer(subject: Meaning, steps: str) -> str:
    if subject.source == "you":
        return OWN.sub(r"your \1", steps)
    return OWN.sub(r"their \1", steps).replace("$self", _once_named(subject))


def _once_named(subject: Meaning) -> str:
    return f"{LATEST}anyone" if "pick" in subject.tags else subject.source


@join
def done_in_turn(subject: Meaning, steps: Meaning) -> Meaning:
    """Each player takes all the steps before the next takes any."""
    source = _of_doer(subject, steps.source)
    if "each" in subject.tags and source.count("$who ") > 1:
        return Meaning(block(f"for {subject.source}", source.replace("$who ", f"{_once_named(subject)} ")))
    return Meaning(source.replace("$who ", f"{subject.source} ", 1).replace("$who ", f"{_once_named(subject)} "))


@join
def offered_to(subject: Meaning | None, manner: Meaning | None, steps: Meaning) -> Meaning:
    subject = subject or Meaning("you")
    head = " ".join(one.source for one in (subject, manner) if one)
    return Meaning(
        block(
            f"{head} may", _of_doer(subject, steps.source).replace("$who ", "") if "run" in steps.tags else steps.source
        )
    )


@join
def in_one_line(offer: Meaning) -> Meaning | None:
    """An offer of one step, as the language needs it before `until` or before what follows from it."""
    head, *body = offer.source.split("\n")
    if loop := re.fullmatch(rf" +for each \(a (.*)\):\n.*(set \w+) {GAP_NAME}( to \w+)", "\n".join(body)):
        body = [f"{loop[2]} each ({loop[1]}){loop[3]}"]
    if len(body) == 2 and (shown := re.fullmatch(r" +reveal this(\$from\[.*\])", body[0])):
        body = [body[1] + shown[1]]
    if len(body) == 2 and body[0].strip() == "repeat 2 times:":
        body = [body[1].replace(" random ", " 2 random ") if " random " in body[1] else f"{body[1]} twice"]
    return Meaning(f"{head[:-1]} {body[0].strip()}") if len(body) == 1 else None


@join
def not_optional(offer: Meaning) -> Meaning | None:
    """The steps of an offer of yours, for where the language takes the "may" for granted."""
    head, *body = offer.source.split("\n")
    return Meaning("\n".join(line.removeprefix(INDENT) for line in body)) if head == "you may:" else None


@join
def flag_follows(test: Meaning, setting: Meaning, clearing: Meaning) -> Meaning | None:
    """ "If so, set it. Otherwise, clear it"."""
    step = setting.source.removesuffix(" to yes")
    return Meaning(f"{step} to {test.source}") if clearing.source == f"{step} to no" else None


@join
def for_all_of(step: Meaning) -> Meaning:
    """A flag is set for several things in a loop."""
    found = re.fullmatch(r"(.*)\$all<(.*)>(.*)", step.source)
    return Meaning(block(f"for each {found[2]}", found[1] + GAP_NAME + found[3])) if found else step


@join
def all_fitting(thing: Meaning) -> Meaning:
    """A change that lasts must say that it is for each."""
    return Meaning(f"each ({thing.source[3:]}") if thing.things else thing


@join
def of_those(things: Meaning, ability: Meaning) -> Meaning | None:
    """ "For each card, that card's rank is +1" changes the rank of those cards."""
    if not things.things:
        return None
    change, mark, guard = ability.source.partition("$if[")
    before, found, after = change.rpartition(THAT + things.things.noun)
    return Meaning(before + things.source + after + mark + guard) if found else None


@join
def shown_by_use(ability: Meaning) -> Meaning:
    """A card that works from a hidden zone is shown first, with no step for that."""
    shown = r"(?m)^( +)(?:you |\$who )?reveal this(\$from\[[^\]]*\])\n"
    then = r"\1(?! )(?!.*\b(?:discard|reveal|move) this\b)(.*?)(:?)$"  # which does not show it again
    return Meaning(re.sub(shown + then, r"\1\3\2\4", ability.source, count=1))
