"""Whether changing a deck breaks a worked example that does not name the card. Run: decks.py [--every N] [GAME…]

Each card in turn is taken out, given more copies and fewer, and copied under a new id to the start, the middle and the
end of its table. With `--every N`, only every Nth of those changes is tried.
"""

import gc
import sys
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from rulewright.output.diagnostics import worded
from support.deck_changes import FOLDERS, broken_by, changes_of, sources_of

if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("games", nargs="*", default=list(FOLDERS))
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--only", default="", help="the changes that begin with this, such as 'remove'")
    asked, total = parser.parse_args(), 0
    gc.set_threshold(1_000_000)
    for game in asked.games:
        sources, refused, broken = sources_of(FOLDERS[game]), 0, defaultdict(list)
        changes = [one for one in changes_of(sources) if one.what.startswith(asked.only)][:: asked.every]
        for change in changes:
            found = broken_by(change, sources)
            refused += found is None
            for name, (first, *_) in (found or {}).items():
                broken[name].append(f"{change.what}: line {first.span.line}: {worded(first, 'en')[0]}")
        print(f"{game}: {len(changes)} changes, {refused} refused by the rules, {len(broken)} examples broken")
        for name, causes in broken.items():
            print(f"  {name}, by {len(causes)}", *causes[:2], sep="\n    ", flush=True)
        total += len(broken)
    sys.exit(bool(total))
