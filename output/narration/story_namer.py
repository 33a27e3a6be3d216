"""Names things as someone does who tells a story, with none of the log's notation."""

from __future__ import annotations

from ...compiler.model import kinds as k
from ...compiler.model.nodes import Definition, Rule
from ...compiler.model.nouns import Design, Thing
from ...compiler.model.uses import definitions_reached, named_in
from ...compiler.prose.wording import Wording
from ...runtime.match.things import Card, Known, Pile
from .names import Namer


class StoryNamer(Namer):
    def __init__(self, wording: Wording, topic: str) -> None:
        super().__init__(wording)
        # The number on a card is worth saying only where the rule reads it.
        model = wording.model
        read = named_in(tuple(model.definitions[name] for name in definitions_reached(model, [topic])))
        self.unindexed = {deck.kind for deck in model.nouns.decks if topic and deck.corner not in read}
        self.cells: dict[Thing, str] = {}  # those that it has named

    def name(self, known: Known | Design | Rule | Definition, subject: Thing | None = None) -> str:
        match known:
            case Thing() if self.nouns.tiling and known.kind == self.nouns.tiling.cell:
                return self.cells.setdefault(known, self.cell(known))
            case Card(design=Design() as design) if design not in self.short_names:
                index = "" if design.deck in self.unindexed else self._index_beside_name(design)
                return self.label("story-indexed", index=index, card=self.name(design)) if index else self.name(design)
            case Pile(holder=Thing() as holder) if holder is subject:
                return self.label("story-own-zone", thing=self.speaker.name(known.zone.signature))
            case _:
                return super().name(known, subject)

    def owned(self, owner: Thing, thing: str, subject: Thing | None) -> str:
        return self.label("story-own", thing=thing) if owner is subject else super().owned(owner, thing, subject)

    def cell(self, cell: Thing) -> str:
        """By what is printed on it and on no other cell of its tile, or else by its number."""
        nouns, speaker, tiling = self.nouns, self.speaker, self.nouns.tiling
        assert tiling
        tile = next(one for one in nouns.of_kind(k.TILE) if cell in nouns.cells_of(one))
        cells, name, noun = [*nouns.cells_of(tile)], speaker.thing(tile), speaker.noun(tiling.tile)
        slots = {"tile": name, "noun": noun, "cell": speaker.noun(cell.kind)}
        for field in (one.name for one in nouns.fields if k.fits(one.result, k.TAG)):
            value = cell.fields.get(field)
            if value and [one.fields.get(field) for one in cells].count(value) == 1:
                return self.label("story-cell", sort=speaker.field_text(value, field), **slots)
            if value:  # a later field says less about how it looks
                break
        marks = speaker.field_text(cell.fields.get(tiling.marks_field, cells.index(cell) + 1), tiling.marks_field)
        return self.label("story-cell-marked", marks=marks, **slots)

    def once(self, passages: list[str]) -> list[str]:
        """In a story about one cell, it is "that cell" after the first time."""
        named = [(cell, name) for cell, name in self.cells.items() if any(name in one for one in passages)]
        if len(named) != 1:
            return passages
        ((cell, name),) = named
        before, _, after = "\n".join(passages).partition(name)
        that = self.label("story-that", noun=self.speaker.noun(cell.kind))
        return (before + name + after.replace(name, that)).split("\n")
