import pytest

pytest.register_assert_rewrite("reading", "support")

from support import EXAMPLES, xlgen  # noqa: E402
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


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The output of both games and of every example. Tests only read it."""
    out = tmp_path_factory.mktemp("output")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("SOURCE_DATE_EPOCH", raising=False)
        xlgen("build", "shades", "masters", *EXAMPLES, "--out", out)
    return out
