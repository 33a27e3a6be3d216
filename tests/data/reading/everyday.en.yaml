# English as designers type it, by game: the words, and the effect that they mean, or ~ if they must be refused.
# Model-written, by the author of the English table, so it guards what is read and measures nothing.

populous:
  # Goods
  "Instant: +3 food": "instant: gain 3 food"
  "[Instant] Get 2 FP & 1 VP!": "instant: gain 2 fp and 1 vp"
  "Instant - 2 VP": "instant: gain 2 vp"
  "Instant: -2 VP, +5 food": "instant:\n lose 2 vp\n gain 5 food"
  "When you play this card, you gain 4 food.": "instant: gain 4 food"
  "ETB: gain +2 faith": "instant: gain 2 fp"
  "One-time: food x3": "instant: gain 3 food"
  "Gain three food tokens from the supply.": "instant: gain 3 food"
  "Gain 3 FP or 4 food (your choice).": "instant:\n choose one:\n  gain 3 fp\n  gain 4 food"
  "Gain 2 food, plus 1 more for each town you have.": "instant:\n gain 2 food\n gain 1 food per your town"
  "Gain 1 food and 1 FP for each of your towns.": ~
  "For each town you own, gain 1 food and 1 FP.": "instant: gain 1 food per your town and 1 fp per your town"
  "Gain as much food as you have workers on the map.": "instant: gain 1 food per your worker"
  "Gain X VP, where X is the number of towns you control.": "instant: gain (count your town) vp"
  "Gain VP equal to the current round number.": "instant: gain round_number vp"
  "Gain VP equal to half your food, rounded down.": "instant: gain (your food / 2 rounded down) vp"
  "Gain VP equal to half your food.": ~
  "Gain 1 VP per 2 food you have (max 5).": "instant: gain (smaller of (1 per 2 your food) and 5) vp"
  "Gain 1 FP per card in hand.": "instant: gain 1 fp per card in your hand"
  "Gain 1 FP for each face-down card in your chronicle.": "instant: gain 1 fp per face_down card in your chronicle"
  "Gain 1 food per opponent.": "instant: gain 1 food per rival"
  "Double your food.": "instant: gain (your food) food"
  "Gain 1 food for each worker you have on plains.": "instant: gain 1 food per your worker on plains cell"
  "2 FP for each of your pieces on a desert space": "instant: gain 2 fp per your piece on desert cell"
  "Gain 1 VP for each enemy town in the genesis area.": "instant: gain 1 vp per rival town in genesis_area"
  "Gain 1 FP for each area in which you have at least one worker.": "instant: gain 1 fp per area with your worker"
  "Gain 1 VP for each card you have.": ~
  "Gain some food.": ~
  "Gain 1-3 food.": ~
  "Gain 2 food/FP.": ~
  "Gain 2 gold.": ~
  "Gain 2 VP (or 3?)": ~
  # Costs and exchanges
  "Trade 3 food for 2 VP.": "instant:\n pay 3 food\n gain 2 vp"
  "You may convert 2 food into 1 FP, up to 3 times.": "instant: repeat 3 times: may pay 2 food: gain 1 fp"
  "You may spend 2 FP for 3 VP.": "instant: may pay 2 fp: gain 3 vp"
  "You may gain 3 VP by paying 2 food.": "instant: may pay 2 food: gain 3 vp"
  "Pay 2 food. If you do, draw 2 cards.": "instant:\n pay 2 food\n draw 2"
  "You may pay 1 FP; if you do, draw a card.": "instant: may pay 1 fp: draw 1"
  "You may discard a card to gain 2 FP.": "instant: may discard card in your hand: gain 2 fp"
  "Discard a card to gain 2 FP.": "instant:\n try:\n  discard card in your hand\n  gain 2 fp"
  "You may sacrifice a worker. If you do, gain 4 VP.": "instant: may return your worker: gain 4 vp"
  "Pay up to 3 food. Gain 2 VP for each food paid.": "instant:\n choose number from 0 to 3\n pay number food\n gain (2 * number) vp"
  "Spend any amount of food and gain that many VP.": "instant:\n choose number from 0 to your food\n pay number food\n gain number vp"
  "Lose all your food. Gain 1 VP for each FP lost this way.": ~
  "Pay 2 food: gain 3 VP": ~
  "Discard a card and 2 food.": ~
  "Lose 2 VP unless you pay 1 food.": "instant:\n may pay 1 food\n else: lose 2 vp"
  "Once per turn, at any time, you may pay 2 food to gain 1 FP.": "once per turn, at any time: may pay 2 food: gain 1 fp"
  # Cards
  "Draw 3, discard 1.": "instant:\n draw 3\n discard card in your hand"
  "Draw two cards, then discard two cards.": "instant:\n draw 2\n discard 2 card in your hand"
  "+2 Cards +1 Food": "instant:\n draw 2\n gain 1 food"
  "Draw until you have 6 cards in hand.": "instant: draw_up_to 6"
  "Draw up to 6 cards.": ~
  "Discard your hand, then draw 6 cards.": "instant:\n discard each card in your hand\n draw 6"
  "Discard any number of cards, then draw that many.": "instant:\n discard some card in your hand\n draw (count them)"
  "Discard up to 2 cards. Gain 2 food for each card discarded this way.": "instant:\n discard up to 2 card in your hand\n gain 2 food per (count them)"
  "Look at the top 3 cards of the deck, keep 1 and discard the rest.": "instant:\n look_at top 3 of deck\n pick_up one of them\n discard the rest"
  "Return a card from the discard pile to your hand.": "instant: pick_up card in discards"
  "Reveal the top card of the deck. Gain food equal to its number.": "instant:\n reveal top 1 of deck as shown\n gain (number of shown) food"
  "Swap hands with an opponent.": "instant: swap your hand with rival"
  "Draw a card for each town you have.": "instant: draw (1 per your town)"
  # Other players
  "All opponents lose 2 FP.": "instant: each rival lose 2 fp"
  "each opp -1 food": "instant: each rival lose 1 food"
  "Every other player must discard a card.": "instant: each rival discard card in their hand"
  "Steal 1 food from each opponent.": "instant: steal 1 food from each rival"
  "Each opponent gives you 1 food.": "instant: steal 1 food from each rival"
  "Steal up to 2 food.": ~
  "Choose an opponent. They lose 3 FP.": "instant:\n choose rival\n rival lose 3 fp"
  "Gain 3 food; everyone else gains 1 food.": "instant:\n gain 3 food\n each rival gain 1 food"
  "Each opponent loses 2 VP unless they pay 1 food.": "instant:\n each rival may pay 1 food\n else: lose 2 vp"
  "Each opponent with more VP than you loses 2 VP.": "instant: each (rival where vp of rival > your vp) lose 2 vp"
  "Each opponent loses 1 VP if they have a town.": "instant: for each rival: rival lose 1 vp if any town of rival"
  "Each player gains 1 food per town they have.": "instant: each player gain 1 food per their town"
  "Steal 2 VP from the player with the most VP.": "instant: steal 2 vp from player with highest vp"
  "The player with the most VP loses 3 VP.": ~
  "The player(s) with the most food lose 2 food.": "instant: each player with highest food lose 2 food"
  "The player to your left discards a card.": "instant: left_player of you discard card in their hand"
  "If you have the fewest VP, gain 5 VP.": "instant: gain 5 vp if you is a player with lowest vp"
  "If you have more towns than any other player, gain 4 VP.": "instant: gain 4 vp if no (rival where count town of rival >= count your town)"
  "If an opponent has more food than you, gain 2 food.": "instant: gain 2 food if any (rival where food of rival > your food)"
  "If you are behind, gain 2 VP.": ~
  # The board
  "Remove an opponent's worker from the genesis area.": "instant: return rival worker in genesis_area"
  "Destroy all enemy workers in the genesis area.": "instant: return each rival worker in genesis_area"
  "Ruin one opposing town.": "instant: ruin rival town"
  "Place an extra worker in the genesis area.": "instant: place_worker in genesis_area"
  "Put one of your workers on any empty sea cell.": "instant: put your spare worker on empty sea cell"
  "Move one of your workers to an adjacent empty cell.": "instant: move your worker to empty cell next to worker"
  "Destroy towns.": ~
  "Take another turn after this one.": "instant: extra_turn"
  "Take a Labour or Revelation action.": "instant:\n choose one:\n  labour\n  revelation"
  # Conditions
  "If you have no food, gain 4 food.": "instant: gain 4 food if your food is 0"
  "If you don't have any towns, gain 3 VP.": "instant: gain 3 vp if no your town"
  "Gain 2 VP. If you control 3+ towns, gain 5 VP instead.": "instant:\n if count your town >= 3: gain 5 vp\n else: gain 2 vp"
  "Gain 2 food (4 if you have a town).": "instant:\n if any your town: gain 4 food\n else: gain 2 food"
  "Gain 1 FP. If it's round 8 or later, gain 2 more.": "instant:\n gain 1 fp\n gain 2 fp if round_number >= 8"
  "if food >= 5: +2 VP": "instant: gain 2 vp if your food >= 5"
  "Gain 3 FP unless you have a town.": "instant: gain 3 fp if not any your town"
  "Draw a card and gain 1 VP if you have a town.": ~
  "If you won a war this round, gain 3 VP.": "instant: gain 3 vp if you win_war this round"
  "Roll a die and gain that much food.": "instant:\n roll die\n gain (your die) food"
  "Roll 1d6. Gain FP equal to the result.": "instant:\n roll die\n gain (your die) fp"
  "Roll a die. On 4+, gain 3 VP; otherwise lose 1 VP.": "instant:\n roll die\n if your die >= 4: gain 3 vp\n else: lose 1 vp"
  "Roll a die. 1-3: gain 2 food. 4-6: gain 2 FP.": "instant:\n roll die\n if your die <= 3: gain 2 food\n else: gain 2 fp"
  # Triggers
  "Whenever you take the Labour action, gain 2 extra food.": "after you labour: gain 2 food"
  "When you labor, +1 VP": "after you labour: gain 1 vp"
  "Blessing: +1 FP": "after you blessing: gain 1 fp"
  "After resolving Calamity, draw a card.": "after you calamity: draw 1"
  "Passive: every time you win a war, steal 1 FP from an opponent.": "after you win_war: steal 1 fp from a rival"
  "If you lose a war, gain 2 FP.": "after you lose_war: gain 2 fp"
  "After Labour or Blessing, gain 1 FP.": "after you labour: gain 1 fp\nafter you blessing: gain 1 fp"
  "Once per round, after Labour or Blessing, gain 1 FP.": ~
  "When you place a worker on desert, gain 2 FP.": "after you settle desert cell: gain 2 fp"
  "Whenever you place a worker, gain 1 food.": "after you settle: gain 1 food"
  "When an opponent builds a town next to one of your towns, they lose 1 VP.": "after rival build_town on cell next to your town: rival lose 1 vp"
  "Whenever a town is built, gain 1 FP.": "after anyone build_town: gain 1 fp"
  "When one of your towns is ruined, gain 3 FP.": "after anyone ruin your town: gain 3 fp"
  "When you play a card face down, gain 1 food.": "after you play_face_down: gain 1 food"
  "Whenever you gain 3 or more food at once, gain 1 VP.": "after you gain food if amount >= 3: gain 1 vp"
  "Whenever you pay FP, gain that much food.": "after you pay fp: gain amount food"
  "When you build a town, gain 2 VP (once per round).": "once per round, after you build_town: gain 2 vp"
  "1/game: when you lose a war, +5 FP": "once per game, after you lose_war: gain 5 fp"
  "Start of your turn: +1 food": "before you take_turn: gain 1 food"
  "End of turn: if you have 0 food, gain 2 food": "after you take_turn if your food is 0: gain 2 food"
  "During your end phase, gain 1 FP.": "after you end_phase: gain 1 fp"
  "End of game: 3 VP per town you have": "after end_game: gain 3 vp per your town"
  "Worth 4 VP at the end of the game.": "after end_game: gain 4 vp"
  "When the game ends, score 2 VP for each different terrain type you have a town on.": "after end_game: gain 2 vp per terrain with your town"
  "If one of your towns would be ruined, you may pay 2 food to prevent it.": "instead of ruin your town: may pay 2 food"
  "Each turn, gain 1 food.": ~
  "Whenever you attack, gain 1 VP.": ~
  # Standing changes
  "+1 strength in wars": "add 1 to your strength"
  "War: +2 strength": "add 2 to your strength"
  "You get +1 strength for each town you have.": "add 1 per your town to your strength"
  "As long as you have 5+ food, you have +1 strength.": "add 1 to your strength if your food >= 5"
  "Opponents get -1 strength.": "subtract 1 from rival strength"
  "+2 strength in wars on mountains": "add 2 to your strength if battlefield is mountain"
  "When you win a war on a sea cell, gain 2 food.": "after you win_war if battlefield is sea: gain 2 food"
  "When you take Labour on a sea cell, gain 2 food.": ~
  "Add 1 to your power bonus.": "add 1 to your power_bonus"
  "Your active area count is 1 higher.": "add 1 to your active_areas"
  "Whenever you gain food, gain 1 extra food.": "add 1 to your gain food"
  "If you would gain FP, gain that much plus 1 instead.": "add 1 to your gain fp"
  "Whenever an opponent gains food, gain 1 extra food.": "after rival gain food: gain 1 food"
  "Whenever an opponent gains food, they gain 1 less.": "subtract 1 from rival gain food"
  "Whenever an opponent gains food, you gain 1 more.": ~
  "Whenever an opponent gains food, gain twice as much.": ~
  "+1 food, +1 VP per town": ~
  "Revelation gives you 1 additional FP.": "add 1 to your gain fp during revelation"
  "Gain double food from Labour.": "multiply your gain food by 2 during labour"
  "Gain 2 extra food from Labour.": "add 2 to your gain food during labour"
  "Placing workers costs no food.": "set your placing_cost to 0"
  "You never pay the placing cost.": "set your placing_cost to 0"
  "Area selection costs 1 less FP.": "subtract 1 from your pay fp during select_area"
  "Calamity costs 1 less food.": ~
  "Desert is friendly to you.": "allow your friendly desert cell"
  "Treat sea cells as friendly.": "allow your friendly sea cell"
  "Your towns can't be ruined.": "forbid anyone ruin your town"
  "Opponents cannot build towns.": "forbid rival build_town"
  "You can use FP as food.": "allow fp instead of food"
  "+2 strength until end of turn": "instant: add 2 to your strength this turn"
  "Until your next turn, other players can't take Calamity.": "instant: forbid rival calamity until your next turn"
  "The next time you win a war, gain 5 VP.": "instant: the next time you win_war: gain 5 vp"
  "At the start of your next turn, gain 4 food.": "instant: gain 4 food at the start of your next turn"
  "+2 strength for a while": ~
  # Mixed
  "Instant: Take 2 food from each other player.": "instant: steal 2 food from each rival"
  "Instant: Each opponent returns a worker of their choice from the map.": "instant: each rival return their worker"
  "Instant: Choose a player. That player loses 3 food and you gain 3 food.": "instant:\n choose player\n player lose 3 food\n gain 3 food"
  "Instant: Steal 1 VP from each opponent who has more VP than you.": "instant: steal 1 vp from each rival where vp of rival > your vp"
  "Instant: gain 1 VP for every 3 FP you have": "instant: gain 1 vp per 3 your fp"
  "Instant: You and an opponent of your choice each gain 2 FP.": "instant:\n gain 2 fp\n a rival gain 2 fp"
  "Instant: Each player, including you, draws a card.": "instant: each player draw 1"
  "Instant: gain food equal to your number of workers": "instant: gain 1 food per your worker"
  "Instant: Gain FP equal to your active area count.": "instant: gain (your active_areas) fp"
  "Instant: Lose 3 FP, gain 6 VP.": "instant:\n lose 3 fp\n gain 6 vp"
  "Instant: Pay 3 FP to destroy any town.": "instant:\n pay 3 fp\n ruin town"
  "Instant: Return all workers in the genesis area to their owners.": "instant: return each worker in genesis_area"
  "Instant: Remove up to two enemy workers from the genesis area.": "instant: return up to 2 rival worker in genesis_area"
  "Instant: Do Labour twice.": "instant:\n repeat 2 times: labour"
  "Instant: Take the Blessing action, then the Labour action.": "instant:\n blessing\n labour"
  "Instant: Take a free Prosperity action.": "instant: prosperity"
  "Instant: Build a town on a cell with one of your workers.": "instant: build_town on cell with your worker"
  "Instant: Place a worker on any empty plains cell.": "instant: settle empty plains cell"
  "Instant: Look at an opponent's hand.": "instant:\n choose a rival\n look_at each card in hand of rival"
  "Instant: Each opponent reveals their hand.": "instant: each rival reveal each card in their hand"
  "Instant: Take a random card from an opponent's hand.": "instant:\n choose a rival\n pick_up random card in hand of rival"
  "Instant: Steal a card at random from an opponent.": "instant:\n choose a rival\n pick_up random card in hand of rival"
  "Instant: Discard the top 3 cards of the deck.": "instant: discard top 3 of deck"
  "Instant: Each opponent chooses: lose 2 VP or discard a card.": "instant:\n each rival choose one:\n  lose 2 vp\n  discard card in their hand"
  "Instant: Each opponent must either pay 2 food or lose 1 VP.": "instant:\n each rival choose one:\n  pay 2 food\n  lose 1 vp"
  "Instant: Choose one — • gain 3 food • gain 2 FP • draw a card": "instant:\n choose one:\n  gain 3 food\n  gain 2 fp\n  draw 1"
  "Choose one: gain 3 food, gain 2 FP, or draw 2 cards.": "instant:\n choose one:\n  gain 3 food\n  gain 2 fp\n  draw 2"
  "Choose: 4 food OR 2 VP": "instant:\n choose one:\n  gain 4 food\n  gain 2 vp"
  "Instant: Roll a d6. On a 1 or 2, lose 2 food. On 3 or higher, gain 4 VP.": "instant:\n roll die\n if your die <= 2: lose 2 food\n else: gain 4 vp"
  "Instant: Roll a die; if the result is 4 or more, gain 3 VP.": "instant:\n roll die\n gain 3 vp if your die >= 4"
  "Roll a die. If even, +3 FP. If odd, +3 food.": "instant:\n roll die\n gain 3 fp if your die is even\n gain 3 food if your die is odd"
  "Instant: if you have fewer than 3 workers on the board, gain 5 food": "instant: gain 5 food if count your worker < 3"
  "Instant: If you have at least one town and 3 or more food, gain 4 VP.": "instant: gain 4 vp if any your town and your food >= 3"
  "Instant: gain 2 VP, or 4 VP if you have no towns": "instant:\n if no your town: gain 4 vp\n else: gain 2 vp"
  "Instant: Gain 3 food. Then, if you have 10 or more food, gain 2 VP.": "instant:\n gain 3 food\n gain 2 vp if your food >= 10"
  "Instant: Set your food to 5.": "instant: set your food to 5"
  "Instant: lose half your FP (rounded down)": "instant: lose (your fp / 2 rounded down) fp"
  "Instant: Each opponent loses half of their food, rounded down.": "instant: each rival lose (their food / 2 rounded down) food"
  "Instant: All players lose all their food.": "instant: each player lose all food"
  "Instant: The player with the fewest VP gains 3 VP (ties: all).": "instant: each player with lowest vp gain 3 vp"
  "Instant: Choose an opponent; they skip their next turn.": "instant:\n choose a rival\n rival skip_turn"
  "Instant: Turn a face-up card in an opponent's chronicle face down.": "instant:\n choose a rival\n turn_down face_up card in chronicle of rival"
  "Instant: Turn one of your face-down cards face up.": "instant: turn_up your face_down card"
  "Instant: Change the terrain of the genesis area to sea.": "instant: set terrain_token of genesis_area to sea"
  "Instant: Put a desert token on the genesis area.": "instant: set terrain_token of genesis_area to desert"
  "Instant: Move up to 2 of your workers to adjacent empty cells.": "instant: move up to 2 your worker to empty cell next to worker"
  "Instant: draw 2 cards and gain 1 FP for each card in your hand": "instant:\n draw 2\n gain 1 fp per card in your hand"
  "Instant: Discard a card. Gain FP equal to its number.": "instant:\n discard card in your hand\n gain (number of card) fp"
  "Instant: End the game.": "instant: end_game"
  "Instant: Gain 1 VP per area containing one of your towns.": "instant: gain 1 vp per area with your town"
  "Instant: gain 1 food for each of your workers adjacent to one of your towns": "instant: gain 1 food per your worker next to your town"
  "Instant: Gain 2 VP for each opponent with fewer towns than you.": "instant: gain 2 vp per rival where count town of rival < count your town"
  "Instant: Gain 1 FP for every card in the discard pile, up to 5.": "instant: gain (smaller of (1 per card in discards) and 5) fp"
  "Gain 1 FP at the start of each of your turns.": "before you take_turn: gain 1 fp"
  "At the beginning of your turn, if you have fewer than 2 food, gain 1 food.": "before you take_turn if your food < 2: gain 1 food"
  "At the end of each round, gain 1 VP if you have the most towns.": "after play_round:\n gain 1 vp if no rival where count town of rival > count your town"
  "At the end of your turn, you may pay 3 food for 2 VP.": "after you take_turn:\n may pay 3 food: gain 2 vp"
  "Whenever another player takes Calamity, you gain 2 FP.": "after rival calamity: gain 2 fp"
  "Whenever anyone builds a town, +1 FP.": "after anyone build_town: gain 1 fp"
  "Any time an opponent wins a war, they lose 1 FP.": "after rival win_war: rival lose 1 fp"
  "Whenever an opponent performs Revelation, steal 1 FP from them.": "after rival revelation: steal 1 fp from rival"
  "Whenever you do Prosperity, you may also do Labour.": "after you prosperity: may labour"
  "After you take a Blessing action, you may place another worker in the genesis area.": "after you blessing: may place_worker in genesis_area"
  "each time you use Revelation -> +1 VP": "after you revelation: gain 1 vp"
  "When you win a war, draw a card and gain 1 food.": "after you win_war:\n draw 1\n gain 1 food"
  "After winning a war, you may pay 1 food to gain 2 more VP.": "after you win_war:\n may pay 1 food: gain 2 vp"
  "Whenever you win or lose a war, gain 1 FP.": "after you win_war: gain 1 fp\nafter you lose_war: gain 1 fp"
  "Gain an additional 2 VP whenever you win a war.": "after you win_war: gain 2 vp"
  "Winning a war gives you 2 extra VP.": "add 2 to your gain vp during win_war"
  "When you place a worker on a mountain or tundra cell, gain 1 FP.": "after you settle cell where cell is mountain or cell is tundra: gain 1 fp"
  "When you place a worker adjacent to an opponent's town, gain 1 VP.": "after you settle cell next to rival town: gain 1 vp"
  "Whenever you build a town on plains, gain 3 food.": "after you build_town on plains cell: gain 3 food"
  "Whenever one of your workers is removed by a Calamity, gain 2 FP.": "after return your worker during calamity: gain 2 fp"
  "Whenever you draw cards, draw 1 extra.": "add 1 to your draw"
  "Whenever you discard a card, gain 1 food.": "after you discard card: gain 1 food"
  "Whenever you play a card face up, gain 1 VP.": "after you play_face_up card: gain 1 vp"
  "Whenever you lose VP, gain 1 FP.": "after you lose vp: gain 1 fp"
  "Whenever you spend food, gain 1 FP. Once per turn.": "once per turn, after you pay food: gain 1 fp"
  "Once a round, when an opponent gains FP, gain 1 FP.": "once per round, after rival gain fp: gain 1 fp"
  "The first time each turn you gain food, gain 1 VP.": "once per turn, after you gain food: gain 1 vp"
  "Once per game, if you would lose a war, you may pay 5 FP instead.": "once per game, instead of you lose_war: may pay 5 fp"
  "When you roll the die for Calamity, you may reroll it.": "after you roll die during calamity: may reroll die"
  "You may reroll your die once in each war.": "after you roll die during war: may reroll die"
  "+1 to your war total.": "add 1 to your war_total"
  "You have +2 strength in wars.": "add 2 to your strength"
  "Your strength is increased by 1 during wars.": "add 1 to your strength"
  "+1 Strength if you have more food than FP.": "add 1 to your strength if your food > your fp"
  "Strength +1 while you have 2+ towns": "add 1 to your strength if count your town >= 2"
  "Your opponents have -1 strength in wars.": "subtract 1 from rival strength"
  "In a war, you get +1 strength per town you own.": "add 1 per your town to your strength"
  "Your power bonus is doubled.": "multiply your power_bonus by 2"
  "Power bonus +1": "add 1 to your power_bonus"
  "Your placing cost is always 0.": "set your placing_cost to 0"
  "Placing a worker costs 1 less food.": "subtract 1 from your placing_cost"
  "It costs you no food to place workers.": "set your placing_cost to 0"
  "You don't have to pay food to feed pieces.": "set your pay food to 0 during reinforce"
  "Opponents pay 1 extra food to place workers.": "add 1 to rival placing_cost"
  "Other players' placing cost is increased by 1.": "add 1 to rival placing_cost"
  "Mountains and deserts count as friendly for you.": "allow your friendly mountain cell\nallow your friendly desert cell"
  "All cells are friendly to you.": "allow your friendly cell"
  "Your workers cannot be removed by Calamity.": "forbid return your worker during calamity"
  "You can't lose VP.": "forbid your lose vp"
  "You can't take Calamity. +2 strength.": "forbid your calamity\nadd 2 to your strength"
  "Labour yields +2 food.": "add 2 to your gain food during labour"
  "You get 1 extra FP whenever you take Revelation.": "after you revelation: gain 1 fp"
  "Double the VP you gain from Prosperity.": "multiply your gain vp by 2 during prosperity"
  "Whenever you would gain FP, gain twice that much instead.": "multiply your gain fp by 2"
  "Shifting costs 1 FP less.": "subtract 1 from your pay fp during select_area"
  "Game end: +5 VP if you have 4 or more towns.": "after end_game: gain 5 vp if count your town >= 4"
  "At game end, gain 1 VP for every 2 food you have left over.": "after end_game: gain 1 vp per 2 your food"
  "End of game - 1 VP per worker on the board": ~
  "End game scoring: 3 VP for each town you have on a mountain.": "after end_game: gain 3 vp per your town on mountain cell"
  "Endgame: if you have the most FP, 6 VP.": "after end_game if you is with highest fp: gain 6 vp"
  "At the end of the game, lose 3 VP.": "after end_game: lose 3 vp"
  "From round 7 on, +1 strength.": "add 1 to your strength if round_number >= 7"
  "This round, whenever you gain food, gain 1 VP.": "instant:\n this round:\n  after you gain food: gain 1 vp"
  "Gain 3 faith points immediately.": "instant: gain 3 fp"
  "Immediately gain four food and one VP.": "instant: gain 4 food and 1 vp"
  "Get 2 food right now.": "instant: gain 2 food"
  "When this card is played, draw two cards.": "instant: draw 2"
  "When played face up, gain 3 FP.": "instant: gain 3 fp"
  "INSTANT: ALL OTHER PLAYERS LOSE 2 FOOD": "instant: each rival lose 2 food"
  "(Instant) Draw 1 card, then gain 1 FP.": "instant:\n draw 1\n gain 1 fp"
  "Instant! Take 4 food.": "instant: gain 4 food"
  "instant; +2 vp": "instant: gain 2 vp"
  "Target player loses 2 VP.": "instant:\n choose player\n player lose 2 vp"
  "Target opponent sacrifices a worker.": "instant:\n choose a rival\n rival return their worker"
  "Destroy target worker.": "instant: return worker"
  "Return target worker to its owner's board.": "instant: return worker"
  "Return target town an opponent controls to its owner's board.": "instant: return rival town"
  "Each player sacrifices a town.": "instant: each player return their town"
  "Draw a card for each town you control, then discard a card.": "instant:\n draw 1 per your town\n discard card in your hand"
  "You gain 2 FP and each opponent loses 2 FP.": "instant:\n gain 2 fp\n each rival lose 2 fp"
  "Each opponent loses 1 VP and you gain that much VP.": ~
  "As an additional cost, pay 2 food. Gain 5 VP.": "instant:\n pay 2 food\n gain 5 vp"
  "Cost: 2 FP. Gain 6 food.": "instant:\n pay 2 fp\n gain 6 food"
  "Swap 3 food for 2 FP.": "instant:\n pay 3 food\n gain 2 fp"
  "You may pay 2 food for 1 VP any number of times.": "instant:\n repeat:\n  may pay 2 food: gain 1 vp\n  else: stop"
  "You may spend up to 4 FP; gain 2 food for each FP spent.": "instant:\n choose number from 0 to 4\n pay number fp\n gain (2 * number) food"
  "Discard any number of cards. +1 FP per card discarded.": "instant:\n discard some card in your hand\n gain 1 fp per a card in card"
  "Discard your hand and draw that many cards.": "instant:\n let so_many be count your hand\n discard each card in your hand\n draw so_many"
  "Reveal the top card of the deck. If its number is 3 or higher, gain 3 VP.": "instant:\n reveal top 1 of deck as shown\n gain 3 vp if number of the card in shown >= 3"
  "Reveal a card from your hand and gain VP equal to its number.": "instant:\n reveal card in your hand\n gain (number of card) vp"
  "Look at the top card of the deck. You may discard it.": "instant:\n look_at top 1 of deck as shown\n may discard the card in shown"
  "Take the top card of the discard pile into your hand.": "instant: pick_up top of discards"
  "Draw 1 card from the discard pile.": "instant: draw 1 from discards"
  "Roll a die: gain that many FP.": "instant:\n roll die\n gain (your die) fp"
  "Roll a die. If you roll a 6, gain 6 VP.": "instant:\n roll die\n gain 6 vp if your die is 6"
  "Roll the die. On a 1, lose 2 VP; otherwise gain 2 VP.": "instant:\n roll die\n if your die is 1: lose 2 vp\n else: gain 2 vp"
  "Choose an area. Gain 1 FP for each of your workers in it.": "instant:\n choose area\n gain 1 fp per your worker in area"
  "Choose an area. Each opponent returns one of their workers there.": "instant:\n choose area\n each rival return their worker in area"
  "Choose an area with one of your towns. Place a worker there.": "instant:\n choose area with your town\n place_worker in area"
  "Choose a cell in the genesis area and remove all workers from it.": "instant:\n choose cell in genesis_area\n return each worker on cell"
  "Place a worker in any area.": "instant: place_worker in area"
  "Place 2 workers in the genesis area.": "instant:\n repeat 2 times: place_worker in genesis_area"
  "Place a worker in an area adjacent to the genesis area.": "instant: place_worker in area next to genesis_area"
  "Move a worker of yours to any empty cell.": "instant: move your worker to empty cell"
  "Ruin an opponent's town adjacent to one of your workers.": "instant: ruin rival town next to your worker"
  "Turn the genesis area into desert.": "instant: set terrain_token of genesis_area to desert"
  "If you have no towns, gain 4 food. Otherwise, gain 1 VP per town.": "instant:\n if no your town: gain 4 food\n else: gain 1 vp per your town"
  "If you have more than 15 FP, gain 3 VP; if not, gain 3 FP.": "instant:\n if your fp > 15: gain 3 vp\n else: gain 3 fp"
  "If your hand is empty, draw 3.": "instant: draw 3 if your hand is empty"
  "If you have 2 or more workers in the genesis area, gain 3 VP.": "instant: gain 3 vp if count your worker in genesis_area >= 2"
  "If there is an enemy town in the genesis area, gain 3 FP.": "instant: gain 3 fp if any rival town in genesis_area"
  "If no opponent has fewer VP than you, gain 4 VP.": "instant: gain 4 vp if no rival where vp of rival < your vp"
  "If it is round 5 or earlier, gain 3 food.": "instant: gain 3 food if round_number <= 5"
  "In a 3-player game, gain 2 VP.": "instant: gain 2 vp if player_count is 3"
  "Gain 1 FP per player.": "instant: gain 1 fp per player"
  "Gain VP equal to the number of players.": "instant: gain player_count vp"
  "Gain 2 food for each opponent that has a town.": "instant: gain 2 food per rival where any town of rival"
  "Gain 1 VP for each of your workers not on plains.": "instant: gain 1 vp per your worker where worker is not on plains cell"
  "Gain 1 food for each face-up card in your chronicle.": "instant: gain 1 food per face_up card in your chronicle"
  "Gain 1 VP for every three cards in your chronicle.": "instant: gain 1 vp per 3 card in your chronicle"
  "Gain 1 food per spare worker you have.": "instant: gain 1 food per your spare worker"
  "Everyone with no towns gains 3 food.": "instant: each (player where no town of player) gain 3 food"
  "Whoever has the most towns loses 3 VP.": ~
  "All players with at least 2 towns lose 1 VP.": "instant: each (player where count town of player >= 2) lose 1 vp"
  "Each opponent may discard a card. Each who doesn't loses 2 VP.": "instant:\n each rival may discard card in their hand\n else: lose 2 vp"
  "Each opponent may pay 1 FP. If they don't, you gain 1 VP.": "instant:\n each rival may pay 1 fp\n else: you gain 1 vp"
  "Steal 2 food from the player on your left.": "instant: steal 2 food from left_player of you"
  "Give 2 food to another player and gain 3 VP.": "instant:\n pay 2 food\n a rival gain 2 food\n gain 3 vp"
  "After each Labour you take, gain 1 food.": "after you labour: gain 1 food"
  "After your Labour action: +1 FP.": "after you labour: gain 1 fp"
  "Every time you Labour, get 1 VP.": "after you labour: gain 1 vp"
  "Whenever you take a Prosperity action, gain an extra VP.": "after you prosperity: gain 1 vp"
  "Whenever you choose Revelation, gain 1 FP.": "after you revelation: gain 1 fp"
  "Whenever you cause a Calamity, gain 2 VP.": "after you calamity: gain 2 vp"
  "Blessing also gives you 1 food.": "after you blessing: gain 1 food"
  "Your Labour actions give +1 food.": "add 1 to your gain food during labour"
  "Your Revelations yield 2 extra FP.": "add 2 to your gain fp during revelation"
  "Before you take Calamity, you may move one of your workers to an adjacent empty cell.": "before you calamity: may move your worker to empty cell next to worker"
  "At the start of your war phase, gain 1 food.": "before you war_phase: gain 1 food"
  "At end of turn, lose 1 food and gain 1 VP.": "after you take_turn:\n lose 1 food\n gain 1 vp"
  "On each of your turns, gain 1 FP.": ~
  "Whenever a player builds a town, that player gains 1 food and you gain 1 VP.": "after anyone build_town:\n player gain 1 food\n gain 1 vp"
  "Whenever another player loses a war, you may pay 1 FP to gain 2 VP.": "after rival lose_war:\n may pay 1 fp: gain 2 vp"
  "When an enemy town is ruined, gain 2 VP.": "after ruin rival town: gain 2 vp"
  "When you ruin a town, gain 2 VP.": "after you ruin town: gain 2 vp"
  "Whenever you build a town, if you have 3 or more towns, gain 2 VP.": "after you build_town if count your town >= 3: gain 2 vp"
  "When you build your third town, gain 5 VP.": ~
  "Whenever you gain VP from Prosperity, gain 1 more.": "add 1 to your gain vp during prosperity"
  "Whenever you feed a piece, gain 1 FP.": "after you reinforce: gain 1 fp"
  "Whenever you pay FP to shift, pay 1 less.": "subtract 1 from your pay fp during select_area"
  "When you would lose food, lose 1 less.": "subtract 1 from your lose food"
  "You get +1 strength in wars on sea or tundra.": "add 1 to your strength if battlefield is a cell where cell is sea or cell is tundra"
  "+1 strength when fighting on desert.": "add 1 to your strength if battlefield is desert"
  "+1 strength if the contested cell is a mountain.": "add 1 to your strength if battlefield is mountain"
  "+1 strength when defending.": ~
  "+1 str": "add 1 to your strength"
  "+1 active area": "add 1 to your active_areas"
  "Your active area count is increased by 1 when you take Labour.": "add 1 to your active_areas during labour"
  "Your power bonus is +1 as long as you have 10 or more food.": "add 1 to your power_bonus if your food >= 10"
  "You ignore placing costs on desert.": "set your placing_cost on desert cell to 0"
  "No placing cost on mountain cells.": "set your placing_cost on mountain cell to 0"
  "Sea counts as friendly terrain for you.": "allow your friendly sea cell"
  "Your hand limit is 7.": ~
  "End game: 2 VP per town.": "after end_game: gain 2 vp per your town"
  "At the end of the game, you get 1 VP for every area you have a piece in.": "after end_game: gain 1 vp per area with your piece"
  "At game end, each leftover food is worth 1 VP.": "after end_game: gain 1 vp per your food"
  "At game end, each of your towns is worth 2 extra VP.": "after end_game: gain 2 vp per your town"
  "EOG: +1 VP per 3 FP": "after end_game: gain 1 vp per 3 your fp"
  "Gain 2 FP. (placeholder)": ~
  "Gain 2 FP, probably too strong": ~
  "+1 food (TBD)": ~
  "Gain X food.": ~
  "Gain 2 food or so.": ~
  "Lose 1 VP or 2 food.": "instant:\n choose one:\n  lose 1 vp\n  lose 2 food"
  "Same as Harvest Festival but for FP": ~
  "Gain 2 food and 1.": ~
  "Gain 2.": ~
  "Take 2.": ~
  "Gain 3 food this turn.": ~
  "Gain 1 food every turn.": ~
  "Gain 1 VP per round.": ~
  "1 VP per worker placed": ~
  "Players gain 1 food.": ~
  "after Labour, opps: -1 food": ~
  "Each opponent discards a card and gives you 1 food.": ~
  "+1 food for each opponent": ~
  "You may ruin one of your towns for 5 VP.": ~
  "If you have 3+ towns, gain 2 VP, and whenever you win a war, gain 1 FP.": ~
  "If you have a town, gain 2 VP, and if you have no towns, gain 3 food.": ~
  "This turn, you have +2 strength and whenever you win a war gain 1 VP.": ~
  "Draw 2 cards, and at the end of your turn discard 1.": ~
  "Draw 2 cards and at the end discard a card.": ~
  "Roll a die. On a 1 gain 1 food, on a 6 gain 6 food, otherwise gain 2 food.": ~
  "Roll a die. On a 1, gain 1 food. On a 6, gain 6 food. Otherwise gain 2 food.": ~
  "Labour gives 3 food.": ~
  "Winning a war earns you 3 VP.": ~
  "Whenever you lose a town, gain 3 FP.": ~
  "Gain 2 food. If you have a town, gain 4.": ~
  "Produces 2 food.": ~
  "Cantrip: gain 2 food.": ~
  "Each opponent must discard 2 food.": "instant: each rival lose 2 food"
  "Discard two cards at random.": "instant:\n repeat 2 times: discard random card in your hand"
  "Gain 1 food, and 1 more if you have a town.": "instant:\n gain 1 food\n gain 1 food if any your town"
  "A player loses 2 VP.": "instant: player lose 2 vp"
  "Your opponent discards a card.": "instant: a rival discard card in their hand"
  # Often meant otherwise than they look, and their near neighbours
  "When you win a war, double your VP.": ~
  "Instant: put a worker on empty cells in the genesis area.": ~
  "Pay 3 food. Gain 1 VP per food.": ~
  "Lose all your food. Gain 1 VP per 2 food.": ~
  "When an opponent builds a town, pay 1 extra food.": ~
  "Opponent builds a town: -1 VP": ~
  "When you gain food, gain 2 food.": ~
  "You may gain 3 VP (pay 2 food).": ~
  "Gain 2 food. (Draw a card.)": ~
  "Each opponent loses 1 food or 1 FP (your choice).": ~
  "Choose one: gain 2 food or gain 2 FP, and draw a card.": ~
  "Gain 1 food, and 2 VP if you have a town.": ~
  "Steal 2 of their food.": ~
  "Gain 1 food, plus 2 VP if you have a town.": "instant:\n gain 1 food\n gain 2 vp if any your town"
  "You may sac a worker for 6 food.": "instant:\n may return your worker: gain 6 food"
  "When an opponent builds a town, steal 1 food.": "after rival build_town: steal 1 food from rival"
  "Choose an opponent. Steal 2 food. They draw a card.": "instant:\n choose a rival\n steal 2 food from rival\n rival draw 1"
  "Pick a rival, swipe 2 of their food, then they draw a card.": "instant:\n choose a rival\n steal 2 food from rival\n rival draw 1"
  "Choose one: gain 5 food; or gain 2 FP and draw two.": "instant:\n choose one:\n  gain 5 food\n  option:\n   gain 2 fp\n   draw 2"
  "Pick one: 4 food, 3 VP, or draw 4 cards.": "instant:\n choose one:\n  gain 4 food\n  gain 3 vp\n  draw 4"
  "Get 2 food. From then on, whenever you win a war, gain 1 VP.": "instant:\n gain 2 food\n for the rest of the game: after you win_war: gain 1 vp"
  "When played, get 2 food. From now on, after you Labour, gain 1 VP.": "instant:\n gain 2 food\n for the rest of the game: after you labour: gain 1 vp"
  "Won a war? Gain 2 VP.": "after you win_war: gain 2 vp"
  "Labour taken: +2 FP": "after you labour: gain 2 fp"
  "If you're completely out of FP, get 3.": "instant: gain 3 fp if your fp is 0"
  "You may pay 2 food to gain 3 VP. Otherwise, gain 1 food.": "instant:\n may pay 2 food: gain 3 vp\n else: gain 1 food"
  "If you have a town, you may pay 2 food to gain 3 VP. Otherwise, gain 1 food.": ~
  "Count your towns. Score 1 VP for every two.": "instant: gain 1 vp per 2 your town"
  "Gain 2 VP, make that 4 if you have a town": "instant:\n if any your town: gain 4 vp\n else: gain 2 vp"
  "Choose one: 3 food or 2 FP + 1 VP": "instant:\n choose one:\n  gain 3 food\n  gain 2 fp and 1 vp"
  "Pick either 3 food or 2 FP + 1 VP": ~
  "If you end the game with at least 8 food, gain 6 VP": ~
  "Whenever an opponent wins a war, skim 1 food": ~
  # How far a condition, a rate or a timing reaches
  "After you take Labour, if you have food, gain 1 VP.": "after you labour if your food >= 1: gain 1 vp"
  "If you have 3, gain 1 VP": ~
  "Instant: first, gain 2 food. Then draw a card": "instant:\n gain 2 food\n draw 1"
  "Instant: choose an area, put a worker on an empty cell": ~
  "Win a war? Draw a card.": "after you win_war: draw 1"
  "Instant: Gain 2 food, or 3 FP if you have a town.": ~
  "Instant: Each opponent loses 1 food, or 2 food if they have a town.": ~
  "Instant: Each opponent loses 1 food, plus 1 VP if they have a town.": ~
  "After you win a war, your opponent loses 2 VP.": ~
  "In a war, +1 strength for each of your opponent's towns.": ~
  "After you take Labour, gain 1 food or 1 FP per town.": ~
  "Instant: Return up to 3 of your workers. Gain 2 VP per worker.": ~
  "In a war, your strength is +1. If the contested cell is mountain, your strength is +3.": ~
  "In a war, your strength is +2. Lose 1 food.": ~
  "Instant: Gain 5 VP. You cannot build towns.": ~
  "Instant: Draw 2 cards. Your strength is +2.": ~
  "You may pay 1 FP to reroll your die.": ~
  "As long as you have a town, gain 1 FP.": ~
  "You can build a town on an empty cell.": ~
  "When you place a worker or build a town on a sea cell, gain 1 VP.": ~
  "Instant: All opponents lose 1 food, gain 2 VP.": ~
  "Instant: Return an opponent's worker to your board.": ~
  "Instant: Return up to 2 of an opponent's workers.": ~

