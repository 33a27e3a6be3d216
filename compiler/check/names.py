"""The game's one table of names, and what is known at one point of a rule."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NoReturn

from ...dsl.diagnostic import Consequence, Diagnostic, Fact, Fault, Report, Term, closest
from ...dsl.frozen import frozen_value
from ...dsl.project.sources import RULES_VERSION, Sources
from ...dsl.source import Span
from ...dsl.syntax import tree as s
from ...dsl.yaml.tree import Node
from ..model import kinds as k
from ..model import nodes as m
from ..model import queries as q
from ..model.kinds import Kind, Many, Signature, Type
from ..model.nouns import Design, Nouns, Thing
from ..model.primitives import PRIMITIVES, spelling

PREPOSITIONS = ("in", "on", "at", "to", "from", "of", "with", "into", "by", "against")
_KEYWORDS = """a an add after all allow and answer any anyone as backwards be before cap choose clockwise condition
count dice during each either else example except expect flag for forbid given has highest if instead is let limit
lowest many may multiply next no not nothing offer once one or per random repeat require rival rounded rule secretly
set some subtract sum the their this through times try until unwritten up value whenever where without yes you your
zone"""
RESERVED = frozenset([*PREPOSITIONS, *_KEYWORDS.split()])
BUILT_IN_KINDS = (k.NUMBER, k.PLAYER, k.CHARACTER, k.CARD, k.PIECE, k.SPOT, k.ACTION)
_TAKEN = """active_player announce assign bears bury conceal controller deal_out difference discard draw draw_up_to
empty end_game face_down face_up first_player gain joined lay look_at lose move next_player owner pay perform pick_up
place player_count position put reroll return reveal ring roll round_number run_out shuffle spare steal tile top
turn_down turn_up use victorious"""
BUILT_IN = RESERVED | {kind.name for kind in BUILT_IN_KINDS} | set(_TAKEN.split())  # no game may declare these
# Games may already use the word of any other primitive, so it yields: it is built in only where a game leaves it free.
# The name of such a primitive has a dot, and so is never that of a game's own definition or entry of words.
YIELDING = frozenset(map(spelling, PRIMITIVES.values())) - BUILT_IN
_SORTS = ("action", "value", "condition", "resource", "kind")  # that a name is looked for among


def is_name(text: str) -> bool:
    return re.fullmatch(r"[^\W\d]\w*", text) is not None


def duplicate(name: str, span: Span, first: Span) -> Fault:
    return Fault("duplicate-name", span, name=name, file=first.file.name, line=first.line)


class Names:
    """A word may be a kind and a field at once ("terrain", "terrain of cell"), and otherwise means one thing."""

    def __init__(self, sources: Sources, report: Report) -> None:
        self.sources, self.report = sources, report
        self.complete = sources.complete
        self.kinds = {kind.name: kind for kind in BUILT_IN_KINDS}
        self.signatures: dict[str, list[Signature]] = {}
        self.things: dict[str, Thing] = {}
        self.designs: dict[str, Design] = {}
        self.settings: dict[str, m.Setting] = {}
        self.definitions: dict[str, s.Definition] = {}
        self.translations: dict[str, str] = {}  # from what the words call a thing to its name
        self.broken: set[str] = set()
        self.invalid: set[str] = set()  # the definitions that have a fault
        self.guessed: set[str | m.Variable] = set()  # whatever has a type that rests on a guess at one of those
        self.maybe_personal: set[str] = set()  # those of which it is only a guess whether they are personal
        self._lent: set[str] = set()
        self._card_names: dict[Design, Thing] = {}
        self._claimed: dict[str, Span] = {}
        for signature in (one for one in PRIMITIVES.values() if one.traits.spelt):
            self.signatures.setdefault(spelling(signature), []).append(signature)

    def copy(self, report: Report) -> Names:
        """One whose definitions, things and cards can be replaced. Nothing more may be claimed in it."""
        other = copy(self)
        other.report, other.broken = report, set()
        other.invalid, other.guessed, other.maybe_personal = set(), set(), set()
        other.definitions, other.things, other.designs = dict(self.definitions), dict(self.things), dict(self.designs)
        return other

    def make_way_for(self, name: str) -> None:
        """Drops a built-in meaning that yields, since the game is about to declare the name."""
        if name in YIELDING and name not in self._claimed:
            self.signatures.pop(name, None)
        if name in self._lent:
            self._lent.remove(name)
            (self.things if name in self.things else self.kinds).pop(name)

    def claim(self, name: str, span: Span, *, shares: bool = False, serial: bool = False) -> bool:
        """Takes a name for a declaration, or reports why it cannot be had. No rule can use a `serial` such as 1-07."""
        self.make_way_for(name)
        built_in = name in self.kinds or name in self.signatures
        if not (is_name(name) or (serial and re.fullmatch(r"\w[\w-]*", name))):
            self.report.error("bad-name", span, name=name)
        elif name in self._claimed and not shares:
            self.report.record(duplicate(name, span, self._claimed[name]))
        elif name in RESERVED or (built_in and not shares):
            self.report.error("reserved-name", span, name=name)
        else:
            self._claimed.setdefault(name, span)
            return True
        # Its uses cannot be told from those of the name that it clashes with.
        if name not in RESERVED and not built_in:
            self.broken.add(name)
        self.report.skip(name)
        return False

    def lend(self, name: str, meaning: Thing | Kind) -> None:
        """Gives a name a built-in meaning, unless the game has claimed it or later does."""
        if self.is_free(name):
            self._lent.add(name)
            if isinstance(meaning, Thing):
                self.things[name] = meaning
            else:
                self.kinds[name] = meaning

    def forget(self, primitives: Collection[Signature]) -> None:
        """Takes out those that the game has no use for, so that they spoil no hint."""
        kept = {word: [one for one in found if one not in primitives] for word, found in self.signatures.items()}
        self.signatures = {word: found for word, found in kept.items() if found}

    def with_built_in(self, word: str) -> Names | None:
        """If the game has taken a word that yields, the names as they would be had it not. They report to nobody."""
        meanings = [one for one in PRIMITIVES.values() if one.traits.spelt and spelling(one) == word]
        if word not in YIELDING or word not in self._claimed or not meanings or meanings[0].traits.needs_grid:
            return None
        other = self.copy(Report())
        other.signatures, other.kinds = {**self.signatures, word: meanings}, dict(self.kinds)
        other.settings, other._claimed = dict(self.settings), dict(self._claimed)
        for table in (other.definitions, other.things, other.designs, other.kinds, other.settings, other._claimed):
            table.pop(word, None)
        return other

    def word_taken(self, word: str, span: Span) -> Fault:
        first = self._claimed[word]
        return Fault("word-taken", span, name=word, file=first.file.name, line=first.line)

    def name_of_card(self, design: Design, nouns: Nouns) -> m.Named:
        name = Thing(design.id, k.CARD_NAME, nouns.name_number(design), design.names, span=design.span)
        return m.Named(k.CARD_NAME, self._card_names.setdefault(design, name))

    def is_free(self, name: str) -> bool:
        return name not in self._claimed and name not in BUILT_IN

    @property
    def is_stored(self) -> bool:
        """Whether these are rules that an earlier release stored."""
        return self.sources.rules_version < RULES_VERSION

    def mistake(self, code: str, span: Span, /, suggestion: str = "", **facts: Fact) -> None:
        """Refuses what can run but cannot be what was meant. Rules that an earlier release stored must still open."""
        if self.is_stored:
            self.report.warning(code, span, **facts)
        else:
            self.report.error(code, span, suggestion, **facts)

    def faults_of(self, name: str) -> tuple[Diagnostic, ...]:
        """The errors in the text of a definition, a rule or an example."""
        return self.report.errors_in(self.sources.passages.get(name, ()))

    def type_named(self, name: str, span: Span) -> Kind:
        known = {**self.kinds, "flag": k.FLAG, "anyone": k.ACTOR}
        if name == k.CARD_NAME.name and name not in known:
            return k.CARD_NAME
        return known[self.one_of(s.Word(span, name), "kind", known)]

    def doubts(self, name: str) -> bool:
        """Whether a fault that is already reported may be why a name is not known."""
        tile = name.rpartition("_")[0] if name[-1:].isdigit() else name  # a cell is named after its tile
        return name in self.broken or not self.complete or self.report.skipped(name) or self.report.skipped(tile)

    def one_of(self, word: s.Word | Node, what: str, known: Collection[str]) -> str:
        """The word's text, which must be among the known names."""
        return word.text if word.text in known else self.unknown(word, what, known)

    def _is_helper(self, name: str) -> bool:
        return name in self.definitions and s.is_of_examples(self.definitions[name])

    def sort_of(self, name: str) -> Term | None:
        """What a name is, if the game has it."""
        if name in self.definitions:
            return Term(self.definitions[name].keyword)
        if name in self.kinds:
            return Term("kind")
        if name in self.signatures:
            signature = self.signatures[name][0]
            return Term(signature.role if signature.origin == "primitive" else signature.origin)
        if name in self.things:
            return Term("one-of", self.things[name].kind.name)
        return Term("card-id") if name in self.designs else Term("setting") if name in self.settings else None

    def unknown(self, word: s.Word | Node, what: str, known: Iterable[str]) -> NoReturn:
        if self.doubts(word.text) and what != "keyword":
            raise Consequence
        if word.text in self.sources.removed:
            raise Fault("removed-name", word.span, name=word.text, variant=self.sources.removed[word.text])
        known = [name for name in known if name != word.text]
        if what in _SORTS and (found := self.sort_of(word.text)) and found != Term(what):
            own = (name for name in known if name not in self.designs and not self._is_helper(name))
            listed = ", ".join(sorted(own, key=lambda name: name not in self._claimed))
            raise Fault("wrong-sort", word.span, name=word.text, found=found, what=Term(what), known=listed or "—")
        meant = {text: name for text, name in self.translations.items() if name in known}
        suggestion = meant.get(word.text) or closest(word.text, known) or meant.get(closest(word.text, meant), "")
        raise Fault("unknown-name", word.span, suggestion, what=Term(what), name=word.text)


