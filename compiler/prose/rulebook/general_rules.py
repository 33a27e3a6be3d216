"""The rulebook's general rules. Each is printed only in a game that needs it."""

from __future__ import annotations

from ...lower.foresight.unknown_steps import unknown_steps
from ...lower.step_analysis import can_stop
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import dice, picking
from ...model.analysis import zone_abilities as z
from ...model.analysis.flow_of_play import takes
from ...model.analysis.leaving_play import outlasts_play
from ...model.nouns import Nouns
from ...model.uses import named_in
from ...secrecy.survey import survey
from ..plan.idioms import end_of_group, literal
from ..wording import Wording

_CHANGES = {"add": "add", "subtract": "add", "multiply": "multiply", "set": "set", "cap": "cap"}  # in their order


def reminders(wording: Wording) -> dict[str, list[str]]:
    """The general rules that this game needs, by the key of their heading."""
    model, nouns, speaker, say = wording.model, wording.model.nouns, wording.speaker, wording.words.say
    played = (*(model.definitions[name] for name in wording.inliner.users), *model.rules, *model.abilities.values())
    nodes = m.walk(played)
    used = {node.signature for node in nodes if isinstance(node, m.Call | m.Pattern)}
    present = {type(node) for node in nodes}
    loops = [node for node in nodes if isinstance(node, m.ForEach)]
    floored = (one for one in nouns.resources.values() if one.floor)
    pays, loses = p.PAY in used, bool(used & {p.LOSE, p.STEAL})
    unpaid = "" if pays else ".no_payment"  # the ending of a key, for a game in which nothing is paid
    floors = [
        say(f"general.floor{unpaid}", resource=speaker.name(one.signature), floor=one.floor)
        for one in floored
        if pays or loses
    ]
    on_cards = {type(node) for node in m.walk(tuple(model.abilities.values()))}
    by_hand = any(one.text for one in nouns.designs) or any(one.unwritten for one in model.rules)
    parts = {
        "compulsory": {
            "general.compulsory": by_hand or bool(present & {m.May, m.Offer, m.Substitute}),
            "general.compulsory.skipping": by_hand or any(map(_may_find_nothing, nodes)),
        },
        "goods": {
            "general.goods.paying": pays,
            "general.goods.losing": loses,
            "general.goods": pays or loses,
            "general.goods.start": bool(nouns.resources) and not (pays or loses),
        },
    }
    hiding = [f"general.{name}" for name, one in p.PRIMITIVES.items() if one.traits.conceals and one in used]
    singly = [node for node in nodes if isinstance(node, m.Step) and picking.picked_singly(model, node)]
    unsaid = [step for step in singly if picking.as_told(model, step) is step]
    main_line = [model.definitions.get(name) for name in (model.flow.round, model.flow.turn)]
    steps = {
        f"options{unpaid}": m.ChooseOne in present and (pays or m.Require in present),
        "singly": len(unsaid) < len(singly),
        "anew": any(isinstance(step, m.Do) and picking.is_watched(model, step) for step in unsaid),
        f"unpaid{unpaid}": _may_stop_halfway(model, nodes),
        "players" if model.flow.turn else "players.no_turns": any(_goes_round(node, nouns) for node in nodes),
        "unseen": model.is_valid
        and any(one.variable in survey(model).worked_out for one in nodes if isinstance(one, m.Let)),
        "judging": model.is_valid and bool(survey(model).judged),
        "by_name": model.is_valid and bool(survey(model).by_name),
        "unsaid": model.is_valid and True in survey(model).unsaid,
        "undrawn": model.is_valid and False in survey(model).unsaid,
        "reversed": any(loop.order == "backwards" and loop.selection.kind == k.PLAYER for loop in loops),
        "past": m.Happened in present,
        "past.unseen": any(map(_asks_of_cards, nodes)),
        "earmarks": any(isinstance(node, m.Goods) and node.purpose for node in nodes),
        "bans": any(map(q.is_ban, nodes)),
        "cards": any(model.abilities.values()),
        "moments": p.COPY in used or any(_may_lack_moment(model, node) for node in nodes),
        "copying": p.COPY in used,
        "applier": any(_is_applied_by_another(node) for node in nodes),
        "empty": p.EMPTY_PLACE in used,
        "ties": any(loop.key is not None for loop in loops),
        "tied": not wording.words.own["words"]["highest.alone"] and any(_may_tie(node, nouns) for node in nodes),
        "first_drawn": any(isinstance(node, m.Do) and node.drawn for node in nodes)
        and any(isinstance(node, m.Modifier) and node.pattern.signature is p.DRAW and node.amount for node in nodes),
        "per": any(isinstance(node, m.Per) and node.size > 1 for node in nodes),
        "places": any(isinstance(node, m.Majority) and node.amounts[1:] and node.ties != "removed" for node in nodes),
        "refilling": p.RUN_OUT in used,
        "dealing": p.RUN_OUT in used and p.DEAL_OUT in used,
        "top_cards": p.RUN_OUT in used
        and any(isinstance(node, m.Pick) and node.quantity == "topmost" for node in nodes),
        "rest": p.REST in used,
        "different": p.DIFFERENT in used,
        "passing": p.PASS_ZONE in used or p.PASS_CARD in used,
        "secret_piles": any(_picks_a_pile(node, nouns) for node in nodes if q.is_sealed(node)),
        "ending": any(_ends(part) for part in played if part not in main_line),
        "stopping": p.STOP in used,
        "naming": p.NAME_CARD in used,
        "ending_turn": p.END_TURN in used,
        "ending_round": p.END_ROUND in used,
        "missed_turns": p.SKIP_TURN in used,
        "extra_turns": p.EXTRA_TURN in used,
        "turns_owed": p.END_ROUND in used and bool(used & {p.SKIP_TURN, p.EXTRA_TURN}),
        "reversing": p.REVERSE_ORDER in used,
        "eliminated" if nouns.designs else "eliminated.no_cards": p.ELIMINATE in used,
    }
    place, active = speaker.noun(k.PLACE), speaker.name(p.ACTIVE_PLAYER if model.flow.turn else p.FIRST_PLAYER)
    slots = {"place": place, "active": active, "round": say("round.name")}
    on_steps = [
        *_in_parts(wording, "general.compulsory", parts["compulsory"]),
        *(say(f"general.{key}", **slots) for key, needed in steps.items() if needed),
        *_in_parts(wording, "general.goods", parts["goods"]),
        *floors,
    ]
    secret = (one for one in nouns.states.values() if one.seen != "everyone")
    on_steps += (
        speaker.finished(say(f"general.secret.{one.seen}", state=speaker.name(one.signature))) for one in secret
    )
    if any(map(_could_mean_spare_pieces, nodes)):
        on_steps.append(say("general.pieces", world=wording.words.say("world")))
    for sheet in (one for one in nouns.states.values() if one.sheet and p.EMPTY_ROW in used):
        row = speaker.indefinite(m.Variable("", sheet.per[1]))
        on_steps.append(speaker.finished(say("general.empty.row", row=row)))
    on_steps += _on_dice(wording, played)
    if not used.isdisjoint((p.ENTER_PLAY, p.LEAVE_PLAY, p.IN_PLAY)):
        live = [say("zone.someones", zone=speaker.name(zone.signature)) for zone in nouns.zones.values() if zone.live]
        on_steps += [say("general.in_play", zones=speaker.any_one_of(live))] if live else []
    if hiding:
        on_steps.append(speaker.space.join(map(say, ["general.face_down", *hiding] if on_cards else hiding)))
    reactions = [node for node in nodes if isinstance(node, m.Trigger) and z.is_reaction(nouns, node)]
    fired = {m.Trigger, m.Whenever}
    order = {
        "triggers.chosen" if model.flow.chosen_order else "triggers": bool(on_cards & fired),
        "triggers.rules": bool(present & fired) and not on_cards & fired,
        "newcomers": m.Trigger in on_cards,
        "parting": any(outlasts_play(card, one) for card, effect in model.abilities.items() for one in effect),
        "origins": m.Origin in on_cards,
        "reactions": bool(reactions),
        "cancelling": any(map(_can_be_cancelled, reactions)),
        "any_time": any(isinstance(node, m.Offer) and z.is_at_any_time(node) for node in nodes),
        "instead": any(isinstance(node, m.Trigger) and node.timing == "instead" for node in nodes),
    }
    on_order = [say(f"general.{key}", active=active) for key, needed in order.items() if needed]
    on_order += _on_modifiers(wording, [node for node in nodes if isinstance(node, m.Modifier)])
    on_order += _on_lasting(wording, [node for node in nodes if isinstance(node, m.Lasting)])
    if m.Limit in present:
        limits = {"general.limits": m.Limit in on_cards, "general.limits.declining": bool(present & {m.May, m.Offer})}
        on_order += _in_parts(wording, "general.limits", limits)
    if m.Limit("turn") in nodes:
        on_order.append(say("general.limits.turn"))
    return {"book.steps": on_steps, "book.order": on_order}


