"""Input beyond the limits is refused before it can cost much. benchmarks/ times the refusals."""

import sys

import pytest

from support import process, refused, variant, write, xlgen

BOMB = "\n".join(["a0: &a0 [x, x, x, x, x]", *(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]" for n in range(9))])


def capped(*arguments):
    def cap():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))

    result = process(*arguments, preexec_fn=cap if sys.platform == "linux" else None)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


@pytest.mark.parametrize(
    ("game", "text", "words"),
    [
        ("shades", "#" * 300_000, "limit of 256 KiB"),
        ("shades", "title: " + "[" * 2_000, "limit of 12 levels"),
        ("shades", "a: &a [*a]", "limit of 12 levels"),
        ("shades", "deck: {cards: 1001}", "1 to 1000"),
        ("shades", "hand: 13", "1 to 12"),
        ("shades", "players: {max: 999999999999}", "1 to 20"),
        ("shades", "hand: " + "9" * 9000, "whole number"),
        ("masters", "code: {length: 9}", "1 to 8"),
        ("masters", f"colours: [{'red, ' * 17}]", "the limit is 16"),
        ("masters", "code: {length: 8, repeats: yes}", "limit of 300,000"),
        ("masters", "rows: 51", "1 to 50"),
        ("masters", "table: {width: 5 m}", "50 to 4900 mm"),
    ],
    ids=lambda value: value[:24],
)
def test_a_spec_beyond_a_limit(game, text, words):
    errors = xlgen("build", variant(game, text), status=1).stderr
    assert errors.startswith("v.yaml:")
    assert words in errors


def test_aliases_that_multiply_each_other():
    assert "limit of 5,000 values" in capped("check", variant("shades", BOMB))


def test_a_picture_beyond_the_limit_names_the_resolution_that_fits():
    assert "use --png 352 or less" in capped("build", "masters", "--png", 1200)


def test_a_deck_beyond_the_limit():
    write("cards.csv", "c,m,y,k\n" + "25,25,25,25\n" * 2001)
    refused(variant("shades", "deck: {file: cards.csv}"), 2002, "limit of 2,000 rows", file="cards.csv")


def test_a_chain_of_parents_beyond_the_limit():
    for number in range(30):
        variant(f"{number + 1}.yaml", name=f"{number}.yaml")
    assert "limit of 20 files" in xlgen("check", "0.yaml", status=1).stderr


def test_a_text_that_multiplies_itself():
    terms = [f"-t{number + 1} = " + f"{{-t{number}}}" * 10 for number in range(9)]
    write("text/en.ftl", "\n".join(["shades-goal = {-t9}", "-t0 = ha", *terms]))
    assert capped("check", variant("shades")).replace("\\", "/").startswith("text/en.ftl:1:1:")
