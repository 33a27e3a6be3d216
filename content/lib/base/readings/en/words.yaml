# The ways in which an effect may be typed in English: single words, and the primitives.
# compiler/reading/ explains the notation: patterns.py, meanings.py and tables.py. game_words.py lists the categories that
# come from the game's own words. docs/effects.md lists each convention.

# Each is taken for the other wherever it stands, in a game's own words too.
spellings:
  {one: "1", two: "2", three: "3", four: "4", five: "5", six: "6", seven: "7", eight: "8", nine: "9", ten: "10",
   eleven: "11", twelve: "12", fifteen: "15", twenty: "20", zero: "0", ×: x,
   labor: labour, labors: labours, color: colour, colors: colours, honor: honour, favor: favour, armor: armour,
   harbor: harbour, neighbor: neighbour, neighbors: neighbours, neighboring: neighbouring, rumor: rumour, gray: grey,
   defense: defence, center: centre, civilized: civilised, uncivilized: uncivilised, towards: toward,
   opp: opponent, opps: opponents, ea: each, ur: your, u: you, cant: cannot, whilst: while}

# Any word of a line may be typed for another. The game's own word for something is taken first.
alike:
  - [VP, victory point, victory points, point, points, pt, pts]
  - [population, pop]
  - [material, mat, mats]
  - [progress, prog]
  - [strength, str, combat strength]
  - [cell, space, square]
  - [cells, spaces, squares]
  - [war, battle]
  - [wars, battles]
  - [discard pile, discards, discard]
  - [deck, draw pile, draw deck]
  - [play area, tableau]
  - [action, activate, activation]
  - [production, produce, prod]
  - [gain, get, receive, earn, collect, score, take, obtain]
  - [pay, spend]
  - [put, place]
  - [ruin, destroy]
  - [build, construct]
  - [buy, purchase]
  - [apply, use, trigger, resolve]

# Other ways to say a primitive than its `do`. A key of the words stands for that entry's `do`.
actions:
  gain: "(gain|get|take|receive|collect)~{goods} from the (supply|bank|general supply|stock|reserve)"
  pay: "(pay|spend|return)~{goods} to the (supply|bank|general supply)"
  draw:
    - "draw~{cards}[(card|cards)[from [the top of]{zone}]]"
    - "^(gain|get|take)~{cards}(card|cards)^"
  draw_up_to:
    - "draw~[cards] until (you have|they have){cards}[cards] in [{mark:own}] hand"
    - "(draw~ back up|refill~{mark:own} hand [up]) to {cards}[cards]"
  steal: "steal~{goods}[from {victim}]"
  pick_up:
    - "(put|add|return|move|place|take)~[{card}][back](into|to|in)[{mark:own}] hand"
    - "(pick~ up|retrieve~|recover~){card}"
  move.card: [move.card.stack, "(move|return|send|add|put)~[{card}][back](to|into|in){zone}"]
  bury: "(put|place)~{card}(on [the] bottom of|under){zone}"
  use: "(apply|use|trigger|resolve|activate|repeat)~[the]{moment}[effect|ability] of {card}"
  turn_down: "flip~{card} face down"
  turn_up: "flip~{card} face up"
  look_at: "peek~ at {card}"
  return:
    - return.own
    - "(return|^remove)~[{piece}][from the (board|map|<world>)]"
    - "(send|return)~[{piece}][back](home|to (its|their)(owner|owners))"
    - "return~{piece} to (the supply|their owners' (boards|supplies)|[its|their|your][owner's](board|supply))"
    - "^(destroy|kill)~^[{piece}]"  # after any action of the game's that is called so
  roll: "roll~(a|the|1|your){die}"
  reroll: ["(reroll|re roll)~(a|the|that|your){die}[once]", "roll~(the|that|your){die} again"]
  skip_turn.next: "(skip|miss|lose)~(a|{mark:own}[next]) turn"
  extra_turn.next: "(take|get|gain)~(an extra|an additional|another|1 more) turn [after this [1|turn]]"

phrases:
  colon: [":", "-,", "→", "="]
  not: [do not, does not, don't, doesn't, dont]
  cannot: [cannot, can't, can not, may not]
  have: [have, has, own, owns, control, controls, hold, holds]
  more: [more, extra, additional, bonus]
  less: [less, fewer]
  board: ["(in|on) the <world>", "on [the] (board|map)"]
  this_card: ["this [card|1|{kind.card}]"]

  # In the phrase of an action, "your" and "their" must agree with who takes it.
  own:
    "$maybe[your]": your
    "$theirs": their
