"""Which game is meant: its files, and what is laid over them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import field

from ..characters import plain
from ..frozen import frozen_value
from ..refusal import Refusal
from .files import Files


@frozen_value
class Edition:
    files: Files
    variants: tuple[str, ...] = ()
    settings: Mapping[str, str] = field(default_factory=dict)  # each value as it was typed

    @property
    def assignments(self) -> list[str]:
        """The settings, as `--set` takes them."""
        return [f"{name}={value}" for name, value in self.settings.items()]


class WrongEdition(Refusal):
    """A variant or a setting was asked for that the game cannot give. It is the caller's fault, not the game's."""


def variants_of(variants: Sequence[str] | None) -> tuple[str, ...]:
    """From each `--variant` as it was typed."""
    return tuple(name for typed in variants or () for name in re.split("[,、，]", typed))


def settings_of(sets: Sequence[str] | None) -> dict[str, str]:
    """From each `--set` as it was typed."""
    settings: dict[str, str] = {}
    for typed in sets or ():
        name, equals, value = (part.strip() for part in plain(typed).partition("="))
        if not (name and equals and value):
            raise Refusal("bad-set", typed=typed)
        if settings.setdefault(name, value) != value:
            raise Refusal("set-twice", name=name)
    return settings
