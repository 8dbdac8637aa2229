"""Turns a spec's file into a job: the spec with its texts, fonts, profile and shop."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from xlgen.draw.fonts import source_sans
from xlgen.draw.typesetter import Typesetter
from xlgen.fitting import fitting
from xlgen.games import GAMES, game_named
from xlgen.games.game import AnyGame
from xlgen.games.resources import open_resources
from xlgen.job import Job
from xlgen.model.problems import Problem, Refusal, UsageError, has_error
from xlgen.options import Options
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers, game_name, key_path, read_layers
from xlgen.spec.loader import Loader
from xlgen.spec.pitfalls import pitfalls
from xlgen.spec.schema import known_keys
from xlgen.spec.validate import validate
from xlgen.spec.yamlfile import KeyPath, YamlFile
from xlgen.targets.settings import PrintSettings
from xlgen.text.sources import has_texts

Loaded = tuple[Job | None, list[Problem]]

_FIXED_DATE = 946_684_800  # the first of January 2000


def load(path: Path, options: Options, files: Files, overrides: YamlFile | None = None) -> Loaded:
    """Return a job and the problems found so far. A job with errors has stand-ins, and only serves to find more.

    `overrides` is read as a file that extends the spec.
    """
    try:
        layers = read_layers(path, files)
        if overrides:
            layers = Layers((overrides, *layers.documents))
        game = game_named(game_name(layers))
    except Refusal as refusal:
        return None, [*refusal.problems, *files.warnings]
    job, problems = _open(path.stem, game, layers, options, files)
    if job and (additions := _additions(job, options)):
        job, problems = _reopen(job, additions, options)
    if job and (job.spec.fit or job.spec.aim):
        job, problems = _adjust(job, problems, options)
    return job, list(dict.fromkeys([*problems, *files.warnings]))


def _adjust(job: Job, problems: list[Problem], options: Options) -> Loaded:
    """Open the job again, with the values that `fit` and `aim` choose."""
    if has_error(problems):
        return None, problems  # without a job, we report no contradictions that `fit` or `aim` would resolve
    try:
        changes, notes = fitting(job).changes()
    except Refusal as refusal:
        return None, [*problems, *refusal.problems]
    if not changes:
        return job, [*notes, *problems]
    fitted, problems = _reopen(job, changes, options)
    return fitted, [*notes, *problems]


def _additions(job: Job, options: Options) -> dict[str, list[str]]:
    """Return the spec's `languages` and `pieces` with what --lang and --only ask for, if the spec lacks any of that."""
    spec = job.spec
    asked = {
        "languages": [language for language in options.languages if has_texts(language, job.layers, job.files)],
        "pieces": [name for name in options.only if name in spec.possible_pieces],
    }
    additions = {}
    for key, listed in (("languages", spec.languages), ("pieces", spec.order)):
        if lacking := sorted(set(asked[key]) - set(listed)):
            additions[key] = [*listed, *lacking]
    return additions


def _reopen(job: Job, changes: Mapping[str, Any], options: Options) -> Loaded:
    layers = replace(job.layers, fitted={**job.layers.fitted, **changes})
    return _open(job.name, job.game, layers, options, job.files)


def _open(name: str, game: AnyGame, layers: Layers, options: Options, files: Files) -> Loaded:
    """Validate the spec, and open the files that it names."""
    spec, problems = validate(game.spec, layers, _other_game_advice)
    if spec is None:
        return None, problems
    problems += pitfalls(spec, options.shop or spec.print.shop, layers, files)
    loader = Loader(spec, layers, files, problems)
    shop_file, shop = loader.shop(options.shop)
    resources = open_resources(loader, game.values(spec))
    settings = PrintSettings(
        title=resources.title,
        shop=shop,
        print=spec.print.model_copy(update={"paper": options.paper or spec.print.paper}),
        profile=resources.profile,
        theme=replace(resources.theme, type=Typesetter(*source_sans(), lenient=True)),
        title_type=resources.theme.type,
        epoch=_epoch(),
        png_dpi=options.png,
    )
    job = Job(
        name=name,
        game=game,
        spec=spec,
        resources=resources,
        settings=settings,
        layers=layers,
        files=files,
        shop_file=shop_file,
    )
    return job, problems


def _other_game_advice(key: KeyPath) -> str:
    """Return advice on an unknown key that belongs to another game, or else an empty string."""
    owners = [name.capitalize() for name in GAMES if key in map(key_path, known_keys(game_named(name).spec))]
    return f"it is for {' and '.join(owners)} only, so remove it" if owners else ""


def _epoch() -> int:
    """Return the date for the PDFs, which is fixed so that builds are reproducible."""
    value = os.environ.get("SOURCE_DATE_EPOCH", "").strip() or str(_FIXED_DATE)
    if not (value.isascii() and value.isdigit() and len(value) <= 10):
        raise UsageError(f"SOURCE_DATE_EPOCH is `{value}`; set it to the seconds since 1970, or unset it")
    return int(value)
