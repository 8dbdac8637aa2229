"""Nothing overlaps, overflows or leaves the safe area, in any example."""

from collections import Counter
from itertools import pairwise

import pikepdf
import pytest

from reading import assert_well_set, pages
from support import NAMES, run


def files_to_read(folder):
    """The two games in full. Of an example, only German, which is the longest, and nothing that repeats a page."""
    files = [folder / "proof.pdf", *(folder / "press").glob("*.pdf")]
    if folder.name in ("shades", "masters"):
        return files
    language = "de" if (folder / "press/rules-de.pdf").exists() else "en"
    others = tuple(f"-{code}" for code in ("nl", "de", "en", "fr") if code != language)
    return [file for file in files if not file.stem.endswith((*others, "table-rules"))]


@pytest.mark.parametrize("name", NAMES)
def test_letters_keep_apart_and_inside(built, name):
    for file in files_to_read(built / name):
        assert_well_set(file)


@pytest.mark.parametrize("name", NAMES)
def test_rules_take_one_sheet_at_10_pt_or_more(built, name):
    files = list((built / name / "press").glob("rules-*.pdf"))
    assert files
    for file in files:
        with pikepdf.open(file) as pdf:
            assert len(pdf.pages) == 2, file.name
        if file in files_to_read(built / name):
            ((size, _),) = Counter(letter.size for page in pages(file) for letter in page.letters).most_common(1)
            assert size > 9.99, file.name


@pytest.mark.parametrize("language", ["nl", "de", "en"])
def test_the_front_of_the_rules_is_short(built, language):
    def words(name):
        return run("pdftotext", "-l", 1, built / name / f"press/rules-{language}.pdf", "-").split()

    assert 200 < len(words("masters")) <= 250  # with the title, the labels, and every number
    assert 200 < len(words("shades")) - 4 * 8 <= 250  # without the letters and values on the four pictured cards
    for_children = [word for word in words("shades-children") if word[:2].isalpha() and len(word) > 1]
    assert (100 < len(for_children) <= 135, "CMY" in " ".join(for_children)) == (True, False)


def test_a_pen_can_fill_the_score_sheet_for_ten(built):
    (page,) = pages(built / "shades-ten-players/press/score-sheet-de.pdf")
    xs = sorted(line.left for line in page.lines if line.height > 100)
    ys = sorted({round(line.top) for line in page.lines if line.width > 100})
    assert len(xs) == 10
    assert min(high - low for values in (xs, ys) for low, high in pairwise(values)) >= 8
