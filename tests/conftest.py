import pytest

pytest.register_assert_rewrite("reading", "support")

from support import EXAMPLES, browser, xlgen  # noqa: E402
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


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The output of both games and of every example. Tests only read it."""
    out = tmp_path_factory.mktemp("output")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("SOURCE_DATE_EPOCH", raising=False)
        xlgen("build", "shades", "masters", *EXAMPLES, "--out", out)
    return out