settlers:
  "Production: 2 wood, 1 stone": "production: gain 2 wood and 1 stone"
  "Produces 1 gold.": "production: gain 1 gold"
  "PROD — 2 workers": "production: gain 2 worker"
  "During the production phase, gain 1 food.": "production: gain 1 food"
  "Production: +1 card": "production: gain 1 new_card"
  "Production: 1 wood or 1 stone": "production:\n choose one:\n  gain 1 wood\n  gain 1 stone"
  "Production: 1 wood/stone": ~
  "Production: 1 VP per red location": "production: gain 1 vp per red card in your empire"
  "Production: 1 gold for every 2 deals you have": "production: gain 1 gold per 2 card in your deals"
  "Production: 1 stone per ruin": "production: gain 1 stone per card in your ruins"
  "Production: 1 worker for each of your other green locations.": "production: gain 1 worker per green card in your empire except this"
  "Production: 1 VP per blue location (max 3)": "production: gain (smaller of (1 per blue card in your empire) and 3) vp"
  "Production: 1 resource of your choice": ~
  "Bonus: 2 VP. Production: 1 food.": "bonus: gain 2 vp\nproduction: gain 1 food"
  "Build bonus: 1 gold / Production: 1 wood": "bonus: gain 1 gold\nproduction: gain 1 wood"
  "When you build this, gain 3 VP.": "bonus: gain 3 vp"
  "When built: each opponent loses 1 wood": "bonus: each rival lose 1 wood"
  "On build: +1 VP": "bonus: gain 1 vp"
  "Action: 1 worker + 1 food -> 3 VP": "activation:\n pay 1 worker and 1 food\n gain 3 vp"
  "Action: Spend 2 stone for 3 VP.": "activation:\n pay 2 stone\n gain 3 vp"
  "Action: exchange a worker for 2 wood": "activation:\n pay 1 worker\n gain 2 wood"
  "Activate: pay 1 gold, get 2 raze tokens": "activation:\n pay 1 gold\n gain 2 torch"
  "Action, pay 1 food: gain 2 workers": "activation:\n pay 1 food\n gain 2 worker"
  "Action (1 worker): gain 1 gold": "activation:\n pay 1 worker\n gain 1 gold"
  "As an action, pay 1 wood to gain 2 VP.": "activation:\n pay 1 wood\n gain 2 vp"
  "Action: -1 worker, +2 VP": "activation:\n pay 1 worker\n gain 2 vp"
  "Action: pay 1 worker to steal 1 gold from an opponent who hasn't passed": "activation:\n pay 1 worker\n steal 1 gold from rival where not passed of rival"
  "Action: discard one of your locations to gain 4 VP.": "activation:\n discard card in your empire\n require possible\n gain 4 vp"
  "Action: pay 1 worker, draw 2 cards from your faction deck": "activation:\n pay 1 worker\n draw 2 from your faction_deck"
  "Action: raze a location": ~
  "Feature: each time you make a deal, +1 VP": "after you make_deal: gain 1 vp"
  "When you build a faction location, gain 1 VP.": "after you build faction_card: gain 1 vp"
  "Whenever you build a production location, gain 1 worker.": "after you build producing card: gain 1 worker"
  "Whenever you build a red or green location, gain 1 VP.": "after you build red or green card: gain 1 vp"
  "Whenever you build another grey location, gain 1 stone.": "after you build grey card except this: gain 1 stone"
  "After you raze, gain 1 gold.": "after you raze: gain 1 gold"
  "When an opponent razes one of your locations, gain 2 VP.": "after rival raze card in your empire: gain 2 vp"
  "When you raze an opponent's location, gain 2 VP.": "after you raze_rival: gain 2 vp"
  "When this is razed, gain 3 wood.": "after anyone raze this: gain 3 wood"
  "Stone can be used as wood when building.": "allow stone instead of wood during build"
  "Building costs you 1 less stone.": "subtract 1 from your pay stone during build"
  "Locations cost 1 wood less to build.": "subtract 1 from your pay wood during build"
  "Red locations cost 1 wood less to build.": ~
  "Making a deal is free.": "set your pay food to 0 during make_deal"
  "Deals cost no food.": "set your pay food to 0 during make_deal"
  "The raze cost of your locations is increased by 1.": "add 1 to raze_cost of card in your empire"
  "You keep your gold during clean-up.": "set your lose gold to 0 during clean_up"
  "You may keep up to 3 wood at cleanup.": "subtract 3 from your lose wood during clean_up"
  "Endgame: 2 VP per faction location in your empire": "after end_game: gain 2 vp per faction_card in your empire"
  "End of game: 1 VP for every 2 common locations you own": "after end_game: gain 1 vp per 2 common_card in your empire"
  "At the end of the game, if you have 4 or more deals, gain 5 VP.": "after end_game if count card in your deals >= 4: gain 5 vp"
  "Gain 2 wood.": ~
  # Mixed
  "Production: 1 wood + 1 worker": "production: gain 1 wood and 1 worker"
  "Production: 2 food. Building bonus: 2 food.": "production: gain 2 food\nbonus: gain 2 food"
  "Production - 1 stone for each grey location you have": "production: gain 1 stone per grey card in your empire"
  "Production: 1 VP for each ruin you have.": "production: gain 1 vp per card in your ruins"
  "Production: 1 gold if you have at least 2 deals.": "production: gain 1 gold if count your deals >= 2"
  "Production: 1 worker per 2 cards in your hand": "production: gain 1 worker per 2 card in your hand"
  "Production: choose 1 wood, 1 stone or 1 food": "production:\n choose one:\n  gain 1 wood\n  gain 1 stone\n  gain 1 food"
  "Production: 1 defense token": "production: gain 1 shield"
  "Production: 1 raze": "production: gain 1 torch"
  "Production: each opponent gets 1 wood, you get 3 wood.": "production:\n each rival gain 1 wood\n gain 3 wood"
  "Production: 1 VP per production location (including this one).": "production: gain 1 vp per producing card in your empire"
  "Production: 1 VP for every red or yellow location in your empire": "production:\n gain 1 vp per card in your empire where card is red or card is yellow"
  "Production: 1 gold per opponent": "production: gain 1 gold per rival"
  "Building bonus: draw 2 cards.": ~
  "Building Bonus: gain 1 VP for each other blue location in your empire.": "bonus: gain 1 vp per blue card except this in your empire"
  "Building bonus: steal 1 gold from each opponent": "bonus: steal 1 gold from each rival"
  "Bonus: you may make a deal.": "bonus: may make_deal"
  "When this location is built, gain 2 workers.": "bonus: gain 2 worker"
  "Action: 2 food => 1 gold": "activation:\n pay 2 food\n gain 1 gold"
  "Action: 1 worker: 2 wood": "activation:\n pay 1 worker\n gain 2 wood"
  "Action: Pay 1 wood or 1 stone to gain 2 VP.": "activation:\n choose one:\n  pay 1 wood\n  pay 1 stone\n gain 2 vp"
  "Action: Pay 2 workers, then take 1 stone from another player.": "activation:\n pay 2 worker\n steal 1 stone from a rival"
  "Action: Discard a card from your hand to gain 2 gold.": "activation:\n discard card in your hand\n require possible\n gain 2 gold"
  "Action: Discard 2 cards: gain 3 VP": "activation:\n discard 2 card in your hand\n require possible\n gain 3 vp"
  "Action: pay 1 gold. Each opponent loses 1 worker.": "activation:\n pay 1 gold\n each rival lose 1 worker"
  "Action: Spend 1 food to gain either 2 wood or 2 stone.": "activation:\n pay 1 food\n choose one:\n  gain 2 wood\n  gain 2 stone"
  "Action: Pay 1 worker to take a card from the common discard pile into your hand.": "activation:\n pay 1 worker\n pick_up card in common_discards"
  "Action: Pay 1 worker to draw a faction card.": "activation:\n pay 1 worker\n draw 1 from your faction_deck"
  "Action: Pay 1 worker to draw 2 common cards.": "activation:\n pay 1 worker\n draw 2 from common_deck"
  "Action: Spend 1 worker to trigger the Production of one of your locations.": "activation:\n pay 1 worker\n use production of card in your empire"
  "Action: Turn 3 workers into 1 gold and 1 VP.": "activation:\n pay 3 worker\n gain 1 gold and 1 vp"
  "Action: pay 1 stone, score 1 VP per grey location, max 4": "activation:\n pay 1 stone\n gain (smaller of (1 per grey card in your empire) and 4) vp"
  "Action (twice per round): pay 1 food for 1 VP.": ~
  "Feature: every time you raze a location, gain 1 VP and 1 worker.": "after you raze card: gain 1 vp and 1 worker"
  "Feature: When an opponent makes a deal, gain 1 food.": "after rival make_deal: gain 1 food"
  "Feature: Each time you activate a location, gain 1 VP.": "after you activate: gain 1 vp"
  "Feature: When you raze from your hand, +1 wood.": "after you raze_from_hand: gain 1 wood"
  "Feature: whenever you gain gold, gain 1 VP.": "after you gain gold: gain 1 vp"
  "Feature: Whenever you spend gold, gain 1 VP.": "after you pay gold: gain 1 vp"
  "Feature: whenever you convert workers, gain 1 VP.": "after you convert: gain 1 vp"
  "Feature: Whenever one of your locations is razed, gain 1 gold.": "after anyone raze card in your empire: gain 1 gold"
  "Feature: when you build an action location, gain 1 worker": "after you build operated card: gain 1 worker"
  "Feature: You may use workers as food.": "allow worker instead of food"
  "Feature: You may pay wood instead of stone when building.": "allow wood instead of stone during build"
  "Feature: Gold counts as a worker for you.": "allow gold instead of worker"
  "Feature: Your locations can't be razed.": "forbid anyone raze card in your empire"
  "Feature: This location cannot be razed.": "forbid anyone raze this"
  "Feature: Razing an opponent's location costs you 1 fewer raze token.": "subtract 1 from your pay torch during raze_rival"
  "Feature: You may store any amount of food between rounds.": "set your lose food to 0 during tidy_up"
  "Feature: You don't lose stone at clean-up.": "set your lose stone to 0 during clean_up"
  "Feature: Your workers are not discarded during cleanup.": "set your lose worker to 0 during clean_up"
  "Feature: Pay 1 less wood when you build.": "subtract 1 from your pay wood during build"
  "Feature: At the start of each round, gain 1 worker.": "before play_round: gain 1 worker"
  "At the end of the game, this is worth 1 VP per deal.": "after end_game: gain 1 vp per card in your deals"
  "Game end: 3 VP if you have no ruins.": "after end_game: gain 3 vp if no card in your ruins"
  "Game end: 4 VP if you have the most deals.": "after end_game:\n gain 4 vp if no rival where count deals of rival > count your deals"
  "Production: 1 wood.": "production: gain 1 wood"
  "Produces: 1 stone, 1 worker": "production: gain 1 stone and 1 worker"
  "Each production phase you get 2 workers.": "production: gain 2 worker"
  "PRODUCTION: Gain 1 food for each green location in your empire (max. 3).": "production: gain (smaller of (1 per green card in your empire) and 3) food"
  "Production: 1 VP for each deal you have made.": "production: gain 1 vp per card in your deals"
  "Production: 1 wood for every pair of green locations.": "production: gain 1 wood per 2 green card in your empire"
  "Production: 2 workers if you have more ruins than deals; otherwise 1 worker.": "production:\n if count your ruins > count your deals: gain 2 worker\n else: gain 1 worker"
  "Production: You may pay 1 food to gain 2 VP.": "production:\n may pay 1 food: gain 2 vp"
  "Production: 1 card from the common deck.": "production: draw 1 from common_deck"
  "Production: Take 1 gold from each opponent who has 2 or more gold.": "production: steal 1 gold from each rival where gold of rival >= 2"
  "Production: 1 VP for each red location your opponents have.": "production: gain 1 vp per sum count red card in empire of rival for each rival"
  "Production: 1 VP for each of your guarded locations.": "production: gain 1 vp per guarded card in your empire"
  "Production: 1 gold for each faction card in your hand.": "production: gain 1 gold per faction_card in your hand"
  "Building bonus: Gain 2 wood. Feature: Whenever you build a green location, gain 1 wood.": "bonus: gain 2 wood\nafter you build green card: gain 1 wood"
  "When you build this location, draw 2 cards from the common deck, then discard 1.": "bonus:\n draw 2 from common_deck\n discard card in your hand"
  "Immediately gain 2 VP.": ~
  "Action: Pay 1 worker. Gain 2 wood.": "activation:\n pay 1 worker\n gain 2 wood"
  "Action — Spend a worker: take a wood or a stone.": "activation:\n pay 1 worker\n choose one:\n  gain 1 wood\n  gain 1 stone"
  "Action: spend 2 of any resource for 3 VP": ~
  "Action: 1 stone + 1 wood = 3 VP": "activation:\n pay 1 stone and 1 wood\n gain 3 vp"
  "Action: 1 wood for 2 VP": ~
  "Build: +2 stone": ~
  "Each opponent gives you 1 wood each round.": ~
  "Razing gives you 1 extra gold.": "after you raze: gain 1 gold"
  "For each blue location you build, gain 1 gold.": "after you build blue card: gain 1 gold"
  "Action: Pay 1 gold to build a card from your hand.": "activation:\n pay 1 gold\n build card in your hand"
  "Action: Pay 1 worker to raze a card from your hand.": "activation:\n pay 1 worker\n raze card in your hand"
  "Action: Spend 1 food and choose one: 2 workers or 1 raze token.": "activation:\n pay 1 food\n choose one:\n  gain 2 worker\n  gain 1 torch"
  "Action: discard a ruin to gain 2 stone": "activation:\n discard card in your ruins\n require possible\n gain 2 stone"
  "Action: Discard this location to gain 5 VP.": "activation:\n discard this\n require possible\n gain 5 vp"
  "Action: Sacrifice a location: gain 3 gold.": "activation:\n discard card in your empire\n require possible\n gain 3 gold"
  "Action: Pay 1 worker; look at the top 3 cards of the common deck, take 1, and discard the rest.": "activation:\n pay 1 worker\n look_at top 3 of common_deck\n pick_up card in card\n discard each card in the rest"
  "Action: Pay any number of workers, gain 1 VP for each.": "activation:\n choose number from 0 to your worker\n pay number worker\n gain number vp"
  "Action: Pay up to 3 stone; gain 1 VP each.": "activation:\n choose number from 0 to 3\n pay number stone\n gain number vp"
  "Action: Spend 1 gold. Target opponent discards a random card.": "activation:\n pay 1 gold\n choose a rival\n rival discard random card in their hand"
  "Action: Give an opponent 1 food to gain 3 VP.": "activation:\n try:\n  pay 1 food\n  a rival gain 1 food\n  gain 3 vp"
  "Tap: gain 1 wood.": "activation: gain 1 wood"
  "Activate to gain 1 stone.": "activation: gain 1 stone"
  "Activate this location and pay 1 worker to gain 2 VP.": "activation:\n pay 1 worker\n gain 2 vp"
  "Whenever you build a location, gain 1 VP.": "after you build card: gain 1 vp"
  "Each time you build a red faction location you get 1 VP and 1 gold.": "after you build red faction_card: gain 1 vp and 1 gold"
  "Every time another player builds a common location, gain 1 worker.": "after rival build common_card: gain 1 worker"
  "After making a deal, gain 1 VP.": "after you make_deal: gain 1 vp"
  "When someone razes one of your locations, they lose 2 VP.": "after anyone raze card in your empire: player lose 2 vp"
  "When you defend a location, gain 1 VP.": "after you defend: gain 1 vp"
  "When you build or raze, gain 1 VP.": "after you build: gain 1 vp\nafter you raze: gain 1 vp"
  "Whenever you produce, gain 1 extra wood.": "after you produce: gain 1 wood"
  "Whenever you gain stone, gain 1 more.": "add 1 to your gain stone"
  "Wood can be spent in place of stone and vice versa.": "allow wood instead of stone\nallow stone instead of wood"
  "You may use food as if it were gold.": "allow food instead of gold"
  "Your deals cost 1 less food.": "subtract 1 from your pay food during make_deal"
  "You don't pay food to make deals.": "set your pay food to 0 during make_deal"
  "Your buildings cost 1 less stone.": "subtract 1 from your pay stone during build"
  "Locations you build cost 1 less wood.": "subtract 1 from your pay wood during build"
  "Raze cost +1 for your locations.": "add 1 to raze_cost of card in your empire"
  "Keep your wood between rounds.": "set your lose wood to 0 during tidy_up"
  "Game end: 1 VP for each blue location.": "after end_game: gain 1 vp per blue card in your empire"
  "At the end of the game, score 2 VP for each set of 3 production locations you have.": "after end_game: gain 2 vp per 3 producing card in your empire"
  # Often meant otherwise than they look, and their near neighbours
  "When you build a red location, -1 wood.": ~
  "When you build a red location, pay 1 extra wood.": ~
  "Game end: 1 wood and 1 stone = 2 VP": ~
  "Game end: 2 VP for each 1 wood and 1 stone.": ~
  "Action: gain 3 VP (2 wood).": ~
  "Action: gain 3 VP (pay 2 wood).": ~
  "Action: gain 2 VP, but pay 1 wood.": ~
  "Action: choose an opponent and gain 2 VP.": ~
  "Action: return an opponent's location to hand.": ~
  "Action: you may draw a card to gain 1 VP.": ~
  "Action: discard a card from the common deck.": ~
  "When you pass, cash in 2 VP.": ~
  "Activate for 2 gold. Gain 3 VP.": ~
  "Action: discard 2 cards and gain 3 VP.": "activation:\n discard 2 card in your hand\n require possible\n gain 3 vp"
  "Tap for a gold.": "activation: gain 1 gold"
  "The moment this is built, gain 3 workers.": "bonus: gain 3 worker"
  "Action: send 2 workers off, get 3 stone back": "activation:\n pay 2 worker\n gain 3 stone"
  "Each gold left at the end of the game scores 1 VP": "after end_game: gain 1 vp per your gold"
  "Endgame: 1 VP per common building": "after end_game: gain 1 vp per common_card in your empire"
  # How far a condition, a rate or a timing reaches
  "Action: Pay 1 wood to gain 2 VP, or 3 VP if you have a red card.": "activation:\n pay 1 wood\n if any red card in your empire: gain 3 vp\n else: gain 2 vp"
  "Action: Pay 1 wood to gain 2 VP, plus 1 VP if you have a red card.": "activation:\n pay 1 wood\n gain 2 vp\n gain 1 vp if any red card in your empire"
  "Production: Lose 1 food, or 2 food if you have a red card.": "production:\n if any red card in your empire: lose 2 food\n else: lose 1 food"
  "Action: If you have gold, gain 2 VP.": "activation: gain 2 vp if your gold >= 1"
  "Production: If an opponent has gold, gain 1 gold.": "production: gain 1 gold if any rival where gold of rival >= 1"
  "Production: Gain 1 wood, or 1 gold if you have a yellow card.": ~
  "Action: Pay 1 worker to gain 1 wood, and 1 VP if you have a green card.": ~
  "Production: Gain 1 wood or 1 stone for each red card.": ~
  "When you pay wood, gain 1 VP per wood.": ~
  "Action: Steal 2 wood. Gain 1 VP per wood.": ~
  "Action: Reveal the top 3 cards of the common deck. Gain 2 VP for each red card.": ~
  "Action: Discard 2 cards. Gain 2 VP for each red card.": ~
  "Action: Reveal your hand. If you have no red cards, gain 3 VP.": ~
  "After you build a card, gain 1 VP. If it is red, gain 2 VP.": ~
  "At the end of the round, gain 1 VP for each leftover wood.": ~
  "Action: Gain 3 workers. When you pass, lose 2 VP.": ~
  "Action: 1 worker, gain 2 wood.": ~
  "Action: 1 worker. Gain 2 wood.": ~
  "When you pass first, gain 2 VP.": ~
  "When you build first, gain 1 VP.": ~
  "Action: Give an opponent 1 wood and take 2 stone.": ~
  "When you build a red card, gain 1 VP. When you make a deal, gain 1 wood. Once per round.": ~
  "Production: Gain 1 wood. You may pay 1 food. Gain 2 VP.": ~
  "Action: Pay 1 wood, 2 VP.": ~
  "Production: Gain 1 VP per action.": ~

