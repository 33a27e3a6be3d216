# Characters, who act for the players who control them.
game:
  characters:
    hero: {table: heroes, fields: {speed: number}}
  resources:
    health: {per: hero}
tables:
  heroes:
    - {id: knight, name: {ja: 騎士, en: the Knight}, speed: 1}
    - {id: thief, name: {ja: 盗賊, en: the Thief}, speed: 3}
words:
  ja: {hero: 英雄, speed: 素早さ, health: {name: 体力, counter: 点}}
  en: {hero: {name: hero, plural: heroes}, speed: speed, health: health}
scripts:
  take_control:
    steps: |
      assign hero to active_player
    example: answer thief; cast; expect controller of thief is you
    ja: 即時：英雄を1人選び、手番プレイヤーの担当にする。
    en: "Instant: Give the active player control of a hero."

  heal_yours:
    steps: |
      each your hero gain 2 health
    example: "given: assign knight to p1; given: assign thief to p2; cast; expect health of knight is 2; expect health of thief is 0"
    ja: 即時：自分の各英雄は、体力を2点得る。
    en: "Instant: Each of your heroes gains 2 health."

  pay_the_player:
    steps: |
      choose hero with highest speed
      controller of hero gain 1 coin
    example: "given: assign thief to p2; cast; expect coin of p2 is 6"
    ja: 即時：素早さが最も高い英雄を1人選ぶ。その英雄の担当プレイヤーは、コインを1枚得る。
    en: "Instant: Choose a hero with the highest speed. That hero's controlling player gains 1 coin."

  reads_its_own_field:
    steps: |
      each your hero sprint
    rules: |
      action sprint: gain (speed of you) health
    example: "given: assign knight to p1; given: assign thief to p2; cast; expect health of knight is speed of knight; expect health of knight > 0"
    ja: 即時：自分の各英雄は、その英雄の素早さと同じ数の体力を得る。
    en: "Instant: Each of your heroes gains health equal to their speed."
