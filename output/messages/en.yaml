# The wording of each diagnostic in English. A name in braces is one of its facts.

faults:
  # Files
  newer-format:
    message: this game is written in format {found}, and this Rulewright reads up to format {known}
    hint: update Rulewright
  outside-folder:
    message: this file is a link to somewhere outside the game's folder
    hint: copy the file itself into the folder
  file-too-large:
    message: this file is larger than {limit} bytes
    hint: split it, or take out what is not part of the game
  not-text:
    message: this file is not text in UTF-8, UTF-16, Shift_JIS or Windows-1252
    hint: save it again as UTF-8; in Excel, that is "CSV UTF-8"
  unreadable-file:
    message: this file cannot be opened
    hint: check that it is there, that it is not a folder, and that no other program has it locked
  missing-file:
    message: there is no file {name}
    hint: create it in the game's folder, or correct the name here
  shared-table:
    message: the table "{name}" is already used above
    hint: give each kind of thing a file of its own
  misnamed-file:
    message: this file is not read under this name
    hint: rename it to {name}
  control-character:
    message: an invisible character stands here
    hint: delete it, or type this line again

  # Variants
  misplaced-file:
    message: this file is not read where it is
    hint: move it into the folder {folder}
  unknown-table:
    message: the game has no table "{name}" for this file to change
    hint: its tables are {known}
  includes-itself:
    message: this variant includes itself ({path})
    hint: take it out of one of the "includes"
  too-many-variants:
    message: more than {limit} variants are included
    hint: promote the settled ones into the game
  nothing-to-remove:
    message: the game has no "{name}" to remove
    hint: give the name of a definition, a row, or something in game.yaml
  removed-name:
    message: '"{name}" was removed by the variant {variant}'
    hint: in that variant, rewrite or remove this too
  variant-conflict:
    message: the variants {first} and {second} both change "{name}" (the first at {file}:{line})
    hint: use one of them, or make a variant that includes both and says what "{name}" is

  # YAML
  yaml-colon:
    message: a value that contains a colon must stand on a line of its own
    hint: 'write "{key}: |", and indented on the next line "{value}"'
  yaml-tab:
    message: a YAML file cannot be indented with tabs
    hint: replace the tab with spaces
  yaml-wide-space:
    message: a YAML file cannot be indented with full-width spaces
    hint: replace each with two ordinary spaces
  yaml-separator:
    message: a key must be followed by an ordinary colon and an ordinary space
    hint: 'write "{key}: " and then the value'
  yaml-colour:
    message: without quotes, everything after "#" is taken for a note
    hint: write "{value}", with the quotes
  yaml-unclosed:
    message: the bracket or quote that opens here is not properly closed
    hint: close it, and part the entries inside brackets with ordinary commas
  yaml-syntax:
    message: this cannot be read as YAML
    hint: 'write each entry as "key: value", indented as far as its neighbours; put a value that starts with a sign in quotes'
  yaml-documents:
    message: a second part begins here, after a line "---"
    hint: delete the line "---"
  yaml-alias:
    message: nothing above is marked "&{name}"
    hint: if the * is part of the text, put the text in quotes
  yaml-too-large:
    message: this file holds more than {limit} values
    hint: split it, or repeat less with * and &
  yaml-key:
    message: a key must be a plain name
    hint: 'write "name: value"; put a text that starts with { or [ in quotes'
  duplicate-key:
    message: '"{name}" is already given on line {line}'
    hint: delete one of the two; if a new row begins here, start it with "- "
  unknown-key:
    message: unknown key "{name}"
    hint: 'the keys here are: {known}'
  misplaced-key:
    message: '"{name}" does not belong here'
    hint: 'move it to: {place}'
  colour-of-deck:
    message: a deck's "colour" names a field, and {value} is a colour
    hint: 'for one colour on the whole deck, write look: {back_colour: "{value}"}'
  missing-key:
    message: '"{name}" is missing here'
    hint: add "{name}:" with its value
  unknown-choice:
    message: '"{name}" is not one of the choices here'
    hint: 'write one of: {known}'
  out-of-range:
    message: '{value} is out of range'
    hint: write a number from {low} to {high}
  wrong-length:
    message: this list has the wrong number of entries
    hint: give at least {low} and at most {high}
  wrong-count:
    message: this list has the wrong number of entries
    hint: give exactly {count}
  bad-size:
    message: '"{value}" is not a size of card'
    hint: "Give the width and height in millimetres, as in 63x88, or one of these: {known}"
  size-out-of-range:
    message: a card of "{value}" cannot be printed
    hint: Its shorter side must be {low} to {short} mm, and its longer side at most {long} mm.
  placed-twice:
    message: '"{name}" is already placed under {slot}'
    hint: A field goes in only one of kind, stats, above and below.
  not-on-boards:
    message: "{name} has no effect on a deck with print: board"
    hint: "Remove it, or remove print: board to print the deck as cards."
  icon-of-card:
    message: the picture of the card "{name}" does not go here
    hint: "Give it in the card's own row, as in art: shiny-apple."
  few-colours:
    message: there are colours for only {count} of the {seats} seats
    hint: The rest get standard colours, which may look like yours. List one for each seat.
  bad-colour:
    message: '"{value}" is not a colour'
    hint: 'write # and six digits 0-9 or a-f, in quotes: "#3f8f4f"'
  wrong-form:
    message: this is not written in the form that belongs here
    hint: write {expected}

  # Lines and blocks
  uneven-indent:
    message: this line's indentation matches no line above it
    hint: indent it exactly as far as the lines it belongs with
  stray-indent:
    message: this line is indented, but the line above opens no block
    hint: remove the indentation, or end the line above with a colon
  empty-block:
    message: nothing follows this colon
    hint: write what happens after the colon, or indented on the next line
  missing-colon:
    message: this line needs a colon
    hint: put ":" after the name, moment or condition, before what happens
  stray-colon:
    message: this line takes no colon
    hint: remove the colon, and write each step on a line of its own
  stray-else:
    message: this "else" belongs to nothing
    hint: put it straight after an "if", "may" or "try", indented as far as that line
  unbalanced:
    message: this parenthesis has no partner
    hint: add the other one, or remove this one
  too-deep:
    message: this is nested more than {limit} levels deep
    hint: use fewer levels of indentation or of brackets
  too-many-cases:
    message: this chain of "else if" has more than {limit} cases, counting those of the chains inside it
    hint: put the later cases in an action, value or condition of their own, and use that in the last "else"
  too-many-definitions:
    message: more than {limit} definitions use one another in a chain here
    hint: write one of them out in the definition that uses it
  line-too-long:
    message: this line has more than {limit} words and signs, counting all that is in its parentheses
    hint: >-
      give a part of it a name with "value" or "condition". The lines of a value add up, those of a condition must all
      hold, and of those under "either:" one is enough
  unexpected-sign:
    message: the sign "{sign}" cannot be used here
    hint: remove it; write "is" for "=", and start a note with "#"
  unexpected-word:
    message: '"{word}" cannot stand here'
    hint: check the order of the words, and whether a word or a colon is missing before it
  unfinished-line:
    message: this line stops too early
    hint: write what should follow
  missing-word:
    message: '"{word}" is missing'
    hint: write "{word}" in this part of the line
  extra-word:
    message: '"{word}" is left over'
    hint: check its spelling, remove it, or start a new line for a new step
  misplaced-guard:
    message: this line cannot end with "if" or "during"
    hint: write "if …:" on the line above, and indent this line under it
  misplaced-line:
    message: this line cannot stand {where}
    hint: a value or condition holds formulas, "if", "else" and (a condition only) "either"; steps belong in an action
  misplaced-ability:
    message: a lasting ability cannot stand among steps
    hint: move it to the top level of a card's effect, or under "rule name:"
  misplaced-definition:
    message: a definition cannot stand inside something else
    hint: move it to a .rules file, with no indentation
  needs-definition:
    message: this line belongs to no definition
    hint: indent it under a line such as "action name:"
  needs-timing:
    message: this does not say when it happens
    hint: begin with the moment, as in "{example}"
  rule-in-examples:
    message: a rule cannot be defined among the examples
    hint: move it to a file in the folder rules
  only-in-examples:
    message: this line can only stand in an example
    hint: move it under "example name:", or remove it

  # Names and declarations
  unknown-name:
    message: unknown {what} "{name}"
    hint: check the spelling, or declare it in game.yaml or a .rules file
  bad-name:
    message: '"{name}" cannot be a name'
    hint: use only letters, digits and _, and do not start with a digit
  duplicate-name:
    message: the name "{name}" is already taken, in {file} on line {line}
    hint: rename one of the two
  reserved-name:
    message: '"{name}" already has a meaning of its own'
    hint: choose another name
  bad-parameter:
    message: this cannot follow the definition's name
    hint: 'put a different word such as "in", "on" or "to" before each thing it takes: "action carry worker to cell:"; a rule takes none'
  cycle:
    message: 'this depends on itself: {path}'
    hint: write one of these without using the others
  too-many-things:
    message: the game has more than {limit} things to keep track of
    hint: use fewer cards, pieces or places
  bad-shape:
    message: these cells do not make up one tile
    hint: give each edge from 0 to 5 to exactly one cell, and list each cell's edges clockwise without a gap
  run-too-long:
    message: '{length} places do not fit in a line {direction}: this grid has room for {room}'
    hint: make "length" {room} or less, make the grid larger, or take that direction out of "along"
  no-run:
    message: this grid has no two places in a line {direction}
    hint: take that direction out of "along", or make the grid larger
  bad-holder:
    message: this cannot be kept for each "{name}"
    hint: write "player" or another kind of thing; only players and characters hold resources
  not-a-deck:
    message: '"{name}" is not a kind of card'
    hint: write a name from "decks", or "card" for any
  zone-needs-owner:
    message: this needs a zone that somebody owns
    hint: 'add "per: player" to the zone'
  bad-field-type:
    message: '"{name}" cannot be used for this field'
    hint: a field holds a number, flag, tag, place or action; "from" leads from one single value to another
  bad-score:
    message: each entry of the score names one value
    hint: 'write "- highest: name" or "- lowest: name", and each tie-break as an entry of its own'
  action-has-parameters:
    message: '"{name}" needs to be told what it applies to, so it cannot be named here'
    hint: name a definition that takes nothing after its name
  nobody-acts:
    message: it is nobody's turn in "{name}", so it is unclear who does this
    hint: say who, as in "each player …"
  does-nothing:
    message: '"{name}" is printed, but does nothing in play'
    hint: write its steps or its effect when you want to try it in a match
  unused-definition:
    message: '"{name}" is never used'
    hint: use it in a rule or a card, or delete it

  # Values
  wrong-type:
    message: '"{text}" is {found}, which does not fit here'
    hint: write {expected} here
  needs-count:
    message: this is a collection of things, where a number is needed
    hint: to count them, write "count {text}"
  needs-any:
    message: this is a collection of things, where a condition is needed
    hint: to ask whether there is one, write "any {text}"
  needs-one:
    message: this may be several things, where one is needed
    hint: choose one on an earlier line with "choose {text}", or write "the {text}" if there is only ever one
  value-is-flag:
    message: a value must give a number or a thing
    hint: for yes or no, write "condition" instead of "value"
  needs-else:
    message: this does not say what the answer is otherwise
    hint: 'add a line "else: …"'
  needs-rounding:
    message: this division does not say how it rounds
    hint: add "rounded down" or "rounded up"
  needs-parentheses:
    message: a calculation inside a step needs parentheses
    hint: put it in parentheses, as in "draw (2 + 1)"
  needs-range:
    message: this does not say which numbers
    hint: give a range, as in "number from 1 to 6"
  divide-by-zero:
    message: this divides by 0
    hint: write a number of 1 or more
  action-as-value:
    message: '"{name}" is an action, and has no value'
    hint: name a value here; to take the action, give it a line of its own
  not-a-number:
    message: '"{name}" is not a number'
    hint: use "set … to …" to change it
  not-personal:
    message: '"{name}" is the same for everyone'
    hint: remove the word before it that says whose it is
  this-outside-card:
    message: '"this" means a card, but this rule is not on a card'
    hint: name the card, or choose one on an earlier line
  cannot-narrow:
    message: '"{word}" cannot describe {kind}'
    hint: remove it, or use a word that applies to this kind of thing
  cannot-hold:
    message: '{kind} cannot be in or on {container}'
    hint: cards lie in zones, pieces on places, and places in tiles or groups
  cannot-touch:
    message: '{kind} cannot be next to {other}'
    hint: compare tiles with tiles, and places or pieces with places or pieces
  wrong-preposition:
    message: '"{word}" does not fit here'
    hint: write it as "{usage}"
  missing-argument:
    message: something is missing after "{name}"
    hint: write it as "{usage}"

  # Steps and abilities
  not-a-step:
    message: this line does not say what to do
    hint: begin with an action; to test something, begin with "if" or "require"
  needs-amount:
    message: this does not say how much "{name}"
    hint: 'put a number first: "1 {name}"'
  needs-resource:
    message: this does not say which resource
    hint: 'add one of the resources in game.yaml: {known}'
  not-on-a-card:
    message: '"{name}" is not kept for each card, so no move can clear it'
    hint: 'add "per: card", or remove "until_moved"'
  bad-tiles:
    message: these tiles are neither hexagonal nor square
    hint: hexagonal tiles have "rings" and "cells.shape"; square ones have "columns" and "rows", and cannot go with a grid
  bad-drawing:
    message: this tile's drawing cannot be read
    hint: as on the first tile, give {side} rows of {side} digits from 1 to {count}, and {count} cells. Each digit must make one unbroken patch
  not-fixed:
    message: this cannot be worked out from the cards alone
    hint: what a deck shows, requires or advises takes one card, and reads only fields, settings and definitions that do the same. What it shows cannot be modified or depend on the number of players
  substandard:
    message: this card does not meet the game's condition "{name}"
    hint: change the card, or the condition
  substandard-with:
    message: 'this card does not meet the game''s condition "{name}" with this many players: {players}'
    hint: change the card, or the condition
  bad-goods:
    message: '"{text}" cannot be read as goods'
    hint: 'give each resource once, with a whole number, and put commas between them. The resources are: {known}'
  misplaced-goods:
    message: '"{text}" is goods, which cannot stand here'
    hint: goods can follow "gain", "pay", "lose" or "steal", or be tested with "is nothing"
  bad-substitute:
    message: this does not say which resource may be paid for which others
    hint: write "allow gold instead of wood or stone", with different resources that the same kind of holder has
  too-many-substitutes:
    message: more than {limit} resources stand in for one another
    hint: let fewer resources take part
  repeated-resource:
    message: '"{name}" stands twice in this step'
    hint: add the amounts together, or use two lines
  needs-zone:
    message: '"{name}" needs a zone with the role "{role}"'
    hint: 'add "role: {role}" to a zone in game.yaml'
  needs-name:
    message: '"{name}" must be followed by a name'
    hint: write the name of the die, keyword or value itself
  only-hooked:
    message: '"{name}" happens by itself, and cannot be a step'
    hint: react to it with "after anyone {name} …:"
  bad-sealed:
    message: '"secretly" is for a step in which everyone chooses one thing at the same time'
    hint: write it like "each player secretly discard card in their hand"
  bad-passing:
    message: a "may" that repeats is for everyone or for one known player, and takes no "else"
    hint: write "each player may … until all pass", or "may … until you pass"
  nothing-to-choose:
    message: there is nothing to choose from here
    hint: name a kind of thing, as in "choose card in your hand"
  cannot-change:
    message: '"{name}" cannot be changed'
    hint: only what stands under "state" or "resources" in game.yaml can be set
  use-gain:
    message: the resource "{name}" is not changed with "add" or "subtract"
    hint: write "gain 1 {name}", "pay 1 {name}" or "lose 1 {name}"
  cannot-hook:
    message: an ability cannot affect "{name}" in this way
    hint: '"after", "before" and "instead of" go with actions, "add" and "set" with values, "allow" and "forbid" with conditions; some built-in words take none'
  nothing-to-offer-in:
    message: '"{name}" has no options to add to'
    hint: name an action that has a "choose one:" among its own steps
  too-complex:
    message: this rule is too intricate to run
    hint: move a part of it into an action, value or condition of its own

  # Advice to bots
  shared-estimate:
    message: '"{name}" is the same for everyone, so it cannot tell a bot who is ahead'
    hint: name a value that speaks of "you" or "your", as the score does
  needs-strategy-name:
    message: a strategy needs a name of one word
    hint: write it like "strategy quiet_growth:"
  seat-name:
    message: '"{name}" already says who sits in a seat, so a strategy cannot be called that'
    hint: choose another name
  strategy-in-examples:
    message: a strategy cannot be defined among the examples
    hint: move it to a file in the folder rules
  not-a-preference:
    message: each line of a strategy names one thing to prefer or to avoid
    hint: write "prefer …" or "avoid …"; a condition goes at the end of the same line, as "if …"
  not-an-option:
    message: '"{text}" is not something that a player chooses'
    hint: name an action, or things such as "card in your hand"; a condition goes after that, as "if …"
  action-alone:
    message: in a strategy, "{name}" stands without the words that follow it in a step
    hint: write only "{name}"; to say which things it should be done with, name them on a line of their own
  never-fits:
    message: this line changes nothing, because no choice that it applies to ever offers this
    hint: name an action that a "may" or an option of "choose one" starts with, or a kind of thing that players pick; check any "during" too

  # Measures
  needs-measure-name:
    message: a measure needs a name of one word
    hint: write it like "measure wars:"
  measure-in-examples:
    message: a measure cannot be defined among the examples
    hint: move it to a file in the folder rules
  not-a-reading:
    message: each line of this measure must say when it is taken, with "after" or "before"
    hint: 'write it like "after anyone war: 1"; what is read once, at the end, goes in a measure of its own'
  not-measurable:
    message: a measure takes a number, a test or one thing
    hint: to count things, write "count" before them
  mixed-measure:
    message: this line measures something of another sort than the lines above it
    hint: a measure's lines all give numbers, all tests or all things, and all start with "you" or all with "anyone"
  whose-measure:
    message: it is not clear whose measure this is
    hint: write "after you …" for a figure for each player, or "after anyone …", with no "you" or "your", for the whole match

  # Words and print
  missing-words:
    message: '"{name}" has no wording in words/{language}.yaml'
    hint: 'add under "words:" a line such as: {example}'
  missing-card-name:
    message: '"{name}" has no name in the language "{language}"'
    hint: 'add "{language}: …" under its "name:"'
  unknown-word-key:
    message: the game has nothing called "{name}"
    hint: correct the name, or delete this entry
  unknown-slot:
    message: there is nothing called "{name}" to fill in here
    hint: 'what can stand in braces here: {known}'
  missing-slot:
    message: the phrase for "{name}" leaves out "{slot}"
    hint: write {{slot}} where it belongs in the phrase
  number-in-phrase:
    message: the phrase for "{name}" contains a number
    hint: let the phrase only name the thing; its numbers are printed from the rule, or filled in through braces
  bad-verb:
    message: '"{text}" does not end in a verb in dictionary form'
    hint: end it as in 置く, 得る or 建設する
  bad-braces:
    message: the braces in "{text}" do not pair up
    hint: put one name between each { and its }
  stale-pin:
    message: the rule for "{name}" has changed since its wording was written by hand
    hint: 'reread the wording, and once it is right write "pin: {pin}"'
  missing-pin:
    message: the hand-written wording for "{name}" is not tied to its rule
    hint: 'check that it matches the rule, then add "pin: {pin}"'
  ambiguous-variable:
    message: the text cannot tell which "{name}" is meant, as there are several here
    hint: name one with "as", and give that name a word in the folder words
  text-overflow:
    message: the text of "{name}" does not fit, even at 6.5 pt
    hint: shorten the effect or the flavour text
  unknown-icon:
    message: there is no icon "{name}", so none is printed
    hint: rulewright icons lists them. For a picture of your own, give the file's whole name, as in art/farm.png.
  missing-image:
    message: the image "{name}" is not found, so none is printed
    hint: Give its path from the folder of the game or the list, as in art/farm.png.
  image-outside:
    message: the image "{name}" is outside the folder of the game or the list, so none is printed
    hint: Copy it into that folder, and give its path from there, as in art/farm.png.
  bad-image:
    message: '"{name}" cannot be read as an image, so none is printed'
    hint: Save it again as PNG, JPEG, WebP, GIF, BMP, TIFF or SVG.
  bad-svg:
    message: the SVG "{name}" cannot be drawn, so none is printed
    hint: If it links to other images, embed them and save it again. Or export it as PNG.
  image-too-large:
    message: the image "{name}" is too large, so none is printed
    hint: The limits are {megabytes} MB and {megapixels} megapixels. A card needs no more than 1500 pixels on its longer side.
  missing-template:
    message: the template "{name}" is not in the game's folder
    hint: Give its path from the folder that has game.yaml.
  bad-template:
    message: "the template does not make a card: {detail}"
    hint: docs/looks.md lists its variables.
  template-variable:
    message: a template has no variable "{name}"
    hint: docs/looks.md lists its variables. A field goes by its name under fields in game.yaml.
  template-arguments:
    message: the arguments do not fit {usage}
    hint: Give a width, a height or a size as a plain number, with no unit.
  template-image:
    message: a template cannot open a file with image
    hint: Give picture its path, width and height, as in << picture("art/frame.png", 55, 38) >>.
  template-font:
    message: the font "{name}" is not available, so Noto Sans JP is used
    hint: Only the bundled font is used, so that every computer prints the same.
  template-braces:
    message: double braces do not fill in a value
    hint: Put it between << and >>, as in << card.name >>.
  template-package:
    message: a template cannot use Typst's packages
    hint: They come from the internet. Write what you need into the template itself.
  aid-overflow:
    message: '"{name}" does not fit on the one page of the player aid'
    hint: List fewer entries under aid, in look.
  aid-entry:
    message: '"{name}" has no entry in the rulebook, so the player aid cannot have it'
    hint: A name in the words gives it an entry.
  missing-glyph:
    message: 'the font cannot print these characters: {characters}'
    hint: replace them with others

  # Examples and trial matches
  expectation:
    message: '"{expected}" was expected, but it was not so'
    hint: correct the example, or the rule that it tries
  expectation-found:
    message: '"{expected}" was expected, but it was {found}'
    hint: correct the example, or the rule that it tries
  expectation-compared:
    message: '"{expected}" was expected, but the left side was {found} and the right side {wanted}'
    hint: correct the example, or the rule that it tries
  expectation-counted:
    message: '"{expected}" was expected, but the number of those was {found}'
    hint: correct the example, or the rule that it tries
  example-stopped:
    message: the example stopped, because this step could not be taken
    hint: it failed at {file}, line {line}; arrange what it needs under "given:"
  answer-unused:
    message: the answer "{name}" was never asked for
    hint: remove it; a choice with only one option is made without asking
  dice-unused:
    message: this example gives more dice than were rolled
    hint: remove the spare numbers after "dice"
  answer-offered:
    message: '"{name}" was offered, though the example says it must not be'
    hint: 'the options were: {known}'
  answer-not-offered:
    message: '"{name}" was not among the options'
    hint: 'the options were: {known}'
  answer-missing:
    message: the example has no answer for this choice
    hint: 'add to its "answer" line one of: {known}'

