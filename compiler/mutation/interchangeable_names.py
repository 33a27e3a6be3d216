"""Which names can stand in each other's place."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence

from ..model import kinds as k
from ..model import nodes as m
from ..model.primitives import PRIMITIVES, spelling
from ..prose.words.lexicon import PHRASES, SLOT, Lexicon

MAX_ALL = 4  # in a sort this small, each name is swapped for every other
MAX_ALIKE = 3

_CALLED = ("name", "adjective", "when", "unit", *PHRASES)


def _reads_as(type: k.Type) -> Hashable:
    """The sort of a word that stands for something by itself."""
    return "value", (), type, False


def _sort_of(signature: k.Signature) -> Hashable:
    if signature.origin == "resource":
        return "resource"
    slots = tuple((one.preposition, one.type) for one in signature.parameters if not one.optional)
    if signature.role == "action":
        return "action", slots
    return "value", slots, signature.result, signature.personal


class Sorts:
    def __init__(self, model: m.Model, lexicons: Sequence[Lexicon]) -> None:
        self._sorts: dict[Hashable, list[str]] = {}
        self._sorts_of: dict[str, list[Hashable]] = {}
        self._looks: dict[str, set[tuple[str, str]]] = {}
        for name, sort in dict.fromkeys(_names(model)):
            self._sorts.setdefault(sort, []).append(name)
            self._sorts_of.setdefault(name, []).append(sort)
            self._looks[name] = {
                (words.language, SLOT.sub("{}", text))
                for words in lexicons
                for part in _CALLED
                if (text := words.get(name, part))
            }
        for row in (*model.nouns.designs, *model.nouns.things.values()):
            self._looks.get(row.id, set()).update(row.names.items())

    def others(self, name: str, variables: Iterable[m.Variable] = ()) -> list[str]:
        """The next of its sort, and any that the words call the same, since those are what a text can confuse."""
        local = {(one.name, _reads_as(one.type)) for one in variables}
        local_sorts = sorted((its for other, its in local if other == name), key=str)
        found: list[str] = []
        for sort in dict.fromkeys([*self._sorts_of.get(name, ()), *local_sorts]):
            names = self._sorts.get(sort, [])
            at = names.index(name) if name in names else -1
            rest = [other for other in (*names[at + 1 :], *names[: at + 1]) if other != name]
            alike = [other for other in rest if self._looks[other] & self._looks.get(name, set())]
            found += [*(rest if len(rest) < MAX_ALL else rest[:1]), *alike[:MAX_ALIKE]]
            found += sorted(other for other, its in local if its == sort)
        return [other for other in dict.fromkeys(found) if other != name]


def _signatures(model: m.Model) -> list[k.Signature]:
    nouns = model.nouns
    declared = (*nouns.resources.values(), *nouns.zones.values(), *nouns.states.values(), *model.definitions.values())
    built_in = (one for one in PRIMITIVES.values() if _is_of_use(one, model))
    return [*(one.signature for one in declared), *nouns.fields, *built_in]


def _is_of_use(primitive: k.Signature, model: m.Model) -> bool:
    kinds = (k.member_kind(type) for type in (primitive.result, *(one.type for one in primitive.parameters)))
    return all(model.nouns.ranges.get(kind, True) for kind in kinds)


def _names(model: m.Model) -> Iterator[tuple[str, Hashable]]:
    nouns = model.nouns
    yield from ((spelling(signature), _sort_of(signature)) for signature in _signatures(model))
    for name, value in nouns.settings.items():
        yield name, _reads_as(k.FLAG if isinstance(value, bool) else k.NUMBER)
    for kind in nouns.ranges:
        if kind.parent in (k.PIECE, k.CARD, k.PLACE, k.GROUP, k.CHARACTER, k.TAG, k.DICE):
            yield kind.name, ("kind", kind.parent)
    if nouns.pieces:
        yield k.PIECE.name, ("kind", k.PIECE)
    for thing in nouns.things.values():
        if not any(thing.kind.within(kind) for kind in (k.PLAYER, k.PIECE, k.ACTION)):
            yield thing.id, ("thing", thing.kind)
    yield from ((design.id, ("design", design.deck)) for design in nouns.designs)
