"""A command loads only what it uses."""

import subprocess
import sys

SLOW = ("rulewright.runtime", "rulewright.output.kit", "rulewright.app.workbench", "filelock", "numpy", "typst")


def test_reading_the_command_line_loads_nothing_that_only_some_commands_need():
    script = "import sys, rulewright.app.cli.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "rulewright.app.cli.commands.export" in loaded
    assert [name for name in loaded if name.startswith(SLOW)] == []
