"""What the tests of `draft` share."""


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def read(path):
    return path.read_text(encoding="utf-8")


def held(folder):
    """Every file's bytes, but for the drafts, their records, and what `new` adds for editors and launching."""
    apart = ("drafts/", ".draft.json", ".schemas/", ".vscode/", "Workbench.")
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name: (folder / name).read_bytes() for name in names if not name.startswith(apart)}


def drafts(game):
    return sorted(path.name for path in (game / "drafts").glob("[!.]*"))
