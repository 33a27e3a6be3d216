format: 1
players: {min: 2, max: 5}
referee: true
languages: [ja, en]
use: [reshuffle]

setup: set_up
round: play_scene
turn: fight_round
eligible: on_winning_side
estimate: outlook

settings:
  # The deck: the highest rank of each suit that is used, and the number of jokers.
  top_heart: 13
  top_club: 13
  top_diamond: 13
  top_spade: 13
  jokers: 1
  # The stage table. Stage 6 has no cap.
  cap_1: 10000
  cap_2: 40000
  cap_3: 160000
  cap_4: 640000
  cap_5: 2560000
  starting_ep: 10000
  # Optional rules. A scenario may switch one on for itself.
  free_breaks: false
  count_cycles: false
  limit_cycles: false
  spare_cycles: 10
  may_go_on: true

resources:
  ep: {per: character}
  sep: {per: character}

tags:
  suit: {heart: {}, club: {}, diamond: {}, spade: {}}
  symbol:
    heart_symbol: {colour: "#c8102e"}
    club_symbol: {colour: "#17663a"}
    diamond_symbol: {colour: "#1f5fb5"}
    spade_symbol: {colour: "#1a1a1a"}
  index: {star: {}, ace: {}, two: {}, three: {}, four: {}, five: {}, six: {}, seven: {}, eight: {}, nine: {}, ten: {},
          jack: {}, queen: {}, king: {}}
  trait: {keen_edge: {}, quick_step: {}, divine_veil: {}, long_sleeves: {}, second_wind: {}, first_light: {},
          crushing_weight: {}, stolen_hours: {}, world_skin: {}, open_book: {}, wheel_turner: {}, last_word: {}}
  breed: {river_imp: {}, lantern_wisp: {}, bog_hound: {}, ash_moth: {}, void_mite: {}, glass_wasp: {},
          iron_ogre: {}, mirror_knight: {}, storm_serpent: {}, comet_queen: {}, hollow_sun: {}}
  tale: {flood: {colour: "#2f76b5"}, ember: {colour: "#c0453b"}}
  aim: {at_planet: {}, at_core: {}}

moments: [opening, events, success, failure, miracle, behaviour]

zones:
  deck: {holds: playing_card, seen: nobody, role: draw}
  discards: {holds: playing_card, seen: everyone, role: discard}
  box: {seen: everyone}
  current_scene: {holds: scene_card, seen: everyone, single: true}
  sky: {holds: planet, seen: everyone}
  script: {per: player, holds: scenario_card, seen: everyone, live: true, single: true}
  hand: {per: character, holds: playing_card, seen: owner, role: hand}
  field: {per: character, holds: playing_card, seen: everyone}
  form: {per: character, seen: everyone, live: true, single: true}
  gifts: {per: character, seen: everyone, live: true}

characters:
  god:
    table: gods
    sheet: true
    fields: {birth_suit: suit}
  enemy:
    table: enemy_seats
    fields: {seat_number: number}
    sheet: true

decks:
  playing_card:
    table: playing_cards
    starts: deck
    fields:
      suit: suit
      rank: number
      symbol:
        type: symbol
        from: suit
        values: {heart: heart_symbol, club: club_symbol, diamond: diamond_symbol, spade: spade_symbol}
      index:
        type: index
        from: rank
        values: {0: star, 1: ace, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten,
                 11: jack, 12: queen, 13: king}
    corner: index
    colour: symbol
  template:
    table: templates
    starts: box
    fields:
      cost: number
      hand_size: number
      suits: {type: suit, many: true}
      trait: trait
    shows: [template_ep, intended_stage]
    requires: [legal]
    look: {stats: [cost, template_ep, hand_size, intended_stage], above: [suits, trait]}
  trait_card:
    table: traits
    starts: box
    fields: {trait: trait, grade: number}
    look: {size: mini_euro}
  relic:
    table: relics
    starts: box
    fields: {cost: number}
  planet:
    table: planets
    starts: box
    fields: {cost: number}
  enemy_card:
    table: enemies
    starts: box
    fields:
      breed: breed
      full_ep: number
      full_sep: number
      hand_size: number
      suits: {type: suit, many: true}
      trait: trait
      marked: flag
    look: {stats: [full_ep, full_sep, hand_size], above: [suits, trait]}
  scenario_card:
    table: scenarios
    starts: box
    fields: {tale: tale}
    colour: tale
    advises: [balanced]
  scene_card:
    table: scenes
    starts: box
    fields:
      tale: tale
      scene_number: number
      difficulty: number
      chief: breed
      follower: breed
      showdown: flag
      open_core: flag
    corner: scene_number
    colour: tale
    group: tale
    look: {above: [difficulty, chief, follower]}

state:
  present: {type: flag, per: character}
  own_stage: {type: number, per: character}
  plan: {type: action, per: character}
  target: {type: character, per: character}
  planet_aim: {type: aim, per: character}
  lead_suit: {type: suit, per: character}
  harm: {type: number, per: character}
  boon: {type: number, per: character}
  named_suit: {type: suit, per: playing_card, until_moved: true}
  named_rank: {type: number, per: playing_card, until_moved: true}
  maker: {type: character, per: card}
  stage: number
  cycles: number
  cycle_limit: number
  battleground: planet
  in_showdown: flag
  broken: flag
  cleared: flag

look:
  tracks: {stage: 6, cycles: 19}
  colour: "#3b2f6b"
  cover: galaxy
  aid: [bid, action_value, decide, attack_power, attack, heavy_blow, heart_special, club_special, diamond_special,
        spade_special, parry, gather, release, make_check, check_value, pips]
  icons:
    ep: flame
    sep: shield
    god: sun
    hearth_god: fire-bowl
    grove_god: oak
    star_god: star-formation
    night_god: moon
    enemy: death-skull
    flood: big-wave
    ember: burning-embers
    opening: play-button
    events: open-book
    success: check-mark
    failure: cancel
    miracle: polar-star
    behaviour: cog
    cost: flame
    hand_size: poker-hand
    grade: upgrade
    full_ep: flame
    full_sep: shield
    difficulty: bullseye
    marked: breaking-chain
    showdown: crossed-swords
    open_core: planet-core
    playing_card: galaxy
    template: drama-masks
    trait_card: aura
    relic: glowing-artifact
    planet: ringed-planet
    enemy_card: oni
    scenario_card: scroll-unfurled
    scene_card: theater-curtains
    keen_edge: saber-slash
    quick_step: sprint
    divine_veil: aura
    long_sleeves: kimono
    second_wind: whirlwind
    first_light: sunrise
    crushing_weight: weight-crush
    stolen_hours: sands-of-time
    world_skin: dorsal-scales
    open_book: open-book
    wheel_turner: cartwheel
    last_word: shouting
    river_imp: imp
    lantern_wisp: spark-spirit
    bog_hound: hound
    ash_moth: butterfly
    void_mite: mite
    glass_wasp: wasp-sting
    iron_ogre: oni
    mirror_knight: black-knight-helm
    storm_serpent: sea-serpent
    comet_queen: evil-comet
    hollow_sun: eclipse-flare
