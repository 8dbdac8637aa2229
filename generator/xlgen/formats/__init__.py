"""From shapes to bytes. Nothing here knows a game or a target."""
