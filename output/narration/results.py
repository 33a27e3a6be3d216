"""How a match came out, in words."""

from __future__ import annotations

from ...runtime.match.machine import Machine
from ...runtime.match.match import Match
from .names import Namer


def score_lines(namer: Namer, machine: Machine) -> list[str]:
    """One line, or none if the game has no score or the match was stopped unfinished."""
    match, flow = Match(machine), machine.model.flow
    if match.unfinished or not flow.ranked:
        return []
    name = namer.title(flow.score[0][1].signature)
    scores = namer.comma.join(f"{namer.seat(seat)} {points}" for seat, points in enumerate(match.scores))
    return [namer.field(name, scores)]


def winners_line(namer: Namer, machine: Machine) -> str:
    match = Match(machine)
    if not match.winners and machine.memory[machine.program.arrays["drawn"].base]:
        return namer.label("declared-draw")
    if not match.winners:
        return namer.label("unfinished" if match.unfinished else "no-winner")
    winners = namer.comma.join(map(namer.seat, match.winners))
    return won_by(namer, winners, len(match.winners))


def won_by(namer: Namer, players: str, count: int) -> str:
    flow = namer.wording.model.flow
    is_tie = flow.ranked and not flow.team
    return namer.label("winner" if count == 1 else "winners-tied" if is_tie else "winners", players=players)
