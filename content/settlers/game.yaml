format: 1
players: {min: 2, max: 4}
languages: [ja, en]
use: [draft, reshuffle]

setup: set_up
round: play_round
turn: take_turn
trigger_order: chosen
estimate: outlook
score:
  - highest: points
  - highest: leftovers
  - highest: cards_held

settings:
  last_round: 5
  opening_draw: 2

resources:
  wood: {tokens: {1: 24, 3: 6}, colour: "#c49a6c"}
  stone: {tokens: {1: 24, 3: 6}, colour: "#c8c8c8"}
  food: {tokens: {1: 24, 3: 6}, colour: "#ef9a8a"}
  gold: {tokens: {1: 16, 3: 4}, colour: "#f5d45e"}
  worker: {tokens: {1: 32, 3: 8}, colour: "#f3c6dc"}
  torch: {tokens: {1: 16}, colour: "#f0a35e"}
  shield: {tokens: {1: 4}, colour: "#9cc7ec"}
  new_card: {}
  vp: {track: 99}

tags:
  faction:
    masons: {colour: "#6b7280"}
    traders: {colour: "#1f7a8c"}
    riders: {colour: "#b4532a"}
    wardens: {colour: "#5b4b9a"}
  sort: {producing: {}, feature: {}, operated: {}}
  hue:
    red: {colour: "#c0453b"}
    yellow: {colour: "#c58a1b"}
    green: {colour: "#3f8f4f"}
    blue: {colour: "#2f76b5"}
    grey: {colour: "#70757d"}

moments: [bonus, production, activation]

zones:
  common_deck: {holds: common_card, seen: nobody, role: draw}
  common_discards: {holds: common_card, seen: everyone, role: discard}
  draft_row: {seen: everyone}
  box: {seen: everyone}
  homeland: {per: player, holds: faction_board, seen: everyone, live: true, single: true}
  faction_deck: {per: player, holds: faction_card, seen: nobody}
  faction_discards: {per: player, holds: faction_card, seen: everyone, role: discard}
  hand: {per: player, seen: owner, role: hand}
  empire: {per: player, seen: everyone, live: true}
  deals: {per: player, seen: everyone}
  ruins: {per: player, seen: everyone}

decks:
  faction_board:
    table: boards
    starts: box
    fields: {faction: faction}
    print: board
    colour: faction
  common_card:
    table: common
    starts: common_deck
    fields: {sort: sort, hue: hue, use_limit: number, cost: goods, spoils: goods}
    colour: hue
    look: {edge: cost, below: spoils}
  faction_card:
    table: factions
    starts: box
    fields:
      faction: faction
      sort: sort
      hue: hue
      needs_site: flag
      use_limit: number
      cost: goods
      spoils: goods
      deal_goods: goods
    colour: hue
    group: faction
    look: {edge: cost, below: [spoils, deal_goods]}

state:
  passed: {type: flag, per: player}
  defended: {type: flag, per: card, until_moved: true}
  guarded: {type: flag, per: card, until_moved: true}
  uses: {type: number, per: card, tokens: 24, until_moved: true}

look:
  tracks: {round_number: 5}
  colour: "#6b4423"
  cover: village
  aid: [lookout, production_phase, produce, action_phase, clean_up, tidy_up, build, clear_site, make_deal,
        raze_from_hand, raze_rival, raze, raze_cost, activate, convert, exchange]
  icons:
    wood: log
    stone: stone-block
    food: shiny-apple
    gold: two-coins
    worker: meeple
    torch: flame
    shield: shield
    new_card: poker-hand
    vp: round-star
    masons: trowel
    traders: sailboat
    riders: horse-head
    wardens: pagoda
    producing: cog
    feature: infinity
    operated: play-button
    red: hearts
    yellow: diamonds
    green: clubs
    blue: water-drop
    grey: plain-square
    bonus: present
    production: cog
    activation: play-button
    uses: check-mark
    cost: price-tag
    spoils: flame
    deal_goods: shaking-hands
    needs_site: house
    faction_board: castle
    common_card: village
    faction_card: tower-flag
