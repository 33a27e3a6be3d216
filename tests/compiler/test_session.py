"""An edited session agrees with one that starts from the edited files: whole, as for drift, or a card alone."""

import pytest
from rulewright.compiler.check.rules import abilities
from rulewright.compiler.model.kinds import CARD
from rulewright.compiler.prose.rulebook.chapters import rulebook
from rulewright.compiler.session import Session
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.game_reader import read_game
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.dsl.syntax import tree as s
from rulewright.output.kit.decks import face_of
from rulewright.output.narration.names import Namer
from support.shipped_games import FOLDERS, source

TEXTS = {
    "game.yaml": """format: 1
players: {min: 2, max: 2}
languages: [en]
turn: take_turn
score: [highest: vp]
resources: {vp: {}}
moments: [instant]
tags: {terrain: {hill: {}, lake: {}}}
places: {town: {table: towns, fields: {high: flag}}}
zones: {pile: {seen: everyone}}
decks: {deed: {table: cards, starts: pile, fields: {rank: number, home: town}}}
""",
    "towns.yaml": "- {id: york, name: York, high: yes}\n- {id: bath, name: Bath}\n",
    "cards.yaml": """- {id: mill, name: Mill, rank: 1, home: bath, effect: "instant: gain shared vp"}
- {id: farm, name: Farm, rank: 2, effect: "instant: gain (shared + own) vp"}
- {id: well, name: Well, rank: 3, art: well.png, effect: "instant: gain 1 vp per mill in pile"}
- {id: gate, name: Gate, effect: "instant: gain 1 vp per hill town except york"}
""",
    "rules/game.rules": """action take_turn:
    use instant of card in pile
    gain 1 vp per gate in pile
value shared:
    count town
value own:
    3 + count farm in pile
value terrain of town:
    if town is high: hill
    else: lake
""",
    "examples/one.rules": "action warm_up:\n    gain 1 vp\n",
    "words/en.yaml": """title: T
words: {vp: VP, take_turn: A turn, shared: bounty, own: yield, instant: Instant, terrain: terrain, hill: hill,
  lake: lake, town: town, high: high, pile: pile, deed: deed, rank: rank, home: home}
""",
}

CARD_EDITS = {
    "a number": ("mill", "gain shared vp", "gain (shared + 1) vp"),
    "a shared definition left to one card": ("mill", "gain shared vp", "gain 2 vp"),
    "another card's own definition": ("mill", "gain shared vp", "gain own vp"),
    "a field that names a place": ("mill", "home: bath", "home: york"),
    "a name that another card quotes": ("mill", "name: Mill", "name: Windmill"),
    "a name that the card's own definition quotes": ("farm", "name: Farm", "name: Grange"),
    "a name that a rule quotes": ("gate", "name: Gate", "name: Door"),
    "the copies": ("farm", "rank: 2", "rank: 2, copies: 3"),
    "a picture taken off": ("well", "art: well.png, ", ""),
    "a new card": ("inn", 'york"}\n', 'york"}\n- {id: inn, name: Inn, rank: 4, effect: "instant: gain own vp"}\n'),
    "an id that is taken": ("vp", 'york"}\n', 'york"}\n- {id: vp, name: VP, effect: "instant: gain 1 vp"}\n'),
    "a stale pin": ("mill", "rank: 1", "rank: 1, text: Grind., pin: old"),
    "a fault in a field and in the effect": ("mill", 'bath, effect: "instant: gain', 'rome, effect: "instant: gian'),
}


def session_of(file="", old="", new=""):
    assert not file or old in TEXTS[file]
    report = Report()
    sources = read_game(Edition(Kept(TEXTS | ({file: TEXTS[file].replace(old, new)} if file else {}))), report)
    return Session(sources, report)


@pytest.fixture(scope="module")
def earlier():
    session = session_of()
    session.check_words(["en"])
    assert not session.report.failed, session.report.diagnostics
    return session


def rows_of(session, table, id):
    return [row for row in session.sources.tables[table] if row.node["id"].text == id]


def errors(session):
    return [(one.code, one.span.text) for one in session.report.diagnostics if one.severity == "error"]


def faces(session, ids=None):
    if not session.is_sound:
        return None
    namer, art = Namer(session.wording("en")), session.model.nouns.looks.art
    designs = (design for design in namer.texts if ids is None or design.id in ids)
    return [(face_of(namer, design), design.id in art) for design in designs]


def assert_alike(edited, scratch):
    assert faces(edited) == faces(scratch)
    if scratch.is_sound:
        assert rulebook(edited.wording("en")) == rulebook(scratch.wording("en"))
        assert len(edited.model.nouns.ranges[CARD]) == len(scratch.model.nouns.ranges[CARD])
    assert errors(edited) == errors(scratch)


@pytest.mark.parametrize("edit", CARD_EDITS)
def test_an_edited_card_in_the_whole_game_and_alone(earlier, edit):
    id, old, new = CARD_EDITS[edit]
    scratch = session_of("cards.yaml", old, new)
    rows = rows_of(scratch, "cards", id)
    assert_alike(earlier.with_rows("cards", rows, Report()), scratch)
    alone = earlier.with_cards_alone("cards", rows, Report())
    assert faces(alone) == faces(scratch, [id])
    assert errors(alone) == errors(scratch)


