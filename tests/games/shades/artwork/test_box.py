"""The box, measured on its die, and the claim about it."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pdfplumber
import pytest

from reading import assert_well_set, pages, text
from support import claim, proof, variant, write, xlgen
from xlgen.draw.tuckbox import Measures
from xlgen.games.shades.artwork.carton import BOARD, Carton

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><circle cx="15" cy="5" r="4" fill="#0a0"/></svg>'


def box(*lines, target="press"):
    xlgen("build", variant("shades", *lines), "--only", "box", "--target", target)
    return pages(f"output/v/{target}/box.pdf")


def creases(page):
    """The upright ones, from the left."""
    return sorted((line for line in page.lines if line.width < 0.01 and line.height > 40), key=lambda line: line.left)


@pytest.mark.parametrize(
    ("line", "target", "stack"),
    [
        ("print: {duplex: fold}", "press", (63, 88, 55 * 0.32)),
        ("print: {duplex: fold, paper: a3}", "home", (63, 88, 55 * 0.69)),
        ("languages: [en]", "home", (63, 88, 51 * 0.32)),
        ("card: {sleeves: yes}", "press", (66.5, 92, 55 * 0.57)),
    ],
)
def test_the_die_has_room_for_the_deck_and_the_rule_cards(line, target, stack):
    (page,) = box(line, target=target)
    back, side, front = (right.left - left.left for left, right in pairwise(creases(page)))
    width, height, depth = stack
    assert (back, front, side) == pytest.approx((width + 1.8, width + 1.8, depth + 2.2), abs=0.01)
    assert creases(page)[0].height == pytest.approx(height + 2.2, abs=0.01)


def test_the_claim_shows_its_arithmetic():
    found = claim(proof("shades"), "box_holds")
    assert (found["holds"], found["essential"]) == (True, False)
    assert "49 cards and 6 rule cards of 0.32 mm are delivered as a stack of 63 × 88 × 17.6 mm" in found["reason"]
    assert "has 64 × 89 × 18.6 mm inside" in found["reason"]


def test_the_claim_counts_folded_and_sleeved_cards():
    xlgen("build", variant("shades", "print: {duplex: fold}", "card: {sleeves: yes}"), "--only", "box")
    found = claim(json.loads(Path("output/v/proof.json").read_text("utf-8")), "box_holds")
    assert found["holds"]
    assert "of 0.57 mm are delivered as a stack of 66.5 × 92 × 31.4 mm" in found["reason"]
    assert "of 0.94 mm are delivered as a stack of 66.5 × 92 × 51.7 mm" in found["reason"]


def test_a_stack_that_is_deeper_than_a_card_is_wide_is_turned_in_its_box():
    box("deck: {cards: 100}", "print: {duplex: fold}", target="home")
    assert claim(json.loads(Path("output/v/proof.json").read_text("utf-8")), "box_holds")["holds"]
    (page,) = box("card: {thickness: 1.5 mm}")
    back, side, _ = (right.left - left.left for left, right in pairwise(creases(page)))
    assert (back, side) == pytest.approx((55 * 1.5 + 1.8, 63 + 2.2), abs=0.01)


def test_the_claim_measures_the_die_and_does_not_trust_it(monkeypatch):
    monkeypatch.setattr(Carton, "around", classmethod(lambda cls, stack: cls(64.8, 90.2, 17.2)))
    assert claim(proof("shades", status=1), "box_holds")["holds"] is False


def test_the_box_counts_the_rule_cards_of_a_shop_that_does_not_make_it():
    write("shop.yaml", "extends: generic\nmakes: [cards]\nsafe: 10 mm\n")
    spec = variant("shades", "languages: [de]", "card: {width: 54, circle: 30}", "print: {shop: shop.yaml}")
    xlgen("build", spec, "--only", "box", "--only", "rule-cards", "--only", "rules", "--target", "press")
    count = len(pages("output/v/press/rule-cards-de.pdf")) // 2
    _, spine, front, _ = creases(pages("output/v/press/box.pdf")[0])
    assert count > 2
    assert front.left - spine.left == pytest.approx((49 + count) * 0.32 + 2.2, abs=0.01)
    assert f"{count} Regelkarten" in text("output/v/press/rules-de.pdf")


@pytest.mark.parametrize("stack", [Measures(63, 88, 17.6), Measures(35, 45, 2), Measures(100, 150, 90)])
def test_tucks_pass_between_the_walls_and_lock(stack):
    carton = Carton.around(stack)
    outline, *slits = carton.cuts()
    assert outline.points[0] == outline.points[-1]
    tuck = [x for x, y in outline.points if y < carton.walls.lid.y - 0.01]
    assert max(tuck) - min(tuck) < carton.inside.width
    # The shoulder is the part of a dust flap that reaches the wall where the tuck goes in.
    shoulder = max(carton.back.y - y for x, y in outline.points if x == pytest.approx(carton.spine.x + BOARD))
    assert len(slits) == 4
    assert 1 < shoulder < slits[0].points[1][0] - carton.walls.lid.x


def test_the_box_tells_what_is_in_it_and_whose_it_is():
    write("logo.svg", LOGO)
    texts = "texts: {fr: {shades-box: Du clair au foncé}, en: {shades-box: From light to dark}}"
    brand = "brand: {colour: [0, 5, 50, 0], logo: logo.svg, imprint: Example Games}"
    (page,) = box(brand, "languages: [fr, en]", texts)
    printed = "".join(letter.text for letter in page.letters)
    for words in ("2–7", "FR EN", "Example Games", "Du clair au foncé", "From light to dark", "M1M17M33M49"):
        assert words.replace(" ", "") in printed.replace(" ", "")
    assert [letter.text for letter in page.letters if letter.fill == (0, 0, 0, 0) and letter.text not in "MK"] == []
    with pdfplumber.open("output/v/press/box.pdf") as pdf:
        (logo,) = pdf.pages[0].images
    assert logo["x0"] * 25.4 / 72 > creases(page)[2].left
    assert_well_set("output/v/press/box.pdf")


@pytest.mark.parametrize("colour", ["[100, 75, 20, 45]", "[0, 5, 50, 0]"])
def test_the_title_gets_darker_on_a_dark_ground_and_on_a_pale_one(colour):
    (page,) = box(f"brand: {{colour: {colour}}}", "languages: [en]")
    title = [letter for letter in page.letters if letter.size > 20]
    inks = [sum(letter.fill) for letter in title]
    assert "".join(letter.text for letter in title) == "49ShadesDarker"
    assert all(lighter < darker for lighter, darker in pairwise(inks))


def test_the_front_has_49_different_circles_that_get_darker_downwards():
    (page,) = box()
    circles = [shape for shape in page.shapes if shape.round and shape.left > creases(page)[2].left]
    assert len({circle.fill for circle in circles}) == 49
    for column in range(7):
        assert all(upper.fill[3] < lower.fill[3] for upper, lower in pairwise(circles[column::7]))


def test_at_home_no_large_area_is_inked():
    (page,) = box(target="home")
    assert max(shape.width * shape.height for shape in page.shapes if shape.fill and any(shape.fill)) < 15 * 20


def test_a_safety_notice_gets_room_on_a_small_box_before_anything_else():
    notice = (
        "Not suitable for children under three years: small parts. " * 2 + "Example Games, 1 Long Road, Example Town"
    )
    (page,) = box(f'brand: {{imprint: "{notice}"}}', "card: {width: 41, height: 50, circle: 30}", "languages: [en]")
    assert notice in page.text
    assert_well_set("output/v/press/box.pdf")


def test_the_box_gives_the_length_of_a_game():
    assert re.search(r"About \d+ rounds\.", box("languages: [en]")[0].text)
    assert ". 5 rounds." in box("languages: [en]", "rounds: 5")[0].text


def test_a_shop_that_wants_larger_type_gets_its_cards_and_its_box():
    write("shop.yaml", "extends: generic\nleast_text: 9 pt\n")
    spec = variant("shades", "print: {shop: shop.yaml}")
    xlgen("build", spec, "--only", "box", "--only", "cards", "--target", "press")
    for page in (pages("output/v/press/box.pdf")[0], pages("output/v/press/cards.pdf")[1]):
        assert min(letter.size for letter in page.letters) > 8.99
