"""Runs the manual. A fence's info string, after its language, says what the fence is for:

    file=PATH, append=PATH   writes a file, or adds to its end; "pin: …" takes the pin that the last command gave
    is=PATH                  the whole of a file, as it stands
    find=PATH, replace       two fences: the one place to change, and what it becomes
    run [status=N] [keys=…]  commands; `keys` are the lines typed at them, with commas between
    shows                    lines of the last command's output, in order; "…" stands for any text
    exec                     Python
    card                     a card's effect; a quotation straight after the fence is that card's text
    rules, words, example    added to the game that the cards are in

`<!-- each: TEMPLATE -->` before a table makes a card of every code span in its last column, put in place of `{}`.
"""

import json
import re
import shlex
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent

import pytest
from rulewright.app.cli.main import app
from rulewright.compiler.check.names import RESERVED
from rulewright.compiler.model.primitives import PRIMITIVES, spelling
from rulewright.dsl.yaml.validation import shipped_schema
from support.paths import ROOT
from typer.main import get_command
from typer.testing import CliRunner

DOCS = ROOT / "docs"
REFERENCES = {"language.md": "en", "language.ja.md": "ja"}
WALKS = sorted(path.name for path in DOCS.glob("*.md") if "```sh run" in path.read_text(encoding="utf-8"))
FENCE = re.compile(r"^```\w*(?P<info>.*)\n(?P<body>(?:.*\n)*?)```\n(?:\n(?P<quote>(?:>.*\n)+))?", re.MULTILINE)
TABLE = re.compile(r"^<!-- each: (.*) -->\n\n.*\n.*\n((?:\|.*\n)+)", re.MULTILINE)


@dataclass(frozen=True)
class Fence:
    role: str
    options: dict[str, str]
    body: str
    quote: list[str]


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def fences(name):
    for found in FENCE.finditer(page(name)):
        options = dict(word.partition("=")[::2] for word in found["info"].split())
        quote = [line.lstrip("> ") for line in (found["quote"] or "").splitlines()]
        if options:
            yield Fence(next(iter(options)), options, found["body"], [line for line in quote if line])


def run(command, status=0, keys=""):
    program, *arguments = shlex.split(command)
    assert program == "rulewright"
    result = CliRunner().invoke(app, arguments, input=keys.replace(",", "\n") + "\n", catch_exceptions=False)
    assert result.exit_code == status, f"{command}\n{result.output}"
    return result.output