def _may_tie(node: m.Node, nouns: Nouns) -> bool:
    """Whether it is "the" one with the highest value, of which ties may leave none."""
    if not (isinstance(node, m.Measure) and node.operator == "the") or end_of_group(node.collection, nouns):
        return False
    return any(isinstance(part, m.Extreme) for part in node.collection.filters)


def _may_stop_halfway(model: m.Model, nodes: tuple[m.Node, ...]) -> bool:
    """Whether a cost comes after something that cannot be foreseen, or among steps that nobody chose to take."""
    if not model.is_valid:
        return False
    flow = model.flow
    compulsory = [model.definitions[name].steps for name in (flow.setup, flow.round, flow.turn) if name]
    compulsory += (node.body for node in nodes if isinstance(node, m.Trigger | m.Whenever))
    stops = (can_stop(model, step) for steps in compulsory if len(steps) > 1 for step in steps)
    return any(stops) or unknown_steps(model).are_in_rules


def _asks_of_cards(node: m.Node) -> bool:
    tests = node.pattern.tests if isinstance(node, m.Happened) else ()
    return any(isinstance(test, m.Selection) and test.filters and test.kind.within(k.CARD) for test in tests)


def _on_lasting(wording: Wording, steps: list[m.Lasting]) -> list[str]:
    modifiers = (one for step in steps for one in step.abilities if isinstance(one, m.Modifier))
    picked = (test for one in modifiers for test in one.pattern.tests if isinstance(test, m.Ref | m.ThisCard))
    needed = {
        "general.lasting": True,
        "general.lasting.things": any(k.fits(one.type, k.CARD) or k.fits(one.type, k.PIECE) for one in picked),
        "general.lasting.out": takes(wording.model, p.ELIMINATE),
        "general.lasting.action": any(step.period.action for step in steps),
    }
    return [wording.speaker.space.join(wording.words.say(key) for key in needed if needed[key])] if steps else []


