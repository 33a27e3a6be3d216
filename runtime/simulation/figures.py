"""Turns the rows of a counted program into figures, and sums them up in a fixed amount of memory.

Nearly every figure is a ratio of two sums over the matches, such as wins to seats taken. A match that did not end
properly adds 0 to both.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...compiler.ir.counter_columns import LARGEST_FIGURE, MAX_ROUNDS, WHOLE_CARD, Columns
from ..bots.batches import Results
from ..bots.seats import Bot
from ..exact_sums import Moments, Numbers

LUCK_UNIT = 256  # parts of a card that luck is rounded to
COMPARED = ("match", "outcome", "seat_wins", "bot_wins", "identity_wins", "ending", "measure", "action")

Series = tuple[Numbers, ...]
Keys = Mapping[str, Sequence[str]]


def keys_of(columns: Columns, bots: Sequence[Bot]) -> Keys:
    """Each group of figures, with the names of its members."""
    own, scored = columns.keys, columns.direction != 0
    rivals = len(bots) > 1 and not columns.teams
    seats, names = [str(seat) for seat in range(1, len(bots) + 1)], list(dict.fromkeys(bot.name for bot in bots))
    identities, rounds = [own["drawn"][face - 1] for face in columns.identities], range(1, MAX_ROUNDS + 1)
    match, outcome = ["rounds", *(["turns"] if columns.has_turns else []), "decisions"], ["draw"]
    if scored:
        match.append("winning_score")
    if scored and rivals:
        match += ["gap", "lead_changes"]
        outcome.append("tie_break")
    keys = {
        "match": match,
        "outcome": outcome,
        "seat_wins": seats,
        "bot_wins": names,
        "identity_wins": identities,
        "seat_score": seats if scored else [],
        "bot_score": names if scored else [],
        "identity_score": identities if scored else [],
        "ending": own["ending"],
        "measure": own["amounts"],
        "action": own["actions"],
        "fired": own["fired"],
        "drawn": own["drawn"],
        "played": own["played"],
        "play_rate": own["played"],
        "fire_rate": own["played"],
        "reached": [str(at) for at in range(len(columns.runs["reached"]))],
        "standing": [str(round) for round in rounds] if scored else [],
        "resource": [f"{name} {round}" for round in rounds for name in own["resources"]],
        "leader_wins": [str(round) for round in rounds] if scored and rivals else [],
        "worth_wins": own["drawn"],
        "worth_points": own["drawn"] if scored else [],
    }
    return {group: names for group, names in keys.items() if names}


@dataclass(frozen=True)
class MatchRows:
    """Some matches in the order of their seeds, a row for each. Those that did not end properly are all zeros."""

    columns: Columns
    ended: Numbers
    lengths: Numbers  # turns and decisions
    winners: Numbers  # this and the next three have a column for each seat
    scores: Numbers
    faces: Numbers
    bots: Numbers  # indices into the plan's distinct bots
    drawn: Numbers
    counts: Numbers

    @staticmethod
    def gathered(
        columns: Columns, bots: Sequence[Bot], seeds: range, found: Sequence[tuple[Sequence[Bot], Results]]
    ) -> MatchRows:
        names, players = list(dict.fromkeys(bot.name for bot in bots)), len(bots)
        widths = 1, 2, players, players, players, players, 1, columns.width
        arrays = [np.zeros((len(seeds), width), np.int64) for width in widths]
        for seated, one in (one for one in found if one[1].seeds):
            rows = slice(one.seeds.start - seeds.start, one.seeds.stop - seeds.start, one.seeds.step)
            values = (
                (one.over == 1)[:, None],
                np.stack([one.turns, one.decisions], axis=1),
                one.winners[:, None] >> np.arange(players) & 1,
                one.scores.T.clip(-LARGEST_FIGURE, LARGEST_FIGURE),
                one.faces.T,
                [names.index(bot.name) for bot in seated],
                one.drawn[:, None],
                one.counts,
            )
            for array, value in zip(arrays, values, strict=True):
                array[rows] = value
        unfinished = np.flatnonzero(arrays[0] == 0)
        for array in arrays:
            array[unfinished] = 0
        return MatchRows(columns, *arrays)

    def run(self, name: str) -> Numbers:
        run = self.columns.runs[name]
        return self.counts[:, run.start : run.stop]

    @property
    def wins(self) -> Numbers:
        return self.winners * (1 - self.drawn)


def series_of(matches: MatchRows, keys: Keys) -> dict[str, Series]:
    found = [*_of_matches(matches, keys), *_of_seats(matches, keys)]
    found += [*_of_counts(matches), *_of_rounds(matches), *_of_luck(matches)]
    return {group: series for group, series in found if group in keys}


def _of_matches(matches: MatchRows, keys: Keys) -> Iterator[tuple[str, Series]]:
    ended, ranked = matches.ended, np.sort(matches.scores * matches.columns.direction, axis=1)
    gap = ranked[:, -1:] - ranked[:, -2:][:, :1]
    winning = [(part * matches.winners).sum(axis=1, keepdims=True) for part in (matches.scores, 1)]
    figures = {
        "rounds": (matches.run("rounds"), ended),
        "turns": (matches.lengths[:, :1], ended),
        "decisions": (matches.lengths[:, 1:], ended),
        "winning_score": winning,
        "gap": (gap, ended),
        "lead_changes": (matches.run("lead changes"), ended),
        "draw": (matches.drawn, ended),
        "tie_break": ((gap == 0) * (ended - matches.drawn), ended),
    }
    for group in ("match", "outcome"):
        yield group, tuple(np.hstack([figures[key][part] for key in keys[group]]) for part in (0, 1))


def _of_seats(matches: MatchRows, keys: Keys) -> Iterator[tuple[str, Series]]:
    wins, ended = matches.wins, matches.ended
    yield "seat_wins", (wins, ended)
    yield "seat_score", (matches.scores, ended)
    kinds = ("bot", matches.bots, range(len(keys["bot_wins"]))), ("identity", matches.faces, matches.columns.identities)
    for name, held, values in (kind for kind in kinds if kind[2]):
        holds = (held[:, :, None] == np.array(values)) * ended[:, :, None]
        for part, own in (("wins", wins), ("score", matches.scores)):
            yield f"{name}_{part}", (np.einsum("ms,msv->mv", own, holds), np.einsum("msv->mv", holds))


def _of_counts(matches: MatchRows) -> Iterator[tuple[str, Series]]:
    ended, run, columns, players = matches.ended, matches.run, matches.columns, matches.winners.shape[1]
    yield "ending", ((run("ending") == np.arange(1, len(columns.keys["ending"]) + 1)) * 1, ended)
    shares = np.array([sort == "share" for sort, _ in columns.measures], bool)
    holders = np.array([players if personal else 1 for _, personal in columns.measures], np.int64)
    yield "measure", (run("amounts"), np.where(shares, run("times"), ended * holders))
    for group in ("fired", "drawn", "played", "reached"):
        yield group, (run(group), ended)
    yield "action", (run("actions"), ended)
    yield "play_rate", (run("played"), run("drawn"))
    yield "fire_rate", (run("fired")[:, : len(columns.keys["played"])], run("played"))


def _of_rounds(matches: MatchRows) -> Iterator[tuple[str, Series]]:
    """The figures of each round, as far as the longest of these matches went."""
    run, (rows, players) = matches.run, matches.winners.shape
    longest, resources = int(run("rounds").max().clip(1, MAX_ROUNDS)), len(matches.columns.keys["resources"])
    lasted = (run("rounds") > np.arange(longest)) * players
    yield "standing", (run("standing")[:, :longest], lasted)
    held = run("resources").reshape(rows, resources, MAX_ROUNDS)[:, :, :longest]
    yield "resource", (held.transpose(0, 2, 1).reshape(rows, longest * resources), lasted.repeat(resources, axis=1))
    leaders, winners = run("leader")[:, :longest], matches.wins @ (1 << np.arange(players))
    yield "leader_wins", ((leaders & winners[:, None] != 0) * 1, (leaders != 0) * 1)


def _of_luck(matches: MatchRows) -> Iterator[tuple[str, Series]]:
    """What a regression of each player's result on their luck needs: luck times result, luck squared, and luck."""
    (rows, players), columns, step = matches.winners.shape, matches.columns, WHOLE_CARD // LUCK_UNIT
    if not (designs := len(columns.keys["drawn"])):
        return
    luck = (matches.run("luck")[:, : players * designs] + step // 2 >> step.bit_length() - 1).reshape(rows, players, -1)
    rest = np.einsum("mpd,mpd->md", luck, luck), np.einsum("mpd->md", luck)
    points = matches.scores * columns.direction
    if players > 1 and not columns.teams:
        points = players * points - points.sum(axis=1, keepdims=True)
    for group, result in (("worth_wins", matches.wins), ("worth_points", points)):
        yield group, (np.einsum("mpd,mp->md", luck, result), *rest)


class Figures:
    def __init__(self, keys: Keys) -> None:
        self.keys = keys
        self.groups = {group: Moments(3 if group.startswith("worth") else 2, len(own)) for group, own in keys.items()}
        self.spreads = {"rounds": Counter[int](), "winning_score": Counter[int]()}  # how many matches had each value

    def add(self, matches: MatchRows, series: Mapping[str, Series]) -> None:
        for group, moments in self.groups.items():
            moments.add(*series[group])
        first = matches.scores[np.arange(len(matches.scores)), matches.winners.argmax(axis=1)]
        values = matches.run("rounds")[matches.ended == 1], first[matches.winners.any(axis=1)]
        for spread, own in zip(self.spreads.values(), values, strict=True):
            for value, count in zip(*(part.tolist() for part in np.unique(own, return_counts=True)), strict=True):
                spread[int(float(f"{value:.3g}"))] += count  # three digits, so that memory stays bounded

    def merge(self, other: Figures) -> None:
        for group, moments in self.groups.items():
            moments.merge(other.groups[group])
        for name, spread in self.spreads.items():
            spread.update(other.spreads[name])


class Pairs:
    """Two games' common figures, summed seed by seed. The four series are the top and bottom of each game's ratio."""

    def __init__(self, first: Keys, second: Keys) -> None:
        shared = {group: [key for key in first.get(group, ()) if key in second.get(group, ())] for group in COMPARED}
        self.keys = {group: own for group, own in shared.items() if own}
        self.groups = {group: Moments(4, len(own)) for group, own in self.keys.items()}
        self._columns = {
            group: [[side[group].index(key) for key in own] for side in (first, second)]
            for group, own in self.keys.items()
        }

    def add(self, *sides: Mapping[str, Series]) -> None:
        for group, moments in self.groups.items():
            own = zip(sides, self._columns[group], strict=True)
            moments.add(*(one if one.shape[1] == 1 else one[:, at] for side, at in own for one in side[group]))

    def merge(self, other: Pairs) -> None:
        for group, moments in self.groups.items():
            moments.merge(other.groups[group])
