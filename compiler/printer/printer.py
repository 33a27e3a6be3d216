"""Prints any part of a model, with variables named so that each mention reads back as the right one."""

from __future__ import annotations

from itertools import count

from ..check.names import BUILT_IN_KINDS, RESERVED, is_name
from ..check.rules.abilities import actor_name, slot_variable
from ..model import kinds as k
from ..model import nodes as m
from ..model import queries as q
from ..model.primitives import PRIMITIVES, spelling
from .blocks import BlockPrinter, Declaration, Lines
from .phrases import default_name, expression
from .scope import PrintScope, Shadowing, Unprintable

Printable = Declaration | m.Ability | m.Step | m.Expr | tuple[m.Ability, ...] | m.Block


class Printer:
    """It needs the game's model for its names only. What it prints may be any nodes that speak of that game."""

    def __init__(self, model: m.Model, *, indent: int = 4, width: int = 80, compact: bool = True) -> None:
        """If not `compact`, a step's block always goes on the lines under it."""
        nouns = model.nouns
        self.model, self.blocks = model, BlockPrinter(" " * indent, width, compact)
        self.kinds = [*BUILT_IN_KINDS, *(kind for kind in nouns.ranges if kind.parent not in (k.THING, None))]
        self.kind_names = {kind.name for kind in self.kinds}
        asked_for = (kind.name for kind in self.kinds if kind.parent in (k.PLACE, k.TILE))
        declared = (*model.definitions, *nouns.resources, *nouns.zones, *nouns.states, *asked_for)
        self.callables = {*declared, *map(spelling, (*nouns.fields, *PRIMITIVES.values()))}

    def text(self, part: Printable) -> str:
        """With no line break at its end. A tuple is a block of steps, or a card's effect."""
        names, renamable = self._names(part)
        while True:
            scope = PrintScope(self.model, self.kind_names, self.callables, names, m.You(self.model.nouns.actor))
            try:
                return "\n".join(self._lines(part, scope))
            except Shadowing as found:
                old = names.get(found.variable)
                if found.variable not in renamable:
                    raise Unprintable(f"an event's `{old}` hides something else of that name") from None
                taken = {*names.values(), *self.kind_names}
                new = next(name for number in count(2) if (name := f"{old}{number}") not in taken)
                names |= dict.fromkeys(renamable[found.variable], new)

    def _names(self, part: Printable) -> tuple[dict[m.Variable, str], dict[m.Variable, tuple[m.Variable, ...]]]:
        """Each variable's own name. Also, for those that can be given another, all that must then share it."""
        names: dict[m.Variable, str] = {}
        renamable: dict[m.Variable, tuple[m.Variable, ...]] = {}

        def declare(default: str, variable: m.Variable, *sharing: m.Variable) -> None:
            is_usable = variable.named and is_name(variable.name) and variable.name not in RESERVED - {"zone"}
            for one in (variable, *sharing):
                names[one], renamable[one] = variable.name if is_usable else default, (variable, *sharing)

        for node in reversed(m.walk(part)):  # so that a pick has the last word on its selection
            match node:
                case m.Selection(variable=variable):
                    declare(default_name(node), variable)
                case m.Pick(selection=selection, chosen=m.Variable() as chosen) if chosen.name != k.DICE.name:
                    declare(default_name(selection), selection.variable, chosen)
                case m.Let(variable=variable):
                    declare("it", variable)
                case m.Definition(variables=variables):
                    for variable in variables:
                        kind = k.member_kind(variable.type).name
                        declare("zone" if variable.type == k.ZONE else "it" if kind in RESERVED else kind, variable)
                case m.Pattern():
                    names[node.actor] = actor_name(node.who)
                    for parameter, variable in zip(node.signature.parameters, node.variables, strict=False):
                        own = "amount" if node.resource else slot_variable(parameter, self.kinds).name
                        names.setdefault(variable, own)  # unless a selection describes the argument
                case _:
                    pass
        return names, renamable

    def _lines(self, part: Printable, scope: PrintScope) -> Lines:
        if isinstance(part, tuple):
            lines: Lines = []
            for one in part:
                lines += self._lines(one, scope)
                scope = scope.having(*q.bound_by(one)) if isinstance(one, m.Step) else scope
            return lines
        if isinstance(part, Declaration):
            return self.blocks.declaration(part, scope)
        if isinstance(part, m.Ability):
            return self.blocks.ability(part, scope)
        if isinstance(part, m.Step):
            return self.blocks.step(part, scope)
        if isinstance(part, m.Cases):
            return self.blocks.formula(part, scope, is_condition=part.type == k.FLAG)
        return [" ".join(expression(part, scope))]
