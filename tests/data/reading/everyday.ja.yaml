# Japanese as designers type it, by game: the words, and the effect that they mean, or ~ if they must be refused.
# Model-written, by the author of the Japanese table and by testers who sought misreadings,
# so it guards what is read and measures nothing.

populous:
  "即時：フード+3②2VP": ~
  "「繁栄」でタウンを建設した時、1VPを得る。": "after you build_town during prosperity: gain 1 vp"
  "・戦力+1\n・労働したら1VP": "add 1 to your strength\nafter you labour: gain 1 vp"
  "インスタント：他のプレイヤーは手札を3枚まで捨てる。": ~
  "フードが10個になったら、5VPを得る。": ~
  "戦争に勝利した時、フードを1個奪う。": ~
  "他のプレイヤーが戦争に勝利した時、1FPを得る。敗北した時、1VPを得る。": ~
  "ゲーム終了時、タウン3個で5VP。": ~
  "インスタント：他のプレイヤーはフードを1個支払ってもよい。そうしなければ、2VPを得る。": ~
  "インスタント：他のプレイヤーがタウンを3個以上持っていれば、フードを2個失う。": ~
  "インスタント：1のカードを捨て、3VPを得る。": ~
  "「エリア選択」で1のカードを捨てた時、1FPを得る。": ~
  "1のカードを捨てた時、1FPを得る。": ~
  "手番の開始時、手札を1枚引き直してもよい。": ~
  "インスタント：手札を2枚引き直す。": ~
  "インスタント：エリアを1つ選び、空きマスにワーカーを1個置く。": ~
  "インスタント：エリアを1つ選び、自分のワーカー1個につき1VPを得る。": ~
  "インスタント：マスを1つ選び、他のプレイヤーのワーカーをすべて戻す。": ~
  "戦争時、戦力+1。1VPを得る。": ~
  "戦争時、戦力+2。フードを1個失う。": ~
  "タウンを建設した後、フードを2個支払う。戦力+1。": ~
  "インスタント：2FPを支払う。戦争に勝利した時、3VPを得る。": ~
  "インスタント：フードを2個支払う。配置コストを0にする。": ~
  "インスタント：フードを2個支払う。戦力+1。": ~
  "山岳にタウンを建設するか、ワーカーを配置した後、1VPを得る。": ~
  "海のマスにワーカーを配置するかタウンを建設した時、1VPを得る。": ~
  "他のプレイヤーがタウンを建設した時、相手のVPが自分より多ければ、1FPを得る。": ~
  "他のプレイヤーがタウンを建設した時、相手のタウン1個につき1FPを得る。": ~
  "戦争時、相手のタウン1個につき戦力+1。": ~
  "戦争に勝利した時、相手のタウン1個につき1VPを得る。": ~
  "戦争に勝利した時、相手のワーカーを1個戻す。": ~
  "戦争に勝利した時、相手のタウンを1個破壊する。": ~
  "戦争に勝利した時、相手のVPが自分より多ければ、2VPを得る。": ~
  "戦争時、相手のフードが自分より多ければ、戦力+2。": ~
  "「労働」で得るフード+1。タウンが3個以上なら、「労働」で得るフード+2。": ~
  "戦争時、戦力+1。【係争マス】が山岳なら、戦力+2。": ~
  "戦争時、戦力+1。ただし【係争マス】が海なら戦力-1。": ~
  "戦争時、戦力+1。ただし【係争マス】が山岳なら戦力+3。": ~
  "「労働」の後、フード1個と1VPを得る。タウンが3個以上あれば2VP。": ~
  "「繁栄」の後、フードを1個支払い、2VPを得る。タウンが3個以上あれば3VP。": ~
  "「労働」の後、タウン1個につきフード1個か1FPを得る。": ~
  "「労働」の後、フード1個と1FPか1VPを得る。": ~
  "インスタント：1FPと手札1枚を捨て、フードを5個得る。": ~
  "タウンを建設した時、戦力を+1する。": ~
  "戦争に勝利した時、戦力+1。": ~
  "戦争に勝利した時、代わりに3VPを得る。": ~
  "タウンは破壊されない。": ~
  "タウンを破壊された時、3FPを得る。": ~
  "他のプレイヤーがタウンを建設する時、追加でフードを1個支払う。": ~
  "インスタント：フードをすべて失い、フード1個につき1VPを得る。": ~
  "インスタント：フードをすべて支払う。フード2個につき1VPを得る。": ~
  "インスタント：フードを3個まで支払い、フード1個につき2VPを得る。": ~
  "インスタント：【創世エリア】の空きマスにワーカーを1個ずつ置く。": ~
  "インスタント：他のプレイヤーのワーカーを1個ずつ戻す。": ~
  "インスタント：他のプレイヤーにフードを1個ずつ渡す。": ~
  "インスタント：他のプレイヤーからフードを1個ずつもらう。": ~
  "インスタント：他のプレイヤーからフードを1個ずつ奪う。": ~
  "「労働」の時、フードを2倍にする。": ~
  "戦争に勝利した時、VPを2倍にする。": ~
  "フード+3": "instant: gain 3 food"
  "ＦＰを２点もらえる": "instant: gain 2 fp"
  "即時：3VPとフード2個": "instant: gain 3 vp and 2 food"
  "表向きに出したとき、カードを2枚ドロー。": "instant: draw 2"
  "【インスタント】2枚引いて1枚捨てる": "instant:\n draw 2\n discard card in your hand"
  "カードを2枚引き、その後手札を1枚捨てる。": "instant:\n draw 2\n discard card in your hand"
  "手札をすべて捨て、同じ枚数だけ引く。": "instant:\n let so_many be count your hand\n discard each card in your hand\n draw so_many"
  "手札が6枚になるまで引く。": "instant: draw_up_to 6"
  "手札を好きな枚数捨て、捨てた枚数と同じ数のFPを得る。": "instant:\n discard some card in your hand\n gain (count card) fp"
  "手札を1枚捨てる。捨てたカードの数字と同じ数のフードを得る。": "instant:\n discard card in your hand\n gain (number of card) food"
  "手札を1枚捨ててもよい。そうしたら3VP。": "instant:\n may discard card in your hand: gain 3 vp"
  "捨て札からカードを1枚選んで手札に加える。": "instant: pick_up card in discards"
  "捨て札の一番上のカードを手札に加える": "instant: pick_up top of discards"
  "山札の上から3枚を見て、1枚を手札に加え、残りを捨てる。": "instant:\n look_at top 3 of deck\n pick_up card in card\n discard each card in the rest"
  "山札の上から3枚見て、好きな順で山札の上に戻す。": "instant:\n look_at top 3 of deck\n for each a card in card in any order: move card to deck"
  "山札の一番上を公開し、その数字と同じ数のVPを得る。": "instant:\n reveal top 1 of deck as shown\n gain (number of the card in shown) vp"
  "山札の一番上をめくる。そのカードの数字が4以上なら3VP。": "instant:\n reveal top 1 of deck as shown\n gain 3 vp if number of the card in shown >= 4"
  "カードを1枚引き、引いたカードの数字だけフードを得る。": "instant:\n draw 1\n gain (number of the drawn card) food"
  "サイコロを1個振り、出た目の数だけフードを得る。": "instant:\n roll die\n gain (your die) food"
  "ダイスを振る。4以上なら3VP、3以下なら1フード。": "instant:\n roll die\n gain 3 vp if your die >= 4\n gain 1 food if your die <= 3"
  "サイコロを振って、出目が偶数なら2FP、そうでなければフード2。": "instant:\n roll die\n if your die is even: gain 2 fp\n else: gain 2 food"
  "サイコロを1個振る。1～3ならフード2、4～6なら2VP。": "instant:\n roll die\n gain 2 food if your die >= 1 and your die <= 3\n gain 2 vp if your die >= 4 and your die <= 6"
  "フード2個を支払い、3VPを得てもよい。": "instant:\n may pay 2 food: gain 3 vp"
  "フードを3個払えば5VPもらえる。": "instant:\n may pay 3 food: gain 5 vp"
  "1FPをフード3個に交換してもよい。": "instant:\n may pay 1 fp: gain 3 food"
  "フードを好きなだけ支払い、支払った数と同じ数のVPを得る。": "instant:\n choose number from 0 to your food\n pay number food\n gain number vp"
  "フードを3個まで支払う。支払ったフード1個につき2VP。": "instant:\n choose number from 0 to 3\n pay number food\n gain (2 * number) vp"
  "フードをすべて失い、同じ数のVPを得る。": "instant:\n let so_many be your food\n lose all food\n gain so_many vp"
  "フードを2倍にする。": "instant: gain 1 food per your food"
  "3VPかフード5個のどちらかを得る。": "instant:\n choose one:\n  gain 3 vp\n  gain 5 food"
  "次のうち1つを選ぶ：3VPを得る／カードを2枚引く": "instant:\n choose one:\n  gain 3 vp\n  draw 2"
  "以下から1つ選ぶ。\n・フード4個を得る\n・2FPを得る": "instant:\n choose one:\n  gain 4 food\n  gain 2 fp"
  "カードを2枚引くか、2FPを得る。": "instant:\n choose one:\n  draw 2\n  gain 2 fp"
  "全員フード+1": "instant: each player gain 1 food"
  "他の全プレイヤーは手札を1枚捨てる。": "instant: each rival discard card in their hand"
  "他のプレイヤーは全員、手札をランダムに1枚捨てる。": "instant: each rival discard random card in their hand"
  "他のプレイヤー全員から1フードずつ奪う。": "instant: steal 1 food from each rival"
  "左隣のプレイヤーからフードを2個奪う。": "instant: steal 2 food from left_player of you"
  "右隣のプレイヤーは2VPを失う。": "instant: right_player of you lose 2 vp"
  "VPが最も多いプレイヤーは3VPを失う。": "instant: each player with highest vp lose 3 vp"
  "フードが一番多い他のプレイヤーからフードを2個奪う。": "instant: steal 2 food from rival with highest food"
  "タウンが最も多いプレイヤーは2FPを失う。": "instant:\n each (player where no player as other where count town of other > count town of player) lose 2 fp"
  "自分よりVPが多いプレイヤー1人につき1FP。": "instant: gain 1 fp per player where vp of player > your vp"
  "自分よりタウンが多いプレイヤーは全員フードを1個失う。": "instant: each (player where count town of player > count your town) lose 1 food"
  "自分のVPが最下位なら5VPを得る。": "instant: gain 5 vp if no player as other where vp of other < your vp"
  "ゲーム終了時、タウンの数が単独トップなら6VP。": "after end_game if (count player as other where count town of other >= count your town) is 1:\n gain 6 vp"
  "ゲーム終了時、あなたのフードが他のどのプレイヤーよりも多ければ4VP": "after end_game if (count player as other where food of other >= your food) is 1:\n gain 4 vp"
  "他のプレイヤー1人を選び、手札を交換する。": "instant: swap your hand with a rival"
  "相手1人の手札を見る。": "instant:\n choose a rival\n look_at each card in hand of rival"
  "対戦相手1人に手札を1枚捨てさせる。": "instant: a rival discard card in their hand"
  "プレイヤーを1人選ぶ。そのプレイヤーは次の手番を飛ばす。": "instant:\n choose player\n player skip_turn"
  "他のプレイヤーは全員フードを1個払ってもよい。払わなかったプレイヤーは2VPを失う。": "instant:\n for each rival:\n  rival may pay 1 food\n  else: lose 2 vp"
  "各プレイヤーはフードを2個支払ってもよい。そうした場合、3VPを得る。": "instant:\n each player may pay 2 food: gain 3 vp"
  "各プレイヤーは自分のタウン1つにつき1FPを得る。": "instant: each player gain 1 fp per their town"
  "他のプレイヤーを1人選ぶ。あなたとそのプレイヤーはそれぞれ2VPを得る。": "instant:\n choose a rival\n gain 2 vp\n rival gain 2 vp"
  "全員、手札を1枚左隣のプレイヤーに渡す。": "instant: each player pass card in their hand to left_player of player"
  "追加の手番を1回行う。": "instant: extra_turn"
  "創世エリアにワーカーを1個配置する。": "instant: place_worker in genesis_area"
  "創世エリアの空きマスに自分のワーカーを1個置く。": "instant: put your spare worker on empty cell in genesis_area"
  "空いている平地のマスにワーカーを1つ置く": "instant: put your spare worker on empty plains cell"
  "自分のワーカー1個を隣接する空きマスに移動させる。": "instant: move your worker to empty cell next to worker"
  "ワーカーを2個まで、隣のマスに動かしてもよい。": "instant: move up to 2 your worker to cell next to worker"
  "創世エリアにいる他のプレイヤーのワーカーを1個取り除く。": "instant: return rival worker in genesis_area"
  "創世エリアのワーカーをすべて取り除く。": "instant: return each worker in genesis_area"
  "他のプレイヤーのタウンを1つ破壊する。": "instant: ruin rival town"
  "自分のワーカーがいるマスにタウンを1つ建設する。": "instant: build_town on cell with your worker"
  "創世エリアに海の地形トークンを置く。": "instant: set terrain_token of genesis_area to sea"
  "好きなエリア1つに砂漠の地形トークンを置く。": "instant:\n choose area\n set terrain_token of area to desert"
  "祝福を1回行う。": "instant: blessing"
  "追加で労働アクションを行ってもよい。": "instant: may labour"
  "祝福か啓示を行う。": "instant:\n choose one:\n  blessing\n  revelation"
  "自分のタウン1つにつき2VP（最大8VP）": "instant: gain (smaller of (2 per your town) and 8) vp"
  "手札1枚につきフード1": "instant: gain 1 food per card in your hand"
  "山岳にある自分のタウン1つにつき3VP": "instant: gain 3 vp per your town on mountain cell"
  "自分のワーカー3個ごとに1FP": "instant: gain 1 fp per 3 your worker"
  "VPを、自分のタウン1つにつき2点得る。": "instant: gain 2 vp per your town"
  "自分のタウンの数×2VP": "instant: gain 2 vp per your town"
  "現在のラウンド数と同じ数のフードを得る。": "instant: gain round_number food"
  "創世記のカード2枚につき1VP": "instant: gain 1 vp per 2 card in your chronicle"
  "ゲーム終了時：創世記の裏向きのカード1枚につき1VP": "after end_game: gain 1 vp per face_down card in your chronicle"
  "ゲーム終了時、残りのフード3個につき1VP": "after end_game: gain 1 vp per 3 your food"
  "ゲーム終了時、自分のタウンが4つ以上あれば10VP": "after end_game if count your town >= 4: gain 10 vp"
  "ゲーム終了時に、平地か山岳にある自分のコマ1個につき1点": "after end_game:\n gain 1 vp per your piece on cell where cell is plains or cell is mountain"
  "自分のタウン1つにつき1VP（ゲーム終了時）": "after end_game: gain 1 vp per your town"
  "フードを2個得る。自分のタウンが3つ以上あれば、代わりに4個。": "instant:\n if count your town >= 3: gain 4 food\n else: gain 2 food"
  "2VPを得る。手札が0枚なら、代わりに5VPを得る。": "instant:\n if count your hand is 0: gain 5 vp\n else: gain 2 vp"
  "2VPを得る。フードが5個以上ならさらに2VP。": "instant:\n gain 2 vp\n gain 2 vp if your food >= 5"
  "フードがなければ、フードを4個得る。": "instant: gain 4 food if not your food >= 1"
  "手札がないなら3枚引く": "instant: draw 3 if no card in your hand"
  "労働時：フード+1": "after you labour: gain 1 food"
  "労働するたびに1VP": "after you labour: gain 1 vp"
  "【労働】1VP": "after you labour: gain 1 vp"
  "祝福か啓示を行ったとき、1VPを得る。": "after you blessing: gain 1 vp\nafter you revelation: gain 1 vp"
  "繁栄アクションの後、カードを1枚引いてよい。": "after you prosperity: may draw 1"
  "戦争勝利時、+2VP": "after you win_war: gain 2 vp"
  "戦争に負けた場合、フードを2個もらう。": "after you lose_war: gain 2 food"
  "タウンを建てたら、フード1個を払って2FPを得ることができる。": "after you build_town:\n may pay 1 food: gain 2 fp"
  "タウンを建設するたび、そのマスが山岳なら2VP。": "after you build_town if cell is mountain: gain 2 vp"
  "平地にワーカーを配置したとき、フード1": "after you settle plains cell: gain 1 food"
  "他のプレイヤーがタウンを建てるたび、自分は1VP": "after rival build_town: gain 1 vp"
  "誰かが天災を行うたび、2FPを得る。": "after anyone calamity: gain 2 fp"
  "他のプレイヤーは、労働を行うたびに1VPを失う。": "after rival labour: rival lose 1 vp"
  "他のプレイヤーが自分のタウンの隣のマスにワーカーを配置したら1FP": "after rival settle cell next to your town: gain 1 fp"
  "自分のタウンが破壊されたとき、3FPを得る。": "after ruin your town: gain 3 fp"
  "自分のワーカーが取り除かれるたび、フードを1個得る。": "after return your worker: gain 1 food"
  "天災で自分のワーカーが戻されたら2FP": "after return your worker during calamity: gain 2 fp"
  "FPを支払うたびにフード1": "after you pay fp: gain 1 food"
  "フードを3個以上得たとき、1VP": "after you gain food if amount >= 3: gain 1 vp"
  "カードを引くたび、フードを1個得る。": "after you draw: gain 1 food"
  "カードを捨てるたびに1フード（1手番に1回まで）": "once per turn, after you discard card: gain 1 food"
  "手番開始時：フード1": "before you take_turn: gain 1 food"
  "毎ターン終了時、フードが5個以上あれば1VP": "after you take_turn if your food >= 5: gain 1 vp"
  "あなたのターンの終わりに、フードを1個失う。": "after you take_turn: lose 1 food"
  "ラウンド終了時、1FPを得る。": "after play_round: gain 1 fp"
  "終了フェイズにフード2→1FP": "after you end_phase:\n may pay 2 food: gain 1 fp"
  "戦争フェイズの開始時、自分のワーカー1個を隣のマスへ移動してよい。": "before you war_phase: may move your worker to cell next to worker"
  "1ラウンドに1回、戦争に勝ったとき2FP": "once per round, after you win_war: gain 2 fp"
  "ゲーム中1回だけ、戦争に負けたとき5VPを得る。": "once per game, after you lose_war: gain 5 vp"
  "労働したとき、1ラウンドに1回だけ、1FPを得る。": "once per round, after you labour: gain 1 fp"
  "手番終了時、この手番に労働を行っていたら1VP。": "after you take_turn if you labour this turn: gain 1 vp"
  "ゲーム終了時、戦争に勝った回数1回につき2VP": "after end_game: gain 2 vp per count you win_war this game"
  "フードが10個以上になったら、3VPを得る。": "whenever your food >= 10: gain 3 vp"
  "1手番に1回、いつでも、フード3個を払って1FPを得てもよい。": "once per turn, at any time:\n may pay 3 food: gain 1 fp"
  "戦力+1": "add 1 to your strength"
  "戦争の際、あなたの戦力は2上がる。": "add 2 to your strength"
  "戦争時の戦力＋１、勢力ボーナス＋１": "add 1 to your strength\nadd 1 to your power_bonus"
  "係争マスが砂漠なら戦力+2": "add 2 to your strength if battlefield is desert"
  "自分のタウン2つにつき戦力+1": "add 1 per 2 your town to your strength"
  "フードが5個以上ある間、戦力+1": "add 1 to your strength if your food >= 5"
  "勢力ボーナスを2倍にする。": "multiply your power_bonus by 2"
  "活性化エリア数+1": "add 1 to your active_areas"
  "配置コストが1減る。": "subtract 1 from your placing_cost"
  "配置コストは0になる": "set your placing_cost to 0"
  "山岳マスの配置コストは0": "set your placing_cost on mountain cell to 0"
  "砂漠も適地として扱う。": "allow your friendly desert cell"
  "山岳と凍土を適地として扱う。": "allow your friendly cell where cell is mountain or cell is tundra"
  "労働で得るフード+2": "add 2 to your gain food during labour"
  "労働でもらえるフードが2倍になる": "multiply your gain food by 2 during labour"
  "フードを得るとき、追加で1個得る。": "add 1 to your gain food"
  "他のプレイヤーが得るFPは1減る。": "subtract 1 from rival gain fp"
  "補給で支払うフードが1個少なくなる。": "subtract 1 from your pay food during reinforce"
  "補給にフードはかからない。": "set your pay food to 0 during reinforce"
  "エリア選択でFPを支払わなくてよい。": "set your pay fp to 0 during select_area"
  "フードの代わりにFPを支払える。": "allow fp instead of food"
  "FPをフードとして使える。": "allow fp instead of food"
  "あなたはVPを失わない。": "set your lose vp to 0"
  "自分のタウンは破壊されない。": "forbid ruin your town"
  "他のプレイヤーは天災を行えない。": "forbid rival calamity"
  "他のプレイヤーは海のマスにタウンを建設できない。": "forbid rival build_town on sea cell"
  "他のプレイヤーの戦力は3を超えない。": "cap rival strength at 3"
  "天災のサイコロを1回振り直してよい。": "after you roll die during calamity: may reroll die"
  "戦争でサイコロを振ったとき、振り直せる。": "after you roll die during war: may reroll die"
  "自分のタウンが破壊されるとき、代わりに2FPを支払ってもよい。": "instead of ruin your town: may pay 2 fp"
  "戦争に負ける場合、代わりにフードを3個払ってもよい。": "instead of you lose_war: may pay 3 food"
  "このターン、戦力+3": "instant: add 3 to your strength this turn"
  "インスタント：このラウンドの間、あなたの得るフードは2倍になる。": "instant: multiply your gain food by 2 this round"
  "次の自分の手番まで、他のプレイヤーは天災を行えない。": "instant: forbid rival calamity until your next turn"
  "次の手番の開始時に、フードを4個得る。": "instant:\n before the next time you take_turn: gain 4 food"
  "次に労働を行ったとき、3VPを得る。": "instant:\n the next time you labour: gain 3 vp"
  "この手番中、タウンを建設するたび2VP": "instant:\n this turn:\n  after you build_town: gain 2 vp"
  "即時：フード5。戦力-1。": "instant: gain 5 food\nsubtract 1 from your strength"
  "戦力+2／手番終了時：フード-1": "add 2 to your strength\nafter you take_turn: lose 1 food"
  "フード1個を払って1VPを得てもよい。これは何回でも行える。": "instant:\n repeat:\n  may pay 1 food: gain 1 vp\n  else: stop"
  "2VPを失い、フードを6個得る。": "instant:\n lose 2 vp\n gain 6 food"
  "+2フード +1カード": "instant:\n gain 2 food\n draw 1"
  "フード2 1VP失う": "instant: lose 2 food and 1 vp"
  "即時効果：フードを四つ獲得します。": "instant: gain 4 food"
  "このカードを表向きに出したとき、2FPを得る。": "instant: gain 2 fp"
  "カードを表向きに出すたび、1VPを得る。": "after you play_face_up card: gain 1 vp"
  "カードを裏向きで出したとき、1FP。": "after you play_face_down card: gain 1 fp"
  "裏向きでプレイしたとき、フード+1": ~
  "カードを１枚引き、フードを１個得る。": "instant:\n draw 1\n gain 1 food"
  "1ドロー": "instant: draw 1"
  "2枚ドローする。その後、手札から1枚選んで捨てる。": "instant:\n draw 2\n discard card in your hand"
  "山札から2枚引く": "instant: draw 2 from deck"
  "手札を2枚まで捨ててよい。捨てた1枚につき2VP。": "instant:\n discard up to 2 card in your hand\n gain 2 vp per a card in card"
  "手札を2枚捨てることで、5VPを得る。": "instant:\n may discard 2 card in your hand: gain 5 vp"
  "手札からカード1枚を山札の一番下に置き、1枚引く。": "instant:\n bury card in your hand in deck\n draw 1"
  "手札を1枚山札の上に戻す。": "instant: move card in your hand to deck"
  "捨て札をすべて山札に戻してシャッフルする。": "instant:\n move each card in discards to deck\n shuffle deck"
  "山札をシャッフルする": "instant: shuffle deck"
  "山札の上から2枚を捨て札にする。": "instant: discard top 2 of deck"
  "手札のインスタントカードを1枚捨てて3VP": "instant:\n discard instant card in your hand\n gain 3 vp"
  "手札から数字が3以下のカードを1枚捨てる。そうしたら、4VP。": "instant:\n try:\n  discard card in your hand where number of card <= 3\n  gain 4 vp"
  "捨て札にあるカード1枚のインスタント効果を使う。": "instant: use instant of card in discards"
  "捨て札の一番上のカードの数字と同じ数のフードを得る。": "instant: gain (number of top of discards) food"
  "自分の創世記の裏向きのカードを1枚表向きにする。": "instant: turn_up face_down card in your chronicle"
  "あなたの創世記にある表向きのカード1枚につき1FP": "instant: gain 1 fp per face_up card in your chronicle"
  "創世記に数字が5のカードがあれば3VP": "instant: gain 3 vp if any card in your chronicle where number of card is 5"
  "手札の労働のカード1枚につきフード1": "instant: gain 1 food per card in your hand where deed of card is labour"
  "自分以外の全員が2VP失う": "instant: each rival lose 2 vp"
  "他のプレイヤーはそれぞれ1FPを失い、あなたは2FPを得る。": "instant:\n each rival lose 1 fp\n gain 2 fp"
  "他プレイヤー全員フード-1、自分はフード+2": "instant:\n each rival lose 1 food\n gain 2 food"
  "各対戦相手はカードを1枚捨てる。": "instant: each rival discard card in their hand"
  "対戦相手1人を対象とする。そのプレイヤーは3VPを失う。": "instant:\n choose a rival\n rival lose 3 vp"
  "任意のプレイヤー1人はフードを2個失う。": "instant: player lose 2 food"
  "好きなプレイヤー1人から2VP奪う": "instant: steal 2 vp from a rival"
  "他のプレイヤー1人のVPを2減らす。": "instant: a rival lose 2 vp"
  "VPが一番低いプレイヤーは3フードを得る。": "instant: each player with lowest vp gain 3 food"
  "最もVPの高いプレイヤーから1VPを奪う。": "instant: steal 1 vp from player with highest vp"
  "最も多くフードを持っているプレイヤーは、フードを3個失う。": "instant: each player with highest food lose 3 food"
  "フードを5個以上持っている他のプレイヤーは全員、フードを2個失う。": "instant: each (rival where food of rival >= 5) lose 2 food"
  "手札が4枚以上のプレイヤーは手札を1枚捨てる。": "instant:\n each (player where count hand of player >= 4) discard card in their hand"
  "タウンを持っていないプレイヤーは2フードを得る。": "instant: each (player where no town of player) gain 2 food"
  "創世エリアにワーカーがいる他のプレイヤーは1VP失う。": "instant: each (rival where any worker of rival in genesis_area) lose 1 vp"
  "あなたより得点が高いプレイヤーがいるなら、3FPを得る。": "instant: gain 3 fp if any player where points of player > your points"
  "左隣のプレイヤーよりタウンが多ければ3VP": "instant: gain 3 vp if count your town > count town of left_player of you"
  "自分のFPが自分のVPより多い場合、2VPを得る。": "instant: gain 2 vp if your fp > your vp"
  "スタートプレイヤーなら、フード2": "instant: gain 2 food if you is first_player"
  "他のプレイヤー1人にフードを2個渡し、4VPを得る。": "instant:\n pay 2 food\n a rival gain 2 food\n gain 4 vp"
  "他のプレイヤーはそれぞれ、あなたにフードを1個渡す。": "instant: steal 1 food from each rival"
  "プレイヤーの人数と同じ数のフードを得る。": "instant: gain 1 food per player"
  "他のプレイヤーのタウン1つにつき1FP": "instant: gain 1 fp per rival town"
  "創世エリアにある自分のワーカーの数だけVP": "instant: gain 1 vp per your worker in genesis_area"
  "創世エリアに隣接するエリアにある自分のタウン1つにつき2FP": "instant: gain 2 fp per your town in area next to genesis_area"
  "自分のワーカーがいるエリア1つにつき1VPを得る。": "instant: gain 1 vp per area with your worker"
  "自分のコマがある地形の種類数だけFPを得る": "instant: gain 1 fp per terrain with your piece"
  "手元のワーカー2個につきフード1": "instant: gain 1 food per 2 your spare worker"
  "自分のフードの半分（切り捨て）のVPを得る。": "instant: gain (your food / 2 rounded down) vp"
  "フードの半分を失う（端数切り捨て）。": "instant: lose (your food / 2 rounded down) food"
  "FP5につき1VP": "instant: gain 1 vp per 5 your fp"
  "所持フード2個ごとに1点": "instant: gain 1 vp per 2 your food"
  "自分のワーカーを1個手元に戻し、3FPを得る。": "instant:\n return your worker\n gain 3 fp"
  "自分のワーカー2個を種族ボードに戻してもよい。そうしたなら6VPを得る。": "instant:\n may return 2 your worker: gain 6 vp"
  "自分のタウンを1つ破壊して、8VPを得る。": "instant:\n ruin your town\n gain 8 vp"
  "海のマスにいる他のプレイヤーのワーカーをすべて戻す。": "instant: return each rival worker on sea cell"
  "他のプレイヤーは各自、自分のワーカーを1個取り除く。": "instant: each rival return their worker"
  "自分のタウンに隣接する空きマスにワーカーを1個置いてよい。": "instant: may put your spare worker on empty cell next to your town"
  "任意の空きマスにワーカーを2個置く。": "instant: put 2 your spare worker on empty cell"
  "好きなエリアにワーカーを1個配置する。": "instant: place_worker in area"
  "他のプレイヤーのワーカー1個を、隣接する空きマスへ動かす。": "instant: move rival worker to empty cell next to worker"
  "エリアを1つ選び、そのエリアのワーカーをすべて取り除く。": "instant:\n choose area\n return each worker in area"
  "エリアを1つ選び、そこにある自分のコマ1個につき1VP": "instant:\n choose area\n gain 1 vp per your piece in area"
  "創世エリアの地形トークンを取り除く。": "instant: set terrain_token of genesis_area to nothing"
  "FPを10にする。": "instant: set your fp to 10"
  "自分のタウンが0個なら、フード5": "instant: gain 5 food if count your town is 0"
  "自分のワーカーが5個以上いる場合、3VP。そうでない場合、ワーカーを1個創世エリアに配置する。": "instant:\n if count your worker >= 5: gain 3 vp\n else: place_worker in genesis_area"
  "第5ラウンド以降なら5VP、それ以外は2VP": "instant:\n if round_number >= 5: gain 5 vp\n else: gain 2 vp"
  "フードが3個以上あり、かつFPが5以上なら4VP": "instant: gain 4 vp if your food >= 3 and your fp >= 5"
  "創世エリアに自分のタウンがあるなら3VP": "instant: gain 3 vp if any your town in genesis_area"
  "創世エリアに他のプレイヤーのワーカーがいなければ2VP": "instant: gain 2 vp if no rival worker in genesis_area"
  "サイコロを振り、出目×1VP": "instant:\n roll die\n gain 1 vp per your die"
  "サイコロを振る。6が出たら5VPを得る。": "instant:\n roll die\n gain 5 vp if your die is 6"
  "サイコロを1つ振って、その目と同じ数のFPを得る": "instant:\n roll die\n gain (your die) fp"
  "祝福の後、フード1を得る。": "after you blessing: gain 1 food"
  "啓示アクション時、FP+1": "after you revelation: gain 1 fp"
  "繁栄のたびに2VP": "after you prosperity: gain 2 vp"
  "繁栄を行う前に、フードを1個得る。": "before you prosperity: gain 1 food"
  "天災が起きたとき、1FPを得る。": "after anyone calamity: gain 1 fp"
  "あなたが天災を起こしたとき、2VP": "after you calamity: gain 2 vp"
  "自分以外のプレイヤーが啓示をしたら、1FPもらう": "after rival revelation: gain 1 fp"
  "いずれかのプレイヤーがタウンを建設したとき、あなたはフードを1個得る。": "after anyone build_town: gain 1 food"
  "他のプレイヤーが戦争に勝つたび、そのプレイヤーは1FPを失う。": "after rival win_war: rival lose 1 fp"
  "相手が労働したら、その相手からフードを1個奪う": "after rival labour: steal 1 food from rival"
  "戦争に勝ったら2VP。負けたらフード1。": "after you win_war: gain 2 vp\nafter you lose_war: gain 1 food"
  "戦争に勝利した時、敗北したプレイヤーからフードを1個奪う。": "after you win_war: steal 1 food from player where player lose_war this war"
  "戦争に敗北するたび、カードを1枚引いてもよい。": "after you lose_war: may draw 1"
  "山岳にタウンを建設したとき、追加で2VP": "after you build_town on mountain cell: gain 2 vp"
  "創世エリアにワーカーを配置するたび1FP": "after you place_worker in genesis_area: gain 1 fp"
  "ワーカーを配置するたび、フードを1個払って1VPを得てもよい。": "after you settle:\n may pay 1 food: gain 1 vp"
  "ワーカーを移動させるたび、1FP": "after you move worker: gain 1 fp"
  "タウンが建設されるたび、1FP": "after anyone build_town: gain 1 fp"
  "他のプレイヤーのタウンが破壊されたら2VP": "after ruin rival town: gain 2 vp"
  "VPを失うたび、フードを1個得る。": "after you lose vp: gain 1 food"
  "フードを支払ったとき、同じ数のVPを得る。": "after you pay food: gain amount vp"
  "サイコロを振るたび、1FP": "after you roll die: gain 1 fp"
  "サイコロで1が出たら、フード2": "after you roll die if your die is 1: gain 2 food"
  "手番の最初に、手札が2枚以下なら1枚引く。": "before you take_turn if count your hand <= 2: draw 1"
  "自分のターン開始時、フード1を払ってもよい。払ったら1FP。": "before you take_turn:\n may pay 1 food: gain 1 fp"
  "各手番の終了時に、自分のタウン1つにつきフードを1個失う。": ~
  "他のプレイヤーの手番の終了時、フード1": "after rival take_turn: gain 1 food"
  "各ラウンドの開始時、VPが最も少なければ2フード": "before play_round if no player as other where vp of other < your vp: gain 2 food"
  "終了フェイズの開始時に1VP": "before you end_phase: gain 1 vp"
  "エリア選択の後、カードを1枚引く。": "after you select_area: draw 1"
  "ラウンドに一度、啓示を行ったときにカードを1枚引ける。": "once per round, after you revelation: draw 1"
  "毎ラウンド最初に労働したとき、2VP": "once per round, after you labour: gain 2 vp"
  "【1ターンに1度】フードを得た時に発動できる。1VPを得る。": "once per turn, after you gain food: may gain 1 vp"
  "あなたが労働を行った場合に発動する。フードを1個得る。": "after you labour: gain 1 food"
  "労働を行ったとき、フードが3個以下の場合、フードを2個得る。": "after you labour if your food <= 3: gain 2 food"
  "労働した時、手札を1枚捨ててもよい。そうした場合、2VP。そうしなかった場合、フード1。": "after you labour:\n may discard card in your hand: gain 2 vp\n else: gain 1 food"
  "手番終了時にフードを1個支払う。支払えない場合、自分のワーカーを1個戻す。": "after you take_turn:\n try: pay 1 food\n else: return your worker"
  "最終ラウンドなら、戦力+3": "add 3 to your strength if final_round"
  "あなたの戦力に+1": "add 1 to your strength"
  "戦力が1上がる": "add 1 to your strength"
  "＋１戦力": "add 1 to your strength"
  "戦争では戦力を1加算する": "add 1 to your strength"
  "戦争中、他のプレイヤーの戦力は1下がる。": "subtract 1 from rival strength"
  "戦力値+1": "add 1 to your war_total"
  "係争マスが山岳か凍土の場合、戦力＋２": "add 2 to your strength if battlefield is a cell where cell is mountain or cell is tundra"
  "係争マスの隣に自分のタウンがあれば戦力+1": "add 1 to your strength if any your town next to battlefield"
  "手札が3枚以上ある限り、勢力ボーナス+1": "add 1 to your power_bonus if count your hand >= 3"
  "勢力ボーナスは自分のワーカー3個につき1増える": "add 1 per 3 your worker to your power_bonus"
  "配置コストなし": "set your placing_cost to 0"
  "海への配置コストを無視する": "set your placing_cost on sea cell to 0"
  "あなたは海を適地として扱う。": "allow your friendly sea cell"
  "繁栄で得られるVPが1増える": "add 1 to your gain vp during prosperity"
  "啓示の獲得FP+1": "add 1 to your gain fp during revelation"
  "労働時に得るフードを2倍にする。": "multiply your gain food by 2 during labour"
  "あなたが失うVPは1少なくなる": "subtract 1 from your lose vp"
  "VPを得るとき、その量を+1する": "add 1 to your gain vp"
  "カードを引くとき、追加で1枚引く。": "add 1 to your draw"
  "引くカードの枚数+1": "add 1 to your draw"
  "エリア選択で支払うFPが1減る（最低0）": "subtract 1 from your pay fp during select_area"
  "戦争の勝利で得るVP+2": "add 2 to your gain vp during win_war"
  "他のプレイヤーは労働で得るフードが1減る。": "subtract 1 from rival gain food during labour"
  "あなたは天災を行うことができない。": "forbid your calamity"
  "あなたのワーカーは天災で取り除かれない。": "instead of return your worker during calamity: nothing"
  "自分のタウンは天災で破壊されない": "forbid ruin your town during calamity"
  "誰もタウンを建設できない。": "forbid anyone build_town"
  "フード1個の代わりに1FPで支払ってよい。": "allow fp instead of food"
  "補給のとき、フードの代わりにFPを払える。": "allow fp instead of food during reinforce"
  "戦争で振ったサイコロを1ラウンドに1回振り直せる。": "once per round, after you roll die during war: may reroll die"
  "労働を行う代わりに、3VPを得てもよい。": "instead of you labour: may gain 3 vp"
  "VPを失う場合、代わりにフードを1個失う。": "instead of you lose vp: lose 1 food"
  "自分のワーカーが取り除かれるとき、フードを1個払えばそれを防げる。": "instead of return your worker: may pay 1 food"
  "このラウンド中、配置コストは0。": "instant: set your placing_cost to 0 this round"
  "ターン終了時まで戦力＋２": "instant: add 2 to your strength this turn"
  "この手番の間、労働で得るフード+3": "instant:\n this turn: add 3 to your gain food during labour"
  "次の手番、勢力ボーナス+2": "instant:\n before the next time you take_turn: add 2 to your power_bonus this turn"
  "このターンの終了時に、2VPを得る。": "instant:\n this turn:\n  after anyone take_turn: gain 2 vp"
  "次に戦争に勝ったとき、5VPを得る。": "instant:\n the next time you win_war: gain 5 vp"
  "次の労働で得るフードは2倍になる。": "instant:\n before the next time you labour: multiply your gain food by 2 this labour"
  "3FPを得る。次の手番は休み。": "instant:\n gain 3 fp\n skip_turn"
  "戦力+1。戦争に勝ったら、さらに1VP。": "add 1 to your strength\nafter you win_war: gain 1 vp"
  "戦力+2、ただし勢力ボーナス-1": "add 2 to your strength\nsubtract 1 from your power_bonus"
  "即時：2FP\n常時：戦力+1": "instant: gain 2 fp\nadd 1 to your strength"
  "【即時】フード3【ゲーム終了時】2VP": "instant: gain 3 food\nafter end_game: gain 2 vp"
  "ゲーム終了時に5VP": "after end_game: gain 5 vp"
  "ゲーム終了時：-3VP": "after end_game: lose 3 vp"
  "自分の手番中いつでも、2FPを払ってカードを1枚引いてもよい。": "at any time if active_player is you:\n may pay 2 fp: draw 1"
  "インスタント：あなたは3FPを得る。": "instant: gain 3 fp"
  "【インスタント】フードを5個獲得し、1VPを失う。": "instant:\n gain 5 food\n lose 1 vp"
  "即時：山札からカードを2枚引き、手札から1枚を捨て札にする。": "instant:\n draw 2 from deck\n discard card in your hand"
  "【即時】山札の上から2枚を公開する。その数字の合計と同じ数のフードを得る。": "instant:\n reveal top 2 of deck\n gain (sum number of card for each a card in card) food"
  "山札の一番上のカードを捨て札にし、そのカードの数字分のVPを得る。": "instant:\n discard top 1 of deck as shown\n gain (number of the card in shown) vp"
  "手札を1枚公開する。その数字が3以上なら、3VPを得る。": "instant:\n reveal card in your hand\n gain 3 vp if number of card >= 3"
  "手札を1枚捨て、その数字の2倍のフードを得る。": "instant:\n discard card in your hand\n gain (2 * number of card) food"
  "手札から数字が最も大きいカードを1枚捨てる。": "instant: discard card in your hand with highest number"
  "捨て札から数字が1のカードを1枚まで手札に加える。": "instant: pick_up up to 1 card in discards where number of card is 1"
  "捨て札のインスタントを1枚手札に戻す": "instant: pick_up instant card in discards"
  "手札が3枚未満なら、3枚になるまで引く。": "instant: draw_up_to 3 if count your hand < 3"
  "手札を全部捨てて、5枚引き直す。": "instant:\n discard each card in your hand\n draw 5"
  "手札2枚を捨てる → 4VP": "instant:\n may discard 2 card in your hand: gain 4 vp"
  "フードを4個まで支払ってよい。支払った分だけVPを得る。": "instant:\n may:\n  choose number from 0 to 4\n  pay number food\n  gain number vp"
  "フードを好きなだけ払ってよい。払ったフード2個につき1FP。": "instant:\n may:\n  choose number from 0 to your food\n  pay number food\n  gain (number / 2 rounded down) fp"
  "FPを1点支払い、フードを3つ得ることができる。": "instant:\n may pay 1 fp: gain 3 food"
  "2FP支払ってもよい。そうした場合、他のプレイヤーのタウンを1つ選んで破壊する。": "instant:\n may pay 2 fp: ruin rival town"
  "フード3を払うか、2VPを失う。": "instant:\n choose one:\n  pay 3 food\n  lose 2 vp"
  "可能ならフードを2個支払い、4VPを得る。": "instant:\n try:\n  pay 2 food\n  gain 4 vp"
  "あなたと左隣のプレイヤーはフードを2個ずつ得る。": "instant:\n gain 2 food\n left_player of you gain 2 food"
  "両隣のプレイヤーは1VPを失う。": "instant:\n each (rival where rival is left_player of you or rival is right_player of you) lose 1 vp"
  "すべての対戦相手は2フードを失う。": "instant: each rival lose 2 food"
  "他のすべてのプレイヤーはカードを1枚引く。あなたは3VPを得る。": "instant:\n each rival draw 1\n gain 3 vp"
  "全プレイヤーのFPを1減らす。": "instant: each player lose 1 fp"
  "プレイヤー1人を指名する。指名されたプレイヤーはフードを3個失う。": "instant:\n choose player\n player lose 3 food"
  "他のプレイヤー1人を選び、そのプレイヤーの手札をランダムに1枚捨てさせる。": "instant:\n choose a rival\n rival discard random card in their hand"
  "他のプレイヤー1人の手札からランダムに1枚奪う。": "instant:\n choose a rival\n pick_up random card in hand of rival"
  "他のプレイヤー1人を選ぶ。そのプレイヤーのタウン1つにつき1VPを得る。": "instant:\n choose a rival\n gain 1 vp per town of rival"
  "他のプレイヤー1人を選ぶ。そのプレイヤーのフードをすべて奪う。": "instant:\n choose a rival\n steal (food of rival) food from rival"
  "VPトップのプレイヤーから2VP奪う": "instant: steal 2 vp from player with highest vp"
  "FPが最も少ないプレイヤー（複数なら全員）は2FPを得る。": "instant: each player with lowest fp gain 2 fp"
  "VPが自分より高い他のプレイヤー1人から2VPを奪う。": "instant: steal 2 vp from rival where vp of rival > your vp"
  "あなたのVPが最も低い場合、4VPを得る。": "instant: gain 4 vp if no player as other where vp of other < your vp"
  "自分が単独でVP最下位なら5VP": "instant: gain 5 vp if (count player as other where vp of other <= your vp) is 1"
  "他のプレイヤーは全員、フードを2個支払うか、2VPを失う。": "instant:\n each rival choose one:\n  pay 2 food\n  lose 2 vp"
  "他の各プレイヤーは、フードを1個支払わない限り、1VPを失う。": "instant:\n for each rival:\n  rival may pay 1 food\n  else: lose 1 vp"
  "各プレイヤーは手札を1枚捨て、カードを1枚引く。": "instant:\n for each player:\n  player discard card in their hand\n  player draw 1"
  "各プレイヤーは手札をすべて捨て、同じ枚数引く。": "instant:\n for each player:\n  let so_many be count hand of player\n  player discard each card in their hand\n  player draw so_many"
  "他のプレイヤー1人につき、フードを1個得る。": "instant: gain 1 food per rival"
  "自分のワーカー1個を、任意の空きマスへ移動する。": "instant: move your worker to empty cell"
  "自分のワーカーを1個、創世エリアの空いているマスに移動させる。": "instant: move your worker to empty cell in genesis_area"
  "自分の手元のワーカーを1個、海の空きマスに置く。": "instant: put your spare worker on sea empty cell"
  "ワーカー置き場からワーカーを1個、自分のタウンの隣の空きマスに置く。": "instant: put your spare worker on empty cell next to your town"
  "創世エリアに隣接するエリアにワーカーを1個配置してもよい。": "instant: may place_worker in area next to genesis_area"
  "創世エリアにワーカーを2個配置する。": "instant:\n repeat 2 times: place_worker in genesis_area"
  "創世エリア内の相手ワーカーを1個、持ち主に戻す。": "instant: return rival worker in genesis_area"
  "砂漠にあるすべてのワーカーを取り除く。": "instant: return each worker on desert cell"
  "自分のワーカーをすべて戻し、戻した数と同じ数のVPを得る。": "instant:\n let so_many be count your worker\n return each your worker\n gain so_many vp"
  "マスを1つ選び、そのマスのワーカーをすべて戻す。": "instant:\n choose cell\n return each worker on cell"
  "地形を1つ選ぶ。その地形のマスにある自分のワーカー1個につき1VP。": "instant:\n choose terrain\n gain 1 vp per your worker on cell where terrain of cell is terrain"
  "自分のタウンがあるエリア1つにつき2VP": "instant: gain 2 vp per area with your town"
  "自分のタウンに隣接する他のプレイヤーのワーカー1個につき1FP": "instant: gain 1 fp per rival worker next to your town"
  "自分のワーカーとタウン1つにつき1フード": "instant: gain 1 food per (count your worker + count your town)"
  "盤上の自分のコマ2個につき1VP": "instant: gain 1 vp per 2 your piece"
  "自分のタウンの数と同じ枚数のカードを引く。": "instant: draw 1 per your town"
  "創世エリアの空きマス1つにつき1フード": "instant: gain 1 food per empty cell in genesis_area"
  "活性化エリア数と同じ数のVPを得る。": "instant: gain (your active_areas) vp"
  "自分の勢力ボーナスと同じだけフードを得る。": "instant: gain (your power_bonus) food"
  "ラウンド数の半分（切り上げ）のFPを得る": "instant: gain (round_number / 2 rounded up) fp"
  "フードとFPを1ずつ得る。": "instant: gain 1 food and 1 fp"
  "VP、FP、フードをそれぞれ1得る": "instant: gain 1 vp and 1 fp and 1 food"
  "2VP獲得。さらに自分のタウン1つにつき1VP獲得。": "instant:\n gain 2 vp\n gain 1 vp per your town"
  "フード2個、またはFP1点を得る。": "instant:\n choose one:\n  gain 2 food\n  gain 1 fp"
  "どちらかを選ぶ：フード+4／FP+2": "instant:\n choose one:\n  gain 4 food\n  gain 2 fp"
  "次のいずれかを行う。\n1. カードを2枚引く。\n2. 3VPを得る。": "instant:\n choose one:\n  draw 2\n  gain 3 vp"
  "サイコロを1個振り、5以上が出たら5VP。それ以外なら1VP。": "instant:\n roll die\n if your die >= 5: gain 5 vp\n else: gain 1 vp"
  "サイコロを振り、出目が自分のタウンの数以下なら4VP": "instant:\n roll die\n gain 4 vp if your die <= count your town"
  "ダイスを1個振って出目分のフードを獲得": "instant:\n roll die\n gain (your die) food"
  "1D6を振り、出た目と同じだけVPを得る。": "instant:\n roll die\n gain (your die) vp"
  "このラウンドを最終ラウンドにする。": "instant: set final_round to yes"
  "自分が祝福を行った直後に、1VPを得る。": "after you blessing: gain 1 vp"
  "祝福アクションを行うたびに、カードを1枚引く。": "after you blessing: draw 1"
  "啓示を行ったなら、1VP": "after you revelation: gain 1 vp"
  "「労働」の実行後、フードを1個追加で得る。": "after you labour: gain 1 food"
  "労働アクション実行時、1FP獲得": "after you labour: gain 1 fp"
  "労働または繁栄を行うたび、1FP": "after you labour: gain 1 fp\nafter you prosperity: gain 1 fp"
  "あなたが繁栄か天災をしたとき、フード2": "after you prosperity: gain 2 food\nafter you calamity: gain 2 food"
  "天災の後、自分のタウンが1つ以上あれば2VP": "after you calamity if count your town >= 1: gain 2 vp"
  "タウン建設時：+2VP": "after you build_town: gain 2 vp"
  "タウン建設ごとに1FP": "after you build_town: gain 1 fp"
  "自分がタウンを建てた時、他のプレイヤー全員は1VPを失う": "after you build_town: each rival lose 1 vp"
  "適地でないマスにワーカーを配置したとき、1VP": "after you settle cell where cell is not friendly: gain 1 vp"
  "適地にワーカーを配置するたびフード1": "after you settle friendly cell: gain 1 food"
  "他のプレイヤーのワーカーがいるマスにワーカーを配置したとき、フード2": "after you settle cell with rival worker: gain 2 food"
  "凍土か砂漠のマスにワーカーを配置するたび、1FP": "after you settle cell where cell is tundra or cell is desert: gain 1 fp"
  "ワーカー配置時、そのマスが海なら1FP": "after you settle if cell is sea: gain 1 fp"
  "タウンを建設したとき、そのマスに隣接する自分のワーカー1個につき1VP": "after you build_town: gain 1 vp per your worker next to cell"
  "戦争に勝利するたびに、2FPを獲得します。": "after you win_war: gain 2 fp"
  "戦争敗北時：フード+3": "after you lose_war: gain 3 food"
  "戦争に勝つか負けるたび、1FP": "after you win_war: gain 1 fp\nafter you lose_war: gain 1 fp"
  "戦争に勝った時、係争マスが平地なら追加で2VP": "after you win_war if battlefield is plains: gain 2 vp"
  "山岳での戦争に勝ったとき、3VP": "after you win_war if battlefield is mountain: gain 3 vp"
  "山岳での戦争では戦力+2": "add 2 to your strength if battlefield is mountain"
  "他のプレイヤーが戦争に敗北したとき、あなたは1VPを得る。": "after rival lose_war: gain 1 vp"
  "誰かがタウンを建設するたび、そのプレイヤーは1VPを得て、あなたは1FPを得る。": "after anyone build_town:\n player gain 1 vp\n gain 1 fp"
  "他のプレイヤーがFPを得るたび、フード1（1ラウンド1回）": "once per round, after rival gain fp: gain 1 food"
  "他のプレイヤーが天災を行うたび、あなたはカードを1枚引いてもよい。": "after rival calamity: may draw 1"
  "自分のタウンが壊されたら、カードを2枚引く": "after ruin your town: draw 2"
  "自分のワーカーが盤上から取り除かれるたびに1FP": "after return your worker: gain 1 fp"
  "フードを得るたびに1VP。この効果は1ラウンドに1回のみ。": "once per round, after you gain food: gain 1 vp"
  "VPを5点以上一度に得たとき、1FP": "after you gain vp if amount >= 5: gain 1 fp"
  "FPを消費したとき、1VPを得る（1手番1回）。": "once per turn, after you pay fp: gain 1 vp"
  "手札を捨てたとき、フード1": "after you discard card in your hand: gain 1 food"
  "あなたの手番の開始時、あなたのフードが0個なら、フードを2個得る。": "before you take_turn if your food is 0: gain 2 food"
  "手番開始時に1FPを支払ってよい。支払った場合、カードを2枚引く。": "before you take_turn:\n may pay 1 fp: draw 2"
  "ターン開始時：サイコロを振り、6なら3VP": "before you take_turn:\n roll die\n gain 3 vp if your die is 6"
  "手番の終了時、手札が0枚なら2VP": "after you take_turn if count your hand is 0: gain 2 vp"
  "毎手番の終わりに、1フード失う": "after you take_turn: lose 1 food"
  "自分の手番が終わるたびに1VP": "after you take_turn: gain 1 vp"
  "各ラウンド終了時、自分のタウン2つにつき1FP": "after play_round: gain 1 fp per 2 your town"
  "ラウンドの最初に、カードを1枚引く。": "before play_round: draw 1"
  "創世フェイズの開始時、フード1": "before you genesis_phase: gain 1 food"
  "あなたの終了フェイズに、自分のワーカーが6個以上あれば1VP": "after you end_phase if count your worker >= 6: gain 1 vp"
  "終了フェイズ時、フード3個を1VPに交換できる。": "after you end_phase:\n may pay 3 food: gain 1 vp"
  "ゲーム終了時、フード3個につき1VPを獲得する（端数切り捨て）。": "after end_game: gain 1 vp per 3 your food"
  "ゲーム終了時：自分のタウンがあるエリアごとに2VP": "after end_game: gain 2 vp per area with your town"
  "ゲーム終了時、自分のワーカーが盤上に8個以上いれば7VP": "after end_game if count your worker >= 8: gain 7 vp"
  "ゲーム終了時、手札の枚数×1VP": "after end_game: gain 1 vp per card in your hand"
  "ゲーム終了時、最もタウンが多ければ5VP（同数でも可）": "after end_game if no player as other where count town of other > count your town:\n gain 5 vp"
  "ゲームの終わりに、自分のFP4につき1VPを加算する。": "after end_game: gain 1 vp per 4 your fp"
  "終了時得点：3VP": "after end_game: gain 3 vp"
  "ゲーム終了時、一度も戦争に負けていなければ6VP": "after end_game if not you lose_war this game: gain 6 vp"
  "ゲーム中一度だけ、手番開始時にフードを5個得てもよい。": "once per game, before you take_turn: may gain 5 food"
  "あなたの戦力を＋２する。": "add 2 to your strength"
  "戦力は常に+1": "add 1 to your strength"
  "戦争において戦力が2増加する。": "add 2 to your strength"
  "【常時】あなたの戦力は、自分のタウン1つにつき+1される。": "add 1 per your town to your strength"
  "フードを3個以上持っていれば戦力+1": "add 1 to your strength if your food >= 3"
  "自分のVPが最下位の間、戦力+2": "add 2 to your strength if no player as other where vp of other < your vp"
  "係争マスが適地なら戦力+1": "add 1 to your strength if battlefield is friendly"
  "係争マスに隣接する自分のタウン1つにつき戦力+1": "add 1 per your town next to battlefield to your strength"
  "他のプレイヤーの勢力ボーナス-1": "subtract 1 from rival power_bonus"
  "全員の戦力+1": "add 1 to anyone strength"
  "あなたの勢力ボーナスは0になる。": "set your power_bonus to 0"
  "配置コスト−1": "subtract 1 from your placing_cost"
  "他のプレイヤーの配置コストは1増える。": "add 1 to rival placing_cost"
  "凍土マスを適地とみなす。": "allow your friendly tundra cell"
  "すべてのマスが適地になる": "allow your friendly cell"
  "労働のとき、得られるフードが1個増える。": "add 1 to your gain food during labour"
  "啓示で獲得するFPを1増やす": "add 1 to your gain fp during revelation"
  "あなたが得るVPは2倍になる。": "multiply your gain vp by 2"
  "フード獲得量+1": "add 1 to your gain food"
  "戦争に勝ったときに得るVPが2増える。": "add 2 to your gain vp during win_war"
  "繁栄で得るVPは、自分のタウン1つにつき+1": "add 1 per your town to your gain vp during prosperity"
  "補給コストを支払わなくてよい": "set your pay food to 0 during reinforce"
  "フードを支払うとき、代わりにFPを支払ってもよい。": "allow fp instead of food"
  "フードの代わりにVPで支払うことができる": "allow vp instead of food"
  "あなたはFPを失わない。": "set your lose fp to 0"
  "他のプレイヤーは労働を選べない。": "forbid rival labour"
  "他のプレイヤーは、あなたのタウンに隣接するマスにワーカーを配置できない。": "forbid rival settle cell next to your town"
  "あなたは山岳にワーカーを配置できない": "forbid your settle mountain cell"
  "天災の時、サイコロを振り直してもよい。": "after you roll die during calamity: may reroll die"
  "自分が振るサイコロは1回まで振り直せる。": "after you roll die: may reroll die"
  "あなたのタウンが破壊される代わりに、フードを2個失う。": "instead of ruin your town: lose 2 food"
  "1ラウンドに1回、自分のワーカーが戻される場合、代わりに1FPを支払ってよい。": "once per round, instead of return your worker: may pay 1 fp"
  "この手番のみ、勢力ボーナス2倍": "instant: multiply your power_bonus by 2 this turn"
  "このラウンドが終わるまで、他のプレイヤーの戦力-1": "instant: subtract 1 from rival strength this round"
  "次のあなたの手番の開始時まで、自分のタウンは破壊されない。": "instant: forbid ruin your town until your next turn"
  "この手番中、配置コストを支払わなくてよい。": "instant: set your placing_cost to 0 this turn"
  "この手番に得るVPを2倍にする。": "instant: multiply your gain vp by 2 this turn"
  "次にタウンを建設したとき、追加で4VPを得る。": "instant:\n the next time you build_town: gain 4 vp"
  "次の手番の終わりに、5VPを得る。": "instant:\n the next time you take_turn: gain 5 vp"
  "フードを6個得る。次の自分の手番の開始時、フードを3個失う。": "instant:\n gain 6 food\n before the next time you take_turn: lose 3 food"
  "手番をもう1回行う。": "instant: extra_turn"
  "次のプレイヤーは1回休み。": "instant: next_player of you skip_turn"
  "労働したら、フード2か1FP。": "after you labour:\n choose one:\n  gain 2 food\n  gain 1 fp"
  "このカードを捨てて3VP": "instant:\n discard this\n gain 3 vp"
  "フードを1個支払うたびに1VP": "after you pay food: gain amount vp"
  "FPを1得るたび、フード1": "after you gain fp: gain amount food"
  "フード2個を失い、3VPを得てもよい。": "instant:\n may lose 2 food: gain 3 vp"
  "2VPを得て、手札を1枚捨てる。": "instant:\n gain 2 vp\n discard card in your hand"
  "1VPを失う代わりに、フードを4個得る。": "instant:\n lose 1 vp\n gain 4 food"
  "フードが3個以上なら、フードを3個払って5VPを得てもよい。": "instant:\n if your food >= 3:\n  may pay 3 food: gain 5 vp"
  "他のプレイヤーがフードを3個以上持っていれば、1VP": "instant: gain 1 vp if any rival where food of rival >= 3"
  "他のプレイヤーのVPが自分より多ければ2FP": "instant: gain 2 fp if any rival where vp of rival > your vp"
  "他のプレイヤーのタウンが3つ以上あれば2FP": "instant: gain 2 fp if count rival town >= 3"
  "全員のタウン1つにつき1FP": "instant: gain 1 fp per town"
  "他のプレイヤーは自分のタウン1つにつき1フードを失う。": "instant: each rival lose 1 food per their town"
  "他のプレイヤーはあなたのタウン1つにつき1フードを失う。": "instant: each rival lose 1 food per your town"
  "自分のタウン1つにつき、他のプレイヤー全員は1VPを失う。": "instant: each rival lose 1 vp per your town"
  "他のプレイヤーが労働するたび、そのプレイヤーのタウン1つにつき1フード": "after rival labour: gain 1 food per town of rival"
  "他のプレイヤーが労働するたび、自分のタウン1つにつき1フード": "after rival labour: gain 1 food per your town"
  "他のプレイヤーが労働したら、手札を1枚捨てる。": ~
  "他のプレイヤーがタウンを建設するたび、1VP失う": ~
  "他のプレイヤーが戦争に勝ったとき、フードが3個以下なら2フード": "after rival win_war if your food <= 3: gain 2 food"
  "手番開始時、フードを2個得る。手番終了時、フードを1個失う。": "before you take_turn: gain 2 food\nafter you take_turn: lose 1 food"
  "労働したら1VP。カードを1枚引く。": "after you labour:\n gain 1 vp\n draw 1"
  "自分のタウンがあれば1VP、なければフード2": "instant:\n if any your town: gain 1 vp\n else: gain 2 food"
  "自分のタウンが2つあれば3VP": "instant: gain 3 vp if count your town >= 2"
  "フードが3個あれば1VP": "instant: gain 1 vp if your food >= 3"
  "フードを3個持っていれば1VP": "instant: gain 1 vp if your food >= 3"
  "手札が2枚の場合、1VP": "instant: gain 1 vp if count your hand is 2"
  "自分のワーカー2個につき1VP、自分のタウン1つにつき2VP": "instant:\n gain 1 vp per 2 your worker\n gain 2 vp per your town"
  "フード2、自分のタウン1つにつき1VP": "instant: gain 2 food and 1 vp per your town"
  "自分のタウン1つにつき1VPとフード1": "instant: gain 1 vp per your town and 1 food per your town"
  "自分のタウン1つにつきカードを1枚引く": "instant: draw 1 per your town"
  "自分のタウン1つにつき、創世エリアにワーカーを1個配置する": "instant:\n repeat 1 per your town times: place_worker in genesis_area"
  "フードが5個以上なら、1VPを得て、カードを1枚引く。": "instant:\n if your food >= 5:\n  gain 1 vp\n  draw 1"
  "フードを2個払ってもよい。その後、カードを1枚引く。": "instant:\n may pay 2 food\n draw 1"
  "カードを2枚引いてもよい。そうした場合、1枚捨てる。": "instant:\n may draw 2: discard card in your hand"
  "手札を1枚捨てるか、フードを2個払ってもよい。そうしたら3VP。": "instant:\n may:\n  choose one:\n   discard card in your hand\n   pay 2 food\n  gain 3 vp"
  "天災時、フードを2個得る。": "after you calamity: gain 2 food"
  "天災のとき、自分のワーカー1個につき1FP": "after you calamity: gain 1 fp per your worker"
  "他のプレイヤーの天災時、1FP": "after rival calamity: gain 1 fp"
  "他のプレイヤーの手番中、戦力+2": "add 2 to your strength if active_player is not you"
  "自分の手番中、戦力+1": "add 1 to your strength if active_player is you"
  "自分の手番以外の戦争では戦力+2": "add 2 to your strength if active_player is not you"
  "終了フェイズで得るVP+1": "add 1 to your gain vp during end_phase"
  "【即時】あなたはフードを４つ受け取ります。": "instant: gain 4 food"
  "出したらすぐに2FPもらう。": "instant: gain 2 fp"
  "このカードを出したとき、山札から1枚引いて、1VPを得る。": "instant:\n draw 1 from deck\n gain 1 vp"
  "場に出た時、フード3": "instant: gain 3 food"
  "使うと3VP。": "instant: gain 3 vp"
  "インスタント効果：ＶＰ＋４、ＦＰ－１": "instant:\n gain 4 vp\n lose 1 fp"
  "（即時）カード2枚ドロー": "instant: draw 2"
  "即時／フード2個獲得": "instant: gain 2 food"
  "インスタント - 3FPを得る": "instant: gain 3 fp"
  "■インスタント　手札を1枚捨てて4フード": "instant:\n discard card in your hand\n gain 4 food"
  "★即時：2VP": "instant: gain 2 vp"
  "即時：勝利点を3点獲得": "instant: gain 3 vp"
  "即時：信仰を2得る": "instant: gain 2 fp"
  "1回限り：フードを5個得る。": "instant: gain 5 food"
  "カードを二枚ひく": "instant: draw 2"
  "山札の一番上のカードを全員に公開する。": "instant: reveal top of deck"
  "手札を好きなだけ捨てて、同じ枚数だけ引き直す。": "instant:\n discard some card in your hand\n draw count card"
  "手札から2枚まで捨て、捨てたカード1枚につき1FPを得る。": "instant:\n discard up to 2 card in your hand\n gain 1 fp per a card in card"
  "捨て札の中から好きなカードを1枚、手札に加える。": "instant: pick_up card in discards"
  "自分の手札をすべて公開し、2VPを得る。": "instant:\n reveal each card in your hand\n gain 2 vp"
  "他のプレイヤーは各自1枚ずつ手札を捨てる。": "instant: each rival discard card in their hand"
  "自分以外のプレイヤー全員は、フードを1個ずつ失う。": "instant: each rival lose 1 food"
  "あなた以外の各プレイヤーは1FPを得る。あなたは5VPを得る。": "instant:\n each rival gain 1 fp\n gain 5 vp"
  "相手全員に-1VP": "instant: each rival lose 1 vp"
  "相手全員のフードを2個ずつ減らす": "instant: each rival lose 2 food"
  "全員が1VPもらう": "instant: each player gain 1 vp"
  "任意の対戦相手1人は、手札を1枚選んで捨てる。": "instant: a rival discard card in their hand"
  "指定した相手1人のFPを2奪う": "instant: steal 2 fp from a rival"
  "他プレイヤー1名からフード2個を奪い取る。": "instant: steal 2 food from a rival"
  "一番VPの多いプレイヤーからフードを1つもらう": "instant: steal 1 food from player with highest vp"
  "得点が最も低いプレイヤーは2VPを得る。": "instant: each player with lowest points gain 2 vp"
  "あなたのVPが他のどのプレイヤーより少ないなら、4VPを得る。": "instant: gain 4 vp if (count player as other where vp of other <= your vp) is 1"
  "自分よりFPの多い相手1人につき、1FPを得る。": "instant: gain 1 fp per rival where fp of rival > your fp"
  "あなたのタウンの数が他のプレイヤーの誰よりも多ければ3VP": "instant:\n if (count player as other where count town of other >= count your town) is 1:\n  gain 3 vp"
  "フードを3つ払ってよい。払ったなら、自分のワーカーのいるマスにタウンを1つ建てる。": "instant:\n may pay 3 food: build_town on cell with your worker"
  "2FPを消費して、創世エリアにワーカーを1つ配置してもよい。": "instant:\n may:\n  pay 2 fp\n  place_worker in genesis_area"
  "フード2個と1FPを支払うと、6VPを得られる。": "instant:\n may pay 2 food and 1 fp: gain 6 vp"
  "FPを2払うことで、カードを3枚引くことができる。": "instant:\n may pay 2 fp: draw 3"
  "望むなら、フード1個を2VPに交換する。": "instant:\n may pay 1 food: gain 2 vp"
  "自分のワーカーを1個、盤上から取り除いて、4FPを得る。": "instant:\n return your worker\n gain 4 fp"
  "自分のワーカーを最大2個まで選び、それぞれ隣接するマスに移動させる。": "instant: move up to 2 your worker to cell next to worker"
  "ワーカーを1つ、隣の空きマスへ移動できる": "instant: may move your worker to empty cell next to worker"
  "自分のワーカー1体を1マス移動させる": "instant: move your worker to cell next to worker"
  "空いている山岳マス1つに、自分のワーカーを1個置く。": "instant: put your spare worker on empty mountain cell"
  "創世エリアの平地の空きマスにワーカーを置く。": "instant: put your spare worker on plains empty cell in genesis_area"
  "他のプレイヤーのワーカーを1個選び、持ち主の種族ボードに戻す。": "instant: return rival worker"
  "創世エリアにある他プレイヤーのタウン1つを破壊する": "instant: ruin rival town in genesis_area"
  "創世エリアを砂漠にする。": "instant: set terrain_token of genesis_area to desert"
  "任意のエリアに海トークンを置く。": "instant:\n choose area\n set terrain_token of area to sea"
  "タウン（自分の）1つにつき2フード": "instant: gain 2 food per your town"
  "あなたが所有するタウン1つにつき、フードを2個得ます。": "instant: gain 2 food per your town"
  "あなたがコントロールするワーカー1体につき1VP": "instant: gain 1 vp per your worker"
  "自分のタウン数×2のフードを得る": "instant: gain 2 food per your town"
  "平地にいる自分のワーカーの数と同じだけ、フードを得る": "instant: gain 1 food per your worker on plains cell"
  "砂漠マスの自分のコマ1つごとに2FP": "instant: gain 2 fp per your piece on desert cell"
  "自分のワーカーが存在する地形1種類ごとに1VP": "instant: gain 1 vp per terrain with your worker"
  "【創世記】にある自分のカード1枚につき1フード": "instant: gain 1 food per card in your chronicle"
  "創世記の表向きカード2枚ごとに1VP": "instant: gain 1 vp per 2 face_up card in your chronicle"
  "手札の枚数ぶんVPをもらう": "instant: gain 1 vp per card in your hand"
  "残りフード2つにつき1VP": "instant: gain 1 vp per 2 your food"
  "自分のタウンが3つ以上ある場合のみ、5VPを得る。": "instant: gain 5 vp if count your town >= 3"
  "フードを持っていない場合、フード3": "instant: gain 3 food if not your food >= 1"
  "手札が1枚もなければ、4枚引く。": "instant: draw 4 if no card in your hand"
  "FPが10以上あるなら、3VP。なければ1FP。": "instant:\n if your fp >= 10: gain 3 vp\n else: gain 1 fp"
  "5ラウンド目以降であれば、4VPを得る。": "instant: gain 4 vp if round_number >= 5"
  "3ラウンド目までなら、フード4": "instant: gain 4 food if round_number <= 3"
  "現在が第10ラウンド以降なら6VP": "instant: gain 6 vp if round_number >= 10"
  "プレイヤーが4人以上なら2VP": "instant: gain 2 vp if count player >= 4"
  "自分のVPが20点未満なら3VP": "instant: gain 3 vp if your vp < 20"
  "創世エリアに自分のワーカーが2個以上いれば3FP": "instant: gain 3 fp if count your worker in genesis_area >= 2"
  "サイコロを1個振る。出目が4以上なら3VP、3以下なら1VPを得る。": "instant:\n roll die\n gain 3 vp if your die >= 4\n gain 1 vp if your die <= 3"
  "サイコロを1回振り、出た目と同じ個数のフードを得る。": "instant:\n roll die\n gain (your die) food"
  "サイコロを振り、奇数なら2VP、偶数なら2FP": "instant:\n roll die\n gain 2 vp if your die is odd\n gain 2 fp if your die is even"
  "ダイスロールし、出目の半分（切り上げ）のVPを得る": "instant:\n roll die\n gain (your die / 2 rounded up) vp"
  "以下のどちらか一方を選んで実行する：「フードを4個得る」「カードを2枚引く」": "instant:\n choose one:\n  gain 4 food\n  draw 2"
  "次の中から1つ選ぶ：フード3／2FP／2VP": "instant:\n choose one:\n  gain 3 food\n  gain 2 fp\n  gain 2 vp"
  "フード3個、2FP、2VPのいずれかを得る。": "instant:\n choose one:\n  gain 3 food\n  gain 2 fp\n  gain 2 vp"
  "「労働」か「祝福」のどちらかを1回行う。": "instant:\n choose one:\n  labour\n  blessing"
  "すぐに「啓示」を行う。": "instant: revelation"
  "あなたが「祝福」アクションを実行したとき、１VPを獲得する。": "after you blessing: gain 1 vp"
  "祝福をしたら、フード+1": "after you blessing: gain 1 food"
  "祝福の際、1VP": "after you blessing: gain 1 vp"
  "啓示後、カードを1枚引く": "after you revelation: draw 1"
  "繁栄を実行するごとに、追加で1VPを得ます。": "after you prosperity: gain 1 vp"
  "労働アクションのたびに、さらにフードを2個得る。": "after you labour: gain 2 food"
  "天災を起こすたびに、2FPをもらう": "after you calamity: gain 2 fp"
  "タウンを1つ建てるごとに3VP": "after you build_town: gain 3 vp"
  "あなたがタウンを建設した直後、カードを1枚引いてもよい。": "after you build_town: may draw 1"
  "ワーカーを砂漠に配置したら1FP": "after you settle desert cell: gain 1 fp"
  "凍土マスにワーカーを置いたとき、2フード": "after you put (worker) on tundra cell: gain 2 food"
  "戦争に勝った時は、フードを3個得る": "after you win_war: gain 3 food"
  "戦争で敗北した場合、2FPを得る。": "after you lose_war: gain 2 fp"
  "戦争に勝利したとき、フード2個を支払えば、さらに3VP": "after you win_war:\n may pay 2 food: gain 3 vp"
  "他プレイヤーの繁栄のたび、1VP": "after rival prosperity: gain 1 vp"
  "ほかの誰かが天災を起こしたとき、あなたは2フードを得る。": "after rival calamity: gain 2 food"
  "プレイヤーがタウンを建設するたび（自分を含む）、1FP": "after anyone build_town: gain 1 fp"
  "あなたのワーカーが戦争で取り除かれたとき、1FP": "after return your worker during war: gain 1 fp"
  "あなたのタウンが破壊されるたびに、フード3とカード1枚を得る。": "after ruin your town:\n gain 3 food\n draw 1"
  "あなたがVPを失ったとき、同じだけFPを得る。": "after you lose vp: gain amount fp"
  "一度にフードを4個以上獲得したら、1VP": "after you gain food if amount >= 4: gain 1 vp"
  "カードを捨てたとき、それがインスタントなら1FP": "after you discard card if card has instant: gain 1 fp"
  "数字が5のカードを捨てるたび、1VP": "after you discard card where number of card is 5: gain 1 vp"
  "表向きでカードを出すたびに1FP": "after you play_face_up card: gain 1 fp"
  "自分の手番のはじめに1フードもらう": "before you take_turn: gain 1 food"
  "あなたの各手番の終了時に、1VPを得る。": "after you take_turn: gain 1 vp"
  "毎ラウンドの終わりに、フードを1個失う。": "after play_round: lose 1 food"
  "手番終了時、フードが0なら1VP失う。": "after you take_turn if your food is 0: lose 1 vp"
  "手番開始時、フード1個を支払う。支払えないなら、このカードを裏向きにする。": "before you take_turn:\n try: pay 1 food\n else: turn_down this"
  "手番の終わりに、手札を1枚捨てて1枚引いてもよい。": "after you take_turn:\n may discard card in your hand: draw 1"
  "戦争フェイズ終了時、1フード": "after you war_phase: gain 1 food"
  "終了フェイズ：フード2を払って1VP得てもよい": "after you end_phase:\n may pay 2 food: gain 1 vp"
  "ラウンドに1回まで：FPを得たとき、1VPを得る": "once per round, after you gain fp: gain 1 vp"
  "【ターン1回】あなたがフードを支払ったとき、1FPを得る。": "once per turn, after you pay food: gain 1 fp"
  "1ゲームに1回、戦争に敗北する代わりに5FPを支払ってもよい。": "once per game, instead of you lose_war: may pay 5 fp"
  "そのラウンドで初めてタウンを建設したとき、3VP": "once per round, after you build_town: gain 3 vp"
  "ゲーム終了時、あなたのタウン1つにつき追加で1VP": "after end_game: gain 1 vp per your town"
  "ゲーム終了時ボーナス：手元のフード4個につき1VP": "after end_game: gain 1 vp per 4 your food"
  "最終得点計算で、あなたのワーカー2個につき1点を得る。": "after end_game: gain 1 vp per 2 your worker"
  "ゲーム終了時に自分のタウンが1つもなければ8VP": "after end_game if no your town: gain 8 vp"
  "ゲーム終了時、FPが20以上あれば5VPを獲得。": "after end_game if your fp >= 20: gain 5 vp"
  "永続：あなたの戦力は1高くなる。": "add 1 to your strength"
  "戦争でのあなたの戦力＋３": "add 3 to your strength"
  "あなたは戦争で戦力+1を得る。": "add 1 to your strength"
  "戦力に2を加える。": "add 2 to your strength"
  "戦争時、相手の戦力を1下げる。": "subtract 1 from rival strength"
  "海での戦争なら戦力+2": "add 2 to your strength if battlefield is sea"
  "係争マスが海のとき、あなたの戦力は2倍になる。": "multiply your strength by 2 if battlefield is sea"
  "係争マスの地形が山岳ならば、戦力+1": "add 1 to your strength if battlefield is mountain"
  "あなたの勢力ボーナスを1増やす": "add 1 to your power_bonus"
  "勢力ボーナス：+1": "add 1 to your power_bonus"
  "あなたの活性化エリア数は常に1多いものとして扱う。": "add 1 to your active_areas"
  "あなたの配置コストは常に0です。": "set your placing_cost to 0"
  "砂漠マスは、あなたにとって適地です。": "allow your friendly desert cell"
  "凍土をあなたの適地に加える。": "allow your friendly tundra cell"
  "労働で得るフードの数を1増やす。": "add 1 to your gain food during labour"
  "啓示でFPを得るとき、追加で1FPを得る。": "after you gain fp during revelation: gain 1 fp"
  "フードを獲得するたび、追加でフードを1個獲得する。": "after you gain food: gain 1 food"
  "繁栄で得るVPが倍になる": "multiply your gain vp by 2 during prosperity"
  "あなたがFPを支払うとき、支払う量が1減る。": "subtract 1 from your pay fp"
  "FPの支払いは1少なくて済む": "subtract 1 from your pay fp"
  "補給は無料": "set your pay food to 0 during reinforce"
  "フード1個の代わりに、VP1点で支払ってもよい。": "allow vp instead of food"
  "他のプレイヤーは祝福を実行できない。": "forbid rival blessing"
  "あなたのタウンは破壊されません。": "forbid ruin your town"
  "戦争のサイコロを振り直してもよい（1ラウンド1回）": "once per round, after you roll die during war: may reroll die"
  "このターン中、あなたの戦力は＋２される。": "instant: add 2 to your strength this turn"
  "次のあなたの手番まで、他のプレイヤーの戦力-2": "instant: subtract 2 from rival strength until your next turn"
  "このラウンド中、戦争に勝つたびに3VP": "instant:\n this round:\n  after you win_war: gain 3 vp"
  "次の手番の最初に、カードを2枚引く。": "instant:\n before the next time you take_turn: draw 2"
  "次回の繁栄で、追加で3VPを得る。": "instant:\n the next time you prosperity: gain 3 vp"
  "フード3を得る。\nゲーム終了時：1VP": "instant: gain 3 food\nafter end_game: gain 1 vp"
  "戦力+1。ゲーム終了時、2VPを失う。": "add 1 to your strength\nafter end_game: lose 2 vp"
  "戦力＋２。ただし、手番終了時にフードを１個失う。": "add 2 to your strength\nafter you take_turn: lose 1 food"
  "即時：3FP。以後、労働のたびに1VP。": "instant:\n gain 3 fp\n this game:\n  after you labour: gain 1 vp"
  "フードを2個、FPを1失う。": "instant: lose 2 food and 1 fp"
  "フードを2個、FPを1得る。": "instant: gain 2 food and 1 fp"
  # Unclear, or not of this game
  "毎ラウンド、フードを1個得る。": ~
  "タウン1つにつき2VP": "instant: gain 2 vp per your town"
  "山岳のタウン1つにつき2VP": ~
  "ワーカーを1個取り除く。": ~
  "手札を捨てる。": ~
  "各プレイヤーは手札を1枚捨てる。その後、カードを1枚引く。": ~
  "戦争に勝ったら、相手からフードを2個奪う。": ~
  "フードが3個以上なら2VPを得る。さらにカードを1枚引く。": ~
  "2VP。フードが5個以上なら4VP。": ~
  "カードを1枚引き、1VPを得てもよい。": ~
  "この手番、戦力+2。戦争に勝ったら3VP。": ~
  "インスタント：フードを5個得る。手番終了時、フードを2個失う。": ~
  "インスタント：戦力+2": ~
  "フードの半分を失う。": ~
  "好きな資源を2個得る。": ~
  "フードを得る。": ~
  "トップのプレイヤーは2VPを失う。": ~
  "次の戦争で戦力+3": ~
  "労働、1VP": ~
  "フードを2個得る（仮）": ~
  "2VPか3VP？": ~
  "ワーカーを1個配置する。": ~
  "戦争に勝ったら戦力+1": ~
  "手札を1枚捨てれば3VP": ~
  "タウン1つにつき2VP（最大3）": ~
  "フード10以上なら3VP、5以上なら1VP": ~
  "1ラウンドに1回、フード2を払って3VPを得てもよい。": ~
  "自分のタウン1つにつき1VPを得て、フードを2個得る。": ~
  "戦争の前に、フードを1個得る。": ~
  "次の戦争で戦力+2": ~
  "戦争に勝ったら、フードかFPを得る。": ~
  "手番ごとに1VP": ~
  "VPを2〜3得る": ~
  "他のプレイヤーを妨害する。": ~
  "フードを3個得る。TODO:調整": ~
  "フードをたくさん得る": ~
  "戦力+X": ~
  "敵のワーカーを説得して自分のものにする": ~
  "フードを2個得て、それを倍にする": ~
  "労働時、他のプレイヤーは1VP失う。カードを1枚引く。": ~
  "カードを2枚引く。そのカードを捨てる。": ~
  "タウンが2つ以上あるなら活性化エリア数+1": "add 1 to your active_areas if count your town >= 2"
  "戦争に勝つ": ~
  "戦争に勝利する。": ~
  "VPが50以上なら勝利する。": ~
  "労働できない場合、1VP": ~
  "ワーカー+1": ~
  "タウン+1": ~
  "フード1、ワーカー1": ~
  "ワーカーを1個得る。": ~
  "タウンを1つ得る": ~
  "カードを1枚得る代わりに2VP": ~
  "戦力2": ~
  "戦力1につき1VP獲得？": ~
  "労働フード+1強化": ~
  "フード2倍": ~
  "2VP以上得る": ~
  "フード最大3": ~
  "VPを2倍": ~
  "毎ターン1VP": ~
  "毎手番、フードを1個得る。": ~
  "ラウンドごとに1VP": ~
  "たまに1VPを得る": ~
  "海で1VP": ~
  "山岳でフード+1": ~
  "砂漠なら2VP": ~
  "勝ったら勝ち": ~
  "相手のVP-2": ~
  "誰かが2VP失う": ~
  "1人が2VPを失う": ~
  "プレイヤーは2VPを得る。": ~
  "他のプレイヤーがタウンを建設するたび、1VP失わせる": ~
  "フードを2個渡す": ~
  "カードを捨てる": ~
  "カードを引く": ~
  "フードを支払う：3VP": ~
  "フード→VP": ~
  "2FP/3VP": ~
  "フード2/タウン": ~
  "手札-1": ~
  "タウンの数だけ": ~
  "隣のマスにワーカーを置く": ~
  "ワーカーを移動する": ~
  "サイコロを振って出目に応じてVPを得る": ~
  "サイコロの出目+1": ~
  "天災の出目を1増やす": ~
  "労働と啓示を行ったら2VP": ~
  "フード3個とFP1個のどちらも失わない場合": ~
  "フードを2個得る。ただしタウンがある場合を除く。": ~
  "フードを2個得る。ただし戦争中は無効。": ~
  "フードを2個得る（序盤のみ）": ~
  "労働時、フード+1（2回まで）": ~
  "3ラウンド目に5VP": ~
  "2ラウンドの間、戦力+1": ~
  "戦力+1（戦争に勝ったら+2）": ~
  "自分のタウン1つにつき、他のプレイヤーは1VPを失う。カードを引く。": ~
  "フードを2個得てもよいし、1FPを得てもよい。": ~
  "フードを得たら、フードを得る": ~
  "労働時、フードを追加で得る": ~
  "労働の効果を2倍にする": ~
  "祝福を無効にする": ~
  "他のプレイヤーの効果を受けない": ~
  "フードが多いなら2VP": ~
  "手札が少ないプレイヤーは1枚引く": ~
  "一番強いプレイヤーは2VP失う": ~
  "ゲーム終了時、フードをVPに変換する": ~
  "ゲーム終了時、VP2倍": ~
  "ゲーム開始時、フード3": ~
  "他のプレイヤーの手札1枚につき1フード": ~
  "他のプレイヤーのフード1個につき1VP": ~
  "労働したら、フード1。それ以外なら1VP": ~
  "自分のタウン1つにつき1VP、フード2": ~
  "1VPを得る。フードが5個以上なら1VPを得る。FPが5以上なら1VPを得る。": ~
  "フードを2個払ってもよい。3VPを得る。": ~
  "フードを2個払い、3VPを得るか、カードを2枚引く。": ~
  "山札のいちばん上のカードを見て、捨て札にしてもよい。": ~
  "フード2、FPを1失う": ~
  "インスタント - 3FP": ~

