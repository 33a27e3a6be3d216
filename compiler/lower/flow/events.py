"""Reports what happens, in a program that tells of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ...ir.program import Load, Value
from ...model import kinds as k
from ...model.kinds import Many, Type
from ..queries.nothing import unless_nothing
from ..state import dice, piece_sides, witnesses
from ..state.containers import audience
from ..state.frame import Frame


def report(
    f: Frame,
    kind: str,
    about: object,
    actor: Value,
    types: tuple[Type, ...],
    *arguments: Value,
    known_to: Mapping[int, Value] | None = None,
) -> None:
    """Emits an event. A card or a die goes out with its face and who may be told it, and a list as its length.

    `known_to` has, by its position, the seats that may be told each argument that is a secret.
    """
    if not f.told:
        return
    with f.real():
        sent: list[Value] = []
        for type, argument in zip(types, arguments, strict=True):
            if isinstance(type, Many) and not type.zone:
                sent.append(Load(argument))
            elif k.fits(type, k.CARD) and type != k.NOTHING:
                for read in (lambda card: f.layout.face[card], lambda card: audience(f, card)):
                    sent.append(unless_nothing(f, [argument], lambda r=read, a=argument: r(a)))
            elif k.fits(type, k.DICE) and type != k.NOTHING:
                sent.append(argument)
                for array in (dice.faces(f), dice.seen(f)):
                    sent.append(unless_nothing(f, [argument], lambda cells=array, a=argument: cells[a]))
            elif isinstance(type, k.Kind) and piece_sides.changes_hands(f, type):
                sent.append(piece_sides.as_told(f, argument))
            else:
                sent.append(argument)
        secrets = known_to or {}
        f.emit(f.lowering.site(kind, f.span, about, types, tuple(secrets)), actor, *sent, *secrets.values())


def report_action(f: Frame, signature: k.Signature, actor: Value, *arguments: Value) -> None:
    slots, action = witnesses.slots(f.lowering.model), f.lowering.model.definitions.get(signature.name)
    variables = action.variables if f.told and action and signature.origin == "defined" else ()
    known_to = {at: witnesses.knowers(f, slots[one]) for at, one in enumerate(variables) if one in slots}
    types = tuple(parameter.type for parameter in signature.parameters)
    report(f, "do", signature, actor, types, *arguments, known_to=known_to)


@contextmanager
def explaining(f: Frame) -> Iterator[None]:
    """Has the cards that change a number say so while it is worked out."""
    with f.real():
        f.tell(f.layout.explaining, 1)
    yield
    with f.real():
        f.tell(f.layout.explaining, 0)
