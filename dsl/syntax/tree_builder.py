"""Turns Lark's tree into the syntax tree. Each method is named after a rule of the grammar."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lark import Token, Transformer, v_args

from ..diagnostic import Report
from ..source import Span
from . import tree as s

MAX_NUMBER = 2**63 - 1


@v_args(inline=True)
class TreeBuilder(Transformer[Token, s.Body]):
    def __init__(self, locate: Callable[[int, int], Span], report: Report) -> None:
        super().__init__(visit_tokens=False)
        self._locate, self._report = locate, report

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

    def guarded(self, line: s.Line, guard: s.Guard) -> s.Line:
        if isinstance(line, s.Statement):
            return replace(line, guard=guard)
        self._report.error("misplaced-guard", line.span)
        return line

    def guard(self, action: Token, condition: s.Expr | None) -> s.Guard:
        return s.Guard(self._word(action), condition)

    def plain_guard(self, condition: s.Expr) -> s.Guard:
        return s.Guard(None, condition)

    def statement(self, expr: s.Expr, singly: Span | None) -> s.Statement:
        return s.Statement(expr.span.to(singly) if singly else expr.span, "", expr, singly=singly is not None)

    def singly(self, last: Token) -> Span:
        return self._span(last)

    def change(self, keyword: Token, expr: s.Expr) -> s.Statement:
        return s.Statement(self._span(keyword).to(expr.span), str(keyword), expr)

    require = expect = change

    def choose(self, subject: s.Phrase | None, keyword: Token, expr: s.Expr) -> s.Statement:
        return replace(self.change(keyword, expr), subject=subject)

    def let(self, keyword: Token, name: Token, expr: s.Expr) -> s.Let:
        return s.Let(self._span(keyword).to(expr.span), self._word(name), expr)

    def answer(self, keyword: Token, *replies: tuple[bool, s.Word]) -> s.Answer:
        return s.Answer(self._span(keyword), replies)

    def reply(self, denied: Token | None, name: Token) -> tuple[bool, s.Word]:
        return denied is not None, self._word(name)

    def dice(self, keyword: Token, *faces: Token) -> s.Dice:
        return s.Dice(self._span(keyword), tuple(map(self._number, faces)))

    def when(self, keyword: Token, expr: s.Expr | None, body: s.Body) -> s.Compound:
        return s.Compound(self._span(keyword), str(keyword), expr, body)

    each = repeat = when

    def repeat_until(self, keyword: Token, expr: s.Expr, body: s.Body) -> s.Compound:
        return s.Compound(self._span(keyword), "until", expr, body)

    def repeat_forever(self, keyword: Token, body: s.Body) -> s.Compound:
        span = self._span(keyword)
        return self.repeat_until(keyword, s.Phrase(span, (s.Word(span, "no"),)), body)

    def otherwise(self, keyword: Token, body: s.Body | s.Compound) -> s.Compound:
        return self.when(keyword, None, body if isinstance(body, tuple) else (body,))

    attempt = either = otherwise

    def choose_one(self, subject: s.Phrase | None, keyword: Token, body: s.Body) -> s.Compound:
        return replace(self.when(keyword, None, body), subject=subject)

    def labelled(self, label: s.Expr, body: s.Body) -> s.Compound:
        return s.Compound(label.span, "", label, body)

    def may_step(self, subject: s.Phrase | None, keyword: Token, step: s.Line, passing: Token | None) -> s.May:
        return s.May(self._span(keyword), subject, (step,), until_all_pass=passing is not None)

    def may_then(self, subject: s.Phrase | None, keyword: Token, step: s.Line, then: s.Body) -> s.May:
        return s.May(self._span(keyword), subject, (step,), then)

    def may_block(self, subject: s.Phrase | None, keyword: Token, head: s.Body) -> s.May:
        return s.May(self._span(keyword), subject, head)

    def trigger(self, keyword: Token, expr: s.Expr, guard: s.Guard | None, body: s.Body) -> s.Hook:
        return s.Hook(self._span(keyword).to(expr.span), str(keyword), expr, guard or s.Guard(), body)

    def whenever(self, keyword: Token, expr: s.Expr, body: s.Body) -> s.Hook:
        return self.trigger(keyword, expr, None, body)

    def offer(self, keyword: Token, action: Token, guard: s.Guard | None, body: s.Body) -> s.Hook:
        return self.trigger(keyword, self.phrase(action), guard, body)

    def any_time(self, words: Token, guard: s.Guard | None, body: s.Body) -> s.Hook:
        span = self._span(words)
        return s.Hook(span, "at", s.Phrase(span, ()), guard or s.Guard(), body)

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
