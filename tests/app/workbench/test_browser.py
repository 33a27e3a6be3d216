"""The workbench's page, in Chromium."""

import queue
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect
from rulewright.app.workbench.http.browser import opened_in_browser
from rulewright.dsl.game_reader import shipped_games
from rulewright.dsl.project.files import CONTENT
from support.commands import edit, printed
from support.workbench import LAPTOP, chromium, served

pytestmark = pytest.mark.long
PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with chromium() as found:
        yield found


@pytest.fixture
def visit(browser):
    @contextmanager
    def visiting(game, language="ja", view="cards", **options):
        with (
            served(game) as bench,
            browser.new_context(viewport=LAPTOP, reduced_motion="reduce", **options) as context,
        ):
            page, errors = context.new_page(), []
            page.set_default_timeout(PATIENCE)
            page.on("pageerror", lambda error: errors.append(error))
            page.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message))
            page.on("dialog", lambda dialog: dialog.accept() if dialog.type != "alert" else errors.append(dialog))
            page.goto(f"{bench.address}?lang={language}#{view}")
            yield page
            assert not errors

    return visiting


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def code_in(editor):
    """The lines that CodeMirror has drawn, which in a short text are all."""
    editor.wait_for()
    return "\n".join(editor.locator(".cm-line").all_text_contents())


def retype(editor, text):
    """Playwright's `fill` selects before it focuses, and CodeMirror may then put its own selection back."""
    editor.press("Control+a")
    editor.page.keyboard.insert_text(text)


def pixels(page, image):
    page.wait_for_function("image => image.complete && image.naturalWidth", arg=image.element_handle())
    return page.request.get(image.evaluate("image => image.src")).body()


def move(page, clicked):
    made = page.locator(".asking").get_attribute("data-moves")
    clicked.click()
    if (narrowed := page.locator(".option.narrowed")).count():  # it stood for several options
        narrowed.first.click()
    page.wait_for_selector(f'.asking:not([data-moves="{made}"]) :is(.option, .ending)')


def test_editing_a_card_changes_its_picture_and_its_text_in_both_languages(visit, game):
    with visit(game) as page:
        listed = page.locator("[data-id=apples] img")
        before = pixels(page, listed)
        listed.click()
        retype(page.get_by_label("効果", exact=True), "instant: gain 5 ")
        page.keyboard.type("co")
        expect(page.get_by_role("option", name="coin コイン")).to_be_visible()
        page.keyboard.press("Tab")
        expect(page.locator(".texts [lang=en]")).to_contain_text("Gain 5 coins.")
        expect(page.locator(".texts [lang=ja]")).to_contain_text("コインを5")
        after = pixels(page, page.locator(".preview img"))
        assert after != before and "gain 3 coin" in (game / "cards.yaml").read_text(encoding="utf-8")
        page.get_by_label("テストプレイのメモ").fill("ツヨスギ")
        press(page, "保存")
        expect(page.locator("[data-id=apples] .note")).to_have_text("ツヨスギ")
        assert pixels(page, listed) == after
        page.get_by_label("検索").fill("つよすぎ")
        expect(page.locator(".item")).to_have_count(1)
        edit(game / "cards.yaml", "gain 5 coin", "gain 6 coin")
        expect(page.locator(".texts [lang=en]")).to_contain_text("Gain 6 coins.")
        press(page, "複製")
        press(page, "保存")
        expect(page.locator(".item")).to_have_count(2)
        press(page, "削除")
        expect(page.locator(".item")).to_have_count(1)


def test_a_card_is_made_from_the_japanese_menus_alone_and_played(visit, tmp_path):
    with visit(shutil.copytree(CONTENT / "populous", tmp_path / "ポピュラス 改")) as page:
        press(page, "＋ 創世カードを追加")
        page.get_by_label("名前（日本語）").fill("豊かな祈り")
        page.get_by_label("数字").fill("２")
        press(page, "＋ メニューから能力を作る")
        for menu, choice in (
            ("いつ", "自分が「啓示」を行った後"),
            ("条件", "自分のFPが◯以上なら"),
            ("すること", "フードを◯個得る。"),
        ):
            page.get_by_label(menu, exact=True).select_option(label=choice)
        page.get_by_label("することの数").fill("7")
        press(page, "この能力を加える")
        expect(page.locator(".texts [lang=ja]")).to_contain_text(
            "自分が「啓示」を行った後、自分のFPが1以上なら、フードを7個得る。"
        )
        press(page, "保存")
        press(page, "このカードを試す")
        while not (own := page.locator(".option", has_text="豊かな祈り")).count() or "捨て札" in page.inner_text(
            ".asking > p"
        ):
            move(page, page.locator(".option", has_not_text="豊かな祈り").first)
        move(page, own)
        move(page, page.locator(".option", has_text="表向き"))
        while "フードを7個得た" not in page.inner_text(".log"):
            move(page, page.locator(".option").first)
        expect(page.locator(".log p", has_text="フードを7個得た").first).to_contain_text("『豊かな祈り』の効果")


