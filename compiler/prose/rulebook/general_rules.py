"""The rulebook's appendix: the questions that a player of this game can meet, and that common sense does not settle.

Nothing here may be the only statement of a game's own rule or declaration, since drift does not read it.
"""

from __future__ import annotations

from typing import TypeGuard

from ...lower.foresight.unknown_steps import may_be_upset, unknown_steps
from ...lower.step_analysis import can_stop
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import dice, picking
from ...model.analysis import zone_abilities as z
from ...model.analysis.flow_of_play import ranks_by_leaving, takes
from ...model.analysis.leaving_play import outlasts_play
from ...model.nouns import Nouns
from ...model.uses import definitions_reached, name_of, named_in
from ...secrecy.blind_picks import blind_picks
from ...secrecy.survey import survey
from ..plan.idioms import literal
from ..wording import Wording
from ..words.retired import RETIRED

APPENDIX = "book.appendix"
_IN_ORDER = ("add", "multiply", *m.DIVISIONS, "set", "cap")
_CHANGES = {change: change for change in _IN_ORDER} | {"subtract": "add"}
_LOOPS = m.ForEach | m.Repeat
_REWORDED_WHOLE = ("general.compulsory", "general.goods", "general.limits")

Topic = dict[str, bool]  # one item of the appendix: the keys of its sentences, and whether each is needed


def reminders(wording: Wording) -> list[str]:
    model, speaker, say = wording.model, wording.speaker, wording.words.say
    played = (*(model.definitions[name] for name in wording.inliner.users), *model.rules, *model.abilities.values())
    nodes = m.walk(played)
    active = speaker.name(p.ACTIVE_PLAYER if model.flow.turn else p.FIRST_PLAYER)
    live = [say("zone.someones", zone=speaker.name(zone.signature)) for zone in model.nouns.zones.values() if zone.live]
    slots = {"active": active, "round": say("round.name"), "zones": speaker.any_one_of(live) if live else ""}
    slots |= {"place": speaker.noun(k.PLACE), "world": say("world")}
    topics = [
        *_on_steps(model, played),
        *_on_turns(model, played),
        *_on_dice(wording, played),
        *_on_effects(model, nodes),
    ]
    own, found = wording.words.own["words"], []
    for topic in topics:
        keys = [f"general.{key}" for key, is_needed in topic.items() if is_needed]
        # The first key stands for the whole topic, and a game that rewords that gets just its own words.
        whole = f"general.{next(iter(topic))}"
        keys = [whole] if keys and whole in _REWORDED_WHOLE and own[whole] else keys
        found += [speaker.space.join(say(key, **slots) for key in keys)] if keys else []
    found += speaker.conventions(nodes)
    found += _on_modifiers(wording, [node for node in nodes if isinstance(node, m.Modifier)])
    return found + [say(key, **slots) for key, _ in own.items() if key in RETIRED and key.startswith("general.")]


def _picks_ahead_of_a_cost(model: m.Model, node: m.Node) -> bool:
    """Whether it is a `try` of an action in which a plain choice is narrowed by what comes after it."""
    called = definitions_reached(model, named_in(node.body, m.Call), m.Call) if isinstance(node, m.Try) else ()
    blocks = (model.definitions[name].steps for name in called if model.is_valid)
    later = (steps[at + 1 :] for steps in blocks for at, step in enumerate(steps) if isinstance(step, m.Choose))
    return any(can_stop(model, step) for steps in later for step in steps)


def _may_be_of_none(node: m.Node) -> bool:
    return isinstance(node, m.Total) and node.operator != "sum" and m.Where in map(type, node.over.filters)


def _apart(topics: Topic) -> list[Topic]:
    return [{key: is_needed} for key, is_needed in topics.items()]


