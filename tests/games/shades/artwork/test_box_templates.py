"""The box in a shop's own template."""

import pytest

from support import job, refused, sketched_pieces, variant, write
from xlgen.draw.shapes import Box, Group
from xlgen.targets.planner import media

PIXEL = 25.4 / 300
GAME_CRAFTER = "print: {shop: thegamecrafter}"
OWN = "{cards: 60, size: [220, 170], x: [15, 80, 102, 167, 189], y: [40, 130], lid: right}"


def box_art(*lines):
    loaded = job(variant("shades", "rounds: 5", *lines))
    (piece,) = [piece for piece in sketched_pieces(loaded) if piece.name == "box"]
    return piece.draw(*media(loaded.settings, ["press"], "box"))


def panels(art):
    """Return the corners of the front and the back, and the centres of the two sides and the lid."""
    return [(shape.x, shape.y) for shape in art.tuck_box.faces[0] if isinstance(shape, Group)]


@pytest.mark.parametrize(
    ("line", "cards", "size"),
    [
        ("title: T", 55, 72),
        ("languages: [en, de]", 53, 54),
        ("deck: {cards: 48}", 54, 54),
        ("deck: {cards: 30}", 36, 36),
        ("deck: {cards: 102}", 108, 108),
    ],
)
def test_the_smallest_template_that_holds_the_rule_cards_too_is_chosen(line, cards, size):
    art = box_art(GAME_CRAFTER, line)
    assert (art.tuck_box.cards, art.tuck_box.template.cards) == (cards, size)


def test_the_artwork_lies_on_the_panels_of_the_game_crafters_template():
    art = box_art(GAME_CRAFTER)
    assert art.tuck_box.faces[0][0].box == pytest.approx(Box(0, 0, 2550 * PIXEL, 1950 * PIXEL))
    expected = [(361, 511 + 120), (1444, 511), (1282, 1040), (199, 1040), (740, 349)]
    assert [(x / PIXEL, y / PIXEL) for x, y in panels(art)] == [pytest.approx(point, abs=2) for point in expected]


@pytest.mark.parametrize(
    ("line", "inside"),
    [("deck: {cards: 103}", "64.5 × 89.9 × 35.9 mm"), ("card: {sleeves: yes}", "68 × 93.9 × 32.4 mm")],
)
def test_cards_that_no_template_holds_get_our_own_box_and_the_inner_size(line, inside):
    art = box_art(GAME_CRAFTER, line)
    assert art.tuck_box.template is None
    assert str(art.tuck_box.inside) == inside


def test_a_users_preset_can_give_a_template_in_mm_with_its_walls_in_another_order():
    write("shop.yaml", f"extends: generic\nboxes: [{OWN}]\n")
    assert panels(box_art("print: {shop: shop.yaml}")) == [(102, 40), (15, 40), (91, 85), (178, 85), (134.5, 29)]


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("80, 102", "102, 80", "must increase"),
        ("[220, 170]", "[220, 100]", "within the size"),
        ("15, 80, 102", "15, 80, 145", "must alternate"),
        ("[15, 80", "[3, 15, 80", "too many entries"),
    ],
)
def test_a_template_that_cannot_be_folded_is_refused(right, wrong, words):
    write("shop.yaml", f"extends: generic\nboxes: [{OWN.replace(right, wrong)}]\n")
    refused(variant("shades", "print: {shop: shop.yaml}"), 2, words, file="shop.yaml")
