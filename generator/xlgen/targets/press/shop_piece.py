"""One piece at the shop that makes it: its label, its pages with their bleed, and those pages as a PDF or as PNGs."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from xlgen.draw.art import LONGEST_PAGE, Art, Face, Page
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.draw.shapes import BLACK, Box, Circle, Group, Shape, Text
from xlgen.draw.theme import SMALLEST_TEXT
from xlgen.draw.tuckbox import box_templates
from xlgen.model.papers import PAPERS
from xlgen.model.pieces import DECK, TICKET
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import listed
from xlgen.spec.shop import NUMBER, STANDARDS, Shop
from xlgen.targets.document import (
    Document,
    Label,
    contents_of,
    finished_size,
    require_pixels,
    size_of,
    stem,
)
from xlgen.targets.faces import crop_marks, painted
from xlgen.targets.interface import Artwork
from xlgen.targets.settings import PrintSettings

SHOP_KEY = ("print.shop",)
MARK_GAP = 1.0  # between the bleed and a crop mark
_MARK_LENGTH = 5.0
_DOT_RADIUS = 3.0  # of a registration mark
_DOT_CLEARANCE = 4.0  # the bare paper that a cutter's camera needs around a dot
_FIFTH_DOT = 40.0  # its distance from the corner


def shop_medium(settings: PrintSettings, piece: str) -> Medium:
    """Return what the shop that makes this piece asks of its artwork."""
    maker = settings.shop.maker_of(piece)
    card_maker = settings.shop.maker_of(DECK)
    card = card_maker.card
    return Medium(
        sheet=PAPERS["a4"],
        safe=maker.safe,
        ink_limit=maker.ink_limit,
        bleed=_flat_bleed(maker),
        card=(card.width, card.height) if card else None,
        # All artwork keeps to SMALLEST_TEXT anyway, so a lower limit is no reason to draw a piece again.
        least_text=maker.least_text if maker.least_text > SMALLEST_TEXT else 0,
        card_safe=card_maker.safe,
        box_templates=box_templates(card_maker.boxes, card_maker.pictures.dpi if card_maker.pictures else None),
    )


@dataclass(frozen=True, kw_only=True)
class ShopPiece:
    piece: Piece
    art: Art
    settings: PrintSettings
    shop: Shop
    bleed: float
    times: int  # how often all its items are printed
    label: Label
    warnings: tuple[Problem, ...]

    @classmethod
    def of(cls, piece: Piece, artwork: Artwork) -> Self:
        settings = artwork.settings
        art = artwork.draw(piece, shop_medium(settings, piece.name))
        maker = settings.shop.maker_of(piece.name)
        shop, warnings = _check_text_size(piece, art, maker)
        bleed = _flat_bleed(shop) if piece.kind is Kind.FLAT else shop.bleed
        times = settings.games_of(piece.name) * piece.copies
        corner = shop.card.corner if shop.card and shop.card.corner else piece.corner
        has_corners = piece.kind is Kind.CARDS and corner
        label = Label(
            piece.name,
            language=piece.language,
            size=f"{finished_size(piece, art)}, bleed {bleed:g} mm",
            quantity=_quantity(times, len(art.items)),
            stock=f"{piece.stock}, {piece.thickness:g} mm thick" if piece.thickness else piece.stock,
            finish=listed(piece.finish, f"round corners, radius {corner:g} mm" if has_corners else ""),
            note=piece.note,
            apart=piece.optional,
            is_optional=bool(piece.optional),
            shop=maker.name,
            contents=contents_of(piece, art),
        )
        return cls(
            piece=piece, art=art, settings=settings, shop=shop, bleed=bleed, times=times, label=label, warnings=warnings
        )

    @property
    def dpi(self) -> int | None:
        """The resolution of its pictures, or None if the shop gets a PDF."""
        if self.shop.pictures is None or self.piece.name == TICKET:
            return None
        return self.shop.pictures.dpi

    @property
    def side_order(self) -> tuple[int, int]:
        """The indices of a card's sides, in the order in which the shop wants them."""
        return (0, 1) if self.shop.order == "back-first" else (1, 0)

    def warned(self, message: str, *keys: str) -> Self:
        """Return a copy with one more warning, which blames these keys and the shop."""
        return replace(self, warnings=(*self.warnings, Problem(message, keys=(*keys, *SHOP_KEY), severity="warning")))

    def page(self, face: Face, die: Sequence[Shape] = (), dots: Sequence[Circle] = ()) -> Page:
        """Put one face on a page, with its bleed and its marks. `die` and `dots` use the face's coordinates."""
        art = self.art
        area = art.box.grown(self.bleed)
        has_marks = self.shop.marks and self.dpi is None  # a picture ends at the bleed
        for_marks = MARK_GAP + _MARK_LENGTH if has_marks else 0
        for_dots = 2 * (_DOT_RADIUS + _DOT_CLEARANCE) if dots else 0
        slug = max(for_marks, for_dots)  # the paper outside the bleed
        shapes: list[Shape] = [painted(face, area)._replace(clip=area if slug else None), *die, *dots]
        if has_marks:
            around = area.grown(MARK_GAP)
            shapes += crop_marks([0, art.width], [0, art.height], around=around, within=around.grown(_MARK_LENGTH))
        margin = self.bleed + slug
        trim = Box(margin, margin, art.width, art.height)
        content = Group(tuple(shapes), margin, margin)
        return Page(trim.right + margin, trim.bottom + margin, (content,), trim=trim, bleed=self.bleed)

    def registration_dots(self, side: int) -> list[Circle]:
        """Return a dot outside the bleed at each corner, and a fifth that shows which way round the sheet lies."""
        if self.dpi:
            return []
        ring = self.art.box.grown(self.bleed + _DOT_CLEARANCE + _DOT_RADIUS)
        corners = [(x, y) for y in (ring.y, ring.bottom) for x in (ring.x, ring.right)]
        fifth = _FIFTH_DOT if side == 0 else self.art.width - _FIFTH_DOT
        return [Circle(x, y, _DOT_RADIUS, fill=BLACK) for x, y in [*corners, (fifth, ring.y)]]

    def files(self, name: str, pages: Sequence[Page], label: Label) -> list[Document]:
        """Return the pages as one PDF or as numbered pictures. A name without NUMBER gives the pictures a folder."""
        if self.dpi is None:
            return [self.pdf(name.replace(NUMBER, "01"), pages, label)]
        require_pixels(self.piece, pages[0], self.dpi, advice="set the preset's pictures.dpi to {dpi} or less")
        label = label._replace(standard=f"RGB PNG, {self.dpi} dpi")
        digits = max(2, len(str(len(pages))))
        pattern = f"{name}.png" if NUMBER in name else f"{name}/{NUMBER}.png"
        paths = [pattern.replace(NUMBER, f"{number:0{digits}}") for number in range(1, len(pages) + 1)]
        return [
            Document(path, label, (page,), dpi=self.dpi, warnings=self.warnings)
            for path, page in zip(paths, pages, strict=True)
        ]

    def pdf(self, name: str, pages: Sequence[Page], label: Label) -> Document:
        shop = self.shop
        warnings = self.warnings
        if pages[0].unit > 1:
            label = label._replace(size=f"{label.size}; the PDF has a UserUnit of {pages[0].unit}")
            if shop.standard == "x-1a":
                warnings = (*warnings, _too_long(self.piece, self.art, shop))
                shop = shop.model_copy(update={"standard": "x-4"})
        if label.quantity:
            label = label._replace(standard=STANDARDS[shop.standard])
        return Document(f"{name}.pdf", label, tuple(pages), shop=shop, in_ink=True, warnings=warnings)