@dataclass
class Dependencies:
    """What a definition has been found to depend on, as it is checked."""

    you: Span | None = None  # where it first matters who uses it
    read: set[m.Variable] = field(default_factory=set)
    chosen: set[m.Variable] = field(default_factory=set)  # by a `choose`, which does nothing else with them
    given: set[m.Variable] = field(default_factory=set)  # by the head of a definition, a loop or a trigger
    unspoken: set[m.Variable] = field(default_factory=set)  # an event's, which count as given once they are read
    passed_over: set[m.Variable] = field(default_factory=set)  # top cards, where `them` meant a later pick instead
    lets: set[m.Variable] = field(default_factory=set)  # which later steps may change
    stored: set[str] = field(default_factory=set)  # the state that its steps change
    taken: set[str] = field(default_factory=set)  # the actions of its steps so far
    picked: set[m.Variable] = field(default_factory=set)  # by any step
    by_id: set[m.Variable] = field(default_factory=set)  # cards that were picked without the word `card`
    # Those that took the name of something earlier: where, and whether that cannot have been meant.
    hiding: dict[m.Variable, tuple[Span, bool]] = field(default_factory=dict)
    outliving: dict[m.Variable, Span] = field(default_factory=dict)  # those whose name a block took, and gave back


@dataclass
class Topic:
    """The player whom a part of a rule is about, and for whom a reader takes whatever names nobody."""

    player: m.Variable
    takes_the_step: bool = False  # the part is the `if` after that player's step
    is_warned: bool = False


