"""An option is offered if, and only if, it can be completed."""

from random import Random

import pytest
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.match.match import Match
from support.engine_games import answer, build, endings, holds, names

PRICED_TOWNS = {
    "places": {"town": {"table": "towns", "fields": {"price": "number"}}},
    "tables": {"towns": [{"id": f"town{price}", "price": price} for price in (1, 2, 3)]},
}


class Writer:
    """Writes random rules about one purse of gold, as text and as a tree for `outcomes`."""

    def __init__(self, seed):
        self.random, self.actions, self.count = Random(seed), [], 0

    def block(self, depth, longest=3):
        steps = [self.step(depth) for _ in range(self.random.randint(1, longest))]
        return [tree for tree, _ in steps], [line for _, lines in steps for line in lines]

    def under(self, head, depth):
        trees, lines = self.block(depth - 1, 2)
        return trees, [head, *(f"    {line}" for line in lines)]

    def step(self, depth):
        n, kinds = self.random.randint(1, 3), ["gain", "pay", "least", "most", "spend", "spend two", "tax"]
        kind = self.random.choice(kinds + ["may", "try", "one", "if", "repeat", "call", "call"] * (2 * bool(depth)))
        self.count += 1
        name = f"part{self.count}"
        plain = {
            "gain": f"gain {n} gold",
            "pay": f"pay {n} gold",
            "least": f"require your gold >= {n}",
            "most": f"require your gold <= {n + 1}",
            "spend": f"spend number from {n} to {n + 1} as {name}",
            "spend two": f"hire 2 town as {name}",
            "tax": f"spend each number from {n} to {n + 1}",
        }
        if kind in plain:
            return (kind, n), [plain[kind]]
        if kind == "call":
            trees, lines = self.under("", depth)
            self.actions += [f"action {name}:", *lines[1:]]
            return (kind, trees), [name]
        if kind == "repeat":
            trees, lines = self.under("repeat 2 times:", depth)
            return (kind, trees), lines
        heads = {"may": "may:", "try": "try:", "if": f"if your gold >= {n}:", "one": "option:"}
        first, lines = self.under(heads[kind], depth)
        second, more = self.under("option:" if kind == "one" else "else:", depth)
        lines = ["choose one:", *(f"    {line}" for line in lines + more)] if kind == "one" else lines + more
        return (kind, first, second, n), lines


def stops(step):
    if step[0] == "one":
        return all(any(map(stops, option)) for option in step[1:3])
    inner = {"if": step[1:3], "may": step[2:3], "try": step[2:3], "repeat": step[1:2], "call": step[1:2]}
    return step[0] in ("pay", "least", "most") or any(stops(one) for part in inner.get(step[0], ()) for one in part)


def outcomes(steps, gold, then, whole):
    """The purses that the steps, and `then` after them, can end with: the language's meaning, by brute force."""
    if not steps:
        return then(gold)
    step, rest = steps[0], steps[1:]
    inside = whole or any(map(stops, rest))
    needed = inside or stops(step)

    def after(gold):
        return outcomes(rest, gold, then, whole)

    def spend(gold, amounts, then):
        return {end for amount in amounts if amount <= gold for end in then(gold - amount, amount)}

    def taken(then):
        match step:
            case ("gain", n):
                return then(gold + n)
            case ("pay", n):
                return then(gold - n) if gold >= n else set()
            case ("least" | "most" as kind, n):
                return then(gold) if (gold >= n if kind == "least" else gold <= n + 1) else set()
            case ("spend", n):
                return spend(gold, (n, n + 1), lambda left, _: then(left))
            case ("spend two", _):

                def second(left, first):
                    others = {1, 2, 3} - {first}
                    return (
                        spend(left, others, lambda left, _: then(left)) if needed or min(others) <= left else then(left)
                    )

                return spend(gold, (1, 2, 3), second)
            case ("tax", n):
                left = gold
                for amount in (n, n + 1):
                    if amount > left and needed:
                        return set()
                    left -= amount * (amount <= left)
                return then(left)
            case ("call", body):
                return outcomes(body, gold, then, False)
            case ("repeat", body):
                return outcomes(body, gold, lambda left: outcomes(body, left, then, needed), needed)
            case ("if", first, second, n):
                return outcomes(first if gold >= n else second, gold, then, inside)
            case ("try", first, second, _):
                return outcomes(first, gold, then, True) or outcomes(second, gold, then, inside)
            case (kind, first, second, _):
                return outcomes(first, gold, then, True) | outcomes(second, gold, then, inside or kind == "one")

    return taken(after) if needed or taken(lambda gold: {gold}) else after(gold)


