"""`rulewright text`."""

import typer

from ..opening import opened
from .options import Game, Json, Lang, Sets, Variants, echo_json

HELP = "カードとルールブックの文章を表示する / Show the cards' text and the rulebook"


def text(game: Game, as_json: Json = False, lang: Lang = None, variant: Variants = None, sets: Sets = None) -> None:
    from ...compiler.prose.text import markdown, outline

    with opened(game, lang, variant, sets) as found:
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
            echo_json({"cards": cards, "rulebook": book})
        else:
            typer.echo(book, nl=False)
