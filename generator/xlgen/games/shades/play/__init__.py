"""Shades in the browser."""

import math
from functools import partial
from pathlib import Path

from xlgen.draw.shapes import Box, square
from xlgen.draw.theme import Theme
from xlgen.formats.html.drawing import Drawing, SvgWriter
from xlgen.games.playable import SCREEN, Playable, RuleBlock, RuleSections
from xlgen.games.resources import Resources
from xlgen.games.rulebook import Rule
from xlgen.games.shades.artwork.cards import card_faces, chip
from xlgen.games.shades.artwork.example import explanations, turned_card
from xlgen.games.shades.artwork.story import Story, find_story
from xlgen.games.shades.deck import Design
from xlgen.games.shades.players import SKILLS, inks_per_lab
from xlgen.games.shades.report import by_skill, penalty_odds
from xlgen.games.shades.results import ShadesProof, ShadesSimulation
from xlgen.games.shades.spec import INKS, Shades
from xlgen.games.shades.words import LIMITS, SIDES, ink_name, limit_table, rule_sections
from xlgen.text import Texts

MOST_CARDS_DRAWN = 150  # a larger deck gets plainer number sides, which the page puts together itself

_HERE = Path(__file__).parent
_SCRIPTS = ("rules.js", "players.js", "match.js", "cards.js", "view.js")
_CHIP_RADIUS = 3.0
_EXAMPLE_CARD_WIDTH = 28.0


def playable(design: Design, proof: ShadesProof, resources: Resources, svg_writer: SvgWriter) -> Playable:
    """Gather the data, pictures, scripts and texts of a spec's page."""
    spec = design.spec
    story = find_story(design)
    data = {
        "rules": rule_settings(spec),
        "players": list(range(spec.players.min, spec.players.max + 1)),
        "deck": _deck(design, resources, svg_writer),
        "skills": [_skill(name, entries) for name, entries in by_skill(proof).items()],
    }
    return Playable(
        data=data,
        pictures=_pictures(spec, story, resources.theme, svg_writer),
        scripts=[_HERE / name for name in _SCRIPTS],
        style=_HERE / "game.css",
        words=partial(_words, spec),
        rules=partial(_rules, spec, story),
    )


def rule_settings(spec: Shades) -> dict[str, object]:
    """Return the part of the spec that rules.js needs."""
    return {
        "hand": spec.hand,
        "inks": spec.deck.inks,
        "declare": spec.declare,
        "penaltyCards": spec.penalty_cards,
        "limits": spec.penalty_limits,
        "rounds": spec.rounds,
    }


def _deck(design: Design, resources: Resources, svg_writer: SvgWriter) -> list[dict[str, object]]:
    """Return each card's values and sides, and the slopes through which a model player misreads it."""
    box = Box(0, 0, *design.spec.card_size(SCREEN))
    slopes = inks_per_lab(design.deck, design.spec.deck.inks, resources.profile).round(3) + 0.0  # never -0.0
    cards: list[dict[str, object]] = []
    for index, card in enumerate(design.deck):
        circle, numbers = card_faces(design, resources.theme, SCREEN, index)
        cards.append(
            {
                "inks": card,
                "slopes": slopes[index].tolist(),
                "circle": svg_writer.draw(box, circle.shapes),
                "numbers": svg_writer.draw(box, numbers.shapes) if len(design.deck) <= MOST_CARDS_DRAWN else None,
            }
        )
    return cards


def _skill(name: str, entries: list[ShadesSimulation]) -> dict[str, object]:
    """Return a model player's noise, and its simulated share of hands without a miss."""
    noise = None if math.isinf(SKILLS[name]) else SKILLS[name]  # JSON has no infinity
    return {"name": name, "noise": noise, "clean": round(penalty_odds(entries)[0], 3)}


def _words(spec: Shades, text: Texts) -> dict[str, str]:
    inks = {name: ink_name(text, ink) for ink, name in enumerate(INKS)}
    score = text("shades-rounds-heading" if spec.rounds else "shades-penalties-heading")
    return {**inks, "round": text("common-round-number"), "score": score}


def _rules(spec: Shades, story: Story, text: Texts) -> RuleSections:
    sections: RuleSections = []
    for _, heading, rules in rule_sections(spec, text):
        blocks = [_block(spec, text, rule) for rule in rules]
        if rules[0].key == SIDES:
            blocks += [RuleBlock(ink_name(text, ink), icon=INKS[ink]) for ink in spec.deck.inks]
        sections.append((heading, blocks))
    cards = RuleBlock(figures=[f"example-{index}" for index in range(len(story.steps))])
    sentences = map(RuleBlock, explanations(spec, story, text).values())
    return [*sections, (text("common-example"), [cards, *sentences])]


def _block(spec: Shades, text: Texts, rule: Rule) -> RuleBlock:
    if rule.key == LIMITS:
        return RuleBlock(table=[[name, *numbers] for name, numbers in limit_table(spec, text)])
    return RuleBlock(rule.words, rule.number)


def _pictures(spec: Shades, story: Story, theme: Theme, svg_writer: SvgWriter) -> dict[str, Drawing]:
    """Draw each ink's chip under the ink's name, and the example's cards as `example-0`, `example-1` and so on."""
    pictures = {}
    for ink, name in enumerate(INKS):
        pictures[name] = svg_writer.draw(square(0, 0, _CHIP_RADIUS), chip(theme, ink, 0, 0, _CHIP_RADIUS))
    for index in range(len(story.steps)):
        card = turned_card(spec, theme, story, index, _EXAMPLE_CARD_WIDTH)
        box = Box(0, 0, _EXAMPLE_CARD_WIDTH, card.height).grown(0.5)
        pictures[f"example-{index}"] = svg_writer.draw(box, card.shapes)
    return pictures
