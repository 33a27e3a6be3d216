"""What several commands take alike."""

from pathlib import Path
from typing import Annotated, Literal

import typer

BUILD = Path("build")
STUDIED = 600  # matches of a report or a comparison, which any usual number of seats divides

Game = Annotated[str, typer.Argument(help="help-game")]
Lang = Annotated[Literal["ja", "en"] | None, typer.Option("--lang", help="help-lang")]
Variants = Annotated[list[str] | None, typer.Option("--variant", metavar="NAME", help="help-variant")]
Sets = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="help-set")]
GameOrList = Annotated[str, typer.Argument(help="help-game-or-list")]
Columns = Annotated[list[str] | None, typer.Option("--column", metavar="HEADING=KEY", help="help-column")]
Size = Annotated[str | None, typer.Option("--size", metavar="NAME|WxH", help="help-size")]
Out = Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="help-out", readable=False)]
Unfinished = Annotated[bool, typer.Option("--draft", help="help-unfinished")]
Players = Annotated[int | None, typer.Option(help="help-players")]
Seats = Annotated[str, typer.Option(help="help-bots")]
Rotate = Annotated[bool, typer.Option("--rotate", help="help-rotate")]
Seed = Annotated[int | None, typer.Option(help="help-seed")]
Jobs = Annotated[int | None, typer.Option(min=1, max=256, help="help-jobs")]
Report = Annotated[bool, typer.Option("--report", help="help-report")]
ReportOut = Annotated[
    Path | None,
    typer.Option("--out", "-o", metavar="DIR", help="help-report-out", show_default=str(BUILD), readable=False),
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="help-scheduler")]
Json = Annotated[bool, typer.Option("--json", help="help-json")]
