"""Finds the words that bind to something other than a reader would take.

Where the text tells what is played, and only the source misleads, that is a warning. Worked examples print nothing
from their steps, and so get none.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ....dsl.characters import words_in
from ....dsl.diagnostic import Fault
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ..names import YIELDING, Scope, Topic
from .cursor import Cursor
from .regrouping import word_of


def _actors(scope: Scope) -> list[str]:
    return [name for name, one in scope.variables.items() if one and k.fits(one.type, k.ACTOR)]


def about(variable: m.Variable, scope: Scope) -> Scope:
    """For a test or an amount that is asked of each thing in turn."""
    scope = scope.asking_about(variable)
    return replace(scope, topic=Topic(variable)) if k.fits(variable.type, k.ACTOR) else scope


# Whose it is


def note_unowned(call: m.Call, word: s.Word, scope: Scope) -> None:
    """A value that does not say whose it is, such as `hand` in "player where hand is empty"."""
    topic = scope.topic
    if not topic or scope.in_example or not call.signature.personal or q.mentions(call, topic.player):
        return
    topic.is_warned = True
    whose = "your" if isinstance(scope.doer, m.You) else "their"
    if topic.takes_the_step:
        scope.names.report.warning("tested-for-you", word.span, name=word.text, player=topic.player.name)
    else:
        scope.names.report.warning("whose-unsaid", word.span, name=word.text, player=topic.player.name, whose=whose)


def note_their(span: Span, name: str, scope: Scope) -> None:
    """With no subject, `their` is `your`, whoever else has been named."""
    topic, others = scope.topic, _actors(scope)
    if scope.in_example or not isinstance(scope.doer, m.You) or not (topic or others):
        return
    if topic:
        topic.is_warned = True
    if topic and topic.takes_the_step:
        scope.names.report.warning("tested-for-you", span, name=name, player=topic.player.name)
    else:
        scope.names.report.warning("their-is-your", span, name=name, player=topic.player.name if topic else others[-1])


def note_rival(span: Span, noun: str, scope: Scope) -> None:
    """`rival` is always a rival of `you`, so in somebody else's step it may be that very player."""
    if noun and scope.variables.get("rival") and not scope.in_example and isinstance(scope.doer, m.You):
        scope.names.report.warning("any-rivals", span, noun=noun)
    if scope.in_example or isinstance(scope.doer, m.You):
        return
    doer = scope.doer.variable.name if isinstance(scope.doer, m.Ref) else "…"
    theirs, yours = (f"{noun} except their {noun}", f"{noun} except your {noun}")
    if not noun:
        theirs, yours = f"a player except {doer}", "a player except you"
    if isinstance(scope.doer, m.Ref):
        scope.names.mistake("whose-rival", span, theirs=theirs, yours=yours)
    else:  # such as `active_player`, who may well be you
        scope.names.report.warning("whose-rival", span, theirs=theirs, yours=yours)


def for_guard(step: m.Step, scope: Scope) -> Scope:
    """An `if` after a step is tested before the step's subject is known."""
    match q.subject_of(step):
        case m.Pick(selection=things):
            return replace(scope, topic=Topic(things.variable, takes_the_step=True))
        case m.Ref(variable=variable) as subject if subject != scope.doer:
            return replace(scope, topic=Topic(variable))
        case _:
            return scope


def check_loop(loop: m.ForEach, line: s.Compound, scope: Scope) -> None:
    """In "for each player: draw 1", it is you who draws."""
    variable = loop.selection.variable
    if not scope.in_example and k.fits(variable.type, k.ACTOR) and _is_yours_unsaid(loop.body, line.body, variable):
        scope.names.report.warning("loop-is-yours", line.span, player=variable.name)


def check_answer(may: m.May, who: s.Phrase, inner: Scope) -> None:
    """After "rival may …:", a step with no subject is that rival's, which other steps or a `your` may belie."""
    steps = [node for node in m.walk((may.then, may.orelse)) if isinstance(node, m.Do) and node.call.signature.personal]
    theirs = [step for step in steps if step.call.subject == inner.doer]
    unsaid = [step for step in theirs if step.call.subject is inner.doer]  # one that is written is a new node
    for step in unsaid if not (inner.in_example or isinstance(inner.doer, m.You)) else ():
        words = words_in(step.span.text)
        if len(unsaid) < len(theirs) or ("your" in words and "their" not in words):
            player = inner.doer.variable.name if isinstance(inner.doer, m.Ref) else who.span.text
            inner.names.report.warning("step-is-theirs", step.span, player=player)


