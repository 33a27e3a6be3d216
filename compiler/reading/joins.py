"""The ways of joining meanings that a template cannot say. A table of readings calls one as `@name slot slot`.

Each gives None where the parts make no sense together, and that parse is then dropped.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from .meanings import INDENT, Meaning, NounPhrase, block

FOR = "for "  # before a kind, the tag of a word that can describe things of that kind
# The starts of tags that `game_words.py` explains
APPLIES, FROM, KEPT_IN, PART_OF = "applies ", "from ", "kept in ", "part of "
COUNTS, OBJECT = "counts ", "object "
Join = Callable[..., Meaning | None]
JOINS: dict[str, Join] = {}

_GAP = re.compile(r"\$(?:gap|arg):(\w+)")
_LEFT_OUT = re.compile(r" (?:(?:in|on|at|to|from|of|with|into|by|against) )?\$gap:\w+")
_OWN = re.compile(r"\$own\[([^\]]*)\]")
_AMOUNT = re.compile(r"\$amount\[\d+\]")
_YOURS_IN_PLAY = r"\(a ([^()]*) in (?:\$own\[\w+\]|\(your \w+\)|your \w+)\$maybe\[in_play\]"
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


@_join
def settling(mark: Meaning, words: Meaning, phrase: Meaning) -> Meaning | None:
    """With the words in place of that mark, which it must have."""
    return Meaning(phrase.source.replace(mark.source, words.source)) if mark.source in phrase.source else None


# Noun phrases


def _filled(source: str, tags: frozenset[str], thing: str) -> str:
    """With that thing in each gap that is for its kind."""
    return _GAP.sub(lambda gap: thing if _is_of(gap[1], tags) else gap[0], source)


def _is_of(kind: str, tags: frozenset[str]) -> bool:
    return kind == "thing" or "untyped" in tags or kind in tags or f"={kind}" in tags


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
        is_said = phrase.owner or any(one.startswith("in ($own[") for one in phrase.narrowings)
        phrase = None if is_said else phrase._replace(owner=words.source)
    elif "adjective" in words.tags:
        phrase = phrase._replace(adjectives=(words.source, *phrase.adjectives))
    elif "test" in words.tags:
        test = _filled(words.source, things.tags, "card" if "design" in things.tags else phrase.noun)
        if test == words.source and "anyone" in things.tags:  # "a player with 3 food"
            test = _OWN.sub(rf"\1 of {phrase.noun}", test)
        phrase = None if test == words.source and "bare_test" not in words.tags else phrase._replace(tests=(*phrase.tests, test))
    else:
        phrase = phrase._replace(narrowings=(*phrase.narrowings, words.source))
    tags = (things.tags - {"alone"}) | (words.tags & _OF_NOUN_PHRASES)
    return Meaning(phrase.source, tags, phrase) if phrase else None


def _after(prefix: str, tags: frozenset[str]) -> str:
    return next((tag.removeprefix(prefix) for tag in tags if tag.startswith(prefix)), "")


@_join
def in_play(things: Meaning, any_rival: Meaning) -> Meaning | None:
    """Cards of which no place is said, as those that their owner has in play. `any_rival` says whose a rival's are."""
    if not (phrase := things.things) or not (zone := _after(KEPT_IN, things.tags)):
        return None
    whose = {"": f"$own[{zone}]", "$own": f"$own[{zone}]", "your": f"(your {zone})", "$their": f"($their[{zone}])"}
    place = whose.get(phrase.owner) or f"({zone} {any_rival.source if phrase.owner == 'rival' else phrase.owner})"
    phrase = phrase._replace(owner="", narrowings=(f"in {place}$maybe[in_play]", *phrase.narrowings))
    return Meaning(phrase.source, things.tags | {"located"}, phrase)


@_join
def kept(things: Meaning, any_rival: Meaning) -> Meaning | None:
    """The same, but not of mere "cards", which could as well be those in a hand."""
    phrase = things.things
    is_mere = phrase and phrase.noun == "card" and not phrase.adjectives and "in_play" not in things.tags
    return None if is_mere else in_play(things, any_rival)


@_join
def really_kept(things: Meaning) -> Meaning | None:
    """The words say that they are in play."""
    if not (found := kept(things, Meaning("of each rival"))) or not (phrase := found.things):
        return None
    phrase = phrase._replace(narrowings=tuple(one.replace("$maybe[in_play]", "") for one in phrase.narrowings))
    return Meaning(phrase.source, found.tags, phrase)