def test_a_fault_shows_in_its_place_over_the_last_good_picture(visit, game):
    with visit(game, "en") as page:
        listed = page.locator("[data-id=apples]")
        before = pixels(page, listed.locator("img"))
        edit(game / "cards.yaml", "gain 3 coin", "gain 3 con")
        expect(listed.locator(".over")).to_contain_text('did you mean "coin"?')
        expect(page.locator(".status")).to_have_text("Errors: 1")
        assert pixels(page, listed.locator("img")) == before
        page.locator(".notices button").click()
        expect(page.locator(".editor mark.error")).to_have_text("con")
        retype(page.get_by_label("Effect", exact=True), "instant: gain 2 coin")
        press(page, "Save")
        expect(page.locator(".status")).to_have_text("No faults")
        press(page, "Rules and settings")
        press(page, "rules/game.rules")
        text = page.get_by_label("rules/game.rules")
        retype(text, (game / "rules/game.rules").read_text(encoding="utf-8").replace("draw 1", "drow 1"))
        expect(page.locator(".file mark.error")).to_have_text("drow")
        edit(game / "rules/game.rules", "draw 1", "draw 2")
        press(page, "Save")
        expect(page.get_by_role("alert")).to_contain_text("changed elsewhere")
        assert "drow" in code_in(text) and "draw 2" in (game / "rules/game.rules").read_text(encoding="utf-8")


def test_saving_a_card_of_a_csv_keeps_its_other_cells_and_announces_a_new_encoding(visit, game):
    (game / "cards.yaml").unlink()
    shutil.rmtree(game / "examples")
    edit(game / "game.yaml", "table: cards", "table: cards\n    fields: {lore: text}")
    for language in ("ja", "en"):
        edit(game / f"words/{language}.yaml", "\nwords:\n", "\nwords:\n  lore: Lore\n")
    text = (
        "id,カード名,枚数,lore,動作,フレーバー\r\n"
        '"apples","赤い\nりんご", 8 ,"山の\n恵み","instant:\n  gain 3 coin","甘い\r\n赤い"\r\n'
        'jewel,宝石,8,"海の\n恵み",instant: gain 1 vp,\r\n'
    )
    (path := game / "cards.csv").write_bytes(text.encode("cp932"))
    with visit(game) as page:
        page.locator("[data-id=apples]").click()
        page.get_by_label("枚数").fill("9")
        press(page, "保存")
        expect(page.locator("[data-id=apples]")).to_contain_text("×9")
        text = text.replace(" 8 ", " 9 ")
        assert path.read_bytes() == text.encode("cp932")
        assert not page.locator(".announcement").count()
        page.get_by_label("Lore").press("Control+End")
        page.keyboard.insert_text("♥〜")
        press(page, "保存")
        expect(page.locator(".announcement")).to_contain_text(
            "cards.csv の文字コードを Shift_JIS から UTF-8（BOM 付き）"
        )
        text = text.replace("山の\n恵み", "山の\n恵み♥〜")
        assert path.read_bytes() == text.encode("utf-8-sig")
        press(page, "分かりました")
        press(page, "ルールと設定")
        press(page, "cards.csv")
        retype(box := page.get_by_label("cards.csv"), code_in(box).replace("海の", "川の").replace(" 9 ", " 7 "))
        with page.expect_response("**/call/file/save?*"):
            page.locator(".file").get_by_role("button", name="保存").click()
        assert path.read_bytes() == text.replace("海の", "川の").replace(" 9 ", " 7 ").encode("utf-8-sig")


def save_file(page):
    with page.expect_response("**/call/file/save?*"):
        page.keyboard.press("Control+s")


def test_the_code_editor_is_loaded_only_once_a_card_is_opened(visit, game):
    with visit(game, "en") as page:
        is_loaded = "performance.getEntriesByType('resource').some(one => one.name.includes('codemirror'))"
        pixels(page, page.locator("[data-id=apples] img"))
        assert not page.evaluate(is_loaded)
        page.locator("[data-id=apples]").click()
        expect(page.get_by_label("Effect", exact=True)).to_have_css("white-space", "break-spaces")  # its own style
        assert page.evaluate(is_loaded)


