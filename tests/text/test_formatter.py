"""The short cuts in filling in built-in texts, against Fluent's own way."""

import re

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from xlgen import bundled
from xlgen.text import BOLD, entry_sources
from xlgen.text.ftl import Formatter, parse


@pytest.mark.parametrize("language", ["en", "nl", "de"])
def test_every_built_in_text_reads_as_fluent_alone_has_it(language):
    source = (bundled.SPECS / "text" / f"{language}.ftl").read_text("utf-8")
    values = dict.fromkeys(re.findall(r"\$([\w-]+)", source), 2)
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentParser().parse(source))
    keys = list(entry_sources(source))
    assert len(keys) > 100
    for key in keys:
        expected, errors = bundle.format_pattern(bundle.get_message(key).value, values)
        assert errors == []
        assert Formatter(language, source, {})(key, values).replace(BOLD, "*") == expected


def test_own_and_built_in_texts_quote_each_other():
    built_in = "outer = <{ middle }>\nmiddle = lost\ninner = ({ core })\ncore = *word*\n"
    fill = Formatter("en", built_in, parse("middle = { -term }\n-term = { inner }!\n", "en.ftl"))
    assert fill("outer", {}) == f"<({BOLD}word{BOLD})!>"
    assert fill("core", {}) == f"{BOLD}word{BOLD}"
