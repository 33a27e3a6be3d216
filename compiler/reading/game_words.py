"""Rules made from one game's own words: its names, and the phrases for its actions, values and conditions.

The table of readings builds on their categories.

| Category | Is |
|---|---|
| `noun` | A kind, or a card's name |
| `named`, `tag`, `action`, `moment`, `resource`, `die`, `counter_name` | A name |
| `zone`, `value` | A name or a phrase, with a gap for each argument that is not said |
| `zone` | Also the table's `play_area`, as the one zone for a player's cards in play |
| `adjective`, `quality`, `state` | A condition: before a noun, after "is", and as a statement |
| `token` | The name of state that keeps a tag for each of some things, or else the table's `any_token` |
| `listed_goods` | A field of goods, such as a cost |
| `by_token` | The table's `making`, as such state: "make it desert" |
| `whereabouts` | A kind whose place is kept as state, as the fact that one of them is in some place |
| `bearing` | An action's name, as the fact that a card's field has that action |
| `deed`, `happening` | An action or a change of state, and an action that befalls something |
| `handing` | An action of receiving, as it is said by whoever causes it |
| `during`, `usual_time` | The `when` of an action, and that of a value |
| `pile_of` | A deck's name, as the one hidden pile that holds it |
| `when_lost` | The table's `between_rounds`, as the one action in which the rules take goods away |
| `verb`, `passive`, `moment_verb` | "Win" of "win a war"; "a town is built"; and a moment's name as a verb |
| `usual_action` | The action in which a value usually counts, as that value |
| `briefly_passive`, `verb_object` | "Town built", and "town" of "build a town" |
| `staging` | The verb of an action that picks a card and lays it in a zone of its own, as that zone |
| `allowance` | An action's verb, as the resource of which it uses up one: "+1 buy" |
| `draw_pile` | The table's `drawn_from`, as the pile from which one draws |
| `closing_at_the_end` | The table's `at_the_end`, as the moment for the end of the game |
| `round_moment` | The table's `each_round`, as the moment that the rules apply for all cards at once |
| `prize` | "Unrest" of "take an unrest card", as that action |
| `closing_moment`, `worth_moment` | The table's `game_end` and `worth`, as the moment for the end of the game |
| `arriving_moment` | The table's `arrival` and `entering`, as the moment for a card that is played |
| `only_die`, `top_face` | The table's `rolling`, as the game's one die, and the highest number on that |
| `scene` | The table's `setting`, as a test of the place where something such as a war is going on |

| Tag | Is on |
|---|---|
| `activated`, `arriving`, `automatic`, `closing` | A moment, by how the rules use it (`usage.py`) |
| `sole`, `fleeting`, `inflicted` | The same |
| `primitive`, `defined` | A deed. One that gives something up also has `price`, and one that can fail has `cost` |
| `gains`, `draws`, `puts` | A deed of those primitives |
| `paid_for`, `keyword` | A deed or an action in which something is paid, and one that is called as a moment is |
| `only_a_name` | A deed that is said so briefly that it can only name an event |
| `partial`; `part of` and an action | A deed that this `joint` action, such as a war, has its players take |
| `applying`; `applies` and a moment | A deed that applies that moment of its card |
| `sourced`; `from` and a zone | A deed whose card comes from there, unless the words say otherwise |
| `kept in` and a zone | A noun for cards, if each player has just one zone for cards in play |
| `cards`, `reset` | A resource that is called as cards are, and one that the rules set afresh |
| `object` and some words | A deed or a `verb` that has those words for its object |
| `hidden`, `live`, and a role | A zone |
| `plural` | A noun or a zone whose name is one |
| `gain` or `pay`, and a resource | An action that does so. `by` and a value may follow, which gives the price |
| `counts` and an adjective | The closing moment: which cards count then |
| `unsure` | An action whose gains are whatever some card lists |
| `in_play` | Such a noun, if it ends in the game's other name for a card, as "buildings" would |
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from ..model import kinds as k
from ..model import primitives as p
from ..model.kinds import Kind, Parameter, Signature, Type
from ..model.nouns import Zone
from ..prose.plan.speaker import Speaker
from ..prose.words.lexicon import SLOT
from .chart import Rule
from .joins.common import APPLIES, COUNTS, FOR, FROM, KEPT_IN, OBJECT, PART_OF
from .languages import TIMES, Argument, Language
from .meanings import Meaning, NounPhrase, Parts, block
from .patterns import parsed
from .tables import listed, meaning_of
from .usage import (
    allowances,
    counted_at_close,
    flows_of_actions,
    joint_actions,
    moment_applied,
    nobodys_actions,
    only_loss,
    prices,
    reset_resources,
    scenes,
    sources_of_cards,
    stages,
    tells_where,
    uses_of_moments,
)

_WHOLE_CATEGORIES = {k.NUMBER: "amount", k.MOMENT: "moment", k.DIE: "die"}
_DRAWS = (p.DRAW.name, p.DRAW_UP_TO.name)


def tags_of(type: Type) -> frozenset[str]:
    """A kind and all that it is within. A game's own have a sign, so that none is taken for one of the table's tags."""
    if isinstance(type, k.Many):
        return frozenset(["zone" if type.zone else "collection"])
    own = frozenset([type.name if type.parent in (None, k.THING, k.ACTOR) else f"={type.name}"])
    return own | tags_of(type.parent) if type.parent else own


def _true_ones(**tags: bool) -> tuple[str, ...]:
    return tuple(tag for tag, holds in tags.items() if holds)


def _kind_asked_for(type: Type) -> Kind:
    """Any card may turn out to be of a given deck."""
    kind = k.member_kind(type)
    return k.CARD if kind.within(k.CARD) else kind


class GameWords:
    def __init__(self, speaker: Speaker[Any], language: Language, kinds: Iterable[Kind]) -> None:
        self.speaker, self.model, self.nouns, self.words = speaker, speaker.model, speaker.nouns, speaker.words
        self.language, self.kinds = language, list(kinds)
        defined = (one.signature for one in self.model.definitions.values() if one.source in ("rules", "library"))
        declared = (*self.nouns.fields, *(one.signature for one in self.nouns.states.values()))
        self.signatures = [*defined, *declared, *(one for one in p.PRIMITIVES.values() if one.traits.spelt)]
        self.moment_uses, self.card_sources = uses_of_moments(self.model), dict(sources_of_cards(self.model))
        self.nobodys, self.prices = nobodys_actions(self.model), prices(self.model)
        self.joint = {name: parts for name, parts in joint_actions(self.model).items() if name not in self.nobodys}
        self.flows, self.stages = flows_of_actions(self.model), stages(self.model)
        self.allowances = allowances(self.model)
        card = self.words.get(speaker.kind_key(k.CARD))
        self.card_goods = next((one for one in self.nouns.resources if self.words.get(one) == card), "")
        self.moment_names = {self.words.get(one.id) for one in self.nouns.of_kind(k.MOMENT)} - {""}
        if hand := self.nouns.zone_for("hand"):
            self.card_sources[p.DISCARD.name] = hand.signature

    def rules(self) -> Iterator[Rule]:
        yield from self._nouns()
        yield from self._things()
        yield from self._only_die()
        reset = reset_resources(self.model)
        for name, resource in self.nouns.resources.items():
            is_cards = name == self.card_goods  # nobody holds those
            tags = _true_ones(cards=is_cards, reset=name in reset)
            yield from self._named("resource", name, Meaning(name, frozenset(tags)))
            if not is_cards:
                yield from self._value(resource.signature)
        if home := self._home_of_cards:
            yield from self._calling("zone", "^{play_area}", home, "({})", "zone", "live")
        for zone in self.nouns.zones.values():
            yield from self._zone(zone)
            piles = [one for one in self.nouns.zones.values() if one.holds == zone.holds and one.seen == "nobody"]
            if piles == [zone] and zone.holds != k.CARD:
                pile = Meaning(f"({self._call(zone.signature, {})})")
                key, card = self.speaker.kind_key(zone.holds), self.words.get(self.speaker.kind_key(k.CARD))
                yield from self._named("pile_of", key, pile, self.words.get(key).removesuffix(card).strip())
            if zone == self.nouns.zone_for("draw"):
                yield from self._rule("draw_pile", "{*drawn_from}", Meaning(f"({self._call(zone.signature, {})})"))
        if action := only_loss(self.model):
            yield from self._rule("when_lost", "{*between_rounds}", Meaning(f"$during[{action}]"))
        for signature in self.signatures:
            yield from {"action": self._action, "value": self._value, "condition": self._condition}[signature.role](
                signature
            )
        for state in self.nouns.states.values():
            yield from self._changes(state.signature)
            yield from self._kept_for_each(state.signature)
        for state, names in scenes(self.model).items():
            yield Rule(
                "scene", parsed("{setting}", self.language), meaning_of(f"#{' #'.join(names)} {state} is {{setting}}")
            )

    # Names

    def _names(self, key: str, *more: str) -> list[str]:
        name = self.words.get(key) or self.words.own_word(key)
        own = [name, *more, *(one for one in self.language.also(key) if "{" not in one)]
        return [form for one in own if one for form in self.language.nouns(key if one == name else "", one)]

    def _rule(self, category: str, pattern: str, meaning: Meaning) -> Iterator[Rule]:
        if pattern.strip("() "):
            yield Rule(category, parsed(pattern, self.language), lambda _: meaning)

    def _named(self, category: str, key: str, meaning: Meaning, *more: str) -> Iterator[Rule]:
        return self._rule(category, self.language.any_of(self._names(key, *more)), meaning)

    @cached_property
    def _home_of_cards(self) -> Signature | None:
        """The zone for each player's cards in play, if there is just one."""
        hand = self.nouns.zone_for("hand")
        usual = (k.CARD, hand.holds) if hand else (k.CARD,)  # a zone for one special deck is no home for "cards"
        live = [
            one.signature for one in self.nouns.zones.values() if one.live and not one.single and one.holds in usual
        ]
        return live[0] if len(live) == 1 and live[0].personal else None

    def _noun(self, category: str, key: str, meaning: Meaning, *more: str) -> Iterator[Rule]:
        home = self._home_of_cards if "card" in meaning.tags else None
        other_names = self.language.also(self.speaker.kind_key(k.CARD))
        endings = tuple(form for one in other_names for form in self.language.nouns("", one) if form)
        for name in self._names(key, *more):
            tags = [KEPT_IN + home.name, *(["in_play"] if name.endswith(endings) else [])] if home else []
            tags += ["plural"] if self.language.is_plural(name) else []
            yield from self._rule(category, self.language.any_of([name]), meaning.tagged(frozenset(tags)))

    def _nouns(self) -> Iterator[Rule]:
        for kind in self.kinds:
            phrase = NounPhrase(kind.name)
            meaning = Meaning(phrase.source, tags_of(kind) | {"alone"}, phrase)
            yield from self._noun("noun", self.speaker.kind_key(kind), meaning)
            yield from self._named("kind", self.speaker.kind_key(kind), Meaning(kind.name, tags_of(kind)))
        for design in (one for one in self.nouns.designs if one.id.isidentifier()):
            phrase = NounPhrase(design.id)
            meaning = Meaning(phrase.source, tags_of(k.CARD) | {"design"}, phrase)
            yield from self._noun("noun", design.id, meaning, design.names.get(self.words.language, ""))

    def _things(self) -> Iterator[Rule]:
        categories = {k.DIE: "die", k.COUNTER: "counter_name"}
        for thing in self.nouns.things.values():
            kind, name = thing.kind, thing.names.get(self.words.language, "")
            if kind.within(k.TAG):
                yield from self._tag(thing.id, kind)
            elif kind == k.MOMENT:
                yield from self._moment(thing.id)
            elif category := categories.get(kind):
                yield from self._named(category, thing.id, Meaning(thing.id))
            elif kind.parent in (k.PLACE, k.CHARACTER, k.TILE, k.GROUP) and "{" not in name:
                name = thing.id if self.nouns.grid and kind == self.nouns.grid.kind else name
                yield from self._named("named", thing.id, Meaning(thing.id, tags_of(kind)), name)

    def _moment(self, id: str) -> Iterator[Rule]:
        uses = frozenset[str](self.moment_uses.get(id, ()))
        counts = counted_at_close(self.model) if "closing" in uses else ""
        meaning = Meaning(id, uses | {COUNTS + counts} if counts else uses)
        yield from self._named("moment", id, meaning)
        yield from self._rule("moment_verb", self.language.clause(self.words.get(id), {}), meaning)
        if "closing" in uses:
            yield from self._rule("closing_moment", "{game_end}", meaning)
            yield from self._rule("worth_moment", "{worth}", meaning)
            yield from self._rule("closing_at_the_end", "{at_the_end}", meaning)
        if "automatic" in uses:
            yield from self._rule("round_moment", "{each_round}", meaning)
        elif "arriving" in uses:
            yield from self._rule("arriving_moment", "({arrival}|{entering})", meaning)

    def _only_die(self) -> Iterator[Rule]:
        for name, die in self.nouns.dice.items() if len(self.nouns.dice) == 1 else ():
            yield from self._rule("only_die", "{rolling}", Meaning(name))
            if not die.sorts:
                yield from self._rule("top_face", str(die.sides), Meaning(str(die.sides)))
                yield from self._rule("die", f"d{die.sides}", Meaning(name))

    def _tag(self, id: str, kind: Kind) -> Iterator[Rule]:
        having = (one for one in self.signatures if len(one.parameters) == 1 and k.member_kind(one.result) == kind)
        described = {_kind_asked_for(one.parameters[0].type) for one in having}
        tags = frozenset(FOR + one.name for one in described)
        yield from self._named("tag", id, Meaning(id, tags_of(kind) | tags))
        adjective = Meaning(id, tags | {"adjective"})
        yield from self._rule("adjective", self.language.any_of([self.words.get(id, "adjective")]), adjective)
        # "The desert" is any place that is desert.
        for one in described:
            phrase = NounPhrase(one.name, (id,))
            yield from self._noun("tag_noun", id, Meaning(phrase.source, tags_of(one), phrase))

    # Phrases

    def _arguments(self, signature: Signature) -> dict[str, Argument]:
        def argument(parameter: Parameter) -> Argument:
            type = parameter.type
            if isinstance(type, Kind) and type in _WHOLE_CATEGORIES:
                is_plain_number = type == k.NUMBER and signature.role != "action"
                return Argument("number" if is_plain_number else _WHOLE_CATEGORIES[type], "", parameter.optional)
            if type == k.GOODS or (isinstance(type, k.Many) and type.zone):
                goods = "goods" if signature is p.GAIN else "goods.!cards"
                return Argument("thing", goods if type == k.GOODS else "zone", parameter.optional)
            kind = _kind_asked_for(type)
            tag = kind.name if kind.name in tags_of(kind) else f"={kind.name}"
            if kind.parent in (k.PLACE, k.TILE, k.PIECE):  # "there" and "it" name no kind of the game's own
                tag += f"/some_{kind.parent.name}"
            return Argument("thing", tag if signature.role == "action" else f"{tag}.single", kind != k.ACTION)

        return {parameter.name: argument(parameter) for parameter in signature.parameters}

    def _call(self, signature: Signature, parts: Parts) -> str:
        name = p.spelling(signature)
        words = [f"$own[{name}]" if signature.personal and signature.role != "action" else name]
        for one in signature.parameters:
            if one.name in parts:
                given = parts[one.name].source.replace("$kind", _kind_asked_for(one.type).name)
                words += [one.preposition, re.sub("^\\$that:", "$arg:", given) if signature.role == "action" else given]
            elif not one.optional:
                words += [one.preposition, f"$gap:{_kind_asked_for(one.type).name}"]
        return " ".join(filter(None, words))

    def _phrases(self, signature: Signature, part: str, more: Sequence[str] = ()) -> Iterator[str]:
        """Those whose slots are all known."""
        known = {*(one.name for one in signature.parameters), *more}
        own = [self.words.get(signature.name, part)]
        own += self.language.also(signature.name) if part == ("do" if signature.role == "action" else "phrase") else []
        return (one for one in own if one and known.issuperset(SLOT.findall(one)))

    def _calling(self, category: str, pattern: str, signature: Signature, form: str, *tags: str) -> Iterator[Rule]:
        """`form` is the source around the call."""

        def mean(parts: Parts) -> Meaning:
            source = form.format(self._call(signature, parts)) + (parts["mark"].source if "mark" in parts else "")
            source = block(f"repeat {parts[TIMES].source} times", source) if TIMES in parts else source
            return Meaning(source, frozenset(tags))

        if pattern.strip("() "):
            yield Rule(category, parsed(pattern, self.language), mean)

    def _zone(self, zone: Zone) -> Iterator[Rule]:
        signature, single = zone.signature, zone.single
        is_plural = self.language.is_plural(self.words.get(signature.name))
        tags = _true_ones(zone=True, live=zone.live, plural=is_plural, hidden=zone.seen == "nobody")
        tags += (zone.role,) if zone.role else ()
        for pattern in self._ways_to_name(signature):
            yield from self._calling("zone", pattern, signature, "({})", *tags)
            yield from self._calling("value", pattern, signature, "({})", *tags_of(k.CARD)) if single else ()

    def _ways_to_name(self, signature: Signature) -> Iterator[str]:
        yield self.language.any_of(self._names(self.speaker.key_for(signature)))
        for phrase in self._phrases(signature, "phrase"):
            yield self.language.noun_phrase(phrase, self._arguments(signature))

    def _value(self, signature: Signature) -> Iterator[Rule]:
        if signature.result in (k.TEXT, k.GOODS):
            for pattern in self._ways_to_name(signature) if signature.result == k.GOODS else ():
                yield from self._calling("listed_goods", pattern, signature, "{}")
            return
        tags = (*tags_of(signature.result), signature.origin, *(["changeable"] if signature.hookable else []))
        tags += _true_ones(price=signature.name in self.prices)
        for pattern in self._ways_to_name(signature):
            yield from self._calling("value", pattern, signature, "({})", *tags)
        if k.member_kind(signature.result) == k.ACTION and signature.origin == "field":
            test = f"({self._call(signature, {})} {'has' if isinstance(signature.result, k.Many) else 'is'} {{}})"
            pattern = parsed("{action}", self.language)
            yield Rule("bearing", pattern, lambda parts: Meaning(test.format(parts["action"].source)))
        when = self.language.any_of([self.words.get(signature.name, "when")])
        yield from self._rule("usual_time", when, Meaning(signature.name))
        for action in (one.name for one in self.signatures if one.role == "action" and when != "()"):
            own_time = self.words.get(signature.name, "when")
            if own_time in (self.words.get(action, "when"), self.language.at_the_time_of(self.words.get(action))):
                yield from self._named("usual_action", action, Meaning(signature.name))

    def _condition(self, signature: Signature) -> Iterator[Rule]:
        name, arguments = signature.name, self._arguments(signature)
        for phrase in self._phrases(signature, "holds"):
            for pattern, form in self.language.statement(phrase, arguments, personal=signature.personal):
                yield from self._calling("state", pattern, signature, "({})", *filter(None, [form]))
        if len(signature.parameters) == 1 or (signature.personal and not signature.parameters):
            kind = _kind_asked_for(signature.parameters[0].type) if signature.parameters else k.ACTOR
            told = {p.IN_PLAY: "located", p.SPARE_PIECE: "spare"}.get(signature, "adjective")
            told = "located" if kind == k.CARD and tells_where(self.model, signature) else told
            meaning = Meaning(p.spelling(signature), frozenset(["adjective", told, FOR + kind.name]))
            own = self.words.get(name, "adjective") or self.words.get(name) or self.words.own_word(name)
            yield from self._rule("adjective", self.language.any_of([own, *self.language.also(name)]), meaning)
            quality = self.language.any_of([self.language.quality(own), self.words.get(name)])
            yield from self._rule("quality", quality, meaning)
            if kind.within(k.PLACE) and signature.origin == "defined" and self.words.get(name) != own:
                phrase = NounPhrase(kind.name, (name,))
                yield from self._named("tag_noun", name, Meaning(phrase.source, tags_of(kind), phrase))
        if not signature.parameters:
            yield from self._calling("flag", self.language.any_of(self._names(name)), signature, "({})")
        if signature is p.SPARE_PIECE:
            for kind in (one.kind for one in self.nouns.pieces):
                place = self.language.any_of([self.words.get(kind.name, "spare")])
                yield from self._rule(
                    "store", place, Meaning("spare", frozenset(["adjective", "spare", FOR + kind.name]))
                )

    def _action(self, signature: Signature) -> Iterator[Rule]:
        name, arguments = signature.name, self._arguments(signature)
        tags = [signature.origin, *(["cost"] if signature.traits.can_stop else [])]
        tags += ["price"] if signature.traits.goods == "out" or signature in (p.DISCARD, p.RETURN) else []
        tags += {p.GAIN: ["gains"], p.PUT: ["puts"]}.get(signature, [])
        tags += ["turn"] if name == self.model.flow.turn else []
        if whole := next((whole for whole, parts in self.joint.items() if name in parts), ""):
            tags += ["partial", PART_OF + whole] if signature.origin == "defined" else []
        if moment := moment_applied(self.model, signature):
            tags += ["applying", APPLIES + moment]
        if signature.origin == "defined":
            arguments[TIMES] = Argument("several")
        tags += self.flows.get(name, ())
        tags += _true_ones(paid_for=any(one.startswith("pay ") for one in tags), draws=signature.name in _DRAWS)
        tags += ["gains"] if self.language.is_a_gain(self.words.get(name, "do")) else []
        tags += ["keyword"] if self.words.get(name) in self.moment_names else []
        verb, shared = self.language.verb_and_object(self.words.get(name, "do"))
        tags += [OBJECT + shared] if shared else []
        yield from self._rule("verb", verb, Meaning(name, frozenset(tags)))
        yield from self._parts_of_phrase(signature, verb, shared)
        if zone := self.card_sources.get(name):
            tags += ["sourced", FROM + self._call(zone, {})]
        everyday = listed(self.language.table["actions"].get(name, ())) if signature.origin == "primitive" else ()
        patterns = [self.language.clause(one, arguments) for one in self._phrases(signature, "do")]
        patterns = patterns or [
            self.language.clause(one, arguments) for one in self.language.as_verbs(self.words.get(name))
        ]
        for pattern in (*patterns, *(self._everyday(one, arguments) for one in everyday)):
            yield from self._calling("deed", pattern, signature, "$who {}", *tags)
        for short in filter(None, map(self.language.shortened, self._phrases(signature, "do"))):
            if signature.origin == "defined" and (pattern := self.language.clause(short, arguments)):
                yield from self._calling("deed", f"^{pattern}", signature, "$who {}", *tags, "only_a_name")
        for phrase in filter(None, map(self.language.as_handed, self._phrases(signature, "do"))):
            yield from self._calling("handing", self.language.clause(phrase, arguments), signature, "$who {}")
        for phrase in self._phrases(signature, "passive"):
            yield from self._calling("happening", self.language.clause(phrase, arguments), signature, "$who {}")
        if signature.origin == "defined":
            for phrase in (*self._phrases(signature, "do"), *self._phrases(signature, "passive")):
                yield from self._calling("passive", self.language.passive(phrase, arguments), signature, "$who {}")
                brief = self.language.briefly_passive(phrase, arguments)
                yield from self._calling("briefly_passive", brief, signature, "$who {}")
            is_nobodys = name in self.nobodys and not signature.personal
            tags = ["nobodys" if is_nobodys else "taken", *{"turn", "applying", "keyword", "paid_for"} & {*tags}]
            tags += ["personal"] if signature.personal else ["joint"] if name in self.joint else []
            yield from self._named("action", name, Meaning(name, frozenset([*tags, *self.flows.get(name, ())])))
            when = self.language.any_of([self.words.get(name, "when")])
            yield from self._rule("during", when, Meaning(f"$during[{name}]"))

    def _parts_of_phrase(self, action: Signature, verb: str, its_object: str) -> Iterator[Rule]:
        if its_object:
            nouns = self.language.any_of(self.language.nouns("", its_object))
            yield from self._rule("verb_object", nouns, Meaning(action.name))
        if (zone := self.stages.get(action.name)) and its_object.endswith(
            self.words.get(self.speaker.kind_key(k.CARD))
        ):
            yield from self._rule("staging", verb, Meaning(f"({self._call(zone, {})})", frozenset(["defined"])))
        if resource := self.allowances.get(action.name):
            word = self.words.get(action.name, "do").partition(" ")[0]
            yield from self._rule("allowance", self.language.any_of(self.language.nouns("", word)), Meaning(resource))
        if action.origin == "defined" and action.name != self.model.flow.turn:
            prize = self.language.prize(self.words.get(action.name, "do"))
            yield from self._calling("prize", prize, action, "$who {}")

    def _everyday(self, written: str, arguments: Mapping[str, Argument]) -> str:
        """In a pattern of the table's `actions`, `{card}` is an argument, and `{card!}` one that is the object."""
        if re.fullmatch(r"[\w.]+", written, re.ASCII):
            return self.language.clause(self.words.get(written, "do"), arguments)

        def slot(found: re.Match[str]) -> str:
            return arguments[found[1]].slot(found[1], is_object=bool(found[2])) if found[1] in arguments else found[0]

        return re.sub(r"\{(\w+)(!?)\}", slot, written)

    def _kept_for_each(self, state: Signature) -> Iterator[Rule]:
        if len(state.parameters) != 1:
            return
        holder, kept = k.member_kind(state.parameters[0].type), k.member_kind(state.result)
        if kept.within(k.TAG):
            yield from self._named("token", state.name, Meaning(state.name))
            yield from self._rule("token", "^{any_token}", Meaning(state.name))
            yield from self._rule("by_token", "{*making}", Meaning(state.name))
        elif kept.within(k.PLACE) and not holder.within(k.PIECE):
            test = f"(any (a {holder.name} where {state.name} of {holder.name} is $gap:{kept.name}))"
            yield from self._named("whereabouts", self.speaker.kind_key(holder), Meaning(test))

    def _changes(self, state: Signature) -> Iterator[Rule]:
        is_number, is_flag = state.result == k.NUMBER, state.result == k.FLAG
        cleared = "0" if is_number else "no" if is_flag else "nothing"
        forms = {"set": "set {} to " + ("yes" if is_flag else "VALUE"), "clear": "set {} to " + cleared}
        forms |= {"add": "add VALUE to {}", "subtract": "subtract VALUE from {}"}
        value = Parameter("", "value", state.result)
        arguments = self._arguments(Signature("", "action", "defined", (*state.parameters, value)))
        arguments["value"] = arguments["value"]._replace(can_be_left_out=not is_number)
        for part, form in forms.items():
            for phrase in self._phrases(state, part, ["value"]):

                def mean(parts: Parts, form: str = form) -> Meaning | None:
                    if TIMES in parts:
                        return None
                    given = parts["value"].source if "value" in parts else f"$gap:{_kind_asked_for(state.result).name}"
                    return Meaning("$who " + form.format(self._call(state, parts)).replace("VALUE", given))

                if pattern := self.language.clause(phrase, arguments):
                    yield Rule("deed", parsed(pattern, self.language), mean)
