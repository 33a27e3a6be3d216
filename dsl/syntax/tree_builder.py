"""Turns Lark's tree into the syntax tree. Each method is named after a rule of the grammar."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lark import Token, Tree

from ..diagnostic import Report
from ..frozen import frozen_value
from ..source import Span
from . import tree as s

MAX_NUMBER = 2**63 - 1
_OF_A_PERIOD = ("this", "your", "their", "the")  # after `during`, none of these is the name of an action


@frozen_value
class _Guard:
    guard: s.Guard
    more: tuple[s.Term, ...] = ()  # as in "during war this round", or all of "during your next turn"


_UNGUARDED = _Guard(s.Guard())


class TreeBuilder:
    def __init__(self, locate: Callable[[int, int], Span], report: Report) -> None:
        self._locate, self._report = locate, report

    def transform(self, tree: Tree[Token]) -> Any:
        """Innermost first. Lark's own transformer does the same, and takes several times as long."""
        parts = [self.transform(one) if isinstance(one, Tree) else one for one in tree.children]
        return getattr(self, tree.data)(*parts)

    def _span(self, token: Token) -> Span:
        return self._locate(token.start_pos or 0, token.end_pos or 0)

    def _word(self, token: Token) -> s.Word:
        return s.Word(self._span(token), str(token))

    def _number(self, token: Token) -> s.Number:
        if len(token) > 19 or int(token) > MAX_NUMBER:
            self._report.error("out-of-range", self._span(token), value=token[:30], low=0, high=MAX_NUMBER)
            return s.Number(self._span(token), 1)
        return s.Number(self._span(token), int(token))

    def body(self, *lines: s.Line) -> s.Body:
        joined: list[s.Line] = []
        cases = 0
        for line in lines:
            if not (isinstance(line, s.Compound) and line.keyword == "else"):
                joined.append(line)
                cases = 1
            elif cases > s.MAX_CASES:
                continue  # the rest of a chain that has been reported
            elif cases + _most_cases(line.body) > s.MAX_CASES:
                self._report.error("too-many-cases", line.span, limit=s.MAX_CASES)
                joined[-1:], cases = [s.Unreadable(line.span)], s.MAX_CASES + 1
            elif joined and (owner := _with_else(joined[-1], line.body)):
                joined[-1], cases = owner, cases + 1
            else:
                self._report.error("stray-else", line.span)
                joined.append(s.Unreadable(line.span))
        return tuple(joined)

    start = body

    def definition(self, keyword: Token, name: Token, *rest: Any) -> s.Definition:
        return s.Definition(self._span(name), str(keyword), self._word(name), rest[:-1], rest[-1])

    def parameter(self, name: Token) -> s.Parameter:
        return s.Parameter(self._word(name))

    def typed_parameter(self, name: Token, many: Token | None, kind: Token) -> s.Parameter:
        return s.Parameter(self._word(name), self._word(kind), many is not None)

    def example(self, _: Token, name: Token, players: Token | None, body: s.Body) -> s.Example:
        return s.Example(self._span(name), self._word(name), self._number(players) if players else None, body)

    def guarded(self, line: s.Line, guard: _Guard) -> s.Line:
        if isinstance(line, s.Statement):
            return replace(line, expr=self._followed_by(line.expr, guard.more), guard=guard.guard)
        self._report.error("misplaced-guard", line.span)
        return line

    def guard(self, action: Token, more: s.Phrase | None, condition: s.Expr | None) -> _Guard:
        if more and action in _OF_A_PERIOD:
            return _Guard(s.Guard(None, condition), self.during_phrase(action, more).terms)
        return _Guard(s.Guard(self._word(action), condition), more.terms if more else ())

    def plain_guard(self, condition: s.Expr) -> _Guard:
        return _Guard(s.Guard(None, condition))

    def lasting(self, line: s.Statement, until: Token, period: s.Phrase, guard: _Guard | None) -> s.Line:
        expr = self._followed_by(line.expr, (self._word(until), *period.terms))
        return self.guarded(replace(line, span=line.span.to(period.span), expr=expr), guard or _UNGUARDED)

    def _followed_by(self, expr: s.Expr, terms: tuple[s.Term, ...]) -> s.Expr:
        """Words that say how long something lasts go to the end of its last phrase, where the checker looks."""
        if not terms:
            return expr
        span = expr.span.to(terms[-1].span)
        match expr:
            case s.Phrase():
                return s.Phrase(span, (*expr.terms, *terms))
            case s.Binary(rounding=None):
                return replace(expr, span=span, right=self._followed_by(expr.right, terms))
            case s.Unary():
                return replace(expr, span=span, operand=self._followed_by(expr.operand, terms))
            case _:
                self._report.error("needs-parentheses", expr.span)
                return expr

    def statement(self, expr: s.Expr, singly: Span | None) -> s.Statement:
        return s.Statement(expr.span.to(singly) if singly else expr.span, "", expr, singly=singly is not None)

    def singly(self, last: Token) -> Span:
        return self._span(last)

    def change(self, keyword: Token, expr: s.Expr) -> s.Statement:
        return s.Statement(self._span(keyword).to(expr.span), str(keyword), expr)

    require = expect = change

    def divide(self, words: s.Phrase, way: Token, more: s.Phrase | None) -> s.Statement:
        """Only its `rounded` tells it from a step, so a game may have a `divide` of its own."""
        first, *rest = words.terms
        span = words.span.to(more.span if more else self._span(way))
        if not (isinstance(first, s.Word) and first.text == "divide" and rest):
            self._report.error("unexpected-word", self._span(way), word=f"rounded {way}")
            return s.Statement(span, "", words)
        if way not in ("down", "up"):
            self._report.error("needs-rounding", span)
        expr = self._followed_by(s.Phrase(rest[0].span.to(words.span), tuple(rest)), more.terms if more else ())
        return s.Statement(span, "divide_up" if way == "up" else "divide_down", expr)

    def choose(self, subject: s.Phrase | None, keyword: Token, expr: s.Expr) -> s.Statement:
        return replace(self.change(keyword, expr), subject=subject)

    def own_change(self, subject: s.Phrase, keyword: Token, expr: s.Expr) -> s.Statement:
        return s.Statement(subject.span.to(expr.span), str(keyword), expr, subject)

    def let(self, keyword: Token, name: Token, expr: s.Expr) -> s.Let:
        return s.Let(self._span(keyword).to(expr.span), self._word(name), expr)

    def answer(self, keyword: Token, *replies: tuple[bool, s.Word]) -> s.Answer:
        return s.Answer(self._span(keyword), replies)

    def reply(self, denied: Token | None, name: Token) -> tuple[bool, s.Word]:
        return denied is not None, self._word(name)

    def dice(self, keyword: Token, *faces: s.Number | s.Word) -> s.Dice:
        return s.Dice(self._span(keyword), faces)

    def face(self, minus: Token | None, token: Token) -> s.Number:
        number = self._number(token)
        return s.Number(self._span(minus).to(number.span), -number.value) if minus else number

    symbol = _word

    def when(self, keyword: Token, expr: s.Expr | None, body: s.Body) -> s.Compound:
        return s.Compound(self._span(keyword), str(keyword), expr, body)

    each = repeat = when

    def repeat_until(self, keyword: Token, expr: s.Expr, body: s.Body) -> s.Compound:
        return s.Compound(self._span(keyword), "until", expr, body)

    def turns(
        self, who: s.Phrase, keyword: Token, _: Token | None, first: s.Phrase | None, test: s.Expr, body: s.Body
    ) -> s.Compound:
        span = self._span(keyword)
        order = (s.Word(span, "clockwise"), s.Word(span, "from"), *first.terms) if first else ()
        return s.Compound(span, "turns", test, body, subject=replace(who, terms=(*who.terms, *order)))

    def turns_of_the_others(self, denial: Token, who: s.Phrase, *rest: Any) -> s.Compound:
        return self.turns(replace(who, terms=(self._word(denial), *who.terms)), *rest)

    def repeat_forever(self, keyword: Token, body: s.Body) -> s.Compound:
        span = self._span(keyword)
        return self.repeat_until(keyword, s.Phrase(span, (s.Word(span, "no"),)), body)

    def otherwise(self, keyword: Token, body: s.Body | s.Compound) -> s.Compound:
        return self.when(keyword, None, body if isinstance(body, tuple) else (body,))

    attempt = either = otherwise

    def choose_one(self, subject: s.Phrase | None, keyword: Token, body: s.Body) -> s.Compound:
        return replace(self.when(keyword, None, body), subject=subject)

    def labelled(self, label: s.Expr, body: s.Body) -> s.Line:
        if s.is_next_time(label):
            return s.Hook(label.span, "after", label, s.Guard(), body)
        return s.Compound(label.span, "", label, body)

    def guarded_label(self, line: s.Line, body: s.Body) -> s.Line:
        if isinstance(line, s.Statement) and not line.keyword and s.is_next_time(line.expr):
            return s.Hook(line.span, "after", line.expr, line.guard, body)
        self._report.error("stray-colon", line.span)
        return s.Unreadable(line.span)

    def may_step(self, subject: s.Phrase | None, keyword: Token, step: s.Line, passing: Token | None) -> s.May:
        return s.May(self._span(keyword), subject, (step,), until_all_pass=passing is not None)

    def may_then(self, subject: s.Phrase | None, keyword: Token, step: s.Line, then: s.Body) -> s.May:
        return s.May(self._span(keyword), subject, (step,), then)

    def may_if(
        self, subject: s.Phrase | None, keyword: Token, step: s.Line, _: Token, test: s.Expr, then: s.Body = ()
    ) -> s.May:
        return s.May(self._span(keyword), subject, (step,), then, condition=test)

    def may_block(self, subject: s.Phrase | None, keyword: Token, head: s.Body) -> s.May:
        return s.May(self._span(keyword), subject, head)

    def may_choose_one(self, subject: s.Phrase | None, keyword: Token, choose: Token, body: s.Body) -> s.May:
        return self.may_block(subject, keyword, (self.choose_one(None, choose, body),))

    def trigger(self, keyword: Token, expr: s.Expr, guard: _Guard | None, body: s.Body) -> s.Hook:
        guard = guard or _UNGUARDED
        expr = self._followed_by(expr, guard.more)
        return s.Hook(self._span(keyword).to(expr.span), str(keyword), expr, guard.guard, body)

    def lasting_trigger(self, keyword: Token, expr: s.Expr, until: Token, period: s.Phrase, *rest: Any) -> s.Hook:
        return self.trigger(keyword, self._followed_by(expr, (self._word(until), *period.terms)), *rest)

    def whenever(self, keyword: Token, expr: s.Expr, body: s.Body) -> s.Hook:
        return self.trigger(keyword, expr, None, body)

    def offer(self, keyword: Token, action: Token, guard: _Guard | None, body: s.Body) -> s.Hook:
        return self.trigger(keyword, self.phrase(action), guard, body)

    def any_time(self, words: Token, guard: _Guard | None, body: s.Body) -> s.Hook:
        span, guard = self._span(words), guard or _UNGUARDED
        return s.Hook(span, "at", s.Phrase(span, guard.more), guard.guard, body)

    def limited(self, once: Token, period: Token, line: s.Line) -> s.Line:
        if isinstance(line, s.FromZone):
            return replace(line, body=tuple(self.limited(once, period, one) for one in line.body))
        if isinstance(line, s.Hook) and not line.limit:
            return replace(line, limit=self._word(period))
        self._report.error("unexpected-word", self._span(once), word=str(once))
        return line

    def from_zone(self, keyword: Token, zone: s.Phrase, body: s.Body) -> s.FromZone:
        return s.FromZone(self._span(keyword).to(zone.span), zone, body)

    def from_zone_line(self, keyword: Token, zone: s.Phrase, line: s.Line) -> s.FromZone:
        return self.from_zone(keyword, zone, self.body(line))

    def unreadable(self, mark: Token, _: s.Body = ()) -> s.Unreadable:
        return s.Unreadable(self._span(mark))

    def either_period(self, first: s.Phrase, keyword: Token, second: s.Phrase) -> s.Phrase:
        return s.Phrase(first.span.to(second.span), (*first.terms, s.Word(self._span(keyword), "or"), *second.terms))

    def where(self, left: s.Expr, keyword: Token, condition: s.Expr) -> s.Expr:
        """`where` narrows the last noun before it, and its condition runs to the end."""
        span = left.span.to(condition.span)
        match left:
            case s.Phrase(terms=terms):
                return s.Phrase(span, (*terms, s.Where(self._span(keyword).to(condition.span), condition)))
            case s.Binary(right=right):
                return replace(left, span=span, right=self.where(right, keyword, condition))
            case s.Unary(operand=operand):
                return replace(left, span=span, operand=self.where(operand, keyword, condition))
            case s.During():
                self._report.error("unexpected-word", self._span(keyword), word="where")
                return left

    def binary(self, left: s.Expr, operator: Token, right: s.Expr) -> s.Binary:
        return s.Binary(left.span.to(right.span), str(operator), left, right)

    def is_not(self, left: s.Expr, operator: Token, _: Token, right: s.Expr) -> s.Unary:
        return s.Unary(left.span.to(right.span), "not", self.binary(left, operator, right))

    def division(
        self, left: s.Expr, operator: Token, right: s.Expr, rounding: Token | None, rest: s.Phrase | None
    ) -> s.Binary:
        found = replace(self.binary(left, operator, right), rounding=self._word(rounding) if rounding else None)
        return s.Binary(found.span.to(rest.span), s.RUNS_ON, found, rest) if rest else found

    def unary(self, operator: Token, operand: s.Expr) -> s.Unary:
        return s.Unary(self._span(operator).to(operand.span), str(operator), operand)

    def during(self, action: Token) -> s.During:
        return s.During(self._span(action), self._word(action))

    def series(self, first: Token | s.Group, *later: s.Expr) -> s.Series:
        items = (self.phrase(first), *later)
        return s.Series(items[0].span.to(items[-1].span), items)

    def later_item(self, minus: Token | None, item: Token | s.Group) -> s.Expr:
        return self.unary(minus, self.phrase(item)) if minus else self.phrase(item)

    def during_phrase(self, first: Token, rest: s.Phrase) -> s.Phrase:
        span = self._span(first)
        return s.Phrase(span.to(rest.span), (s.Word(span, "during"), self._word(first), *rest.terms))

    def phrase(self, *parts: Token | s.Group | s.Series) -> s.Phrase:
        terms = tuple(
            (self._number(part) if part.type == "NUMBER" else self._word(part)) if isinstance(part, Token) else part
            for part in parts
        )
        return s.Phrase(terms[0].span.to(terms[-1].span), terms)

    def group(self, opening: Token, inner: s.Expr, closing: Token) -> s.Group:
        return s.Group(self._span(opening).to(self._span(closing)), inner)


def _most_cases(lines: s.Body) -> int:
    """How many cases are tried on the longest way through, counting from 1 and adding one for each `else`."""
    most, pending = 1, [(line, 1) for line in lines]
    while pending:
        line, cases = pending.pop()
        most = max(most, cases)
        for block in ("body", "head", "then", "orelse"):
            pending += ((inner, cases + (block == "orelse")) for inner in getattr(line, block, ()))
    return most


def _with_else(line: s.Line, orelse: s.Body) -> s.Line | None:
    """The line with an `else` block attached, or None if it takes none."""
    if isinstance(line, s.Unreadable):
        return line
    if not (isinstance(line, s.May) or (isinstance(line, s.Compound) and line.keyword in ("if", "try"))):
        return None
    if not line.orelse:
        return replace(line, orelse=orelse)
    # The end of a chain of `else if`.
    inner = _with_else(line.orelse[0], orelse) if len(line.orelse) == 1 else None
    return replace(line, orelse=(inner,)) if inner else None