def test_the_policy_has_a_new_nonce_at_each_load_and_allows_nothing_inline(visit, game):
    with visit(game) as page:
        first, second = (page.request.get(page.url).headers["content-security-policy"] for _ in range(2))
        assert first != second and first.startswith("default-src 'self';") and "unsafe" not in first


def test_a_file_changed_elsewhere_is_shown_at_the_same_place_and_cannot_be_undone(visit, game):
    (path := game / "rules/notes.rules").write_text("# filler\n" * 400 + "# old\n", encoding="utf-8")
    with visit(game, "en", "rules") as page:
        press(page, "rules/notes.rules")
        (editor := page.get_by_label("rules/notes.rules")).press("Control+End")
        expect(editor.get_by_text("# old")).to_be_in_viewport()
        edit(path, "old", "new")
        expect(editor.get_by_text("# new")).to_be_in_viewport()
        page.keyboard.press("Control+z")
        assert "# old" not in code_in(editor)


def test_a_file_is_saved_exactly_as_typed_with_its_own_line_ends(visit, game):
    (path := game / "rules/notes.rules").write_bytes("# 一\r\n".encode())
    with visit(game, "en", "rules") as page:
        press(page, "rules/notes.rules")
        (editor := page.get_by_label("rules/notes.rules")).press("Control+End")
        page.keyboard.type("\u3000 # ([\"'\u00a0𠮷：\nco")
        expect(page.get_by_role("listbox", name="Suggested names")).to_be_visible()
        page.keyboard.type("\n")  # Enter takes no name
        page.keyboard.press("Backspace")
        page.keyboard.insert_text("a\tb  ")
        save_file(page)
        typed = "# 一\n\u3000 # ([\"'\u00a0𠮷：\n\u3000     co\n\u3000    a\tb  \n"
        assert path.read_bytes() == typed.replace("\n", "\r\n").encode()
        page.keyboard.press("Control+z")
        assert "a\tb" not in code_in(editor)
        page.keyboard.press("Tab")
        expect(editor).not_to_be_focused()


def test_an_input_method_composes_undisturbed_and_then_brings_up_names(visit, game):
    with visit(game) as page:
        page.locator("[data-id=apples]").click()
        retype(effect := page.get_by_label("効果", exact=True), "instant: gain 5 ")
        keyboard = page.context.new_cdp_session(page)
        for composed in ("こ", "こいん", "コイン"):
            with page.expect_response("**/call/card/preview?*"):
                keyboard.send("Input.imeSetComposition", {"text": composed, "selectionStart": 1, "selectionEnd": 1})
            expect(page.locator(".preview .fault").first).to_contain_text(composed)
            assert code_in(effect) == f"instant: gain 5 {composed}" and not page.locator(".cm-tooltip").count()
        keyboard.send("Input.insertText", {"text": "コイン"})
        expect(page.locator(".editor mark.error")).to_have_text("コイン")
        expect(page.get_by_role("listbox", name="名前の候補")).to_contain_text("coin")
        page.keyboard.press("Tab")
        assert code_in(effect) == "instant: gain 5 coin"


def test_a_fault_and_a_search_reach_lines_far_down_a_file(visit, game):
    edit(game / "rules/game.rules", "draw 1", "drow 1")
    rules = (game / "rules/game.rules").read_text(encoding="utf-8")
    (game / "rules/game.rules").write_text("# 目印\n" + "# 𠮷\n" * 900 + rules, encoding="utf-8")
    with visit(game) as page:
        page.locator(".notices button").click()
        expect(mark := page.locator(".file mark.error")).to_have_text("drow")
        expect(mark).to_be_in_viewport()
        assert "目印" not in code_in(page.get_by_label("rules/game.rules"))
        page.keyboard.press("Control+f")
        page.locator(".cm-announced").evaluate(  # which holds each announcement only for a moment
            "live => new MutationObserver(() => (window.said ||= live.textContent)).observe(live, {childList: true})"
        )
        page.keyboard.type("目印\n")
        expect(page.locator(".cm-searchMatch-selected")).to_be_in_viewport()
        assert page.evaluate("said") == "見つかりました. # 目印 行番号 1."


