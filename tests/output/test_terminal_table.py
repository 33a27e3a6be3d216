"""What lies open on the table is shown by name."""

from rich.console import Console
from rulewright.output.narration.names import Namer
from rulewright.output.terminal.table import cards_in_play, table
from rulewright.runtime.match.machine import Machine
from rulewright.runtime.match.view import view_of
from support.language_scripts import game_of

OPEN_TABLE = {
    "game": {
        "setup": "lay_out",
        "zones": {
            "hand": {"per": "player", "seen": "everyone", "role": "hand"},
            "won": {"per": "player", "seen": "everyone"},
        },
    },
    "scripts": {
        "lay_out": {
            "rules": """action lay_out:
    for each player: move random rope in deck to hand of player
    move random lamp in deck to won of first_player
    move random bell in deck to market
    conceal random bell in deck in market
"""
        }
    },
}


def test_open_hands_and_cards_beside_a_concealed_one_are_named():
    game = game_of(OPEN_TABLE)
    machine = Machine(game.model, game.engine, 2, 1)
    machine.run()

    def shown(parts):
        console = Console(width=100)
        with console.capture() as captured:
            console.print(*parts(Namer(game.wording("en")), view_of(machine, 0)))
        return captured.get()

    assert [shown(table).count(name) for name in ("Rope", "Lamp", "Bell", "?")] == [2, 1, 1, 1]
    assert shown(cards_in_play).count("Rope") == 2
