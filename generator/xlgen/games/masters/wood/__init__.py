"""The set in wood: a tabletop of two glued layers, with its pawns, pegs, tray and hood."""
