"""`rulewright draft`."""

from collections.abc import Iterable
from typing import Annotated

import typer

from ...versions.folder_checks import game_of, home_of, require_editable
from ...versions.messages import Voice, first_language
from ..game_context import opened, refuse, refusing
from .options import Game, Lang, Sets, Variants

HELP = "草案を残す・戻す・比べる / Freeze, restore and compare drafts"

Name = Annotated[str, typer.Argument(help="草案の名前（例：草案8） / The draft's name")]

draft = typer.Typer()


@draft.command(help="今の状態に名前を付けて残す / Keep the game as it is now, under a name")
def freeze(
    game: Game,
    name: Name,
    note: Annotated[str, typer.Option(help="一覧に出すメモ / A note for the list")] = "",
    lang: Lang = None,
) -> None:
    from ...versions import freeze_and_restore

    with refusing(lang):
        require_editable(folder := home_of(game), game)
    with refusing(language := lang or first_language(folder)):
        _echo(freeze_and_restore.freeze(folder, name, note, Voice(language)))


@draft.command("list", help="草案を古い順に並べる / List the drafts, oldest first")
def list_drafts(game: Game, lang: Lang = None) -> None:
    from ...versions import freeze_and_restore

    with refusing(lang):
        folder = game_of(home_of(game))
        _echo(freeze_and_restore.listing(folder, Voice(lang or first_language(folder))))


@draft.command(help="今の状態を残してから、草案に戻す / Go back to a draft, keeping what it replaces")
def restore(game: Game, name: Name, lang: Lang = None) -> None:
    from ...versions import freeze_and_restore

    with refusing(lang):
        require_editable(folder := home_of(game), game)
    with refusing(language := lang or first_language(folder)):
        _echo(freeze_and_restore.restore(folder, name, Voice(language)))


@draft.command(help="違いを、カードとルールブックの言葉で示す / Tell what differs, in the players' words")
def diff(
    before: Annotated[str, typer.Argument(help="元のゲームか草案（ゲーム@名前） / A game, or a draft as GAME@NAME")],
    after: Annotated[
        str | None, typer.Argument(help="比べる相手のゲームか、草案の名前 / Another game, or a draft's name")
    ] = None,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    from ...versions.diff import compare

    _echo(compare(before, after, lang, variant or (), sets or ()))


@draft.command(help="バリアントや設定をゲーム本体に取り込む / Make variants and settings part of the game itself")
def promote(game: Game, lang: Lang = None, variant: Variants = None, sets: Sets = None) -> None:
    from ...versions import promotion

    with refusing(lang):
        require_editable(folder := home_of(game), game)
    if not (variant or sets):
        refuse(lang or first_language(folder), "promote-what")
    with opened(game, lang, variant, sets) as found, refusing(found.language):
        typer.echo(found.say("promote-checking"), err=True)
        _echo(promotion.promote(folder, found.source, Voice(found.language)))


def _echo(lines: Iterable[str]) -> None:
    for line in lines:
        typer.echo(line)
