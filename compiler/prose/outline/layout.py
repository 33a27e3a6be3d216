"""Puts the sections in reading order, and each entry that has none into the first that needs it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from ....dsl.reachability import reached
from ...model import nodes as m
from ...model import primitives as p
from .headings import SHORT, Headings
from .standing_rules import is_about_goods, occasions, overriding_token

WINNING, COMPONENTS, SCORING = "book.winning", "book.components", "book.scoring"
CHAPTER = "chapter."  # before a title that the words give, makes its key
ACTIONS, OTHER_ACTIONS, CARD_TERMS = "book.actions", "book.other_actions", "book.card_terms"


@dataclass
class Section:
    key: str  # the entry that it is named after; else the key of a chapter, or of one of the book's own headings
    level: int  # 0 where the heading is that of a chapter of the book
    title: str = ""  # of a chapter that the words ask for
    told: list[str] = field(default_factory=list[str])  # the entries in it, its own first
    family: list[str] = field(default_factory=list[str])  # those of them that make a table


class Layout:
    """The sections in reading order, once it is known which entries have them."""

    def __init__(self, headings: Headings) -> None:
        self.headings, self.entries, self.headed = headings, headings.entries, headings.headed
        self.homes: dict[str, Section] = {}
        self.parents: dict[str, str] = {}  # the entry whose text first needs it
        self.after: dict[str, list[str]] = {}  # what is put under each entry, by the words or by its token
        for name in headings.names:
            under = self.entries.words.get(name, "under") or self.where_put(name)
            if under in headings.uses and name not in headings.chapter_of:
                self.after.setdefault(under, []).append(name)
        placed = {name for names in self.after.values() for name in names}
        # These have their places, wherever else they are named first.
        main = self.order_of_play()
        self.waiting = {headings.flow.setup, *main, *headings.scores, *headings.chapter_of, *placed}
        self.rules = [one for one in self.entries.model.rules if one.name not in {*self.waiting, *headings.endings}]
        goods = [one.name for one in self.rules if is_about_goods(one) and one.name not in self.headed]
        self.components = list(self.gathered(Section(COMPONENTS, 0), [one for one in goods if not headings.uses[one]]))
        self.set_up = list(self.opened(headings.flow.setup, 0))
        self.play = [one for name, level in main.items() for one in self.opened(name, level)]
        for title, names in headings.chapters.items():
            self.play += self.gathered(Section(CHAPTER + title, 2, title), names)
        at_the_end = [rule.name for rule in self.rules if p.END_GAME.name in occasions(rule)]
        self.winning: list[Section] = []
        self.scoring = list(self.gathered(Section(SCORING, 0), [*at_the_end, *headings.scores]))
        if self.is_brief(self.scoring):
            self.winning, self.scoring = self.scoring, self.winning
            self.winning[0].key = WINNING
        self.play += self.remaining()

    def order_of_play(self) -> dict[str, int]:
        """The round, its phases, the turn and its phases, each with its level. The turn stands where it is taken."""
        headings, flow = self.headings, self.headings.flow
        of_turn = [name for name in headings.main if name != flow.round]
        found = dict.fromkeys((name for name in headings.main if name == flow.round), 2)
        in_turn = set(reached(of_turn, lambda name: headings.needs.get(name, ())))
        for name in headings.needs.get(flow.round, ()):
            # What the round does after the turns is told after them too.
            is_later = flow.turn in found and self.entries.role(name) == "action" and name not in in_turn
            if name == flow.turn:
                found = found | {one: 2 for one in of_turn if one not in found}
            elif (name in headings.phases or is_later) and self.stands_alone(name) and name not in of_turn:
                found[name] = 2
                if flow.turn not in found and flow.turn in reached([name], headings.needs.__getitem__):
                    found |= dict.fromkeys(of_turn, 2 if name in headings.chapter_of else 3)
        found |= {name: 2 for name in of_turn if name not in found}
        return {name: level for name, level in found.items() if name not in headings.chapter_of}

    def stands_alone(self, name: str) -> bool:
        return name in self.headed and not self.entries.has(name, "under")

    def where_put(self, name: str) -> str:
        """For a value that a token overrides, the one entry that puts that token. Until then it is as printed."""
        headings, entries = self.headings, self.entries
        if not (parts := overriding_token(entries.bodies[name], entries.model.nouns)) or name in self.headed:
            return ""
        token = parts[0].signature.name
        changes = {one: m.walk(headings.as_told(one)) for one in headings.names if entries.role(one) == "action"}
        found = [
            one
            for one, nodes in changes.items()
            if any(isinstance(node, m.Assign) and node.target.signature.name == token for node in nodes)
        ]
        return found[0] if len(found) == 1 else ""

    def is_brief(self, sections: list[Section]) -> bool:
        """Whether the scores need nothing that play explains, and so can be told where the book says who wins."""
        headings, told = self.headings, sections[0].told
        placed = self.entries.illustrated
        is_alone = all(one in headings.scores and one not in placed and not headings.uses[one] for one in told)
        return is_alone and not sections[1:] and sum(headings.size[one] for one in told) <= SHORT + 1

    def opened(self, name: str, level: int) -> Iterator[Section]:
        """An entry's section, and after it those that it is the first to need."""
        if name in self.headings.uses and name not in self.homes:
            section = Section(name, level)
            needed = self.tell(name, section)
            yield section
            yield from self.following(needed)

    def following(self, names: Iterable[str]) -> Iterator[Section]:
        """Alternatives stay side by side."""
        headings = self.headings
        names = [name for name in dict.fromkeys(names) if name not in self.homes]
        offered = [name for name in names if name in headings.offered and name in self.headed]
        if any(name not in headings.minor for name in offered):
            offered.sort(key=lambda name: name in headings.minor)
        shared = self.shared_by(offered)
        for name in (name for name, users in shared.items() if len(users) >= max(3, len(offered) / 2)):
            yield from self.opened(name, 3)  # what most of them are made of is learnt first
        beside, needed = list[Section](), list[str]()
        for name in (name for name in offered if name not in self.homes):
            beside.append(section := Section(name, 3))
            needed += self.tell(name, section)
            beside += [one for part, users in shared.items() if users[-1] == name for one in self.opened(part, 3)]
        for rows in (rows for rows in headings.tables if not set(rows).isdisjoint(names)):
            beside.append(table := Section(OTHER_ACTIONS if beside else ACTIONS, 3))
            needed += self.tell_all(rows, table)
        yield from beside
        if beside:
            yield from self.following([*needed, *names])
        for name in names:
            yield from self.opened(name, 3)

    def shared_by(self, names: Sequence[str]) -> dict[str, list[str]]:
        """The sections that several of these need, each with those that do."""
        headings, users = self.headings, dict[str, list[str]]()
        for name in names:
            for used in headings.needs[name]:
                if used in self.headed and used not in self.waiting and used not in headings.offered:
                    users.setdefault(used, []).append(name)
        return {name: those for name, those in users.items() if those[1:]}

    def gathered(self, section: Section, names: Sequence[str]) -> Iterator[Section]:
        """A heading with the first short entries directly under it. A later one goes where the others need it."""
        headings = self.headings
        first = list(takewhile(lambda name: name not in self.headed, names))
        first += [name for name in names if name not in first and self.entries.wish(name) is False]
        rows = [name for name in names if name in headings.tabled]
        if not set(rows).isdisjoint(first):
            first, rows = list(dict.fromkeys([*first, *rows])), []
        later = [name for name in names if name not in first and name not in rows]
        self.waiting -= {name for name in later if name not in self.headed}
        needed = self.tell_all(first, section)
        yield section
        yield from self.following(needed)
        inside = reached(names, lambda name: headings.needs[name])
        for name in later:
            if name in self.headed or not any(name in headings.needs[other] for other in inside):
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
        headings = self.headings
        unused = [name for name in headings.names if not headings.users[name]]
        while left := [name for name in (unused or headings.names) if name not in self.homes] or unused:
            unused, self.waiting = [], self.waiting - set(left)
            short = [name for name in left if name not in self.headed and name not in self.homes]
            is_wished = any(self.entries.wish(name) is False for name in short)
            if (len(short) > 1 or is_wished) and not any(one.key == CARD_TERMS for one in self.homes.values()):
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
        section.family += [name] if name in self.headings.tabled else []
        headings, entries = self.headings, self.entries
        uses = [used for used in headings.needs[name] if used not in self.waiting]
        if headings.size[name] <= SHORT:  # it does little but lead to other actions, which are then the main thing
            uses.sort(key=lambda used: entries.role(used) != "action")
        rules = [rule.name for rule in self.rules if name in headings.bearings[rule.name]]
        rules = [] if section.key == COMPONENTS else rules  # they wait for play
        others = [one for one in (*uses, *self.after.get(name, ()), *rules) if one not in self.homes]
        apart = {one for one in others if one in self.headed or one in headings.tabled}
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
