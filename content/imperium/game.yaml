format: 1
players: {min: 2, max: 4}
languages: [ja, en]
use: [reshuffle]

setup: set_up
round: play_round
turn: take_turn
eligible: in_contention
estimate: outlook
score:
  - highest: points

settings:
  hand_size: 5
  actions_a_turn: 3
  exhausts_a_turn: 5

resources:
  materials: {tokens: {1: 32, 5: 12}, colour: "#c49a6c"}
  population: {tokens: {1: 32, 5: 8}, colour: "#b9d7a8"}
  progress: {tokens: {1: 40, 5: 16}, colour: "#9cc7ec"}
  action_token: {tokens: {1: 16}, colour: "#f5d45e"}
  exhaust_token: {tokens: {1: 24}, colour: "#d9a0a0"}
  vp: {}

tags:
  nation:
    reedfolk: {colour: "#3f8f4f"}
    ironholds: {colour: "#8a4b2d"}
    stargazers: {colour: "#4a56a6"}
    seawolves: {colour: "#1f7a8c"}
  suit: {region: {}, uncivilised: {}, civilised: {}, tributary: {}, fame: {}, unrest: {}}
  mark: {heritage: {}, crowning: {}, development: {}, pooled: {}}
  era: {barbarian: {}, imperial: {}}
  icon: {grain: {}, river: {}, ore: {}}
  slot: {region_slot: {}, uncivilised_slot: {}, civilised_slot: {}, open_slot: {}}

moments: [played, exhausting, solstice, scoring, accession, tribute]
default_moment: played

zones:
  box: {seen: everyone}
  set_aside: {seen: nobody}
  market: {seen: everyone}
  under: {per: card, seen: everyone}
  region_deck: {seen: nobody}
  uncivilised_deck: {seen: nobody}
  civilised_deck: {seen: nobody}
  main_deck: {seen: nobody}
  unrest_pile: {seen: everyone}
  fame_deck: {seen: nobody}
  throne: {seen: everyone, single: true}
  power: {per: player, holds: power_card, seen: everyone, live: true, single: true}
  hand: {per: player, seen: owner, role: hand}
  draw_deck: {per: player, seen: nobody, role: draw}
  discards: {per: player, seen: everyone, role: discard}
  stage: {per: player, seen: everyone}
  play_area: {per: player, seen: everyone, live: true}
  history: {per: player, seen: everyone}
  nation_deck: {per: player, seen: nobody}
  development_area: {per: player, seen: everyone}

# Every card that can be shuffled into a draw deck is of one deck, since they all share one back.
decks:
  power_card:
    table: powers
    starts: box
    fields: {nation: nation}
    colour: nation
  game_card:
    table: cards
    starts: box
    fields:
      nation: nation
      suit: {type: suit, many: true}
      mark: mark
      era: era
      lasting: flag
      icon: {type: icon, many: true}
      fewest_players: number
      development_cost: goods
      worth: number
    corner: worth
    colour: nation
    group: nation
    look: {edge: [suit, icon], below: development_cost}

state:
  crowned: {type: flag, per: player, tokens: 4}
  cycled: {type: flag, per: player}
  exhausted: {type: flag, per: card, until_moved: true}
  bounty: {type: number, per: card, until_moved: true}
  stall: {type: slot, per: card, until_moved: true}
  scoring_called: flag
  final_round: flag
  collapsed: flag

look:
  colour: "#6e2432"
  cover: ancient-columns
  aid: [activate, innovate, revolt, clean_up, reshuffling, develop, play_card, exhaust_card, acquire, break_through,
        claim, scored, points]
  icons:
    materials: cube
    population: person
    progress: upgrade
    action_token: plain-circle
    exhaust_token: cancel
    vp: round-star
    crowned: chess-king
    reedfolk: reed
    ironholds: anvil
    stargazers: polar-star
    seawolves: drakkar
    region: peaks
    uncivilised: hut
    civilised: greek-temple
    tributary: flying-flag
    fame: laurels
    unrest: fist
    heritage: oak
    crowning: chess-king
    development: trowel
    pooled: cycle
    barbarian: battle-axe
    imperial: chess-king
    grain: wheat
    river: waves
    ore: minerals
    played: play-button
    exhausting: cancel
    solstice: sun
    scoring: trophy-cup
    accession: chess-king
    tribute: amphora
    lasting: infinity
    development_cost: trowel
    worth: round-star
    power_card: stone-throne
    game_card: ancient-columns
