"""Decides which entries a player would look up by themselves, and which make a list together."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...model import nodes as m
from .entries import Entries, is_flat
from .usage import Usage

SHORT = 3  # lines. What is no longer than this is not worth looking up by itself
MAX_PARAGRAPH = 5  # for plain steps that are told after the text that needs them
MAX_HANGING = 8  # for steps that are listed under another step
MAX_TERM = 8  # for a value or a condition, with all that it is made of
MIN_FAMILY = 5  # short actions that stand side by side, to be worth one list


class Headings(Usage):
    def __init__(self, entries: Entries, phases: Sequence[str]) -> None:
        super().__init__(entries, phases)
        self.tables = self._tabled()
        self.tabled = {name for rows in self.tables for name in rows}
        self.headed = self._headed()

    def hangs(self, name: str) -> bool:
        """Whether an action's steps can be listed under the one step that takes it."""
        site, is_plain = self.only_site(name), is_flat(self.entries.bodies[name]) and self.size[name] <= MAX_HANGING
        return bool(site and site.is_a_line and (is_plain or self.entries.has(name, "text")))

    def is_stepped_through(self, name: str, told: Iterable[str]) -> bool:
        """Whether its steps must be a list, so that those before the last can say how they are done."""
        steps = getattr(self.entries.bodies[name], "steps", ())
        sites = (self.only_site(one) for one in told if self.hangs(one))
        return any(site and site.step not in m.walk(steps[-1:]) for site in sites)

    def is_substance(self, name: str) -> bool:
        """Whether its user does little but lead to it, and so would be left as a section that only forwards."""
        user, *others = self.users[name] or [name]
        beside = (one for one in self.uses[user] if one != name and self.entries.role(one) == "action")
        is_little = self.size[user] < SHORT + (len(getattr(self.entries.bodies[user], "steps", ())) == 1)
        return not others and is_little and user not in self.overviews and not any(beside)

    def _headed(self) -> set[str]:
        entries = self.entries
        fixed = {self.flow.setup, *self.overviews}.intersection(self.names)
        return fixed | {name for name in self.names if self._earns_a_section(name) and entries.wish(name) is not False}

    def _earns_a_section(self, name: str) -> bool:
        entries, role, users = self.entries, self.entries.role(name), self.users[name]
        if entries.wish(name) or name in self.phases or name in entries.faulty or entries.written[name].unwritten:
            return True
        if name in self.tabled or name in self.scores or self.chapters.get(self.chapter_of.get(name, "")) == [name]:
            return False
        bulk, parts = self.bulk(name), len(set(map(self.whole_of, users)))
        # What several parts of the book lead to is looked up from each of them.
        if name in self.offered or (parts > 2 and (bulk >= SHORT or name in entries.illustrated)):
            return True
        if entries.has(name, "under") and name not in self.chapter_of:
            return bulk > MAX_HANGING
        if name in self.chapter_of:
            return bulk > SHORT or (bulk == SHORT and role == "action")
        if role != "action":
            return bulk > 2 * SHORT + 1 if role == "rule" else bulk > MAX_TERM
        if parts != 1:
            is_forwarded_to = parts == 2 and any(self.size[one] == 1 and self.uses[one] == [name] for one in users)
            return bulk > (2 * MAX_PARAGRAPH if is_forwarded_to else SHORT)
        is_long = self.size[name] > (MAX_PARAGRAPH if is_flat(entries.bodies[name]) else SHORT)
        is_long |= bulk > MAX_PARAGRAPH and name in entries.inliner.on_cards
        is_long |= bulk >= SHORT and users[0] in self.overviews
        return is_long and not self.hangs(name) and not self.is_substance(name)

    def _tabled(self) -> list[list[str]]:
        """Many short actions that stand side by side make one table."""
        entries = self.entries
        families = [[one for one in entries.performed if one not in self.chapter_of], *self.chapters.values()]
        found = []
        for family in families:
            short = [name for name in family if self._fits_a_row(name)]
            # Those that the others are variations of are explained in full.
            variations = set(family) - self._choices(family)
            rows = [name for name in short if name not in self.offered or variations.isdisjoint(self.users[name])]
            found += [rows] if len(rows) >= MIN_FAMILY else []
        return found

    def _choices(self, names: list[str]) -> set[str]:
        return {name for name in names if any(site.position == "option" for site in self.entries.sites(name))}

    def _fits_a_row(self, name: str) -> bool:
        entries, body = self.entries, self.entries.bodies[name]
        if name not in self.uses or entries.role(name) != "action" or name in (*entries.faulty, *self.main):
            return False
        assert isinstance(body, m.Definition)
        is_free = entries.wish(name) is None and not entries.has(name, "text") and not body.unwritten
        stands_alone = name in self.offered or not self.users[name] or name in entries.inliner.on_cards
        return is_free and stands_alone and not body.variables and is_flat(body) and self.size[name] < SHORT
