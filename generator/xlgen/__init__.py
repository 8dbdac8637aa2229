"""Checks, proves and prints games from YAML specs."""

__version__ = "1.0.0"
