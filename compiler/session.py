"""The compiler's driver: takes a game's sources to its model, its wording and its programs.

After an edit it redoes only what the edit can have touched. The new session shares every other definition, rule and
card with the one before, object for object, and so `is` tells whether a part's text can be kept too.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cache, cached_property
from heapq import nsmallest
from itertools import islice
from typing import TYPE_CHECKING

from ..dsl.diagnostic import Consequence, Report
from ..dsl.project.sources import Row, Sources, Words
from ..dsl.reachability import reached
from ..dsl.syntax import tree as s
from .check.declarations.blank_cells import refuse_blank_columns
from .check.game import Checker
from .check.mistakes.dead_abilities import refuse_dead_parts
from .check.rules.examples import Examples
from .model import kinds as k
from .model import nodes as m
from .model.analysis.doers import doers
from .model.analysis.flow_of_play import in_the_rules
from .model.nouns import Design
from .model.primitives import BEARS, PRIMITIVES
from .model.queries import is_sealed
from .model.uses import definitions_reached, named_in, things_in, users_of_definitions
from .prose.card_fields import CardFields
from .prose.document import Block
from .prose.plan.definitions import Manner
from .prose.rulebook.chapters import rulebook
from .prose.wording import CardText, Names, Wording
from .prose.words.lexicon import Lexicon
from .prose.words.other_names import check_other_names
from .prose.words.translations import check_translations
from .secrecy.survey import Resurvey, Survey, survey

if TYPE_CHECKING:
    from .ir.program import Program
    from .reading.rows import RowReader


class Faulty(Exception):
    """The game has errors, which its report holds."""


class Session:
    """One game, checked. Whatever it is asked for adds its faults to the one report.

    The faults of a language are among them only once its words are asked for.
    """

    def __init__(self, sources: Sources | None, report: Report, edited: _Rechecker | None = None) -> None:
        """There are no sources if the game could not be read. `edited` is given only by the edits below."""
        self.report, self._sources, self._edited = report, sources, edited
        self.languages = tuple(sources.words) if sources else ()
        self._wordings: dict[str, Wording] = {}
        self._model: m.Model | None = None
        if sources:
            undo = report.undoing()
            self._check(sources, edited)
            # An effect is taken for words only once it has failed as the language, so other games pay nothing.
            if report.failed and not edited:
                from .reading.whole_game import faults_of_unchecked_rows, with_words_read

                if self._model and (tables := with_words_read(sources.tables, report, sources, self._reader)):
                    undo()
                    self._check(replace(sources, tables=tables))
                report.extend(faults_of_unchecked_rows(self.sources, self._model) if report.failed else ())
            if not edited:
                self._keep_readings()
        self.is_sound = self._model is not None and not report.failed

    def _check(self, sources: Sources, edited: _Rechecker | None = None) -> None:
        self._sources, self._model = sources, None
        with self.report.catching():
            self.checker = edited or Checker(sources, self.report)
            self._model = self.checker.model()

    def _keep_readings(self) -> None:
        if self._model and self.sources.has_readings:
            from .reading.kept import brought_up_to_date

            self._sources = replace(self.sources, readings=brought_up_to_date(self.sources, self.checker, self._reader))

    def _reader(self) -> RowReader:
        return self.row_reader

    @cached_property
    def row_reader(self) -> RowReader:
        from .reading.rows import RowReader

        return RowReader(self.checker, self.model_with_faults)

    def require_no_errors(self) -> None:
        if self.report.failed:
            raise Faulty

    @property
    def sources(self) -> Sources:
        if self._sources is None:
            raise Faulty
        return self._sources

    @property
    def model(self) -> m.Model:
        if self._model is None or not self.is_sound:
            raise Faulty
        return self._model

    @property
    def model_with_faults(self) -> m.Model:
        """Only for printing, since it may have invalid parts."""
        if self._model is None:
            raise Faulty
        return self._model

    # Words

    def wording(self, language: str) -> Wording:
        """Its report has the faults of this language alone."""
        if language not in self._wordings:
            self._wordings[language] = self._new_wording(language)
        return self._wordings[language]

    def _new_wording(self, language: str) -> Wording:
        report = Report(outer=self.report)
        if self._edited:
            return _Rewording(self._edited, self.model, language, report)
        words = self._words(language)
        if words.faults:
            raise Faulty
        return Wording(self.model, language, words, report)

    def _words(self, language: str) -> Words:
        words = self.sources.words[language]
        for found in words.faults:
            self.report.add(found)
        return words

    def check_words(self, languages: Sequence[str]) -> None:
        """Words every card and rule that the checker accepted, so that one run shows both kinds of fault."""
        for language in languages:
            words = self._words(language)
            if self.is_sound and not words.faults:
                rulebook(self.wording(language))
                if not any(other.faults for other in self.sources.words.values()):
                    check_translations(self.model, self.sources.words, language, self.report)
            elif self._model and self.sources.complete and words.complete:
                Wording(self._model, language, words, self.report)
            if self._model and not words.faults:
                check_other_names(self._model, language, words, self.report)

    def printed(self, language: str) -> list[m.Example]:
        """The worked examples that one language's rulebook has, as long as they hold."""
        words = Lexicon(language, self.sources.words[language], Report())
        return [example for example in self.model.examples if words.get(example.name, "under")]

    # Programs

    def lowered(
        self, examples: Sequence[str] = (), *, told: bool = True, counted: bool = False, traced: bool = False
    ) -> Program:
        """A told program can also run the named examples."""
        from .lower.game import lower  # which a command that only prints is spared loading

        chosen = tuple(example for example in self.model.examples if example.name in examples)
        with self.report.catching():
            return lower(self.model.with_examples(chosen), examples=told, told=told, counted=counted, traced=traced)
        raise Faulty

    def tried_out(self) -> Program | None:
        """Finds the faults that only lowering shows. Gives the program with the worked examples, if there is one."""
        from .lower.game import try_out

        program, points = try_out(self.model)
        refuse_dead_parts(self.model.as_stored or self.model, self.checker.names, points)
        refuse_blank_columns(self.model, self.checker.names)
        return program

    @cached_property
    def untold(self) -> Program:
        """The program that has the bots in it."""
        return self.lowered(told=False)

    @cached_property
    def counted(self) -> Program:
        """The same as `untold`, with the lab's counting in it."""
        return self.lowered(told=False, counted=True)

    # Edits. Each takes a game with no errors, leaves it as it is, and gives one that has no worked examples.

    def with_definition(self, written: s.Definition, report: Report) -> Session:
        """Only its block may differ from that of the definition or rule of the same name."""
        checker = _Rechecker(self, report)
        checker.redefine(written)
        return self._after(checker)

    def with_rows(self, table: str, rows: Sequence[Row], report: Report) -> Session:
        """Each row takes the place of the one with its id, or else is added to the table."""
        return self._after_rows(rows, report, lambda checker, read: checker.replace_rows(table, read))

    def with_cards_alone(self, table: str, rows: Sequence[Row], report: Report, former_id: str = "") -> Session:
        """The same, but no other card is checked or worded, so the cost does not grow with the deck.

        It is only for looking at these cards: it has no rulebook and no program, and takes no further edit. Which
        fields their deck leaves out or gives a line of their own stays as it was. `former_id` is of a renamed card.
        """
        return self._after_rows(rows, report, lambda checker, read: checker.single_out(table, read, former_id))

    def _after_rows(
        self, rows: Sequence[Row], report: Report, edit: Callable[[_Rechecker, Sequence[Row]], bool]
    ) -> Session:
        """`edit` says whether anything can be kept."""

        def edited(rows: Sequence[Row]) -> Session:
            checker = _Rechecker(self, report)
            return self._after(checker, can_keep=edit(checker, rows))

        undo = report.undoing()
        session = edited(rows)
        if session._edited and report.failed:
            from .reading.whole_game import with_words_read

            if read := with_words_read({"": rows}, report, self.sources, self._reader):
                undo()
                return edited(read[""])
        return session

    def _after(self, checker: _Rechecker, *, can_keep: bool = True) -> Session:
        """Parts that were migrated are not kept, since they would be migrated again."""
        return Session(checker.sources, checker.report, checker if can_keep and not self.model.as_stored else None)

    @cached_property
    def _without_examples(self) -> Sources:
        lines = tuple(line for line in self.sources.lines if not s.is_of_examples(line))
        return replace(self.sources, lines=lines, example_faults=())

    @cached_property
    def _survey(self) -> Survey:
        return survey(self.model)

    @cached_property
    def _rules_using(self) -> Mapping[str, list[str]]:
        """For each name, the definitions and rules that use it."""
        return _users({**self.model.definitions, **{rule.name: rule for rule in self.model.rules}})

    @cached_property
    def _cards_using(self) -> Mapping[str, list[str]]:
        return _users({design.id: abilities for design, abilities in self.model.abilities.items()})

    @cached_property
    def _entries(self) -> Callable[[str, m.Definition | m.Rule, Names, Manner], list[Block]]:
        """The rulebook's entries in each language, each worded once however many edits keep it."""
        return cache(lambda language, part, spelt, manner: self.wording(language).entry(part, spelt, manner))


