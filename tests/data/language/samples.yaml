# The sentences that set the standard for all the others, in the words of the game that they were written for.
game:
  resources: {fp: {}}
  state:
    battlefield: space
    token: {type: terrain, per: region, tokens: 2}
words:
  ja:
    world: 【世界】
    wood: フード
    fp: {name: FP, unit: FP}
    scout: ワーカー
    tower: タウン
    lake: 海
    forest: 平地
    instant: インスタント
    capital: エリア
    battlefield: 係争マス
    token: {name: 地形トークン, counter: 個, set: "{value}を{region}の中央に置く"}
    harvest: 労働
    build: {name: 建設, do: "{space}にタウンを建設する"}
    might: {name: 戦力, when: 戦争時}
    war: {name: 戦争, do: 戦争を行う, when: 戦争で}
    win_war: {name: 勝利, do: 戦争に勝利する}
    calamity: 天災
    in_the_rulebook: 地形の変化
  en:
    world: world
    wood: food
    fp: FP
    scout: worker
    tower: town
    space: cell
    lake: sea
    forest: plains
    capital: area
    battlefield: contested cell
    token: {name: terrain token, set: "put {value} in {region}'s centre"}
    harvest: {name: Labour, do: take Labour}
    build: {name: Building, do: "build a town on {space}"}
    might: {name: strength, when: in a war}
    war: {name: war, do: fight a war, when: in a war}
    win_war: {name: Winning, do: win a war}
    calamity: Calamity
    in_the_rulebook: Changing the land
scripts:
  after_an_action:
    effect: |
      after you harvest: gain 1 wood per your tower
    example: "given: tower_on east_1; harvest; expect your wood is 2"
    ja: 自分が「労働」を行った後、【世界】にある自分のタウン1個につき、フードを1個得る。
    en: After you take Labour, gain 1 food for each of your towns in the world.

  an_optional_payment:
    rules: |
      action win_war:
          gain 2 wood
    effect: |
      after you win_war: may pay 2 wood: gain 3 vp
    example: answer yes; win_war; expect your vp is 3
    ja: 自分が戦争に勝利した後、フードを2個支払ってもよい。支払った場合、3VPを得る。
    en: After you win a war, you may pay 2 food to gain 3 VP.

  a_modifier:
    effect: |
      add 1 to your might if battlefield is lake
    example: "given: set battlefield to east_2; expect your might is 1"
    ja: 戦争時、係争マスが海なら、自分の戦力を+1する。
    en: In a war, your strength is +1 if the contested cell is sea.

  a_replacement:
    rules: |
      action calamity:
          return each scout
    effect: |
      instead of return your scout during calamity: may pay 1 wood
    example: "given: scout_on east_1; harvest; answer yes; calamity; expect any scout"
    ja: 「天災」で自分のワーカーが戻される場合、代わりにフードを1個支払ってもよい。
    en: If Calamity would remove your worker, you may pay 1 food instead.

  another_player:
    effect: |
      after rival build: gain 1 fp
    example: p2 build on east_1; expect your fp is 1
    ja: 他のプレイヤーがタウンを建設するたび、あなたは1FPを得る。
    en: Whenever another player builds a town, you gain 1 FP.

  at_game_end:
    effect: |
      after end_game: gain 2 vp per terrain with your tower
    example: "given: tower_on west_1; given: tower_on west_2; end_game; expect your vp is 2"
    ja: ゲーム終了時、自分のタウンがある地形1種類につき、2VPを得る。
    en: At game end, gain 2 VP for each terrain type where you have a town.

  a_limit:
    rules: |
      action war:
          roll die
    effect: |
      once per round, after you roll die during war: may reroll die
    example: dice 1, 5, 2; answer yes; war; expect your die is 5; war; expect your die is 2
    ja: 各ラウンド1回まで、戦争で自分が振ったサイコロを振り直してもよい。
    en: Once per round, you may reroll your die in a war.

  several_moves:
    steps: |
      move up to 2 your scout to empty space next to scout
    example: "given: scout_on east_2; answer east_2, east_3; cast; expect any scout on east_3"
    ja: インスタント：自分のワーカーを2個まで選び、それぞれ隣接する空きマスへ移動させる。
    en: "Instant: Move up to 2 of your workers, each to an adjacent empty cell."

  in_the_rulebook:
    rules: |
      action in_the_rulebook:
          set token of capital to terrain except forest
    example: answer lake; in_the_rulebook; expect token of east is lake
    ja: 平地以外の地形トークンを1個選び、エリアの中央に置いてください。
    en: Put any terrain token except plains in the area's centre.
