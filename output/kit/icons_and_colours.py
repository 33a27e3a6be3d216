"""The icons and colours of a game's own things."""

from __future__ import annotations

import colorsys
from collections.abc import Iterable, Iterator
from functools import cached_property

from ...compiler.model import kinds as k
from ...compiler.model import nouns as n
from ...compiler.prose.plan.idioms import never_held
from ...dsl.project.draft_paths import comparable
from ...dsl.text_markup import runs_of
from ..icons import outline_of
from ..icons.inline import inline_icon
from ..narration.names import Namer
from ..pictures.finder import ICON, PictureFinder
from .parts import ACCENT, KitDeck, Picture
from .rich_text import StyledRun

NEUTRAL, PALE = "#5b6470", "#e8e4da"


class Style:
    """What a game's `look` gives each thing, with the namer and the picture finder that a kit is built with."""

    def __init__(self, namer: Namer, finder: PictureFinder | None = None) -> None:
        self.namer, self.finder = namer, finder or PictureFinder()
        self.nouns, self.looks, self.speaker = namer.nouns, namer.nouns.looks, namer.speaker
        self.colour = self.looks.colour or ACCENT

    def icon(self, name: str) -> Picture:
        return self.finder.picture(self.looks.icons.get(name))

    def outline(self, name: str) -> str:
        """The SVG path of a thing's or a card's icon, for a diagram. Empty if it is a designer's own image."""
        file = self.finder.picture(self.looks.icons.get(name) or self.looks.art.get(name))
        return outline_of(self.finder.files[file]) if file.startswith(ICON) else ""

    def things_in(self, field: k.Signature, value: n.FieldValue) -> list[n.Thing]:
        """The tags, actions and so on that a field holds."""
        if isinstance(value, n.Bag | n.FieldText) or not k.member_kind(field.result).within(k.THING):
            return []
        return [self.nouns.things[one] for one in (value if isinstance(value, tuple) else (value,)) if one]

    def icons_in(self, field: k.Signature, value: n.FieldValue) -> tuple[Picture, ...]:
        """The icons of a field's values, or else the icon of the field itself."""
        own = tuple(filter(None, (self.icon(thing.id) for thing in self.things_in(field, value))))
        return own or tuple(filter(None, [self.icon(field.name) if value else ""]))

    def colour_in(self, field: k.Signature | None, value: n.FieldValue) -> str:
        return next((thing.colour for thing in self.things_in(field, value)), "") if field else ""

    def back_colour(self, deck: k.Kind) -> str:
        """By default, each deck gets the game's colour with its hue turned a step further."""
        if own := deck.name in self.looks.decks and self.looks.decks[deck.name].back_colour:
            return own
        decks = [one.kind for one in self.nouns.decks if not one.board]
        turns = decks.index(deck) if deck in decks else 0
        hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(self.colour[1:])))
        parts = colorsys.hls_to_rgb((hue + 0.382 * turns) % 1, lightness, saturation)
        return "#" + bytes(round(part * 255) for part in parts).hex()

    def _icon_runs(self, name: str, colour: str, *forms: str) -> Iterator[StyledRun]:
        """A run with the name's icon for each of its forms, both as written and as it opens a sentence."""
        if icon := self.icon(name):
            spellings = dict.fromkeys(one for form in forms for one in (form, self.speaker.finished(form)))
            yield from (StyledRun(spelling, icon=icon, colour=colour, about=name) for spelling in spellings)

    def goods(self) -> Iterator[StyledRun]:
        for name, resource in self.nouns.resources.items():
            # A resource that nobody holds may be named with an everyday word, such as "card", and gets no icon.
            if name in self.looks.icons and name not in never_held(self.speaker.model):
                forms = self.speaker.resource(name), self.speaker.name(resource.signature)
                yield from self._icon_runs(name, resource.colour, *forms)

    def icons_on(self, decks: Iterable[KitDeck]) -> Iterator[StyledRun]:
        """The icons that these decks' cards name in square brackets."""
        faces = (face for deck in decks for face in deck.faces)
        texts = (text for face in faces for text in (*face.short_texts(), *(line.text for line in face.all_lines())))
        return self.icons_named(texts)

    def icons_named(self, texts: Iterable[str]) -> Iterator[StyledRun]:
        """A run for each [name] in the texts that is an icon. The game's own icons come before the bundled ones."""
        for name in dict.fromkeys(run.icon for text in texts for run in runs_of(text) if run.icon):
            if own := self._own_icons.get(comparable(name)):
                colour = self.nouns.resources[own].colour if own in self.nouns.resources else ""
                icon = StyledRun("", icon=self.icon(own), colour=colour, name=name)
            elif bundled := inline_icon(name):
                icon = StyledRun(bundled.word, icon=self.finder.icon(bundled.name), colour=bundled.colour, name=name)
            else:
                continue
            if icon.icon:
                yield icon

    @cached_property
    def _own_icons(self) -> dict[str, str]:
        """Each key of `look.icons`, by every way that a card may spell it: the key, its word or its plural."""
        words, names = self.speaker.words, self.looks.icons
        spellings = {spelling: name for name in names for spelling in (words.get(name, "plural"), words.get(name))}
        return {comparable(one): name for one, name in (*spellings.items(), *zip(names, names, strict=True))}

    def keywords(self) -> Iterator[StyledRun]:
        """The terms that get an icon or bold type in a card's text."""
        speaker, words, model = self.speaker, self.speaker.words, self.speaker.model
        yield from self.goods()
        for kind in (pieces.kind for pieces in self.nouns.pieces if pieces.kind.name in self.looks.icons):
            yield from self._icon_runs(kind.name, "", speaker.noun(kind), speaker.noun(kind, plural=True))
        for moment in (one for one in self.nouns.of_kind(k.MOMENT) if one.id in self.looks.icons):
            label = speaker.finished(words.say("label", name=speaker.thing(moment)))
            yield StyledRun(label, icon=self.icon(moment.id), about=moment.id)
        for name in (name for name in model.definitions if name in self.namer.wording.named):
            if model.definitions[name].signature.role == "action" and (title := words.get(name)):
                yield StyledRun(words.say("quoted", name=title), strong=True, icon=self.icon(name), about=name)
