"""The menus that put an effect together, and the names that an editor completes.

Each entry is a guess from what the game declares, built as nodes and printed. The checker keeps those that are sound,
and the speaker that words the cards gives each its title, so a menu offers nothing that would then be refused.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ....compiler.check.names import RESERVED
from ....compiler.check.rules import abilities
from ....compiler.model import kinds as k
from ....compiler.model import nodes as m
from ....compiler.model import primitives as p
from ....compiler.model import queries as q
from ....compiler.model.analysis.doers import only_nobody_takes
from ....compiler.model.uses import definitions_needed
from ....compiler.printer.printer import Printable, Printer
from ....compiler.prose.plain_text import flattened
from ....compiler.prose.plan.speaker import YOU
from ....compiler.reading.language_or_words import looks_like_the_language
from ....dsl.diagnostic import Fault, Report
from ....dsl.source import NOWHERE, SourceFile
from ....dsl.syntax.parser import parse_file
from ..faults import Declined
from ..shown_game import Data, ShownGame

NUMBER = "{n}"
ALWAYS = "always"  # in place of an occasion, for modifiers

_N = m.Setting(k.NUMBER, NUMBER, 0)  # holds the place of an entry's number, and is printed as its name
_SOME = 77  # stands for the number while an entry is checked and worded
_YOU = m.You(k.ACTOR)
_RIVALS = m.Selection(m.Variable("rival", k.PLAYER), (m.Rival(_YOU),))

Guesses = Iterator[tuple[str, Any]]  # the group, and the node


def _call(signature: k.Signature, *arguments: m.Expr | None, by: m.Expr = _YOU) -> m.Call:
    return m.Call(signature.result, signature, by, arguments, NOWHERE)


def _do(action: k.Signature, *arguments: m.Expr | None, by: m.Expr = _YOU) -> m.Do:
    return m.Do(NOWHERE, _call(action, *arguments, by=by))


def _things(kind: k.Kind, *filters: m.Filter, being: k.Signature | None = None) -> m.Selection:
    variable = m.Variable(kind.name, kind)
    return m.Selection(variable, (*filters, m.Adjective(_call(being, m.Ref(variable)))) if being else filters)


def _one(kind: k.Kind, *filters: m.Filter, being: k.Signature | None = None) -> m.Pick:
    return m.Pick("one", _things(kind, *filters, being=being))


def _pattern(signature: k.Signature, who: Any = "you", resource: str = "") -> m.Pattern:
    return m.Pattern(signature, who, m.Variable("player", k.ACTOR), (), (), resource)


def _on(pattern: m.Pattern, timing: Any = "after") -> m.Trigger:
    return m.Trigger(NOWHERE, timing, pattern, m.Guard(), (_do(p.END_GAME),))


def _as_ability(node: m.Ability | m.Step | m.Expr) -> m.Ability:
    """Only a whole ability can be checked, so a step or a condition is put into one."""
    if isinstance(node, m.Ability):
        return node
    frame = _on(_pattern(p.END_GAME, "anyone"))
    return replace(frame, body=(node,)) if isinstance(node, m.Step) else replace(frame, guard=m.Guard(None, node))


def _with_number(node: m.T, number: int) -> m.T:
    return m.rewrite(node, lambda part: m.Constant(k.NUMBER, number) if part == _N else part)


class Menus:
    def __init__(self, shown: ShownGame) -> None:
        self.shown, self.tally, language = shown, Report(), shown.kit.language
        session = shown.session.with_cards_alone("", (), self.tally)
        self.checker, self.wording = session.checker, session.wording(language)
        self.model = model = session.model
        self.nouns, self.speaker, flow = model.nouns, self.wording.speaker, model.flow
        # No card is in play during set-up.
        rules = (*model.rules, *shown.wording.model.abilities.values(), *flow.rankings)
        in_play = definitions_needed(model, rules, (flow.round, flow.turn, *q.actions_as_values(model)))
        named = (one for name, one in model.definitions.items() if name in shown.wording.named & in_play)
        self.defined = [one.signature for one in named if not one.unwritten and one.signature.name != flow.round]
        self.actions = [one for one in self.defined if one.role == "action"]
        self.numbers = [one for one in self.defined if one.result == k.NUMBER]
        self.resources = [name for name, one in self.nouns.resources.items() if k.overlaps(one.per, self.nouns.actor)]
        self.pieces = [one.kind for one in self.nouns.pieces]
        self.zones = [
            one for one in self.nouns.zones.values() if one.per and one.per.within(k.ACTOR) and not one.single
        ]
        self.places = [kind for kind in self.nouns.ranges if kind.parent == k.PLACE]
        self.printer = Printer(model, indent=2, compact=False)

    def _when(self) -> Guesses:
        yield from (("moments", m.Moment(NOWHERE, one, (_do(p.END_GAME),))) for one in self.nouns.of_kind(k.MOMENT))
        by_players = [one for one in self.actions if not only_nobody_takes(self.model, one.name)]
        personal = [one for one in by_players if one.personal]
        yield from (("yours", _on(_pattern(one))) for one in by_players)
        yield from (("rivals", _on(_pattern(one, "rival"))) for one in personal)
        yield from (("before", _on(_pattern(one), "before")) for one in personal)
        yield from (("shared", _on(_pattern(one, "anyone"))) for one in self.actions if one not in personal)
        yield from (("goods", _on(_pattern(verb, "you", name))) for verb in (p.GAIN, p.PAY) for name in self.resources)
        yield from (("shared", _on(_pattern(p.DRAW))), ("shared", _on(_pattern(p.END_GAME, "anyone"))))

    def _if(self) -> Guesses:
        numbers = [
            *(("goods", _call(self.nouns.resources[name].signature)) for name in self.resources),
            *(("pieces", m.Measure(k.NUMBER, "count", _things(kind, m.Owned(_YOU)))) for kind in self.pieces),
            *(("cards", m.Measure(k.NUMBER, "count", q.as_selection(_call(one.signature)))) for one in self.zones),
            *(("shared", _call(one)) for one in (*self.numbers, p.ROUND_NUMBER) if not one.parameters),
        ]
        yield from ((group, m.Compare(sign, number, _N)) for sign in (">=", "<=") for group, number in numbers)
        yield from (("shared", _call(one)) for one in self.defined if one.role == "condition" and not one.parameters)

    def _cost(self) -> Guesses:
        return (("goods", _do(p.PAY, m.Goods(((name, _N),)))) for name in self.resources)

    def _do(self) -> Guesses:
        each_rival, yours = m.Pick("each", _RIVALS), m.Owned(_YOU)
        for name in self.resources:
            goods = m.Goods(((name, _N),))
            yield "goods", _do(p.GAIN, goods)
            for piece in self.pieces:
                scaled = m.Per(_N, 1, m.Measure(k.NUMBER, "count", _things(piece, yours)), NOWHERE)
                yield "goods", _do(p.GAIN, m.Goods(((name, scaled),)))
            yield "goods", _do(p.LOSE, goods)
            yield from (("rivals", _do(verb, goods, by=each_rival)) for verb in (p.LOSE, p.GAIN))
            yield "rivals", _do(p.STEAL, goods, m.Pick("one", _RIVALS))
        yield "cards", _do(p.DRAW, _N, None)
        for hand in (one.signature for one in self.zones if one.role == "hand"):
            for group, who in (("cards", _YOU), ("rivals", each_rival)):
                cards = _things(k.CARD, m.Within(_call(hand, by=q.unpicked(who))))
                yield group, _do(p.DISCARD, m.Pick("exactly", cards, _N), by=who)
        for piece in self.pieces:
            own, spare = _one(piece, yours), _one(piece, yours, being=p.SPARE_PIECE)
            for place in self.places:
                yield "pieces", _do(p.PUT, spare, _one(place, being=p.EMPTY_PLACE))
                yield "pieces", _do(p.MOVE_PIECE, own, _one(place, m.NextTo(q.unpicked(own)), being=p.EMPTY_PLACE))
            yield from (("pieces", _do(p.RETURN, one)) for one in (own, _one(piece, m.Rival(_YOU))))
        for one in (one for one in self.actions if one.name not in (self.model.flow.turn, *self.wording.phases)):
            kinds = [k.member_kind(slot.type) for slot in one.parameters]
            if one.personal and not any(kind.within(k.CARD) for kind in kinds):
                # A bare noun: the one that the ability has spoken of before, or else a new pick.
                yield "actions", _do(one, *(m.Ref(m.Variable(kind.name, kind)) for kind in kinds))

    def _always(self) -> Guesses:
        changes: list[tuple[str, m.Change, m.Pattern]] = [
            *(("values", how, _pattern(one)) for how in ("add", "subtract") for one in self.numbers if one.personal),
            *(("goods", "add", _pattern(p.GAIN, "you", name)) for name in self.resources),
            *(("goods", "subtract", _pattern(p.PAY, "you", name)) for name in self.resources),
        ]
        return ((group, m.Modifier(NOWHERE, how, pattern, m.Guard(), _N)) for group, how, pattern in changes)

    def _code(self, node: Printable) -> str:
        """What the page knows an entry by: its source, and for an occasion only the head of that."""
        return self.printer.text(node).partition(":")[0]

    def _entries(self, guesses: Guesses, title: Callable[[m.Ability], str]) -> list[Data]:
        found = {}
        for group, node in guesses:
            before = self.tally.losses
            body = parse_file(SourceFile("", self.printer.text(_as_ability(_with_number(node, _SOME)))), self.tally)
            checked = abilities.abilities(body, self.checker.definitions.scope(on_card=True))
            if self.tally.losses == before and len(checked) == 1:
                with suppress(Fault), self.speaker.using(polite=False, topic=YOU):
                    text = self.speaker.finished(title(self.wording.inliner.spelt_out(checked)[0]).strip(" ,、"))
                    if self.tally.losses == before:
                        name = text.replace(str(_SOME), NUMBER)
                        found.setdefault(text, {"group": group, "code": self._code(node), "name": name})
        return list(found.values())

    def _occasion(self, ability: m.Ability) -> str:
        if isinstance(ability, m.Moment):
            return self.speaker.thing(ability.moment)
        assert isinstance(ability, m.Trigger)
        return str(self.speaker.occasion(ability, self.wording.composer.arguments(ability)))

    def _condition(self, ability: m.Ability) -> str:
        assert isinstance(ability, m.Trigger)
        return str(self.wording.composer.guard(ability.guard))

    def _steps(self, ability: m.Ability) -> str:
        assert isinstance(ability, m.Trigger)
        return flattened(self.wording.composer.block(ability.body), self.speaker.space)

    def _whole(self, ability: m.Ability) -> str:
        return flattened(self.wording.composer.abilities([ability]), self.speaker.space)

    def as_data(self) -> Data:
        return {
            "when": self._entries(self._when(), self._occasion),
            "if": self._entries(self._if(), self._condition),
            "cost": self._entries(self._cost(), self._steps),
            "do": self._entries(self._do(), self._steps),
            "always": self._entries(self._always(), self._whole),
        }

    def _chosen(self, guesses: Guesses, choice: object) -> Any:
        """The node for an entry's code and number, as the page sends them. An empty code chooses none."""
        nodes = {self._code(node): node for _, node in guesses}
        match choice:
            case ["", _]:
                return None
            case [str(code), int(number)] if code in nodes and number >= 0:
                return _with_number(nodes[code], int(number))
            case _:
                raise Declined("bad-request")

    def source(self, when: list[Any], limit: Any, condition: object, cost: object, steps: list[Any]) -> str:
        """Of the ability that these choices make."""
        guard, is_always = m.Guard(None, self._chosen(self._if(), condition)), when[:1] == [ALWAYS]
        body = tuple(self._chosen(self._always() if is_always else self._do(), step) for step in steps)
        ability: Any = None if is_always else self._chosen(self._when(), when)
        if not (body and all(body) and (ability or is_always) and limit in ("", "turn", "round", "game")):
            raise Declined("bad-request")
        if is_always:
            return self.printer.text(tuple(replace(modifier, guard=guard) for modifier in body))
        if payment := self._chosen(self._cost(), cost):
            body = (m.May(NOWHERE, _YOU, (payment,), body),)
        if isinstance(ability, m.Trigger):
            return self.printer.text(replace(ability, guard=guard, body=body, limit=m.Limit(limit) if limit else None))
        body = (m.If(NOWHERE, guard.condition, body),) if guard.condition else body
        return self.printer.text(replace(ability, body=body))

    def added_to(self, typed: str, source: str) -> Data:
        """An effect with one more ability. Unless it is in the language, it is given in words where they will do."""
        session, typed = self.shown.session, typed.strip()
        if typed and looks_like_the_language(typed, self.shown.sources.game):
            return {"effect": f"{typed}\n{source}", "loses_words": False}
        if words := session.row_reader.with_ability(typed, source, self.shown.kit.language):
            return {"effect": words, "loses_words": False}
        outcome = session.row_reader.outcome(typed)
        earlier = typed if outcome.trouble else outcome.readings[0].source
        return {"effect": f"{earlier}\n{source}".strip(), "loses_words": earlier != typed}


def names_of(shown: ShownGame) -> list[Data]:
    """The game's own first, each with what players call it, by which it can be found too."""
    model, words = shown.wording.model, shown.wording.words
    nouns = model.nouns
    own = [
        *(name for name, one in model.definitions.items() if one.source != "examples"),
        *(*nouns.resources, *nouns.zones, *nouns.states, *nouns.settings, *nouns.dice),
        *(one.name for one in (*nouns.ranges, *nouns.fields)),
        *(thing.id for kind in (k.TAG, k.MOMENT) for thing in nouns.of_kind(kind)),
    ]
    built_in = [*(p.spelling(one) for one in p.PRIMITIVES.values() if one.traits.spelt), *sorted(RESERVED)]
    return [{"id": name, "name": words.get(name)} for name in dict.fromkeys((*own, *built_in))]
