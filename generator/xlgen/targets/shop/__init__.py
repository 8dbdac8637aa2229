"""Files for a print shop: one face a page, with bleed, as the shop's preset asks."""

import math
from collections.abc import Iterator, Mapping, Sequence

from xlgen.draw.art import Art, Face, Page
from xlgen.draw.piece import Kind, Medium, Piece
from xlgen.draw.shapes import Box, Circle, Group, Shape, Spot, Text
from xlgen.draw.theme import SMALLEST_TEXT
from xlgen.formats.dxf import dxf
from xlgen.formats.svg import svg
from xlgen.model.papers import PAPERS
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import counted
from xlgen.spec.shop import LARGE, STANDARDS, Shop
from xlgen.support.digest import digest
from xlgen.targets.document import Document, Label, crop_marks, painted, size_of, stem
from xlgen.targets.interface import Target
from xlgen.targets.settings import PrintSettings
from xlgen.targets.ticket import ticket
from xlgen.text import BOLD

CUT = Spot("CutContour", (0, 100, 0, 0), step="Cutting")
CREASE = Spot("Crease", (100, 0, 0, 0), step="Creasing")
_MARK = 5.0
_NOTE = (
    f"{BOLD}The inks must not be converted.{BOLD} No colour conversion, no ink saving and no re-separation: each plate "
    "must carry the values in the file. Print all of a piece in one run. The spot colours CutContour and Crease, "
    "where a file has them, are for cutting and creasing, and do not print."
)


def shop_files(piece: Piece, art: Art, settings: PrintSettings) -> list[Document]:
    shop, name = settings.shop.maker_of(piece.name), f"press/{stem(piece)}"
    label = Label(piece.name, "press", piece.language, size_of(piece, art), "", "1", piece.stock, piece.finish)
    if piece.kind is Kind.CUTTING:
        label = label._replace(sides="outlines only")
        files = {"svg": svg(art, settings.title), "dxf": dxf(art)}
        return [Document(f"{name}.{suffix}", label, text=text) for suffix, text in files.items()]
    bleed = max(shop.bleed, shop.board_bleed) if piece.kind is Kind.FLAT else shop.bleed
    sides = "one side" if len(art.items[0]) == 1 else "two sides"
    quantity = str(piece.copies * len(art.items))
    size, standard = f"{label.size}, bleed {bleed:g} mm", STANDARDS[shop.standard]
    label = label._replace(size=size, sides=sides, quantity=quantity, standard=standard)

    def document(suffix: str, faces: Sequence[Face], die: Sequence[Shape], **notes: str) -> Document:
        pages = tuple(_page(art, face, bleed, shop, die) for face in faces)
        return Document(f"{name}{suffix}.pdf", Label(**label._asdict() | notes), pages, shop=shop, in_ink=True)

    faces = [face for item in art.items for face in item]
    _require_text_size(piece, faces, shop)
    die = [*(cut._replace(stroke=CUT) for cut in art.cuts), *(fold._replace(stroke=CREASE) for fold in art.folds)]
    if piece.kind is Kind.CARDS:
        return [document(suffix, faces, (), **notes) for suffix, faces, notes in _cards(piece, art, shop)]
    if piece.kind is Kind.DISCS:
        circle = Circle(*art.box.centre, art.width / 2, stroke=CUT)
        return [document("", faces, [circle], sides="two sides: front, back, front, ...")]
    if die and max(art.width, art.height) > LARGE:  # without overprint, the lines would leave gaps in the artwork
        unprinted = dict.fromkeys(("quantity", "stock", "finish", "standard"), "")
        return [
            document("", faces, ()),
            document("-die", [Face(())], die, sides="cut and crease lines; do not print", **unprinted),
        ]
    if len(art.items[0]) > 1 and die:
        return [document("", faces, ()), document("-die", [Face(())], die)]
    return [document("", faces, die)]


def _require_text_size(piece: Piece, faces: Sequence[Face], shop: Shop) -> None:
    """Lines and inks can be suited to a strict shop as they are painted; text cannot."""
    if shop.least_text <= SMALLEST_TEXT:
        return
    if (least := min(_text_sizes(faces), default=math.inf)) < shop.least_text:
        message = (
            f"{piece.name} has text of {least:.1f} pt, and the preset for {shop.name} asks for {shop.least_text:g} pt; "
            f"lower its least_text, or leave {piece.name} out of its makes"
        )
        raise Refusal(Problem(message, ("print.shop",)))


def _text_sizes(shapes: Sequence[Shape | Face]) -> Iterator[float]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.size
        elif isinstance(shape, Face | Group):
            yield from _text_sizes(shape.shapes)


def _cards(piece: Piece, art: Art, shop: Shop) -> list[tuple[str, list[Face], dict[str, str]]]:
    blanks = -len(art.items) % shop.pack
    items = [*art.items, *[(Face(()), Face(()))] * blanks]
    notes = {"quantity": f"{len(items)}, the last {counted(blanks, 'card')} blank"} if blanks else {}
    if shop.card and shop.card.corner:
        notes["finish"] = f"{piece.finish} of {shop.card.corner:g} mm"
    sides = (0, 1) if shop.order == "back-first" else (1, 0)
    names = [f"{name} ({role})" for name, role in zip(piece.sides, ("backs", "faces"), strict=True)]
    if shop.split:
        return [
            (f"-{piece.sides[side]}", [item[side] for item in items], notes | {"sides": names[side]}) for side in sides
        ]
    by_turns = f"two sides by turns: {names[sides[0]]}, then {names[sides[1]]}"
    return [("", [item[side] for item in items for side in sides], notes | {"sides": by_turns})]


def _page(art: Art, face: Face, bleed: float, shop: Shop, die: Sequence[Shape]) -> Page:
    margin, area = bleed + (_MARK + 1 if shop.marks else 0), art.box.grown(bleed)
    shapes: list[Shape] = [painted(face, area)._replace(clip=area if shop.marks else None), *die]
    if shop.marks:
        shapes += crop_marks([0, art.width], [0, art.height], area.grown(1), area.grown(1 + _MARK))
    trim = Box(margin, margin, art.width, art.height)
    return Page(trim.right + margin, trim.bottom + margin, (Group(tuple(shapes), margin, margin),), trim, bleed)


def _medium(settings: PrintSettings, piece: str) -> Medium:
    maker = settings.shop.maker_of(piece)
    card_maker = settings.shop.maker_of("cards")
    card = card_maker.card
    return Medium(
        sheet=PAPERS["a4"],
        safe=maker.safe,
        ink_limit=maker.ink_limit,
        bleed=max(maker.bleed, maker.board_bleed),
        card=(card.width, card.height) if card else None,
        least_text=_unusual_text(maker),
        card_safe=card_maker.safe,
        card_text=_unusual_text(card_maker),
    )


def _unusual_text(shop: Shop) -> float:
    """Nothing where all artwork keeps to the shop's least size anyway, so that it need not be drawn twice."""
    return shop.least_text if shop.least_text > SMALLEST_TEXT else 0


def _ticket(labels: Mapping[str, Label], settings: PrintSettings) -> Piece:
    note = f"{_NOTE} Output intent: {settings.profile.name}."
    return ticket(labels, settings, reader=settings.shop.name, note=note)


TARGET = Target(
    kinds=frozenset(Kind),
    medium=_medium,
    documents=shop_files,
    setting=lambda settings: digest(repr(settings.shop)),
    ticket=_ticket,
)
