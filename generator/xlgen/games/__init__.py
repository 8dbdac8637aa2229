"""The games. Each is a package with a `GAME` in its game.py, imported when a spec asks for it."""

from importlib import import_module
from types import ModuleType
from typing import Any

from xlgen.games.interface import Game

GAMES = {"shades": "xlgen.games.shades", "masters": "xlgen.games.masters"}


def game_named(name: str) -> Game[Any, Any]:
    game: Game[Any, Any] = import_module(f"{GAMES[name]}.game").GAME
    return game


def game_part(name: str, part: str) -> ModuleType:
    """The module of a game that only some commands need, such as its `fit` or its `compare`."""
    return import_module(f"{GAMES[name]}.{part}")