@_join
def the_only(things: Meaning) -> Meaning:
    return Meaning(f"(the {things.source[3:]}", things.tags - {"plural"})


@_join
def unwrapped(things: Meaning) -> Meaning:
    """For where the language takes no parentheses."""
    return Meaning(things.source[3:-1])


@_join
def held_by(player: Meaning, holding: Meaning) -> Meaning:
    return Meaning(_OWN.sub(lambda own: f"{own[1]} of {player.source}", holding.source))


@_join
def rivals_have(how_many: Meaning, things: Meaning) -> Meaning:
    return Meaning(f"({how_many.source} (a rival {things.source[3:]})")


@_join
def summed(summary: Meaning, value: Meaning, things: Meaning) -> Meaning | None:
    """ "The total rank of the cards"."""
    if not (noun := re.search(r"\w+", things.things.noun if things.things else "")):
        return None
    each = _OWN.sub(rf"\1 of {noun[0]}", _GAP.sub(noun[0], value.source))
    return Meaning(f"({summary.source} {each} for each {things.source})")


@_join
def in_general(things: Meaning) -> Meaning:
    """With no "a" or "all", which only an event can do without."""
    return Meaning(f"$general {things.source}", things.tags | {"single", "general"})


@_join
def yours(phrase: Meaning) -> Meaning:
    return Meaning(_OWN.sub(r"your \1", phrase.source), phrase.tags)


@_join
def theirs(phrase: Meaning) -> Meaning:
    return Meaning(phrase.source.replace("$own[", "$their["), phrase.tags)


@_join
def either_tag(first: Meaning, second: Meaning) -> Meaning | None:
    """Of one set."""
    if not any(tag[0] == "=" for tag in first.tags & second.tags):
        return None
    return Meaning(f"{first.source} or {second.source}", first.tags & second.tags)


@_join
def or_tagged(tag: Meaning, things: Meaning) -> Meaning | None:
    """A noun that is only a tag, as "the desert" is, with another tag for it."""
    if not (phrase := things.things):
        return None
    phrase = phrase._replace(adjectives=(f"{tag.source} or {phrase.adjectives[0]}",))
    return Meaning(phrase.source, things.tags, phrase)


@_join
def picked(things: Meaning, quantity: Meaning | None) -> Meaning:
    """One of them, unless a quantity says otherwise."""
    if quantity is None or quantity.source == "1":
        return Meaning(things.source, things.tags | {"single", "pick"})
    return Meaning(f"{quantity.source} {things.source}", things.tags | quantity.tags | {"pick"})


@_join
def unbracketed(phrase: Meaning) -> Meaning:
    return Meaning(phrase.source[1:-1])


@_join
def as_argument(thing: Meaning) -> Meaning:
    return thing._replace(source=re.sub(r"^\$that:", "$arg:", thing.source))


@_join
def chosen_first(thing: Meaning) -> Meaning:
    """For a place in a step where the language takes no pick."""
    return Meaning(f"$chosen[thing {thing.source}]") if "pick" in thing.tags else thing


@_join
def said_of_gap(quality: Meaning) -> Meaning:
    """A condition as a fact about something that is still to be named."""
    return Meaning(f"($gap:{_after(FOR, quality.tags)} is {quality.source})")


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
    whose = {"$own": own[0], "your": f"your {own[1]}", "rival": f"{own[1]} of rival", "$their": f"$their[{own[1]}]"}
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


@_join
def both_facts(first: Meaning, word: Meaning, second: Meaning) -> Meaning | None:
    """If one is about a noun that is still to come, so must the other be."""
    if ("$gap:" in first.source) != ("$gap:" in second.source):
        return None
    return Meaning(f"({first.source} {word.source} {second.source})")


@_join
def compared(score: Meaning, sign: Meaning, other: Meaning) -> Meaning:
    """A number that each player has, against that of one other player."""
    theirs = _OWN.sub(r"your \1" if other.source == "you" else lambda own: f"{own[1]} of {other.source}", score.source)
    return Meaning(f"({score.source} {sign.source} {theirs})")


