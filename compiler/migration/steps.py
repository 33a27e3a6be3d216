"""The rewrites that take stored rules from one version of the language to the next."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from ..model import nodes as m
from .after_leaving_play import only_while_in_play
from .arranged_rounds import playing_the_next_round
from .costs_after_chance import commit_after_the_unknown, end_at_abilities
from .nobodys_steps import taken_by_the_first_seat
from .open_secrets import (
    choose_by_the_unseen,
    face_up_in_hiding,
    hide_positions,
    pick_from_memory,
    reveal_what_look_ahead_read,
    tell_copies_apart,
)
from .picks_of_several import one_at_a_time
from .true_from_the_start import happen_if_already_true

# For each version, one rewrite for each meaning that changed after it. Each says the old meaning in today's language,
# or else keeps it in force as `retired`.
REWRITES: Mapping[int, tuple[Callable[[m.Model], m.Model], ...]] = {
    1: (
        only_while_in_play,
        one_at_a_time,
        choose_by_the_unseen,
        hide_positions,
        face_up_in_hiding,
        tell_copies_apart,
        pick_from_memory,
        reveal_what_look_ahead_read,
        end_at_abilities,
        commit_after_the_unknown,
        taken_by_the_first_seat,
        playing_the_next_round,
        happen_if_already_true,
    ),
}


def migrated(model: m.Model, rules_version: int) -> m.Model:
    rewritten = model
    for rewrite in (one for version, rewrites in REWRITES.items() if version >= rules_version for one in rewrites):
        rewritten = rewrite(rewritten)
    return model if rewritten is model else replace(rewritten, as_stored=model)
