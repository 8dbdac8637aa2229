"""From names on the command line to jobs: specs with their texts, fonts, profile and shop."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from xlgen import bundled, text
from xlgen.colour.profile import Profile, fogra39
from xlgen.core import Misuse, Place, Problem, Refusal, suggest
from xlgen.draw.fonts import load_font, source_sans
from xlgen.draw.type import Type
from xlgen.game import Game, Kit
from xlgen.games import GAMES, game_named
from xlgen.press.document import Order
from xlgen.press.manifest import digest
from xlgen.press.shops import load_shop, preset
from xlgen.spec.files import Files, decode, is_file
from xlgen.spec.layers import Layers, find, read_layers
from xlgen.spec.model import Spec
from xlgen.spec.validate import validate
from xlgen.stages.options import Options

T = TypeVar("T")
_FIXED_DATE = 946_684_800  # the first of January 2000


@dataclass(frozen=True)
class Job:
    name: str  # of its folder in the output
    game: Game[Any, Any]
    spec: Spec
    kit: Kit
    order: Order
    layers: Layers
    sources: str  # a digest of the texts, fonts and profile

    @contextmanager
    def placing(self) -> Iterator[None]:
        """Give the problems that are raised inside their places."""
        try:
            yield
        except Refusal as refusal:
            raise Refusal(*map(self.layers.locate, refusal.problems)) from refusal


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

    def attempt(work: Callable[[], T], stand_in: T) -> T:
        try:
            return work()
        except Refusal as refusal:
            problems.extend(map(layers.locate, refusal.problems))
            return stand_in

    def read(key: str, name: str) -> tuple[str, str]:
        file = layers.resolve(key, name)
        return str(file), files.text(file, Problem("", (key,)))

    def opened(key: str, name: str | None, parse: Callable[[bytes], T], wanted: str, stand_in: T) -> T:
        return (
            attempt(lambda: _open(layers.resolve(key, name), key, parse, wanted, files), stand_in) if name else stand_in
        )

    plain, type = Type(*source_sans(), lenient=True), Type(*source_sans())
    if spec.font:
        regular = opened("font.regular", spec.font.regular, load_font, "a .ttf font", plain.regular)
        type = Type(regular, opened("font.bold", spec.font.bold, load_font, "a .ttf font", regular))
    profile = opened("print.profile", spec.print.profile, _profile, "the CMYK profile of a press", fogra39())
    if options.shop:
        shop_file, blame = preset(options.shop), Problem("")
    else:
        shop_file, blame = preset(spec.print.shop, layers.setter("print.shop")), Problem("", ("print.shop",))
    shop = attempt(lambda: load_shop(shop_file, files, blame), load_shop(preset("generic"), files))
    languages = dict.fromkeys(spec.languages)
    titles = {language: attempt(lambda: _title(spec, language), text.Phrase.of("")) for language in languages}  # noqa: B023
    values, texts = game.values(spec), {}
    for language in languages:
        own = spec.texts.get(language, {})
        entries = attempt(lambda: text.load(language, spec.game.lower(), own, layers, files), {})  # noqa: B023
        texts[language] = text.Texts(language, entries, {"title": str(titles[language]), **values})
    kit = Kit(type, profile, texts, titles, read)
    settings = spec.print.model_copy(update={"paper": options.paper or spec.print.paper})
    order = Order(kit.title, shop, settings, profile, plain, type, _epoch())
    own_texts = (
        decode(data, "") for file, data in files.seen.items() if data and file.suffix == ".ftl" and not problems
    )
    sources = digest(type.regular.name, type.bold.name, profile.digest, *own_texts)
    return Job(path.stem, game, spec, kit, order, layers, sources), problems


def _game(layers: Layers) -> Game[Any, Any]:
    named = [str(document.data["game"]).strip().lower() for document in layers.documents if document.data.get("game")]
    if not named:
        message = "the spec names no game; start it with `extends: shades` or `extends: masters`, or set `game`"
        typos = [key for key in layers.documents[0].data if suggest(key, ["extends", "game"]).startswith("did")]
        message = f"{typos[0]} is not a known key; {suggest(typos[0], ['extends', 'game'])}" if typos else message
        raise Refusal(layers.locate(Problem(message, (*typos, "game"))))
    if named[0] not in GAMES:
        raise Refusal(
            layers.locate(Problem(f"there is no game {named[0][:40]}; {suggest(named[0], GAMES)}", ("game",)))
        )
    if len(set(named)) > 1:
        message = f"the game is {named[0]}, and this spec extends one of another game; remove `game`"
        raise Refusal(layers.locate(Problem(message, ("game",))))
    return game_named(named[0])


_profile = lru_cache(maxsize=4)(Profile)


def _open(path: Path, key: str, parse: Callable[[bytes], T], wanted: str, files: Files) -> T:
    try:
        return parse(files.read(path, Problem("", (key,))))
    except ValueError as error:
        raise Refusal(Problem(f"{path} cannot be used: {error}; name {wanted}", (key,))) from error


def _title(spec: Spec, language: str) -> text.Phrase:
    if not (title := spec.title.get(language) or spec.title.get("")):
        message = f"the title is missing in the language {language}; add it, or leave {language} out of languages"
        raise Refusal(Problem(message, ("title", "languages")))
    return text.Phrase.of(title, f"title.{language}", "title")


def _epoch() -> int:
    value = os.environ.get("SOURCE_DATE_EPOCH", "").strip() or str(_FIXED_DATE)
    if not (value.isascii() and value.isdigit() and len(value) <= 10):
        raise Misuse(f"SOURCE_DATE_EPOCH is `{value}`; set it to the seconds since 1970, or unset it")
    return int(value)
