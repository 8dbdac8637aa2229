"""Writes shapes in file formats. Nothing here knows a game or a target."""
