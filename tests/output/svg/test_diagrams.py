"""The diagrams are read back from their SVG, and held against the views that they were drawn from."""

import math
import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations, takewhile
from xml.etree import ElementTree

import pytest
import yaml
from PIL import ImageFont
from rulewright.dsl.project.files import CONTENT
from rulewright.output.narration.names import Namer
from rulewright.output.pipeline.diagrams import Illustrations, illustrations
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.output.svg.maps import map_scene
from rulewright.runtime.examples import printed_runs, runner
from rulewright.runtime.match.machine import Machine
from rulewright.runtime.match.view import view_of

SHIPPED = ("populous", "dei", "settlers", "imperium", "world", "hearts", "tic-tac-toe", "connect-four")
SVG = "{http://www.w3.org/2000/svg}"
SIX_POINTS = 6 * 25.4 / 72


def no_icons(name):
    return ""


@cache
def shipped(name):
    return LoadedGame(CONTENT / name)


def draw(source, language="en"):
    return illustrations(source, Namer(source.wording(language)), no_icons)


@cache
def drawn(name, language="en"):
    return draw(shipped(name), language)


@cache
def nodes(scene):
    """Each element, with where its origin is and the data of all that holds it."""

    def walk(node, x, y, data):
        if moved := re.fullmatch(r"translate\((\S+) (\S+)\)", node.get("transform", "")):
            x, y = x + float(moved[1]), y + float(moved[2])
        data = data | {name[5:]: value for name, value in node.items() if name.startswith("data-")}
        yield node, x, y, data
        for child in node:
            yield from walk(child, x, y, data)

    return list(walk(ElementTree.fromstring(scene.svg), 0, 0, {}))


def having(scene, name):
    return [(node, x, y, data) for node, x, y, data in nodes(scene) if f"data-{name}" in node.attrib]


def outlines(scene, view=None):
    return {
        data["place"]: [(x + float(a), y + float(b)) for a, b in re.findall(r"[ML](\S+?) ([-\d.]+)", node.get("d"))]
        for node, x, y, data in having(scene, "place")
        if data.get("view") == view
    }


