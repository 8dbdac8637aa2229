import queue
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from reading import deck, text
from support import COMMAND, variant, write, xlgen


def test_a_change_to_any_source_is_built_and_a_mistake_is_survived():
    write("cards.csv", xlgen("deck", "shades", "--effort", 0).stdout)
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
            assert "You do not name an ink" in sheet()
            write("text/en.ftl", "shades-winner = Hurray.")
            assert "Hurray." in sheet()
            write("cards.csv", xlgen("deck", "shades", "--effort", 0, "--seed", 2).stdout)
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

    script = "from xlgen import cli; from xlgen.support import progress; progress.PATIENCE = 0; cli.main()"
    command = [sys.executable, "-c", script, "deck", "shades", "--effort", "1"]
    assert "%" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    assert b"% |" in os.read(screen, 4096)
    os.close(screen), os.close(terminal)
