import hashlib
import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pikepdf
import pytest

from support import COMMAND, process, run, snapshot, variant, write, xlgen

CARDS = ("--only", "cards", "--target", "press")
RULES = ("--only", "rules", "--target", "press")
TITLE = "<b>A&B</b> {x} *y* (\\)"


def build(*flags, status=0):
    return xlgen("build", "v.yaml", *flags, status=status)


def test_a_title_stays_text():
    variant("masters", f"title: '{TITLE}'", "languages: [en]")
    build("--target", "press")
    xlgen("build", "v.yaml", "--only", "cut", "--out", "cut")
    for name in ("proof", "press/board", "press/rules-en", "press/score-sheet-en", "press/job-ticket"):
        assert TITLE.replace(" ", "") in run("pdftotext", "-raw", f"output/v/{name}.pdf", "-").replace(" ", "")
    assert ElementTree.parse("cut/v/press/cut.svg").findtext("{*}title") == TITLE
    with pikepdf.open("output/v/press/board.pdf") as pdf:
        assert pdf.open_metadata()["dc:title"] == pdf.docinfo.Title == f"{TITLE}: board"
    assert "&lt;b&gt;A&amp;B&lt;/b&gt; {x}" in Path("output/index.html").read_text("utf-8")


@pytest.mark.parametrize("line", ["languages: [../../x]", "title: !!python/name:os.system ''"])
def test_a_spec_cannot_steer_the_writing(line):
    variant("shades", line)
    build(status=1)
    assert list(snapshot(Path())) == ["v.yaml"]


def test_a_damaged_record_removes_nothing():
    variant("shades")
    build(*CARDS)
    digest = hashlib.sha256(write("mine.txt", "mine").read_bytes()).hexdigest()
    record = Path("output/v/.xlgen.json")
    record.write_text(
        record.read_text().replace('"files": {', f'"files": {{"../../mine.txt": ["{digest}", "", "", ["x"]], ')
    )
    build(*CARDS)
    record.write_text("{")
    assert "xlgen did not write this file" in build(*RULES, status=1).stderr
    assert Path("mine.txt").exists()
    assert Path("output/v/press/cards.pdf").exists()


def test_a_narrowed_build_keeps_other_files_until_the_spec_changes():
    variant("shades")
    build(*CARDS, "--png", 10)
    build(*RULES)
    assert {"press/cards.pdf", "png/cards-01-circles.png", "press/rules-nl.pdf"} <= snapshot("output/v").keys()
    variant("shades", "card: {circle: 45 mm}")
    build(*RULES, "--lang", "en")
    assert set(snapshot("output/v/press")) == {"job-ticket.pdf", "rules-en.pdf"}
    assert not Path("output/v/png").exists()


def test_files_stay_however_the_same_spec_is_named():
    xlgen("init", ".")
    write("variants/shades.yaml", "extends: ../specs/shades.yaml\nfit: yes\nhand: 4  # as it was\n")
    xlgen("build", "specs/shades.yaml", *CARDS)
    for spec, flags in (("shades", []), ("variants/shades.yaml", []), ("shades", ["--lang", "en"])):
        assert xlgen("build", spec, *RULES, *flags).stderr == ""
        assert Path("output/shades/press/cards.pdf").exists()


def test_a_changed_file_that_the_spec_names_makes_the_rest_stale(built):
    header, *cards = (built / "shades/deck.csv").read_text().splitlines()
    variant("shades", "deck: {file: cards.csv}")
    for order, flags in ((cards, CARDS), (cards[::-1], RULES)):
        write("cards.csv", "\n".join([header, *order]))
        build(*flags)
    assert not Path("output/v/press/cards.pdf").exists()


def test_another_shop_leaves_no_old_card():
    variant("shades")
    build(*CARDS)
    build(*RULES, "--shop", "meinspiel")
    assert not Path("output/v/press/cards.pdf").exists()


def test_files_of_others_are_neither_removed_nor_overwritten():
    variant("shades")
    build(*RULES)
    for name in ("notes.txt", "cards.pdf"):
        write(f"output/v/press/{name}", "mine")
    variant("shades", "languages: [en]")
    build(*RULES)
    assert "cards.pdf:1:1: xlgen did not write this file" in build(*CARDS, status=1).stderr
    files = snapshot("output/v/press")
    assert set(files) == {"notes.txt", "cards.pdf", "rules-en.pdf", "job-ticket.pdf"}
    assert files["notes.txt"] == files["cards.pdf"] == b"mine"
    write("output/index.html", "mine")
    assert "index.html:1:1: xlgen did not write" in build(*RULES, status=1).stderr


@pytest.fixture
def earlier():
    """An earlier build, and a spec that has changed since."""
    variant("shades")
    build(*RULES)
    variant("shades", "title: Changed", "languages: [de, en]")
    return snapshot("output")


def test_one_spec_that_fails_holds_back_all(earlier):
    build(variant("masters", "rows: 4", name="other.yaml"), *RULES, status=1)
    assert snapshot("output") == earlier


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")
def test_a_disk_that_really_takes_no_more(earlier):
    def limit():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    result = process("build", "v.yaml", *RULES, preexec_fn=limit)
    assert (result.returncode, "nothing was changed" in result.stderr) == (1, True)
    assert snapshot("output") == earlier


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("number", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_build_that_is_stopped(earlier, number):
    slow = variant("shades", "deck: {cards: 160}", name="slow.yaml")
    warned = variant("masters", "colours: [red, brown, green, black]", name="warned.yaml")
    command = [*COMMAND, "build", "v.yaml", slow, warned]
    heeded = partial(signal.signal, getattr(signal, number), signal.SIG_DFL)  # a background job ignores some signals
    settings = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True, "preexec_fn": heeded}
    with subprocess.Popen(command, **settings) as running:
        assert "warning" in running.stderr.readline()  # the work begins after the warnings
        time.sleep(0.2)
        os.killpg(running.pid, getattr(signal, number))
        assert "Traceback" not in running.stderr.read()
    assert running.returncode == 1
    assert snapshot("output") == earlier


def test_two_specs_with_one_stem_are_refused():
    specs = variant("shades", name="a/game.yaml"), variant("masters", name="b/Game.yml")
    assert "would share the folder" in xlgen("build", *specs, status=1).stderr


def test_dates_come_from_source_date_epoch(monkeypatch):
    variant("shades")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    build(*CARDS)
    with pikepdf.open("output/v/press/cards.pdf") as pdf:
        assert pdf.docinfo.CreationDate == "D:20231114221320+00'00'"
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "today")
    build(*CARDS, status=2)
