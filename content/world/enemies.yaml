# Minions

- id: river_imp_card
  name: {ja: 川の小鬼, en: River Imp}
  art: imp
  breed: river_imp
  full_ep: 1000
  suits: [diamond]
  copies: 4
  effect: |
    behaviour:
        keep_target
        hit_hard

- id: lantern_wisp_card
  name: {ja: ちょうちん火, en: Lantern Wisp}
  suits: "-"
  art: spark-spirit
  breed: lantern_wisp
  full_ep: 1500
  copies: 4
  effect: |
    behaviour:
        pick_on_weakest
        set your plan to attack

- id: bog_hound_card
  name: {ja: 沼の犬, en: Bog Hound}
  art: hound
  breed: bog_hound
  full_ep: 2000
  suits: [club]
  copies: 4
  effect: |
    behaviour:
        keep_target
        hit_hard

- id: ash_moth_card
  name: {ja: 灰の蛾, en: Ash Moth}
  art: butterfly
  breed: ash_moth
  full_ep: 2000
  suits: [heart]
  copies: 4
  effect: |
    behaviour:
        set your target to random hostile character
        hit_hard

- id: void_mite_card
  name: {ja: 虚空のダニ, en: Void Mite}
  suits: "-"
  art: mite
  breed: void_mite
  full_ep: 2500
  copies: 4
  effect: |
    behaviour:
        pick_on_strongest
        set your plan to attack

- id: glass_wasp_card
  name: {ja: 玻璃の蜂, en: Glass Wasp}
  art: wasp-sting
  breed: glass_wasp
  full_ep: 3000
  suits: [spade]
  copies: 4
  effect: |
    behaviour:
        pick_on_weakest
        hit_hard

# Elites

- id: iron_ogre_card
  name: {ja: 鉄の鬼, en: Iron Ogre}
  art: oni
  breed: iron_ogre
  full_ep: 6000
  hand_size: 2
  suits: [club]
  trait: keen_edge
  copies: 4
  effect: |
    behaviour:
        keep_target
        go_special

- id: mirror_knight_card
  name: {ja: 鏡の騎士, en: Mirror Knight}
  art: black-knight-helm
  breed: mirror_knight
  full_ep: 7000
  hand_size: 2
  suits: [heart, spade]
  trait: quick_step
  copies: 4
  effect: |
    behaviour:
        pick_on_strongest
        if your action_value >= 13: set your plan to parry
        else: go_special

# Bosses

- id: storm_serpent_card
  name: {ja: 嵐の大蛇, en: Storm Serpent}
  art: sea-serpent
  breed: storm_serpent
  full_ep: 3000
  full_sep: 5000
  hand_size: 3
  suits: [diamond]
  trait: divine_veil
  effect: |
    behaviour:
        if your ep < 1500 and your sep >= 1:
            set your plan to release
        else:
            keep_target
            hit_hard

- id: comet_queen_card
  name: {ja: ほうき星の女王, en: Comet Queen}
  art: evil-comet
  breed: comet_queen
  full_ep: 4000
  full_sep: 2000
  hand_size: 2
  suits: [heart, club]
  trait: first_light
  effect: |
    behaviour:
        if your ep < 1000 and your sep >= 1:
            set your plan to release
        else:
            pick_on_weakest
            go_special

- id: hollow_sun_card
  name: {ja: うつろな太陽, en: Hollow Sun}
  art: eclipse-flare
  breed: hollow_sun
  full_ep: 6000
  full_sep: 3000
  hand_size: 3
  suits: [diamond, spade]
  trait: second_wind
  marked: true
  effect: |
    behaviour:
        if your ep < 2000 and your sep >= 1:
            set your plan to release
        else:
            pick_on_strongest
            go_special
