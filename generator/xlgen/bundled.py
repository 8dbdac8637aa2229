"""Where the files that ship with xlgen are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

ASSETS = _PACKAGE / "assets"
PROFILE = ASSETS / "ISOcoated_v2_300_bas.icc"
# A wheel carries the specs inside the package; an editable install finds them at the top of the checkout.
SPECS = _PACKAGE / "specs" if (_PACKAGE / "specs").is_dir() else _PACKAGE.parents[1] / "specs"
# The editions lie apart, because a plain `xlgen build` in a clone takes every spec at the top of specs/.
EDITIONS = "editions"
SPEC_FOLDERS = (SPECS, SPECS / EDITIONS)

GAMES = ("shades", "masters")  # each has a built-in spec of that name
