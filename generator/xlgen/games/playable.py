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

SCREEN = Medium(sheet=PAPERS["a4"], safe=3, ink_limit=FULL_INK, bleed=0)  # for pieces that are shown and not printed


class RuleBlock(NamedTuple):
    """A passage in the rules dialog. It refers to pictures by their names in `Playable.pictures`."""

    text: str = ""
    number: int = 0  # shown in a badge before the text, unless it is 0
    icon: str = ""  # a small picture before the text
    figures: Sequence[str] = ()  # pictures in a row above the text
    table: Sequence[Sequence[object]] = ()  # rows that each start with their name, shown in place of the text


RuleSections = list[tuple[str, list[RuleBlock]]]  # each heading with its passages


@dataclass(frozen=True, kw_only=True)
class Playable:
    data: Mapping[str, object]  # the scripts read this as PAGE.game
    pictures: Mapping[str, Drawing]  # by name; all languages share them
    scripts: Sequence[Path]  # in the order in which they run
    style: Path
    words: Callable[[Texts], Mapping[str, str]]  # the texts that the scripts need besides `<game>-play-<name>`
    rules: Callable[[Texts], RuleSections]
