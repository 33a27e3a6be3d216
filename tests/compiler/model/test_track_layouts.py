"""Where the places of a track are drawn."""

import math
from itertools import pairwise

import pytest
from rulewright.compiler.geometry.track_layouts import LAYOUTS, laid_out


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_place_has_a_slot_of_its_own_beside_the_one_before(layout):
    for length in range(1, 42):
        slots = laid_out(layout, [length])
        assert len(set(slots)) == length
        assert all(math.dist(one, other) == 1 for one, other in pairwise(slots))
    assert len(set(laid_out(layout, [3, 5, 4]))) == 12


def test_a_ring_closes_and_columns_go_up_from_a_common_middle():
    assert laid_out("ring", [6]) == [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)]
    assert laid_out("columns", [1, 3]) == [(0, 1), (1, 2), (1, 1), (1, 0)]
