"""The definitions and rules that the rulebook must tell, with what the outline needs to know of each."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from typing import Literal

from ....dsl.frozen import frozen_value
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.uses import name_of
from ..plan.inlining import HEADED_PARTS, Inliner
from ..plan.passes.fewer_terms import with_fewer_terms
from ..words.lexicon import Lexicon

Entry = m.Definition | m.Rule
# Among an action's own steps, as an option of a choice, as what a `may` offers, or in any other block.
Position = Literal["step", "option", "offer", "branch"]


@frozen_value
class CallSite:
    """A step that takes one of the game's own actions."""

    step: m.Do
    position: Position
    block: m.Block
    is_a_line: bool  # it ends a line of the outermost list, and no other step is in that line

    @property
    def name(self) -> str:
        return self.step.call.signature.name


class Entries:
    def __init__(self, inliner: Inliner, words: Lexicon, definitions: Collection[str]) -> None:
        self.inliner, self.words, self.model = inliner, words, inliner.model
        written: dict[str, Entry] = {name: one for name, one in self.model.definitions.items() if name in definitions}
        self.written = written | {rule.name: rule for rule in self.model.rules}
        self.faulty = {name for name, one in self.written.items() if q.invalid_in(one) or inliner.spells_a_fault(one)}
        self.bodies = {name: inliner.spelt_out(one) for name, one in self.written.items()}
        values = q.actions_as_values(self.model)
        self.performed = [name for name in written if name in values]
        self.illustrated = {words.get(example.name, "under") for example in self.model.examples}
        given = ((key, entry[part].text) for key, entry in words.own["words"].items() for part in ("note", "text"))
        self.free_texts = [(key, text.lower()) for key, text in given if text]
        self.uses = {name: self._uses(name) for name in self.written}
        used = {one for names in self.uses.values() for one in names}
        for name in [name for name in written if name not in used and self._is_said_without(name)]:
            del self.written[name], self.bodies[name], self.uses[name]
        self.users: dict[str, list[str]] = {name: [] for name in self.written}
        for user, names in self.uses.items():
            for name in names:
                self.users[name].append(user)

    def _as_said(self, name: str) -> object:
        body = self.bodies[name]
        if self.role(name) != "condition" or name in self.faulty or self.has(name, "text"):
            return body
        assert isinstance(body, m.Definition)
        return with_fewer_terms(body.formula, self.model) if body.formula else body

    def _is_said_without(self, name: str) -> bool:
        """Whether conditions were all that used this term, which they now do without, and nobody else needs it."""
        users = self.inliner.users[name]
        is_anchor = any(entry["under"].text == name for _, entry in self.words.own["words"].items())
        is_bare = not (self.has(name, *HEADED_PARTS) or is_anchor or self.is_cited(name) or name in self.faulty)
        return bool(users) and all(isinstance(one, str) and self.role(one) == "condition" for one in users) and is_bare

    def _uses(self, name: str) -> list[str]:
        """In reading order. To perform an action is to speak of all that can be performed."""
        named = self.inliner.named_within(self._as_said(name))
        spoken = (one for used in named for one in (self.performed if used == p.PERFORM.name else [used]))
        return [one for one in dict.fromkeys(spoken) if self.role(one) not in ("", "rule") and one != name]

    @cached_property
    def triggers(self) -> list[m.Trigger]:
        return [node for node in m.walk(q.all_rules(self.model)) if isinstance(node, m.Trigger)]

    @cached_property
    def namings(self) -> dict[str, list[m.Node]]:
        """Every node of the cards and rules that names an action."""
        found: dict[str, list[m.Node]] = {}
        for node in m.walk(q.all_rules(self.model)):
            if isinstance(node, m.Call | m.Pattern | m.During | m.Period | m.Offer):
                found.setdefault(name_of(node), []).append(node)
        return found

    def role(self, name: str) -> str:
        found = self.written.get(name)
        return "" if found is None else "rule" if isinstance(found, m.Rule) else found.signature.role

    def has(self, name: str, *parts: str) -> bool:
        """Whether the words give it any of these."""
        return any(self.words.get(name, part) for part in parts)

    def is_cited(self, name: str) -> bool:
        """Whether a card, an ability or the designer's own text speaks of it, so that a reader needs its name."""
        return name in self.inliner.on_cards or name in self.inliner.spoken_of or self.is_quoted(name)

    def is_quoted(self, name: str) -> bool:
        """Whether the designer's own text calls it by its name. Its own note is read as being about it anyway."""
        words = filter(None, (self.words.get(name, part).lower() for part in ("name", "adjective")))
        return any(
            word in text for word in words for key, text in self.free_texts if key != name or self.role(name) == "value"
        )

    def wish(self, name: str) -> bool | None:
        """Whether the designer wants it to have a section, if they have said."""
        entry = self.words.own["words"][name]
        return True if entry["intro"] else entry["section"].flag

    def size(self, name: str) -> int:
        """About how many lines it takes to tell."""
        text = self.words.get(name, "text")
        return len(text.strip().splitlines()) + 1 if text else size_of(self.bodies[name])

    def sites(self, name: str) -> tuple[CallSite, ...]:
        return sites_in(self.bodies[name])


@lru_cache(maxsize=2048)  # asked again for each language, and after each edit
def size_of(entry: Entry) -> int:
    if isinstance(entry, m.Definition) and (formula := entry.formula):
        return 1 + sum(len(node.cases) for node in m.walk(formula) if isinstance(node, m.Cases)) + _tests(formula) // 2
    heads = (m.If, m.May, m.ForEach, m.Repeat, m.Try, m.Trigger, m.Whenever, m.Offer, m.Lasting)
    lines = (node for node in m.walk(entry) if isinstance(node, m.Located) and node is not entry)
    # What governs only one step is said in that step's sentence.
    return max(1, sum(not isinstance(one, heads) or any(block[1:] for block in q.blocks_of(one)) for one in lines))


def is_flat(action: Entry) -> bool:
    """Whether its steps make one list with no other inside it."""
    nodes = m.walk(action)
    blocks = (block for node in nodes if isinstance(node, m.Step) for block in q.blocks_of(node))
    return not any(isinstance(node, m.ChooseOne | m.Repeat) for node in nodes) and not any(one[2:] for one in blocks)


def _tests(formula: m.Expr) -> int:
    return sum(len(node.parts) - 1 for node in m.walk(formula) if isinstance(node, m.Logic))


@lru_cache(maxsize=2048)
def sites_in(entry: Entry) -> tuple[CallSite, ...]:
    steps = entry.steps if isinstance(entry, m.Definition) else ()
    found = list(_sites(steps, "step", is_a_line=True))
    for ability in (node for node in m.walk(entry) if isinstance(node, m.Trigger | m.Whenever | m.Offer)):
        found += _sites(ability.body, "offer" if isinstance(ability, m.Offer) else "branch", is_a_line=False)
    return tuple(found)


def _sites(block: m.Block, position: Position, *, is_a_line: bool) -> Iterator[CallSite]:
    for step in block:
        if isinstance(step, m.Do) and step.call.signature.origin == "defined":
            yield CallSite(step, position, block, is_a_line)
        for inner in q.blocks_of(step):
            is_option = isinstance(step, m.ChooseOne) and len(step.options) > 1
            is_offer = isinstance(step, m.May) and inner is step.head
            goes_on = is_a_line and len(q.blocks_of(step)) == len(inner) == 1 and not isinstance(step, m.Repeat)
            yield from _sites(inner, "option" if is_option else "offer" if is_offer else "branch", is_a_line=goes_on)
