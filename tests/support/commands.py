"""Runs commands, and reads what they wrote."""

import json
import re

from pypdf import PdfReader
from rulewright.app.cli.main import app
from typer.testing import CliRunner


def run(*arguments, typed=""):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], input=typed, catch_exceptions=False)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def printed(path):
    return re.sub(r"\s", "", "".join(page.extract_text() for page in PdfReader(path).pages))


def as_json(*arguments, status=0):
    result = run(*arguments, "--json")
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)
