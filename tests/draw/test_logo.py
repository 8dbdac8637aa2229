"""Logos are drawn as Chromium draws them, or refused with the reason."""

import io
from base64 import b64encode
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from support import ROOT, SPECS, refused, run, variant, write, xlgen
from xlgen.colour.profile import fogra39
from xlgen.draw.logo import logo_area, place_logo
from xlgen.draw.logofile import read_logo
from xlgen.draw.logosvg import SvgLogo
from xlgen.draw.shapes import PAPER, Box

CASES = ROOT / "tests/data/logos"
HERON = (SPECS / "examples/heron.svg").read_text("utf-8")
DARK = (100, 75, 20, 45)
SQUARE = "<rect width='50' height='50'/>"


def svg(content, root="viewBox='0 0 100 100'"):
    return f"<svg xmlns='http://www.w3.org/2000/svg' {root}>\n{content}</svg>"


def data_url(data, kind="svg+xml"):
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def read(content):
    return read_logo(content.encode() if isinstance(content, str) else content, fogra39(), (PAPER, DARK))


def inks(logo, side=200):
    width, height, cmyk, _ = logo.pixels(side)
    return np.frombuffer(cmyk, np.uint8).reshape(height, width, 4) / 2.55


def png(picture, kind="PNG"):
    picture.save(file := io.BytesIO(), kind)
    return file.getvalue()


def branded(name, content, *lines):
    write(name, content)
    return variant("masters", "languages: [en]", f"brand: {{logo: {name}}}", *lines)


RED = data_url(png(Image.new("RGB", (8, 8), "red")), "png")
DRAWINGS = {
    **{path.stem: path.read_text("utf-8") for path in CASES.glob("*.svg")},
    "heron": HERON,
    "the cascade": svg(
        "<style>:root {fill: teal} g > .a:not(.b) {fill: red !important} #c {fill: blue} rect::after {fill: red}"
        "@media (prefers-color-scheme: light) {circle {fill: gold; r: 20px}} @media print {* {fill: red}}</style>"
        f"{SQUARE}<g><rect id='c' class='a' x='50' width='40' height='40' style='fill: lime'/></g>"
        "<circle cx='50' cy='75' r='5'/>"
    ),
    "variables": svg(
        "<style>svg {--a: #17a; --b: var(--a)}</style><rect width='50' height='50' fill='var(--b)'/>"
        "<circle cx='70' cy='70' r='25' style='fill: var(--none, rgb(200, 0, 0))'/>"
    ),
    "new colours": svg(
        "<rect width='50' height='50' style='fill: #000; fill: color(display-p3 0.7 0.3 0.5)'/>"
        "<rect x='50' width='50' height='50' fill='oklch(60% 0.1 200)'/>"
        "<rect y='50' width='50' height='50' fill='rgb(10% 50% 0% / 50%)'/>"
    ),
    "a CSS transform": svg("<rect width='50' height='30' style='transform: translate(30px, 9px) rotate(20deg)'/>"),
    "effects": svg(
        "<filter id='f'><feGaussianBlur stdDeviation='2'/></filter><mask id='m'><circle r='70' fill='#888'/></mask>"
        f"<g filter='url(#f)'>{SQUARE}</g><rect x='30' y='30' width='60' height='60' fill='red' mask='url(#m)'/>"
        "<path d='M0 90h100' stroke='blue' stroke-width='8' stroke-dasharray='9'/>"
        "<circle cx='40' cy='50' r='15' fill='cyan' style='mix-blend-mode: multiply'/>"
    ),
    "embedded images": svg(
        f"<image width='40' height='40' href='{RED}'/>"
        f"<image x='50' width='50' height='99' href='{data_url(svg(SQUARE).encode())}'/>"
    ),
    "what is not drawn": svg(
        "<defs><text>a</text></defs><style>.off {display: none}</style><g class='off'><image href='a.png'/></g>"
        "<text> </text><script>document.querySelector('rect').remove()</script><a href='index.html'>"
        f"<switch><foreignObject requiredExtensions='a'/><g>{SQUARE}</g></switch></a>"
    ),
    "entities": "<!DOCTYPE svg [<!ENTITY red '#f00'>]>" + svg(f"<g fill='&red;'>{SQUARE}</g>"),
    "millimetres": svg("<circle cx='10mm' cy='10mm' r='30'/>", "width='40mm' height='20mm'"),
    "a tiny viewBox": svg("<circle cx='1.2' cy='.2' r='.35'/>", "viewBox='0 0 1.4 .4'"),
    "a size unlike the viewBox": svg("<circle r='90'/>", "width='200' height='100' viewBox='0 0 100 100'"),
}