def _users(parts: Mapping[str, object]) -> Mapping[str, list[str]]:
    users = defaultdict(list)
    for user, part in parts.items():
        for name in (*named_in(part), *things_in(part)):
            users[name].append(user)
    return users


class _Rechecker(Checker):
    """Starts as a copy of an earlier session's checker, takes one edit, and checks what that has made stale."""

    def __init__(self, earlier: Session, report: Report) -> None:
        vars(self).update(vars(earlier.checker))
        self.earlier, self.report = earlier, report
        self.sources = earlier._without_examples
        self.names = earlier.checker.names.copy(report)
        self.examples = Examples(self.sources, self.names)
        self.stale: set[str] = set()  # the definitions, rules and cards to check again
        self.alone: Sequence[Design] | None = None  # the only cards to check, if not all

    def check_cells(self, model: m.Model) -> None:
        """It only warns, of what takes the whole game to find out."""

    def check_dead_parts(self, model: m.Model) -> None:
        """Likewise."""

    def survey(self, model: m.Model) -> Survey:
        return Resurvey(model, self.earlier._survey)

    def held_to(self, model: m.Model, standard: m.Standard) -> Sequence[Design]:
        """The stale cards, unless it reads something else that may have changed."""
        read, earlier = definitions_reached(model, [standard.name]), self.earlier.model.nouns
        nodes = m.walk(tuple(model.definitions[name] for name in read))
        is_same = self.stale.isdisjoint(read) and self.nouns.things == earlier.things
        if any(isinstance(one, m.Selection) and one.kind.within(k.CARD) for one in nodes):
            reads_effects = any(isinstance(one, m.Call) and one.signature is BEARS for one in nodes)
            is_same &= self.nouns is earlier and not reads_effects
        return [one for one in self.cards() if one.id in self.stale or not is_same]

    def redefine(self, written: s.Definition) -> None:
        name = written.name.text
        if written.keyword == "rule":
            self.written_rules = [written if one.name.text == name else one for one in self.written_rules]
        else:
            self.names.definitions[name] = written
        lines = (
            written if isinstance(one, s.Definition) and one.name.text == name else one for one in self.sources.lines
        )
        self.sources = replace(self.sources, lines=tuple(lines))
        self.invalidate([name])
        self.invalidate_cards()

    def replace_rows(self, table: str, rows: Sequence[Row]) -> bool:
        """False if things are numbered anew, so that nothing can be kept."""
        before = {row.node["id"].text: row for row in self.sources.tables[table]}
        edited = {row.node["id"].text: row for row in rows}
        self.sources = replace(self.sources, tables={**self.sources.tables, table: tuple((before | edited).values())})
        if all(id in before and before[id].node is row.node for id, row in edited.items()):
            self.stale |= edited.keys()  # only their effects differ, which nothing else depends on
            return True
        if not (fresh := self.declared(self.with_no_cards_but(table, rows))):
            return False
        for new in fresh.nouns.designs:
            old = self.names.designs.get(new.id)
            if not old or (old.deck, old.starts) != (new.deck, new.starts):
                return False
        self.take_rows_of(fresh)
        self.invalidate_cards()
        return True

    def single_out(self, table: str, rows: Sequence[Row], former_id: str) -> bool:
        """Cards are numbered after all that a rule can name, so only a program would mind new or fewer copies."""
        self.sources = self.with_no_cards_but(table, rows)
        if not (fresh := self.declared(self.sources)):
            return False
        self.stale.add(former_id)
        self.alone = self.take_rows_of(fresh)
        return True

    def with_no_cards_but(self, table: str, rows: Sequence[Row]) -> Sources:
        decks = (deck["table"].text for _, deck in self.sources.game["decks"].items())
        few = {name: tuple(rows) if name == table else () for name in decks}
        return replace(self.sources, tables={**self.sources.tables, **few})

    def declared(self, sources: Sources) -> Checker | None:
        """A new checker that has read the rows, if it numbers all that comes before the cards as this one does."""
        # The examples' helpers are numbered among the actions, and so must be declared again.
        helpers = filter(s.is_of_examples, self.names.definitions.values())
        faults = Report(ignored=["deck-size", "unknown-starting-card"])
        with faults.catching():
            fresh = Checker(replace(sources, lines=(*sources.lines, *helpers)), faults)
            ranges = fresh.nouns.ranges
            if all(own.start >= ranges[k.CARD].start or own == self.nouns.ranges[kind] for kind, own in ranges.items()):
                for found in faults.diagnostics:
                    self.report.add(found)
                return fresh
        return None

    def take_rows_of(self, fresh: Checker) -> list[Design]:
        """Into the earlier nouns, whose signatures the parts that are kept refer to. Gives the cards among them."""
        old, new, names = self.nouns, fresh.nouns, self.names
        before_cards = ((number, one) for number, one in new.things.items() if number < new.ranges[k.CARD].start)
        things = {number: one for number, one in before_cards if vars(one) != vars(old.things[number])}
        cards = {}
        for one in new.designs:
            face = names.designs[one.id].face if one.id in names.designs else len(old.designs) + len(cards) + 1
            cards[one.id] = replace(one, face=face)
        self.nouns = replace(
            old,
            things={**old.things, **things},
            designs=tuple((names.designs | cards).values()),
            links=new.links,
            tracks=new.tracks,
            slots=new.slots,
            looks=old.looks.with_pictures_of(cards, new.looks),
        )
        names.things |= {one.id: one for one in things.values() if one.id in names.things}
        names.designs |= {id: cards[id] for id in fresh.names.designs}
        names.broken |= fresh.names.broken
        self.invalidate([*cards, *(one.id for one in things.values())])
        return list(cards.values())

    def invalidate(self, changed: Iterable[str]) -> None:
        """Marks them, and the definitions and rules that use them however indirectly."""
        self.stale |= reached(changed, self.earlier._rules_using.get)

    def invalidate_cards(self) -> None:
        """Marks those that use anything stale."""
        self.stale |= {card for name in self.stale for card in self.earlier._cards_using.get(name, ())}

    def model(self) -> m.Model:
        own = (name for name, one in self.earlier.model.definitions.items() if one.source != "examples")
        self.definitions = self.definitions.keeping(set(own) - self.stale, self.names, self.nouns)
        return super().model()

    def with_invalid_parts(self, model: m.Model) -> m.Model:
        raise Consequence  # an edit that has faults is never printed, so it needs no model

    def rule(self, written: s.Definition) -> m.Rule:
        if written.name.text in self.stale:
            return super().rule(written)
        return next(rule for rule in self.earlier.model.rules if rule.name == written.name.text)

    def cards(self) -> Sequence[Design]:
        return super().cards() if self.alone is None else self.alone

    def card_abilities(self, designs: Sequence[Design]) -> Mapping[Design, tuple[m.Ability, ...]]:
        checked = super().card_abilities([design for design in designs if design.id in self.stale])
        kept = self.earlier.model.abilities
        designs = designs if self.alone is None else (*designs, *self.stand_ins())
        return {design: checked[design] if design in checked else kept[design] for design in designs}

    def stand_ins(self) -> Iterable[Design]:
        """A few of the cards that are left out, so that each definition is spelt out or named as in the whole game.

        That depends only on whether no card uses it, or one, or more. Two users of each are therefore enough.
        """
        for users in users_of_definitions(self.earlier.model).values():
            others = (user for user in users if isinstance(user, Design) and user.id not in self.stale)
            yield from nsmallest(2, others, key=lambda design: design.face)
        # Some rules are checked and worded by whether any card takes a certain step, such as `eliminate`.
        for name in PRIMITIVES:
            users = (id for id in self.earlier._cards_using.get(name, ()) if id not in self.stale)
            yield from (self.earlier.checker.names.designs[id] for id in islice(users, 1))


