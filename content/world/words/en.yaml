title: World
story:
  theme: A role-playing game with a game master. Young gods descend to a world that is one deck of playing cards, to shape avatars, forge relics, hang planets in the sky and fight what rises against them. Every card drawn brings its next cycle closer.
  table: The game master runs the scenario and its enemies, and everyone else plays a god. The number of players includes the game master. The gods win together by clearing the scenario's last scene.
  flow: In combat everyone plays a card face down. Higher cards act first, and two of one of your own suits make a special attack. An attack deals a tenth of your EP, so the wounded hit softly.
  marks: We had only part of the original combat rules. † marks what is ours.
advice:
  avatars: An avatar gives you a second life, since half your EP waits safely as SEP. But it also hits less hard than you did, until it has grown.
  master: As game master, you can run every enemy by its card, or make its choices yourself.

words:
  world: table
  round.name: scene
  first_player: game master
  book.turn_is: "{name} counts as the game master's turn."
  lowest.alone: "{most}"
  ep:
    name: EP
    note: "EP is a character's life and strength. SEP is a reserve, kept while in an avatar."
  sep: SEP
  free_breaks: the free mode option
  count_cycles: the optional cycle count
  limit_cycles: the optional cycle limit
  may_go_on: playing on past the limit

  suit: {name: suit, quiet: true}
  heart: {name: hearts, adjective: heart}
  club: {name: clubs, adjective: club}
  diamond: {name: diamonds, adjective: diamond}
  spade: {name: spades, adjective: spade}
  symbol: {name: symbol, quiet: true}
  heart_symbol: ♥
  club_symbol: ♣
  diamond_symbol: ♦
  spade_symbol: ♠
  index: {name: index, caption: "{value}"}
  ace: A
  star: ★
  two: "2"
  three: "3"
  four: "4"
  five: "5"
  six: "6"
  seven: "7"
  eight: "8"
  nine: "9"
  ten: "10"
  jack: "J"
  queen: "Q"
  king: "K"
  trait: trait
  keen_edge: Keen Edge
  quick_step: Quick Step
  divine_veil: Divine Veil
  long_sleeves: Long Sleeves
  second_wind: Second Wind
  first_light: First Light
  crushing_weight: Crushing Weight
  stolen_hours: Stolen Hours
  world_skin: World Skin
  open_book: Open Book
  wheel_turner: Wheel Turner
  last_word: Last Word
  breed: breed
  river_imp: River Imp
  lantern_wisp: Lantern Wisp
  bog_hound: Bog Hound
  ash_moth: Ash Moth
  void_mite: Void Mite
  glass_wasp: Glass Wasp
  iron_ogre: Iron Ogre
  mirror_knight: Mirror Knight
  storm_serpent: Storm Serpent
  comet_queen: Comet Queen
  hollow_sun: Hollow Sun
  tale: tale
  flood: Flood
  ember: Ember
  aim: planetary target
  at_planet: the planet
  at_core: the planet's core
  opening: Set-up
  events: Events
  success: Success
  failure: Failure
  miracle: Miracle
  behaviour: Behaviour

  deck:
    name: World
    note: The game master may change the World's size and mix of suits, but may not see it or others' hands.
  discards: discard pile
  box: box
  current_scene: {name: current scene, set: "take out {value} as the current scene", note: "Scenes never return to the box."}
  sky: {name: sky, note: "A planet in the sky belongs to nobody, and gives no benefit."}
  script: {name: scenario, set: "take {value} as your scenario"}
  hand: hand
  field: {name: field, note: "Your field holds the cards that you have played and not yet discarded."}
  form: {name: avatar, set: "take {value} as your avatar"}
  gifts: possessions

  god: {name: god, note: "A god with no avatar has its birth suit, and no trait."}
  birth_suit: birth suit
  enemy: {name: enemy, plural: enemies, note: "Each has a sheet, and its card is its avatar. To make your own, give it a name, EP and a behaviour. A minion may have a suit. Elites and bosses add a hand size, suits and traits, which you may invent, and bosses SEP."}
  seat_number: sheet number
  playing_card: {name: playing card, note: "A joker (★) has rank 0."}
  rank: {name: rank, quiet: true}
  template: {name: avatar card, note: "You can design your own, but do not mix those for different stage tables."}
  cost: cost
  hand_size: hand size
  suits: suits
  trait_card: trait card
  grade: grade
  relic: relic
  planet: planet
  enemy_card: enemy card
  full_ep: {name: starting EP, caption: "Starting EP {value}"}
  full_sep: {name: starting SEP, caption: "starting SEP {value}"}
  marked: {name: stage breaker, holds: "{card} shows “stage breaker”"}
  scenario_card: scenario card
  scene_card: scene card
  scene_number: scene number
  difficulty: target number
  chief: {name: chief, caption: "Chief: {value}"}
  follower: {name: follower, caption: "Follower: {value}"}
  showdown: {name: showdown, holds: "{card} is a showdown"}
  open_core: {name: exposed core, holds: "{card} shows “exposed core”"}

  present: {name: in play, holds: you are in play, set: lay out your sheet, clear: leave play, quiet: true}
  own_stage: stage
  plan: {name: declared action, set: "declare {value}", clear: forget your declared action}
  target: {name: target, set: "name {value} as your target"}
  planet_aim: {name: planetary target, set: "name {value} as your target", clear: forget any planetary target, quiet: true}
  lead_suit: {name: lead suit, note: "Your lead suit is that of your first card in this round or check.", quiet: true}
  harm: {name: pending damage, quiet: true}
  boon: {name: pending gain, quiet: true}
  named_suit: named suit
  named_rank: named rank
  maker: {name: creator, quiet: true}
  stage: game's stage
  cycles: cycle count
  cycle_limit: cycle limit
  battleground: {name: battle planet, set: "make {value} the battle planet", clear: clear the battle planet}
  in_showdown: {name: showdown, holds: this combat is a showdown, set: declare a showdown, clear: end any showdown}
  broken: {name: stage broken, holds: the stage has been broken before, set: note that the stage has been broken, quiet: true}
  cleared: {name: scenario cleared, holds: the scenario has been cleared, set: declare the scenario cleared}

  set_up: Set-up
  choose_scenario: {name: The scenario, do: choose a scenario}
  build_world:
    name: Building the World
    do: build the World
    text: |
      Take the cards up to these ranks: hearts {top_heart}, clubs {top_club}, diamonds {top_diamond}, spades {top_spade}. Jokers: {jokers}.
      The game master applies any Set-up effect of the scenario, and shuffles the cards to make the World.
    pin: c9f82423
  choose_god: {name: Choosing a god, do: choose a god}
  enter: {name: Entering play, do: enter play}
  active: {name: Active characters, adjective: active}
  play_scene:
    name: A scene
    do: play a scene
    note: "An event is a game master's response or declaration; a process is a step like a draw. Only the game master may rewind everything to just before a result was settled."
  upcoming: {name: Upcoming scenes, adjective: upcoming}
  on_winning_side: {name: The winning side, holds: you are on the winning side}

  # The rulebook's chapters, in order
  hand_limit: {chapter: &cards Cards and cycles, name: hand limit, note: "An enemy card with no hand size has 0. † Ours: the limit with no avatar."}
  own: {chapter: *cards, name: Own suits, adjective: own, holds: "{suit} is an own suit"}
  draw_card: {chapter: *cards, name: Drawing, do: draw a card, quiet: true}
  able_to_draw: {name: Room to draw, holds: you can draw}
  fill_hand: {chapter: *cards, name: Filling your hand, do: fill your hand, quiet: true}
  cycle: {chapter: *cards, name: Cycle, do: cycle the World, passive: cycle the World, note: "A cycle interrupts everything, even a check. Fields stay as they are. A ban on drawing does not stop the deal; if the cards run out, stop, with no new cycle. The game master counts cycles, from 0."}
  play_card: {chapter: *cards, name: Playing a card, do: play a card from your hand, quiet: true}
  play_top: {chapter: *cards, name: Playing from the World, do: play the World's top card}
  pips: {chapter: *cards, name: value}
  clear_field: {chapter: *cards, name: Clearing your field, do: clear your field, quiet: true}

  prepare: {chapter: &create Creation, name: Preparing, do: prepare, quiet: true}
  create_avatar:
    chapter: *create
    name: Creating an avatar
    do: create an avatar
    note: The cost is not paid, and only has to be met. A god has one avatar, unless the game master allows more.
    pin: b12f6ad4
  create_relic: {chapter: *create, name: Creating a relic, do: create a relic}
  create_planet: {chapter: *create, name: Creating a planet, do: create a planet}

  make_check: {chapter: Checks, name: Checks, do: make a check, note: &ours † Our rule.}

  combat: {chapter: &combat Combat, name: Combat, do: run a combat}
  ambush: {chapter: *combat, name: Ambush, do: run an ambush}
  surprise_attack: {chapter: *combat, name: Surprise attack, do: run a surprise attack}
  fight_on: {chapter: *combat, name: Fighting on a planet, do: "set the battle on {planet}", note: "Take the planet even from a god. If there is none, fight on none. † Our rule."}
  fight_round:
    chapter: *combat
    name: A combat round
    do: play a combat round
    note: "Each order is fixed as its step begins, with ties to gods, then enemies, as listed. † Ours: the order, and steps 3 to 5."
    pin: 8f30271c
  bid: {chapter: *combat, name: First cards, do: play first cards, intro: "All lay a card face down, then reveal.", note: "The game master picks each enemy's card. The Storm Serpent prefers acting first to a special. † Ours: playing with no hand."}
  action_value: {chapter: *combat, name: action value, note: "† Ours: 11 to 13 for J, Q and K."}
  declare: {chapter: *combat, name: Declaring, do: declare an action, quiet: true}
  execute: {chapter: *combat, name: Executing, do: execute your action, quiet: true, note: "An action lapses if its actor or target is Lost. † Our rule."}
  clear_up: {chapter: *combat, name: Clearing up, do: clear up, quiet: true, note: Any other target stays.}

  attack_power: {chapter: &actions Actions in combat, name: attack power, note: "Use your EP as you execute. † Our timing and rounding."}
  attack: {chapter: *actions, name: Attack}
  heavy_blow: {chapter: *actions, name: Heavy Blow, when: in a Heavy Blow, note: "Add any bonus before multiplying. † Our rule.", pin: 74c5fc7b}
  heart_special: {chapter: *actions, name: Hearts Special}
  club_special: {chapter: *actions, name: Clubs Special, note: It cannot be parried.}
  diamond_special: {chapter: *actions, name: Diamonds Special, note: "† Ours: its hitting allies and the planet."}
  spade_special: {chapter: *actions, name: Spades Special}
  strike: {chapter: *actions, name: Striking, do: "strike for damage equal to {power}", quiet: true}
  sweep: {chapter: *actions, name: Sweeping, do: "strike everyone else for damage equal to {power}", quiet: true}
  burst: {chapter: *actions, name: Planet burst, do: burst the planet, note: "Hits on a planet never add up. † Our rule and timing."}
  parry: {chapter: *actions, name: Parry, do: parry, note: "It stops only an attack not yet executed. † Our rule."}
  gather: {chapter: *actions, name: Gather, note: *ours}
  release: {chapter: *actions, name: Release, note: *ours}
  work_miracle: {chapter: *actions, name: Miracle}

  hurt: {chapter: &ep Changes to EP, name: Dealing damage, do: "deal {points} damage to {character}"}
  heal: {chapter: *ep, name: Granting EP, do: "grant {character} {points} EP"}
  settle: {chapter: *ep, name: Settling EP, do: settle EP, quiet: true, note: "“You” is whoever just acted or checked. Excess damage is dropped. † Ours: dropping it, and Release at 0 EP."}
  trifles: {chapter: *ep, name: Small changes, note: "Costs, stage breaks and dropping to the cap are never ignored."}

  cap_at: {chapter: &stages Stages, name: EP cap, phrase: "the EP cap for {level}", note: "The last row is stage 5, since stage 6 has no cap. A group may design its own stage table."}
  over_cap: {chapter: *stages, name: Over the cap, adjective: over-cap}
  apply_cap: {chapter: *stages, name: Applying the cap, do: apply the EP cap, quiet: true}
  rising: {chapter: *stages, name: Breaking the stage}

  keep_target: {chapter: &enemies Running enemies, name: Keeping a target, do: keep your target, quiet: true}
  pick_on_weakest: {chapter: *enemies, name: Targeting the weakest, do: target the weakest, quiet: true}
  pick_on_strongest: {chapter: *enemies, name: Targeting the strongest, do: target the strongest, quiet: true}
  hit_hard: {chapter: *enemies, name: Hitting hard, do: hit hard, quiet: true}
  go_special: {chapter: *enemies, name: Trying a special attack, do: try a special attack, quiet: true}

  template_ep: {chapter: &design Designing avatars and scenarios, name: avatar EP}
  legal: {chapter: *design, name: Legal avatars, adjective: legal}
  balanced: {chapter: *design, name: Balanced scenarios, adjective: balanced}

  # Each of the rest is explained after its first use.
  take_top: {name: Taking the top card, do: "deal the top card into {pile}", quiet: true}
  pile: hand or field
  counting: {name: Counting cycles, holds: cycles are counted, note: A scenario may switch it on.}
  limited: {name: Limiting cycles, holds: cycles are limited, note: "A scenario may switch it on. The game master first announces the limit, and whether play may pass it."}
  run_out_of_time:
    intro: “You” is the game master.
    name: Calling time
    do: call time
  consent: {name: Offering to go on, do: offer to go on}
  answer_offer: {name: Answering the offer, do: answer the offer, note: The neighbour decides for all the gods., quiet: true}
  go_on: {name: Going on, do: go on}
  show: {name: Showing a card, do: "show {playing_card}"}
  played_suit: played suit
  played_rank: played rank
  king_on_field:
    name: Kings
    holds: there is a king in play
    text: There is a king in play while one lies in anyone's field. A joker named as a king counts.
    pin: e0f7d969
  check_value: check result

  means: available power
  take_form: {name: Taking a form, do: "take the form of {card}", quiet: true}
  shed_form: {name: Leaving an avatar, do: leave your avatar, quiet: true}
  trim_hand: {name: Discarding down, do: trim your hand, quiet: true}
  bring_forth: {name: Bringing forth, do: "bring forth {card}"}

  muster: {name: Starting a combat, do: start the combat, note: *ours}
  summon: {name: Bringing on an enemy, do: "bring on {breed}"}
  idle: {name: Unused enemy sheets, adjective: unused}
  free_round: {name: A free round, do: "give a free round to {ambushers}", quiet: true, note: "Nobody plays a first card. A declarer may still play from the hand, and the first such card leads."}
  ambushers: ambushers
  fight: {name: Fighting it out, do: fight it out}
  settled: {name: The end of a combat, holds: the combat is over, note: *ours}
  tempo: speed modifier
  follow_behaviour: {name: Following a card, do: follow your card}
  decide: {name: Choosing an action, do: choose your action, quiet: true, note: "† Ours: this list."}
  declare_attack: {name: Declaring an attack, do: declare an attack, quiet: true}
  declare_heavy_blow: {name: Declaring a heavy blow, do: declare a heavy blow, quiet: true}
  declare_special: {name: Declaring a special attack, do: declare a special attack, quiet: true}
  declare_parry: {name: Declaring a parry, do: declare a parry, quiet: true}
  declare_release: {name: Declaring a release, do: declare a release, quiet: true}
  declare_miracle: {name: Declaring a miracle, do: declare a miracle, quiet: true}
  special: special attack
  played: {name: card count, phrase: "your card count in {suit}"}
  take_aim: {name: Choosing a target, do: choose a target, quiet: true}
  aim_at_planet: {name: Aiming at the planet, do: aim at the planet, quiet: true}
  aim_at_core: {name: Aiming at the core, do: aim at the core, quiet: true}
  hostile: {name: Opponents, adjective: opposing}

  wounded: {name: Wounded characters, adjective: wounded}
  power: X
  parriable: {name: What can be parried, holds: "{deed} can be parried"}

  points: X
  absorb: {name: Summing changes, do: sum up your changes, quiet: true}
  damage: {name: damage taken, note: Only cards make the two differ.}
  net_damage: net damage
  defeat: {name: Defeat, do: "defeat {character}", quiet: true, note: "Only the acting god gets the bounty, after a burst too. † Ours: the bounty.", pin: 9f88d37c}
  bounty: bounty
  be_lost: {name: Lost, do: become Lost, note: A Lost character is dead for good.}
  level: stage
  break_due: {name: When a stage breaks, holds: a stage break is due}
  break_allowed: {name: When a stage may break, holds: a stage break is allowed}
  free_mode: {name: Free mode, holds: the game is in free mode, note: "A scenario may switch it on. Its characters should not return to normal mode."}
  breaking: {name: Who can break a stage, adjective: stage-breaking}
  stage_break: {name: Stage break, do: break the stage, note: "† Ours: the enemies' gain."}

  intended_stage: intended stage
  base_ep: base EP
  adjustment: percentage
  hand_adjustment: hand adjustment
  suit_adjustment: suit adjustment
  forgone_suits: suit shortfall
  trait_adjustment: trait adjustment
  trait_grade: trait grade

  vigour: full strength
  threat: threat
  scene_threat: scene threat
  opposition: total threat
  party_ep: party EP
  oversized: {name: Oversized scenes, adjective: oversized}
  overgrown: {name: Oversized breeds, holds: "{breed} starts too strong"}
  drawing_the_last_card: {name: drawing the last card, under: cycle, note: "The Hearth God holds 1 card and draws the World's last. The Star God holds none. There are 49 cards in the discard pile and 2 on the fields. Afterwards the gods hold 2 cards and 1, and the World has 48."}
  taking_an_avatar: {name: a first avatar, under: create_avatar, note: "The Night God has 10,000 EP."}
  a_combat_round: {name: a combat round, under: fight_round, note: "The Night God has 10,000 EP and two cards. Enemy A is a Bog Hound with 2000 EP and no hand."}
  a_spades_special: {name: a Spades Special, under: spade_special, note: "The Night God has 4000 EP, and has played the Nine and Queen of Spades, for an action value of 14 and a strike of 2000. Enemy A is the Storm Serpent, whose trait halves it."}
  a_chain_of_breaks: {name: a chain of breaks, under: stage_break, note: "In free mode at stage 1, the Hearth God has 10,000 EP and the Star God 6000."}
