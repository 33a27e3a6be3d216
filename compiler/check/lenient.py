"""Checks a game that has faults, keeping the name and the place of whatever has one. The model is only for printing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ...dsl.characters import plain, words_in
from ...dsl.diagnostic import Consequence, Fault, closest
from ...dsl.partial_report import Tally
from ...dsl.project.sources import Sources
from ...dsl.recovery.damage import Damage
from ...dsl.syntax import tree as s
from ..model import kinds as k
from ..model import nodes as m
from .game import Checker
from .mentions import Mentions
from .names import RESERVED, Names, Scope, Uses
from .phrase_parser import expressions as e
from .rules.definitions import Definitions


@dataclass(frozen=True)
class Unfinished:
    """The model has every definition. What is in `broken` holds only enough to show what it uses."""

    model: m.Model
    broken: frozenset[str]  # the definitions and rules, and the cards whose effect is not whole
    effects: dict[str, str]  # each card's, as typed
    damage: Damage

    def typed(self, written: m.Definition | m.Rule) -> str:
        span, name = (one := written.signature if isinstance(written, m.Definition) else written).span, one.name
        passages = [self.damage.passage_at(span), *self.damage.definitions.get(name, ())]
        return "\n".join(dict.fromkeys(passage.text for passage in passages))


def check_leniently(sources: Sources, report: Tally, damage: Damage) -> Unfinished | None:
    """None if game.yaml is too far gone."""
    with report.catching():
        return _Lenient(sources, report, damage).unfinished()
    return None


class _Lenient(Checker):
    def __init__(self, sources: Sources, report: Tally, damage: Damage) -> None:
        super().__init__(sources, report)
        self.tally, self.damage = report, damage
        damage.note(report.diagnostics)
        for design in (design for design in self.nouns.designs if ("card", design.id) in report.losers):
            damage.doubt(design.id, design.span)
        for deck in self.nouns.decks:
            fields = sources.game["decks"][deck.kind.name]["fields"]
            if fields.damaged or len(deck.fields) < len(fields.items()):
                for design in (design for design in self.nouns.designs if design.deck == deck.kind):
                    damage.doubt(design.id, design.span)
        report.losers.clear()  # from here on, what a card loses is a part of its effect
        doubted = damage.settings & self.nouns.settings.keys()
        self.nouns = replace(self.nouns, settings={n: v for n, v in self.nouns.settings.items() if n not in doubted})
        self.names.broken |= doubted
        for name in self.names.broken & self.names.definitions.keys():  # each was defined twice
            self.names.broken.remove(name)
            damage.definitions.setdefault(name, [])
        self.definitions = self.lenient = _Definitions(self, report, damage)

    def unfinished(self) -> Unfinished:
        model, damage = self.model(), self.damage
        damage.note(self.report.diagnostics)
        damage.miss_rows({one.id for one in (*model.nouns.designs, *model.nouns.things.values())})
        rows = {row.node["id"].span: row.node for rows in self.sources.tables.values() for row in rows}
        effects = {design.id: rows[design.span]["effect"].text for design in model.nouns.designs}
        broken = {id for _, id in self.tally.losers} | damage.definitions.keys() | damage.unread
        faults = [found.span for found in self.report.diagnostics if found.severity == "error"]
        for design in (design for design in model.nouns.designs if design.id in damage.rows):
            effect, deck = rows[design.span]["effect"].span, next(d for d in model.nouns.decks if d.kind == design.deck)
            known = ("id", "name", "copies", "effect", "text", "pin", "flavour", "art", *deck.fields)
            # A key that is not known may be where the effect, or more of it, was written.
            stray = any(cell.name not in known for cell, _ in damage.cells(design.id))
            inside = any(at.file is effect.file and effect.start <= at.start <= effect.end for at in faults)
            broken.update([design.id] * (stray or inside or rows[design.span]["effect"].damaged))
        found = Unfinished(model, frozenset(broken), effects, damage)
        found = replace(found, broken=found.broken.union(self.hooking_a_guess(found)))
        model = replace(model, flow=self.likeliest(model.flow))
        return replace(found, model=Mentions(model, self.names).restored(found, self.orphans(found)))

    def hooking_a_guess(self, found: Unfinished) -> Iterator[str]:
        """An ability that does not say whose action it hooks depends on whether that action is personal."""
        model = found.model
        parts = [(design.id, abilities, found.effects[design.id]) for design, abilities in model.abilities.items()]
        parts += [(rule.name, rule, found.typed(rule)) for rule in model.rules]
        for name, part, typed in parts if self.lenient.guessed else ():
            hooked = {node.signature.name for node in m.walk(part) if isinstance(node, m.Pattern)}
            for guess in hooked & self.lenient.guessed:
                if not re.search(rf"\b(?:you|your|rival|anyone) +{guess}\b", plain(typed)):
                    yield name

    def likeliest(self, flow: m.Flow) -> m.Flow:
        """A misspelt turn still gives the rulebook its order. What is left of a faulty score would mislead."""
        actions = [name for name, written in self.names.definitions.items() if written.keyword == "action"]
        meant = {key: closest(self.sources.game[key].text, actions) for key in ("setup", "round", "turn")}
        flow = replace(flow, **{key: getattr(flow, key) or name for key, name in meant.items()})
        if len(flow.score) < len(list(self.sources.game["score"])) or self.sources.game["score"].damaged:
            self.damage.keys.setdefault("score", [])
        for key in ("setup", "round", "turn", "team", "eligible"):
            if self.sources.game[key] and not getattr(flow, key):
                self.damage.keys.setdefault(key, [])
        return replace(flow, score=()) if "score" in self.damage.keys else flow

    def orphans(self, found: Unfinished) -> list[str]:
        """The definitions to print although nothing seems to use them."""
        flow_keys = {"", "setup", "round", "turn", "score", "team", "eligible"}
        lost = not self.sources.complete or self.damage.keys.keys() & flow_keys
        worded = {key for words in self.sources.words.values() for key, _ in words.layers[-1]["words"].items()}
        own = (name for name, one in found.model.definitions.items() if one.source == "rules" and name in worded)
        return [name for name in own if lost or name in found.broken]


class _Definitions(Definitions):
    """Gives a definition that has a fault the signature that it most likely has, so that its users can be checked."""

    def __init__(self, game: Checker, tally: Tally, damage: Damage) -> None:
        super().__init__(game.names, game.nouns)
        self.tally, self.damage = tally, damage
        self.texts = [plain(file.text) for file in game.sources.files.values() if file.part != "words"]
        self.guessed: set[str] = set()  # those of which it is not certain whether they are personal

    def _definition(self, written: s.Definition) -> m.Definition:
        if s.is_of_examples(written):
            return super()._definition(written)
        name, found = written.name.text, None
        with self.tally.catching(), suppress(RecursionError):
            found = super()._definition(written)
        if found and name not in self.damage.definitions and (written.keyword, name) not in self.tally.losers:
            return found
        self.tally.lose()
        parameters, variables = (), ()
        with suppress(Fault, Consequence):
            parameters, variables = self._parameters(written)
        role: Any = written.keyword
        result = _type_of(written.body, self.scope().having(*variables)) if role == "value" else None
        result = result or {"action": k.NOTHING, "condition": k.FLAG, "value": k.NUMBER}[role]
        personal = self.uses.setdefault(name, Uses()).you is not None or self.seems_personal(written, parameters)
        signature = k.Signature(name, role, "defined", parameters, result, personal, True, written.span)
        return replace(found or m.Definition(signature, variables), signature=signature, unwritten=False)

    def seems_personal(self, written: s.Definition, parameters: tuple[k.Parameter, ...]) -> bool:
        name, typed = written.name.text, re.sub("#.*", "", plain(self.damage.passage_at(written.span).text))
        if {"you", "your"} & set(words_in(typed)):
            return True
        self.guessed.add(name)
        asked_of = "" if any(one.preposition == "of" for one in parameters) else rf"|\b{name} +of\b"
        owned = re.compile(rf"\b(?:your|their) +{name}\b{asked_of}")
        if written.keyword != "action" and any(map(owned.search, self.texts)):
            return True
        for clause in map(words_in, re.split("[\n:]", re.sub(r"\([^()]*:[^()]*\)", "", typed))[1:]):
            for at, word in enumerate(clause):
                signature = self.meant(word, guess=not at)
                if signature is None:
                    is_own = not at and word in ("may", "choose")
                elif signature.role == "action":
                    is_own = not at and signature.personal
                else:
                    spoken_for = {"their", "gain", "pay", "lose", "highest", "lowest", "roll", "announce"} & {
                        *clause[:at]
                    }
                    is_own = signature.personal and "of" not in clause[at + 1 : at + 2] and not spoken_for
                    is_own = is_own and clause[0] not in ("each", "the", "player")
                if is_own:
                    return True
        return False

    def meant(self, word: str, *, guess: bool) -> k.Signature | None:
        names: Names = self.names
        known = [*names.signatures, *names.definitions, *names.kinds, *RESERVED]
        word = closest(word, known) if guess and word not in known else word
        if word in names.definitions:
            with suppress(Fault, Consequence):
                return self.resolve(names.definitions[word].name)
        return next(iter(names.signatures.get(word, ())), None)


def _type_of(lines: s.Body, scope: Scope) -> k.Type | None:
    """That of the first outcome that can be read."""
    for line in lines:
        found = None
        if isinstance(line, s.Compound):
            found = _type_of((*line.body, *line.orelse), scope)
        elif isinstance(line, s.Statement):
            with suppress(Fault, Consequence):
                found = e.expression(line.expr, scope).type
        if isinstance(found, k.Kind) and found not in (k.FLAG, k.NOTHING):
            return found
    return None
