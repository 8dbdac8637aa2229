"""The places that pieces are made for. Each target has a package here, and a folder in the output."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xlgen.targets.interface import Target

DEFAULT_TARGETS = ("press", "home", "wood")  # every build makes these, unless --target names one
TARGETS = (*DEFAULT_TARGETS, "png")


def target_named(name: str) -> "Target":
    """Return one of TARGETS. It is imported only now, so that no run pays for a target that it does not use."""
    match name:
        case "press":
            from xlgen.targets.press import TARGET
        case "home":
            from xlgen.targets.home import TARGET
        case "wood":
            from xlgen.targets.wood import TARGET
        case "png":
            from xlgen.targets.pictures import TARGET
        case _:
            raise KeyError(name)
    return TARGET