settlers:
  "アクション：ワーカー1個と木材を1個支払い、3VPを得る。": "activation:\n pay 1 worker and 1 wood\n gain 3 vp"
  "アクション：カードを1枚捨て、2VPを得る。": "activation:\n discard card in your hand\n require possible\n gain 2 vp"
  "他のプレイヤーが貿易した時、1VPを得る。建設した時、木材を1個得る。": ~
  "アクション：他のプレイヤーにカードを1枚渡し、3VPを得る。": ~
  "アクション：他のプレイヤーからカードを1枚奪う。": ~
  "アクション：カード1枚→2VP": ~
  "アクション：他のプレイヤー1人に木材を1個渡し、石材を2個もらう。": ~
  "アクション：両隣のプレイヤーに木材を1個渡し、4VPを得る。": ~
  "アクション：両隣のプレイヤーから木材を1個奪う。": ~
  "ラウンド終了時、余った食料をすべて支払い、1個につき1VPを得る。": ~
  "ラウンド終了時、ワーカーが残っていれば2VPを得る。": ~
  "ラウンド終了時、余った木材1個につき1VPを得る。": ~
  "ゲーム終了時、手札の赤のカード1枚につき2VP、青のカード1枚につき1VP。": ~
  "木材を生産できない。": ~
  "食料を生産した時、1VPを得る。": ~
  "金貨を生産するたび、1VPを得る。": ~
  "木材を生産する時、追加で1個得る。": ~
  "アクション：ワーカーを1個支払う。赤のカードを建設するたび1VPを得る。": ~
  "アクション：食料を1個支払う。木材を持ち越せる。": ~
  "アクション：金貨を1個支払う。このカードは略奪されない。": ~
  "専用カードを建設するか捨てるたび、1VPを得る。": ~
  "赤のカードを使用または建設するたび、1VPを得る。": ~
  "赤のカードを建設または略奪した時、1VPを得る。": ~
  "アクション：他のプレイヤーの手札を見る。赤のカードがあれば2VPを得る。": ~
  "アクション：共通の山札から2枚引き、赤のカード1枚につき1VPを得る。": ~
  "アクション：手札を2枚捨てる。赤のカード1枚につき2VPを得る。": ~
  "アクション：手札を公開し、赤のカード1枚につき1VPを得る。": ~
  "アクション：共通の山札の上から3枚をめくり、赤のカードがあれば3VPを得る。": ~
  "アクション：共通の山札の上から3枚を公開する。赤のカード1枚につき2VPを得る。": ~
  "生産：金貨を2個得る。略奪できない。": ~
  "赤のカードが2枚以上なければ建設できない。生産：2VP。": ~
  "生産：木材を2個得る。ただし、赤のカードがなければ建設できない。": ~
  "アクション：木材を2個得る。このカードに防御トークンがあれば使えない。": ~
  "アクション：3VPを得る。手札が3枚以上ある時は使用できない。": ~
  "アクション：木材を2個得る。ただし、赤のカードがなければ使えない。": ~
  "アクション：ワーカーを1個支払い、木材を1個得る。赤のカードが3枚以上あれば、木材を2個得る。": ~
  "アクション：木材を1個支払い、2VPを得る。赤のカードがあれば3VP。": ~
  "生産：赤のカード2枚ごとに、金貨1個または2VP。": ~
  "生産：赤のカード1枚につき木材1個か石材1個を得る。": ~
  "生産：木材1個か石材1個、および1VPを得る。": ~
  "生産：1VPと、木材1個か石材1個を得る。": ~
  "生産：木材1個と石材1個、または金貨1個を得る。": ~
  "アクション：木材1個と石材1個か、金貨1個を支払い、3VPを得る。": ~
  "アクション：ワーカー1個と木材1個か石材1個を支払い、3VPを得る。": ~
  "アクション：ワーカー1個と、木材1個か石材1個を支払い、3VPを得る。": ~
  "アクション：金貨1個とこのカードを捨て、6VPを得る。": ~
  "アクション：ワーカー1個と残骸1枚を捨て、3VPを得る。": ~
  "アクション：ワーカー1個と手札1枚を捨て、3VPを得る。": ~
  "アクション：ワーカー1個と、木材か石材を1個支払い、3VPを得る。": ~
  "アクション：2VPを得る。ただし、木材を1個支払う。": ~
  "アクション：3VPを得る代わりに、木材を2個支払う。": ~
  "アクション：3VPを得る（木材を2個支払う）。": ~
  "アクション：他のプレイヤーを1人選び、2VPを得る。": ~
  "アクション：木材、石材、食料から3個支払い、4VPを得る。": ~
  "生産：木材・石材・食料のうち2個を得る。": ~
  "生産：木材、石材、食料の中から2つ選んで得る。": ~
  "生産：木材、石材、食料から好きなものを2個得る。": ~
  "建設時、木材を1個支払う代わりに、石材を1個支払ってもよい。": ~
  "アクション：3VPを得る（木材2個）。": ~
  "アクション：木材1個／2VPを得る。": ~
  "生産：木材1個／石材1個／食料1個を得る。": ~
  "アクション：木材1個／石材1個を支払い、2VPを得る。": ~
  "このカードは略奪できない。": ~
  "建設された時、1VPを得る。": ~
  "施設を略奪された時、1VPを得る。": ~
  "ゲーム終了時、手札にあれば、3VPを得る。": ~
  "ゲーム終了時、貿易置き場にあるなら、3VPを得る。": ~
  "ゲーム終了時、木材1個、石材1個につき2VP。": ~
  "ゲーム終了時、木材1個と石材1個ごとに2VP。": ~
  "他のプレイヤーが貿易を行う時、金貨を1個支払わなければならない。": ~
  "他のプレイヤーがこのカードを略奪する時、追加で略奪トークンを1個支払う。": ~
  "アクション：木材を2個まで支払う。木材1個ごとに石材を2個得る。": ~
  "アクション：木材を好きなだけ支払い、木材1個につき1VPを得る。": ~
  "アクション：他のプレイヤーの施設を1枚選び、手札に戻す。": ~
  "赤のカードを建設する時、追加で木材を1個支払う。": ~
  "貿易を行う時、食料を1個減らす。": ~
  "建設時、木材を1個減らす。": ~
  "赤のカードを建設する時、木材を1個減らす。": ~
  "赤のカードを建設する時、木材-1。": ~
  "生産：木材1、石材1": "production: gain 1 wood and 1 stone"
  "生産：木材×2": "production: gain 2 wood"
  "【生産】ワーカー2人": "production: gain 2 worker"
  "生産フェイズに金貨1枚": "production: gain 1 gold"
  "生産時、食料を2つ得る。": "production: gain 2 food"
  "生産：木材か石材を1個": "production:\n choose one:\n  gain 1 wood\n  gain 1 stone"
  "生産：木材・石材・食料を1個ずつ": "production: gain 1 wood and 1 stone and 1 food"
  "生産：木材1個か石材1個のどちらかを得る": "production:\n choose one:\n  gain 1 wood\n  gain 1 stone"
  "生産：カード1枚": "production: gain 1 new_card"
  "生産：自分の赤の施設1つにつき金貨1": "production: gain 1 gold per red card in your empire"
  "生産：青の施設2枚ごとに1VP": "production: gain 1 vp per 2 blue card in your empire"
  "生産：領地の緑のカード1枚につき木材1（最大3）": "production: gain (smaller of (1 per green card in your empire) and 3) wood"
  "生産：自分の領地に黄色の施設があれば金貨1": "production: gain 1 gold if any yellow card in your empire"
  "生産：残骸置き場のカード1枚につき石材1": "production: gain 1 stone per card in your ruins"
  "生産：木材1／建設ボーナス：2VP": "production: gain 1 wood\nbonus: gain 2 vp"
  "建設ボーナス：略奪トークン2": "bonus: gain 2 torch"
  "建設ボーナス：専用の山札から1枚引く。": "bonus: draw 1 from your faction_deck"
  "建設ボーナス：自分の生産施設1つにつき1VP": "bonus: gain 1 vp per producing card in your empire"
  "建設ボーナス：このラウンドの間、略奪するたびに1VP": "bonus:\n this round:\n  after you raze: gain 1 vp"
  "ボーナス：3VP": "bonus: gain 3 vp"
  "アクション：ワーカー1→木材2": "activation:\n pay 1 worker\n gain 2 wood"
  "アクション：石材2個を払って5VP": "activation:\n pay 2 stone\n gain 5 vp"
  "アクション：木材1と石材1を消費し、金貨2を得る。": "activation:\n pay 1 wood and 1 stone\n gain 2 gold"
  "アクション：食料を1個支払うことで、ワーカーを2個得る。": "activation:\n pay 1 food\n gain 2 worker"
  "アクション：ワーカーを1個払えば2VP": "activation:\n pay 1 worker\n gain 2 vp"
  "アクション（木材1）：2VP": "activation:\n pay 1 wood\n gain 2 vp"
  "アクション：手札を1枚捨て、金貨を1枚得る。": "activation:\n discard card in your hand\n require possible\n gain 1 gold"
  "アクション：木材2個を金貨1個に交換する。": "activation:\n pay 2 wood\n gain 1 gold"
  "アクション：木材か石材を1個支払い、2VPを得る。": "activation:\n choose one:\n  pay 1 wood\n  pay 1 stone\n gain 2 vp"
  "アクション：ワーカー1個を支払い、他のプレイヤー1人から木材を1個奪う。": "activation:\n pay 1 worker\n steal 1 wood from a rival"
  "アクション：自分の施設を1つ捨て、4VPを得る。": "activation:\n discard card in your empire\n require possible\n gain 4 vp"
  "アクション：金貨1枚を払い、共通の捨て札からカードを1枚手札に加える。": "activation:\n pay 1 gold\n pick_up card in common_discards"
  "アクション：ワーカー2を払う。手札のカードを1枚建設する。": "activation:\n pay 2 worker\n build card in your hand"
  "貿易するたび、食料1": "after you make_deal: gain 1 food"
  "貿易を行ったとき、1VPと金貨1": "after you make_deal: gain 1 vp and 1 gold"
  "施設を建設するたびに1VP": "after you build card: gain 1 vp"
  "赤か青の施設を建設したら木材1": "after you build card where card is red or card is blue: gain 1 wood"
  "専用カードを建設した時、カードを1枚得る。": "after you build faction_card: gain 1 new_card"
  "生産施設を建設するたび、ワーカー+1": "after you build producing card: gain 1 worker"
  "他のプレイヤーが略奪するたび、金貨1枚": "after rival raze: gain 1 gold"
  "自分の施設が略奪されたとき、2VPを得る。": "after anyone raze card in your empire: gain 2 vp"
  "特別：略奪するたび石材1": "after you raze: gain 1 stone"
  "ゲーム終了時：自分の灰色の施設1つにつき2点": "after end_game: gain 2 vp per grey card in your empire"
  "ゲーム終了時、金貨1枚につき1VP": "after end_game: gain 1 vp per your gold"
  "ラウンド開始時に木材1": "before play_round: gain 1 wood"
  "建設時に支払う木材が1個減る。": "subtract 1 from your pay wood during build"
  "建設コストの石材-1": "subtract 1 from your pay stone during build"
  "建設に必要な木材が1少なくなる": "subtract 1 from your pay wood during build"
  "建設するとき、木材の代わりに食料を支払ってもよい。": "allow food instead of wood during build"
  "終了フェイズで木材を失わない。": "set your lose wood to 0 during clean_up"
  "金貨を得るたび、1VP（ラウンド1回）": "once per round, after you gain gold: gain 1 vp"
  "木材を得るとき、1個多く得る。": "add 1 to your gain wood"
  "自分の施設の略奪コスト+1": "add 1 to raze_cost of card in your empire"
  "他のプレイヤーは自分の施設を略奪できない。": "forbid rival raze card in your empire"
  "生産：木材を2個": "production: gain 2 wood"
  "生産：食料+1、ワーカー+1": "production: gain 1 food and 1 worker"
  "生産：1VP": "production: gain 1 vp"
  "生産　金貨１枚とカード１枚": "production: gain 1 gold and 1 new_card"
  "生産：木材1個を生産する。": "production: gain 1 wood"
  "毎ラウンドの生産フェイズに、石材を2個得る。": "production: gain 2 stone"
  "生産：木材／石材／食料のいずれか1個": "production:\n choose one:\n  gain 1 wood\n  gain 1 stone\n  gain 1 food"
  "生産：木材or石材 1": "production:\n choose one:\n  gain 1 wood\n  gain 1 stone"
  "生産：あなたの領地にある赤のカード1枚につき、略奪トークンを1個得る（最大3個）。": "production: gain (smaller of (1 per red card in your empire) and 3) torch"
  "生産：自分の専用施設2つにつき1VP": "production: gain 1 vp per 2 faction_card in your empire"
  "生産：自分の領地の施設3枚につきワーカー1": "production: gain 1 worker per 3 card in your empire"
  "生産：貿易置き場のカードの枚数だけ食料を得る": "production: gain 1 food per card in your deals"
  "生産：手札が0枚なら、カードを1枚得る。": "production: gain 1 new_card if count your hand is 0"
  "生産：金貨1。自分の領地に青の施設が3つ以上あれば、さらに金貨1。": "production:\n gain 1 gold\n gain 1 gold if count blue card in your empire >= 3"
  "生産：第3ラウンド以降なら2VP、そうでなければ1VP": "production:\n if round_number >= 3: gain 2 vp\n else: gain 1 vp"
  "生産：食料1を払って2VPを得てもよい。": "production:\n may pay 1 food: gain 2 vp"
  "生産：このカード以外の自分の緑の施設1つにつき木材1": "production: gain 1 wood per green card in your empire except this"
  "このカードを建設したとき、3VPを得る。": "bonus: gain 3 vp"
  "この施設を建てたら、木材2": "bonus: gain 2 wood"
  "建設ボーナス：カードを2枚得る。生産：金貨1": "bonus: gain 2 new_card\nproduction: gain 1 gold"
  "建設ボーナス：他のプレイヤーは全員、木材を1個失う。": "bonus: each rival lose 1 wood"
  "建設ボーナス：自分の領地の赤の施設の数だけVP": "bonus: gain 1 vp per red card in your empire"
  "建設ボーナス：各プレイヤーはワーカーを1個得る。": "bonus: each player gain 1 worker"
  "建設ボーナス：防御トークン1個": "bonus: gain 1 shield"
  "建設ボーナス：共通の山札の上から3枚見て、1枚を手札に加え、残りは捨てる。": "bonus:\n look_at top 3 of common_deck\n pick_up card in card\n discard each card in the rest"
  "アクション：ワーカー2 → 3VP": "activation:\n pay 2 worker\n gain 3 vp"
  "アクション：ワーカー1個＋木材1個→金貨2個": "activation:\n pay 1 worker and 1 wood\n gain 2 gold"
  "アクション：食料1を支払う。2VPを得る。": "activation:\n pay 1 food\n gain 2 vp"
  "起動：石材1を支払って、カード1枚を得る。": "activation:\n pay 1 stone\n gain 1 new_card"
  "アクション：ワーカーを1人使って、木材2か石材2を得る。": "activation:\n pay 1 worker\n choose one:\n  gain 2 wood\n  gain 2 stone"
  "アクション：金貨1枚を支払い、次のどちらかを選ぶ：木材3個を得る／3VPを得る": "activation:\n pay 1 gold\n choose one:\n  gain 3 wood\n  gain 3 vp"
  "アクション：略奪トークン1個を払い、パスしていない他のプレイヤー1人から金貨を1枚奪う。": "activation:\n pay 1 torch\n steal 1 gold from rival where not passed of rival"
  "アクション：木材を3個まで払い、払った木材1個につき1VP": "activation:\n choose number from 0 to 3\n pay number wood\n gain number vp"
  "アクション：手札を1枚捨てる：2VP": "activation:\n discard card in your hand\n require possible\n gain 2 vp"
  "アクション：残骸を1枚捨て、石材を2個得る。": "activation:\n discard card in your ruins\n require possible\n gain 2 stone"
  "アクション：ワーカー1を払い、自分の生産施設1つの生産効果をもう一度使う。": "activation:\n pay 1 worker\n use production of producing card in your empire"
  "アクション：食料1個を払い、自分の赤の施設1つにつき1VPを得る。": "activation:\n pay 1 food\n gain 1 vp per red card in your empire"
  "アクション：金貨1→自分の青の施設1つにつき1VP": "activation:\n pay 1 gold\n gain 1 vp per blue card in your empire"
  "アクション：ワーカー1→カード1枚": "activation:\n pay 1 worker\n gain 1 new_card"
  "アクション：手札を1枚、貿易置き場に置く。": "activation: move card in your hand to your deals"
  "灰色の施設を建設するたびに、石材1個と1VPを得る。": "after you build grey card: gain 1 stone and 1 vp"
  "あなたが専用施設を建てるたび、1VP": "after you build faction_card: gain 1 vp"
  "他のプレイヤーが赤の施設を建設するたび、金貨1": "after rival build red card: gain 1 gold"
  "誰かが貿易を行うたびに1VP": "after anyone make_deal: gain 1 vp"
  "他国の略奪を行ったとき、2VP": "after you raze_rival: gain 2 vp"
  "手札の略奪のたび、木材1": "after you raze_from_hand: gain 1 wood"
  "カードを略奪するたび、追加で1VP": "after you raze card: gain 1 vp"
  "アクション施設を使用するたび、1VP": "after you operate operated card: gain 1 vp"
  "ワーカー変換をするたびに1VP": "after you convert: gain 1 vp"
  "番人の配置を行うたび、食料1": "after you post_guard: gain 1 food"
  "自分の施設が他のプレイヤーに略奪されるたび、金貨2": "after rival raze card in your empire: gain 2 gold"
  "略奪トークンを支払うたび、1VPを得る。": "after you pay torch: gain 1 vp"
  "1ラウンドに1回、貿易をしたとき、カードを1枚得る。": "once per round, after you make_deal: gain 1 new_card"
  "ゲーム終了時、自分の領地のカード2枚につき1VP": "after end_game: gain 1 vp per 2 card in your empire"
  "ゲーム終了時、手札1枚につき1VP": "after end_game: gain 1 vp per card in your hand"
  "ゲーム終了時、赤の施設が最も多ければ5VP": "after end_game if no player as other where count red card in empire of other > count red card in your empire:\n gain 5 vp"
  "終了フェイズの前に、残っている木材2個につき1VP": "before clean_up: gain 1 vp per 2 your wood"
  "終了フェイズで食料を失わない。": "set your lose food to 0 during clean_up"
  "片付けで木材と石材を失わない": "set your lose wood to 0 during tidy_up\nset your lose stone to 0 during tidy_up"
  "生産で得る木材が1増える。": "add 1 to your gain wood during produce"
  "建設の際、石材の支払いを1減らす。": "subtract 1 from your pay stone during build"
  "建設時、石材を1個少なく払う。": "subtract 1 from your pay stone during build"
  "貿易のコストの食料が不要になる。": "set your pay food to 0 during make_deal"
  "貿易で支払う食料は0になる": "set your pay food to 0 during make_deal"
  "食料を木材の代わりに使える。": "allow food instead of wood"
  "ワーカーを木材か石材の代わりに支払ってよい": "allow worker instead of wood or stone"
  "この施設は略奪されない。": "forbid anyone raze this"
  "このカードの略奪コスト+2": "add 2 to raze_cost of this"
  "生産：石材２": "production: gain 2 stone"
  "生産フェイズ：木材1個を得る": "production: gain 1 wood"
  "生産：金貨1枚、1VP": "production: gain 1 gold and 1 vp"
  "生産：ワーカーを3個受け取る": "production: gain 3 worker"
  "【生産】食料2か木材2": "production:\n choose one:\n  gain 2 food\n  gain 2 wood"
  "生産：自分の領地の黄のカード1枚ごとに金貨を1枚（最大3枚まで）": "production: gain (smaller of (1 per yellow card in your empire) and 3) gold"
  "生産：あなたの領地の灰色施設の数だけ石材": "production: gain 1 stone per grey card in your empire"
  "生産：あなたの帝国にある赤の施設1つにつき1VP": "production: gain 1 vp per red card in your empire"
  "生産：共通施設3枚につき1VP": "production: gain 1 vp per 3 common_card in your empire"
  "生産：自分の貿易1つにつき食料1": "production: gain 1 food per card in your deals"
  "生産：領地にアクション施設が2つ以上あるなら、ワーカー2": "production: gain 2 worker if count operated card in your empire >= 2"
  "生産：自分の領地に赤の施設がなければ略奪トークン1": "production: gain 1 torch if no red card in your empire"
  "生産：左隣のプレイヤーの領地の緑の施設1つにつき木材1": "production: gain 1 wood per green card in empire of left_player of you"
  "生産：防御トークン1": "production: gain 1 shield"
  "生産：カードを1枚引く": "production: draw 1"
  "生産：木材1。建設ボーナス：木材2。": "production: gain 1 wood\nbonus: gain 2 wood"
  "生産：スタートプレイヤーなら金貨2、でなければ金貨1": "production:\n if you is first_player: gain 2 gold\n else: gain 1 gold"
  "生産：番人のいる施設1つにつき1VP": "production: gain 1 vp per guarded card in your empire"
  "建設時ボーナス：金貨2": "bonus: gain 2 gold"
  "建設ボーナス：1VPと、カード1枚": "bonus: gain 1 vp and 1 new_card"
  "建設ボーナス：他のプレイヤー1人から食料を2個奪う。": "bonus: steal 2 food from a rival"
  "建設ボーナス：専用の山札から2枚引き、手札を1枚捨てる。": "bonus:\n draw 2 from your faction_deck\n discard card in your hand"
  "建設ボーナス：自分の専用の捨て札からカードを1枚手札に戻す。": "bonus: pick_up card in your faction_discards"
  "建設ボーナス：このラウンド中、建設で支払う木材が1減る。": "bonus:\n this round: subtract 1 from your pay wood during build"
  "建設ボーナス：追加の手番を得る": "bonus: extra_turn"
  "建設ボーナス：ワーカーが0なら、ワーカー3": "bonus: gain 3 worker if your worker is 0"
  "アクション：食料2→4VP": "activation:\n pay 2 food\n gain 4 vp"
  "アクション：木材1を支払い石材2を得る": "activation:\n pay 1 wood\n gain 2 stone"
  "アクション：ワーカー1を支払って、木材・石材・食料のうち1つを得る。": "activation:\n pay 1 worker\n choose one:\n  gain 1 wood\n  gain 1 stone\n  gain 1 food"
  "アクション：ワーカー2個で金貨1枚を得る。": "activation:\n pay 2 worker\n gain 1 gold"
  "アクション：木材1個を2VPに変換": "activation:\n pay 1 wood\n gain 2 vp"
  "アクション：石材を1つ捨てて、2VPを得る。": "activation:\n pay 1 stone\n gain 2 vp"
  "アクション：金貨1枚を支払う。他の各プレイヤーはワーカーを1個失う。": "activation:\n pay 1 gold\n each rival lose 1 worker"
  "アクション：略奪トークン1→他のプレイヤー1人から2VPを奪う": "activation:\n pay 1 torch\n steal 2 vp from a rival"
  "アクション：食料1を払い、共通の山札から2枚引いて1枚捨てる。": "activation:\n pay 1 food\n draw 2 from common_deck\n discard card in your hand"
  "アクション：ワーカー1を払う：次から1つ選ぶ。\n・木材2\n・石材2\n・1VP": "activation:\n pay 1 worker\n choose one:\n  gain 2 wood\n  gain 2 stone\n  gain 1 vp"
  "アクション：手札の専用カードを1枚捨てて、3VP": "activation:\n discard faction_card in your hand\n require possible\n gain 3 vp"
  "アクション：自分の領地の共通カードを1枚捨て札にし、金貨2を得る。": "activation:\n discard common_card in your empire\n require possible\n gain 2 gold"
  "アクション：食料を好きなだけ支払い、1個につき1VP": "activation:\n choose number from 0 to your food\n pay number food\n gain number vp"
  "アクション：木材をすべて支払い、同じ数の石材を得る。": "activation:\n let so_many be your wood\n pay all wood\n gain so_many stone"
  "アクション：ワーカー1を支払い、貿易を行う。": "activation:\n pay 1 worker\n make_deal"
  "アクション：このカードを捨てて、5VPを得る。": "activation:\n discard this\n gain 5 vp"
  "アクション（コスト：石材1）：3VPを得る。": "activation:\n pay 1 stone\n gain 3 vp"
  "アクション：木材1＋石材1＋食料1 ⇒ 6VP": "activation:\n pay 1 wood and 1 stone and 1 food\n gain 6 vp"
  "アクション：金貨1を払って、他のプレイヤー1人の手札を見る。": "activation:\n pay 1 gold\n choose a rival\n look_at each card in hand of rival"
  "アクション：ワーカーを1個払う。自分の領地の施設1枚の生産効果を得る。": "activation:\n pay 1 worker\n use production of card in your empire"
  "あなたが施設を建設するたび、1VPを得る。": "after you build card: gain 1 vp"
  "緑の施設の建設時、1VP": "after you build green card: gain 1 vp"
  "黄色のカードを建設したら金貨+1": "after you build yellow card: gain 1 gold"
  "共通カードを建てるたびにワーカー1": "after you build common_card: gain 1 worker"
  "貿易時、追加で食料1を得る。": "after you make_deal: gain 1 food"
  "他のプレイヤーが貿易をするたびに、あなたは食料を1個得る。": "after rival make_deal: gain 1 food"
  "略奪時、2VP": ~
  "他のプレイヤーの施設を略奪するたび、2VP": "after you raze rival card: gain 2 vp"
  "手札のカードを略奪したとき、1VP": "after you raze card in your hand: gain 1 vp"
  "あなたの施設が略奪されるたび、カードを1枚得る。": "after anyone raze card in your empire: gain 1 new_card"
  "このカードが略奪されたとき、3VPを得る。": "from anywhere, after anyone raze this: gain 3 vp"
  "防御を行うたび、1VP": "after you defend: gain 1 vp"
  "ワーカーを支払うたび1VP（1ラウンド1回）": "once per round, after you pay worker: gain 1 vp"
  "カードを得るたびに1VP": "after you gain new_card: gain 1 vp"
  "パスしたとき、残っているワーカー1個につき1VP": "whenever your passed: gain 1 vp per your worker"
  "各ラウンドの終了時、食料2個につき1VP": "after play_round: gain 1 vp per 2 your food"
  "発見フェイズの後、カードを1枚得る。": "after lookout: gain 1 new_card"
  "アクションフェイズ開始時、ワーカー1": "before action_phase: gain 1 worker"
  "ゲーム終了時、自分の領地の専用カード2枚につき1VP": "after end_game: gain 1 vp per 2 faction_card in your empire"
  "ゲーム終了時、貿易置き場にカードが4枚以上あれば5VP": "after end_game if count your deals >= 4: gain 5 vp"
  "ゲーム終了時：残骸1枚につき1VP": "after end_game: gain 1 vp per card in your ruins"
  "ゲーム終了時、自分の領地の赤と青の施設1つにつき1VP": "after end_game:\n gain 1 vp per card in your empire where card is red or card is blue"
  "施設の建設に必要な石材が1個減る。": "subtract 1 from your pay stone during build"
  "建設の木材コスト-1": "subtract 1 from your pay wood during build"
  "施設を建設するとき、支払う木材が1少なくなる。": "subtract 1 from your pay wood during build"
  "ワーカー変換で支払うワーカーが1個減る。": "subtract 1 from your pay worker during convert"
  "貿易に食料は不要。": "set your pay food to 0 during make_deal"
  "木材を石材として支払ってもよい。": "allow wood instead of stone"
  "建設時、金貨の代わりに食料を使ってよい": "allow food instead of gold during build"
  "食料を次のラウンドに持ち越せる。": "set your lose food to 0 during tidy_up"
  "終了フェイズに金貨を失わない": "set your lose gold to 0 during clean_up"
  "ワーカーを2個まで持ち越せる": "subtract 2 from your lose worker during tidy_up"
  "あなたが得る金貨は1枚増える。": "add 1 to your gain gold"
  "他のプレイヤーはあなたの赤の施設を略奪できない。": "forbid rival raze red card in your empire"
  "あなたの領地のカードの略奪コストは1増える。": "add 1 to raze_cost of card in your empire"
  "あなたは貿易を行えない。": "forbid your make_deal"
  "アクション：木材1": "activation: gain 1 wood"
  "アクション：建設する": "activation: build card in your hand"
  "アクション：1VP": "activation: gain 1 vp"
  "アクション：ワーカー1、木材1→3VP": "activation:\n pay 1 worker and 1 wood\n gain 3 vp"
  "アクション：ワーカー1 木材2": "activation: gain 1 worker and 2 wood"
  "アクション：木材2、石材1を払う。4VP。": "activation:\n pay 2 wood and 1 stone\n gain 4 vp"
  "アクション：木材-2、VP+3": "activation:\n pay 2 wood\n gain 3 vp"
  "アクション：食料1を払ってもよい。そうしたら2VP": "activation:\n may pay 1 food: gain 2 vp"
  "アクション：木材1→石材1か食料1": "activation:\n pay 1 wood\n choose one:\n  gain 1 stone\n  gain 1 food"
  "アクション：木材1か石材1→2VP": "activation:\n choose one:\n  pay 1 wood\n  pay 1 stone\n gain 2 vp"
  "生産：木材1→2VP": "production:\n may pay 1 wood: gain 2 vp"
  "建設ボーナス：木材1→2VP": "bonus:\n pay 1 wood\n gain 2 vp"
  "生産：カード+1": "production: gain 1 new_card"
  "生産：青のカード1枚につき金貨1": "production: gain 1 gold per blue card in your empire"
  "生産：施設2つにつき1VP": "production: gain 1 vp per 2 card in your empire"
  "生産時に木材を得るとき、1個多く得る": "add 1 to your gain wood during produce"
  "生産するたび、1VP": "production: gain 1 vp"
  "施設を建設したとき、それが赤なら1VP": "after you build card if card is red: gain 1 vp"
  "施設を建設するたび、その施設が生産施設なら木材1": "after you build card if card is producing: gain 1 wood"
  "赤の施設を建てるとき、木材1を得る": "after you build red card: gain 1 wood"
  "生産：木材１個を獲得します。": "production: gain 1 wood"
  "生産効果：石材2": "production: gain 2 stone"
  "《生産》食料×1、金貨×1": "production: gain 1 food and 1 gold"
  "毎ラウンド生産：ワーカー2": "production: gain 2 worker"
  "生産：木材と石材を1つずつ": "production: gain 1 wood and 1 stone"
  "生産：VP1": "production: gain 1 vp"
  "生産：勝利点1": "production: gain 1 vp"
  "生産：自分の領地にある緑色のカードの枚数と同じ数の木材を得る。": "production: gain 1 wood per green card in your empire"
  "生産：赤のカード（自分の領地）1枚につき1VP": "production: gain 1 vp per red card in your empire"
  "生産：あなたの領地の赤いカード2枚につき略奪トークン1個": "production: gain 1 torch per 2 red card in your empire"
  "生産：自分の貿易置き場にカードが2枚以上あれば、金貨1": "production: gain 1 gold if count your deals >= 2"
  "生産：食料1個。さらに、自分の領地の黄の施設1枚につき食料1個。": "production:\n gain 1 food\n gain 1 food per yellow card in your empire"
  "生産：石材か木材のどちらか1個を選んで得る。": "production:\n choose one:\n  gain 1 stone\n  gain 1 wood"
  "建設ボーナス：木材２個と石材１個": "bonus: gain 2 wood and 1 stone"
  "建設ボーナス：他の各プレイヤーは金貨を1枚失う。": "bonus: each rival lose 1 gold"
  "建設ボーナス：自分の領地のカード1枚につき1VP（上限6）": "bonus: gain (smaller of (1 per card in your empire) and 6) vp"
  "建設ボーナス：手札を1枚捨ててもよい。そうしたら金貨2枚。": "bonus:\n may discard card in your hand: gain 2 gold"
  "アクション：ワーカーを1個支払って、木材を2個得ます。": "activation:\n pay 1 worker\n gain 2 wood"
  "アクション：食料1個を消費→3VP": "activation:\n pay 1 food\n gain 3 vp"
  "アクション：木材1と石材1を支払うと、4VPを得る。": "activation:\n pay 1 wood and 1 stone\n gain 4 vp"
  "アクション：ワーカー1を払い、他のプレイヤー1人を選ぶ。そのプレイヤーは木材を1個失い、あなたは1VPを得る。": "activation:\n pay 1 worker\n choose a rival\n rival lose 1 wood\n gain 1 vp"
  "アクション：石材1を払い、自分の領地の灰色の施設の数だけVPを得る。": "activation:\n pay 1 stone\n gain 1 vp per grey card in your empire"
  "アクション：木材を1個支払い、次のいずれかを得る：石材2／食料2／2VP": "activation:\n pay 1 wood\n choose one:\n  gain 2 stone\n  gain 2 food\n  gain 2 vp"
  "アクション：手札を2枚捨てて、共通の山札から3枚引く": "activation:\n discard 2 card in your hand\n draw 3 from common_deck"
  "アクション：略奪トークンを1個支払い、左隣のプレイヤーから金貨を1枚奪う。": "activation:\n pay 1 torch\n steal 1 gold from left_player of you"
  "アクション：防御トークン1個を支払い、2VP": "activation:\n pay 1 shield\n gain 2 vp"
  "アクション：1VPを失い、金貨を2枚得る。": "activation:\n lose 1 vp\n gain 2 gold"
  "アクション：ワーカー1を支払う。このラウンド中、あなたが建設するたびに1VPを得る。": "activation:\n pay 1 worker\n this round:\n  after you build: gain 1 vp"
  "アクション：自分の残骸置き場のカードを1枚捨てて、木材と石材を1個ずつ得る。": "activation:\n discard card in your ruins\n require possible\n gain 1 wood and 1 stone"
  "特別：赤の施設を建設するたびに1VPと金貨1枚を得る。": "after you build red card: gain 1 vp and 1 gold"
  "【特別】あなたが貿易を行うたび、1VPを得る。": "after you make_deal: gain 1 vp"
  "特別施設を建てるたび、カードを1枚得る。": "after you build feature card: gain 1 new_card"
  "あなたが共通施設を建設した後、木材を1個得る。": "after you build common_card: gain 1 wood"
  "いずれかのプレイヤーが他国の略奪を行うたび、あなたは1VPを得る。": "after anyone raze_rival: gain 1 vp"
  "他プレイヤーに自分の施設を略奪されたとき、金貨2枚": "after rival raze card in your empire: gain 2 gold"
  "略奪のたびに、ワーカー1": "after you raze: gain 1 worker"
  "施設の使用を行うたび、1VP（1ラウンドに1回）": "once per round, after you activate: gain 1 vp"
  "金貨を得たとき、1ラウンドに1回だけ、追加で金貨1枚を得る。": "once per round, after you gain gold: gain 1 gold"
  "生産フェイズの終了時、木材が5個以上あれば2VP": "after production_phase if your wood >= 5: gain 2 vp"
  "ゲーム終了時：あなたの領地の青のカード1枚につき2VPを得ます。": "after end_game: gain 2 vp per blue card in your empire"
  "ゲーム終了時、残っている金貨2枚につき1VP": "after end_game: gain 1 vp per 2 your gold"
  "ゲーム終了時、自分の領地に施設が10枚以上あれば5VP": "after end_game if count your empire >= 10: gain 5 vp"
  "ゲーム終了時、アクション施設1つにつき1VP": "after end_game: gain 1 vp per operated card in your empire"
  "建設時、あなたが支払う石材は1個少なくなる。": "subtract 1 from your pay stone during build"
  "建設コストが木材1個分安くなる。": "subtract 1 from your pay wood during build"
  "貿易を行う際、食料を支払う必要はない。": "set your pay food to 0 during make_deal"
  "建設の際、石材の代わりに食料を支払うことができる。": "allow food instead of stone during build"
  "終了フェイズで、木材を2個まで残せる。": "subtract 2 from your lose wood during clean_up"
  "石材は終了フェイズで失われない。": "set your lose stone to 0 during clean_up"
  "金貨は持ち越せる。": "set your lose gold to 0 during tidy_up"
  "他のプレイヤーはこの施設を略奪できない。": "forbid rival raze this"
  "木材を得るたび、追加で木材を1個得る。": "after you gain wood: gain 1 wood"
  "ゲーム終了時、特別施設1つにつき1VP": "after end_game: gain 1 vp per feature card in your empire"
  # Unclear, or not of this game
  "木材2": ~
  "毎ラウンド金貨1": ~
  "生産：好きな資源1つ": ~
  "建設時、木材-1": ~
  "アクション：施設を1つ略奪する。": ~
  "生産：鉄1": ~
  "青の施設を建設するコストが1減る。": ~
  "建設時：2VP": "bonus: gain 2 vp"
  "建設したとき、木材を1個得る。": "bonus: gain 1 wood"
  "生産：資源を1個": ~
  "アクション：木材を払ってVPを得る": ~
  "生産：隣の施設1つにつき1VP": ~
  "手番ごとに木材1": ~
  "あなたが貿易するたび、金貨1枚を得る（ラウンド2回まで）。": ~
  "略奪に必要な略奪トークンが1個少なくなる": ~
  "木材1→VP": ~
  "生産：木材1〜2": ~
  "生産：木材または石材": ~
  "アクション：略奪する": ~
  "建設コスト-1": ~
  "生産+1": ~
  "生産を2倍にする": ~
  "木材の生産+1": ~
  "赤の施設1つにつき1VP": ~
  "ワーカー1→木材1": ~
  "アクション：カードを1枚捨てる→資源2": ~
  "ゲーム終了時、資源3個につき1VP": ~
  "生産：施設1": ~
  "生産：赤1": ~
  "生産：赤のカード1枚": ~
  "建設ボーナス：施設を1つ得る": ~
  "貿易1回につき1VP": ~
  "アクション：ワーカー1を置く": ~
  "アクション：木材1→2VP（1ラウンドに2回まで）": ~
  "生産：カード1枚につき1VP": ~
  "生産のたびに1VP": "production: gain 1 vp"
  "アクション：金貨1枚につき2VPと交換": ~
  "生産施設1つにつき1VP": ~
  "アクション施設1つにつき1VP": ~
  "アクション（木材1）2VP": "activation:\n pay 1 wood\n gain 2 vp"

