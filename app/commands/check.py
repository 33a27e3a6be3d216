"""`rulewright check`."""

import typer

from ..opening import opened
from .options import Game, Json, Lang, Sets, Variants, echo_json

HELP = "間違いを探す / Find every fault"


def check(game: Game, as_json: Json = False, lang: Lang = None, variant: Variants = None, sets: Sets = None) -> None:
    from ...output import diagnostics

    with opened(game, lang, variant, sets, quiet=True) as found:
        source = found.source
        source.check_words(source.languages)
        source.check_lowering()
        listed = source.report.diagnostics
        if as_json:
            echo_json({"diagnostics": [diagnostics.as_json(one, found.language) for one in listed]})
        else:
            for one in listed:
                typer.echo(diagnostics.render(one, found.language) + "\n")
            errors = sum(one.severity == "error" for one in listed)
            typer.echo(found.say("counted" if listed else "checked", errors=errors, warnings=len(listed) - errors))