@_join
def unbeaten(score: Meaning, sign: Meaning) -> Meaning:
    """That nobody else's number is so against the subject's. With `>=` or `<=`, a tie is beaten too."""
    theirs = _OWN.sub(r"\1 of other", score.source)
    count = f"(count (a player as other where ({theirs} {sign.source} {score.source})))"
    return Meaning(f"({count} is 1)" if "=" in sign.source else f"(no {count[7:]}")


@_join
def against_rivals(score: Meaning, how_many: Meaning, sign: Meaning) -> Meaning:
    """That `any` or `no` other player's number is so against yours."""
    others = _OWN.sub(r"\1 of rival", score.source)
    return Meaning(f"({how_many.source} (a rival where ({others} {sign.source} {yours(score).source})))")


@_join
def ranked(score: Meaning, end: Meaning) -> Meaning:
    """That your number is the `highest` or the `lowest`. A tie counts."""
    if name := named_by(score):
        return Meaning(f"(you is (a player with {end.source} {name.source}))")
    return against_rivals(score, Meaning("no"), Meaning(">" if end.source == "highest" else "<"))


@_join
def faces(low: Meaning, high: Meaning | None, top: Meaning | None, listed: Meaning | None = None) -> Meaning | None:
    """That a roll is in a range, or is one of two numbers if they are `listed`. `top` is the highest that it can be."""
    first, last, roll = int(low.source), int((high or top or low).source), "$own[$die]"
    if first >= last:
        return None
    if listed and last > first + 1:
        return Meaning(f"({roll} is {first} or {roll} is {last})")
    limits = [f"{roll} >= {first}"] * (first > 1) + [f"{roll} <= {last}"] * (not top or first == 1)
    return Meaning(f"({' and '.join(limits)})")


# Steps


@_join
def sourced(deed: Meaning) -> Meaning:
    """A card of which no place is said, and so has `$anywhere`, comes from where that action usually takes it."""
    # Nobody steals from themselves.
    source = re.sub(r"^(\$who steal .* from (?:each )?)\(a player\)$", r"\1(a rival)", deed.source)
    zone = _after(FROM, deed.tags)
    if zone and "defined" in deed.tags and deed.source.endswith(" $gap:card"):
        return Meaning(deed.source.replace("$gap:card", f"(a card in ({zone}))"))
    return Meaning(source.replace("$anywhere", f"in ({zone})") if zone else source)


@_join
def in_full(steps: Meaning) -> Meaning:
    """Where it matters whether a loss can be met, it is a payment."""
    return Meaning(steps.source.replace("$who lose ", "$who pay "))


@_join
def naming(cards: Meaning) -> Meaning:
    return Meaning("$who name " + re.sub(r"\(a (\w+)\)", r"\1", cards.source[1:-1]))


@_join
def usual_step(deed: Meaning) -> Meaning | None:
    """Cards go into a hand by `pick_up`, a piece that is put is spare, and a step gains each resource once."""
    if re.search(r"^\$who (move .* to \(\S*(your |\[)hand\]?\)$|put \(a (?!.*spare))", deed.source):
        return None
    twice = re.fullmatch(r"(\$who gain \$amount\[\d+\] (\w+)) and (.* \2)(\$maybe\[apart\])?", deed.source)
    return Meaning(f"{twice[1]}\n$who gain {twice[3]}") if twice else sourced(deed)


@_join
def apiece(amount: Meaning, resources: Meaning) -> Meaning:
    """So many of each of "wood and stone", or of one of "wood $or stone"."""
    goods = re.sub(r"(^| and | \$or )", lambda joint: f"{joint[1]}{amount.source} ", resources.source)
    return Meaning(f"$any[{goods}]$" if "$or" in goods else goods)


@_join
def amended(step: Meaning, amount: Meaning) -> Meaning | None:
    """With another number for its only amount."""
    source, count = _AMOUNT.subn(lambda _: amount.source, step.source)
    return Meaning(source) if count == 1 else None


@_join
def in_place_of(step: Meaning, test: Meaning, other: Meaning) -> Meaning | None:
    """`other` is taken instead if the test holds. It is an amount, or the same step with another amount."""
    new = amended(step, other) if _AMOUNT.fullmatch(other.source) else other
    if not new or _AMOUNT.sub("", new.source) != _AMOUNT.sub("", step.source):
        return None
    return Meaning(f"{block(f'if {test.source}', new.source)}\n{block('else', step.source)}")


def _is_in_steps(amount: str, most: int) -> bool:
    rate = re.match(r"\((?:(\d+) per |count )", amount)
    return bool(rate) and (step := int(rate[1] or 1)) > 0 and most % step == 0 and (step == 1 or most > step)


