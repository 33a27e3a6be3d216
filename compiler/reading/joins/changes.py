"""Joins that make modifiers."""

from __future__ import annotations

import re

from ..meanings import Meaning
from .common import LEFT_OUT, OWN, join
from .events import guarded
from .things import about


@join
def payable(change: Meaning) -> Meaning | None:
    return None if "$maybe[free]" in change.source and " pay " in change.source else change


@join
def tested_last(modifier: Meaning) -> Meaning | None:
    """With the `where` of what it changes as its own condition."""
    found = re.fullmatch(r"(.*)\(a (\w+) where (.*)\)", modifier.source)
    return Meaning(f"{found[1]}{found[2]} if {found[3]}") if found else None


@join
def at_usual_time(time: Meaning, change: Meaning) -> Meaning | None:
    """The words that open any change of one value add nothing to it."""
    return change if re.search(rf"\b{time.source}\b", change.source) else None


@join
def as_target(whose: Meaning | None, value: Meaning) -> Meaning | None:
    """A value, as a modifier names it. `whose` is `rival` or `anyone`, if it is not that of the card's owner."""
    source = re.sub(r"^(\w+) of (rival|\$that:player)\b", r"\2 \1", LEFT_OUT.sub("", value.source[1:-1]))
    if whose and not OWN.match(source):
        return None
    return Meaning(OWN.sub(rf"{whose.source} \1", source, count=1) if whose else source)


@join
def changing(change: Meaning, whose: Meaning | None, value: Meaning) -> Meaning | None:
    target = as_target(whose or Meaning("your"), value)
    return target and Meaning(f"{change.source} {target.source}")


@join
def changing_things(change: Meaning, things: Meaning, value: Meaning) -> Meaning | None:
    each = Meaning(f"each {things.source[3:-1]}", things.tags) if things.things else things
    target = (theirs := about(each, value)) and as_target(None, theirs)
    return target and Meaning(f"{change.source} {target.source}")


@join
def adjusting(flowing: Meaning, verb: Meaning, change: Meaning, resource: Meaning | None) -> Meaning | None:
    """A change to `$it`. "When you gain food, gain 1 more food" has the same player, verb and goods twice."""
    whose, *flow = flowing.source.split()
    said = [verb.source, *([resource.source] if resource else [])]
    is_same = (whose == "your") == ("yours" in verb.tags) and flow[: len(said)] == said
    return Meaning(change.source.replace("$it", flowing.source)) if is_same else None


@join
def flow_of(change: Meaning, verb: Meaning, action: Meaning, resource: Meaning | None) -> Meaning | None:
    """A change to `$it`, which is what an action gives or costs. That may go unnamed if it is just one resource."""
    name = re.fullmatch(r"(?:\$who )?(\w+)(?: \(a card \$anywhere\)|\$maybe\[your\])?", LEFT_OUT.sub("", action.source))
    wanted = [verb.source, *([resource.source] if resource else [])]
    flows = [tag for tag in action.tags if " " in tag and tag.split()[: len(wanted)] == wanted]
    if not name or len(flows) != 1:
        return None
    flow, _, value = flows[0].partition(" by ")
    return Meaning(change.source.replace("$it", f"your {value or f'{flow} $during[{name[1]}]'}"))


@join
def price_of(change: Meaning, action: Meaning, done_to: Meaning | None = None) -> Meaning | None:
    """A change to `$it[wood]` or `$it[]`. In "workers cost less to place", both words must be of one action."""
    found = re.search(r"\$it\[(\w*)\]", change.source)
    if not found or (done_to and done_to.source != action.source):
        return None
    plain, resource = Meaning(change.source.replace(found[0], "$it")), Meaning(found[1]) if found[1] else None
    if not (placed := re.fullmatch(r"(\$who \w+) (?:\$general )?(\(a \w+ (?!\$).*\))", action.source)):
        return flow_of(plain, Meaning("pay"), action, resource)
    # "Placing on a sea cell" narrows a price that is a value of that place.
    whole = flow_of(plain, Meaning("pay"), Meaning(placed[1], action.tags), resource)
    narrowed = whole and re.sub(r"\byour (?!pay )(\w+)", rf"your \1 on {placed[2]}", whole.source, count=1)
    return Meaning(narrowed) if whole and narrowed and narrowed != whole.source else None


@join
def used_in(deed: Meaning, change: Meaning) -> Meaning | None:
    """ "When you harvest, your yield is +1" holds during that action, if that action uses the value."""
    name = re.fullmatch(r"\$who (\w+)", LEFT_OUT.sub("", deed.source))
    is_used = any(f"uses {word}" in deed.tags for word in re.findall(r"\w+", change.source))
    return guarded(Meaning(f"$during[{name[1]}]"), change) if name and is_used else None


@join
def for_rivals(change: Meaning) -> Meaning:
    return Meaning(change.source.replace(" your ", " rival ", 1))


@join
def always_during(action: Meaning, during: Meaning) -> Meaning | None:
    """ "Feeding in a war" says no more than "feeding", if that only happens there."""
    return action if during.source in action.tags else None
