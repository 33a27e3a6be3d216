"""Joins for what a player may do, or chooses among."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..meanings import INDENT, Meaning, block
from .common import join

_OFFER = re.compile(r"\bmay\b")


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


def _cannot_fail(steps: list[str]) -> bool:
    return all(re.match(r"\$who (gain|draw) ", one) for one in steps)


def _following(head: str, steps: Meaning) -> str:
    """Its steps are yours, unless they say otherwise or are tagged `theirs`."""
    if head.startswith(("$who ", "you ", "try:")):
        return steps.source
    if "theirs" in steps.tags:
        return re.sub(r"\$(?:own|their)\[([^\]]*)\]", r"their \1", steps.source)
    return re.sub(r"(?m)^( *)\$that:player ", r"\1", steps.source.replace("$who ", "you "))


@join
def if_taken(offer: Meaning, then: Meaning) -> Meaning | None:
    """What follows from a `may` or a `try`."""

    def extended(head: str, body: list[str]) -> str | None:
        if head.endswith("may:") and len(body) == 1:
            step = body[0].strip().removeprefix("$who ").removeprefix("you ")
            return block(f"{head[:-1]} {step}", _following(head, then))
        return "\n".join([head, *body]) + block("", _following(head, then))[1:] if body else None

    return _at_last_offer(offer.source, extended)


@join
def doing_so(steps: Meaning, deed: Meaning) -> Meaning | None:
    """The steps, if the deed only names one of them again: "if you discard"."""
    verb = re.fullmatch(r"\$who (\w+)(?: (?:\w+ )?\$gap:\w+)*", deed.source)
    return steps if verb and f"$who {verb[1]} " in f"{steps.source} " else None


@join
def if_declined(offer: Meaning, then: Meaning) -> Meaning | None:
    return _at_last_offer(
        offer.source, lambda head, body: "\n".join([head, *body, block("else", _following(head, then))])
    )


@join
def bargain(steps: Meaning) -> Meaning | None:
    """ "You may pay 2 food for 1 VP"."""
    price, *reward = steps.source.split("\n")
    is_sure = len(reward) == 1 or _cannot_fail(reward)
    is_one = price.startswith("$who pay ") and reward and is_sure
    return if_taken(Meaning(block("$who may", price)), Meaning("\n".join(reward))) if is_one else None


@join
def offered(steps: Meaning) -> Meaning:
    """An offer of all the steps. Gains after a price need not be part of it, since they cannot fail."""
    first, *rest = steps.source.split("\n")
    if not rest and re.match(r"\$who \w+ (up to \d+|some) \(", first):  # that may be none already
        return Meaning(first)
    if rest and "opens_with_price" in steps.tags and _cannot_fail(rest):
        return Meaning(block(first.replace("$who ", "$who may ", 1), "\n".join(rest)))
    return Meaning(block("$who may", steps.source))


@join
def left_to_choice(ability: Meaning) -> Meaning | None:
    """A whole ability with "optional" after it. It must be one step, or a price and what that buys."""
    head, *body = (line.removeprefix(INDENT) for line in ability.source.split("\n"))
    first, *rest = [line for line in body if line != "require possible"] or [""]
    if re.match(r"\$who (pay|discard|return) ", first) and rest and not _OFFER.search(ability.source):
        offer = block(first.replace("$who ", "$who may ", 1), "\n".join(rest))
    elif first.startswith("$who ") and all(line[0] == " " for line in rest):
        offer = "\n".join(body) if _OFFER.search(first) else block("$who may", "\n".join(body))
    else:
        return None
    return Meaning(block(head[:-1], offer))


@join
def compulsory(ability: Meaning) -> Meaning | None:
    """With "compulsory" after it, a last step that one "can" take is no offer."""
    source = re.sub(rf"\n{INDENT}\$who may:\n{INDENT}({INDENT}.*)\Z", r"\n\1", ability.source)
    return None if _OFFER.search(source) else Meaning(source)


@join
def repeatedly(offer: Meaning) -> Meaning:
    head, *body = offer.source.split("\n")
    if head == "$who may:" and len(body) == 1:
        return Meaning(f"$who may {body[0].strip().removeprefix('$who ')} until you pass")
    return Meaning(block("repeat", f"{offer.source}\n{block('else', 'stop')}"))


@join
def secretly(step: Meaning) -> Meaning | None:
    """Passing cards is at once in any case."""
    found = re.match(r"each \(a \w+\) (pass )?", step.source)
    return found and (step if found[1] else Meaning(f"{found[0]}secretly {step.source[found.end() :]}"))


@join
def either(first: Meaning, second: Meaning) -> Meaning:
    """Options for a `choose one`."""

    def options(one: Meaning) -> str:
        head, *body = one.source.split("\n")
        if head == "$who choose one:" and all(line[0] == " " for line in body):
            return "\n".join(line.removeprefix(INDENT) for line in body)
        is_several = (
            "options" in one.tags and "\n$who choose one:" not in one.source
        )  # and no run that ends in a choice
        return one.source if is_several else block("option", one.source)

    return Meaning(f"{options(first)}\n{options(second)}", frozenset(["options"]))


@join
def each_of_goods(deed: Meaning) -> Meaning | None:
    """ "Gain 3 FP or 4 food" is a choice between two steps."""
    if not (found := re.search(r"\$any\[(.*)\]\$", deed.source)) or "\n" in deed.source:
        return None
    steps = (deed.source.replace(found[0], goods) for goods in found[1].split(" $or "))
    return Meaning(block("$who choose one", "\n".join(steps)))
