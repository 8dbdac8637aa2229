"""Gathers the user's texts in a language: `text/<language>.ftl` beside each spec, and then the spec's `texts`.

The built-in en.ftl says which texts there are. A key that a release had and en.ftl lacks is retired.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from xlgen import bundled
from xlgen.migrations import is_released_wording, released_wordings
from xlgen.model.problems import Problem, Refusal
from xlgen.model.wording import suggest
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers
from xlgen.text.ftl import Entries, TextEntry, built_in_source, built_in_texts, parse

_MOST_UNKNOWN = 20
_STRING_LITERAL = re.compile(r'\{\s*"[^"]*"\s*\}')  # such as {"{"}


def own_texts(language: str, inline: Mapping[str, str], layers: Layers, files: Files) -> Entries:
    """Return the texts that the user wrote in one language."""
    own = _file_entries(language, layers, files) | _inline_entries(language, inline, layers)
    if not own and not built_in_source(language):
        cause = f"there are no texts in the language {language}"
        english = bundled.SPECS / "text" / "en.ftl"
        remedy = f"translate {english}, and save it as text/{language}.ftl beside the spec"
        raise Refusal(Problem(cause, remedy, ("languages",)))
    unknown = [key for key in own if not _is_known(key) and not key.startswith("-")]
    if unknown:
        raise Refusal(*(_no_such_text(key, own[key].blame) for key in unknown[:_MOST_UNKNOWN]))
    return own


def gaps(language: str, game: str, own: Entries) -> Iterator[Problem]:
    """Warn of the texts that a translation lacks, and of the user's texts that are retired."""
    prefixes = (f"{game}-", "common-")
    if not built_in_source(language):
        lacking = [key for key in built_in_texts("en") if key.startswith(prefixes) and key not in own]
        if lacking:
            cause = f"the translation into {language} lacks these texts, which are printed in English"
            remedy = f"add them to text/{language}.ftl, from the en.ftl that `xlgen init` writes into an empty folder"
            yield Problem(f"{cause}: {', '.join(lacking)}", remedy, ("languages",), severity="warning")
    retired = [key for key in own if key.startswith(prefixes) and key not in built_in_texts("en")]
    if retired:
        cause = f"these texts ({language}) are no longer printed, so you can remove them: {', '.join(retired)}"
        yield replace(own[retired[0]].blame, cause=cause, severity="warning")


def has_texts(language: str, layers: Layers, files: Files) -> bool:
    """Return whether the language is built in, or has a text file beside one of the spec's files."""
    return bool(built_in_source(language)) or any(map(files.exists, _text_paths(language, layers)))


def own_sources(languages: Iterable[str], layers: Layers, files: Files) -> dict[str, str]:
    """Return the entries that the user wrote in text files, as one Fluent source for each language that has any."""
    sources = {}
    for language in languages:
        if entries := _file_entries(language, layers, files):
            sources[language] = "".join(f"{entry.source}\n" for entry in entries.values())
    return sources


def _text_paths(language: str, layers: Layers) -> Iterator[Path]:
    for folder in dict.fromkeys(Path(document.name).parent / "text" for document in reversed(layers.documents)):
        if folder.parent not in bundled.SPEC_FOLDERS:
            spellings = (path for path in folder.glob("*") if path.name.lower() == f"{language}.ftl")
            yield min(spellings, default=folder / f"{language}.ftl")


def _file_entries(language: str, layers: Layers, files: Files) -> Entries:
    """Return the entries in the user's text files, except those that are still as `xlgen init` wrote them.

    Those are left out so that a copy from an earlier release does not hold on to its old wording.
    """
    entries: Entries = {}
    for path in filter(files.exists, _text_paths(language, layers)):
        source = files.text(path, Problem(keys=("languages",)))
        if entries or source != built_in_source(language):  # an untouched copy need not be parsed
            entries |= parse(source, str(path))
    return {key: entry for key, entry in entries.items() if not _is_our_wording(language, key, entry)}


def _is_our_wording(language: str, key: str, entry: TextEntry) -> bool:
    current = built_in_texts(language).get(key)
    is_current = current is not None and current.equals(entry.node, ignored_fields=["span", "comment"])
    return is_current or is_released_wording(language, key, entry.source)


def _inline_entries(language: str, inline: Mapping[str, str], layers: Layers) -> Entries:
    entries: Entries = {}
    for key, text in inline.items():
        blame = layers.locate(Problem(keys=(f"texts.{language}.{key}",)))
        if not _is_known(key):
            raise Refusal(_no_such_text(key, blame))
        try:
            entries[key] = parse(_as_entry(key, text), "")[key]._replace(blame=blame)
        except Refusal as refusal:
            raise Refusal(replace(refusal.problems[0], keys=blame.keys, place=blame.place)) from refusal
    return entries


def _as_entry(key: str, text: str) -> str:
    """Return a text from a spec in Fluent's syntax. Outside braces, the text's lines may start with any character."""
    lines = []
    depth = 0
    for line in (text or '{""}').split("\n"):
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
    return key in built_in_texts("en") or key in released_wordings()


def _no_such_text(key: str, blame: Problem) -> Problem:
    return blame.saying(f"there is no text {key[:80]}", suggest(key, built_in_texts("en")))
