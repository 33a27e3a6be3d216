"""Rulewright: a design compiler for tabletop games."""
