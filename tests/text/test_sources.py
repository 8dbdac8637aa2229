"""Text files that were written for an earlier release still print."""

import json
import re

import pytest

from support import DATA, SPECS, job, problems, run, variant, write, xlgen
from xlgen import bundled
from xlgen.options import Options
from xlgen.spec.files import Files
from xlgen.stages.load import load
from xlgen.text import sources

REQUIRED = (bundled.ASSETS / "required-texts.txt").read_text("utf-8").split()
NEWER = [key for key in sources.text_keys() if key not in REQUIRED and key.startswith(("common-", "masters-"))]
STILL_PRINTED = [key for key in REQUIRED if key in sources.text_keys()]


def first_release(language):
    """A translation of just the keys that the first release had, each of which says its own name."""
    write(f"text/{language}.ftl", "".join(f"{key} = Own {key.partition('-')[2]}\n" for key in STILL_PRINTED))
    return variant("masters", f"languages: [{language}]")


def entry(language, key):
    return sources.built_in_entries(language)[key]


@pytest.mark.parametrize(("language", "stand_in", "said"), [("eo", "en", "in English"), ("de", "de", "built-in")])
def test_newer_texts_fall_back_with_one_warning_that_names_them(language, stand_in, said):
    loaded, (warning,) = load(first_release(language), Options(), Files())
    assert NEWER
    assert (warning.severity, warning.place.line) == ("warning", 2)
    assert said in warning.message
    assert re.findall(r"(?:common|masters)-[a-z-]+", warning.message) == NEWER
    assert loaded.resources.texts[language].built_in == "".join(entry(stand_in, key) for key in NEWER)


def test_a_french_translation_from_before_french_was_built_in_still_prints():
    result = xlgen("build", first_release("fr"), "--only", "rules", "--target", "press")
    assert result.stderr.count("lacks these newer texts") == 1
    assert "Own winner" in run("pdftotext", "output/v/press/rules-fr.pdf", "-")


def test_a_file_that_rewords_a_few_texts_gets_no_warning():
    write("text/de.ftl", "masters-winner = Gewonnen!\n")
    assert problems(variant("masters", "languages: [de]"), severity="warning") == []


def test_a_whole_translation_gets_no_warning():
    write("text/eo.ftl", (SPECS / "text/en.ftl").read_bytes())
    assert job(variant("masters", "languages: [eo]")).resources.texts["eo"].built_in == ""


def test_a_newer_text_may_be_given_in_the_spec():
    first_release("eo")
    spec = variant("masters", "languages: [eo]", f"texts: {{eo: {{{NEWER[0]}: Nova}}}}")
    loaded, warnings = load(spec, Options(), Files())
    assert loaded.resources.texts["eo"](NEWER[0]) == "Nova"
    assert all(f"{NEWER[0]}," not in warning.message for warning in warnings)


def test_an_untouched_copy_of_the_built_in_texts_changes_nothing():
    write("text/nl.ftl", (SPECS / "text/nl.ftl").read_bytes())
    assert job(variant("masters", "languages: [nl]")).resources.texts["nl"].own == {}


OLD_COPY = """\
# As the first release had them, but for one line break.
masters-kicker = Rules for
    two players
masters-winner = Reworded.
"""


def test_an_entry_that_is_still_as_a_release_had_it_is_not_the_users_wording():
    write("text/en.ftl", OLD_COPY)
    assert list(job(variant("masters", "languages: [en]")).resources.texts["en"].own) == ["masters-winner"]


def test_every_released_key_is_on_record():
    released = json.loads((DATA / "release-1.1.0/text-keys.json").read_text("utf-8"))
    assert {*REQUIRED, *released["en"]} <= sources.released_wordings().keys()


@pytest.fixture
def retired(monkeypatch):
    """Two keys of the first release, taken out of the built-in texts."""
    keys = ["masters-winner", "masters-swap"]
    english = {key: source for key, source in sources.built_in_entries("en").items() if key not in keys}
    monkeypatch.setattr(sources, "built_in_entries", lambda language: english if language == "en" else {})
    return english


def test_retired_keys_are_accepted_with_one_warning(retired):
    write("text/en.ftl", "\nmasters-winner = Hurray.\n")
    spec = variant("masters", "languages: [en]", "texts: {en: {masters-swap: Swap.}}")
    _, (warning,) = load(spec, Options(), Files())
    assert (warning.severity, warning.place.line) == ("warning", 2)
    assert "no longer printed, so you can remove them: masters-winner, masters-swap" in warning.message


def test_a_translation_need_not_have_retired_keys(retired):
    write("text/eo.ftl", "".join(retired.values()))
    assert job(variant("masters", "languages: [eo]"))
