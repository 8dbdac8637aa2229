import gc
import os

import pytest
from filelock import FileLock

# The command makes these two settings for speed, and the tests often bypass its main().
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(30_000)
pytest.register_assert_rewrite("reading", "support")

from support import NAMES, SPECS, browser, process  # noqa: E402
from xlgen.stages.prove import latest_proof  # noqa: E402


@pytest.fixture(autouse=True)
def fresh_start(tmp_path, monkeypatch):
    latest_proof.clear()
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)


@pytest.fixture
def quick_decks(monkeypatch):
    """Valid decks, with no search for colour."""
    monkeypatch.setattr("xlgen.games.shades.designer.DEFAULT_EFFORT", 0)


@pytest.fixture(scope="module")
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
    """The output of both games and of every example. Each is built when a test first asks for it."""

    def __init__(self, out):
        self.out = out

    def __truediv__(self, path):
        first = str(path).split("/")[0]
        self._build([first] if first in NAMES else NAMES)
        return self.out / path

    def glob(self, pattern):
        self._build(NAMES)
        return self.out.glob(pattern)

    def _build(self, names):
        for name in names:
            example = SPECS / "examples" / f"{name}.yaml"
            with FileLock(self.out.with_name(f"{name}.lock")):
                if not (self.out / name / "proof.json").exists():
                    spec = example if example.exists() else name
                    done = process("build", spec, "--out", self.out, env={"SOURCE_DATE_EPOCH": ""})
                    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """All test processes share these files, so tests only read them."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    return Built(shared / "built")
