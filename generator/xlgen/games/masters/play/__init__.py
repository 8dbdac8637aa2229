"""Masters in the browser."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from xlgen.draw.shapes import square
from xlgen.formats.html.drawing import Drawing, SvgWriter
from xlgen.games.masters.artwork.discs import pawn, peg
from xlgen.games.masters.spec import Masters
from xlgen.games.masters.words import MARKS, PEG, STEPS, colour_name, rule_sections
from xlgen.games.playable import Playable, RuleBlock
from xlgen.games.resources import Resources
from xlgen.model.proofs import Proof
from xlgen.text import Texts

MOST_SOLVED = 10_000  # codes; for more, the strategy alone would take more than 300 KB

_HERE = Path(__file__).parent
_SCRIPTS = ("rules.js", "codes.js", "board.js", "view.js")
_RADIUS = 10.0
_DISC = square(0, 0, 1.05 * _RADIUS)  # with room for its rim


def playable(spec: Masters, proof: Proof, resources: Resources, svg_writer: SvgWriter) -> Playable:
    pawns = [pawn(spec, resources, colour, 0, 0, _RADIUS) for colour in range(len(spec.colours))]
    pegs = {mark: svg_writer.draw(_DISC, [peg(resources.theme, mark, 0, 0, _RADIUS)]) for mark in MARKS}
    has_strategy = proof.facts["codes"] <= MOST_SOLVED
    data = {
        "rules": rules_of(spec),
        "pawns": [svg_writer.draw(_DISC, [picture]) for picture in pawns],
        "pegs": pegs,
        "strategy": _compact(spec, json.loads(proof.evidence["strategy.json"])) if has_strategy else None,
    }
    return Playable(
        data=data,
        scripts=[_HERE / name for name in _SCRIPTS],
        style=_HERE / "game.css",
        words=partial(_words, spec),
        rules=partial(_rules, spec, pegs),
    )


def rules_of(spec: Masters) -> dict[str, object]:
    """What rules.js needs of the spec."""
    return {
        "length": spec.code.length,
        "colours": len(spec.colours),
        "codeRepeats": spec.code.repeats,
        "guessRepeats": spec.guess.repeats,
        "rows": spec.rows,
        "perRow": spec.scoring.per_row,
        "uncrackedBonus": spec.scoring.uncracked_bonus,
    }


def _compact(spec: Masters, node: Mapping[str, Any]) -> list[object]:
    guess = [spec.names.index(name) for name in node["guess"]]
    return [guess, {reply: _compact(spec, child) for reply, child in node["next"].items()}]


def _words(spec: Masters, text: Texts) -> dict[str, str]:
    colours = {f"colour-{colour}": colour_name(spec, text, colour) for colour in range(len(spec.colours))}
    return {**colours, "wrong": text("masters-wrong")}


def _rules(spec: Masters, pegs: Mapping[str, Drawing], text: Texts) -> list[tuple[str, list[RuleBlock]]]:
    def block(key: str) -> RuleBlock:
        picture = pegs.get(key.removeprefix(PEG))
        return RuleBlock(text(key), is_step=key in STEPS, picture=picture)

    return [(text(heading), list(map(block, keys))) for heading, keys in rule_sections(spec)]
