"""play.html, played as a person plays it."""

import re
from itertools import permutations
from pathlib import Path

import pytest

from support import variant, xlgen
from xlgen.games.masters.rules import reply

COLOURS = ["red", "yellow", "green", "blue", "white", "black"]
PHONE = {"width": 320, "height": 640}


def visit(page, folder):
    page.set_viewport_size(PHONE)
    page.goto((Path(folder) / "play.html").resolve().as_uri())


def press(page, name):
    page.locator(f"[name='{name}']").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def said(page):
    return page.locator(".prompt").inner_text().replace("\xa0", " ")


def lay(page, row):
    for colour in row:
        press(page, f"colour-{colour}")


def asked(page):
    labels = page.locator(".lane.follow .pawn").evaluate_all("all => all.map(one => one.ariaLabel)")
    return tuple(map(COLOURS.index, labels))


def answer(page, blacks, whites):
    for name in ["black"] * blacks + ["blank"] * whites + ["answer"]:
        press(page, name)


@pytest.mark.parametrize("game", ["shades", "masters"])
def test_a_page_is_small_asks_for_nothing_and_has_the_rules_in_each_language(built, page, game):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    visit(page, built / game)
    assert (built / game / "play.html").stat().st_size < 400_000
    press(page, "rules")
    assert "wins" in page.locator("dialog").inner_text()
    press(page, "close")
    page.select_option("[name=language]", "de")
    page.reload()
    press(page, "rules")
    assert "gewinnt" in page.locator("dialog").inner_text()
    assert {url for url in requests if not url.startswith("data:")} == {page.url}


def test_shades_is_played_to_its_end_by_clicking(built, page):
    visit(page, built / "shades")
    assert "A screen is not a press" in page.inner_text("main")
    page.select_option("[name=players]", "4")
    press(page, "deal")
    assert page.locator(".standing tr").count() == 4
    hands = 0
    while not page.locator("[name=again]").count():
        name = page.locator("#game button:enabled").first.get_attribute("name")
        press(page, name)
        if name.startswith("card") and page.locator(".main").count():
            hands += 1
            assert page.locator(".solution").count() == said(page).startswith("A miss")
            values = [int(value) for value in page.locator(".solution figcaption").all_inner_texts()]
            assert values == sorted(set(values))
    assert re.search(r"You win|Model \d wins", said(page))
    assert page.locator(".standing tr:not(.out)").count() == 1
    assert re.search(rf"\d\sof\s{hands}\b", page.inner_text(".record"))


def test_the_nearest_model_is_named_only_after_enough_hands(built, page):
    visit(page, built / "shades")
    for hands, named in ((19, False), (20, True)):
        record = {"hands": hands, "clean": 1}
        page.evaluate("record => remember('state', {players: 2, skill: 'expert', record, match: null})", record)
        page.reload()
        assert ("nearest model: guessing" in page.inner_text(".record")) == named


def test_a_card_shows_only_its_colour_and_survives_a_reload(built, page):
    visit(page, built / "shades")
    page.keyboard.press("Tab")
    press(page, "deal")
    cards = page.locator("button.card").evaluate_all("all => all.map(one => one.innerHTML)")
    assert len(set(cards)) == 4
    assert len({re.sub("#[0-9a-f]{6}", "", card) for card in cards}) == 1
    assert not re.search(r"(cyan|magenta) \d", page.inner_html("main"))
    page.keyboard.press("2")
    before = page.inner_html("main")
    assert len(re.findall(r"cyan \d", before)) == 1
    page.reload()
    assert page.inner_html("main") == before