imperium:
  "Play: +2 materials, +1 pop": "played: gain 2 materials and 1 population"
  "When played, gain 2 progress tokens.": "played: gain 2 progress"
  "On play: draw 2, then put this in your history": "played:\n draw 2\n move this to your history"
  "Play: +1 Card, +1 Action": "played:\n draw 1\n gain 1 action_token"
  "Play: Pay 2 population to acquire a region.": "played:\n pay 2 population\n acquire region card in market"
  "Play: 3 mats -> break through for a civilized card": "played:\n pay 3 materials\n break_through civilised card in market"
  "Play: Acquire a card from the market, then take an unrest.": "played:\n acquire card in market\n take_unrest"
  "Play: All other players take 1 unrest.": "played: each rival take_unrest"
  "Play: Gain 5 materials and take 2 unrest cards.": "played:\n gain 5 materials\n repeat 2 times: take_unrest"
  "Play: Gain a fame card. Move this card to history.": "played:\n gain_fame\n move this to your history"
  "Play: Return up to 2 unrest from your hand to the unrest pile.": "played: move up to 2 unrest card in your hand to unrest_pile"
  "Play: You may put a card from your hand or discard pile into your history.": "played:\n may choose one:\n  move card in your hand to your history\n  move card in your discards to your history"
  "Play: Put a card into your history.": ~
  "Play: If you're an empire, gain 3 progress. Otherwise gain 1 progress.": "played:\n if your crowned: gain 3 progress\n else: gain 1 progress"
  "Play: Put a card from your discard pile on top of your deck.": "played: move card in your discards to your draw_deck"
  "Play: Shuffle your discard pile into your deck.": "played: reshuffle your discards into your draw_deck"
  "Play: choose one - gain 3 materials; or gain 2 population": "played:\n choose one:\n  gain 3 materials\n  gain 2 population"
  "Exhaust: 1 material per river": "exhausting: gain 1 materials per river card in your play_area"
  "Exhaust: gain 1 population for each grain icon you have in play": "exhausting: gain 1 population per grain card in your play_area"
  "Exhaust this card to draw a card.": "exhausting: draw 1"
  "Exhaust, pay 2 materials: gain 1 progress": "exhausting:\n pay 2 materials\n gain 1 progress"
  "At each solstice, gain 1 population.": "solstice: gain 1 population"
  "Solstice: if you have 2 or fewer cards in hand, draw a card": "solstice: draw 1 if count your hand <= 2"
  "Scoring: 1 VP per region": "scoring: gain 1 vp per your scored region card"
  "Scoring: 2 VP for each fame card you own": "scoring: gain 2 vp per your scored fame card"
  "End of game: 1 VP per 3 population": "scoring: gain 1 vp per 3 your population"
  "Scoring: 5 VP if this is in your history": "scoring: gain 5 vp if this is in your history"
  "Scoring: -1 VP per unrest card": "scoring: lose 1 vp per your scored unrest card"
  "Whenever you acquire a tributary, gain 1 progress.": "after you acquire tributary card: gain 1 progress"
  "When you acquire or break through, gain 1 material.": "after you acquire: gain 1 materials\nafter you break_through: gain 1 materials"
  "Whenever an opponent gains fame, you gain 1 progress.": "after rival gain_fame: gain 1 progress"
  "Whenever you play a region card, gain 1 material.": "after you move region card to your stage: gain 1 materials"
  "Whenever you pay materials, pay 1 fewer.": "subtract 1 from your pay materials"
  "Developing costs 2 fewer materials.": "subtract 2 from your pay materials during develop"
  "Acquiring costs 1 less material.": ~
  "You may spend population in place of materials.": "allow population instead of materials"
  "Play: Garrison a card.": ~
  # Mixed
  "Gain 2 materials and 1 progress.": "played: gain 2 materials and 1 progress"
  "Play: Draw 3 cards, then discard 1.": "played:\n draw 3\n discard card in your hand"
  "Play: Pay 3 materials to break through.": "played:\n pay 3 materials\n break_through card in market"
  "Play: Spend 1 population: acquire a tributary or a region.": "played:\n pay 1 population\n acquire card in market where card is tributary or card is region"
  "Play: Acquire an uncivilised card. Put this card into your history.": "played:\n acquire uncivilised card in market\n move this to your history"
  "Play: break through for a civilised card, then history this card.": "played:\n break_through civilised card in market\n move this to your history"
  "Play: Each opponent takes an unrest card and loses 1 population.": "played:\n for each rival:\n  rival take_unrest\n  rival lose 1 population"
  "Play: Each other player discards a card.": "played: each rival discard card in their hand"
  "Play: Steal 1 progress from an opponent.": "played: steal 1 progress from a rival"
  "Play: Return an unrest card from your hand or discard pile to the unrest pile.": "played:\n choose one:\n  move unrest card in your hand to unrest_pile\n  move unrest card in your discards to unrest_pile"
  "Play: Return all unrest in your hand to the unrest pile.": "played: move each unrest card in your hand to unrest_pile"
  "Play: Return an unrest.": ~
  "Exhaust 2 materials": ~
  "Play: discard unrest": ~
  "Play: gain fame and put it into your history.": ~
  "Scores 3 VP.": "scoring: gain 3 vp"
  "Play: Gain 1 population per region you have in play.": "played: gain 1 population per region card in your play_area"
  "Play: Gain 1 material for each card in your play area.": "played: gain 1 materials per card in your play_area"
  "Play: gain 1 progress for every 3 cards in your history": "played: gain 1 progress per 3 card in your history"
  "Play: Pay 4 population to gain fame.": "played:\n pay 4 population\n gain_fame"
  "Play: Develop.": "played: develop"
  "Play: You may develop a card.": "played: may develop"
  "Play: Gain 1 action token and draw a card.": "played:\n gain 1 action_token\n draw 1"
  "Play: Draw 2 cards. If you are an empire, draw 3 instead.": "played:\n if your crowned: draw 3\n else: draw 2"
  "Play: If you are not an empire, gain 2 materials.": "played: gain 2 materials if not your crowned"
  "Play: Become an empire.": "played: set your crowned to yes"
  "Play: Take a card from your discard pile and put it in your hand.": "played: pick_up card in your discards"
  "Play: Put the top card of your deck into your history.": "played: move top of your draw_deck to your history"
  "Play: Reveal the top card of your draw deck. If it is a region, put it into your hand. Otherwise, discard it.": "played:\n reveal top 1 of your draw_deck as shown\n if the card in shown is region: pick_up the card in shown\n else: discard the card in shown"
  "Play: Look at the top 3 cards of your deck. Put one into your hand and discard the others.": "played:\n look_at top 3 of your draw_deck\n pick_up card in card\n discard each card in the rest"
  "Play: Discard a region from your play area to gain 3 progress.": "played:\n try:\n  discard region card in your play_area\n  gain 3 progress"
  "Play: Trigger scoring.": "played: set scoring_called to yes"
  "Play: Pay 2 materials or take an unrest.": "played:\n choose one:\n  pay 2 materials\n  take_unrest"
  "Play: Discard 2 cards or pay 1 population. Return this card to the unrest pile.": "played:\n choose one:\n  discard 2 card in your hand\n  pay 1 population\n move this to unrest_pile"
  "Play: All players gain 1 population. You gain 1 progress.": "played:\n each player gain 1 population\n gain 1 progress"
  "Play: Gain 3 materials. Exhaust: Gain 1 material.": "played: gain 3 materials\nexhausting: gain 1 materials"
  "Exhaust: Spend 1 pop to gain 2 mats.": "exhausting:\n pay 1 population\n gain 2 materials"
  "Exhaust: discard a card to draw a card": "exhausting:\n discard card in your hand\n require possible\n draw 1"
  "Exhaust -> +1 action": "exhausting: gain 1 action_token"
  "Exhaust: If you have 3 or more regions in play, gain 1 progress.": "exhausting: gain 1 progress if count region card in your play_area >= 3"
  "Exhaust: convert 2 materials to 1 progress": "exhausting:\n pay 2 materials\n gain 1 progress"
  "Solstice: +1 material per ore icon": "solstice: gain 1 materials per ore card in your play_area"
  "Solstice: Gain 1 progress if you have no unrest in hand.": "solstice: gain 1 progress if no unrest card in your hand"
  "Solstice: You may discard a card to gain 1 population.": "solstice:\n may discard card in your hand: gain 1 population"
  "Solstice: Lose 1 population. If you can't, take an unrest.": "solstice:\n try: pay 1 population\n else: take_unrest"
  "Solstice: pay 1 material; if you can't, discard this card.": "solstice:\n try: pay 1 materials\n else: discard this"
  "During the solstice, draw a card.": "solstice: draw 1"
  "Solstice: If you have more population than each other player, gain 1 progress.": "solstice:\n gain 1 progress if no rival where population of rival >= your population"
  "Scoring: 1 VP for every 2 civilised cards you have.": "scoring: gain 1 vp per 2 your scored civilised card"
  "Scoring: 1 VP per card in your history": "scoring: gain 1 vp per card in your history"
  "Scoring: 1 VP / 4 materials": "scoring: gain 1 vp per 4 your materials"
  "Scoring: 3 VP if you are an empire.": "scoring: gain 3 vp if your crowned"
  "Scoring: Gain 1 VP for each of your region cards.": "scoring: gain 1 vp per your region card"
  "Scoring: 2 VP per river icon in your play area": "scoring: gain 2 vp per river card in your play_area"
  "Worth 1 VP per 5 progress.": "scoring: gain 1 vp per 5 your progress"
  "At the end of the game, gain 2 VP per tributary.": "scoring: gain 2 vp per your scored tributary card"
  "Accession: Become an empire and gain 2 progress.": "accession:\n set your crowned to yes\n gain 2 progress"
  "Passive: Whenever you take unrest, gain 1 material.": "after you take_unrest: gain 1 materials"
  "Passive: after you innovate, gain 2 progress": "after you innovate: gain 2 progress"
  "Whenever you develop, draw a card.": "after you develop: draw 1"
  "Whenever you revolt, gain 1 population.": "after you revolt: gain 1 population"
  "When another player breaks through, you gain 1 material.": "after rival break_through: gain 1 materials"
  "Whenever you exhaust a card, gain 1 material (once per turn).": "once per turn, after you exhaust_card: gain 1 materials"
  "Whenever you gain population, gain 1 additional population.": "add 1 to your gain population"
  "At the start of your turn, gain 1 action.": "before you take_turn: gain 1 action_token"
  "Progress may be spent as materials or population.": "allow progress instead of materials or population"
  "Your hand size is increased by 1.": ~
  "You cannot take unrest.": "forbid your take_unrest"
  "Play: Gain 2 materials and draw a card.": "played:\n gain 2 materials\n draw 1"
  "When you play this, gain 1 population for each grain you have in play.": "played: gain 1 population per grain card in your play_area"
  "Play: pay 2 pop → +3 progress": "played:\n pay 2 population\n gain 3 progress"
  "Play: Pay 1 population. Acquire a region or tributary from the market. Put this card in your history.": "played:\n pay 1 population\n acquire card in market where card is region or card is tributary\n move this to your history"
  "Play: Acquire any card.": "played: acquire card in market"
  "Play: Acquire 2 region cards.": "played: acquire 2 region card in market"
  "Play: You may pay 3 materials. If you do, break through for an uncivilised card.": "played:\n may pay 3 materials: break_through uncivilised card in market"
  "Play: Gain 3 progress. Take an unrest card.": "played:\n gain 3 progress\n take_unrest"
  "Play: All opponents gain an unrest.": "played: each rival take_unrest"
  "Play: Each other player takes an unrest unless they pay 2 materials.": "played:\n for each rival:\n  rival may pay 2 materials\n  else: take_unrest"
  "Play: Put up to 2 cards from your discard pile into your history.": "played: move up to 2 card in your discards to your history"
  "Play: Send this to history.": "played: move this to your history"
  "Play: Draw 2. This goes to your history.": "played:\n draw 2\n move this to your history"
  "Play: Return this card to the unrest pile.": "played: move this to unrest_pile"
  "Play: Search your draw deck for a region card, put it into your hand, then shuffle your deck.": "played:\n pick_up region card in your draw_deck\n shuffle your draw_deck"
  "Play: Discard the top 2 cards of your deck.": "played: discard top 2 of your draw_deck"
  "Play: Draw until you have 5 cards in hand.": "played: draw_up_to 5"
  "Play: Return a region you have in play to your hand.": "played: pick_up region card in your play_area"
  "Play: Discard 3 regions from play to gain fame.": "played:\n try:\n  discard 3 region card in your play_area\n  gain_fame"
  "Play: Gain 1 fame.": "played: gain_fame"
  "Play: Take 2 materials from each opponent.": "played: steal 2 materials from each rival"
  "Play: Gain 2 exhaust tokens.": "played: gain 2 exhaust_token"
  "Play: Gain an additional action this turn.": "played: gain 1 action_token"
  "Play: Gain 1 progress for each unrest card in your hand.": "played: gain 1 progress per unrest card in your hand"
  "Play: Gain materials equal to your population.": "played: gain (your population) materials"
  "Play: If you have a river in play, gain 2 population.": "played: gain 2 population if any river card in your play_area"
  "Play: This turn, whenever you acquire a card, gain 1 progress.": "played:\n this turn:\n  after you acquire card: gain 1 progress"
  "Play: Put a card from your hand on the bottom of your draw deck.": "played: bury card in your hand in your draw_deck"
  "Play: gain 1 progress per opponent who is an empire": "played: gain 1 progress per rival where crowned of rival"
  "Exhaust: pay 1 material to draw a card.": "exhausting:\n pay 1 materials\n draw 1"
  "Exhaust, discard a card: gain 2 materials.": "exhausting:\n discard card in your hand\n require possible\n gain 2 materials"
  "Exhaust: Gain 1 material for each of your regions.": "exhausting: gain 1 materials per region card in your play_area"
  "Exhaust: Put an unrest card from your discard pile into the unrest pile.": "exhausting: move unrest card in your discards to unrest_pile"
  "Exhaust: Choose: gain 1 material or gain 1 population.": "exhausting:\n choose one:\n  gain 1 materials\n  gain 1 population"
  "Solstice: You may return an unrest card from your hand to the unrest pile.": "solstice: may move unrest card in your hand to unrest_pile"
  "Solstice: Draw a card, then discard a card.": "solstice:\n draw 1\n discard card in your hand"
  "Solstice: Gain 1 progress for every 2 ore you have in play.": "solstice: gain 1 progress per 2 ore card in your play_area"
  "Solstice: if you have 5+ population, +1 progress": "solstice: gain 1 progress if your population >= 5"
  "Every solstice, each opponent loses 1 material.": "solstice: each rival lose 1 materials"
  "Scoring: 1 VP for every 2 population.": "scoring: gain 1 vp per 2 your population"
  "Scoring: 2 VP per fame card.": "scoring: gain 2 vp per your scored fame card"
  "Scoring: 4 VP if this card is in play.": "scoring: gain 4 vp if this is in_play"
  "Scoring: 5 VP if you have no unrest.": "scoring: gain 5 vp if no your scored unrest card"
  "Scoring: 1 VP for each civilised or uncivilised card.": "scoring:\n gain 1 vp per your scored card where card is civilised or card is uncivilised"
  "Scoring: 1 VP per region in play (max 6)": "scoring: gain (smaller of (1 per region card in your play_area) and 6) vp"
  "Scoring: 3 VP": "scoring: gain 3 vp"
  "Lasting. Whenever you acquire a card, gain 1 material.": "after you acquire card: gain 1 materials"
  "While this is in play, whenever you gain fame, gain 2 progress.": "after you gain_fame: gain 2 progress"
  "After you break through for a region, draw a card.": "after you break_through region card: draw 1"
  "Whenever an opponent takes an unrest card, gain 1 population.": "after rival take_unrest: gain 1 population"
  "Whenever you grow or develop, gain 2 progress.": "after you grow: gain 2 progress\nafter you develop: gain 2 progress"
  "When you acquire this card, gain 1 progress.": "from anywhere, after you acquire this: gain 1 progress"
  "When this card is put into your history, gain 2 progress.": "after move this to your history: gain 2 progress"
  "Whenever you play a card, you may pay 1 material to draw a card.": "after you play_card:\n may pay 1 materials: draw 1"
  "When you clean up, draw 1 extra card.": "after you clean_up: draw 1"
  "You pay 1 less material when developing.": "subtract 1 from your pay materials during develop"
  "You may pay progress instead of population.": "allow progress instead of population"
  # Often meant otherwise than they look, and their near neighbours
  "Scoring: 1 VP per 2 materials and 1 population.": ~
  "Scoring: 3 materials = 1 VP": ~
  "Play: draw 2 cards (discard 1).": ~
  "Play: if you hold no unrest, draw a card.": ~
  "Play: put a card from your deck into your hand.": ~
  "At solstice, if you're holding no unrest, you earn 1 progress.": "solstice: gain 1 progress if no unrest card in your hand"
  "Tap (exhaust) this: +1 pop": "exhausting: gain 1 population"
  "Every solstice brings you 2 materials.": "solstice: gain 2 materials"
  "Play this for 2 pop.": "played: gain 2 population"
  "Play this for 2 pop\nDraw a card": ~
  "Each region is worth 1 VP at the end": "scoring: gain 1 vp per your scored region card"

