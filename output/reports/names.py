"""What a report calls each figure. Where the game has no word for something, its name in the rules stands in."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

from ...compiler.ir.counter_columns import Ending, Holder
from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model import queries as q
from ...compiler.model.nouns import Design
from ...compiler.prose.plain_text import flattened
from ...compiler.prose.wording import Wording
from ...dsl.diagnostic import Report
from ...dsl.project.sources import Words
from ...runtime.statistics.study import Study
from ..locales.labels import label

BY_ROUND = ("standing", "resource", "leader_wins")
_OF_CARDS = ("drawn", "played", "play_rate", "fire_rate", "worth_wins", "worth_points")


class FigureNames:
    def __init__(self, study: Study, words: Mapping[str, Words], language: str) -> None:
        """The game's first words stand in if it has none in this language. Faults in them are left to `check`."""
        self.study, self.language, self.model = study, language, study.model
        spoken = language if language in words else next(iter(words))
        self._wording = Wording(self.model, spoken, words[spoken], Report())
        self._speaker, self._words = self._wording.speaker, self._wording.words
        self.title, self.variants = self._words.own["title"].text, self._words.variants
        self.designs = {design.id: design for design in self.model.nouns.designs}
        self._texts = {card.design.id: card for card in self._wording.cards}

    def say(self, key: str, /, **facts: object) -> str:
        return label(self.language, f"lab-{key}", **facts)

    def aside(self, text: str, aside: str) -> str:
        return self.say("aside", text=text, aside=aside)

    def word(self, key: str) -> str:
        """The name of a measure, an action, a rule, a resource or a strategy."""
        return self._speaker.finished(word) if (word := self._words.title(key)) else key

    def bot(self, name: str) -> str:
        word = self._words.title(name) if any(one.name == name for one in self.model.strategies) else ""
        return self.aside(word, name) if word else name

    def card(self, id: str) -> str:
        """A card's name, with its id if another card has the same name."""
        name = self._texts[id].name
        return self.aside(name, id) if name in self._namesakes else name

    @cached_property
    def _namesakes(self) -> set[str]:
        first = {card.name: card for card in self._texts.values()}
        return {card.name for card in self._texts.values() if first[card.name] is not card}

    def card_text(self, id: str) -> str:
        return flattened(self._texts[id].lines, self._speaker.space)

    def deck(self, id: str) -> str:
        return self._speaker.finished(self._speaker.noun(self.designs[id].deck, plural=True))

    def holder(self, holder: Holder) -> str:
        if isinstance(holder, Design):
            return self.card(holder.id)
        return self.word(holder.name if isinstance(holder, m.Rule) else holder.signature.name)

    def _cause(self, test: m.Expr) -> m.Expr:
        """If `test` is a flag that just one condition sets, that condition, which says better why a match ends."""

        def raises(step: m.Node) -> bool:
            return isinstance(step, m.Assign) and step.target == test and step.value != m.Constant(k.FLAG, 0)

        nodes = m.walk(q.all_rules(self.model))
        causes = [node.condition for node in nodes if isinstance(node, m.If) and any(map(raises, node.then))]
        return causes[0] if len(causes) == 1 == sum(map(raises, nodes)) else test

    def _ending(self, ending: Ending) -> str:
        """Names an ending by its condition if that makes sense out of context, and otherwise by its place."""
        test = ending.condition and self._wording.inliner.spelt_out(self._cause(ending.condition))
        nodes = m.walk(test)
        own = {node.variable for node in nodes if isinstance(node, m.Selection)}
        if not test or any(isinstance(node, m.Ref) and node.variable not in own for node in nodes):
            return self.aside(self.holder(ending.holder), ending.span.location)
        with self._speaker.using(polite=False):
            return self._speaker.finished(self._speaker.fact(test, "plain"))

    def of(self, group: str, key: str) -> str:
        """One figure's name within its group."""
        counted = self.study.counted
        if group in ("match", "outcome"):
            return self.say(key)
        if group.startswith("seat"):
            return f"P{key}"
        if group.startswith("bot"):
            return self.bot(key)
        if group.startswith("identity") or group in _OF_CARDS or (group == "fired" and key in self.designs):
            return self.card(key)
        if group == "ending":
            return self._ending(counted.endings[counted.columns.keys["ending"].index(key)])
        if group == "reached":
            return self.holder(counted.passages[int(key)].holder)
        if group in BY_ROUND:
            return self.word(key.partition(" ")[0]) if group == "resource" else self.say(group)
        return self.word(key)

    def unit(self, measure: str) -> str:
        sort, personal = self.study.measures[measure]
        return self.say("unit-share" if sort == "share" else f"unit-{sort}-{'player' if personal else 'match'}")

    def in_full(self, group: str, key: str) -> str:
        """A figure's name with its group, for where figures of several groups stand together."""
        name = self.of(group, key)
        if group == "measure":
            return self.aside(name, self.unit(key))
        return name if group in ("match", "outcome") else self.say(f"full-{group}", name=name)
