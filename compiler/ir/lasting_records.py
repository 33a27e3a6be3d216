"""How the array holds the lasting effects that are in force. The program writes them, and a view reads them."""

from __future__ import annotations

MAX_LASTING = 128  # in force at once

# The array `lasting` lists the address of each record, in the order in which they were started. A record has these
# cells, then what the effect keeps, and then the cells of its triggers.
EFFECT = 0  # the number of the effect; 0 in a free record
OWNER = 1
ENDS = 2  # one of the ends below, or minus the stamp of the run of an action
STAMP = 3  # of its start
TIMES = 4  # that it was started. Only effects that just modify share a record
KEPT = 5

# In a game where an effect may keep a secret, each record has these cells in front of it.
RUNNING = -1  # how many of its triggers are under way, which still read it after it has ended
KNOWERS = -2  # the seats that know the first thing that it keeps; those of the others come before this

WITH_GAME, WITH_TURN, WITH_ROUND = 0, 1, 2
BEFORE_TURN, AFTER_TURN = 3, 4  # plus twice the number of whose turn it is
MORE_TURNS = 1 << 20  # is added for each turn of theirs that it outlasts before that
