"""What the players are called in the rulebook's worked examples."""

from __future__ import annotations

import re

from ...model import kinds as k
from ...model import nodes as m
from ...model.nouns import Thing
from ..wording import Wording
from .components import grid_topics


def story_names(wording: Wording) -> dict[Thing, str]:
    """None where the seats have names of their own, or where the rules tell one seat from another."""
    model, nouns, own = wording.model, wording.model.nouns, wording.words.own["words"]
    seats = nouns.of_kind(k.PLAYER)[1 if nouns.referee else 0 :]
    played = (*(one for one in model.definitions.values() if one.source == "rules"), *model.rules)
    is_named = any(
        isinstance(one, m.Named) and one.thing in seats for one in m.walk((*played, *model.abilities.values()))
    )
    is_printed = any(k.member_kind(field.result) == k.PLAYER for field in nouns.fields)
    is_seated = nouns.grid and any("seats" in topic for topic in grid_topics(model))
    if (own["seat"] or is_named or is_printed or is_seated) and not own["seat.told"]:
        return {}
    return dict(zip(seats, wording.words.say("seat.told").split("/"), strict=False))


def with_story_names(wording: Wording, text: str) -> str:
    """The designer's own words about an example may call the players by their seats, as the example's source does."""
    names = {wording.speaker.thing(seat): name for seat, name in story_names(wording).items()}
    seats = "|".join(map(re.escape, names))
    return re.sub(rf"(?<![A-Za-z0-9])(?:{seats})(?![A-Za-z0-9])", lambda seat: names[seat[0]], text) if names else text
