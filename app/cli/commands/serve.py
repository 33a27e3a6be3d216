"""`rulewright serve`."""

from contextlib import ExitStack, suppress
from typing import Annotated

import typer

from ....output.pipeline.loaded_game import LoadedGame
from ..console import WrongCall
from ..game_arguments import edition_of
from .shared_options import Game, Lang, Sets, Variants


def serve(
    game: Game,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="help-serve-port")] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="help-serve-no-open")] = False,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
) -> None:
    import gc

    from ....output.locales.labels import label
    from ...workbench.http.browser import opened_in_browser
    from ...workbench.http.server import Server, listening
    from ...workbench.watched_game import WatchedGame

    edition = edition_of(game, lang, variant, sets)
    LoadedGame(edition)  # which refuses an unknown variant or setting before anything is served
    watched = WatchedGame(edition, game, lang)
    try:
        server = Server(watched, listening(port))
    except OSError:
        raise WrongCall([label(watched.language, "bench-port-taken", port=port)]) from None
    gc.freeze()  # what is loaded by now stays, and need not be gone through at each collection

    def ready() -> None:
        typer.echo(server.address)
        typer.echo(label(watched.language, "bench-serving"), err=True)
        if not no_open:
            while_serving.enter_context(opened_in_browser(server.address))

    with suppress(KeyboardInterrupt), ExitStack() as while_serving:
        server.serve_until_stopped(ready)