@pytest.mark.parametrize("batch", range(6))
def test_random_rules_offer_exactly_what_can_be_completed(batch):
    for seed in range(batch * 25, batch * 25 + 25):
        writer = Writer(seed)
        trees, lines = writer.block(2)
        body = "".join(f"        {line}\n" for line in lines)
        rules = (
            "action spend (cost: number):\n    pay cost gold\n"
            "action hire town:\n    pay (price of town) gold\n"
            "action go:\n    choose number from 0 to 4 as purse\n    gain purse gold\n    venture\n    end_game\n"
            f"action venture:\n    try:\n{body}        gain 1 vp\n    else:\n        gain 2 vp\n"
        ) + "\n".join(writer.actions)
        start = build(rules, engine=Interpreter, **PRICED_TOWNS).machine()
        for gold in range(5):
            ends = endings(answer(start.copy(), str(gold)))
            found = {(end.read("stored vp", 1), end.read("stored gold", 1)) for end in ends}
            expected = {(1, left) for left in outcomes(trees, gold, lambda left: {left}, True)} or {(2, gold)}
            assert found == expected, f"seed {seed}, {gold} gold:\n{rules}"


def test_a_cost_is_paid_whole_or_not_at_all():
    holds("""
        gain 3 gold
        may pay 2 gold and 1 vp: gain 9 vp
        else: gain 5 gold
        expect your gold is 8 and your vp is 0
    """)


def test_a_requirement_may_follow_the_move():
    holds(
        """
        given:
            put your spare pawn on middle
            put your spare pawn on north
            p2 put their spare pawn on south
        answer not south, middle
        gather
        expect count your pawn on middle is 2
        """,
        """
        action gather:
            choose town as goal
            move your pawn next to goal to goal
            require count your pawn on goal >= 2
        """,
    )


def test_steps_after_the_last_cost_are_not_needed_inside_a_branch():
    holds(
        """
        gain 1 gold
        feast
        expect your vp is 1
        """,
        """
        action feast:
            if your gold >= 1:
                pay 1 gold
                discard card in your hand
            gain 1 vp
        """,
    )


@pytest.mark.parametrize(("cost", "cards"), [("discard card in your hand", 3), ("discard 2 card in your hand", 4)])
def test_a_step_is_not_skipped_to_meet_a_later_requirement(cost, cards):
    holds(
        f"""
        draw {cards}
        may bluff
        expect your vp is 0 and count your hand is {cards}
        """,
        f"""
        action tribute:
            {cost}
        action bluff:
            tribute
            require count your hand >= 3
            gain 1 vp
        """,
    )


def test_a_pass_that_cannot_be_completed_is_skipped_whole():
    holds(
        """
        p2 gain 1 gold
        levy
        expect vp of p2 is 1 and vp of p3 is 0
        """,
        """
        action levy:
            each rival invest
        action invest:
            gain 1 vp
            pay 1 gold
        """,
        players=3,
    )


def test_later_steps_that_use_a_missing_pick_are_skipped():
    holds(
        "scrap\nexpect your gold is 0 and your vp is 1",
        """
        action scrap:
            discard card in your hand
            gain (rank of card + 5) gold
            gain 1 vp
        """,
    )


def test_each_of_several_picks_leaves_enough_for_the_next():
    holds(
        """
        gain 3 gold
        answer yes, north, not 3, 2, south
        may hire 2 town
        expect your gold is 0
        """,
        """
        action hire town:
            choose number from 1 to 3
            pay number gold
        """,
    )


def test_an_action_named_by_a_value_is_looked_through():
    holds(
        """
        set plan to splurge
        may perform plan
        gain 2 gold
        answer yes
        may perform plan
        expect your gold is 0
        """,
        "action splurge:\n    pay 2 gold",
        state={"plan": "action"},
    )


