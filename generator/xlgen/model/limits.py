"""Limits on what xlgen reads and writes, far above real use. The limits on single values are with their keys."""

TEXT_BYTES = 256 * 1024  # a spec, a deck, a shop preset or a text file
BINARY_BYTES = 32 * 1024 * 1024  # a font or a profile
NESTING = 12
VALUES = 5_000  # in one YAML file, with its aliases written out
PARENTS = 20  # specs in a chain of `extends`
TEXT_ENTRIES = 2_000  # entries and placeables in one language file
GAMES = 1_000_000  # simulated at one table
EFFORT = 1000  # as a multiple of a search's default budget
PNG_DPI = 1200
PNG_PIXELS = 150_000_000  # in one picture
