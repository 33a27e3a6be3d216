"""Joins that make numbers and facts."""

from __future__ import annotations

import re

from ..meanings import Meaning, block, branches
from .common import FOR, OWN, join, tag_after
from .things import named_by


@join
def yours(phrase: Meaning) -> Meaning:
    return Meaning(OWN.sub(r"your \1", phrase.source), phrase.tags)


@join
def theirs(phrase: Meaning) -> Meaning:
    return Meaning(phrase.source.replace("$own[", "$their["), phrase.tags)


@join
def said_of_gap(quality: Meaning) -> Meaning:
    """A condition as a fact about something that is still to be named."""
    return Meaning(f"($gap:{tag_after(FOR, quality.tags)} is {quality.source})")


@join
def more_than_one(figure: Meaning) -> Meaning | None:
    return figure if int(figure.source) > 1 else None


@join
def as_fact(state: Meaning) -> Meaning:
    """A denial becomes a `not`, so that one rule serves for each ending."""
    tags = frozenset(tag.removeprefix("not_") for tag in state.tags)
    return Meaning(state.source if tags == state.tags else f"(not {state.source})", tags)


@join
def both_facts(first: Meaning, word: Meaning, second: Meaning) -> Meaning | None:
    """If one is about a noun that is still to come, so must the other be."""
    if ("$gap:" in first.source) != ("$gap:" in second.source):
        return None
    return Meaning(f"({first.source} {word.source} {second.source})")


@join
def or_else(test: Meaning, first: Meaning, bound: Meaning, second: Meaning) -> Meaning | None:
    """Two branches, if the bound takes in just the numbers that the test leaves out."""
    if not (found := re.fullmatch(r"\(.* (>=|<=|<) (\d+)\)", test.source)) or re.search(r" and |\$die", test.source):
        return None
    sign, number = found[1], int(found[2])
    others = {">=": [f"<= {number - 1}", f"< {number}"], "<=": [f">= {number + 1}"], "<": [f">= {number}"]}[sign]
    return Meaning(branches(test.source, first.source, second.source)) if bound.source in others else None


@join
def compared(score: Meaning, sign: Meaning, other: Meaning) -> Meaning:
    """A number that each player has, against that of one other player."""
    theirs = OWN.sub(r"your \1" if other.source == "you" else lambda own: f"{own[1]} of {other.source}", score.source)
    return Meaning(f"({score.source} {sign.source} {theirs})")


@join
def unbeaten(score: Meaning, sign: Meaning) -> Meaning:
    """That nobody else's number is so against the subject's. With `>=` or `<=`, a tie is beaten too."""
    theirs = OWN.sub(r"\1 of other", score.source)
    count = f"(count (a player as other where ({theirs} {sign.source} {score.source})))"
    return Meaning(f"({count} is 1)" if "=" in sign.source else f"(no {count[7:]}")


@join
def against_rivals(score: Meaning, how_many: Meaning, sign: Meaning) -> Meaning:
    """That `any` or `no` other player's number is so against yours."""
    others = OWN.sub(r"\1 of rival", score.source)
    return Meaning(f"({how_many.source} (a rival where ({others} {sign.source} {yours(score).source})))")


@join
def ranked(score: Meaning, end: Meaning) -> Meaning:
    """That your number is the `highest` or the `lowest`. A tie counts."""
    if name := named_by(score):
        return Meaning(f"(you is (a player with {end.source} {name.source}))")
    return against_rivals(score, Meaning("no"), Meaning(">" if end.source == "highest" else "<"))


@join
def faces(low: Meaning, high: Meaning | None, top: Meaning | None, listed: Meaning | None = None) -> Meaning | None:
    """That a roll is in a range, or is one of two numbers if they are `listed`. `top` is the highest that it can be."""
    first, last, roll = int(low.source), int((high or top or low).source), "$own[$die]"
    if first >= last:
        return None
    if listed and last > first + 1:
        return Meaning(f"({roll} is {first} or {roll} is {last})")
    limits = [f"{roll} >= {first}"] if first > 1 else []
    limits += [f"{roll} <= {last}"] if not top or first == 1 else []
    return Meaning(f"({' and '.join(limits)})")


@join
def by_roll(face: Meaning, steps: Meaning, other_face: Meaning, other_steps: Meaning) -> Meaning:
    """ "1-3: …, 4-6: …". If the two leave no roll out, the second is an `else`."""
    limits = dict(re.findall(r"([<>])= (\d+)", face.source + other_face.source))
    is_whole = (face.source + other_face.source).count("$die") == len(limits) == 2
    second = "else" if is_whole and int(limits["<"]) + 1 == int(limits[">"]) else f"if {other_face.source}"
    return Meaning(f"{block(f'if {face.source}', steps.source)}\n{block(second, other_steps.source)}")
