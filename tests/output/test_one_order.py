"""A spec's folder holds one order: one version of the spec, and exactly the files on its tickets."""

import random
import re
from pathlib import Path

import pytest

from reading import deck, label, pages, text
from support import SMALL, SPECS, snapshot, variant, write, xlgen

pytestmark = pytest.mark.usefixtures("quick_decks")

PRESETS = sorted(path.stem for path in (SPECS / "shops").glob("*.yaml"))
BOXED = (*SMALL, "languages: [en]", "pieces: [cards, rule-cards, box]")
PRESS = ("--target", "press")


def build(*flags, status=0):
    return xlgen("build", "v.yaml", *flags, status=status)


def assert_ticket_lists_its_folder(folder):
    listed = set(re.findall(r"(?<![\w/-])[\w-]+\.(?:pdf|svg|dxf)", text(folder / "job-ticket.pdf")))
    uploads = {path.name for path in folder.parent.glob("upload/**/*.pdf")} if folder.name == "press" else set()
    assert listed - uploads == {path.name for path in folder.iterdir()} - {"job-ticket.pdf"} - uploads, folder


def names(folder):
    return {path.stem for path in Path(folder).iterdir()} - {"job-ticket", "calibration"}


SHEETS = {"rules-en", "score-sheet-en"}
IN_PRESS = {
    "generic": {"cards", "rule-cards-en", "box"},
    "sra3": {"cards-imposed", "box"},
    "thegamecrafter": set(),
}


@pytest.mark.parametrize("shop", PRESETS)
def test_the_files_of_shades_are_those_on_the_tickets(shop):
    variant("shades", *SMALL, "languages: [en]")
    build("--shop", shop)
    assert names("output/v/press") == {*IN_PRESS.get(shop, {"box"}), "ink-chart", *SHEETS}
    assert names("output/v/home") == {"cards", "rule-cards-en", "box", "ink-chart", *SHEETS}
    assert Path("output/v/upload").exists() == (shop not in ("generic", "sra3"))
    for target in ("press", "home"):
        assert_ticket_lists_its_folder(Path("output/v", target))


@pytest.mark.parametrize(
    ("name", "pieces"),
    [("masters", {"board", "pawns", "pegs", "screen"}), ("masters-wood", {"pawns"}), ("own", set())],
)
def test_the_files_of_masters_are_those_on_the_tickets(built, name, pieces):
    if name == "own":
        xlgen("build", variant("masters", "own_table: yes"))
    folder = Path("output/v") if name == "own" else built / name
    sheets = {f"{piece}-{language}" for piece in ("rules", "score-sheet") for language in ("nl", "de", "en")}
    for target in ("press", "home"):
        assert names(folder / target) - {"screen-die"} == pieces | sheets
        assert_ticket_lists_its_folder(folder / target)


def test_the_same_build_twice_changes_nothing():
    variant("shades", *BOXED)
    build()
    before = snapshot("output")
    assert "removed" not in build().stderr
    assert snapshot("output") == before


