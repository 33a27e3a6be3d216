"""What the rules themselves tell of who can see what, for the checker, the lowering and the prose."""
