"""The pieces of Shades."""

from functools import partial

from xlgen.draw.piece import Kind, Piece
from xlgen.games.interface import Resources
from xlgen.games.shades.artwork.box import box
from xlgen.games.shades.artwork.cards import cards, mosaic
from xlgen.games.shades.artwork.inkchart import ink_chart
from xlgen.games.shades.artwork.rulesheet import back_sections, front_sections
from xlgen.games.shades.artwork.scoresheet import score_grid
from xlgen.games.shades.deck import Design
from xlgen.games.sheets import EMBLEM, sheets


def pieces(design: Design, resources: Resources) -> list[Piece]:
    size_keys = ("card.width", "card.height", "deck.cards", "card.thickness")
    emblem = mosaic(design.deck, EMBLEM, 4)
    return [
        Piece(
            "cards",
            Kind.CARDS,
            partial(cards, design, resources.theme),
            f"opaque playing-card board, {design.spec.card.thickness:g} mm thick",
            "all cards in one run; clear matt varnish, round corners",
            sides=("circles", "numbers"),
            size_keys=size_keys,
        ),
        Piece(
            "box",
            Kind.FLAT,
            partial(box, design, resources),
            "300 g/m² box board",
            "cut, crease and glue",
            size_keys=size_keys,
        ),
        Piece("ink-chart", Kind.SHEET, partial(ink_chart, design, resources), "as the cards", "as the cards"),
        *sheets(
            resources,
            "shades",
            emblem,
            front=partial(front_sections, design),
            back=partial(back_sections, design),
            scores=partial(score_grid, design.spec, resources.theme),
        ),
    ]
