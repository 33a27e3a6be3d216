"""A match, as the Python API shows it."""

from __future__ import annotations

from ...compiler.ir.program import UNFINISHED
from .machine import Machine
from .view import View, view_of


class Match:
    """Made by `Game.start`. Seats count from 0."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    @property
    def over(self) -> bool:
        return not self._machine.waiting

    @property
    def unfinished(self) -> bool:
        """Whether it was stopped because it showed no sign of ending. It then has no winners."""
        return self._machine.read("over") == UNFINISHED

    @property
    def player(self) -> int | None:
        """The seat that must choose."""
        return None if self.over else self._machine.read("asked player") - 1

    @property
    def options(self) -> tuple[str, ...]:
        """The name of each option. A card that the player has not seen is "hidden"."""
        return () if self.over else tuple(choice.name for choice in self._machine.decision().choices)

    def choose(self, index: int) -> None:
        self._machine.choose(index)

    @property
    def winners(self) -> tuple[int, ...]:
        """Several for a draw or a team, and none before the end."""
        return tuple(seat for seat in range(self._machine.players) if self._machine.read("winners") >> seat & 1)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's final score, and none before the end."""
        seats = range(self._machine.players) if self.winners else ()
        return tuple(self._machine.read("score 0", seat + 1) for seat in seats)

    def copy(self) -> Match:
        """An independent match in the same state, with the same hidden cards and the same future dice."""
        return Match(self._machine.copy())

    def view(self, seat: int | None = None) -> View:
        """What a seat may know; with none, what everyone knows."""
        if seat is not None and not 0 <= seat < self._machine.players:
            raise IndexError(f"seat {seat} of {self._machine.players}")
        return view_of(self._machine, seat)
