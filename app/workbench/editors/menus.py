"""The menus that put an effect together, and the names that an editor completes.

Each entry is a guess from what the game declares. The checker keeps those that are sound, and the same speaker that
words the cards gives each its title, so a menu can offer nothing that would then be refused, or read otherwise.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from ....compiler.check.names import RESERVED
from ....compiler.check.rules import abilities
from ....compiler.model import kinds as k
from ....compiler.model import nodes as m
from ....compiler.model import queries as q
from ....compiler.model.primitives import PRIMITIVES, spelling
from ....compiler.model.uses import definitions_needed
from ....compiler.prose.plain_text import flattened
from ....compiler.prose.plan.speaker import YOU
from ....dsl.diagnostic import Fault, Report
from ....dsl.source import SourceFile
from ....dsl.syntax.parser import parse_file
from ..shown_game import Data, ShownGame

NUMBER = "{n}"
_SOME = "77"  # stands for the number while an entry is checked and worded
_FRAME = "after end_game{}:\n    {}\n"

Guesses = Iterator[tuple[str, str]]  # the group, and the source


class Menus:
    def __init__(self, shown: ShownGame) -> None:
        self.tally, language = Report(), shown.kit.language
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
        self.pieces = [one.kind.name for one in self.nouns.pieces]
        self.zones = [
            name for name, zone in self.nouns.zones.items() if zone.per and zone.per.within(k.ACTOR) and not zone.single
        ]
        self.places = [kind.name for kind in self.nouns.ranges if kind.parent == k.PLACE]

    def _when(self) -> Guesses:
        yield from (("moments", one.id) for one in self.nouns.of_kind(k.MOMENT))
        for group, lead in (("yours", "after you"), ("rivals", "after rival"), ("before", "before you")):
            yield from ((group, f"{lead} {one.name}") for one in self.actions if one.personal or group == "yours")
        yield from (("shared", f"after {one.name}") for one in self.actions if not one.personal)
        yield from (("goods", f"after you {verb} {name}") for verb in ("gain", "pay") for name in self.resources)
        yield from (("shared", "after you draw"), ("shared", "after end_game"))

    def _if(self) -> Guesses:
        for sign in (">=", "<="):
            yield from (("goods", f"your {name} {sign} {NUMBER}") for name in self.resources)
            yield from (("pieces", f"count your {name} {sign} {NUMBER}") for name in self.pieces)
            yield from (("cards", f"count your {name} {sign} {NUMBER}") for name in self.zones)
            values = (one for one in self.numbers if not one.parameters)
            yield from (("shared", f"{'your ' * one.personal}{one.name} {sign} {NUMBER}") for one in values)
            yield "shared", f"round_number {sign} {NUMBER}"
        yield from (("shared", one.name) for one in self.defined if one.role == "condition" and not one.parameters)

    def _do(self) -> Guesses:
        for name in self.resources:
            yield "goods", f"gain {NUMBER} {name}"
            yield from (("goods", f"gain {NUMBER} {name} per your {piece}") for piece in self.pieces)
            yield "goods", f"lose {NUMBER} {name}"
            yield from (("rivals", f"each rival {verb} {NUMBER} {name}") for verb in ("lose", "gain"))
            yield "rivals", f"steal {NUMBER} {name} from a rival"
        yield "cards", f"draw {NUMBER}"
        for hand in (name for name in self.zones if self.nouns.zones[name].role == "hand"):
            yield from (
                ("cards", f"discard {NUMBER} card in your {hand}"),
                ("rivals", f"each rival discard {NUMBER} card in their {hand}"),
            )
        for piece in self.pieces:
            for place in self.places:
                yield "pieces", f"put your spare {piece} on empty {place}"
                yield "pieces", f"move your {piece} to empty {place} next to {piece}"
            yield from (("pieces", f"return {whose} {piece}") for whose in ("your", "rival"))
        for one in (one for one in self.actions if one.name not in (self.model.flow.turn, *self.wording.phases)):
            slots = (f"{slot.preposition} {k.member_kind(slot.type).name}".strip() for slot in one.parameters)
            if one.personal and not any(k.member_kind(slot.type).within(k.CARD) for slot in one.parameters):
                yield "actions", " ".join([one.name, *slots])

    def _always(self) -> Guesses:
        for verb in (f"add {NUMBER} to", f"subtract {NUMBER} from"):
            yield from (("values", f"{verb} your {one.name}") for one in self.numbers if one.personal)
        yield from (("goods", f"add {NUMBER} to your gain {name}") for name in self.resources)
        yield from (("goods", f"subtract {NUMBER} from your pay {name}") for name in self.resources)

    def _entries(self, guesses: Guesses, framed: Callable[[str], str], title: Callable[[m.Ability], str]) -> list[Data]:
        found = {}
        for group, code in guesses:
            before = self.tally.losses
            body = parse_file(SourceFile("", framed(code.replace(NUMBER, _SOME))), self.tally)
            checked = abilities.abilities(body, self.checker.definitions.scope(on_card=True))
            if self.tally.losses == before and len(checked) == 1:
                with suppress(Fault), self.speaker.using(polite=False, topic=YOU):
                    text = self.speaker.finished(title(self.wording.inliner.spelt_out(checked)[0]).strip(" ,、"))
                    if self.tally.losses == before:
                        found.setdefault(text, {"group": group, "code": code, "name": text.replace(_SOME, NUMBER)})
        return list(found.values())

    def _occasion(self, ability: m.Ability) -> str:
        if isinstance(ability, m.Moment):
            return self.speaker.thing(ability.moment)
        assert isinstance(ability, m.Trigger)
        return self.speaker.occasion(ability, self.wording.composer.arguments(ability))

    def _condition(self, ability: m.Ability) -> str:
        assert isinstance(ability, m.Trigger)
        return self.wording.composer.guard(ability.guard)

    def _steps(self, ability: m.Ability) -> str:
        assert isinstance(ability, m.Trigger)
        return flattened(self.wording.composer.block(ability.body), self.speaker.space)

    def _whole(self, ability: m.Ability) -> str:
        return flattened(self.wording.composer.abilities([ability]), self.speaker.space)

    def as_data(self) -> Data:
        costs = (("goods", f"pay {NUMBER} {name}") for name in self.resources)
        return {
            "when": self._entries(self._when(), lambda code: f"{code}: end_game\n", self._occasion),
            "if": self._entries(self._if(), lambda code: _FRAME.format(f" if {code}", "end_game"), self._condition),
            "cost": self._entries(costs, lambda code: _FRAME.format("", code), self._steps),
            "do": self._entries(self._do(), lambda code: _FRAME.format("", code), self._steps),
            "always": self._entries(self._always(), lambda code: code + "\n", self._whole),
        }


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
    built_in = [*(spelling(one) for one in PRIMITIVES.values() if one.traits.spelt), *sorted(RESERVED)]
    return [{"id": name, "name": words.get(name)} for name in dict.fromkeys((*own, *built_in))]
