"""Joins that make steps, and say who takes them and for how much."""

from __future__ import annotations

import re
from textwrap import dedent

from ..meanings import Meaning, block, branches
from .common import AMOUNT, APPLIES, FROM, OWN, join, tag_after
from .things import is_of

# Nobody searches a pile without saying so.
_UNSEEN_PICK = re.compile(r"\(a card in \([^()]*\)\$maybe\[blind\]\)")
_VERB_FOR_ROLE = {"hand": "pick_up", "discard": "discard"}  # of the zone that cards go to


@join
def sourced(deed: Meaning) -> Meaning | None:
    """A card of which no place is said, and so has `$anywhere`, comes from where that action usually takes it."""
    # Nobody steals from themselves.
    source = re.sub(r"^(\$who steal .* from (?:each )?)\(a player\)$", r"\1(a rival)", deed.source)
    if re.fullmatch(r"\$who (steal .* from you|gain all .*|perform \(a action\))", source) or _UNSEEN_PICK.search(
        source
    ):
        return None
    if "$maybe[gratis]" in source and "paid_for" in deed.tags:
        return None
    if drawn := re.fullmatch(r"\$who pick_up (?:top (\d+) of|\(top of) (\([^()]*\))\)?\$maybe\[blind\]", source):
        return Meaning(f"$who draw $amount[{drawn[1] or 1}] from {drawn[2]}")
    zone = tag_after(FROM, deed.tags)
    source = source if zone else source.replace(" $unless_sourced", "")
    if zone and "defined" in deed.tags and deed.source.endswith(" $gap:card"):
        return Meaning(deed.source.replace("$gap:card", f"(a card in ({zone}))"))
    return Meaning(source.replace("$anywhere", f"in ({zone})") if zone else source)


@join
def in_sequence(earlier: Meaning, later: Meaning) -> Meaning | None:
    """After two sentences with "if", an "otherwise" could answer the last or both."""
    last = [line for line in earlier.source.split("\n") if line[0] != " "][-1]
    is_doubtful = last.startswith("if ") and later.source.startswith("if ") and "\nelse:" in later.source
    return None if is_doubtful else Meaning(f"{earlier.source}\n{later.source}")


@join
def in_full(steps: Meaning) -> Meaning:
    """Where it matters whether a loss can be met, it is a payment."""
    return Meaning(re.sub(r"\$who lose (?!all )", "$who pay ", steps.source))


@join
def naming(cards: Meaning) -> Meaning:
    return Meaning("$who name " + re.sub(r"\(a (\w+)\)", r"\1", cards.source[1:-1]))


@join
def usual_step(deed: Meaning) -> Meaning | None:
    """Cards go into a hand by `pick_up`, a piece that is put is spare, and a step gains each resource once."""
    if re.search(r"^\$who (move .* to \(\S*(your |\[)hand\]?\)$|put \(a (?!.*spare))", deed.source):
        return None
    if "$maybe[unnumbered]" in deed.source and "defined" not in deed.tags:
        return None
    if tag_after(APPLIES, deed.tags) and deed.source.endswith(" this"):  # that names the card's own keyword
        return None
    if pick := re.fullmatch(r"(\$who (?:add .* to|set) \w+ of )(\(a [^\[\]]*?\))( to \w+)?", deed.source):
        return Meaning(f"{pick[1]}$chosen[thing {pick[2]}]{pick[3] or ''}")  # a change of state takes no pick
    if several := re.fullmatch(r"(\$who \w+ )(\d+) (random .*)", deed.source):
        once = sourced(deed._replace(source=several[1] + several[3]))
        return once and Meaning(block(f"repeat {several[2]} times", once.source))
    twice = re.fullmatch(r"(\$who gain \$amount\[\d+\] (\w+)) and (.* \2)(\$maybe\[apart\])?", deed.source)
    return Meaning(f"{twice[1]}\n$who gain {twice[3]}") if twice else sourced(deed)


@join
def paid(price: Meaning, steps: Meaning) -> Meaning:
    """Only a payment stops what follows by itself."""
    is_sure = all(
        re.match(r" *\$who (pay |choose one|\w+ (each|some|all|up to) )", line) for line in price.source.split("\n")
    )
    return Meaning("\n".join([price.source, *([] if is_sure else ["require possible"]), steps.source]))


@join
def priced(moment: Meaning, price: Meaning, steps: Meaning) -> Meaning:
    return Meaning(block(moment.source, paid(price, steps).source))


@join
def opening_paid(steps: Meaning) -> Meaning:
    """What is given up first, for the sake of the rest, must be there to give."""
    source = re.sub(r"(?m)^you ", "$who ", steps.source)
    if tried := re.fullmatch(r"try:\n +(\$who (?:discard|return|move) .*)((?:\n .*)+)", source):
        return paid(Meaning(tried[1]), Meaning(dedent(tried[2]).strip()))
    first, _, rest = source.partition("\n")
    is_price = re.match(r"\$who discard .*\(a ", first) and "$who gain " in rest and "require possible" not in rest
    return paid(Meaning(first), Meaning(rest)) if is_price else steps


@join
def moved(cards: Meaning, zone: Meaning) -> Meaning:
    """With no verb, as in "this card to your hand"."""
    is_usual = " of " not in zone.source
    verb = next((verb for role, verb in _VERB_FOR_ROLE.items() if role in zone.tags), "")
    step = f"{verb} {cards.source}" if verb and is_usual else f"move {cards.source} to {zone.source}"
    return Meaning(f"$who {step}", frozenset(["primitive"]))


