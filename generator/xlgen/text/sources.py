"""Gathers a language's texts: the built-in file, then `text/<language>.ftl` beside each spec, then the spec's `texts`.

The built-in en.ftl says which texts there are. A key that an earlier release had and en.ftl lacks is retired.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from xlgen import bundled
from xlgen.model.digest import digest
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import suggest
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers
from xlgen.text.ftl import Entries, parse

RELEASED_TEXTS = bundled.ASSETS / "released-texts.txt"  # each line has a key, and the digests of its released wordings
_REQUIRED_TEXTS = bundled.ASSETS / "required-texts.txt"  # the keys of the first release, which every translation has
_MOST_UNKNOWN = 20
_BUILT_IN_ENTRY = re.compile(r"(?m)^([a-z][a-z0-9-]*) =.*\n(?:\n* .*\n)*")  # a key, and the indented lines below it
_STRING_LITERAL = re.compile(r'\{\s*"[^"]*"\s*\}')  # such as {"{"}


class Sources(NamedTuple):
    built_in: str  # Fluent source of the texts that the game needs and the user does not give
    own: Entries
    warnings: list[Problem]


def gather(language: str, game: str, inline: Mapping[str, str], layers: Layers, files: Files) -> Sources:
    """Return the texts of a game in one language. A text that is newer than a user's translation falls back."""
    english = built_in_entries("en")
    built_in = built_in_entries(language)
    own = _file_entries(language, layers, files) | _inline_entries(language, inline, layers)
    if not own and not built_in:
        message = f"there are no texts in the language {language}; translate {bundled.SPECS / 'text' / 'en.ftl'}"
        raise Refusal(Problem(f"{message}, and save it as text/{language}.ftl beside the spec", keys=("languages",)))

    prefixes = (f"{game}-", "common-")
    lacking = [key for key in english if key.startswith(prefixes) and key not in own]
    required = set(_REQUIRED_TEXTS.read_text("utf-8").split()).intersection(lacking)
    missing = [_missing(key, language) for key in lacking if key in required and key not in built_in]
    if problems := [*_unknown(own), *missing]:
        raise Refusal(*problems)

    warnings = []
    if lacking and not required:  # this is a whole translation, and not a file that rewords a few texts
        warnings.append(_fallback_warning(lacking, language))
    if retired := [key for key in own if key.startswith(prefixes) and key not in english]:
        message = f"these texts ({language}) are no longer printed, so you can remove them: {', '.join(retired)}"
        warnings.append(replace(own[retired[0]].blame, cause=message, severity="warning"))
    source = "".join(built_in.get(key) or english[key] for key in lacking)
    return Sources(source, own, warnings)


def has_texts(language: str, layers: Layers, files: Files) -> bool:
    """Return whether the language is built in, or has a text file beside one of the spec's files."""
    return bool(built_in_entries(language)) or any(map(files.exists, _text_paths(language, layers)))


def text_keys() -> list[str]:
    return list(built_in_entries("en"))


@cache
def built_in_entries(language: str) -> dict[str, str]:
    """Return the source of each built-in text by its key, or nothing for a language that is not built in."""
    return {entry[1]: entry[0] for entry in _BUILT_IN_ENTRY.finditer(_built_in_source(language))}


def _built_in_source(language: str) -> str:
    path = bundled.SPECS / "text" / f"{language}.ftl"
    return path.read_text("utf-8") if path.is_file() else ""


def own_sources(languages: Iterable[str], layers: Layers, files: Files) -> dict[str, str]:
    """Return the entries that the user wrote in text files, as one Fluent source for each language that has any."""
    sources = {}
    for language in languages:
        if entries := _file_entries(language, layers, files):
            sources[language] = "".join(f"{entry.source}\n" for entry in entries.values())
    return sources


def wording_digest(language: str, entry: str) -> str:
    """Return a short digest of an entry's source, which is the same wherever its lines break."""
    return digest(language, *entry.split())[:8]


