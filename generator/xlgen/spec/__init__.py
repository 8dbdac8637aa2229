"""Reads and validates specs, and records the file and line of each value."""
