"""index.html: what each game is, and its files by where they are going."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from xlgen.draw.fonts import source_sans
from xlgen.formats.html import font_rules, template
from xlgen.games import GAMES, game_named
from xlgen.model.pieces import PLAY
from xlgen.output.manifest import Manifest
from xlgen.targets import TARGETS
from xlgen.targets.document import Label

SIGNATURE = '<meta name="generator" content="xlgen">'

_HEADINGS = {"press": "Send to a shop", "home": "Print at home", "wood": "Build from wood", "png": "For a screen"}
_HERE = Path(__file__).parent
_PLAY_PAGE = f"{PLAY}.html"
_MOST_LINKS = 8  # of one piece; more are pictures of single cards, and the folder stands for them
_LETTERS = "".join(map(chr, range(0x20, 0x7F))) + "×²–äëïöüéèßÄÖÜ"


class Link(NamedTuple):
    url: str
    name: str


class PieceEntry(NamedTuple):
    name: str
    picture: str  # a JPEG in base64, or nothing
    links: list[Link]
    facts: list[str]


class GameEntry(NamedTuple):
    anchor: str
    folder: str
    manifest: Manifest
    about: str
    scene: str  # a JPEG of the game set up, or else of its first piece
    play_url: str
    ways: dict[str, list[PieceEntry]]  # by the heading of each target
    papers: list[Link]  # the proof, its evidence and the whole spec


def index(manifests: Mapping[str, Manifest]) -> bytes:
    regular, bold = source_sans()
    page = template(_HERE / "index.html").render(
        games=[_game(folder, manifest) for folder, manifest in manifests.items()],
        styles=[font_rules(regular[0], bold[0], _LETTERS), (_HERE / "index.css").read_text("utf-8")],
    )
    return page.encode("utf-8", "replace")


def _game(folder: str, manifest: Manifest) -> GameEntry:
    files = {path: entry.label for path, entry in manifest.files.items() if entry.spec == manifest.spec}
    ways = {_HEADINGS[target]: _pieces(folder, manifest, files, target) for target in TARGETS}
    return GameEntry(
        anchor=_url(folder),
        folder=folder,
        manifest=manifest,
        about=game_named(manifest.game).about if manifest.game in GAMES else "",
        scene=manifest.pictures.get(PLAY) or next(iter(manifest.pictures.values()), ""),
        play_url=_url(f"{folder}/{_PLAY_PAGE}") if _PLAY_PAGE in files else "",
        ways={heading: pieces for heading, pieces in ways.items() if pieces},
        papers=[_link(folder, path) for path in files if "/" not in path and path != _PLAY_PAGE],
    )


def _pieces(folder: str, manifest: Manifest, files: Mapping[str, Label], target: str) -> list[PieceEntry]:
    paths: dict[str, list[str]] = {piece: [] for piece in manifest.pictures}  # they are in the game's order
    for path, label in files.items():
        if label.target == target:
            paths.setdefault(label.piece, []).append(path)
    return [
        PieceEntry(
            name=piece.replace("-", " ").capitalize(),
            picture=manifest.pictures.get(piece, ""),
            links=_links(folder, own),
            facts=_facts(files[own[0]]),
        )
        for piece, own in paths.items()
        if own
    ]


def _facts(label: Label) -> list[str]:
    return [fact for fact in (label.size, label.quantity and f"quantity: {label.quantity}", label.apart) if fact]


def _links(folder: str, paths: list[str]) -> list[Link]:
    pictures = [path for path in paths if path.endswith(".png")]
    if len(pictures) <= _MOST_LINKS:
        return [_link(folder, path) for path in paths]
    links = [_link(folder, path) for path in paths if not path.endswith(".png")]
    for parent in dict.fromkeys(path.rpartition("/")[0] for path in pictures):
        count = sum(path.startswith(f"{parent}/") for path in pictures)
        links.append(Link(_url(f"{folder}/{parent}/"), f"{count} pictures in {parent}/"))
    return links


def _link(folder: str, path: str) -> Link:
    return Link(_url(f"{folder}/{path}"), path.rpartition("/")[2])


def _url(path: str) -> str:
    return quote(os.fsencode(path))
