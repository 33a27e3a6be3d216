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
    hint: "if it is, add --column {target}=name{quote}"
  maybe-a-card:
    message: "this row is skipped as a title or a note, but may be a card"
    hint: "if it is one, fill in its quantity or its text"
  maybe-a-title:
    message: "this row has only a name. It is printed as a card, but may be a title or a note"
    hint: 'if it is no card, start it with "//"'
  maybe-copies-column:
    message: 'the column "{name}" is printed on the cards, but may be the quantity'
    hint: "if it is, add --column {target}=copies{quote}; if not, --column {target}=field{quote} ends this warning"
  maybe-notes-column:
    message: 'the column "{name}" is printed on the cards, but may be your own notes'
    hint: "to leave it out, add --column {target}=-{quote}; to keep it, --column {target}=field{quote} ends this warning"
  maybe-back-column:
    message: 'the column "{name}" is printed on the fronts, but may belong on the backs'
    hint: "to put it there, add --column {target}=back{quote}; if not, --column {target}=field{quote} ends this warning"
  unheaded-column:
    message: "this column has no heading, and is not printed"
    hint: "to print it, give it a heading or add --column {target}=field{quote}; if not, --column {target}=-{quote} ends this warning"
  beside-column:
    message: "this column stands apart from the cards, and is not printed"
    hint: "to print it, add --column {target}=field{quote}; if not, --column {target}=-{quote} ends this warning"
  picture-addresses:
    message: 'the column "{name}" has pictures on the web, which are not fetched'
    hint: "save them beside the list, and write their file names"
  maybe-a-deck:
    message: 'the sheet "{name}" is left out, but may be a deck'
    hint: "to print it, add --column {target}=deck{quote}; if not, --column {target}=-{quote} ends this warning"
  maybe-a-group:
    message: '"{name}" is left out, but may be a deck'
    hint: "to print it, add --column {target}=deck{quote}; if not, --column {target}=-{quote} ends this warning"
  maybe-notes-sheet:
    message: 'the sheet "{name}" is printed as a deck, but may be notes'
    hint: "to leave it out, add --column {target}=-{quote}; if not, --column {target}=deck{quote} ends this warning"
  maybe-twice:
    message: 'most cards of the sheet "{name}" are on another sheet too, and are printed from both'
    hint: "to leave this one out, add --column {target}=-{quote}; if not, --column {target}=deck{quote} ends this warning"
  maybe-copies-columns:
    message: "these columns are printed on the cards, but one of them may be the quantity: {names}"
    hint: "if so, add the likes of --column {target}=copies{quote}; if not, --column {target}=field{quote} ends this warning"
  maybe-a-total:
    message: "this row is printed as a card, but its quantity is the sum of all those above it"
    hint: 'if it is a total, start it with "//"'
  maybe-sideways:
    message: "each row is printed as a card, but this table seems to have a card in each column"
    hint: 'copy it, and paste it into a new sheet with "Transpose"'
  cut-at-hash:
    message: "YAML takes this for a comment, so it is not printed"
    hint: 'to print it, put the whole text in "quotes"; if it is a comment, put a blank after the #'
