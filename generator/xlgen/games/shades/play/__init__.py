"""Shades in the browser."""

import math
from functools import partial
from pathlib import Path

from xlgen.draw.shapes import Box, square
from xlgen.formats.html.drawing import Drawing, SvgWriter
from xlgen.games.playable import SCREEN, Playable, RuleBlock
from xlgen.games.resources import Resources
from xlgen.games.shades.artwork.cards import card_faces, chip
from xlgen.games.shades.deck import Design
from xlgen.games.shades.players import SKILLS, inks_per_lab
from xlgen.games.shades.spec import INKS, Shades
from xlgen.games.shades.words import LIMITS, SIDES, STEPS, ink_name, limit_table, rule_sections
from xlgen.model.proofs import Proof
from xlgen.text import Texts

MOST_DRAWN = 150  # cards; a larger deck gets plainer number sides, which the page puts together itself

_HERE = Path(__file__).parent
_SCRIPTS = ("rules.js", "players.js", "match.js", "cards.js", "view.js")
_CHIP = 3.0  # its radius


def playable(design: Design, proof: Proof, resources: Resources, svg_writer: SvgWriter) -> Playable:
    spec = design.spec
    chip_box = square(0, 0, _CHIP)
    chips = [svg_writer.draw(chip_box, chip(resources.theme, ink, 0, 0, _CHIP)) for ink in range(len(INKS))]
    data = {
        "rules": rules_of(spec),
        "players": list(range(spec.players.min, spec.players.max + 1)),
        "deck": _deck(design, resources, svg_writer),
        "skills": [_skill(name, proof) for name, noise in SKILLS.items() if noise],  # perfect players never finish
        "chips": chips,
    }
    return Playable(
        data=data,
        scripts=[_HERE / name for name in _SCRIPTS],
        style=_HERE / "game.css",
        words=_words,
        rules=partial(_rules, spec, chips),
    )


def rules_of(spec: Shades) -> dict[str, object]:
    """What rules.js needs of the spec."""
    return {
        "hand": spec.hand,
        "inks": spec.deck.inks,
        "declare": spec.declare,
        "penaltyCards": spec.penalty_cards,
        "playoff": spec.playoff,
        "limits": {count: spec.penalty_limits[count] for count in spec.counts},
    }


def _deck(design: Design, resources: Resources, svg_writer: SvgWriter) -> list[dict[str, object]]:
    box = Box(0, 0, *design.spec.card_size(SCREEN))
    slopes = inks_per_lab(design.deck, design.spec.deck.inks, resources.profile).round(3) + 0.0  # never -0.0
    svg_writer.learn(design.deck)
    cards: list[dict[str, object]] = []
    for index, card in enumerate(design.deck):
        circle, numbers = card_faces(design, resources.theme, SCREEN, index)
        cards.append(
            {
                "inks": card,
                "slopes": slopes[index].tolist(),
                "circle": svg_writer.draw(box, circle.shapes),
                "numbers": svg_writer.draw(box, numbers.shapes) if len(design.deck) <= MOST_DRAWN else None,
            }
        )
    return cards


def _skill(name: str, proof: Proof) -> dict[str, object]:
    tables = [entry for entry in proof.facts["play"] if entry["skill"] == name]
    clean = sum(entry["penalty_odds"][0] * entry["hands"] for entry in tables)
    hands = sum(entry["hands"] for entry in tables)
    noise = None if math.isinf(SKILLS[name]) else SKILLS[name]  # JSON has no infinity
    return {"name": name, "noise": noise, "clean": round(clean / hands, 3)}


def _words(text: Texts) -> dict[str, str]:
    inks = {name: text(f"shades-{name}") for name in INKS}
    return {**inks, "round": text("common-round-number"), "penalties": text("shades-penalties-heading")}


def _rules(spec: Shades, chips: list[Drawing], text: Texts) -> list[tuple[str, list[RuleBlock]]]:
    sections = []
    for heading, keys in rule_sections(spec, text):
        blocks = [_block(spec, text, key) for key in keys]
        if SIDES in keys:
            blocks += [RuleBlock(ink_name(text, ink), picture=chips[ink]) for ink in spec.deck.inks]
        sections.append((str(text(heading)), blocks))
    return sections


def _block(spec: Shades, text: Texts, key: str) -> RuleBlock:
    if key == LIMITS:
        return RuleBlock(table=[[name, *numbers] for name, numbers in limit_table(spec, text)])
    return RuleBlock(text(key), is_step=key in STEPS)
