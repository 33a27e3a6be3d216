"""Draws the table as SVG. Lengths are in millimetres, and y runs down the page.

The SVG has no ids, classes or styles, so Typst can print it and a web page can hold several.
"""
