"""index.html, which shows each game and where to start with its files."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from xlgen.draw.fonts import source_sans
from xlgen.formats.html import font_rules, template
from xlgen.migrations import UNSEALED_INDEX
from xlgen.model.digest import digest
from xlgen.model.pieces import PLAY, TICKET
from xlgen.model.wording import and_list
from xlgen.output.record import Record, Summary
from xlgen.targets import TARGETS
from xlgen.targets.document import Labels, entries

_SEAL = b"<!-- xlgen "  # starts the last line, which has a digest of the lines above it

_HEADINGS = {"press": "Order from {shop}", "home": "Print at home", "wood": "Build from wood", "png": "For a screen"}
# The files to begin with, in order, and what each is for.
_FIRST_STEPS = {
    "home/calibration.pdf": "Print this first, to check your printer.",
    f"home/{TICKET}.pdf": "This says what to print, and on which paper.",
    f"press/{TICKET}.pdf": "This says what to order, and what to send.",
    "wood/drawing.pdf": "This says what to buy, and how to glue the parts.",
}
_HERE = Path(__file__).parent
_PLAY_PAGE = f"{PLAY}.html"
_MOST_LINKS = 8  # to the pictures of one piece; beyond that, the page links their folder
_LETTERS = "".join(map(chr, range(0x20, 0x7F))) + "×²–äëïöüéèßÄÖÜ"


class Link(NamedTuple):
    url: str
    name: str


class PieceEntry(NamedTuple):
    name: str
    picture: str  # a JPEG in base64, or nothing
    links: list[Link]
    facts: list[str]


class TargetEntry(NamedTuple):
    heading: str
    steps: list[tuple[Link, str]]
    pieces: list[PieceEntry]


class GameEntry(NamedTuple):
    anchor: str
    folder: str
    summary: Summary
    scene: str  # a JPEG of the game set up, or else of its first piece
    play_url: str
    targets: list[TargetEntry]
    records: list[Link]  # the proof, its evidence and the whole spec


def index(records: Mapping[str, Record]) -> bytes:
    """Return the page for these specs, which are given by the names of their folders."""
    regular, bold = source_sans()
    page = template(_HERE / "index.html").render(
        games=[_game(folder, record) for folder, record in records.items()],
        styles=[font_rules(regular[0], bold[0], _LETTERS), (_HERE / "index.css").read_text("utf-8")],
    )
    return _sealed(f"{page}\n".encode("utf-8", "replace"))


def is_as_written(page: bytes) -> bool:
    """Return whether xlgen wrote this page, and nobody has edited it."""
    return page == _sealed(page.rpartition(_SEAL)[0]) or UNSEALED_INDEX in page


def _sealed(page: bytes) -> bytes:
    return page + _SEAL + f"{digest(page)} -->\n".encode()


def _game(folder: str, record: Record) -> GameEntry:
    labels = {path: label for path, (_, label) in record.files.items()}
    targets = [_target(folder, labels, record.pictures, target) for target in TARGETS]
    return GameEntry(
        anchor=_url(folder),
        folder=folder,
        summary=record.summary,
        scene=record.pictures.get(PLAY) or next(iter(record.pictures.values()), ""),
        play_url=_url(f"{folder}/{_PLAY_PAGE}") if _PLAY_PAGE in labels else "",
        targets=[target for target in targets if target.steps or target.pieces],
        records=[_link(folder, path) for path in labels if "/" not in path and path != _PLAY_PAGE],
    )


def _target(folder: str, labels: Labels, pictures: Mapping[str, str], target: str) -> TargetEntry:
    own = {path: label for path, label in labels.items() if label.target == target}
    steps = [(_link(folder, path), purpose) for path, purpose in _FIRST_STEPS.items() if path in own]
    ordered = {path: label for path, label in own.items() if label.holds and path not in _FIRST_STEPS}
    shops = list(dict.fromkeys(label.shop for label in ordered.values() if label.shop))
    pieces = []
    for label, paths in entries(ordered).items():
        facts = [label.size, label.quantity and f"Quantity: {label.quantity}"]
        if len(shops) > 1:
            facts.append(f"From {label.shop}")
        picture = pictures.get(f"{target}/{label.piece}", "")
        pieces.append(PieceEntry(label.title.capitalize(), picture, _links(folder, paths), list(filter(None, facts))))
    return TargetEntry(_HEADINGS[target].format(shop=and_list(shops or ["a shop"])), steps, pieces)


def _links(folder: str, paths: list[str]) -> list[Link]:
    pictures = [path for path in paths if path.endswith(".png")]
    if len(pictures) <= _MOST_LINKS:
        return [_link(folder, path) for path in paths]
    links = [_link(folder, path) for path in paths if not path.endswith(".png")]
    for parent in dict.fromkeys(path.rpartition("/")[0] for path in pictures):
        count = sum(path.rpartition("/")[0] == parent for path in pictures)
        links.append(Link(_url(f"{folder}/{parent}/"), f"{count} pictures in {parent}/"))
    return links


def _link(folder: str, path: str) -> Link:
    return Link(_url(f"{folder}/{path}"), path.rpartition("/")[2])


def _url(path: str) -> str:
    return quote(os.fsencode(path))
