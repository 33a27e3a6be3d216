"""Joins for printed text. Its inner phrases are packed, so the only marks that these can see are a phrase's own."""

from __future__ import annotations

import re

from ...joins.common import GAP, LEFT_OUT, OWN, join
from ...joins.events import as_event
from ...joins.facts import as_fact
from ...meanings import Meaning

_BEFORE_THE_NOUN = {"you": "your ", "their": "their ", "rival": "rival ", "": ""}


def _owned(who: str, noun: str) -> str:
    return _BEFORE_THE_NOUN[who] + noun if who in _BEFORE_THE_NOUN else f"{noun} of {who}"


@join
def belonging(owner: Meaning | None, phrase: Meaning) -> Meaning | None:
    """Whose it is, or else its first argument."""
    who = owner.source if owner else ""
    if not OWN.search(phrase.source):
        return None if who in ("their", "rival", "") else given(None, Meaning(who), phrase)
    return Meaning(OWN.sub(lambda own: _owned(who, own[1]), phrase.source))


@join
def given(preposition: Meaning | None, thing: Meaning, phrase: Meaning) -> Meaning | None:
    """With that thing as its first argument that is still open, or as the first that has this preposition."""
    gaps = GAP.finditer(phrase.source)
    word = preposition.source if preposition else ""
    if not (gap := next((one for one in gaps if phrase.source[: one.start()].endswith(f"{word} ")), None)):
        return None
    argument = thing.source.replace("$kind", gap[1])
    return Meaning(phrase.source[: gap.start()] + argument + phrase.source[gap.end() :])


@join
def said_of(thing: Meaning, condition: Meaning) -> Meaning | None:
    return given(None, thing, condition) or belonging(thing, condition)


@join
def name_of(value: Meaning) -> Meaning | None:
    found = re.match(r"\((?:\$own\[)?(\w+)", value.source)
    return found and Meaning(found[1])


@join
def in_every_row(value: Meaning) -> Meaning | None:
    """The total of a column of a score sheet."""
    gap = GAP.search(value.source)
    return gap and Meaning(f"(sum {value.source.replace(gap[0], 'it__')} for each (a {gap[1]}))")


@join
def of_each_kind(measure: Meaning, joint: Meaning, things: Meaning) -> Meaning:
    """ "There is a scout or tower" asks about each."""
    if not (found := re.search(r"\w+(?:\$or\w+)+", things.source)):
        return Meaning(f"({measure.source} {things.source})")
    each = (f"({measure.source} {things.source.replace(found[0], one)})" for one in found[0].split("$or"))
    return Meaning(f"({f' {joint.source} '.join(each)})")


def _except(words: str, things: Meaning) -> Meaning | None:
    phrase = things.things
    phrase = phrase and phrase._replace(narrowings=(*phrase.narrowings, f"except (a {words.format(phrase.noun)})"))
    return phrase and Meaning(phrase.source, things.tags, phrase)


@join
def not_of(owner: Meaning, things: Meaning) -> Meaning | None:
    """ "A town that is not yours"."""
    return _except(_owned(owner.source, "{}"), things)


@join
def not_tagged(tag: Meaning, things: Meaning) -> Meaning | None:
    """ "A non-red card"."""
    return _except(f"{tag.source} {{}}", things)


@join
def differently_named(cards: Meaning) -> Meaning:
    return Meaning(cards.source.replace("(a ", "(a different ", 1))


@join
def as_dice(pick: Meaning) -> Meaning:
    """`set`, `add` and `subtract` must see the name of the dice."""
    if pick.source.startswith("(the (a "):
        return Meaning(pick.source.replace("(a ", "", 1)[:-1])
    if not (found := re.fullmatch(r"([^(].*?|\(‹\d+›\)) \(a (.*)\)", pick.source)):
        return pick
    source = f"{found[1]} {found[2]}"
    return Meaning(source if source[0] == "(" or (source[0].isdigit() and " where " not in source) else f"({source})")


def _in_general(source: str) -> str:
    return re.sub(r"\(the (\(a (?:your|their) [^()]*\))\)", r"\1", source.replace("each (a ", "(a "))


@join
def any_such(deed: Meaning) -> Meaning | None:
    """As an event, in which "your town" is any of them."""
    return as_event(Meaning(_in_general(deed.source)))


@join
def any_at_all(deed: Meaning) -> Meaning | None:
    """The same, where "a card" is only there because a verb keeps its object."""
    return any_such(Meaning(re.sub(r"\(a (\w+)\)", r"$gap:\1", deed.source, count=1)))


@join
def any_card(card: Meaning) -> Meaning:
    """Before "enters play", where it takes no parentheses."""
    return Meaning(re.sub(r"^\((a .*)\)$", r"\1", _in_general(card.source)))


@join
def changed(value: Meaning) -> Meaning:
    """As a modifier names it."""
    return Meaning(re.sub(r"(?<!with )(?<!except )\(a ", "each (", _in_general(LEFT_OUT.sub("", value.source[1:-1]))))


@join
def bonus(change: Meaning, cards: Meaning, field: Meaning) -> Meaning | None:
    theirs = given(None, cards, field)
    return theirs and Meaning(f"{change.source} {changed(theirs).source}")


@join
def of_gap(state: Meaning) -> Meaning | None:
    """A condition in the game's own words, as it follows the noun that it is about."""
    said = said_of(Meaning("it__"), state)
    return said and as_fact(said.tagged(state.tags))._replace(tags=frozenset())


@join
def action_of(during: Meaning) -> Meaning:
    return Meaning(during.source.removeprefix("$during[").removesuffix("]"))
