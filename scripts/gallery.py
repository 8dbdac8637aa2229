"""Makes the manual's pictures in docs/pictures from a real build. It needs Chromium and the test extra."""

import io
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright
from tabletop import TABLE, Tabletop, wall

from xlgen import api
from xlgen.draw.art import Page
from xlgen.draw.shapes import Box, Shape
from xlgen.formats.png import rasterise
from xlgen.games.masters.artwork.discs import pawn, peg
from xlgen.games.masters.artwork.hood import printed_hood
from xlgen.games.masters.layout import lay_out
from xlgen.games.masters.rules import answer
from xlgen.games.playable import SCREEN
from xlgen.games.shades.artwork.box import stack_of
from xlgen.games.shades.artwork.carton import Carton
from xlgen.job import Job
from xlgen.options import Options
from xlgen.spec.names import named
from xlgen.stages.check import load_and_check

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "specs" / "examples"
OUT = Path("output")  # in a temporary folder
WIDTH = 1400
GAP = 28
QUALITY = 80
A4_WIDTH = 210
CARD_CORNER = 0.05  # of the width
ROUND = 0.5
SIDES = ("circles", "numbers")
MASTERS_DPI = 100
CODE = (3, 1, 5, 2)
GUESSES = [(0, 0, 1, 1), (2, 3, 0, 4), (1, 2, 5, 3), (3, 1, 2, 5)]
PHONE = {"width": 390, "height": 760}
SAME_LUCK = "{ let seed = 7; Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647; }"


def face(spec: str, name: str, corner: float = 0) -> Image.Image:
    picture = Image.open(OUT / spec / "png" / f"{name}.png").convert("RGBA")
    mask = Image.new("L", picture.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *picture.size), corner * picture.width, fill=255)
    picture.putalpha(mask)
    return picture


def card(spec: str, number: int, side: str) -> Image.Image:
    return face(spec, f"cards-{number:02}-{side}", CARD_CORNER)


def cards(spec: str, *numbers: int) -> list[Image.Image]:
    return [card(spec, number, side) for number in numbers for side in SIDES]


def page(file: str, number: int = 1) -> Image.Image:
    with pypdfium2.PdfDocument(OUT / file) as pdf:
        picture: Image.Image = pdf[number - 1].render(2).to_pil()
    return picture


def part(picture: Image.Image, box: Box, *, whole_width: float) -> Image.Image:
    """Crop the picture to the box, which is in mm, as is the width of the whole picture."""
    scale = picture.width / whole_width
    left, top, right, bottom = (round(scale * edge) for edge in (box.x, box.y, box.right, box.bottom))
    return picture.crop((left + 1, top + 1, right - 1, bottom - 1))  # without the lines of the die


def row(*pictures: Image.Image) -> Image.Image:
    """Put the pictures side by side, at the height at which they fill the width."""
    height = (WIDTH - GAP * (len(pictures) - 1)) / sum(picture.width / picture.height for picture in pictures)
    strip = Image.new("RGB", (WIDTH, round(height)), TABLE)
    x = 0.0
    for picture in pictures:
        width = height * picture.width / picture.height
        scaled = picture.convert("RGBA").resize((round(width), strip.height), Image.Resampling.LANCZOS)
        strip.paste(scaled, (round(x), 0), scaled)
        x += width + GAP
    return strip


def save(name: str, *rows: Image.Image) -> None:
    height = GAP + sum(strip.height + GAP for strip in rows)
    whole = Image.new("RGB", (WIDTH + 2 * GAP, height), TABLE)
    y = GAP
    for strip in rows:
        whole.paste(strip, (GAP, y))
        y += strip.height + GAP
    whole.save(ROOT / "docs" / "pictures" / f"{name}.webp", quality=QUALITY, method=6)


def job_of(name: str) -> Job:
    (job,) = load_and_check(named([OUT / name / "spec.yaml"]), Options(), print)
    return job


def shades_set_up() -> Image.Image:
    """Draw the box standing beside the rules, and a hand that is half played."""
    spec = job_of("shades").spec
    table = Tabletop((620, 540), looking_at=(4, -12, 0), span=335, turn=0, tilt=42)
    table.lay(face("shades", "rules-en-front"), x=52, y=-100, width=A4_WIDTH, turn=5)

    rule_cards = len(list((OUT / "shades" / "png").glob("rule-cards-*-front.png")))
    carton = Carton.around(stack_of(spec, SCREEN, rule_cards=rule_cards))
    stand_box(table, carton, x=-132, y=22)

    hand = [(3, "numbers", -4), (16, "numbers", -1), (30, "circles", 1), (47, "circles", 4)]
    for place, (number, side, turn) in enumerate(hand):
        table.lay(card("shades", number, side), x=-101 + 70 * place, y=112, width=spec.card.width, turn=turn)
    return table.picture()


def stand_box(table: Tabletop, carton: Carton, *, x: float, y: float) -> None:
    """Stand the box with its front left corner at x and y, and its right side turned towards the viewer."""
    along = complex(0.94, 0.34)
    left = complex(x, y)
    right = left + carton.width * along
    back = -1j * carton.depth * along
    footprint = [(corner.real, corner.imag) for corner in (left + back, right + back, right, left)]
    _, back_right, front_right, front_left = footprint
    faces = {
        carton.end: (wall(front_right, back_right, carton.height), 0.75),
        carton.walls.lid: ([(*corner, carton.height) for corner in footprint], 1.25),
        carton.front: (wall(front_left, front_right, carton.height), 1),
    }
    table.shade(*(corners for corners, _ in faces.values()))
    die = face("shades", "box")
    for panel, (corners, light) in faces.items():
        table.put(part(die, panel, whole_width=carton.sheet.width), corners, light=light)


