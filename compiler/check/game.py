"""Checks a whole game."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from ...dsl.diagnostic import Fault, Report, Subject, closest
from ...dsl.project.sources import Sources
from ...dsl.syntax import tree as s
from ...dsl.syntax.outline import KEYWORDS
from ...dsl.yaml.tree import Node
from ..migration.steps import migrated
from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from ..model import queries as q
from ..model.analysis.flow_of_play import in_the_rules
from ..model.nouns import Design
from ..secrecy.survey import Survey, survey
from .declarations.blank_cells import warn_of_blank_cells
from .declarations.deck_standards import check_standards, standards_of
from .declarations.game_yaml import Declarations
from .declarations.namesakes import check_namesakes
from .invalid_parts import InvalidParts
from .mistakes.course_of_play import check_course
from .mistakes.dead_abilities import warn_of_dead_parts
from .mistakes.leaks import check_secrets
from .mistakes.named_cards import check_names
from .mistakes.several_highest import check_several_highest
from .mistakes.unfit_pieces import check_pieces
from .names import Names, Scope
from .phrase_parser import bindings, calls
from .rules import abilities, dice_steps, measures, strategies
from .rules.definitions import Definitions
from .rules.examples import Examples
from .type_rules import require_type

MAX_SUBSTITUTED = 8  # resources that stand in for others or are stood in for
MAX_IDLE = 3  # beyond this, cards with text and no effect get one warning together


def check_game(sources: Sources, report: Report) -> m.Model | None:
    """The model, with an `Invalid` for whatever has a fault. None if the board or the tags cannot be made out."""
    with report.catching():
        return Checker(sources, report).model()
    return None


class Checker:
    def __init__(self, sources: Sources, report: Report) -> None:
        self.sources, self.report = sources, report
        self.names = Names(sources, report)
        self.written_rules: list[s.Definition] = []
        self.written_strategies: list[s.Compound] = []
        self.written_measures: list[s.Compound] = []
        self.idle: list[Design] = []  # the cards that are only text, once they are checked
        for line in sources.lines:
            if not s.is_of_examples(line):
                self.collect(line)
        self.examples = Examples(sources, self.names)
        self.examples.declare_helpers()
        for words in sources.words.values():
            for name, entry in words.layers[-1]["words"].items():
                self.names.translations[entry.text or entry["name"].text] = name
        self.nouns = Declarations(self.names).nouns()
        self.definitions = Definitions(self.names, self.nouns)

    def collect(self, line: s.Line) -> None:
        match line:
            case s.Definition(keyword="rule") if line.span.file.part == "examples":
                self.report.error("rule-in-examples", line.span)
            case s.Definition(is_guessed=True) if not self.is_unused(line.name.text):
                pass
            case s.Definition(name=name):
                if not self.names.claim(name.text, name.span):
                    self.report.skip(" ".join(part.name.text for part in line.parameters))
                    return
                if line.keyword == "rule":
                    self.written_rules.append(line)
                else:
                    self.names.definitions[name.text] = line
            case s.Unreadable():
                pass
            case s.Compound(keyword="", expr=s.Phrase(terms=(s.Word(text="strategy"), *_))):
                self.written_strategies.append(line)
            case s.Compound() if s.is_measure(line):
                if measures.claimed(line, self.names):
                    self.written_measures.append(line)
            case s.Compound(keyword="", expr=s.Phrase(terms=(s.Word() as first, *_))):
                self.report.skip(line.span.text)
                with self.report.catching():
                    if not closest(first.text, KEYWORDS):
                        raise Fault("needs-definition", line.span)
                    self.names.unknown(first, "keyword", KEYWORDS)
            case _:
                self.report.error("needs-definition", line.span)
                self.report.skip(line.span.text)

    def is_unused(self, name: str) -> bool:
        """Whether a heading that is only guessed at can have the name without a clash."""
        certain = (one for one in self.sources.lines if not (isinstance(one, s.Definition) and one.is_guessed))
        return self.names.is_free(name) and name not in map(s.name_of, certain)

    def model(self) -> m.Model:
        for written in (one for one in self.names.definitions.values() if not s.is_of_examples(one)):
            with self.report.catching():
                self.definitions.resolve(written.name)
        examples, unchecked = self.examples.checked(self.definitions)
        checked = self.definitions.checked
        model = m.Model(
            languages=tuple(self.sources.words),
            nouns=self.nouns,
            flow=self.flow(self.sources.game),
            definitions={name: checked[name] for name in self.names.definitions if name in checked},
            rules=tuple(self.rule(written) for written in self.written_rules),
            abilities=self.card_abilities(self.cards()),
            examples=examples,
            unchecked=unchecked,
            strategies=strategies.strategies(self.written_strategies, self.definitions.scope()),
            standards=standards_of(self.sources.game["decks"], self.definitions.scope()),
            metrics=measures.metrics(self.written_measures, self.definitions.scope()),
            passages=self.sources.passages,
        )
        self.check_winning(model)
        model = strategies.set_apart(model)
        if not self.report.failed:  # these would blame sound rules for what a faulty one lacks
            strategies.check_fits(model, self.report)
            check_namesakes(model, self.names)
            check_standards(model, self.held_to, self.report)
            self.check_cells(model)
            self.check_dead_parts(model)
            check_course(model, self.names)
            check_pieces(model, self.report)
            check_several_highest(model, self.names)
            check_names(model, self.report)
            check_secrets(self.survey(model), self.names)
        dice_steps.check_last_rolls(model, self.names)
        self.check_modifier_cycles(model)
        self.check_substitutes(model)
        for definition in model.definitions.values():
            if definition.unwritten:
                self.report.warning("does-nothing", definition.signature.span, name=definition.signature.name)
        if self.report.failed or self.report.losers:
            return self.with_invalid_parts(model)
        return migrated(model, self.sources.rules_version)

    def check_cells(self, model: m.Model) -> None:
        warn_of_blank_cells(model, self.sources, self.report)

    def with_invalid_parts(self, model: m.Model) -> m.Model:
        return InvalidParts(self.names).put_into(model)

    def rule(self, written: s.Definition) -> m.Rule:
        name = written.name.text
        if written.parameters and not written.unreadable:
            self.report.error("bad-parameter", written.parameters[0].name.span)
        if s.is_only("unwritten", written.body):
            self.report.warning("does-nothing", written.span, name=name)
            return m.Rule(written.span, name, (), unwritten=True)
        with self.report.inside(Subject("rule", name)):
            scope = self.definitions.scope()
            found = abilities.abilities(written.body, scope)
            bindings.check_rule(found, written.body, scope)
            return m.Rule(written.span, name, found)

    def check_dead_parts(self, model: m.Model) -> None:
        warn_of_dead_parts(model, self.report)

    def survey(self, model: m.Model) -> Survey:
        return survey(model)

    def held_to(self, model: m.Model, standard: m.Standard) -> Sequence[Design]:
        """The cards to try a deck's standard on."""
        return self.cards()

    def cards(self) -> Sequence[Design]:
        """Those to check."""
        return self.nouns.designs

    def card_abilities(self, designs: Sequence[Design]) -> Mapping[Design, tuple[m.Ability, ...]]:
        rows = {row.node["id"].span: row for table in self.sources.tables.values() for row in table}
        found = {}
        for design in designs:
            self.report.losers.discard(design.id)  # a field that it has lost leaves its effect whole
            with self.report.inside(design.subject):
                self.report.extend(rows[design.span].faults)
                found[design] = abilities.abilities(rows[design.span].effect, self.definitions.scope(on_card=True))
        idle = [design for design in designs if design.text and not rows[design.span].effect]
        rules = (*self.names.definitions.values(), *self.written_rules) if idle else ()
        written = (one.body for one in rules if not s.is_of_examples(one))
        named = {word for body in written for word in s.words_of(body)}  # a rule may do what the card's text says
        idle = self.idle = [design for design in idle if design.id not in named]
        if len(idle) > MAX_IDLE:
            self.report.warning("cards-do-nothing", idle[0].span, count=len(idle))
        else:
            for design in idle:
                with self.report.inside(design.subject):
                    self.report.warning("does-nothing", design.span, name=design.id)
        return found

    def scope_apart(self, report: Report) -> Scope:
        """For an effect that is only tried, and leaves no mark on the game's own report."""
        return replace(self.definitions.scope(on_card=True), names=self.names.copy(report))

    def accepts(self, effect: s.Body) -> bool:
        abilities.abilities(effect, self.scope_apart(report := Report()))
        return not report.losses

    def flow(self, game: Node) -> m.Flow:
        actions = dict.fromkeys(("setup", "round", "turn"), "")
        for key in actions:
            with self.report.catching():
                if game[key]:
                    actions[key] = self.plain(game[key], "action").signature.name
                    if key != "turn" and (span := self.definitions.uses[actions[key]].you):
                        raise Fault("nobody-acts", span, name=actions[key])
        if not (game.damaged or any(game[key] or game[key].damaged for key in ("round", "turn"))):
            self.report.error("missing-key", game.span, name="turn")
        score, team, estimate, eligible = [], None, None, None
        for entry in game["score"]:
            with self.report.catching():
                if entry.damaged:
                    continue
                if len(entry.items()) != 1 or not entry.items()[0][1]:
                    raise Fault("bad-score", entry.span)
                direction, node = entry.items()[0]
                value = self.plain(node, "value")
                require_type(value, k.NUMBER, node.span)
                score.append((direction == "highest", value))
        with self.report.catching():
            team = self.plain(game["team"], "value") if game["team"] else None
        with self.report.catching():
            eligible = self.plain(game["eligible"], "condition") if game["eligible"] else None
        with self.report.catching():
            if node := game["estimate"]:
                estimate = self.plain(node, "value")
                require_type(estimate, k.NUMBER, node.span)
                if score and score[0][1].signature.personal and not estimate.signature.personal:
                    raise Fault("shared-estimate", node.span, name=node.text)
        chosen = game["trigger_order"].text == "chosen"
        if not (ranked := bool(game["score"] or game["score"].damaged)):
            alike = m.Call(k.NUMBER, p.PLAYER_COUNT, m.You(self.nouns.actor), (), game.span)
            score = [(True, estimate or alike)]
        setup, round, turn = actions.values()
        return m.Flow(setup, round, turn, tuple(score), team, estimate, eligible, chosen, ranked)

    def check_winning(self, model: m.Model) -> None:
        """With no score, those who are eligible win, or those who are left."""
        game = self.sources.game
        deciding = (p.ELIMINATE, *p.OUTRIGHT)
        if not (model.flow.ranked or game["eligible"] or game.damaged or in_the_rules(model).intersection(deciding)):
            faulty = (one.span.file.text for one in self.report.diagnostics if one.severity == "error")
            # A fault may have lost that step.
            if not any(re.search(r"eliminate|\bwin\b|\blose( the game)?( if|$)", text, re.M) for text in faulty):
                self.report.error("missing-key", game.span, name="score")

    def plain(self, node: Node, role: str) -> m.Call:
        """The action or value, with no parameters, that game.yaml names."""
        scope, word = self.definitions.scope(), s.Word(node.span, node.text)
        meanings = [found for found in scope.meanings(word) if found.role == role]
        meanings = [found for found in meanings if found.origin != "primitive" or found is p.FINISHING_PLACE]
        if not meanings:
            self.names.unknown(word, role, scope.known(role))
        if role != "action" and [one.type for one in meanings[0].parameters] == [k.PLAYER]:
            return calls.call(meanings[0], None, (m.You(self.nouns.actor),), node.span, scope)  # asked of each player
        if meanings[0].parameters:
            raise Fault("action-has-parameters", node.span, name=node.text)
        return calls.call(meanings[0], None, (), node.span, scope)

    def check_substitutes(self, model: m.Model) -> None:
        """Limits them, since deciding whether a cost can be paid goes through every subset of these resources."""
        concerned: set[str] = set()
        for one in (node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Substitute)):
            concerned |= {one.resource, *one.replaced}
            if len(concerned) > MAX_SUBSTITUTED:
                self.report.error("too-many-substitutes", one.span, limit=MAX_SUBSTITUTED)
                return

    def check_modifier_cycles(self, model: m.Model) -> None:
        """A value may not depend on itself through what modifies it, whichever cards come into play together."""

        def reads(part: object) -> set[str]:
            called = (one.signature for one in m.walk(part) if isinstance(one, m.Call) and one.signature.hookable)
            return {m.point_of(one) for one in called if one.role != "action"}

        graph = {name: reads(definition.formula) for name, definition in model.definitions.items()}
        modifiers = [node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Modifier)]
        for modifier in modifiers:
            graph.setdefault(modifier.pattern.point, set()).update(reads(modifier))
        while True:
            try:
                TopologicalSorter(graph).prepare()
                return
            except CycleError as error:
                path = error.args[1][::-1]
            added = ((one, read) for one in modifiers for value, read in pairwise(path) if value == one.pattern.point)
            culprit, read = next((one, read) for one, read in added if read in reads(one))
            self.report.error("cycle", culprit.span, path=" → ".join(path))
            graph[culprit.pattern.point].discard(read)
