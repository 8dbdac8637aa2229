"""Where a language's texts come from: the built-in ones, the user's file and the spec."""

import re

from support import DATA, SPECS, job, problems, variant, write
from xlgen.text.ftl import built_in_texts

FIRST_TRANSLATION = (DATA / "format-1/text/eo.ftl").read_text("utf-8")


def test_a_translation_of_the_first_release_is_told_exactly_which_texts_it_lacks():
    write("text/eo.ftl", FIRST_TRANSLATION)
    lacking, retired, *_ = problems(variant("masters", "languages: [eo]"), severity="warning")
    stored = re.findall(r"(?m)^([a-z-]+) =", FIRST_TRANSLATION)
    newer = [key for key in built_in_texts("en") if key.startswith(("common-", "masters-")) and key not in stored]
    assert re.findall(r"(?:common|masters)-[a-z-]+", lacking["message"]) == newer != []
    assert "no longer printed" in retired["message"]


def test_a_text_that_a_translation_lacks_may_be_given_in_the_spec():
    write("text/eo.ftl", re.sub(r"(?m)^masters-winner =.*\n", "", (SPECS / "text/en.ftl").read_text("utf-8")))
    spec = variant("masters", "languages: [eo]", "texts: {eo: {masters-winner: Nova}}")
    assert job(spec).resources.texts["eo"]("masters-winner") == "Nova"


def test_a_file_that_rewords_a_few_texts_gets_no_warning_and_keeps_the_others_in_its_language():
    write("text/de.ftl", "masters-winner = Gewonnen!\n")
    text = job(variant("masters", "languages: [de]")).resources.texts["de"]
    assert (text("masters-winner"), text("masters-maker")) == ("Gewonnen!", "Codierer")


def test_an_untouched_copy_of_the_built_in_texts_changes_nothing():
    write("text/nl.ftl", (SPECS / "text/nl.ftl").read_bytes())
    assert job(variant("masters", "languages: [nl]")).resources.texts["nl"].own == {}


def test_an_entry_that_is_still_as_a_release_had_it_is_not_the_users_wording():
    write("text/en.ftl", "masters-tray-heading = Tray out of\n    a colour?\nmasters-winner = Reworded.\n")
    assert list(job(variant("masters", "languages: [en]")).resources.texts["en"].own) == ["masters-winner"]
