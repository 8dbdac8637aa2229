"""The sheets say what the spec says, in every language, and their example is true."""

import re
from collections import Counter

import pytest

from reading import assert_well_set, pages
from support import job, variant, write, xlgen
from xlgen.games.masters.palette import PALETTE
from xlgen.games.masters.words import rule_sections
from xlgen.text import BOLD

LANGUAGES = ["nl", "de", "en", "fr"]
INKS = {paint.ink: name for name, paint in PALETTE.items()}
BLACK = (0, 0, 0, 100)
WHITE = (0, 0, 0, 0)


def printed(*lines, piece="rules", languages=("en",)):
    spec = variant("masters", f"languages: {list(languages)}", *lines)
    result = xlgen("build", spec, "--only", piece, "--target", "press")
    assert "flows on" not in result.output
    return {language: pages(f"output/v/press/{piece}-{language}.pdf") for language in languages}


def texts(*lines):
    """The rules and the packing list in each language, without building anything."""
    loaded = job(variant("masters", f"languages: {LANGUAGES}", *lines))
    found = {}
    for language, text in loaded.resources.texts.items():
        words = [rule.words for section in rule_sections(loaded.spec, text) for rule in section.rules]
        words += [text(f"masters-contents-{part}") for part in ("table", "pegs", "pawns")]
        found[language] = re.sub(r"\s+", " ", " ".join(words).replace(BOLD, ""))
    return found


def test_the_numbers_of_a_variant():
    lines = ["code: {length: 3}", "rows: 7", "table: {width: 111.5 cm, height: 66 cm}", "pawns: {count: 33}"]
    lines += ["pegs: {count: 21}", "scoring: {per_row: 2, wrong_pegs_bonus: 1}"]
    fronts = {
        "nl": ["3 pionnen", "rij 7", "2 punten", "één punt"],
        "de": ["3 Steine", "Reihe 7", "2 Punkte", "einen Punkt"],
        "en": ["3 pawns", "row 7", "2 points", "one point"],
        "fr": ["3 pions", "rangée 7", "2 points", "un point"],
    }
    backs = {
        "nl": ["111,5 × 66 cm met 7 rijen", "33 pionnen", "21 fiches"],
        "de": ["111,5 × 66 cm mit 7 Reihen", "33 Spielsteine", "21 Marker"],
        "en": ["111.5 × 66 cm with 7 rows", "33 pawns", "21 pegs"],
        "fr": ["111,5 × 66 cm avec 7 rangées", "33 pions", "21 jetons"],
    }
    for language, (front, back) in printed(*lines, languages=LANGUAGES).items():
        assert [words for words in fronts[language] if words not in front.text] == []
        assert [words for words in backs[language] if words not in back.text] == []
        assert not re.search(r"\b(44|40|120|65|10)\b", front.text + back.text)
    assert_well_set("output/v/press/rules-fr.pdf")


@pytest.mark.parametrize(
    ("line", "before", "after"),
    [
        ("guess: {repeats: no}", "Match each hidden pawn only once", "next row. No colour twice!"),
        ("code: {repeats: yes}", "hood. No colour twice!", "hood. Colours may repeat."),
        ("scoring: {uncracked_bonus: 2}", "or not. Note", "An uncracked code earns 2 extra."),
        ("scoring: {wrong_pegs_bonus: 0}", "gets 3 points", "on either face. Rows score nothing"),
        ("code: {length: 1}", "wrong place", "1 pawn under"),
        ("own_table: yes", "hood", "unpainted: right colour, wrong place"),
        ("wood: {}", "The dot shows", "black at one end"),
        ("pegs: {diameter: 9}", "on the other. 44", "Use a pencil"),
        ("table: {width: 3 m, height: 1.6 m}", "for the code. 40", "You may walk on the board"),
    ],
)
def test_the_texts_follow_the_variant(line, before, after):
    default = texts()
    changed = texts(line)
    assert (before in default["en"], after in default["en"]) == (True, False)
    assert (before in changed["en"], after in changed["en"]) == (False, True)
    assert all(changed[language] != default[language] for language in LANGUAGES)


def test_the_longest_rules_fit_one_sheet_of_letter_paper():
    lines = ["code: {repeats: yes}", "scoring: {uncracked_bonus: 2}", "print: {paper: letter}"]
    spec = variant("masters", f"languages: {LANGUAGES}", *lines)
    assert xlgen("build", spec, "--only", "table-rules", "--only", "rules", "--target", "home").stderr == ""
    fronts = pages("output/v/home/table-rules.pdf")
    headings = ["Voorbeeld", "Beispiel", "Example", "Exemple"]
    assert [heading in front.text for heading, front in zip(headings, fronts, strict=True)] == [True] * 4


def test_the_front_has_every_rule(built):
    front, _ = pages(built / "masters/press/rules-en.pdf")
    rules = texts()["en"].partition(" A board of")[0]
    assert [sentence for sentence in re.split(r"(?<=[.:;!]) ", rules) if sentence not in front.text] == []


def test_a_translation_of_release_1_1_gets_an_unsorted_tray_and_no_line():
    tray = "masters-setup-tray = { $stack ->\n [0] Unsorted.\n *[other] Sorted.\n }\n"
    line = "masters-setup = { $line ->\n [no] Anywhere.\n *[yes] Behind the line.\n }\n"
    write("text/en.ftl", tray + line)
    assert texts()["en"].startswith("Anywhere. Unsorted.")


