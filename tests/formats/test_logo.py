"""Logos: drawn as a browser draws them, or refused by name."""

import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support import SPECS, browser, problems, refused, run, variant, write, xlgen
from xlgen.colour.profile import fogra39
from xlgen.draw.art import Page
from xlgen.draw.shapes import PAPER
from xlgen.formats.logo import read_logo
from xlgen.formats.logo.svg import read_svg
from xlgen.formats.png import rasterise

DARK = (100, 75, 20, 45)
SQUARE = "<rect width='50' height='50'/>"
DRAWINGS = [
    "<rect x='10' y='20' width='70' height='40' rx='15' transform='rotate(20 50 50)'/>",
    "<path fill-rule='evenodd' d='M10 10h80v80h-80zM30 30H70V70H30z'/><ellipse cx='50%' cy='50' rx='15' ry='5'/>",
    "<path d='M10 50a30 20 30 1 1 40 30Q90 90 90 40T60 10s-20 0-30 10z'/>",
    "<polygon points='10,10 90,20 40,40'/><polyline points='10 90 50 60 90 90' fill='none' stroke='#000' "
    "stroke-width='8' stroke-linecap='square' stroke-linejoin='round'/><line x2='30' y1='70' y2='50' stroke='black'/>",
    "<style>.a{fill:#fff} rect.b, #c {fill: rgb(0%, 0%, 0%)}</style><circle id='c' class='a' cx='50' cy='50' r='45'/>"
    "<rect class='a' x='30' y='30' width='40' height='40' fill='#000'/>"
    "<rect class='b a' x='40' y='40' width='9' height='20'/>"
    "<rect class='b' style='display:none' width='9' height='9'/>",
    "<defs><circle id='d' r='9'/><rect id='r' width='60' height='60'/></defs>"
    "<clipPath id='c'><use href='#r'/></clipPath>"
    "<g transform='translate(10) scale(1.2)' clip-path='url(#c)'><use href='#d' x='60' y='30'/>"
    "<use href='#d' transform='matrix(2 0 1 1 20 60)'/></g>",
    "<mask id='m' style='mask-type:luminance'><path d='M0 0H60V70H0z' fill='white'/></mask>"
    "<circle mask='url(#m)' cx='50' cy='50' r='40' style='fill:#000;fill:color(display-p3 0 0 0)'/>",
    "<g color='black' fill='none' stroke='currentColor' transform='scale(2)'><circle cx='25' cy='25' r='4mm' "
    "stroke-width='9' fill='white' paint-order='stroke'/></g><rect width='100' height='20' opacity='0'/>",
]


def svg(content):
    return f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>\n{content}</svg>"


def dark_pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("L")) < 140


def png(picture, kind="PNG"):
    picture.save(file := io.BytesIO(), kind)
    return file.getvalue()


def branded(name, content):
    write(name, content)
    return variant("masters", "languages: [en]", f"brand: {{logo: {name}}}")


