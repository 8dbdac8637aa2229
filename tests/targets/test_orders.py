"""What a shop is sent for decks, sets and lost cards."""

from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from reading import deck, label, pages, text
from support import SMALL, job, planned, problems, refused, run, snapshot, variant, write, xlgen
from xlgen import bundled
from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import BLACK, PAPER, Circle
from xlgen.games import GAMES
from xlgen.model.pieces import SHOP_PIECES
from xlgen.stages.render import render

PRESS = Path("output/v/press")

pytestmark = pytest.mark.usefixtures("quick_decks")


def build(*lines, flags=(), game="shades"):
    spec = variant(game, *(SMALL if game == "shades" else ()), *lines)
    return xlgen("build", spec, "--target", "press", *flags)


def only(*pieces):
    return [word for piece in pieces for word in ("--only", piece)]


def kinds(file):
    """A letter for each first side: a circle, words, or blank."""
    return "".join("w" if page.letters else "o" if page.shapes else "-" for page in pages(file))


def test_the_names_that_a_preset_may_use_are_those_of_the_games():
    names = {name for game in GAMES for name in job(bundled.SPECS / f"{game}.yaml").spec.possible_pieces}
    assert names == set(SHOP_PIECES) - {"job-ticket"}


def test_a_slip_in_makes_is_an_error():
    write("shop.yaml", "extends: generic\nmakes: [card]\ncard: {width: 59 mm, height: 91 mm}\n")
    refused(variant("shades", "print: {shop: shop.yaml}"), 2, "did you mean cards?", file="shop.yaml")


def test_whoever_makes_the_cards_makes_the_rule_cards():
    write("shop.yaml", "extends: generic\nmakes: [cards]\ncard: {width: 70 mm, height: 120 mm}\nbleed: 2 mm\n")
    build("print: {shop: shop.yaml}", flags=[*only("rule-cards"), "--lang", "en"])
    (file,) = PRESS.glob("rule*")
    assert (file.name, pages(file)[0].bleed.width) == ("rule-cards-en.pdf", pytest.approx(74, abs=0.01))


def test_rule_cards_follow_each_set_and_blank_cards_fill_its_packs():
    write("shop.yaml", "extends: generic\nsplit: yes\npack: 17\n")
    lines = "languages: [nl, de, en]", "print: {shop: shop.yaml, sets: 2, copies: 10}"
    build(*lines, flags=only("cards", "rule-cards"))
    assert kinds(PRESS / "cards-circles.pdf") == 2 * (12 * "o" + 6 * "w" + 16 * "-")
    order = "680 cards: 20 decks of 12 different cards, then 2 rule cards in each of 3 languages, then 16 blank cards"
    assert order in text(PRESS / "job-ticket.pdf")
    whole = snapshot(PRESS)
    assert set(whole) == {"cards-circles.pdf", "cards-numbers.pdf", "job-ticket.pdf"}
    for index, flags in enumerate([[*only("cards"), "--lang", "en"], only("rule-cards")]):
        build(*lines, flags=[*flags, "--out", index])
        assert snapshot(f"{index}/v/press") == whole


def test_a_short_last_press_sheet_serves_several_games():
    xlgen("build", variant("shades", "print: {shop: sra3, copies: 50}"), "--target", "press", *only("cards"))
    assert "153 sheets (50 × sheet 1 to 3, and 3 × sheet 4" in text(PRESS / "job-ticket.pdf")


def test_rule_cards_may_fill_a_pack_exactly():
    write("shop.yaml", "extends: generic\npack: 14\n")
    build("languages: [en]", "print: {shop: shop.yaml}", flags=only("cards"))
    assert kinds(PRESS / "cards.pdf")[::2] == 12 * "o" + "ww"


def test_rule_cards_that_are_too_fine_for_a_shop_are_refused_unless_they_are_left_out():
    write("shop.yaml", "extends: generic\nmakes: [cards]\nleast_text: 10 pt\n")
    lines = *SMALL, "languages: [en]", "print: {shop: shop.yaml}"
    refused(variant("shades", *lines), 6, "rule-cards has text of", "leave the piece out of `pieces`")
    assert problems(variant("shades", *lines, "pieces: [cards, box]")) == []


