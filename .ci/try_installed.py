"""Uses the installed command on card lists, wrongly, and as the workbench. Run it beside a game called `first`."""

import json
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import xlsxwriter
from PIL import Image


def run(*words: str, status: int = 0) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(["rulewright", *words], capture_output=True, encoding="utf-8")
    assert done.returncode == status, f"rulewright {' '.join(words)}\n{done.stdout}{done.stderr}"
    return done


def require_printed(name: str, language: str, copies: dict[str, int], words: str) -> None:
    cards = json.loads(run("text", name, "--json").stdout)["cards"]
    assert {card["name"]: card["copies"] for card in cards} == copies, cards
    assert words in json.dumps(cards, ensure_ascii=False), cards
    run("build", name, "-o", f"{name}-kit")
    assert Path(f"{name}-kit", language, "cards.pdf").read_bytes().startswith(b"%PDF-")


def try_csv() -> None:
    Image.new("RGB", (100, 70), "teal").save("well.png")
    rows = "名前,枚数,効果,画像\n井戸,2,<b>水</b>を1個得る。そのあと、カードを1枚引く。,well.png\n"
    Path("list.csv").write_bytes(rows.encode("cp932"))
    require_printed("list.csv", "ja", {"井戸": 2}, "カードを1枚引く")
    run("export", "list.csv", "--to", "png")


def try_xlsx() -> None:
    with xlsxwriter.Workbook("list.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Name", "Copies", "Text", "Chance"])
        sheet.write_row(1, 0, ["Mill", 3, "Gain 1 flour. 🌾 Łąka 방앗간"])
        sheet.write(1, 3, 0.25, book.add_format({"num_format": "0%"}))
    require_printed("list.xlsx", "en", {"Mill": 3}, "Gain 1 flour")


def try_usage() -> None:
    assert "a4, letter のどれか" in run("build", "list.csv", "--paper", "b5", status=2).stderr
    assert 'Did you mean "--paper"?' in run("build", "--papr", "--lang", "en", status=2).stderr
    assert "GAME is missing: A folder" in run("sim", "--lang", "en", status=2).stderr
    assert "--games N" in run("sim", "--help").stdout


def try_workbench() -> None:
    command = ["rulewright", "serve", "first", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stdout
            address, opener = server.stdout.readline().strip(), build_opener(ProxyHandler({}))
            for page, sign in (("", b"<script"), ("rulebook.html", b"<h1"), ("print/cards.pdf", b"%PDF-")):
                assert sign in opener.open(address + page, timeout=60).read(), page
        finally:
            server.terminate()


if __name__ == "__main__":
    try_csv()
    try_xlsx()
    try_usage()
    try_workbench()
