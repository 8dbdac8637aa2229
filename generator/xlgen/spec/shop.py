"""What a print shop asks for, from a preset file."""

import re
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from xlgen import FORMAT, bundled
from xlgen.model import limits
from xlgen.model.pieces import BOX, CARD_PIECES, SHOP_PIECES
from xlgen.model.problems import BadValue, Problem, Refusal
from xlgen.spec.fields import SpecSection, choice, flag, length, number, whole, words
from xlgen.spec.files import Files
from xlgen.spec.layers import find, read_layers
from xlgen.spec.validate import validate

PRESETS = bundled.SPECS / "shops"
STANDARDS = {"x-4": "PDF/X-4", "x-1a": "PDF/X-1a:2003"}
LARGE = 500.0  # mm; a longer piece goes to a large-format printer, which takes no overprint
SMALL_TEXT = 12  # points; smaller black text overprints, so that misregistration leaves no white edge
NUMBER = "NN"  # stands for a card's number in the name of an upload file

_Position = Annotated[float, number(0, 20_000, "px")]


class ShopCard(SpecSection):
    width: Annotated[float, length(35, 300)]
    height: Annotated[float, length(45, 300)]
    corner: Annotated[float, length(0, 20)] = 0


class ShopPictures(SpecSection):
    dpi: Annotated[int, whole(72, limits.PNG_DPI)]


class ShopSheet(SpecSection):
    width: Annotated[float, length(100, 2000)]
    height: Annotated[float, length(100, 2000)]
    margin: Annotated[float, length(0, 50)] = 10


def _check_upload_name(name: str) -> str:
    """Accept only names that are safe on every file system. Without a number, a name may become a folder's."""
    pattern = r"\w[\w\[\]-]*" if NUMBER in name else r"\w[\w-]*"
    if not re.fullmatch(pattern, name, re.ASCII) or name.lower() == BOX:
        raise BadValue(f"`{name}` cannot name the cards", "use a name without a suffix, such as fronts or NN[face]")
    return name


class ShopUpload(SpecSection):
    faces: Annotated[str, words(40), AfterValidator(_check_upload_name)]
    backs: Annotated[str, words(40), AfterValidator(_check_upload_name)]
    most_cards: Annotated[int | None, whole(1, 2000)] = None


class ShopBox(SpecSection):
    """A tuck box template, measured from its top left: in pixels if the shop takes pictures, and otherwise in mm."""

    cards: Annotated[int, whole(1, 2000)]
    size: Annotated[tuple[_Position, ...], Field(min_length=2, max_length=2)]
    x: Annotated[tuple[_Position, ...], Field(min_length=5, max_length=5)]
    y: Annotated[tuple[_Position, ...], Field(min_length=2, max_length=2)]
    lid: Annotated[str, choice("left", "right")] = "left"
    hinge: _Position = 0

    @model_validator(mode="after")
    def _check_edges(self) -> Self:
        for key, edges, end in zip("xy", (self.x, self.y), self.size, strict=True):
            if any(first >= second for first, second in pairwise(edges)) or edges[-1] > end:
                raise ValueError(f"the numbers in {key} must increase, and stay within the size of {end:g}")
        if self.hinge > (self.y[1] - self.y[0]) / 2:
            raise BadValue("the hinge is below the middle of the wall", "measure it from the wall's top")
        first, second, third, fourth = (right - left for left, right in pairwise(self.x))
        if max(first, third) >= min(second, fourth) and max(second, fourth) >= min(first, third):
            raise BadValue("wide and narrow walls must alternate in x", "leave out the glue flap")
        return self


class Shop(SpecSection):
    """specs/shops/generic.yaml explains the keys."""

    format: Annotated[int, whole(1, FORMAT)] = FORMAT
    extends: Annotated[str | None, words(1000)] = None
    name: Annotated[str, words(60)]
    note: Annotated[str, words(600)] = ""
    standard: Annotated[str, choice(*STANDARDS)]
    ink_limit: Annotated[float, number(150, 400, "%")]
    bleed: Annotated[float, length(0, 20)]
    board_bleed: Annotated[float, length(0, 50)]
    safe: Annotated[float, length(0, 10)]
    marks: Annotated[bool, flag()]
    least_text: Annotated[float, number(0, 72, "pt")]
    least_line: Annotated[float, number(0, 2, "pt")]
    outlines: Annotated[bool, flag()] = False
    makes: tuple[Annotated[str, choice(*SHOP_PIECES)], ...] | None = None
    card: ShopCard | None = None
    order: Annotated[str, choice("back-first", "face-first")]
    split: Annotated[bool, flag()]
    pack: Annotated[int, whole(1, 1000)]
    pictures: ShopPictures | None = None
    sheet: ShopSheet | None = None
    upload: ShopUpload | None = None
    boxes: tuple[ShopBox, ...] = ()

    def maker_of(self, piece: str) -> "Shop":
        """Return this shop, or the generic one if this shop does not make the piece."""
        names = CARD_PIECES if piece in CARD_PIECES else (piece,)
        if self.makes is None or any(name in self.makes for name in names):
            return self
        return _generic()


def preset(name: str, near: Path | None = None) -> Path:
    """Return the file of a built-in preset, or else take the name as a path relative to the file `near`."""
    return find(name, PRESETS, near)


def load_shop(path: Path, files: Files, blame: Problem | None = None) -> Shop:
    if path == preset("generic"):
        return _generic()
    return _load(path, files, blame)


@lru_cache(maxsize=1)
def _generic() -> Shop:
    return _load(preset("generic"), Files(), blame=None)


def _load(path: Path, files: Files, blame: Problem | None) -> Shop:
    shop, problems = validate(Shop, read_layers(path, files, PRESETS, blame))
    if problems or shop is None:
        raise Refusal(*problems)
    if shop.boxes and shop.upload is None:  # a template is only of use in upload/
        return shop.model_copy(update={"upload": ShopUpload(faces="fronts", backs="backs")})
    return shop
