# English: the things that a step or a fact is about.

phrases:
  object:
    "{thing}": "{*thing}"
  thing:
    "#single {one}": "{*one}"
    "@picked {things}, {quantity}": "{quantity}[of [the]]{things:pickable}[{as_chosen}]"
    "{unnumbered}": "{*unnumbered}"
    "#card $gap:card $in_event": (something|anything)
    "@picked {things}, {any_one}": "{any_one}[of]{things:anyones}[{as_chosen}]"
    "@picked {things}, 1":
      - "{things:pickable.owned.!plural}[{as_chosen}]"
      - "[the]^{things:pickable.bare_place}"
      - "(the {things.anyone.complex.!plural}|{things:whoever})"
      - "the {things.anyone}{as_chosen}"
      - "{things.article.complex}"
      - "(a|an|1){things:in_either}"
    "@picked {things}, each": ["{things:pickable.owned.plural}", "[all of]{things:whole_zone}"]
    "@picked {things}, random": "(a|an|1){things:pickable}(at random|randomly|chosen at random)"
    "@picked {things}, {figure} random": "{figure:several}{things:pickable}(at random|randomly)"
    # With no "a" or "all", it can only be part of an event.
    "@in_general {things}": "{things:pickable.plural}"
    "#goods {goods}": "{*goods}"
    "#goods {all_goods}": "{all_goods}"
    "#goods $bare[{resource}]": "[any]{resource}"
    "{zone}": "{*zone}"
    "#card top {figure} of {zone}": ["[the] top {figure}[cards](of|from){zone}", "{figure} cards from the top of {zone}"]
    "#card top {figure} of {pile}": "(your|the){pile:draw_pile.top}{figure} cards"
    "#card {of_them}": "{of_them}"
  # "Acquire region" is one card, but "discard unrest" could be all of them.
  unnumbered:
    "@picked {things}, 1": "^{things:unnumbered_cards}"
  unnumbered_cards:
    "@described {things}, $maybe[unnumbered]": "{things:pickable.card.!plural.!owned}"
  of_them:
    them: (them|those cards)
    one of them: ["1 of (them|those [cards])", "^1"]
    "{figure} of them": "{figure:several}(of (them|those cards)|^)"
    "up to {figure} of them": "up to {figure} of (them|those cards)"
    the rest: (the rest|the others|the other|the remaining cards)
  landmark:
    "@lacking $maybe[own], {thing}":
      - "{*thing.single.piece/place/tile.!general}"
      - "[any of]{*thing:pickable.plural.piece/place/tile}"
  # For an action that is done on a place.
  somewhere:
    "#some_place #some_tile (a $kind next to {landmark})": "{next_to}{landmark}"
    "#some_place $that:place": there
    "#some_tile $that:tile": there
  whole_zone:
    "@described @noun #card card, #located in {zone}": ["{zone.hand}", "{zone.whole}", "everything in {zone}"]
  # A zone such as "deals" is also a name for the cards in it.
  zone_cards:
    "@described @noun #card #thing card, #located in {zone}": "{zone.plural}"
  in_either:
    "@described {things}, #located in $any[{first} $or {second}]$": "{things.card.!located}(from|in){first:zone}(or|/)[from]{second:zone}"

  # Cards of which no place is said come from where the action usually takes them, or are those that their owner has in play.
  pickable:
    "{things}": ["{*things.!card.!piece.!action}", "{*things.piece.!alone.!spare}", "{*things.piece.spare.owned}", "{*things.piece.spare.!owned}^", "{*things.card.located}", "{*things.card}(<pick.anywhere>|<anywhere>)"]
    "@described {things}, $anywhere": "{things.card.!located.!owned}^"
    "@kept {things}, of rival": "{things.owned.!located}^"
    "@kept {things}, of $chosen[player (a rival)]": "{things.owned.!located}^"
    "@described {things}, $maybe[anyones]": "{things.piece.alone}"
    "@described {things}, $maybe[own]": "{things:own_unless_said}"
    "{zone_cards}": "^{*zone_cards}"
  own_unless_said:
    "@described {things}, #owner $own": "{things.piece.alone}"
  # "Per town" counts your own. "Per town in that area" may count yours, or all.
  counted:
    "{things}": ["{*things.!card.!alone.!spare}", "{*things.spare.owned}", "{*things.!card.!piece}", "{*things.card.located}", "{*things.card}<anywhere>"]
    "@described {things}, #owner $own": "{things.piece.!owned}"
    "@kept {things}, of each rival": "{things.!located}"
    "{zone_cards}": "{zone_cards}"
    "@yours {zone_cards}": "{zone_cards}[that] you ({have}[going|running|active|in play]|[have|'ve](made|struck|signed|concluded|closed))"
  present:
    "{things}": ["{*things.!card}", "{*things.card.located}", "{*things.card}<anywhere>"]

  any_one:
    "1": (any|target|any 1)
  anyones:
    "@lacking $maybe[own], {pickable}": "{*pickable}"
  quantity:
    "{figure}": "[exactly]{figure}"
    "1": "(a|an)[single]"
    "up to {figure}": "up to {figure}"
    each: (each|every|all)
    some: (any number|any amount)
    random: (a|1) random
    "{figure} random": "{figure:several} random"

  one:
    "#player #anyone #thing #pronoun you": (you|yourself)
    "#card #thing this": "^{this_card}"
    "$that:{kind}": "(that|the chosen|the same){*kind}"
    "#player #anyone $that:rival": (that opponent|the chosen opponent)
    "#player #anyone $that:player": them
    "#card $that:card": it
    "#card this$itself": ^it
    "#piece #some_piece $that:piece": it
    "#place #some_place $that:place": it
    "#tile #some_tile $that:tile": it
    "#card $that:card$after[discard]": the discarded card
    "#card $that:card$after[reveal]": the revealed card
    "#card $that:card$after[draw]": (the drawn card|the card you drew)
    "#player #anyone #pick (a rival)": "(another player|your opponent|someone else)[{as_chosen}]"
    "#player #anyone (left_player of you)": "(the (player|opponent)(to|on) your left|your left (neighbour|opponent))"
    "#player #anyone (right_player of you)": "(the (player|opponent)(to|on) your right|your right (neighbour|opponent))"
    "#player #anyone the left": "(the player (to|on) their left|the left)"
    "#player #anyone the right": "(the player (to|on) their right|the right)"
    "#player #anyone (next_player of you)": "(<next_player.in_order/phrase player=you>|the next player)"
    "{named}": "[the]{*named}"
    "{tag}": ["{*tag}", "(a|an|1){*tag}[{kind.tag}](token|marker)"]
    "#card this$from[{zone}]": "this card from {zone}"
    "#action {action}": "^{action}^"
    "{value}": "{*value.thing}"
    "#card (top of {zone})": ["[the] top [card]{of_pile}{zone}", "your {zone:draw_pile.top} card"]

  noun:
    "@noun #player #anyone #thing rival": (other player|opponent|rival|enemy player|fellow player|opposing player)
    "@noun #player #anyone #thing #article rival": another player
    "@noun #player #anyone #thing #plural rival": (other players|opponents|rivals|fellow players)

  # A phrase that describes goes with the nearest noun that can take it.
  things:
    "{noun}":
      - "{*noun}"
      - "{*noun:tag_noun.!place}^[icon|icons|symbol|symbols]"
      - "{*noun.design}(card|cards)"
      - "[different|distinct]{*noun.tag}(type|types)"
      - "[different|distinct](type|types|kind|kinds) of {*noun.tag}"
      - "(different|distinct){*noun.tag}"
    "#bare_place {noun}": "{*noun:tag_noun.place}^[terrain]"
    "#plural {noun}": "{*noun.anyone}, s"
    "@described {things}, {words}":
      - "{words:before_noun}{things.!complex}"
      - "{things.!complex}{words:after_noun}"
      - "{things.complex}^{words:after_noun}"
    "@or_tagged {tags}, {noun}": "{tags}(or|/)[a|an]{noun:tag_noun}^"
    "@described {things}, #for_card except this": "(other|another){things.card}"
    "@really_kept {things}": "{things.card.!located}(in|from) play"
    "@described {things}, $maybe[placed]": "{things.piece}([anywhere]{board}|anywhere|in play|[still] standing|deployed)"
    "{things}": "{*things.place}([anywhere]{board}|anywhere)"
    "@described {things}, #owner #owned of {one}": "{things.piece/card}(belonging to|owned by){one.anyone.!pronoun}"
  tags:
    "{tag}": "{*tag}"
    "#several @either_tag {first}, {second}": "{first:tags}((or|/)[a|an]|,){second:tag}"

  printed_actions:
    "{bearing}": "{bearing}"
    "{first} or {second}": "{first:printed_actions}(or|,){second:bearing}"

  before_noun:
    "{owner}": "{*owner}"
    "{adjective}": "{*adjective}"
    "#adjective {tags}": "{*tags}"
    "#adjective {moment}": "{moment}^"
    "#test {printed_actions}": "{printed_actions}"
    "#for_card #located in {zone}": "^{zone.!plural.!draw}^"
    "#for_piece on {noun}": "^{noun:tag_noun.place}[{kind.place}]^"
    "#for_place #adjective empty": (unoccupied|vacant|^free)
    "#for_piece #for_place next to $that:piece": (adjacent|neighbouring)
    "#for_piece #for_place next to $that:place": (adjacent|neighbouring)
    "#for_tile next to $that:tile": (adjacent|neighbouring)
  next_to: [next to, adjacent to, adj to, beside, bordering, neighbouring]
  after_noun:
    "#owner #owned your": ["[that] you ^{have}", of yours, "(belonging|that (belongs|belong)) to you", under your control, ",(mine|yours|own)[only]", "you ('ve|have)[got] built"]
    "#for_piece #owner #owned your": "[that] you {have} out"
    "#test #complex (not ($gap:thing is {description}))": "not {description}"
    "{ranking}": "(with|who){*ranking}"
    "#owner #owned $their": "[that] they {have}"
    "#owner #owned rival": "([your] opponents|other players|an opponent|another player){have}"
    "#for_card #located #complex in {zone}":
      - "[[that] you {have}|that is|that are][left|still|remaining|currently](in {zone}|(from|out of){zone.!hidden})"
      - "of your (choice|choosing)(in|from|out of){zone.!hidden}"
    # Nobody searches a hidden pile, unless the words say so.
    "#for_card #located #complex in {zone}$maybe[blind]": "(from|out of){zone.hidden}"
    "#for_card #located #complex in (your hand)": "[that]{you_are}[still|currently] holding"
    "#for_card $at_close": "[the ones|those] that (count|counts)[for scoring|at the end]"
    "#for_card #located of them": "(among|of)(them|those cards)"
    "#for_card #adjective named": (that has that name|with that name)
    "#for_piece #for_place #complex in {landmark}": ["(in|from|out of){landmark.tile}", "(in|from){landmark:thing.single.group}"]
    "#for_piece #complex on {landmark}": ["[that (is|are)][standing|sitting|located](on|in|from){landmark.place}", "(that|which)(sits|sit|stands|stand|lies|lie)(on|in){landmark.place}"]
    "#for_piece #for_place in $that:tile": there
    "#for_piece on $that:place": there
    "#for_piece #for_place #for_tile #complex next to {landmark}": "[that is|that are]{next_to}{landmark}"
    "#for_place #for_tile #for_group #for_tag #complex with {landmark}":
      - "({with}|containing|that (contains|has|holds))[at least]{landmark.piece}[(in|on) it]"
      - "(where|in which|on which){landmark:had}"
      - "[that]{landmark:had}(in|on)"
      - "([that]{landmark.piece.owned}(is|are|stand|stands)(in|on)|(occupied by|where){landmark.piece.owned}[is|are|stand|stands])"
    "#for_place #for_tile #for_tag #complex with (a your piece)": "[that] you occupy"
    "#for_piece #adjective #spare spare": "[left|still](on|in) your (board|race board|player board|reserve|supply)"
    "#complex except {thing}": ["(except|other than|besides){thing.single.!pronoun}", "(except|other than|besides)^{thing.pronoun}"]
    "#adjective {tags}": ["of [the]{*tags}{kind.tag}", "({with}|showing|bearing|that (has|have|shows))[a|an|the]{*tags}(icon|icons|symbol|symbols)"]
    "#for_card #complex except {things}": "(except|other than){things.design}"
    "#test #complex {fact}": "(where|whose|for which){fact}"
    "#test #complex {property}": "(that|who|which){property}"
    "#test #complex {holding}": "{with}{holding}"
    "#test #complex (not {holding})": "without {holding}"
    "#test #complex ({value} {bound})": "(with|of)[a|an]{value.number.!resource}[of]{bound}"
    "#test #complex ({value} is {description})": "whose {value.thing} is ({description}|{description:one.!tag})"
    "#test #complex ({value} is not nothing)": "with (a|an){value.thing}"
    "#for_number from {low} to {high}": "from {low:number} to {high:number}"
  ranking:
    "#complex with highest {measure}": "[has][the](highest|most){measure}"
    "#complex with lowest {measure}": "[has][the](lowest|fewest|least){measure}"
    "#test #complex @unbeaten (count {things}), >": "[has] the most {things:own_things}"
    "#test #complex @unbeaten (count {things}), <": "[has] the (fewest|least){things:own_things}"
  had:
    "#piece @described {things}, #owner your": "you have (a|an|any|at least 1|1 or more|){things.piece}"
    "#piece @described {things}, #owner rival": "(another player|an opponent) has (a|an|any){things.piece}"
  measure:
    "@named_by {value}": "{value.number}"

  # "Their" is the subject's, or else that of the player who was last spoken of.
  owner:
    "#owner #owned $their": (their|their own|his or her)
    "#owner #owned your": (your|your own|own)
    "#owner #owned rival":
      - "(another player's|an opponent's|[your] opponent's|[the] other players'|[your] opponents'|a rival's|^enemy|opposing)"
      - "^(opponent|rival)"
    "#owner #owned of {one}": "{one.anyone.!pronoun}'s^"

  zone:
    "@owned {owner}, {zone}": "{owner}{*zone}"
    "@owned of $chosen[player (a rival)], {zone}": "(an opponent's|another player's|target opponent's){*zone}"
    "{zone}": "the {*zone}"
    "#suffixed {zone}": "{*zone.!suffixed}^(row|pile|area|zone|display|stack)"
    "#whole {zone}": "(whole|entire){*zone}"
