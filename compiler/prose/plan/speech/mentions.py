"""What has been said so far, and so what "that card" means."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Literal

from .....dsl.frozen import frozen_value
from .....dsl.source import NOWHERE
from ....model import kinds as k
from ....model import nodes as m
from ....model import queries as q
from ....model.kinds import Many
from ...phrases import Said
from ...words.lexicon import SLOT, Lexicon
from ..idioms import literal
from .glosses import Gloss
from .thing_names import ThingNames

# A paragraph makes its request once. An option makes none, nor does a sentence that says what an action is.
Tone = Literal["request", "going_on", "option", "defining"]


YOU = "you"


@frozen_value
class Focus:
    """The one thing that the text is about, which "its" can only mean."""

    thing: m.Variable
    is_last: bool  # nothing has been named since, so "it" can only mean that too


class Mentions(ThingNames):
    def __init__(self, model: m.Model, words: Lexicon) -> None:
        super().__init__(model, words)
        self.polite = False  # the rulebook's register, and not the cards'
        self.mentioned: list[m.Variable] = []
        self.called: dict[m.Variable, Said] = {}  # variables that have a word, or in a match a value
        self.gap: m.Variable | None = None  # the noun that a relative clause is about
        self.doer: m.Expr | None = None  # the subject of the clause being made, unless that is you
        self.each_one: m.Variable | None = None  # of the latest "each player"
        self.beside: m.Variable | None = None  # what was picked just before, in the same clause
        self.echo: m.Pick | None = None  # a pick among things that a condition has just described: "play one"
        self.focus: Focus | None = None
        self.just_named: m.Expr | None = None  # whose number the words before have given, so that "its" will do
        self.handled: m.Variable | None = None  # the object of the clause before, in the same sentence
        self.pile: m.Expr | None = None  # the zone that the clause before, in the same sentence, ended with
        self.tone: Tone = "request"
        self.understood: m.Expr | None = None  # the subject of the test before, in the same sentence
        self.topic: object = YOU  # who was last the subject of a sentence
        self.beside_another = False  # the text around it is about another player, who could be taken for "oneself"
        self.instead = False  # the next sentence takes the place of an event
        self.is_nobodys = False  # the entry is of an action that no player takes
        self.names_actor = False  # an event must say who acts, since what follows speaks of them
        self.within_action = False  # the sentence already says which action it holds in
        self.procedure: m.Definition | None = None  # the action whose steps are being told
        self.token: tuple[str, str] = ("", "")  # words of the present step's phrase, and what is said for them
        self.glosses: dict[str, Gloss] = {}  # the terms that the entry explains as it uses them
        self.listed: m.Definition | None = (
            None  # the condition whose tests are being listed, after a head that names it
        )
        self.footnotes: list[Gloss] = []  # those in the present sentence that have more to say after it
        self.says_where = True  # that counted pieces are those in the world, unless the next sentence will
        self.span = NOWHERE

    @contextmanager
    def keeping(self, **changes: Any) -> Iterator[None]:
        """Changes attributes for the length of a block. What is mentioned in it stays known."""
        before = {name: getattr(self, name) for name in changes}
        vars(self).update(changes)
        yield
        vars(self).update(before)

    def using(self, **changes: Any) -> AbstractContextManager[None]:
        """The same, but afterwards it forgets what was mentioned."""
        copies = {"mentioned": self.mentioned[:], "called": dict(self.called)}
        return self.keeping(**(copies | changes))

    def in_register(self, key: str) -> str:
        """The key of a fixed phrase that is worded differently in the rulebook and on cards."""
        return f"{key}.polite" if self.polite else key

    def definite(self, word: str) -> Said:
        """A designer's word for one particular thing, as a sentence uses it."""
        return word

    def naming(self, word: str) -> Said:
        """What follows a noun to give it the designer's word, if there is one."""
        return self.words.phrase("naming", word=word) if word else ""

    def mention(self, variable: m.Variable) -> str:
        """Brings a variable into the text, and gives the designer's word for it, if there is one."""
        if variable not in self.called and (word := self.own_word(variable)):
            self.called[variable] = self.definite(word)
            if k.fits(variable.type, k.PIECE) or k.fits(variable.type, k.CARD):
                self.mention_in_passing(variable.type)  # "that piece" would now be taken for this one
            return word
        if variable not in self.called and variable not in self.mentioned:
            self.mentioned.append(variable)
        return ""

    def mention_in_passing(self, kind: k.Type) -> None:
        """A thing that no later step can name, but that a reader could take "that" for."""
        self.mentioned.append(m.Variable("", kind))

    def reference(self, variable: m.Variable) -> Said:
        """The latest of its kind is "that cell", and the one before "the original cell". A third needs a word."""
        if variable in self.called:
            return self.called[variable]
        kind = k.member_kind(variable.type)
        alike = [other for other in self.mentioned if k.member_kind(other.type) == kind and other.name]
        since = len(alike) - alike.index(variable) - 1 if variable in alike else 0
        if since > 1:
            self.words.report.error("ambiguous-variable", self.span, name=variable.name)
        several = isinstance(variable.type, Many) and not variable.type.zone and not variable.lone
        noun = self.noun_for(variable, plural=several)
        # A card that was drawn since then, or a town after a piece, would answer to "that" too.
        later = self.mentioned[self.mentioned.index(variable) + 1 :] if variable in alike and not several else ()
        since = since or any(k.fits(other.type, kind) for other in later)
        if since and alike[0] is not variable:
            return self.words.phrase("that.previous", noun=noun)
        text = self.words.phrase("original" if since else "those" if several else "that", noun=noun)
        is_taken = kind == k.NUMBER and str(text) in map(str, self.called.values())  # by the amount of a trigger
        return self.words.phrase("that.latest", noun=noun) if is_taken else text

    def reorder(self, phrase: str, variables: Mapping[str, m.Variable]) -> None:
        """Those that fill a phrase's slots were mentioned in the order of the phrase, and not of the parameters."""
        said = [variables[slot] for slot in dict.fromkeys(SLOT.findall(phrase)) if slot in variables]
        places = [at for at, variable in enumerate(self.mentioned) if variable in said]
        for at, variable in zip(places, [one for one in said if one in self.mentioned], strict=True):
            self.mentioned[at] = variable

    def number_alike(self, definition: m.Definition) -> None:
        """Parameters of one kind with no words are "the first number" and "the second", as the phrase has them."""
        phrase = "".join(self.words.get(definition.signature.name, part) for part in ("do", "phrase", "holds"))
        slots = [*SLOT.findall(phrase), *(variable.name for variable in definition.variables)]
        plain = [one for one in definition.variables if not self.own_word(one)]
        for variable in plain:
            alike = sorted((one for one in plain if one.type == variable.type), key=lambda one: slots.index(one.name))
            if len(alike) == 2:
                noun = self.noun_for(variable, plural=isinstance(variable.type, Many) and not variable.type.zone)
                key = "that.first" if alike[0] is variable else "that.second"
                self.called[variable] = self.words.phrase(key, noun=noun)

    def noun_for(self, variable: m.Variable, *, plural: bool = False) -> str:
        is_zone = variable.type == k.ZONE
        return self.words.need("kind.zone") if is_zone else self.noun(k.member_kind(variable.type), plural=plural)

    def own_word(self, variable: m.Variable) -> str:
        """What the game's words call a variable that the designer named, if anything."""
        return (self.words.title(variable.name) or self.words.own_word(variable.name)) if variable.named else ""

    def as_in_tests(self, selection: m.Selection, part: m.Except) -> AbstractContextManager[None]:
        """One who is left out is called as in the selection's tests, where "that" is the selection's own noun."""
        left_out, tests = part.excluded, tuple(one for one in selection.filters if isinstance(one, m.Where))
        is_tested = isinstance(left_out, m.Ref) and q.mentions(tests, left_out.variable)
        if not is_tested or self.own_word(selection.variable) or selection.variable in self.mentioned:
            return nullcontext()
        return self.keeping(mentioned=[*self.mentioned, selection.variable])

    def is_in_focus(self, expr: m.Expr | None) -> bool:
        is_about = self.focus is not None and expr == m.Ref(self.focus.thing)
        return self.gap is None and (is_about or (expr is not None and expr == self.just_named))

    def after_amount(self, goods: m.Goods, at: int) -> AbstractContextManager[None]:
        """In the rulebook, the second of two amounts that one thing gives is "its"."""
        calls = (node for node in m.walk(goods.items[at - 1][1]) if isinstance(node, m.Call))
        things = {call.arguments[0] for call in calls if call.arguments}
        return self.keeping(just_named=things.pop() if self.polite and at and len(things) == 1 else None)

    def is_gap(self, expr: m.Expr | None) -> bool:
        return isinstance(expr, m.Ref) and expr.variable is self.gap

    @staticmethod
    def doer_of(subject: m.Expr) -> m.Expr | None:
        return None if isinstance(subject, m.You) else q.unpicked(subject)

    def figure(self, expr: m.Expr | None) -> int | None:
        """A number that is known: one written in the rule, or in a match one that has been chosen."""
        known = str(self.called.get(expr.variable, "")) if isinstance(expr, m.Ref) and expr.type == k.NUMBER else ""
        return int(known) if known.isdecimal() else literal(expr)
