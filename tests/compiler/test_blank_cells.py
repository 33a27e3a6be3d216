"""A value that a rule reads and a row leaves out is a likely slip, unless that is the habit of its sort."""

import pytest
import yaml
from rulewright.output.pipeline.loaded_game import LoadedGame

GAME = {
    "format": 1,
    "players": {"min": 2, "max": 2},
    "languages": ["en"],
    "turn": "take_turn",
    "score": [{"highest": "gold"}],
    "resources": {"gold": {}},
    "tags": {"sort": {"beast": {}, "spell": {}}},
    "zones": {"deck": {"seen": "everyone"}},
}
FIELDS = {"might": "number", "sort": "sort", "price": "goods", "unread": "number"}
RULES = """action take_turn:
    gain (might of top of deck) gold if top of deck is beast
    gain price of top of deck
    end_game
"""
HEAD = "id,might,sort,price,unread\n"
BEASTS = "ox,2,beast,gold,1\nelk,3,beast,gold,1\nyak,4,beast,gold,\n"
SPELLS = "hex,,spell,gold,1\njinx,,spell,gold,1\nward,,spell,gold,1\ncharm,,spell,gold,1\n"


@pytest.mark.parametrize("form", ["csv", "yaml"])
@pytest.mark.parametrize(
    ("table", "fields", "warned"),
    [
        (BEASTS, {}, []),
        (BEASTS + "ram,,beast,gold,1\n", {}, [("ram", "might")]),
        (BEASTS + "ram,1,,gold,1\n", {}, [("ram", "sort")]),
        (BEASTS + "ram,1,beast,,1\n", {}, [("ram", "price")]),
        (BEASTS + "ram,0,-,—,1\n", {}, []),
        (BEASTS + "ram,,beast,gold,1\n", {"might": {"type": "number", "optional": True}}, []),
        (BEASTS + SPELLS, {}, []),
        (BEASTS + SPELLS + "ram,,beast,gold,1\n", {}, [("ram", "might")]),
        (SPELLS, {}, [("might", "might")]),
    ],
)
def test_what_is_warned_of(tmp_path, form, table, fields, warned):
    deck = {"table": "cards", "starts": "deck", "fields": FIELDS | fields}
    rows = [zip(HEAD.strip().split(","), line.split(","), strict=True) for line in table.splitlines()]
    as_yaml = yaml.safe_dump([{key: cell for key, cell in row if cell} for row in rows])
    files = {
        "game.yaml": yaml.safe_dump(GAME | {"decks": {"creature": deck}}),
        f"cards.{form}": HEAD + table if form == "csv" else as_yaml,
        "rules/game.rules": RULES,
        "words/en.yaml": "title: Beasts\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    report = LoadedGame(tmp_path).report
    assert not report.failed
    assert [(one.span.text, one.facts["name"]) for one in report.diagnostics] == warned
