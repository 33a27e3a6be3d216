"""`rulewright new`: a small working game, a copy of another, or a game around a card list."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer
import yaml

from ....dsl.card_lists.implied_game import is_list
from ....dsl.project.files import CONTENT
from ....dsl.refusal import Refusal
from ....output.locales.labels import label
from ....output.pipeline.game_context import GameContext
from ...language import languages_to_speak
from ...storage.atomic_write import refusing_file_errors
from ...storage.protected_folders import require_outside_drafts
from ...versions.folder_checks import found_game
from ...versions.game_files import own_files, write_files
from ..console import echo_lines, refusals_in, show_understood
from ..game_arguments import ListOptions, folder_of, opened
from .shared_options import Columns, Lang, Sets, Size, Variants

STARTER = CONTENT / "new" / "starter"
STARTER_IN_WORDS = CONTENT / "new" / "effects.yaml"


def new(
    folder: Annotated[Path | None, typer.Argument(metavar="DIR", help="help-new-folder", readable=False)] = None,
    origin: Annotated[str | None, typer.Option("--from", metavar="GAME", help="help-new-from")] = None,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
    columns: Columns = None,
    size: Size = None,
) -> None:
    if folder is None:
        if origin or variant or sets or columns or size:
            raise Refusal("new-needs-folder")
        return _list_starting_points(lang)
    is_starter, origin = not origin, origin or str(STARTER)
    if is_list(Path(origin)) or columns or size:
        with opened(origin, lang, variant, sets, of_list=ListOptions(columns, size)) as found, refusing_file_errors():
            show_understood(found)
            _start_from_list(folder, found)
    elif variant or sets:
        with opened(origin, lang, variant, sets) as overlaid, refusals_in(lang), refusing_file_errors():
            _start_from_game(folder, found_game(origin), lang, is_starter, overlaid)
    else:
        with refusing_file_errors():
            _start_from_game(folder, folder_of(origin, lang), lang, is_starter)


def _list_starting_points(language: str | None) -> None:
    from ....output.pipeline.starting_points import starting_points

    for at, spoken in enumerate(languages_to_speak(language)):
        points = starting_points(spoken)
        width = max(len(one.name) for one in points)
        echo_lines([*[""][:at], label(spoken, "starting-points"), ""])
        for one in points:
            echo_lines(
                [f"  {one.name:{width}}  {label(spoken, 'starting-point', title=one.title, summary=one.summary)}"]
            )
        echo_lines(["", label(spoken, "starting-points-use", name=points[0].name)])


def _start_from_game(
    folder: Path, origin: Path, language: str | None, is_starter: bool, overlaid: GameContext | None = None
) -> None:
    """The copy has the variants and settings of `overlaid` promoted."""
    _require_empty(folder)
    files = own_files(origin)  # listed first, in case the new folder is inside the old
    changes: dict[str, bytes | None] = {}
    remarks: list[str] = []
    if overlaid:
        from ...versions.promotion import worked_out

        promoted = worked_out(files, overlaid.source, overlaid.say)
        changes |= promoted.changes
        remarks = [overlaid.say("promoted", what=promoted.what), *promoted.remarks]
    if is_starter:
        first = "en" if languages_to_speak(language) == ["en"] else "ja"
        changes |= _starter_in(first, lambda name: changes.get(name) or files[name].read_bytes())
    _create(folder, {**files, **changes}, language, remarks, "cards.yaml" if "cards.yaml" in files else "game.yaml")
    if is_starter:
        echo_lines(label(spoken, "other-starting-points") for spoken in languages_to_speak(language))


def _starter_in(language: str, read: Callable[[str], bytes]) -> dict[str, bytes]:
    """A game's first language is the one that commands answer in, and its cards are typed in that."""
    game, cards = read("game.yaml"), read("cards.yaml")
    for source, words in yaml.safe_load(STARTER_IN_WORDS.read_bytes()).items():
        cards = cards.replace(source.encode(), words[language].encode())
    return {"game.yaml": game.replace(b"[ja, en]", b"[en, ja]") if language == "en" else game, "cards.yaml": cards}


def _start_from_list(folder: Path, game: GameContext) -> None:
    from ....output.pipeline.game_from_list import game_around

    implied = game.source.implied_game
    assert implied
    _require_empty(folder)
    files, table = game_around(game.source, implied)
    is_kept = files[table] == implied.root / implied.file
    remarks = [] if is_kept else [game.say("list-rewritten", file=implied.file, table=table)]
    _create(folder, files, game.language, remarks, table)


def _require_empty(folder: Path) -> None:
    require_outside_drafts(folder)
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise Refusal("not-empty", path=folder)


def _create(
    folder: Path, contents: Mapping[str, bytes | Path | None], language: str | None, remarks: Sequence[str], first: str
) -> None:
    from ..launchers import add_launchers_and_schemas

    # With game.yaml last, a copy that is cut short is not taken for a game.
    names = sorted(contents, key=lambda name: name == "game.yaml")
    write_files(folder, {name: content for name in names if (content := contents[name]) is not None}, durable=False)
    add_launchers_and_schemas(folder)
    echo_lines(remarks)
    echo_lines(label(spoken, "created", path=folder, file=first) for spoken in languages_to_speak(language))
    echo_lines(f'  rulewright {command} "{folder}"' for command in ("serve", "check", "play", "build"))
