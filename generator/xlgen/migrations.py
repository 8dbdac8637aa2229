"""Opens what users stored with earlier releases, so that the rest of xlgen knows only today's formats."""

import json
from functools import cache
from typing import Any

from xlgen import bundled
from xlgen.model.digest import digest

RELEASED_TEXTS = bundled.ASSETS / "released-texts.txt"  # each line has a key, and the digests of its released wordings

# A stored text may still select on these variables. They have the values that describe today's pieces.
RETIRED_VARIABLES = {"stack": 0, "line": "no"}

# Until 1.2.0, the index page had this line in place of a digest of itself.
UNSEALED_INDEX = b'<meta name="generator" content="xlgen">'


def migrated(values: dict[str, Any]) -> dict[str, Any]:
    """Return the values of a spec or a shop preset, without the keys and names that no longer exist."""
    values = dict(values)
    adjustable = _words(values.get("fit"))
    if "playoff" in adjustable or _words(values.get("playoff")) in ([], ["noted"]):
        values.pop("playoff", None)  # penalties in a play-off are always noted
    if "playoff" in adjustable:
        values["fit"] = [key for key in adjustable if key != "playoff"] or "no"
    if "reprint" in _words(values.get("makes")):
        values["makes"] = [name.replace("reprint", "cards") for name in _words(values["makes"])]
    return values


def _words(value: Any) -> list[str]:
    items = value.split(",") if isinstance(value, str) else value or []
    return [str(item).strip().lower() for item in items]


def wording_digest(language: str, entry: str) -> str:
    """Return a short digest of a text's Fluent source, which is the same wherever its lines break."""
    return digest(language, *entry.split())[:8]


@cache
def released_wordings() -> dict[str, list[str]]:
    """Return every text key that a release had, with the digests of its wordings."""
    lines = map(str.split, RELEASED_TEXTS.read_text("utf-8").splitlines())
    return {key: digests for key, *digests in lines}


def is_released_wording(language: str, key: str, entry: str) -> bool:
    """Return whether the entry is still as `xlgen init` of some release wrote it."""
    return wording_digest(language, entry) in released_wordings().get(key, ())


def recorded_digests(record: bytes) -> dict[str, str]:
    """Return the digest of each file in any release's .xlgen.json, or nothing if the record is damaged."""
    try:
        return {path: str(entry[0]) for path, entry in json.loads(record)["files"].items()}
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return {}
