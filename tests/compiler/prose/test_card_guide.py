"""How a rulebook teaches its cards, and where it says what game.yaml declares."""

from rulewright.compiler.mutation.mutant import BOOK
from rulewright.compiler.prose.plain_text import markdown
from rulewright.output.drift import PrintedText
from rulewright.output.pipeline.loaded_game import LoadedGame

FILES = {
    "game.yaml": """format: 1
players: {min: 2, max: 2}
languages: [en]
turn: take_turn
score: [{highest: gold}]
resources: {gold: {}}
tags: {sort: {farm: {}, shop: {}}}
moments: [harvest, opening]
zones: {row: {seen: everyone}, town: {per: player, seen: everyone, live: true}}
decks: {site: {table: sites, starts: row, fields: {sort: sort, cost: goods}}}
state: {worn: {type: flag, per: card, until_moved: true}}
""",
    "sites.yaml": """- {id: field, name: Field, sort: farm, copies: 5, effect: "harvest: gain 1 gold"}
- {id: stall, name: Stall, sort: shop, cost: 1 gold, copies: 5, effect: "opening: gain 2 gold"}
- {id: toll, name: Toll, copies: 1, effect: "after rival build: gain 1 gold"}
""",
    "rules/game.rules": """action take_turn:
    build card in row
    reap
    end_game if row is empty

action build card:
    pay cost of card
    move card to your town
    use opening of card

action reap:
    choose card in your town where card is not worn
    use harvest of card
    set worn card to yes
""",
    "words/en.yaml": """title: Small
words:
  take_turn: A turn
  gold: gold
  sort: sort
  farm: farm
  shop: shop
  harvest: Harvest
  opening: Opening
  row: row
  town: town
  site: site
  worn: worn
  cost: {name: cost, note: Farms are free.}
  build: {name: Building, do: "build {card}", intro: Towns must grow.}
  reap: {name: Reaping, section: true}
""",
}


def loaded(folder, old="", new=""):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text.replace(old, new), encoding="utf-8")
    return LoadedGame(folder)


def section(game, heading):
    return markdown(game.rulebook("en")).partition(f"# {heading}\n\n")[2].partition("\n#")[0].strip().split("\n\n")


def test_the_guide_says_when_each_effect_applies_and_shows_real_cards(tmp_path):
    guide, live, samples = section(loaded(tmp_path), "How to read a card")
    assert guide.splitlines() == [
        "- Harvest (farm cards): works in “Reaping”.",
        "- Opening (shop cards): works when you build it.",
        "- No keyword: works whenever it says.",
        "- Cost: paid when you build it. Farms are free.",
    ]
    assert live.startswith("A card in your town is in effect")
    assert "> Stall (Sort: shop; Cost: 1 gold). Opening: Gain 2 gold." in samples


def test_cards_whose_effects_apply_at_few_times_need_no_guide(tmp_path):
    assert "How to read" not in markdown(loaded(tmp_path, "opening: gain", "harvest: gain").rulebook("en"))


def test_a_sample_card_cannot_stand_in_for_a_rule_in_drift(tmp_path):
    before, after = loaded(tmp_path / "a"), loaded(tmp_path / "b", "gain 2 gold", "gain 3 gold")
    assert section(before, "How to read a card") != section(after, "How to read a card")
    assert PrintedText(before.wording("en")).of(BOOK) == PrintedText(after.wording("en")).of(BOOK)


def test_an_intro_opens_its_section_and_a_declaration_waits_until_it_is_needed(tmp_path):
    game = loaded(tmp_path)
    assert section(game, "Building")[0] == "Towns must grow."
    assert section(game, "Reaping")[-1].startswith("A card that moves elsewhere loses")
