"""Generated rules have the language's four properties, and each property can fail."""

import re
from collections import Counter
from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from rulewright.compiler.lower.state import witnesses
from rulewright.compiler.model import nodes as m
from rulewright.compiler.model import primitives as p
from rulewright.compiler.printer import blocks
from rulewright.dsl.diagnostic import Report
from rulewright.runtime.engines import wasm
from rulewright.runtime.match import things
from rulewright.runtime.match.machine import Machine
from support.generators import tables
from support.generators.effects import FORMS, Phrase, Writer
from support.generators.matches import Matches
from support.generators.properties import BATCH, Outcome, Sample, try_samples, try_seeds

# The first seed of a batch decides its table, and whether bots play.
BATCHES = [range(30), range(100, 150), range(200, 240)]
BATCHES += [pytest.param(range(at, at + BATCH), marks=pytest.mark.long) for at in range(300, 1100, BATCH)]


@pytest.mark.parametrize("seeds", BATCHES, ids=lambda seeds: seeds[0])
def test_generated_rules_break_no_property(seeds):
    outcome = try_seeds(seeds)
    assert not outcome.breaches, "\n".join(map(str, outcome.breaches))
    counts = outcome.counts
    assert counts["rules set off"] > 0.7 * len(seeds) and counts["rules that took effect"] > 0.55 * len(seeds)
    assert counts["decisions compared for secrets"] > len(seeds) and counts["neighbours worded"] > len(seeds)


class ThoroughWriter(Writer):
    """Often takes the form that has been tried least, so that meeting a rare one does not rest on a lucky seed."""

    def __init__(self, random, table, tries):
        super().__init__(random, table)
        self.tries = tries

    def write_whole(self):
        """It ends with the new forms that only its lines allow."""
        super().write_whole()
        depth, last = self.lines[-1]
        self.look_above(len(self.lines), depth)
        for slot, line in (("test", "draw 1 if {test}"), ("step", "{step}")) if last.slot == "line" else ():
            new = [one for forms in self.extra.get(slot, ()) for one in forms if self.tries[slot, one] < 30]
            for form in self.random.sample(new, min(2, len(new))):
                self.lines.append((depth, Phrase(line, "line", (self.phrase(slot, 1, form),))))

    def phrase(self, slot, depth, form=None):
        if form is None and depth > 0 and self.random.random() < 0.5:
            allowed = [one for forms in (FORMS.get(slot, ()), *self.extra.get(slot, ())) for one in forms]
            form = min(allowed, key=lambda one: self.tries[slot, one])
        written = super().phrase(slot, depth, form)
        self.tries[slot, written.form] += 1
        return written


def test_every_primitive_and_every_kind_of_node_is_generated():
    """If this fails, add a form to tests/data/generator/forms.yaml."""
    only_in_examples = {m.Given, m.Script, m.Expect}
    missing = {kind for family in (m.Expr, m.Filter, m.Step, m.Ability) for kind in get_args(family)}
    missing -= {m.Invalid, *only_in_examples}
    missing |= {name for name, one in p.PRIMITIVES.items() if one.traits.only_in != "finished_match"}
    tries = Counter()
    for seed in range(10_000):
        for node in m.walk(ThoroughWriter(Random(seed), tables.table(tables.NAMES[seed % 2]), tries).rule()):
            missing -= {type(node), isinstance(node, m.Call | m.Pattern) and node.signature.name}
        if not missing:
            break
    assert not missing


def tried(source, seeds=range(1), name="plain"):
    outcome = Outcome()
    try_samples([Sample(seed, source) for seed in seeds], tables.table(name), outcome)
    return outcome


def broken(outcome):
    return {breach.property for breach in outcome.breaches}


def test_a_printer_that_drops_conditions_is_found(monkeypatch):
    monkeypatch.setattr(blocks, "_guard", lambda *_: [])
    assert broken(try_seeds(range(100, 110))) == {"reads back"}


