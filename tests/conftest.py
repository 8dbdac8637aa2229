import compileall
import gc
import os
from pathlib import Path

import pytest
from filelock import FileLock

# The command makes these two settings for speed, and the tests often bypass its main().
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)
pytest.register_assert_rewrite("reading", "support")

from support import EDITIONS, EXAMPLES, GAMES, ROOT, browser, process  # noqa: E402
from xlgen.stages.prove import latest_proof  # noqa: E402


def pytest_sessionstart():
    """Many tests start xlgen anew. Where Python is told to save no bytecode, each would have to compile all of it."""
    compileall.compile_dir(ROOT / "generator", quiet=1)


@pytest.fixture(autouse=True)
def fresh_start(tmp_path, monkeypatch):
    latest_proof.clear()
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)


@pytest.fixture
def quick_decks(monkeypatch):
    """Valid decks, with only a short search for colour."""
    monkeypatch.setattr("xlgen.games.shades.designer.DEFAULT_EFFORT", 1)


@pytest.fixture(scope="session")
def chromium():
    with browser() as running:
        yield running


@pytest.fixture
def page(chromium):
    """A browser page of its own. A script's error fails the test."""
    errors = []
    with chromium.new_context(locale="en-GB") as context:
        opened = context.new_page()
        opened.on("pageerror", lambda error: errors.append(error))
        yield opened
    assert errors == []


class Built:
    """The output of the games, and of the editions and examples. Each group is built when a test first needs it."""

    def __init__(self, out):
        self.out = out

    def __truediv__(self, path):
        self._build(GAMES)
        if str(path).split("/")[0] not in GAMES:
            self._build([*EDITIONS, *EXAMPLES])
        return self.out / path

    def glob(self, pattern):
        self._build(GAMES)
        self._build([*EDITIONS, *EXAMPLES])
        return self.out.glob(pattern)

    def _build(self, specs):
        first = Path(specs[0]).stem
        with FileLock(self.out.with_name(f"{first}.lock")):
            if not (self.out / first / "proof.json").exists():
                done = process("build", *specs, "--out", self.out, env={"SOURCE_DATE_EPOCH": ""})
                assert done.returncode == 0, done.stderr


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """All test processes share these files, so tests only read them."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    return Built(shared / "built")
