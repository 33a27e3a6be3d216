"""Decides which definitions and rules have sections, in which section each other one is told, and their order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile

from ....dsl.reachability import reached
from ...model import nodes as m
from ...model import primitives as p
from ...model.uses import named_in
from ..plan.inlining import is_empty
from .entries import CallSite, Entries, is_flat
from .spelling import spelt_in_place
from .standing_rules import bears_on, occasions, spends_its_goods

# Sizes are in lines, as `Entries.size` reckons them.
SHORT = 3  # what is no longer than this is not worth looking up by itself
MAX_OVERVIEW = 12  # for the round or the turn
MAX_SECTION = 32
MAX_PARAGRAPH = 5  # for plain steps that are told after the text that needs them
MAX_HANGING = 8  # for steps that are listed under another step
MAX_TERM = 8  # for a value or a condition, with all that it is made of
MIN_FAMILY = 5  # short actions that are on offer side by side, to be worth a table

WINNING, SCORING = "book.winning", "book.scoring"
CHAPTER = "chapter."  # before a title that the words give, makes its key
ACTIONS, OTHER_ACTIONS, CARD_TERMS = "book.actions", "book.other_actions", "book.card_terms"


@dataclass
class Section:
    key: str  # the entry that it is named after; else the key of a chapter, or of one of the book's own headings
    level: int  # 0 where the heading is that of a chapter of the book
    title: str = ""  # of a chapter that the words ask for
    told: list[str] = field(default_factory=list[str])  # the entries in it, its own first
    family: list[str] = field(default_factory=list[str])  # those of them that make a table


class Outline:
    """Every entry is either spelt out in its users, or told once: in a section of its own or in another's."""

    def __init__(self, entries: Entries, phases: Sequence[str]) -> None:
        self.entries, self.flow = entries, entries.model.flow
        flow, written = self.flow, entries.written
        self.overviews = [name for name in dict.fromkeys((flow.round, flow.turn)) if name in written]
        self.main = [name for name in dict.fromkeys((*self.overviews, *phases)) if name in written]
        self.scores = [
            call.signature.name
            for call in sorted(flow.rankings, key=lambda call: call is flow.eligible)
            if call.signature.name in written
        ]
        self.chapters: dict[str, list[str]] = {}
        for name, entry in entries.words.own["words"].items():
            if entry["chapter"].text and name in written and name != flow.setup:
                self.chapters.setdefault(entry["chapter"].text, []).append(name)
        self.chapter_of = {name: title for title, names in self.chapters.items() for name in names}
        self.phases = {*phases, *self._phases_of_round()}
        self.menus = list(self._menus())
        self.offered = {name for menu in self.menus for name in menu}
        wanted = {name for name in written if entries.wish(name)}
        anchors = {entries.words.get(name, "under") for name in written}  # which must be somewhere, to be printed after
        kept = {*self.phases, *self.offered, *wanted, *anchors}
        self.spelt = spelt_in_place(entries, kept, self.overviews)
        self.names = [name for name in written if name not in self.spelt]
        self.uses = {name: list(dict.fromkeys(self._uses(name))) for name in self.names}
        self.users = {name: [one for one in self._users(name) if one in self.uses] for name in self.names}
        self.needs = {name: [one for one in self.uses[name] if self._needs(name, one)] for name in self.names}
        self.size = {name: self._size(name) for name in self.names}
        self.bulk = cache(self._bulk)
        self.bearings = {rule.name: self._bearings(rule) for rule in entries.model.rules}
        self.tables = self._tabled()
        self.tabled = {name for rows in self.tables for name in rows}
        self.headed = self._headed()
        self.layout = _Layout(self)
        while walls := self._to_break_out():
            self.headed |= walls
            self.layout = _Layout(self)

    @property
    def sections(self) -> list[Section]:
        return [*self.layout.set_up, *self.layout.play, *self.layout.winning, *self.layout.scoring]

    def homes(self, name: str) -> list[Section]:
        """Where an entry is told. One that is spelt out may be in two sections."""
        told = self._users(name) if name in self.spelt else [name]
        return [self.layout.homes[one] for one in told if one in self.layout.homes]

    def befalls(self, name: str) -> bool:
        """Whether it is an event that cards wait for, and that comes to a player without their doing anything."""
        hosts = self.entries.users[name]
        sites = [site for host in hosts for site in self.entries.sites(host) if site.name == name]
        is_passive = all(
            site.position in ("step", "branch") and not isinstance(site.step.call.subject, m.You) for site in sites
        )
        return bool(sites) and is_passive and name in self.entries.inliner.on_cards and not sites[0].step.call.arguments

    def all_in(self, section: Section) -> tuple[str, ...]:
        return tuple(dict.fromkeys(one for name in section.told for one in (name, *self.spelt_in(name))))

    def told_under(self, key: str) -> tuple[str, ...]:
        return next((self.all_in(section) for section in self.sections if section.key == key), ())

    def spelt_in(self, name: str) -> list[str]:
        """The definitions that are named in the words, and yet are a part of this entry's text."""
        uses = self.entries.uses
        found = reached(uses.get(name, ()), lambda one: uses[one] if one in self.spelt else ())
        return [one for one in found if one in self.spelt]

    def _uses(self, name: str) -> Iterator[str]:
        for used in self.entries.uses[name]:
            yield from self._uses(used) if used in self.spelt else (used,)

    def _users(self, name: str) -> list[str]:
        users = self.entries.users
        found = reached(users[name], lambda one: users[one] if one in self.spelt else ())
        return [one for one in found if one not in self.spelt]

    def _needs(self, user: str, name: str) -> bool:
        """What an entry only hooks is explained where it is used."""
        return name in self._called_by(user) or not any(name in self._called_by(one) for one in self.users[name])

    def _called_by(self, name: str) -> list[str]:
        called = named_in(tuple(self.entries.bodies[one] for one in (name, *self.spelt_in(name))), m.Call)
        return called + (self.entries.performed if p.PERFORM.name in called else [])

    def _size(self, name: str) -> int:
        return self.entries.size(name) + sum(self.entries.size(one) - 1 for one in self.spelt_in(name))

    def _bulk(self, name: str) -> int:
        """Its size, with all that only it leads to."""
        own = reached([name], lambda one: (used for used in self.uses[one] if self._is_only_in(used, one)))
        return sum(self.size[one] for one in own)

    def _is_only_in(self, name: str, user: str) -> bool:
        stands_apart = name in self.offered or name in self.phases or name in self.chapter_of or name in self.main
        return self.users[name] == [user] and not stands_apart

    def _bearings(self, rule: m.Rule) -> list[str]:
        """Where a rule is needed: in the definition that it names, or else in those with steps that it changes."""
        bodies, nouns = self.entries.bodies, self.entries.model.nouns
        if (named := [one for one in occasions(rule) if one in self.uses]) or p.END_GAME.name in occasions(rule):
            return named[:1]
        in_play = reached([one for one in self.names if not self.users[one] and one != self.flow.setup], self.uses.get)
        others = [name for name in {*in_play, *self.main} if name != rule.name]
        parts = {name: tuple(bodies[one] for one in (name, *self.spelt_in(name))) for name in others}
        found = [name for name, part in parts.items() if bears_on(rule, part, nouns)]
        return found or [name for name, part in parts.items() if spends_its_goods(rule, part, nouns)]

    def _phases_of_round(self) -> list[str]:
        """A round that is mostly a list of other actions is divided into them, as a turn is."""
        sites = self.entries.sites(self.flow.round) if self.flow.round in self.entries.written else ()
        steps = (site for site in sites if site.position == "step" and isinstance(site.step.call.subject, m.You))
        names = [site.name for site in steps if site.name in self.entries.written and not site.step.call.arguments]
        return names if len(names) > 2 else []

    def _menus(self) -> Iterator[list[str]]:
        """The actions that the turn offers, directly or after one more choice, and those that cards stand for."""
        entries = self.entries
        yield entries.performed
        starts = [name for name in (self.flow.turn, *sorted(self.phases)) if name in entries.written]

        def options(name: str) -> list[str]:
            sites = (site for site in entries.sites(name) if site.position == "option" and len(site.block) == 1)
            return list(dict.fromkeys(site.name for site in sites if site.name in entries.written))

        for name in starts:
            yield (first := options(name))
            yield from map(options, first)
            offers = (site.name for site in entries.sites(name) if site.position == "offer")
            yield [one for one in offers if one in entries.written]

    def _tabled(self) -> list[list[str]]:
        """Many short actions that stand side by side make one table."""
        entries = self.entries
        families = [[one for one in entries.performed if one not in self.chapter_of], *self.chapters.values()]
        found = []
        for family in families:
            short = [name for name in family if self._fits_a_row(name)]
            # Those that the others are variations of are explained in full.
            rows = [
                name
                for name in short
                if name not in self.offered or not set(self.users[name]) & set(family) - self._choices(family)
            ]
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
        bulk, parts = self.bulk(name), len(set(map(self._whole_of, users)))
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
            return bulk > SHORT
        is_long = self.size[name] > (MAX_PARAGRAPH if is_flat(entries.bodies[name]) else SHORT)
        is_long |= bulk > MAX_PARAGRAPH and name in entries.inliner.on_cards
        is_long |= bulk >= SHORT and users[0] in self.overviews
        return is_long and not self.hangs(name) and not self._is_substance(name)

    def only_site(self, name: str) -> CallSite | None:
        """The one step that takes an action, if the action is done to nothing in particular."""
        body, users = self.entries.bodies[name], self.users[name]
        if not isinstance(body, m.Definition) or body.formula or body.variables or len(users) != 1 or is_empty(body):
            return None
        hosts = (users[0], *self.spelt_in(users[0]))
        sites = [site for host in hosts for site in self.entries.sites(host) if site.name == name]
        return sites[0] if len(sites) == 1 and not self.entries.has(users[0], "text") else None

    def hangs(self, name: str) -> bool:
        """Whether an action's steps can be listed under the one step that takes it."""
        site, is_plain = self.only_site(name), is_flat(self.entries.bodies[name]) and self.size[name] <= MAX_HANGING
        return bool(site and site.is_a_line and (is_plain or self.entries.has(name, "text")))

    def is_stepped_through(self, name: str, told: Iterable[str]) -> bool:
        """Whether its steps must be a list, so that those before the last can say how they are done."""
        steps = getattr(self.entries.bodies[name], "steps", ())
        sites = (self.only_site(one) for one in told if self.hangs(one))
        return any(site and site.step not in m.walk(steps[-1:]) for site in sites)

    def _is_substance(self, name: str) -> bool:
        """Whether its user does little but lead to it, and so would be left as a section that only forwards."""
        user, *others = self.users[name] or [name]
        beside = (one for one in self.uses[user] if one != name and self.entries.role(one) == "action")
        is_little = self.size[user] < SHORT + (len(getattr(self.entries.bodies[user], "steps", ())) == 1)
        return not others and is_little and user not in self.overviews and not any(beside)

    def _whole_of(self, name: str) -> str:
        """The largest entry that it is only a part of."""
        return list(reached([name], lambda one: (up for up in self.users[one] if self._is_only_in(one, up))))[-1]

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
            if parts := [name for name in free if sizes[name] > SHORT and not self._is_substance(name)]:
                found.add(max(parts, key=lambda name: (self.entries.role(name) == "action", sizes[name])))
        return found