def inside(point, ring):
    x, y = point
    sides = zip(ring, ring[1:] + ring[:1], strict=True)
    return sum((b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in sides) % 2 == 1


def pieces(scene, view=None):
    """Each is counted on the place whose outline holds its mark."""
    rings, found = outlines(scene, view), Counter()
    for node, x, y, data in nodes(scene):
        if node.tag == f"{SVG}text" and {"piece", "on"} <= data.keys() and node.text in "12345678XO":
            if data.get("view") != view:
                continue
            (place,) = (id for id, ring in rings.items() if inside((x + float(node.get("x")), y + 1), ring))
            found[place, data["owner"], data["piece"]] += int(data.get("count", 1))
    return found


@cache
def font(weight):
    return ImageFont.truetype(CONTENT.parent / "output" / "fonts" / f"NotoSansJP-{weight}.ttf", 100)


@cache
def ink_of(text, weight, anchor):
    return font(weight.title()).getbbox(text, anchor=anchor)


def assert_legible(scene, width, height):
    assert scene.width <= width and scene.height <= height
    boxes = []
    for node, x, y, _ in nodes(scene):
        assert not {"id", "class", "style"} & node.attrib.keys()
        if node.tag == f"{SVG}text":
            size, anchor = float(node.get("font-size")), "ms" if node.get("text-anchor") else "ls"
            assert size >= SIX_POINTS
            ink = ink_of(node.text, node.get("font-weight", "regular"), anchor)
            origin = (x + float(node.get("x")), y + float(node.get("y"))) * 2
            left, top, right, bottom = (at + edge * size / 100 for at, edge in zip(origin, ink, strict=True))
            assert min(left, top, scene.width - right, scene.height - bottom) >= -0.05, node.text
            boxes.append((left, top, right, bottom, node.text))
    boxes.sort()
    for at, a in enumerate(boxes):
        for b in takewhile(lambda b, a=a: b[0] < a[2] - 0.1, boxes[at + 1 :]):
            apart = min(a[3], b[3]) - max(a[1], b[1]) < 0.1
            assert apart or (a[4] == b[4] and len(a[4]) == 1), (a, b)  # the tokens of a heap do overlap


def assert_all_legible(pictures):
    assert_legible(pictures.set_up, 180, 156)
    for scene in (scene for scenes in pictures.examples.values() for scene in scenes):
        assert_legible(scene, 80, 80 if having(scene, "view") else 60)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_game_is_legible_and_true_to_its_views(name):
    source = shipped(name)
    view = source.example_runs.set_up.view
    for language in source.languages:
        pictures = drawn(name, language)
        assert_all_legible(pictures)
        assert "…<" not in pictures.set_up.svg.replace(">…<", "")
        zones = {(data["zone"], data["holder"]): int(data["count"]) for *_, data in having(pictures.set_up, "zone")}
        assert all(count == len(view.zones[zone][holder]) for (zone, holder), count in zones.items())
        for zone, held in view.zones.items():
            due = (holder for holder, cards in held.items() if not holder or (cards and holder in view.resources))
            assert all((zone, holder) in zones for holder in due)
        assert outlines(pictures.set_up).keys() == view.places.keys()
    assert not source.report.diagnostics


@pytest.mark.parametrize("name", ["populous", "dei", "connect-four"])
def test_an_example_has_each_piece_inside_its_place(name):
    source, seen = shipped(name), 0
    for example in source.printed("en"):
        scenes = drawn(name).examples[example.name]
        shown = [(one, at) for one in scenes for at in [data["view"] for *_, data in having(one, "view")] or [None]]
        views = source.example_runs.examples[example.name].views[-len(shown) :]
        for (scene, at), view in zip(shown, views, strict=True):
            due = Counter((place, *piece) for place, held in view.places.items() for piece in held)
            told = {data["on"] for *_, data in having(scene, "call-out")}
            assert pieces(scene, at) == {piece: count for piece, count in due.items() if piece[0] not in told}
            assert len(told) == len(scene.key)
            seen += len(due)
    assert seen


@pytest.mark.parametrize("name", ["populous", "dei"])
def test_cells_touch_on_paper_where_they_do_in_play(name):
    rings = outlines(drawn(name).set_up)

    def beyond(ring):
        for (a, b), (c, d) in zip(ring, ring[1:] + ring[:1], strict=True):
            length = math.hypot(c - a, d - b)
            for along in range(1, int(length), 4):
                for side in (0.2, -0.2):
                    yield (
                        a + ((c - a) * along - (d - b) * side) / length,
                        b + ((d - b) * along + (c - a) * side) / length,
                    )

    for id, near in shipped(name).example_runs.set_up.view.neighbours.items():
        points = list(beyond(rings[id]))
        close = (other for other, ring in rings.items() if other != id and math.dist(ring[0], rings[id][0]) < 60)
        assert {other for other in close if any(inside(point, rings[other]) for point in points)} == set(near)


def test_an_example_is_drawn_after_its_given_part_and_at_its_end():
    (both,) = drawn("tic-tac-toe", "ja").examples["the_third_mark"]
    assert both.svg.index(">前<") < both.svg.index(">後<") < both.svg.index("Aさん")
    assert len(pieces(both, "0")) == 4
    assert pieces(both, "1") - pieces(both, "0") == {("c3", "p1", "mark"): 1}
    assert [data["changed"] for *_, data in having(both, "changed")] == ["c3", "c3"]
    assert drawn("hearts").examples == {}
    (still,) = drawn("dei").examples["one_cube_reaches_the_middle_card"]
    assert not still.caption and not having(still, "changed")


def test_the_set_up_stops_before_the_first_round():
    source = shipped("settlers")
    view = source.example_runs.set_up.view
    assert (view.round, view.zones["draft_row"][""]) == (0, ())
    assert [len(hand) for hand in view.zones["hand"].values()] == [4, 4, 4]
    hearts = shipped("hearts")
    match = Machine(hearts.model, hearts.engine, 4, printed_runs.SEED)
    match.run()
    assert hearts.example_runs.set_up.view.state == view_of(match, None).state != {"leader": {}, "hearts_broken": {}}


def test_a_referee_and_characters_have_their_areas():
    scene = drawn("world").set_up
    hands = [data for *_, data in having(scene, "zone") if data["zone"] == "hand"]
    assert {data["holder"]: data["seat"] for data in hands} == {
        god: f"p{seat + 1}" for god, seat in shipped("world").example_runs.set_up.controllers.items() if seat
    }
    assert len(hands) == 3 and ">Game master<" in scene.svg and "4 players" in scene.caption


def test_every_language_shares_one_lowering_and_one_run(monkeypatch):
    calls = Counter()
    for module, name in ((runner, "lower"), (printed_runs, "follow_example"), (printed_runs, "set_up_table")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, f=real, n=name, **k: calls.update([n]) or f(*a, **k))
    source = LoadedGame(CONTENT / "connect-four")
    for language in source.languages:
        source.rulebook(language)
        draw(source, language)
    assert calls == {"lower": 1, "follow_example": 1, "set_up_table": 1}


RULES = """
action set_up:
    each player put their spare boat on port0
    {set_up}

action take_turn:
    move your boat to port next to your boat
    end_game

example crossing:
    given:
        put your spare boat on port0
    answer port1
    take_turn
    expect {expected}
"""


def ferry(folder, links, names=(), set_up="", expected="port0 is empty", players=3, **declared):
    """A game of named places in two languages. Whatever else is declared is called by its id."""
    count = max(map(max, links)) + 1
    names = dict(enumerate(names))
    game = {
        "format": 1,
        "players": {"min": players, "max": players},
        "languages": ["en", "ja"],
        "setup": "set_up",
        "turn": "take_turn",
        "score": [{"highest": "fare"}],
        "resources": {"fare": {"track": 20}},
        "pieces": {"boat": {"each": 30, "shape": "triangle"}},
        "places": {"port": {"table": "ports", "fields": {"toll": "number"}}},
    } | declared
    ports = [
        {"id": f"port{at}", "name": names.get(at, f"Port {at}"), "toll": 7}
        | {"next_to": [f"port{b}" for a, b in links if a == at]}
        for at in range(count)
    ]
    words = {id: id for id in ("fare", "boat", "port", "toll", "set_up", "take_turn")}
    words |= {id: id for part in declared.values() for id in part} | {"crossing": {"name": "x", "under": "take_turn"}}
    cards = [{"id": f"secret{at}", "name": f"Secret {at}"} for at in range(9)]
    files = {"game": game, "ports": ports} | ({"cards": cards} if "decks" in declared else {})
    files |= {f"words/{language}": {"title": "Ferry", "words": words} for language in ("en", "ja")}
    for name in ("words", "rules"):
        (folder / name).mkdir()
    for name, content in files.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
    (folder / "rules" / "game.rules").write_text(RULES.format(set_up=set_up, expected=expected), encoding="utf-8")
    source = LoadedGame(folder)
    assert not source.report.failed, source.report.diagnostics
    return source


STAR = [(0, at) for at in range(1, 9)]
MAPS = {
    "fork": [(0, 1), (0, 2)],
    "star": STAR,
    "ring": [(at, (at + 1) % 10) for at in range(10)],
    "clique": list(combinations(range(5), 2)),
    "islands": [(0, 1), (0, 2), (3, 4), (6, 7)],
    "mesh": [(at, at + step) for at in range(20) for step in (1, 5) if at + step < 20 and (step > 1 or at % 5 < 4)],
}


@pytest.mark.parametrize("links", MAPS.values(), ids=MAPS)
def test_a_map_keeps_places_apart_and_links_out_of_them(tmp_path, links):
    source = ferry(tmp_path, links)
    scene = map_scene(Namer(source.wording("en")), no_icons, 270, 190)
    assert_legible(scene, 270, 190)
    rings = outlines(scene)
    assert scene.svg.count(">Toll: 7<") == len(rings) == max(map(max, links)) + 1
    for one, other in combinations(rings.values(), 2):
        assert not any(inside(point, other) for point in one)
    assert all(min(max(axis) - min(axis) for axis in zip(*ring, strict=True)) > 25 for ring in rings.values())
    roads = having(scene, "link")
    assert {frozenset(data["link"].split()) for *_, data in roads} == {
        frozenset((f"port{a}", f"port{b}")) for a, b in links
    }
    for node, x, y, data in roads:
        a, b, c = (complex(x + float(p), y + float(q)) for p, q in re.findall(r"([-\d.]+) ([-\d.]+)", node.get("d")))
        curve = [(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c for t in (step / 30 for step in range(31))]
        met = {id for id, ring in rings.items() if any(inside((at.real, at.imag), ring) for at in curve)}
        assert met == set(data["link"].split())
    assert_all_legible(draw(source))


def test_only_named_places_have_a_map():
    assert map_scene(Namer(shipped("populous").wording("en")), no_icons, 270, 190) is None


def test_names_stay_text(tmp_path):
    hostile = ['</text><script a="&">', "a\x01b\ufffe", "港" * 300, "W" * 300]
    source = ferry(tmp_path, [(0, 1), (0, 2), (0, 3)], hostile)
    scene, pictures = map_scene(Namer(source.wording("ja")), no_icons, 400, 280), draw(source, "ja")
    assert_legible(scene, 400, 280)
    assert_all_legible(pictures)
    said = {data["on"]: "".join(node.itertext()) for node, *_, data in having(scene, "on")}
    assert said["port0"].replace(" ", "").startswith(hostile[0].replace(" ", "")) and said["port1"].startswith("ab")
    assert "<script" not in scene.svg + pictures.set_up.svg
    assert any("港" * 300 in line for line in pictures.set_up.key)


def test_a_card_that_all_saw_go_into_a_hand_or_a_pile_is_not_shown(tmp_path):
    zones = {"row": {"seen": "everyone"}, "heap": {"seen": "nobody"}, "hand": {"per": "player", "seen": "owner"}}
    steps = "first_player move secret0 in row to their hand\n    deal_out 4 from row to heap"
    source = ferry(tmp_path, STAR, set_up=steps, zones=zones, decks={"ticket": {"table": "cards", "starts": "row"}})
    held = source.example_runs.set_up.view.zones
    assert held["hand"]["p1"][0].id == "secret0"
    svg = draw(source).set_up.svg
    assert {f"secret{at}" for at in re.findall(r"(?i)secret ?(\d)", svg)} == {card.id for card in held["row"][""]}


def test_a_crowded_table_still_fits_the_page(tmp_path):
    zones = {f"shared_zone_number_{at}": {"seen": "everyone"} for at in range(70)}
    zones |= {f"own_zone_number_{at}": {"per": "player", "seen": "everyone"} for at in range(40)}
    state = {"harbour": "port"}
    steps = "repeat 20 times: each player put their spare boat on port0\n    set harbour to port2"
    source = ferry(tmp_path, MAPS["mesh"], set_up=steps, players=8, zones=zones, state=state)
    scene = draw(source).set_up
    assert_legible(scene, 180, 156)
    assert re.search(r">and \d+ more<", scene.svg)
    assert any("P8's boat ×21" in line for line in scene.key)
    assert "Harbour" in scene.svg + str(scene.key)


@pytest.mark.parametrize(
    "step", ["each player gain (1 / their fare rounded down) fare", "end_game", "require player_count > 3"]
)
def test_a_set_up_that_fails_has_no_diagram(tmp_path, step):
    source = ferry(tmp_path, STAR, set_up=step)
    pictures = draw(source)
    assert pictures.set_up is None and pictures.examples["crossing"]
    assert not source.report.failed


def test_an_example_that_fails_has_no_diagram(tmp_path):
    source = ferry(tmp_path, STAR, expected="port1 is empty")
    pictures = draw(source)
    assert pictures.set_up and pictures.examples == {}
    assert [(found.severity, found.code) for found in source.report.diagnostics] == [("warning", "expectation")]


def test_a_faulty_game_has_no_diagrams(tmp_path):
    namer = Namer(ferry(tmp_path, STAR).wording("en"))
    (tmp_path / "rules" / "more.rules").write_text("action broken:\n    gain 1 nonsense\n", encoding="utf-8")
    assert illustrations(LoadedGame(tmp_path), namer, no_icons) == Illustrations(None, {})


def test_another_process_draws_the_same_bytes(tmp_path):
    source = ferry(tmp_path, MAPS["ring"])
    script = (
        "import sys, pathlib\n"
        "from rulewright.output.pipeline.diagrams import Namer, LoadedGame, illustrations\n"
        "for folder in sys.argv[1:]:\n"
        "    source = LoadedGame(pathlib.Path(folder))\n"
        "    print(ascii(illustrations(source, Namer(source.wording('en')), lambda name: '')))\n"
    )
    command = [sys.executable, "-c", script, str(tmp_path), str(CONTENT / "populous")]
    other = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True
    )
    assert other.stdout.splitlines() == [ascii(draw(source)), ascii(drawn("populous"))]
