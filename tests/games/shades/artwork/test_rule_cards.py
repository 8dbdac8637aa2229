"""The rule cards carry the rule sheet's words, legibly, on cards like the deck's."""

import re
from statistics import median

import pytest

from reading import assert_well_set, pages, text
from support import DATA, job, variant, write, xlgen
from xlgen.games.shades.words import LIMITS, rule_sections
from xlgen.text import BOLD

LANGUAGES = ["nl", "de", "en", "fr"]


def rule_cards(spec, *flags):
    result = xlgen("build", spec, "--only", "rule-cards", "--target", "press", *flags)
    return result.stderr


def letters(string):
    return re.sub(rf"[\s{BOLD}]", "", string)


def rules_on(faces):
    """Without the feet of the faces and the numbers of the steps, which may stand inside a text."""
    return letters("".join(re.sub(r"[A-Z]{2} \d+ / \d+$", "", face.text) for face in faces))


def all_rules(spec, language):
    loaded = job(spec)
    texts = loaded.resources.texts[language]
    words = [texts("shades-goal")]
    for section in rule_sections(loaded.spec, texts):
        words += [section.heading, *(rule.words for rule in section.rules if rule.key != LIMITS)]
    return list(map(letters, words))


def test_two_narrow_cards_hold_all_the_rules_and_the_example_in_each_language():
    write("shop.yaml", "extends: generic\ncard: {width: 59 mm, height: 91 mm}\nsafe: 4 mm\n")
    spec = variant("shades", "languages: [nl, de, en, fr]", "declare: never", "print: {shop: shop.yaml}")
    assert rule_cards(spec) == ""
    for language in LANGUAGES:
        faces = pages(f"output/v/press/rule-cards-{language}.pdf")
        assert len(faces) == 4
        assert [rule for rule in all_rules(spec, language) if rule not in rules_on(faces)] == []
        assert re.search(r"7 6 5 4 3 2 \D+ 3 4 5 6 7 8", faces[2].text + faces[3].text)
        assert len(re.findall(r"M \d+", faces[1].text)) == 4
        for face in faces:
            assert (face.trim.width, face.trim.height) == pytest.approx((59, 91), abs=0.01)
            assert all(face.trim.holds(letter, 3.7) for letter in face.letters)  # their boxes exceed their ink
            assert min(letter.size for letter in face.letters) > 6.99
            assert all(letter.fill[:3] == (0, 0, 0) < letter.fill[3:] for letter in face.letters if letter.size < 7.99)
            assert all(shape.width < 10 for shape in face.shapes if shape.round)  # none looks like a circle side


@pytest.mark.parametrize("language", ["nl", "de", "en"])
def test_the_usual_cards_picture_a_hand_that_rises_until_its_last_card_in_legible_type(built, language):
    faces = pages(built / f"shades/press/rule-cards-{language}.pdf")
    first, second, third, miss = map(int, re.findall(r"M (\d+)", faces[1].text.replace(" M 4 ", " ")))  # step 4
    assert first < second < third >= miss
    assert re.match(r"\D+ 2 \w+ 7 ", faces[0].text)  # the number of players
    assert median(letter.size for face in faces for letter in face.letters) > (7.49 if language == "de" else 7.99)


def test_a_small_card_takes_more_cards_and_loses_no_word():
    spec = variant("shades", "card: {width: 35 mm, height: 45 mm, circle: 25 mm}", "languages: [de]")
    assert rule_cards(spec) == ""
    faces = pages("output/v/press/rule-cards-de.pdf")
    assert len(faces) > 4
    assert [rule for rule in all_rules(spec, "de") if rule not in rules_on(faces)] == []
    assert_well_set("output/v/press/rule-cards-de.pdf")


def test_a_users_text_may_be_longer_than_a_face_and_a_word_wider():
    long = " ".join(f"WORD{index}" for index in range(240)) + " " + "W" * 30
    spec = variant("shades", "languages: [en]", f"texts: {{en: {{shades-winner: {long}}}}}")
    assert rule_cards(spec) == ""
    assert letters(long) in rules_on(pages("output/v/press/rule-cards-en.pdf"))
    assert_well_set("output/v/press/rule-cards-en.pdf")


def test_the_limits_of_twenty_players_fit_the_two_cards(quick_decks):
    limits = {count: 30 + count for count in range(2, 21)}
    lines = ["players: {max: 20}", "hand: 3", "deck: {cards: 60, values: {min: 0, max: 80}}", "penalty_cards: noted"]
    rule_cards(variant("shades", *lines, f"penalty_limits: {limits}", "languages: [en]"))
    faces = pages("output/v/press/rule-cards-en.pdf")
    strips = re.findall(r"this round ([\d ]+) Penalties allowed ([\d ]+)", " ".join(face.text for face in faces))
    counts, allowed = (map(int, " ".join(row).split()) for row in zip(*strips, strict=True))
    assert (len(faces), dict(zip(counts, allowed, strict=True))) == (4, limits)
    assert_well_set("output/v/press/rule-cards-en.pdf")


def test_a_translation_of_the_first_release_reaches_cards_and_sheet():
    released = (DATA / "format-1/text/eo.ftl").read_text("utf-8")
    write("text/eo.ftl", released.replace("*The last player left wins.*", "La lasta venkas."))
    xlgen("build", variant("shades", "languages: [eo]"), "--only", "rule-cards", "--only", "rules", "--target", "press")
    assert len(pages("output/v/press/rule-cards-eo.pdf")) == 4
    assert "La lasta venkas." in text("output/v/press/rule-cards-eo.pdf")
    assert "La lasta venkas." in pages("output/v/press/rules-eo.pdf")[0].text


def test_a_large_card_shows_the_usual_faces_enlarged(built):
    rule_cards(variant("shades", "card: {width: 126 mm, height: 176 mm, circle: 100 mm}", "languages: [en]"))
    large = pages("output/v/press/rule-cards-en.pdf")
    usual = pages(built / "shades/press/rule-cards-en.pdf")
    assert [face.text for face in large] == [face.text for face in usual]
    assert large[0].letters[0].size == pytest.approx(2 * usual[0].letters[0].size)


def test_a_long_name_of_an_ink_wraps_on_a_small_card():
    name = "the blue of a summer sky"
    card = "card: {width: 35 mm, height: 45 mm, circle: 25 mm}"
    rule_cards(variant("shades", card, "languages: [en]", f"texts: {{en: {{shades-cyan: {name}}}}}"))
    assert name in text("output/v/press/rule-cards-en.pdf")