def check_refusal(may: m.May, who: s.Phrase, inner: Scope) -> None:
    """Under "rival may pay …, else:", a reward that names nobody reads as yours, and is the rival's."""
    for step in (one for one in m.walk(may.orelse) if isinstance(one, m.Do) and one.call.subject is inner.doer):
        traits = step.call.signature.traits
        is_reward = traits.goods == "in" or (step.call.signature.personal and "hand" in traits.needs_zones)
        if is_reward and not (inner.in_example or isinstance(inner.doer, m.You) or "their" in words_in(step.span.text)):
            player = inner.doer.variable.name if isinstance(inner.doer, m.Ref) else who.span.text
            inner.names.report.warning("step-is-theirs", step.span, player=player)


def check_trigger(trigger: m.Trigger, scope: Scope) -> None:
    """Of the things that its event names."""
    pattern = trigger.pattern
    if trigger.timing == "after" and (zone := _where_it_ends(pattern, scope)):
        scope.names.mistake("event-after-move", trigger.span, zone=zone)
    rivals = (one for one in pattern.tests if isinstance(one, m.Selection) and m.Rival in map(type, one.filters))
    things = next((one for one in rivals if not one.kind.within(k.ACTOR)), None)
    for pick in (node for node in m.walk(trigger.body) if isinstance(node, m.Pick)) if things else ():
        is_bare = (
            pick.quantity == "one" and len(pick.selection.filters) == 1 and pick.selection.variable.name == "rival"
        )
        steps = (one for one in m.walk(trigger.body) if isinstance(one, m.Do) and pick in m.walk(one))
        step = next(steps, None)
        if things and is_bare and step and scope.nouns.max_players > 2 and "a rival" not in step.span.text:
            scope.names.report.warning("rival-anew", step.span, noun=things.variable.name)


def _where_it_ends(pattern: m.Pattern, scope: Scope) -> str:
    """The zone to which an event takes its card, if it is also said to have been there beforehand."""
    signature, card = pattern.signature, next(iter(pattern.tests), None)
    if signature.origin != "primitive" or not isinstance(card, m.Selection):
        return ""
    for zone in (part.container for part in card.filters if isinstance(part, m.Within)):
        declared = scope.nouns.zones.get(zone.signature.name) if isinstance(zone, m.Call) else None
        if isinstance(zone, m.Call) and declared and declared.role in signature.traits.needs_zones:
            is_actors = pattern.who == "you" and isinstance(zone.subject, m.You)
            is_only = sum(one.role == declared.role for one in scope.nouns.zones.values()) == 1
            if is_only and (not declared.per or is_actors or zone.subject == m.Ref(pattern.actor)):
                name = declared.signature.name
                return name if not declared.per else f"your {name}" if is_actors else f"{name} of {pattern.actor.name}"
    return ""


def check_rule(abilities: Sequence[m.Ability], lines: s.Body, scope: Scope) -> None:
    """Every player has a rule, so each of them takes the steps that follow anyone's action."""
    for ability, line in zip(abilities, lines if len(lines) == len(abilities) else (), strict=False):
        if isinstance(ability, m.Trigger) and isinstance(line, s.Hook) and ability.pattern.signature.personal:
            pattern = ability.pattern
            is_unsaid = _is_yours_unsaid((ability.guard, ability.body), (line,), pattern.actor)
            if pattern.who == "anyone" and is_unsaid and not pattern.signature.traits.only_in:
                scope.names.report.warning("rule-is-everyones", ability.span)


def _is_yours_unsaid(part: object, lines: s.Body, player: m.Variable) -> bool:
    calls = (node.call for node in m.walk(part) if isinstance(node, m.Do))
    is_yours = any(call.signature.personal and isinstance(call.subject, m.You) for call in calls)
    return is_yours and not q.mentions(part, player) and {"you", "your"}.isdisjoint(s.words_of(lines))


def check_event(pattern: m.Pattern, cursor: Cursor, scope: Scope, *, is_ahead: bool) -> None:
    """In "before you put your worker on sea cell", the `on` narrows the worker, which is not there yet."""
    is_primitive, words = pattern.signature.origin == "primitive", [word_of(term) for term in cursor.terms]
    word = q.taken_preposition(pattern)
    if word and word in words and (is_ahead or not is_primitive):
        span = cursor.terms[words.index(word)].span
        if is_primitive and k.fits(pattern.variables[0].type, k.PIECE):
            scope.names.mistake("narrows-the-noun", span, word=word)
        else:
            scope.names.report.warning("narrows-the-noun", span, word=word)


