"""Rules made from one game's own words, each just as the prose fills it in.

| Category | Is |
|---|---|
| `noun`, `kind` | A kind or a card's name, as the head of a noun phrase; and a kind alone |
| `name`, `variable` | A thing's name, and a word that the game has for something that an effect names |
| `action`, `moment`, `resource`, `unit`, `die`, `counter_name`, `setting`, `measure`, `flag` | A name |
| `counter`, `store` | What follows a number of things, and where spare pieces are |
| `adjective` | A tag or a condition, before a noun |
| `value`, `state` | A zone or a value, and a condition as a statement. Each has a gap for what goes unsaid |
| `target`, `ruling` | The same two, as a modifier speaks of them |
| `deed` | An action or a change of state. It has `$left` for an object that was picked before it |
| `act`, `befalling`, `timing` | An action as an event: done by someone, in the passive, and by its own `when` |
| `this_very` | An event whose phrase opens with the action that it has happened in |
| `flowed` | Gaining, paying, losing or drawing, with no object |
| `during`, `usual_time` | The `when` of an action, and of a value |
| `round_action`, `only_die` | "Round" and "the roll", as the game's own action or die |
| `own_zone`, `column` | A zone's bare name, and all that one player has on a score sheet |
| `kept_tag` | A set of tags, as the state that keeps one for each of some things |
| `bearing`, `marked`, `present` | An action that a card's field has, a flag's adjective, and "a drone is there" |

Their slots take the table's `thing`, `object`, `argument`, `fitting`, `each_fitting`, `term`, `twice`, `whose`,
`holder`, `hooked` and `who`. A phrase for things has the tag of its family: `card`, `piece`, `place`, `anyone` and so
on. A noun is `unique` if there can be just one, and a zone has `cards` if its name stands for the cards in it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping

from ....model import kinds as k
from ....model import nodes as m
from ....model import primitives as p
from ....model.kinds import Kind, Parameter, Signature, Type
from ....prose.japanese.abilities import Japanese
from ....prose.japanese.morphology import Slot, parts_of, predicate_of
from ....prose.japanese.values import PARTICLES
from ...chart import Rule
from ...joins.common import FOR
from ...meanings import Meaning, NounPhrase, Parts, block
from ...patterns import literal, parsed
from ...tables import meaning_of
from .joins import GAP_NAME, LATEST
from .language import PrintedJapanese

Filling = Callable[[Parameter, Slot], str]  # the pattern for a slot and its particle

_OTHER_PHRASES = {
    p.MOVE_CARD: ("move.card.hand", "move.card.stack"),
    p.RETURN: ("return.own", "return.shared"),
    p.RETURN_DIE: ("return.die.cup",),
    p.LAY: ("lay.unturned",),
}
_IN_THE_TABLE = (p.DEAL_ALL, p.BURY_MIDWAY, p.NAME_CARD, p.REVEAL_FLAG, p.REST, p.BEARS, p.SUCCEEDED, *p.ON_COUNTERS)
_NAMED = {k.MOMENT: "moment", k.DIE: "die"}
_FLOWS = {p.GAIN: "gained", p.PAY: "paid", p.LOSE: "lost", p.DRAW: "drawn"}
_OBJECTS = ("を", "が", "の")  # the particles of what an event always mentions


def family(type: Type) -> str:
    if isinstance(type, k.Many):
        return "zone" if type.zone else family(type.kind)
    return family(type.parent) if type.parent and type.parent != k.THING else type.name


def _tags(type: Type, *more: str) -> frozenset[str]:
    is_several = isinstance(type, k.Many) and not type.zone
    own = ["collection"] if is_several else ["thing"] if k.fits(type, k.THING) else []
    return frozenset([family(type), *own, *more])


def _call(signature: Signature, given: Mapping[str, str], whose: str = "") -> str:
    """With those arguments that are given."""
    name = p.word_for(signature)
    if signature is p.OWN_ROW and whose not in ("you", "$own"):  # which has no "of" for another player
        name, whose = f"their {name}", ""
    name = {"": name, "you": f"your {name}", "$own": f"$own[{name}]"}.get(whose) or f"{name} of {whose}"
    said = (word for one in signature.parameters if one.name in given for word in (one.preposition, given[one.name]))
    return " ".join(filter(None, (name, *said)))


def _sources(parts: Parts) -> dict[str, str]:
    return {name: part.source for name, part in parts.items()}


def _with_gaps(signature: Signature, parts: Parts, unsaid: str = "$gap:anyone") -> str:
    gaps = {one.name: f"$gap:{family(one.type)}" for one in signature.parameters}
    given = gaps | _sources(parts)
    return _call(signature, given, given.get("whose", unsaid) if signature.personal else "")


def _is_placed(value: Signature) -> bool:
    """Whether its arguments come before whose it is."""
    return any(one.preposition in ("in", "at") for one in value.parameters)


class PrintedWords:
    def __init__(self, speaker: Japanese, language: PrintedJapanese, kinds: list[Kind]) -> None:
        self.speaker, self.language, self.kinds = speaker, language, kinds
        self.model, self.nouns, self.words = speaker.model, speaker.nouns, speaker.words
        defined = (one.signature for one in self.model.definitions.values() if one.source in ("rules", "library"))
        held = (*self.nouns.states.values(), *self.nouns.resources.values(), *self.nouns.zones.values())
        built_in = (one for one in p.PRIMITIVES.values() if one not in _IN_THE_TABLE)
        self.signatures = [*defined, *self.nouns.fields, *(one.signature for one in held), *built_in]
        taken = {
            *(one.id for one in self.nouns.things.values()),
            *self.nouns.settings,
            *(one.name for one in (*self.signatures, *kinds)),
        }
        self.variables = {key for key in self.words.added_keys if key.isidentifier() and key not in taken}

    def rules(self) -> Iterator[Rule]:
        yield from self._nouns()
        yield from self._names()
        for signature in self.signatures:
            if signature.role == "action":
                yield from (*self._deeds(signature), *self._events(signature))
            elif signature.result == k.FLAG:
                yield from self._condition(signature)
            elif signature.result != k.TEXT:
                yield from self._value(signature)
        for state in self.nouns.states.values():
            yield from self._changes(state.signature)

    def _rule(self, category: str, pattern: str, mean: Callable[[Parts], Meaning | None]) -> Rule:
        return Rule(category, parsed(pattern, self.language), mean)

    def _word(self, category: str, words: object, source: str, tags: frozenset[str] = frozenset()) -> Iterator[Rule]:
        things = NounPhrase(source) if category == "noun" else None
        meaning = Meaning(things.source if things else source, tags, things)
        if tokens := self.language.tokens(str(words)):
            yield Rule(category, tokens, lambda _: meaning)

    def _name(self, signature: Signature) -> str:
        key = self.speaker.key_for(signature)
        return self.words.get(key) or self.words.own_word(key)

    def _noun(self, kind: Kind) -> str:
        key = self.speaker.kind_key(kind)
        return self.words.get(key) or self.words.own_word(key)

    # Names

    def _nouns(self) -> Iterator[Rule]:
        unique = {one.kind for one in self.nouns.pieces if one.each == 1}
        for kind in self.kinds:
            is_unique = kind in unique or kind.within(k.DICE)
            if self.speaker.kind_key(kind) in (kind.name, f"kind.{kind.name}"):
                tags = _tags(kind, "bare", *(["unique"] if is_unique else []))
                yield from self._word("noun", self._noun(kind), kind.name, tags)
                yield from self._word("kind", self._noun(kind), kind.name, _tags(kind))
            yield from self._word("store", self.words.get(kind.name, "spare"), "")
        for design in (one for one in self.nouns.designs if one.id.isidentifier()):
            tags = _tags(k.CARD, *(["unique"] if design.copies == 1 else []))
            yield from self._word("noun", self.speaker.card_name(design), design.id, tags)
            yield from self._word("name", self.speaker.design_name(design), design.id, _tags(k.CARD_NAME))
        counted = (*self.nouns.resources, *self.nouns.states)
        for counter in {"個", *map(self.speaker.counter, self.kinds), *map(self.speaker.resource_counter, counted)}:
            yield from self._word("counter", counter, "")

    def _names(self) -> Iterator[Rule]:
        categories = {**_NAMED, k.COUNTER: "counter_name", k.ACTION: ""}
        for thing in (one for one in self.nouns.things.values() if one.id.isidentifier()):
            if not thing.kind.within(k.CARD) and (category := categories.get(thing.kind, "name")):
                yield from self._word(category, self.speaker.thing(thing), thing.id, _tags(thing.kind))
            if thing.kind.within(k.TAG):
                word = self.speaker.tag_word(m.Named(thing.kind, thing)).text
                yield from self._word("adjective", word, thing.id, frozenset(["adjective", "tagging"]))
        for name, resource in self.nouns.resources.items():
            yield from self._word("resource", self._name(resource.signature), name)
            yield from self._word("unit", self.words.get(name, "unit"), name)
        for name in self.nouns.settings:
            yield from self._word("setting", self.words.get(name), name)
        for name in sorted(self.variables):
            yield from self._word("variable", self.words.title(name), name)
        yield from self._word(
            "round_action", self.words.get("round.name") if self.model.flow.round else "", self.model.flow.round
        )
        for name in self.nouns.dice if len(self.nouns.dice) == 1 else ():
            yield from self._word("only_die", self.language.phrase("roll"), name)
        for zone in (one.signature for one in self.nouns.zones.values()):
            yield from self._word("own_zone", self._name(zone), f"({_call(zone, {}, 'you' if zone.personal else '')})")
        for state in (one.signature for one in self.nouns.states.values()):
            yield from self._kept_for_things(state)
        yield from (self._column(one.signature) for one in self.nouns.states.values() if one.sheet)

    def _column(self, cell: Signature) -> Rule:
        (row,) = cell.parameters

        def mean(parts: Parts) -> Meaning:
            call = _call(cell, {row.name: GAP_NAME}, parts["whose"].source)
            return Meaning(f"({call}) for each (a {k.member_kind(row.type).name})")

        return self._rule("column", f"{{whose}}{literal(self._name(cell))}", mean)

    def _kept_for_things(self, state: Signature) -> Iterator[Rule]:
        """A token is picked by its own name, and a thing is said to be in the place that is kept for it."""
        kept, phrase = k.member_kind(state.result), self.words.get(state.name, "phrase")
        if self.nouns.states[state.name].tokens:
            yield from self._word("noun", self._name(state), kept.name, _tags(kept))
        if state.parameters and kept.within(k.TAG):
            yield from self._word("kept_tag", self._noun(kept), state.name)
        if len(state.parameters) == 1 and re.fullmatch(r"\{\w+\}が(いる|ある)" + re.escape(self._noun(kept)), phrase):
            holder = k.member_kind(state.parameters[0].type)
            source = f"(a {holder.name} where ({_call(state, {state.parameters[0].name: GAP_NAME})}) is {{}})"
            pattern = f"[<place.at place={{place:thing.{family(kept)}}}>]{literal(self._noun(holder))}が"
            yield self._rule(
                "present",
                pattern,
                lambda parts: Meaning(source.format(_sources(parts).get("place", LATEST + kept.name))),
            )

    # Phrases

    def _pattern(self, phrase: str, parameters: tuple[Parameter, ...], filling: Filling) -> str:
        """As `JapaneseNouns.filled` fills it."""
        known, pattern = {one.name: one for one in parameters}, ""
        for part in parts_of(phrase):
            if not isinstance(part, Slot):
                pattern += re.sub("^(ある|いる)(?=.)", r"[\1]", literal(part)) if pattern else literal(part)
            elif part.name in known:
                pattern += filling(known[part.name], part)
            else:
                pattern += literal(f"{self.speaker.entry_in(part.name)!s}{part.counter}{part.particle}")
        return pattern

    @staticmethod
    def _number(slot: Slot) -> str:
        if not slot.counter:
            return f"{{{slot.name}:term}}{slot.particle}"
        as_many = f"{{{slot.name}:as_many}}{slot.particle or 'だけ'}"
        return f"({{{slot.name}:signed}}{slot.counter}{slot.particle}|{as_many})"

    def _in_a_step(self, parameter: Parameter, slot: Slot) -> str:
        type, is_object = parameter.type, slot.particle == "を"
        tag = "collection/each" if "collection" in _tags(type) else family(type)
        if type == k.NUMBER:
            pattern = self._number(slot)
        elif type in _NAMED:
            pattern = f"{{{slot.name}:{_NAMED[type]}}}{slot.particle}"
        else:
            pattern = f"{{{slot.name}:object.{tag}}}" if is_object else f"{{{slot.name}:argument.{tag}}}{slot.particle}"
        return f"[{pattern}]" if parameter.optional or (is_object and type not in (k.GOODS, *_NAMED)) else pattern

    def _unless_unsaid(self, category: str) -> Filling:
        def filling(parameter: Parameter, slot: Slot) -> str:
            type, stray = parameter.type, "[の]" if slot.particle in ("での", "への", "との") else ""
            own = _NAMED.get(k.member_kind(type)) or ("resource" if type == k.GOODS else "")
            own = own or (f"fitting.{family(type)}" if "collection" in _tags(type) else f"{category}.{family(type)}")
            said = f"{{{slot.name}:{own}}}{slot.particle}"
            if type == k.NUMBER:
                said = f"{self._number(slot)}|{{{slot.name}:operand}}{slot.counter}{slot.particle}"
            return f"({said}|{stray})"

        return filling

    def _in_an_event(self, parameter: Parameter, slot: Slot) -> str:
        """An object that may be anything is only its noun."""
        said = self._unless_unsaid("fitting")(parameter, slot)
        if slot.particle not in _OBJECTS:
            return said
        noun = self.words.get("kind.zone") if parameter.type == k.ZONE else self._noun(k.member_kind(parameter.type))
        return f"{said[:-1]}{literal(noun)}{slot.particle})"

    def _verb(self, pattern: str, phrase: str) -> str:
        """Inflected, if the phrase ends in a verb."""
        return f"{pattern}~" if predicate_of(phrase) else ""

    def _deeds(self, signature: Signature) -> Iterator[Rule]:
        if signature.traits.only_in == "hooks" or (signature.origin == "defined" and not self._name(signature)):
            return
        others = (self.words.get(key, "do") for key in _OTHER_PHRASES.get(signature, ()))
        for phrase in dict.fromkeys((self.speaker.phrase(signature), *others)):
            yield from self._deed(signature, phrase.replace("{round}", self.words.get("round.name")), {})
        for zone in self.nouns.zones.values() if signature is p.MOVE_CARD else ():
            implied = {"zone": f"({_with_gaps(zone.signature, {}, '$own')})"}
            yield from self._deed(
                signature, self.words.get(zone.signature.name, "set").replace("{value}", "{card}"), implied
            )

    def _deed(self, signature: Signature, phrase: str, implied: Mapping[str, str]) -> Iterator[Rule]:
        def mean(parts: Parts) -> Meaning:
            given = {one.name: "$left" for one in signature.parameters if not one.optional} | dict(implied)
            for one in (one for one in signature.parameters if one.name in parts):
                source = parts[one.name].source
                source = source.removeprefix("each ") if "collection" in _tags(one.type) else source
                given[one.name] = f"({source}$per)" if one.type == k.NUMBER else source
            step = ("" if signature.traits.leaves or signature is p.DO_NOTHING else "$who ") + _call(signature, given)
            return Meaning(block("repeat 2 times", step) if "twice" in parts else step)

        pattern = self._pattern(phrase, signature.parameters, self._in_a_step)
        if signature.origin == "defined" or signature.traits.runs_effect:
            end = max((one.end() for one in re.finditer(r"を(?![^()\[\]]*[)\]])|:object[^\]]*\]", pattern)), default=0)
            pattern = f"{pattern[:end]}[{{twice}}]{pattern[end:]}"
        if pattern := self._verb(pattern, phrase):
            yield self._rule("deed", pattern, mean)

    def _events(self, signature: Signature) -> Iterator[Rule]:
        name, is_defined = signature.name, signature.origin == "defined"
        if is_defined:
            yield from self._word("action", self._name(signature), name)
            during = self.words.get(name, "when") or (self._name(signature) and self.speaker.during(name))
            yield from self._word("during", during, name)
        if signature in _FLOWS:
            verb = str(self.speaker.filled(self.words.get(name, "do"), {})).removeprefix(f"{self._noun(k.CARD)}を")
            yield self._rule("flowed", f"{literal(verb)}~", lambda _: Meaning(_FLOWS[signature]))
        if not signature.hookable or (is_defined and not self._name(signature)):
            return
        phrases = {"act": self.speaker.phrase(signature), "befalling": self.words.get(name, "passive")}
        phrases |= {"timing": "" if is_defined else self.words.get(name, "when")}
        for category, phrase in phrases.items():
            pattern = self._pattern(phrase.replace("{who}", "\0"), signature.parameters, self._in_an_event)
            if pattern := pattern.replace("\0", "{who}") if category == "timing" else self._verb(pattern, phrase):
                yield self._rule(category, pattern, self._as_event(signature, phrase, ""))
        for whole in self.model.definitions.values() if is_defined else ():
            if (opening := self._name(whole.signature)) and re.match(f"{re.escape(opening)}[にでを]", phrases["act"]):
                pattern = self._pattern(phrases["act"], signature.parameters, self._in_an_event)
                mean = self._as_event(signature, phrases["act"], f" this {whole.signature.name}")
                yield self._rule("this_very", f"{pattern}~", mean)

    @staticmethod
    def _as_event(signature: Signature, phrase: str, period: str) -> Callable[[Parts], Meaning | None]:
        objects = {one.name for one in parts_of(phrase) if isinstance(one, Slot) and one.particle in _OBJECTS}
        anything = {one.name: f"(a {k.member_kind(one.type).name})" for one in signature.parameters}

        def mean(parts: Parts) -> Meaning | None:
            given = _sources(parts)
            if any(given.get(name) == anything.get(name, "") for name in objects):
                return None
            if signature in (p.ENTER_PLAY, p.LEAVE_PLAY):
                card = re.sub(r"^\(a (?!.* where )(.*)\)$", r"\1", given.get("card", "card"))
                return Meaning(f"{card} {signature.name.replace('.', ' ')}", frozenset(["whole"]))
            return Meaning(f"{given.get('who', '')} {_call(signature, given)}{period}".lstrip())

        return mean

    def _value(self, signature: Signature) -> Iterator[Rule]:
        name, zone = self._name(signature), self.nouns.zones.get(signature.name)
        default = "".join(f"{{{one.name}}}{PARTICLES.get(one.preposition, 'の')}" for one in signature.parameters)
        own = self.words.get(signature.name, "phrase")
        yield from self._word("measure", name, p.spelling(signature))
        yield from self._word("usual_time", self.words.get(signature.name, "when"), "")
        if k.member_kind(signature.result) == k.ACTION and signature.origin == "field":
            test = f"(({_with_gaps(signature, {})}) {'has' if isinstance(signature.result, k.Many) else 'is'} "
            yield self._rule("bearing", "{action}", lambda parts: Meaning(f"{test}{parts['action'].source})"))
        if signature.traits.reads == "location":
            yield from self._whereabouts(signature, own)
        elif own or name:
            tags = _tags(signature.result, signature.origin)
            if zone:
                tags |= {"cards"} if name.endswith(("札", "カード")) else set()
                tags |= _tags(k.CARD) if zone.single else set()
            for category, slots in (("value", "thing"), ("target", "each_fitting")):
                pattern = self._pattern(own or default, signature.parameters, self._unless_unsaid(slots))
                ending = "" if own else literal(name) + ("[<count.things>]" if signature.origin == "resource" else "")
                if category == "value":
                    yield from self._owned_value(signature, pattern, ending, tags)
                elif signature.hookable:
                    lead = "[{whose:hooked}(の|にとっての)]" if signature.personal else ""
                    yield self._rule(
                        category,
                        (pattern + lead if ending and _is_placed(signature) else lead + pattern) + ending,
                        self._as_target(signature),
                    )

    def _owned_value(self, signature: Signature, slots: str, name: str, tags: frozenset[str]) -> Iterator[Rule]:
        def meaning(unsaid: str = "$gap:anyone") -> Callable[[Parts], Meaning]:
            return lambda parts: Meaning(f"({_with_gaps(signature, parts, unsaid)})", tags)

        if not signature.personal:
            yield self._rule("value", slots + name, meaning())
        elif signature.origin == "defined" and signature.parameters:
            yield self._rule("value", f"[<value.for who={{whose:thing.anyone}} value=>]{slots}{name}", meaning("$own"))
            yield self._rule("value", f"^{slots}[{{whose}}]{name}", meaning())
        else:
            is_inner = name and _is_placed(signature)
            yield self._rule(
                "value", f"{slots}[{{whose}}]{name}" if is_inner else f"[{{whose}}]{slots}{name}", meaning()
            )

    @staticmethod
    def _as_target(signature: Signature) -> Callable[[Parts], Meaning]:
        def mean(parts: Parts) -> Meaning:
            given = _sources(parts)
            whose = given.get("whose", "your") if signature.personal else ""
            return Meaning(f"{whose} {_call(signature, given)}".lstrip())

        return mean

    def _whereabouts(self, signature: Signature, phrase: str) -> Iterator[Rule]:
        """ "The cell of that town" has a word for each kind of place."""
        (of,), general = signature.parameters, k.member_kind(signature.result)
        for kind in (one for one in self.kinds if one.within(general) and self._noun(one)):
            pattern = self._pattern(phrase.replace("{noun}", self._noun(kind)), (of,), self._in_full)
            if self.speaker.kind_key(kind) in (kind.name, f"kind.{kind.name}"):
                yield self._rule("value", pattern, meaning_of(f"#{family(kind)} #thing ({kind.name} of {{{of.name}}})"))

    @staticmethod
    def _in_full(parameter: Parameter, slot: Slot) -> str:
        return f"{{{slot.name}:thing.{family(parameter.type)}}}{slot.particle}"

    def _condition(self, signature: Signature) -> Iterator[Rule]:
        name, holds = p.spelling(signature), self.words.get(signature.name, "holds")
        kind = k.member_kind(signature.parameters[0].type) if signature.parameters else k.PLAYER
        is_of_one = len(signature.parameters) == 1 or (signature.personal and not signature.parameters)
        phrases = [holds] if holds else []
        if is_of_one and (self.words.get(signature.name, "adjective") or self._name(signature)):
            call = m.Call(k.FLAG, signature, m.You(self.nouns.actor), (None,), signature.span)
            words = {
                str((word := self.speaker.adjective(call, one)).text): word for one in self.kinds if one.within(kind)
            }
            for text, word in words.items():
                yield from self._word(
                    "adjective",
                    text,
                    name,
                    frozenset(["adjective", FOR + family(k.DICE if kind == k.NUMBER else kind)]),
                )
                subject = "".join(f"{{{one.name}}}が" for one in signature.parameters)
                noun = "" if any(one.type == k.ZONE for one in signature.parameters) else self._noun(kind)
                phrases += [] if holds else [f"{subject}{word.as_predicate(noun).plain!s}"]
        if signature.origin == "state":
            yield from self._word("flag", self._name(signature), name)
            yield from self._word("marked", self.words.get(signature.name, "adjective"), name)
        if not signature.parameters and not holds and self._name(signature):
            phrases.append(self.language.phrase("is.state").format(subject="", name=self._name(signature)))
        for phrase in filter(predicate_of, phrases):
            yield from self._statements(signature, phrase)

    def _statements(self, signature: Signature, phrase: str) -> Iterator[Rule]:
        def meaning(unsaid: str) -> Callable[[Parts], Meaning]:
            if signature is p.HAS_SEEN:
                form = "({player} has seen {card})"
                return lambda parts: Meaning(
                    form.format(**{"player": "$gap:anyone", "card": "$gap:card"} | _sources(parts))
                )
            return lambda parts: Meaning(f"({_with_gaps(signature, parts, unsaid)})")

        said = self._pattern(phrase, signature.parameters, self._unless_unsaid("thing"))
        if signature.personal:
            yield self._rule("state", f"[{{whose:holder}}]{said}~", meaning("$own"))
            yield self._rule("state", f"^{said}~", meaning("$gap:anyone"))
        else:
            yield self._rule("state", f"{said}~", meaning(""))
        if signature.hookable:
            lead = "[{whose:hooked}(にとって|が)]" if signature.personal else ""
            said = self._pattern(phrase, signature.parameters, self._unless_unsaid("fitting"))
            yield self._rule("ruling", f"{lead}{said}~", self._as_target(signature))

    def _changes(self, state: Signature) -> Iterator[Rule]:
        cleared = "0" if state.result == k.NUMBER else "no" if state.result == k.FLAG else "nothing"
        forms = {"set": "set ({}) to " + ("yes" if state.result == k.FLAG else "{}"), "clear": "set ({}) to " + cleared}
        forms |= {"add": "add {1} to ({0})", "subtract": "subtract {1} from ({0})"}
        parameters = (*state.parameters, Parameter("", "value", state.result))
        for part, form in forms.items():

            def mean(parts: Parts, form: str = form) -> Meaning:
                given = {one.name: "$left" for one in parameters} | _sources(parts)
                value = f"({given['value']}$per)" if state.result == k.NUMBER and "value" in parts else given["value"]
                return Meaning("$who " + form.format(_call(state, given, "$own" if state.personal else ""), value))

            phrase = self.words.get(state.name, part)
            if pattern := self._verb(self._pattern(phrase, parameters, self._in_a_step), phrase):
                yield self._rule("deed", pattern, mean)
