"""`play` at a real terminal, where keys can be typed ahead."""

import os
import select
import subprocess
import sys

import pytest


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_doubled_or_held_enter_does_not_show_the_next_hand(game):
    keyboard, terminal = os.openpty()

    def after(keys, expected):
        """What the screen shows, up to a pause that follows the expected words."""
        os.write(keyboard, keys)
        shown = b""
        while select.select([keyboard], [], [], 1.5 if expected in shown else 60)[0]:
            shown += os.read(keyboard, 65536)
        assert expected in shown
        return shown

    command = [sys.executable, "-m", "rulewright", "play", game, "--lang=en", "--seed=2", "--seats=human,human"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal) as process:
        try:
            after(b"", b"P1 is next")
            after(b"\n", b"P1's hand")
            assert b"P2's hand" not in after(b"1\n1\n\n\n\n", b"P2 is next")
            after(b"\n", b"P2's hand")
        finally:
            process.kill()
            os.close(keyboard)
            os.close(terminal)