def check_where(test: m.Expr, variable: m.Variable, span: Span, inner: Scope) -> None:
    is_warned = inner.topic is not None and inner.topic.is_warned
    if not (inner.in_example or is_warned or q.mentions(test, variable)):
        inner.names.report.warning("where-ignores-noun", span, name=variable.name)


def check_exception(excluded: m.Expr, cursor: Cursor, start: int, scope: Scope) -> None:
    """In "card except card in pile where …", the exception is whole before the `where`, which still narrows it."""
    if not isinstance(excluded, m.Selection) or len(excluded.filters) < 2 or isinstance(cursor.terms[start], s.Group):
        return
    last, words = excluded.filters[-1], [word_of(term) for term in cursor.terms]
    is_placed = isinstance(excluded.filters[0], m.OfDesign) and isinstance(last, m.Within) and "in" not in words[:start]
    word = "in" if is_placed else "with" if isinstance(last, m.Extreme) else ""
    word = "where" if isinstance(cursor.terms[cursor.at - 1], s.Where) else word
    if word:
        scope.names.report.warning("narrows-the-exception", cursor.since(start), word=word)


def check_comparison(test: m.Compare, span: Span, scope: Scope) -> m.Compare:
    if test.left == test.right and not scope.in_example and any(isinstance(one, m.Ref) for one in m.walk(test)):
        scope.names.report.warning("compares-itself", span)
    return test


# Names for what was picked


def note_bound(step: m.Step, scope: Scope) -> None:
    """Notes the names that a step takes from earlier things, in case they are then used."""
    uses, picks = scope.uses, {pick.chosen or pick.selection.variable: pick for pick in q.picks_of(step)}
    if isinstance(step, m.If | m.May | m.Try):
        for inner in (one for node in m.walk(step) if isinstance(node, m.Do) for one in q.bound_by(node)):
            if (outer := scope.variables.get(inner.name)) and inner not in uses.read and outer not in uses.read:
                uses.outliving[outer] = step.span
    for variable in q.bound_by(step):
        uses.read.discard(variable)  # its own `where` is no use of it
        uses.picked.add(variable)
        if isinstance(step, m.Choose) and variable in picks:
            uses.chosen.add(variable)
        if variable in picks and any(isinstance(one, m.OfDesign) for one in picks[variable].selection.filters):
            uses.by_id.add(variable)
        note_taken(variable, picks.get(variable), step.span, scope)


def note_taken(variable: m.Variable, pick: m.Pick | None, span: Span, scope: Scope) -> None:
    """What a head has named is what its whole block is about, so no pick may take that name, even after a use of it."""
    uses = scope.uses
    if (earlier := scope.variables.get(variable.name)) is None or variable.named:
        return
    is_beside = pick is not None and q.mentions(pick.selection, earlier)
    if isinstance(earlier.type, k.Many) and is_beside:
        return  # it is "one of them"
    is_unsaid = variable in uses.by_id and variable not in uses.chosen and earlier not in uses.by_id
    if is_unsaid or earlier in uses.given:
        uses.hiding[variable] = span, True
    elif earlier not in uses.read:
        uses.hiding[variable] = span, earlier in uses.chosen
    elif is_beside:  # as in "return rival man next to man", where both are still to be dealt with
        uses.hiding[variable] = span, False


def after_each(step: m.Step, scope: Scope) -> Scope:
    """What each of several players picks has no name after their step."""
    subject = q.subject_of(step)
    if not (isinstance(subject, m.Pick) and subject.quantity == "each"):
        return scope
    words = [name for one in q.picks_of(step) for name in (one.selection.variable.name, one.chosen and "them") if name]
    return replace(
        scope, picked_by_each={**scope.picked_by_each, **dict.fromkeys(words, subject.selection.variable.name)}
    )


def note_read(variable: m.Variable, span: Span, scope: Scope) -> None:
    uses, names, name = scope.uses, scope.names, variable.name
    uses.read.add(variable)
    if variable in uses.unspoken:
        uses.given.add(variable)
    if scope.in_example:
        return
    if variable in uses.hiding:
        taken_at, is_wrong = uses.hiding.pop(variable)
        if is_wrong:
            names.mistake("name-taken-over", span, name=name, line=taken_at.line)
        else:
            names.report.warning("name-taken-over", span, name=name, line=taken_at.line)
    elif variable in uses.outliving:
        names.report.warning("name-from-before", span, name=name, line=uses.outliving.pop(variable).line)
    elif _hides(name, scope):
        names.report.warning("hides-name", span, name=name)


