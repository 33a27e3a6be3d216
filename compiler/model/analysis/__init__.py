"""Questions about one subject of the language, which the checker, the lowering and the prose all ask."""
