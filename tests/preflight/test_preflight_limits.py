"""A file that cannot be measured fails, and however the check ends, it leaves nothing behind."""

import os
import signal
import subprocess
import time
import zlib
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import psutil
import pytest
from pikepdf import Name

from pages import Trial
from support import COMMAND, write, xlgen

SQUARE = "20 20 9 9 re f"


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Return a function that puts a shell script in place of Ghostscript, under its Windows name."""
    monkeypatch.setenv("PATH", str(tmp_path))
    return lambda script: write("gswin64c", f"#!/bin/sh\n{script}\n").chmod(0o755)


def test_without_ghostscript_the_command_says_how_to_install_it(stand_in):
    said = xlgen("preflight", Trial().save(), status=1)
    assert all(words in said.stderr for words in ("needs Ghostscript", "apt install", "brew install", "Windows"))
    assert said.stdout == ""


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("exit 0", "Ghostscript cannot render it"),
        ("kill -9 $PPID", "the file was not measured, because the check crashed"),
    ],
)
def test_a_page_without_plates_does_not_pass(stand_in, script, cause):
    stand_in(script)
    assert Trial().causes() == [cause]


def test_forms_that_multiply_without_end_run_out_of_time(monkeypatch):
    monkeypatch.setattr("xlgen.preflight.MOST_SECONDS", 0.3)
    trial = Trial()
    content = SQUARE
    for _ in range(40):
        content = f"{trial.form(content)} " * 2
    assert trial.draw(content).causes() == ["the file was not measured, because it takes more than 0.3 seconds"]


def test_a_stream_that_unpacks_without_end_runs_out_of_memory(monkeypatch):
    limit = round(psutil.Process().memory_info().rss / 1e9 + 0.1, 2)
    monkeypatch.setattr("xlgen.preflight.MOST_GIGABYTES", limit)
    trial = Trial()
    runs = b"\x81 " * 20_000_000  # of 128 spaces each
    trial.page.Contents.write(zlib.compress(runs, 1), filter=[Name.FlateDecode, Name.RunLengthDecode])
    assert trial.causes() == [f"the file was not measured, because it needs more than {limit} GB of memory"]


def test_the_progress_runs_to_the_end(monkeypatch):
    steps = []

    @contextmanager
    def bar(label, total):
        yield steps.append
        assert (label, sum(steps)) == ("trial.pdf", total)

    monkeypatch.setattr("xlgen.progress.bar", bar)
    trial = Trial()
    trial.turn_page()
    assert trial.draw(SQUARE).causes() == []
    assert [step for step in steps if step] == [25] * 4


@pytest.mark.parametrize("send", [os.killpg, os.kill], ids=["from the terminal", "to the command alone"])
def test_ctrl_c_leaves_no_process_and_no_file(stand_in, tmp_path, send):
    stand_in(f"trap '' INT; echo $$ $PPID > draft; /bin/mv draft {tmp_path}/started; exec /bin/sleep 60")
    (folder := tmp_path / "temporary").mkdir()
    settings = {"env": os.environ | {"TMPDIR": str(folder)}, "stderr": subprocess.PIPE, "start_new_session": True}
    heeded = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores Ctrl+C
    with subprocess.Popen([*COMMAND, "preflight", Trial().save()], text=True, preexec_fn=heeded, **settings) as command:
        while not Path("started").exists() and command.poll() is None:
            time.sleep(0.02)
        helpers = [psutil.Process(int(number)) for number in Path("started").read_text().split()]
        send(command.pid, signal.SIGINT)
        assert command.communicate(timeout=30)[1].strip() == "Aborted!"
    assert not [helper for helper in helpers if helper.is_running() and helper.status() != psutil.STATUS_ZOMBIE]
    assert list(folder.iterdir()) == []
