"""The cells that bots work in. They are no part of a match, so putting a match back leaves them as they are."""

from __future__ import annotations

from ...ir.layout import Layout
from ...ir.program import MAX_ITERATIONS, POINT, RESULT_COLUMNS, RESULT_ROWS
from ...model import kinds as k

LARGEST_FEATURE = 1 << 28  # with the largest weights, no sum of USUAL_FEATURES products overflows
LARGEST_WORTH = LARGEST_FEATURE * POINT

NODE_CELLS = 8
TREE_NODES = 4 * MAX_ITERATIONS
TREE_DEPTH = 256


class BotCells:
    def __init__(self, layout: Layout) -> None:
        nouns, array = layout.nouns, layout.scratch
        players, cards = nouns.ranges[k.PLAYER], len(nouns.ranges[k.CARD])

        # What the runtime sets: who sits where, how positions are judged, and which matches to play.
        self.iterations, self.horizon = array("iterations", players), array("horizon", players)
        self.far_iterations, self.far_horizon = array("far iterations", players), array("far horizon", players)
        self.boldness = array("boldness", players)
        self.strategy = array("strategy", players)  # counted from 1, or 0 for none
        self.at_random, self.sample_every = array("at random", 1).cell, array("sample every", 1).cell
        self.usual_turns = array("usual turns", 1).cell
        self.patience = array("patience", 1).cell  # the decisions after which a match is taken to have stalled, or 0
        self.first_seed, self.seed_step = array("first seed", 1).cell, array("seed step", 1).cell
        self.wanted, self.played = array("matches wanted", 1).cell, array("matches played", 1).cell
        self.under_way, self.effort = array("under way", 1).cell, array("effort", 1).cell
        self.work = array("work", 1).cell  # the steps that led to the decisions of `effort`
        self.samples_taken = array("samples taken", 1).cell

        self.thinker, self.random = array("thinker", 1).cell, array("bot random", 2)
        self.worth, self.margin = array("worth", players), array("margin", players)
        self.side, self.near_worth = array("side", players), array("near worth", players)
        self.usual_change = array("usual change", players)
        self.node, self.free = array("node", 1).cell, array("free node", 1).cell
        self.curiosity = array("curiosity", 1).cell
        self.first_turn, self.left_in_turn = array("first turn", 1).cell, array("left in turn", 1).cell
        self.path = array("path", TREE_DEPTH + 2)
        self.unseen, self.faces = array("unseen", cards + 2), array("faces", cards)
        self.alike, self.copies = array("alike", cards + 2), array("copies", len(nouns.designs) + 1)
        self.guessed, self.looks = array("guessed", nouns.ranges[k.CARD]), array("looks", 4 * cards)
        self.tree = array("tree", TREE_NODES * NODE_CELLS)
        self.results = array("results", RESULT_ROWS * (len(RESULT_COLUMNS) + 2 * len(players)))