def _on_steps(model: m.Model, played: tuple[object, ...]) -> list[Topic]:
    nouns, nodes = model.nouns, m.walk(played)
    used = {node.signature for node in nodes if isinstance(node, m.Call | m.Pattern)}
    by_hand = any(one.text for one in nouns.designs) or any(one.unwritten for one in model.rules)
    on_cards = {type(node) for node in m.walk(tuple(model.abilities.values()))}
    singly = [node for node in nodes if isinstance(node, m.Step) and picking.picked_singly(model, node)]
    unsaid = [step for step in singly if picking.as_told(model, step) is step]
    secrets = survey(model) if model.is_valid else None
    running_out = [one for one in nodes if isinstance(one, m.Trigger) and one.pattern.signature is p.RUN_OUT]
    dealt_from = {name for one in nodes if _calls(one, p.DEAL_OUT) for name in named_in(one)}
    single = {
        "singly": len(unsaid) < len(singly),
        "anew": any(isinstance(step, m.Do) and picking.is_watched(model, step) for step in unsaid),
        "unpaid" if p.PAY in used else "unpaid.no_payment": _may_stop_halfway(model, nodes),
        "unseen": bool(secrets) and any(isinstance(one, m.Let) and one.variable in secrets.worked_out for one in nodes),
        "unsaid": bool(secrets) and True in secrets.unsaid,
        "undrawn": bool(secrets) and False in secrets.unsaid,
        "judging": bool(secrets and secrets.asks_of_hidden()),
        "by_name": bool(secrets and secrets.by_name),
        "blind": bool(secrets and blind_picks(model)),
        "earmarks": any(isinstance(node, m.Goods) and node.purpose for node in nodes),
        "bans": any(q.is_ban(node) and _may_be_told_to(node, nodes) for node in nodes),
        "copying": p.COPY in used,
        "applier": any(map(_is_applied_by_another, nodes)),
        "first_drawn": any(isinstance(node, m.Do) and node.drawn for node in nodes)
        and any(isinstance(node, m.Modifier) and node.pattern.signature is p.DRAW and node.amount for node in nodes),
        "places": any(isinstance(node, m.Majority) and node.amounts[1:] and node.ties != "removed" for node in nodes),
        "secret_piles": any(_picks_a_pile(node, nouns) for node in nodes if q.is_sealed(node)),
        "extreme_of_none": any(map(_may_be_of_none, nodes)),
        "outcomes": p.SUCCEEDED in used or p.CALL_OFF in used,
        "trying": any(_picks_ahead_of_a_cost(model, node) for node in nodes),
        "stopping": any(_is_loop_in_loop(node) and p.STOP.name in named_in(node) for node in nodes),
    }
    return [
        {
            "compulsory": by_hand or bool(on_cards & {m.Trigger, m.Whenever}),
            "compulsory.skipping": by_hand or any(_may_find_nothing(node) for node in nodes),
        },
        {"you": m.You in on_cards and not nouns.ranges[k.CHARACTER]},  # of characters, the rules say so themselves
        {
            "goods": False,  # only as a game rewords it
            "goods.paying": p.PAY in used,
            "goods.losing": not used.isdisjoint((p.LOSE, p.STEAL)),
            "per": any(isinstance(node, m.Per) and node.size > 1 for node in nodes),
        },
        *_apart(single),
        {"past": m.Happened in map(type, nodes), "past.unseen": any(map(_asks_of_cards, nodes))},
        {
            "refilling": any(not _only_refills(one) for one in running_out),
            "dealing": bool(dealt_from) and any(_may_be_about(one, dealt_from, nouns) for one in running_out),
            "top_cards": bool(running_out)
            and any(isinstance(one, m.Pick) and one.quantity == "topmost" for one in nodes),
        },
        {name: one in used for name, one in p.PRIMITIVES.items() if one.traits.conceals},
    ]


