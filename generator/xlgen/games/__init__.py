"""The games, and what they share."""

from typing import TYPE_CHECKING

from xlgen.bundled import GAMES as GAMES

if TYPE_CHECKING:
    from xlgen.games.game import AnyGame


def game_named(name: str) -> "AnyGame":
    """Return one of GAMES. It is imported only now, so that no run pays for a game that it does not use."""
    match name:
        case "shades":
            from xlgen.games.shades.game import SHADES

            return SHADES
        case "masters":
            from xlgen.games.masters.game import MASTERS

            return MASTERS
    raise KeyError(name)
