"""The types and constants that all stages share, such as problems with the input and claims about a game."""