@_join
def capped(step: Meaning, most: Meaning, resource: Meaning | None) -> Meaning | None:
    """The limit is on the amount. If it names no resource, it must be one that the amount can come to."""
    found = re.fullmatch(r"(\$who (?:gain|lose|draw) |add )(\(.*\))((?: \w+)?| to [^()]*)", step.source)
    if not found or " and (" in found[2] or re.search(r"\) \w+ and ", found[2]):
        return None
    is_clear = found[3] == f" {resource.source}" if resource else _is_in_steps(found[2], int(most.source))
    return Meaning(f"{found[1]}(smaller of {found[2]} and {most.source}){found[3]}") if is_clear else None


@_join
def taken_by_both(first: Meaning, second: Meaning, steps: Meaning) -> Meaning | None:
    ours, theirs = taken_by(first, steps), taken_by(second, steps)
    return ours and theirs and Meaning(f"{ours.source}\n{theirs.source}")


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

    def product(amount: re.Match[str]) -> str:
        if not (named := re.fullmatch(r"per (?:(\d+) )?(\$that:number.*)", per.source)):
            return f"({amount[1]} {per.source})"
        times = f"({named[2]} / {named[1]} rounded down)" if named[1] else named[2]  # `per number` would be a noun
        return times if amount[1] == "1" else f"({amount[1]} * {times})"

    return Meaning(re.sub(r"\$amount\[(\d+)\]", product, steps.source))


@_join
def scaled_alike(per: Meaning, step: Meaning) -> Meaning | None:
    """The same, from the end of a step whose goods are not set apart from one another."""
    return None if "$maybe[apart]" in step.source or "\n" in step.source else scaled(per, step)


@_join
def topped_up(goods: Meaning, amount: Meaning) -> Meaning | None:
    """ "2 food, plus 1 for each town"."""
    found = re.fullmatch(r"\$amount\[\d+\] (\w+)", goods.source)
    return Meaning(f"{goods.source} and {amount.source} {found[1]}$maybe[apart]") if found else None


@_join
def with_x(steps: Meaning, number: Meaning) -> Meaning | None:
    """Only in one step, since that could change the number."""
    is_once = sum("$x" in line for line in steps.source.split("\n")) == 1
    return Meaning(steps.source.replace("$x", number.source)) if is_once else None


@_join
def taken_by(subject: Meaning, steps: Meaning) -> Meaning | None:
    """A subject that is picked, or is several players, needs a step of its own if it has more than one thing to do."""
    who = subject.source
    if "$who " not in steps.source:
        return None
    if who == "you":
        return Meaning(_OWN.sub(r"your \1", steps.source.replace("$who ", "you ")))
    if "$maybe[your]" in steps.source or "$maybe[anyones]" in steps.source:
        return None
    lines = steps.source.replace("$their[", "$own[").replace("$theirs", "").split("\n")
    if lines[0].startswith("$who ") and all(line[0] == " " for line in lines[1:]) and "apart" not in subject.tags:
        return Meaning(_OWN.sub(r"their \1", f"{who} " + "\n".join(lines).replace("$who ", "")))
    noun = "rival" if re.search(r"\(a (?:\w+ )*?rival\b", who) else "player" if "pick" in subject.tags else who
    taken = (_OWN.sub(r"their \1" if "$who " in line else rf"\1 of {noun}", line) for line in lines)
    body = "\n".join(taken).replace("$who ", f"{noun} ")
    if "pick" not in subject.tags:
        return Meaning(body)
    return Meaning(block(f"for {who}", body) if who.startswith("each ") else f"choose {who}\n{body}")


def _at_last_offer(source: str, extended: Callable[[str, list[str]], str | None]) -> Meaning | None:
    """With something added to the `may` or the `try` that these steps end in, be it under an `if` or in a loop."""
    lines = source.split("\n")
    at = max(at for at, line in enumerate(lines) if line[0] != " " and line != "else:")
    head, body = lines[at], lines[at + 1 :]
    if "else:" in body:
        return None
    if head.startswith(("if ", "for ")):
        inner = _at_last_offer("\n".join(line.removeprefix(INDENT) for line in body), extended)
        new = inner and block(head[:-1], inner.source)
    else:
        new = extended(head, body) if re.search(r"\bmay\b|^try:", head) else None
    return Meaning("\n".join([*lines[:at], new])) if new else None


