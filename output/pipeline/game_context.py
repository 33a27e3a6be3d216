"""A loaded game, with what the user called it and the language to answer them in."""

from __future__ import annotations

from ...dsl.frozen import frozen_value
from ...dsl.refusal import Refusal
from ..locales.translator import Translator
from ..shell_commands import repeated
from .loaded_game import LoadedGame


@frozen_value
class GameContext:
    source: LoadedGame
    named: str  # as it was typed
    language: str  # of messages: the one asked for, or else the game's first

    @property
    def say(self) -> Translator:
        return Translator(self.language)

    @property
    def game_language(self) -> str:
        """The language of messages, where the game itself must have words in it."""
        self.source.model  # noqa: B018 - a faulty game may not have listed its languages
        if self.language not in self.source.languages:
            raise Refusal("no-language", language=self.language, known=", ".join(self.source.languages))
        return self.language

    @property
    def arguments(self) -> list[str]:
        """What names this same game, with its variants and settings, in another command."""
        edition = self.source.edition
        return [self.named, *repeated("--variant", edition.variants), *repeated("--set", edition.assignments)]

    def understood(self) -> list[str]:
        """For a card list with no game, the lines that say how its sheets, columns and rows were read."""
        if not self.source.implied_game:
            return []
        from ..terminal.card_list_summary import summary_of

        return summary_of(self.source.implied_game.survey, self.language)
