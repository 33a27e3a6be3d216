"""What the names in a record have become under edited rules."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import assert_never

from ...compiler.ir import program as p
from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model import queries as q
from ...compiler.model.fingerprint import fingerprint
from ...compiler.model.nouns import Design
from ...dsl.characters import plain
from ..match import things
from . import stable_names
from .record import RecordedMatch, Step


class Renames:
    def __init__(self, played: RecordedMatch, model: m.Model) -> None:
        self.played, self.model = played, model
        self.renamed = _renamed_cards(played.machine.model, model)
        self.has_moved = cache(self._has_moved)

    def steps(self) -> list[Step]:
        def now(name: str) -> str:
            return re.sub(r"\w+", lambda word: self.renamed.get(word[0], word[0]), name)

        return [
            replace(step, home=now(step.home), outcome=now(was) if isinstance(was, str) else tuple(map(now, was)))
            for step in self.played.steps
            for was in [step.outcome]
        ]

    def still_asks(self, home: str, of: str) -> bool:
        return _has(self.model, home, of)

    def _has_moved(self, source: str, target: str, of: str) -> bool:
        """Whether one action has lost a kind of choice or a roll that another has gained, as when it is renamed."""
        return not self.still_asks(source, of) and not _has(self.played.machine.model, target, of)

    def option(self, step: int, question: p.Question) -> str | None:
        """The present name of a recorded option of `choose one`: "" if it is gone, and None for any other step."""
        answer, outcome = self.played.answers[step], self.played.steps[step].outcome
        if not (isinstance(asked := answer.site.about, p.Question) and isinstance(asked.step, m.ChooseOne)):
            return None
        assert isinstance(question.step, m.ChooseOne)
        old, new = asked.step.options, question.step.options
        index = next((at for at in range(len(old)) if stable_names.own_option(at) == outcome), None)
        if index is None:
            return None
        moved = _paired(old, new, (_written, q.opening_action))
        # An option that was not found elsewhere is taken to be edited in place, if the number of options is the same.
        if index not in moved and len(old) == len(new) and index not in moved.values():
            rewritten = not q.opening_action(old[index]) or q.opening_action(old[index]) == q.opening_action(new[index])
            gone = q.opening_action(old[index]) in self.played.machine.model.definitions.keys() - self.model.definitions
            return stable_names.own_option(index) if rewritten or gone else ""
        return stable_names.own_option(moved[index]) if index in moved else ""


def _has(model: m.Model, home: str, of: str) -> bool:
    return any(of in _topics(step) for owner, step in stable_names.homes(model).values() if q.id_of(owner) == home)


def _topics(step: m.Step) -> Iterator[str]:
    picks = [one for one in (q.subject_of(step), *q.picks_of(step)) if isinstance(one, m.Pick)]
    yield from (stable_names.family(pick.selection.kind) for pick in picks if pick.quantity != "each")
    match step:
        case m.May():
            yield "may"
        case m.ChooseOne():
            yield "option"
        case m.ForEach(order="chosen"):
            yield stable_names.family(step.selection.kind)
        case m.Do(call=m.Call(arguments=(m.Named(thing=thing),))):
            yield thing.id  # a die, among others
        case m.Do() | m.Choose() | m.Assign() | m.ForEach() | m.Try() | m.If() | m.Repeat() | m.Let() | m.Require():
            pass
        case m.Lasting() | m.Given() | m.Script() | m.Expect():
            pass
        case _:
            assert_never(step)


def _written(steps: m.Block) -> object:
    return tuple(tuple(plain(node.span.text).split()) for node in m.walk(steps) if isinstance(node, m.Step))


def _paired(old: tuple[m.T, ...], new: tuple[m.T, ...], keys: tuple[Callable[[m.T], object], ...]) -> dict[int, int]:
    """Matches old items to new ones. By each key in turn, it pairs those that are the only ones with that key."""
    pairs: dict[int, int] = {}
    for key in keys:
        sides: dict[object, tuple[list[int], list[int]]] = {}
        for side, (items, taken) in enumerate(((old, set(pairs)), (new, set(pairs.values())))):
            for at, item in enumerate(items):
                if at not in taken and (found := key(item)):
                    sides.setdefault(found, ([], []))[side].append(at)
        pairs |= {first[0]: second[0] for first, second in sides.values() if len(first) == len(second) == 1}
    return pairs


def _renamed_cards(old: m.Model, new: m.Model) -> dict[str, str]:
    """Old ids to new ones. A renamed card is known by its printed name, or else by its effect and fields."""

    def only_in(model: m.Model, other: m.Model) -> tuple[Design, ...]:
        ids = {design.id for design in other.nouns.designs}
        return tuple(design for design in model.nouns.designs if design.id not in ids)

    def substance(design: Design) -> object:
        model = old if design in old.abilities else new
        deck = next(deck for deck in model.nouns.decks if deck.kind == design.deck)
        fields = []
        for name, value in sorted(design.fields.items()):
            result = deck.fields[name].result
            if result == k.TEXT:
                continue  # it changes no match
            if isinstance(value, int | tuple):
                numbers = value if isinstance(value, tuple) else (value,)
                value = tuple(things.name_of(things.plain(model.nouns, k.member_kind(result), n)) for n in numbers)
            fields.append((name, value))
        return design.deck, fingerprint(model.abilities[design]), tuple(design.text.items()), tuple(fields)

    gone, come = only_in(old, new), only_in(new, old)
    pairs = _paired(gone, come, (lambda design: tuple(sorted(design.names.items())), substance))
    return {gone[first].id: come[second].id for first, second in pairs.items()}
