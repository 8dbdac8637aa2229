"""index.html, which shows each game and where to start with its files."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from xlgen.draw.fonts import source_sans
from xlgen.formats.html import font_rules, template
from xlgen.games import GAMES, game_named
from xlgen.model.pieces import PLAY, TICKET, UPLOAD, in_words, is_upload
from xlgen.output.manifest import Manifest
from xlgen.targets import TARGETS
from xlgen.targets.document import Label

SIGNATURE = '<meta name="generator" content="xlgen">'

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
    is_optional: bool


class TargetEntry(NamedTuple):
    heading: str
    steps: list[tuple[Link, str]]
    pieces: list[PieceEntry]


class GameEntry(NamedTuple):
    anchor: str
    folder: str
    manifest: Manifest
    about: str
    scene: str  # a JPEG of the game set up, or else of its first piece
    play_url: str
    targets: list[TargetEntry]
    records: list[Link]  # the proof, its evidence and the whole spec


def index(manifests: Mapping[str, Manifest]) -> bytes:
    """Return the page for these specs, which are given by the names of their folders."""
    regular, bold = source_sans()
    page = template(_HERE / "index.html").render(
        games=[_game(folder, manifest) for folder, manifest in manifests.items()],
        styles=[font_rules(regular[0], bold[0], _LETTERS), (_HERE / "index.css").read_text("utf-8")],
    )
    return page.encode("utf-8", "replace")


def _game(folder: str, manifest: Manifest) -> GameEntry:
    files = {path: entry.label for path, entry in manifest.files.items() if entry.spec == manifest.spec}
    targets = [_target(folder, manifest, files, target) for target in TARGETS]
    return GameEntry(
        anchor=_url(folder),
        folder=folder,
        manifest=manifest,
        about=game_named(manifest.game).about if manifest.game in GAMES else "",
        scene=manifest.pictures.get(PLAY) or next(iter(manifest.pictures.values()), ""),
        play_url=_url(f"{folder}/{_PLAY_PAGE}") if _PLAY_PAGE in files else "",
        targets=[target for target in targets if target.steps or target.pieces],
        records=[_link(folder, path) for path in files if "/" not in path and path != _PLAY_PAGE],
    )


def _target(folder: str, manifest: Manifest, files: Mapping[str, Label], target: str) -> TargetEntry:
    own = {path: label for path, label in files.items() if label.target == target and not label.is_superseded}
    steps = [(_link(folder, path), purpose) for path, purpose in _FIRST_STEPS.items() if path in own]
    if any(map(is_upload, own)):
        steps.append((Link(_url(f"{folder}/{UPLOAD}/"), f"{UPLOAD}/"), "This folder has the files to upload."))

    paths: dict[str, list[str]] = {}
    for path, label in own.items():
        if path not in _FIRST_STEPS:
            paths.setdefault(label.piece, []).append(path)
    pieces = [_piece(folder, manifest, own[named[0]], named) for named in paths.values()]

    shops = (label.shop for label in own.values() if label.shop)
    return TargetEntry(_HEADINGS[target].format(shop=next(shops, "a shop")), steps, pieces)


def _piece(folder: str, manifest: Manifest, label: Label, paths: list[str]) -> PieceEntry:
    facts = [label.size, label.quantity and f"Quantity: {label.quantity}", label.apart]
    if any(path.endswith(".dxf") for path in paths):
        facts.append("SVG and DXF are alternatives: use the one that your machine reads.")
    return PieceEntry(
        name=in_words(label.piece).capitalize(),
        picture=manifest.pictures.get(label.piece, ""),
        links=_links(folder, paths),
        facts=list(filter(None, facts)),
        is_optional=label.is_optional,
    )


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
