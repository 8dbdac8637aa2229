"""The public Python interface. These names keep working in later releases; everything else in xlgen may change."""

import json
import os
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from xlgen.model import limits
from xlgen.model.problems import Problem, Refusal, without_notes
from xlgen.model.proofs import Effort
from xlgen.options import Options, require_whole
from xlgen.prove import prove_specs
from xlgen.spec.names import named
from xlgen.stages.check import check_specs

__all__ = ["Problem", "Refusal", "build", "check", "prove"]

PathLike = str | os.PathLike[str]

# PDFium and reportlab keep state that threads cannot share, and so do our fonts and caches. So calls take turns.
_lock = threading.RLock()


def check(*specs: PathLike) -> list[Problem]:
    """Return every error and warning, as `xlgen check` finds them."""
    with _lock:
        return without_notes(check_specs(named(specs), Options()))


def prove(
    *specs: PathLike, games: int | None = None, seed: int = 1, optimal: bool = False, effort: int = 1
) -> list[dict[str, Any]]:
    """Return each spec's proof.json as data. Raises Refusal for a bad spec, ValueError for a bad option."""
    search = Effort(
        games=None if games is None else require_whole("games", games, least=0, most=limits.GAMES),
        seed=require_whole("seed", seed, least=0),
        optimal=optimal,
        budgets=require_whole("effort", effort, least=1, most=limits.EFFORT),
    )
    with _lock:
        results = prove_specs(named(specs), search, out=None, warn=_ignore)
    return [json.loads(proof.encode()) for _, proof in results]


def build(
    *specs: PathLike,
    out: PathLike = "output",
    languages: str | Iterable[str] = (),
    target: str | None = None,
    only: str | Iterable[str] = (),
    shop: PathLike | None = None,
    paper: str | None = None,
    png: int | None = None,
    cards: int | Iterable[int] = (),
    effort: int = 1,
) -> list[Path]:
    """Build as `xlgen build` does, and return the files. Raises Refusal for a bad spec, ValueError for a bad option."""
    from xlgen import build as flow  # only a build needs the libraries for PDFs

    numbers = cards if isinstance(cards, Iterable) and not isinstance(cards, str) else [cards]
    options = Options(
        languages=_names(languages),
        target=None if target is None else str(target).lower(),
        only=_names(only),
        shop=None if shop is None else os.fspath(shop),
        paper=None if paper is None else str(paper).lower(),
        png=png,
        cards=tuple(dict.fromkeys(require_whole("the number of a card", number, least=1) for number in numbers)),
        effort=effort,
    )
    with _lock:
        built = flow.build(named(specs), Path(out), options, _ignore)
    return [update.folder / path for update in built for path in update.record.files]


def _names(given: str | Iterable[str]) -> tuple[str, ...]:
    """Return the names in lower case. A string counts as one name."""
    if isinstance(given, str):
        return (given.lower(),) if given else ()
    return tuple(str(name).lower() for name in given)


def _ignore(warning: Problem) -> None:
    """Drop a warning. Callers who want warnings call `check`."""
