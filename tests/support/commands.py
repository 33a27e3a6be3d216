"""Runs commands, and reads what they wrote."""

import json
import re

from pypdf import PdfReader
from rulewright.app.cli.main import app
from typer.testing import CliRunner


def run(*arguments, typed=""):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], input=typed, catch_exceptions=False)


def run_checked(*arguments, status=0):
    """Runs a command, which must exit with that status."""
    result = run(*arguments)
    assert result.exit_code == status, result.output
    return result


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_bytes(text.replace(old, new).encode())


def printed(path):
    return re.sub(r"\s", "", "".join(page.extract_text() for page in PdfReader(path).pages))


def as_json(*arguments, status=0):
    return json.loads(run_checked(*arguments, "--json", status=status).stdout)
