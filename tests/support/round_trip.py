"""Prints a whole game, reads the result, and compares the two models."""

from dataclasses import is_dataclass, replace

from rulewright.compiler.check.game import check_game
from rulewright.compiler.model import nodes as m
from rulewright.compiler.model.kinds import Parameter
from rulewright.compiler.model.nouns import Design, Thing
from rulewright.compiler.printer.printer import Printer
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.source import SourceFile, Span
from rulewright.dsl.syntax import tree as s
from rulewright.dsl.syntax.parser import parse_file
from support.language_scripts import errors


def structure(part, *, with_names=True):
    """Every field of every node, but for spans. Variables are numbered as they first appear."""
    numbers = {}

    def of(item):
        if item is None or isinstance(item, str | int):
            return item
        if isinstance(item, tuple):
            return tuple(map(of, item))
        if isinstance(item, m.Variable):
            return numbers.setdefault(item, len(numbers)), item.type, with_names and (item.name, item.named)
        if isinstance(item, Parameter) and not with_names:
            return item.preposition, item.type
        if isinstance(item, Thing | Design):
            return item.id
        if isinstance(item, Span):
            return None
        if is_dataclass(item):
            return type(item).__name__, *map(of, vars(item).values())
        return item

    return of(part)


def parts_of(model):
    """All that is written in the language, under its keyword and name."""
    parts = {(one.signature.role, name): one for name, one in model.definitions.items()}
    blocks = {"rule": model.rules, "example": model.examples, "strategy": model.strategies, "measure": model.metrics}
    parts |= {(keyword, one.name): one for keyword, named in blocks.items() for one in named}
    parts |= {("card", design.id): effect for design, effect in model.abilities.items()}
    return {key: part for key, part in parts.items() if key[1] not in model.unchecked}


def _keyword(line):
    return "example" if isinstance(line, s.Example) else line.keyword or line.expr.terms[0].text


def read_with(sources, texts):
    """The model of the game, with each of these parts written as given."""
    report = Report()

    def parsed(key, span, otherwise):
        return parse_file(SourceFile(span.file.name, texts[key] + "\n"), report) if key in texts else otherwise

    lines = [new for old in sources.lines for new in parsed((_keyword(old), s.name_of(old)), old.span, (old,))]
    tables = {
        name: tuple(
            replace(row, effect=parsed(("card", row.node["id"].text), row.node.span, row.effect)) for row in rows
        )
        for name, rows in sources.tables.items()
    }
    model = check_game(replace(sources, lines=tuple(lines), tables=tables), report)
    assert not report.failed, "\n".join(errors(report))
    return model


def assert_round_trip(sources, model, *, with_names=True, **layout):
    """Gives what was printed."""
    parts, printer = parts_of(model), Printer(model, **layout)
    texts = {key: printer.text(part) for key, part in parts.items()}
    read = read_with(sources, texts)
    again, printer = parts_of(read), Printer(read, **layout)
    for key, part in parts.items():
        assert key in again, f"{texts[key]}\n{read.unchecked[key[1]]}"
        assert structure(again[key], with_names=with_names) == structure(part, with_names=with_names), texts[key]
        assert printer.text(again[key]) == texts[key]
    return texts
