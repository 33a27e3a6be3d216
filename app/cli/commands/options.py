"""What several commands take alike."""

import json
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ....output.diagnostics import render
from ..game_context import Opened

BUILD = Path("build")
STUDIED = 600  # matches of a report or a comparison, which any usual number of seats divides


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
GameOrList = Annotated[
    str, typer.Argument(help="フォルダ、同梱ゲームの名前、カードの表 / A folder, a shipped game, or a list of cards")
]
Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="HEADING=KEY",
        help="表の見出しの意味（例：札=name） / What a list's heading means: Karte=name",
    ),
]
Size = Annotated[
    str | None,
    typer.Option(
        "--size",
        metavar="NAME|WxH",
        help="表のカードの大きさ（例：ポーカー、70x70） / The size of a list's cards: poker, 70x70",
    ),
]
Out = Annotated[
    Path, typer.Option("--out", "-o", metavar="DIR", help="出力先のフォルダ / Where to write", readable=False)
]
Draft = Annotated[
    bool, typer.Option("--draft", help="できていない部分に印を付けて印刷する / Stamp what is unfinished, and print")
]
Players = Annotated[int | None, typer.Option(help="人数 / How many players")]
Seats = Annotated[
    str, typer.Option(help="各席のボット（例：search,quick,random） / The bots, such as search,quick,random")
]
Rotate = Annotated[bool, typer.Option("--rotate", help="1戦ごとに席をずらす / Move the bots round")]
Seed = Annotated[int | None, typer.Option(help="同じ数なら同じ結果 / The same seed, the same results")]
Jobs = Annotated[int | None, typer.Option(min=1, max=256, help="同時に使うコア数 / How many cores")]
Report = Annotated[bool, typer.Option("--report", help="グラフ付きの報告を書く / Write a report with charts")]
ReportOut = Annotated[
    Path | None,
    typer.Option(
        "--out",
        "-o",
        metavar="DIR",
        help="報告の出力先 / Where to write the report",
        show_default=str(BUILD),
        readable=False,
    ),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Dask のクラスタで対戦させる / Play on a Dask cluster")
]
Json = Annotated[bool, typer.Option("--json", help="JSON で出力 / Write JSON")]


def echo_json(result: object) -> None:
    typer.echo(json.dumps(result, ensure_ascii=False, indent=2))


def tell_built(game: Opened, paths: Sequence[Path], notes: Sequence[str], *, draft: bool) -> None:
    for path in paths:
        typer.echo(path)
    for one in game.source.report.diagnostics:
        typer.echo(render(one, game.language) + "\n", err=True)
    for note in notes:
        typer.echo(note, err=True)
    if draft and paths:
        raise typer.Exit  # its faults are stamped, and so stop nothing