def test_an_svg_looks_as_in_chromium(page):
    for name, drawing in DRAWINGS.items():
        logo = SvgLogo(drawing.encode())
        size = round(0.4 * logo.width), round(0.4 * logo.height)
        ours = Image.new("RGBA", size, "#ccc")
        ours.alpha_composite(logo.render(Box(0, 0, logo.width, logo.height), size, seconds=20))
        page.set_content(f"<img width=400 style='background: #ccc' src='{data_url(drawing.encode())}'>")
        theirs = Image.open(io.BytesIO(page.locator("img").screenshot())).convert("RGBA")
        assert theirs.size == pytest.approx(size, abs=1), name
        difference = np.abs(np.asarray(ours, int) - theirs.crop((0, 0, *size))).max(axis=2)
        assert (np.asarray(theirs)[..., :3] != 0xCC).mean() > 0.05, name
        assert (difference > 40).mean() < 0.005, name


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("<text><tspan>Us</tspan></text>", "live text; convert"),
        ("<defs><text id='t'>Us</text></defs><use href='#t'/>", "live text"),
        ("<clipPath id='c'><text>Us</text></clipPath><g style='clip-path: url(#c)'/>", "live text"),
        ("<foreignObject/>", "live text"),
        (f"<image href='{data_url(svg('<text>Us</text>').encode())}'/>", "live text"),
        ("<image href='other.png'/>", "the file `other.png`"),
        ("<use href='other.svg#a'/>", "the file `other.svg#a`"),
        ("<g fill='url(other.svg#a)'/>", "the file `other.svg#a`"),
        ("<filter id='f'><feImage href='other.png'/></filter><g filter='url(#f)'/>", "the file `other.png`"),
        ("<style>@import 'other.css';</style>", "@import"),
        ("<image href='data:image/png;base64,AAAA'/>", "damaged"),
        ("<image href='data:image/png;base64,A'/>", "damaged"),
        ("<g stroke='red'><path vector-effect='non-scaling-stroke'/></g>", "convert the stroke"),
        ("<g style='transform-box: fill-box; transform-origin: center' transform='scale(2)'/>", "transform-box"),
    ],
    ids=range(14),
)
def test_what_cannot_be_drawn_is_named_with_its_line(content, words):
    with pytest.raises(ValueError, match="on line 2") as caught:
        read(svg(content))
    assert words in f"{caught.value}; {caught.value.remedy}"


def test_a_link_that_is_not_refused_is_not_followed_either():
    write("#red", png(Image.new("RGB", (8, 8), "red")))
    hidden = f"<switch><g systemLanguage='xx'/><image href='{Path('#red').resolve()}' width='99' height='99'/></switch>"
    logo = read(svg(f"<image href='#red' width='99' height='99'/>{hidden}{SQUARE}"))
    assert inks(logo)[..., :3].max() == 0


def copies(content, levels):
    """Each level holds ten copies of the one before it."""
    groups = "".join(f"<g id='g{level + 1}'>" + 10 * f"<use href='#g{level}'/>" + "</g>" for level in range(levels))
    return svg(f"<defs><g id='g0'>{content}</g>{groups}</defs><use href='#g{levels}'/>")


