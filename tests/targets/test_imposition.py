"""Each back lies behind its front, the same way up. The cards are probes, which PLAYA finds in the file."""

from itertools import combinations, product
from pathlib import Path

import pytest

from reading import Mark, pages
from support import job, planned, variant, write
from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import Box, Circle, Rect
from xlgen.formats.pdf import Metadata, write_pdf

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "legal": (215.9, 355.6), "a3": (297, 420)}
UPRIGHT = (63, 88)
WIDE = (88, 63)  # more of these fit on their sides, where more of the others fit upright
COUNT = 23
FRONT, BACK = 20, 40  # the magenta of each side; its cyan is the card's number
HEAD = 6  # the diameter of a dot near a card's head


@pytest.fixture(autouse=True)
def without_limits(monkeypatch):
    """A probe's colour ends at its cut, to show where that is, and a shop would refuse that."""
    monkeypatch.setattr("xlgen.targets.press.shop_piece.check_shapes", lambda *arguments: None)


def probe(number, side, width, height):
    ink = (number, side, 0, 0)
    return Face((Rect(Box(0, 0, width, height), ink), Circle(width / 2, 10, HEAD / 2, ink)))


def printed(target, wishes, size=UPRIGHT, name="cards.pdf"):
    items = tuple((probe(number, FRONT, *size), probe(number, BACK, *size)) for number in range(1, COUNT + 1))
    return imposed(target, wishes, Art(*size, items), Kind.CARDS, name)


def imposed(target, wishes, art, kind, name="cards.pdf"):
    settings = job(variant("shades", f"print: {{home_colour: cmyk, {wishes}}}")).settings
    piece = Piece("cards", kind, lambda medium: art, stock="card")
    document = planned([piece], settings, target).documents[f"{target}/{name}"]
    about = Metadata(title="probes", piece="cards", language=None, epoch=0)
    Path(name).write_bytes(write_pdf(document.pages, about, settings.profile, shop=document.shop, in_ink=True))
    return pages(name)


def cards(page, side):
    """By number: where each is cut, and where its head is."""
    marks = [shape for shape in page.shapes if shape.fill and shape.fill[1] == side]
    heads = {round(mark.fill[0]): mark.centre for mark in marks if mark.round}
    return {round(mark.fill[0]): (mark, heads[round(mark.fill[0])]) for mark in marks if not mark.round}


