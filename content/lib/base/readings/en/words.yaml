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
   thirteen: "13", fourteen: "14", sixteen: "16", seventeen: "17", eighteen: "18", nineteen: "19", thirty: "30",
   cant: cannot, whilst: while, till: until, til: until, amongst: among, afterward: afterwards, thru: through,
   everybody: everyone, somebody: someone, anybody: anyone, foe: opponent, foes: opponents,
   i: you, me: you, u: you, ya: you, my: your, ur: your, yr: your, myself: yourself, urself: yourself, am: are,
   opp: opponent, opps: opponents, oppo: opponent, oppos: opponents, plr: player, plrs: players, ea: each, n: and, "@": at,
   exh: exhaust, loc: location, locs: locations, dmg: damage, def: defence, rnd: round, pls: please, plz: please}

# Any word of a line may be typed for another. The game's own word for something is taken first.
alike:
  - [VP, victory point, victory points, point, points, pt, pts]
  - [population, pop, pops, people]
  - [material, mat, mats]
  - [progress, prog]
  - [strength, str, combat strength, fighting strength, military strength]
  - [cell, space, square, hex, field]
  - [cells, spaces, squares, hexes, fields]
  - [war, battle, combat, fight, conflict, clash]
  - [wars, battles, fights, conflicts, clashes]
  - [discard pile, discards, discard, graveyard]
  - [deck, draw pile, draw deck, library]
  - [play area, tableau]
  - [location, building]
  - [town, city, settlement, village]
  - [worker, meeple]
  - [die, dice]
  - [coin, money, $]
  - [technology, tech]
  - [life, health, hp, life point, life points]
  - [wound, damage]
  - [creature, minion]
  - [action, activate, activation, act, use, tap]
  - [exhaust, tap]
  - [production, produce, prod, income]
  - [gain, get, receive, earn, collect, take, obtain, grab]  # not "score", or each could be the noun
  - [pay, spend]
  - [put, place, drop]
  - [ruin, destroy, kill]
  - [build, construct, erect, put up, found]
  - [make, strike, conclude, close, sign, cut]
  - [scrap, trash, throw away, get rid of]
  - [win, be victorious in, come out on top in, prevail in, triumph in]
  - [lose, be defeated in, be beaten in, get defeated in, get beaten in]
  - [buy, purchase]
  - [apply, use, trigger, resolve]

# Other ways to say a primitive than its `do`. A key of the words stands for that entry's `do`.
actions:
  gain: ["{*get}{goods}{from_supply}", "(get|take|receive)~{goods}", "^score~{goods}", "^(skim|lift|pull|fetch|withdraw)~{goods}{from_supply}"]
  pay: "(pay|spend|return|give)~{goods}[back] to the {supply}"
  discard: ["{*throw_away}{card}", "(discard~|mill~|{*throw_away}){card}(to|into|onto){zone.discard}"]
  draw:
    - "draw~[yourself]{cards}[new|fresh][card|cards|^ones]({out_of}[the top of]{zone}|^)[{into_hand}]"
    - "^(gain|get|take|grab|pick up|pull|receive|collect)~{cards}[new|fresh](card|cards)^"
    - "^(take|grab|pick up|pull|get|nab|snag|bag|pocket|scoop up|help yourself to)~{cards}[new|fresh](card|cards){out_of}[the top of]{zone:draw_zone}"
    - "take~ the top {cards}(card|cards){of_pile}{zone:draw_zone}{into_hand}"
  draw_up_to:
    - "draw~[cards] until (you|they){have}{cards}(cards|[cards] in [{mark:own}] hand)"
    - "(draw~ back up|draw~|(refill|fill|top up|replenish)~{mark:own} hand [back][up]|refill~) to {cards}[cards]"
    - "draw~[cards] up to ({cards}[cards] in [{mark:own}] hand|a hand [size] of {cards}[cards])"
  steal:
    - "{*steal}{goods}[{out_of}{victim}]"
    - "(take|grab)~{goods}(away from|off [of]){victim}"
    - "^(nab|snag|lift|skim|extort|pocket|help yourself to)~{goods}{out_of}{victim}"
    - "(rob|relieve)~{victim} of {goods}"
  pick_up:
    - "(put|add|return|move|place|^take|bounce|recur|bring|pull|retrieve|recover|get|send|fetch|grab|fish|dig|pluck|rescue|reclaim|salvage|scoop)~[{card}][[and] back](into|to|in|→)[{mark:own}] hand"
    - "(pick~ up|retrieve~|recover~){card}"
  move.card: [move.card.stack, "{*shift}[{card}][back|away](to|into|in|on|onto|→){zone}"]
  move.piece: "(relocate|shift|march|teleport|transfer)~{piece}(to|onto|into){place}"
  bury: "(put|place|return|move|tuck)~{card}((on|to)[the] bottom of|under|underneath|beneath){zone}"
  use: "(apply|use|trigger|resolve|activate|repeat)~[the]{moment}[effect|ability] of {card}"
  turn_down: "flip~{card} face down"
  turn_up: "flip~{card} face up"
  look_at: "peek~ at {card}"
  return:
    - return.own
    - "(return|^remove|^recall|^bounce|^withdraw)~[{piece}][{off_board}]"
    - "(send|return|take|put|move|pull|bring|remove|bounce|call|recall|withdraw)~[{piece}][{off_board}[and]]{back_home}"
    - "(send|return|take|move|pull|bring|call|recall|withdraw)~{piece}{back_home}{off_board}"
    - "(take|pull|knock|lift|yank|pluck|kick|boot)~{piece}{off_board}"
    - "^(wipe|wipe out|clear|sweep)~{piece}[{off_board}]"
    - "(take|pull|call)~(back {piece}|{piece} back)[{off_board}]"
    - "^(destroy|kill)~^[{piece}]"  # after any action of the game's that is called so
  roll: "(roll|throw|toss)~[a|the|1|your]{die}[once]"
  reroll: ["(reroll|re roll)~(a|the|that|your){die}[once]", "roll~(the|that|your){die} again"]
  skip_turn.next: "(skip|miss|lose)~(a|{mark:own}[next]) turn"
  extra_turn.next: "(take|get|gain)~(an extra|an additional|another|1 more) turn [after this [1|turn]]"