def _on_dice(wording: Wording, played: tuple[object, ...]) -> list[str]:
    say, names, nodes = wording.words.say, dice.named_in(played), m.walk(played)
    lying = [die for name, die in wording.model.nouns.dice.items() if name in names]
    calls = [node for node in nodes if isinstance(node, m.Call)]
    used = {call.signature for call in calls}
    counted = (pick for pick in map(dice.handful, calls) if pick and pick.quantity != "each")
    needs = {
        "aside": p.ROLL in used or any(_leaves_some(wording, pick) for pick in counted),
        "total": any(one.origin == "die" and one.name in names for one in used),
        "triggers": any(isinstance(node, m.Pattern) and node.signature is p.ROLL for node in nodes),
        "kept": p.KEEP in used,
        "again": p.REROLL in used and any(die.count > 1 for die in lying),
        "turned": any(one.traits.may_not_fit for one in used),
        "spare": p.RETURN_DIE in used,
    }
    if not lying:
        return []
    needs["aside"] &= any((die.each or die.count) > 1 for die in lying)
    found = [say("general.dice"), *(say(f"general.dice.{key}") for key, needed in needs.items() if needed)]
    cups = (wording.speaker.noun(die.kind, plural=True) for die in lying if die.hidden)
    return [*found, *(say("general.dice.hidden", dice=name) for name in cups)]


def _leaves_some(wording: Wording, handful: m.Pick) -> bool:
    die = dice.declared(wording.model.nouns, handful.type)
    return (literal(handful.count) if handful.count else 1) != (die.each or die.count)


def _on_modifiers(wording: Wording, modifiers: list[m.Modifier]) -> list[str]:
    say, changes = wording.words.say, {one.change for one in modifiers}
    kinds = [say(f"change.{kind}") for kind in dict.fromkeys(_CHANGES[one] for one in _CHANGES if one in changes)]
    sentences = [say("general.modifiers", changes=say("join.list").join(kinds))] if len(kinds) > 1 else []
    if any(one.pattern.resource for one in modifiers):
        is_paid = any(one.pattern.signature is p.PAY for one in modifiers)
        sentences.append(say("general.no_change" if is_paid else "general.no_change.no_payment"))
    if {"allow", "forbid"} <= changes:
        sentences.append(say("general.forbidding"))
    return [wording.speaker.space.join(sentences)] if sentences else []


