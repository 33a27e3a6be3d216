# Sentences as designers usually type them. Completion lists what these or the game's own cards have in the same place.
# They never decide what words mean. A slot is any name of that sort.

usual:
  - "{action}したら、{resource}を2個得る。"
  - "{action}したら、{resource}を2個もらう。"
  - "{action}したら、カードを1枚引く。"
  - "{action}する時、{resource}を2枚支払ってもよい。そうしたら、2{resource}を得る。"
  - "{action}したら、自分の{thing}1つにつき、{resource}を1個得る。"
  - "{moment}：{resource}を2枚得る。"
  - "{resource}を2個失う。"
  - "{resource}が2個以上あれば、{resource}を2枚もらう。"
  - ゲーム終了時、{resource}2個につき、1{resource}を得る。
  - ゲーム終了時、自分の{thing}1個につき、1{resource}を得る。
  - カードを2枚引く。その後、手札を1枚捨てる。
  - 自分の{value}+1。
  - 他のプレイヤーは、{resource}を1個失う。
  - 他のプレイヤーが{action}したら、{resource}を1個得る。
  - 他のプレイヤーから{resource}を1個奪う。
