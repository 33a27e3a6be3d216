"""What several commands take alike."""

import json
from enum import StrEnum
from typing import Annotated

import typer


class Language(StrEnum):
    ja = "ja"
    en = "en"


Game = Annotated[str, typer.Argument(help="フォルダか同梱ゲームの名前 / A folder, or a shipped game's name")]
Lang = Annotated[Language | None, typer.Option("--lang", help="言語 / The language")]
Variants = Annotated[
    list[str] | None,
    typer.Option("--variant", metavar="NAME", help="重ねるバリアント（複数可） / A variant; may be repeated"),
]
Sets = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="設定を1つ変える / Change one setting")
]
Json = Annotated[bool, typer.Option("--json", help="JSON で出力 / Write JSON")]


def echo_json(result: object) -> None:
    typer.echo(json.dumps(result, ensure_ascii=False, indent=2))
