"""What was typed, sorted out well enough to word a message about it, even where Typer has refused it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...compiler.check.names import BUILT_IN
from ...dsl.card_lists.implied_game import ImpliedGame, is_list
from ...dsl.diagnostic import Fault
from ...dsl.game_reader import find_game
from ..language import LANGUAGES, languages_to_speak, listed_language, system_language

# Typer's commands and parameters are Click's in some of its versions, and private classes in others.
Command = Parameter = Any

PROGRAM = "rulewright"
_NAMING_A_GAME = ("game", "named", "before", "origin")


@dataclass
class CommandLine:
    command: Command  # the innermost that was named
    path: list[str]  # the words that name it
    arguments: list[str] = field(default_factory=list)
    options: list[tuple[str, str | None]] = field(default_factory=list)  # known or not, each with its value

    @classmethod
    def read(cls, root: Command, typed: Sequence[str]) -> CommandLine:
        line, words = cls(root, [PROGRAM]), iter(typed)
        for word in words:
            if word == "--":
                line.arguments += words
            elif word.startswith("-") and word != "-":
                name, equals, value = word.partition("=")
                option = line.option(name)
                takes_next = name == "--lang" or (option and not option.is_flag)
                line.options.append((name, value if equals else next(words, None) if takes_next else None))
            elif word in line.subcommands and not line.arguments:
                line.command = line.subcommands[word]
                line.path.append(word)
            else:
                line.arguments.append(word)
        return line

    @property
    def subcommands(self) -> dict[str, Command]:
        return getattr(self.command, "commands", {})

    def parameters(self, kind: str) -> list[Parameter]:
        """The command's own, of the kind "argument" or "option"."""
        return [one for one in self.command.params if one.param_type_name == kind]

    def option(self, name: str) -> Parameter | None:
        return next((one for one in self.parameters("option") if name in (*one.opts, *one.secondary_opts)), None)

    def values(self, parameter: Parameter) -> list[str]:
        if parameter in (arguments := self.parameters("argument")):
            return self.arguments[arguments.index(parameter) :][:1]
        return [value for name, value in self.options if name in parameter.opts and value is not None]

    def languages(self) -> list[str]:
        """`--lang`, or else that of the game or list that is named, or else the system's."""
        asked = [value for name, value in self.options if name == "--lang" and value in LANGUAGES]
        return languages_to_speak(asked[-1] if asked else next(filter(None, map(_own_language, self._games())), None))

    def _games(self) -> Iterator[str]:
        if self.subcommands:  # the command was mistyped, so any word after it may be the game
            yield from self.arguments[1:]
        for parameter in self.command.params:
            if parameter.name in _NAMING_A_GAME:
                yield from self.values(parameter)


def game_implied_by(
    path: Path, roles: Mapping[str, str] | None = None, language: str | None = None, size: str = ""
) -> ImpliedGame:
    """A card list that has no game around it."""
    return ImpliedGame(path.parent, path.name, roles or {}, language or "", system_language(), size, BUILT_IN)


def _own_language(named: str) -> str | None:
    path = Path(named)
    with suppress(OSError, Fault):
        if is_list(path):
            implied = game_implied_by(path)
            return implied.languages[0] if implied.survey.languages else None
        if folder := find_game(named):
            return listed_language(folder)
    return None


running: ContextVar[CommandLine | None] = ContextVar("running", default=None)


def languages_for(language: str | None) -> list[str]:
    """For a message that may come before any game has been opened."""
    line = running.get()
    return line.languages() if line and not language else languages_to_speak(language)
