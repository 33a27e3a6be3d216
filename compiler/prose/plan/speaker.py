"""What every language must be able to say, and what has been said so far."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from ....dsl.diagnostic import closest
from ....dsl.source import NOWHERE, Span
from ....dsl.text_markup import formatted, unformatted
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis.flow_of_play import in_the_rules
from ...model.analysis.seat_order import order_is_moot
from ...model.kinds import Kind, Many, Signature
from ...model.nouns import Bag, Design, FieldText, FieldValue, Misread, Thing, Zone
from ..phrases import CardName, Said, reference, separated, seq, term, text_of
from ..words.lexicon import SLOT, Lexicon, fill
from .idioms import Kinds, in_figures, literal, resource_of, subject_of_test

Mood = Literal["must", "may", "report"]
Tone = Literal["request", "going_on", "option"]  # a paragraph makes its request once, and an option makes none
FactForm = Literal["if", "plain", "statement", "until", "whenever"]
MAX_FIRST_WORDS = 24  # characters

Predicate = TypeVar("Predicate")

YOU = "you"
ENTRY_SLOT = "entry__"


@dataclass(frozen=True)
class Clause(Generic[Predicate]):
    """Who does what, with the verb not yet inflected."""

    subject: Said
    who: object  # YOU; None when it does not matter who; otherwise whoever `subject` names
    predicate: Predicate


@dataclass(frozen=True)
class Focus:
    """The one thing that the text is about, which "its" can only mean."""

    thing: m.Variable
    is_last: bool  # nothing has been named since, so "it" can only mean that too


@dataclass(frozen=True)
class Verbatim(m.Node):
    """An expression that is already in words, such as the name of an actual card in the log."""

    text: Said
    type: k.Type = k.THING


def verbatim(text: Said, type: k.Type = k.THING) -> Any:
    """Typed loosely, since the model's expressions know nothing of words."""
    return Verbatim(text, type)


