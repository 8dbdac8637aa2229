"""The folder upload/, read back as each shop reads it."""

import re
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageCms

from reading import deck, label, pages, text
from support import SMALL, job, planned, refused, sketched_pieces, snapshot, variant, write, xlgen
from xlgen import bundled

UPLOAD = Path("output/v/upload")
TICKET = "output/v/press/job-ticket.pdf"
BOXED = ("languages: [nl, en]", "pieces: [cards, rule-cards, box]")

pytestmark = pytest.mark.usefixtures("quick_decks")


def build(shop, *lines, flags=("--target", "press")):
    return xlgen("build", variant("shades", *SMALL, *lines), "--shop", shop, *flags)


def rendered(file):
    with pypdfium2.PdfDocument(file) as pdf:
        return [page.render(2).to_pil().convert("RGB") for page in pdf]


def pixels(file):
    with Image.open(file) as picture:
        return picture.copy()


def black_type(picture):
    return np.asarray(picture.resize((100, 140), Image.Resampling.BOX), float).max(axis=2).clip(60, 160)


def srgb(inks):
    """According to Little CMS."""
    patch = Image.new("CMYK", (1, 1), tuple(round(2.55 * ink) for ink in inks))
    intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
    look = ImageCms.profileToProfile(patch, str(bundled.PROFILE), ImageCms.createProfile("sRGB"), intent, "RGB")
    return look.getpixel((0, 0))