imperium:
  "得点計算：領地カード5枚で8VP。": ~
  "プレイ：手札を2枚引き直す。": ~
  "得点計算：歴史の領地カード1枚につき2VP、民衆カード1枚につき1VP。": ~
  "消耗：人口を1個支払う。カードをプレイした時、物資を1個得る。": ~
  "民衆カードを獲得または無血獲得した時、人口を1個得る。": ~
  "プレイ：山札の上から3枚を捨て、領地カード1枚につき物資を2個得る。": ~
  "プレイ：手札を公開し、不穏カードがなければ進歩を2個得る。": ~
  "プレイ：物資を2個支払い、進歩を1個得る。帝国なら進歩を2個得る。": ~
  "プレイ：領地1枚につき物資1個か人口1個を得る。": ~
  "プレイ：物資2個と人口1個、または進歩2個を得る。": ~
  "カードを引く時、2枚引く。": ~
  "プレイ：他のプレイヤーを1人選び、物資を2個得る。": ~
  "プレイ：他のプレイヤーの場の領地を1枚選び、捨てさせる。": ~
  "プレイ：物資を2個得る（人口1個）。": ~
  "プレイ：物資2個／人口1個を得る。": ~
  "プレイ：物資3個/人口1個を支払い、進歩を2個得る。": ~
  "得点計算：歴史にあるなら4VP。": ~
  "得点計算：物資2個と人口1個ごとに3VPを得る。": ~
  "得点計算：物資1個と人口1個につき1VP。": ~
  "プレイ：他のプレイヤーの場の領地を1枚選び、手札に戻す。": ~
  "プレイ：物資2と人口1": "played: gain 2 materials and 1 population"
  "プレイ時：進歩+1": "played: gain 1 progress"
  "プレイしたとき、カードを2枚引く。": "played: draw 2"
  "このカードをプレイしたら、物資を3個得る。": "played: gain 3 materials"
  "プレイ：物資を3個得て、このカードを歴史に置く。": "played:\n gain 3 materials\n move this to your history"
  "プレイ：物資2→進歩1": "played:\n pay 2 materials\n gain 1 progress"
  "プレイ：人口を1個支払い、市場の領地カードを1枚獲得する。": "played:\n pay 1 population\n acquire region card in market"
  "プレイ：領地カードを1枚獲得する。": "played: acquire region card in market"
  "プレイ：物資3を払い、文明カードか未開カードを1枚無血獲得。": "played:\n pay 3 materials\n break_through card in market where card is civilised or card is uncivilised"
  "プレイ：他のプレイヤーは全員、不穏カードを1枚受け取る。": "played: each rival take_unrest"
  "プレイ：不穏を1枚受け取り、進歩を3得る。": "played:\n take_unrest\n gain 3 progress"
  "プレイ：手札の不穏カードを1枚、不穏の山に戻す。": "played: move unrest card in your hand to unrest_pile"
  "プレイ：手札か捨て札からカードを1枚、歴史に置いてもよい。": "played:\n may:\n  choose one:\n   move card in your hand to your history\n   move card in your discards to your history"
  "プレイ：捨て札からカードを1枚手札に戻す。": "played: pick_up card in your discards"
  "プレイ：アクション+1、カードを1枚引く。": "played:\n gain 1 action_token\n draw 1"
  "プレイ：名声を1枚得る。": "played: gain_fame"
  "プレイ：帝国なら進歩2、そうでなければ物資2。": "played:\n if your crowned: gain 2 progress\n else: gain 2 materials"
  "プレイ：自分が帝国でなければ人口を2得る。": "played: gain 2 population if not your crowned"
  "プレイ：帝国である他のプレイヤーは全員、物資を1個失う。": "played: each (rival where crowned of rival) lose 1 materials"
  "プレイ：場の穀物アイコン1つにつき人口1": "played: gain 1 population per grain card in your play_area"
  "プレイ：自分の場にある領地カード1枚につき物資1を得る。": "played: gain 1 materials per region card in your play_area"
  "プレイ：山札の上から2枚を捨てる。": "played: discard top 2 of your draw_deck"
  "消耗：物資1→人口1": "exhausting:\n pay 1 materials\n gain 1 population"
  "消耗させると、物資を1個得る。": "exhausting: gain 1 materials"
  "消耗：手札を1枚捨てて、カードを1枚引く。": "exhausting:\n discard card in your hand\n draw 1"
  "このカードを消耗して、進歩を1個得る。": "exhausting: gain 1 progress"
  "至点：物資+1": "solstice: gain 1 materials"
  "至点に人口が3以上あれば進歩1": "solstice: gain 1 progress if your population >= 3"
  "毎至点、物資2を払って進歩1を得てもよい。": "solstice:\n may pay 2 materials: gain 1 progress"
  "至点：物資2→進歩1": "solstice:\n may pay 2 materials: gain 1 progress"
  "至点：人口を1個支払う。支払えなければ不穏カードを受け取る。": "solstice:\n try: pay 1 population\n else: take_unrest"
  "得点計算：歴史のカード3枚につき1VP": "scoring: gain 1 vp per 3 card in your history"
  "得点計算時、人口2につき1点": "scoring: gain 1 vp per 2 your population"
  "得点：得点対象の文明カード1枚につき2VP": "scoring: gain 2 vp per your scored civilised card"
  "ゲーム終了時、物資5個ごとに1VP": "scoring: gain 1 vp per 5 your materials"
  "得点計算：帝国なら5VP": "scoring: gain 5 vp if your crowned"
  "得点計算：このカードが歴史にあれば3VP": "scoring: gain 3 vp if this is in your history"
  "即位：帝国になり、進歩を2得る。": "accession:\n set your crowned to yes\n gain 2 progress"
  "領地カードを獲得するたび、人口+1": "after you acquire region card: gain 1 population"
  "カードを無血獲得したとき、物資2": "after you break_through card: gain 2 materials"
  "革新を行ったら進歩1": "after you innovate: gain 1 progress"
  "他のプレイヤーが名声を得るたび、物資を1個得る。": "after rival gain_fame: gain 1 materials"
  "不穏カードを受け取るたび、物資を2個得る。": "after you take_unrest: gain 2 materials"
  "カードをプレイするたびに物資1（1ターン1回）": "once per turn, after you play_card: gain 1 materials"
  "成長か発展をするたび、進歩を1個得る。": "after you grow: gain 1 progress\nafter you develop: gain 1 progress"
  "手番開始時、カードを1枚引く。": "before you take_turn: draw 1"
  "発展で支払う物資が2減る。": "subtract 2 from your pay materials during develop"
  "人口の代わりに物資を支払ってもよい。": "allow materials instead of population"
  "帝国の間、得る進歩+1": "add 1 to your gain progress if your crowned"
  "物資を2個得る。": "played: gain 2 materials"
  "得点計算：自分の領地カード1枚につき1VP": "scoring: gain 1 vp per your scored region card"
  "物資+2": "played: gain 2 materials"
  "【プレイ】人口2、進歩1": "played: gain 2 population and 1 progress"
  "プレイ：2枚引き、1枚捨てる。": "played:\n draw 2\n discard card in your hand"
  "プレイ：物資を2個得る。その後、このカードを歴史に置く。": "played:\n gain 2 materials\n move this to your history"
  "プレイ：進歩2。このカードは歴史へ。": "played:\n gain 2 progress\n move this to your history"
  "プレイ：人口2を支払い、市場から民衆カードを1枚獲得。": "played:\n pay 2 population\n acquire tributary card in market"
  "プレイ：市場のカードを1枚無血獲得する。": "played: break_through card in market"
  "プレイ：市場から領地か民衆を1枚獲得する": "played: acquire card in market where card is region or card is tributary"
  "プレイ：各対戦相手は不穏カードを2枚受け取る。": "played:\n for each rival:\n  repeat 2 times: rival take_unrest"
  "プレイ：他のプレイヤー1人に不穏カードを受け取らせる。": "played: a rival take_unrest"
  "プレイ：手札の不穏カードをすべて不穏の山に戻す。": "played: move each unrest card in your hand to unrest_pile"
  "プレイ：捨て札の不穏カードを2枚まで不穏の山へ戻してよい。": "played: move up to 2 unrest card in your discards to unrest_pile"
  "プレイ：手札を1枚歴史に置き、進歩を2得る。": "played:\n move card in your hand to your history\n gain 2 progress"
  "プレイ：歴史からカードを1枚手札に加える。": "played: pick_up card in your history"
  "プレイ：場の領地カードを2枚捨て札にしてもよい。そうしたら名声を得る。": "played:\n may discard 2 region card in your play_area: gain_fame"
  "プレイ：アクショントークンを1個得て、カードを1枚引く。": "played:\n gain 1 action_token\n draw 1"
  "プレイ：+1アクション +1カード": "played:\n gain 1 action_token\n draw 1"
  "プレイ：他のプレイヤー全員から物資を1個ずつ奪う。": "played: steal 1 materials from each rival"
  "プレイ：物資3か人口2を得る。": "played:\n choose one:\n  gain 3 materials\n  gain 2 population"
  "プレイ：物資2個を支払うか、不穏カードを受け取る。": "played:\n choose one:\n  pay 2 materials\n  take_unrest"
  "プレイ：帝国の場合、進歩を3個得る。": "played: gain 3 progress if your crowned"
  "プレイ：物資を2個得る。帝国なら、代わりに物資を4個得る。": "played:\n if your crowned: gain 4 materials\n else: gain 2 materials"
  "プレイ：手札の不穏カード1枚につき物資1": "played: gain 1 materials per unrest card in your hand"
  "プレイ：自分の場の川アイコンを持つカード1枚につき物資2": "played: gain 2 materials per river card in your play_area"
  "プレイ：場に鉱石アイコンのカードが2枚以上あれば、進歩1": "played: gain 1 progress if count ore card in your play_area >= 2"
  "プレイ：山札の一番上を見る。それを捨ててもよい。": "played:\n look_at top 1 of your draw_deck as shown\n may discard the card in shown"
  "プレイ：この手番中、カードを獲得するたびに進歩1": "played:\n this turn:\n  after you acquire card: gain 1 progress"
  "プレイ：発展を行う。": "played: develop"
  "プレイ：人口が最も多いプレイヤーは不穏カードを受け取る。": "played: each player with highest population take_unrest"
  "プレイ：メインデッキの一番上のカードを手札に加える。": "played: pick_up top of main_deck"
  "プレイ：名声カードを獲得する": "played: gain_fame"
  "消耗：人口1を払い、進歩1を得る。": "exhausting:\n pay 1 population\n gain 1 progress"
  "消耗：物資2を支払う→カードを1枚引く": "exhausting:\n pay 2 materials\n draw 1"
  "消耗：場の領地カード1枚につき物資1": "exhausting: gain 1 materials per region card in your play_area"
  "消耗：手札から不穏カードを1枚不穏の山に置く。": "exhausting: move unrest card in your hand to unrest_pile"
  "至点：カードを1枚引く": "solstice: draw 1"
  "至点のたび、物資を1個失う。": "solstice: lose 1 materials"
  "至点：手札を1枚捨ててもよい。そうした場合、進歩1。": "solstice:\n may discard card in your hand: gain 1 progress"
  "至点：物資が5個以上なら進歩1、そうでなければ物資1": "solstice:\n if your materials >= 5: gain 1 progress\n else: gain 1 materials"
  "得点計算：2VP": "scoring: gain 2 vp"
  "得点計算：進歩5個につき1VP": "scoring: gain 1 vp per 5 your progress"
  "得点計算：自分の場の領地カード1枚につき1VP": "scoring: gain 1 vp per region card in your play_area"
  "得点計算：自分の得点対象の不穏カードが0枚なら5VP": "scoring: gain 5 vp if count your scored unrest card is 0"
  "得点計算：歴史にあるカードの枚数と同じVP": "scoring: gain 1 vp per card in your history"
  "得点計算：-2VP": "scoring: lose 2 vp"
  "即位時、人口を3個得る。": "accession: gain 3 population"
  "貢納：進歩3と人口1": "tribute: gain 3 progress and 1 population"
  "民衆カードを獲得したとき、人口を1個得る。": "after you acquire tributary card: gain 1 population"
  "このカードを獲得したとき、物資を2個得る。": "from anywhere, after you acquire this: gain 2 materials"
  "他のプレイヤーがカードを獲得するたび、物資1": "after rival acquire card: gain 1 materials"
  "反乱を行うたび、進歩を1個得る": "after you revolt: gain 1 progress"
  "カードを消耗させるたび、物資1（各手番1回）": "once per turn, after you exhaust_card: gain 1 materials"
  "発展したとき、カードを1枚引く。": "after you develop: draw 1"
  "整理の前に、物資1": "before you clean_up: gain 1 materials"
  "名声を得るたび、進歩+2": "after you gain_fame: gain 2 progress"
  "人口を支払うたびに物資を1個得る。": "after you pay population: gain 1 materials"
  "物資を得るとき、さらに1個得る。": "add 1 to your gain materials"
  "発展のコストの物資が1減る": "subtract 1 from your pay materials during develop"
  "あなたが支払う人口は1少なくなる。": "subtract 1 from your pay population"
  "進歩を物資として支払える。": "allow progress instead of materials"
  "あなたは不穏カードを受け取らない。": "instead of you take_unrest: nothing"
  "不穏カードを受け取る場合、代わりに物資を2個支払ってもよい。": "instead of you take_unrest: may pay 2 materials"
  "他のプレイヤーは革新を行えない。": "forbid rival innovate"
  "プレイ：人口を2個と物資を1個得る。": "played: gain 2 population and 1 materials"
  "プレイ効果：進歩を2個得る。": "played: gain 2 progress"
  "【プレイ時】カードを3枚引き、手札を1枚歴史に置く。": "played:\n draw 3\n move card in your hand to your history"
  "プレイ：物資4を得る。このカードは歴史に置く。": "played:\n gain 4 materials\n move this to your history"
  "プレイ：物資を2個支払う。市場から未開カードを1枚獲得する。": "played:\n pay 2 materials\n acquire uncivilised card in market"
  "プレイ：人口1を支払い、領地カード1枚を無血獲得する。": "played:\n pay 1 population\n break_through region card in market"
  "プレイ：物資3を支払ってもよい。そうしたら、市場の文明カードを1枚無血獲得する。": "played:\n may pay 3 materials: break_through civilised card in market"
  "プレイ：市場から好きなカードを1枚獲得する。": "played: acquire card in market"
  "プレイ：進歩2を払って名声を得る。": "played:\n pay 2 progress\n gain_fame"
  "プレイ：不穏を2枚受け取り、進歩4を得る。": "played:\n repeat 2 times: take_unrest\n gain 4 progress"
  "プレイ：全プレイヤーが不穏カードを受け取る。": "played: each player take_unrest"
  "プレイ：左隣のプレイヤーは不穏カードを1枚受け取る。": "played: left_player of you take_unrest"
  "プレイ：手札か捨て札の不穏カード1枚を不穏の山に戻す。": "played:\n choose one:\n  move unrest card in your hand to unrest_pile\n  move unrest card in your discards to unrest_pile"
  "プレイ：手札の不穏カードを好きな枚数不穏の山に戻し、戻した1枚につき進歩1": "played:\n move some unrest card in your hand to unrest_pile\n gain 1 progress per a card in card"
  "プレイ：捨て札のカードを2枚まで歴史に送る。": "played: move up to 2 card in your discards to your history"
  "プレイ：手札を2枚捨てて、物資を3個得る。": "played:\n discard 2 card in your hand\n gain 3 materials"
  "プレイ：捨て札を1枚選び、山札の一番上に置く。": "played: move card in your discards to your draw_deck"
  "プレイ：山札の上から3枚を見て、1枚を手札に加え、残りを好きな順で山札の上に戻す。": "played:\n look_at top 3 of your draw_deck\n pick_up card in card\n for each card in the rest in any order: move card to your draw_deck"
  "プレイ：山札の上から2枚を公開し、その中の領地カードをすべて手札に加え、残りを捨て札にする。": "played:\n reveal top 2 of your draw_deck\n pick_up each region card in card\n discard each a card in the rest"
  "プレイ：場のカードを1枚手札に戻す。": "played: pick_up card in your play_area"
  "プレイ：自分の場の領地カード1枚を歴史に置き、進歩3を得る。": "played:\n move region card in your play_area to your history\n gain 3 progress"
  "プレイ：アクションを1回追加で得る。": "played: gain 1 action_token"
  "プレイ：消耗トークンを1個得る": "played: gain 1 exhaust_token"
  "プレイ：他のプレイヤー1人から人口を1個奪う。": "played: steal 1 population from a rival"
  "プレイ：物資が最も多いプレイヤーから物資を2個奪う。": "played: steal 2 materials from player with highest materials"
  "プレイ：帝国のプレイヤーは全員、進歩を1個失う。": "played: each (player where crowned of player) lose 1 progress"
  "プレイ：あなたが帝国ならカードを2枚引く。そうでなければ人口を2得る。": "played:\n if your crowned: draw 2\n else: gain 2 population"
  "プレイ：まだ帝国でない場合、物資3": "played: gain 3 materials if not your crowned"
  "プレイ：歴史のカード2枚につき物資1": "played: gain 1 materials per 2 card in your history"
  "プレイ：自分の場の穀物アイコンの数だけ人口を得る。": "played: gain 1 population per grain card in your play_area"
  "プレイ：場の穀物か川のアイコンを持つカード1枚につき物資1": "played:\n gain 1 materials per card in your play_area where card is grain or card is river"
  "プレイ：物資2か人口1を支払い、進歩2を得る。": "played:\n choose one:\n  pay 2 materials\n  pay 1 population\n gain 2 progress"
  "プレイ：手札が5枚になるまで引く。": "played: draw_up_to 5"
  "プレイ：この手番、支払う物資が1減る。": "played: subtract 1 from your pay materials this turn"
  "プレイ：次の手番の開始時にカードを2枚引く。": "played:\n before the next time you take_turn: draw 2"
  "プレイ：成長を行う": "played: grow"
  "プレイ：終了の合図を出す。": "played: set scoring_called to yes"
  "消耗：進歩+1": "exhausting: gain 1 progress"
  "消耗（物資1）：カードを1枚引く": "exhausting:\n pay 1 materials\n draw 1"
  "消耗：人口2→進歩2": "exhausting:\n pay 2 population\n gain 2 progress"
  "消耗：物資を2個払って、市場からカードを1枚獲得する。": "exhausting:\n pay 2 materials\n acquire card in market"
  "消耗：不穏カードを1枚捨てて、物資1": "exhausting:\n discard unrest card in your hand\n require possible\n gain 1 materials"
  "消耗：帝国なら、アクショントークン1": "exhausting: gain 1 action_token if your crowned"
  "消耗したとき、物資を1個得る": "exhausting: gain 1 materials"
  "消耗効果：他のプレイヤー1人から物資を1個奪う。": "exhausting: steal 1 materials from a rival"
  "至点：人口+1、物資-1": "solstice:\n gain 1 population\n lose 1 materials"
  "至点ごとに進歩を1個得る": "solstice: gain 1 progress"
  "至点時、手札に不穏カードがなければ進歩1": "solstice: gain 1 progress if no unrest card in your hand"
  "至点：場の川アイコン2つにつき進歩1": "solstice: gain 1 progress per 2 river card in your play_area"
  "至点：物資1を払う。できなければ、このカードを捨て札にする。": "solstice:\n try: pay 1 materials\n else: discard this"
  "至点：物資1か人口1を得る。": "solstice:\n choose one:\n  gain 1 materials\n  gain 1 population"
  "至点：各プレイヤーは物資を1個得る。": "solstice: each player gain 1 materials"
  "得点計算：このカードが場にあれば4VP": "scoring: gain 4 vp if this is in_play"
  "得点計算：得点対象の名声カード1枚につき3VP": "scoring: gain 3 vp per your scored fame card"
  "得点計算：自分の民衆カード1枚につき2VP": "scoring: gain 2 vp per your scored tributary card"
  "得点計算：歴史の領地カード1枚につき2点": "scoring: gain 2 vp per region card in your history"
  "得点計算：物資と人口の合計5につき1VP": "scoring: gain 1 vp per 5 (your materials + your population)"
  "得点計算：人口が10以上なら5VP": "scoring: gain 5 vp if your population >= 10"
  "得点計算：得点対象の不穏カード1枚につき-1VP": "scoring: lose 1 vp per your scored unrest card"
  "得点計算：進歩が最も多ければ5VP": "scoring: gain 5 vp if no player as other where progress of other > your progress"
  "ゲーム終了時に3VP": "scoring: gain 3 vp"
  "即位したとき、カードを2枚引く。": "accession: draw 2"
  "即位：帝国になる。進歩2。": "accession:\n set your crowned to yes\n gain 2 progress"
  "文明カードを獲得するたびに、進歩を1個得る。": "after you acquire civilised card: gain 1 progress"
  "獲得か無血獲得をするたび、物資1": "after you acquire: gain 1 materials\nafter you break_through: gain 1 materials"
  "市場からカードを獲得したとき、人口1": "after you acquire card in market: gain 1 population"
  "領地カードを無血獲得した後、カードを1枚引く。": "after you break_through region card: draw 1"
  "他のプレイヤーが不穏カードを受け取るたび、あなたは物資を1個得る。": "after rival take_unrest: gain 1 materials"
  "誰かが成長するたび、進歩1": "after anyone grow: gain 1 progress"
  "発展を行うたび、進歩を2個得る。": "after you develop: gain 2 progress"
  "手番に1回、進歩を得たとき、物資1": "once per turn, after you gain progress: gain 1 materials"
  "あなたの手番終了時、手札が0枚なら進歩1": "after you take_turn if count your hand is 0: gain 1 progress"
  "ラウンド終了時に人口1": "after play_round: gain 1 population"
  "カードを歴史に置くたび、進歩1": "after you move card to your history: gain 1 progress"
  "カードが自分の歴史に置かれたとき、物資1": "after move card to your history: gain 1 materials"
  "革新時、カードを1枚引く。": "after you innovate: draw 1"
  "発動を行うとき、アクショントークンを1個追加で得る。": "after you activate: gain 1 action_token"
  "このカードが場にある限り、人口を得るとき1個多く得る。": "add 1 to your gain population if this is in_play"
  "発展コストの人口-1": "subtract 1 from your pay population during develop"
  "発展の際、物資の代わりに人口で支払える。": "allow population instead of materials during develop"
  "あなたは反乱を行えない": "forbid your revolt"
  "他のプレイヤーは物資を得るとき、1個少なく得る。": "subtract 1 from rival gain materials"
  "不穏カードを受け取る代わりに、人口を1個失ってもよい。": "instead of you take_unrest: may lose 1 population"
  "プレイ：獲得": "played: acquire card in market"
  "プレイ：領地を1枚獲得する": "played: acquire region card in market"
  "プレイ：カードを1枚獲得する": "played: acquire card in market"
  "プレイ：不穏カードを1枚得る": "played: take_unrest"
  "プレイ：名声1を得る": "played: gain_fame"
  "プレイ：人口を2獲得": "played: gain 2 population"
  "プレイ：領地カード1枚につき物資1": "played: gain 1 materials per region card in your play_area"
  "プレイ：不穏カード1枚につき物資1": "played: gain 1 materials per unrest card in your play_area"
  "プレイ：穀物アイコン1つにつき人口1": "played: gain 1 population per grain card in your play_area"
  "至点：自分の領地1枚につき物資1": "solstice: gain 1 materials per region card in your play_area"
  "得点計算：穀物アイコン1つにつき1VP": "scoring: gain 1 vp per your scored grain card"
  "得点計算：山札のカード2枚につき1VP": "scoring: gain 1 vp per 2 card in your draw_deck"
  "消耗：物資1、人口1": "exhausting: gain 1 materials and 1 population"
  "プレイ時、アクション+1": "played: gain 1 action_token"
  "カードをプレイしたとき、物資1": "after you play_card: gain 1 materials"
  "発動時、物資1": "after you activate: gain 1 materials"
  "得点時、2VP": "scoring: gain 2 vp"
  "帝国になったとき、進歩3": "whenever your crowned: gain 3 progress"
  "プレイ：あなたは物資を３個得ます。": "played: gain 3 materials"
  "プレイすると人口+2": "played: gain 2 population"
  "このカードをプレイした時、進歩を1個得て、カードを1枚引く。": "played:\n gain 1 progress\n draw 1"
  "プレイ：人口2を得て、このカードを歴史へ送る。": "played:\n gain 2 population\n move this to your history"
  "プレイ：物資2を支払い、市場の領地カード1枚を獲得。その後このカードを歴史に置く。": "played:\n pay 2 materials\n acquire region card in market\n move this to your history"
  "プレイ：人口を3個支払って名声を1枚獲得する。": "played:\n pay 3 population\n gain_fame"
  "プレイ：市場から文明カードを1枚選んで獲得する。": "played: acquire civilised card in market"
  "プレイ：市場にある未開カードか文明カードのうち1枚を無血獲得する": "played:\n break_through card in market where card is uncivilised or card is civilised"
  "プレイ：他のプレイヤーはそれぞれ不穏カードを1枚取る。": "played: each rival take_unrest"
  "プレイ：他の全員に不穏カードを1枚ずつ受け取らせる。": "played: each rival take_unrest"
  "プレイ：不穏カードを手札から1枚、不穏の山に返す。": "played: move unrest card in your hand to unrest_pile"
  "プレイ：あなたの捨て札から不穏カードを1枚選び、不穏の山に戻してもよい。": "played: may move unrest card in your discards to unrest_pile"
  "プレイ：手札から最大2枚を歴史に置く。": "played: move up to 2 card in your hand to your history"
  "プレイ：手札を1枚、歴史に加えてもよい。そうしたら進歩1。": "played:\n may move card in your hand to your history: gain 1 progress"
  "プレイ：山札から2枚引く。": "played: draw 2 from your draw_deck"
  "プレイ：捨て札をすべて山札に戻してシャッフルする。": "played:\n move each card in your discards to your draw_deck\n shuffle your draw_deck"
  "プレイ：自分の場の領地カードを1枚捨て札にして、物資を4個得る。": "played:\n discard region card in your play_area\n gain 4 materials"
  "プレイ：アクショントークン+1": "played: gain 1 action_token"
  "プレイ：あなたが帝国なら進歩を2個、そうでなければ人口を2個得る。": "played:\n if your crowned: gain 2 progress\n else: gain 2 population"
  "プレイ：帝国でないなら、人口3": "played: gain 3 population if not your crowned"
  "プレイ：あなたの場にある穀物アイコンのカードの枚数だけ、人口を得る。": "played: gain 1 population per grain card in your play_area"
  "プレイ：他のプレイヤー1人から進歩を1個奪い、不穏カードを受け取る。": "played:\n steal 1 progress from a rival\n take_unrest"
  "プレイ：物資3個を払うか人口1個を払う。このカードを不穏の山に戻す。": "played:\n choose one:\n  pay 3 materials\n  pay 1 population\n move this to unrest_pile"
  "消耗：物資を1個支払い、カードを1枚引きます。": "exhausting:\n pay 1 materials\n draw 1"
  "消耗させて、人口1": "exhausting: gain 1 population"
  "消耗：人口を1個払うと物資を3個得る": "exhausting:\n pay 1 population\n gain 3 materials"
  "消耗：手札1枚を捨て札にする。物資を2個得る。": "exhausting:\n discard card in your hand\n require possible\n gain 2 materials"
  "消耗：山札の一番上のカードを見る。": "exhausting: look_at top of your draw_deck"
  "消耗：捨て札から領地カードを1枚手札に加える。": "exhausting: pick_up region card in your discards"
  "至点：人口が5個以上あるなら、進歩を1個得る。": "solstice: gain 1 progress if your population >= 5"
  "至点：物資を1個支払ってもよい。支払わなかった場合、このカードを捨て札にする。": "solstice:\n may pay 1 materials\n else: discard this"
  "至点の処理で、物資を1個得る。": "after you keep_solstice: gain 1 materials"
  "各至点で人口1": "solstice: gain 1 population"
  "至点：あなたの場の領地カード3枚につき進歩1": "solstice: gain 1 progress per 3 region card in your play_area"
  "得点計算：あなたの歴史にあるカード2枚ごとに1VP": "scoring: gain 1 vp per 2 card in your history"
  "得点計算：あなたの得点対象の川アイコンのカード1枚につき2VP": "scoring: gain 2 vp per your scored river card"
  "得点計算：物資4個につき1点": "scoring: gain 1 vp per 4 your materials"
  "得点計算時に帝国であれば、4VPを得る。": "scoring: gain 4 vp if your crowned"
  "得点計算：不穏度が0なら5VP": "scoring: gain 5 vp if your unrest_held is 0"
  "得点計算：手札1枚につき1VP": "scoring: gain 1 vp per card in your hand"
  "即位：帝国になり、カードを2枚引く。": "accession:\n set your crowned to yes\n draw 2"
  "あなたが領地カードを獲得したとき、物資を1個得る。": "after you acquire region card: gain 1 materials"
  "カードを獲得するか無血獲得するたびに、進歩1": "after you acquire card: gain 1 progress\nafter you break_through: gain 1 progress"
  "あなたが成長したとき、人口を2個得る。": "after you grow: gain 2 population"
  "他のプレイヤーが発展するたび、あなたは進歩を1個得る。": "after rival develop: gain 1 progress"
  "不穏を受け取ったとき、カードを1枚引く": "after you take_unrest: draw 1"
  "1手番に1回、物資を支払ったとき、人口を1個得る。": "once per turn, after you pay materials: gain 1 population"
  "あなたが反乱を行った後、カードを2枚引く。": "after you revolt: draw 2"
  "手番終了時、アクショントークンが残っていれば物資1": "after you take_turn if your action_token >= 1: gain 1 materials"
  "あなたが得る人口は1個多くなる。": "add 1 to your gain population"
  "発展に必要な物資が1個少なくなる。": "subtract 1 from your pay materials during develop"
  "物資の代わりに進歩で支払うことができる。": "allow progress instead of materials"
  # Unclear, or not of this game
  "プレイ：カードを1枚歴史に置く。": ~
  "プレイ：金貨2": ~
  "プレイ：蛮族なら物資2": ~
  "プレイ：カードを1枚廃棄する。": ~
  "至点：資源を1つ得る": ~
  "プレイ：領地を得る代わりに何かする": ~
  "プレイ：不穏1": ~
  "プレイ：名声+1": ~
  "プレイ：帝国1": ~
  "プレイ：カードを1枚戻す": ~
  "プレイ：不穏カードを1枚戻す": ~
  "得点計算：カード1枚につき1VP？": ~
  "獲得時、物資2": ~
  "プレイ：発展コスト-1": ~
  "プレイ：文明カードを1枚得る": ~
  "得点計算：カード5枚につき1VP": ~
  "プレイ：帝国なら物資を2個、そうでなければ人口を2個支払う。": ~

