"""`rulewright text`."""

import typer

from ..console import echo_json
from ..game_arguments import ListOptions, opened
from .shared_options import Columns, GameOrList, Json, Lang, Sets, Variants


def text(
    game: GameOrList,
    as_json: Json = False,
    lang: Lang = None,
    variant: Variants = None,
    sets: Sets = None,
    columns: Columns = None,
) -> None:
    from ....compiler.prose.plain_text import markdown, outline

    with opened(game, lang, variant, sets, of_list=ListOptions(columns)) as found:
        book = markdown(found.source.rulebook(found.game_language))
        found.source.require_no_errors()
        wording = found.source.wording(found.language)
        effects = {row.node["id"].span: row.source.strip() for row in found.source.sources.rows}
        cards = [
            {
                "deck": card.design.deck.name,
                "id": card.design.id,
                "name": "" if wording.speaker.is_nameless(card.design) else card.name,
                "copies": card.design.copies,
                "effect": effects[card.design.span],
                "text": "\n".join(outline(card.lines)),
                "fields": {name: wording.speaker.field_text(value, name) for name, value in card.design.fields.items()},
            }
            for card in wording.cards
        ]
        if as_json:
            echo_json({"cards": cards, "rulebook": book})
        else:
            typer.echo(book, nl=False)