def test_rules_that_are_too_long_for_the_front_flow_on_and_lose_no_word():
    keys = ["setup", "step-code", "step-guess", "step-on", "tray", "swap"]
    write("text/en.ftl", "".join(f"masters-{key} = {'Some longer words. ' * 16}\n" for key in keys))
    said = xlgen("build", variant("masters", "languages: [en]"), "--only", "rules", "--target", "press").stderr
    sides = pages("output/v/press/rules-en.pdf")
    assert ("flows on" in said, len(sides) % 2) == (True, 0)
    assert " ".join(side.text for side in sides).count("Some longer words.") == 96


def test_an_empty_text_leaves_its_sentence_or_its_step_out():
    front, _ = printed('texts: {en: {masters-wrong: "", masters-step-guess: "", masters-swap: ""}}')["en"]
    assert not re.search("Wrong answer|next row|swap roles", front.text)
    assert re.findall(r"(\d) (Hide|Answer|Keep|Reveal)", front.text) == [
        ("1", "Hide"),
        ("2", "Answer"),
        ("3", "Keep"),
        ("4", "Reveal"),
    ]


def test_the_score_sheet_has_no_bonus_for_a_wrong_answer_if_the_rules_leave_it_out():
    (usual,) = printed(piece="score-sheet")["en"]
    (without,) = printed('texts: {en: {masters-wrong: ""}}', piece="score-sheet")["en"]
    for words in ("Wrong answer", "Bonus"):
        assert (words in usual.text, words in without.text) == (True, False)
    assert "1 point for each row" in without.text


def test_a_firms_own_table_gets_its_own_words_and_pictures():
    no_black = "colours: [yellow, green, blue, white, orange, purple]"  # so that only a peg can be red or black
    table = "own_table: yes", "rows: 12", "pawns: {sides: 1}", "pegs: {colours: [red, white]}", no_black
    expected = {
        "nl": ["rood: goede kleur, goede plaats", "4 rode pinnetjes", "1 rood pinnetje", "1 wit pinnetje", "rij 12"],
        "de": ["Rot: richtige Farbe, richtiger Platz", "4 rote Stifte", "1 roter Stift", "1 weißer Stift"],
        "en": ["red: right colour, right place", "4 red pegs", "1 red peg:", "44 pawns in 6 colours"],
        "fr": ["rouge : bonne couleur, bonne place", "4 picots rouges", "1 picot rouge", "1 picot blanc"],
    }
    for language, (front, back) in printed(*table, languages=LANGUAGES).items():
        assert [words for words in expected[language] if words not in front.text + back.text] == []
        pegs = [peg.fill for page in (front, back) for peg in page.circles(3.8, slack=0.25)]
        assert (PALETTE["red"].ink in pegs, BLACK in pegs) == (True, False)
    assert not re.search("each side|either side|black peg", texts(*table)["en"])


def test_the_packing_list_counts_the_pawns_that_are_printed(built):
    _, back = pages(built / "masters/press/rules-en.pdf")
    pawns = pages(built / "masters/press/pawns.pdf")
    sides = [INKS[max(page.shapes, key=lambda shape: shape.width).fill or WHITE] for page in pawns]
    pictures = [INKS[disc.fill] for disc in back.circles(11)]
    counts = map(int, re.findall(r"× (\d+)", back.text.partition("When you pack up")[2]))
    listed = dict(zip(zip(pictures[::2], pictures[1::2], strict=True), counts, strict=True))
    assert listed == Counter(zip(sides[::2], sides[1::2], strict=True))
    assert sum(listed.values()) == 44


def rows_of_pawns(page, diameter):
    rows = {}
    for pawn in page.circles(diameter):
        rows.setdefault(round(pawn.centre[1]), []).append(pawn.fill)
    return sorted(rows.items())


def pegs_beside(page, y, *, left):
    pegs = [peg for peg in page.circles(3.8, slack=0.25) if abs(peg.centre[1] - y) < 4 and peg.left > left]
    return [sum(peg.fill == ink for peg in pegs) for ink in (BLACK, WHITE)]


def pegs_earned(code, guess):
    blacks = sum(one == other for one, other in zip(code, guess, strict=True))
    return [blacks, (Counter(code) & Counter(guess)).total() - blacks]


@pytest.mark.parametrize("name", ["masters", "masters-classic", "masters-wood"])
def test_the_pegs_in_both_examples_are_right(built, name):
    front, back = pages(built / name / "press/rules-en.pdf")
    (_, code), *guesses = rows_of_pawns(back, 12.04)
    assert [pegs_beside(back, y, left=50) for y, _ in guesses] == [pegs_earned(code, guess) for _, guess in guesses]
    assert (len(guesses), guesses[-1][1]) == (3, code)
    assert not re.search(r"pegs?:[^.]*(black|white)", back.text)  # no caption names a pawn by a peg's colour

    (_, code), (y, guess) = rows_of_pawns(front, 13.0)
    assert pegs_beside(front, y, left=100) == pegs_earned(code, guess) == [1, 1]
    assert len(set(guess)) < len(guess)


def test_the_sheet_for_your_own_table_promises_nothing_of_the_printed_set():
    front, back = printed("own_table: yes")["en"]
    assert "A table with 10 rows, a tray and a covered compartment" in back.text
    assert not re.search(r"hood|\bdot\b|×|white peg", front.text + back.text)


@pytest.mark.parametrize(
    ("scoring", "shaded", "bonus"),
    [("{per_row: 1}", 2, True), ("{uncracked_bonus: 1}", 1, True), ("{wrong_pegs_bonus: 0}", 1, False)],
)
def test_the_score_sheet_shades_the_cells_that_stay_empty(scoring, shaded, bonus):
    (page,) = printed(f"scoring: {scoring}", piece="score-sheet")["en"]
    cells = Counter(round(shape.top) for shape in page.shapes if shape.fill == (0, 0, 0, 11))
    assert (list(cells.values()), "Bonus" in page.text) == ([shaded] * 16, bonus)
