"""Workers, threads and standard streams."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support import COMMAND, snapshot, variant
from xlgen import api

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has workers, /proc and /dev/full")

TWO_WORKERS = "from xlgen import parallel; parallel._cores = lambda: 2\n"


def python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_workers_end_with_their_parent(name):
    script = TWO_WORKERS + (
        "import os, time\n"
        "parallel.each('', lambda item: (os.write(1, b'%d\\n' % os.getpid()), time.sleep(600)), [1, 2])"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        workers = [int(parent.stdout.readline()) for _ in range(2)]
        assert all(map(is_running, workers))
        parent.send_signal(getattr(signal, name))
    for _ in range(2000):
        if not (left := list(filter(is_running, workers))):
            break
        time.sleep(0.01)
    for worker in left:
        os.kill(worker, signal.SIGKILL)
    assert left == []


def test_the_traceback_of_a_worker_reaches_the_main_process():
    done = python(
        f"{TWO_WORKERS}def deep_in_the_work(item): raise KeyError('gone')\nparallel.each('', deep_in_the_work, [1, 2])"
    )
    assert done.returncode == 1
    assert "line 2, in deep_in_the_work" in done.stderr
    assert "gone" in done.stderr


def test_threads_get_the_bytes_of_a_lone_build():
    names = [str(variant("masters", f"title: Game {number}", name=f"{number}.yaml")) for number in range(2)]
    build = "lambda name: api.build(name, out='threads/' + name, only=['pegs', 'board'], target='press', png=15)"
    start = "import sys; from concurrent.futures import ThreadPoolExecutor; from xlgen import api\n"
    together = f"sys.setswitchinterval(1e-4); list(ThreadPoolExecutor(2).map({build}, {names}))"
    done = python(start + together)
    assert (done.returncode, done.stderr) == (0, "")
    for name in names:
        api.build(name, out=f"alone/{name}", only=["pegs", "board"], target="press", png=15)
    assert "0.yaml/0/press/board.pdf" in snapshot("alone")
    assert snapshot("threads") == snapshot("alone")


def shell(line):
    command = ["sh", "-c", f'"$@" {line}', "sh", *COMMAND]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_without_standard_error_the_work_goes_on(redirection):
    done = shell(f"check {variant('masters', 'languages: [en]', 'texts: {fr: {masters-winner: Bravo}}')} {redirection}")
    assert done.returncode == 0
    assert "1 spec checked: no errors" in done.stdout


@pytest.mark.parametrize("command", ["schema", "--help"])
def test_a_full_standard_output_gets_a_message(command):
    done = shell(f"{command} >/dev/full")
    assert (done.returncode, done.stderr) == (1, "xlgen: cannot write to standard output: No space left on device\n")
