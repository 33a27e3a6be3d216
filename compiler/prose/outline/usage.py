"""How the entries that keep their names use each other, and what part each has in play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from ....dsl.reachability import reached
from ...model import nodes as m
from ...model import primitives as p
from ...model.uses import name_of, named_in
from ..plan.idioms import resource_of, terms_of
from ..plan.inlining import is_empty
from .entries import CallSite, Entries, Entry
from .spelling import MAX_PHRASE, spelt_in_place, would_confuse
from .standing_rules import bears_on, occasions, spends_its_goods


class Usage:
    """What is spelt out counts as a part of its users. Sizes are in lines, as `Entries.size` reckons them."""

    def __init__(self, entries: Entries, phases: Sequence[str]) -> None:
        self.entries, self.flow = entries, entries.model.flow
        flow, written = self.flow, entries.written
        self.overviews = [name for name in dict.fromkeys((flow.round, flow.turn)) if name in written]
        phases = [name for name in phases if name in written and entries.wish(name) is not False]
        self.main = list(dict.fromkeys((*self.overviews, *phases)))
        rankings = sorted(flow.rankings, key=lambda call: call is flow.eligible)
        self.scores = [call.signature.name for call in rankings if call.signature.name in written]
        self.tie_breaks = [name for name in self.scores if self._is_plain_tie_break(name)]  # said in the verdict
        self.scores = [name for name in self.scores if name not in self.tie_breaks]
        self.endings = [rule.name for rule in entries.model.rules if self._only_ends(rule)]  # said in the opening
        self.chapters: dict[str, list[str]] = {}
        for name, entry in entries.words.own["words"].items():
            if entry["chapter"].text and name in written and name != flow.setup:
                self.chapters.setdefault(entry["chapter"].text, []).append(name)
        self.chapter_of = {name: title for title, names in self.chapters.items() for name in names}
        self.phases = {*phases, *self._phases_of_round()}
        self.offered = {name for menu in self._menus() for name in menu}
        turn = entries.sites(flow.turn) if flow.turn in written else ()
        options = {site.name for site in turn if site.position != "offer"}
        self.minor = {site.name for site in turn} - options  # only ever on offer beside the turn's real business
        wanted = {name for name in written if entries.wish(name)}
        anchors = {entries.words.get(name, "under") for name in written}  # which must be somewhere, to be printed after
        kept = {*self.phases, *self.offered, *wanted, *anchors}
        self.spelt = spelt_in_place(entries, kept, self.overviews)
        self.spelt |= {name for name in self.tie_breaks if not entries.users[name]} | {*self.endings}
        self.names = [name for name in written if name not in self.spelt]
        self.uses = {name: list(dict.fromkeys(self._uses(name))) for name in self.names}
        self.users = {name: [one for one in self.told_users(name) if one in self.uses] for name in self.names}
        self.needs = {name: [one for one in self.uses[name] if self._needs(name, one)] for name in self.names}
        self.size = {name: self._size(name) for name in self.names}
        self.bulk = cache(self._bulk)
        self.bearings = {rule.name: self._bearings(rule) for rule in entries.model.rules}

    def as_told(self, name: str) -> Entry:
        return self.entries.inliner.also(self.spelt_in(name)).spelt_out(self.entries.written[name])

    def _is_bare(self, name: str) -> bool:
        """Whether nothing is printed with it, and it needs no other entry."""
        entries = self.entries
        is_placed = entries.wish(name) is not None or any(
            entries.words.get(one, "under") == name for one in entries.written
        )
        is_worded = entries.has(name, "text", "note", "under", "chapter") or entries.written[name].unwritten
        return not (
            is_placed or is_worded or entries.uses[name] or name in entries.faulty or name in entries.illustrated
        )

    def _is_plain_tie_break(self, name: str) -> bool:
        """Whether it is a count of a player's own things, or a total of their resources."""
        entries, formula = self.entries, getattr(self.entries.bodies[name], "formula", None)
        is_tie_break = [score.signature.name == name for _, score in self.flow.score if self.flow.ranked]
        if not formula or not any(is_tie_break[1:]) or sum(name == name_of(one) for one in self.flow.rankings) > 1:
            return False
        counted = formula.collection if isinstance(formula, m.Measure) and formula.operator == "count" else None
        is_count = _are_yours(counted) and len(m.walk(formula)) <= MAX_PHRASE  # the verdict says that they "have" them
        is_total = all(
            isinstance(one, m.Call) and resource_of(one) and isinstance(one.subject, m.You) for one in terms_of(formula)
        )
        is_hooked = any(isinstance(one, m.Pattern) for one in entries.namings.get(name, ()))
        return (is_count or is_total) and self._is_bare(name) and not is_hooked and name not in entries.inliner.on_cards

    def _only_ends(self, rule: m.Rule) -> bool:
        match rule.abilities:
            case (m.Trigger(body=(m.Do(call=call),)) | m.Whenever(body=(m.Do(call=call),)),):
                return call.signature.traits.ends_game and self._is_bare(rule.name)
            case _:
                return False

    def spelt_in(self, name: str) -> list[str]:
        """The definitions that are named in the words, and yet are a part of this entry's text."""
        uses = self.entries.uses
        found = reached(uses.get(name, ()), lambda one: uses[one] if one in self.spelt else ())
        return [one for one in found if one in self.spelt]

    def told_users(self, name: str) -> list[str]:
        """Those that use it, or that a user is spelt out in."""
        users = self.entries.users
        found = reached(users[name], lambda one: users[one] if one in self.spelt else ())
        return [one for one in found if one not in self.spelt]

    def whole_of(self, name: str) -> str:
        """The largest entry that it is only a part of."""
        return list(reached([name], lambda one: (up for up in self.users[one] if self._is_only_in(one, up))))[-1]

    def only_site(self, name: str) -> CallSite | None:
        """The one step that takes an action, if the action is done to nothing in particular."""
        body, users = self.entries.bodies[name], self.users[name]
        if not isinstance(body, m.Definition) or body.formula or body.variables or len(users) != 1 or is_empty(body):
            return None
        hosts = (users[0], *self.spelt_in(users[0]))
        sites = [site for host in hosts for site in self.entries.sites(host) if site.name == name]
        is_plain = len(sites) == 1 and not self.entries.has(users[0], "text") and not self.interrupts(name, users[0])
        return sites[0] if is_plain else None

    def interrupts(self, name: str, user: str) -> bool:
        """Whether to tell an action in the middle of its user would leave a later "that card" in doubt."""
        entries, action = self.entries, self.entries.bodies[name]
        sites = ((host, site) for host in (user, *self.spelt_in(user)) for site in entries.sites(host))
        return isinstance(action, m.Definition) and any(
            would_confuse(entries.bodies[host], site.step, action) for host, site in sites if site.name == name
        )

    def befalls(self, name: str) -> bool:
        """Whether it is an event that cards wait for, and that comes to a player without their doing anything."""
        hosts = self.entries.users[name]
        sites = [site for host in hosts for site in self.entries.sites(host) if site.name == name]
        is_passive = all(
            site.position in ("step", "branch") and not isinstance(site.step.call.subject, m.You) for site in sites
        )
        return bool(sites) and is_passive and name in self.entries.inliner.on_cards and not sites[0].step.call.arguments

    def _uses(self, name: str) -> Iterator[str]:
        for used in self.entries.uses[name]:
            yield from self._uses(used) if used in self.spelt else (used,)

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


def _are_yours(things: m.Expr | None) -> bool:
    if isinstance(things, m.Selection):
        places = (one.container for one in things.filters if isinstance(one, m.Within))
        owners = (one.owner for one in things.filters if isinstance(one, m.Owned))
        return any(isinstance(one, m.You) for one in owners) or any(map(_are_yours, places))
    if isinstance(things, m.Call) and things.signature.origin == "zone":
        return things.signature.personal and isinstance(things.subject, m.You)
    return False
