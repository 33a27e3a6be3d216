"""Keeps a match aside and puts it back."""

from __future__ import annotations

from ...ir.program import Copy
from ..state.frame import Frame, routine

# In cells. Some processors copy many times slower between addresses that are almost a whole number of pages apart.
_PAGE, _CLEAR = 512, 16


@routine(last=True)
def _transfer(f: Frame, *, snapshot: str, back: bool) -> None:
    runs = f.layout.changing_runs()
    at = f.layout.scratch(f"snapshot {snapshot}", range(sum(len(run) + 2 * _CLEAR for run in runs))).base
    for run in runs:
        if (at - run.start + _CLEAR) % _PAGE < 2 * _CLEAR:
            at += 2 * _CLEAR
        f.add(Copy(run.start, at, len(run)) if back else Copy(at, run.start, len(run)))
        at += len(run)


def keep(f: Frame, snapshot: str) -> None:
    _transfer(f, snapshot=snapshot, back=False)


def put_back(f: Frame, snapshot: str) -> None:
    _transfer(f, snapshot=snapshot, back=True)


@routine(last=True)
def transfer_stack(f: Frame, *, back: bool) -> None:
    """Saves or restores the paused procedures' lists. Their frames stay as they are, as no imagined play pauses."""
    stack = f.layout.stack
    snapshot, used = f.layout.scratch("snapshot stack", range(stack.count)).base, f.layout.paused_frame - stack.base
    f.add(Copy(stack.base, snapshot, used) if back else Copy(snapshot, stack.base, used))