def test_the_code_of_a_shipped_game_cannot_be_changed(visit):
    with visit("tic-tac-toe", "en", "rules") as page:
        press(page, "game.yaml")
        before = code_in(editor := page.get_by_label("game.yaml"))
        editor.press("Enter")
        page.keyboard.type("co")
        page.keyboard.press("Delete")
        assert code_in(editor) == before


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def twice(page, gesture, element):
    """Presses it, and again as soon as what the first press brings is drawn. The page's clock must stand still."""
    (x, y), old = middle_of(element), element.element_handle()
    if gesture in ("Enter", "Space"):
        element.focus()
    for count in (1, 2, 3):
        if gesture == "tap":
            page.touchscreen.tap(x + 4 * count, y)
        elif gesture in ("Enter", "Space"):
            page.keyboard.press(gesture)
        else:
            page.mouse.move(x + count, y)
            for half in (page.mouse.down, page.mouse.up):
                half(click_count=count if gesture == "slow double click" else 1)
        old.wait_for_element_state("hidden")
        page.clock.run_for(900 if gesture == "slow double click" else 300)


@pytest.mark.parametrize("gesture", ["click", "slow double click", "tap", "Enter", "Space"])
def test_a_repeated_press_neither_shows_the_next_hand_nor_answers_the_next_question(visit, game, gesture):
    with visit(game, "en", "table", has_touch=True) as page:
        page.get_by_label("P2").select_option("human")
        page.get_by_label("Seed").fill("1")
        press(page, "Start")
        expect(page.locator(".reveal")).to_be_enabled()
        page.clock.install(time=0)
        page.clock.pause_at(60)
        sent, pressed = [], []
        page.on("request", lambda request: "/table?" in request.url and sent.append(request.post_data_json["move"]))
        while pressed.count("reveal") < 3:
            page.clock.run_for(1000)
            pressed.append("reveal" if page.locator(".reveal").count() else "choose")
            twice(page, gesture, page.locator(".reveal, .option").first)
            page.wait_for_timeout(100)
            assert sent == pressed


def test_a_hand_cannot_be_shown_until_the_presses_stop_nor_from_where_they_fell(visit, game):
    with visit(game, "en", "table", has_touch=True) as page:
        page.get_by_label("P2").select_option("human")
        press(page, "Start")
        x, y = middle_of(reveal := page.locator(".reveal"))
        page.clock.install(time=0)
        reveal.click()
        page.wait_for_selector(".option")
        page.clock.pause_at(600)
        while not reveal.count():
            old = page.locator(".option").first.element_handle()
            page.clock.run_for(1000)
            page.touchscreen.tap(x, old.bounding_box()["y"] + 2)
            old.wait_for_element_state("hidden")
        assert middle_of(reveal)[1] > y + 100
        for _ in range(4):
            page.clock.run_for(800)
            page.mouse.click(*middle_of(reveal))
        assert reveal.is_disabled()
        page.clock.run_for(1000)
        assert reveal.is_enabled() and not page.locator(".option").count()


def test_a_double_click_takes_out_one_ability_and_a_held_key_presses_once(visit, game):
    edit(game / "cards.yaml", "instant: gain 3 coin", "\n    ".join(["instant: gain 3 coin"] * 3))
    with visit(game, "en") as page:
        page.locator("[data-id=apples]").click()
        expect(page.locator(".abilities li")).to_have_count(3)
        page.clock.install(time=0)
        page.clock.pause_at(60)
        for left in (2, 2):
            page.mouse.click(*middle_of(page.locator(".abilities button").first))
            page.clock.run_for(100)
            expect(page.locator(".abilities li")).to_have_count(left)
        assert code_in(page.get_by_label("Effect", exact=True)).count("instant") == 2
        page.get_by_role("button", name="Make an ability").click()
        page.get_by_role("button", name="Another step").focus()
        page.clock.run_for(1000)
        for _ in range(4):
            page.keyboard.down("Enter")
        assert page.get_by_label("Do", exact=True).count() == 2


def clickable(page):
    """On the table itself where it can be, and otherwise in the list."""
    return next(one for name in (".card.legal", ".spot.legal", ".option") if (one := page.locator(name)).count()).first