def _following(head: str, steps: Meaning) -> str:
    """Its steps are yours, unless they say otherwise or are tagged `theirs`."""
    if head.startswith(("$who ", "you ", "try:")):
        return steps.source
    if "theirs" in steps.tags:
        return re.sub(r"\$(?:own|their)\[([^\]]*)\]", r"their \1", steps.source)
    return re.sub(r"(?m)^( *)\$that:player ", r"\1", steps.source.replace("$who ", "you "))


@_join
def if_taken(offer: Meaning, then: Meaning) -> Meaning | None:
    """What follows from a `may` or a `try`."""

    def extended(head: str, body: list[str]) -> str | None:
        if head.endswith("may:") and len(body) == 1:
            step = body[0].strip().removeprefix("$who ").removeprefix("you ")
            return block(f"{head[:-1]} {step}", _following(head, then))
        return "\n".join([head, *body]) + block("", _following(head, then))[1:] if body else None

    return _at_last_offer(offer.source, extended)


@_join
def bargain(steps: Meaning) -> Meaning | None:
    """ "You may pay 2 food for 1 VP"."""
    price, *reward = steps.source.split("\n")
    is_one = price.startswith("$who pay ") and len(reward) == 1
    return if_taken(Meaning(block("$who may", price)), Meaning(reward[0])) if is_one else None


@_join
def if_declined(offer: Meaning, then: Meaning) -> Meaning | None:
    return _at_last_offer(
        offer.source, lambda head, body: "\n".join([head, *body, block("else", _following(head, then))])
    )


@_join
def repeatedly(offer: Meaning) -> Meaning:
    head, *body = offer.source.split("\n")
    if head == "$who may:" and len(body) == 1:
        return Meaning(f"$who may {body[0].strip().removeprefix('$who ')} until you pass")
    return Meaning(block("repeat", f"{offer.source}\n{block('else', 'stop')}"))


@_join
def as_subject(steps: Meaning) -> Meaning | None:
    """Under another player's choice, a step of "that player" needs no subject."""
    source = re.sub(r"(?m)^( *)\$that:player ", r"\1$they ", steps.source)
    if source == steps.source:
        return None
    return Meaning(source.replace("$who ", "you ").replace("$they ", "$who "))


@_join
def sealed(options: Meaning) -> Meaning:
    return Meaning(block("$who secretly choose one", options.source))


@_join
def sealed_first(step: Meaning) -> Meaning:
    return Meaning(step.source.replace("$who ", "$who secretly ", 1))


@_join
def going_round(offer: Meaning, first: Meaning | None = None) -> Meaning | None:
    found = re.fullmatch(r"(each \(.*)\) may:\n +(.*)", offer.source)
    start = f" clockwise from {first.source}" if first else ""
    return found and Meaning(f"{found[1]}{start}) may {found[2]} until all pass")


@_join
def until_passed(offer: Meaning) -> Meaning | None:
    found = re.fullmatch(r"(.* may):\n +(.*)", offer.source)
    return found and Meaning(f"{found[1]} {found[2]} until you pass")


@_join
def earmarked(step: Meaning, event: Meaning) -> Meaning:
    return Meaning(f"{step.source} only for {event.source}")


@_join
def secretly(step: Meaning) -> Meaning | None:
    """Passing cards is at once in any case."""
    found = re.match(r"each \(a \w+\) (pass )?", step.source)
    return found and (step if found[1] else Meaning(f"{found[0]}secretly {step.source[found.end() :]}"))


@_join
def offered(steps: Meaning) -> Meaning:
    """An offer of all the steps. Gains after a price need not be part of it, since they cannot fail."""
    first, *rest = steps.source.split("\n")
    if rest and "opens_with_price" in steps.tags and all(re.match(r"\$who (gain|draw) ", one) for one in rest):
        return Meaning(block(first.replace("$who ", "$who may ", 1), "\n".join(rest)))
    return Meaning(block("$who may", steps.source))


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
    source = deed.source.replace(" $anywhere", "").replace(" $in_event", "").replace("$general ", "")
    if "\n" in source or "$amount[" in source or "$maybe[own]" in source or not source.startswith("$who "):
        return None
    return Meaning(re.sub(r"\$bare\[(\w+)\]", r"\1", _LEFT_OUT.sub("", source.removeprefix("$who "))))


