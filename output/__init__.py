"""Everything that people read or look at: messages, printed kits, exports, match logs and reports."""