def test_a_press_sheet_runs_on_from_set_to_set_with_the_rule_cards():
    build("languages: [en]", "print: {shop: sra3, sets: 2, copies: 50}", flags=only("cards", "job-ticket"))
    sides = pages(PRESS / "cards-imposed.pdf")
    found = []
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        for circle in front.circles(50):
            x, y = front.media.width - circle.centre[0], circle.centre[1]
            behind = [mark for mark in back.letters if abs(mark.centre[0] - x) < 44 and abs(mark.centre[1] - y) < 31.5]
            assert label(behind) == circle.fill
            found.append(circle.fill)
    assert found == 2 * deck("output/v/deck.csv")
    assert [len(front.circles(50)) for front in sides[::2]] == [16, 8]
    order = text(PRESS / "job-ticket.pdf")
    assert "Quantity 100 sheets (50 × 2), which give 1,400 cards: 100 decks" in order
    assert "Control strip" in order
    xlgen("preflight", PRESS / "cards-imposed.pdf", "--shop", "sra3")


def test_a_large_press_sheet_needs_only_the_bleed_of_its_cards():
    write("shop.yaml", "extends: generic\nsheet: {width: 700 mm, height: 1000 mm}\n")
    build("languages: [en]", "print: {shop: shop.yaml}", flags=only("cards"))
    assert len(pages(PRESS / "cards-imposed.pdf")[0].circles(50)) == 12


def test_cards_that_fit_no_press_sheet_get_both_sizes():
    write("shop.yaml", "extends: generic\nsheet: {width: 100 mm, height: 100 mm}\n")
    refused(variant("shades", "print: {shop: shop.yaml}"), 2, "63 × 88 mm", "66 × 66 mm")


def test_lost_cards_are_the_decks_own_once_for_each_set():
    spec = variant("shades", *SMALL, "print: {sets: 2, home_colour: cmyk}")
    xlgen("build", spec, *only("cards", "job-ticket"))
    before = snapshot("output/v")
    xlgen("build", spec, "--cards", "3,12")
    after = snapshot("output/v")
    changed = {name for name in after if after[name] != before.get(name)}
    assert {name.split("/")[0] for name in changed} == {"reprint"}
    assert before.keys() <= after.keys()
    sides = pages(PRESS / "cards.pdf")
    assert pages("output/v/reprint/press/cards.pdf") == [sides[page] for page in (4, 5, 22, 23, 28, 29, 46, 47)]
    cards = deck("output/v/deck.csv")
    front, _ = pages("output/v/reprint/home/cards.pdf")
    assert [circle.fill for circle in front.circles(50)] == 2 * [cards[2], cards[11]]


def test_a_card_that_does_not_exist_cannot_be_reprinted():
    spec = variant("shades", *SMALL, "print: {sets: 2}")
    assert "has no card 13; its cards are numbered 1 to 12" in xlgen("build", spec, "--cards", "3,13", status=2).output
    assert "cards" in xlgen("build", "masters", "--cards", "3", status=2).output
    assert not list(Path().glob("output/*/*/*.pdf"))


def test_a_page_of_over_five_metres_has_a_larger_unit():
    write("shop.yaml", "extends: generic\nstandard: x-1a\n")
    loaded = job(variant("masters"))
    art = Art(6000, 500, ((Face((Circle(5800, 250, 100, PAPER),), ground=BLACK),),))
    piece = Piece("screen", Kind.FLAT, lambda medium: art)
    (refusal,) = planned([piece], job(variant("masters", "print: {shop: shop.yaml}")).settings, "press").problems
    assert "standard to x-4" in refusal.remedy
    drawings = planned([piece], loaded.settings, "press")
    (file,) = drawings.documents.values()
    assert (file.label.standard, "UserUnit of 2" in file.label.size) == ("PDF/X-4", True)
    write("long.pdf", render(loaded, drawings).files[file.path])
    with pikepdf.open("long.pdf") as pdf:
        (page,) = pdf.pages
        assert (page.UserUnit, pdf.pdf_version) == (2, "1.6")
        assert max(page.MediaBox) <= 14400
        assert float(page.TrimBox[2] - page.TrimBox[0]) * 2 / 72 * 25.4 == pytest.approx(6000, abs=0.01)
    run("gs", "-q", "-sDEVICE=pnggray", "-r2.54", "-o", "long.png", "long.pdf")
    with Image.open("long.png") as picture:
        assert picture.size == (601, 51)
        assert [picture.getpixel((x, 25)) > 128 for x in (1, 565, 580, 595)] == [False, False, True, False]
