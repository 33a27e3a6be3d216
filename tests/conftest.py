import gc

import pytest
from rulewright.app import language
from rulewright.app.cli.commands.new import STARTER
from rulewright.app.cli.main import app
from typer.testing import CliRunner

LONG_GAMES = ("dei", "imperium", "settlers", "world", "deck-builder", "deduction", "drafting", "duel", "reversi")

# The tests keep many games, and with the usual threshold Python goes through them all again and again.
gc.set_threshold(50_000)


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """What the bots learn stays out of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("cache")
        patch.setenv("XDG_CACHE_HOME", str(folder))
        patch.setattr("rulewright.app.storage.bot_cache.user_cache_path", lambda *_, **__: folder / "rulewright")
        yield


@pytest.fixture(autouse=True, scope="session")
def no_locale():
    """The system names no language, unless a test sets LANG. Gives the function that would ask the desktop."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
            patch.delenv(name, raising=False)
        patch.setenv("LANG", "C.UTF-8")
        real = language._of_desktop
        patch.setattr(language, "_of_desktop", list)
        yield real


@pytest.fixture
def real_desktop(monkeypatch, no_locale):
    monkeypatch.setattr(language, "_of_desktop", no_locale)


@pytest.fixture
def game(tmp_path):
    """A new game, in a folder whose name needs quoting. Its cards are in the language, which is quicker to load."""
    folder = tmp_path / "私の ゲーム"
    assert CliRunner().invoke(app, ["new", str(folder), "--from", str(STARTER)]).exit_code == 0
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Of a test that runs on every game, the quick suite has Populous, `dice` and the classics."""
    for item in items:
        given = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if any(isinstance(value, str) and value in LONG_GAMES for value in given):
            item.add_marker(pytest.mark.long)
