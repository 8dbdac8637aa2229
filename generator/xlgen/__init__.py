"""Checks, proves and prints games from YAML specs."""

__version__ = "2.0.0"

FORMAT = 1  # of specs, shop presets and proof.json