# Faults that a running match meets. Their codes may also stand above, for the same fault found by reading.
in-play:
  endless:
    message: these rules go on without end (seed {seed}, {players} players)
    hint: check that each "repeat until" can end, and that no abilities keep setting each other off
  overflow:
    message: a number grew too large here (seed {seed}, {players} players)
    hint: look for a number that is multiplied again and again
  divide-by-zero:
    message: this divided by 0 (seed {seed}, {players} players)
    hint: deal with the case of 0 first, with "if"
  too-deep:
    message: too many abilities set each other off here (seed {seed}, {players} players)
    hint: limit one of them, as with "once per turn"
  too-many-options:
    message: this choice has too many options (seed {seed}, {players} players)
    hint: narrow the range, or split it into two choices
  wrong-holder:
    message: this was asked of someone or something that does not have it (seed {seed}, {players} players)
    hint: compare it with "per" in game.yaml, and check whose it is here
  forced-die:
    message: the example gives a number that this die does not have (seed {seed}, {players} players)
    hint: correct the numbers after "dice"
  unfinished:
    message: a match did not come to an end (seed {seed}, {players} players)
    hint: make sure that "end_game" is always reached, for example by a last round
  lost-component:
    message: a card or piece went missing during a match (seed {seed}, {players} players)
    hint: 'this is a fault in Rulewright, not in your game: please report it, with the game and the seed'