def masters_set_up(name: str) -> Image.Image:
    """Draw the board in the middle of a round, from the codebreaker's right, with the rules beside it."""
    job = job_of(name)
    layout = lay_out(job.spec)
    x = layout.width / 2
    y = layout.height / 2
    table = Tabletop((780, 540), looking_at=(x + 15, y + 60, 0), span=1370, turn=38, tilt=40)
    board = face(name, "board").rotate(90, expand=True)
    discs = Page(layout.width, layout.height, tuple(discs_in_play(job)), transparent=True)
    (overlay,) = rasterise([discs], job.resources.profile, dpi=MASTERS_DPI)
    board.alpha_composite(Image.open(io.BytesIO(overlay)))
    table.lay(board, x=x, y=y, width=layout.width)
    table.lay(face(name, "rules-en-front"), x=layout.width + 150, y=0.68 * layout.height, width=A4_WIDTH, turn=-14)
    stand_hood(table, name, job)
    return table.picture()


def discs_in_play(job: Job) -> Iterator[Shape]:
    """Yield the guesses with their pegs."""
    spec = job.spec
    layout = lay_out(spec)
    for guess, lane in zip(GUESSES, layout.lanes, strict=False):
        for colour, place in zip(guess, lane.places, strict=True):
            yield pawn(spec, job.resources, colour, place.x, place.y, spec.pawns.diameter / 2)
        for mark, hole in zip(answer(CODE, guess), lane.holes, strict=True):
            if mark != "none":
                yield peg(spec, job.resources, mark, hole.x, hole.y, spec.pegs.diameter / 2)


def stand_hood(table: Tabletop, name: str, job: Job) -> None:
    """Stand the hood on the board. Its flat sheet has the roof between the two sides, and the front wall below."""
    hood = printed_hood(job.spec, lay_out(job.spec))
    box = hood.box
    side_width = hood.height * box.height / hood.slant
    roof = Box(side_width, 0, box.width, hood.slant)
    front = roof._replace(y=roof.bottom, height=hood.front)
    high_left, high_right = ((x, box.y, hood.height) for x in (box.x, box.right))
    low_left, low_right, *foot = wall((box.x, box.bottom), (box.right, box.bottom), hood.front)
    faces = [
        (Box(roof.x + 1, 1, 3, 3), [low_right, high_right, (box.right, box.y, 0), foot[0]], 0.75),  # plain ground
        (front, [low_left, low_right, *foot], 0.92),
        (roof, [high_left, high_right, low_right, low_left], 1.15),
    ]
    table.shade(*(corners for _, corners, _ in faces))
    outside = face(name, "screen")
    for panel, corners, light in faces:
        table.put(part(outside, panel, whole_width=roof.right + side_width), corners, light=light)


def on_a_phone(spec: str, *buttons: str) -> Image.Image:
    """Return a screenshot of play.html after these buttons were pressed."""
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])
        tab = browser.new_page(viewport=PHONE, device_scale_factor=2, locale="en-GB", reduced_motion="reduce")
        tab.add_init_script(SAME_LUCK)
        tab.goto((OUT / spec / "play.html").resolve().as_uri())
        for name in buttons:
            tab.locator(f"[name='{name}']").click()
        return Image.open(io.BytesIO(tab.screenshot(animations="disabled")))


def main() -> None:
    api.build("shades", png=200)
    api.build("masters", EXAMPLES / "masters-brand.yaml", png=MASTERS_DPI)
    api.build(EXAMPLES / "masters-wood.yaml", target="wood")

    save("overview", row(shades_set_up(), masters_set_up("masters")))

    rule_cards = [f"rule-cards-en-{number}-{side}" for number in (1, 2) for side in ("front", "back")]
    save(
        "shades",
        row(*cards("shades", 3, 16, 30, 47)),
        row(face("shades", "box"), *(face("shades", name, CARD_CORNER) for name in rule_cards)),
        row(*(face("shades", name) for name in ("rules-en-front", "rules-en-back", "score-sheet-en", "ink-chart"))),
    )
    pawns = [f"pawns-{number:02}-{side}" for number in (1, 34) for side in ("front", "back")]
    save(
        "masters",
        row(face("masters", "board")),
        row(face("masters", "screen"), *(face("masters", name, ROUND) for name in pawns)),
        row(*(face("masters", name) for name in ("rules-nl-front", "rules-nl-back", "score-sheet-nl"))),
    )
    save("edition", row(masters_set_up("masters-brand"), face("masters-brand", "rules-en-front")))
    save("wood", row(*(page("masters-wood/wood/drawing.pdf", number) for number in (2, 3, 5))))
    laying = [button for guess in GUESSES[:3] for button in (*(f"colour-{colour}" for colour in guess), "guess")]
    save(
        "play",
        row(
            on_a_phone("shades"),
            on_a_phone("shades", "deal", "card-0"),
            on_a_phone("masters"),
            on_a_phone("masters", "crack", *laying),
        ),
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        main()
