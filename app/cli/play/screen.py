"""The screen of a match in the terminal: what it shows to whom, and what is typed at it."""

from __future__ import annotations

import sys
import unicodedata
from collections.abc import Iterable
from time import monotonic

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from ....compiler.model.nouns import Thing
from ....output.narration.log import Log, LogEntry
from ....output.narration.names import Namer
from ....output.narration.prompts import Prompt, prompt
from ....output.narration.results import score_lines, winners_line
from ....output.narration.table_state import dice_lines
from ....output.terminal.table import cards_in_play, columns, table
from ....runtime.match.machine import Machine
from ....runtime.match.view import view_of
from ....runtime.seated_match import SeatedMatch

RECENT = 12  # lines of the log that recall where a match stands
LONGEST, OPENING = 5000, 100  # lines. Of a longer log that nobody had a part in, only the first and last are shown
HAND_OVER = 1.0  # seconds in which an Enter is ignored, since the last player may have held it down


def _typed() -> str:
    return unicodedata.normalize("NFKC", input("> ")).strip().lower()


class Screen:
    def __init__(self, namer: Namer, match: SeatedMatch) -> None:
        self.namer, self.machine, self.hands_over = namer, match.machine, match.hands_over
        self.console = Console(highlight=False, emoji=False, markup=False)
        # Whose secrets the screen may show. With several people, nobody's until one of them has it.
        self.viewer = match.people[0] if len(match.people) == 1 else None
        self.is_unattended = not match.people
        self.logs: dict[int | None, tuple[Log, int]] = {}
        self.past = 0  # events from before the match was taken up, which are only recalled
        self.table_shown: object = None
        self.dice_shown: object = None
        self.notices: list[str] = []  # wait until the screen has stopped scrolling, or being cleared

    def line(self, text: str, style: str = "", indent: int = 0) -> None:
        self.console.print(Padding(Text(text, style=style), (0, 0, 0, indent), expand=False))

    def note(self, text: str) -> None:
        """Unbroken, since it may hold a path or a command to copy."""
        self.console.print(Text(text, style="yellow"), soft_wrap=True)

    def show(self, parts: Iterable[RenderableType]) -> None:
        self.console.print()
        for part in parts:
            self.console.print(part)

    def give_notices(self) -> None:
        if self.notices:
            self.console.print()
        while self.notices:
            self.note(self.notices.pop(0))

    def switch_to(self, machine: Machine) -> None:
        """Turns to a match that is already under way."""
        self.machine, self.past, self.logs, self.table_shown = machine, len(machine.raw_events), {}, None

    def catch_up(self) -> None:
        seat, machine = self.viewer, self.machine
        if seat not in self.logs:
            self.logs[seat] = Log(self.namer), self.past
            earlier = list(self.logs[seat][0].entries(machine.events(seat, 0, self.past)))
            self.tell([LogEntry("…"), *earlier[-RECENT:]] if len(earlier) > RECENT else earlier)
        log, read = self.logs[seat]
        entries = list(log.entries(machine.events(seat, read)))
        if self.is_unattended and len(entries) > LONGEST:
            gap = LogEntry(self.namer.label("log-left-out", lines=len(entries) - OPENING - RECENT))
            entries = [*entries[:OPENING], gap, *entries[-RECENT:]]
        self.tell(entries)
        self.logs[seat] = log, len(machine.raw_events)

    def tell(self, entries: Iterable[LogEntry]) -> None:
        for entry in entries:
            if entry.heading:
                self.console.rule(Text(entry.text))
            else:
                self.line(entry.text, "" if entry.depth else "bold", 2 * entry.depth)

    def hide_secrets(self) -> None:
        if self.hands_over and self.viewer is not None:
            self.console.clear()
            self.viewer = self.table_shown = None

    def hand_over(self, seat: int) -> None:
        self.hide_secrets()
        self.give_notices()
        while True:
            self.line(self.namer.label("hand-over", player=self.namer.seat(seat)), "bold")
            asked = monotonic()
            input()
            if monotonic() - asked >= HAND_OVER or not sys.stdin.isatty():
                break
        self.viewer = seat

    def ask(self, seat: int, *, can_undo: bool) -> int | None:
        """The index of an option, or None to undo."""
        if self.hands_over and seat != self.viewer:
            self.hand_over(seat)
        self.catch_up()
        view = view_of(self.machine, seat)
        if (now := (seat, self.machine.read("turn"))) != self.table_shown:
            self.table_shown = now
            self.show(table(self.namer, view))
        elif view.dice != self.dice_shown:
            self.show(map(Text, dice_lines(self.namer, view)))
        self.dice_shown = view.dice
        self.give_notices()
        asked = prompt(self.namer, self.machine)
        # A square may be named as the board shows it.
        squares = self.machine.model.nouns.grid
        choices = enumerate(self.machine.decision().choices)
        answers = {
            one.name: at
            for at, one in choices
            if squares and isinstance(one.value, Thing) and one.value.kind == squares.kind
        }
        answers |= {str(number): at for number, at in enumerate(asked.order, 1)}
        while True:
            self.show_prompt(asked)
            typed = _typed()
            if typed in answers:
                return answers[typed]
            if typed == "q":
                raise EOFError
            if typed == "u":
                if can_undo:
                    return None
                self.note(
                    self.namer.label("referee-undoes" if self.namer.nouns.referee and seat else "nothing-to-undo")
                )
            elif typed in ("t", "c"):
                self.show((table if typed == "t" else cards_in_play)(self.namer, view))
            else:
                self.line(self.namer.label("help"), "yellow")

    def show_prompt(self, asked: Prompt) -> None:
        self.console.print()
        self.line(asked.heading, "bold cyan")
        for text in asked.instruction:
            self.line(text)
        if asked.question:
            self.line(asked.question, "bold")
        self.console.print(columns(f"{number:>3})\t{asked.options[at]}" for number, at in enumerate(asked.order, 1)))

    def overview(self) -> None:
        self.catch_up()
        self.show(table(self.namer, view_of(self.machine, self.viewer)))

    def finish(self) -> None:
        if self.hands_over:
            # Everyone looks now, and an undo may yet bring the secrets back into play.
            self.hide_secrets()
            self.past, self.logs = max((read for _, read in self.logs.values()), default=self.past), {}
        self.overview()
        self.console.rule()
        for text in score_lines(self.namer, self.machine):
            self.line(text)
        self.line(winners_line(self.namer, self.machine), "bold")

    def wants_undo(self) -> bool:
        """After the end."""
        self.line(self.namer.label("undo-or-leave"))
        try:
            return _typed() == "u"
        except (EOFError, KeyboardInterrupt):
            self.console.print()
            return False
