"""A kit that is cut from one sheet material: its parts at their finished sizes, in mm, and how to assemble them."""

from typing import TYPE_CHECKING, NamedTuple

from xlgen.draw.shapes import Block

if TYPE_CHECKING:  # only a build that has a kit pays for this import
    from shapely import Polygon
    from shapely.geometry.base import BaseGeometry


class KitPart(NamedTuple):
    """A part that is cut right through, as seen on the face that is up in the machine."""

    mark: str  # its label: a letter, or a letter and a number
    name: str
    outline: "Polygon"
    copies: int = 1
    engraving: "BaseGeometry | None" = None
    hidden: "BaseGeometry | None" = None  # where a label will not show; without one, the label goes on the waste
    words: "tuple[BaseGeometry, ...]" = ()  # further engravings, which seams avoid
    back: "BaseGeometry | None" = None  # engraved on a disc once it is turned over in its hole
    laminate: str = ""  # layers that are glued on one another share this name and their positions
    whole: bool = False  # it must not have a joint
    needs_keys: bool = False  # if False, it may have plain joints where it is too narrow for a key

    @property
    def all_engraving(self) -> "BaseGeometry":
        import shapely

        return shapely.union_all([self.engraving, *self.words])


class Stage(NamedTuple):
    """A stage of the assembly."""

    heading: str
    steps: tuple[str, ...]
    picture: Block | None = None
    picture_width: float = 0


class Kit(NamedTuple):
    thickness: float
    bed: tuple[float, float]
    kerf: float
    parts: tuple[KitPart, ...]
    finished: Stage  # a picture of the result
    measures: tuple[tuple[str, str], ...]  # each a name and its size
    supplies: str  # what to buy besides the sheets
    stages: tuple[Stage, ...]
