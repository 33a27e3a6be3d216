# The grammar of generated English. Unlike the phrases in ../words/, no game can replace these.
# A slot that is left empty takes its space with it.

# A noun with its quantity
other: other
of_rival: of another player
one_of: "one of {things}"
rivals: "another player's {noun} {after}"
another: "another {noun} {after}"
any: "any {noun}"
one_at_random: "{one} at random"
so_many_random: "{count} random {things}"
random: "a random {noun} {of_rival} {after}"
rivals.all: "other players'"
each: "each {thing}"
rivals.the: "another player's"
the_other: the other
the_only: "the only {noun} {of_rival} {after}"
whose_only: "{whose} only {noun} {after}"
of_the: of the
the: "the {words}"
number_of: "number of {counters}"
any_one: "any one {noun}"
sort: "{noun} type"
sorts: "{noun} types"
non: "non-{tag}"
adjacent: adjacent
in_world: "in the {world}"
anywhere: anywhere in the game
on_board: on the board

# Who and whose
your: your
their: their
whose: "{owner}'s"
them: them
it: it
you: you
this_card: this card
its: "its {name}"
whose.gap: "whose {name}"
for_whom: "for {who}"
yourself: yourself
themselves: themselves
anyone: anyone
everyone: everyone
each_player: each player
each_rival: each other player
nobody: nobody
doer.you: you
doer.rival: another player
doer.anyone: any player

# Values
equal_to: "{things} equal to {value}"
each_anew: ", each "
case: "{value} if {fact}"
cases: "({cases}, and otherwise {otherwise})"
cases.joint: ", or else "
count: "the number of {things}"
whether: "whether {fact}"
bracketed: "({words})"
rounded: "(rounded {way})"
percentage: "{figure}% of {value} {rounded}"
plus: "{left} plus {right}"
minus: "{left} minus {right}"
twice: "twice {value}"
times: "{left} times {right}"
half: "half {value} {rounded}"
half_of: "half of {value} {rounded}"
divided: "{left} divided by {right} {rounded}"
total.sum: total
total.number: "number of {resource}"
total.amount: "amount of {resource}"
total.on: "on"
total.on_any: on any one of
total.held_by: held by
total.among: among
total.counters: "the {total} {name} {on} {things}"
total.of: "the {total} {name} {rest} {joint} {things}"
total.count: "the {total} {count}"
total.names: "{total} (counting only one card of each name)"
total.each: "the {total} of these, taken for {each}: {amount}"
per: "for {things}"
every: "every {figure}"
per.goods: "for {every} {resource} {has}"
per.name: "for each different name among {cards}"
per.names: "for every {figure} different names among {cards}"
one_of_each_name: "{cards} (only one copy of each name)"
per.counters: "for {every} {counters} on {card}"
per.point: "for {every} point of {value}"
per.points: "for {every} points of {value}"
counters_on: "the {counters} on {card}"
roll: "{whose} {die} roll"
value.of: "the {name} {complements} of {owner}"
amount: the amount

# What narrows a noun
within.from: "from {place}"
within.in: "in {place}"
within.among: "among {things}"
within.on: "on {place}"
next_to: "next to {landmark}"
still_qualifies: still eligible
the_pair: they
with.fewer: "with fewer {things} than {other}"
is.same: "{both} have the same {name}"
is.in_same: "{both} are in the same {noun}"
is.adjacent: they are adjacent
on_or_next_to: "on or next to {place}"
through: "through {landmark}"
of: "of {words}"
clockwise: "(clockwise from {first})"
holding.yours: "where you have {piece}"
holding.theirs: "where they have {piece}"
holding.rivals: "where another player has {piece}"
with: "with {words}"
except.themselves: other than themselves
except.pronoun: "that is not {whose}s"
except.owner: "that is not {whose}"
except: "except {excluded}"
other_than: "other than {excluded}"
belonging_to: "belonging to {owner}"
between: "from {low} to {high}"
best.who: "and who has {best} among those"
best.that: "and that has {best} among those"
same_as: "of the same {name} as {other}"
best: "the {most} {name}"
best.most: "the most {counters}"
best.fewest: "the fewest {counters}"
for_which: "for which {fact}"
from_which: "from which {fact}"
from_it: "from it {fact}"
for_which.person: "for whom {fact}"
where: "where {fact}"
that: "that {words}"
who: "who {verb}"

