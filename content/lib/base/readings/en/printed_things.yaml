# English as a card prints it: noun phrases. printed_abilities.yaml says how these files work.

printed:
  # What can fill a slot of one of the game's phrases.
  object:
    "{thing}": "{*thing}"
  thing:
    "#single {referent}": "{*referent}"
    "#single #pick {pick}": "{*pick}[, each]"
    "#single #pick ({selection} as {variable})": "{*selection}^<naming word={variable}>"
    "#single #goods {goods}": "{goods}"
    "#single #goods $bare[{resource}]": "{resource}"
    "#single #card #piece #place #tile #anyone #dice #some_piece #some_place #some_tile $echo": ^one  # of those just asked about
    "#single #card {one}": "^{one.zone}"
    "#single $any[{alternatives}]$": "{*alternatives}"
    # A modifier may call the things that it is about by a name of their own.
    "#single #card #piece #place #tile #anyone #some_piece #some_place #some_tile (a $kind as {variable})": "(a|an|any){variable}"
  alternatives:
    "{first} $or {second}": "({*first:alternative}|{*first:alternatives})(or|,){second:alternative}"
  alternative:
    "{one}": ["{*one.zone}", "{*one.named}"]
    "#goods {figure} {resource}": "{figure}{resource}"
  referent:
    "{one}": "{*one}"
    "#pick {selection}": "{*selection}"
    "{many}": ["[the]{*many.dice.plural}", "^{*many.owned.plural}"]

  pick:
    "#each each {many}":
      - "<each thing=[of [the]]{*many}>"
      - "(<all things={*many.dice}>|<all_the things={*many.dice}>)"
      - "{*many.rest}"
    "#each each {different}": "<one_of_each_name cards=each [of [the]]{*different}>"
    "{many}": "(<all things={*many.!dice}>|<all_the things={*many.!dice}>)"
    "{figure} {many}": "{figure:over_one}[of [the]]{*many}"
    "1 {many}": "^1 {*many}"
    "up to {figure} {many}": "<up_to>{figure}[of [the]]{*many}"
    "some {many}": "<any_number things={*many}>"
    "({quantity}) {many}": "<a_number_of things={*many} bound=equal to value={quantity}>"
    "up to ({quantity}) {many}": "<a_number_of things={*many} bound=up to value={quantity}>"
    "({quantity}) ({many} as {variable})": "<a_number_of things={*many} bound=equal to value={quantity}><naming word={variable}>"
    "random {selection}": ["<one_at_random one={*selection}>", "<random noun={*selection:things.!rival} of_rival= after=>"]
    "random ({selection} as {variable})": "<one_at_random one={*selection}><naming word={variable}>"
    "$times[{quantity}]random {many}": "<so_many_random count={quantity} things={*many}>"
    "#card top {figure} of {zone}": "<top cards={figure}{cards} pile={zone:one.zone}>"
    "#card top 1 of {zone}": "<top.one card={cards} pile={zone:one.zone}>"
    "#card top 1 of {zone} as {variable}": "<top.one card={cards} pile={zone:one.zone}><naming word={variable}>"
    "#card top {figure} of {zone} as {variable}": "<top cards={figure}{cards} pile={zone:one.zone}><naming word={variable}>"
    "#card top ({quantity}) of {zone}": "<top.as_many pile={zone:one.zone} value={quantity}>"
  over_one:
    "@more_than_one {figure}": "{figure}"
  cards: ["{kind.card}"]
  different:
    "@differently_named {many}": "{*many.card.!gathered}"

  # Any one of some things.
  selection:
    "{things}": ["(a|an|any){*things.!rival}", "<another noun={*things.rival} after=>"]
    "{many}": "<one_of things={*many.owned}>"
    "{group}": "^{*group:things.design.bare}"
    "1 {many}": "<one_of things={*many.gathered}>"
    "(a {kind} in said1__{kind})": "<one_of things=those {*kind}|that {*kind}>"
    "#card (a card in {variable})": "^<one_of things=the {variable}>"
    "@belonging rival, {held}": "<rivals noun={*held} after=>"
    "#player #anyone #thing (a rival)": <rival.only>
  # All of them, with no article.
  many:
    "{things}": ["{*things.!rival}", "<other>{*things.rival}"]
    "#owned @belonging {whose}, {held}": "{whose}{*held}"
    "#owned @belonging rival, {held}": ["<rivals.all>{*held}", "<whose owner=your opponent>{*held}"]
    "#gathered (said1__{kind})": "<those/name noun={*kind}>"
    "#gathered ({earlier})": "^{*earlier}"
    "#gathered #card #piece #place #tile #anyone #dice #some_piece #some_place #some_tile ({variable})": "the {variable}"
    "#gathered #rest #card (the rest)": <rest.cards>
  held:
    "@described {things}, #owner $own": "{*things.piece/card/dice/place/character}"

  # A phrase that describes goes with the nearest noun that can take it, unless it starts with "and".
  things:
    "{described}": "{*described}"
    "@described {things}, {words}":
      - "{things.!complex}({words:after}|{words:clause_after})"
      - "{things.complex}(^{words:after}|^{words:clause_after}|and ({words:clause_after}|^{words:after.test}))"
      - "{things}{words:aside}"
    "{things}": "{*things}(<in_world world={world}>|<on_board>|<anywhere>|<pick.anywhere>|<dice.anyones>)"
    "@not_of {whose}, {things}": "{*things}^[and]{whose:not_whose}"
  world: [<world>]
  not_whose:
    "{whose}": ["that {is} not {whose}"]
    you: "that {is} not yours"
    their: "that {is} not theirs"
  described:
    "{noun}": ["{*noun.!design}", "{*noun.design}{cards}", "(<sort noun={*noun.tag}>|<sorts noun={*noun.tag}>)"]
    "#bare {noun}": "{*noun.design}"
    "@noun #player #anyone #thing #rival rival": "{kind.player}"
    "@noun #piece #thing {kinds}": "{kinds}"
    "@described {described}, {before}": "{before}{described}"
    "@not_tagged {tag}, {described}": "non ({tag}|{tag:adjective}){described}"
    "{described}": "<eliminated.not>{*described.player}"
  kinds:
    "{first}$or{second}": "({first:kind.piece}|{first:kinds})(or|and|,){second:kind.piece}"
  before:
    "#adjective {adjective}": ["{*adjective}", "{adjective:moment}"]
    "#adjective {tags}": "^{tags}"
    "#test {bearings}": "{bearings}"
    "#adjective #for_dice spare": <spare.die.cup>
    "#adjective #for_dice odd": <odd.number>
    "#adjective #for_dice even": <even.number>
    "next to said1__thing": <adjacent>
    "with highest position": <position.highest>
    "with lowest position": <position.lowest>
    "with highest row_number": <row_number.highest>
    "with lowest row_number": <row_number.lowest>
    "with highest column_number": <column_number.highest>
    "with lowest column_number": <column_number.lowest>
  tags:
    "{tag}": "{tag}"
    "{first} or {second}": "({first:tags}|{first:adjective})(or|,)({second:tag}|{second:adjective})"
  bearings:
    "{bearing}": "{bearing}"
    "{bearings} or {bearing}": "{bearings}(or|,){bearing}"
  aside:
    "as {variable}": "<naming word={variable}>"
    "#for_anyone clockwise from {one}": ",<clockwise first={one.anyone}>"
    "#adjective #for_piece #for_card #for_dice #for_place rival": <of_rival>

  after:
    "#complex {narrowing}": "{*narrowing}"
    "#complex {holder}": "<with words={*holder}>"
    "#complex #test #bare_test {relative}": "^{relative.with}"
    "#complex {rivals}": "{*rivals}"
  clause_after:
    "#complex {narrowing}": "{that}{is}{*narrowing}"
    "#complex {holder}": ["{that}{has}{*holder}[among those]"]
    "#complex #test #bare_test {test}": "^{test}"
    "#complex {own_clause}": "{*own_clause}"
    "#complex {rivals}": "{that}[{is}]{*rivals}"
  that: [that, who]
  is: [is, are]
  has: [has, have]
  not: [do not, does not]
  # Where another player takes the step, "another player's" would be unclear.
  rivals:
    "#adjective #for_piece #for_dice #for_place rival": not yours
    "#adjective #for_card rival": "(belonging|belongs|belong) to a player (except|other than) you"
  own_clause:
    "of {one}": "{that}(belongs|belong) to {one.anyone}"
    "#for_group through {referent}": "{that}(runs|run) through {referent}"
    "#for_card #adjective named": "{that}{has} that name"
    "#for_anyone who {past}": "who {has}{past}"
    "#for_anyone who never {past}": "who {has} not {past}"
    "#for_place #for_tile #for_group #for_tag with {pieces}": "where {pieces:had}"
  had:
    "@belonging {holder}, {held}": "{holder:has_any}(a|an){held.piece}"
  has_any:
    you: you have
    their: they have
    rival: ["<a_rival> has", "<rival.only> has"]
    it__: ^they have
  holder:
    "#for_place #for_tile #for_group #for_tag with {selection}": "{selection.piece}"
    "with highest {measure}": "the (highest|most){measure}[<highest.alone most=>]"
    "with lowest {measure}": "the (lowest|fewest|least){measure}[<lowest.alone most=>]"
    "with highest {measure} with ties removed": "<highest.untied most=the (highest|most){measure}>"
    "with lowest {measure} with ties removed": "<highest.untied most=the (lowest|fewest|least){measure}>"
  measure:
    "@name_of {value}": "{value}"
    "{counter_name}": "[number of]{counter_name}"

  narrowing:
    "#for_card in {zone}": ["<within.in place={zone:one.zone}>", "<within.from place={zone:one.zone}>"]
    "#for_card in $any[{zones}]$": "(in|from){zones:alternatives.zone}"
    "#for_piece #for_place #for_tile in {referent}": "<within.in place={referent.tile/group/place}>"
    "#for_piece on {referent}": "<within.on place={referent.place}>"
    "#for_piece #for_place in {many}": ["<within.in place={many.gathered.!card}>", "<within.on place={many.gathered.place}>"]
    "in {many}": ["<within.among things={many.!gathered}>", "<within.among things={many:gathered}>"]
    "in {called}": "^<within.among things={called:worked_out.collection}>"
    "#for_piece #for_place #for_tile next to {referent}": "<next_to landmark={referent}>"
    "#for_group through {referent}": "<through landmark={referent}>"
    "#for_piece #for_card #for_dice #for_place #for_character of {one}": "<belonging_to owner={one.anyone}>"
    "except {excluded}": [<except>, <other_than>]
    "except said2__anyone": <except.themselves>
    "#for_card except $top": <except.top>
    "#for_number from {low} to {high}": "<between low={low:number} high={high:number}>"
    "with same {name}": "<same.shared name={name:measure}>"
    "#for_dice showing {face}": "<showing number={face:quantity}|{face:one.tag}>"
    "#for_piece #for_place {on_grid}": "{on_grid}"
  gathered:
    "@unbracketed {many}": "{many.gathered}"
  excluded:
    "{one}": "{one}"
    "{many}": "^{many.!gathered}"

  on_grid:
    "{steps} steps {way} from {origin}": "<grid.away steps={steps:grid_steps} origin={origin:referent}>"
    "up to {steps} steps {way} from {origin}": "<grid.within steps={steps:grid_steps} origin={origin:referent}>"
    "between {first} and {second}": "<grid.between first={first:referent} second={second:referent}>"
    "in line {start}": <grid.line>
    "in line {start} until {end}": "<grid.line.until end={end:referent}>"
    "in line {start} to {end}": "<grid.line.closed end={end:referent}>"
    "in unbroken line {start}": "<grid.run run={many}>"
    "in unbroken line {start} until {end}": "<grid.run.until run={many} end={end:referent}>"
    "in unbroken line {start} to {end}": "<grid.run.closed run={many} end={end:referent}>"
  grid_steps:
    "1": <grid.step>
    "{figure}": "<grid.steps count={figure}>"
    "({number})": "<grid.steps.worked_out count={number}>"
  start:
    "{way} from {origin}": ["<grid.start origin={origin:referent}>", "<grid.start.any origin={origin:referent}>"]
  way:
    "{way}": "<way.seen_by player={one.anyone}>"
    "in {one}": "<way.given direction={one.direction}>"
    in any direction: <way.any>
    orthogonally: <way.orthogonally>
    diagonally: <way.diagonally>
    forward: <way.forward>
    backward: <way.backward>
    left: <way.left>
    right: <way.right>
    sideways: <way.sideways>
    diagonally forward: <way.diagonally_forward>
    diagonally backward: <way.diagonally_backward>
    "{direction}": "{direction}"
  direction:
    north: <direction.north>
    north_east: <direction.north_east>
    east: <direction.east>
    south_east: <direction.south_east>
    south: <direction.south>
    south_west: <direction.south_west>
    west: <direction.west>
    north_west: <direction.north_west>

  # One particular thing. Where the words do not tell its kind, it has the tags of many.

  one:
    "#player #anyone #thing you": [<you>, <yourself>]
    "#card #thing this": <this_card>
    "#card #thing this$from[{zone}]": "^{zone:own_card}"
    "#named {named}": ["{*named}", "{*named:printed_name}", "{*named:tag}"]
    "#direction {direction}": "{direction}"
    "#action {action}": "{action}"
    "#card_name {card_name}": "^{card_name}"
    "{tag}": "(a|an){*tag}{token}"
    "#flag {fact}": <whether>
    nothing: <nothing/name>
    "#flag yes": <yes/name>
    "#flag no": <no/name>
    "{earlier}": "{*earlier}"
    "{worked_out}": "{*worked_out}"
    "#untyped #thing #card #piece #place #tile #anyone #player #number #dice #tag #spot #some_piece #some_place #some_tile {name}":
      - "{name:name_or_pronoun}"
    "(the {many})": ["the [only]{*many.!plural.!gathered}", "{*many:sole}", "{*many.owned.!plural}", "^the {*many.plural.!gathered.!dice}"]
    "{many}": ["^the {*many.design}", "^{*many.owned.!plural}", "^the {*many.dice}"]
  sole:
    "@belonging {whose}, {held}": "<whose_only noun={*held} after=>"
    "@belonging rival, {held}": "<whose_only whose=your opponent's noun={*held} after=>"
  name_or_pronoun:
    "{variable}": ["the {variable}", "^{variable}"]
    it__: [<it>, <them>, they]
  own_card:
    "(your {zone_name})": "<this_from.own zone={zone_name}>"
    "({zone_name})": "<this_from zone={zone_name}>"
  earlier:
    "said1__{kind}": ["{*kind:latest}", "^{*kind:older}"]
    "said2__{kind}": ["^{*kind:latest}", "{*kind:older}"]
    "said3__{kind}": "^{*kind:older}"
    "#card #thing (the drawn card)": "^({latest.card}|{older.card})"
    "#player #anyone #thing said1__player": ^<rival.only>
    "#player #anyone #thing said2__player": ^<rival.only>
    "#player #anyone #thing said1__anyone": ^<rival.only>
    "said1__{kind}$each": "<any_one noun={*kind}>"
    "#number amount": <amount>
  latest:
    "{said}": ["<that/name noun={*said}>", "<that.latest noun={*said}>"]
  older:
    "{said}": ["<original noun={*said}>", "<that.previous noun={*said}>"]
  said:
    "{kind}": "{*kind}"
    "#player #anyone #thing anyone": <kind.anyone>
    "#flag flag": <kind.flag>

  whose:
    you: <your>
    their: <their>
    it__: [^<their>]
    said1__anyone: [^<their>]
    "$as_it_is[rival]": ^<their>
    "$as_it_is[player]": ^<their>
    "{one}": "<whose owner={one}>"
    each rival: "<whose owner=each other player|each player except you>"
    each player: ["<whose owner=each player|everyone>"]

  # A value or a zone, with whose it is and its arguments.
  worked_out:
    "@lacking $gap, {called}": "{*called}"
    "#player #anyone #thing (next_player of {one})": "<next_player.in_order/phrase player={one.anyone}>"
    "#number player_count": "the <player_count.at_start>"
    "({kind} of {one})": ["the {*kind:site} of {one}", "{one:whose_thing}{*kind:site}"]
    "(next_place of {one})": "<next_place.track/phrase noun={*kind:site.place} place={one}>"
    "(previous_place of {one})": "<previous_place.track/phrase noun={*kind:site.place} place={one}>"
    "(place_ahead of {one} by {number})": "<place_ahead.track/phrase noun={*kind:site.place} place={one} steps={number}>"
    "#tag (face of {one})": "<face.symbol/phrase die={one.dice}>"
    "#number (their own_row of {one})":  # the language can only count from the side of whoever takes the step, or yours
      - "(<own_row.grid/phrase place={one}>|{one:whose_thing}<own_row.grid>)<own_row.side>"
    "#number (your own_row of {one})":
      - "(<own_row.grid/phrase place={one}>|{one:whose_thing}<own_row.grid>)^<own_row.side whose=your>"
  site:
    "{kind}": "{*kind.place/tile}"
    "#place #some_place #thing place": ^<kind.place>
    "#tile #some_tile #thing tile": ^<kind.tile>
  whose_thing:
    "{one}": "<whose owner={one}>"
    it__: <its name=>
  called:
    "{value}": ["the ({*value}|{*value:zone})", "^{*value}"]
    "@belonging {whose}, {value}": ["{whose}({*value}|{*value:zone})"]
    "@given {absent}, it__, {value}": "<its name={*value}>"
    "@given {preposition}, {argument}, {called}": "{*called}({preposition}|^for)({argument:thing.!goods}|{argument:number})"
    "@belonging {one}, {called}": "{*called}(of {one.anyone}|<for_whom who={one:affected}>)"
  preposition:
    {of: of, in: in, on: on, at: at, to: to, from: from, with: with, by: by, into: into, against: against, for: for}
