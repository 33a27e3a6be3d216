"""`rulewright adopt`."""

from ...storage.atomic_write import refusing_file_errors
from ...versions.folder_checks import found_game, require_editable
from ..console import echo_lines
from ..game_arguments import opened
from .shared_options import Game, Lang


def adopt(game: Game, lang: Lang = None) -> None:
    from ...versions import adoption

    with refusing_file_errors():
        require_editable(folder := found_game(game), game)
    with opened(game, lang, None, None) as found, refusing_file_errors():
        report = found.source.report
        echo_lines(adoption.adopt(folder, found.source, found.say))
        for one in report.diagnostics:  # they are of the game as it was
            report.withdraw(one.code, one.span)
