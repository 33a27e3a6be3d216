"""Help and usage errors in the user's language. Typer finds the errors, but can word them only in English.

The `help` of each command and option is therefore the id of a message, and not its text.
"""

from __future__ import annotations

import inspect
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, Literal, get_args, get_origin

import typer
from typer.core import TyperGroup

from ...output.locales.labels import label
from .arguments import CommandLine, Parameter, running
from .console import WRONG_CALL, WrongCall, refusals_in

HELP = "--help"
_UsageError: Any = typer.BadParameter.__base__  # which Typer does not export


class BadValue(typer.BadParameter):
    """Raised by an option's parser, with the id of the message that says what is wrong."""

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts


class RootCommand(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        line = CommandLine.read(self, args)
        wants_help = (HELP, None) in line.options
        is_bare = not line.arguments and all(name == "--lang" for name, _ in line.options)
        if line.subcommands and line.arguments:
            wants_help = False  # a command that does not exist has none
        if wants_help or (line.subcommands and is_bare):
            _show_help(line)
            raise typer.Exit(0 if wants_help else WRONG_CALL)
        ctx.obj = line
        with _explaining(line):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _explaining(ctx.obj):
            return super().invoke(ctx)


@contextmanager
def _explaining(line: CommandLine) -> Iterator[None]:
    token = running.set(line)
    try:
        with refusals_in(None):
            yield
    except _UsageError as error:
        raise WrongCall(text for language in line.languages() for text in _explanation(line, error, language)) from None
    finally:
        running.reset(token)


def _explanation(line: CommandLine, error: Any, language: str) -> Iterator[str]:
    yield from _what_is_wrong(line, error, language)
    yield _usage(line, [language])
    yield label(language, "usage-see-help", command=" ".join([*line.path, HELP]))


def _what_is_wrong(line: CommandLine, error: Any, language: str) -> Iterator[str]:
    def say(key: str, /, **facts: object) -> str:
        return label(language, f"usage-{key}", **facts)

    def guesses(typed: str, known: Sequence[str]) -> Iterator[str]:
        return (say("did-you-mean", name=name) for name in get_close_matches(typed.lower(), known, n=1, cutoff=0.7))

    if parameter := getattr(error, "param", None):
        name, wanted = _name_of(parameter), _wanted(line, parameter, language)
        if not (typed := line.values(parameter)):
            yield say("missing", name=name, wanted=wanted)
        elif isinstance(error, BadValue):
            yield f"{name}: {label(language, error.key, **error.facts)}"
        elif _choices(line, parameter) or int in _types(line, parameter):
            yield say("bad-value", name=name, typed=_shown(typed[-1]), wanted=wanted)
        else:
            yield f"{name}: {error.message}"
    elif name := getattr(error, "option_name", None):
        option = line.option(name)
        if option and not error.__class__.__name__.startswith("NoSuch"):
            yield say("takes-no-value" if option.is_flag else "needs-value", name=name)
        elif option:
            yield say("option-too-early", name=name, command=" ".join(line.path))
        else:
            yield say("no-option", name=_shown(name), command=" ".join(line.path))
            yield from guesses(name, [HELP, *(name for one in line.parameters("option") for name in one.opts)])
    elif line.subcommands:
        typed = next(iter(line.arguments), "")
        yield say("no-command", name=_shown(typed), known=", ".join(line.subcommands))
        yield from guesses(typed, list(line.subcommands))
    elif extra := line.arguments[len(line.parameters("argument")) :]:
        yield say("extra", typed=_shown(" ".join(extra)))
    else:
        yield error.format_message()


def _shown(typed: str) -> str:
    return "".join(char if char.isprintable() or char == "\u3000" else "?" for char in typed)


def _name_of(parameter: Parameter) -> str:
    return parameter.opts[0] if parameter.param_type_name == "option" else parameter.metavar or parameter.name.upper()


def _declaration(line: CommandLine, parameter: Parameter) -> tuple[Any, ...]:
    """The type and the `typer.Option` in the command's signature. What Typer makes of them differs by version."""
    return get_args(inspect.signature(line.command.callback, eval_str=True).parameters[parameter.name].annotation)


def _types(line: CommandLine, parameter: Parameter) -> tuple[Any, ...]:
    declared = _declaration(line, parameter)[0]
    return (declared, *get_args(declared))


def _choices(line: CommandLine, parameter: Parameter) -> list[str]:
    return [choice for one in _types(line, parameter) if get_origin(one) is Literal for choice in get_args(one)]


def _wanted(line: CommandLine, parameter: Parameter, language: str) -> str:
    if choices := _choices(line, parameter):
        return label(language, "usage-one-of", known=", ".join(choices))
    if int not in _types(line, parameter):
        return _description(line, parameter, [language])
    option = _declaration(line, parameter)[1]
    key = "usage-number" if option.min is None else "usage-number-from" if option.max is None else "usage-number-within"
    return label(language, key, low=option.min, high=option.max)


def _description(line: CommandLine, parameter: Parameter, languages: Sequence[str]) -> str:
    return _in_languages(_declaration(line, parameter)[1].help, languages)


def _in_languages(key: str, languages: Sequence[str]) -> str:
    return " / ".join(label(language, key) for language in languages)


def _usage(line: CommandLine, languages: Sequence[str]) -> str:
    arguments = [_name_of(one) if one.required else f"[{_name_of(one)}]" for one in line.parameters("argument")]
    words = [*line.path, *(["COMMAND"] if line.subcommands else arguments), "[OPTIONS]"]
    return f"{_in_languages('usage-heading', languages)}: {' '.join(words)}"


def _option_row(line: CommandLine, option: Parameter, languages: Sequence[str]) -> tuple[str, str]:
    value = option.metavar or "|".join(_choices(line, option)) or option.name.upper()
    names = ", ".join((*option.opts, *option.secondary_opts))
    text = _description(line, option, languages)
    default = option.show_default if isinstance(option.show_default, str) else option.default
    if option.required:
        text += f" [{_in_languages('usage-required', languages)}]"
    elif default and not option.is_flag:
        text += f" [{_in_languages('usage-default', languages)}: {default}]"
    return names if option.is_flag else f"{names} {'N' if int in _types(line, option) else value}", text


def _show_help(line: CommandLine) -> None:
    from rich.console import Console
    from rich.padding import Padding
    from rich.table import Column, Table

    languages, console = line.languages(), Console(markup=False, highlight=False, emoji=False)
    sections = {
        "usage-commands": [(name, _in_languages(one.help, languages)) for name, one in line.subcommands.items()],
        "usage-arguments": [(_name_of(one), _description(line, one, languages)) for one in line.parameters("argument")],
        "usage-options": [_option_row(line, one, languages) for one in line.parameters("option")]
        + [(HELP, _in_languages("usage-help", languages))],
    }
    console.print(_usage(line, languages), _in_languages(line.command.help, languages), sep="\n\n")
    for heading, rows in sections.items():
        if rows:
            # Japanese has no spaces to break a line at, and would otherwise be cut off.
            table = Table.grid(Column(style="bold", no_wrap=True), Column(overflow="fold"), padding=(0, 2))
            for row in rows:
                table.add_row(*row)
            console.print(f"\n{_in_languages(heading, languages)}:", Padding.indent(table, 2))
