"""What play.html needs from a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from xlgen.draw.piece import Medium
from xlgen.formats.html.drawing import Drawing
from xlgen.model.inks import FULL_INK
from xlgen.model.papers import PAPERS
from xlgen.text import Texts

SCREEN = Medium(sheet=PAPERS["a4"], safe=3, ink_limit=FULL_INK, bleed=0)  # for pieces that are only looked at


class RuleBlock(NamedTuple):
    text: str = ""
    is_step: bool = False
    picture: Drawing | None = None
    table: Sequence[Sequence[object]] = ()  # rows, each led by its name


@dataclass(frozen=True, kw_only=True)
class Playable:
    data: Mapping[str, object]  # for the scripts, as PAGE.game
    scripts: Sequence[Path]  # in the order in which they run
    style: Path
    words: Callable[[Texts], Mapping[str, str]]  # beside its texts `<game>-play-<name>`, by the scripts' names
    rules: Callable[[Texts], Sequence[tuple[str, Sequence[RuleBlock]]]]  # headings, and what stands under them