deck-builder:
  "仕事：手札を好きなだけ捨てる。捨て札1枚につき1金を得る。": ~
  "仕事：次の手番の開始時、+1カード。+1金。": ~
  "仕事：働き手をもう1枚雇える。": ~
  "仕事：カードをもう1枚購入できる。": ~
  "仕事：手札を2枚まで引く。": ~
  "仕事：山札の上から3枚を見る。財産を1枚捨てる。": ~
  "妨害：他のプレイヤーに手札を1枚捨てさせる。": ~
  "仕事：左隣のプレイヤーの手札を1枚選び、捨てさせる。": ~
  "仕事：カードを1枚引く（山札の一番上のカードを手札に加える）。": ~
  "仕事：手配権+1（カードを1枚雇える）。": ~
  "仕事：カードを2枚引く（3枚引く）。": ~
  "仕事：2金を得る（3金）。": ~
  "仕事：+2金（+3金）": ~
  "仕事：次の手番、他のプレイヤーはカードを購入できない。": ~
  "手札にある時、カードを購入できない。": ~
  "仕事：手札をすべて捨て、手札1枚につき1金を得る。": ~
  "仕事：手札をすべて捨て、手札の枚数だけカードを引く。": ~
  "仕事：他のプレイヤーに手札を1枚ずつ渡す。": ~
  "仕事：他のプレイヤーの手札を1枚ずつ捨てる。": ~
  "仕事：この手番中、カードを購入する時、お金を1減らす。": ~
  "仕事：この手番中、カードを購入する時、-1金。": ~

