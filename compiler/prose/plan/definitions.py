"""Words the rulebook's entry for a value, a condition or an action."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis.doers import only_nobody_takes
from ..document import Line
from ..phrases import Said, defined, seq, text_of
from .composer import Composer
from .formulas import MAX_NODES, FormulaWriter
from .idioms import counted_in, is_one_word, on_or_next_to, terms_of, without
from .passes.fewer_terms import with_fewer_terms
from .speaker import YOU, verbatim
from .speech.glosses import Gloss
from .step_forms import is_each, is_yours

# Under its own heading or step, where "steps" must stay a list; or else in running text, where an action opens
# with "to …" or "when you …".
Manner = Literal["headed", "steps", "term", "event"]
MIN_STEM, MAX_ENDING = 4, 3  # letters: "playing" is a form of "play"


class EntryWriter:
    """Each `Line` that it gives is printed as a paragraph, unless its text is empty, and then its list."""

    def __init__(self, composer: Composer) -> None:
        self.composer, self.speaker, self.say = composer, composer.speaker, composer.words.phrase

    def entry(self, definition: m.Definition, manner: Manner = "headed") -> list[Line]:
        speaker, signature = self.speaker, definition.signature
        with speaker.using(topic=YOU, span=signature.span, is_nobodys=only_nobody_takes(speaker.model, signature.name)):
            # An adjective's entry never says its parameter, so the word for that would come out of nowhere.
            is_adjective = signature.role == "condition" and len(definition.variables) == 1
            is_unsaid = is_adjective and not speaker.words.get(signature.name, "holds")
            for variable in (one for one in _compared_with_alike(definition) if is_unsaid or not speaker.own_word(one)):
                speaker.called[variable] = self.say("that.given", noun=speaker.noun_for(variable))
            given = tuple(verbatim(speaker.indefinite(variable)) for variable in definition.variables)
            call = m.Call(signature.result, signature, m.You(speaker.nouns.actor), given, signature.span)
            for variable in self.beside_a_named_one(definition):
                speaker.called[variable] = speaker.as_given(signature, variable)
            speaker.number_alike(definition)
            for variable in definition.variables:
                speaker.mention(variable)
            if definition.formula is None:
                return self.action(definition, call, manner)
            is_reworded = with_fewer_terms(definition.formula, speaker.model) is not definition.formula
            first = None if is_reworded else narrowed_by(definition)
            is_nested = first and isinstance(q.conjuncts(definition.formula)[1], m.Logic) and is_unsaid
            if first and (
                is_nested
                or on_or_next_to(first)
                or (isinstance(first, m.Call) and first.signature.name in speaker.glosses)
            ):
                return [self.narrowing(definition)]
            if (shared := shared_by_rates(definition)) and (gloss := speaker.gloss_of(shared[0])):
                return [self.counting_only(definition, call, shared, gloss)]
            return [FormulaWriter(speaker).meaning(definition, call, definition.formula)]

    def narrowing(self, definition: m.Definition) -> Line:
        speaker, signature = self.speaker, definition.signature
        words = {"name": speaker.name(signature), "adjective": speaker.adjective_for(signature)}
        return Line(speaker.finished(self.say("gloss.narrowing", **self.those_of(definition), **words)))

    def those_of(self, definition: m.Definition, *, any_one: bool = False) -> dict[str, Said]:
        """The slots of "of the pieces that are …, those that …"."""
        speaker, (thing,), (first, test) = self.speaker, definition.variables, q.conjuncts(definition.formula)
        those = m.Selection(thing, (m.Adjective(first) if is_one_word(first) else m.Where(first),))
        things = speaker.value(those) if any_one else speaker.every(those)
        with speaker.using(gap=thing):
            return {"things": things, "fact": speaker.fact(self.composer.factored(test), "plain")}

    def counting_only(self, definition: m.Definition, call: m.Call, shared: list[m.Call], gloss: Gloss) -> Line:
        """What each piece is worth, and then in a sentence of its own which pieces count."""
        speaker, test = self.speaker, gloss.definition
        said, thing = [m.Adjective(one) for one in shared], test.variables[0]
        rates = m.rewrite(definition.formula, lambda one: without(one, *said) if isinstance(one, m.Selection) else one)
        assert rates and test.formula
        with speaker.keeping(says_where=False):
            worth = FormulaWriter(speaker).meaning(definition, call, rates)
        bare = m.Selection(thing, (m.Adjective(replace(shared[0], arguments=(m.Ref(thing),))),))
        with speaker.using(glosses={}):
            word = self.say("gloss.term", term=defined(test.signature.name, speaker.every(bare)))
            word = seq(speaker.space, word) if gloss.is_named else ""
            if narrowed_by(test):
                only = self.say("gloss.only.narrowing", **self.those_of(test, any_one=True), term=word)
            else:
                things = m.Selection(thing, (m.Where(self.composer.factored(test.formula)),))
                only = self.say("gloss.only", things=speaker.value(things), term=word)
        return replace(worth, text=text_of(seq(worth.text, speaker.space, speaker.finished(only))))

    def beside_a_named_one(self, definition: m.Definition) -> list[m.Variable]:
        """An action's only card with no word, if another card has one, and so for other things."""
        picked = (node.variable for node in m.walk(definition.steps) if isinstance(node, m.Selection))
        named = {one.type for one in (*definition.variables, *picked) if self.speaker.own_word(one)}
        plain = [one for one in definition.variables if not self.speaker.own_word(one)]
        alone = (one for one in plain if sum(other.type == one.type for other in plain) == 1)
        return [one for one in alone if one.type in named and k.fits(one.type, k.THING)] if definition.steps else []

    def dangles(self, definition: m.Definition) -> bool:
        """In "to attack, your opponent may…", it would be the opponent who attacks."""
        first = definition.steps[0] if definition.steps else None
        if isinstance(first, m.Do | m.ChooseOne):
            return not is_yours(first) and not is_each(q.subject_of(first))
        is_anothers = isinstance(first, m.May) and isinstance(first.subject, m.Pick)
        return is_anothers and self.speaker.purpose_takes_subject and not self.speaker.is_nobodys

    def goes_on_from_a_choice(self, definition: m.Definition) -> bool:
        """Whether its heading says what is done, and that is always to a thing that the player has just chosen."""
        speaker, name, first = self.speaker, definition.signature.name, (*definition.steps, None)[0]
        if len(definition.variables) != 1 or speaker.own_word(thing := definition.variables[0]):
            return False
        if not isinstance(first, m.Do) or not is_yours(first) or m.walk(first).count(m.Ref(thing)) != 1:
            return False
        title, phrase = speaker.words.get(name).lower().split(), speaker.words.get(name, "do").lower()
        if not title or not all(word[: max(MIN_STEM, len(word) - MAX_ENDING)] in phrase for word in title):
            return False
        nodes = m.walk(q.all_rules(speaker.model))
        chosen = {m.Ref(one.pick.selection.variable) for one in nodes if isinstance(one, m.Choose) and one.pick.asks}
        given = [one.arguments[0] for one in nodes if isinstance(one, m.Call) and one.signature.name == name]
        return bool(given) and chosen.issuperset(given)

    def action(self, definition: m.Definition, call: m.Call, manner: Manner) -> list[Line]:
        is_named = manner in ("term", "event") or (definition.variables and not self.goes_on_from_a_choice(definition))
        lead = self.speaker.purpose(call, befalls=manner == "event" or self.dangles(definition)) if is_named else ""
        if definition.steps or definition.meanwhile:
            return self.composer.action(definition, lead, as_list=manner == "steps")
        said = self.say("no_effect") if manner == "headed" else self.say("no_effect.of", lead=lead)
        return [Line(self.speaker.finished(said))]


