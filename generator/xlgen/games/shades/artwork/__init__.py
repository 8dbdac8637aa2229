"""Lists the printed pieces of Shades."""

from dataclasses import replace
from functools import cache, partial

from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import Block
from xlgen.games.resources import Resources
from xlgen.games.shades.artwork.box import box
from xlgen.games.shades.artwork.cards import cards
from xlgen.games.shades.artwork.carton import BOARD
from xlgen.games.shades.artwork.inkchart import ink_chart
from xlgen.games.shades.artwork.notes import deck_notes
from xlgen.games.shades.artwork.pictures import mosaic
from xlgen.games.shades.artwork.rulecards import RuleCardCount, RuleCards, rule_card_counter
from xlgen.games.shades.artwork.rulesheet import back_sections, front_sections
from xlgen.games.shades.artwork.samples import samples
from xlgen.games.shades.artwork.scoresheet import score_grid
from xlgen.games.shades.artwork.story import Story, find_story
from xlgen.games.shades.deck import Design
from xlgen.games.shades.simulate import usual_rounds
from xlgen.games.sheets import EMBLEM, sheets
from xlgen.model.pieces import BOX, DECK, INK_CHART, RULE_CARDS

_CARD_STOCK = "playing-card board with a black core"
_CARD_FINISH = "clear matt varnish"
_CORNER = 3.0  # the radius of a card's corners
_SIZE_KEYS = ("card.width", "card.height", "deck.cards", "card.thickness")


def pieces(design: Design, resources: Resources) -> list[Piece]:
    spec = design.spec
    rule_card_count = rule_card_counter(spec, resources)
    rounds = cache(partial(usual_rounds, design, resources.profile))
    story = find_story(design)
    emblem = mosaic(samples(design), resources.theme, EMBLEM)
    deck = Piece(
        DECK,
        Kind.CARDS,
        partial(cards, design, resources.theme),
        stock=_CARD_STOCK,
        finish=_CARD_FINISH,
        sets=spec.print.sets,
        thickness=spec.card.thickness,
        corner=_CORNER,
        unit="different card",
        deck=deck_notes(design.deck),
        sides=("circles", "numbers"),
        size_keys=_SIZE_KEYS,
    )
    tuck_box = Piece(
        BOX,
        Kind.BOX,
        lambda medium: box(design, resources, medium, rule_cards=rule_card_count(medium), rounds=rounds()),
        stock=f"300 g/m² box board, {BOARD:g} mm thick",
        finish="matt varnish on the outside; cut, crease and glue",
        home_finish="glue the long flap inside the far side",
        sets=spec.print.sets,
        size_keys=_SIZE_KEYS,
    )
    chart = Piece(
        INK_CHART,
        Kind.SHEET,
        partial(ink_chart, design, resources),
        stock=_CARD_STOCK,
        finish=_CARD_FINISH,
        home_stock="the same card as the deck",
    )
    rule_cards = [_rule_cards(design, resources, story, emblem, language) for language in resources.texts]
    loose = [chart, *_sheets(design, resources, story, emblem, rule_card_count)]
    return [deck, *rule_cards, tuck_box, *(replace(piece, copies=piece.copies * spec.print.sets) for piece in loose)]


def _rule_cards(design: Design, resources: Resources, story: Story, emblem: Block, language: str) -> Piece:
    return Piece(
        RULE_CARDS,
        Kind.CARDS,
        lambda medium: RuleCards.of(design.spec, resources, language, medium).art(story, emblem),
        stock=_CARD_STOCK,
        finish=_CARD_FINISH,
        language=language,
        copies=design.spec.print.sets,
        thickness=design.spec.card.thickness,
        corner=_CORNER,
        size_keys=_SIZE_KEYS,
    )


def _sheets(
    design: Design, resources: Resources, story: Story, emblem: Block, rule_card_count: RuleCardCount
) -> list[Piece]:
    return sheets(
        resources,
        "shades",
        emblem,
        front=partial(front_sections, design.spec, story),
        back=partial(back_sections, design.spec, story, rule_card_count),
        scores=partial(score_grid, design.spec, resources.theme),
    )
