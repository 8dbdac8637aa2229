"""The check of a piece's shapes against its shop's limits, which runs before any PDF is written."""

import pytest

from support import job, refused, variant, write
from xlgen import bundled
from xlgen.draw.art import Page
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import BLACK, PAPER, Box, Rect
from xlgen.model.problems import Refusal
from xlgen.targets.press.limits import can_overprint, check_shapes

PIECE = Piece("rules", Kind.SHEET, draw=None)
TRIM = Box(3, 3, 94, 94)
NAVY = (100, 75, 20, 45)


@pytest.fixture
def settings():
    return job(variant("shades")).settings


def page(*shapes):
    return Page(100, 100, shapes, TRIM, bleed=3)


def word(settings, points, ink):
    theme = settings.theme
    return theme.type.line("word", 20, 20, theme.body.inked(ink))._replace(size=points)


@pytest.mark.parametrize(
    ("ink", "too_small", "enough", "cause"),
    [
        (BLACK, 4, 7, "has text of 4.0 pt"),
        (PAPER, 7, 8, "in white or in several inks"),
        (NAVY, 7, 8, "in white or in several inks"),
        ((60, 40, 40, 100), 11, 12, "in rich black"),
    ],
)
def test_text_that_would_blur_is_refused(settings, ink, too_small, enough, cause):
    check_shapes(PIECE, [page(word(settings, enough, ink))], settings.shop)
    with pytest.raises(Refusal, match=cause):
        check_shapes(PIECE, [page(word(settings, too_small, ink))], settings.shop)


def test_colour_at_a_cut_must_fill_the_bleed(settings):
    for inside_or_full in (-5, 3):
        check_shapes(PIECE, [page(Rect(TRIM.grown(inside_or_full), NAVY))], settings.shop)
    with pytest.raises(Refusal, match="does not fill the bleed of 3 mm"):
        check_shapes(PIECE, [page(Rect(TRIM.grown(1), NAVY))], settings.shop)


def test_only_the_ink_under_black_text_decides_whether_it_overprints(settings):
    text = word(settings, 9, BLACK)
    heavy = (90, 90, 90, 0)
    assert not can_overprint(page(Rect(TRIM, heavy), text), ink_limit=300)
    assert can_overprint(page(Rect(Box(60, 60, 20, 20), heavy), text), ink_limit=300)
    assert can_overprint(page(Rect(TRIM, heavy), Rect(Box(10, 10, 40, 20), PAPER), text), ink_limit=300)


def test_pdf_x_1a_refuses_a_profile_of_version_4():
    profile = bytearray(bundled.PROFILE.read_bytes())
    profile[8] = 4
    write("press.icc", bytes(profile))
    spec = variant("shades", "print: {shop: drivethrucards, profile: press.icc}")
    refused(spec, 2, "ask the shop for a version 2 profile")
