"""A thing to build from one sheet material: its parts at their finished sizes, in mm, and how they go together."""

from typing import TYPE_CHECKING, NamedTuple

from xlgen.draw.shapes import Block

if TYPE_CHECKING:  # only a build that has a kit pays for this import
    from shapely import Polygon
    from shapely.geometry.base import BaseGeometry


class KitPart(NamedTuple):
    """As seen on the face that is up in the machine. It is cut right through."""

    mark: str  # its label: a letter, or a letter and a number
    name: str
    outline: "Polygon"
    copies: int = 1
    engraving: "BaseGeometry | None" = None
    hidden: "BaseGeometry | None" = None  # where a label will not show; without one, the label goes on the waste
    back: "BaseGeometry | None" = None  # engraved on a disc once it is turned over in its hole
    laminate: str = ""  # layers that are glued on one another share this name and their positions
    whole: bool = False  # it must not have a joint


class Stage(NamedTuple):
    """Of the assembly."""

    heading: str
    steps: tuple[str, ...]
    picture: Block | None = None  # at true scale
    picture_width: float = 0


class Kit(NamedTuple):
    thickness: float
    bed: tuple[float, float]
    kerf: float
    parts: tuple[KitPart, ...]
    measures: tuple[tuple[str, str], ...]  # each with what it is of
    supplies: str  # what to buy besides the sheets
    stages: tuple[Stage, ...]
