"""Words that a release has read keep their meaning, even in a game that has lost its `readings.lock`."""

import pytest
from support.released_readings import CORPUS, entries, game_of, is_read_as

GAMES = sorted({(path.stem, one["game"]) for path in CORPUS.glob("*.jsonl") for one in entries(path.stem)})


def test_there_are_readings_to_keep():
    assert GAMES


@pytest.mark.long
@pytest.mark.parametrize(("release", "name"), GAMES)
def test_each_is_still_read_as_it_was(release, name):
    game, own = game_of(release, name), (one for one in entries(release) if one["game"] == name)
    assert game.is_sound
    assert [one for one in own if not is_read_as(game, one["typed"], one["effect"])] == []
