"""A language's texts: the built-in file, then `text/<language>.ftl` beside each spec, then the spec's `texts`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from xlgen import bundled
from xlgen.core import Problem, Refusal, suggest
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers

if TYPE_CHECKING:
    from xlgen.text.ftl import Entries


def gather(language: str, game: str, inline: Mapping[str, str], layers: Layers, files: Files) -> tuple[str, "Entries"]:
    """The built-in source that the game needs, and the user's own entries. English says which texts there are."""
    english, built_in = _entries("en"), _entries(language)
    own: Entries = {}
    for name, source in _own_files(language, layers, files):
        if own or source != _source(language):  # an untouched copy from `xlgen init` changes nothing
            own |= _parse(source, name)
    for key, text in inline.items():
        blame = layers.locate(Problem("", (f"texts.{language}.{key}",)))
        if key not in english:
            raise Refusal(replace(blame, message=f"there is no text {key[:80]}; {suggest(key, english)}"))
        try:
            own[key] = _parse(f"{key} = {text}", "")[key]._replace(blame=blame)
        except Refusal as refusal:
            raise Refusal(replace(blame, message=refusal.problems[0].message)) from refusal
    if not own and not built_in:
        message = f"there are no texts in the language {language}; translate {bundled.SPECS / 'text' / 'en.ftl'}"
        raise Refusal(Problem(f"{message}, and save it as text/{language}.ftl beside the spec", ("languages",)))
    needed = [key for key in english if key.startswith((f"{game}-", "common-"))]
    unknown = [key for key in own if key not in english and not key.startswith("-")]
    problems = [
        replace(own[key].blame, message=f"there is no text {key}; {suggest(key, english)}") for key in unknown[:20]
    ]
    problems += [
        Problem(f"the text {key} is missing in the language {language}; add it to text/{language}.ftl", ("languages",))
        for key in needed
        if key not in own and key not in built_in
    ]
    if problems:
        raise Refusal(*problems)
    return "".join(built_in[key] for key in needed if key not in own), own


def _own_files(language: str, layers: Layers, files: Files) -> Iterator[tuple[str, str]]:
    for folder in dict.fromkeys(Path(document.name).parent / "text" for document in reversed(layers.documents)):
        spellings = sorted(path for path in folder.glob("*") if path.name.lower() == f"{language}.ftl")
        if folder.parent != bundled.SPECS and files.exists(path := next(iter(spellings), folder / f"{language}.ftl")):
            yield str(path), files.text(path, Problem("", ("languages",)))


def _parse(source: str, name: str) -> "Entries":
    from xlgen.text.ftl import parse

    return parse(source, name)


@lru_cache
def _source(language: str) -> str:
    path = bundled.SPECS / "text" / f"{language}.ftl"
    return path.read_text("utf-8") if path.is_file() else ""


@lru_cache
def _entries(language: str) -> dict[str, str]:
    """The source of each built-in entry. In our own files, an entry is a key and the indented lines below it."""
    return {entry[1]: entry[0] for entry in re.finditer(r"(?m)^([a-z-]+) =.*\n(?: .*\n)*", _source(language))}
