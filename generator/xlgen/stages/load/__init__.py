"""From a spec's file to a job: the spec with its texts, fonts, profile and shop."""

import os
from dataclasses import replace
from pathlib import Path

from xlgen.draw.fonts import source_sans
from xlgen.draw.theme import Theme
from xlgen.draw.typesetter import Typesetter
from xlgen.games import GAMES, game_named
from xlgen.games.game import AnyGame
from xlgen.games.resources import Resources
from xlgen.job import Job
from xlgen.model.problems import Misuse, Problem, Refusal, has_error
from xlgen.model.wording import nearest, suggest
from xlgen.options import Options
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers, read_layers
from xlgen.spec.model import Spec
from xlgen.spec.shop import preset
from xlgen.spec.validate import has_key, validate
from xlgen.spec.yamlfile import KeyPath, YamlFile
from xlgen.stages.load.brand import branded_theme, imprints
from xlgen.stages.load.fitting import give_way
from xlgen.stages.load.opener import Opener
from xlgen.stages.load.pitfalls import pitfalls
from xlgen.stages.load.words import language_texts, typesetter
from xlgen.targets.settings import PrintSettings

Loaded = tuple[Job | None, list[Problem]]

_GAME_KEYS = ("extends", "game")
_FIXED_DATE = 946_684_800  # the first of January 2000


def load(path: Path, options: Options, files: Files, above: YamlFile | None = None) -> Loaded:
    """A job, and what is wrong so far. With errors, the job has stand-ins and serves only to find more of them.

    `above` is read as a file that extends the spec.
    """
    job, problems = _load(path, options, files, above)
    return job, list(dict.fromkeys([*problems, *files.warnings]))


def _load(path: Path, options: Options, files: Files, above: YamlFile | None) -> Loaded:
    try:
        layers = read_layers(path, files)
        if above:
            layers = Layers((above, *layers.documents))
        game = game_named(game_name(layers))
    except Refusal as refusal:
        return None, list(refusal.problems)
    job, problems = _open(path.stem, game, layers, options, files)
    if job is None or not job.spec.fit:
        return job, problems
    if has_error(problems):
        return None, problems  # its contradictions are for `fit` to mend, once it can be read
    return _fitted(job, problems, options)


def _fitted(job: Job, warnings: list[Problem], options: Options) -> Loaded:
    """The job opened again, with the values that gave way."""
    try:
        changes, notes = give_way(job)
    except Refusal as refusal:
        return None, [*warnings, *refusal.problems]
    if not changes:
        return job, warnings
    layers = replace(job.layers, fitted=changes)
    fitted, problems = _open(job.name, job.game, layers, options, job.files)
    if fitted:
        fitted = replace(fitted, read_as_values=job.read_as_values)
    return fitted, [*notes, *problems]


def _open(name: str, game: AnyGame, layers: Layers, options: Options, files: Files) -> Loaded:
    spec, problems = validate(game.spec, layers, _of_another_game)
    if spec is None:
        return None, problems
    problems += pitfalls(spec, options.shop or spec.print.shop, layers, files)
    opener = Opener(spec, layers, files, problems)
    shop = opener.shop(options.shop)
    read_as_values = frozenset(files.digests)

    titles = {language: opener.title(language) for language in dict.fromkeys(spec.languages)}
    values = game.values(spec)
    texts = {
        language: language_texts(opener, language, {"title": str(title), **values})
        for language, title in titles.items()
    }
    profile = opener.profile()
    theme = branded_theme(opener, Theme(typesetter(opener)), profile)
    resources = Resources(
        theme=theme,
        profile=profile,
        texts=texts,
        titles=titles,
        imprints=imprints(opener),
        read=opener.read,
        read_bytes=opener.read_bytes,
    )

    settings = PrintSettings(
        title=resources.title,
        shop=shop,
        print=spec.print.model_copy(update={"paper": options.paper or spec.print.paper}),
        profile=resources.profile,
        theme=replace(theme, type=Typesetter(*source_sans(), lenient=True)),
        title_type=theme.type,
        epoch=_epoch(),
        png_dpi=options.png,
        reprint=options.cards,
    )
    job = Job(
        name=name,
        game=game,
        spec=spec,
        resources=resources,
        settings=settings,
        layers=layers,
        files=files,
        shop_file=_shop_file(spec, layers, options),
        read_as_values=read_as_values,
    )
    return job, problems


def _of_another_game(key: KeyPath) -> str:
    """Advice on a key that this game does not know, if another does."""
    owners = [name.capitalize() for name in GAMES if has_key(game_named(name).spec, key)]
    return f"it is for {' and '.join(owners)} only, so remove it" if owners else ""


def _shop_file(spec: Spec, layers: Layers, options: Options) -> Path:
    if options.shop:
        return preset(options.shop)
    return preset(spec.print.shop, layers.setter("print.shop"))


def game_name(layers: Layers) -> str:
    """Raises Refusal unless the files agree on a game that exists."""
    named = [str(document.data["game"]).strip().lower() for document in layers.documents if document.data.get("game")]
    if not named:
        message = "the spec names no game; start it with `extends: shades` or `extends: masters`, or set `game`"
        typos = [key for key in layers.documents[0].data if nearest(key, _GAME_KEYS)]
        if typos:
            message = f"{typos[0]} is not a known key; {suggest(typos[0], _GAME_KEYS)}"
        raise Refusal(layers.locate(Problem(message, (*typos, "game"))))
    if named[0] not in GAMES:
        message = f"there is no game {named[0][:40]}; {suggest(named[0], GAMES)}"
        raise Refusal(layers.locate(Problem(message, ("game",))))
    if len(set(named)) > 1:
        message = f"the game is {named[0]}, and this spec extends one of another game; remove `game`"
        raise Refusal(layers.locate(Problem(message, ("game",))))
    return named[0]


def _epoch() -> int:
    value = os.environ.get("SOURCE_DATE_EPOCH", "").strip() or str(_FIXED_DATE)
    if not (value.isascii() and value.isdigit() and len(value) <= 10):
        raise Misuse(f"SOURCE_DATE_EPOCH is `{value}`; set it to the seconds since 1970, or unset it")
    return int(value)