class _Layout:
    """The sections in reading order, once it is known which entries have them."""

    def __init__(self, outline: Outline) -> None:
        self.outline, self.entries, self.headed = outline, outline.entries, outline.headed
        self.homes: dict[str, Section] = {}
        self.parents: dict[str, str] = {}  # the entry whose text first needs it
        self.after: dict[str, list[str]] = {}  # what the words put `under` each entry
        for name in outline.names:
            if (under := self.entries.words.get(name, "under")) in outline.uses and name not in outline.chapter_of:
                self.after.setdefault(under, []).append(name)
        placed = {name for names in self.after.values() for name in names}
        # These have their places, wherever else they are named first.
        self.waiting = {outline.flow.setup, *outline.main, *outline.scores, *outline.chapter_of, *placed}
        self.rules = [one for one in self.entries.model.rules if one.name not in self.waiting]
        self.set_up = list(self.opened(outline.flow.setup, 0))
        self.play = [one for name in outline.main if name not in outline.chapter_of for one in self.opened(name, 2)]
        for title, names in outline.chapters.items():
            self.play += self.gathered(Section(CHAPTER + title, 2, title), names)
        at_the_end = [rule.name for rule in self.rules if p.END_GAME.name in occasions(rule)]
        self.winning, self.scoring = (
            list[Section](),
            list(self.gathered(Section(SCORING, 0), [*at_the_end, *outline.scores])),
        )
        if self.is_brief(self.scoring):
            self.winning, self.scoring = self.scoring, self.winning
            self.winning[0].key = WINNING
        self.play += self.remaining()

    def is_brief(self, sections: list[Section]) -> bool:
        """Whether the scores need nothing that play explains, and so can be told where the book says who wins."""
        outline, told = self.outline, sections[0].told
        placed = self.entries.illustrated
        is_alone = all(one in outline.scores and one not in placed and not outline.uses[one] for one in told)
        return is_alone and not sections[1:] and sum(outline.size[one] for one in told) <= SHORT + 1

    def opened(self, name: str, level: int) -> Iterator[Section]:
        """An entry's section, and after it those that it is the first to need."""
        if name in self.outline.uses and name not in self.homes:
            section = Section(name, level)
            needed = self.tell(name, section)
            yield section
            yield from self.following(needed)

    def following(self, names: Iterable[str]) -> Iterator[Section]:
        """Alternatives stay side by side."""
        outline = self.outline
        names = [name for name in dict.fromkeys(names) if name not in self.homes]
        beside = [Section(name, 3) for name in names if name in outline.offered and name not in outline.tabled]
        needed = [name for one in beside for name in self.tell(one.key, one)]
        for rows in (rows for rows in outline.tables if not set(rows).isdisjoint(names)):
            beside.append(table := Section(OTHER_ACTIONS if beside else ACTIONS, 3))
            needed += self.tell_all(rows, table)
        yield from beside
        if beside:
            yield from self.following([*needed, *names])
        for name in names:
            yield from self.opened(name, 3)

    def gathered(self, section: Section, names: Sequence[str]) -> Iterator[Section]:
        """A heading with the first short entries directly under it. A later one goes where the others need it."""
        outline = self.outline
        first = list(takewhile(lambda name: name not in self.headed, names))
        rows = [name for name in names if name in outline.tabled]
        if not set(rows).isdisjoint(first):
            first, rows = list(dict.fromkeys([*first, *rows])), []
        later = [name for name in names if name not in first and name not in rows]
        self.waiting -= {name for name in later if name not in self.headed}
        needed = self.tell_all(first, section)
        yield section
        yield from self.following(needed)
        inside = reached(names, lambda name: outline.needs[name])
        for name in later:
            if name in self.headed or not any(name in outline.needs[other] for other in inside):
                yield from self.opened(name, 3)
        yield from self.following(later)
        if rows:
            needed = self.tell_all(rows, table := Section(OTHER_ACTIONS, 3))
            yield table
            yield from self.following(needed)

    def tell_all(self, names: Sequence[str], section: Section) -> list[str]:
        return [one for name in names if name not in self.homes for one in self.tell(name, section)]

    def remaining(self) -> Iterator[Section]:
        """What only cards speak of, and the rules that no step leads to."""
        outline = self.outline
        unused = [name for name in outline.names if not outline.users[name]]
        while left := [name for name in (unused or outline.names) if name not in self.homes] or unused:
            unused, self.waiting = [], self.waiting - set(left)
            short = [name for name in left if name not in self.headed and name not in self.homes]
            if len(short) > 1 and not any(one.key == CARD_TERMS for one in self.homes.values()):
                section = Section(CARD_TERMS, 2)
                needed = self.tell_all(short, section)
                yield section
                yield from self.following(needed)
            for name in left:
                yield from self.opened(name, 2)

    def tell(self, name: str, section: Section) -> list[str]:
        """Puts an entry into a section, with all that it is the first to need. Gives those that have their own."""
        self.homes[name] = section
        section.told.append(name)
        section.family += [name] if name in self.outline.tabled else []
        outline, entries = self.outline, self.entries
        uses = [used for used in outline.needs[name] if used not in self.waiting]
        if outline.size[name] <= SHORT:  # it does little but lead to other actions, which are then the main thing
            uses.sort(key=lambda used: entries.role(used) != "action")
        rules = [rule.name for rule in self.rules if name in outline.bearings[rule.name]]
        others = [one for one in (*uses, *self.after.get(name, ()), *rules) if one not in self.homes]
        apart = {one for one in others if one in self.headed or one in outline.tabled}
        # An action that it takes itself is told there, even if another that it takes needs it first.
        self.parents |= {
            one: name for one in others if entries.role(one) == "action" and one not in {*apart, *self.parents}
        }
        needed = []
        for other in others:
            if other in apart:
                needed.append(other)
            elif other not in self.homes and self.parents.setdefault(other, name) == name:
                needed += self.tell(other, section)
        return needed