def as_the_shop_pairs(shop):
    """The names that upload/ should have, a picture of each face, and the colour of each circle."""
    if shop == "drivethrucards":
        backs = [page.shapes[0].fill for page in pages(UPLOAD / "deck.pdf")[:24:2]]
        return ["deck.pdf"], rendered(UPLOAD / "deck.pdf")[1::2], backs
    if shop == "meinspiel":
        backs = [page.shapes[0].fill for page in pages(UPLOAD / "backs.pdf", first=12)]
        with pypdfium2.PdfDocument(UPLOAD / "backs.pdf") as pdf:
            assert len(pdf) == 55
        return ["backs.pdf", "fronts.pdf"], rendered(UPLOAD / "fronts.pdf"), backs
    patterns = (
        ("{:02}[face].png", "{:02}[back].png") if shop == "thegamecrafter" else ("fronts/{:02}.png", "backs/{:02}.png")
    )
    faces, backs = ([pattern.format(number) for number in range(1, 17)] for pattern in patterns)
    circles = [pixels(UPLOAD / name) for name in backs[:12]]
    colours = [picture.getpixel((picture.width // 2, picture.height // 2)) for picture in circles]
    box = ["box.png"] if shop == "thegamecrafter" else []
    return [*faces, *backs, *box], [pixels(UPLOAD / name) for name in faces], colours


@pytest.mark.parametrize(
    ("shop", "count", "size", "words"),
    [
        (
            "drivethrucards",
            16,
            (69.85, 95.25),
            ["back is followed by its face in deck.pdf", "plain box needs at least", "SWOP", "print.profile"],
        ),
        ("meinspiel", 55, (65, 97), ["faces are fronts.pdf", "then 39 blank cards", "plain box needs at least"]),
        ("makeplayingcards", 16, (822, 1122), ["backs are backs/01.png to backs/16.png", "no template"]),
        ("thegamecrafter", 16, (825, 1125), ["01[face].png to 16[face].png", "poker size", "box for 36 cards"]),
    ],
)
def test_every_circle_is_paired_with_its_own_numbers(shop, count, size, words):
    # Pictures and outlines have no text to read, so each face is recognised among those of a PDF that has.
    write(
        "readable.yaml",
        f"extends: {shop}\npictures: null\noutlines: no\nsplit: yes\npack: 1\nupload: null\nboxes: []\n",
    )
    build("readable.yaml", *BOXED, flags=["--target", "press", "--only", "cards", "--out", "readable"])
    known = Path("readable/v/press/cards-numbers.pdf")
    numbers = [label(page.letters) for page in pages(known)]
    looks = np.array([black_type(picture) for picture in rendered(known)])

    build(shop, *BOXED, "print: {copies: 50}")
    names, faces, backs = as_the_shop_pairs(shop)
    assert sorted(snapshot(UPLOAD)) == sorted(names)
    assert len(faces) == count
    differences = [np.abs(looks - black_type(face)).mean(axis=(1, 2)) for face in faces[:16]]
    read = [numbers[row.argmin()] for row in differences[:12]]
    assert read == deck("output/v/deck.csv")
    if names[0].endswith(".png"):
        assert {(face.size, face.mode) for face in faces} == {(size, "RGB")}
        assert np.abs(np.array(backs) - [srgb(inks) for inks in read]).max() <= 3
    else:
        media = pages(UPLOAD / names[0], first=1)[0].media
        assert (media.width, media.height) == pytest.approx(size, abs=0.01)
        assert backs == read
        xlgen("preflight", *UPLOAD.iterdir(), "--shop", shop)
    # The rule cards follow: they are not blank, and are like no number side.
    assert all(face.convert("L").getextrema()[0] < 128 for face in faces[12:16])
    assert min(row.min() for row in differences[12:]) > 2 * max(row.min() for row in differences[:12])

    steps = pages(TICKET)[0].text.replace("\xa0", " ")
    expected = [
        f"deck that holds {count} cards",
        "12 different cards, then 2 rule cards in each of 2 languages",
        "Order 50 copies",
        *words,
    ]
    assert [phrase for phrase in expected if phrase not in steps] == []
    assert ("when glued" in text(TICKET)) == (shop != "thegamecrafter")


@pytest.mark.parametrize(("pieces", "size"), [("cards, rule-cards, box", (2550, 1950)), ("cards, box", (2325, 1950))])
def test_the_box_is_the_smallest_that_holds_what_is_ordered(pieces, size):
    loaded = job(variant("shades", f"pieces: [{pieces}]", "print: {shop: thegamecrafter}"))
    (page,) = planned(sketched_pieces(loaded), loaded.settings, "press").documents["upload/box.png"].pages
    assert (page.width / 25.4 * 300, page.height / 25.4 * 300) == pytest.approx(size)


def test_a_preset_of_ones_own_with_a_template_in_mm_and_a_folder_for_each_set():
    template = "{cards: 20, size: [200, 150], x: [10, 75, 85, 150, 160], y: [30, 121]}"
    write("shop.yaml", f"extends: generic\nboxes: [{template}]\n")
    build("shop.yaml", *BOXED, "print: {sets: 2}")
    files = snapshot(UPLOAD)
    assert list(files) == [f"set-{number}/{name}.pdf" for number in (1, 2) for name in ("backs", "box", "fronts")]
    assert [
        name for name in ("backs", "box", "fronts") if files[f"set-1/{name}.pdf"] == files[f"set-2/{name}.pdf"]
    ] == ["backs"]
    media = pages(UPLOAD / "set-2/box.pdf")[0].media
    assert (media.width, media.height) == pytest.approx((200, 150), abs=0.01)
    assert all(words in text(TICKET) for words in ("set-1 to set-2", "1 copy of each set", "Upload box.pdf"))


@pytest.mark.parametrize("name", ["../deck", "deck.pdf", "a[b]", "Box"])
def test_a_name_that_cannot_be_a_file_is_refused(name):
    write("shop.yaml", f"extends: generic\nupload: {{faces: '{name}', backs: b}}\n")
    refused(variant("shades", "print: {shop: shop.yaml}"), 2, "cannot name the cards", file="shop.yaml")


def test_a_narrowed_build_writes_the_whole_order_or_none():
    write("shop.yaml", "extends: thegamecrafter\npictures: {dpi: 72}\nboxes: []\n")
    build("shop.yaml", *BOXED, flags=["--target", "press", "--only", "rule-cards", "--lang", "en"])
    whole = snapshot(UPLOAD)
    assert len(whole) == 32
    build("shop.yaml", *BOXED, flags=["--target", "press", "--only", "cards", "--lang", "fr"])
    assert len(snapshot(UPLOAD)) == 36
    build("shop.yaml", *BOXED, flags=["--target", "press", "--only", "cards"])
    assert snapshot(UPLOAD) == whole
    assert "deck that holds 16 cards" in text(TICKET)

    assert "so xlgen removed" in build("meinspiel", *BOXED, flags=["--target", "press", "--only", "box"]).stderr
    assert not UPLOAD.exists()


def test_a_reprint_is_uploaded_like_a_deck_and_its_ticket_tells_of_its_tint():
    build("meinspiel", flags=["--cards", 3])
    assert set(snapshot("output/v/reprint/upload")) == {"backs.pdf", "fronts.pdf"}
    assert "tint may differ" in text("output/v/reprint/press/job-ticket.pdf")
    assert not UPLOAD.exists()


def test_a_fourth_language_is_uploaded_too_and_the_box_holds_all_that_is_delivered():
    spec = variant("shades", "languages: [nl, de, en, fr]", "pieces: [cards, rule-cards, box]")
    xlgen("build", spec, "--shop", "meinspiel", "--target", "press")
    assert set(snapshot(UPLOAD)) == {f"part-{part}/{side}.pdf" for part in (1, 2) for side in ("backs", "fronts")}
    with pypdfium2.PdfDocument(UPLOAD / "part-2/fronts.pdf") as pdf:
        assert len(pdf) == 55
        assert [any(page.get_objects()) for page in pdf][:3] == [True, True, False]
    assert "2 rule cards in each of 4 languages" in text(TICKET)
    assert re.search(r"60 × 92 × 36.2.mm inside", text(TICKET))
