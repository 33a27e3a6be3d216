"""`new --from` a card list: a game around the designer's own file, which is copied as it is."""

from __future__ import annotations

import re
from pathlib import Path

import yaml

from ..dsl.files import CONTENT
from ..dsl.sheets.lone import Lone
from .drafts.contents import own_files
from .loading import Source

TEMPLATE = CONTENT / "new" / "from-list"


def _written(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=10_000)


def _indented(data: object) -> str:
    return re.sub(r"(?m)^(?=.)", "  ", _written(data))


def game_around(source: Source, lone: Lone) -> dict[str, bytes | Path]:
    """Raises Faulty if the list has faults."""
    pictures = (asset.name.replace("\\", "/") for asset in source.model.nouns.looks.art.values())
    files: dict[str, bytes | Path] = {name: lone.root / name for name in (*filter(lone.holds, pictures), lone.file)}
    texts = {name: path.read_text(encoding="utf-8") for name, path in own_files(TEMPLATE).items()}
    decks = {}
    for kind, deck in zip(lone.kinds(), lone.decks, strict=True):
        fields = {one.field: "number" if one.whole else "text" for one in deck.fields}
        columns = {heading: meant for heading, meant in deck.columns.items() if heading != meant}
        # It is `headings` that has a YAML list read by its headings.
        own = {"headings": columns} if columns or lone.file.endswith(".yaml") else {}
        decks[kind] = {"table": deck.table, "starts": "deck", **own, **({"fields": fields} if fields else {})}
    game = texts["game.yaml"].replace("[ja, en]", f"[{', '.join(lone.languages)}]")
    files["game.yaml"] = (game[: game.index("\ndecks:")] + "\n" + _written({"decks": decks})).encode()
    for language in lone.languages:
        schema, _, rest = texts[name := f"words/{language}.yaml"].split("\n", 2)
        files[name] = (
            f"{schema}\n" + _written({"title": Path(lone.file).stem}) + rest + _indented(lone.words(language))
        ).encode()
    return files | {name: text.encode() for name, text in texts.items() if name.startswith("rules/")}
