"""Reads a match without changing it. The rules, the bots and the counters all ask these questions."""
