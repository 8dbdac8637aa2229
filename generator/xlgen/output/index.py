"""index.html: every piece as a picture, with its files and what to print them on."""

import os
from collections.abc import Mapping
from html import escape
from urllib.parse import quote

from xlgen.output.manifest import Manifest
from xlgen.support import bundled
from xlgen.targets import TARGETS
from xlgen.targets.document import Label

SIGNATURE = '<meta name="generator" content="xlgen">'
_HEADINGS = {name: listing.heading for name, listing in TARGETS.items()} | {"": "Files"}


def index(manifests: Mapping[str, Manifest]) -> bytes:
    games = "\n".join(_game(name, manifest) for name, manifest in manifests.items())
    links = " ".join(f'<a href="#{_url(name)}">{escape(name)}</a>' for name in manifests)
    page = f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
{SIGNATURE}
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Games to print</title>
<link rel="icon" href="data:,">
<style>
{(bundled.ASSETS / "index.css").read_text("utf-8")}</style>
</head>
<body>
<nav><h1>Games to print</h1> {links}</nav>
{games}
</body>
</html>
"""
    return page.encode("utf-8", "replace")


def _game(name: str, manifest: Manifest) -> str:
    pieces: dict[str, dict[str, Label]] = {piece: {} for piece in manifest.pictures}
    for path, entry in manifest.files.items():
        if entry.spec == manifest.spec:
            pieces.setdefault(entry.label.piece, {})[path] = entry.label
    claims = "".join(f"<li><b>{escape(verdict)}</b> {escape(statement)}</li>" for verdict, statement in manifest.claims)
    cards = "\n".join(
        _piece(name, piece, files, manifest.pictures.get(piece)) for piece, files in pieces.items() if files
    )
    return (
        f'<section id="{_url(name)}">\n<header><h2>{escape(manifest.title)}</h2><div><p>{escape(manifest.verdict)}</p>'
        f'<ul>{claims}</ul></div></header>\n<div class="pieces">\n{cards}\n</div>\n</section>'
    )


def _piece(folder: str, piece: str, files: Mapping[str, Label], picture: str | None) -> str:
    title, rows = escape(piece.replace("-", " ").capitalize()), []
    for target, heading in _HEADINGS.items():
        if not (paths := [path for path, label in files.items() if label.target == target]):
            continue
        label = files[paths[0]]
        shown = paths if target != "png" else [path for path in paths if "/tts-" in path] or paths[:3]
        links = " ".join(
            f'<a href="{_url(f"{folder}/{path}")}">{escape(path.rpartition("/")[2])}</a>' for path in shown
        )
        facts = [label.size, label.stock, *([label.quantity, label.sides] if target == "home" else [])]
        more = f"and {len(paths) - len(shown)} more in png/" if len(paths) > len(shown) else ""
        rows.append(
            f"<dt>{heading}</dt><dd>{links}<small>{escape('; '.join(filter(None, facts)) or more)}</small></dd>"
        )
    image = f'<figure><img alt="{title}" src="data:image/jpeg;base64,{escape(picture)}"></figure>' if picture else ""
    return f"<article>{image}<h3>{title}</h3><dl>{''.join(rows)}</dl></article>"


def _url(path: str) -> str:
    return quote(os.fsencode(path))
