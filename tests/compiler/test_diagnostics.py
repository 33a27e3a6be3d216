"""Each fault is found in its place and worded in both languages.

A case in faults/*.cases changes the small game in faults/game and lists all that must be reported:

    === title
    --- FILE                    the lines below are the whole file
    --- FILE: OLD => NEW        one replacement, where \\n is a line break
    --- expect
    FILE:LINE:COLUMN CODE [SUGGESTION]

faults/*.snap show each as a designer meets it. Set UPDATE_SNAPSHOTS=1 to rewrite them.
"""

from __future__ import annotations

import ast
import os
import re
import shutil
from functools import cache
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory

import pytest
from rulewright.compiler.ir.program import ERRORS
from rulewright.dsl.diagnostic import Diagnostic, Report, Subject
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Directory
from rulewright.dsl.source import NOWHERE, SourceFile, Span
from rulewright.dsl.variants.lookup import variant_names
from rulewright.output.diagnostics import as_json, render
from rulewright.output.locales.labels import labels_under
from rulewright.runtime.examples.runner import try_examples
from support.checked_games import read_and_check
from support.paths import DATA
from support.source_trees import source_trees

FAULTS = DATA / "faults"
LANGUAGES = ("ja", "en")
GROUPS = sorted(path.stem for path in FAULTS.glob("*.cases"))
# No few lines of text can hold these, so the tests of reading, tables, lists, workbooks and variants have them.
FILE_FAULTS = {
    "control-character", "file-too-large", "not-text", "outside-folder", "too-complex", "unreadable-file",
    "yaml-too-large", "too-many-variants", "not-a-workbook", "sheet-too-large", "cell-too-long", "date-cell",
    "formula-unsaved", "which-sheet", "too-many-cases", "too-many-definitions", "missing-file", "too-much-text",
    "struck-row", "struck-words", "no-cards", "too-many-copies", "too-many-decks", "maybe-sideways", "pasted-picture",
}  # fmt: skip


def cases(group: str) -> list[tuple[str, str, list[str]]]:
    text = (FAULTS / f"{group}.cases").read_text(encoding="utf-8")
    found = re.findall(r"(?ms)^=== (.*?)\n(.*?)^--- expect\n(.*?)(?=^===|\Z)", text)
    return [(title, changes, expected.strip().splitlines()) for title, changes, expected in found]


def diagnose(changes: str, folder: Path) -> tuple[Diagnostic, ...]:
    shutil.copytree(FAULTS / "game", folder)
    for head, text in re.findall(r"(?ms)^--- (.*?)\n(.*?)(?=^--- |\Z)", changes):
        name, _, replacement = head.partition(": ")
        path = folder / name
        if replacement:
            old, _, new = replacement.replace("\\n", "\n").partition(" =>")
            text = path.read_text(encoding="utf-8").replace(old, new.removeprefix(" "), 1)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    report = Report()
    files = Directory(folder)
    _, model = read_and_check(Edition(files, tuple(variant_names(files))), report)
    if model and not report.failed:
        for found in (found for _, faults in try_examples(model) for found in faults):
            report.add(found)
    return report.diagnostics


@cache
def outcome(changes: str) -> tuple[Diagnostic, ...]:
    with TemporaryDirectory() as folder:
        return diagnose(changes, Path(folder) / "game")


def summary(found: Diagnostic) -> str:
    return "{file}:{line}:{column} {code} {0}".format(found.suggestion, **as_json(found, "en")).strip()


def test_the_small_game_has_no_fault():
    assert outcome("") == ()


@pytest.mark.parametrize(
    ("changes", "expected"), [pytest.param(*case[1:], id=case[0]) for group in GROUPS for case in cases(group)]
)
def test_a_fault_is_found_in_its_place_and_nothing_else(changes, expected):
    assert [summary(found) for found in outcome(changes)] == expected


@pytest.mark.parametrize("group", GROUPS)
def test_faults_read_as_in_the_snapshot(group):
    shown = "\n".join(
        f"=== {title}\n" + "".join(f"{render(found, lang)}\n\n" for lang in LANGUAGES for found in outcome(changes))
        for title, changes, _ in cases(group)
    )
    snapshot = FAULTS / f"{group}.snap"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(shown, encoding="utf-8", newline="\n")
    assert shown == snapshot.read_text(encoding="utf-8")


# The catalogues against the source


def literals(node: ast.expr, module: ast.Module) -> set[str]:
    """The strings that an argument can be, following a variable to what is assigned to it."""
    match node:
        case ast.Constant(value=str(text)):
            return {text} - {""}
        case ast.IfExp():
            return literals(node.body, module) | literals(node.orelse, module)
        case ast.Name(id="code"):
            assigned = (one for one in ast.walk(module) if isinstance(one, ast.Assign))
            values = (one.value for one in assigned if ast.unparse(one.targets[0]) == "code")
            parts = (part for value in values for part in ast.walk(value) if isinstance(part, ast.Constant))
            return {part.value for part in parts if isinstance(part.value, str) and "-" in part.value}
        case _:
            return set()