@pytest.mark.parametrize(
    ("last", "faults"), [("nothing", []), ("forbid rival harvest this round", ["name-taken-over"])]
)
@pytest.mark.parametrize("head", ["if night", "at the start of your next turn"])
def test_a_pick_may_ask_what_each_has_done_under_the_name_of_an_earlier_pick(head, last, faults):
    steps = ["choose a rival", "eliminate random rival where not (rival harvest this turn)", last]
    tables.table().read("\n    ".join([f"instant:\n  {head}:", *steps]), report := Report())
    assert [one.code for one in report.errors] == faults


@pytest.mark.parametrize("whose", ["", "your "])
def test_what_a_majority_compares_does_not_make_an_action_anybodys_own(whose):
    action = tables.table().read(f"action deed: each player gain (6, 3 for most {whose}scout with ties shared) coin")
    assert not action.signature.personal


def test_a_need_for_the_steps_above_is_printed_as_it_is_written():
    table = tables.table()
    assert "require possible" in table.printer.text(
        table.read("instant:\n  discard card in your hand\n  require possible")
    )


def test_a_sum_of_dice_keeps_the_parentheses_of_a_total_within_it():
    table = tables.table()
    rule = table.read("instant: gain (sum of unkept cube showing (lowest fame of player for each player)) coin")
    assert "(lowest fame of player for each player)" in table.printer.text(rule)


def test_an_engine_that_counts_wrongly_is_found(monkeypatch):
    text_of = wasm.module_text
    monkeypatch.setattr(wasm, "module_text", lambda program: text_of(program).replace("12345", "12346"))
    assert broken(tried("instant: gain 12345 vp")) == {"engines agree"}


def test_a_view_that_shows_every_card_is_found(monkeypatch):
    def known(machine, type, number, seat, truly=Machine.known):
        found = truly(machine, type, number, seat)
        is_card = isinstance(found, things.Card)
        return (
            replace(found, design=machine.model.nouns.designs[machine.read("face", number) - 1]) if is_card else found
        )

    monkeypatch.setattr(Machine, "known", known)
    assert broken(tried("instant: gain 1 vp", range(0, 8, 2))) == {"secrets are kept"}


def test_options_that_tell_a_secret_are_found(monkeypatch):
    source = "instant:\n  look_at top of deck if night\n  choose number from 0 to (rank of top of deck)"
    assert not broken(tried(source, range(0, 16, 2)))
    monkeypatch.setattr(witnesses, "_judged_only_by", lambda *_: None)
    assert broken(tried(source, range(0, 16, 2))) == {"secrets are kept"}


def test_prose_that_forgets_its_numbers_is_found(monkeypatch):
    outline = tables.outline
    monkeypatch.setattr(tables, "outline", lambda lines: (re.sub(r"\d", "", line) for line in outline(lines)))
    assert broken(try_seeds(range(200, 230))) == {"one text, one meaning"}


@pytest.mark.parametrize(
    "step", ["put 1 charge on card in your hand", "turn_down card in your hand", "set a cube to 2"]
)
def test_what_only_the_table_shows_is_no_leak(step):
    assert not broken(tried(f"instant: {step}", range(0, 16, 2)))


@pytest.mark.parametrize(
    "steps",
    [
        ["turn_down random rope in deck", "may pay 1 wood"],
        ["turn_down card in your hand with lowest rank"],
        ["reveal 2 rope in deck", "may pay 1 wood"],
        ["draw 5", "pick_up each card in market", "discard 3 card in your hand"],
    ],
)
def test_a_view_does_not_tell_which_hidden_card_it_was(steps):
    assert not broken(tried("\n  ".join(["instant:", *steps]), range(0, 40, 2)))


def test_which_of_two_copies_was_turned_down_is_no_secret_from_their_holder():
    source = "instant:\n  turn_down random (card in their hand)\n  set a gem to hill"
    assert not broken(tried(source, range(520_000, 520_022, 2)))


def test_everyone_sees_whether_a_die_that_is_shown_is_a_kept_one():
    assert not broken(tried("instant:\n  keep your bone\n  reveal a your bone", range(515_970, 515_978, 2)))


def test_whoever_gets_a_card_sees_whether_a_lasting_effect_is_about_it():
    steps = ["pick_up each rope in deck", "choose rope in your hand as loot", "add 1 to rank of loot this round"]
    source = "\n  ".join(["instant:", *steps, "pass rope in your hand to next_player of you"])
    outcome = tried(source, range(0, 16, 2))
    assert outcome.counts["rules set off"] and not outcome.breaches


