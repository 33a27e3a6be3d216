"""Groups the words of a phrase into calls and selections.

This needs the game's names, and so comes after the grammar.
"""
