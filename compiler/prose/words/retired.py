"""Built-in entries that a release had and no text uses now. A game that rewords one of them is not at fault."""

RETIRED = frozenset((
    "book.endings", "book.order", "book.rules", "book.steps", "book.tie_break", "book.tie_break.again", "book.winner",
    "book.zones", "general.cards", "general.empty", "general.face_down", "general.moments", "general.options",
    "general.pieces", "general.reversed", "general.triggers.chosen", "zone.always", "zone.everyone", "zone.holds",
    "zone.live", "zone.nobody", "zone.open", "zone.owner", "zone.per", "zone.role_discard", "zone.role_draw",
    "zone.role_hand", "zone.shared", "zone.starts",
))  # fmt: skip