# Facts
if: "if {fact}, "
statement: "{fact}."
until: "until {fact}"
whenever: "whenever {change}, "
becomes_true: "it becomes true that {fact}"
during: "during {action}"
not: "not {words}"
is.they: "they are {what}"
is.it: "it is {what}"
is.who: "who is {what}"
is.that: "that is {what}"
become: "{subject} become {what}"
becomes: "{subject} becomes {what}"
are: "{subject} are {what}"
is: "{subject} is {what}"
is.whose: "whose {name} is {what}"
has.who: "who has {what}"
has.comes: "{comes} to have {what}"
is.yours: "whose {name} you {are}"
under_way: "{action} {is_or_not} under way"
setting: "{name} (normally {usual}) is switched {state}"
always: always
never: never
constant: "this condition, which {how_often} holds, is met"
holds.not: "{value} does not hold"
holds: "{value} holds"
either: "either {facts}"
both: "both {facts}"
exists: "{thing} exists"
exists.not: "{thing} does not exist"
"no": "no {noun}"
there_is: "there is {what}"
has.it: "it has {what}"
no_rival: no other player
a_rival: another player
has.where: "where {who} has {what}"
has: "{who} has {what}"
has.comes_to: "{who} comes to have {what}"
there: "there {verb} {things}"
the_same_as: "the same as {other}"
showing.not: "not showing {number}"
showing: "showing {number}"
shows.not: "{die} does not show {number}"
shows: "{die} shows {number}"
is.round: "it {is_or_not} {round}"
begins: "{round} begins"
counters_on_it: "{amount} {counters} on it"
at_most_one: "at most 1 {resource}"
lacks: "{does} not have"
lacks.exactly: "{lacks} exactly {figure} {resource}"
lacks.same: "{lacks} the same number of {resource} as {other}"
include.not: "do not include {thing}"
include: "include {thing}"
whose.verb: "whose {name} {verb}"
in_effect.not: "{name} is not in effect"
in_effect: "{name} is in effect"
they: "they {verb}"
limit.figure.at_least: "{value} or more"
limit.figure.at_most: "{value} or less"
limit.figure.under: "less than {value}"
limit.figure.over: "more than {value}"
limit.figure.equal: "{value}"
limit.amount.at_least: "{value} or more"
limit.amount.at_most: "{value} or less"
limit.amount.under: "less than {value}"
limit.amount.over: "more than {value}"
limit.amount.equal: "exactly {value}"
limit.count.at_least: "{value} or more"
limit.count.at_most: "{value} or fewer"
limit.count.under: "fewer than {value}"
limit.count.over: "more than {value}"
limit.count.equal: "exactly {value}"
limit.bound.at_least: "at least {value}"
limit.bound.at_most: "at most {value}"
limit.bound.under: "less than {value}"
limit.bound.over: "greater than {value}"
limit.bound.equal: "{value}"
compare.count.at_least: "at least as many {noun} as {other}"
compare.count.at_most: "no more {noun} than {other}"
compare.count.under: "fewer {noun} than {other}"
compare.count.over: "more {noun} than {other}"
compare.count.equal: "exactly as many {noun} as {other}"
compare.amount.at_least: "at least as much {noun} as {other}"
compare.amount.at_most: "no more {noun} than {other}"
compare.amount.under: "less {noun} than {other}"
compare.amount.over: "more {noun} than {other}"
compare.amount.equal: "exactly as much {noun} as {other}"

# Definitions
meets.all: all of these hold
meets.any: any of these holds
meaning.listed: "{fact} if {meets}:"
meaning: "{fact} if {test}."
meaning.adjective: "{thing} is {adjective} if {test}."

