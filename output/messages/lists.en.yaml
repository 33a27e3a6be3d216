faults:
  no-cards:
    message: "no card was found in this file"
    hint: "write a card on each row, under headings such as Name, Qty and Text"
  too-many-copies:
    message: "with this row, the list has more than {limit} copies in all"
    hint: "see that the column of quantities is the right one, or divide the list in two"
  too-many-decks:
    message: "with this table, the list has more than {limit} decks"
    hint: "put tables that belong together under one row of headings, or divide the list in two"
  maybe-headings:
    message: "this row is printed as a card, but may be the headings"
    hint: "if it is, add {option}"
  maybe-a-card:
    message: "a row such as this is skipped as a title or a note, but may be a card"
    hint: "if it is one, fill in its quantity or its text"
  maybe-a-title:
    message: "this row has only a name. It is printed as a card, but may be a title or a note"
    hint: 'if it is no card, start it with "//"'
  maybe-copies-column:
    message: 'the column "{name}" is printed on the cards, but may be the quantity'
    hint: "if it is, add the likes of {option}; if not, {otherwise} ends this warning"
  maybe-notes-column:
    message: 'the column "{name}" is printed on the cards, but may be your own notes'
    hint: "to leave it out, add {option}; to keep it, {otherwise} ends this warning"
  maybe-back-column:
    message: 'the column "{name}" is printed on the fronts, but may belong on the backs'
    hint: "to put it there, add {option}; if not, {otherwise} ends this warning"
  unheaded-column:
    message: "this column has no heading, and is not printed"
    hint: "to print it, give it a heading or add {option}; if not, {otherwise} ends this warning"
  beside-column:
    message: "this column stands apart from the cards, and is not printed"
    hint: "to print it, add {option}; if not, {otherwise} ends this warning"
  picture-addresses:
    message: 'the column "{name}" has pictures on the web, which are not fetched'
    hint: "save them beside the list, and write their file names"
  maybe-a-deck:
    message: '"{name}" is left out, but may be a deck'
    hint: "to print it, add {option}; if not, {otherwise} ends this warning"
  maybe-notes-sheet:
    message: 'the sheet "{name}" is printed as a deck, but may be notes'
    hint: "to leave it out, add {option}; if not, {otherwise} ends this warning"
  maybe-twice:
    message: 'most cards of the sheet "{name}" are on another sheet too, and are printed from both'
    hint: "to leave this one out, add {option}; if not, {otherwise} ends this warning"
