"""Masters set up, for the index page: the table from above, in the middle of a round."""

from xlgen.draw.art import Page
from xlgen.draw.shapes import Box, Group, Rect, Shape
from xlgen.games.masters.artwork.board import playing_field
from xlgen.games.masters.artwork.discs import pawn, peg
from xlgen.games.masters.artwork.example import example_round
from xlgen.games.masters.artwork.tones import tones
from xlgen.games.masters.layout import lay_out
from xlgen.games.masters.rules import reply
from xlgen.games.masters.spec import Masters
from xlgen.games.resources import Resources

_MARGIN = 0.05  # of the table's length


def scene(spec: Masters, resources: Resources) -> Page:
    layout = lay_out(spec)
    colours = tones(spec, resources)
    played = example_round(spec)
    radius = spec.pawns.diameter / 2
    shapes: list[Shape] = [Rect(layout.box, colours.ground)]
    shapes += playing_field(spec, resources, layout, colours)
    pawns = [*zip(played.code, layout.code, strict=True), *enumerate(layout.stacks[:-1])]
    for guess, lane in zip(played.guesses[:-1], layout.lanes, strict=False):
        pawns += zip(guess, lane.places, strict=True)
        blacks, blanks = reply(played.code, guess)
        for mark, hole in zip(["black"] * blacks + ["blank"] * blanks, lane.holes, strict=False):
            shapes.append(peg(resources.theme, mark, hole.x, hole.y, spec.pegs.diameter / 2))
    shapes += [pawn(spec, resources, colour, place.x, place.y, radius) for colour, place in pawns]

    margin = _MARGIN * layout.height
    page = Box(0, 0, layout.height + 2 * margin, layout.width + 2 * margin)
    lying = Group(tuple(shapes), margin + layout.height, margin, turn=90)
    return Page(page.width, page.height, (Rect(page, resources.theme.pale), lying))