def _on_turns(model: m.Model, played: tuple[object, ...]) -> list[Topic]:
    nouns, flow, nodes = model.nouns, model.flow, m.walk(played)
    used = {node.signature for node in nodes if isinstance(node, m.Call)}
    fired = [node for node in nodes if isinstance(node, m.Trigger | m.Whenever)]
    effects = (*fired, *model.abilities.values())
    inner = (model.definitions[name] for name in definitions_reached(model, named_in(effects, m.Call), m.Call))
    ends = (node for node in m.walk((*effects, *inner)) if isinstance(node, m.Do))
    return [
        {
            "players" if flow.turn else "players.no_turns": any(order_matters(model, node) for node in nodes),
            "ties": any(isinstance(node, m.ForEach) and node.key is not None for node in nodes),
        },
        {
            "ending": any(step.call.signature.traits.ends_game for step in ends),
            "ending_turn": p.END_TURN in used and bool(fired),
            "ending_round": p.END_ROUND in used and bool(fired),
        },
        {
            "missed_turns": p.SKIP_TURN in used,
            "extra_turns": p.EXTRA_TURN in used,
            "turns_owed": p.END_ROUND in used and not used.isdisjoint((p.SKIP_TURN, p.EXTRA_TURN)),
        },
        {"reversing": p.REVERSE_ORDER in used},
        {"eliminated" if nouns.designs else "eliminated.no_cards": p.ELIMINATE in used},
        {
            "gone_out": p.GO_OUT in used,
            "finishing": ranks_by_leaving(model),
            "finishing.eliminated": ranks_by_leaving(model) and p.ELIMINATE in used,
        },
    ]


def _on_effects(model: m.Model, nodes: tuple[m.Node, ...]) -> list[Topic]:
    nouns = model.nouns
    used = {node.signature for node in nodes if isinstance(node, m.Call | m.Pattern)}
    on_cards = [(card, node) for card, effect in model.abilities.items() for node in m.walk(effect)]
    triggers = [node for node in nodes if isinstance(node, m.Trigger)]
    card_triggers = [node for _, node in on_cards if isinstance(node, m.Trigger)]
    reactions = [one for one in triggers if z.is_reaction(nouns, one)]
    replaced = [one.pattern.signature for one in triggers if one.timing == "instead"]
    replaced += (one.pattern.signature for card, one in on_cards if _is_instead(one) and card.copies > 1)
    limited = [one for one in nodes if isinstance(one, m.Trigger | m.Whenever | m.Offer) and one.limit]
    lasting = [node for node in nodes if isinstance(node, m.Lasting)]
    # A ban that the rules impose for a while meets nothing: it has no card to outlast, and no order.
    if not any(isinstance(node, m.Lasting) for _, node in on_cards):
        lasting = [one for one in lasting if one.period.action or not all(map(q.is_ban, one.abilities))]
    changed = (test for one in m.walk(tuple(lasting)) if isinstance(one, m.Modifier) for test in one.pattern.tests)
    things = (one.type for one in changed if isinstance(one, m.Ref | m.ThisCard))
    single = {
        "any_time": any(isinstance(node, m.Offer) and z.is_at_any_time(node) for node in nodes),
        "instead": len(replaced) > len(set(replaced)),
    }
    return [
        {
            "triggers": any(isinstance(node, m.Trigger | m.Whenever) for _, node in on_cards),
            "triggers.rules": any(_may_set_itself_off(model, one) for one in triggers),
            "newcomers": any(_may_arrive_during(model, one) for one in card_triggers),
        },
        {
            "in_play": not used.isdisjoint((p.ENTER_PLAY, p.LEAVE_PLAY, p.IN_PLAY))
            and any(zone.live for zone in nouns.zones.values()),
            "parting": any(outlasts_play(card, one) for card, effect in model.abilities.items() for one in effect),
        },
        {
            "origins": any(isinstance(node, m.Origin) for _, node in on_cards),
            "hidden_ban": any(
                z.binds_its_holder(one) and z.is_secret(nouns, one) for own in model.abilities.values() for one in own
            ),
            "reactions": bool(reactions),
            "cancelling": any(map(_can_be_cancelled, reactions)),
        },
        *_apart(single),
        {
            "lasting": bool(lasting),
            "lasting.order": any(isinstance(node, m.Trigger) for node in m.walk(tuple(lasting))),
            "lasting.things": any(k.fits(one, k.CARD) or k.fits(one, k.PIECE) for one in things),
            "lasting.out": bool(lasting) and takes(model, p.ELIMINATE),
            "lasting.action": any(step.period.action for step in lasting),
        },
        {
            "limits": any(isinstance(node, m.Limit) and card.copies > 1 for card, node in on_cards),
            "limits.declining": any(isinstance(node, m.May) for node in m.walk(tuple(limited))),
            "limits.turn": m.Limit("turn") in nodes,
        },
    ]