LARGE_PNG = png(Image.new("1", (7000, 7000)))
UNUSABLE = {
    "not an SVG, PNG or JPEG": "",
    "it is a PDF": "%PDF-1.4",
    "it is damaged": svg(SQUARE)[:-3],
    "draws nothing": svg(""),
    "refers to itself": svg("<g id='a'><use href='#a'/></g>"),
    "limit of 100 levels": svg("<g>" * 110 + "</g>" * 110),
    "limit of 8 MiB": svg(" " * 9_000_000),
    "limit of 20,000 elements": copies(SQUARE, levels=9),
    "limit of 500,000 coordinates": svg(f"<path d='M0 0{'a1 1 0 0 1 1 1' * 140_000}'/>"),
    "limit of 200 filter steps": copies("<filter id='f'><feTurbulence/></filter><g filter='url(#f)'/>", levels=3),
    "limit of 5,000 style rules": svg(f"<style>{'*{fill:red}' * 5001}</style>"),
    "limit of 40,000,000 embedded pixels": svg(f"<image href='{data_url(LARGE_PNG, 'png')}'/>"),
    "entity": "<!DOCTYPE svg [<!ENTITY a SYSTEM 'v.yaml'>]>" + svg("<desc>&a;</desc>"),
    "style sheet in another file": "<?xml-stylesheet href='a.css'?>" + svg(SQUARE),
    "picture is damaged": png(Image.effect_noise((50, 50), 50))[:900],
    "limit of 40,000,000 pixels": LARGE_PNG,
    "wholly transparent": png(Image.new("RGBA", (9, 9))),
}


@pytest.mark.parametrize("reason", UNUSABLE)
def test_an_unusable_logo_is_refused(reason):
    with pytest.raises(ValueError, match=f"(?i){reason}"):
        read(UNUSABLE[reason])


@pytest.mark.parametrize(
    "content",
    [
        f"<svg viewBox='0 0 100 100'>{SQUARE}</svg>".encode(),
        svg(SQUARE).encode("utf-16"),
        b"<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd'>" + svg(SQUARE, "width='60' height='60'").encode(),
        svg(
            f"<g opacity='0.0'><text>Us</text></g><?editor note?>{SQUARE}", "width='100%' viewBox='0,0,99,99'"
        ).encode(),
        png(Image.new("CMYK", (150, 150), (0, 0, 0, 255)), "JPEG"),
    ],
    ids=["no namespace", "UTF-16", "a DTD", "invisible text", "a CMYK JPEG"],
)
def test_an_unusual_file_that_a_release_accepted_still_prints(content):
    assert inks(read(content)).mean(axis=(0, 1)) == pytest.approx((0, 0, 0, 100), abs=3)


def test_a_refusal_names_the_key_and_the_file():
    refused(branded("logo.svg", svg("<text>Us</text>")), 3, "logo.svg cannot be used", "live text")


def test_a_traced_logo_keeps_its_thousand_colours():
    cells = (f"<rect x='{i % 40}' y='{i // 40}' width='1' height='1' fill='#{i * 16001:06x}'/>" for i in range(1000))
    centres = inks(read(svg("".join(cells), "viewBox='0 0 40 25'")), side=400)[5::10, 5::10]
    assert len(np.unique(centres.reshape(-1, 4), axis=0)) > 950


DISC = "<circle cx='50' cy='50' r='45' fill='#fff'/>"
PLATES = {
    "a dark logo": (HERON, PAPER),
    "a white keyline": ((CASES / "white-keyline.svg").read_text("utf-8"), PAPER),
    "a mark on a white badge": (svg(f"{DISC}<circle cx='50' cy='50' r='15'/>"), PAPER),
    "a yellow logo": (svg(DISC.replace("#fff", "#fd0")), PAPER),
    "a white logo": (svg(DISC), DARK),
    "white letters beside a coloured mark": (HERON.replace('stroke="#0b5d3b"', 'stroke="#fff"'), DARK),
    "a white shape with a coloured tip": (svg(f"{DISC}<circle cx='85' cy='50' r='14' fill='red'/>"), DARK),
    "a white square with a hole": (svg("<path d='M0 0h99v99H0zM40 40v9h9v-9z' fill='#fff'/>"), DARK),
}


@pytest.mark.parametrize("name", PLATES)
def test_a_logo_lies_on_white_unless_it_would_vanish(name):
    content, plate = PLATES[name]
    assert read(content).plate == plate


def test_transparent_pixels_have_the_inks_of_the_plate():
    assert inks(read(svg(DISC)))[0, 0] == pytest.approx(DARK, abs=0.3)


@pytest.mark.parametrize(
    "content",
    [
        (CASES / "white-margins.jpg").read_bytes(),
        svg("<path d='M0 0h99v99H0z' fill='#fff'/><circle cx='30' cy='30' r='5'/>"),
    ],
    ids=["jpeg", "svg"],
)
def test_white_margins_are_cropped(content):
    rows, columns = np.nonzero(inks(read(content)).sum(axis=2) > 50)
    assert max(rows.min(), columns.min()) < 12
    assert max(rows.max(), columns.max()) > 188