terms:
  action: action
  condition: condition
  value: value
  resource: resource
  keyword: keyword
  name: name
  kind: kind of thing
  field: field
  shared-zone: shared zone
  in-formula: in a value or condition
  among-steps: among steps
  form-object: 'entries of the form "key: value"'
  form-array: a list, as [a, b] or as lines that start with "- "
  form-string: one word or text, in quotes if it starts with { or [
  form-integer: a whole number, such as 3
  form-boolean: yes or no
  type-number: a number
  type-flag: a condition (yes or no)
  type-nothing: nothing
  type-anyone: a player or character
  along-rows: horizontally
  along-columns: vertically
  along-diagonals: diagonally
  type-zone: a zone
  type-collection: a collection of things
  type-kind: '"{name}"'
  type-one: one "{name}"
  type-many: a collection of "{name}"

subjects:
  thinking: a bot met this while thinking ahead or counting the score so far, and cut its thinking short
  row: in the entry {name}
  card: in the card {name}
  action: in the action {name}
  value: in the value {name}
  condition: in the condition {name}
  rule: in the rule {name}
  example: in the example {name}
  strategy: in the strategy {name}
  measure: in the measure {name}

frame:
  error: error
  warning: warning
  example-fails: 'the worked example "{name}" no longer holds: '
  example-fails-in-print: 'the worked example "{name}" no longer holds, and is left out of the rulebook: '
  examples-fail: 'the worked example "{name}" and {count} more no longer hold: '
  examples-fail-in-print: 'the worked example "{name}" and {count} more no longer hold, and are left out of the rulebook: '
  did-you-mean: did you mean "{name}"?
