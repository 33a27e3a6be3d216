"""A command loads only what it uses."""

import subprocess
import sys

SLOW = ("rulewright.runtime", "rulewright.output.kit", "rulewright.app.workbench", "filelock", "numpy", "typst")


def test_reading_the_command_line_loads_nothing_that_only_some_commands_need():
    script = "import sys, rulewright.app.cli.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "rulewright.app.cli.commands.export" in loaded
    assert [name for name in loaded if name.startswith(SLOW)] == []


def test_printing_a_sound_game_loads_neither_the_bots_nor_the_full_validator():
    script = "import atexit, sys, rulewright.__main__ as it; atexit.register(lambda: print(*sys.modules)); it.main()"
    command = [sys.executable, "-c", script, "text", "tic-tac-toe"]
    loaded = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.split()
    assert "rulewright.dsl.yaml.validation" in loaded
    assert not {"jsonschema", "rulewright.runtime.bots.seats"}.intersection(loaded)
