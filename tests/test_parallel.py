"""Sharing work out over the cores."""

import os
import signal
import sys
import time
from pathlib import Path

import pytest

from support import snapshot
from xlgen import api
from xlgen.model.problems import Problem, Refusal
from xlgen.support import parallel

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has workers")


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(parallel, "_cores", lambda: 2)


def wait_for(is_so):
    for _ in range(6000):
        if is_so():
            return
        time.sleep(0.005)
    raise TimeoutError


@pytest.mark.parametrize("count", [0, 1, 2, 256, 257, 1000])
def test_each_item_is_worked_on_once_and_comes_back_in_its_place(count):
    def work(number):
        Path(str(number)).touch(exist_ok=False)
        return -number

    assert parallel.each("", work, range(count)) == [-number for number in range(count)]


def test_a_core_that_is_done_helps_with_the_parts_of_another_item():
    def part(name):
        Path(name).touch()
        wait_for(lambda: Path("left").exists() and Path("right").exists())  # so both run at once
        return os.getpid()

    def work(parts):
        if parts:
            wait_for(lambda: parallel._Cores.current.has_free)
        return parallel.each("", part, parts)

    for items in ([("left", "right"), ()], [(), ("left", "right")]):
        assert len(set(max(parallel.each("", work, items)))) == 2
        Path("left").unlink(), Path("right").unlink()


def test_work_within_work_forks_nothing_while_all_cores_are_busy():
    def work(name):
        processes = parallel.each("", lambda _: os.getpid(), range(5))
        Path(name).touch()
        wait_for(lambda: Path("left").exists() and Path("right").exists())
        return set(processes) == {os.getpid()}

    assert parallel.each("", work, ["left", "right"]) == [True, True]


def test_the_head_start_runs_here_and_the_work_beside_it():
    started = []
    (worker,) = parallel.each("", lambda _: os.getpid(), [1], meanwhile=lambda: started.append(os.getpid()))
    assert started == [os.getpid()] != [worker]


def test_trifles_get_no_worker():
    assert parallel.each("", lambda _: os.getpid(), range(3), trifles=2) == [os.getpid()] * 3
    assert len(set(parallel.each("", lambda _: os.getpid(), range(3), trifles=1))) == 2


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


def test_the_files_are_the_same_on_any_number_of_cores(monkeypatch):
    for cores in (4, 1):
        monkeypatch.setattr(parallel, "_cores", lambda cores=cores: cores)
        monkeypatch.setattr("xlgen.stages.press._latest", {})
        api.build("shades", "masters", out=f"on-{cores}", only=["box", "pegs", "score-sheet"])
    assert "shades/press/box.pdf" in snapshot("on-1")
    assert snapshot("on-4") == snapshot("on-1")
