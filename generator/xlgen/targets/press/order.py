"""One piece at the shop that makes it: its label, and its pages as a PDF or as pictures."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from xlgen.draw.art import LONGEST_PAGE, Art, Face, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import Group, Shape, Text
from xlgen.draw.theme import SMALLEST_TEXT
from xlgen.model.pieces import TICKET
from xlgen.model.problems import Problem, Refusal
from xlgen.spec.shop import STANDARDS, Shop
from xlgen.targets.document import Document, Label, size_of, stem
from xlgen.targets.pixels import require_pixels
from xlgen.targets.settings import PrintSettings

SHOP_KEY = ("print.shop",)


@dataclass(frozen=True, kw_only=True)
class Order:
    piece: Piece
    art: Art
    shop: Shop
    bleed: float
    times: int  # how often all its items are printed
    label: Label
    warnings: tuple[Problem, ...]

    @classmethod
    def of(cls, piece: Piece, art: Art, settings: PrintSettings) -> Self:
        maker = settings.shop.maker_of(piece.name)
        shop, warnings = _for_small_text(piece, art, maker)
        bleed = flat_bleed(shop) if piece.kind is Kind.FLAT else shop.bleed
        times = settings.games_of(piece.name) * piece.copies
        label = Label(
            piece.name,
            language=piece.language,
            size=f"{size_of(piece, art)}, bleed {bleed:g} mm",
            quantity=quantity(times, len(art.items)),
            stock=f"{piece.stock}, {piece.thickness:g} mm thick" if piece.thickness else piece.stock,
            finish=piece.finish,
            apart="" if maker is settings.shop else f"Not made by {settings.shop.name}.",
        )
        return cls(piece=piece, art=art, shop=shop, bleed=bleed, times=times, label=label, warnings=warnings)

    @property
    def dpi(self) -> int | None:
        """Of its pictures, if it goes to the shop as such."""
        if self.shop.pictures is None or self.piece.name == TICKET:
            return None
        return self.shop.pictures.dpi

    def files(self, suffix: str, pages: Sequence[Page], label: Label) -> list[Document]:
        """A PDF, or a folder of numbered pictures."""
        if self.dpi is None:
            return [self.pdf(suffix, pages, label)]
        require_pixels(self.piece, pages[0], self.dpi, advice="set the preset's pictures.dpi to {dpi} or less")
        label = label._replace(standard=f"RGB PNG, {self.dpi} dpi")
        folder = f"{stem(self.piece)}{suffix}"
        digits = max(2, len(str(len(pages))))
        return [
            Document(f"{folder}/{number:0{digits}}.png", label, (page,), dpi=self.dpi, warnings=self.warnings)
            for number, page in enumerate(pages, 1)
        ]

    def pdf(self, suffix: str, pages: Sequence[Page], label: Label) -> Document:
        shop = self.shop
        warnings = self.warnings
        if pages[0].unit > 1:
            label = label._replace(size=f"{label.size}; the PDF has a UserUnit of {pages[0].unit}")
            if shop.standard == "x-1a":
                warnings = (*warnings, _too_long(self.piece, self.art, shop))
                shop = shop.model_copy(update={"standard": "x-4"})
        if label.quantity:
            label = label._replace(standard=STANDARDS[shop.standard])
        path = f"{stem(self.piece)}{suffix}.pdf"
        return Document(path, label, tuple(pages), shop=shop, in_ink=True, warnings=warnings)


def flat_bleed(shop: Shop) -> float:
    return max(shop.bleed, shop.board_bleed)


def quantity(times: int, items: int) -> str:
    """The total, and how it comes about."""
    if times == 1 or items == 1:
        return f"{times * items:,}"
    return f"{times * items:,} ({times:,} × {items:,})"


def _smallest_text(art: Art) -> float:
    """In points."""
    return min(_text_sizes([face for item in art.items for face in item]), default=math.inf)


def _text_sizes(shapes: Sequence[Shape | Face], scale: float = 1) -> Iterator[float]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.size * scale
        elif isinstance(shape, Group):
            yield from _text_sizes(shape.shapes, scale * shape.scale)
        elif isinstance(shape, Face):
            yield from _text_sizes(shape.shapes, scale)


def _for_small_text(piece: Piece, art: Art, shop: Shop) -> tuple[Shop, tuple[Problem, ...]]:
    """Lines and inks can be suited to a strict shop as they are painted; text cannot.

    Cards that only come along with a deck must not stop its order, so they are held to their own size, with a warning.
    """
    if shop.least_text <= SMALLEST_TEXT or (smallest := _smallest_text(art)) >= shop.least_text:
        return shop, ()
    cause = f"has text of {smallest:.1f} pt, and the preset for {shop.name} asks for {shop.least_text:g} pt"
    if piece.packed_with is None:
        advice = f"lower its least_text, or leave {piece.name} out of its makes"
        raise Refusal(Problem(f"{piece.name} {cause}; {advice}", SHOP_KEY))
    message = f"{stem(piece)} {cause}; these cards stay in their own file: ask the shop first"
    warning = Problem(message, SHOP_KEY, severity="warning")
    return shop.model_copy(update={"least_text": smallest}), (warning,)


def _too_long(piece: Piece, art: Art, shop: Shop) -> Problem:
    message = (
        f"the {piece.name} of {size_of(piece, art)} needs a longer page than the {LONGEST_PAGE:.0f} mm that "
        f"{STANDARDS['x-1a']} can hold, so it is written as {STANDARDS['x-4']}; ask {shop.name} whether they take that"
    )
    return Problem(message, (*piece.size_keys, *SHOP_KEY), severity="warning")
