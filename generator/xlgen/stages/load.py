"""From names on the command line to jobs: specs with their texts, fonts, profile and shop."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from xlgen import bundled
from xlgen.core import Misuse, Place, Problem, Refusal, nearest, suggest
from xlgen.draw.fonts import source_sans
from xlgen.draw.type import Type
from xlgen.game import Game, Kit
from xlgen.games import GAMES, game_named
from xlgen.press.document import Order
from xlgen.press.manifest import digest
from xlgen.spec.files import Files, is_file
from xlgen.spec.layers import Layers, find, read_layers
from xlgen.spec.validate import validate
from xlgen.stages.job import Job
from xlgen.stages.options import Options
from xlgen.stages.resources import Resources
from xlgen.stages.surprises import surprises

Specs = Mapping[Path, Files]  # each spec's file, with the reader that will remember what it depends on

_GAME_KEYS = ("extends", "game")
_FIXED_DATE = 946_684_800  # the first of January 2000


def named(names: Iterable[str | os.PathLike[str]]) -> Specs:
    return {path: Files() for path in spec_paths([os.fspath(name) for name in names])}


def spec_paths(names: Sequence[str]) -> list[Path]:
    if not names:
        own = sorted(path for path in Path("specs").glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
        return own or [find(name, bundled.SPECS) for name in GAMES]
    return [Path(name) if is_file(Path(name)) else find(name, bundled.SPECS) for name in dict.fromkeys(names)]


def name_clashes(paths: Sequence[Path]) -> Iterator[Problem]:
    firsts: dict[str, Path] = {}
    for path in paths:
        if (first := firsts.setdefault(path.stem.casefold(), path)) is not path:
            yield Problem(
                f"this spec and {first} would share the folder {path.stem}; rename one", place=Place(str(path))
            )
        elif is_file(path) and (path.stem.startswith(".") or path.stem.casefold() == "index.html"):
            yield Problem(
                f"{path.stem} cannot be the name of an output folder; rename the spec", place=Place(str(path))
            )


def load(path: Path, options: Options, files: Files) -> tuple[Job | None, list[Problem]]:
    """A job, and what is wrong so far. With problems, the job has stand-ins and serves only to find more of them."""
    try:
        layers = read_layers(path, files)
        game = _game(layers)
    except Refusal as refusal:
        return None, list(refusal.problems)
    spec, problems = validate(game.spec, layers)
    if spec is None:
        return None, problems
    problems += surprises(spec, options.shop or spec.print.shop, layers, files)
    resources = Resources(spec, layers, files, problems)
    titles = {language: resources.title(language) for language in dict.fromkeys(spec.languages)}
    texts = {
        language: resources.texts(language, {"title": str(title), **game.values(spec)})
        for language, title in titles.items()
    }
    kit = Kit(resources.type(), resources.profile(), texts, titles, resources.read)
    settings = spec.print.model_copy(update={"paper": options.paper or spec.print.paper})
    notes = Type(*source_sans(), lenient=True)
    order = Order(kit.title, resources.shop(options.shop), settings, kit.profile, notes, kit.type, _epoch())
    own_texts = (text for file, text in files.texts.items() if file.suffix == ".ftl")
    wording = repr((spec.title, spec.texts))
    sources = digest(kit.type.regular.name, kit.type.bold.name, kit.profile.digest, wording, *own_texts)
    spec = spec.model_copy(update={"title": {}, "texts": {}})  # the kit has them; so a proof outlives a changed word
    return Job(path.stem, game, spec, kit, order, layers, sources), problems


def _game(layers: Layers) -> Game[Any, Any]:
    named = [str(document.data["game"]).strip().lower() for document in layers.documents if document.data.get("game")]
    if not named:
        message = "the spec names no game; start it with `extends: shades` or `extends: masters`, or set `game`"
        typos = [key for key in layers.documents[0].data if nearest(key, _GAME_KEYS)]
        message = f"{typos[0]} is not a known key; {suggest(typos[0], _GAME_KEYS)}" if typos else message
        raise Refusal(layers.locate(Problem(message, (*typos, "game"))))
    if named[0] not in GAMES:
        raise Refusal(
            layers.locate(Problem(f"there is no game {named[0][:40]}; {suggest(named[0], GAMES)}", ("game",)))
        )
    if len(set(named)) > 1:
        message = f"the game is {named[0]}, and this spec extends one of another game; remove `game`"
        raise Refusal(layers.locate(Problem(message, ("game",))))
    return game_named(named[0])


def _epoch() -> int:
    value = os.environ.get("SOURCE_DATE_EPOCH", "").strip() or str(_FIXED_DATE)
    if not (value.isascii() and value.isdigit() and len(value) <= 10):
        raise Misuse(f"SOURCE_DATE_EPOCH is `{value}`; set it to the seconds since 1970, or unset it")
    return int(value)