# Choices
actor.random: "{one}, picked at random,"
actor.chosen.apart: "(you choose which)"
actor.chosen: of your choice
actor.each_of: "each of {who} {singly}"
actor: "{who} {singly}"
top.as_many: "a number of {cards} from the top of {pile} equal to {value}"
top: "the top {cards} of {pile}"
top.one: "1 {card} from the top of {pile}"
all: "all {things}"
all_the: "all the {things}"
any_number: "any number of {things}"
up_to: up to
as_many: equal to
a_number_of: "a number of {things} {bound} {value}"
choose: "choose {things} {singly}"
pick: "pick {things} {singly}"

# Steps
goods.all: "all {whose} {resource}"
join.and_apart: ", and "
die.theirs: "their {die}"
die.yours: "your {die}"
clear: "clear {target}"
take: "take {action}"
perform: "carry out {action}"
increase: "increase {target} by {value}"
reduce: "reduce {target} by {value}"
set: "set {target} to {value}"
appoint.chosen: "choose {value} to be {target}"
appoint.random: "pick {value} to be {target}"
appoint.oneself: "become {target}"
appoint: "make {value} {target}"
mark.fact: "record that {fact}"
mark.in_effect: "put {name} into effect"
mark.ended: "end {name}"
mark.on: "mark {who} as {adjective}"
mark.off: "mark {who} as no longer {adjective}"
same_deed: "{deed} ({same})"
join.and_then: " and then "
join.next: ", "
either_step: "either {first} or {second}"
join.then: ", then "
instead: " instead"
sentence.opening: "{lead}{clauses}{instead}:"
sentence: "{lead}{clauses}{instead}."
bargain: "{lead}{cost} to {reward}."
purchase: "{cost} to {reward}."
outcome.you: "if you do, "
outcome.you_not: "if you do not, "
outcome.they: "if they do, "
outcome.they_not: "if they do not, "
whoever: of them who does
whoever.not: of them who does not
purpose: "to {verb}, "
purpose.befalls: "when you {verb}, "

# Events
would: "{who} would {verb} {during}"
early: "(before other effects)"
called_off.yours: "you do not {event}"
called_off.theirs: "they do not {event}"
called_off.once: "{words} this time"
then: "{words}, "
before: "before {event}, "
after: "after {event}, "
when: "when {change}, "
this_very: "this {name}"
no_player: "no {other}player"
players_have: "{which}players have {done}"
time: time
times.plural: times
per.each: for each
per.every: "for every {figure}"
tally.amount: "the amount of {noun} {done}"
tally.number: "the number of {noun} {done}"
earmarked: "{goods} that {only}"
earmarked.all: "{goods}, all of which {only}"
once_only: "once only, {occasion}"
just_before: just before
next_time: "{before} the next time {event}"
next_time.lead: "{occasion} {condition}, "
while: "while {fact}"

# Bans and changes
cannot: "{who} cannot"
cannot.rivals: other players cannot
cannot.anyone: nobody can
provided: "if {fact}"
ban: "{lead}{ban} {during} {condition}."
change.no_loss: "you lose no {resource} {during}"
change.when: "when {event}, {change}"
only: "only {when}"
for_you: "for you, {words}"
change: "{lead}{change} {condition}."
change.bonus: "{card} gets {sign}{figure} {name} {per}"
counts_as: count as
counts_as.not: do not count as
nothing: nothing
adjust.add: "{verb} {value} more {per}"
adjust.subtract: "{verb} {value} less {per}"
adjust.fewer: "{verb} {value} fewer {per}"
adjust.cap: "{verb} no more than {value} {per}"
adjust.set: "{verb} exactly {value} instead {per}"
change.none: "{verb} {none} instead"
change.none_at_all: "{verb} {none} at all"
change.plus: "{target} is +{figure} {per}"
change.doubled: "{target} is doubled"
change.halved: "{target} is halved {rounded}"
change.divided: "{target} is divided by {value} {rounded}"
change.add: is increased by
change.subtract: is reduced by
change.multiply: is multiplied by
change.cap: cannot exceed
as_it_is: "{words}"
