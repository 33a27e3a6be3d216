"""Runs the tests' fuzzer on many more seeds, and prints each that crashes or hangs. Run: fuzz.py FIRST LAST"""

import signal
import sys
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.fuzzing import is_accepted, slipped

HANG = 60  # seconds


def give_up(*_: object) -> None:
    raise TimeoutError


if __name__ == "__main__":
    signal.signal(signal.SIGALRM, give_up)
    outcomes = Counter[str]()
    for seed in range(*map(int, sys.argv[1:3])):
        signal.alarm(HANG)
        try:
            outcomes["accepted" if is_accepted(slipped(seed)) else "reported"] += 1
        except Exception:
            outcomes["failed"] += 1
            print(f"seed {seed}: {traceback.format_exc(-2)}", flush=True)
    print(dict(outcomes))
    sys.exit(bool(outcomes["failed"]))
