"""Checks the steps of actions, abilities and examples."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise
from typing import Any, TypeGuard, cast

from ....dsl.characters import words_in
from ....dsl.diagnostic import Consequence, Fault, Term, closest
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis import picking
from ...model.primitives import DO_NOTHING, OWNER_OF_PIECE, SET_OWNER
from ..names import RESERVED, Dependencies, Scope
from ..phrase_parser import action_steps, bindings, calls, drawn_cards, selections
from ..phrase_parser import expressions as e
from ..phrase_parser.changes import split_change
from ..phrase_parser.cursor import Cursor
from ..phrase_parser.periods import picked_actor
from ..phrase_parser.regrouping import phrase_of, with_pairs_joined, word_of
from ..type_rules import require_type
from . import branch_names, changed_names, dice_steps, sealed_steps, shorthands

ORDERS = {
    "lowest": ("by", "lowest"),
    "highest": ("by", "highest"),
    "backwards": ("backwards",),
    "chosen": ("in", "any", "order"),
}
_PLACEHOLDER = m.Constant(k.FLAG, 1)  # for a condition with a fault, so that its block is still checked


def block(lines: s.Body, scope: Scope) -> m.Block:
    losses = scope.names.report.losses
    steps = _block(lines, scope)[0]
    if scope.names.report.losses == losses:
        bindings.check_choices(steps, scope)
    return steps


def _block(lines: s.Body, scope: Scope, following: s.Body = ()) -> tuple[m.Block, Scope]:
    """What it names is also known in the lines `following`."""
    steps, is_first = [], True
    while lines:
        lines = branch_names.carried_in(lines, scope, block)
        line, lines = lines[0], lines[1:]
        meant, later = [], (*lines, *following)
        with scope.names.report.catching():
            if _asks_if_possible(line, scope) and (is_first or line.guard != s.Guard()):
                raise Fault("misplaced-possible", line.span)
            meant = [drawn_cards.kept_for(one, later, scope) for one in shorthands.steps_of(line, scope, _explained)]
        is_first = False
        if not meant:
            scope = _after_fault(line, scope)
        for found in meant:
            steps.append(found)
            bindings.note_bound(found, scope)
            scope = bindings.after_each(found, scope.having(*q.bound_by(found)))
            if any(pick.quantity == "topmost" and pick.chosen in q.bound_by(found) for pick in q.picks_of(found)):
                scope = replace(scope, top_cards=scope.them)
    return tuple(steps), scope


def _explained(line: s.Line, scope: Scope) -> m.Step:
    """A step that fails only because the game has taken a built-in word for its own is told so."""
    try:
        return step(line, scope)
    except Fault:
        for word in dict.fromkeys(words_in(line.span.text)) if isinstance(line, s.Statement | s.Let) else ():
            if word not in scope.variables and (names := scope.names.with_built_in(word)):
                with names.report.catching():
                    step(line, replace(scope, names=names, uses=Dependencies()))
                if not names.report.losses:
                    raise scope.names.word_taken(word, line.span) from None
        raise


def _after_fault(line: s.Line, scope: Scope) -> Scope:
    """Whatever a faulty line might have named is not reported again below it."""
    kinds = [*scope.names.kinds, "rival"]
    words = words_in(line.span.file.line(line.span.line))
    named = [word for before, word in pairwise(words) if before in ("as", "let")]
    named += [word for word, after in pairwise(words) if after == "be"]
    if isinstance(line, s.Unreadable):
        named += kinds
    elif not isinstance(line, s.Let):
        named += filter(None, (closest(word, kinds) for word in words if word not in RESERVED - {"rival"}))
    return replace(scope, variables={**dict.fromkeys(named), **scope.variables})


def checked_anyway(lines: s.Body, head: s.Line, scope: Scope) -> None:
    """Finds the faults under a head that has one of its own."""
    block(lines, _after_fault(head, scope))


def step(line: s.Line, scope: Scope) -> m.Step:
    if started := scope.lasting(line, scope):
        changed_names.refuse_in_lasting(started)
        return started
    match line:
        case s.Statement(guard=guard):
            once = _without_twice(line, scope)
            found = _in_any_order(once, scope) or _statement(once, scope)
            sealed_steps.check(found, scope)
            if once is not line:
                if q.picks_of(found) or isinstance(q.subject_of(found), m.Pick):
                    raise Fault("pick-twice", line.span)
                found = m.Repeat(line.span, m.Constant(k.NUMBER, 2), (found,))
            tests = [test for test in vars(guard_of(guard, bindings.for_guard(found, scope))).values() if test]
            if not tests:
                return found
            return m.If(line.span, tests[0] if len(tests) == 1 else m.Logic("and", tuple(tests)), (found,))
        case s.Let(name=name):
            if name.text in RESERVED:
                raise Fault("reserved-name", name.span, name=name.text)
            value = e.expression(line.expr, scope)
            if isinstance(value.type, k.Many):
                require_type(value, value.type.kind, line.expr.span)
            variable = m.Variable(name.text, value.type, named=True)
            if scope.names.report.is_guessing:
                scope.names.guessed.add(variable)
            scope.uses.lets.add(variable)
            return m.Let(line.span, variable, value)
        case s.Compound():
            return _compound(line, scope)
        case s.May():
            found = _may(line, scope)
            if not line.condition:
                return found
            test = e.expression(line.condition, bindings.for_guard(found, scope), k.FLAG)
            if line.orelse and (line.subject or not isinstance(scope.doer, m.You)):
                raise Fault("written-otherwise", line.condition.span, example=f"if {line.condition.span.text}:")
            return m.If(line.span, test, (found,), block(line.orelse, scope))
        case s.Answer(replies=replies):
            _require_example(line.span, scope)
            return m.Script(line.span, tuple((denied, word.text, word.span) for denied, word in replies))
        case s.Dice(faces=faces):
            _require_example(line.span, scope)
            return m.Script(line.span, dice=tuple(dice_steps.queued(face, scope) for face in faces))
        case s.Hook() | s.FromZone():
            raise Fault("misplaced-ability", line.span)
        case s.Definition() | s.Example():
            raise Fault("misplaced-definition", line.span)
        case s.Unreadable():
            raise Consequence


def guard_of(guard: s.Guard, scope: Scope) -> m.Guard:
    during = e.during(guard.during, scope) if guard.during else None
    return m.Guard(during, e.expression(guard.condition, scope, k.FLAG) if guard.condition else None)


def _require_example(span: Span, scope: Scope) -> None:
    if not scope.in_example:
        raise Fault("only-in-examples", span)


def joined_by(operator: str, expr: s.Expr) -> list[s.Expr]:
    if isinstance(expr, s.Binary) and expr.operator == operator:
        return [*joined_by(operator, expr.left), *joined_by(operator, expr.right)]
    return [expr]


def _subject(phrase: s.Phrase | None, span: Span, scope: Scope) -> tuple[m.Expr, Scope]:
    if phrase is None:
        return scope.they(span), scope
    cursor = Cursor(phrase.terms, phrase.span)
    found = action_steps.subject(cursor, scope)
    cursor.finish()
    return found


def _in_any_order(line: s.Statement, scope: Scope) -> m.ForEach | None:
    """ "Move the rest to deck in any order" is a loop over what the step goes through."""
    terms, ending = line.expr.terms if isinstance(line.expr, s.Phrase) and not line.keyword else (), ORDERS["chosen"]
    if len(terms) <= len(ending) or tuple(getattr(term, "text", "") for term in terms[-len(ending) :]) != ending:
        return None
    if ending[-1] in scope.names.kinds:
        return None
    step = _statement(replace(line, expr=phrase_of(terms[: -len(ending)])), scope)
    picks, is_yours = q.picks_of(step), isinstance(q.subject_of(step), m.You)
    if not (isinstance(step, m.Do) and is_yours and [one.quantity for one in picks] == ["each"]):
        raise Fault("nothing-to-order", line.span)
    scope.you(line.span)
    return m.ForEach(line.span, picks[0].selection, (m.Do(line.expr.span, q.resolved(step.call)),), "chosen")


def _without_twice(line: s.Statement, scope: Scope) -> s.Statement:
    terms = line.expr.terms if isinstance(line.expr, s.Phrase) and not line.keyword else ()
    ends_so = len(terms) > 1 and isinstance(last := terms[-1], s.Word) and last.text == "twice"
    if ends_so and scope.names.is_free("twice") and "twice" not in scope.variables:
        return replace(line, expr=phrase_of(terms[:-1]))
    return line


def without_secretly(phrase: s.Phrase | None) -> tuple[s.Phrase | None, bool]:
    """The subject of a `may` or a `choose one`, and whether they choose in secret."""
    if phrase and isinstance(last := phrase.terms[-1], s.Word) and last.text == "secretly":
        return phrase_of(phrase.terms[:-1]) if phrase.terms[1:] else None, True
    return phrase, False


def _asks_if_possible(line: s.Line, scope: Scope) -> TypeGuard[s.Statement]:
    if not (isinstance(line, s.Statement) and line.keyword == "require" and isinstance(line.expr, s.Phrase)):
        return False
    is_free = scope.names.is_free("possible") and "possible" not in scope.variables
    return is_free and [word_of(term) for term in line.expr.terms] == ["possible"]


def _statement(line: s.Statement, scope: Scope) -> m.Step:
    match line.keyword:
        case "" if e.is_nothing(line.expr):
            return m.Do(line.span, m.Call(k.NOTHING, DO_NOTHING, scope.doer, (), line.span))
        case "":
            found = action_steps.action_step(action_steps.words_of_step(line.expr, scope), scope, line.span)
            if line.singly and (found.sealed or not picking.several_in(found)):
                raise Fault("nothing-to-take-singly", line.span)
            return picking.said_singly(found, picking.several_in(found)) if line.singly else found
        case "require" if _asks_if_possible(line, scope):
            return m.Require(line.span, m.Constant(k.FLAG, 1))  # any `require` makes the steps before it needed
        case "require":
            return m.Require(line.span, e.expression(line.expr, scope, k.FLAG))
        case "expect":
            _require_example(line.span, scope)
            tests = joined_by("and", with_pairs_joined(line.expr, scope))
            parts = ((part.span, e.expression(part, scope, k.FLAG)) for part in tests)
            return m.Expect(line.span, tuple(parts))
        case "choose":
            if without_secretly(line.subject)[1]:
                raise Fault("bad-sealed", line.span)
            subject, scope = _subject(line.subject, line.span, scope)
            cursor = action_steps.words_of_step(line.expr, scope)
            pick = action_steps.argument(cursor, scope, None)
            if not isinstance(pick, m.Pick) or pick.quantity == "each":
                raise Fault("nothing-to-choose", line.expr.span)
            cursor.finish()
            return m.Choose(line.span, subject, pick)
        case "set" | "add" | "subtract":
            return _assign(line, scope)
        case _:
            raise Fault("misplaced-ability", line.span)


def changes_state(line: s.Statement, scope: Scope) -> bool:
    """Whether a change is a step, and not a modifier."""
    if line.keyword not in ("set", "add", "subtract"):
        return False
    cursor, _ = split_change(line, scope)
    if dice_steps.is_target(cursor, scope):
        return True
    cursor.accept_any("each", "any")
    is_owned = cursor.word() in ("your", "their", "rival", "anyone", "player") or picked_actor(cursor.word(), scope)
    name = cursor.word(1) if is_owned and cursor.word(1) not in ("", "of") else cursor.word()
    built_in = scope.names.signatures.get(name, ())
    is_modified = any(one.traits.modifiable or (one.hookable and one.origin == "field") for one in built_in)
    return name not in scope.names.definitions and not is_modified


def _is_stored(signature: k.Signature, scope: Scope) -> bool:
    allowed = ("anywhere", "in_given") if scope.arranging else ("anywhere",)
    return signature.origin in ("state", "resource") or signature.traits.settable in allowed


def _assign(line: s.Statement, scope: Scope) -> m.Step:
    if not changes_state(line, scope):
        raise Fault("modifier-with-subject" if line.subject else "misplaced-ability", line.span)
    who, sealed = without_secretly(line.subject)
    doer, scope = _subject(who, line.span, scope) if who else (None, scope)
    cursor, amount = split_change(line, scope)
    if dice_steps.is_target(cursor, scope):
        return replace(dice_steps.change(line, cursor, amount, scope, doer), sealed=sealed)
    if line.keyword == "set" and not sealed and _is_owner_of_piece(cursor, scope):
        return _new_owner(line, cursor, amount, scope, doer)
    if changed_names.is_name(cursor, scope):
        return changed_names.change(line, cursor, amount, scope)
    if e.is_counter(cursor.word(), scope):
        raise Fault("use-put", line.span, name=cursor.word())

    def stored(target: Cursor, scope: Scope) -> m.Assign:
        return _stored_change(line, target, amount, scope, doer, sealed=sealed)

    return changed_names.for_each(line, cursor, scope, stored) or stored(cursor, scope)


def _is_owner_of_piece(target: Cursor, scope: Scope) -> bool:
    is_built_in = OWNER_OF_PIECE in scope.names.signatures.get(target.word(), ())
    return bool(scope.nouns.pieces) and is_built_in and target.word(1) == "of"


def _new_owner(line: s.Statement, target: Cursor, amount: s.Expr, scope: Scope, doer: m.Expr | None) -> m.Do:
    target.at += 2
    piece = action_steps.argument(target, scope, k.PIECE)
    target.finish()
    kinds = [one for one in scope.nouns.pieces if k.overlaps(one.kind, k.member_kind(piece.type))]
    if kinds and not any(one.changes_owner for one in kinds):
        raise Fault("keeps-its-owner", line.span, name=kinds[0].kind.name)
    inner = scope.having(piece.selection.variable) if isinstance(piece, m.Pick) else scope
    player = action_steps.whole_argument(amount, inner, k.PLAYER)
    if any(isinstance(one, m.Pick) and action_steps.needs_chooser(one) for one in (piece, player)):
        scope.they(line.span)
    return m.Do(line.span, calls.call(SET_OWNER, doer, (piece, player), line.span, scope))


def _state_of_some_pieces(cursor: Cursor, scope: Scope) -> m.Call | None:
    """State that one kind of piece has, of a named piece of any kind. `unfit_pieces.py` sees to it that it fits."""
    state, piece = scope.nouns.states.get(cursor.word()), scope.variables.get(cursor.word(2))
    if not (state and piece and piece.type == k.PIECE and cursor.word(1) == "of") or cursor.term(3) or scope.in_example:
        return None
    kinds = [one.kind for one in scope.nouns.pieces]
    if len(state.per) != 1 or state.per[0] not in kinds:
        return None
    cursor.at += 2
    return calls.call(state.signature, None, (e.operand(cursor, scope, k.PIECE),), cursor.span, scope)


def _stored_change(
    line: s.Statement, cursor: Cursor, amount: s.Expr, scope: Scope, doer: m.Expr | None, *, sealed: bool
) -> m.Assign:
    name = cursor.word()
    # A flag kept for each thing reads "fed piece", like any condition.
    wanted = k.FLAG if name in scope.nouns.states else None
    target = _state_of_some_pieces(cursor, scope) or e.operand(cursor, scope, wanted, check=False)
    cursor.finish()
    if not isinstance(target, m.Call) or not _is_stored(target.signature, scope):
        raise Fault("cannot-change", cursor.span, name=cursor.span.text)
    if line.keyword != "set":
        if target.signature.origin == "resource":
            raise Fault("use-gain", line.span, name=target.signature.name)
        require_type(target, k.NUMBER, cursor.span)
    value = action_steps.whole_argument(amount, scope, target.type)
    if isinstance(value, m.Pick) and value.quantity not in ("one", "random"):
        require_type(value.selection, target.type, amount.span)
    subject = scope.they(line.span) if isinstance(value, m.Pick) and value.asks else scope.doer
    scope.uses.stored.add(target.signature.name)
    found = m.Assign(line.span, cast(Any, line.keyword), target, value, doer or subject, sealed)
    if not doer and not scope.in_example and q.is_set_for_another(found, scope.nouns):
        owner = target.subject.variable.name if isinstance(target.subject, m.Ref) else "you"
        if isinstance(target.subject, m.Ref | m.You):
            raise Fault("whose-secret", line.span, name=target.signature.name, player=owner)
    return found


def _may(line: s.May, scope: Scope) -> m.May:
    who, sealed = without_secretly(line.subject)
    try:
        subject, inner = _subject(who, line.span, scope)
    except (Fault, Consequence):
        checked_anyway((*line.head, *line.then, *line.orelse), line, scope)
        raise
    if line.until_all_pass and (line.orelse or (isinstance(subject, m.Pick) and subject.quantity != "each")):
        raise Fault("bad-passing", line.span)
    losses = scope.names.report.losses
    head, after = _block(line.head, inner, line.then)
    then, orelse = block(line.then, after), block(line.orelse, inner)
    if scope.names.report.losses == losses:
        bindings.check_choices(head, scope)
    found = m.May(line.span, subject, head, then, orelse, line.until_all_pass, sealed)
    if who:
        bindings.check_answer(found, who, inner)
        bindings.check_refusal(found, who, inner)
    sealed_steps.check(found, scope)
    return found


def _compound(line: s.Compound, scope: Scope) -> m.Step:
    span, head = line.span, line.expr
    match line.keyword:
        case "if" | "repeat" | "until" if head:
            test: m.Expr = _PLACEHOLDER
            with scope.names.report.catching():
                test = e.expression(head, scope, k.NUMBER if line.keyword == "repeat" else k.FLAG)
            if line.keyword == "if":
                return m.If(span, test, block(line.body, scope), block(line.orelse, scope))
            return m.Repeat(span, test, block(line.body, replace(scope, in_loop=True)))
        case "for" if head:
            scope = replace(scope, in_loop=True)
            with scope.names.report.catching():
                return _for_each(line, action_steps.words_of_step(head, scope), scope)
            checked_anyway(line.body, line, scope)
            raise Consequence
        case "turns" if head and line.subject:
            scope = replace(scope, in_loop=True)
            with scope.names.report.catching():
                return _turns(line, line.subject, head, scope)
            checked_anyway(line.body, line, replace(scope, doer=m.Ref(m.Variable("player", k.PLAYER))))
            raise Consequence
        case "try":
            return m.Try(span, block(line.body, scope), block(line.orelse, scope))
        case "choose":
            who, sealed = without_secretly(line.subject)
            subject, inner = _subject(who, span, scope)
            options = (cast(s.Compound, one).body if label_of(one) == "option" else (one,) for one in line.body)
            choice = m.ChooseOne(span, subject, tuple(block(option, inner) for option in options), sealed)
            sealed_steps.check(choice, scope)
            return choice
        case "" if label_of(line) == "given":
            _require_example(span, scope)
            return m.Given(span, block(line.body, replace(scope, arranging=True)))
        case "" if label_of(line) in scope.names.things:
            raise Fault("misplaced-ability", span)
        case "" if head:
            first = action_steps.flattened(head).take() if isinstance(head, s.Phrase) else None
            known = ["if", "else", "for", "repeat", "may", "try", "choose", "option", "given"]
            if isinstance(first, s.Word) and first.text not in scope.known("action"):
                scope.names.unknown(first, "keyword", known)
            raise Fault("stray-colon", span)
        case _:
            raise Fault("misplaced-line", span, where=Term("among-steps"))


def label_of(line: s.Line) -> str:
    """The one word before a colon, if the line is such a label."""
    if isinstance(line, s.Compound) and not line.keyword and isinstance(line.expr, s.Phrase):
        terms = line.expr.terms
        return terms[0].text if len(terms) == 1 and isinstance(terms[0], s.Word) else ""
    return ""


def _turns(line: s.Compound, who: s.Phrase, test: s.Expr, scope: Scope) -> m.Repeat:
    """ "Players take turns from X until TEST". A step with no subject is taken by the player whose turn it is."""
    is_plural = scope.names.is_free("players")
    terms = [s.Word(one.span, "player") if is_plural and word_of(one) == "players" else one for one in who.terms]
    cursor = Cursor(terms, who.span)
    cursor.accept_any("each", "all", "the")
    denied = cursor.take_word() if cursor.accept("not") else None
    players = e.collection(cursor, scope)
    cursor.finish()
    if denied:
        players = selections.other_than(denied, players, scope)
    require_type(m.Ref(players.variable), k.PLAYER, who.span)
    until = e.expression(test, scope, k.FLAG)
    scope.uses.given.add(players.variable)
    inner = replace(scope.having(players.variable), doer=m.Ref(players.variable), topic=None)
    return m.Repeat(line.span, until, (m.ForEach(who.span, players, block(line.body, inner)),), in_turns=True)


def _for_each(line: s.Compound, cursor: Cursor, scope: Scope) -> m.ForEach:
    cursor.expect("each")
    order: Any = "listed"
    key_words = None
    for name, words in ORDERS.items():
        if (ahead := cursor.find(*words)) is not None:
            # The order stands before a final `where`, which still narrows the noun.
            at = cursor.at + ahead
            where = [term for term in cursor.terms[at:] if isinstance(term, s.Where)]
            order, key_words = name, Cursor(cursor.terms[at + len(words) : len(cursor.terms) - len(where)], cursor.span)
            cursor.terms = [*cursor.terms[:at], *where]
            break
    selection = e.collection(cursor, scope)
    cursor.finish()
    inner = bindings.about(selection.variable, scope)
    scope.uses.given.add(selection.variable)
    key = e.operand(key_words, inner, k.NUMBER) if key_words and order in ("lowest", "highest") else None
    if key_words:
        key_words.finish()
    if order == "chosen":
        scope.you(line.span)
    losses = scope.names.report.losses
    loop = m.ForEach(line.span, selection, block(line.body, inner), order, key)
    if scope.names.report.losses == losses and not (inner.topic and inner.topic.is_warned):
        bindings.check_loop(loop, line, scope)
    with scope.names.report.catching():
        sealed_steps.check_loop(loop)
    return loop
