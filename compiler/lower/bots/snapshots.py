"""Keeps a match aside and puts it back."""

from __future__ import annotations

from ...ir.program import Copy
from ..state.frame import Frame, routine

# In cells. Some processors copy many times slower between addresses that are almost a whole number of pages apart.
_PAGE, _CLEAR = 512, 16


@routine(last=True)
def _transfer(f: Frame, *, shelf: str, back: bool) -> None:
    runs = f.layout.changing_runs()
    at = f.layout.scratch(f"shelf {shelf}", range(sum(len(run) + 2 * _CLEAR for run in runs))).base
    for run in runs:
        if (at - run.start + _CLEAR) % _PAGE < 2 * _CLEAR:
            at += 2 * _CLEAR
        f.add(Copy(run.start, at, len(run)) if back else Copy(at, run.start, len(run)))
        at += len(run)


def keep(f: Frame, shelf: str) -> None:
    _transfer(f, shelf=shelf, back=False)


def put_back(f: Frame, shelf: str) -> None:
    _transfer(f, shelf=shelf, back=True)


@routine(last=True)
def transfer_stack(f: Frame, *, back: bool) -> None:
    """The lists of the procedures that are paused. Their frames need no keeping, since no imagined play pauses."""
    stack = f.layout.stack
    shelf, used = f.layout.scratch("shelf stack", range(stack.count)).base, f.layout.paused_frame - stack.base
    f.add(Copy(stack.base, shelf, used) if back else Copy(shelf, stack.base, used))