deck-builder:
  # Often meant otherwise than they look, and their near neighbours
  "Work: +2 coins (+3 coins)": ~
  "Work: +1 errand (you may hire a card).": ~
  "Work: the player to your left discards a card of your choice.": ~
  "Work: look at the top 3 cards of your deck. Discard a Money card.": ~
  "Work: you may buy another card.": ~
  "Work: at the start of your next turn, +1 card. +1 coin.": ~
  "Attack: each opponent loses 1 coin and you gain 1 coin.": ~
  "Attack: each other player discards a card.": "attack: discard card in your hand"
  "Attack: each opponent discards down to 3 cards.": "attack:\n repeat until count your hand <= 3: discard card in your hand"
  "Work: search your deck for a card and put it into your hand.": "work: pick_up card in your deck"

duel:
  # Often meant otherwise than they look, and their near neighbours
  "Splash: return your opponent's creature to hand.": ~
  "If your opponent would gain life, lose 1 life instead.": ~
  "This can't be attacked.": ~
  "Your creatures get +1 power and +1 shell.": ~
  "Splash: +2 power until end of turn.": ~
  "Splash: destroy all creatures in play.": ~
  "Splash: if there are no creatures in play, draw 2 cards.": ~
  "Splash: when you attack this turn, gain 1 life.": "splash:\n this turn:\n  after you attack: gain 1 life"
