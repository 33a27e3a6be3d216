"""The command line."""

import atexit
import gc
import os
import sys

import typer

from .arguments import CommandLine
from .commands import adopt, build, check, compare, draft, export, icons, new, play, serve, sim, test, text
from .streams import standard_streams
from .usage import RootCommand

app = typer.Typer(help="help-rulewright", add_completion=False, cls=RootCommand, pretty_exceptions_enable=False)
_WRITING = new.new, serve.serve, check.check, adopt.adopt, text.text, build.build, icons.icons, export.export
_PLAYING = play.play, sim.sim, compare.compare, test.test
for command in (*_WRITING, *_PLAYING):
    app.command(help=f"help-{command.__name__}")(command)
app.add_typer(draft.draft, name="draft", help="help-draft")


def main() -> None:
    if not "名".encode(sys.getfilesystemencoding(), errors="ignore") and not sys.flags.utf8_mode:
        # A locale that cannot spell Japanese file names. Only a new process can take them as UTF-8.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # Compiling makes many small objects and little garbage; collecting at the usual pace costs a fifth of the time.
    gc.set_threshold(1_000_000)
    gc.enable()
    atexit.register(gc.freeze)  # nor is anything worth collecting on the way out
    with standard_streams(lambda: CommandLine.read(typer.main.get_command(app), sys.argv[1:]).languages()):
        app()