def add_to(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def assert_shows(output, shown):
    lines = (line.strip() for line in output.replace("\\", "/").splitlines())
    for wanted in filter(None, map(str.strip, shown.splitlines())):
        pattern = ".*".join(map(re.escape, wanted.split("…")))
        assert any(re.fullmatch(pattern, line) for line in lines), f"{wanted}\nis not in\n{output}"


def code_words(name):
    spans = re.findall(r"`([^`\n]+)`", FENCE.sub("", page(name)))
    return {word for span in spans for word in re.findall(r"[\w-]+", span)}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")


@pytest.mark.parametrize("name", WALKS)
def test_a_reader_who_follows_the_page_sees_what_it_shows(name, capsys):
    output, found = None, None
    for fence in fences(name):
        path = Path(fence.options[fence.role])
        match fence.role:
            case "file":
                path.unlink(missing_ok=True)
                add_to(path, fence.body)
            case "append":
                assert path.is_file()
                pin = re.search(r"pin: \w{8}", output or "")
                add_to(path, fence.body.replace("pin: …", pin[0]) if pin else fence.body)
            case "is":
                assert path.read_text(encoding="utf-8") == fence.body
            case "find":
                found = path, fence.body.strip("\n")
            case "replace":
                path, old = found
                text = path.read_text(encoding="utf-8")
                assert text.count(old) == 1, old
                path.write_text(text.replace(old, fence.body.strip("\n")), encoding="utf-8")
            case "run":
                status, keys = int(fence.options.get("status", 0)), fence.options.get("keys", "")
                output = "".join(run(command, status, keys) for command in fence.body.splitlines())
            case "exec":
                exec(fence.body, {})
                output = capsys.readouterr().out
            case "shows":
                assert_shows(output, fence.body)
            case other:
                pytest.fail(f"a fence marked {other}")
    assert output is not None


@pytest.mark.parametrize(("name", "language"), REFERENCES.items())
def test_the_samples_of_the_reference_work_in_a_copy_of_populous(name, language):
    run("rulewright new game --from populous")
    # The words print some of the first two files' examples. The others would only take time.
    for path in Path("game/examples").iterdir():
        if not path.name.startswith(("0-", "1-")):
            path.unlink()
    files = {"rules": "rules/samples.rules", "words": f"words/{language}.yaml", "example": "examples/samples.rules"}
    cards = [(fence.body, fence.quote) for fence in fences(name) if fence.role == "card"]
    for fence in fences(name):
        if fence.role != "card":
            add_to(f"game/{files[fence.role]}", fence.body)
    tables = TABLE.findall(page(name))
    assert len(tables) == page(name).count("<!-- each") > 0
    for template, rows in tables:
        spans = (span for row in rows.splitlines() for span in re.findall(r"`(.+?)`", row.split("|")[-2]))
        cards += [(template.replace("{}", span) + "\n", []) for span in spans]
    row = "- id: sample_{}\n  name: Sample\n  number: 1\n  effect: |\n{}"
    rows = "".join(row.format(number, indent(effect, "    ")) for number, (effect, _) in enumerate(cards))
    # At the bottom of the deck, where no example draws them.
    table = Path("game/cards.yaml")
    table.write_text(rows + table.read_text(encoding="utf-8"), encoding="utf-8")

    output = run(f"rulewright text game --json --lang {language}")
    assert output.startswith("{") and output.endswith("}\n"), "there are warnings"
    texts = {card["id"]: card["text"] for card in json.loads(output)["cards"]}
    shown = {number: quote for number, (_, quote) in enumerate(cards) if quote}
    assert shown == {number: [line.strip() for line in texts[f"sample_{number}"].splitlines()] for number in shown}
    run("rulewright test game --games 0 --lang en")


@pytest.mark.parametrize("name", REFERENCES)
def test_the_reference_has_every_primitive_and_reserved_word(name):
    assert {spelling(one) for one in PRIMITIVES.values() if one.traits.spelt} - code_words(name) == set()
    listed = re.search(r"<!-- reserved -->\n\n(.*)\n", page(name))[1]
    assert set(re.findall(r"`(\w+)`", listed)) == RESERVED


def test_the_cheat_sheets_show_the_same_forms():
    english, japanese = (page(name).count("\n| `") for name in ("cheatsheet.md", "cheatsheet.ja.md"))
    assert english == japanese > 0


@pytest.mark.parametrize("name", ["formats.md", "formats.ja.md"])
def test_the_formats_have_every_key(name):
    def keys(schema):
        for key, inner in schema.items():
            if isinstance(inner, dict):
                yield from inner if key == "properties" else ()
                yield from keys(inner)

    accepted = {key for schema in ("game", "row", "words") for key in keys(shipped_schema(schema))}
    assert accepted <= code_words(name) | code_words(name.replace("formats", "looks"))


def test_every_command_and_option_is_described():
    described = set().union(*(code_words(name) for name in (*WALKS, "export.md") if not name.endswith(".ja.md")))
    described |= code_words("workbench.md")
    pending = list(get_command(app).commands.items())
    for name, command in pending:
        pending += getattr(command, "commands", {}).items()
        options = [one for one in command.params if one.param_type_name == "option"]
        assert {name, *(spelt for one in options for spelt in one.opts)} <= described


@pytest.mark.parametrize("name", sorted(path.name for path in DOCS.glob("*.md")))
def test_relative_links_resolve(name):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", FENCE.sub("", page(name))):
        file, _, anchor = target.partition("#")
        assert (DOCS / (file or name)).exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", page(file or name), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], target
