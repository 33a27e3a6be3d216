# Printed text: noun phrases, as compiler/prose/japanese/nouns.py words them.
printed:
  you: [<you>, <you.self>]
  # One thing, or a zone
  thing:
    "{one}": "{*one}"
    "@the_one {things}": ["<only_one thing={*things} one={just_one}>", "{*things:described.sole}", "{*things.unique}"]
    "#anyone #thing (the rival)": "^<rival>"
  one:
    "#anyone #thing #you you": "{you}"
    "#card #thing this": <this_card>
    "#card #thing this$from[{zone}]": <this_from zone={zone:own_zone}>
    "{name}": "{*name}"
    "#action #thing {action}": <quoted words={action}>^
    "{value}": "{*value.thing/zone/collection}"
    "{reference}": "{*reference.thing}"
    "#reference #thing #anyone #card #piece #place #tile #tag #group #dice #direction #card_name {variable}": "{variable}"
    "#anyone #thing latest__player": "<rival.only>^"
    "#card #thing (top of {zone})": <card_of zone={zone:value.zone.card} card={kind.card}>
    "#thing $former<{kind} of {reference}>": <place.former piece={reference.piece} noun={*kind.place}>
    "#tag #thing $former<{state} of {reference}>": <value.former thing={reference} name={state:kept_tag}>
  reference:
    "#reference that__{kind}": ["<that noun={*kind}>", "<that.latest noun={*kind}>"]
    "#reference earlier__{kind}": ["<original noun={*kind}>", "<that.previous noun={*kind}>"]
    "#reference latest__{kind}": "^(<original noun={*kind}>|<that.previous noun={*kind}>)"
  whose:
    "{thing}": <of owner={thing.anyone}>
    $own: <whose.own>
  holder:
    "{thing}": ["<for_whom who={thing.anyone}>", "<subject who={thing.anyone}>"]
    $own: <subject.oneself>
  # What others are located by
  landmark:
    "{thing}": ["{*thing}", "{*thing:enclosed}"]
  enclosed:
    "{things}": ["{*things}", "<quoted words={*things}>"]
  # What an event or a modifier asks of an argument
  fitting:
    "{thing}": ["{*thing}", "{*thing:named_things}", "<all things={*thing:things.bare}>"]
    "{things}": "{*things:described.each}"
  each_fitting:
    "@all_fitting {fitting}": "{*fitting}"

  things:
    "{described}": "{*described.!each.!sole}"
    "#whole @narrowed @noun #card #thing card, in {zone}": "{zone:value.cards.!card}"
    "#whole @narrowed @noun #card #thing card, {cards}": "{cards:earlier_cards}"
    "#whole @narrowed {noun}, in them": <those noun={noun.bare.!card}>
    "#whole @narrowed @noun #tag #thing tag, in {value}": "^{value.collection.tag}"
  earlier_cards:
    of them: <those noun={kind.card}>
    of the rest: <rest.cards>
    "in {variable}": "{variable}"
  named_things:
    "{things}": "{*things}"
    "@narrowed {things}, #named {naming}": "{things}{naming}"
  naming:
    "as {variable}": <naming word={variable}>

  # Clauses come first, with commas between them, and then single words.
  described:
    "{worded}": "{*worded}"
    "@narrowed {things}, {clause}": ["{clause}{things:worded}", "{clause}、{things:described.!among}"]
    "#clause @narrowed {things}, {adjective}": "{adjective}、{things:described.clause.!among}"
    "#among @among {all}, {some}": <among among={all:things} things={some:described.!among}>
    "#sole @narrowed {things}, {end}": <among.end among={things} noun={kind}>
    "@narrowed {things}, #for_piece": "<within.place place={world}>[、]{things:described.!among}"
    "#clause @narrowed {things}, #for_card": "<anywhere>[、]{things:described.!among}"
  world: [<world>]
  worded:
    "{noun}": ["{*noun}", "{*noun.dice}<dice.anyones>"]
    "@noun #piece #thing #kinds $any[{kinds}]$": "{kinds}[のいずれか]"
    "{tagged}": "{*tagged:of_tags}"
    "@narrowed {worded}, {word}": "{word}{worded}"
    "@narrowed {worded}, #each": <each>{worded}
    "@narrowed {worded}, #for_card except (top of $here)": <except.top>{worded}
    "@narrowed {worded}, #for_anyone": <eliminated.not>{worded}
  kinds:
    "{first} $or {second}": "({first:kind.piece}|{first:kinds})(と|、|か|・|も){second:kind.piece}"
  of_tags:
    "@of_either_tag {first}, {second}": "{first:tagged}か{second:tagged}"
    "@narrowed {noun}, #adjective {tags}": <of_any_tag tags={tags}のいずれか>
    "@narrowed {noun}, #test {bearings}": <of_any_tag tags={bearings}のいずれか>
  tagged:
    "@narrowed {noun}, {adjective}": "{adjective.tagging}{noun}"
    "@narrowed {noun}, #test {bearing}": <of owner={bearing}>{noun}
  tags:
    "{first} or {second}": "({first:name.tag}|{first:tags})・{second:name.tag}"
  bearings:
    "{first} or {second}": "({first:bearing}|{first:bearings})・{second:bearing}"
  word:
    "{adjective}": "{*adjective}"
    "#adjective #for_card {moment}": <bearing>
    "#adjective {tag}": <of owner={tag:reference.tag}>
    "#owner #for_piece #for_card #for_dice #for_place #for_anyone {whose}": "{whose}"
    "#owner #for_anyone rival": ["<other>", "^<except excluded=あなた>"]
    "#owner #for_piece #for_card #for_dice #for_place rival": "(<rivals other=(他の|あなた以外の|^{reference.anyone}以外の)>|<of owner=相手>)"

  clause:
    "#clause #for_piece #for_dice in {landmark}": <within.place place={landmark.place/tile/group}>
    "#clause #for_place in {landmark}": ["<within.tile place={landmark.tile}>", "<within.zone place={landmark.group}>"]
    "#clause #for_card in {zone}": <within.zone place={zone:thing.zone}>
    "#clause #for_card {cards}": <within.cards cards={cards:earlier_cards}>
    "#clause in {things}": <within.things things={things:enclosed}>
    "#clause #for_piece #for_place #for_tile next to {landmark}": <next_to landmark={landmark.piece/place/tile}>
    "#clause #for_piece #for_place #for_tile next to $gap:thing": <adjacent>
    "#clause #for_piece #for_place #for_tile next to gap__": <adjacent>
    "#clause #for_group through {landmark}": <through landmark={landmark.piece/place}>
    "#clause #for_anyone clockwise from {thing}": <clockwise first={thing.anyone}>
    "#clause #for_place #for_tile #for_group #for_tag with {pieces}": <holding pieces={pieces:enclosed.piece}>
    "#clause #for_anyone except $self": <except.oneself>
    "#clause {except}": "{*except}"
    "#clause #for_number from {low} to {high}": <between low={low:operand} high={high:operand}>
    "#clause #for_card with same {measure}": <same.shared name={measure}>
    "#clause with {most} {measure}": <best name={measure}>
    "#clause #sole with {most} {measure}": <best name={measure} most=単独で{most}>
    "#clause with {most} {measure} with ties removed": <highest.untied name={measure} noun={kind}>
    "#clause #sole with {most} {measure} with ties removed": <highest.untied name={measure} noun={kind}>^
    "#clause #test ({measure} of $gap:thing is {measure} of {thing})": <same_as other={thing} name={measure}>
    "#clause #test {fact}": ["{fact:about_it}^", "^({fact:closed_fact.plain}|{fact:closed_event.past})^"]
    "#clause #for_piece #for_place {on_grid}": "{on_grid}"
  except:
    "#for_card except {things}": <except excluded={things:landmark.card}>
    "#for_piece except {things}": <except excluded={things:landmark.piece}>
    "#for_place except {things}": <except excluded={things:landmark.place}>
    "#for_anyone except {things}": <except excluded={things:landmark.anyone}>
    "#for_tile #for_group #for_tag #for_dice #for_spot except {things}": <except excluded={things:landmark.tile/group/tag/dice/spot}>
    "#for_card except (a {name} card)": <except excluded={name.tag}>
  about_it:
    "@holding $gap:, {fact}": ["{fact.plain}", "{fact:happened.past}"]
    "@holding (face of $gap:, {fact}": ["<of owner={fact.stem}>", "{fact.stem}"]
  most:
    highest: [<highest>, <highest.quantity>, <highest.pips>, <highest.place>]
    lowest: [<lowest>, <lowest.quantity>, <lowest.pips>, <lowest.place>]
  end:
    with lowest row_number: <row_number.lowest>
    with highest row_number: <row_number.highest>
    with lowest column_number: <column_number.lowest>
    with highest column_number: <column_number.highest>
    with lowest position: <position.lowest>
    with highest position: <position.highest>

  on_grid:
    "{count} steps {way} from {origin}": <grid.away origin={origin:site} steps={count:paces}>
    "up to {count} steps {way} from {origin}": <grid.within origin={origin:site} steps={count:paces}>
    "between {first} and {second}": <grid.between first={first:site} second={second:site}>
    "in line {start}": <grid.line>
    "in line {start} until {end}": <grid.line.until end={end:site}>
    "in line {start} to {end}": <grid.line.closed end={end:site}>
    "in unbroken line {start}": <grid.run>
    "in unbroken line {start} until {end}": <grid.run.until end={end:site}>
    "in unbroken line {way} from {origin} to {end}": <grid.run.closed origin={origin:site} end={end:site}>
  site:
    "{landmark}": "{landmark.place/piece}"
  start:
    "{way} from {origin}": <grid.start origin={origin:site}>
  paces:
    "{count}": ["<grid.steps count={count:signed}>", "<grid.steps.worked_out count={count:operand}>"]
  way:
    "{way}": ["{way:plain_way}", "<way.seen_by player={thing.anyone} way={way:plain_way}>"]
    "{name}": "{name.direction}"
    "in {thing}": "{thing.direction.reference}"
  plain_way:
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
