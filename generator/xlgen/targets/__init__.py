"""Where a piece is going. Each target is a package with a `TARGET`, imported when a build asks for it."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from xlgen.targets.interface import Target


class TargetListing(NamedTuple):
    package: str
    heading: str  # on the index page
    default: bool = True  # every build makes it, unless --target names another; else a flag of its own asks for it


# By the name of the target's folder in the output.
TARGETS = {
    "press": TargetListing("shop", heading="Send to a shop"),
    "home": TargetListing("home", heading="Print at home"),
    "wood": TargetListing("wood", heading="Build from wood"),
    "png": TargetListing("screen", heading="For a screen", default=False),
}
DEFAULT_TARGETS = tuple(name for name, listing in TARGETS.items() if listing.default)


def target_named(name: str) -> "Target":
    target: Target = import_module(f"xlgen.targets.{TARGETS[name].package}").TARGET
    return target
