variant: 侵攻
words:
  placed: {name: この手番の配置数, quiet: true}
  crowding: {name: 2個目からの配置, under: placing_cost, note: 適地でも、この分はかかります。}
  reinforce:
    name: 増援
    when: 「増援」で
    note: 1手番に配置できるワーカーは、アクションで配置した分と合わせて{worker_limit}個までです。
  war: {note: 戦争をしかけた手番プレイヤーが攻撃側、相手が防御側です。勝った側のワーカーは、何個でもそのマスに残ります。}
  settle:
    note: 他のプレイヤーのワーカーがあるマスに配置すると、この手番の戦争フェイズで戦争になります。カードがワーカーを「置く」「移動させる」と指示する時は配置ではないので、配置コストはかからず、配置数にも数えません。
  invasion_example:
    name: 同値なら防御側の勝ち
    under: war
    note: P2のワーカーが平地にいて、その隣にP2のタウンがあります。P1は、この手番にまだワーカーを配置していません。
