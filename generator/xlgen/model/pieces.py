"""The names of the pieces, as specs, shop presets and --only use them."""

DECK = "cards"
RULE_CARDS = "rule-cards"
BOX = "box"
INK_CHART = "ink-chart"
BOARD = "board"
PAWNS = "pawns"
PEGS = "pegs"
HOOD = "screen"
CUT = "cut"
WOOD = "wood"
RULES = "rules"
TABLE_RULES = "table-rules"
SCORE_SHEET = "score-sheet"

# These are no part of a game, so the key `pieces` has no effect on them.
TICKET = "job-ticket"
CALIBRATION = "calibration"
PROOF = "proof"
PLAY = "play"
PAPERWORK = (TICKET, CALIBRATION, PROOF, PLAY)

CARD_PIECES = (DECK, RULE_CARDS)  # one shop makes both, in one size
ON_REQUEST = (TABLE_RULES, CUT)  # made only if `pieces` or --only names them

# One preset serves every game, so it may name the pieces of any.
SHOP_PIECES = (*CARD_PIECES, BOX, INK_CHART, BOARD, PAWNS, PEGS, HOOD, CUT, RULES, TABLE_RULES, SCORE_SHEET, TICKET)
PIECE_NAMES = tuple(dict.fromkeys([*SHOP_PIECES, WOOD, *PAPERWORK]))