@join
def no_benefit(steps: Meaning) -> Meaning | None:
    return None if re.search(r"(\$who|you) (gain|draw|steal|pick_up|choose one)\b", steps.source) else steps


@join
def is_worth(steps: Meaning) -> Meaning:
    """ "It comes to 5 VP" is a gain at the end of a game, or with a rate. Elsewhere it could set the amount."""
    return steps if " per " in steps.source else Meaning(f"{steps.source}$at_close")


@join
def apiece(amount: Meaning, resources: Meaning) -> Meaning:
    """So many of each of "wood and stone", or of one of "wood $or stone"."""
    goods = re.sub(r"(^| and | \$or )", lambda joint: f"{joint[1]}{amount.source} ", resources.source)
    return Meaning(f"$any[{goods}]$" if "$or" in goods else goods)


def _amended(step: Meaning, amount: Meaning) -> Meaning | None:
    """With another number for its only amount."""
    source, count = AMOUNT.subn(lambda _: amount.source, step.source)
    return Meaning(source) if count == 1 else None


@join
def in_place_of(step: Meaning, test: Meaning, other: Meaning) -> Meaning | None:
    """`other` is taken instead if the test holds. It is an amount, or the same step with another amount."""
    new = _amended(step, other) if AMOUNT.fullmatch(other.source) else other
    if not new or AMOUNT.sub("", new.source) != AMOUNT.sub("", step.source):
        return None
    return Meaning(branches(test.source, new.source, step.source))


@join
def else_amended(test: Meaning, step: Meaning, amount: Meaning) -> Meaning | None:
    """ "If so, gain 3 food, and otherwise 1"."""
    other = _amended(step, amount)
    return other and Meaning(branches(test.source, step.source, other.source))


def _is_in_steps(amount: str, most: int) -> bool:
    rate = re.match(r"\((?:(\d+) per |count )", amount)
    return bool(rate) and (step := int(rate[1] or 1)) > 0 and most % step == 0 and (step == 1 or most > step)


@join
def capped(step: Meaning, most: Meaning, resource: Meaning | None) -> Meaning | None:
    """The limit is on the amount. If it names no resource, it must be one that the amount can come to."""
    found = re.fullmatch(r"(\$who (?:gain|lose|draw) |add )(\(.*\))((?: \w+)?| to [^()]*)", step.source)
    if not found or " and (" in found[2] or re.search(r"\) \w+ and ", found[2]):
        return None
    is_clear = found[3] == f" {resource.source}" if resource else _is_in_steps(found[2], int(most.source))
    return Meaning(f"{found[1]}(smaller of {found[2]} and {most.source}){found[3]}") if is_clear else None


@join
def picking(pick: Meaning, deed: Meaning) -> Meaning | None:
    """ "Choose a card and discard it" is one step, which makes that pick."""
    for found in re.finditer(r"\$(?:arg|gap):(\w+)", deed.source.partition("\n")[0]):
        if is_of(found[1], pick.tags) and deed.source.startswith("$who "):
            return Meaning(
                deed.source[: found.start()] + pick.source.replace("$maybe[blind]", "") + deed.source[found.end() :]
            )
    return None


@join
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


@join
def scaled_alike(per: Meaning, step: Meaning) -> Meaning | None:
    """The same, from the end of a step whose goods are not set apart from one another."""
    return None if "$maybe[apart]" in step.source or "\n" in step.source else scaled(per, step)


@join
def topped_up(goods: Meaning, amount: Meaning) -> Meaning | None:
    """ "2 food, plus 1 for each town"."""
    found = re.fullmatch(r"\$amount\[\d+\] (\w+)", goods.source)
    return Meaning(f"{goods.source} and {amount.source} {found[1]}$maybe[apart]") if found else None


@join
def with_x(steps: Meaning, number: Meaning) -> Meaning | None:
    """Only in one step, since that could change the number."""
    is_once = sum("$x" in line for line in steps.source.split("\n")) == 1
    return Meaning(steps.source.replace("$x", number.source)) if is_once else None


@join
def taken_by(subject: Meaning, steps: Meaning) -> Meaning | None:
    """A subject that is picked, or is several players, needs a step of its own if it has more than one thing to do."""
    who = subject.source
    if "$who " not in steps.source:
        return None
    if who == "you":
        return Meaning(OWN.sub(r"your \1", steps.source.replace("$who ", "you ")))
    if "$maybe[your]" in steps.source or "$maybe[anyones]" in steps.source:
        return None
    lines = steps.source.replace("$their[", "$own[").replace("$theirs", "").split("\n")
    lines[-1] = re.sub(r"^\$who pay (.*)\$maybe\[loss\]$", r"$who lose \1", lines[-1])
    if lines[0].startswith("$who ") and all(line[0] == " " for line in lines[1:]) and "apart" not in subject.tags:
        return Meaning(OWN.sub(r"their \1", f"{who} " + "\n".join(lines).replace("$who ", "")))
    noun = "rival" if re.search(r"\(a (?:\w+ )*?rival\b", who) else "player" if "pick" in subject.tags else who
    taken = (OWN.sub(r"their \1" if "$who " in line else rf"\1 of {noun}", line) for line in lines)
    body = "\n".join(taken).replace("$who ", f"{noun} ")
    if "pick" not in subject.tags:
        return Meaning(body)
    return Meaning(block(f"for {who}", body) if who.startswith("each ") else f"choose {who}\n{body}")


@join
def taken_by_both(first: Meaning, second: Meaning, steps: Meaning) -> Meaning | None:
    ours, theirs = taken_by(first, steps), taken_by(second, steps)
    return ours and theirs and Meaning(f"{ours.source}\n{theirs.source}")
