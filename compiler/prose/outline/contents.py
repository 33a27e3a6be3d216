"""The finished outline, in which no section is too long."""

from __future__ import annotations

from collections.abc import Sequence

from .entries import Entries
from .headings import SHORT, Headings
from .layout import WINNING, Layout, Section

MAX_OVERVIEW = 12  # lines, for the round or the turn
MAX_SECTION = 32


class Outline(Headings):
    """Every entry is either spelt out in its users, or told once: in a section of its own or in another's."""

    def __init__(self, entries: Entries, phases: Sequence[str]) -> None:
        super().__init__(entries, phases)
        self.layout = Layout(self)
        while walls := self._to_break_out():
            self.headed |= walls
            self.layout = Layout(self)

    @property
    def sections(self) -> list[Section]:
        layout = self.layout
        return [*layout.components, *layout.set_up, *layout.play, *layout.winning, *layout.scoring]

    def homes(self, name: str) -> list[Section]:
        """Where an entry is told. One that is spelt out may be in two sections."""
        told = self.told_users(name) if name in self.spelt else [name]
        return [self.layout.homes[one] for one in told if one in self.layout.homes]

    def all_in(self, section: Section) -> tuple[str, ...]:
        return tuple(dict.fromkeys(one for name in section.told for one in (name, *self.spelt_in(name))))

    def told_under(self, key: str) -> tuple[str, ...]:
        told = next((self.all_in(section) for section in self.sections if section.key == key), ())
        in_passing = (
            one for one in (*self.endings, *self.tie_breaks) if key == WINNING and not self.entries.users[one]
        )
        return (*told, *in_passing)

    def _to_break_out(self) -> set[str]:
        """From each section that has grown too long, the largest thing in it that can stand alone."""
        found, parents = set[str](), self.layout.parents
        for section in self.sections:
            sizes = {name: self.size[name] for name in section.told if name not in section.family}
            whole = sum(sizes.values())
            if whole <= (MAX_OVERVIEW if section.key in self.overviews else MAX_SECTION):
                continue
            for name in reversed(section.told):
                if parents.get(name) in sizes and name in sizes:
                    sizes[parents[name]] += sizes[name]
            free = (name for name in sizes if name not in self.headed and self.entries.wish(name) is None)
            if parts := [
                name for name in free if min(sizes[name], self.bulk(name)) > SHORT and not self.is_substance(name)
            ]:
                found.add(max(parts, key=lambda name: (self.entries.role(name) == "action", sizes[name])))
        return found
