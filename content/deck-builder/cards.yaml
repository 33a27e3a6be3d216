# Money

- id: small_change
  name: {ja: 小銭, en: Small Change}
  art: two-coins
  trade: money
  cost: 0
  worth: 1

- id: purse
  name: {ja: 巾着, en: Purse}
  art: shiny-purse
  trade: money
  cost: 3
  worth: 2
  copies: 24

- id: strongbox
  name: {ja: 千両箱, en: Strongbox}
  art: locked-chest
  trade: money
  cost: 6
  worth: 3
  copies: 16

# Lodgings, and what spoils their name

- id: teahouse
  name: {ja: 茶屋, en: Teahouse}
  art: teapot
  trade: lodging
  cost: 2
  renown: 1
  copies: 8

- id: guesthouse
  name: {ja: 旅籠, en: Guesthouse}
  art: paper-lantern
  trade: lodging
  cost: 5
  renown: 3
  copies: 8

- id: grand_inn
  name: {ja: 本陣, en: Grand Inn}
  art: pagoda
  trade: lodging
  cost: 8
  renown: 6
  copies: 8

- id: rumour
  name: {ja: 悪いうわさ, en: Rumour}
  art: talk
  trade: trouble
  cost: 0
  renown: -1
  copies: 12

# Helpers

- id: ragman
  name: {ja: くず屋, en: Ragman}
  art: broom
  trade: helper
  cost: 2
  copies: 6
  effect: |
    work: scrap up to 2 card in your hand

- id: bathhouse
  name: {ja: 湯屋, en: Bathhouse}
  art: bathtub
  trade: helper
  cost: 2
  copies: 6
  effect: |
    work:
        discard some card in your hand
        draw (count them)
        gain 1 coin

- id: watchdog
  name: {ja: 番犬, en: Watchdog}
  art: sitting-dog
  trade: helper
  cost: 2
  copies: 6
  effect: |
    work: draw 1
    from your hand, instead of you use attack: may reveal this

- id: porters
  name: {ja: 駕籠かき, en: Porters}
  art: backpack
  trade: helper
  cost: 3
  copies: 6
  effect: |
    work: gain 2 errand and 1 coin

- id: pedlar
  name: {ja: 行商人, en: Pedlar}
  art: knapsack
  trade: helper
  cost: 3
  copies: 6
  effect: |
    work: gain 2 coin and 1 order

- id: carpenter
  name: {ja: 大工, en: Carpenter}
  art: claw-hammer
  trade: helper
  cost: 3
  copies: 6
  effect: |
    work: receive card in supply where cost of card <= 4

- id: fortune_teller
  name: {ja: 占い師, en: Fortune Teller}
  art: crystal-ball
  trade: helper
  cost: 3
  copies: 6
  effect: |
    work:
        look_at top 3 of your deck
        pick_up one of them
        discard the rest
        gain 1 errand

- id: firework_maker
  name: {ja: 花火師, en: Firework Maker}
  art: firework-rocket
  trade: helper
  cost: 3
  copies: 6
  effect: |
    work:
        gain 4 coin
        scrap this

- id: swap_meet
  name: {ja: 交換市, en: Swap Meet}
  art: trade
  trade: helper
  cost: 3
  copies: 6
  effect: |
    work:
        draw 2
        each player pass card in their hand to the left

- id: courier
  name: {ja: 飛脚, en: Courier}
  art: running-shoe
  trade: helper
  cost: 4
  copies: 6
  effect: |
    work: draw 3

- id: pawnbroker
  name: {ja: 質屋, en: Pawnbroker}
  art: scales
  trade: helper
  cost: 4
  copies: 6
  effect: |
    work:
        scrap card in your hand
        gain (cost of card) coin and 1 order

- id: haggler
  name: {ja: 値切り上手, en: Haggler}
  art: price-tag
  trade: helper
  cost: 4
  copies: 6
  effect: |
    work:
        gain 1 order and 1 coin
        this turn: subtract 1 from your pay coin

- id: foreman
  name: {ja: 親方, en: Foreman}
  art: shouting
  trade: helper
  cost: 4
  copies: 6
  effect: |
    work: may move helper card in your hand to your street: employ card twice

- id: actor
  name: {ja: 旅役者, en: Strolling Actor}
  art: carnival-mask
  trade: helper
  cost: 5
  copies: 6
  effect: |
    work: copy work of card in supply where cost of card <= 4

- id: festival_float
  name: {ja: 山車, en: Festival Float}
  art: asian-lantern
  trade: helper
  cost: 5
  copies: 6
  effect: |
    work:
        draw 1
        gain 2 errand and 1 coin

- id: schoolmaster
  name: {ja: 寺子屋, en: Schoolmaster}
  art: scroll-quill
  trade: helper
  cost: 5
  copies: 6
  effect: |
    work:
        reveal top 4 of your deck
        pick_up each money card of them
        bury the rest in your deck

# Helpers who attack

- id: pickpocket
  name: {ja: すり, en: Pickpocket}
  art: robber-hand
  trade: helper
  cost: 4
  copies: 6
  effect: |
    work: gain 2 coin
    attack: discard money card in your hand with lowest worth

- id: gatekeeper
  name: {ja: 関所の役人, en: Gatekeeper}
  art: gate
  trade: helper
  cost: 4
  copies: 6
  effect: |
    work: receive purse in supply
    attack: move card in your hand to your deck if count your hand >= 5

- id: newsmonger
  name: {ja: 瓦版売り, en: Newsmonger}
  art: newspaper
  trade: helper
  cost: 5
  copies: 6
  effect: |
    work: gain 2 coin
    attack: receive rumour in supply