@_join
def done_by(who: Meaning, event: Meaning) -> Meaning | None:
    """In another player's event, what is "their own" could be theirs or yours."""
    if who.source == "you":
        return Meaning(f"you {event.source}")
    if _OWN.search(event.source) or "$maybe[your]" in event.source:
        return None
    return Meaning(f"{who.source} {event.source.replace('$theirs', '')}")


@_join
def of_yours(event: Meaning) -> Meaning:
    """ "One's own" pieces and cards in play are those of the card's owner. A hand or a pile is left in doubt."""
    return Meaning(re.sub(r"(?<!\()\$own\[([^\]]*)\]", r"your \1", event.source))


@_join
def in_course_of(event: Meaning) -> Meaning | None:
    """It notes where the rules ask for no payment, since a discount there must be meant for something else."""
    found = re.fullmatch(r"(\w+)( \(a card\))?", event.source)
    is_free = not any(tag.startswith("pay ") for tag in event.tags)
    return found and Meaning(f"$during[{found[1]}]{'$maybe[free]' * is_free}")


@_join
def payable(change: Meaning) -> Meaning | None:
    return None if "$maybe[free]" in change.source and " pay " in change.source else change


@_join
def flag_set(deed: Meaning) -> Meaning | None:
    """ "When you pass", where that only changes state."""
    found = re.fullmatch(r"\$who set (\S+) to yes", deed.source)
    return found and Meaning(found[1])


@_join
def arrival(event: Meaning) -> Meaning | None:
    """ "When you build this" is the moment that building applies."""
    moment = _after(APPLIES, event.tags)
    return Meaning(moment) if moment and re.fullmatch(r"\w+( this)?", event.source) else None


@_join
def just_now(event: Meaning) -> Meaning | None:
    """ "The player who lost" is one who did so in the very war that is going on."""
    whole = _after(PART_OF, event.tags)
    return Meaning(f"who {event.source} this {whole}") if whole else None


@_join
def tested_last(modifier: Meaning) -> Meaning | None:
    """With the `where` of what it changes as its own condition."""
    found = re.fullmatch(r"(.*)\(a (\w+) where (.*)\)", modifier.source)
    return Meaning(f"{found[1]}{found[2]} if {found[3]}") if found else None


@_join
def during_event(event: Meaning) -> Meaning | None:
    return Meaning(f"$during[{event.source}]") if event.source.isidentifier() else None


@_join
def either_event(first: Meaning, second: Meaning) -> Meaning | None:
    """In "buy or sell a red card", the card may belong to both."""
    if first.source.isidentifier() and not second.source.isidentifier():
        return None
    return Meaning(f"$any[{first.source} $or {second.source}]$")


@_join
def sharing_object(verb: Meaning, event: Meaning) -> Meaning | None:
    """ "Win or lose a war"."""
    is_shared = (own := _after(OBJECT, verb.tags)) and own == _after(OBJECT, event.tags)
    return either_event(verb, event) if is_shared else None


@_join
def set_in(phrase: Meaning, scene: Meaning) -> Meaning | None:
    """An event or a change, with a test of where it takes place, if it is one that has such a place."""
    words = re.findall(r"\w+", re.sub(r"\$if\[.*", "", phrase.source))
    return None if scene.tags.isdisjoint(words) else guarded(Meaning(f"$if[{scene.source}]"), phrase)


@_join
def under(moment: Meaning, steps: Meaning) -> Meaning | None:
    """At the close of a game, cards of which no place is said are those that count then."""
    is_in_play = not moment.tags.isdisjoint(("automatic", "activated", "closing"))
    source = steps.source.replace("$with_this", "") if is_in_play else steps.source
    if "closing" in moment.tags and "$maybe[in_play]" in source:
        counts = _after(COUNTS, moment.tags)
        source = re.sub(_YOURS_IN_PLAY, rf"(a your {counts} \1", source) if counts else source
        if "$maybe[in_play]" in source:
            return None
    is_last = "closing" in moment.tags or moment.source == "after end_game"
    return Meaning(block(moment.source, source.replace("$at_close", "") if is_last else source))


@_join
def at_close(trigger: Meaning) -> Meaning | None:
    """ "1 VP / 3 gold" is a rate at the end of a game. Elsewhere it could be a choice."""
    is_last = trigger.source.startswith("after end_game") and "$at_close" in trigger.source
    return Meaning(trigger.source.replace("$at_close", "")) if is_last else None