phrases:
  idle:
    - (please|kindly|simply|also|too|as well|of course|automatically|obviously|hereby|btw|by the way|basically|lol|haha|yay)
    - "as (a (reward|consolation [prize]|bonus|gift|treat|thank you|perk)|compensation|consolation)"
    - (to make up for it|to soften the blow|for good measure|for your (trouble|troubles|effort|efforts|pains))

  colon: [":", "-,", "→", "="]
  sign: [":", "→", "="]
  not: [do not, does not, don't, doesn't, dont, doesnt]
  can: [may, can, "(are|'re|is)(allowed|permitted|free|able|welcome) to"]
  cannot: [cannot, can't, can not, may not, must not, "(are not|aren't|is not|isn't)(allowed|permitted|able) to", can no longer]
  have:
    - "[still|currently|already|now](have|has|own|owns|control|controls|hold|holds|possess|possesses|'ve)"
    - "(have|has|'ve|'s)[still|already] got"
    - "(are|'re|'m|is)[still|currently](holding|sitting on)"
  more: [more, extra, additional, bonus, further]
  less: [less, fewer]
  with: [with, w/]
  would: [would, "'d", are about to, is about to]
  someone_elses:
    - "[1 of](another player's|[an|your|any] opponent's|[your] opponents'|[a] rival's|someone else's|[the] other players')"
    - "[a|an](enemy|opposing|opponent|rival)"
  out_of: [from, "off [of]", out of]
  board: ["[out](in|on)[the]<world>", "[out] on [the] (board|map|table)"]
  off_board: ["{out_of} the (board|map|<world>)"]
  back_home:
    - "[back](home|to (its|their)(owner|owners))"
    - "[back](to|onto|on|into|in)(the supply|[its|their|your|the][owner's|owners'][race|player](board|boards|supply|supplies|reserve|stock))"
  supply: ["[general|common|main] (supply|bank|stock|reserve)"]
  into_hand: ["[and (add|put|take)(it|them)](to|into)[{mark:own}] hand"]
  from_supply: ["(from|out of)[the]{supply}"]
  this_card: ["this [card|1|thing|guy|{kind.card}|{tag_noun.card}]"]
  itself: ["{this_card}", it]
  right_now: [immediately, instantly, at once, "(right|straight) (away|now|off)", straightaway, on the spot, now, rn, asap, up front, upfront, promptly, then and there, there and then]
  after_all: [afterwards, after that, in addition, additionally, on top, on top of that, in return, in exchange]

  # Verbs. The rare ones are last resorts, since a game may have an action of that name.
  get: ["(gain|get|receive|take|earn|collect|score|obtain|grab)~"]
  come_by:
    - "(pick up|pocket|net|bank|nab|snag|bag|scoop up|gather|claim|win|add|acquire|recover|regain|harvest|reap|rake in|salvage|recoup|scavenge)~"
    - "(scoop|secure|procure|accrue|haul in|pull in|take home|walk away with|rack up|chalk up|stock up on)~"
    - "(get back|take back|help yourself to|give yourself|treat yourself to|award yourself)~"
    - "be~(awarded|given|granted|paid|refunded|rewarded with|entitled to)"
  give_up: ["(discard|return|sacrifice|sac|use|use up|give up|give back|put back|hand in|hand over|turn in|cash in|trade in|throw away|burn|expend|surrender|cough up|fork over)~", "(chip in|kick in|shell out|fork out|part with|offer up|invest|consume|blow)~"]
  throw_away: ["^(throw away|throw out|toss|ditch|dump|chuck|pitch|bin|get rid of)~"]
  steal: ["(steal|nick|swipe|pinch|snatch|pilfer|plunder|seize|loot|siphon|drain|leech|raid|yoink|filch|thieve|poach)~"]
  sacrifice: ["(sacrifice|sac|give up|abandon)~"]
  shift: ["(move|return|send|add|put|transfer|shift|slide|tuck|thin|stash|archive|file|banish|exile|retire|store|^bury)~"]
  carry_out: ["(take|perform|do|carry out|use|resolve|get|cause|trigger|execute|conduct|complete|^choose|^pick|^play|^select)~", "^(go for|go with|opt for)~"]

  # In the phrase of an action, "your" and "their" must agree with who takes it.
  own:
    "$maybe[your]": [your, "[your] own"]
    "$theirs": ["their [own]", his or her]
