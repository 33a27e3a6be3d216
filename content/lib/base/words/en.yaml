# What every game may say. A game's own words/en.yaml can replace any entry.
words:
  # Kinds
  kind.number: number
  kind.flag: condition
  kind.anyone: {name: player or character, plural: players and characters}
  kind.player: player
  kind.character: character
  kind.card: card
  kind.card_name: name
  kind.piece: piece
  kind.place: place
  kind.tile: tile
  kind.group: group
  kind.spot: position
  kind.direction: direction
  kind.tag: type
  kind.action: action
  kind.moment: keyword
  kind.counter: counter
  kind.die: {name: die, plural: dice}
  kind.any_die: {name: die of any kind, plural: dice of any kind}
  kind.dice: {name: die, plural: dice}
  kind.zone: pile
  world: playing area
  track: score track
  track.of: "{name} track"
  sheet.name: score sheet
  sheet.total: total
  sheet.sum: "the total of {whose} {name} on the score sheet"
  sheets: "{noun} sheets"
  tile: "{noun} tile"
  tiles: "{noun} tiles"
  seat: "P{number}"
  seat.told: Alex/Blair/Casey/Drew/Eden/Finn/Gale/Harper
  referee: game master
  rival.only: your opponent
  spot.numbered: "position {number}"
  cell.marked: "{tile} [{marks}]"
  board: board
  group.marked: "{noun} {first}"
  group.between: "{noun} {first}–{last}"
  round.name: round
  round.numbered: "{round} {number}"
  die.result: "{die} roll"
  dice.sum: "the total of {dice}"
  dice.highest: "the highest number on {dice}"
  dice.lowest: "the lowest number on {dice}"
  dice.anyones: "(of all players)"

  # Primitive actions
  gain: {do: "gain {goods}"}
  pay: {do: "pay {goods}"}
  lose: {do: "lose {goods}"}
  steal: {do: "take {goods} from {victim}"}
  draw: {do: "draw {cards} card(s) from {zone}"}
  draw_up_to: {do: "draw until your hand holds {cards} card(s)"}
  deal_out: {do: "deal {cards} card(s) from {source} into {target}"}
  deal_out.from_it: {do: "deal {cards} card(s) from it into {target}"}
  deal_out.all: {do: "deal all of {source} clockwise, one card at a time, starting with {target}"}
  pick_up: {do: "take {card} into your hand"}
  run_out: {when: "when {who} must draw from {zone} and it is empty"}
  discard: {do: "discard {card}", passive: "discard {card}"}
  move.piece: {do: "move {piece} to {place}", passive: "move {piece} to {place}"}
  move.card: {do: "put {card} into {zone}", passive: "put {card} into {zone}"}
  move.card.hand: {do: "put {card} into {zone}"}
  move.card.stack: {do: "put {card} on top of {zone}"}
  conceal: {do: "put {card} face down into {zone}", passive: "put {card} face down into {zone}"}
  bury: {do: "put {card} at the bottom of {zone}", passive: "put {card} at the bottom of {zone}"}
  bury.depth: {do: "put {card} into {zone} as card number {depth} from the top"}
  bury.middle: {do: "put {card} into the middle of {zone}"}
  turn_down: {do: "turn {card} face down", passive: "turn {card} face down"}
  turn_up: {do: "turn {card} face up", passive: "turn {card} face up"}
  enters.play: {when: "when {card} enters play", holds: "{card} has entered play"}
  leaves.play: {when: "when {card} leaves play", holds: "{card} has left play"}
  look_at: {do: "look at {card}"}
  reveal: {do: "reveal {card}"}
  shuffle: {do: "shuffle {zone}", passive: "shuffle {zone}"}
  shuffle.it: {do: shuffle it}
  pass.zone: {do: "pass {zone} to {player}"}
  pass.zone.left: {do: "pass {zone} to the player on your left"}
  pass.zone.right: {do: "pass {zone} to the player on your right"}
  pass.card: {do: "pass {card} to {player}"}
  pass.card.left: {do: "pass {card} to the player on your left"}
  pass.card.right: {do: "pass {card} to the player on your right"}
  swap.zones: {do: "swap {zone} with {other}"}
  swap.player: {do: "swap {zone} with that of {player}"}
  put: {do: "put {piece} on {place}", passive: "put {piece} on {place}"}
  put.counters: {do: "put {counter} on {card}"}
  remove.counters: {do: "remove {counter} from {card}"}
  remove.all: {do: "remove {counter} from {card}"}
  return: {do: "return {piece} to its owner's supply", passive: "remove {piece}"}
  return.own: {do: "return {piece} to your supply"}
  return.shared: {do: "take {piece} off the board"}
  remove.piece: {do: "remove {piece} from the game", passive: "remove {piece} from the game"}
  set.owner: {do: "change the owner of {piece} to {player}"}
  turn_over.piece: {do: "turn over {piece}", passive: "turn over {piece}"}
  lay.unturned: {do: "lay {tile} on {spot}"}
  lay: {do: "lay {tile} on {spot}, turned clockwise by {turns} edge(s)"}
  roll: {do: "roll {die}"}
  reroll: {do: "reroll {die}"}
  roll.dice: {do: "roll {dice}"}
  reroll.dice: {do: "reroll {dice}"}
  keep.die: {do: "keep {die}", passive: "keep {die}"}
  return.die: {do: "put {die} out of play", passive: "put {die} out of play"}
  return.die.cup: {do: "put {die} back in the cup", passive: "put {die} back in the cup"}
  look_at.die: {do: "look at {die}"}
  reveal.die: {do: "reveal {die}"}
  set.die: {do: "turn {die} to show {face}"}
  add.die: {do: "raise {die} by {amount}"}
  subtract.die: {do: "lower {die} by {amount}"}
  use: {do: "apply the {moment} effect of {card}"}
  use.its: {do: "apply its {moment} effect"}
  copy.effect: {do: "copy the {moment} effect of {card}"}
  perform: {do: "take {action}"}
  announce: {do: "announce {value}"}
  announce.open: {do: "work out {value}"}
  name.card: {do: "name {name}"}
  name.card.any: {do: "name {name}"}
  nothing.step: {do: do nothing}
  commit.now: {do: "carry on, whether or not the rest can be done"}
  reveal.number: {do: "reveal {value}"}
  reveal.flag: {do: "reveal {value}"}
  reveal.thing: {do: "reveal {value}"}
  assign: {do: "give {player} control of {character}"}
  assign.own: {do: "take control of {character}"}
  end_game: {do: end the game, when: at game end}
  end_in_draw.now: {do: end the game in a draw}
  win.game: {do: win the game}
  lose.game: {do: lose the game}
  end_round.now: {do: "end the {round}"}
  end_turn.now: {do: end the turn}
  end_action.now: {do: skip the rest of this action}
  call_off.now: {do: call off this action}
  stop.loop: {do: stop repeating}
  skip_turn.next: {do: miss your next turn}
  extra_turn.next: {do: get an extra turn}
  reverse_order.now: {do: reverse the turn order}
  eliminate.player: {do: "eliminate {player}", passive: "eliminate {player}"}
  eliminate.you: {do: eliminate yourself}
  eliminate.own: {do: be eliminated}
  go_out.now: {do: go out}
  bring_back.player: {do: "bring {player} back into the game", passive: "bring {player} back into the game"}

  # Primitive values and conditions
  owner.piece: owner
  owner.card: owner
  owner.die: owner
  controller: controlling player
  place.former: "the {noun} where {piece} was"
  value.former: "the former {name} of {thing}"
  place: place
  tile.place: tile
  tile.piece: tile
  top: top card
  position: place in its row
  rest.cards: the rest
  empty_piles.zone: {phrase: "the number of empty piles in {zone}"}
  name.of: name
  name.has: {holds: "{card} has {name}"}
  name.called: {holds: "{card} is called {name}"}
  name.kept: {holds: "{card} matches {name}"}
  name.shared: {holds: "{card} has the same name as {name}"}
  next_player: left-hand neighbour
  left_player.of: left-hand neighbour
  right_player.of: right-hand neighbour
  next_player.in_order: {name: next player, phrase: "the player after {player}"}
  active_player: active player
  first_player: first player
  player_count: number of players
  player_count.at_start: number of players who began the game
  order_reversed.now: {holds: play is going anticlockwise}
  succeeded.action: {holds: "{action} has succeeded"}
  eliminated.player: eliminated
  eliminated.not: remaining
  gone_out.player: finished
  finishing_place.player: finishing place
  lowest.place: best
  highest.place: worst
  repetitions.position: {name: repetitions, phrase: "the number of times that this turn's starting position has occurred"}
  round_number: round number
  ring: distance from the centre
  row_number: row number
  row_number.lowest: lowest
  row_number.highest: topmost
  position.highest: topmost
  position.lowest: bottommost
  column_number: column number
  column_number.lowest: leftmost
  column_number.highest: rightmost
  distance.grid: {phrase: "the distance from {first} to {second}"}
  own_row.grid: {name: row, phrase: "the row of {place}"}
  own_row.side: "(counting from {whose} side)"
  dark.grid: dark
  next_place.track: {name: next one on the track, phrase: "the {noun} after {place}"}
  previous_place.track: {name: previous one on the track, phrase: "the {noun} before {place}"}
  place_ahead.track: {name: one further on, phrase: "the {noun} that is ahead of {place} by {steps}"}
  step_number.track: position on its track
  difference: {phrase: "the difference between {first} and {second}"}
  larger.number: {phrase: "the larger of {first} and {second}"}
  smaller.number: {phrase: "the smaller of {first} and {second}"}
  remainder.number: {phrase: "the remainder of {number} divided by {divisor}"}
  odd.number: odd
  even.number: even
  joined: {holds: "{piece} is joined to {place} by an unbroken chain of its owner's pieces"}
  empty.place: empty
  empty.tile: empty
  empty.group: empty
  empty.spot: empty
  empty.zone: empty
  empty.row: empty
  spare.piece: spare
  spare.tile: unused
  spare.die: out-of-play
  spare.die.cup: undrawn
  kept.die: kept
  unkept.die: unkept
  face.die: {name: number, phrase: "the number on {die}"}
  face.symbol: {name: symbol, phrase: "the symbol on {die}"}
  most_alike.dice: {name: largest matching set, phrase: "the size of the largest matching set among {dice}"}
  most_alike.dice.at_least: {holds: "at least {count} of {dice} show the same number"}
  longest_run.dice: {name: longest run, phrase: "the length of the longest run of consecutive numbers on {dice}"}
  longest_run.dice.at_least: {holds: "{dice} show a run of at least {count} consecutive numbers"}
  different_faces.dice: {name: different numbers, phrase: "the count of different numbers on {dice}"}
  different_faces.dice.at_least: {holds: "{dice} show at least {count} different numbers"}
  face_up: face-up
  face_down: face-down
  in_play.card: {adjective: in-play, holds: "{card} is in play"}
  seen.card: {holds: "{player} has seen {card}"}
  different.card: differently named
  bears: {holds: "{card} has the {moment} keyword"}

  # Sentence frames
  "yes": "yes"
  "no": "no"
  nothing: none
  that: "that {noun}"
  those: "those {noun}"
  original: "the original {noun}"
  that.given: "the given {noun}"
  that.previous: "the previous {noun}"
  that.latest: "the latest {noun}"
  that.first: "the first {noun}"
  that.second: "the second {noun}"
  pick.anywhere: from anywhere in the game
  naming: " (the {word})"
  naming.first: "{things} (the {word})"
  quoted: "{name}"
  label: "{name}:"
  join.list: ", "
  join.details: "; "
  join.marks: "/"
  do_this: {do: do the following}
  opening.several: ":"
  opening.one: ":"
  opening.led: ":"
  do_nothing: do nothing.
  do_nothing.polite: do nothing.
  do_nothing.instead: that does not happen.
  do_nothing.instead.polite: that does not happen.
  called_off: "{event}."
  accept: {do: choose this}
  do_these: {do: do the following in order}
  do_all: {do: do all of the following in order}
  do_one: {do: do one of the following}
  do_first: {do: do the first of these that applies}
  repeat_twice: {do: do the following twice}
  do_twice: twice
  repeat_times: {do: "do the following {count} time(s)"}
  repeat_value: {do: "do the following a number of times equal to {count}"}
  repeat_amount: {do: do the following once for each of them}
  repeat_amount.each: {do: do this for each of them}
  repeat_until: {do: "repeat the following {fact}"}
  repeat.in_turns: {do: "{order}take turns {fact}. For each {things} in turn, do the following"}
  order.in_turn: "going round the table, "
  repeat_forever: {do: repeat the following until told to stop}
  repeat_all_round: {do: "repeat the following until the {round} ends"}
  times.twice: twice
  times.figure: "{count} times"
  times.value: "as many times as {count}"
  times.sum: "as many times as {count}"
  times.choosing: "{times}, choosing each time"
  times.anew: "{times}, a new one each time"
  times.twice.up_to: up to twice
  times.figure.up_to: "up to {count} times"
  times.value.up_to: "up to as many times as {count}"
  times.once_or_more: one or more times
  times.any: any number of times
  times.any.another: "(then another, as often as you like)"
  times.at_most: "up to {times}, choosing afresh each time"
  times.again: once more
  times.until: "repeatedly {fact}"
  take_one_of: {do: "take any one of {actions}"}
  take_either: {do: "take {actions}"}
  action.listed: "{action}."
  either_way: "either way, "
  either_way.one_case: "either way, "
  counts_as: "that counts as “{name}”."
  by_now: "now, "
  however: "but "
  each_of_amount: "for each one, "
  times.all_again: you may repeat all this as often as you like.
  token.own: "1 of your {tokens}"
  that.chosen: "the chosen {noun}"
  end_with_round: {do: "end the game after this {round}"}
  marked.round: "for the rest of the {round}"
  marked.action: "for this {name}"
  contest.best: "the one with the {most} {name}"
  contest.that: that one
  contest.tied: "on a tie for {most}, "
  contest.all: "every {things}"
  within.any: "a {name}"
  within.this: "the {name}"
  next_step: "next, "
  after_that: "after that, "
  for_each.number: "for each {name} from {low} to {high}, "
  for_each.period: "in each {name} from {low} to {high}, "
  counter.ending: " number"
  for_each.as: "for each {things} (the {name}), {order}"
  reroll_own: {do: "reroll your {die} {when}"}
  else: "otherwise, "
  else_all: "otherwise, "
  else.after_offer: "but "
  else.several: "if there are more, "
  else_if: "otherwise, "
  try: "if you can, "
  try_all: "if you can do all of it, "
  try_else: "if you cannot, "
  until_all_pass: "going round until all pass in a row, "
  until_you_pass: "any number of times, "
  sealed.together: (all at once)
  sealed.at_once: (all choose in secret, then act at once)
  sealed.in_turn: (all choose in secret, then act one at a time in turn order)
  sealed.as_listed: (all choose in secret, then act one at a time in the order listed)
  for_each: "for each {things}, {order}"
  each_of: "each {things}"
  order.lowest: "in ascending order of {key}, "
  order.highest: "in descending order of {key}, "
  order.lowest.quantity: "in ascending order of {key}, "
  order.highest.quantity: "in descending order of {key}, "
  order.lowest.pips: "in ascending order of {key}, "
  order.lowest.place: "from the best {key} to the worst, "
  order.highest.place: "from the worst {key} to the best, "
  order.highest.pips: "in descending order of {key}, "
  order.backwards: "in reverse order, "
  order.turns_reversed: "in reverse turn order, "
  order.clockwise: "clockwise from the first player, "
  order.clockwise_from: "clockwise from {first}, "
  may_decline: "{fact}you may decline to."
  may_decline.polite: "{fact}you may decline to."
  may_decline.choice: "you may decline, but only if you can choose no {things}."
  again_until: "repeat this {fact}: "
  all_of: "each {things}"
  except.top: "other than the top one"
  everyone.of: "{value} (all added together)"
  order.chosen: "in any order, "
  order.first_and_second: "first {first}and the second time {second}"
  singly.step: ", one at a time"
  singly.chosen: "(chosen one at a time)"
  singly.each: "one at a time (do the next step for each before you choose another)"
  let: "call {value} the {word}."
  let.polite: "call {value} the {word}."
  let.again: "{value} becomes the {word}."
  let.again.polite: "{value} becomes the {word}."
  let.add: "add {value} to the {word}."
  let.add.polite: "add {value} to the {word}."
  let.subtract: "subtract {value} from the {word}."
  let.subtract.polite: "subtract {value} from the {word}."
  let_only: "if there is just one {value}, that is the {word}; otherwise there is no {word}."
  let_only.polite: "if there is just one {value}, that is the {word}; otherwise there is no {word}."
  note: "note {value}."
  note.polite: "note {value}."
  note.card: "single out {value}."
  note.card.polite: "single out {value}."
  note_only: "find {value}."
  note_only.polite: "find {value}."
  require: "you may do this only if {fact}."
  require.polite: "you may do this only if {fact}."
  require_choice: "that choice is allowed only if {fact}."
  require_choice.polite: "that choice is allowed only if {fact}."
  require_result: "you may do all this only if, as a result, {fact}."
  require_result.polite: "you may do all this only if, as a result, {fact}."
  require.needed: "first check that {fact}."
  require.needed.polite: "first check that {fact}."
  proviso.choice: there must be one to choose.
  proviso.choice.polite: there must be one.
  proviso.possible: that must be possible.
  proviso.possible.polite: that must be possible.
  proviso.all: every step so far must be possible.
  proviso.all.polite: every step so far must be possible.
  proviso.enough: there must be enough.
  proviso.enough.polite: there must be enough.
  proviso.spare.polite: skip that if none is left.
  proviso.only_if: "only if {fact}."
  once: "once per {period}, "
  once.each: "once per {period} for each player, "
  period.turn: turn
  period.round: "{round}"
  period.game: game
  nobodys.round: "each {round}"
  nobodys.setup: set-up
  nobodys.action: "{name}"
  nobodys.before: "before {event}, "
  nobodys.after: "after {event}, "
  nobodys.instead: "when {event} would take place, "
  lasting.lead: "{period}, "
  lasting.turn: this turn
  lasting.round: "this {round}"
  lasting.game: for the rest of the game
  lasting.action: "for the rest of this {name}"
  lasting.until_turn: "until {whose} next turn"
  lasting.through_turn: "until the end of {whose} next turn"
  lasting.through_turns: "until the end of {whose} next {count} turns"
  lasting.through_turn.or_round: "until the end of {whose} next turn or of this {round}"
  lasting.until_turn.or_round: "until {whose} next turn or the end of this {round}"
  lasting.in_turn: "during {whose} next turn, "
  lasting.before_turn: "at the start of {whose} next turn, "
  lasting.after_turn: "at the end of {whose} next turn, "
  lasting.end.turn: "at the end of this turn, "
  lasting.end.round: "at the end of this {round}, "
  lasting.end.action: "at the end of this {name}, "
  past.turn: this turn
  past.round: "this {round}"
  past.game: so far this game
  past.action: "in this {name}"
  only_for: "may be spent only to {action}"
  lasting.instead: "instead, "
  lasting.all: "all of the following apply:"
  lasting.all.polite: "all of the following apply:"
  offer: "{during}, "
  offer.instead: "in place of the usual choices, "
  any_time: "at any time, "
  any_time.your_turn: "at any time during your turn, "
  any_time.during: "at any time {during}, "
  from_anywhere: "wherever this card is, "
  this_from: "this card from the {zone}"
  this_from.own: "this card from your {zone}"
  substitute: "you may pay {one} in place of {others}, any number of times."
  substitute.polite: "you may pay {one} in place of {others}, any number of times."
  only_by_effect: "{fact} only if an effect says so."
  only_by_cards: "{fact} only through {cards}."
  every_rivals: "every other player's"
  is_for: "{value} for {thing}"
  unless_by_effect: "{fact} unless a card or another rule says otherwise."
  no_effect: Nothing happens, apart from any effects that this sets off.
  no_effect.of: "{lead}you need do nothing, but it may set off effects."
  full_stop: "."
  that_is: "{step}: {how}"
  that_is.required: "{step}: {how}"
  that_is.after: "{lead}{how}"
  that_is.after.pinned: "{step}: {how}"
  that_is.named: "{step}: {how}."
  gloss.term: "({term})"
  gloss.value: "{meaning} ({term})"
  gloss.sum: "{term} ({meaning})"
  gloss.cases: "{term} ({value} if {fact}, otherwise {usual})"
  gloss.narrowing: "Each {things} is {adjective} if {fact}."
  gloss.only: "count only {things}{term}."
  gloss.only.narrowing: "count only {things}, and only if {fact}{term}."
  gloss.price: "{term} ({usual}, or {value} if {fact})"
  gloss.price.none: none
  gloss.needs: "you must have the {things} for it."
  gloss.needs.or: " and "
  gloss.needs.named: "No {noun} is {adjective} unless you have the {things} for it."
  label.selected: "{value}: {name}"
  that_is.list: "{step}:"
  book.actions: The actions
  book.other_actions: Other actions
  book.card_terms: Words on the cards
  meanwhile: "while you do, "
  is: "{name} is {value}."
  is_total: "{name} is the total of:"
  is_two_rates: "{name} is {first}, plus {second}."
  is_sum: "{name} is the total of {terms}."
  is_unless: "{name} is {value} if {fact}, or else {usual}."
  is_or_default: "{name} is {value}, or if there is none, {usual}."
  is_with_bonus: "{name} is {usual}, plus {more} if {fact}."
  is_by_table: "{name} is as follows:"
  table.other: any other
  table.at_most: "{figure} or less"
  table.at_least: "{figure} or more"
  is_by_cases: "{name} is as follows:"
  is_total_by_cases: "to find {name}, count each {things} as follows and add them up:"
  is_total_by_presence: "to find {name}, count each {things} as {value} if {fact}, or else {value2} if {fact2}, or else {usual}."
  holds.by_cases: "whether {fact} is decided as follows:"
  holds.part_by_cases: "the case that applies here is met:"
  holds.when: "{lead}this must hold: {fact}."
  holds.either_way: "{fact}, or the other way round."
  holds.always: "{lead}yes."
  holds.never: "{lead}no."
  holds.depends: "{lead}as follows:"
  case: "{lead}{value}."
  case.figure: "{value} if {fact}."
  highest: highest
  lowest: lowest
  highest.quantity: most
  lowest.quantity: least
  highest.tally: "highest"
  lowest.tally: "lowest"
  highest.pips: highest
  lowest.pips: lowest
  highest.alone: "{most} (if not tied)"
  lowest.alone: "{most} (if not tied)"
  highest.untied: "{most} (leaving out all that tie)"
  same.shared: "of the same {name}"

  # Directions on a grid
  direction.north: north
  direction.north_east: north-east
  direction.east: east
  direction.south_east: south-east
  direction.south: south
  direction.south_west: south-west
  direction.west: west
  direction.north_west: north-west
  way.any: in any of the eight directions
  way.orthogonally: horizontally or vertically
  way.diagonally: diagonally
  way.forward: straight forward
  way.backward: straight back
  way.left: left
  way.right: right
  way.sideways: sideways
  way.diagonally_forward: diagonally forward
  way.diagonally_backward: diagonally back
  way.named: "{direction}"
  way.given: "in {direction}"
  way.seen_by: "{way} (as seen by {player})"
  grid.step: 1 step
  grid.steps: "{count} steps"
  grid.steps.worked_out: "as many steps as {count}"
  grid.away: "{steps} {way} from {origin}"
  grid.within: "up to {steps} {way} from {origin}"
  grid.between: "on a straight line between {first} and {second}"
  grid.start: "{way} from {origin}"
  grid.start.any: "from {origin}"
  grid.line: "on a straight line {start}"
  grid.line.until: "on a straight line {start}, before it meets {end} or the edge"
  grid.line.closed: "on a straight line {start} to {end}, before the first of those"
  grid.run: "in an unbroken straight line of {run} {start}"
  grid.run.until: "in an unbroken straight line of {run} {start}, before it meets {end} or the edge"
  grid.run.closed: "in an unbroken straight line of {run} {start} to {end}"
  grid.traps: "an unbroken straight line of {run} runs {way} to {end}"
  grid.traps.any: "an unbroken straight line of {run} runs to {end}"

  # Score tables and majorities
  score.value: "{amounts} {basis}"
  score.joint: " / "
  score.worked_out: "({value})"
  score.range: "{low}–{high}"
  score.or_more: "{low}+"
  score.things: "for {things}"
  score.held: "if {has} {steps} {things}"
  score.number: "if {value} is {steps}"
  majority.held: "if {has} the {ranks} {things}"
  majority.number: "if {value} is the {ranks} of any player's"
  majority.most: most
  majority.fewest: fewest
  majority.least: least
  majority.highest: highest
  majority.lowest: lowest
  majority.place.1: "{most}"
  majority.place.2: "2nd {most}"
  majority.place.3: "3rd {most}"
  majority.place.later: "{number}th {most}"
  majority.noted: "{basis} ({notes})"
  majority.joint: "; "
  majority.at_least_one: it takes at least 1 to count
  majority.ties.split: tied players split only that place's amount, dropping fractions
  majority.ties.pooled: tied players add up the places that they fill and split that, dropping fractions
  majority.ties.shared: a tie counts in full for each
  majority.ties.cancelled: a tie counts for nobody
  majority.ties.removed: tied players drop out, and the rest move up

  # The log
  log.gathered: "{zone} gets {cards}."
  log.nobody: "the game"

  # The rulebook
  book.players: "For {low} to {high} players"
  book.players_exactly: "For {low} players"
  book.variants: "{players}, with {variants}"
  book.overview: Overview
  book.components: Components
  book.component: Component
  book.count: Number
  book.name: Name
  book.next_to: Next to
  book.also_next_to: also next to
  book.track: "The {places} form a track, in the order of this table."
  book.track.several: "The {places} with the same {field} form a track, in the order of this table."
  book.track.ring: After the last comes the first again.
  book.track.line: Nothing can move beyond either end.
  book.track.numbers: Positions on a track are counted from 1.
  book.owned_places: "Each {place} belongs to the player who is given under {field}."
  book.seats: "{first} is the first player, {second} is the next one clockwise, and so on."
  book.seats.two: "{first} is the first player, and {second} is the other."
  book.groups: "The {groups} are {listed}."
  book.first_player: Choose the first player in any way you like.
  book.run_of_rows: "{first} to {last}"
  book.copies: Copies
  book.details: Details
  book.effect: Effect
  book.tiles: "Each tile is one {tile}, cut into {count} {cells}. Tiles that share an edge are next to each other (adjacent), and so are {cells}, even across two tiles."
  book.tiles.square: "Each tile is one {tile}, cut into {count} {cells}. Tiles that share a side are next to each other, and so are {cells} that share a border, even across two tiles."
  book.layout.square: "Where {tiles} can lie"
  book.unranked: "At the end, you win if {fact}."
  book.turn_is: "Where these rules speak of a turn, they mean {name}."
  book.referee: "One of the players is the {referee}, and counts as the first player."
  book.shows: "Each card shows its {name}."
  book.requires: "Each must meet the rule {name}."
  book.advises: "Each should meet the guideline {name}."
  book.grid: "The board is a grid of {places}, {columns} wide and {rows} high, from {first} at the bottom left to {last} at the top right."
  book.grid_neighbours: "Two {places} are next to each other (adjacent) if they share a side."
  book.grid_lines: A straight line runs horizontally, vertically or diagonally, and does not include where it starts.
  book.grid_steps: Steps go in one direction, and may pass over pieces.
  book.grid_compass: "North is towards row {row}, and west towards column a."
  book.grid_seats.two: "{first} plays first and sits at row 1, and {second} sits opposite."
  book.grid_seats.more: "{first} plays first and sits at row 1. Two players sit opposite each other; more sit clockwise, one to a side, with {second} at column a."
  book.grid_forward: Forward is away from a player's own side. For a piece, directions are as its owner sees them.
  book.grid_distance: A distance is the fewest horizontal and vertical steps, over any pieces.
  book.grid_dark: "The {places} are dark and light in turn, and {first} is dark."
  book.sides.owners: "Each {piece} has one player's colour on each side, and belongs to the player whose colour is up."
  book.exchanged.start: "Each player starts with only {count} of each {piece} in their colour; set the others aside."
  book.exchanged: When a piece changes owner, exchange it for one of the new owner's colour that was set aside.
  book.position: Two turns start from the same position if it is the same player's turn, and the pieces on and off the board are the same and in the same places.
  book.position.marked: "Two turns start from the same position if it is the same player's turn, the pieces on and off the board are the same and in the same places, and nothing differs in: {states}."
  book.sides.named: "Each {piece} has two sides, and starts front up. While its back is up, it is called “{back}”."
  book.sides.returned: "Whenever it goes back to a supply, turn it front up again."
  book.sides.adjective: "The rules then say that it is “{adjective}”."
  book.run: "{group} is any {length} consecutive {places} running {ways}."
  book.whole_run: "{group} runs {ways} from edge to edge."
  along.rows: horizontally
  along.columns: vertically
  along.diagonals: diagonally
  book.purposes: "You use {uses}."
  book.purposes.and: "; "
  book.purpose: "{things} in {places}"
  book.tags: "The {kinds} are {all}."
  book.lookup: "A card's {source} gives its {field}."
  book.lookup.same: "A card's {field} is its {source}, except for these."
  book.overridden: "The {name} of any {holder} that has a {token} is what that shows, and not its {printed}."
  book.overridden.within: "In any {holder} that has a {token}, every {thing}'s {name} is what that shows, and not its {printed}."
  book.token: "A new {token} replaces any that the {holder} has."
  book.until_moved: "A card that moves elsewhere loses its {states}."
  book.returned: "Each {piece} loses its {state} when it is taken off the board."
  book.returned.flag: "Each {piece} stops being “{state}” when it is taken off the board."
  book.returned.die: "Each {piece} loses its {state} when it is put out of play."
  book.returned.die.flag: "Each {piece} stops being “{state}” when it is put out of play."
  book.everywhere: "Throughout the game, {rule}"
  book.setup: Set-up
  book.layout: "Where {tiles} can lie, with each position's distance from the centre"
  book.play: Playing
  book.rounds: "Play one {round} after another until the game ends."
  book.turns: Take turns clockwise from the first player. A round is one turn for everyone.
  book.turns.reversing: Take turns clockwise from the first player.
  book.turns.reversing_round: A new round begins whenever the turn comes back to the first player.
  book.turns.alone: Take one turn after another until the game ends. Each turn is a round.
  book.alternate: "Take turns, beginning with the first player."
  book.characters: A character's choices are made by the player who controls it. While a character acts, and on its cards, "you" is that character.
  book.winning: Winning
  ending.fixed: "The game ends in {round}."
  ending.fixed.whole: "The game ends after {round}."
  ending.fixed.after: "The game ends in {round}, after {part}."
  ending.latest: "The game ends in {round} at the latest."
  ending.latest.whole: "The game ends after {round} at the latest."
  ending.latest.after: "At the latest, the game ends in {round}, after {part}."
  ending.when: "{time}, the game ends if {plain}."
  ending.win: "{time}, you win if {plain}."
  ending.lose: "{time}, you lose if {plain}."
  ending.played_out: "If {plain} {time}, that {round} is the last."
  ending.one_more: "{time}, if {plain}, the next {round} is the last."
  ending.run_out: "The game ends as soon as anyone has no {resource} left."
  ending.chosen: "the chosen {noun}"
  ending.time.round: "after a {round}"
  ending.time.turn: after a turn
  ending.time.entry: "in {entry}"
  ending.time.part: "during {part} (see {entry})"
  ending.see: "For when the game ends, see {places}."
  ending.also: "For other endings, see {places}."
  ending.leading: "For what leads to the end, see {places}."
  book.reference: "“{name}”"
  book.final_score: "After any game-end effects, the player with the {most} {score} wins."
  book.final_score.plain: "The player with the {most} {score} wins."
  book.eligible: "You are ranked only if {fact}."
  book.survivors: Whoever has not been eliminated by the end wins.
  book.declared_draw: But if a rule ends the game in a draw, nobody wins.
  book.outright.win: As soon as a rule says that someone wins the game, it ends, and nobody else wins.
  book.outright.win.team: As soon as a rule says that someone wins the game, it ends, and only their side wins.
  book.outright.lose: As soon as a rule says that someone loses the game, it ends, and they cannot win.
  book.outright.lose.team: As soon as a rule says that someone loses the game, it ends, and their side cannot win.
  book.outright.others: Everyone else then wins.
  book.outright.otherwise: "If it ends with no such winner, decide as follows."
  book.outright.draw: Any other ending is a draw.
  book.not_eliminated: A player who is eliminated at the end cannot win.
  book.not_eliminated.team: A player who is eliminated at the end can win only with a teammate.
  book.ties: "Ties go to whoever has {scores}."
  book.ties.one: "the {most} {score}"
  book.ties.total: "total of {goods}"
  book.ties.highest: highest
  book.ties.lowest: lowest
  book.ties.then: ", then "
  book.draw: Failing that, it is a draw.
  book.draw_outright: A tie is a draw.
  book.team: "Everyone with the same {team} as a winner wins too."
  book.general: General rules
  book.chosen_order: You choose the order of your own cards that act after the same event.
  book.scoring: Final scoring
  book.appendix: "Appendix: finer points"
  book.cards: Card list
  book.advice: Advice
  book.example: "Example: {name}"
  book.card_guide: "How to read a card"
  guide.line: "{name}: {text}"
  guide.pay: "paid {times}."
  guide.gain: "gained {times}."
  guide.applied: "works {times}."
  guide.and: ", and "
  guide.it: it
  guide.when: "when you {deed}"
  guide.when.taking: "when you take {place}"
  guide.when.round: "every {round} in {place}"
  guide.when.in: "in {place}"
  guide.when.end: at game end
  guide.moment: "{name}"
  guide.no_moment: "No keyword"
  guide.of_sort: "{name} ({sort} cards)"
  guide.standing: works whenever it says.
  guide.sample: "{name} ({details}). {text}"
  guide.sample.plain: "{name}. {text}"
  pack.one: "There is one card for each combination of {keys}."
  pack.many: "There are {copies} cards for each combination of {keys}."
  pack.blank: "Besides these, the deck has {name} × {copies}."
  pack.key: "{field} ({values})"
  pack.range: "{low} to {high}"
  pack.tagged: "each {value} card"
  pack.valued: "each card with {field} {value}"
  pack.rest: every other card
  pack.all: every card
  count.cards: "{count}"
  count.with_each: "{count} (including {each} for each player)"
  count.markers: "{count}"
  count.apiece: "{count} each"
  count.each: "{count} of each colour"
  count.shared: "{count}, shared by all"
  count.dice: "{count} with {sides} sides (bring your own)"
  count.dice.each: "{count} for each player, with {sides} sides (bring your own)"
  count.dice.hidden: "{count} for each player, with {sides} sides, and a cup to hide them (bring your own)"
  count.dice.faces: "{dice}, marked: {faces}"
  count.dice.sort: "{dice} ({sort})"
  count.unlimited: Unlimited (substitutes will do)
  count.tokens: "{count} (substitutes will do)"
  count.substitutes: "Use substitutes for tokens that run out."
  count.with_marker: "1, with a marker"
  count.track: "On the score track, from 0"
  count.written: "On paper, from 0"
  count.track.given: "On the score track"
  count.written.given: "On paper"
  count.sheet: "1 for each game, and a pencil"
  zone.someones: "someone's {zone}"
  zones.usual.draw: deck/draw deck/draw pile
  zones.usual.hand: hand
  zones.usual.discard: discard pile/discards
  zones.usual.box: "box"
  zones.name.shared: "the {zone}"
  zones.name.own: "your {zone}"
  zones.name.any: "each {zone}"
  zones.each: "Each {noun} has their own {names}."
  zones.common: "Everyone shares {zones}."
  zones.draws: "To draw, with no pile named, is to draw from {zones}."
  zones.drawn: "Drawn cards go to {zones}."
  zones.discards: "Discarded {noun} go to {zones}."
  zones.seen.everyone: "Keep {zones} face up for all to see."
  zones.seen.owner: "Only you may look at {zones}."
  zones.seen.nobody: "Keep the {names} face down, unseen."
  zones.seen.rest: "Other cards normally lie face up."
  zones.seen.all: "Cards normally lie face up."
  zones.live: "A card in {zones} is in effect from the moment it is placed, while it is face up."
  zones.always: "The effect of {zones} always applies."
  zones.single: "There is only one {names} at a time."
  zones.single.each: "There is room for only one card in {zones}."
  zones.piles: "A pile in {zones} that runs out still counts as a pile."
  start.each: "Each {holder}'s {zone} starts with {cards}."
  start.shared: "The {zone} starts with {cards}."
  start.copies: "{name} × {count}"
  start.set: "an identical set of {count} {cards}"
  start.fewer: "With fewer than {players} players, leave the sets that nobody takes in the box."
  start.piles: "Sort the {cards} by name into face-up piles, to make the {zone}."
  start.other_piles: "Sort the other {cards} by name into face-up piles, to make the {zone}."
  start.home.deck: "The {cards} form the {zone}."
  start.home.open: "Lay out the {cards} face up as the {zone}."
  start.home.others: "The other {cards} start in the {zone}."
  start.home.all: "All cards start in the {zone}."
  start.home.rest: "All other cards start in the {zone}."
  copies.each: "{each} per player"
  copies.both: "{others}, and {each} per player"
  general.compulsory: "Effects are compulsory unless they say \"may\"."
  general.compulsory.skipping: Skip a step that has nothing to choose from.
  general.you: "On a card, “you” is whoever holds or uses it."
  general.players: Players act one at a time, clockwise from the active player (outside a turn, the first player).
  general.players.no_turns: Players act one at a time, clockwise from the first player, unless told to act at once.
  general.singly: To choose "one at a time", finish with one thing, and see what comes of it, before you choose the next.
  general.anew: When you choose something for each of several things, finish with one of them before you choose the next.
  general.unpaid.no_payment: If a condition turns out to be impossible part of the way through, skip the rest of that action or effect. What has been done stands.
  general.unpaid: If a payment or condition proves impossible midway, pay nothing and skip the rest of that action or effect. What was done stands.
  general.unseen: To note, name or single out something that is hidden from you, do not look at it. Remember what is meant, and find out only when a rule uses or reveals it.
  general.judging: Choose only by what you have seen. If you would have to see something hidden to tell whether a choice is allowed, it is not.
  general.by_name: When you are told to take a card by its name, take a copy that you have seen if you can. Otherwise have someone look for one.
  general.blind: Before you pick a card unseen from another player's hand, they shuffle it.
  general.unsaid: When you only choose something, make a note of it. Do not tell the others until a rule uses or reveals it.
  general.undrawn: When something is only picked at random, nobody looks at it until a rule uses or reveals it.
  general.secret.owner: "Keep your {state} secret, on a slip of paper. Only you may look at it, until a rule reveals it."
  general.secret.nobody: "Keep the {state} covered. Nobody may look at it, until a rule reveals it."
  general.secret.resource: "Keep your stock of {resource} hidden until the game ends, but gain and give it up openly."
  general.per: "\"For every\" rounds down."
  convention.rounding: Round down unless told to round up.
  general.places: Players who tie for a place fill the places after it too, so after a tie for first nobody is second.
  general.refilling: If a pile runs out as you draw, follow its rule, then go on drawing if you can.
  general.dealing: Dealing from an empty pile sets off its rule, as drawing does.
  general.top_cards: If a pile has too few top cards for an effect, hold those aside, follow its rule for being empty, and put them back on top.
  general.first_drawn: "If an effect makes you draw more than the 1 card that a rule goes on to speak of, the rule means the first of them."
  general.applier: When a player is told to apply a card's effect, "you" in that effect is that player.
  general.copying: To copy an effect, apply it as if it were printed on the card that copies it. An effect that is under way cannot be copied.
  general.secret_piles: If a pile has run out by the time that your secret choice from it is carried out, your choice has no effect.
  general.ending: The game ends at once, even in the middle of an effect.
  general.stopping: '"Stop repeating" leaves the innermost repetition or "for each". Go on with whatever follows it.'
  general.outcomes: An action that is called off ends there and does not count as taken, and play goes on from the step that led to it. An action has succeeded if, the last time that the steps came to it, it was taken and not called off.
  general.extreme_of_none: Where nothing fits, the highest or lowest number is 0.
  general.trying: "If some choice would let you finish a procedure, you must make such a choice."
  general.ending_turn: When the turn is ended early, skip all that is left of it. Effects that were set off by what you did, and those at the end of the turn, still apply.
  general.ending_round: "When the {round} is ended early, skip all that is left of it, including any turns. Effects that were set off by what was done, and those at its end, still apply."
  general.missed_turns: Missed turns add up.
  general.extra_turns: An extra turn comes as soon as a turn ends; then play goes on in order.
  general.turns_owed: "Ending the {round} early cancels any turns that are still to be missed or taken as extras."
  general.reversing: "A reversed turn order holds until it is reversed again: read \"clockwise\" as \"anticlockwise\". When each player takes a turn, stop just before the one who began would go again."
  general.eliminated: Eliminated players take no turns and their cards have no effect. They are not chosen or counted unless a rule speaks of them.
  general.eliminated.no_cards: Eliminated players take no turns. They are not chosen or counted unless a rule speaks of them.
  general.gone_out: A player who goes out has finished, and starts no more turns. Until the game ends they are never chosen or counted, unless a rule speaks of finished players or of finishing places.
  general.finishing: Finishing places go from 1st downwards, in the order in which players go out. Those who are still playing share the next place.
  general.finishing.eliminated: An eliminated player takes the worst finishing place that is still free.
  general.ties: "Ties in an order go clockwise from the {active}, or as listed."
  general.goods.paying: You cannot choose what you cannot pay for in full.
  general.goods.losing: If you must lose more than you have, lose what you can.
  general.goods: Resources start at 0 and never go below it.
  general.floor.no_payment: "{resource} never drops below {floor}."
  general.floor: "{resource} never drops below {floor}, even to pay."
  general.dice.aside: When you are told to roll a number of dice, put the rest of that set aside. They do not count until they are rolled again.
  general.dice.total: A player's die roll is the total that the dice showed when that player last rolled or turned them.
  general.dice.triggers: An effect of rolling a die is also set off, just once, by several dice that are rolled together. A reroll does not set it off.
  general.dice.kept: A kept die is left out of every reroll. It stops being kept when you are told to roll it afresh.
  general.dice.again: To "reroll your die" after a roll of several dice, reroll them all.
  general.dice.turned: A die cannot be turned to a number that it does not have.
  general.dice.spare: A die that is out of play is neither rolled, counted nor chosen, unless a rule asks for such a die.
  general.dice.cup: "The {dice} start in a cup (bring your own). Those in it are undrawn, and are left out unless a rule asks for them. To roll one at random, draw it without looking; it then stays out, so each such roll is of a new die."
  general.dice.cup.out: "The {dice} start out of play, and while they are, they lie in a cup (bring your own). To roll one at random, draw it without looking; it is then in play."
  general.dice.hidden: "Roll your {dice} under your cup, where only you may look at them. One that is revealed stays in sight until it is rolled again."
  general.conceal: Only its owner, if it has one, may look at a card that was put down unseen.
  general.turn_down: Anyone may look at a face-down card that was face up first.
  general.triggers: "When effects coincide, rules come first, then cards, clockwise from the {active}, and each player's in the order they were placed unless a rule lets them choose."
  general.triggers.rules: An effect never sets itself off.
  general.instead: "Only one effect can replace or prevent an event."
  general.newcomers: A card that comes into play during an action can be set off after that same action.
  general.in_play: "A card is in play while it is face up in {zones}."
  general.parting: "A card that leaves play still responds to its own leaving, as it was just before, and ahead of other cards."
  general.origins: "An effect that says where its card is works there; show a hidden card to use it."
  general.hidden_ban: A hidden card that only forbids its holder something is not shown.
  general.reactions: "After other effects, ask everyone once, clockwise from the active player, whether they respond with a hidden card (each card once)."
  general.cancelling: "If a response is itself stopped, the event goes ahead."
  general.any_time: "“At any time” means just before you choose something, or as any turn ends, as often as you can; never midway through an effect or action."
  general.modifiers: "Changes to one number apply in this order: {changes}."
  change.add: adding and subtracting
  change.multiply: multiplying
  change.divide_down: dividing (rounded down)
  change.divide_up: dividing (rounded up)
  change.set: setting it outright
  change.cap: upper limits
  general.no_change.no_payment: No effect adds to a gain of 0.
  general.no_change: No effect adds to a gain or payment of 0.
  general.forbidding: When one effect allows what another forbids, forbidding wins.
  general.lasting: An effect that says how long it lasts goes on even if its card leaves play. Such effects add up, and apply after cards, oldest first.
  general.lasting.order: An action that is already under way does not set them off.
  general.lasting.things: "A change to one thing ends early if that leaves play."
  general.lasting.out: When a player is eliminated, whatever lasts until their next turn ends, and so do their effects that are waiting to be set off.
  general.lasting.action: An effect for an action that is not under way does nothing.
  general.past: When a rule asks what has been done, count only what has been completed.
  general.past.unseen: A card that not everyone has seen does not count as a card of any particular sort.
  general.earmarks: Keep apart whatever may be spent on only one thing. It counts as part of your stock. Pay with it first whenever you can; when you lose some of your stock, lose it last.
  general.bans: Skip an instruction to do what is forbidden.
  general.limits: Each copy of a card counts its own uses.
  general.limits.declining: Declining does not use up a limited effect.
  general.limits.turn: "\"Once per turn\" starts afresh only as anyone begins a turn."
