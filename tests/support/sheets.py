"""Writes tables as spreadsheets save them."""

import csv
import io
import json

import xlsxwriter
import yaml
from rulewright.dsl.variants.overlay import tables_of
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.commands import run
from support.fuzzing import flat


def delimited(rows, delimiter=",", ending="\r\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending, **options).writerows(rows)
    return text.getvalue()


def workbook(change=None, **sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"strings_to_formulas": False}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, [float(cell) if cell.isdecimal() and cell.isascii() else cell for cell in row])
        if change:
            change(book, sheet)
    return data.getvalue()


def saved(name, content):
    with open(name, "wb") as file:  # noqa: PTH123
        file.write(content if isinstance(content, bytes) else content.encode())
    return name


def faults(name, content=None):
    found = json.loads(run("check", name if content is None else saved(name, content), "--json").stdout)
    return [(one["code"], one["line"], one["column"]) for one in found["diagnostics"]]


def as_sheets(folder, form):
    sheets = {}
    for _, declared in tables_of(LoadedGame(folder).sources.game):
        if (path := folder / f"{declared['table'].text}.yaml").exists():
            rows = [dict(flat(row)) for row in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)]
            headings = list(dict.fromkeys(key for row in rows for key in row))
            sheets[path.stem] = [headings, *([row.get(key, "") for key in headings] for row in rows)]
            path.unlink()
    for name, rows in sheets.items() if form == "csv" else ():
        (folder / f"{name}.csv").write_bytes(delimited(rows).encode("utf-8-sig"))
    if form == "xlsx":
        (folder / "全部 入り.xlsx").write_bytes(workbook(**sheets))
        (folder / "~$全部 入り.xlsx").write_bytes(b"open in Excel")
