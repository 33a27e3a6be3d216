"""What the tests of `draft` share."""

from rulewright.app.cli.main import app
from typer.testing import CliRunner


def run(*arguments, status=0):
    result = CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def read(path):
    return path.read_text(encoding="utf-8")


def edit(path, old, new):
    assert old in read(path)
    path.write_bytes(read(path).replace(old, new).encode())


def held(folder):
    """Every file's bytes, but for the drafts, their records, and what `new` adds for editors and launching."""
    apart = ("drafts/", ".draft.json", ".schemas/", ".vscode/", "Workbench.")
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name: (folder / name).read_bytes() for name in names if not name.startswith(apart)}


def drafts(game):
    return sorted(path.name for path in (game / "drafts").glob("[!.]*"))
