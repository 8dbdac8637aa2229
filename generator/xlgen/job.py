"""One spec on its way through the stages."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from xlgen import __version__
from xlgen.draw.piece import PRINTED, Medium, Piece
from xlgen.games.candidate import Candidate
from xlgen.games.game import AnyGame
from xlgen.games.resources import Resources
from xlgen.model.digest import digest
from xlgen.model.pieces import ALWAYS_MADE
from xlgen.model.problems import Problem, Refusal
from xlgen.spec.export import export_spec
from xlgen.spec.files import Files
from xlgen.spec.fit import Adjusted, Fitting, aim_may_change
from xlgen.spec.layers import Layers
from xlgen.spec.model import Spec
from xlgen.targets import DEFAULT_TARGETS, target_named
from xlgen.targets.settings import PrintSettings
from xlgen.text.sources import own_sources

_TARGET_SETTINGS = ("shop", "paper", "duplex", "margin", "gap", "offset", "home_colour")  # keys under `print`


@dataclass(frozen=True, kw_only=True)
class Job:
    name: str  # of its folder in the output
    game: AnyGame
    spec: Spec
    resources: Resources
    settings: PrintSettings
    layers: Layers
    files: Files
    shop_file: Path  # the preset that this run uses
    added_languages: tuple[str, ...] = ()  # those in `spec.languages` that only --lang asked for

    @property
    def fingerprint(self) -> str:
        """Return a digest of what all of the job's files are made from. A file with another fingerprint is stale.

        It depends on the spec's values, however they are spread over files. The user's texts, the shop and the home
        printer affect only some output files, so they are left out here and recorded with each file.
        """
        printing = self.spec.print.model_copy(update=dict.fromkeys(_TARGET_SETTINGS))
        left_out = dict.fromkeys(["extends", "fit", "aim", "texts"])
        values = self.spec.model_copy(update={**left_out, "print": printing, "languages": self._own_languages})
        contents = (self.files.digests.get(path, "") for path in self.layers.resolved.values())
        return digest(__version__, repr(values), *sorted(contents))

    @property
    def wordings(self) -> dict[str | None, str]:
        """Return a digest of the user's own texts for each language, and of all of them for files without one."""
        sources = own_sources(self.spec.languages, self.layers, self.files)
        digests: dict[str | None, str] = {
            language: digest(sources.get(language, ""), repr(self.spec.texts.get(language)))
            for language in self.spec.languages
        }
        digests[None] = digest(*(digests[language] for language in self._own_languages))
        return digests

    @property
    def _own_languages(self) -> list[str]:
        return [language for language in self.spec.languages if language not in self.added_languages]

    def pieces(self, design: Any) -> list[Piece]:
        """Return the pieces that the spec's `pieces` names, or else all, with the optional ones marked."""
        pieces = self.game.pieces(design, self.resources)
        if self.spec.pieces is None:
            optional = self.game.optional_pieces(self.spec)
            return [replace(piece, optional=optional.get(piece.name, "")) for piece in pieces]
        names = list(dict.fromkeys(piece.name for piece in pieces))
        if unknown := [name for name in self.spec.pieces if name not in (*names, *ALWAYS_MADE)]:
            cause = f"pieces: this game has no {' and no '.join(unknown)}"
            remedy = f"choose from {', '.join(names)}"
            raise Refusal(self.layers.locate(Problem(cause, remedy, ("pieces",))))
        return [piece for piece in pieces if piece.name in self.spec.pieces]

    @property
    def fitting(self) -> Fitting:
        """Return the spec's `fit` and `aim`, joined to the game's search for values that work."""
        return Fitting(self.spec, self.layers, self.game.fitter.keys, self._search)

    def _search(self, written: dict[str, Any], may_change: Callable[[str], bool], *, quick: bool) -> Adjusted:
        spec = self.game.spec.model_validate(written)
        start = Candidate(
            spec=spec,
            original=spec,
            written=written,
            may_change=may_change,
            resources=self.resources,
            media=partial(self.media, DEFAULT_TARGETS),  # all targets, so that --target cannot change the result
            quick=quick,
        )
        fitter = self.game.fitter
        if quick or not spec.aim:
            nearest = fitter.fit(start)
            return Adjusted(nearest.spec, nearest.changes, fitter.obstacles(nearest))
        aimed = fitter.aim(start, partial(aim_may_change, self.layers))
        nearest = aimed.candidate
        return Adjusted(nearest.spec, nearest.changes, fitter.obstacles(nearest), aimed.keys, aimed.report)

    def exported_spec(self) -> dict[str, bytes]:
        """Return spec.yaml and copies of the files that it names, by their paths in the output folder."""
        texts = own_sources(self.spec.languages, self.layers, self.files)
        paper = self.settings.print.paper
        return export_spec(self.spec, self.layers, self.files, shop_file=self.shop_file, paper=paper, texts=texts)

    def media(self, targets: Sequence[str], piece: str) -> list[Medium]:
        """Return the medium that each target asks for this piece. Wood counts only if no target prints."""
        chosen = list(map(target_named, targets))
        printing = [target for target in chosen if target.kinds & PRINTED]
        return [target.medium(self.settings, piece) for target in printing or chosen if target.medium]

    @contextmanager
    def locating_problems(self) -> Iterator[None]:
        """Give each problem that is raised in this block its place in the spec."""
        try:
            yield
        except Refusal as refusal:
            raise Refusal(*map(self.layers.locate, refusal.problems)) from refusal