def test_populous_is_played_to_the_end_by_clicking(visit):
    with visit("populous", view="table") as page:
        for seat in ("P2", "P3"):
            page.get_by_label(seat).select_option("random")
        page.get_by_label("シード").fill("3")
        press(page, "始める")
        page.wait_for_selector(".option")
        page.evaluate("() => { const wait = setTimeout; window.setTimeout = (work) => wait(work); }")
        clicked = set()
        while not page.locator(".ending").count():
            one = clickable(page)
            clicked.add(one.get_attribute("class").split(" legal")[0])
            move(page, one)
        assert {"card", "spot tile", "spot place", "option"} <= clicked
        expect(page.locator(".ending")).to_contain_text("勝者")
        press(page, "1つ戻る")
        expect(page.locator(".option").first).to_be_visible()


@pytest.mark.parametrize("name", sorted(set(shipped_games()) - {"populous"}))
def test_some_moves_are_made_in_each_other_game(visit, name):
    with visit(name, "en", "table") as page:
        page.wait_for_selector(".seats")
        for seat in page.locator(".seats select").all():
            if seat.input_value() != "human":
                seat.select_option("random")
        page.get_by_label("Seed").fill("1")
        press(page, "Start")
        page.wait_for_selector(".option")
        first = page.inner_text(".log")
        for made in range(8):  # several picks may come before anything happens
            if made < 3 or page.inner_text(".log") == first:
                move(page, page.locator(".option").first)
        assert page.inner_text(".log") != first and not page.locator(".toast.error, .told.error").count()


def test_markup_in_a_name_stays_text_in_every_view(visit, game, tmp_path):
    name = "<script>alert(1)</script><img src=x onerror=alert(2)>"
    edit(game / "words/en.yaml", "Market Day", f"'{name}'")
    with visit(game, "en") as page:
        page.locator("[data-id=apples]").click()
        page.get_by_label("Name in English").fill(name)
        page.get_by_label("Playtest note").fill(name)
        press(page, "Save")
        for place in ("h1", "[data-id=apples] .note", "[data-id=apples]", ".texts [lang=en] b"):
            expect(page.locator(place)).to_contain_text(name)
        press(page, "Try this card")
        expect(page.locator(".asking, .log").filter(has_text=name).first).to_be_visible()
        press(page, "Rulebook and printing")
        expect(page.frame_locator(".book iframe:not(.loading)").locator("h1")).to_have_text(name)
        with page.expect_download() as coming:
            page.locator(".book").get_by_role("button", name="Cards").click()
        coming.value.save_as(tmp_path / "cards.pdf")
        assert "alert(1)" in printed(tmp_path / "cards.pdf")
        press(page, "Playtest lab")
        page.get_by_label("Matches", exact=True).fill("20")
        press(page, "Run")
        expect(page.locator("progress")).to_be_visible()
        expect(page.frame_locator(".lab iframe").locator("h1")).to_contain_text(name)
        assert all(not frame.locator("body script, img[src=x]").count() for frame in page.frames)


def test_a_write_from_another_origin_is_refused(browser, game, tmp_path):
    (site := tmp_path / "site").mkdir()
    before = (game / "game.yaml").read_bytes()
    other = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site))
    threading.Thread(target=other.serve_forever, daemon=True).start()
    script = """async url => {
        const body = JSON.stringify({id: "hand_size", before: "3", value: "9"});
        await fetch(url, {method: "POST", mode: "no-cors", body}).catch(() => {});
    }"""
    with other, served(game) as bench, browser.new_context() as context:
        page, url = context.new_page(), f"{bench.address}call/settings/save"
        page.goto(f"http://127.0.0.1:{other.server_port}/")
        page.evaluate(script, url)
        assert (game / "game.yaml").read_bytes() == before
        page.goto(bench.address)
        page.evaluate(script, url)
        assert (game / "game.yaml").read_bytes() != before
        other.shutdown()


