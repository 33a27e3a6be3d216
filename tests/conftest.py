import pytest
from rulewright.app.cli import app
from typer.testing import CliRunner


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """What the bots learn stays out of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("cache")
        patch.setenv("XDG_CACHE_HOME", str(folder))
        patch.setattr("rulewright.app.seating.user_cache_path", lambda *_, **__: folder / "rulewright")
        yield


@pytest.fixture
def game(tmp_path):
    """A new game, in a folder whose name needs quoting."""
    folder = tmp_path / "私の ゲーム"
    assert CliRunner().invoke(app, ["new", str(folder)]).exit_code == 0
    return folder
