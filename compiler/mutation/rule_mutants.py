"""The small changes to a rule, as rewrites of its nodes.

A changed rule is only ever printed, and the checker then reads that text. So a rewrite need not keep the types right,
and can put any name in place of another. Those that do not check are counted apart.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, assert_never, cast

from ...dsl.source import NOWHERE
from ..model import kinds as k
from ..model import nodes as m
from ..model import queries as q
from ..model.primitives import ACTIVE_PLAYER, word_for
from .interchangeable_names import Sorts

# For a field of any node: each of its values, and what is put in its place.
_SWAPS: dict[str, dict[Any, tuple[Any, ...]]] = {
    "operator": {
        ">=": (">", "<=", "is"), "<=": ("<", ">=", "is"), ">": (">=", "<"), "<": ("<=", ">"),
        "+": ("-", "*"), "-": ("+",), "*": ("+",), "down": ("up",), "up": ("down",), "and": ("or",), "or": ("and",),
        "highest": ("lowest", "sum"), "lowest": ("highest", "sum"), "sum": ("highest",),
        "add": ("subtract", "set"), "subtract": ("add",), "set": ("add",),
    },
    "change": {
        "add": ("subtract", "set"), "subtract": ("add",), "multiply": ("add",), "set": ("add", "cap"), "cap": ("set",),
        "divide_down": ("divide_up",), "divide_up": ("divide_down",), "allow": ("forbid",), "forbid": ("allow",),
    },
    "timing": {"after": ("before", "instead"), "before": ("after", "instead"), "instead": ("before", "after")},
    "period": {"turn": ("round", "game"), "round": ("turn", "game"), "game": ("turn", "round")},
    "unit": {
        "turn": ("round", "game"), "round": ("turn", "game"), "game": ("turn", "round"),
        "until_turn": ("through_turn",), "through_turn": ("until_turn",),
    },
    "once": {True: (False,)},
    "who": {"you": ("rival", "anyone"), "rival": ("you", "anyone"), "anyone": ("you", "rival")},
    "quantity": {
        "one": ("each", "random"), "each": ("one", "some", "random"), "some": ("each", "one"),
        "random": ("one", "each"), "up_to": ("exactly",), "exactly": ("up_to", "one"),
    },
    "order": {"lowest": ("highest",), "highest": ("lowest",)},
    "highest": {True: (False,), False: (True,)},
    "way": {
        "any": ("orthogonally", "diagonally"), "orthogonally": ("any", "diagonally"), "diagonally": ("any",),
        "forward": ("backward", "diagonally forward"), "backward": ("forward", "diagonally backward"),
        "left": ("right", "sideways"), "right": ("left", "sideways"), "sideways": ("left", "orthogonally"),
        "diagonally forward": ("forward", "diagonally"), "diagonally backward": ("backward", "diagonally"),
    },
    "or_fewer": {True: (False,), False: (True,)},
    "closed": {True: (False,), False: (True,)},
    "counts_none": {True: (False,), False: (True,)},
    "ties": {
        "split": ("shared", "pooled"), "pooled": ("split",), "shared": ("split", "cancelled"),
        "cancelled": ("removed", "shared"), "removed": ("cancelled",),
    },
    "sealed": {True: (False,)},
    "untied": {True: (False,)},
    "singly": {True: (False,)},
    "until_all_pass": {True: (False,)},
}  # fmt: skip
# Fields, and what is left of each.
_DROPPABLE = {"limit": None, "during": None, "origin": None, "run": None, "end": None, "purpose": None, "orelse": ()}
_NAMES = ("resource", "action")  # the fields that hold a name
# The fields that the checker fills in, always or if they are left out.
_UNWRITTEN = ("subject", "tag", "of", "among", "run")

_Frame = m.Definition | m.Rule | m.Guard | m.Limit | m.Origin | m.Period
_Part = m.Expr | m.Filter | m.Step | m.Ability | m.Pattern | _Frame
# The nodes that each sort of change can pass over. A new node must get a case there, or be listed here.
_Scaled = m.Per | m.ScoreTable | m.Majority
_Operation = m.Arithmetic | m.Compare | m.Logic | m.Not | m.Cases | m.Matches | m.Measure | m.Total | _Scaled
_Atom = m.Constant | m.ThisCard | m.During | m.Happened
_Relation = m.Within | m.NextTo | m.Through | m.Clockwise | m.Holding | m.Except | m.Between | m.OnGrid
_Narrowing = _Relation | m.NamesOf | m.Adjective | m.Where | m.Extreme | m.Same
_Hook = m.Trigger | m.Modifier | m.Whenever | m.Offer | m.Invalid
_Nameless = _Atom | _Operation | m.You | m.Pick | _Narrowing | m.Owned | m.Rival | m.Step | _Hook | _Frame
_Word = _Atom | m.Setting | m.Named | m.Ref | m.Selection | m.Goods | m.Pick
_FixedStep = m.Choose | m.ChooseOne | m.ForEach | m.Let | m.Assign | m.Require | m.Given | m.Script | m.Expect
_Fixed = _Word | m.Lasting | m.You | m.Compare | m.Measure | m.Total | m.Filter | _FixedStep | m.Ability | _Frame
_Impersonal = _Word | _Operation | m.Call | _Narrowing | m.OfDesign | m.Step | m.Ability | m.Pattern | _Frame


class RuleRewrites:
    def __init__(self, sorts: Sorts, variables: Sequence[m.Variable], you: m.You) -> None:
        self.sorts, self.variables, self.you = sorts, variables, you
        self.rivals = m.Selection(m.Variable("rival", k.PLAYER), (m.Rival(you),))

    def of(self, part: Any, doer: m.Expr) -> Iterator[Any]:
        """Each with one change, anywhere in it. A step may become a tuple of steps, and `()` drops what it is for."""
        if isinstance(part, tuple):
            for at, item in enumerate(part):
                yield from ((*part[:at], *items, *part[at + 1 :]) for items in self.in_place_of(item, part, doer))
        elif isinstance(part, m.Node):
            node = cast(_Part, part)
            yield from self.fields(node, _doer_in(node, doer))
            yield from self.renamed(node)
            yield from self.reshaped(node, doer)
            yield from self.for_others(node, doer)

    def in_place_of(self, item: Any, among: tuple[Any, ...], doer: m.Expr) -> Iterator[tuple[Any, ...]]:
        is_line = isinstance(item, m.Step | m.Ability | m.Filter)
        if is_line or (among[1:] and isinstance(item, tuple)):  # the latter is an option, a case or one of some goods
            yield ()
        for new in self.of(item, doer):
            if new != ():
                yield new if is_line and isinstance(new, tuple) else (new,)

    def fields(self, node: Any, doer: m.Expr) -> Iterator[m.Node]:
        for name, value in vars(node).items():
            if name in _SWAPS and not (name == "period" and isinstance(node, m.Lasting | m.Happened)):
                others = [*_SWAPS[name].get(value, _SWAPS[name] if name == "who" else ())]
            elif name in _NAMES:
                others = self.others(value) if value else []
            elif isinstance(node, m.Adjective | m.Extreme | m.Same):
                others = [*self.renamed_inside(value)]
            elif name in _UNWRITTEN or node == m.Owned(self.you):  # `for_others` changes these
                others = []
            else:
                others = [*self.of(value, doer)]
            if value and name in _DROPPABLE:
                others.append(_DROPPABLE[name])
            yield from (replace(node, **{name: other}) for other in others if _can_stand(other, name, node))

    def others(self, name: str) -> list[str]:
        return self.sorts.others(name, self.variables)

    def renamed_inside(self, test: m.Expr) -> Iterator[m.Expr]:
        """Of an adjective, only the one word is written."""
        tag = next((node for node in m.walk(test) if isinstance(node, m.Named)), None)
        for new in self.renamed(tag or test):
            yield m.rewrite(test, _replacing(tag, new)) if tag else new

    def renamed(self, node: _Part) -> Iterator[Any]:
        """With the name of another thing of the same sort."""
        match node:
            case m.Ref(variable=m.Variable(name=name, type=type)) | m.Setting(name=name, type=type):
                yield from (_word(other, type) for other in self.others(name))
            case m.Named(thing=thing):
                yield from (replace(node, thing=replace(thing, id=other)) for other in self.others(thing.id))
            case m.Moment(moment=thing):
                yield from (replace(node, moment=replace(thing, id=other)) for other in self.others(thing.id))
            case m.OfDesign(design=design):
                yield from (m.OfDesign(replace(design, id=other)) for other in self.others(design.id))
            case m.Call(signature=signature) | m.Pattern(signature=signature):
                others = self.sorts.others(word_for(signature))
                yield from (replace(node, signature=replace(signature, name=other)) for other in others)
            case m.Selection(variable=old, kind=kind):
                for other in self.sorts.others(kind.name):
                    new = replace(old, type=replace(kind, name=other))
                    yield m.rewrite(replace(node, variable=new), _replacing(m.Ref(old), m.Ref(new)))
            case m.Goods(items=items):
                for at, (resource, amount) in enumerate(items):
                    yield from (replace(node, items=_with(items, at, (one, amount))) for one in self.others(resource))
            case m.Substitute(replaced=replaced):
                for at, resource in enumerate(replaced):
                    yield from (replace(node, replaced=_with(replaced, at, one)) for one in self.others(resource))
                    if replaced[1:]:
                        yield replace(node, replaced=_with(replaced, at))
            case _:
                if isinstance(node, _Nameless):
                    return
                assert_never(node)

    def reshaped(self, node: _Part, doer: m.Expr) -> Iterator[Any]:
        """With another number, as another kind of node, or without one of its parts."""
        match node:
            case m.Constant(type=k.NUMBER, value=value):
                yield from (replace(node, value=other) for other in (value + 1, value - 1) if other >= 0 or value < 0)
            case m.Constant(type=k.FLAG, value=value):
                yield replace(node, value=1 - value)
            case m.Per(size=size):
                yield node.amount
                yield from (replace(node, size=other) for other in (size + 1, size - 1, 1) if size > 1)
            case m.ScoreTable(amounts=amounts, thresholds=thresholds):
                yield replace(node, thresholds=(thresholds[0] - 1, *thresholds[1:])) if thresholds[0] else amounts[0]
                yield replace(node, thresholds=(*thresholds[:-1], thresholds[-1] + 1))
                if amounts[2:]:
                    yield replace(node, amounts=amounts[:-1], thresholds=thresholds[:-1])
            case m.Majority(amounts=amounts):
                yield replace(node, amounts=amounts[:-1]) if amounts[1:] else amounts[0]
            case m.Arithmetic():
                yield from (node.left, node.right)
            case m.Logic(parts=parts):
                rests = (_with(parts, at) for at in range(len(parts)))
                yield from (replace(node, parts=rest) if rest[1:] else rest[0] for rest in rests)
            case m.Not(operand=test):
                yield test
            case m.Compare(operator="is", right=m.Constant(type=k.NUMBER)):
                yield from (m.Not(node), replace(node, operator=">="), replace(node, operator="<="))
            case m.Compare(operator="is") | m.Matches() | m.Measure(operator="any"):
                yield m.Not(node)
            case m.Measure(operator="the", collection=things):
                yield from (m.Pick("one", things), m.Pick("each", things))
            case m.Call(signature=k.Signature(role="condition"), arguments=(_,)):
                yield m.Not(node)
            case m.Call(signature=k.Signature(name=name, role="value" | "condition"), arguments=()):
                variables = (other for other in self.others(name) if other not in self.sorts.others(name))
                yield from (_word(other, node.type) for other in variables)
            case m.Call(signature=signature, arguments=given):
                optional = (at for at, one in enumerate(signature.parameters) if one.optional and given[at])
                yield from (replace(node, arguments=_with(given, at, None)) for at in optional)
            case m.Pattern(tests=tests):
                yield from (replace(node, tests=_with(tests, at, None)) for at, test in enumerate(tests) if test)
            case m.Guard(condition=m.Node()):
                yield replace(node, condition=None)
            case m.Cases(cases=cases):
                yield cases[0][1]
            case m.Within(container=other) | m.NextTo(neighbour=other):
                yield m.NextTo(other) if isinstance(node, m.Within) else m.Within(other)
                if isinstance(other, m.Selection):  # its `where` goes over to the noun before it
                    yield from (part for part in other.filters if isinstance(part, m.Where))
            case m.Do():
                yield m.May(NOWHERE, doer, (node,))
            case m.May():
                steps, own = (*node.head, *node.then), q.unpicked(node.subject)
                yield tuple(_taken_by(one, node.subject) if q.subject_of(one) == own else one for one in steps)
                if node.then[1:]:
                    yield replace(node, then=())
            case m.Try():
                yield from (node.body, m.May(NOWHERE, doer, node.body, orelse=node.orelse))
            case m.If():
                yield node.then
                if node.orelse:
                    yield node.orelse
            case m.Repeat():
                yield node.body
            case m.ForEach() if node.order != "listed":
                yield replace(node, order="listed", key=None)
            case _:
                if isinstance(node, _Fixed):
                    return
                assert_never(node)

    def for_others(self, node: _Part, doer: m.Expr) -> Iterator[Any]:
        """With another player in the place of one."""
        you, active = self.you, m.Call(k.PLAYER, ACTIVE_PLAYER, self.you, (), NOWHERE)
        match node:
            case m.You():
                yield from (_word("rival", k.PLAYER), active)
            case m.Ref(variable=m.Variable(name="player" | "rival" as name)):
                yield from (you, _word("rival" if name == "player" else "player", k.PLAYER))
            case m.Call() if node.signature is ACTIVE_PLAYER:
                yield you
            case m.Pick(quantity="one", type=k.PLAYER):
                yield from (you, active)
            case m.Selection(kind=k.PLAYER, filters=filters) if m.Rival(you) not in filters:
                yield replace(node, filters=(m.Rival(you), *filters))
            case m.Owned() | m.Rival():
                yield from (one for one in dict.fromkeys((m.Owned(you), m.Owned(doer), m.Rival(you))) if one != node)
            case m.Call(signature=k.Signature(personal=True, role="value" | "condition"), subject=owner):
                others = [you, doer] if owner in (you, doer) else [you, doer, *self.of(owner, doer)]
                yield from (replace(node, subject=other) for other in dict.fromkeys(others) if other != owner)
            case m.Do() | m.Choose() | m.ChooseOne() | m.May() if subject := q.subject_of(node):
                if subject != doer:
                    yield from (_taken_by(node, other) for other in self.of(subject, doer))
                elif isinstance(node, m.Do):
                    yield _taken_by(node, m.Pick("each", self.rivals))
            case _:
                if isinstance(node, _Impersonal):
                    return
                assert_never(node)


def _word(name: str, type: k.Type) -> m.Ref:
    """A variable that nothing declares is printed by its name, which the checker then looks up like any word."""
    return m.Ref(m.Variable(name, type))


def _with(items: tuple[Any, ...], at: int, *new: Any) -> tuple[Any, ...]:
    return (*items[:at], *new, *items[at + 1 :])


def _replacing(old: m.Node, new: m.Node) -> Callable[[m.Node], m.Node]:
    return lambda node: new if node == old else node


def _can_stand(new: object, field: str, node: m.Node) -> bool:
    """Whether the printer can write it there, and it is not just another way to make some other change."""
    if field == "selection" and isinstance(node, m.Pick) and node.quantity == "topmost":
        return isinstance(new, m.Selection) and [type(part) for part in new.filters] == [m.Within]
    if field in ("target", "pick"):
        return isinstance(new, type(getattr(node, field)))
    if field in ("body", "head", "then", "abilities") and new == () and not isinstance(node, m.Rule):
        cancels = isinstance(node, m.Trigger) and node.timing == "instead"
        return cancels or (isinstance(node, m.May) and field == "then")
    return not (isinstance(node, m.Not) and isinstance(new, m.Not))


def _doer_in(node: m.Node, outer: m.Expr) -> m.Expr:
    subject = q.subject_of(node) if isinstance(node, m.Step) else None
    return q.unpicked(subject) if subject else outer


def _taken_by(step: Any, subject: m.Expr) -> m.Step:
    """All in the step that was the old subject's by default goes over to the new one."""
    old, new = _doer_in(step, subject), q.unpicked(subject)

    def change(node: Any) -> m.Node:
        is_possessive = isinstance(node, m.Owned) or (isinstance(node, m.Call) and node.signature.role == "value")
        if is_possessive and isinstance(old, m.You):
            return node  # "your" stays, and only "their" follows the subject
        if node == m.Owned(old):
            return m.Owned(new)
        return replace(node, subject=new) if getattr(node, "subject", None) == old else node

    step = step if old == new else m.rewrite(step, change)
    if isinstance(step, m.Do):
        return replace(step, call=replace(step.call, subject=subject))
    return replace(step, subject=subject)