def _flat_bleed(shop: Shop) -> float:
    return max(shop.bleed, shop.board_bleed)


def _quantity(times: int, items: int) -> str:
    """Return the total, with the multiplication that gives it."""
    if times == 1 or items == 1:
        return f"{times * items:,}"
    return f"{times * items:,} ({times:,} × {items:,})"


def _check_text_size(piece: Piece, art: Art, shop: Shop) -> tuple[Shop, tuple[Problem, ...]]:
    """Refuse text that is too small for the shop, and return the preset that the piece's files must meet.

    Rule cards must not stop the order of a deck, so they get a warning and a preset that allows their text.
    """
    if shop.least_text <= SMALLEST_TEXT:
        return shop, ()
    shapes = [shape for item in art.items for face in item for shape in face.shapes]
    smallest = min(_text_sizes(shapes), default=math.inf)
    if smallest >= shop.least_text:
        return shop, ()
    cause = f"has text of {smallest:.1f} pt, and the preset for {shop.name} asks for {shop.least_text:g} pt"
    if piece.packed_with is None:
        advice = f"lower its least_text, or leave {piece.name} out of its makes"
        raise Refusal(Problem(f"{piece.name} {cause}", advice, SHOP_KEY))
    cause = f"{stem(piece)} {cause}"
    remedy = "these cards stay in their own file: ask the shop first"
    warning = Problem(cause, remedy, SHOP_KEY, severity="warning")
    return shop.model_copy(update={"least_text": smallest}), (warning,)


def _text_sizes(shapes: Sequence[Shape], scale: float = 1) -> Iterator[float]:
    """Yield the size of each text as it prints, in points."""
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.size * scale
        elif isinstance(shape, Group):
            yield from _text_sizes(shape.shapes, scale * shape.scale)


def _too_long(piece: Piece, art: Art, shop: Shop) -> Problem:
    cause = (
        f"the {piece.name} of {size_of(piece, art)} needs a longer page than the {LONGEST_PAGE:.0f} mm that "
        f"{STANDARDS['x-1a']} can hold, so it is written as {STANDARDS['x-4']}"
    )
    remedy = f"ask {shop.name} whether they take that"
    return Problem(cause, remedy, (*piece.size_keys, *SHOP_KEY), severity="warning")
