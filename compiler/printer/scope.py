"""What the checker will know when it reads the printed words: the game's names, and the variables in reach."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import field, replace

from ...dsl.frozen import frozen_value
from ..check.phrase_parser.drawn_cards import DRAWN_CARD
from ..model import nodes as m
from ..model.kinds import CARD
from ..model.queries import last_collection


class Unprintable(ValueError):
    """The language has no way to write this node here. The checker never builds such a model."""


class Shadowing(Exception):
    """A variable hides something of the same name that is needed in its reach, so it must be called otherwise."""

    def __init__(self, variable: m.Variable) -> None:
        self.variable = variable


@frozen_value
class PrintScope:
    model: m.Model
    kinds: Set[str]  # the names of those that can be a noun
    callables: Set[str]  # the names of actions, values and conditions
    names: Mapping[m.Variable, str]  # what each variable is printed as
    doer: m.Expr  # who takes a step that names nobody
    variables: Mapping[str, m.Variable] = field(default_factory=dict)
    hidden: tuple[m.Variable, ...] = ()  # by later variables of the same name
    them: m.Variable | None = None  # the latest collection
    arranging: bool = False  # under `given`
    lasts: bool = False  # inside a lasting effect, where `this turn` at the end of a line would be its period
    says_you: bool = False  # whether steps spell out the subject `you`

    def is_doer(self, subject: m.Expr) -> bool:
        """The type of `you` makes no difference."""
        return subject == self.doer or (isinstance(subject, m.You) and isinstance(self.doer, m.You))

    @property
    def can_say_them(self) -> bool:
        return "them" not in (*self.variables, *self.callables, *self.kinds)

    def is_free(self, word: str) -> bool:
        """Whether the game leaves it to the language."""
        nouns = self.model.nouns
        taken = (self.variables, self.callables, self.kinds, nouns.settings, nouns.dice)
        things = (*nouns.things.values(), *nouns.designs)
        return not any(word in names for names in taken) and all(one.id != word for one in things)

    def name_of(self, variable: m.Variable) -> str:
        return self.names.get(variable, variable.name)

    def having(self, *variables: m.Variable) -> PrintScope:
        if not variables:
            return self
        known, hidden = dict(self.variables), self.hidden
        for variable in variables:
            name = self.name_of(variable)
            if name in known:
                hidden += (known[name],)
            known[name] = variable
        return replace(self, variables=known, hidden=hidden, them=last_collection(variables) or self.them)

    def reference(self, variable: m.Variable) -> str:
        """One that nothing in the printed part declares just goes by its name."""
        name = self.name_of(variable)
        if variable in self.hidden and self.variables[name] is not variable:
            if other := next((word for word, meant in self.variables.items() if meant is variable), None):
                return other
            if variable is self.them and self.can_say_them:
                return "them"
            raise Shadowing(self.variables[name])
        return " ".join(("the", *DRAWN_CARD)) if self.is_just_drawn(variable) else name

    def is_just_drawn(self, variable: m.Variable) -> bool:
        """Whether it is the card of a `draw 1`, with no name of its own."""
        return not variable.named and variable.type == CARD and self.name_of(variable) == DRAWN_CARD[0]

    def declared(self, name: str) -> str:
        """A name that the game declares, in a place where a variable of that name would be read instead."""
        if name in self.variables:
            raise Shadowing(self.variables[name])
        return name
