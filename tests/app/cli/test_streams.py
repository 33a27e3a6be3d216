"""Commands whose standard streams cannot be written."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")


def run(typed, **streams):
    command = ["sh", "-c", f'exec "$0" -m rulewright {typed}', sys.executable]
    return subprocess.run(command, encoding="utf-8", **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("text tic-tac-toe --lang en > /dev/full", "Cannot write to standard output (the disk is full)."),
        ("draft list tic-tac-toe --lang ja > /dev/full", "標準出力に書き込めません（ディスクに空きがありません）"),
        ("--help --lang en >&-", "Cannot write to standard output (it is closed"),
    ],
)
def test_output_that_cannot_be_written_is_one_message(typed, said):
    done = run(typed)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and said in line


def test_lost_remarks_fail_a_command_but_do_not_cut_it_short(game):
    (game / "rules" / "more.rules").write_text("value unused: 1\n", encoding="utf-8")
    done = run("text . --lang en 2> /dev/full", cwd=game)
    assert done.returncode == 2
    assert done.stdout.startswith("# ") and "to standard error (the disk is full)" in done.stdout.splitlines()[-1]


def test_a_reader_that_has_gone_is_no_news():
    reading, writing = os.pipe()
    os.close(reading)
    done = run("text tic-tac-toe", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, "")
