import queue
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from reading import deck, text
from support import COMMAND, snapshot, variant, write, xlgen
from xlgen.model.problems import Interrupted
from xlgen.watch import Watcher


def test_a_change_to_any_source_is_built_and_a_mistake_is_survived():
    write("cards.csv", xlgen("deck", "shades", "--effort", 1).stdout)
    variant("shades", "deck: {file: cards.csv}", "title: First", name="parent.yaml")
    variant("parent.yaml", "languages: [en]")
    command, lines = [*COMMAND, "build", "v.yaml", "--watch", "--only", "rules"], queue.Queue()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as running:
        reader = threading.Thread(target=lambda: [lines.put(line) for line in running.stderr])
        reader.start()

        def said():
            return "".join(iter(lambda: lines.get(timeout=120), "Watching for changes. Press Ctrl+C to stop.\n"))

        def sheet():
            said()
            return text("output/v/home/rules-en.pdf")

        try:
            assert "First" in sheet()
            variant("shades", "deck: {file: cards.csv}", "title: Second", name="parent.yaml")
            assert "Second" in sheet()
            variant("parent.yaml", "hand: 2")
            assert "v.yaml:2:1: with a hand of 2" in said()
            variant("parent.yaml", "languages: [en]", "declare: never")
            assert "Those are your inks" in sheet()
            write("text/en.ftl", "shades-winner = Hurray.")
            assert "Hurray." in sheet()
            write("cards.csv", xlgen("deck", "shades", "--effort", 1, "--seed", 2).stdout)
            said()
            assert deck("output/v/deck.csv") == deck("cards.csv")
            Path("parent.yaml").unlink()
            assert "no such file" in said()
        finally:
            running.terminate()
            reader.join()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")
def test_progress_shows_on_a_terminal_and_not_in_a_pipe():
    import os
    import termios

    script = "from xlgen import cli; from xlgen import progress; progress.DELAY = 0; cli.main()"
    command = [sys.executable, "-c", script, "deck", "shades", "--effort", "1"]
    assert "%" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    assert b"% |" in os.read(screen, 4096)
    os.close(screen), os.close(terminal)


@pytest.fixture
def watching(monkeypatch):
    """Runs `build --watch` here, makes one change each time that it has caught up, and returns what it said."""

    def watching(*flags, changes=(), status=0):
        waiting = list(changes)
        catch_up = Watcher.catch_up

        def catch_up_and_change(watcher):
            catch_up(watcher)
            watcher.tell("caught up")
            if not waiting:
                raise KeyboardInterrupt
            waiting.pop(0)()
            assert watcher.has_changes()

        monkeypatch.setattr(Watcher, "catch_up", catch_up_and_change)
        return xlgen("build", "--watch", *flags, status=status).output.split("caught up")

    return watching


def test_a_piece_of_one_game_is_watched_as_it_is_built(watching):
    flags = ("--only", "pegs", "--target", "press")
    watching(*flags)
    xlgen("build", *flags, "--out", "plain")
    assert "masters/press/pegs.pdf" in snapshot("output")
    assert snapshot("output") == snapshot("plain")
    assert "no piece pgs" in watching("--only", "pgs", status=2)[0]


def test_an_interrupted_write_is_reported_before_the_watching_ends(watching, monkeypatch):
    def interrupt(*arguments):
        raise Interrupted("one file was left behind")

    monkeypatch.setattr("xlgen.stages.write.swap_in", interrupt)
    assert "one file was left behind" in watching("masters", "--only", "pegs")[0]


def test_a_piece_may_leave_the_spec_and_come_back(watching):
    variant("masters")
    changes = [lambda: variant("shades"), lambda: variant("masters", "rows: 9")]
    _, gone, back, _ = watching("v.yaml", "--only", "pegs", changes=changes)
    assert "this build has no piece pegs" in gone
    assert "v: proved playable" not in gone
    assert "v: proved playable" in back


def test_a_spec_is_built_once_the_one_it_clashed_with_is_gone(watching):
    variant("masters", name="specs/game.yaml")
    twin = variant("masters", name="specs/Game.yml")
    clash, mended, hint, _ = watching("--only", "pegs", changes=[twin.unlink, lambda: write("specs/a.yml.txt", "")])
    assert "would share the folder" in clash
    assert "game: proved playable" in mended
    assert "call it a.yml" in hint


def test_no_watched_spec_writes_over_what_another_reads(watching):
    flags = ("--only", "job-ticket", "--target", "press")
    xlgen("build", variant("shades", name="a.yaml"), *flags)
    edited = write("output/a/deck.csv", xlgen("deck", "shades", "--effort", 1).stdout).read_bytes()
    watching("a.yaml", variant("shades", "deck: {file: output/a/deck.csv}"), *flags)
    assert Path("output/a/deck.csv").read_bytes() == edited