def _calls(node: m.Node, signature: k.Signature) -> bool:
    return isinstance(node, m.Call) and node.signature is signature


def _is_instead(node: m.Node) -> TypeGuard[m.Trigger]:
    return isinstance(node, m.Trigger) and node.timing == "instead"


def _led_to(model: m.Model, part: object) -> set[str]:
    """The names that it calls, however indirectly."""
    inner = (model.definitions[name] for name in definitions_reached(model, named_in(part, m.Call), m.Call))
    return set(named_in((part, *inner), m.Call))


def _may_set_itself_off(model: m.Model, trigger: m.Trigger) -> bool:
    if name_of(trigger.pattern) not in _led_to(model, trigger.body):
        return False
    gained = {name for node in m.walk(trigger.body) if isinstance(node, m.Goods) for name, _ in node.items}
    return not trigger.pattern.resource or not gained or trigger.pattern.resource in gained


def _may_arrive_during(model: m.Model, trigger: m.Trigger) -> bool:
    """Whether its card can come into play during the very action that it waits for."""
    action = model.definitions.get(trigger.pattern.signature.name)
    live = {name for name, zone in model.nouns.zones.items() if zone.live}
    inner = (model.definitions[name] for name in definitions_reached(model, named_in(action, m.Call), m.Call))
    moves = [node for node in m.walk((action, *inner)) if isinstance(node, m.Call) and node.signature is p.MOVE_CARD]
    arrives = any(not live.isdisjoint(named_in(move.arguments[1])) for move in moves)
    return trigger.timing == "after" and (arrives or trigger.pattern.signature is p.MOVE_CARD)


def _may_be_told_to(ban: m.Node, nodes: tuple[m.Node, ...]) -> bool:
    """Whether what it forbids is ever an instruction, and not just an option."""
    options = {step for node in nodes if isinstance(node, m.ChooseOne | m.May) for step in q.openings(node)}
    steps = (node for node in nodes if isinstance(node, m.Do) and node not in options)
    return isinstance(ban, m.Modifier) and any(step.call.signature == ban.pattern.signature for step in steps)


def _is_loop_in_loop(node: m.Node) -> bool:
    return isinstance(node, _LOOPS) and any(isinstance(inner, _LOOPS) for inner in m.walk(node.body))


def _only_refills(trigger: m.Trigger) -> bool:
    steps = (node for node in m.walk(trigger.body) if isinstance(node, m.Do))
    return all(step.call.signature in (p.MOVE_CARD, p.SHUFFLE) for step in steps)


def _may_be_about(trigger: m.Trigger, zones: set[str], nouns: Nouns) -> bool:
    named = set(named_in(trigger.pattern)) & nouns.zones.keys()
    return not named or not named.isdisjoint(zones)


def order_matters(model: m.Model, node: m.Node) -> bool:
    """Whether several players decide something one after another, with no word of who goes first."""
    if isinstance(node, m.ForEach) and node.order == "listed":
        actors = node.selection
    elif isinstance(node, m.Step) and isinstance(who := q.subject_of(node), m.Pick) and who.quantity == "each":
        actors = who.selection
    else:
        return False
    but_you = actors.kind == k.PLAYER and any(isinstance(part, m.Rival) for part in actors.filters)
    if not actors.kind.within(k.ACTOR) or len(model.nouns.ranges[actors.kind]) - but_you < 2 or q.is_sealed(node):
        return False
    names = named_in(node, m.Call)
    if model.flow.turn in names and model.flow.round:  # the round says whose turn comes first
        return False
    inside = m.walk((node, *(model.definitions[name] for name in definitions_reached(model, names, m.Call))))
    picks = (one for one in inside if isinstance(one, m.Pick) and not q.of_spare_pieces(one.selection))
    return any(isinstance(one, m.May | m.ChooseOne) for one in inside) or any(pick.asks for pick in picks)


def _may_stop_halfway(model: m.Model, nodes: tuple[m.Node, ...]) -> bool:
    """Whether a cost comes after something that cannot be foreseen, or among steps that nobody chose to take."""
    if not model.is_valid:
        return False
    flow = model.flow
    compulsory = [model.definitions[name].steps for name in (flow.setup, flow.round, flow.turn) if name]
    compulsory += (node.body for node in nodes if isinstance(node, m.Trigger | m.Whenever))
    stops = (can_stop(model, step) for steps in compulsory if len(steps) > 1 for step in steps)
    return any(stops) or unknown_steps(model).are_in_rules or may_be_upset(model, nodes)


