faults:
  not-a-workbook:
    message: "this file cannot be read as an Excel workbook"
    hint: "take off any password, and save it again as an Excel workbook (.xlsx)"
  unread-format:
    message: "the format of {name} cannot be read"
    hint: "save it from the spreadsheet as .xlsx or CSV"
  sheet-too-large:
    message: "this sheet is larger than {rows} rows by {columns} columns"
    hint: "look for a stray value in a cell far from the table"
  cell-too-long:
    message: "a cell is longer than {limit} characters"
    hint: "shorten it"
  too-much-text:
    message: "the cells of this workbook hold more than {limit} characters in all"
    hint: "save only the sheets with cards, as a workbook of their own"
  struck-row:
    message: 'this row is struck through, and is left out: "{text}"'
    hint: 'to use it, take the line off; to end this warning, delete the row'
  struck-words:
    message: '"{text}" is struck through, and is left out'
    hint: "to use it, take the line off; to end this warning, delete it"
  pasted-picture:
    message: "a picture that is pasted into a sheet is not printed"
    hint: "save each picture as a file beside the workbook, and write its file name in a column"
  bad-quotes:
    message: "the quotes in this row do not close properly"
    hint: 'put a cell that starts with " wholly in quotes, and double each " inside it, as a spreadsheet does'
  no-headings:
    message: "there is no row of headings with a column of names"
    hint: 'write "name" above the names, or say which column it is under "headings" in game.yaml'
  stray-cell:
    message: "this row has more cells than the table has columns"
    hint: 'if a cell has a comma or the like in it, put the whole cell in "quotes"'
  unheaded-cell:
    message: "a column with no heading is not read"
    hint: "give it a heading, if it is to be printed"
  maybe-a-note:
    message: this is read as a row of the table, but looks like a note
    hint: if it is one, start it with "//"
  nameless-row:
    message: "this row has no name"
    hint: 'name it, or delete it; a row with just a remark that starts with "//" is passed over'
  two-columns:
    message: 'the columns "{other}" and "{name}" stand for the same thing'
    hint: "rename one of the two"
  unknown-column:
    message: 'it is not clear what the column "{name}" is'
    hint: "correct its heading"
  unused-column:
    message: 'the column "{name}" is not used'
    hint: 'to print it, add "{name}: text" to the fields in game.yaml; if it is a note, add {name}: "-" under "headings"'
  date-cell:
    message: "this cell is a date or a time, and is read as {value}"
    hint: 'if the spreadsheet made it of something like "1-2", format the cell as text and type it again'
  formula-error:
    message: "the formula in this cell gives {value}"
    hint: "mend it in the spreadsheet"
  formula-unsaved:
    message: "the formula in this cell has no saved value"
    hint: "open the file in a spreadsheet, and save it"
  two-tables:
    message: "both this file and {other} hold the same table"
    hint: "rename or move the one that is not to be used"
  which-sheet:
    message: "this workbook has several sheets with tables: {known}"
    hint: 'write the name of the sheet as "table" in game.yaml'
  missing-table:
    message: 'there is no table "{name}"'
    hint: "create {name}.yaml, {name}.csv or {name}.xlsx in the game's folder, or correct the name here"
  not-whole:
    message: '"{value}" is not a whole number'
    hint: "write it in figures alone, such as 3, and in at most 18 of them"
  text-in-rule:
    message: '"{name}" is a field of text, which no rule can use'
    hint: "to use it, make it a number, a flag or a tag in game.yaml"
  deck-size:
    message: "{name} should have {size} cards, and its table has {count}"
    hint: "correct the copies in the table, or this number"
  cards-do-nothing:
    message: the text of {count} cards, from this one on, is printed but does nothing in play
    hint: write a card's effect when you want to try it in a match
  never-fires:
    message: 'nothing in the game ever does "{name}", so this can never fire'
    hint: "see that the name is right, and that some rule does it"
  never-in-play:
    message: "no zone puts a card of {name} in play, so this can never fire"
    hint: 'give the zone that it is played to "live: true" in game.yaml'
  missing-translation:
    message: '"{name}" has no translation into "{language}" (alike in all: {count})'
    hint: 'add one, or take that language out of "languages" in game.yaml'

frame:
  in-sheet: "{file}, row {row}, column {column}"
  in-workbook: '{file}, sheet "{sheet}", row {row}, column {column}'
  headed: "{place} ({name})"
