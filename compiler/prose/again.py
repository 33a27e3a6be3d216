"""Words a game again after one edit, keeping the text of each card and rule that is the very same as before."""

from __future__ import annotations

from copy import copy
from functools import cache, cached_property

from ...dsl.diagnostic import Report
from ...dsl.project.sources import Words
from ..model import nodes as m
from ..model.nouns import Design
from .document import Block
from .wording import CardText, Wording
from .words.lexicon import Lexicon


class Worded:
    """A game with no faults in its words."""

    def __init__(self, model: m.Model, language: str, words: Words, report: Report) -> None:
        self.wording, self.words = Wording(model, language, words, report), words
        self.cards = {card.design: card for card in self.wording.cards}
        self.entry = cache(self.wording.entry)

    def again(self, model: m.Model, report: Report) -> Wording:
        if model.nouns.ranges is not self.wording.model.nouns.ranges:  # it was checked from the start
            return Wording(model, self.wording.language, self.words, report)
        return _Again(self, model, report)


class _Again(Wording):
    def __init__(self, earlier: Worded, model: m.Model, report: Report) -> None:
        self.earlier = earlier
        super().__init__(model, earlier.wording.language, earlier.words, report)

    def lexicon(self, words: Words) -> Lexicon:
        same = copy(self.earlier.wording.words)
        same.report = self.report
        return same

    def check_phrases(self) -> None:
        """They are the same words, for the same names and parameters."""

    def stands(self, part: object, before: object) -> bool:
        """Whatever uses an edited definition is checked anew, so only what is spelt out in it can have changed."""
        return part is before and not (self.moved and self.moved & self.inliner.named_within(part))

    @cached_property
    def moved(self) -> set[str]:
        """The definitions that were spelt out and now have a name, or the reverse."""
        return self.inliner.inlined ^ self.earlier.wording.inliner.inlined

    def card(self, design: Design) -> CardText:
        if self.stands(self.model.abilities[design], self.earlier.wording.model.abilities.get(design)):
            return self.earlier.cards[design]
        return super().card(design)

    def entry(self, written: m.Definition | m.Rule) -> list[Block]:
        earlier = self.earlier.wording.model
        if isinstance(written, m.Rule):
            before = next(rule for rule in earlier.rules if rule.name == written.name)
        else:
            before = earlier.definitions[written.signature.name]
        return self.earlier.entry(written) if self.stands(written, before) else super().entry(written)