def test_an_offer_stands_only_while_it_can_be_completed():
    holds(
        """
        given:
            move shop to your board
        answer not shop, 1
        act
        answer shop
        act
        expect your vp is 5
        answer 1, not shop, 1
        act
        act
        """,
        """
        action act:
            choose one:
                gain 2 gold
                gain 1 vp
        """,
        effects={"shop": "once per game, offer in act:\n    pay 2 gold\n    gain 5 vp"},
    )


def test_a_loop_that_the_player_may_prolong_is_no_dead_end():
    holds(
        """
        gain 1 gold
        answer yes, 1, 2
        may haggle
        expect your gold is 0
        """,
        """
        action haggle:
            repeat until tally > 0:
                choose one:
                    gain 1 vp
                    set tally to 1
            pay 1 gold
        """,
        engine=Interpreter,
    )


def test_several_picks_are_searched_as_sets():
    """Eight of twelve can be picked in twenty million orders."""
    holds(
        """
        draw 12
        may:
            discard 8 card in your hand
            pay 1 gold
        answer yes, c12, c11, c10, c9, c8, c7, c6, not c3, c5
        may:
            discard 8 card in your hand as paid
            require (sum (rank of card) for each card in paid) >= 67
        """,
        engine=Interpreter,
    )


def test_picks_are_searched_in_every_order_where_order_shows():
    holds(
        """
        draw 3
        answer yes, not c10, c11
        may:
            discard 2 card in your hand
            require rank of top of pile is 10
        """
    )


def test_a_dry_run_may_move_every_card():
    holds("may:\n    discard each card in deck\n    pay 1 gold\nexpect count deck is 600", cards=6, copies=100)


def test_a_dry_run_stops_at_chance_and_at_other_players():
    holds("""
        answer yes, yes
        dice 1
        may:
            roll die
            require your die > 6
        may:
            p2 may gain 1 gold
            require gold of p2 > 5
    """)


def test_a_dry_run_skips_after_triggers_and_sees_the_others():
    holds(
        """
        given:
            move late to your board
        may:
            gain 1 vp
            pay 1 gold
        given:
            move early to your board
        answer yes
        may:
            gain 1 vp
            pay 1 gold
        expect your gold is 1
        """,
        effects={"late": "after you gain vp: gain 1 gold", "early": "before you gain vp: gain 1 gold"},
    )


def test_look_alikes_are_one_option_unless_the_game_tells_them_apart():
    holds(
        """
        repeat 3 times: put your spare pawn on north
        set leader to your pawn
        answer north
        return your pawn
        """,
        state={"leader": "pawn"},
    )


REFUSING = """
    action go:
        gain 3 gold
        each player buy number from 1 to 4
    action buy (price: number):
        haggle price
    action haggle (price: number):
        choose number from 0 to 1 as tip
        pay (price + tip) gold
        require price is not 2
"""


def test_a_refusal_names_the_rule_that_broke_first():
    machine = build(REFUSING).machine()
    assert names(machine) == ["1", "3"]
    refused = [(choice.name, why.span.file.line(why.span.line).strip()) for choice, why in machine.refusals()]
    assert refused == [
        ("2", "require price is not 2"),
        ("4", "pay (price + tip) gold"),
    ]


def test_refusals_are_those_of_the_present_decision():
    rules = """
        action go:
            each rival gain 2 gold
            each player buy number from 1 to 3
        action buy (price: number):
            pay price gold
    """
    machine = build(rules).machine()
    assert machine.decision().seat == 1
    assert [choice.name for choice, _ in machine.refusals()] == ["3"]


WAGER = """
action wager:
    choose number from 1 to 2 as low
    choose (number from 1 to 3 where number > low) as high
    require high is 3
    gain high vp
"""


@pytest.mark.parametrize("second", ["p2", "next_player of you", "you"])
def test_an_action_that_is_written_in_place_twice_takes_all_its_steps_both_times(second):
    loop = f"repeat 1 times:\n    wager\n    {second} wager"
    holds(f"answer 1, 2\n{loop}\nexpect (sum vp of player for each player) is 6", WAGER)


@pytest.mark.parametrize("between", ["nothing", "let one_more be 0\n    gain one_more vp"])
def test_so_does_one_that_is_taken_twice_before_a_cost_in_play(between):
    rules = f"action go:\n    wager\n    {between}\n    wager\n    pay 0 gold\n    end_game\n{WAGER}"
    assert {Match(one).scores[0] for one in endings(build(rules).machine(2))} == {6}