class TestAfterABuildOfABoxedDeck:
    @pytest.fixture(autouse=True)
    def before(self, quick_decks):
        variant("shades", *BOXED)
        build(*PRESS)
        return snapshot("output")

    @pytest.mark.parametrize("name", ["press/box.pdf", "spec.yaml"])
    def test_an_edited_file_stops_the_next_build_until_it_is_moved(self, before, name):
        edited = write(f"output/v/{name}", "mine")
        assert f"{edited}:1:1: someone has edited this file" in build(*PRESS, status=1).stderr
        assert snapshot("output") == before | {f"v/{name}": b"mine"}
        edited.rename("mine")
        build(*PRESS)
        assert snapshot("output") == before

    @pytest.mark.parametrize(
        ("lines", "words"),
        [(["deck: {seed: 2}"], "other cards"), (["card: {width: 70 mm}"], "another size")],
    )
    def test_a_reprint_of_another_deck_is_refused_and_its_own_spec_works(self, before, lines, words):
        variant("first.yaml", *lines, name="v.yaml")
        variant("shades", *BOXED, name="first.yaml")
        said = build("--cards", 3, status=1).stderr
        assert words in said
        assert snapshot("output") == before
        xlgen("build", said.split()[-1], "--cards", 3)
        assert label(pages("output/spec/reprint/press/cards.pdf")[1].letters) == deck("output/v/deck.csv")[2]

    def test_a_reprint_is_an_order_of_its_own_and_changes_nothing_else(self, before):
        build("--cards", "3,7")
        after = snapshot("output")
        assert {name: after[name] for name in before} == before
        assert all(name.startswith("v/reprint/") for name in after.keys() - before.keys())
        for target in ("press", "home"):
            assert names(f"output/v/reprint/{target}") == {"cards"}
            assert_ticket_lists_its_folder(Path("output/v/reprint", target))
        build("--cards", 3, "--shop", "generic")
        assert len(pages("output/v/reprint/press/cards.pdf")) == 2

    def test_more_languages_are_another_version_so_no_box_is_left_too_small(self):
        build("--only", "rule-cards", "--lang", "nl", "--lang", "de", *PRESS)
        assert names("output/v/press") == {"rule-cards-nl", "rule-cards-de"}

    def test_a_proof_of_another_version_is_refused(self, before):
        variant("shades", *BOXED, "title: Other")
        assert "another version" in xlgen("prove", "v.yaml", "--games", 0, "--out", "output", status=1).stderr
        assert snapshot("output") == before

    def test_an_edited_upload_stops_a_build_for_another_shop(self):
        build(*PRESS, "--shop", "drivethrucards")
        write("output/v/upload/deck.pdf", "mine")
        assert "deck.pdf:1:1: someone has edited" in build(*PRESS, "--shop", "meinspiel", status=1).stderr

    def test_files_for_one_shop_never_lie_under_the_spec_of_another(self):
        build(*PRESS, "--shop", "sra3")
        assert "shop: sra3" in Path("output/v/spec.yaml").read_text()
        build("--target", "home")
        assert not Path("output/v/press").exists()


@pytest.mark.parametrize("seed", range(4))
def test_no_sequence_of_builds_edits_and_reprints_mixes_a_folder_or_loses_an_edit(seed):
    chance = random.Random(seed)
    folder = Path("output/v")
    edits = {}
    fresh = {}

    def as_built_afresh():
        """All files of the version that spec.yaml describes."""
        spec = (folder / "spec.yaml").read_bytes()
        if spec not in fresh:
            xlgen("build", write("afresh/v.yaml", spec), "--out", f"afresh/{len(fresh)}", *PRESS)
            fresh[spec] = snapshot(f"afresh/{len(fresh)}/v")
        return fresh[spec]

    variant("shades", *BOXED)
    build(*PRESS)
    for step in range(14):
        action = chance.choice(["build", "build", "build", "change", "edit", "tidy", "reprint", "prove"])
        before = snapshot("output")
        result = None
        if action == "change":
            variant("shades", *BOXED, chance.choice(["title: Other", "card: {circle: 45}", "declare: never"]))
        elif action == "edit":
            path = chance.choice(sorted(folder.glob("**/*.pdf")) or [folder / "proof.json"])
            edits[path] = write(path, f"edit {step}").read_bytes()
        elif action == "tidy":
            for path in edits:
                path.unlink()
            edits.clear()
        elif action == "reprint":
            result = build("--cards", chance.randint(1, 12), *PRESS, status=None)
        elif action == "prove":
            result = xlgen("prove", "v.yaml", "--games", 0, "--out", "output", status=None)
        else:
            narrowing = chance.choice([["--only", "cards"], ["--only", "box"], ["--only", "rules"], ["--lang", "nl"]])
            result = build(*PRESS, *narrowing, "--shop", chance.choice(["generic", "generic", "sra3"]), status=None)

        assert {path: path.read_bytes() for path in edits} == edits, step
        if result and result.exit_code:
            assert (result.exit_code, snapshot("output")) == (1, before), step
        for path in {*folder.glob("press/*"), folder / "deck.csv"} - {folder / "press/job-ticket.pdf", *edits}:
            assert path.read_bytes() == as_built_afresh()[path.relative_to(folder).as_posix()], (step, path)
        if action == "build" and not result.exit_code:
            assert_ticket_lists_its_folder(folder / "press")
