"""Works out which games `compare` was asked to set side by side."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import prod
from pathlib import Path

from ...dsl.project.edition import Edition, settings_of, variants_of
from ...dsl.project.files import Directory
from ...dsl.refusal import Refusal
from ..locales.labels import label
from ..shell_commands import repeated
from .loaded_game import LoadedGame

MOST_SIDES = 32


@dataclass(frozen=True)
class ComparedGame:
    game: str
    variants: tuple[str, ...] = ()
    settings: Mapping[str, str] = field(default_factory=dict)

    def load(self, folder: Path) -> LoadedGame:
        return LoadedGame(Edition(Directory(folder), self.variants, self.settings))


def _swept(sets: Sequence[str]) -> dict[str, list[str]]:
    swept = {}
    for name, typed in settings_of(sets).items():
        values = [value.strip() for value in re.split("[,、]", typed)]
        if not all(values) or any(re.fullmatch(r"0\d+", value) for value in values[1:]):
            raise Refusal("lab-bad-sweep", typed=f"{name}={typed}")
        swept[name] = list(dict.fromkeys(values))
    return swept


def sides_of(
    games: Sequence[str], variants: Sequence[str], withs: Sequence[str], sets: Sequence[str]
) -> list[ComparedGame]:
    """A side for each combination. If there is only one, it is compared with the game as it is."""
    swept, common = _swept(sets), variants_of(variants)
    added = [(), *(variants_of([typed]) for typed in withs)]
    if (count := len(games) * len(added) * prod(map(len, swept.values()))) > MOST_SIDES:
        raise Refusal("lab-too-many-sides", count=count, most=MOST_SIDES)
    settings = [dict(zip(swept, values, strict=True)) for values in product(*swept.values())]
    sides = [ComparedGame(game, common + more, own) for game, more, own in product(games, added, settings)]
    return [ComparedGame(games[0]), *sides] if len(sides) == 1 and (common or swept) else sides


def labels_of(sides: Sequence[ComparedGame], seeds: Sequence[int], language: str) -> list[str]:
    """Names each side by only what tells it from the others."""
    parts = [
        [one.game, *one.variants, *map("=".join, one.settings.items()), label(language, "lab-on-seed", seed=seed)]
        for one, seed in zip(sides, seeds, strict=True)
    ]
    own = [[part for part in one if not all(part in other for other in parts)] for one in parts]
    return [" + ".join(one) or label(language, "lab-as-it-is") for one in own]


def arguments_for(
    named: Sequence[str], variants: Sequence[str], withs: Sequence[str], sets: Sequence[str]
) -> list[str]:
    """The arguments of `compare` that give these sides."""
    return [*named, *repeated("--with", withs), *repeated("--variant", variants), *repeated("--set", sets)]