def test_the_page_that_serve_opens_survives_a_reload_beside_another_workbench(browser, game, monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    with served(game) as bench, served("tic-tac-toe") as other, browser.new_context() as context:
        page, beside, failed = context.new_page(), context.new_page(), []
        page.on("response", lambda response: response.ok or failed.append(response.url))
        with opened_in_browser(bench.address):
            page.goto(opened.get(timeout=10), wait_until="commit")
            expect(page.locator("[data-id=apples]")).to_be_visible()
        beside.goto(other.address)
        expect(beside.locator("nav")).to_be_visible()
        page.reload()
        press(page, "English")
        expect(page.locator("h1")).to_have_text("Market Day")
        assert pixels(page, page.locator("[data-id=apples] img")) and not failed and not context.cookies()
        page.goto(bench.origin)
        expect(page.locator("[lang=ja]")).to_contain_text("Workbench.bat")


def test_a_link_to_another_port_does_not_tell_it_the_secret(browser, game):
    heard = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(str(self.headers))
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            # Or the browser would ask for an icon, with this page as the referrer.
            self.wfile.write(b'<link rel="icon" href="data:,">')

    other = ThreadingHTTPServer(("127.0.0.1", 0), Listener)
    threading.Thread(target=other.serve_forever, daemon=True).start()
    with other, served(game) as bench, browser.new_context() as context:
        page, url = context.new_page(), f"http://127.0.0.1:{other.server_port}/"
        page.goto(bench.address)
        page.evaluate("url => location.assign(url)", url)
        page.wait_for_url(url)
        other.shutdown()
    assert heard and not any("referer" in one.lower() or bench.secret in one for one in heard)


def test_a_page_of_an_earlier_run_says_so_and_keeps_what_was_typed(browser, game):
    with browser.new_context() as context:
        page = context.new_page()
        with served(game) as bench:
            page.goto(f"{bench.address}?lang=en")
            page.locator("[data-id=apples]").click()
            page.get_by_label("Playtest note").fill("too strong")
            port = int(bench.origin.rpartition(":")[2])
        with served(game, port=port):
            press(page, "Save")
            expect(page.get_by_role("alert")).to_contain_text("started again")
            expect(page.locator(".notices")).to_contain_text("started again")
            expect(page.get_by_label("Playtest note")).to_have_value("too strong")


def test_a_click_on_any_place_of_a_column_chooses_the_column(visit):
    with visit("connect-four", "en", "table") as page:
        press(page, "Start")
        expect(page.locator(".spot.legal")).to_have_count(42)
        move(page, page.locator(".spot.legal").last)
        expect(page.locator(".log")).to_contain_text("P1 puts their disc in g1.")


def test_a_click_on_a_die_chooses_it_and_the_score_sheet_lies_beside_it(visit):
    with visit("dice", "en", "table") as page:
        press(page, "Start")
        expect(page.locator(".die.legal")).to_have_count(5)
        move(page, page.locator(".die.legal").first)
        expect(page.locator(".asking")).to_contain_text("Chosen so far")
        expect(page.locator(".sheet")).to_contain_text("Twin Nets")


def test_a_slow_answer_does_not_replace_the_file_that_was_asked_for_later(visit, game):
    with visit(game, "en", "cards") as page:
        held = []
        page.route("**/call/settings?*", lambda route: held.append(route))
        press(page, "Rules and settings")
        press(page, "rules/game.rules")
        expect(page.get_by_label("rules/game.rules")).to_be_visible()
        with page.expect_response("**/call/settings?*") as answer:
            held[0].continue_()
        answer.value.finished()
        page.wait_for_timeout(300)
        assert page.get_by_label("rules/game.rules").is_visible()


def test_words_are_completed_read_and_mended_with_a_click(visit, game):
    with visit(game) as page:
        page.locator("[data-id=apples]").click()
        retype(effect := page.get_by_label("効果", exact=True), "商売したら、")
        page.locator(".next button", has_text="コイン").click()
        assert code_in(effect) == "商売したら、コイン"
        keyboard, words = page.context.new_cdp_session(page), "と魚を2枚もらう"
        with page.expect_response("**/call/card/preview?*"):
            keyboard.send("Input.imeSetComposition", {"text": words, "selectionStart": 1, "selectionEnd": 1})
        assert not page.locator(".cm-tooltip, .offers").count()
        keyboard.send("Input.insertText", {"text": words})
        retype(effect, "釣りをしたら、魚を2枚もらう")
        expect(page.locator(".editor mark.error")).to_have_text(["釣り", "魚"])
        page.locator(".offers button", has_text="商売をしたら、コインを2枚もらう").click()
        expect(page.locator(".reading .read p")).to_have_text("自分が「商売」を行った後、コインを2枚得る。")


def test_the_menus_ask_before_they_turn_words_into_the_language(visit, game, monkeypatch):
    monkeypatch.setattr("rulewright.compiler.reading.rows.RowReader.with_ability", lambda *_: "")
    with visit(game) as page:
        page.on("dialog", lambda dialog: asked.append(dialog.message))
        asked = []
        page.locator("[data-id=apples]").click()
        retype(effect := page.get_by_label("効果", exact=True), "コイン+2")
        press(page, "＋ メニューから能力を作る")
        press(page, "この能力を加える")
        expect(effect).to_contain_text("instant: gain 2 coin")
        assert ["置き換えてよいですか" in one for one in asked] == [True]
