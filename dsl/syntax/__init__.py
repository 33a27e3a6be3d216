"""The grammar of the language, its parser and its syntax tree."""
