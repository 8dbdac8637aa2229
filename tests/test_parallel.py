"""Sharing work out over the cores."""

import errno
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from support import COMMAND, snapshot
from xlgen import api, parallel
from xlgen.model.problems import Problem, Refusal

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has workers")


def use_cores(monkeypatch, count):
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: range(count))
    runners = len(threading.enumerate()) - 1  # pytest's own threads would keep xlgen from forking
    monkeypatch.setattr("threading.active_count", lambda: len(threading.enumerate()) - runners)


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    use_cores(monkeypatch, 2)


def wait_for(is_so):
    for _ in range(6000):
        if is_so():
            return
        time.sleep(0.005)
    raise TimeoutError


@pytest.mark.parametrize("count", [0, 1, 2, 100])
def test_each_item_is_worked_on_once_and_comes_back_in_its_place(count):
    def work(number):
        Path(str(number)).touch(exist_ok=False)
        return -number

    assert parallel.each("", work, range(count)) == [-number for number in range(count)]


def test_two_items_run_at_once_and_their_parts_start_no_second_pool():
    def work(name):
        Path(name).touch()
        wait_for(lambda: Path("left").exists() and Path("right").exists())
        return set(parallel.each("", lambda _: os.getpid(), range(5))) == {os.getpid()}

    assert parallel.each("", work, ["left", "right"]) == [True, True]


def test_an_error_stops_the_work_that_still_runs():
    with pytest.raises(ZeroDivisionError):
        parallel.each("", lambda seconds: time.sleep(seconds) or 1 / seconds, [0, 3600])


def test_of_several_errors_the_first_in_order_is_raised():
    def work(number):
        if number:
            raise Refusal(Problem(f"item {number}"))

    with pytest.raises(Refusal) as caught:
        parallel.each("", work, range(6))
    assert [problem.message for problem in caught.value.problems] == ["item 1"]


def test_a_worker_that_is_killed_gives_a_message():
    here = os.getpid()

    def work(_):
        if os.getpid() != here:
            os.kill(os.getpid(), signal.SIGKILL)

    with pytest.raises(Refusal) as caught:
        parallel.each("", work, [1, 2])
    assert "a worker process was killed" in caught.value.problems[0].message


def test_the_work_is_done_when_the_system_denies_a_second_worker(monkeypatch):
    allowed = [os.fork]

    def fork():
        if not allowed:
            raise OSError(errno.EAGAIN, "too many processes")
        return allowed.pop()()

    monkeypatch.setattr(os, "fork", fork)
    assert parallel.each("", lambda number: (number, os.getpid()), range(5)) == [(n, os.getpid()) for n in range(5)]


def test_a_build_that_may_write_no_byte_says_so():
    command = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *COMMAND, "build", "masters", "--only", "pegs"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "File too large" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_files_are_the_same_on_any_number_of_cores(monkeypatch):
    for cores in (4, 1):
        use_cores(monkeypatch, cores)
        monkeypatch.setattr("xlgen.stages.render._latest", {})
        api.build("shades", "masters", out=f"on-{cores}", only=["box", "pegs", "score-sheet"])
    assert "shades/press/box.pdf" in snapshot("on-1")
    assert snapshot("on-4") == snapshot("on-1")