duel:
  "発動：自分の生き物からダメージカウンターをすべて取り除く。": ~
  "発動：相手の生き物に2ダメージを与える。": ~
  "各手番の開始時、泡を1個得る。": ~
  "各手番の終わりに、ライフを1点失う。": ~
  "各ターン終了時、このカードからダメージカウンターをすべて取り除く。": ~
  "発動：相手は生き物を1体捨てる。": ~
  "発動：相手の生き物を1体選び、捨てさせる。": ~
  "発動：相手の手札を1枚選び、捨てさせる。": ~
  "発動：場に生き物がいなければ、カードを2枚引く。": ~
  "発動：場の生き物をすべて手札に戻す。": ~
  "発動：場の生き物1体に2ダメージを与える。": ~
  "発動：場のカードをすべて撃破する。": ~
  "発動：場の生き物すべてに1ダメージを与える。": ~
  "発動：この手番中、パワー+2。": ~
  "発動：この手番中、相手の生き物のパワー-1、かたさ-1。": ~
  "自分の潮だまりのカードのパワーを+1し、かたさを+1する。": ~
  "自分の生き物のパワー+1、かたさ+1。": ~
  "発動：手札を1枚捨てる代わりに、ライフを2点失ってもよい。": ~
  "発動：泡を2個支払う代わりに、ライフを2点支払う。": ~
  "発動：泡を2個支払う代わりに、手札を1枚捨ててもよい。": ~
  "このカードは撃破できない。": ~
  "相手の生き物が攻撃された時、カードを1枚引く。": ~
  "このカードが攻撃された時、カードを1枚引く。": ~
  "このカードは相手に攻撃されない。": ~
  "このカードは攻撃されない。": ~
  "発動：次の手番の開始時、相手はライフを2点失う。": ~
  "発動：次の手番、相手はカードをプレイできない。": ~
  "発動：次のターン、相手はカードを引けない。": ~
  "発動：次のターン、相手は攻撃できない。": ~
  "捨て札にあるなら、自分の生き物のパワーを+1する。": ~
  "捨て札にある時、手番の開始時にライフを1点得る。": ~
  "このカードが場に出た時、パワーを+2する。カードを1枚引く。": ~
  "このカードが場に出た時、相手の生き物のパワーを-1する。": ~
  "このカードが場に出た時、手札が3枚以下なら、このカードのパワーを+2する。": ~
  "相手の生き物が場に出た時、相手はライフを1点失う。": ~
  "生き物が場に出たら、ライフを1点得る。": ~
  "自分の生き物が場に出た時、ライフを1点得る。": ~
  "生き物が場に出た時、カードを1枚引く。": ~
  "相手が攻撃した時、ライフを1点失う。": ~
  "相手がカードを引いた時、手札を1枚捨てる。": ~
  "相手がカードを引く時、代わりにライフを1点失う。": ~
  "相手がライフを得る時、代わりにライフを1点失う。": ~
  "相手が攻撃する時、泡を1個支払わなければならない。": ~
  "相手がカードをプレイする時、追加で泡を1個支払う。": ~
  "発動：自分の生き物に成長カウンターを1個ずつ置く。": ~
  "発動：相手の生き物にダメージを1点ずつ与える。": ~
  "発動：相手の手札を1枚選び、山札の上に戻す。": ~
  "発動：相手の捨て札をすべて山札に戻す。": ~
  "発動：相手の生き物1体を捨て札に置く。": ~
  "発動：相手の生き物1体をデッキに戻す。": ~
  "発動：相手の生き物1体を山札の上に戻す。": ~
  "発動：相手の生き物をすべて手札に戻す。": ~
  "発動：相手の生き物1体を手札に戻す。": ~
  "発動：このターン、攻撃した時、ライフを1点得る。": ~
  "技をプレイする時、泡を1個減らす。": ~