def test_a_renamed_card_does_not_share_its_definitions_with_its_former_self():
    earlier = session_of("rules/game.rules", "count farm in pile", "1")
    row = rows_of(session_of("cards.yaml", "id: farm", "id: grange"), "cards", "grange")
    renamed, copied = (earlier.with_cards_alone("cards", row, Report(), former) for former in ("farm", ""))
    assert "own" in renamed.wording("en").inliner.inlined
    assert "own" in copied.wording("en").named


def test_an_edited_place(earlier):
    scratch = session_of("towns.yaml", "name: York", "name: Jorvik")
    assert_alike(earlier.with_rows("towns", rows_of(scratch, "towns", "york"), Report()), scratch)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("own", "3 +", "4 +"), ("take_turn", "1 vp per gate in pile", "own vp"), ("terrain", "is high", "is not high")],
)
def test_an_edited_definition(earlier, name, old, new):
    scratch = session_of("rules/game.rules", old, new)
    written = next(line for line in scratch.sources.lines if s.name_of(line) == name)
    assert_alike(earlier.with_definition(written, Report()), scratch)


GUARDED = {
    "game.yaml": """format: 1
players: {min: 2, max: 2}
languages: [en]
turn: take_turn
score: [highest: vp]
resources: {vp: {}}
moments: [instant]
zones: {pile: {seen: everyone}, deck: {seen: nobody}}
decks: {deed: {table: cards, starts: deck, fields: {rank: number}, requires: [fair, rare]}}
""",
    "cards.yaml": """- {id: mill, name: Mill, rank: 1, effect: "instant: search pile"}
- {id: farm, name: Farm, rank: 2}
""",
    "rules/game.rules": """action take_turn:
    move top of deck to pile
    use instant of card in pile
    search pile
action search (heap: zone):
    move (card in heap where rank of card is 1) to pile
condition fair deed:
    rank of deed < 5
condition rare deed:
    rank of deed > 1 or count (deed as other where rank of other is 3) is 0
""",
    "examples/one.rules": "",
    "words/en.yaml": "title: T\nwords: {vp: VP}\n",
}


@pytest.mark.parametrize(
    ("name", "old", "new", "code"),
    [
        ("take_turn", "search pile", "search deck", "blind-search"),
        ("mill", "search pile", "search deck", "blind-search"),
        ("fair", "< 5", "< 2", "substandard"),
        ("farm", "rank: 2", "rank: 5", "substandard"),
        ("farm", "rank: 2", "rank: 3", "substandard"),
    ],
)
def test_an_edit_may_put_a_fault_into_a_part_that_is_kept(monkeypatch, name, old, new, code):
    for file, text in GUARDED.items():
        monkeypatch.setitem(TEXTS, file, text)
    before, is_card = session_of(), name in ("mill", "farm")
    scratch = session_of("cards.yaml" if is_card else "rules/game.rules", old, new)
    if is_card:
        edited = before.with_rows("cards", rows_of(scratch, "cards", name), Report())
    else:
        edited = before.with_definition(next(one for one in scratch.sources.lines if s.name_of(one) == name), Report())
    assert errors(edited) == errors(scratch)
    assert [found for found, _ in errors(edited)] == [code]


def test_a_card_alone_is_all_that_is_checked_and_worded(earlier, monkeypatch):
    checked, check = [], abilities.abilities
    monkeypatch.setattr(abilities, "abilities", lambda body, scope: checked.append(body) or check(body, scope))
    (row,) = rows = rows_of(session_of(), "cards", "mill")
    checked.clear()
    alone = earlier.with_cards_alone("cards", rows, Report())
    assert checked == [row.effect]
    assert [card.design.id for card in alone.wording("en").cards] == ["mill"]
    assert all(one is earlier.model.definitions[name] for name, one in alone.model.definitions.items())


@pytest.mark.long
@pytest.mark.parametrize("name", FOLDERS)
def test_each_shipped_card_reads_alone_as_it_does_in_its_game(name):
    game = source(name)
    for _, deck in game.sources.game["decks"].items():
        for row in game.sources.tables[deck["table"].text]:
            alone = game.with_cards_alone(deck["table"].text, [row], Report())
            assert faces(alone) == faces(game, [row.node["id"].text])
            assert not alone.report.diagnostics


def test_an_edit_that_needs_a_missing_entry_leaves_the_earlier_session_sound(monkeypatch):
    """Or no later edit of that session would keep any text, and `check --drift` would slow down."""
    monkeypatch.setitem(TEXTS, "words/en.yaml", TEXTS["words/en.yaml"].replace("own: yield, ", ""))
    before = session_of()
    rulebook(before.wording("en"))
    mill = session_of("cards.yaml", "gain shared vp", "gain (shared + own) vp").sources.tables["cards"][0]
    after = before.with_rows("cards", [mill], Report())
    rulebook(after.wording("en"))
    assert {found.code for found in after.report.errors} == {"missing-words"}
    assert not before.wording("en").report.failed
