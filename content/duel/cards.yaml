# Each player gets all the copies.

- id: shore_crab
  name: {ja: イソガニ, en: Shore Crab}
  art: crab
  sort: creature
  cost: 1
  power: 2
  shell: 1
  copies: 3

- id: hermit_crab
  name: {ja: ヤドカリ, en: Hermit Crab}
  art: spiral-shell
  sort: creature
  cost: 2
  power: 1
  shell: 3
  copies: 2
  effect: |
    after this leaves play: draw 1

- id: puffer
  name: {ja: クサフグ, en: Puffer}
  art: porcupinefish
  sort: creature
  cost: 2
  power: 2
  shell: 2
  copies: 2
  effect: |
    after anyone destroy this: rival lose 2 life

- id: starfish
  name: {ja: ヒトデ, en: Starfish}
  art: sea-star
  sort: creature
  cost: 3
  power: 2
  shell: 4
  effect: |
    at any time: may pay 1 bubble: remove all wound from this

- id: sea_slug
  name: {ja: アメフラシ, en: Sea Slug}
  art: snail
  sort: creature
  cost: 3
  power: 1
  shell: 3
  copies: 2
  effect: |
    after anyone destroy card: put 1 growth on this

- id: goby
  name: {ja: ハゼの親分, en: Boss Goby}
  art: flatfish
  sort: creature
  cost: 4
  power: 3
  shell: 3
  effect: |
    add 1 to power of each card in your pool except this

- id: octopus
  name: {ja: マダコ, en: Octopus}
  art: octopus
  sort: creature
  cost: 5
  power: 4
  shell: 5
  copies: 2
  effect: |
    after this enters play: hurt rival in_play card by 2

- id: plankton
  name: {ja: プランクトン, en: Plankton}
  art: algae
  sort: trick
  cost: 2
  effect: |
    splash: put 2 growth on card in your pool

- id: spring_tide
  name: {ja: 大潮, en: Spring Tide}
  art: waves
  sort: trick
  cost: 2
  effect: |
    splash: add 2 to power of each card in your pool until end of turn

- id: pinch
  name: {ja: ひとはさみ, en: Pinch}
  art: crab-claw
  sort: trick
  cost: 2
  copies: 2
  effect: |
    splash: hurt rival in_play card by 3

- id: breaker
  name: {ja: 荒波, en: Breaker}
  art: big-wave
  sort: trick
  cost: 4
  effect: |
    splash: hurt each in_play card by 2

- id: ink_cloud
  name: {ja: 墨けむり, en: Ink Cloud}
  art: ink-swirl
  sort: trick
  cost: 1
  effect: |
    from your hand, instead of rival attack: may play this
    splash: draw 1

- id: undertow
  name: {ja: 引き波, en: Undertow}
  art: wave-crest
  sort: trick
  cost: 1
  effect: |
    from your hand, instead of rival resolve: may play this