@_join
def from_anywhere(trigger: Meaning) -> Meaning:
    """A card is not in play when it is bought, so a trigger on that must work from where it lies."""
    is_elsewhere = "defined" in trigger.tags and _after(FROM, trigger.tags)
    is_own = re.match(r"after you \w+ this\b", trigger.source)
    return Meaning(f"from anywhere, {trigger.source}" if is_own and is_elsewhere else trigger.source)


@_join
def calling_off(event: Meaning, offer: Meaning, same: Meaning) -> Meaning | None:
    """ "If you would attack, you may… If you do, you do not attack"."""
    is_same = event.source.split()[1] == same.source.split()[0]
    return Meaning(block(f"instead of {event.source}", offer.source)) if is_same else None


@_join
def within_offer(head: Meaning, offer: Meaning, last: Meaning) -> Meaning | None:
    is_offer = offer.source.startswith(("$who may:", "you may:"))
    return Meaning(block(head.source, f"{offer.source}\n{INDENT}{last.source}")) if is_offer else None


@_join
def as_offer(during: Meaning, steps: Meaning) -> Meaning:
    return Meaning(block(re.sub(r"\$during\[(\w+)\]", r"offer in \1", during.source), steps.source))


@_join
def for_each_event(trigger: Meaning) -> Meaning | None:
    """ "After you build or trade" is two triggers."""
    if not (found := re.match(r"[^\n]*?(\$any\[([^\n]*)\]\$)", trigger.source)):
        return None
    return Meaning("\n".join(trigger.source.replace(found[1], one, 1) for one in found[2].split(" $or ")))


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
def changing(change: Meaning, whose: Meaning | None, value: Meaning) -> Meaning | None:
    target = as_target(whose or Meaning("your"), value)
    return target and Meaning(f"{change.source} {target.source}")


@_join
def changing_things(change: Meaning, things: Meaning, value: Meaning) -> Meaning | None:
    each = Meaning(f"each {things.source[3:-1]}", things.tags) if things.things else things
    target = (theirs := about(each, value)) and as_target(None, theirs)
    return target and Meaning(f"{change.source} {target.source}")


@_join
def adjusting(flowing: Meaning, verb: Meaning, change: Meaning, resource: Meaning | None) -> Meaning | None:
    """ "When you gain food, gain 1 more food" says the same verb and the same goods twice."""
    said = [verb.source, *([resource.source] if resource else [])]
    return Meaning(f"{change.source} {flowing.source}") if flowing.source.split()[1:][: len(said)] == said else None


@_join
def flow_of(change: Meaning, verb: Meaning, action: Meaning, resource: Meaning | None) -> Meaning | None:
    """A change to `$it`, which is what an action gives or costs. That may go unnamed if it is just one resource."""
    name = re.fullmatch(
        r"(?:\$who )?(\w+)(?: \(a card \$anywhere\)|\$maybe\[your\])?", _LEFT_OUT.sub("", action.source)
    )
    wanted = [verb.source, *([resource.source] if resource else [])]
    flows = [tag for tag in action.tags if " " in tag and tag.split()[: len(wanted)] == wanted]
    if not name or len(flows) != 1:
        return None
    flow, _, value = flows[0].partition(" by ")
    return Meaning(change.source.replace("$it", f"your {value or f'{flow} $during[{name[1]}]'}"))


@_join
def used_in(deed: Meaning, change: Meaning) -> Meaning | None:
    """ "When you harvest, your yield is +1" holds during that action, if that action uses the value."""
    name = re.fullmatch(r"\$who (\w+)", _LEFT_OUT.sub("", deed.source))
    is_used = any(f"uses {word}" in deed.tags for word in re.findall(r"\w+", change.source))
    return guarded(Meaning(f"$during[{name[1]}]"), change) if name and is_used else None


@_join
def for_rivals(change: Meaning) -> Meaning:
    return Meaning(change.source.replace(" your ", " rival ", 1))


@_join
def always_during(action: Meaning, during: Meaning) -> Meaning | None:
    """ "Feeding in a war" says no more than "feeding", if that only happens there."""
    return action if during.source in action.tags else None


@_join
def ruling(state: Meaning) -> Meaning | None:
    target = as_target(None, state)
    return target and Meaning(f"allow {target.source}")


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
