"""Rewrites rules that an earlier release stored, so that they mean today what they meant then."""
