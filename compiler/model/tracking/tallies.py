"""The counts of what has happened. There is one for each different question that the rules ask."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from ....dsl.frozen import frozen_object
from .. import kinds as k
from .. import nodes as m
from .. import queries as q
from ..fingerprint import fingerprint


@frozen_object
class Tally:
    number: int
    question: m.Happened  # the first that it answers
    by: k.Kind | None  # if it is kept for each thing of a kind, as well as for each actor
    is_of_the_rules: bool  # and not only of examples, measures or advice to bots

    @property
    def is_by_actor(self) -> bool:
        """Whether it is just a count of what each one did."""
        pattern = self.question.pattern
        return not self.by and not is_for_the_asker(pattern) and pattern.signature.traits.only_in != "hooks"

    @property
    def array(self) -> str:
        return f"tally {self.number}"


def particular(pattern: m.Pattern) -> list[int]:
    """The arguments that are asked to be one thing, which is not known until the question is."""
    fixed = m.Selection | m.Named | m.Constant | m.Setting
    varying = ((at, test) for at, test in enumerate(pattern.tests) if test and not isinstance(test, fixed))
    return [at for at, test in varying if not k.fits(test.type, k.ZONE)]


def says_you(test: m.Expr | None) -> bool:
    """Whether a description depends on who asks. Every call has a subject, but not every call cares."""
    nodes = m.walk(test)
    subjects = (node for node in nodes if isinstance(node, m.Call) and not node.signature.personal)
    return sum(isinstance(node, m.You) for node in nodes) > sum(isinstance(one.subject, m.You) for one in subjects)


def is_for_the_asker(pattern: m.Pattern) -> bool:
    """Whether it asks what anyone did to something of yours. It is then kept by who asks, and not by who acted."""
    asked = particular(pattern)
    described = (test for at, test in enumerate(pattern.tests) if at not in asked)
    return not isinstance(pattern.who, m.You) and any(map(says_you, described))


def _key(question: m.Happened) -> str:
    pattern, asked = question.pattern, particular(question.pattern)
    tests = tuple("asked" if at in asked else test for at, test in enumerate(pattern.tests))
    whose = pattern.who if is_for_the_asker(pattern) else None
    return fingerprint((pattern.point, tests, question.period, question.amount, whose))


@lru_cache(maxsize=8)
def tallies(model: m.Model) -> Mapping[str, Tally]:
    found: dict[str, Tally] = {}
    played = (*(one for one in model.definitions.values() if one.source in ("rules", "library")), *model.rules)
    rules = [node for node in m.walk((*played, *model.abilities.values())) if isinstance(node, m.Happened)]
    others = (node for node in m.walk((*q.everything(model), *model.metrics)) if isinstance(node, m.Happened))
    for question in (*rules, *others):
        parameters = question.pattern.signature.parameters
        by = next((k.member_kind(parameters[at].type) for at in particular(question.pattern)), None)
        found.setdefault(_key(question), Tally(len(found) + 1, replace(question, type=k.NUMBER), by, question in rules))
    return found


def tally_for(model: m.Model, question: m.Happened) -> Tally:
    return tallies(model)[_key(question)]
