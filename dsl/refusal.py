"""The exception for a request that cannot be carried out, as opposed to a fault in the game."""

from __future__ import annotations


class Refusal(Exception):
    """`key` names the message, which is worded only where the user's language is known.

    `command` is the one to try next, without the program's name.
    """

    def __init__(self, key: str, /, *command: object, **facts: object) -> None:
        super().__init__(key)
        self.key, self.command, self.facts = key, command, facts