def narrowed_by(entry: m.Definition | m.Rule) -> m.Expr | None:
    """For an adjective that is another adjective or a place, and one short test more, the first of the two."""
    match entry:
        case m.Definition(variables=(thing,), formula=m.Logic(operator="and", parts=(first, test))):
            is_short = len(m.walk(test)) <= MAX_NODES and not any(isinstance(one, m.Cases) for one in m.walk(test))
            about = first.arguments if isinstance(first, m.Call) else (on_or_next_to(first) or ())[:1]
            if isinstance(first, m.Compare) and isinstance(first.left, m.Call) and is_one_word(first):
                about = first.left.arguments
            return first if is_short and about == (m.Ref(thing),) else None
        case _:
            return None


def shared_by_rates(entry: m.Definition | m.Rule) -> list[m.Call]:
    """For "1 for each ready worker, 2 for each ready town", the uses of the one adjective that both have."""
    terms = terms_of(entry.formula) if isinstance(entry, m.Definition) and entry.formula else []
    counted = [counted_in(one.counted) if isinstance(one, m.Per) else None for one in terms]
    found: list[m.Call] = []
    for things in counted:
        match [one for one in things.filters if not isinstance(one, m.Owned)] if things else []:
            case [m.Adjective(m.Call(subject=m.You(), arguments=(m.Ref(),)) as test)]:
                found.append(test)
            case _:
                return []
    return found if len(found) == 2 and found[0].signature is found[1].signature else []


def _compared_with_alike(definition: m.Definition) -> list[m.Variable]:
    """The parameters, each the only one of its kind, that a test of other things of that kind speaks of."""
    types = [one.type for one in definition.variables]
    selections = (node for node in m.walk(definition.formula) if isinstance(node, m.Selection))
    tests = [(one.kind, part) for one in selections for part in one.filters if isinstance(part, m.Where)]
    alone = (one for one in definition.variables if types.count(one.type) == 1)
    return [one for one in alone if any(kind == one.type and q.mentions(test, one) for kind, test in tests)]