def _hides(name: str, scope: Scope) -> bool:
    return name not in scope.names.kinds and name not in YIELDING and _stands_alone(name, scope)


def _is_taken_for_state(variable: m.Variable, scope: Scope) -> bool:
    """Whether giving this name reads as if it changed the state of that name, which no step here does."""
    state = scope.nouns.states.get(variable.name) if variable.named else None
    if state is None or state.signature.parameters or variable.name in scope.uses.stored:
        return False
    return k.common(k.member_kind(variable.type), k.member_kind(state.signature.result)) is not None


def _stands_alone(name: str, scope: Scope) -> bool:
    """Whether the game has something else that this word would mean by itself."""
    names = scope.names
    if written := names.definitions.get(name):
        return written.keyword != "action" and not written.parameters and not s.is_of_examples(written)
    values = (one for one in names.signatures.get(name, []) if one.role != "action")
    is_declared = name in names.settings or name in names.things or name in names.designs
    return is_declared or any(not one.parameters for one in values)


def suggest_variable(things: m.Selection, span: Span, scope: Scope) -> None:
    """A noun alone, where one thing is wanted, is likely to be an earlier thing under another name."""
    earlier = (one for one in scope.variables.values() if one and isinstance(one.type, k.Kind))
    alike = [one.name for one in earlier if k.overlaps(k.member_kind(one.type), things.kind)]
    if picker := scope.picked_by_each.get(span.text):
        raise Fault("picked-by-each", span, name=span.text, player=picker)
    if alike and span.text == things.variable.name:
        raise Fault("needs-one", span, alike[-1], text=span.text)


def check_victim(step: m.Do, scope: Scope) -> None:
    """In "each rival steal 1 food from rival", the second `rival` is the first."""
    taker = q.unpicked(step.call.subject)
    if step.call.signature.traits.goods and isinstance(taker, m.Ref) and taker in step.call.arguments:
        scope.names.report.warning("takes-from-self", step.span, player=taker.variable.name)


def check_article(things: m.Selection, span: Span, scope: Scope) -> None:
    """ "The card" prints as if it were the card just picked, but asks for the only card that there is."""
    name = things.variable.name
    is_only_one = name == "rival" and scope.nouns.max_players == 2
    if (earlier := scope.variables.get(name)) and isinstance(earlier.type, k.Kind) and span.text.endswith(name):
        scope.uses.read.add(earlier)
        if not (is_only_one or scope.in_example):
            scope.names.mistake("the-is-not-that", span, name=name)


def check_choices(steps: m.Block, scope: Scope) -> None:
    """Once all that could use them has been checked."""
    for step in steps if not scope.in_example else ():
        if isinstance(step, m.Choose) and isinstance(step.subject, m.Pick) and step.subject.quantity == "each":
            scope.names.report.warning("choices-of-each", step.span, player=step.subject.selection.variable.name)
        for variable in q.bound_by(step):
            if _is_taken_for_state(variable, scope):
                target = f"your {variable.name}" if scope.nouns.states[variable.name].per else variable.name
                scope.names.mistake("hides-state", step.span, name=variable.name, target=target)
            elif variable.named and variable not in scope.uses.read and _hides(variable.name, scope):
                scope.names.report.warning("hides-name", step.span, name=variable.name)
            elif variable in scope.uses.chosen and variable not in scope.uses.read:
                scope.names.report.warning("choice-unused", step.span, name=variable.name)


def check_pick(pick: m.Pick, span: Span, scope: Scope, *, is_bare: bool) -> None:
    """With `is_bare`, it was written as a noun alone, which looks like the name of something earlier."""
    things = pick.selection
    if scope.in_example:
        return
    earlier = (one for one in scope.variables.values() if one and one not in scope.uses.read)
    alike = [one.name for one in earlier if isinstance(one.type, k.Kind) and k.overlaps(one.type, things.kind)]
    if is_bare and alike and not things.filters and pick.quantity == "one":
        scope.names.report.warning("picks-anew", span, name=things.variable.name, earlier=alike[-1])
    elif q.is_from_anywhere(pick, scope.nouns):
        hand = scope.nouns.zone_for("hand")
        scope.names.report.warning("picks-anywhere", span, text=span.text, zone=hand.signature.name if hand else "")
