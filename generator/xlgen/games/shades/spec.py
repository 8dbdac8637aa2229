"""The keys of a Shades spec."""

from typing import Annotated, Any

from pydantic import Field, model_validator

from xlgen.draw.piece import Medium
from xlgen.model.pieces import BOX, DECK, INK_CHART, RULE_CARDS, RULES, SCORE_SHEET, TABLE_RULES
from xlgen.spec.fields import Reader, SpecSection, choice, file_name, flag, length, lenient, whole
from xlgen.spec.model import Spec
from xlgen.spec.printing import Print

MOST_CARDS = 1000
MOST_SETS = 40
LARGEST_HAND = 12
HIGHEST_LIMIT = 99
MOST_FIXED_ROUNDS = 20  # as many as a score sheet has room for
ALL_INKS = (0, 1, 2, 3)  # by their places in a card
FEWEST_INKS = 3

KEY_LETTERS = "cmyk"  # as specs and deck files name the inks
INKS = ("cyan", "magenta", "yellow", "black")
_INKS_SCHEMA = {
    "description": "The inks on the cards: three or four of c, m, y and k.",
    "type": "array",
    "items": {"type": "string"},
    "default": list(KEY_LETTERS),
}


def _inks(raw: Any) -> tuple[int, ...]:
    if not isinstance(raw, list):
        raise ValueError("expected a list such as [c, m, y]")
    places = {name: ink for names in (KEY_LETTERS, INKS) for ink, name in enumerate(names)}
    known = choice(*places)
    chosen = sorted(places[known.read(name)] for name in raw)
    if len(chosen) < FEWEST_INKS or len(set(chosen)) < len(chosen):
        raise ValueError("name three or four different inks, such as [c, m, y]")
    return tuple(chosen)


class Players(SpecSection):
    """How many can play."""

    min: Annotated[int, lenient(whole(2, 20, "The fewest players."), accepted=whole(1, 20))]
    max: Annotated[int, lenient(whole(2, 20, "The most players."), accepted=whole(1, 20))]


class Values(SpecSection):
    """The range of one ink on one card, in percent."""

    min: Annotated[int, whole(0, 100, "The lowest percentage of one ink.")]
    max: Annotated[int, whole(0, 100, "The highest percentage of one ink.")]


class DeckRules(SpecSection):
    """The numbers that xlgen designs a deck from, or checks your own deck against."""

    cards: Annotated[int, whole(1, MOST_CARDS, "The number of cards.")]
    parts: Annotated[int, whole(1, 400, "The sum of the ink percentages on every card.")]
    values: Values
    step: Annotated[int, whole(1, 50, "Every value is a multiple of this.")] = 1
    inks: Annotated[tuple[int, ...], Reader(_inks, _INKS_SCHEMA)] = ALL_INKS  # in ascending order
    seed: Annotated[int, whole(0, 2**32 - 1, "Another seed gives another deck with the same numbers.")] = 1
    file: Annotated[str | None, file_name("Your own cards, as a CSV, .xlsx or .ods file.")] = None


class CardSize(SpecSection):
    """The size of a card. Files for a shop that makes only one size have that shop's size instead."""

    width: Annotated[float, length(35, 300, "The width of a card.")]
    height: Annotated[float, length(45, 300, "The height of a card.")]
    circle: Annotated[float, length(10, 300, "The diameter of the circle.")]
    thickness: Annotated[float, length(0.1, 2, "The card stock's thickness, which sets the depth of the box.")] = 0.32
    sleeves: Annotated[bool, flag("Whether the box must hold sleeved cards.")] = False


class ShadesPrint(Print):
    """How the pieces are printed. The flags --shop and --paper override these keys."""

    sets: Annotated[int, whole(1, MOST_SETS, "How many Shades decks to make, each with its own mark.")] = 1


class ShadesAim(SpecSection):
    """How long a game should last. xlgen simulates games, and chooses the penalty limits that come nearest."""

    rounds: Annotated[int, whole(1, 100, "The mean length of a game. xlgen chooses the penalty limits to suit.")]
    players: Annotated[int | None, whole(2, 20, "The number of players to aim for; by default, players.max.")] = None
    skill: Annotated[
        str, choice("guessing", "beginner", "practised", "expert", about="How well the model players see colour.")
    ] = "beginner"


class Shades(Spec):
    aim: ShadesAim | None = None
    players: Players
    hand: Annotated[
        int, lenient(whole(3, LARGEST_HAND, "How many cards each player is dealt."), accepted=whole(1, LARGEST_HAND))
    ]
    deck: DeckRules
    rounds: Annotated[
        int | None, whole(1, MOST_FIXED_ROUNDS, "Play this many rounds for points, so that nobody goes out.")
    ] = None
    penalty_limits: Annotated[
        dict[Annotated[int, whole(1, 99)], Annotated[int, whole(0, HIGHEST_LIMIT)]],
        Field(description="The most penalty cards allowed (0 to 99), by how many players began the round."),
    ]
    declare: Annotated[
        str,
        choice(
            "after_second",
            "never",
            about="When a player names the ink. With never, any ink that keeps rising counts.",
        ),
    ] = "after_second"
    penalty_cards: Annotated[
        str, choice("kept", "noted", about="Whether players keep penalty cards, or note them on the score sheet.")
    ] = "kept"
    card: CardSize
    print: ShadesPrint = Field(default_factory=ShadesPrint.model_construct)

    @model_validator(mode="before")
    @classmethod
    def _complete_the_way_of_ending(cls, raw: Any) -> Any:
        """With `rounds` there are no limits and no player keeps cards, and with `aim` xlgen chooses the limits."""
        if "rounds" in raw:
            return {**raw, "aim": None, "penalty_limits": {}, "penalty_cards": "noted"}
        return {"penalty_limits": {}, **raw} if "aim" in raw else raw

    @property
    def overruled(self) -> dict[str, str]:
        return {"aim": "rounds", "penalty_limits": "rounds"} if self.rounds else {}

    @property
    def possible_pieces(self) -> tuple[str, ...]:
        return DECK, RULE_CARDS, BOX, INK_CHART, RULES, TABLE_RULES, SCORE_SHEET

    def card_size(self, medium: Medium) -> tuple[float, float]:
        """Return the width and height, which are the shop's own, if it makes one size only."""
        return medium.card or (self.card.width, self.card.height)

    @property
    def counts(self) -> range:
        """Return the numbers of players that can still be in the game. Players drop out, so these start at two."""
        return range(2, self.players.max + 1)
