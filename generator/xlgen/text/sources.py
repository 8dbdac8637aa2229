"""A language's texts: the built-in file, then `text/<language>.ftl` beside each spec, then the spec's `texts`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from xlgen import bundled
from xlgen.model.digest import digest
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import suggest
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers
from xlgen.text import entry_sources

if TYPE_CHECKING:
    from xlgen.text.ftl import Entries


# The files that `xlgen init` wrote in the first release.
_RELEASED_FILES = {
    "nl": "c8968bd4830862299b7d4e29fd414adb84fd09f9fc6fc0eaa817fbd30d01be96",
    "de": "4a16b0939b038e23ea1a86dd5dc901ba8970a6768486a12b3ee5764779bb4c0c",
    "en": "20d714ba1d89930e71ed0556ba9d7724286616a95c015d126f3a9193340816b6",
}
_MOST_UNKNOWN = 20
_FLUENT_ENTRY = re.compile(r"(?m)^(-?[A-Za-z][\w-]*) *=.*\n(?:\n*[ {}].*\n)*")
_QUOTED = re.compile(r'\{\s*"[^"]*"\s*\}')  # such as {"{"}


class Sources(NamedTuple):
    built_in: str  # Fluent source of the texts that the game needs and the user does not give
    own: "Entries"
    warnings: list[Problem]


def gather(language: str, game: str, inline: Mapping[str, str], layers: Layers, files: Files) -> Sources:
    """English says which texts there are. One that is newer than a user's translation falls back."""
    english = _entries("en")
    built_in = _entries(language)
    own = _file_entries(language, layers, files) | _inline_entries(language, inline, layers)
    if not own and not built_in:
        message = f"there are no texts in the language {language}; translate {bundled.SPECS / 'text' / 'en.ftl'}"
        raise Refusal(Problem(f"{message}, and save it as text/{language}.ftl beside the spec", ("languages",)))

    lacking = [key for key in english if key.startswith((f"{game}-", "common-")) and key not in own]
    required = [key for key in lacking if key in _required_keys()]
    problems = [*_unknown(own), *(_missing(key, language) for key in required if key not in built_in)]
    if problems:
        raise Refusal(*problems)

    is_translation = not required  # a file that rewords a few texts is meant to lack the rest
    warnings = [_falling_back(lacking, language)] if is_translation and lacking else []
    source = "".join(built_in.get(key) or english[key] for key in lacking)
    return Sources(source, own, warnings)


def text_keys() -> list[str]:
    """Every text that there is."""
    return list(_entries("en"))


def slips_in(own: "Entries", values: Mapping[str, object]) -> list[Problem]:
    """Warnings about names in the user's texts that have no effect."""
    if not own:
        return []
    from xlgen.text.slips import slips

    return slips(own, _source("en"), values)


def own_files(language: str, layers: Layers, files: Files) -> Iterator[tuple[str, str]]:
    """The name and the source of each of the user's files that counts, a parent's first."""
    is_changed = False
    for name, source in _files_beside_specs(language, layers, files):
        untouched = source == _source(language) or digest(source) == _RELEASED_FILES.get(language)
        if is_changed or not untouched:  # an untouched copy from `xlgen init` changes nothing
            is_changed = True
            yield name, source


def own_sources(languages: Iterable[str], layers: Layers, files: Files) -> dict[str, str]:
    """Return the user's text files as one file for each language. Of two entries with one key, the later counts."""
    joined = {}
    for language in languages:
        sources = [source for _, source in own_files(language, layers, files)]
        if len(sources) == 1:
            joined[language] = sources[0]
        elif sources:
            entries = {entry[1]: entry[0] for source in sources for entry in _FLUENT_ENTRY.finditer(f"{source}\n")}
            joined[language] = "".join(entries.values())
    return joined


def _file_entries(language: str, layers: Layers, files: Files) -> "Entries":
    entries: Entries = {}
    for name, source in own_files(language, layers, files):
        entries |= _parse(source, name)
    return entries


def _inline_entries(language: str, inline: Mapping[str, str], layers: Layers) -> "Entries":
    english = _entries("en")
    entries: Entries = {}
    for key, text in inline.items():
        blame = layers.locate(Problem("", (f"texts.{language}.{key}",)))
        if key not in english:
            raise Refusal(replace(blame, message=f"there is no text {key[:80]}; {suggest(key, english)}"))
        try:
            entries[key] = _parse(_as_entry(key, text), "")[key]._replace(blame=blame)
        except Refusal as refusal:
            raise Refusal(replace(blame, message=refusal.problems[0].message)) from refusal
    return entries


def _as_entry(key: str, text: str) -> str:
    """A text from a spec in Fluent's syntax. Outside braces, its lines may start with anything."""
    lines = []
    depth = 0
    for line in text.split("\n"):
        if depth == 0 and line.startswith("* ") and "\n" in text:
            lines.append('{"*"}' + line[1:])
        elif depth == 0 and line.startswith(("*", "[", ".")):
            lines.append('{""}' + line)
        else:
            lines.append(line)
        unquoted = _QUOTED.sub("", line)
        depth += unquoted.count("{") - unquoted.count("}")
    return f"{key} = " + "\n ".join(lines)


def _unknown(own: "Entries") -> Iterator[Problem]:
    english = _entries("en")
    unknown = [key for key in own if key not in english and not key.startswith("-")]
    for key in unknown[:_MOST_UNKNOWN]:
        yield replace(own[key].blame, message=f"there is no text {key}; {suggest(key, english)}")


def _missing(key: str, language: str) -> Problem:
    message = f"the text {key} is missing in the language {language}; add it to text/{language}.ftl"
    return Problem(message, ("languages",))


def _falling_back(keys: list[str], language: str) -> Problem:
    stand_in = "in the built-in wording" if any(key in _entries(language) for key in keys) else "in English"
    message = (
        f"the translation into {language} lacks these newer texts, so they are printed {stand_in}: {', '.join(keys)}; "
        f"add them to text/{language}.ftl, from the en.ftl that `xlgen init` writes into an empty folder"
    )
    return Problem(message, ("languages",), severity="warning")


@lru_cache
def _required_keys() -> frozenset[str]:
    """The texts of the first release, which every translation has."""
    return frozenset((bundled.ASSETS / "required-texts.txt").read_text("utf-8").split())


def _files_beside_specs(language: str, layers: Layers, files: Files) -> Iterator[tuple[str, str]]:
    for folder in dict.fromkeys(Path(document.name).parent / "text" for document in reversed(layers.documents)):
        spellings = sorted(path for path in folder.glob("*") if path.name.lower() == f"{language}.ftl")
        path = spellings[0] if spellings else folder / f"{language}.ftl"
        if folder.parent != bundled.SPECS and files.exists(path):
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
    return entry_sources(_source(language))
