"""Makes the pictures of the README and of docs/gallery.md from a real build."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

from xlgen import api

ROOT = Path(__file__).resolve().parents[1]
TABLE, GAP, WIDTH = (228, 226, 222), 32, 1600
EXAMPLES = ROOT / "specs" / "examples"


def row(*pictures: Image.Image) -> Image.Image:
    """Side by side at one height, filling the width."""
    height = (WIDTH - GAP * (len(pictures) - 1)) / sum(picture.width / picture.height for picture in pictures)
    strip, x = Image.new("RGB", (WIDTH, round(height)), TABLE), 0.0
    for picture in pictures:
        width = height * picture.width / picture.height
        scaled = picture.convert("RGBA").resize((round(width), strip.height), Image.Resampling.LANCZOS)
        strip.paste(scaled, (round(x), 0), scaled)
        x += width + GAP
    return strip


def save(name: str, *rows: Image.Image) -> None:
    whole, y = Image.new("RGB", (WIDTH + 2 * GAP, sum(strip.height + GAP for strip in rows) + GAP), TABLE), GAP
    for strip in rows:
        whole.paste(strip, (GAP, y))
        y += strip.height + GAP
    whole.save(ROOT / "docs" / "pictures" / f"{name}.webp", quality=88)


def main(out: Path) -> None:
    api.build("shades", EXAMPLES / "shades-children.yaml", out=out, png=150)
    api.build("masters", EXAMPLES / "masters-5-of-8.yaml", out=out, png=100)

    def face(game: str, name: str, corner: float = 0) -> Image.Image:
        picture = Image.open(out / game / "png" / f"{name}.png").convert("RGBA")
        mask = Image.new("L", picture.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *picture.size), corner * picture.width, fill=255)
        picture.putalpha(mask)
        return picture

    def page(file: str, number: int = 1) -> Image.Image:
        with pypdfium2.PdfDocument(out / file) as pdf:
            picture: Image.Image = pdf[number - 1].render(2).to_pil()
        return picture

    sides = ("circles", "numbers")
    cards = row(*(face("shades", f"cards-{number:02}-{side}", 0.05) for number in (3, 16, 30, 47) for side in sides))
    pawns = [face("masters", f"pawns-{number:02}-back", 0.5) for number in (1, 4, 7, 10, 13)]
    pawns = [face("masters", "pawns-01-front", 0.5), *pawns]
    shades, masters = (face(game, f"rules-{code}-front") for game, code in (("shades", "de"), ("masters", "nl")))
    save("overview", cards, row(face("masters", "board"), face("masters", "rules-en-front"), shades))
    save(
        "shades",
        cards,
        row(face("shades", "rules-en-front"), face("shades", "rules-en-back"), face("shades", "score-sheet-en")),
        row(face("shades", "box"), face("shades", "ink-chart"), page("shades/proof.pdf")),
    )
    save(
        "masters",
        row(face("masters", "board")),
        row(*pawns, face("masters", "screen")),
        row(masters, face("masters", "rules-nl-back"), face("masters", "score-sheet-nl")),
    )
    save(
        "home",
        row(*(page("shades/home/cards.pdf", number) for number in (1, 2)), page("shades/home/calibration.pdf", 2)),
        row(page("masters/home/board.pdf"), page("masters/home/board.pdf", 8)),
    )
    save("variants", row(face("masters-5-of-8", "board"), face("shades-children", "rules-de-back")))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