def _can_be_cancelled(reaction: m.Trigger) -> bool:
    """Whether it replaces something that is done with a card, which may be another reaction's."""
    return reaction.timing == "instead" and any(k.fits(one.type, k.CARD) for one in reaction.pattern.variables)


def _in_parts(wording: Wording, whole: str, parts: dict[str, bool]) -> list[str]:
    """One rule, of the sentences that are needed. A game that rewords the whole rule gets just its own words."""
    keys = [key for key, is_needed in parts.items() if is_needed]
    keys = [whole] if keys and wording.words.own["words"][whole] else keys
    return [wording.speaker.space.join(map(wording.words.say, keys))] if keys else []


def _picks_a_pile(step: m.Node, nouns: Nouns) -> bool:
    return any(isinstance(node, m.Pick) and q.supply_of(nouns, node.selection) for node in m.walk(step))


def _is_applied_by_another(node: m.Node) -> bool:
    """Whether it has someone apply an effect of a card that may not be theirs."""
    if not (isinstance(node, m.Call) and node.signature.traits.runs_effect) or isinstance(node.subject, m.You):
        return False
    theirs = (one for one in m.walk(node.arguments) if isinstance(one, m.Call) and one.signature.origin == "zone")
    return not any(one.signature.personal and one.subject == q.unpicked(node.subject) for one in theirs)


def _goes_round(node: m.Node, nouns: Nouns) -> bool:
    """Whether it can have several players act, one after another."""
    if isinstance(node, m.ForEach) or (isinstance(node, m.Pick) and node.quantity not in ("one", "random")):
        things = node.selection
        but_you = things.kind == k.PLAYER and any(isinstance(part, m.Rival) for part in things.filters)
        return things.kind.within(k.ACTOR) and len(nouns.ranges[things.kind]) - but_you > 1
    return isinstance(node, m.Trigger | m.Whenever) and nouns.max_players > 1


def _may_find_nothing(node: m.Node) -> bool:
    return isinstance(node, m.ChooseOne) or (isinstance(node, m.Pick) and node.quantity != "each")


def _may_lack_moment(model: m.Model, node: m.Node) -> bool:
    """Whether it uses a moment that some card does not have."""
    if not (isinstance(node, m.Call) and node.signature is p.USE and isinstance(moment := node.arguments[0], m.Named)):
        return False
    owned = ([one.moment.id for one in own if isinstance(one, m.Moment)] for own in model.abilities.values())
    return any(moment.thing.id not in moments for moments in owned)


def _could_mean_spare_pieces(node: m.Node) -> bool:
    """Whether it speaks of pieces without saying where they are."""
    if not (isinstance(node, m.Selection) and node.kind.within(k.PIECE)) or q.of_spare_pieces(node):
        return False
    return not any(isinstance(part, m.Within | m.NextTo | m.OnGrid) for part in node.filters)


def _ends(part: object, states: frozenset[str] = frozenset()) -> bool:
    """Whether it ends the game, or changes one of these states."""
    return any(
        (isinstance(node, m.Do) and node.call.signature.traits.ends_game)
        or (isinstance(node, m.Assign) and node.target.signature.name in states)
        for node in m.walk(part)
    )


def endings(wording: Wording) -> list[str]:
    """The entries and cards that end the game, or set a flag on which that depends."""
    model, speaker = wording.model, wording.speaker
    tests = [node for node in m.walk(q.all_rules(model)) if isinstance(node, m.If)]
    flags = {name for name, one in model.nouns.states.items() if one.signature.result == k.FLAG and not one.per}
    deciding: frozenset[str] = frozenset()
    for _ in flags:
        conditions = tuple(one.condition for one in tests if _ends(one, deciding))
        deciding = frozenset(flags.intersection(named_in(conditions)))
    entries: dict[str, object] = {name: one for name, one in model.definitions.items() if name in wording.named}
    entries |= {rule.name: rule for rule in model.rules}

    def leads_there(part: object) -> bool:
        return _ends((part, *wording.inliner.spelt_into(part)), deciding)

    found = [wording.words.get(name) or name for name, one in entries.items() if leads_there(one)]
    cards = (design for design in model.nouns.designs if design.copies and leads_there(model.abilities[design]))
    found += map(speaker.design_name, cards)
    return [wording.words.say("book.reference", name=speaker.finished(name)) for name in found]
