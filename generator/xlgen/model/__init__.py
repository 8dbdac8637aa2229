"""What every stage speaks of: problems with the input, and claims about a game."""
