"""What the job tickets say about a deck of Shades."""

from collections.abc import Sequence

from xlgen.draw.piece import DeckNotes
from xlgen.games.shades.rules import Card
from xlgen.text import BOLD

_REQUEST = (
    f"{BOLD}Please print the cards without colour conversion,{BOLD} ink saving or re-separation, and all in one run. "
    "A digital press converts unless you bypass its colour management. If you cannot, tell us before you print."
)
_STANDARD = (
    f"{BOLD}A deck is right if each circle's tints equal the numbers on its reverse.{BOLD} The numbers are the "
    "percentages of cyan, magenta, yellow and black. You need no instrument for the checks below."
)
_PAIRING = (
    f"{BOLD}Pairing.{BOLD} The small swatch on each number side must match the circle on its reverse. "
    "One wrong pair spoils the game."
)
_OPACITY = f"{BOLD}Opacity.{BOLD} No numbers may show through a card that lies on the table, circle up."
_INKS = (
    f"{BOLD}Inks.{BOLD} Under a magnifier, each coloured bar on a number side must show only its own ink. Dots of "
    "other inks mean that the colours were converted."
)
_MIDDLE_SHEET = (
    f"{BOLD}If numbers show through,{BOLD} set print.duplex to fold, and glue a sheet of black paper between the two "
    "halves. Add that sheet to card.thickness, so that the box still holds the cards."
)
_PREVIEW = (
    "To the shop, the circle is the back of a card. The small swatch on each face must match the circle on its back."
)
_MARKS = "Each set has its own mark on the number sides and on its box, so keep the same marks together."


def deck_notes(deck: Sequence[Card]) -> DeckNotes:
    return DeckNotes(
        tints=tuple(enumerate(deck, 1)),
        request=_REQUEST,
        standard=_STANDARD,
        checks=(_PAIRING, _OPACITY),
        ink_check=_INKS,
        home_check=_MIDDLE_SHEET,
        preview_check=_PREVIEW,
        marks=_MARKS,
    )
