faults:
  drift-card:
    message: '{change} alters play, but the card "{name}" reads the same {language}'
    hint: in words/, see that each phrase used here has all its {…} slots, and that no two things are called the same
  drift-book:
    message: '{change} alters play, but the rulebook reads the same {language}'
    hint: in words/, see that each phrase used here has all its {…} slots, and that no two things are called the same
  drift-own-definition:
    message: '{change} alters what the card "{name}" does, but it reads the same {language}'
    hint: only that card uses this, so write it into the card's effect, or see that its phrases in words/ have all their {…} slots
  drift-field:
    message: '{change} alters play, but the card "{name}" is printed the same {language}'
    hint: in words/, take "quiet" off this field, and give each of its values a name of its own
  drift-tile:
    message: '{change} alters play, but the tile "{name}" is printed the same {language}'
    hint: put the field's name in braces in the tile's name, or print a cell's field through "colour" or "marks"; give each value a name of its own
  drift-declaration:
    message: '{change} alters play, but the rulebook reads the same {language}'
    hint: in words/, give each thing a name of its own, and see that any built-in entry that you replaced keeps its {…} slots
  number-in-name:
    message: 'what "{name}" is called states an amount: "{text}"'
    hint: let it only name the thing; amounts are printed from the rule, so that they follow it
  stale-note:
    message: the rule for "{name}" has changed since its note was written
    hint: 'reread the note, and once it is right write "pin: {pin}"'

terms:
  change-made: the change "{name}"
  change-dropped: dropping "{name}"
  change-added: adding "{name}"
  in-ja: in Japanese
  in-en: in English
  in-en-ja: in Japanese and English
