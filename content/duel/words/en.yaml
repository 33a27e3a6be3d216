title: Rock Pool
story: A duel of creatures for two. Fill your pool with crabs, fish and worse, and send them against your rival. Keep a bubble or two in hand, since some tricks can answer on the other player's turn.

words:
  life: life
  bubble: {name: bubble, plural: bubbles}
  wound: wound
  growth: growth counter
  sort: {name: class, caption: "{value}"}
  creature: {name: creature, adjective: creature}
  trick: trick
  splash: Splash
  deck: deck
  hand: hand
  pool: pool
  discards: discard pile
  shore_card: shore card
  cost: cost
  power: {name: power, caption: "Power {value}"}
  shell: {name: shell, caption: "Shell {value}"}
  x: X
  blocker: blocker
  blow: return blow
  first_life: starting life
  set_up: Set-up
  take_turn: {name: A turn, do: take a turn, note: "Unspent bubbles last through your opponent's turn."}
  play: {name: Playing a card, do: "play {card}"}
  resolve: {name: Resolving a trick, do: "resolve {card}"}
  attack: {name: Attacking, do: "attack with {card}", note: "A card may block again and again. A stopped attack is not tried again."}
  fight: {name: Fighting, do: "have {card} fight {blocker}", note: So a blocker strikes back even if it is destroyed.}
  hurt: {name: Wounds, do: "deal {x} wound(s) to {card}", note: Wounds stay from turn to turn.}
  destroy: {name: Destroying, do: "destroy {card}", passive: "destroy {card}"}
  growing: {name: Growth, under: hurt}
  ebb: {name: An empty deck, under: take_turn}
  defeat: {name: Defeat, under: attack}
  a_fight: {name: a fight, under: fight, note: "P1, who has 10 life, attacks with a Shore Crab. P2 blocks with a Puffer."}
