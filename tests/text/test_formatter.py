"""Filling in texts."""

import re

import pytest

from xlgen.text import BOLD
from xlgen.text.ftl import Formatter, parse
from xlgen.text.sources import built_in_entries


@pytest.mark.parametrize("language", ["en", "nl", "de", "fr"])
def test_every_built_in_text_can_be_filled_in(language):
    entries = built_in_entries(language)
    source = "".join(entries.values())
    values = dict.fromkeys(re.findall(r"\$([\w-]+)", source), 2)
    fill = Formatter(language, source, {})
    assert list(entries) == list(built_in_entries("en"))
    assert all(isinstance(fill(key, values), str) for key in entries)


def test_own_and_built_in_texts_quote_each_other():
    built_in = "outer = <{ middle }>\nmiddle = lost\ninner = ({ core })\ncore = *word*\n"
    fill = Formatter("en", built_in, parse("middle = { -term }\n-term = { inner }!\n", "en.ftl"))
    assert fill("outer", {}) == f"<({BOLD}word{BOLD})!>"
    assert fill("core", {}) == f"{BOLD}word{BOLD}"
