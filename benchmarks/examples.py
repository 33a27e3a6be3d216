"""Times `check populous`, examples included, beside another installation. Run: examples.py OTHER/bin/rulewright

It measures processor time, in pairs of new processes, on the shipped game and on a copy that each installation makes.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from common import RULEWRIGHT

ROUNDS = 11


def seconds(command: list[str]) -> float:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    other = sys.argv[1:2] or sys.exit(__doc__)
    with TemporaryDirectory() as scratch:
        copies = [str(Path(scratch, name)) for name in ("theirs", "ours")]
        for program, copy in zip((other, RULEWRIGHT), copies, strict=True):
            seconds([*program, "new", copy, "--from", "populous"])
        for name, (theirs, ours) in {"shipped": ("populous", "populous"), "a copy": copies}.items():
            pairs = [(seconds([*other, "check", theirs]), seconds([*RULEWRIGHT, "check", ours])) for _ in range(ROUNDS)]
            ratios, (before, after) = [new / old for old, new in pairs], map(median, zip(*pairs, strict=True))
            print(f"{name}: {after:.2f} s against {before:.2f} s", end=", ")
            print(f"{median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})")
