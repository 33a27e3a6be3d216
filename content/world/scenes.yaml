- id: descent
  name: {ja: 天くだり, en: The Descent}
  chief: "-"
  follower: "-"
  art: heaven-gate
  flavour:
    ja: 雨のやまない谷に、神々は降り立つ。人の姿を借りた者には、村人が供え物をする。
    en: Rain has not stopped in the valley. The villagers bring offerings to any god in a shape they can see.
  tale: flood
  scene_number: 1
  effect: |
    events: each (active god where form of god is not nothing) gain 1000 ep

- id: reading_the_river
  name: {ja: 川を読む, en: Reading the River}
  art: river
  flavour:
    ja: 川は上流へ向かって流れている。水は、何から逃げているのか。
    en: The river is running uphill. What is it running from?
  tale: flood
  scene_number: 2
  difficulty: 10
  effect: |
    events: each active god make_check
    success: gain 500 ep
    failure: lose 300 ep

- id: reeds_stir
  name: {ja: 葦のざわめき, en: Something in the Reeds}
  art: reed
  flavour:
    ja: 風もないのに、葦がいっせいに揺れた。
    en: There is no wind, yet all the reeds bend at once.
  tale: flood
  scene_number: 3
  chief: bog_hound
  follower: river_imp
  effect: |
    events: ambush

- id: broken_dam
  name: {ja: 破れた堰, en: The Broken Dam}
  art: big-wave
  flavour:
    ja: 鬼が堰の杭を引き抜いている。急げば、村はまだ間に合う。
    en: Ogres are pulling the piles out of the dam. Be quick, and the village may yet stand.
  tale: flood
  scene_number: 4
  chief: iron_ogre
  follower: iron_ogre
  effect: |
    events:
        surprise_attack
        if cycles <= 1: each active god gain 1000 ep

- id: eye_of_the_storm
  name: {ja: 嵐の目, en: The Eye of the Storm}
  art: entangled-typhoon
  flavour:
    ja: 雲がほどけ、大蛇がこちらを見下ろす。
    en: The clouds uncoil, and look down at you.
  tale: flood
  scene_number: 5
  chief: storm_serpent
  follower: mirror_knight
  showdown: true
  effect: |
    events:
        fight_on planet where maker of planet is active
        combat

- id: cold_sky
  name: {ja: 冷えた空, en: A Cold Sky}
  art: night-sky
  flavour:
    ja: 太陽が消えかけている。暗がりで星をかじるものは、まだこちらに気づいていない。
    en: The sun is going out. The things that gnaw the stars have not seen you yet.
  tale: ember
  scene_number: 1
  chief: ash_moth
  follower: void_mite
  effect: |
    events: surprise_attack

- id: tail_of_ice
  name: {ja: 氷の尾, en: The Tail of Ice}
  art: comet-spark
  flavour:
    ja: 小さな月の上で、女王が道をふさぐ。足もとは、もろい。
    en: On a tiny moon, the Queen bars the way. Tread lightly.
  tale: ember
  scene_number: 2
  chief: comet_queen
  follower: glass_wasp
  effect: |
    events:
        fight_on pebble_moon
        ambush

- id: new_shapes
  name: {ja: 新しい姿, en: New Shapes}
  art: transform
  flavour:
    ja: 最後の光を浴びて、自分が何になれるのかを思い出す。
    en: In the last of the light, you remember what you could become.
  tale: ember
  scene_number: 3
  difficulty: 12
  effect: |
    events: each active god make_check
    success: gain 2000 ep
    failure: discard card in your hand

- id: heart_of_the_sun
  name: {ja: 太陽の芯, en: The Heart of the Sun}
  art: barbed-sun
  flavour:
    ja: 巨星はひび割れ、赤い核がのぞいている。その向こうに、うつろな太陽が待つ。
    en: The giant has cracked to its red core. Beyond it waits the Hollow Sun.
  tale: ember
  scene_number: 4
  chief: hollow_sun
  follower: mirror_knight
  open_core: true
  effect: |
    events:
        fight_on ringed_giant
        combat
