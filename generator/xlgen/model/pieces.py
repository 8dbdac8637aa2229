"""The names of the pieces that a shop can make. One preset serves every game, so it may name those of any."""

DECK = "cards"
REPRINT = "reprint"
TICKET = "job-ticket"
CARD_PIECES = (DECK, "rule-cards", REPRINT)  # one shop makes all of these, in one size

SHOP_PIECES = (
    *CARD_PIECES,
    "box",
    "ink-chart",
    "board",
    "pawns",
    "pegs",
    "screen",
    "cut",
    "rules",
    "table-rules",
    "score-sheet",
    TICKET,
)