@frozen_value
class Scope:
    names: Names
    nouns: Nouns
    resolve: Callable[[s.Word], Signature]  # checks a definition when it is first needed
    doer: m.Expr  # who takes a step that names nobody
    uses: Dependencies = field(default_factory=Dependencies)
    variables: Mapping[str, m.Variable | None] = field(default_factory=dict)  # None: its line had a fault
    topic: Topic | None = None
    event_actor: m.Variable | None = None  # in an event's own arguments
    on_card: bool = False
    in_example: bool = False
    after_the_end: bool = False  # when the winners are known
    counting: bool = False  # whether the next noun phrase is counted, or several of it are picked
    arranging: bool = False  # under `given`
    them: m.Variable | None = None  # the latest collection
    top_cards: m.Variable | None = None  # the latest that is the top cards of a pile, of which there is `the rest`
    picked_by_each: Mapping[str, str] = field(default_factory=dict)  # what no later step can name, and who picked it
    in_loop: bool = False
    in_action: bool = False  # among its own steps, and not in an ability
    resolve_event: Callable[[s.Word], Signature] | None = None  # for an action that is only spoken of
    # These check what has an event in it. They are handed in, since an event holds expressions, and an ability steps.
    lasting: Callable[[s.Line, Scope], m.Lasting | None] = lambda *_: None
    history: Callable[..., m.Expr | None] = lambda *_: None
    purpose: Callable[..., m.Pattern | None] = lambda *_: None

    def having(self, *variables: m.Variable) -> Scope:
        if not variables:
            return self
        known = {**self.variables, **{variable.name: variable for variable in variables}}
        return replace(self, variables=known, them=q.last_collection(variables) or self.them)

    def asking_about(self, variable: m.Variable) -> Scope:
        """For a test or an amount that is asked of each thing in turn."""
        return self.having(variable)

    def unless_in_doubt(self) -> None:
        """Raises Consequence if an earlier line has a fault, and so may have named what is missing."""
        if None in self.variables.values():
            raise Consequence

    def check_each(self, lines: s.Body, check: Callable[[s.Line, Scope], m.T]) -> tuple[m.T, ...]:
        """A line with a fault is reported and left out."""
        found = []
        for line in lines:
            with self.names.report.catching():
                if isinstance(line, s.Unreadable):
                    raise Consequence
                found.append(check(line, self))
        return tuple(found)

    def resource(self, word: s.Word) -> str:
        return self.names.one_of(word, "resource", self.nouns.resources)

    def you(self, span: Span) -> m.You:
        """Also notes that the definition depends on who uses it."""
        self.uses.you = self.uses.you or span
        return m.You(self.nouns.actor)

    def they(self, span: Span) -> m.Expr:
        """Whoever takes the step, as `their` means it."""
        return self.you(span) if isinstance(self.doer, m.You) else self.doer

    def meanings(self, word: s.Word) -> list[Signature]:
        """The values, conditions and actions that a word can stand for."""
        if word.text in self.names.broken and word.text not in self.names.definitions:
            raise Consequence
        definition = self.names.definitions.get(word.text)
        if definition and (self.in_example or definition.span.file.part != "examples"):
            return [self.resolve(word)]
        found = self.names.signatures.get(word.text, [])
        if found and found[0].result == k.TEXT:
            raise Fault("text-in-rule", word.span, name=word.text)
        return found

    def is_action(self, name: str) -> bool:
        defined, built_in = self.names.definitions.get(name), self.names.signatures.get(name)
        if name in YIELDING and name in self.variables and not defined:
            return False
        return bool((defined and defined.keyword == "action") or (built_in and built_in[0].role == "action"))

    def known(self, *roles: str) -> list[str]:
        built_in = (name for name, found in self.names.signatures.items() if found[0].role in roles)
        return [*built_in, *(name for name, found in self.names.definitions.items() if found.keyword in roles)]


def noun_for(type: Type) -> Term:
    """How a message names a type when it does not matter whether there is one or many."""
    if isinstance(type, Many) and not type.zone:
        type = type.kind
    term = describe(type)
    return Term("type-kind", term.name) if term.name else term


def describe(type: Type) -> Term:
    if isinstance(type, Many):
        return Term("type-zone") if type.zone else Term("type-many", type.kind.name)
    return Term(f"type-{type.name}") if type in (k.NUMBER, k.FLAG, k.NOTHING, k.ACTOR) else Term("type-one", type.name)
