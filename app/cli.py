"""The command line. Each command imports the rooms that it needs, so that none waits for another's."""

import atexit
import gc
import io
import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from .opening import FAULT, folder_of, opened


class Language(StrEnum):
    ja = "ja"
    en = "en"


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


class Engine(StrEnum):
    wasm = "wasm"
    interpreter = "interpreter"


Game = Annotated[str, typer.Argument(help="フォルダか同梱ゲームの名前 / A folder, or a shipped game's name")]
Lang = Annotated[Language | None, typer.Option("--lang", help="言語 / The language")]
Variants = Annotated[list[str] | None, typer.Option("--variant", hidden=True)]
Json = Annotated[bool, typer.Option("--json", help="JSON で出力 / Write JSON")]

app = typer.Typer(
    help="1つの原稿から、動くゲームと印刷するゲームを作ります。 / One source: the running game and the printed game.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


def _echo_json(result: object) -> None:
    typer.echo(json.dumps(result, ensure_ascii=False, indent=2))


@app.command(help="新しいゲームのフォルダを作る / Start a game folder")
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    origin: Annotated[str | None, typer.Option("--from", help="写す元のゲーム / A game to copy")] = None,
    lang: Lang = None,
    variant: Variants = None,
) -> None:
    from .starting import STARTER, start_game

    start_game(folder, folder_of(origin or str(STARTER), lang, variant or []), lang)


@app.command(help="間違いを探す / Find every fault")
def check(game: Game, as_json: Json = False, lang: Lang = None, variant: Variants = None) -> None:
    from ..output import diagnostics

    with opened(game, lang, variant or [], quiet=True) as found:
        source = found.source
        source.check_words(source.languages)
        source.check_lowering()
        listed = source.report.diagnostics
        if as_json:
            _echo_json({"diagnostics": [diagnostics.as_json(one, found.language) for one in listed]})
        else:
            for one in listed:
                typer.echo(diagnostics.render(one, found.language) + "\n")
            errors = sum(one.severity == "error" for one in listed)
            typer.echo(found.say("counted" if listed else "checked", errors=errors, warnings=len(listed) - errors))


@app.command(help="カードとルールブックの文章を表示する / Show the cards' text and the rulebook")
def text(game: Game, as_json: Json = False, lang: Lang = None, variant: Variants = None) -> None:
    from ..compiler.prose.text import markdown, outline

    with opened(game, lang, variant or []) as found:
        book = markdown(found.source.rulebook(found.game_language))
        found.source.require_no_errors()
        cards = [
            {
                "deck": card.design.deck.name,
                "id": card.design.id,
                "name": card.name,
                "copies": card.design.copies,
                "text": "\n".join(outline(card.lines)),
            }
            for card in found.source.wording(found.language).cards
        ]
        if as_json:
            _echo_json({"cards": cards, "rulebook": book})
        else:
            typer.echo(book, nl=False)


@app.command(help="印刷用の PDF を作る / Write the print-and-play PDFs")
def build(
    game: Game,
    out: Annotated[Path, typer.Option("--out", "-o", help="出力先のフォルダ / Where to write")] = Path("build"),
    paper: Annotated[Paper, typer.Option(help="用紙 / The paper size")] = Paper.a4,
    lang: Lang = None,
    variant: Variants = None,
) -> None:
    from .building import build_game

    with opened(game, lang, variant or []) as found:
        languages = [found.game_language] if lang else found.source.languages
        for path in build_game(found, languages, out, paper.value):
            typer.echo(path)


@app.command(help="ターミナルで対戦する / Play a match in the terminal")
def play(
    game: Game,
    seats: Annotated[str | None, typer.Option(help="例 / For example: human,quick,search")] = None,
    seed: Annotated[int | None, typer.Option(help="同じ数なら同じ配り方 / The same seed, the same deal")] = None,
    lang: Lang = None,
    variant: Variants = None,
) -> None:
    from .playing import play_match
    from .seating import require_players, seats_named

    with opened(game, lang, variant or []) as found:
        default = "human" + ",random" * (found.source.model.nouns.min_players - 1)
        seated = seats_named(found, default if seats is None else seats, people=True)
        require_players(found, len(seated))
        play_match(found, seated, seed)


@app.command(help="ボットどうしで何度も対戦させる / Play many matches among bots")
def sim(
    game: Game,
    games: Annotated[int, typer.Option(min=1, max=10**9, help="対戦数 / How many matches")] = 200,
    players: Annotated[int | None, typer.Option(help="人数 / How many players")] = None,
    seats: Annotated[str, typer.Option(help="例 / For example: search,quick,random")] = "quick",
    rotate: Annotated[bool, typer.Option("--rotate", help="1戦ごとに席をずらす / Move the bots round")] = False,
    seed: Annotated[int | None, typer.Option(help="同じ数なら同じ結果 / The same seed, the same results")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="同時に使うコア数 / How many cores")] = None,
    engine: Annotated[Engine, typer.Option(help="実行方式 / The engine")] = Engine.wasm,
    as_json: Json = False,
    lang: Lang = None,
    variant: Variants = None,
) -> None:
    from rich.console import Console

    from ..output import results
    from ..runtime.simulation import Plan
    from . import simulating
    from .seating import all_cores, fresh_seed

    failures = []
    with opened(game, lang, variant or []) as found:
        plan = Plan(simulating.seating(found, seats, players), games, fresh_seed() if seed is None else seed, rotate)
        outcome = simulating.run(found, plan, jobs or all_cores(), native=engine == Engine.wasm)
        failures = outcome.tally.failures
        if as_json:
            listed = [simulating.failure_as_json(found, failure) for failure in failures]
            _echo_json({**results.as_json(plan, outcome), "engine": engine.value, "failures": listed})
        else:
            Console().print(*results.summary(plan, outcome, found.language), sep="\n")
        for failure in failures:
            simulating.show_failure(found, failure)
    if any(not failure.error.imagined for failure in failures):
        raise typer.Exit(FAULT)


@app.command(help="例とランダムな対戦で確かめる / Run the worked examples, then random matches")
def test(
    game: Game,
    games: Annotated[int, typer.Option(min=0, help="人数ごとの対戦数 / Matches at each player count")] = 20,
    lang: Lang = None,
    variant: Variants = None,
) -> None:
    from .testing import test_game

    with opened(game, lang, variant or []) as found:
        for line in test_game(found, games):
            typer.echo(line)


def main() -> None:
    # Compiling makes many small objects and little garbage; collecting at the usual pace costs a fifth of the time.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)  # nor is anything worth collecting on the way out
    # Japanese must survive a pipe or a file whatever the system's code page is.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    app()
