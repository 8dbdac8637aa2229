"""Filling in texts."""

import re

import pytest

from xlgen.text import BOLD
from xlgen.text.ftl import Formatter, built_in_source, built_in_texts, parse


@pytest.mark.parametrize("language", ["en", "nl", "de", "fr"])
def test_every_built_in_text_can_be_filled_in(language):
    values = dict.fromkeys(re.findall(r"\$([\w-]+)", built_in_source(language)), 2)
    fill = Formatter(language, {})
    assert list(built_in_texts(language)) == list(built_in_texts("en"))
    assert all(isinstance(fill(key, values), str) for key in built_in_texts(language))


def test_own_and_built_in_texts_quote_each_other():
    fill = Formatter("en", parse("masters-word-screen = { -term }\n-term = *{ common-name }*!\n", "en.ftl"))
    assert fill("masters-label-hood", {}) == f"{BOLD}Name{BOLD}!"
