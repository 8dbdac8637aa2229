"""The job ticket for a shop: an order for its operator, or steps for a buyer who uploads the files."""

from collections.abc import Iterable, Sequence
from functools import partial

from xlgen.colour.profile import Profile
from xlgen.draw.piece import Piece
from xlgen.draw.shapes import PAPER, Block, Box, Ink, Rect, Shape, beside, stack
from xlgen.draw.sheet import Column, Section
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import RIGHT
from xlgen.model.pieces import BOX, CARD_PIECES, DECK, UPLOAD
from xlgen.model.wording import and_list
from xlgen.spec.shop import Shop
from xlgen.targets.interface import Artwork
from xlgen.targets.press.imposition import CONTROL_PATCHES
from xlgen.targets.press.upload import IN_UPLOAD, Upload
from xlgen.targets.ticket import (
    PAIRING_CHECK,
    SHOW_THROUGH_CHECK,
    Chapter,
    Labels,
    entries,
    file_sections,
    files_chapter,
    scope,
    ticket,
)
from xlgen.text import BOLD

_NO_CONVERSION = (
    f"{BOLD}Please print the cards without colour conversion,{BOLD} ink saving or re-separation, and all in one run. "
    "A digital press converts unless you bypass its colour management. If yours cannot, tell us before you print."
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
    settings = artwork.settings
    shop = settings.shop
    reader = shop.name
    ordered = {path: label for path, label in labels.items() if not label.apart}
    if own := {path: label for path, label in ordered.items() if shop.maker_of(label.piece) is shop}:
        ordered = own
    elif ordered:  # such as Masters with a shop that makes only cards
        reader = f"any print shop, since {shop.name} makes none of these pieces"
    if any(path.startswith(f"{UPLOAD}/") for path in labels):
        ordered = {path: label for path, label in labels.items() if path.startswith(f"{UPLOAD}/")}
        chapters = [_upload_chapter(artwork)]
    else:
        chapters = [_order_chapter(reader, ordered, scope(labels, artwork), artwork)]
        if any(label.piece == DECK for label in ordered.values()):
            chapters.append(_acceptance_chapter(artwork))

    rest = {path: label for path, label in labels.items() if path not in ordered and label.apart != IN_UPLOAD}
    needed = {
        path: label._replace(apart=f"This belongs to the game, and can be ordered from {label.shop}.")
        for path, label in rest.items()
        if not label.apart
    }
    optional = {path: label for path, label in rest.items() if label.apart}
    opening = (
        f"{BOLD}These files in press/ are printed only on request.{BOLD} "
        f"{scope(labels, artwork)} {_output_intent(settings.profile)}"
    )
    return ticket([*chapters, *files_chapter("Not part of this order", opening, needed | optional)], settings)


def _output_intent(profile: Profile) -> str:
    return f"The PDFs are in CMYK for {profile.name}."


def _checks(shop: Shop, column: Column) -> Section:
    """Return the checks that need no instrument. Pictures are always converted, so their inks are not checked."""
    checks = [PAIRING_CHECK, SHOW_THROUGH_CHECK] if shop.pictures else [PAIRING_CHECK, SHOW_THROUGH_CHECK, _INK_CHECK]
    return Section("Check the deck", [column.text(check) for check in checks])


def _upload_chapter(artwork: Artwork) -> Chapter:
    upload = Upload.of(artwork)

    def sections(column: Column) -> list[Section]:
        order = Section("Order", column.steps(upload.steps()))
        return [order, _checks(upload.shop, column)] if upload.pack else [order]

    converts = "converts the pictures to its own inks" if upload.shop.pictures else "may convert the inks for its press"
    opening = (
        f"{BOLD}Upload every file in the folder {UPLOAD}/, and nothing else.{BOLD} This ticket is for you, and the "
        f"shop will not see it. The shop {converts}. That changes the dots but keeps the look, which is what players "
        "judge."
    )
    return Chapter(f"How to order from {upload.shop.name}", opening, sections)


def _order_chapter(reader: str, ordered: Labels, extent: str, artwork: Artwork) -> Chapter:
    settings = artwork.settings
    has_pdfs = any(path.endswith(".pdf") for path in ordered)
    has_deck_pdf = any(label.piece == DECK and path.endswith(".pdf") for path, label in ordered.items())
    opening = [
        _NO_CONVERSION if has_deck_pdf else "",
        extent,
        _output_intent(settings.profile) if has_pdfs else "",
        "Each picture includes its bleed, so do not crop or stretch it." if ordered and not has_pdfs else "",
        "" if ordered else "There is nothing to order.",
    ]

    def sections(column: Column) -> list[Section]:
        packing = [column.text(sentence) for sentence in _packing(ordered, artwork)]
        return [*file_sections(ordered, column), *([Section("Packing", packing)] if packing else [])]

    return Chapter(f"Job ticket for {reader}", " ".join(filter(None, opening)), sections)


def _packing(ordered: Labels, artwork: Artwork) -> list[str]:
    """Say what goes into each box, and what else belongs to one game."""
    labels = [label for label in entries(ordered) if label.contents]
    cards = [label.contents for label in labels if label.piece in CARD_PIECES]
    others = [label.contents for label in labels if label.piece not in (*CARD_PIECES, BOX)]
    has_box = any(label.piece == BOX for label in labels)
    sets = max((piece.sets for piece in artwork.pieces), default=1)
    sentences = []
    if cards:
        task = "Collate the decks and fill the boxes. Each box" if has_box else "Collate and wrap the decks. Each deck"
        sentences.append(f"{task} gets {', then '.join(cards)}.")
    if cards and sets > 1:
        sentences.append(
            f"A game has {sets} sets, which follow one another in the files. Each set has its own mark on the number "
            "sides and on the box, so keep the marks together."
        )
    if others:
        task = "Deliver loose with each game" if cards or has_box else "Pack each game by itself, with"
        sentences.append(f"{task} {and_list(others)}.")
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
        found = [_checks(settings.shop, column), Section("Target values", [aim, *cards])]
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
