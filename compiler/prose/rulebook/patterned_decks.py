"""Describes a deck without effects by its pattern, as one would a pack of playing cards, instead of card by card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import prod

from ...model import kinds as k
from ...model.nouns import Deck, Design, FieldValue
from ..document import Block, Paragraph, Table
from ..wording import Wording

MAX_KEYS = 3


def _values(designs: Sequence[Design], field: str) -> list[FieldValue]:
    return list(dict.fromkeys(design.fields[field] for design in designs))


def keys_of(designs: Sequence[Design], fields: Sequence[str]) -> tuple[str, ...]:
    """Fields, such as suit and rank, whose every combination is exactly one design, each in as many copies."""
    if len({design.copies for design in designs}) != 1:
        return ()
    sizes = {field: len(_values(designs, field)) for field in fields}
    plain = (field for field in fields if all(isinstance(one.fields[field], int) for one in designs))
    varied = [field for field in plain if sizes[field] > 1]
    for keys in (keys for count in range(2, MAX_KEYS + 1) for keys in combinations(varied, count)):
        fills_it = prod(sizes[key] for key in keys) == len(designs)
        if fills_it and len({tuple(design.fields[key] for key in keys) for design in designs}) == len(designs):
            return keys
    return ()


class PatternedDeck:
    def __init__(self, wording: Wording, deck: Deck, designs: Sequence[Design], keys: Sequence[str]) -> None:
        self.speaker, self.say = wording.speaker, wording.words.say
        self.deck, self.designs, self.keys = deck, designs, keys

    def name(self, field: str) -> str:
        return self.speaker.name(self.deck.fields[field])

    def blocks(self, fields: Sequence[str]) -> Iterator[Block]:
        ranges = [self.say("pack.key", field=self.name(key), values=self.range_of(key)) for key in self.keys]
        keys, copies = self.speaker.all_of(ranges), self.designs[0].copies
        yield Paragraph(self.say("pack.many" if copies > 1 else "pack.one", keys=keys, copies=copies))
        yield from (self.table(field) for field in fields if field not in self.keys)

    def range_of(self, key: str) -> str:
        values = sorted(value for value in _values(self.designs, key) if isinstance(value, int))
        if self.deck.fields[key].result == k.NUMBER and values[-1] - values[0] + 1 == len(values) > 2:
            return self.say("pack.range", low=values[0], high=values[-1])
        return self.say("join.list").join(self.speaker.field_text(value, key) for value in values)

    def table(self, field: str) -> Table:
        """Which cards have each value of another field. The commonest comes last, as all the rest."""
        having: dict[FieldValue, list[Design]] = {}
        for design in self.designs:
            having.setdefault(design.fields[field], []).append(design)
        commonest = max(having, key=lambda value: len(having[value]))
        rows = [(self.described(designs), value) for value, designs in having.items() if value != commonest]
        rows.append((self.say("pack.rest" if rows else "pack.all"), commonest))
        finished = self.speaker.finished
        return Table(
            (finished(self.speaker.noun(k.CARD, plural=True)), finished(self.name(field))),
            tuple((finished(cards), self.speaker.field_text(value, field)) for cards, value in rows),
        )

    def described(self, designs: Sequence[Design]) -> str:
        """Whole suits or ranks go by that, and the other cards by name."""
        parts, left = [], set(designs)
        for key in self.keys:
            for value in _values(designs, key):
                alike = {design for design in self.designs if design.fields[key] == value}
                if alike.issubset(designs) and alike & left:
                    is_tag = k.fits(self.deck.fields[key].result, k.TAG)
                    text = self.speaker.field_text(value, key)
                    parts.append(self.say("pack.tagged" if is_tag else "pack.valued", field=self.name(key), value=text))
                    left -= alike
        parts += [self.speaker.design_name(design) for design in designs if design in left]
        return self.say("join.list").join(parts)
