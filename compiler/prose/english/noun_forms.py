"""An English noun phrase with each of its determiners, and as it fills a slot."""

from __future__ import annotations

from ....dsl.frozen import frozen_value
from ..phrases import (
    Said,
)
from .morphology import spaced, with_article
from .shapes import shape, word_for


@frozen_value
class Argument:
    """What fills a slot."""

    text: Said
    figure: int | None = None
    each: bool = False  # chosen anew for each of several things named before it


@frozen_value
class Noun:
    """A selection, before it is known how many of it are meant."""

    singular: Said  # with its adjectives
    plural: Said
    after: Said = ""
    owner: Said = ""  # "your", "their", "that player's"
    rival: bool = False  # they belong to another player
    is_rival: bool = False  # the noun itself is "other player"
    takes_any: bool = False  # "any terrain", and not "a terrain"
    group: Said = ""  # the name of these very things, if they have one
    after_plural: Said = ""

    @property
    def other(self) -> Said:
        return word_for("other") if self.is_rival else ""

    @property
    def of_rival(self) -> Said:
        return word_for("of_rival") if self.rival else ""

    @property
    def one(self) -> Said:
        if self.owner or self.group:
            return shape("one_of", things=self.all)
        if self.rival or self.is_rival:
            return shape("rivals" if self.rival else "another", noun=self.singular, after=self.after)
        return spaced(shape("any", noun=self.singular) if self.takes_any else with_article(self.singular), self.after)

    @property
    def a(self) -> Said:
        """Without its owner."""
        return spaced(with_article(self.singular), self.after)

    @property
    def random(self) -> Said:
        if self.owner or self.is_rival or self.group:
            return shape("one_at_random", one=self.one)
        return shape("random", noun=self.singular, of_rival=self.of_rival, after=self.after)

    @property
    def all(self) -> Said:
        determiner = self.owner or (word_for("rivals.all") if self.rival else self.other)
        return self.group or spaced(determiner, self.plural, self.after_plural or self.after)

    @property
    def each(self) -> Said:
        return shape("each", thing=self.every)

    @property
    def every(self) -> Said:
        """What follows "each"."""
        return (
            self.some("") if self.owner or self.rival or self.group else spaced(self.other, self.singular, self.after)
        )

    @property
    def the(self) -> Said:
        determiner = self.owner or (
            word_for("rivals.the") if self.rival else word_for("the_other") if self.is_rival else "the"
        )
        return spaced(determiner, self.singular, self.after)

    @property
    def only(self) -> Said:
        """Of a rival's, `the` would read the same as `one`."""
        return (
            shape("the_only", noun=self.singular, of_rival=self.of_rival, after=self.after) if self.rival else self.the
        )

    @property
    def sole(self) -> Said:
        """It says outright that there must be just one."""
        if self.owner:
            return shape("whose_only", whose=self.owner, noun=self.singular, after=self.after)
        return shape("the_only", noun=spaced(self.other, self.singular), of_rival=self.of_rival, after=self.after)

    def some(self, quantity: Said) -> Said:
        return spaced(
            quantity, word_for("of_the") if self.rival else "of" if self.owner or self.group else "", self.all
        )
