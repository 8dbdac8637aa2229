"""The names of the pieces that more than one part of xlgen knows."""

DECK = "cards"
REPRINT = "reprint"
RULE_CARDS = "rule-cards"
BOX = "box"
RULES = "rules"
TABLE_RULES = "table-rules"
HOOD = "screen"  # it replaced a screen, whose file names it keeps
SCORE_SHEET = "score-sheet"
TICKET = "job-ticket"
CALIBRATION = "calibration"

# These belong to no target.
PROOF = "proof"
PLAY = "play"  # --target leaves it out
SPEC = "spec"  # spec.yaml with its copies, which every build but a reprint writes

UPLOAD = "upload"  # the folder for a shop that takes uploads; its files belong to the target `press`

CARD_PIECES = (DECK, RULE_CARDS, REPRINT)  # one shop makes all of these, in one size

# One preset serves every game, so it may name the pieces of any.
SHOP_PIECES = (
    *CARD_PIECES,
    BOX,
    "ink-chart",
    "board",
    "pawns",
    "pegs",
    HOOD,
    "cut",
    RULES,
    TABLE_RULES,
    SCORE_SHEET,
    TICKET,
)

ALWAYS_MADE = (TICKET, CALIBRATION, PROOF, PLAY)  # whatever the key `pieces` says
PIECE_NAMES = tuple(name for name in dict.fromkeys([*SHOP_PIECES, "wood", *ALWAYS_MADE]) if name != REPRINT)


def in_words(piece: str) -> str:
    """Return what a job ticket or the index page calls the piece with this name."""
    return "hood" if piece == HOOD else piece.replace("-", " ")


def is_upload(path: str) -> bool:
    """Return whether a file, given by its path from the spec's folder, is one to upload."""
    return path.startswith(f"{UPLOAD}/")
