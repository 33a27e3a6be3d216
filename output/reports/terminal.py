"""Findings and differences as a terminal shows them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from .comparison import Comparison
from .context import ReportContext
from .findings import findings_of
from .page import WordedFinding

_MARKS = {"alert": ("!", "bold yellow"), "calm": ("-", ""), "plain": ("-", "")}


def show(parts: Iterable[RenderableType]) -> None:
    """Leaves lines for the terminal to wrap, since Rich would break Japanese only at spaces."""
    console = Console()
    if not console.is_terminal:
        console.width = 10_000
    for part in parts:
        console.print(part, soft_wrap=not isinstance(part, Table))


def _text(text: str, style: str = "") -> Text:
    return Text("".join(char for char in text if char.isprintable() or char == "\u3000"), style)


def _listed(findings: Sequence[WordedFinding]) -> Iterator[RenderableType]:
    for finding in findings:
        mark, style = _MARKS[finding.tone]
        yield _text(f"{mark} {finding.head}", style)
        yield from (_text(f"    {line}") for line in finding.lines)


def report(ctx: ReportContext) -> Iterator[RenderableType]:
    yield from (_text(ctx.about(), "bold"), _text(ctx.say("brackets")), "", *_listed(findings_of(ctx)))
    if ctx.study["measure"]:
        yield from ("", _text(ctx.say("title-measures"), "bold"))
        for key in ctx.study["measure"]:
            name, value = ctx.names.in_full("measure", key), ctx.figure("measure", key)
            yield _text("    " + ctx.say("is", name=name, value=value))


def comparison(compared: Comparison) -> Iterator[RenderableType]:
    ctx = compared.base
    yield from (_text(ctx.about("runs"), "bold"), _text(ctx.say("brackets")), *_listed(compared.warnings))
    for side in range(1, len(compared.labels)):
        yield from ("", _text(compared.verdict(side).head, "bold"))
        shown = compared.shown_and_rest(side)[0]
        for clear in (True, False):
            if own := [one for one in shown if one.clear is clear]:
                table = Table.grid(padding=(0, 2))
                for justify in ("left", "right", "left"):
                    table.add_column(justify=justify, overflow="fold")
                for one in own:
                    before, after = compared.values(one)
                    cells = "  " + compared.name(one), f"{before} → {after}", ctx.with_interval(compared.written(one))
                    table.add_row(*map(_text, cells))
                yield from (_text(ctx.say("clear-ones" if clear else "unclear-ones")), table)
        yield from map(_text, compared.rest(side))
