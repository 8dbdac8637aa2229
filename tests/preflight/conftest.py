import pytest


@pytest.fixture
def coarse_plates(monkeypatch):
    """A ninth of the pixels, for tests of large pages or many plates. The forked worker inherits the setting."""
    monkeypatch.setattr("xlgen.preflight.plates._DPI", 100)
    monkeypatch.setattr("xlgen.preflight.plates._MOST_PIXELS", 4_000_000)
