"""One piece at the shop that makes it: its label, its pages with their bleed, and those pages as a PDF or as PNGs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from xlgen.draw.art import Art, Face, Page
from xlgen.draw.piece import FLATS, Kind, Medium, Piece
from xlgen.draw.shapes import BLACK, Box, Circle, Group, Shape
from xlgen.draw.theme import SMALLEST_TEXT
from xlgen.draw.tuckbox import box_templates
from xlgen.model.papers import PAPERS
from xlgen.model.pieces import DECK, TICKET
from xlgen.model.wording import listed
from xlgen.spec.shop import NUMBER, STANDARDS, Shop
from xlgen.targets.document import (
    Document,
    Label,
    label_of,
    require_pixels,
)
from xlgen.targets.faces import crop_marks, painted
from xlgen.targets.interface import Artwork
from xlgen.targets.press.limits import can_overprint, check_shapes
from xlgen.targets.settings import PrintSettings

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
        pack=card_maker.pack,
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

    @classmethod
    def of(cls, piece: Piece, artwork: Artwork) -> Self:
        settings = artwork.settings
        art = artwork.draw(piece, shop_medium(settings, piece.name))
        shop = settings.shop.maker_of(piece.name)
        bleed = _flat_bleed(shop) if piece.kind in FLATS else shop.bleed
        times = settings.print.copies * piece.copies
        corner = shop.card.corner if shop.card and shop.card.corner else piece.corner
        has_corners = piece.kind is Kind.CARDS and corner
        label = label_of(piece, art)
        label = label._replace(
            size=f"{label.size}, bleed {bleed:g} mm",
            quantity=_quantity(times, len(art.items)),
            stock=f"{piece.stock}, {piece.thickness:g} mm thick" if piece.thickness else piece.stock,
            finish=listed(piece.finish, f"round corners, radius {corner:g} mm" if has_corners else ""),
            shop=shop.name,
        )
        return cls(piece=piece, art=art, settings=settings, shop=shop, bleed=bleed, times=times, label=label)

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

    def registration_dots(self) -> list[Circle]:
        """Return a dot outside the bleed at each corner, and a fifth that shows which way round the sheet lies."""
        if self.dpi:
            return []
        ring = self.art.box.grown(self.bleed + _DOT_CLEARANCE + _DOT_RADIUS)
        corners = [(x, y) for y in (ring.y, ring.bottom) for x in (ring.x, ring.right)]
        return [Circle(x, y, _DOT_RADIUS, fill=BLACK) for x, y in [*corners, (_FIFTH_DOT, ring.y)]]

    def files(self, name: str, pages: Sequence[Page], label: Label) -> list[Document]:
        """Return the pages as one PDF or as numbered pictures. A name without NUMBER gives the pictures a folder."""
        if self.dpi is None:
            return [self.pdf(name.replace(NUMBER, "01"), pages, label)]
        check_shapes(self.piece, pages, self.shop)
        require_pixels(self.piece, pages[0], self.dpi, advice="set the preset's pictures.dpi to {dpi} or less")
        label = label._replace(standard=f"RGB PNG, {self.dpi} dpi")
        digits = max(2, len(str(len(pages))))
        pattern = f"{name}.png" if NUMBER in name else f"{name}/{NUMBER}.png"
        paths = [pattern.replace(NUMBER, f"{number:0{digits}}") for number in range(1, len(pages) + 1)]
        return [Document(path, label, (page,), dpi=self.dpi) for path, page in zip(paths, pages, strict=True)]

    def pdf(self, name: str, pages: Sequence[Page], label: Label) -> Document:
        if pages[0].unit > 1:
            label = label._replace(size=f"{label.size}; the PDF has a UserUnit of {pages[0].unit}")
        if label.quantity:
            label = label._replace(standard=STANDARDS[self.shop.standard])
        return press_pdf(f"{name}.pdf", self.piece, pages, label, self.shop)


def press_pdf(path: str, piece: Piece, pages: Sequence[Page], label: Label, shop: Shop) -> Document:
    """Return a PDF for the shop, or raise a Refusal if its shapes break the shop's limits."""
    check_shapes(piece, pages, shop)
    overprints = all(can_overprint(page, shop.ink_limit) for page in set(pages))
    return Document(path, label, tuple(pages), shop=shop, in_ink=True, overprints=overprints)


def _flat_bleed(shop: Shop) -> float:
    return max(shop.bleed, shop.board_bleed)


def _quantity(times: int, items: int) -> str:
    """Return the total, with the multiplication that gives it."""
    if times == 1 or items == 1:
        return f"{times * items:,}"
    return f"{times * items:,} ({times:,} × {items:,})"
