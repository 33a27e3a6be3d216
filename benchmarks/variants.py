"""Tries each of a game's variants as its designer would: `test`, `sim` at every player count, and `build`.

uv run python benchmarks/variants.py GAME [MATCHES]
"""

import json
import subprocess
import sys
import tempfile

from common import RULEWRIGHT, source_of
from rulewright.dsl.variants.lookup import variant_names


def run(*arguments: object) -> str:
    done = subprocess.run([*RULEWRIGHT, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False)
    return done.stdout if done.returncode == 0 else sys.exit(f"{arguments} failed:\n{done.stdout}{done.stderr}")


def main(game: str, matches: str = "20") -> None:
    source = source_of(game)
    nouns = source.model.nouns
    for variant in variant_names(source.edition.files):
        chosen = (game, "--variant", variant)
        print(f"{variant:<18}", run("test", *chosen, "--lang", "en").splitlines()[0], end="")
        for players in range(nouns.min_players, nouns.max_players + 1):
            found = json.loads(run("sim", *chosen, "--players", players, "--games", matches, "--json"))
            print(f"; {found['games']} matches of {players}, {found['unfinished']} unfinished", end="")
        with tempfile.TemporaryDirectory() as folder:
            run("build", *chosen, "-o", folder)
        print("; built", flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
