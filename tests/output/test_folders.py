"""Output folders as people have them, and what is said when one will not do."""

import errno
import hashlib
import json
import os
import shutil
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from support import COMMAND, snapshot, variant, write, xlgen
from xlgen import build as flow
from xlgen.output.disk import cannot_write
from xlgen.output.lock import locked
from xlgen.output.record import read_record

PEGS = ("--only", "pegs", "--target", "press")
CARDS = ("--only", "cards", "--target", "press")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and POSIX rights")


def test_builds_into_one_folder_take_turns(monkeypatch):
    """The second starts once the first has read the record, and must see all that the first then writes."""
    write("shop.yaml", "extends: generic\nsplit: yes\n")
    variant("shades")
    draw = flow.draw
    others = []

    def draw_while_another_starts(*arguments):
        command = [*COMMAND, "build", "v.yaml", *CARDS, "--shop", "shop.yaml"]
        others.append(subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True))
        assert any("waiting for another run that writes to output" in line for line in others[0].stderr)
        return draw(*arguments)

    monkeypatch.setattr(flow, "draw", draw_while_another_starts)
    xlgen("build", "v.yaml", *CARDS)
    others[0].communicate()
    assert others[0].returncode == 0
    monkeypatch.setattr(flow, "draw", draw)
    xlgen("build", "v.yaml", *CARDS, "--shop", "shop.yaml", "--out", "alone")
    assert snapshot("output") == snapshot("alone")


def test_a_run_that_fails_leaves_no_folder_and_no_lock():
    xlgen("build", variant("masters", "rows: 4"), *PEGS, "--out", "deep/er", status=1)
    assert not Path("deep").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs flock")
@pytest.mark.filterwarnings("error")
def test_a_disk_without_locks_still_builds(monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.ENOSYS, "Function not implemented")

    monkeypatch.setattr("fcntl.flock", refuse)
    said = []
    with locked(Path("output"), said.append):
        write("output/file", "written")
    assert ["has no locks" in warning.message for warning in said] == [True]


def record_of_the_release(files):
    """As xlgen 1.0 wrote it."""
    entries = {}
    for name, content in files.items():
        target = name.rpartition("/")[0]
        label = [Path(name).stem if target else "proof", target, None, "", "", "", "", "", ""]
        entries[name] = [
            hashlib.sha256(write(f"output/v/{name}", content).read_bytes()).hexdigest(),
            "1.0",
            "an earlier digest",
            label,
        ]
    record = {"spec": "1.0", "title": "Old", "verdict": "Proved", "claims": [], "files": entries, "pictures": {}}
    write("output/v/.xlgen.json", json.dumps(record))


def test_a_folder_of_the_release_is_built_into():
    record_of_the_release({"proof.json": "old", "press/pegs.pdf": "old", "home/board.pdf": "old"})
    xlgen("build", variant("masters"), *PEGS)
    assert b"old" not in snapshot("output/v").values()
    assert not Path("output/v/home").exists()


def test_a_reprint_leaves_the_cards_of_the_release():
    xlgen("prove", variant("shades"), "--games", 0, "--out", "proofs")
    record_of_the_release({"deck.csv": Path("proofs/v/deck.csv").read_bytes(), "press/cards.pdf": "old"})
    assert xlgen("build", "v.yaml", "--cards", 3).stderr == ""
    assert Path("output/v/press/cards.pdf").read_text() == "old"


@pytest.fixture
def other_disk(tmp_path):
    disks = [disk for disk in (Path("/dev/shm"),) if disk.is_dir() and disk.stat().st_dev != tmp_path.stat().st_dev]
    with tempfile.TemporaryDirectory(dir=next(iter(disks), tmp_path)) as folder:
        yield Path(folder)


@posix
def test_a_folder_that_is_a_link_to_another_disk(other_disk):
    Path("output/v").mkdir(parents=True)
    Path("output/v/press").symlink_to(other_disk)
    for title in ("First", "Second"):
        xlgen("build", variant("masters", f"title: {title}"), *PEGS)
        assert list(snapshot(other_disk)) == ["job-ticket.pdf", "pegs.pdf"]
    xlgen("build", variant("masters"), "--only", "pegs", "--target", "home")
    assert Path("output/v/press").is_symlink()
    assert not snapshot(other_disk)


@posix
def test_files_are_made_in_their_own_folder_with_ordinary_rights(monkeypatch):
    """On Windows a file keeps the rights of the folder that it was made in."""
    replace = os.replace
    moves = []
    monkeypatch.setattr(os, "replace", lambda old, new: moves.append((Path(old), Path(new))) or replace(old, new))
    ordinary = stat.S_IMODE(variant("masters").stat().st_mode)
    xlgen("build", "v.yaml", *PEGS)
    assert len(moves) > 3
    assert all(old.parent == new.parent for old, new in moves)
    assert {stat.S_IMODE(Path("output", name).stat().st_mode) for name in snapshot("output")} == {ordinary}