def _asks_of_cards(node: m.Node) -> bool:
    tests = node.pattern.tests if isinstance(node, m.Happened) else ()
    return any(isinstance(test, m.Selection) and test.filters and test.kind.within(k.CARD) for test in tests)


def _on_dice(wording: Wording, played: tuple[object, ...]) -> list[Topic]:
    names, nodes = dice.named_in(played), m.walk(played)
    lying = [die for name, die in wording.model.nouns.dice.items() if name in names]
    calls = [node for node in nodes if isinstance(node, m.Call)]
    used = {call.signature for call in calls}
    counted = (pick for pick in map(dice.handful, calls) if pick and pick.quantity != "each")
    some = p.ROLL in used or any(_leaves_some(wording, pick) for pick in counted)
    needs = {
        "dice.aside": some and any((die.each or die.count) > 1 for die in lying),
        "dice.total": any(one.origin == "die" and one.name in names for one in used),
        "dice.triggers": any(isinstance(node, m.Pattern) and node.signature is p.ROLL for node in nodes),
        "dice.kept": p.KEEP in used,
        "dice.again": p.REROLL in used and any(die.count > 1 for die in lying),
        "dice.turned": any(one.traits.may_not_fit for one in used),
        "dice.spare": p.RETURN_DIE in used and not dice.have_a_cup(wording.model),
    }
    return _apart(needs) if lying else []


def _leaves_some(wording: Wording, handful: m.Pick) -> bool:
    die = dice.declared(wording.model.nouns, handful.type)
    return (literal(handful.count) if handful.count else 1) != (die.each or die.count)


def _on_modifiers(wording: Wording, modifiers: list[m.Modifier]) -> list[str]:
    """Only changes to the same thing can meet."""
    say, by_point = wording.words.say, dict[object, set[str]]()
    for one in modifiers:
        by_point.setdefault((one.pattern.signature.name, one.pattern.resource), set()).add(one.change)
    mixed = [
        kinds for changes in by_point.values() if len(kinds := {_CHANGES[c] for c in changes & _CHANGES.keys()}) > 1
    ]
    kinds = [say(f"change.{kind}") for kind in dict.fromkeys(_CHANGES.values()) if any(kind in one for one in mixed)]
    sentences = [say("general.modifiers", changes=say("join.list").join(kinds))] if kinds else []
    if raising := [one for one in modifiers if one.pattern.resource and one.change in ("add", "set")]:
        is_paid = any(one.pattern.signature is p.PAY for one in raising)
        sentences.append(say("general.no_change" if is_paid else "general.no_change.no_payment"))
    if any({"allow", "forbid"} <= changes for changes in by_point.values()):
        sentences.append(say("general.forbidding"))
    return [wording.speaker.space.join(sentences)] if sentences else []


def _can_be_cancelled(reaction: m.Trigger) -> bool:
    """Whether it replaces something that is done with a card, which may be another reaction's."""
    return reaction.timing == "instead" and any(k.fits(one.type, k.CARD) for one in reaction.pattern.variables)


def _picks_a_pile(step: m.Node, nouns: Nouns) -> bool:
    return any(isinstance(node, m.Pick) and q.supply_of(nouns, node.selection) for node in m.walk(step))


def _is_applied_by_another(node: m.Node) -> bool:
    """Whether it has someone apply an effect of a card that may not be theirs."""
    if not (isinstance(node, m.Call) and node.signature.traits.runs_effect) or isinstance(node.subject, m.You):
        return False
    theirs = (one for one in m.walk(node.arguments) if isinstance(one, m.Call) and one.signature.origin == "zone")
    return not any(one.signature.personal and one.subject == q.unpicked(node.subject) for one in theirs)


def _may_find_nothing(node: m.Node) -> bool:
    return isinstance(node, m.ChooseOne) or (isinstance(node, m.Pick) and node.quantity != "each")
