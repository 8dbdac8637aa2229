"""What the Masters rule sheet says, in which order."""

from collections.abc import Iterator, Sequence

from xlgen.draw.shapes import BLACK, Block, beside, stack
from xlgen.draw.sheet import Column, Section
from xlgen.draw.theme import GAP
from xlgen.games.masters.artwork.contents import contents
from xlgen.games.masters.artwork.diagram import diagram
from xlgen.games.masters.artwork.discs import both_sides, peg_sign
from xlgen.games.masters.artwork.example import example
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import PEG, SIDES, STEP, rule_sections
from xlgen.games.resources import Resources
from xlgen.text import Texts

_PEG_RADIUS = 2.0
_PEG_LEFT = 7.5  # in line with the text of a step
_PEG_TEXT = 13.5
_PAWN_RADIUS = 4.0
_PAWN_TEXT = 19.0


def front_sections(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Section]:
    """All that play needs. The set-up opens with a picture of the table."""
    pawn = both_sides(spec, resources, _PAWN_RADIUS)
    sections = [Section(text(title), list(_blocks(keys, text, column, pawn))) for title, keys in rule_sections(spec)]
    setup = sections[0]
    sections[0] = setup._replace(blocks=[diagram(spec, resources, text, column.width), *setup.blocks])
    return sections


def back_sections(spec: Masters, resources: Resources, text: Texts, column: Column) -> list[Section]:
    return [
        Section(text("common-example"), example(spec, resources, text, column)),
        Section(text("common-contents"), contents(spec, resources, text, column)),
    ]


def _blocks(keys: Sequence[str], text: Texts, column: Column, pawn: Block) -> Iterator[Block]:
    """A step and the pegs that it lists stay together."""
    steps = [key for key in keys if key.startswith(STEP)]
    numbered = dict(zip(steps, column.steps([text(key) for key in steps]), strict=True))
    pegs = [_peg_line(key, text, column) for key in keys if key.startswith(PEG)]
    for key in keys:
        if key == "masters-step-answer":
            yield stack([numbered[key], *pegs], 0.8 * GAP)
        elif key == SIDES:
            words = column.narrowed(_PAWN_TEXT).text(text(key))
            yield beside((0, pawn), (_PAWN_TEXT, words))
        elif key in numbered:
            yield numbered[key]
        elif not key.startswith(PEG):
            yield column.text(text(key))


def _peg_line(key: str, text: Texts, column: Column) -> Block:
    picture = peg_sign(column.theme, key.removeprefix(PEG), _PEG_RADIUS, 0.9 * _PEG_RADIUS, _PEG_RADIUS, BLACK)
    words = column.narrowed(_PEG_TEXT).text(text(key))
    return beside((_PEG_LEFT, Block(picture, 1.9 * _PEG_RADIUS)), (_PEG_TEXT, words))
