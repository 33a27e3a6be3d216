# English: what is done in one step, beyond the phrases of the game and of the primitives.

phrases:
  deed:
    "@picking {thing}, {deed}":
      - "((choose|pick|select){thing.pick}|take {thing:in_sight}){and}{*deed}"
      - "search {thing:searched}({and}|,){*deed}"
    "#base @picking {thing}, {deed}":
      - "(take|get|grab){thing.pick.card}(by|via){deed.doing.defined}"
      - "(take|get|grab){thing.pick.card},[normal|regular|standard]{deed.base.defined}"
    "#base {deed}": ["(take|get|grab),{deed.base.defined.sourced}", "(destroy|kill),{deed.base.defined}"]
    "#choosing $who choose {thing}": ["(choose|pick|select)~{thing.pick}", "name~{thing.pick.number}"]
    "@naming {things}": "name~(a|an){things.card}"
    "#defined $who {action}": "{*carry_out}[a|an|the|1|another|your][free|extra|additional|bonus]{action:actions}[action|as (your|their|an|the) action][again]"
    "#defined {deed}": "({*carry_out}|make~)(a|an|1|the)^{deed.base.defined}[action]^"
    # Goods that another player gives up, with nothing to follow, are a loss.
    "#cost $who pay {goods}$maybe[loss]":
      - "^{*give_up}{goods.!cards}"
      - "^(give~{goods.!cards}up|put~{goods.!cards}back|(hand|turn|trade)~{goods.!cards}in|throw~{goods.!cards}away|use~{goods.!cards}up)"
    "#cost $who pay {goods}$maybe[your]": "^(send~[off|away|out]{goods.!cards}|send~{goods.!cards}(off|away|out|here))[{bracket}(spend (it|them)|spent){bracket}]"
    "#defined {prize}": "(get|be)~(stuck|saddled|lumbered|landed|hit) with (a|an|1){prize}"
    "$who lose {goods}": ["(^(discard|give up)~|{*throw_away}){goods:all_goods}", "^(forfeit|drop|deduct|subtract|be docked)~{goods.!cards}"]
    "#base $who lose {goods}": "{itself}costs you {goods.!cards}"
    "$who steal {goods} from $victim": "^{*steal}{goods.!cards}"
    "$who steal $amount[{figure}] {resource} from $that:player": "({*steal}|take~){figure} of their {resource.!cards}"
    "$who steal {goods} from (a rival)":
      - "({*steal}|take~){goods.!cards}({out_of}(someone [else]|anyone)[{as_chosen}]|,(1|any) opponent [{as_chosen}])"
    "$who pay {goods}; {thing} gain {goods}": "^give~({goods.!either} to {thing.anyone.single.!pronoun}|{thing.anyone.single.!pronoun}{goods.!either})"
    "$who set $own[{resource}] to {number}": "set~ your {resource} to {number}"
    "#base $who set $own[{resource}] to {figure}": "your {resource}(becomes|is set to){figure}"
    "#base $who roll {only_die}": "^{only_die}"
    "#base $who set {token} of {thing} to {tag}":
      - "{tag}{token:token_to}{thing:one}"
      - "{token:by_token.causing}{thing:thing.single}[into][a|an]{tag}"
      - "{thing:one}{token:by_token.becoming}[a|an]{tag}"
    "#base #terse {prize}": "+1 {prize}"
    "$who remove {figure} {counter_name} from {card}": "(heal|clear|take)~{figure:one_or_more}{counter_name}{out_of}{card:thing.card}"
    "#base #gains $who gain {goods}$at_close": "[{itself}|that]((is|'s) worth|^scores [you]){goods.!either}"
    "#base #gains @scaled {rate}, $who gain {goods}$at_close":
      - "(each|every){rate}((is|are) worth|^(=|→|equals|counts as|count as)){goods.!either}"
      - "{rate}((is|are) worth|(give|gives|score|scores|earn|earns)[you]){goods.!either}(each|apiece)"
      - "{rate.plural} are each worth {goods.!either}"
    "#base #gains @scaled per {figure} {value}, $who gain {goods}$at_close": "{value:held}(is|are) worth {goods.!either}{each}{figure:several}"
    "#base #gains @scaled {rate}, $who gain {goods}$with_this": "(each|every){rate}{yields}{goods.!either}"
    "#base #gains @scaled {rate}, $who gain {goods}$maybe[your]$at_close": "^(each|every){rate}{gives}{goods.!either}"
    "#base #terse #bare $who draw $amount[{figure}] from {zone}": "[+]{figure}(card|cards) from {zone.!hand}"
    "#base #moves_itself $who move {thing} to {zone}$maybe[your]": "{thing:one.card}([then](goes|go|moves|retires)[back](to|into|in|onto)|→){zone.!hand}"
    "#base #moves_itself $who pick_up {thing}$maybe[your]": "{thing:one.card}([then](goes|returns)[back](to|into)|→)[your] hand"
    "$who set {token} of {thing} to {tag}": "(turn|change|transform|convert|terraform)~{thing:thing.single/pick}{token}[a|an]{tag}"
    "$who gain {goods}$maybe[for_now]": "(gain|get)~{goods.reset} this turn"
    "$who draw {amount} from {zone}": ["draw~{amount}{zone:pile_of}", "draw~ the top {amount}[cards]{of_pile}{zone}"]
    "$who draw 1 from {zone}": ["draw~ the top card {of_pile}{zone}", "draw~^{out_of}{zone}"]
    "@holding top, $who discard {thing}": "mill~{thing.card}"
    "$who discard top {figure} of {zone}": "{*zone:draw_pile.mill}{figure}[card|cards]"
    "$who move {thing} to {zone}": "{*zone:draw_pile.topdeck}{thing.card}"
    "repeat until count $own[hand] <= {figure}: $who discard (a card in $own[hand])":
      - "discard~[cards](down to|until (you|they){have}){figure}[cards][left][in [your|their] hand]"
    "#base $who move this to {zone}": "^{zone.!hand.!discard.!plural}{this_card}"
    "$who gain (your {resource}) {resource}": "double~ your {resource}"
    "#cost $who choose number from 0 to {limit}; $who pay number {resource}": "(pay|spend)~{limit:up_to}{resource}"
    "#cost $who choose number from 0 to $own[{resource}]; $who pay number {resource}":
      - "(pay|spend)~(any (amount|number) of|as (much|many)){resource}[as you (like|want|wish)]"
    "#price $who discard {thing}": ["(discard~|{*throw_away}){thing:to_discard}", "{*sacrifice}[discard]{thing:to_sacrifice}"]
    "#price $who return {pieces}$maybe[own]": "({*sacrifice}|^lose~){pieces:to_give_up}[{off_board}][[and][(return|returning|put|send) it]{back_home}]"
    "$who pick_up {thing}": ["(keep|^take)~{thing:of_them}", "keep~{thing:of_them} in [your] hand", "^(take|steal)~{thing:from_rival}", "^(take|get|grab)~[back]{thing:discarded}[back]"]
    "$who move {thing} to {zone}; $who shuffle {zone}": "shuffle~{thing.card}[back] into {zone}"
    "$who reshuffle {first} into {second}": "shuffle~{first:zone}[back] into {second:zone}"
    "$who swap $own[{zone}] with {thing}": "(swap|trade|exchange)~{zone:zone_name} with {thing.anyone}"
    "$who put {pieces} on {place}": "(put|^place|^add|^drop|^deploy|^stick|^set down|^spawn|^summon)~{pieces:to_put}(on|in|onto|into|to|→){place:destination}"
    "#base $who put {pieces} on {place}": "spare {pieces:one_spare}(on|onto|→){place:destination}"
    "$who move {thing} to {place}": ["move~{thing.piece}, each to {place:thing.place}", "move~{thing.piece} to {place:pickable.place.plural}", "move~{thing.piece}(to|→)^{place:pickable.place}"]
    "$who put {figure} {counter_name} on {thing}":
      - "(put|place|drop|stick)~{figure:one_or_more}{counter_name}(on|onto){thing.card}"
      - "^(add~{figure:one_or_more}{counter_name} to {thing.card}|give~{thing.card}{figure:one_or_more}{counter_name})"
    "#base #moves_itself $who put {figure} {counter_name} on {thing}$maybe[your]": "{thing:one.card}^(gets|gains|receives){figure:one_or_more}{counter_name}"
    "#base #moves_itself $who remove all {counter_name} from {thing}$maybe[your]": "{thing:one.card} loses all [of][its]{counter_name}"
    "$who remove {figure} {counter_name} from {thing}": "remove~{figure:one_or_more}{counter_name} from {thing.card}"
    "$who remove all {counter_name} from {thing}": "(remove|heal|clear|take|wipe)~ all [[of] the]{counter_name}({out_of}|on){thing.card}"
    "$who set {value} to {thing}": "(set|change)~{value.state} to {thing}"
    "$who set {value} to {number}": "set~{value.state.number} to {number}"
    "$who add {number} to {value}": "increase~{value.state.number} by {number}"
    "$who subtract {number} from {value}": "reduce~{value.state.number} by {number}"
    "$who draw {number}": ["draw~[a number of] cards equal to {number}", "draw~{number:as_many}[cards]"]
    "$who draw (count {counted})": "draw~ as many cards as {counted:had_things}"
    "$who reroll $die": "(reroll|re roll)~[it][once]"
    "#gains $who gain {goods}":
      - "({*get}|^{*come_by}){goods:gains}"
      - "^{*come_by}{goods}[{from_supply}|to your (supply|stock|score|total)]"
      - "{*get}{goods}(back|for yourself)"
    "#base #gains $who gain {goods}$maybe[your]":
      - "^that (is|'s){goods.!either.!cards}"
      - "{itself}(gives|grants|provides|earns|gets|nets)[you [with]]{goods}"
      - "{goods.!either.!cards}(join|joins) you"
    "#gains {haul}": "({*get}|^{*come_by}){haul.mixed}"
    "#base #terse #bare {haul}": "{haul}"
    "#topping $who gain {amount} $same": "{*get}({amount:extra}|{amount:extra_per})"
    "#base #terse #topping $who gain {amount} $same": "^{amount:extra}"
    "$who gain $amount[{figure}] $same$theirs": "{*get}^{figure}"
    "$who gain $amount[{figure}] $tested$maybe[your]": "(gain|get|take)~^{figure}"
    "#gains $who gain $amount[{figure}] vp": "score~^{figure}"
    "#base #terse #bare $who gain {goods}": "{goods}"
    "#base #terse $who gain {goods}": ["{goods:gains}", "{goods:gains.reset} this turn"]
    "#base #terse $who lose {goods}": "{goods:losses}"
    "#base #terse $who draw $amount[{figure}]": "^+{figure}(card|cards)"
  # Cards that are gained along with goods are drawn.
  haul:
    "$who draw {amount}": "^{amount:so_many}(card|cards)^"
    "$who draw {amount} from {zone}": "^{amount:so_many}(card|cards){out_of}[the top of]{zone:draw_zone}"
    "#mixed $who gain {goods}; $who draw {amount}": "{goods.!either}(and|,|+|plus)^{amount:so_many}(card|cards|card _ draw)^"
    "#mixed $who draw {amount}; $who gain {goods}": "^{amount:so_many}(card|cards)^(and|,|+|plus){goods.!either}"
  so_many:
    "$amount[{figure}]": "{figure:one_or_more}[{more}]"
  of_pile: [of, "{out_of}"]
  draw_zone:
    "{zone}": "{zone.draw}"
  # Only a keyword can say how often a card yields.
  yields: ["(makes|generates|yields|produces|supplies [you with]|brings in|(pumps|churns|cranks|turns|spits|pays) out)[you]"]
  # A verb or an adjective that names the pile from which one draws.
  drawn_from:
    "#top": top
    "#mill": mill~
    "#topdeck": topdeck~
  destination:
    "{thing}": "{thing.place}"
    "{pickable}": "^{pickable.place}"
  one_spare:
    "@picked {things}, 1": "{things:own_spare}"
  discarded:
    "@picked {things}, {quantity}": "{quantity}{things:in_discards}"
  in_discards:
    "@described {things}, #located in {zone}": "{things.card.!located}{out_of}{zone.discard}"
  from_rival:
    "random (a card in (hand of $chosen[player (a rival)]))":
      - "(a|1)(random card|card at random) from (an opponent|another player)['s hand]"
  # "Turn the area into desert" puts the token that says so.
  any_token: [into, to, →, onto]
  making:
    "#causing": make
    "#becoming": [becomes, turns into, turns to, is now]
  token_to:
    "{token}": "(token|marker){token}"
  up_to:
    "{figure}": "up to {figure}"
  zone_name:
    "@named_by {zone}": "{zone}"
  in_sight:
    "@lacking $maybe[blind], {thing}": "{*thing.pick}"
  searched:
    "@picked {things}, 1": "{things:searched_for}"
  searched_for:
    "@described {things}, #located in {zone}": "{zone} for (a|an|1|any){things.card}"
  to_discard:
    "@picked {things}, {quantity}": "{quantity}{things:own_in_play}"
    "{figure} (a card in $own[hand])": "^{figure}[{out_of}[your|their|own] hand][{as_chosen}]"
  to_sacrifice:
    "@picked {things}, {quantity}": ["{quantity}[of]{things:own_in_play}", "{quantity}{things.card.located}", "{quantity}{things:any_in_play}"]
    this: "{this_card}"
  own_in_play:
    "@kept {things}, of rival": "{things.in_play.!owned.!located}"
    "@kept {things}, of each rival": "{things.owned.!located}"
  any_in_play:
    "@kept {things}, of rival": "{things.!in_play.!owned.!located}"
  to_give_up:
    "@picked {things}, {quantity}": "{quantity}{things:own_pieces}"
  to_put:
    "@picked {things}, {quantity}": "{quantity}{things:own_spare}[from your (supply|board|reserve)]"
  own_spare:
    "@described {things}, #adjective spare": "{things:own_pieces}"
  own_pieces:
    "@described {things}, #owner $own": "[of (your|their)][spare]{things:noun.piece}"