def sheets(sides, duplex):
    if duplex == "fold":
        return zip(sides, sides, strict=True)
    if duplex == "manual":
        return zip(sides[: len(sides) // 2], sides[len(sides) // 2 :], strict=True)
    return zip(sides[::2], sides[1::2], strict=True)


def assert_behind(sides, duplex, shift=(0, 0)):
    found = []
    for front, back in sheets(sides, duplex):

        def behind(point, page=front):
            x, y = point
            x, y = (x, page.media.height - y) if duplex == "short" else (page.media.width - x, y)
            return pytest.approx((x + shift[0], y + shift[1]), abs=0.01)

        fronts, backs = cards(front, FRONT), cards(back, BACK)
        assert list(fronts) == list(backs)
        for number, (card, head) in fronts.items():
            assert backs[number][0].centre == behind(card.centre)
            assert backs[number][1] == behind(head)
        found += fronts
    assert found == list(range(1, COUNT + 1))


def boxes(page):
    return [card for side in (FRONT, BACK) for card, _ in cards(page, side).values()]


def least_gap(page):
    pairs = combinations(boxes(page), 2)
    return min(max(b.left - a.right, a.left - b.right, b.top - a.bottom, a.top - b.bottom) for a, b in pairs)


@pytest.mark.parametrize(
    ("paper", "duplex", "size"),
    [
        *product(["a4"], ["long", "short", "manual", "fold"], [UPRIGHT, WIDE]),
        ("letter", "short", UPRIGHT),
        ("legal", "long", UPRIGHT),
        ("a3", "fold", WIDE),
    ],
)
def test_at_home(paper, duplex, size):
    sides = printed("home", f"paper: {paper}, duplex: {duplex}", size)
    assert_behind(sides, duplex)
    for page in sides:
        assert sorted([page.media.width, page.media.height]) == pytest.approx(PAPERS[paper], abs=0.01)
        assert all(page.media.holds(mark, 5) for mark in page.shapes + page.lines)
    assert least_gap(sides[0]) == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize(
    ("wishes", "count"),
    [
        ("paper: a4", 9),
        ("paper: letter", 9),
        ("paper: legal", 10),
        ("paper: a3", 18),
        ("duplex: fold", 4),
        ("gap: 5.5 mm", 9),  # which fills the width exactly
        ("gap: 6 mm", 8),
        ("paper: letter, margin: 8 mm", 8),
    ],
)
def test_a_sheet_takes_as_many_as_fit(wishes, count):
    assert len(cards(printed("home", wishes)[0], FRONT)) == count


@pytest.mark.parametrize("duplex", ["long", "short", "manual", "fold"])
def test_the_offset_moves_backs_that_are_printed_in_a_pass_of_their_own(duplex):
    sides = printed("home", f"duplex: {duplex}, offset: {{x: 1.5 mm, y: 0.5 mm}}")
    assert_behind(sides, duplex, shift=(0, 0) if duplex == "fold" else (1.5, -0.5))


@pytest.mark.parametrize("duplex", ["long", "manual", "fold"])
def test_a_wide_margin_and_a_gap(duplex):
    sides = printed("home", f"paper: letter, duplex: {duplex}, margin: 12.7 mm, gap: 3 mm")
    assert_behind(sides, duplex)
    assert least_gap(sides[0]) == pytest.approx(3, abs=0.01)
    assert all(page.media.holds(mark, 12.7) for page in sides for mark in page.shapes + page.lines)
    for _, back in sheets(sides, duplex):
        arms = [line for line in back.lines if max(line.width, line.height) < 2.5]
        for card, _ in cards(back, BACK).values():
            for x, y in product((card.left, card.right), (card.top, card.bottom)):
                assert sum(arm.holds(Mark(x, y, x, y)) for arm in arms) == 2


@pytest.mark.parametrize("duplex", ["long", "short"])
@pytest.mark.parametrize("offset", ["x: 0, y: 3", "x: 0, y: -3", "x: 7, y: 1.35", "x: -10, y: 10", "x: 2.5, y: -1.3"])
def test_every_cut_has_its_marks_at_any_offset(duplex, offset):
    sides = printed("home", f"paper: letter, margin: 0.25 in, duplex: {duplex}, offset: {{{offset}}}")
    for _, back in sheets(sides, duplex):
        assert all(back.media.holds(mark, 6.35) for mark in back.shapes + back.lines)
        for card, _ in cards(back, BACK).values():
            for x, y in product((card.left, card.right), (card.top, card.bottom)):
                assert sum(line.holds(Mark(x, y, x, y)) for line in back.lines) == 2


def test_no_mark_touches_a_first_side_and_the_fold_is_clear():
    front = printed("home", "duplex: long")[0]
    assert len(front.lines) == 16
    assert not any(card.holds(Mark(*line.centre, *line.centre)) for card in boxes(front) for line in front.lines)
    # Two of these would fill the half of the sheet right up to the fold.
    page = printed("home", "duplex: fold", (50, 95.5))[0]
    middle = page.media.width / 2
    assert all(card.right <= middle - 2.99 or card.left >= middle + 2.99 for card in boxes(page))


@pytest.mark.parametrize("size", [UPRIGHT, WIDE])
def test_on_a_press_sheet(size):
    sides = printed("press", "shop: sra3", size, name="cards-imposed.pdf")
    assert_behind(sides, "long")
    assert [len(boxes(page)) for page in sides] == [18, 18, 5, 5]
    assert least_gap(sides[0]) == pytest.approx(6, abs=0.01)
    for page in sides:
        assert (page.media.width, page.media.height) == pytest.approx((320, 450), abs=0.01)
        assert all(page.media.holds(mark, 10) for mark in [page.bleed, *page.lines, *page.shapes, *page.letters])
        strip = [shape for shape in page.shapes if not page.bleed.holds(shape)]
        assert len(strip) >= 12
        assert not any(
            mark.overlaps(other, -0.5) for mark in strip + page.letters for other in [page.bleed, *page.lines]
        )
        assert not any(page.bleed.holds(Mark(*line.centre, *line.centre)) for line in page.lines)
        xs = [line.left for line in page.lines if line.width < 0.01]
        ys = [line.top for line in page.lines if line.height < 0.01]
        for card in boxes(page):
            assert page.bleed.holds(card, 3)
            for edge, marks in ((card.left, xs), (card.right, xs), (card.top, ys), (card.bottom, ys)):
                assert sum(abs(edge - mark) < 0.01 for mark in marks) == 2


def test_the_marks_keep_out_of_the_grippers_where_the_cards_just_fit():
    write("tight.yaml", "extends: generic\nsheet: {width: 230 mm, height: 305 mm, margin: 10 mm}\n")
    sides = printed("press", "shop: tight.yaml", name="cards-imposed.pdf")
    assert all(page.media.holds(mark, 10) for page in sides for mark in page.lines + page.shapes + page.letters)


@pytest.mark.parametrize(
    ("target", "wishes", "kind", "bleed"),
    [
        ("home", "gap: 0", Kind.CARDS, 0),
        ("home", "gap: 3 mm", Kind.CARDS, 1.5),
        ("home", "gap: 0", Kind.DISCS, 0),
        ("press", "shop: sra3", Kind.CARDS, 3),
    ],
)
def test_a_ground_runs_into_the_gap_and_onto_no_neighbour(target, wishes, kind, bleed):
    face = Face((), ground=(1, FRONT, 0, 0))
    name = "cards-imposed.pdf" if target == "press" else "cards.pdf"
    front, _ = imposed(target, wishes, Art(55, 55, ((face, face),) * 9), kind, name)
    grounds = [shape for shape in front.shapes if shape.fill == face.ground]
    assert [ground.width for ground in grounds] == pytest.approx([55 + 2 * bleed] * 9, abs=0.01)
    assert not any(one.overlaps(other, 0.01) for one, other in combinations(grounds, 2))