def test_a_code_is_cracked_by_keyboard_and_stays_secret_until_then(built, page):
    visit(page, built / "masters")
    press(page, "crack")
    looks = set()
    for code in ([0, 1, 2, 3], [5, 4, 3, 2]):
        page.evaluate("code => remember('state', {cracking: {code, guesses: [], laying: []}, hiding: null})", code)
        page.reload()
        looks.add(page.inner_html("body"))
    assert len(looks) == 1
    for key in ["1", "Backspace", "6", "4", "1", "1", "Enter"]:
        page.keyboard.press(key)
    assert "1 black, 1 white" in said(page)
    page.reload()
    lay(page, [5, 4, 3, 2])
    press(page, "guess")
    assert said(page) == "Cracked in row 2. Points for the codemaker: 2."
    left = sum(reply(code, (5, 3, 0, 0)) == (1, 1) for code in permutations(range(6), 4))
    assert page.locator(".left").all_inner_texts()[-2:] == ["1", str(left)]


def test_a_code_that_is_not_cracked_is_shown(built, page):
    visit(page, built / "masters")
    press(page, "crack")
    for _ in range(10):
        for key in ["1", "1", "1", "1", "Enter"]:
            page.keyboard.press(key)
    assert said(page) == "Not cracked. Points for the codemaker: 10."
    assert page.locator(".code .pawn").count() == 4


def test_the_strategy_cracks_a_hidden_code_and_points_out_wrong_pegs(built, page):
    visit(page, built / "masters")
    press(page, "hide")
    code = (4, 2, 5, 0)
    lay(page, code[:1])
    assert page.locator("[name=colour-4]").is_disabled()
    lay(page, code[1:])
    press(page, "ready")
    answer(page, 3, 1)
    assert said(page).startswith("No code earns your answer to row 1.")
    press(page, "redo")
    answer(page, *reply(code, asked(page)))
    while page.locator("[name=answer]").count():
        answer(page, 0, 0)
    assert re.search("contradict each other|No code earns", said(page))
    press(page, "redo")
    while page.locator("[name=answer]").count():
        answer(page, *reply(code, asked(page)))
    assert re.match("Cracked in row [1-5]", said(page))


def test_damaged_storage_starts_afresh(built, page):
    visit(page, built / "masters")
    page.evaluate("remember('state', {cracking: {code: [9]}})")
    page.reload()
    assert page.locator("[name=crack]").is_visible()


def test_users_text_stays_text(page):
    markup = "</script><img src=x> &amp; <!--"
    lines = f"title: '{markup}'", f"texts: {{en: {{masters-winner: '{markup}'}}}}", f"brand: {{imprint: '{markup}'}}"
    xlgen("build", variant("masters", "languages: [en]", *lines), "--only", "play")
    visit(page, "output/v")
    press(page, "rules")
    assert page.title() == page.inner_text("h1") == page.inner_text("footer").strip() == markup
    assert markup in page.inner_text("dialog")
    assert page.locator("img").count() == 0


def test_a_brand_reaches_the_page(built, page):
    visit(page, built / "masters-brand")
    assert page.locator("header > .bar > svg path").count() > 5
    colour = page.evaluate("getComputedStyle(document.querySelector('header')).backgroundColor")
    red, green, blue = map(int, re.findall(r"\d+", colour))
    assert green > max(red, blue)


def test_a_strategy_that_is_too_large_is_left_out_with_a_word(page):
    larger = variant(
        "masters", "fit: yes", "code: {length: 6, repeats: true}", "colours: [red, green, blue, white, black]"
    )
    xlgen("build", larger, "--only", "play")
    visit(page, "output/v")
    assert "too large for one page" in page.inner_text("main")
    assert page.locator("[name=hide]").count() == 0


def test_a_deck_that_is_too_large_gets_plain_number_sides(page, monkeypatch):
    monkeypatch.setattr("xlgen.games.shades.play.MOST_DRAWN", 48)
    xlgen("build", "shades", "--only", "play")
    visit(page, "output/shades")
    assert "too large to draw whole" in page.inner_text("main")
    press(page, "deal")
    press(page, "card-0")
    assert sum(map(int, page.inner_text(".listed").split())) == 100
