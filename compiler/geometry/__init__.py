"""Which places touch, worked out from the shapes of grids and tiles."""
