"""In every shipped game, what a seat sees, is asked and has its bot think depends only on what it has seen."""

import pytest
from support.secrecy import Secrecy
from support.shipped_games import FOLDERS, source


@pytest.mark.parametrize("name", FOLDERS)
def test_no_secret_leaks(name):
    model = source(name).model
    secrecy = Secrecy(model)
    assert secrecy.leaks(seed=1, steps=80, twins=8, depth=3) == []
    assert secrecy.compared or all(zone.seen != "owner" for zone in model.nouns.zones.values())