@cache
def released_wordings() -> dict[str, list[str]]:
    """Return every key that a release had, with the digests of its wordings."""
    lines = map(str.split, RELEASED_TEXTS.read_text("utf-8").splitlines())
    return {key: digests for key, *digests in lines}


def _text_paths(language: str, layers: Layers) -> Iterator[Path]:
    for folder in dict.fromkeys(Path(document.name).parent / "text" for document in reversed(layers.documents)):
        if folder.parent != bundled.SPECS:
            spellings = (path for path in folder.glob("*") if path.name.lower() == f"{language}.ftl")
            yield min(spellings, default=folder / f"{language}.ftl")


def _file_entries(language: str, layers: Layers, files: Files) -> Entries:
    """Return the entries in the user's text files, except those that are still as `xlgen init` wrote them.

    Those are left out so that a copy from an earlier release does not hold on to its old wording.
    """
    entries: Entries = {}
    for path in filter(files.exists, _text_paths(language, layers)):
        source = files.text(path, Problem(keys=("languages",)))
        if entries or source != _built_in_source(language):  # an untouched copy need not be parsed
            entries |= parse(source, str(path))
    return {key: entry for key, entry in entries.items() if not _is_our_wording(language, key, entry.source)}


def _is_our_wording(language: str, key: str, entry: str) -> bool:
    current = wording_digest(language, built_in_entries(language).get(key, ""))
    return wording_digest(language, entry) in (current, *released_wordings().get(key, ()))


def _inline_entries(language: str, inline: Mapping[str, str], layers: Layers) -> Entries:
    entries: Entries = {}
    for key, text in inline.items():
        blame = layers.locate(Problem(keys=(f"texts.{language}.{key}",)))
        if not _is_known(key):
            raise Refusal(_no_such_text(key, blame))
        try:
            entries[key] = parse(_as_entry(key, text), "")[key]._replace(blame=blame)
        except Refusal as refusal:
            raise Refusal(blame.saying(refusal.problems[0].cause, refusal.problems[0].remedy)) from refusal
    return entries


def _as_entry(key: str, text: str) -> str:
    """Return a text from a spec in Fluent's syntax. Outside braces, the text's lines may start with any character."""
    lines = []
    depth = 0
    for line in text.split("\n"):
        if depth == 0 and line.startswith("* ") and "\n" in text:
            lines.append('{"*"}' + line[1:])
        elif depth == 0 and line.startswith(("*", "[", ".")):
            lines.append('{""}' + line)
        else:
            lines.append(line)
        unquoted = _STRING_LITERAL.sub("", line)
        depth += unquoted.count("{") - unquoted.count("}")
    return f"{key} = " + "\n ".join(lines)


def _is_known(key: str) -> bool:
    return key in built_in_entries("en") or key in released_wordings()


def _unknown(own: Entries) -> list[Problem]:
    unknown = [key for key in own if not _is_known(key) and not key.startswith("-")]
    return [_no_such_text(key, own[key].blame) for key in unknown[:_MOST_UNKNOWN]]


def _no_such_text(key: str, blame: Problem) -> Problem:
    return blame.saying(f"there is no text {key[:80]}", suggest(key, text_keys()))


def _missing(key: str, language: str) -> Problem:
    cause = f"the text {key} is missing in the language {language}"
    remedy = f"add it to text/{language}.ftl"
    return Problem(cause, remedy, ("languages",))


def _fallback_warning(keys: list[str], language: str) -> Problem:
    stand_in = "in the built-in wording" if built_in_entries(language) else "in English"
    cause = (
        f"the translation into {language} lacks these newer texts, so they are printed {stand_in}: {', '.join(keys)}"
    )
    remedy = f"add them to text/{language}.ftl, from the en.ftl that `xlgen init` writes into an empty folder"
    return Problem(cause, remedy, ("languages",), severity="warning")