def test_an_svg_looks_as_in_a_browser():
    with browser() as chromium:
        page = chromium.new_page(viewport={"width": 400, "height": 400})
        for drawing in DRAWINGS:
            page.set_content(f"<body style='margin:0'>{svg(drawing)}")
            theirs = dark_pixels(page.screenshot())
            area, shapes = read_svg(svg(drawing).encode(), fogra39())
            (ours,) = rasterise([Page(area.width, area.height, shapes)], fogra39(), 101.6)
            assert theirs.sum() > 3000
            assert (dark_pixels(ours) != theirs).sum() < 0.04 * theirs.sum(), drawing


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("<text>Us</text>", "<text>"),
        ("<linearGradient id='g'/><rect width='9' height='9' fill='url(#g)'/>", "<linearGradient>"),
        ("<image href='other.png'/>", "<image>"),
        ("<use href='other.svg#a'/>", "other.svg"),
        ("<script>1</script>", "<script>"),
        ("<style>@import 'other.css';</style>", "@import"),
        ("<style>g > rect {fill: red}</style>", "g > rect"),
        (f"<g opacity='.5'>{SQUARE}</g>", "50% opacity"),
        (f"<mask id='m'><rect width='9' height='9' fill='#888'/></mask><g mask='url(#m)'>{SQUARE}</g>", "a mask"),
        (f"<g filter='url(#f)'>{SQUARE}</g>", "a filter"),
        (f"<g stroke='red' stroke-dasharray='2'>{SQUARE}</g>", "dashed"),
        (f"<g stroke='red' transform='scale(1 2)'>{SQUARE}</g>", "stretched"),
        (f"<g transform='spin(3)'>{SQUARE}</g>", "spin(3)"),
        (f"<g fill='reddish'>{SQUARE}</g>", "reddish"),
        ("<path d='M0 0 L 9 x'/>", "broken <path>"),
        ("<path d='M0 0 C 9 9'/>", "broken <path>"),
        ("<path d='M0 0 L 1e999 0 0 9'/>", "broken <path>"),
        ("<rect width='9em' height='9'/>", "9em"),
    ],
)
def test_what_cannot_be_drawn_is_named_with_its_line(content, words):
    with pytest.raises(ValueError, match="on line 2") as caught:
        read_logo(svg(content).encode(), fogra39(), (PAPER,))
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "no SVG, PNG or JPEG"),
        ("%PDF-1.4", "it is a PDF"),
        (svg(SQUARE)[:-3], "damaged"),
        (svg(""), "draws nothing"),
        (svg("<g id='a'><use href='#a'/></g>"), "limit"),
        (svg("<g>" * 60 + "</g>" * 60), "limit"),
        ("<!DOCTYPE svg [<!ENTITY a SYSTEM 'v.yaml'>]>" + svg("<desc>&a;</desc>"), "whole in itself"),
        (png(Image.effect_noise((50, 50), 50))[:900], "damaged"),
        (png(Image.new("1", (7000, 7000))), "limit of 40,000,000 pixels"),
        (png(Image.new("RGBA", (9, 9))), "wholly transparent"),
    ],
    ids=range(10),
)
def test_a_bad_logo_is_refused_at_its_key(content, words):
    refused(branded("logo.svg", content), 3, "logo.svg cannot be used", words)


def test_a_white_logo_gets_a_dark_plate_and_any_other_a_white_one():
    heron = (SPECS / "examples" / "heron.svg").read_text()
    white = Image.new("RGBA", (90, 90), (255, 255, 255, 255))
    white.paste((0, 0, 0, 0), (30, 30, 60, 60))
    logos = [heron.encode(), heron.replace("#0b5d3b", "#fff").encode(), png(white), png(white.convert("RGB"), "JPEG")]
    read = [read_logo(logo, fogra39(), (PAPER, DARK)) for logo in logos]
    assert [logo.plate for logo in read] == [PAPER, DARK, DARK, PAPER]
    middle = 4 * (45 * 90 + 45)
    assert list(read[2].shapes[0].pixels.cmyk[middle : middle + 4]) == [255, 191, 51, 115]


def test_a_picture_is_cmyk_without_a_mask_and_keeps_to_the_ink_limit():
    write("strict.yaml", "extends: generic\nink_limit: 200\nstandard: x-1a\n")
    spec = branded("logo.png", png(Image.new("RGBA", (600, 600), (5, 0, 20, 250))))
    assert xlgen("build", spec, "--only", "rules", "--target", "press", "--shop", "strict.yaml").stderr == ""
    (image,) = run("pdfimages", "-list", "output/v/press/rules-en.pdf").splitlines()[2:]
    assert image.split()[2:6] == ["image", "600", "600", "cmyk"]
    run("gs", "-q", "-sDEVICE=tiffsep", "-r50", "-dLastPage=1", "-o", "p.tif", "output/v/press/rules-en.pdf")
    plates = [255 - np.asarray(Image.open(path), int) for path in Path().glob("p(*).tif")]
    assert 195 <= sum(plates).max() / 2.55 <= 201


def test_too_few_pixels_get_a_warning_and_enough_do_not():
    found = problems(branded("logo.png", png(Image.new("RGB", (40, 40), "red"))), severity="warning")
    assert {(problem["line"], "40 pixels wide" in problem["message"]) for problem in found} == {(3, True)}
    assert problems(branded("logo.png", png(Image.new("RGB", (1500, 1500), "red"))), severity="warning") == []
