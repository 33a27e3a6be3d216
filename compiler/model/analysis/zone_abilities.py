"""Questions about the abilities that work from a zone where their card is not in play, or at any time."""

from __future__ import annotations

from .. import nodes as m
from ..nouns import Nouns, Zone


def origin_of(ability: m.Ability) -> m.Origin | None:
    return ability.origin if isinstance(ability, m.Trigger | m.Modifier | m.Offer) else None


def zone_of(nouns: Nouns, origin: m.Origin) -> Zone | None:
    return nouns.zones[origin.zone.signature.name] if origin.zone else None


def is_secret(nouns: Nouns, ability: m.Ability) -> bool:
    """Whether it may work from where the other players cannot see its card."""
    if not (origin := origin_of(ability)):
        return False
    zone = zone_of(nouns, origin)
    return zone is None or zone.seen != "everyone"


def own_argument(ability: m.Ability) -> int | None:
    """Which argument of its event must be its own card, as in `after you discard this`."""
    tests = ability.pattern.tests if isinstance(ability, m.Trigger | m.Modifier) else ()
    return next((at for at, test in enumerate(tests) if isinstance(test, m.ThisCard)), None)


def binds_its_holder(ability: m.Ability) -> bool:
    """Whether it only forbids its own holder an action. A hidden card may, since nobody else's options change."""
    if not (isinstance(ability, m.Modifier) and ability.change == "forbid"):
        return False
    return ability.pattern.who == "you" and ability.pattern.signature.role == "action"


def only_may(steps: m.Block) -> m.May | None:
    """The `may` that is all of a block, if it is the owner's and nothing comes of declining it."""
    match steps:
        case (m.May(subject=m.You(), orelse=(), until_all_pass=False) as may,):
            return may
        case _:
            return None


def is_reaction(nouns: Nouns, ability: m.Ability) -> bool:
    """Whether it is an optional trigger of a hidden card. Whoever might hold that card is asked."""
    return isinstance(ability, m.Trigger) and is_secret(nouns, ability) and only_may(ability.body) is not None


def is_at_any_time(ability: m.Ability) -> bool:
    return isinstance(ability, m.Offer) and not ability.action


def first_steps(ability: m.Trigger | m.Offer) -> m.Block:
    """What using it starts with."""
    may = only_may(ability.body)
    return may.head if may else ability.body


def takes_own_card(steps: m.Block) -> m.Do | None:
    """The first step, if it is the owner's and does something with this very card."""
    match steps:
        case (m.Do(call=m.Call(subject=m.You(), arguments=given)) as first, *_) if m.ThisCard() in given:
            return first
        case _:
            return None
