"""Converts colours through a press profile, and measures the differences between them."""
