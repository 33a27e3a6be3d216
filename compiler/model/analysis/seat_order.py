"""Whether a step that all take in secret comes out the same whoever goes first, so that they can act at once.

It does if each changes only what is their own, or adds to a pile whose order nothing reads, and reads nothing that
another changes. Whatever is not known here to be harmless is taken to depend on the order.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from .. import kinds as k
from .. import nodes as m
from .. import primitives as p
from .. import queries as q
from ..nouns import Zone

_CARDS = "the cards"  # two words, so that no resource or state has the name
_PLAIN = (
    m.Constant | m.Setting | m.Named | m.Ref | m.You | m.Arithmetic | m.Compare | m.Logic | m.Not | m.Cases | m.Matches
    | m.Measure | m.Total | m.Per | m.Goods | m.Filter | m.Do | m.If | m.ForEach | m.Repeat | m.Let | m.Require
)  # fmt: skip
_MOVES = (p.MOVE_CARD, p.CONCEAL, p.DISCARD, p.PICK_UP, p.TURN_UP, p.TURN_DOWN, p.REVEAL)
_STEADY = (p.ACTIVE_PLAYER, p.NEXT_PLAYER, p.LEFT_PLAYER, p.RIGHT_PLAYER, p.PLAYER_COUNT, p.ROUND_NUMBER, p.DIFFERENCE)


@dataclass
class _Survey:
    model: m.Model
    changed: set[str] = field(default_factory=set)  # by each, of their own
    read: set[str] = field(default_factory=set)  # of the others', or of the table's
    points: set[k.Signature] = field(default_factory=set)  # that an ability may hook
    visited: dict[object, bool] = field(default_factory=dict)

    def is_harmless(self, part: object, me: m.Expr | None, mine: frozenset[m.Variable]) -> bool:
        """`me` is how the part names the one who acts, and `mine` their own cards."""
        nodes = m.walk(part)
        mine |= {node.variable for node in nodes if isinstance(node, m.Selection) and _is_own(node, me)}
        return all(self.allows(node, me, mine) for node in nodes)

    def allows(self, node: m.Node, me: m.Expr | None, mine: frozenset[m.Variable]) -> bool:
        if isinstance(node, m.Call):
            return self.allows_call(node, me, mine)
        if isinstance(node, m.Assign):
            self.changed.add(node.target.signature.name)
            return _is_of(node.target, me)
        if isinstance(node, m.Selection):
            self.read |= {_CARDS} if node.kind.within(k.CARD) and not _is_own(node, me) else set()
            return True
        return node.quantity == "each" if isinstance(node, m.Pick) else isinstance(node, _PLAIN)

    def allows_call(self, call: m.Call, me: m.Expr | None, mine: frozenset[m.Variable]) -> bool:
        signature = call.signature
        self.points.add(signature)
        given = [one and q.unpicked(one) for one in call.arguments]
        are_mine = [isinstance(one, m.Ref) and one.variable in mine for one in given]
        if signature.origin == "defined":
            found = self.model.definitions[signature.name]
            own = frozenset(one for one, is_mine in zip(found.variables, are_mine, strict=False) if is_mine)
            you = m.You(self.model.nouns.actor) if call.subject == me else None
            if (key := (signature, you, own)) not in self.visited:
                self.visited[key] = not found.invalid and self.is_harmless((found.formula, *found.steps), you, own)
            return self.visited[key]
        if signature.origin != "primitive":
            self.read |= {signature.name} if signature.origin != "zone" and not _is_of(call, me) else set()
            return True
        if signature.traits.goods:
            self.changed.update(q.resources_in(self.model.nouns, given[0]))
            return call.subject == me and signature is not p.STEAL and not self.has(m.Substitute)
        if signature in _MOVES:
            self.changed.add(_CARDS)
            return call.subject == me and are_mine[0] and all(map(self.order_is_unread, self.shared_targets(call, me)))
        asks_of_own = all(is_mine or _is_of(one, me) for one, is_mine in zip(given, are_mine, strict=True))
        return (
            signature in _STEADY or signature is p.BEARS or (signature.role != "action" and any(given) and asks_of_own)
        )

    def has(self, kind: type) -> bool:
        return any(isinstance(node, kind) for node in m.walk(q.all_rules(self.model)))

    def shared_targets(self, move: m.Call, me: m.Expr | None) -> list[Zone | None]:
        """Where it may put a card, other than in a zone of the mover's own. None is another's, or not known."""
        zones = self.model.nouns.zones
        if move.signature is p.DISCARD or move.signature is p.PICK_UP:
            return [one for one in zones.values() if one.role in move.signature.traits.needs_zones and not one.per]
        targets = (one for one in move.arguments[1:] if not _is_of(one, me))
        return [
            zones[one.signature.name] if isinstance(one, m.Call) and not one.signature.personal else None
            for one in targets
        ]

    def order_is_unread(self, zone: Zone | None) -> bool:
        """It is if the rules only put cards there, take all of them away, or count them."""
        if zone is None or zone.single or zone.role == "draw":
            return False
        nodes = m.walk(q.all_rules(self.model))
        calls = [node for node in nodes if isinstance(node, m.Call)]
        given = [one for call in calls if call.signature.traits.from_the_top for one in call.arguments[:2]]
        given += [q.pile_of(node) for node in nodes if isinstance(node, m.Pick) and node.quantity == "topmost"]
        piles = (one for one in given if one and k.fits(one.type, k.ZONE))
        is_elsewhere = all(isinstance(one, m.Call) and one.signature is not zone.signature for one in piles)
        return is_elsewhere and not any(call.signature is p.POSITION for call in calls)


def _is_of(expr: m.Expr | None, me: m.Expr | None) -> bool:
    """Whether it is a zone, a resource or a state of the one who acts."""
    if not isinstance(expr, m.Call) or expr.signature.origin in ("defined", "primitive"):
        return False
    return expr.signature.personal and expr.subject == me


def _is_own(things: m.Selection, me: m.Expr | None) -> bool:
    zones = (part.container for part in things.filters if isinstance(part, m.Within))
    owners = [part.owner for part in things.filters if isinstance(part, m.Owned)]
    return things.kind.within(k.CARD) and (any(_is_of(zone, me) for zone in zones) or me in owners)


def order_is_moot(model: m.Model, step: m.Sealable) -> bool:
    subject = q.subject_of(step)
    assert subject
    me, survey = q.unpicked(subject), _Survey(model)
    if isinstance(step, m.Do):
        blocks = [(step,)]
    elif isinstance(step, m.Assign):
        blocks = [(replace(step, value=q.unpicked(step.value), subject=me),)]
    else:
        blocks = step.options if isinstance(step, m.ChooseOne) else [(*step.head, *step.then), step.orelse]
    for first, *rest in filter(None, blocks):
        mine = frozenset[m.Variable]()
        if isinstance(first, m.Do) and (isinstance(step, m.Do | m.Assign) or first in q.openings(step)):
            # What it picks has been sealed before anybody acts.
            mine = frozenset(pick.selection.variable for pick in q.picks_of(first) if _is_own(pick.selection, me))
            first = q.resolved(first.call)
        if not survey.is_harmless((first, *rest), me, mine):
            return False
    hooked = {node.signature for node in m.walk(q.all_rules(model)) if isinstance(node, m.Pattern)}
    return not (survey.changed & survey.read or survey.points & hooked or survey.has(m.Whenever))
