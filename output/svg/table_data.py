"""The table as one seat sees it, as data for the workbench. It is made from a `View` alone, so it holds no secret."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...compiler.model import kinds as k
from ...compiler.model.nouns import Design, Nouns, Thing, Zone
from ...compiler.prose.plan.idioms import never_held
from ...runtime.match.machine import Choice
from ...runtime.match.things import Card, Die, Piece
from ...runtime.match.view import SECRET, CardView, View
from ..kit.pieces import seats_of
from ..kit.scene import Icons
from ..narration.names import Namer
from ..narration.table_state import (
    dice_title,
    die_notes,
    has_turn,
    on_card,
    pips,
    score_sheets,
    shared_states,
    states_of,
)
from .boards import board, whole_board
from .drawing.shapes import column, padded, scene_of
from .legend import Legend
from .occupants import Occupants
from .styles import DiagramStyle

WIDTH, HEIGHT = 150.0, 125.0  # millimetres, at which the lettering of a scene suits a laptop

Data = dict[str, Any]


def target_of(choice: Choice) -> str:
    """The id of what a player can click on the table to take an option, or ""."""
    match choice.value:
        case Thing() as thing:
            return f"thing {thing.id}"
        case Piece(place=Thing() as place):
            return f"thing {place.id}"
        case Die() as die:
            return f"die {die.kind.name} {die.owner.id if die.owner else ''} {die.face} {die.kept}{die.sort}"
        case Card(design=Design() as design, zone=zone) if zone:
            return f"card {zone.zone.signature.name} {zone.holder.id if zone.holder else ''} {design.id}"
        case _:
            return ""


def places_of(choice: Choice, nouns: Nouns) -> list[str]:
    """If the option is a group of places, such as a column: the targets of its places, which all choose it."""
    numbers = nouns.groups.get(choice.value.number, ()) if isinstance(choice.value, Thing) else ()
    return [f"thing {nouns.things[number].id}" for number in numbers]


class TableData:
    def __init__(self, namer: Namer, icons: Icons, pictures: Mapping[str, str]) -> None:
        self.namer, self.nouns, self.speaker, self.pictures = namer, namer.nouns, namer.speaker, pictures
        self.style = DiagramStyle(namer, icons)
        self._drawn: tuple[object, Data | None] = None, None

    def of(self, view: View) -> Data:
        namer, nouns = self.namer, self.nouns
        actors = [one for one in nouns.of_kind(k.ACTOR) if one.kind != k.PLAYER or one.id in view.spare]
        shared = (zone for zone in nouns.zones.values() if not (zone.per and zone.per.within(k.ACTOR)))
        tags = (f"{namer.name(one)} {fact}" for one in nouns.of_kind(k.TAG) for fact in states_of(namer, one.id, view))
        return {
            "round": namer.round(view.round) if view.round and namer.wording.has_rounds else "",
            "board": self._board(view),
            "holders": [self._holder(view, one) for one in actors],
            "zones": [one for zone in shared for one in self._zones(view, zone, list(view.zones[zone.signature.name]))],
            "sheets": list(score_sheets(namer, view)),
            "dice": self._dice(view, ""),
            "facts": [*shared_states(namer, view), *tags],
        }

    def _board(self, view: View) -> Data | None:
        seen = view.tiles, view.places, view.state, view.zones
        if seen != self._drawn[0]:
            self._drawn, legend = (seen, None), Legend()
            if extent := whole_board(self.style, view):
                graphic = board(Occupants(self.style, view), extent, WIDTH, HEIGHT, legend)
                graphic = column([graphic, padded(legend.across(max(graphic.width, WIDTH / 2)), 0.2, 0.2)], 1.5)
                self._drawn = seen, {"svg": scene_of(graphic, self.style.language).svg, "key": legend.key}
        return self._drawn[1]

    def _holder(self, view: View, holder: Thing) -> Data:
        namer, nouns, speaker, unheld = self.namer, self.nouns, self.speaker, never_held(self.namer.wording.model)
        own = (name for name, one in nouns.resources.items() if holder.kind.within(one.per))
        amounts = ((name, view.resources[holder.id].get(name, SECRET)) for name in own)
        held = ((nouns.resources[name], count) for name, count in amounts if name not in unheld)
        counts = [{"name": namer.title(one.signature), "count": count, "track": one.track} for one, count in held]
        for pieces in (one for one in nouns.pieces if holder.kind == k.PLAYER and not one.shared):
            name = speaker.finished(namer.label("spare", thing=speaker.noun(pieces.kind, plural=True)))
            counts.append({"name": name, "count": view.spare[holder.id][pieces.kind.name], "track": 0})
        zones = (zone for zone in nouns.zones.values() if zone.per and holder.kind.within(zone.per))
        return {
            "target": f"thing {holder.id}",
            "seat": holder.number - 1 if holder.kind == k.PLAYER else None,
            "name": speaker.finished(namer.name(holder)),
            "colour": seats_of(nouns)[holder.number - 1][1] if holder.kind == k.PLAYER else "",
            "active": has_turn(namer, holder, view) and bool(view.round),
            "counts": counts,
            "dice": self._dice(view, holder.id),
            "facts": states_of(namer, holder.id, view),
            "zones": [one for zone in zones for one in self._zones(view, zone, [holder.id])],
        }

    def _dice(self, view: View, holder: str) -> list[Data]:
        namer = self.namer
        return [
            {
                "name": self.speaker.finished(dice_title(namer, name)),
                "dice": [
                    {
                        "target": f"die {name} {holder} {die.face} {die.kept}{die.sort}",
                        "face": pips(namer, die),
                        "notes": die_notes(namer, die),
                    }
                    for die in held[holder]
                ],
            }
            for name, held in view.dice.items()
            if holder in held
        ]

    def _zones(self, view: View, zone: Zone, holders: Sequence[str]) -> Iterator[Data]:
        namer, name = self.namer, zone.signature.name
        for holder in holders:
            cards, title = view.zones[name].get(holder, ()), self.speaker.name(zone.signature)
            if zone.per and not zone.per.within(k.ACTOR):
                owner = self.style.things.get(holder) or self.style.designs.get(holder)
                title = namer.label("owned", owner=namer.name(owner) if owner else namer.label("unseen"), thing=title)
            # In a hand, the order of those that another seat has seen would say where they lie.
            known = [card for card in cards if card.id and zone.seen != "nobody"]
            if zone.role == "hand":
                known.sort(key=lambda card: self.style.designs[card.id or ""].face)
            shown = [self._card(card, f"card {name} {holder} {card.id}") for card in known]
            piles = view.piles.get(name, {}).items()
            yield {
                "name": self.speaker.finished(title),
                "role": zone.role,
                "count": len(cards),
                "cards": shown,
                "piles": [[self._card(CardView(id, False), f"card {name}  {id}"), count] for id, count in piles],
            }

    def _card(self, card: CardView, target: str) -> Data:
        design = self.style.designs[card.id or ""]
        return {
            "target": target,
            "name": self.namer.short_names.get(design) or self.namer.texts[design].name,
            "picture": self.pictures.get(design.id, ""),
            "wide": self.namer.decks[design.deck].board,
            "down": card.face_down,
            "state": on_card(self.namer, card.state),
        }
