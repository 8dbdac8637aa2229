"""The public Python interface. These names keep working in later releases; everything else in xlgen may change."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from xlgen import build as flow
from xlgen.model.problems import Problem, Refusal
from xlgen.model.proofs import Effort
from xlgen.stages.load.names import named
from xlgen.stages.load.options import Options

__all__ = ["Problem", "Refusal", "build", "check", "prove"]

PathLike = str | os.PathLike[str]


def check(*specs: PathLike) -> list[Problem]:
    """Every error and warning, as `xlgen check` finds them."""
    return flow.check_specs(named(specs), Options())


def prove(*specs: PathLike, games: int | None = None, seed: int = 1, optimal: bool = False) -> list[dict[str, Any]]:
    """The content of each spec's proof.json. Raises Refusal if a spec is inconsistent."""
    results = flow.prove_specs(named(specs), Effort(games, seed, optimal), None, _ignore)
    return [json.loads(proof.encode()) for _, proof in results]


def build(
    *specs: PathLike,
    out: PathLike = "output",
    languages: Iterable[str] = (),
    target: str | None = None,
    only: Iterable[str] = (),
    shop: str | None = None,
    paper: str | None = None,
    png: int | None = None,
) -> list[Path]:
    """Build as `xlgen build` does, and return the files. Raises Refusal for a bad spec, ValueError for a bad option."""
    options = Options(tuple(languages), target, tuple(only), shop, paper, png)
    built = flow.build_specs(named(specs), Path(out), options, _ignore)
    return [path for paths in built.values() for path in paths]


def _ignore(warning: Problem) -> None:
    """Warnings are what `check` is for."""
