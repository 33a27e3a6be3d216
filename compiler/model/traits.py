"""The columns of the table of primitives: what the checker, the lowering and the prose need to know of each."""

from __future__ import annotations

from typing import Literal

from ...dsl.frozen import frozen_value


@frozen_value
class Traits:
    """Whatever a game declares for itself has the defaults."""

    # How it may be written
    spelt: bool = True  # or else it is written with other syntax, and its name is free for a game to use
    only_in: Literal["hooks", "noun_phrases", "finished_match"] | None = None
    settable: Literal["in_given", "anywhere"] | None = None
    replaceable: bool = True  # by an `instead` trigger
    modifiable: bool = False  # an action whose amount a modifier may change
    needs_zones: tuple[str, ...] = ()  # the roles of the zones that it uses without naming them
    needs_grid: bool = False  # it is about a grid's places, for each of which a piece on it may stand
    on_track: bool = False  # the same, but about the places of a track
    needs_turns: bool = False  # it means nothing in a game where nobody takes a turn

    # What an action does
    goods: Literal["in", "out"] | None = None  # which way they go, for whoever takes the step
    can_stop: bool = False  # when it cannot be done in full, the action that it is a step of stops
    ends_game: bool = False
    leaves: Literal["loop", "action", "turn", "round"] | None = None  # it skips the rest of that
    # What nobody can tell beforehand: the faces of the cards that it draws or shows, or all that it changes.
    unforeseen: Literal["draws", "shows", "chance"] | None = None
    commutes: bool = False  # doing it to several things gives the same result in any order, but for `stacks`
    stacks: bool = False  # it puts a card on top of a pile, where `top` can tell which came last
    conceals: bool = False  # it leaves a card face down
    in_place: bool = False  # it leaves its card in the zone where it is
    tells: bool = False  # it only makes a named value known to everyone
    runs_effect: bool = False  # that of a card, under one of its moments
    from_the_top: bool = False  # of its first zone, whose order therefore matters. A value may read so too
    throws: bool = False  # it rolls all the dice of its pick together
    spares_kept: bool = False  # a kept die cannot be picked for it
    may_not_fit: bool = False  # it cannot be done to every thing, and is skipped where it cannot
    at_once: bool = False  # when several take it, all choose first, and all their cards leave before any arrives
    arranges: bool = False  # with triggers off, as under `given`, it is sure not to end the game

    # What a value or condition reads
    reads: Literal["location", "emptiness", "supply"] | None = None

    # How the log tells it
    logged: Literal["singly", "together", "never"] = "singly"  # together: one line for several cards in a row
    explained: bool = False  # the cards that change its number are named


ORDINARY = Traits()