def test_black_and_grey_print_in_k_only():
    ramp = Image.linear_gradient("L").convert("RGB")
    ImageDraw.Draw(ramp).rectangle((0, 0, 50, 50), "#231f20")  # black ink, as drawing programs export it
    for content in ((CASES / "black.png").read_bytes(), png(ramp, "JPEG"), svg(SQUARE)):
        printed = inks(read(content))
        assert printed[..., :3].max() == 0
        assert printed[..., 3].max() == 100


@pytest.mark.parametrize(("width", "dpi"), [(40, 600), (300, 300)])
def test_a_small_mark_on_a_large_page_is_sharp_at_its_printed_size(width, dpi):
    _, picture = place_logo(read(svg("<circle cx='50' cy='50' r='3'/>")), Box(0, 0, width, 100))
    pixels = picture.pixels
    assert pixels.width / picture.box.width * 25.4 >= dpi - 1
    black = np.frombuffer(pixels.cmyk, np.uint8).reshape(pixels.height, -1, 4)[pixels.height // 2, :, 3]
    assert (black == 255).mean() > 0.9
    assert ((black > 0) & (black < 255)).sum() <= 4


@pytest.mark.parametrize("colour", ["#fd0", "#fff"])
def test_a_logo_is_traced_for_engraving_where_it_is_printed(colour):
    logo = read(svg(f"<circle cx='50' cy='50' r='30' fill='none' stroke='{colour}' stroke-width='20'/>"))
    room = Box(10, 20, 40, 20)
    box = place_logo(logo, room)[1].box
    ring = logo_area(logo, room)
    assert ring.bounds == pytest.approx((box.x, box.y, box.right, box.bottom), abs=0.1)
    assert ring.area == pytest.approx(0.75 * np.pi * (box.width / 2) ** 2, rel=0.02)
    assert len(ring.interiors) == 1


def test_the_browser_game_shows_a_logo_with_gradients(page):
    xlgen("build", branded("logo.svg", DRAWINGS["gradient"]), "--only", "play")
    page.goto(Path("output/v/play.html").resolve().as_uri())
    shown = Image.open(io.BytesIO(page.locator("svg:has(image)").screenshot())).convert("RGB")
    assert shown.getpixel((shown.width // 2, shown.height // 2)) == pytest.approx((8, 160, 153), abs=35)  # as printed
    assert Path("output/v/play.html").stat().st_size < 400_000


def test_a_picture_is_cmyk_without_a_mask_and_keeps_to_the_ink_limit():
    write("strict.yaml", "extends: generic\nink_limit: 200\nstandard: x-1a\n")
    spec = branded("logo.png", png(Image.new("RGBA", (200, 200), (5, 0, 40, 250))))
    assert xlgen("build", spec, "--only", "rules", "--target", "press", "--shop", "strict.yaml").stderr == ""
    images = [row.split() for row in run("pdfimages", "-list", "output/v/press/rules-en.pdf").splitlines()[2:]]
    assert images[0][3:5] == ["200", "200"]
    assert {(image[2], image[5]) for image in images} == {("image", "cmyk")}
    run("gs", "-q", "-sDEVICE=tiffsep", "-r50", "-dLastPage=1", "-o", "p.tif", "output/v/press/rules-en.pdf")
    plates = [255 - np.asarray(Image.open(path), int) for path in Path().glob("p(*).tif")]
    assert 195 <= sum(plates).max() / 2.55 <= 201


def test_a_logo_is_printed_no_larger_than_it_can_bear_and_refused_if_that_is_too_small():
    def spec(side):
        return branded("logo.png", png(Image.new("RGB", (side, side), "red")), "pieces: [board]")

    refused(spec(64), 3, "only 64 × 64 pixels")
    assert xlgen("build", spec(200), "--target", "press").stderr == ""
    (image,) = (row.split() for row in run("pdfimages", "-list", "output/v/press/board.pdf").splitlines()[2:])
    assert int(image[12]) >= 199  # pixels to the inch