@posix
def test_a_spec_renamed_in_letter_case_is_listed_once():
    xlgen("build", variant("masters", name="Game.yaml"), *PEGS)
    if not Path("output/game").exists():  # the link stands for a disk that ignores case
        Path("output/game").symlink_to("Game")
    xlgen("build", Path("Game.yaml").rename("game.yaml"), *PEGS)
    page = Path("output/index.html").read_text("utf-8")
    assert "game/press/pegs.pdf" in page
    assert "Game/press/pegs.pdf" not in page


def test_a_file_that_is_the_same_is_not_written_again():
    """So a viewer that has it open is in nobody's way, and a shared folder does not upload it anew."""
    xlgen("build", variant("masters"), *PEGS)
    os.utime("output/v/press/pegs.pdf", (0, 0))
    xlgen("build", "v.yaml", *PEGS)
    assert Path("output/v/press/pegs.pdf").stat().st_mtime == 0


def test_a_proof_leaves_a_page_that_is_not_ours():
    write("output/index.html", "mine")
    xlgen("prove", "masters", "--games", 0, "--out", "output")
    assert Path("output/index.html").read_text() == "mine"


def test_a_piece_that_stays_keeps_its_picture():
    xlgen("build", variant("masters"), *PEGS)
    picture = read_record(Path("output/v")).pictures["press/pegs"]
    xlgen("build", "v.yaml", "--only", "job-ticket", "--target", "press")
    assert picture in Path("output/index.html").read_text("utf-8")


def test_the_index_keeps_the_specs_of_earlier_builds():
    for name in ("one", "two"):
        xlgen("build", variant("masters", name=f"{name}.yaml"), *PEGS)
    assert "one/press/pegs.pdf" in Path("output/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("obstacle", "out", "words"),
    [
        ("mine", "mine", "mine is a file, not a folder"),
        ("mine", "mine/output", "mine is a file, not a folder"),
        ("output/v/press", "output", "press is a file, not a folder"),
        ("output/v/press/pegs.pdf/mine", "output", "there is a folder of that name"),
    ],
)
def test_something_in_the_way_is_named(obstacle, out, words):
    variant("masters")
    write(obstacle, "mine")
    before = snapshot(Path())
    message = xlgen("build", "v.yaml", *PEGS, "--out", out, status=1).stderr
    assert words in message
    assert "close any program" not in message
    assert snapshot(Path()) == before


@posix
def test_a_link_to_a_disk_that_is_not_there(other_disk):
    Path("output").symlink_to(other_disk / "unplugged")
    assert "output is a broken link" in xlgen("build", variant("masters"), *PEGS, status=1).stderr


@pytest.mark.parametrize(
    ("number", "windows_code", "advice"),
    [
        (errno.EACCES, None, "get permission to write there"),
        (errno.EROFS, None, "nothing was changed; choose another folder"),
        (errno.ENOSPC, None, "make room"),
        (errno.EACCES, 32, "close any program"),
        (errno.EACCES, 5, "get permission to write there"),
    ],
)
def test_each_cause_has_its_own_advice(number, windows_code, advice):
    error = OSError(number, os.strerror(number))
    error.winerror = windows_code
    message = cannot_write(Path("cards.pdf"), error).message
    assert os.strerror(number) in message
    assert advice in message


@posix
def test_a_read_only_folder():
    variant("masters")
    Path("output").mkdir(mode=0o555)
    # Root may write anywhere, unless it gives that up.
    as_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if as_user and (not shutil.which("setpriv") or subprocess.run([*as_user, "true"], check=False).returncode):
        pytest.skip("root cannot give up its rights here")
    done = subprocess.run([*as_user, *COMMAND, "build", "v.yaml"], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "cannot write to output: Permission denied; nothing was changed; get permission" in done.stderr


def test_a_narrowed_build_says_what_it_removes_and_says_it_once():
    assert xlgen("build", variant("masters", "languages: [en]"), *PEGS, "--only", "pawns").stderr == ""
    assert xlgen("build", "v.yaml", *PEGS).stderr == ""
    said = xlgen("build", variant("masters", "languages: [en]", "title: Other"), *PEGS).stderr
    assert "removed 1 file that this run does not make, such as press/pawns.pdf" in said
    assert len(said.splitlines()) == 1
    assert xlgen("build", variant("masters", "languages: [en]", "title: Third"), *PEGS).stderr == ""