def test_everyone_sees_which_of_two_open_copies_was_turned_down():
    source = "instant:\n  move each rope in deck to market\n  turn_down random rope in market"
    assert not broken(tried(source, range(0, 12, 2)))


def test_a_holder_sees_which_of_two_copies_got_counters():
    source = "instant:\n  pick_up each rope in deck\n  put 3 charge on random card in your hand\n  may gain 1 vp"
    assert not broken(tried(source, range(0, 8, 2)))


def test_a_question_may_come_from_a_hidden_copy_that_is_used():
    source = "instant:\n  may gain 1 vp\n  use instant of top of deck\n  may gain 1 coin"
    assert not broken(tried(source, range(10, 24, 2)))


def test_everyone_sees_whether_a_search_takes_the_card_that_a_secret_came_from():
    assert not broken(tried("instant: pick_up each different card in deck", range(511_200, 511_210, 2)))


@pytest.mark.parametrize(
    ("effect", "reveals"),
    [
        ("use instant of this", True),
        ("bury this in deck", True),
        ("put (alarm - alarm) charge on this", True),
        ("discard this\nfrom your hand, instead of you discard this: gain 1 vp", True),
        ("discard this", False),
        ("move this to your camp", False),
    ],
)
def test_the_log_tells_of_a_card_that_works_from_a_hand(effect, reveals):
    matches = Matches(tables.table().game_with([f"from your hand, before anyone harvest: {effect}"]), 0)
    played, set_off = matches.play(0, None, 0)
    events = played[-1].machine.events(None, played[set_off].heard)
    told = (one for one in events if things.Card(matches.designs[0]) in one.arguments)
    assert (next(told).site.about is p.REVEAL) == reveals


def test_a_bot_may_know_whose_sealed_choice_is_being_carried_out():
    source = "at any time:\n  each player secretly may set alarm to 2:\n    each player secretly may return scout"
    samples = [Sample(seed, f"once per turn, {source}") for seed in range(0, 24, 2)]
    try_samples(samples, tables.table(), outcome := Outcome(), bots=True)
    assert outcome.counts["decisions compared for secrets"] and not outcome.breaches


def test_the_log_tells_of_a_hidden_card_whose_use_is_counted():
    source = "instant:\n  use instant of each card in your hand\n  gain 1 vp if you use instant this turn"
    played, _ = Matches(tables.table().game_with([source]), 0).play(0, None, 0)
    told = [[one.arguments[1] for one in played[-1].machine.events(seat) if one.site.about is p.USE] for seat in (0, 1)]
    assert told[0][0].design and told[1][0] == things.Card(None)


@pytest.mark.parametrize(
    "source",
    [
        "from anywhere, after you discard this: may gain 1 vp",
        "instant: gain (4, 2 for most (count you build on lake space this game) with ties split) vp",
        "instant: (the rival) reroll their bone with lowest face",
        "instant: owner of (the rival tower) build on each (space with lowest price)",
    ],
)
def test_rules_that_once_broke_a_property(source):
    outcome = tried(source, range(0, 8, 2))
    assert outcome.counts["rules set off"] and not outcome.breaches, outcome.breaches[0]


@pytest.mark.parametrize(
    ("things", "code"),
    [("cart", "same-for-everyone"), ("(count your card left play this turn)", "history-too-particular")],
)
def test_a_majority_that_cannot_be_worked_out_is_refused(things, code):
    tables.table("grid").read(f"instant: gain (4, 2 for most {things} with ties split) vp", report := Report())
    assert [one.code for one in report.errors] == [code]


@pytest.mark.parametrize(
    "pair",
    [
        ("after you roll: gain 1 vp", "after you roll die: gain 1 vp"),
        ("instant: return rival tower", "instant: return the rival tower"),
        ("instant: move scout to lake space", "instant: move scout to the lake space"),
    ],
)
def test_rules_that_play_differently_read_differently(pair):
    table = tables.table()
    texts = (table.worded(table.read(source)) for source in pair)
    assert all(one != other for one, other in zip(*texts, strict=True))
