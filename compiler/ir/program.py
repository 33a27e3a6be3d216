"""The lowered program: procedures over one flat array of 64-bit integers. An engine needs nothing else.

No operation of a well-formed program overflows, divides a negative number or leaves the array, so engines cannot
differ on those. Pausing and dry runs are already spelt out in these instructions.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ...dsl.frozen import frozen_value
from ...dsl.source import NOWHERE, Span
from ..model.kinds import Type
from ..model.nodes import Offer, Pick, Step, Trigger, Variable
from .counter_columns import Columns

FINISHED = -(2**63)  # the option that ends a choice of several; no number of the language is this small
SEEDS = 2**62  # seeds that differ by a multiple of this give the same match
OFFER_STRIDE = 1 << 16  # an offered option is -(card * OFFER_STRIDE + the number of its ability)
FIELD_ENTRY = "field "  # with a field's name, the entry point that gives it for a card, if modifiers can change it

OPERATORS: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "//": operator.floordiv, "%": operator.mod,
    "&": operator.and_, "|": operator.or_, "^": operator.xor, "<<": operator.lshift, ">>": operator.rshift,
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


def op(name: str, left: Value, right: Value) -> Value:
    """An operation, folded where it can be. A comparison gives 0 or 1."""
    if isinstance(left, int) and isinstance(right, int):
        return int(OPERATORS[name](left, right))
    if isinstance(right, int):
        if name == "-":
            return op("+", left, -right)
        if (name, right) in (("+", 0), ("*", 1), ("//", 1), ("|", 0)):
            return left
        if (name, right) == ("*", 0):
            return 0
        if name == "+" and isinstance(left, Op) and left.name == "+" and isinstance(left.right, int):
            return op("+", left.left, left.right + right)
    elif isinstance(left, int) and name in ("+", "*", "|"):
        return op(name, right, left)
    return Op(name, left, right)


def _infix(name: str, *, flipped: bool = False) -> Callable[[Value, Value], Value]:
    return (lambda a, b: op(name, b, a)) if flipped else (lambda a, b: op(name, a, b))


class Computed:
    """A value that is known only at run time, with Python's operators. `==` stays Python's own: use `equal`."""

    __slots__ = ()
    __add__, __radd__ = _infix("+"), _infix("+", flipped=True)
    __sub__, __rsub__ = _infix("-"), _infix("-", flipped=True)
    __mul__, __rmul__ = _infix("*"), _infix("*", flipped=True)
    __floordiv__, __rfloordiv__ = _infix("//"), _infix("//", flipped=True)
    __mod__, __rmod__ = _infix("%"), _infix("%", flipped=True)
    __and__, __rand__ = _infix("&"), _infix("&", flipped=True)
    __or__, __ror__ = _infix("|"), _infix("|", flipped=True)
    __xor__, __rxor__ = _infix("^"), _infix("^", flipped=True)
    __lshift__, __rlshift__ = _infix("<<"), _infix("<<", flipped=True)
    __rshift__, __rrshift__ = _infix(">>"), _infix(">>", flipped=True)
    __lt__, __le__, __gt__, __ge__ = _infix("<"), _infix("<="), _infix(">"), _infix(">=")

    def __bool__(self) -> bool:
        raise TypeError("this value is only known when the program runs")


@frozen_value
class Local(Computed):
    index: int


@frozen_value
class Load(Computed):
    address: Value


@frozen_value
class Op(Computed):
    name: str
    left: Value
    right: Value


@frozen_value
class Bits(Computed):
    """How many bits of a number are set. The number is never negative."""

    of: Value


@frozen_value
class Either(Computed):
    """One of two values, with no branch. An engine may work out both."""

    test: Value
    then: Value
    orelse: Value


Value = int | Computed


def operands(value: Value) -> tuple[Value, ...]:
    if isinstance(value, Op):
        return value.left, value.right
    if isinstance(value, Load):
        return (value.address,)
    if isinstance(value, Either):
        return value.test, value.then, value.orelse
    return (value.of,) if isinstance(value, Bits) else ()


@frozen_value
class Set:
    local: Local
    value: Value


@frozen_value
class Store:
    address: Value
    value: Value


@frozen_value
class Copy:
    """Copies a run of cells, which may overlap the target."""

    target: Value
    source: Value
    count: Value


@frozen_value
class If:
    test: Value
    then: Code
    orelse: Code = ()


@frozen_value
class Block:
    label: int
    body: Code
    repeats: bool = False


@frozen_value
class Break:
    label: int


@frozen_value
class Call:
    result: Local
    procedure: str
    arguments: tuple[Value, ...]


@frozen_value
class Return:
    value: Value


@frozen_value
class Emit:
    site: int
    values: tuple[Value, ...]


@frozen_value
class Trap:
    """Stops for good. The cells `error` and `at` say why and where."""


Instruction = Set | Store | Copy | If | Block | Break | Call | Return | Emit | Trap
Code = tuple[Instruction, ...]


@frozen_value
class Procedure:
    """The parameters are the first locals, and the others start at 0. Falling off the end returns 0."""

    name: str
    parameters: int
    locals: int
    body: Code


@frozen_value
class Array:
    """A named run of cells, indexed from `first`. Most are indexed by the numbers of one kind of thing."""

    name: str
    base: int
    first: int
    count: int
    holds: Type | None  # None for the engine's own bookkeeping
    constant: bool = False
    scratch: bool = False  # no part of the match's state

    def address(self, index: int) -> int:
        return self.base + index - self.first

    def __getitem__(self, index: Value) -> Load:
        return Load(index + (self.base - self.first))

    @property
    def cell(self) -> Load:
        return Load(self.base)


@dataclass(frozen=True, eq=False)
class Site:
    """A place in the rules that emits, asks or fails, with what a reader of the event needs."""

    kind: str
    span: Span
    about: object = None
    types: tuple[Type, ...] = ()
    secrets: tuple[
        int, ...
    ] = ()  # the positions of secret arguments. After all the others come the seats that know each


@frozen_value
class Question:
    """What a site asks, for the code that words it."""

    step: Step
    pick: Pick | None
    variables: tuple[Variable, ...]  # what the question may mention; their values are in the array `prompt`
    standing_in: tuple[str, str] | None = None  # in a payment: how many of the first resource to pay for the second
    occasion: Trigger | Offer | None = None  # if it asks whether to use an ability: one of those that could be used


UNFINISHED = 2  # in the cell `over`, which is 1 after a proper ending
ERRORS = ("", "endless", "overflow", "divide-by-zero", "too-deep", "too-many-options", "wrong-holder", "forced-die")
ERRORS += ("too-many-lasting",)

# What the runtime must know to seat bots and read their matches.
MAX_ITERATIONS = 8192  # of one search
USUAL_FEATURES = 32  # that a position is judged by; a game that has more gets longer arrays
POINT = 1 << 16  # one point of score, in weights and margins
LARGEST_WEIGHT = 1 << 26
# The cells that are copied into `results`. After them come each seat's score, and the face of its identity card.
RESULT_COLUMNS = ("over", "winners", "drawn", "decisions", "round", "turn")
RESULT_ROWS = 4096  # `results` holds one column after another
SAMPLE_ROWS = 64


@dataclass(frozen=True, eq=False)
class Program:
    procedures: Mapping[str, Procedure]
    entries: tuple[str, ...]  # the procedures that the runtime may call
    memory: tuple[int, ...]
    arrays: Mapping[str, Array]
    sites: tuple[Site, ...]
    columns: Columns | None = None  # if it is counted
    repeated: Span = NOWHERE  # the round or turn, where a fault of a whole match is reported, such as never ending
