# Where the designer's notes end up.
includes: [shared-picks, terrain-piles, invasion, domination]