class Speaker(ABC, Generic[Predicate]):
    you: str  # as the subject of a clause
    space = text_of(seq())  # between sentences, and joins them with their marks

    def __init__(self, model: m.Model, words: Lexicon) -> None:
        self.model, self.nouns, self.words = model, model.nouns, words
        self.polite = False  # the rulebook's register, and not the cards'
        self.mentioned: list[m.Variable] = []
        self.called: dict[m.Variable, Said] = {}  # variables that have a word, or in a match a value
        self.gap: m.Variable | None = None  # the noun that a relative clause is about
        self.doer: m.Expr | None = None  # the subject of the clause being made, unless that is you
        self.beside: m.Variable | None = None  # what was picked just before, in the same clause
        self.echo: m.Pick | None = None  # a pick among things that a condition has just described: "play one"
        self.focus: Focus | None = None
        self.handled: m.Variable | None = None  # the object of the clause before, in the same sentence
        self.pile: m.Expr | None = None  # the zone that the clause before, in the same sentence, ended with
        self.tone: Tone = "request"
        self.understood: m.Expr | None = None  # the subject of the test before, in the same sentence
        self.topic: object = YOU  # who was last the subject of a sentence
        self.beside_another = False  # the text around it is about another player, who could be taken for "oneself"
        self.instead = False  # the next sentence takes the place of an event
        self.is_nobodys = False  # the entry is of an action that no player takes
        self.names_actor = False  # an event must say who acts, since what follows speaks of them
        self.within_action = False  # the sentence already says which action it holds in
        self.span = NOWHERE

    @contextmanager
    def keeping(self, **changes: Any) -> Iterator[None]:
        """Changes attributes for the length of a block. What is mentioned in it stays known."""
        before = {name: getattr(self, name) for name in changes}
        vars(self).update(changes)
        yield
        vars(self).update(before)

    def using(self, **changes: Any) -> AbstractContextManager[None]:
        """The same, but afterwards it forgets what was mentioned."""
        copies = {"mentioned": self.mentioned[:], "called": dict(self.called)}
        return self.keeping(**(copies | changes))

    def in_register(self, key: str) -> str:
        """The key of a fixed phrase that is worded differently in the rulebook and on cards."""
        return f"{key}.polite" if self.polite else key

    def definite(self, word: str) -> Said:
        """A designer's word for one particular thing, as a sentence uses it."""
        return word

    def finished(self, text: Said) -> str:
        """A sentence or heading, as it starts on the page. This is where a phrase becomes text."""
        return text_of(text)

    def naming(self, word: str) -> Said:
        """What follows a noun to give it the designer's word, if there is one."""
        return self.words.phrase("naming", word=word) if word else ""

    def mention(self, variable: m.Variable) -> str:
        """Brings a variable into the text, and gives the designer's word for it, if there is one."""
        if variable not in self.called and (word := self.own_word(variable)):
            self.called[variable] = self.definite(word)
            return word
        if variable not in self.called and variable not in self.mentioned:
            self.mentioned.append(variable)
        return ""

    def mention_in_passing(self, kind: k.Type) -> None:
        """A thing that no later step can name, but that a reader could take "that" for."""
        self.mentioned.append(m.Variable("", kind))

    def reference(self, variable: m.Variable) -> Said:
        """The latest of its kind is "that cell", and the one before "the original cell". A third needs a word."""
        if variable in self.called:
            return self.called[variable]
        kind = k.member_kind(variable.type)
        alike = [other for other in self.mentioned if k.member_kind(other.type) == kind and other.name]
        since = len(alike) - alike.index(variable) - 1 if variable in alike else 0
        if since > 1:
            self.words.report.error("ambiguous-variable", self.span, name=variable.name)
        several = isinstance(variable.type, Many) and not variable.type.zone and not variable.lone
        noun = self.noun_for(variable, plural=several)
        # A card that was drawn since then, or a town after a piece, would answer to "that" too.
        later = self.mentioned[self.mentioned.index(variable) + 1 :] if variable in alike and not several else ()
        since = since or any(k.fits(other.type, kind) for other in later)
        if since and alike[0] is not variable:
            return self.words.phrase("that.previous", noun=noun)
        text = self.words.phrase("original" if since else "those" if several else "that", noun=noun)
        is_taken = kind == k.NUMBER and str(text) in map(str, self.called.values())  # by the amount of a trigger
        return self.words.phrase("that.latest", noun=noun) if is_taken else text

    def reorder(self, phrase: str, variables: Mapping[str, m.Variable]) -> None:
        """Those that fill a phrase's slots were mentioned in the order of the phrase, and not of the parameters."""
        said = [variables[slot] for slot in dict.fromkeys(SLOT.findall(phrase)) if slot in variables]
        places = [at for at, variable in enumerate(self.mentioned) if variable in said]
        for at, variable in zip(places, [one for one in said if one in self.mentioned], strict=True):
            self.mentioned[at] = variable

    def number_alike(self, definition: m.Definition) -> None:
        """Parameters of one kind with no words are "the first number" and "the second", as the phrase has them."""
        phrase = "".join(self.words.get(definition.signature.name, part) for part in ("do", "phrase", "holds"))
        slots = [*SLOT.findall(phrase), *(variable.name for variable in definition.variables)]
        plain = [one for one in definition.variables if not self.own_word(one)]
        for variable in plain:
            alike = sorted((one for one in plain if one.type == variable.type), key=lambda one: slots.index(one.name))
            if len(alike) == 2:
                noun = self.noun_for(variable, plural=isinstance(variable.type, Many) and not variable.type.zone)
                key = "that.first" if alike[0] is variable else "that.second"
                self.called[variable] = self.words.phrase(key, noun=noun)

    def noun_for(self, variable: m.Variable, *, plural: bool = False) -> str:
        is_zone = variable.type == k.ZONE
        return self.words.need("kind.zone") if is_zone else self.noun(k.member_kind(variable.type), plural=plural)

    def own_word(self, variable: m.Variable) -> str:
        """What the game's words call a variable that the designer named, if anything."""
        return (self.words.title(variable.name) or self.words.own_word(variable.name)) if variable.named else ""

    def kind_key(self, kind: Kind) -> str:
        """The entry for a kind. Where a game has one kind of place or tile, that is what any of them is."""
        own = [other for other in self.nouns.ranges if other.parent == kind]
        if kind in (k.PLACE, k.TILE) and len(own) == 1:
            return own[0].name
        if (
            kind == k.DIE
            and len(dice := self.nouns.dice) > 1
            and self.words.get("kind.die") in map(self.words.get, dice)
        ):
            return "kind.any_die"  # or it would read as the one that the game calls just that
        return kind.name if kind.parent and kind.parent != k.THING and kind.parent != k.ACTOR else f"kind.{kind.name}"

    def noun(self, kind: Kind, *, plural: bool = False) -> str:
        if isinstance(kind, Kinds):
            return self.nouns_of(kind)
        return term(key := self.kind_key(kind), self.words.need(key))

    def nouns_of(self, kinds: Kinds, *, plural: bool = False) -> str:
        nouns = [self.noun(one, plural=plural) for one in kinds.members]
        return text_of(self.any_one_of(nouns) if kinds.only_one else self.all_of(nouns))

    def several(self, key: str, name: str, *, countable: bool = True) -> str:
        """A component's name, where there is more than one."""
        return name

    def counted(self, number: int, kind: Kind) -> str:
        """How many there are, with no noun."""
        return str(number)

    def name(self, signature: Signature) -> str:
        return term(signature.name, self.words.need(self.key_for(signature), signature.span))

    def adjective_for(self, signature: Signature) -> str:
        return term(signature.name, self.words.get(signature.name, "adjective")) or self.name(signature)

    def key_for(self, signature: Signature) -> str:
        """The next player is not always a neighbour, and the number of players does not fall as they go out."""
        if signature in (p.NEXT_PLAYER, p.PLAYER_COUNT) and not self.words.own["words"][signature.name]:
            if signature is p.NEXT_PLAYER and in_the_rules(self.model):
                return "next_player.in_order"
            if in_the_rules(self.model) & {p.ELIMINATE, p.GO_OUT}:
                return "player_count.at_start"
        return signature.name

    def counts_remaining(self, selection: m.Selection) -> bool:
        """Whether counting these players should say that eliminated ones are left out."""
        is_plain = selection.kind == k.PLAYER and all(isinstance(part, m.Rival) for part in selection.filters)
        return is_plain and bool(in_the_rules(self.model) & {p.ELIMINATE, p.GO_OUT})

    def resource(self, name: str) -> str:
        return self.name(self.nouns.resources[name].signature)

    def measure_name(self, signature: Signature) -> str:
        """A number's name, as it follows "the most" or "the highest"."""
        return self.name(signature)

    def row_name(self, id: str, names: Mapping[str, str], span: Span) -> str:
        if found := names.get(self.words.language) or self.words.get(id) or self.words.own_word(id):
            return found
        self.words.report.error("missing-card-name", span, name=id, language=self.words.language)
        return self.words.stand_in(id)

    def is_nameless(self, design: Design) -> bool:
        return design.nameless and not self.words.get(design.id)

    def design_name(self, design: Design) -> str:
        """A card that is printed with no name is spoken of by its first words."""
        if self.is_nameless(design):
            text = unformatted(design.text.get(self.words.language, "")).partition("\n")[0] or design.id
            return text if len(text) <= MAX_FIRST_WORDS else text[:MAX_FIRST_WORDS].rstrip() + "…"
        return formatted(self.row_name(design.id, design.names, design.span))

    def section(self, key: str, title: str) -> str:
        """Refers the reader to the entry with that key."""
        return reference(key, self.words.phrase("book.reference", name=self.finished(title)))

    def card_name(self, design: Design) -> Said:
        """As a sentence has it."""
        return CardName((str(self.design_name(design)),), design.id)

    def entry_slot(self, signature: Signature) -> Said:
        """A slot that any phrase may have, and that is filled with an action's name."""
        is_defined = signature.name in self.model.definitions
        return f"{{{ENTRY_SLOT}{signature.name}}}" if is_defined else self.name(signature)

    def entry_in(self, slot: str) -> Said:
        """The name that fills such a slot, and nothing for any other."""
        name = slot.removeprefix(ENTRY_SLOT)
        return self.action_name(name) if name != slot and name in self.model.definitions else ""

    def thing(self, thing: Thing) -> str:
        tiling, ranges = self.nouns.tiling, self.nouns.ranges
        if thing.kind == k.PLAYER:
            is_referee = self.nouns.referee and thing.number == 1
            return self.words.say("referee" if is_referee else "seat", number=thing.number)
        if thing.kind == k.SPOT and tiling and tiling.square:
            return thing.id
        if thing.kind == k.SPOT:
            return self.words.say("spot.numbered", number=thing.number - ranges[k.SPOT].start + 1)
        if tiling and thing.kind == tiling.cell:
            tile, position = divmod(thing.number - ranges[tiling.cell].start, len(tiling.edges))
            marks = self.field_text(thing.fields.get(tiling.marks_field, position + 1), tiling.marks_field)
            return self.words.say("cell.marked", tile=self.thing(self.nouns.things[ranges[k.TILE][tile]]), marks=marks)
        if self.nouns.grid and thing.kind == self.nouns.grid.kind:
            return thing.id
        if thing.kind == k.DIRECTION:
            return self.words.say(f"direction.{thing.id}")
        if thing.kind.within(k.GROUP):
            first, *last = thing.marks
            key = "group.between" if last else "group.marked"
            return self.words.say(key, noun=self.noun(thing.kind), first=first, last="".join(last))
        if thing.kind.parent == k.TILE:
            return term(thing.id, self.tile_name(thing))
        if thing.kind == k.CARD_NAME:
            return self.design_name(self.nouns.design_named(thing.number))
        if thing.kind.parent in (k.PLACE, k.CHARACTER):
            return term(thing.id, self.row_name(thing.id, thing.names, thing.span))
        return term(thing.id, self.words.need(thing.id, thing.span))

    def tile_name(self, tile: Thing) -> str:
        """A tile's fields are printed nowhere else, so its name may quote them: "{low}-{high}"."""
        name = self.row_name(tile.id, tile.names, tile.span)
        # A field that holds another tile or its cell could lead back to this name.
        board = (k.TILE, self.nouns.tiling and self.nouns.tiling.cell)
        held = ((one.name, k.member_kind(one.result)) for one in self.nouns.fields if one.name in tile.fields)
        known = [field for field, kind in held if kind not in board and kind.parent not in board]
        slots = SLOT.findall(name)
        for slot in (slot for slot in slots if slot not in known):
            self.words.report.error("unknown-slot", tile.span, closest(slot, known), name=slot, known=", ".join(known))
        return fill(name, {slot: self.field_text(tile.fields[slot], slot) for slot in slots if slot in known})

    def field_text(self, value: FieldValue, field: str) -> str:
        """A row's value as it is printed."""
        if isinstance(value, Misread):
            return value.typed
        if isinstance(value, FieldText):
            return formatted(dict(value.texts).get(self.words.language, ""))
        if isinstance(value, Bag):
            return text_of(
                separated(self.words.need("join.list"), (self.goods(name, amount) for name, amount in value.items))
            )
        if isinstance(value, tuple) and not value:
            return self.words.need("nothing")
        if isinstance(value, tuple):
            return self.words.need("join.marks").join(self.field_text(item, field) for item in value)
        type = next((k.member_kind(one.result) for one in self.nouns.fields if one.name == field), k.NUMBER)
        if type == k.NUMBER:
            return in_figures(value)
        if type == k.TEXT:
            return ""
        if type == k.FLAG:
            return self.words.need("yes" if value else "no")
        return self.thing(self.nouns.things[value]) if value else self.words.need("nothing")

    def action_name(self, action: str) -> str:
        return self.name(self.model.definitions[action].signature)

    def is_in_world(self, selection: m.Selection) -> bool:
        """Whether counting these pieces should say that spare ones are left out."""
        placed = any(
            isinstance(part, m.Within | m.NextTo | m.OnGrid | m.Where | m.Adjective) for part in selection.filters
        )
        return selection.kind.within(k.PIECE) and not placed

    def end_word(self, extreme: m.Extreme) -> str:
        """An end of a group on the grid: "leftmost"."""
        return self.words.need(f"{extreme.measure.signature.name}.{'highest' if extreme.highest else 'lowest'}")

    def outright(self, extreme: m.Extreme, most: Said) -> Said:
        """ "The highest" where a tie means that nobody has it. A game that can have no tie may reword this."""
        return self.words.phrase("highest.alone" if extreme.highest else "lowest.alone", most=most)

    def numbered_round(self, number: int) -> str:
        return self.words.say("round.numbered", round=self.words.need("round.name"), number=number)

    def is_a_row(self, kind: Kind) -> bool:
        """Whether these tags have zones of their own, and so are things on the table more than sorts of thing."""
        return kind.within(k.TAG) and any(zone.per == kind for zone in self.nouns.zones.values())

    def is_only_rival(self, pick: m.Pick) -> bool:
        """In a game for two, there is no choice of another player."""
        rivals = pick.selection.kind == k.PLAYER and pick.selection.filters == (m.Rival(m.You(self.nouns.actor)),)
        return rivals and pick.quantity == "one" and self.nouns.max_players == 2

    def as_in_tests(self, selection: m.Selection, part: m.Except) -> AbstractContextManager[None]:
        """One who is left out is called as in the selection's tests, where "that" is the selection's own noun."""
        left_out, tests = part.excluded, tuple(one for one in selection.filters if isinstance(one, m.Where))
        is_tested = isinstance(left_out, m.Ref) and q.mentions(tests, left_out.variable)
        if not is_tested or self.own_word(selection.variable) or selection.variable in self.mentioned:
            return nullcontext()
        return self.keeping(mentioned=[*self.mentioned, selection.variable])

    def is_in_focus(self, expr: m.Expr | None) -> bool:
        return self.focus is not None and self.gap is None and expr == m.Ref(self.focus.thing)

    def after_test(self, before: m.Expr | None, test: m.Expr) -> AbstractContextManager[None]:
        """In the rulebook, a test that has the subject of the one before does not name it again."""
        subject = subject_of_test(test) if self.polite and before else None
        return self.keeping(understood=subject if subject and before and subject == subject_of_test(before) else None)

    def is_gap(self, expr: m.Expr | None) -> bool:
        return isinstance(expr, m.Ref) and expr.variable is self.gap

    @staticmethod
    def doer_of(subject: m.Expr) -> m.Expr | None:
        return None if isinstance(subject, m.You) else q.unpicked(subject)

    def actor(self, subject: m.Expr) -> tuple[Said, object]:
        """A clause's subject, and who that is."""
        if isinstance(subject, m.You):
            return self.you, YOU
        if isinstance(subject, m.Pick):
            text = self.picked_actor(subject)
            if self.is_only_rival(subject) and not self.own_word(subject.selection.variable):
                self.called[subject.selection.variable] = text
            self.mention(subject.selection.variable)
            return text, subject.selection.variable
        return self.value(subject), subject.variable if isinstance(subject, m.Ref) else subject

    def clause(self, step: m.Do | m.Choose | m.Assign) -> Clause[Predicate]:
        subject = step.call.subject if isinstance(step, m.Do) else step.subject
        if isinstance(step, m.Do) and step.call.signature.traits.leaves and isinstance(subject, m.Ref):
            subject = m.You(self.nouns.actor)  # a loop or a turn ends for everyone, whoever's step it is
        text, who = self.actor(subject)
        with self.keeping(doer=self.doer_of(subject)):
            if isinstance(step, m.Do):
                predicate = self.doing(self.direct(step.call), sealed=self.manner(step))
            else:
                predicate = self.choosing(step.pick) if isinstance(step, m.Choose) else self.assigning(step)
        if isinstance(step, m.Do) and step.drawn and (word := self.mention(step.drawn)):
            predicate = self.calling_it(predicate, word)
        # It does not matter who shuffles the deck, so such a step is left without a subject.
        personal = isinstance(step, m.Do) and step.call.signature.personal
        personal = personal or (
            isinstance(step, m.Do) and step.call.signature is p.ELIMINATE and subject in step.call.arguments
        )
        is_anyones = who == YOU and not personal and not any(pick.asks for pick in q.picks_of(step))
        return Clause(text, None if is_anyones else who, predicate)

    def by_nobody(self, clause: Clause[Predicate]) -> Clause[Predicate]:
        """In the log, a step that no player takes."""
        return replace(clause, who=None)

    def manner(self, step: m.Sealable) -> str:
        """The words for how those who choose in secret then act. A card's text must hold beside any other card."""
        subject = q.subject_of(step)
        if not step.sealed or not isinstance(subject, m.Pick):
            return ""
        if isinstance(step, m.Do) and step.call.signature.traits.at_once:
            return self.words.need("sealed.at_once" if any(one.asks for one in q.picks_of(step)) else "sealed.together")
        if self.polite and order_is_moot(self.model, step):
            return self.words.need("sealed.at_once")
        return self.words.need("sealed.in_turn" if subject.selection.kind == k.PLAYER else "sealed.as_listed")

    def term(self, expr: m.Expr) -> Said:
        """A value outside other arithmetic, where a sum needs no brackets."""
        return self.operand(expr) if isinstance(expr, m.Per | m.ScoreTable | m.Majority) else self.value(expr)

    def occasion_of(self, guard: m.Guard) -> Said:
        """ "During a war", or nothing if the guard names no action."""
        return self.during(guard.during.action) if guard.during else ""

    def usual_time(self, value: Signature) -> str:
        """When a value counts, if its words say so and the sentence has not."""
        return "" if self.within_action else self.words.get(value.name, "when")

    def period(self, period: m.Period) -> Said:
        """As it is said of something that lasts."""
        slots = {"round": self.words.need("round.name"), "whose": self.whose(period.whose) if period.whose else ""}
        key = f"lasting.{period.unit}.or_round" if period.or_round else f"lasting.{period.unit}"
        return self.words.phrase(key, name=self.period_name(period), **slots)

    def elapsed(self, period: m.Period) -> Said:
        """As it is said of what has happened."""
        return self.words.phrase(
            f"past.{period.unit}", name=self.period_name(period), round=self.words.need("round.name")
        )

    def period_name(self, period: m.Period) -> str:
        return self.action_name(period.action) if period.action else ""

    def constant(self, expr: m.Constant | m.Setting) -> str:
        if expr.type == k.NUMBER:
            return in_figures(expr.value)
        return self.words.need("nothing" if expr.type != k.FLAG else "yes" if expr.value else "no")

    def figure(self, expr: m.Expr | None) -> int | None:
        """A number that is known: one written in the rule, or in a match one that has been chosen."""
        known = str(self.called.get(expr.variable, "")) if isinstance(expr, m.Ref) and expr.type == k.NUMBER else ""
        return int(known) if known.isdecimal() else literal(expr)

    def is_all(self, goods: m.Goods) -> bool:
        """Whether it is all that the one who acts has of each resource."""
        doer = self.doer or m.You(self.nouns.actor)
        return all(
            isinstance(held, m.Call) and resource_of(held) == name and held.subject == doer
            for name, held in goods.items
        )

    def clears(self, step: m.Assign) -> bool:
        """Whether it sets a number to 0, and the words have a phrase for that."""
        zero = step.operator == "set" and step.value == m.Constant(k.NUMBER, 0)
        return zero and bool(self.change_phrase(step, "clear"))

    def change_phrase(self, step: m.Assign, part: str) -> str:
        """The words' phrase has no slot for whose state it is, so it serves only for one's own."""
        target = step.target
        is_own = not target.signature.personal or target.subject == (self.doer or step.subject)
        return self.words.get(target.signature.name, part) if is_own else ""

    def tag_adjective(self, tag: m.Named) -> str:
        return self.words.get(tag.thing.id, "adjective")

    def own_change(self, step: m.Assign) -> str:
        """The words' phrase for changing a state that is no flag."""
        return self.change_phrase(step, step.operator) if step.target.type != k.FLAG else ""

    def puts_token(self, step: m.Assign) -> bool:
        """Whether it sets a state that a printed token shows, so that the value is a thing: "a sea token"."""
        state = self.nouns.states.get(step.target.signature.name)
        return step.operator == "set" and state is not None and state.tokens > 0

    def reaching(self, call: m.Call, operator: str, figure: m.Expr) -> str:
        """The phrase, if there is one, for a built-in number being at least so much: "the dice include 3 of a kind"."""
        count = literal(figure)
        if call.signature.origin != "primitive" or operator != ">=" or count is None:
            return ""
        return fill(self.words.get(f"{call.signature.name}.at_least", "holds"), {"count": count})

    def on_sheet(self, total: m.Total) -> m.Call | None:
        """The number that is added up, if it is all of somebody's column of a score sheet."""
        cell, row = total.amount, total.over.variable
        state = self.nouns.states.get(cell.signature.name) if isinstance(cell, m.Call) else None
        if not (isinstance(cell, m.Call) and state and state.sheet) or total.operator != "sum" or total.over.filters:
            return None
        return cell if cell.arguments == (m.Ref(row),) and not q.mentions(cell.subject, row) else None

    def only_card(self, call: m.Call) -> m.Call | None:
        """A zone that holds one card stands for that card."""
        if call.signature is p.TOP and isinstance(pile := call.arguments[0], m.Call):
            zone = self.nouns.zones.get(pile.signature.name)
            return pile if zone and zone.single else None
        return None

    def direct(self, call: m.Call) -> m.Call:
        """To perform an action that is named outright is just to take it. To name a card is to pick no copy."""
        match call.arguments:
            case (m.Pick(selection=m.Selection(variable=name, filters=(m.NamesOf(cards=cards),))),):
                described = verbatim(self.to_be_named(cards) + self.naming(self.mention(name)))
                return replace(call, signature=replace(call.signature, name="name.card.any"), arguments=(described,))
            case _:
                pass
        if call.signature is p.PERFORM and isinstance(action := call.arguments[0], m.Named):
            return replace(call, signature=self.model.definitions[action.thing.id].signature, arguments=())
        return call

    def to_be_named(self, cards: m.Selection) -> Said:
        return self.value(cards)

    def zone_in(self, call: m.Call) -> Zone | None:
        """Where a card is moved to."""
        target = call.arguments[1] if call.signature is p.MOVE_CARD else None
        return self.nouns.zones.get(target.signature.name) if isinstance(target, m.Call) else None

    def own_phrase(self, call: m.Call) -> str:
        """The words for an action. A zone may have its own for a card that its holder puts into it."""
        name = call.signature.name
        if (zone := self.zone_in(call)) and isinstance(target := call.arguments[1], m.Call):
            is_theirs = not zone.signature.personal or target.subject == (self.doer or call.subject)
            if is_theirs and (own := self.words.get(zone.signature.name, "set")):
                return own.replace("{value}", "{card}")
        exact, given = self.closest_key(call), self.words.own["words"]
        is_general = exact != name and given[name]["do"] and not given[exact]["do"]
        phrase = self.words.get(name if is_general else exact, "do")
        return phrase.replace("{round}", self.words.need("round.name")) if call.signature is p.END_ROUND else phrase

    def closest_key(self, call: m.Call) -> str:
        """The key of an action's phrase. The library has special ones for some uses, such as a move to a hand."""
        name, zone = call.signature.name, self.zone_in(call)
        if zone and zone.role == "hand":
            return "move.card.hand"
        match call.signature, call.arguments:
            case p.MOVE_CARD, (m.Pick(quantity="each"), _):
                return name
            case p.MOVE_CARD, _ if zone and zone.seen == "nobody":
                return "move.card.stack"
            case p.RETURN, (m.Pick(selection=pieces),) if m.Owned(self.doer or call.subject) in pieces.filters:
                return "return.own"
            case p.RETURN, (piece,) if piece and self.nouns.is_shared(piece.type):
                return "return.shared"
            case p.ASSIGN, (_, player) if player == self.doer or (isinstance(player, m.You) and not self.doer):
                return "assign.own"
            case ((p.PASS_ZONE | p.PASS_CARD), (_, m.Call(signature=p.LEFT_PLAYER | p.RIGHT_PLAYER as side) as to)) if (
                to.arguments == (q.unpicked(call.subject),)
            ):
                return f"{name}.{'left' if side is p.LEFT_PLAYER else 'right'}"
            case p.ELIMINATE, (player,) if player == self.doer or (isinstance(player, m.You) and not self.doer):
                return "eliminate.own" if self.doer else "eliminate.you"
            case p.SHUFFLE, (pile,) if pile == self.pile:
                return "shuffle.it"
            case p.DEAL_OUT, (_, pile, _) if pile == self.pile:
                return "deal_out.from_it"
            case p.USE, (_, card) if self.is_in_focus(card):
                return "use.its"
            case p.LAY, (_, _, None):
                return "lay.unturned"
            case _:
                return name

    def timing_phrase(self, pattern: m.Pattern) -> str:
        """A built-in event's own way of saying when it happens, unless that would leave out whose it is."""
        phrase = self.words.get(pattern.signature.name, "when") if pattern.signature.origin == "primitive" else ""
        return phrase if pattern.who == "anyone" or "{who}" in phrase else ""

    def bargain(self, lead: Said, cost: Clause[Predicate], reward: Sequence[Clause[Predicate]]) -> str:
        """An optional payment and what it buys."""
        offer = self.sentence(lead, [cost], "may")
        return offer + self.space + self.sentence(self.outcome([cost], pays=True, taken=True), reward, "must")

    def purchase(self, cost: Clause[Predicate], reward: Sequence[Clause[Predicate]]) -> str:
        """A payment that must be made, and what it buys."""
        return self.sentence("", [cost, *reward], "must")

    @abstractmethod
    def all_of(self, items: Sequence[Said]) -> Said: ...

    @abstractmethod
    def any_one_of(self, items: Sequence[Said]) -> Said: ...

    @abstractmethod
    def value(self, expr: m.Expr) -> Said:
        """A noun phrase."""

    @abstractmethod
    def goods(self, name: str, amount: int) -> Said: ...

    @abstractmethod
    def goods_text(self, goods: m.Goods) -> Said: ...

    @abstractmethod
    def for_so_many(self, counted: m.Expr, steps: Said) -> Said:
        """What earns the amounts of a score table: "for 1/2/3 or more of your towns"."""

    @abstractmethod
    def for_leading(self, subject: m.Expr, measure: m.Expr, things: m.Selection | None, end: str, places: int) -> Said:
        """What earns those of a majority. `things` are those that the measure counts, without their owner."""

    @abstractmethod
    def every(self, selection: m.Selection) -> Said:
        """What follows "for each"."""

    @abstractmethod
    def indefinite(self, variable: m.Variable) -> Said:
        """A parameter, as a definition's opening introduces it."""

    @abstractmethod
    def fact(self, expr: m.Expr, form: FactForm) -> Said: ...

    @abstractmethod
    def operand(self, expr: m.Expr) -> Said: ...

    @abstractmethod
    def doing(self, call: m.Call, *, sealed: Said = "") -> Predicate:
        """`sealed` is the `manner` of a step that all choose for in secret."""

    @abstractmethod
    def calling_it(self, drawing: Predicate, word: str) -> Predicate:
        """Drawing a card, which is given the designer's word."""

    @abstractmethod
    def twice(self, clause: Clause[Predicate]) -> Clause[Predicate]: ...

    @abstractmethod
    def so_often(self, clause: Clause[Predicate], times: Said, *, exactly: bool) -> Clause[Predicate]: ...

    @abstractmethod
    def either(self, first: Clause[Predicate], second: Clause[Predicate]) -> Clause[Predicate]: ...

    @abstractmethod
    def is_only_a_name(self, action: Signature) -> bool:
        """Whether the words for taking it say nothing but its name."""

    @abstractmethod
    def in_secret(self, clause: Clause[Predicate], manner: Said) -> Clause[Predicate]:
        """The clause of a choice that all make in secret."""

    @abstractmethod
    def choosing(self, pick: m.Pick) -> Predicate: ...

    @abstractmethod
    def assigning(self, step: m.Assign) -> Predicate: ...

    @abstractmethod
    def fixed(self, key: str, subject: m.Expr | None = None, **slots: Said) -> Clause[Predicate]:
        """A clause of the library's own, such as "do the following"."""

    @abstractmethod
    def picked_actor(self, subject: m.Pick) -> Said:
        """A clause's subject, where that is chosen or gone through."""

    @abstractmethod
    def sentence(self, lead: Said, clauses: Sequence[Clause[Predicate]], mood: Mood, *, opens: bool = False) -> str:
        """With `opens`, a list follows."""

    @abstractmethod
    def outcome(self, head: Sequence[Clause[Predicate]], *, pays: bool, taken: bool) -> Said:
        """The lead of what follows a `may`, when it was taken or not."""

    @abstractmethod
    def whoever(self, kind: Kind, *, pays: bool, taken: bool) -> Said:
        """Those of several who took up a `may`, or did not, as it follows "each"."""

    @abstractmethod
    def occasion(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None]) -> Said:
        """The lead that says when a trigger fires."""

    @abstractmethod
    def next_time(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None], *, throughout: bool) -> Said:
        """The lead of a trigger that fires once. With `throughout`, what follows holds while its action runs."""

    @abstractmethod
    def tally(self, question: m.Happened, size: int = 0) -> Said:
        """How often something has happened, or how much of it. With a `size`, "for every so many"."""

    @abstractmethod
    def earmarked(self, goods: m.Goods) -> Said:
        """Goods with the one thing that they may be paid for."""

    @abstractmethod
    def ban(self, lead: Said, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str:
        """That an action cannot be taken."""

    @abstractmethod
    def whose(self, owner: m.Expr) -> Said: ...

    @abstractmethod
    def modifier(self, lead: Said, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str: ...

    @abstractmethod
    def purpose(self, call: m.Call, *, befalls: bool = False) -> Said:
        """The lead of an action's steps: "to do so, …", or if it `befalls` a player "when you do so, …"."""

    @abstractmethod
    def described(self, call: m.Call, operator: str) -> str:
        """The opening of a condition's list of requirements."""

    @abstractmethod
    def meaning(self, call: m.Call, formula: m.Expr) -> str:
        """The sentence that defines a condition."""

    @abstractmethod
    def adjective_meaning(self, call: m.Call, variable: m.Variable, formula: m.Expr) -> str:
        """The same, for a condition that is one word said of one thing, which is the `gap`."""

    @abstractmethod
    def during(self, action: str) -> Said: ...
