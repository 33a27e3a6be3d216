"""Follows the rules from set-up on, and notes each place where a secret could come out or must be kept."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from ...dsl.frozen import frozen_value
from ...dsl.source import Span
from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from ..model import queries as q
from ..model.analysis.lasting_effects import LastingEffect, outer_variables
from ..model.analysis.zone_abilities import is_reaction
from ..model.uses import definitions_reached, named_in
from .askers import OTHERS, YOU, Askers, asker
from .sight import PERHAPS, Lying, Meaning, Secret, Secrets, Sight, Table, Who, zones_named

_CHOSEN, _BY_CHANCE = Secret("chooser"), Secret("perhaps", "by chance")
_ANY_ZONE = "any zone"

Trouble = Literal[
    "blind-pick",
    "blind-offer",
    "hidden-position",
    "secret-in-the-open",
    "nothing-secret",
    "gamble-with-else",
    "changing-secret",
    "test-of-all-hands",
]


@frozen_value
class Finding:
    trouble: Trouble
    span: Span
    name: str  # of the zone or the state
    is_seen_by_nobody: bool = False


@lru_cache(maxsize=16)
def survey(model: m.Model) -> Survey:
    """All that it takes from the examples is which actions they name."""
    if model.whole and q.actions_as_values(model.whole) == q.actions_as_values(model):
        return survey(model.whole)
    return Survey(model)


def secrets_kept(model: m.Model, effect: LastingEffect) -> dict[int, m.Variable]:
    """The values that a lasting effect may have to keep from some players, by their places among all that it keeps."""
    named = {at: one.variable for at, one in enumerate(effect.kept) if isinstance(one, m.Ref)}
    return {at: one for at, one in named.items() if one in survey(model).worked_out and not k.fits(one.type, k.CARD)}


def shown_by(step: m.Step) -> Iterator[m.Variable]:
    """The variables whose values everyone sees when the step is taken, since it is taken with those very values."""
    given: tuple[m.Node | None, ...] = (q.subject_of(step),)
    if isinstance(step, m.Do):
        amounts = (amount for one in step.call.arguments if isinstance(one, m.Goods) for _, amount in one.items)
        given = (step.call.subject, *step.call.arguments, *amounts)
    elif isinstance(step, m.Assign):
        given = (*step.target.arguments, step.value)
    elif isinstance(step, m.Lasting):
        given = m.walk(step)
    return (one.variable for one in given if isinstance(one, m.Ref))


def is_cost(step: m.Node) -> bool:
    return isinstance(step, m.Require) or (isinstance(step, m.Do) and step.call.signature is p.PAY)


def speaks_of(step: m.Step, variable: m.Variable) -> bool:
    """Whether a step does more with a variable than test it, so that whoever is asked about the step must be told."""
    nodes = m.walk(step)
    tests = (
        node.condition if isinstance(node, m.If) else node.value for node in nodes if isinstance(node, m.If | m.Let)
    )
    return nodes.count(m.Ref(variable)) > m.walk(tuple(tests)).count(m.Ref(variable))


def deciding_part(step: m.Step) -> m.Expr | None:
    """What decides whether, or how often, the steps or the picks inside it come."""
    if isinstance(step, m.If | m.Repeat | m.ForEach):
        return (
            step.condition if isinstance(step, m.If) else step.bound if isinstance(step, m.Repeat) else step.selection
        )
    subject = q.subject_of(step)
    first = subject if isinstance(subject, m.Pick) else next(iter(q.picks_of(step)), None)
    return first and (first.selection if first.quantity == "each" else first.count)


class Survey:
    def __init__(self, model: m.Model) -> None:
        self.model = model
        self.findings: dict[Finding, m.Definition | m.Ability | None] = {}  # each with what it is written in
        self._home: m.Definition | m.Ability | None = None
        # The variables that may hold a secret while somebody decides: those worked out from one, and plain picks.
        self.worked_out: dict[m.Variable, None] = {}
        self.picked: dict[m.Variable, bool] = {}  # whether a player picks it, and not chance
        self.unsaid: set[bool] = set()  # the same, of those that somebody who is asked is not told
        self.announced: set[m.Variable] = set()  # the plain picks that are no secret, and that no step will soon show
        self._sources: dict[m.Variable, list[m.Variable]] = {}  # the variables with secrets that each is made from
        # The picks and offers whose tests may read what the chooser has not seen. Only what can be judged is offered.
        self.judged: set[m.Variable | m.Offer] = set()
        self.by_name: set[m.Variable] = set()  # those of the picks for which any copy of one card will do
        self.said: set[m.Variable] = set()  # made from picks alone, and told to whoever chooses by them
        self.secretly_modified: set[k.Signature] = set()
        self._tests: dict[m.Variable | m.Offer, m.Node] = {}
        self.telling: dict[m.Step, bool] = {}  # that ask depending on a secret; whether they ask only you
        played = (one for one in model.definitions.values() if one.source in ("rules", "library"))
        rules = (*played, *model.rules, *model.abilities.values())
        self.table, self.askers = Table(model, rules), Askers(model, rules)
        self._outlasting: dict[m.Variable, Meaning] = {}  # the secrets that lasting effects keep
        self._moved: set[str] = set()  # the zones that cards may have left
        self._actions: dict[tuple[object, ...], tuple[frozenset[str], frozenset[str], list[Meaning]]] = {}
        self.starts = (model.flow.setup, model.flow.round, model.flow.turn, *sorted(q.actions_as_values(model)))
        self._follow(rules)
        if self.secretly_modified:
            self.judged |= {one for one, test in self._tests.items() if self.secretly_modified & _read(model, test)}
        if "choosing by the unseen" in model.retired:
            self.judged, self.by_name, self.said, self.secretly_modified = set(), set(), set(), set()

    def asks_of_hidden(self) -> bool:
        """Whether a choice that is `judged` speaks of something hidden, and not just of a card that might be."""
        nouns = self.model.nouns
        hidden = {one.signature for one in (*nouns.zones.values(), *nouns.states.values()) if one.seen != "everyone"}
        hidden |= {one.signature for one in nouns.resources.values() if one.hidden} | self.secretly_modified
        has_cups = any(die.hidden for die in nouns.dice.values())
        return any(has_cups or hidden & _read(self.model, self._tests[choice]) for choice in self.judged)

    def _follow(self, rules: object) -> None:
        sight = Sight(self.table, Who(YOU))
        for name in self.starts:
            if name in self.model.definitions and self.model.definitions[name].source != "examples":
                self._action(self.model.definitions[name], sight, sight.you, ())
        nodes = m.walk(rules)
        started = [one for node in nodes if isinstance(node, m.Lasting) for one in node.abilities]
        abilities = (*(node for node in nodes if isinstance(node, m.Ability) and node not in started), *started)
        for ability in self._to_follow(abilities, sight.shown):
            inside, self._home = Sight(self.table, sight.you, sight.shown, dict(self._outlasting)), ability
            if isinstance(ability, m.Trigger):
                is_other = ability.pattern.who in ("rival", "anyone")
                actor = Who(ability, is_anyone=True) if is_other else sight.you if ability.pattern.who == YOU else None
                inside.variables[ability.pattern.actor] = actor
            if isinstance(ability, m.Offer) or (
                isinstance(ability, m.Trigger) and is_reaction(self.model.nouns, ability)
            ):
                self._note_unseen("blind-offer", ability.span, inside.secrets(ability.guard), inside.you)
            if isinstance(ability, m.Offer):
                self._note_choice(ability, ability.guard, inside, inside.you)
            elif isinstance(ability, m.Modifier | m.Substitute):
                self._note_modifier(ability, inside)
            self._block(getattr(ability, "body", ()), inside)
        taken = {key[0] for key in self._actions}
        for action in (
            one for one in m.walk(rules) if isinstance(one, m.Definition) and one.steps and one not in taken
        ):
            self._action(action, replace(sight), sight.you, tuple(None for _ in action.variables))

    def _to_follow(self, abilities: Sequence[m.Ability], shown: frozenset[str]) -> Sequence[m.Ability]:
        self.followed = frozenset(abilities), shown
        return abilities

    def _action(self, action: m.Definition, sight: Sight, you: Who | None, given: tuple[Meaning, ...]) -> list[Meaning]:
        """Gives what its parameters mean once it has been taken."""
        if (key := (action, you, sight.shown, given)) not in self._actions:
            inside = Sight(self.table, you, sight.shown, dict(zip(action.variables, given, strict=True)))
            outer, self._moved, self._home = (self._moved, self._home), set(), action
            self._block(action.steps, inside)
            self._actions[key] = inside.shown, frozenset(self._moved), [*map(inside.variables.get, action.variables)]
            self._moved, self._home = outer
        sight.shown, moved, after = self._actions[key]
        self._disturb(sight, moved)
        return after

    def _block(self, steps: m.Block, sight: Sight) -> None:
        for at, step in enumerate(steps):
            self._step(step, sight, steps[at + 1 :])

    def _step(self, step: m.Step, sight: Sight, later: m.Block) -> None:
        subject = q.subject_of(step)
        if isinstance(subject, m.Pick):
            self._pick(step, subject, sight, sight.you)
        for pick in q.picks_of(step):
            self._pick(step, pick, sight, sight.who(subject))
        own = tuple(one for one in vars(step).values() if isinstance(one, m.Expr))
        secrets = sight.secrets(own)
        self._note_positions(own, sight)
        self._note_telling(step, sight)
        if isinstance(step, m.Let):
            self._let(step, sight, secrets, later)
        elif isinstance(step, m.Choose):
            self._choose(step, sight, later)
        elif isinstance(step, m.Assign):
            self._assign(step, sight, later)
        elif isinstance(step, m.Do):
            self._do(step.call, sight)
            if step.drawn and (hand := self.model.nouns.zone_for("hand")):
                # A card from a pile that can be seen is no secret, and then where it lies says nothing.
                pile = step.call.arguments[1]
                source = (
                    lying.zone if (lying := sight.lying(pile)) else None if pile else self.model.nouns.zone_for("draw")
                )
                is_known = not source or source.seen != "nobody" or source.signature.name in sight.shown
                sight.variables[step.drawn] = Lying(hand, sight.who(q.unpicked(step.call.subject)), is_known=is_known)
        elif isinstance(step, m.Try) and step.orelse and step.body and is_cost(first := step.body[0]):
            # What a name holds is told instead.
            unnamed = {name: None if isinstance(one, frozenset) else one for name, one in sight.variables.items()}
            secrets = replace(sight, variables=unnamed).secrets(first)
            self._note_unseen("gamble-with-else", first.span, secrets, sight.you)
        elif isinstance(step, m.Lasting):
            for variable in (one for one in outer_variables(step) if one in self.worked_out):
                if isinstance(held := sight.variables.get(variable), frozenset):
                    self._outlasting[variable] = frozenset([PERHAPS]) if held else None
        elif isinstance(step, m.ForEach) and step.order == "chosen":
            self._note_unseen("blind-pick", step.span, secrets, sight.you)
            self._note_choice(step.selection.variable, step.selection, sight, sight.you)
        for block in blocks_in(step):
            inside = replace(sight, variables=dict(sight.variables))
            self._block(block, inside)
            sight.shown |= inside.shown
            for variable, meaning in sight.variables.items():
                sight.variables[variable] = meaning if inside.variables[variable] == meaning else None

    def _pick(self, step: m.Step, pick: m.Pick, sight: Sight, chooser: Who | None) -> None:
        selection, filters = pick.selection, pick.selection.filters
        secrets = sight.secrets(selection)
        if pick.chosen:
            sight.variables[pick.chosen] = sight.variables[selection.variable]
        if not pick.asks:
            return
        designs = [part.design for part in filters if isinstance(part, m.OfDesign)]
        is_by_name = bool(designs) and pick.quantity in ("one", "exactly")
        if not is_by_name or designs[0].copies > 1:
            self._note_choice(selection.variable, selection, sight, chooser)
        if is_by_name:
            # Any copy will do, so there is nothing to ask, unless the question is whose.
            self.by_name |= {selection.variable} & self.judged
            is_whose = self.model.nouns.max_players > 2 and m.Rival in map(type, filters) and designs[0].copies > 1
            secrets = secrets if is_whose else sight.secrets(filters)
        self._note_unseen("blind-pick", step.span, secrets, chooser)

    def _note_choice(self, choice: m.Variable | m.Offer, test: m.Node, sight: Sight, chooser: Who | None) -> None:
        self._tests[choice], picks = test, {_CHOSEN, _BY_CHANCE}
        if any(not chooser or one.holder != chooser for one in sight.secrets(test) - picks):
            self.judged.add(choice)
        named = (node for node in m.walk(test) if isinstance(node, m.Ref))
        self.said |= {one.variable for one in named if (held := sight.secrets(one)) and held <= picks}

    def _note_modifier(self, modifier: m.Modifier | m.Substitute, sight: Sight) -> None:
        signature, amount = p.PAY, None
        if isinstance(modifier, m.Modifier):
            signature, amount = modifier.pattern.signature, modifier.amount
            if signature.origin == "field":  # whoever reads the field has read its card
                sight.variables.update(dict.fromkeys(modifier.pattern.variables, frozenset[Secret]()))
        if self.table.hides_abilities or sight.secrets((modifier.guard, amount)):
            self.secretly_modified.add(signature)

    def _note_unseen(self, trouble: Trouble, span: Span, secrets: Secrets, chooser: Who | None) -> None:
        if unseen := min((one for one in secrets if one.is_kept_from(chooser)), key=lambda one: one.name, default=None):
            self.findings[Finding(trouble, span, unseen.name, unseen.seen == "nobody")] = self._home

    def _note_positions(self, parts: tuple[m.Expr, ...], sight: Sight) -> None:
        for call in (node for node in m.walk(parts) if isinstance(node, m.Call)):
            if call.signature is p.POSITION:
                if (lying := sight.lying(call.arguments[0])) and lying.zone.seen != "everyone":
                    self.findings[Finding("hidden-position", call.span, lying.zone.signature.name)] = self._home
            elif call.signature.origin == "defined" and call.signature.role != "action":
                value = self.model.definitions[call.signature.name]
                if value.formula and p.POSITION in _read(self.model, value.formula):
                    given = dict(zip(value.variables, map(sight.meaning, call.arguments), strict=True))
                    inside = Sight(self.table, sight.who(call.subject), sight.shown, given)
                    inside.secrets(value.formula)  # which names the members of its selections
                    self._note_positions((value.formula,), inside)

    def _note_telling(self, step: m.Step, sight: Sight) -> None:
        secrets = sight.secrets(deciding_part(step))
        # An action of yours that asks others shows first what you did, so the test need not be told to them.
        asked = self.askers.of(step) - {OTHERS} if secrets else None
        if asked and (asked != {YOU} or any(not _is_own(one, sight.you) for one in secrets)):
            self.telling[step] = asked == {YOU}
        if isinstance(step, m.If | m.Repeat) and secrets and (asked or self._steers_play(step)):
            searched = _gone_through(self.model, deciding_part(step))
            for one in secrets:
                if one.seen == "owner" and one.name in self.table.zones and one.holder and one.holder.name in searched:
                    self.findings[Finding("test-of-all-hands", step.span, one.name)] = self._home

    def _steers_play(self, step: m.If | m.Repeat) -> bool:
        """Whether it decides who is asked next, by asking them or by leaving early."""
        calls = (node for node in m.walk(step) if isinstance(node, m.Call))
        return bool(self.askers.of(step)) or any(one.signature.traits.leaves for one in calls)

    def _let(self, step: m.Let, sight: Sight, secrets: Secrets, later: m.Block) -> None:
        if step.again:
            return
        if q.changes(later, step.variable):
            self._let_changing(step, sight, secrets, later)
            return
        meaning = sight.meaning(step.value)
        sight.variables[step.variable] = secrets if meaning is None and secrets else meaning
        if secrets:
            self._note_secret(step.variable, step.value, later)

    def _let_changing(self, step: m.Let, sight: Sight, secrets: Secrets, later: m.Block) -> None:
        """No bot could guess such a value again, so it may be a secret only while nobody is asked anything."""
        inside = replace(sight, variables=dict(sight.variables))
        for node in (one for one in m.walk(later) if isinstance(one, m.Step)):
            heads = tuple(one for one in vars(node).values() if isinstance(one, m.Expr))
            found = inside.secrets(heads)
            if isinstance(node, m.Let) and not node.again:
                inside.variables[node.variable] = inside.meaning(node.value) or found
            secrets |= found if q.changes(node, step.variable) else frozenset()
        sight.variables[step.variable] = secrets or None
        if secrets and self._lasts(step.variable, later):
            self.findings[Finding("changing-secret", step.span, step.variable.name)] = self._home

    def _note_secret(self, variable: m.Variable, value: m.Expr | None, later: m.Block) -> None:
        named = (node.variable for node in m.walk(value) if isinstance(node, m.Ref))
        self._sources.setdefault(variable, []).extend(one for one in named if one in self._sources)
        if self._lasts(variable, later):
            self._keep(variable)

    def _keep(self, variable: m.Variable) -> None:
        if variable not in self.worked_out:
            for source in self._sources[variable]:
                self._keep(source)
            self.worked_out[variable] = None

    def _lasts(self, variable: m.Variable, steps: m.Block) -> bool:
        """Whether somebody may be asked before it is read for the last time, or a lasting effect keeps it."""
        if any(isinstance(node, m.Lasting) and q.mentions(node, variable) for node in m.walk(steps)):
            return True
        last = max((at for at, step in enumerate(steps) if q.mentions(step, variable)), default=-1)
        return last >= 0 and (self.askers.may_ask(steps[:last]) or bool(self.askers.of(steps[last])))

    def _choose(self, step: m.Choose, sight: Sight, later: m.Block) -> None:
        variable, pick = step.pick.selection.variable, step.pick
        lying = sight.variables.get(variable)
        is_card = pick.selection.kind.within(k.CARD)
        is_open = not is_card or (isinstance(lying, Lying) and lying.zone.seen == "everyone")
        if variable not in q.bound_by(step):
            return
        unshown = next((at for at, one in enumerate(later) if variable in self._shown_at_once(one, pick)), len(later))
        last = max((at for at, one in enumerate(later) if q.mentions(one, variable)), default=-1)
        if any(isinstance(one, m.Let) and q.mentions(one, variable) for one in later):
            last = len(later)
        # Bots guess the face of any other card anyway, for as long as it stays in its hand.
        if not (is_open or self._may_be_played(lying, later[: min(unshown, last)])):
            return
        knowing = {asker(step.subject)} if pick.asks else set()
        if asking := [one for one in later[: min(unshown, last + 1)] if self.askers.of(one) - knowing]:
            self.unsaid |= {pick.asks for one in asking if not speaks_of(one, variable)}
            self.picked[variable] = pick.asks
            if not isinstance(lying, Lying | Who):
                sight.variables[variable] = frozenset([_CHOSEN if pick.asks else _BY_CHANCE])
        elif pick.asks and variable.type == (kind := pick.selection.kind) and not (is_card or kind.within(k.DICE)):
            is_unsaid = unshown > 0 if kind.within(k.ACTOR) else unshown == len(later)
            self.announced |= {variable} if is_unsaid else set()

    def _may_be_played(self, card: Meaning, steps: m.Block) -> bool:
        """Whether these steps, or their actions, may take a card out of its hand along with others or by a new pick."""
        if not (isinstance(card, Lying) and card.zone.seen == "owner"):
            return False
        reached = definitions_reached(self.model, named_in(steps, m.Call), m.Call)
        nodes = m.walk((steps, *(self.model.definitions[name].steps for name in reached)))
        sources = (one.call.arguments[:1] for one in nodes if isinstance(one, m.Do))
        picks = (one for one in nodes if isinstance(one, m.Choose | m.ForEach))
        return card.zone.signature.name in named_in((*sources, *picks), m.Call)

    def _shown_at_once(self, step: m.Step, pick: m.Pick) -> Iterator[m.Variable]:
        """A number that chance has picked stays a secret in an action that it is handed to."""
        is_handed_on = isinstance(step, m.Do) and step.call.signature.origin == "defined"
        return iter(()) if is_handed_on and not pick.asks and pick.type == k.NUMBER else shown_by(step)

    def _assign(self, step: m.Assign, sight: Sight, later: m.Block) -> None:
        name, secrets = step.target.signature.name, sight.secrets(step.value)
        if not (state := self.model.nouns.states.get(name)):
            return
        if state.seen != "everyone":
            clears = isinstance(step.value, m.Constant) and not step.value.value
            reads_secret_state = any(one.name in self.model.nouns.states for one in secrets)
            if (
                step.operator != "set"
                or reads_secret_state
                or not (clears or secrets or isinstance(step.value, m.Pick))
            ):
                self.findings[Finding("nothing-secret", step.span, name)] = self._home
            for node in m.walk(step.value):
                if isinstance(node, m.Ref) and node.variable in self._sources:
                    self._keep(node.variable)
            return
        unseen = [one for one in secrets if one.seen in ("nobody", "owner") and one.name in self.table.zones]
        cards = {node for node in m.walk(step.value) if _is_a_card(node)}
        for one in later:
            if self.askers.of(one):
                break
            if isinstance(one, m.Do) and not cards.isdisjoint(one.call.arguments):
                return  # the card is about to be shown or played
        if unseen and cards:
            self.findings[Finding("secret-in-the-open", step.span, name, unseen[0].seen == "nobody")] = self._home

    def _do(self, call: m.Call, sight: Sight) -> None:
        signature, arguments = call.signature, [one and q.unpicked(one) for one in call.arguments]
        cards = [one for one in call.arguments if one and k.member_kind(one.type).within(k.CARD)]
        if signature.origin == "defined":
            action, given = self.model.definitions[signature.name], list(map(sight.meaning, arguments))
            for at, variable in enumerate(action.variables):
                if isinstance(secrets := given[at], frozenset):
                    if secrets - {_CHOSEN} and isinstance(variable.type, k.Kind):
                        self._note_secret(variable, arguments[at], action.steps)
                    given[at] = secrets - {_CHOSEN}
            after = self._action(action, sight, sight.who(q.unpicked(call.subject)), tuple(given))
            for argument, meaning in zip(arguments, after, strict=True):
                if isinstance(argument, m.Ref) and k.member_kind(argument.type).within(k.CARD):
                    sight.variables[argument.variable] = meaning
        elif signature.traits.unforeseen == "shows":
            self._show(call, sight)
        elif signature.traits.tells or signature is p.ANNOUNCE:
            for told in arguments:
                if isinstance(told, m.Ref) and isinstance(sight.variables.get(told.variable), frozenset):
                    sight.variables[told.variable] = None
                sight.shown |= {told.signature.name} if isinstance(told, m.Call) else set()
        elif signature.traits.throws:
            sight.shown -= {k.member_kind(one.type).name for one in arguments if one}
        elif signature.traits.runs_effect or signature is p.PERFORM:
            sight.shown |= self.table.shown_somewhere
            self._disturb(sight, {_ANY_ZONE})
        elif cards or signature.traits.needs_zones:
            self._move(call, cards, sight)

    def _show(self, call: m.Call, sight: Sight) -> None:
        for thing in (one for one in call.arguments if one):
            kind, lying = k.member_kind(thing.type), sight.lying(thing)
            if kind.within(k.DICE):
                sight.shown |= {kind.name}
                continue
            is_picked = isinstance(thing, m.Pick) and thing.asks and thing.quantity != "some"
            if not (is_picked and lying and lying.holder and lying.holder == sight.who(call.subject)):
                sight.shown |= {lying.zone.signature.name} if lying else set(self.table.zones)
            for variable in _names_for(thing):
                sight.variables[variable] = lying and replace(lying, is_known=True)
        for variable, meaning in sight.variables.items():
            if isinstance(meaning, Lying) and meaning.zone.signature.name in sight.shown:
                sight.variables[variable] = replace(meaning, is_known=True)
            elif isinstance(meaning, frozenset) and any(one.name in sight.shown for one in meaning):
                sight.variables[variable] = frozenset([Secret("perhaps")])

    def _move(self, call: m.Call, cards: list[m.Expr], sight: Sight) -> None:
        if call.signature is p.SHUFFLE:
            sight.shown -= set(zones_named(call))
            return
        moves_one = bool(cards) and cards[0].type != k.ZONE
        source = [sight.lying(one) for one in (cards[:1] if moves_one else cards)]
        zones = {one.zone.signature.name if one else _ANY_ZONE for one in source}
        if not moves_one:
            zones |= {name for name, zone in self.table.zones.items() if zone.role in call.signature.traits.needs_zones}
        self._disturb(sight, zones)
        target = sight.lying(cards[1]) if moves_one and len(cards) > 1 else None
        if call.signature is p.PICK_UP and (hand := self.model.nouns.zone_for("hand")):
            target = Lying(hand, sight.who(call.subject))
        if call.signature is p.DISCARD and (pile := self.table.open_discards):
            for variable in _names_for(cards[0]):
                sight.variables[variable] = Lying(pile)
        is_known = any(not one or _is_seen(one) for one in source)
        if target and is_known and target.zone.seen == "nobody":  # whoever knew the cards may know the pile
            sight.shown |= {target.zone.signature.name}
        if target and not call.signature.traits.conceals and isinstance(named := q.unpicked(cards[0]), m.Ref):
            sight.variables[named.variable] = replace(target, is_known=is_known or target.is_known)

    def _disturb(self, sight: Sight, zones: set[str] | frozenset[str]) -> None:
        """A card that was named in one of these zones may no longer be there."""
        self._moved |= zones
        for variable, meaning in sight.variables.items():
            if (
                isinstance(meaning, Lying)
                and variable.type != k.ZONE
                and zones & {meaning.zone.signature.name, _ANY_ZONE}
            ):
                sight.variables[variable] = None


class Resurvey(Survey):
    """Of an edited game, for its findings alone. What it shares with the earlier one is not followed again."""

    def __init__(self, model: m.Model, earlier: Survey) -> None:
        self.earlier, self.is_alike = earlier, False
        super().__init__(model)

    def _follow(self, rules: object) -> None:
        earlier, nodes = self.earlier, m.walk(rules)
        # A lasting effect carries secrets from one part into another.
        is_apart = not earlier.findings and not any(isinstance(one, m.Lasting) for one in nodes)
        is_alike = self.table.facts == earlier.table.facts and self.askers.abilities_ask == earlier.askers.abilities_ask
        self.is_alike = is_apart and is_alike
        if self.is_alike:
            called = named_in(tuple(one for one in nodes if isinstance(one, m.Ability)), m.Call)
            taken = {*map(self.model.definitions.get, definitions_reached(self.model, (*self.starts, *called), m.Call))}
            self._actions = {key: known for key, known in earlier._actions.items() if key[0] in taken}
            self.table.values |= earlier.table.values
        super()._follow(rules)

    def _to_follow(self, abilities: Sequence[m.Ability], shown: frozenset[str]) -> Sequence[m.Ability]:
        known, was_shown = self.earlier.followed
        return [one for one in abilities if not (self.is_alike and shown == was_shown and one in known)]


def _gone_through(model: m.Model, test: m.Expr | None) -> set[m.Variable]:
    """The variables of the noun phrases in a test, and in the values that it reads."""
    read = _read(model, test) if test else ()
    formulas = (model.definitions[one.name].formula for one in read if one.origin == "defined")
    return {node.variable for node in m.walk((test, *formulas)) if isinstance(node, m.Selection)}


def _names_for(things: m.Expr) -> list[m.Variable]:
    if isinstance(things, m.Pick):
        return [one for one in (things.selection.variable, things.chosen) if one]
    return [things.variable] if isinstance(things, m.Ref) else []


def _is_seen(lying: Lying) -> bool:
    return lying.is_known or lying.zone.seen != "nobody"


def _is_own(secret: Secret, who: Who | None) -> bool:
    return secret.seen == "owner" and secret.holder == who


def _is_a_card(node: m.Node) -> bool:
    return isinstance(node, m.Ref | m.Call) and isinstance(node.type, k.Kind) and node.type.within(k.CARD)


def blocks_in(step: m.Step) -> Iterator[m.Block]:
    if isinstance(step, m.May):
        yield from ((*step.head, *step.then), step.orelse)
    elif isinstance(step, m.ChooseOne):
        yield from step.options
    else:
        parts = (one for one in vars(step).values() if isinstance(one, tuple) and one)
        yield from (one for one in parts if isinstance(one[0], m.Step))


@lru_cache(maxsize=1024)
def _read(model: m.Model, part: m.Node) -> frozenset[k.Signature]:
    """What an expression calls, itself or through the game's values."""
    calls = frozenset(node.signature for node in m.walk(part) if isinstance(node, m.Call))
    formulas = (model.definitions[one.name].formula for one in calls if one.origin == "defined")
    return calls.union(*(_read(model, one) for one in formulas if one))