class _Rewording(Wording):
    """Keeps the text of each card and entry that is the very same as in an earlier session."""

    def __init__(self, checker: _Rechecker, model: m.Model, language: str, report: Report) -> None:
        session = checker.earlier
        self.checker, self.earlier, self.earlier_entry = checker, session.wording(language), session._entries
        self.new_entry = cache(super().entry)  # a section asks for some entries several times
        super().__init__(model, language, session.sources.words[language], report)

    def card_fields(self) -> CardFields:
        has_same_rows = self.checker.alone is not None or self.model.nouns is self.earlier.model.nouns
        return CardFields(self.speaker, self.earlier.faces if has_same_rows else None)

    def designs(self) -> Sequence[Design]:
        return self.checker.cards()

    def lexicon(self, words: Words) -> Lexicon:
        same = copy(self.earlier.words)
        same.report = self.report
        return same

    def check_phrases(self) -> None:
        """They are the same words for the same names and parameters, so they have no fault that they did not have."""
        if self.earlier_failed:
            super().check_phrases()

    def check_use(self) -> None:
        if self.checker.alone is None:
            super().check_use()

    def is_unchanged(self, part: object, before: object) -> bool:
        """Whatever uses an edited definition is checked anew, so only what is spelt out in it can have changed."""
        if part is not before or self.earlier_failed or self.flows_otherwise:
            return False
        if not isinstance(part, tuple) and any(map(is_sealed, m.walk((part, *self.inliner.spelt_into(part))))):
            return False  # whether the players can act at once depends on every other rule and card
        return not (self.moved and self.moved & self.inliner.named_within(part))

    @cached_property
    def flows_otherwise(self) -> bool:
        """Any rule's text may depend on whether players are eliminated, and on which actions are nobody's."""

        def course(model: m.Model) -> object:
            return in_the_rules(model), {name: who for name, who in doers(model).items() if "nobody" in who}

        return course(self.model) != course(self.earlier.model)

    @cached_property
    def has_same_marks(self) -> bool:
        """A step that sets a flag is worded by what other entries do with that flag."""
        now, before = self.composer.bookkeeping, self.earlier.composer.bookkeeping
        return (now.lifetimes, now.closing) == (before.lifetimes, before.closing)

    @cached_property
    def earlier_failed(self) -> bool:
        """Text that is kept would not report its faults again."""
        return self.earlier.report.failed

    @cached_property
    def moved(self) -> set[str]:
        """The definitions that were spelt out and now have a name, or the reverse."""
        return self.inliner.inlined ^ self.earlier.inliner.inlined

    def card(self, design: Design) -> CardText:
        if self.is_unchanged(self.model.abilities[design], self.earlier.model.abilities.get(design)):
            return self.earlier.cards[design.face - 1]
        return super().card(design)

    def entry(
        self, written: m.Definition | m.Rule, spelt: Names = frozenset(), manner: Manner = "headed"
    ) -> list[Block]:
        if isinstance(written, m.Rule):
            before = next(rule for rule in self.earlier.model.rules if rule.name == written.name)
        else:
            # One that was spelt out had no entry, and may lack the words for one. That is this session's fault.
            name = written.signature.name
            before = self.earlier.model.definitions[name] if name in self.earlier.named else None
        inside = ((self.model.definitions[one], self.earlier.model.definitions.get(one)) for one in spelt)
        # What is kept was worded on its own, and not to explain terms or to go on from another's step.
        stands_alone = not self.speaker.glosses and self.speaker.tone == "request"
        can_keep = stands_alone and self.has_same_marks
        if can_keep and self.is_unchanged(written, before) and all(self.is_unchanged(*pair) for pair in inside):
            return self.earlier_entry(self.language, written, spelt, manner)
        return (self.new_entry if stands_alone else super().entry)(written, spelt, manner)
