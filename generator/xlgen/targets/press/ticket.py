"""The job ticket for a shop: an order for its operator, or steps for a buyer who uploads the files."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from xlgen.colour.profile import Profile
from xlgen.draw.piece import PRINTED, DeckNotes, Kind
from xlgen.draw.shapes import PAPER, Block, Box, Ink, Rect, Shape, beside, stack
from xlgen.draw.sheet import Column, Section
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import RIGHT
from xlgen.model.wording import and_list
from xlgen.targets.document import Document, Label, Labels
from xlgen.targets.interface import Artwork
from xlgen.targets.press.imposition import CONTROL_PATCHES
from xlgen.targets.press.pieces import piece_files
from xlgen.targets.press.shop_piece import ShopPiece
from xlgen.targets.press.upload import UPLOAD, Upload
from xlgen.targets.settings import PrintSettings
from xlgen.targets.ticket import (
    Chapter,
    contents_of,
    deck_checks,
    deck_contents,
    deck_in,
    file_sections,
    scope,
    ticket,
)
from xlgen.text import BOLD

_TABLE_ROW = 4.0
_TABLE_ROWS = 25  # in one block, which is never split between pages
_TABLE_GAP = 8.0
_TABLE_CELLS = {"Card": 1.2, "C": 1, "M": 1, "Y": 1, "K": 1, "L*": 1.7, "a*": 1.4, "b*": 1.4}  # relative widths


def shop_ticket(labels: Labels, artwork: Artwork) -> list[Document]:
    """Return the ticket, with a chapter for each shop that makes a part of the order."""
    uploaded: dict[str, Label] = {}
    orders: dict[str, dict[str, Label]] = {}
    for path, label in labels.items():
        order = uploaded if path.startswith(f"{UPLOAD}/") else orders.setdefault(label.shop, {})
        order[path] = label
    if not labels:
        orders[artwork.settings.shop.name] = {}

    extent = scope(labels, artwork)
    chapters = [_upload_chapter(uploaded, extent, artwork)] if uploaded else []
    for shop, ordered in orders.items():
        chapters.append(_order_chapter(shop, ordered, extent, artwork))
        if deck := deck_in(ordered, artwork):
            chapters.append(_acceptance_chapter(deck, artwork.settings))
    paperwork = ShopPiece.of(ticket(chapters, artwork.settings), artwork)
    lenient = paperwork.shop.model_copy(update={"least_text": 0})  # the ticket is read, and never printed on the press
    return piece_files(replace(paperwork, shop=lenient))


def _upload_chapter(uploaded: Labels, extent: str, artwork: Artwork) -> Chapter:
    upload = Upload.of(artwork)
    shop = upload.shop
    deck = deck_in(uploaded, artwork)

    def sections(column: Column) -> list[Section]:
        order = Section("Order", column.steps(upload.steps()))
        return [order, deck_checks(column, *deck.checks)] if deck else [order]

    converts = "converts the pictures to its own inks" if shop.pictures else "may convert the inks for its press"
    opening = [
        f"{BOLD}These steps use every file in the folder {UPLOAD}/, and no other.{BOLD} They are for you, and the shop "
        f"will not see them. The shop {converts}, which changes the dots but keeps the look.",
        "" if shop.pictures else _output_intent(artwork.settings.profile),
        shop.note,
        extent,
    ]
    return Chapter(f"How to order from {shop.name}", " ".join(filter(None, opening)), sections)


def _output_intent(profile: Profile) -> str:
    return f"The PDFs are in CMYK for {profile.name}."


def _order_chapter(reader: str, ordered: Labels, extent: str, artwork: Artwork) -> Chapter:
    settings = artwork.settings
    pdfs = {path: label for path, label in ordered.items() if path.endswith(".pdf")}
    has_pictures = any(path.endswith(".png") for path in ordered)
    deck = deck_in(pdfs, artwork)
    opening = [
        deck.request if deck else "",
        extent,
        _output_intent(settings.profile) if pdfs else "",
        "Each picture includes its bleed, so do not crop or stretch it." if has_pictures else "",
        settings.shop.note if reader == settings.shop.name else "",
    ]

    def sections(column: Column) -> list[Section]:
        packing = [column.text(sentence) for sentence in _packing(ordered, artwork)]
        return [*file_sections(ordered, column), *([Section("Packing", packing)] if packing else [])]

    return Chapter(f"Job ticket for {reader}", " ".join(filter(None, opening)), sections)


def _packing(ordered: Labels, artwork: Artwork) -> list[str]:
    """Say what goes into each box, and what else belongs to one game."""
    sentences = deck_contents(ordered, artwork)
    has_box = contents_of(ordered, artwork, [Kind.BOX])
    if sentences:
        task = "Collate the decks and fill the boxes." if has_box else "Collate and wrap the decks."
        sentences[0] = f"{task} {sentences[0]}"
    others = contents_of(ordered, artwork, PRINTED - {Kind.CARDS, Kind.BOX})
    if others:
        task = "Deliver loose with each game" if sentences or has_box else "Pack together for each game"
        sentences.append(f"{task}: {and_list(others)}.")
    return sentences


def _acceptance_chapter(deck: DeckNotes, settings: PrintSettings) -> Chapter:
    def sections(column: Column) -> list[Section]:
        table = partial(_colour_table, column, settings.profile)
        (paper,) = settings.profile.measured_lab([PAPER])
        white = " / ".join(_figures(paper))
        aim = column.text(
            f"These Lab values (D50, 2°) are aims for paper of {white}, and not limits. An even shift "
            "over the whole run does little harm, but a difference between sheets does."
        )
        cards = table([(str(number), inks) for number, inks in deck.tints])
        inks = [] if settings.shop.pictures else [deck.ink_check]  # pictures are always converted
        found = [deck_checks(column, *deck.checks, *inks), Section("Target values", [aim, *cards])]
        if settings.shop.sheet:
            found.append(Section("Control strip", table([("", inks) for inks in CONTROL_PATCHES], first="")))
        return found

    return Chapter("How to accept a deck", deck.standard, sections)


def _figures(lab: Iterable[float]) -> list[str]:
    return [f"{value:z.1f}".replace("-", "\N{MINUS SIGN}") for value in lab]


def _colour_table(
    column: Column, profile: Profile, mixes: Sequence[tuple[str, Ink]], first: str = "Card"
) -> list[Block]:
    """Return each mix's name, inks and Lab values, in blocks of two columns."""
    labs = profile.measured_lab([inks for _, inks in mixes]).tolist()
    rows = [
        [name, *(f"{ink:g}" for ink in inks), *_figures(lab)] for (name, inks), lab in zip(mixes, labs, strict=True)
    ]
    heading = [first, *list(_TABLE_CELLS)[1:]]
    width = (column.width - _TABLE_GAP) / 2
    blocks = []
    for start in range(0, len(rows), 2 * _TABLE_ROWS):
        part = rows[start : start + 2 * _TABLE_ROWS]
        middle = (len(part) + 1) // 2
        left, right = (_table(column.theme, [heading, *half], width) for half in (part[:middle], part[middle:]))
        blocks.append(beside((0, left), (width + _TABLE_GAP, right)))
    return blocks


def _table(theme: Theme, rows: Sequence[Sequence[str]], width: float) -> Block:
    unit = (width - 1) / sum(_TABLE_CELLS.values())
    lines = []
    for index, row in enumerate(rows):
        shapes: list[Shape] = [Rect(Box(0, 0, width, _TABLE_ROW), theme.pale)] if index % 2 else []
        right = 0.0
        for place, (cell, share) in enumerate(zip(row, _TABLE_CELLS.values(), strict=True)):
            right += unit * share
            style = theme.small._replace(ink=theme.body.ink, bold=index == 0 or place == 0)
            if cell:
                shapes.append(theme.type.line(cell, right, _TABLE_ROW / 2, style, RIGHT))
        lines.append(Block(tuple(shapes), _TABLE_ROW))
    return stack(lines, 0)
