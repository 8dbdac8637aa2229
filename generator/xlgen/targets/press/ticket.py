"""The job ticket for a shop: an order for its operator, or steps for a buyer who uploads the files."""

from collections.abc import Iterable, Sequence
from functools import partial

from xlgen.colour.profile import Profile
from xlgen.draw.piece import Piece
from xlgen.draw.shapes import PAPER, Block, Box, Ink, Rect, Shape, beside, stack
from xlgen.draw.sheet import Column, Section
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import RIGHT
from xlgen.model.pieces import BOX, CARD_PIECES, DECK, UPLOAD, is_upload
from xlgen.model.wording import and_list
from xlgen.spec.shop import Shop
from xlgen.targets.interface import Artwork
from xlgen.targets.press.imposition import CONTROL_PATCHES
from xlgen.targets.press.upload import IN_UPLOAD, Upload
from xlgen.targets.ticket import (
    Chapter,
    Labels,
    deck_checks,
    deck_contents,
    entries,
    file_sections,
    files_chapter,
    scope,
    ticket,
)
from xlgen.text import BOLD

_NO_CONVERSION = (
    f"{BOLD}Please print the cards without colour conversion,{BOLD} ink saving or re-separation, and all in one run. "
    "A digital press converts unless you bypass its colour management. If you cannot, tell us before you print."
)
_INK_CHECK = (
    f"{BOLD}Inks.{BOLD} Under a magnifier, each coloured bar on a number side must show only its own ink. Dots of "
    "other inks mean that the colours were converted."
)
_TABLE_ROW = 4.0
_TABLE_ROWS = 25  # in one block, which is never split between pages
_TABLE_GAP = 8.0
_TABLE_CELLS = {"Card": 1.2, "C": 1, "M": 1, "Y": 1, "K": 1, "L*": 1.7, "a*": 1.4, "b*": 1.4}  # relative widths


def shop_ticket(labels: Labels, artwork: Artwork) -> Piece:
    """Return the order, followed by a list of the other files in press/."""
    extent = scope(labels, artwork)
    ordered: Labels = {path: label for path, label in labels.items() if is_upload(path)}
    if ordered:
        chapters = [_upload_chapter(artwork)]
        advice = "Do not upload these files. They are in press/, for a print shop."
    else:
        reader, ordered = _order(labels, artwork.settings.shop)
        chapters = [_order_chapter(reader, ordered, extent, artwork)]
        if any(label.piece == DECK for label in ordered.values()):
            chapters.append(_acceptance_chapter(artwork))
        advice = "Print these files only if we ask for them."

    rest = {path: label for path, label in labels.items() if path not in ordered and label.apart != IN_UPLOAD}
    needed = {
        path: label._replace(apart=f"This belongs to the game, and can be ordered from {label.shop}.")
        for path, label in rest.items()
        if not label.apart
    }
    optional = {path: label for path, label in rest.items() if label.apart}
    opening = f"{BOLD}{advice}{BOLD} {extent} {_output_intent(artwork.settings.profile)}"
    return ticket([*chapters, *files_chapter("Not part of this order", opening, needed | optional)], artwork.settings)


def _order(labels: Labels, shop: Shop) -> tuple[str, Labels]:
    """Return who gets the order, and the files in it."""
    needed = {path: label for path, label in labels.items() if not label.apart}
    own = {path: label for path, label in needed.items() if shop.maker_of(label.piece) is shop}
    if needed and not own:  # such as Masters with a shop that makes only cards
        return f"any print shop, since {shop.name} makes none of these pieces", needed
    return shop.name, own


def _output_intent(profile: Profile) -> str:
    return f"The PDFs are in CMYK for {profile.name}."


def _upload_chapter(artwork: Artwork) -> Chapter:
    upload = Upload.of(artwork)

    def sections(column: Column) -> list[Section]:
        order = Section("Order", column.steps(upload.steps()))
        return [order, deck_checks(column)] if upload.pack else [order]

    converts = "converts the pictures to its own inks" if upload.shop.pictures else "may convert the inks for its press"
    opening = (
        f"{BOLD}These steps use every file in the folder {UPLOAD}/, and no other.{BOLD} This ticket is for you, and "
        f"the shop will not see it. The shop {converts}. That changes the dots but keeps the look, which is what "
        "players judge."
    )
    return Chapter(f"How to order from {upload.shop.name}", opening, sections)


def _order_chapter(reader: str, ordered: Labels, extent: str, artwork: Artwork) -> Chapter:
    settings = artwork.settings
    has_pdfs = any(path.endswith(".pdf") for path in ordered)
    has_deck_pdf = any(label.piece == DECK and path.endswith(".pdf") for path, label in ordered.items())
    opening = [
        "" if ordered else "There is nothing to order.",
        _NO_CONVERSION if has_deck_pdf else "",
        extent,
        _output_intent(settings.profile) if has_pdfs else "",
        "Each picture includes its bleed, so do not crop or stretch it." if ordered and not has_pdfs else "",
    ]

    def sections(column: Column) -> list[Section]:
        packing = [column.text(sentence) for sentence in _packing(ordered, artwork)]
        return [*file_sections(ordered, column), *([Section("Packing", packing)] if packing else [])]

    return Chapter(f"Job ticket for {reader}", " ".join(filter(None, opening)), sections)


def _packing(ordered: Labels, artwork: Artwork) -> list[str]:
    """Say what goes into each box, and what else belongs to one game."""
    sentences = deck_contents(ordered, artwork)
    has_box = any(label.piece == BOX for label in ordered.values())
    if sentences:
        task = "Collate the decks and fill the boxes." if has_box else "Collate and wrap the decks."
        sentences[0] = f"{task} {sentences[0]}"
    others = [label.contents for label in entries(ordered) if label.contents and label.piece not in (*CARD_PIECES, BOX)]
    if others:
        task = "Deliver loose with each game" if sentences or has_box else "Pack together for each game"
        sentences.append(f"{task}: {and_list(others)}.")
    return sentences


def _acceptance_chapter(artwork: Artwork) -> Chapter:
    settings = artwork.settings
    (deck,) = artwork.named(DECK)
    opening = (
        f"{BOLD}A deck is right if each circle's tints equal the numbers on its reverse.{BOLD} The numbers are the "
        "percentages of cyan, magenta, yellow and black. You need no instrument for the checks below."
    )

    def sections(column: Column) -> list[Section]:
        table = partial(_colour_table, column, settings.profile)
        (paper,) = settings.profile.measured_lab([PAPER])
        white = " / ".join(_figures(paper))
        aim = column.text(
            f"These Lab values (D50, 2°) are aims for paper of {white}, and not limits. An even shift "
            "over the whole run does little harm, but a difference between sheets does."
        )
        cards = table([(str(number), inks) for number, inks in enumerate(deck.tints, 1)])
        inks = [] if settings.shop.pictures else [_INK_CHECK]  # pictures are always converted
        found = [deck_checks(column, *inks), Section("Target values", [aim, *cards])]
        if settings.shop.sheet:
            found.append(Section("Control strip", table([("", inks) for inks in CONTROL_PATCHES], first="")))
        return found

    return Chapter("How to accept a deck", opening, sections)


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