@cache
def all_calls() -> list[tuple[str, str, ast.Call, ast.Module]]:
    """Each with the name of what it calls, and its place."""
    return [
        (getattr(call.func, "attr", getattr(call.func, "id", "")), f"{path}:{call.lineno}", call, module)
        for path, module in source_trees("dsl", "compiler", "runtime", "output", "app")
        for call in ast.walk(module)
        if isinstance(call, ast.Call) and call.args
    ]


def calls(*names: str) -> list[tuple[str, ast.Call, ast.Module]]:
    return [(place, call, module) for name, place, call, module in all_calls() if name in names]


def raised() -> list[tuple[str, set[str], set[str]]]:
    """Each place that reports a fault, with the codes that it may have and the facts that it gives."""
    found = [("at run time", set(filter(None, ERRORS)), {"seed", "players"})]
    for place, call, module in calls("Fault", "_Misplaced", "error", "warning"):
        facts = {keyword.arg for keyword in call.keywords}
        if (codes := literals(call.args[0], module)) and None not in facts:
            found.append((place, codes, facts - {"suggestion"}))
    return found


def placeholders(entries: dict[str, str], code: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(entries[code] + entries[f"{code}.hint"]) if name}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_code_is_worded_with_exactly_its_facts(language):
    wrong = []
    for place, codes, facts in raised():
        entries = labels_under(language, "in-play-" if "seed" in facts else "fault-")
        if codes - entries.keys() or set().union(*(placeholders(entries, code) for code in codes)) != facts:
            wrong.append((place, codes, facts))
    assert wrong == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_term_and_subject_is_worded(language):
    terms = {key for _, call, module in calls("Term") for key in literals(call.args[0], module)}
    terms |= {key for _, call, module in calls("unknown") for key in literals(call.args[1], module)}
    # Those that are put together from a role, a JSON Schema type or a kind.
    terms |= {"action", "value", "condition"}
    terms |= {f"form-{form}" for form in ("object", "array", "string", "integer", "boolean")}
    terms |= {f"type-{kind}" for kind in ("number", "flag", "nothing", "anyone")}
    subjects = {key for _, call, module in calls("Subject") for key in literals(call.args[0], module)}
    assert terms - labels_under(language, "term-").keys() == set()
    assert (subjects | {"action", "value", "condition"}) - labels_under(language, "subject-").keys() == set()


def test_every_code_of_the_reader_and_the_checker_has_a_case():
    codes = {code for place, codes, _ in raised() if place.startswith(("dsl", "compiler/check")) for code in codes}
    covered = {line.split()[1] for group in GROUPS for _, _, expected in cases(group) for line in expected}
    assert codes - covered - FILE_FAULTS == set()


# Rendering


def extra_word(line: str) -> Diagnostic:
    start = line.index("oops")
    return Diagnostic("error", "extra-word", Span(SourceFile("a.rules", line), start, start + 4), {"word": "oops"})


@pytest.mark.parametrize(
    ("line", "shown", "indent"),
    [
        ("収穫 oops", "収穫 oops", 5),
        ("ｶﾅ oops", "ｶﾅ oops", 3),
        ("\t\u3000oops", "    \u3000oops", 6),
        ("e\u0301 oops", "e\u0301 oops", 2),
        ("\x1b[2J\u202eoops", "\ufffd[2J\ufffdoops", 5),
        ("a" * 500 + "oops" + "b" * 500, "…" + "a" * 50 + "oops" + "b" * 46 + "…", 51),
    ],
)
def test_the_caret_stands_under_the_fault(line, shown, indent):
    source, carets = render(extra_word(line), "en").splitlines()[3:]
    assert source == f"1│ {shown}"
    assert carets.startswith(f" │ {' ' * indent}^^^^ ")


def test_facts_and_names_are_made_harmless_and_short():
    subject = Subject("card", "rain", (("ja", "雨\x07"),))
    shown = render(Diagnostic("error", "extra-word", NOWHERE, {"word": "\x1b{word}" + "x" * 9000}, "", subject), "en")
    assert shown.startswith('error: "\ufffd{word}xx')
    assert shown.endswith("= in the card 雨\ufffd (rain)")
    assert len(shown) < 500


def test_json_has_exactly_the_published_keys():
    (found,) = outcome("--- cards.yaml: 1 food => 1 fod\n")
    assert as_json(found, "en") == {
        "severity": "error",
        "code": "unknown-name",
        "file": "cards.yaml",
        "line": 6,
        "column": 30,
        "message": 'unknown resource "fod"',
        "hint": 'did you mean "food"?',
    }
