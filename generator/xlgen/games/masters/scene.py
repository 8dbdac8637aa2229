"""Masters in the middle of a round, for the index page."""

from xlgen.draw.art import Page
from xlgen.draw.shapes import Box, Rect
from xlgen.games.masters.artwork.diagram import set_picture
from xlgen.games.masters.spec import Masters
from xlgen.games.resources import Resources

_WIDTH = 200.0
_MARGIN = 10.0


def scene(spec: Masters, resources: Resources) -> Page:
    picture = set_picture(spec, resources, _WIDTH)
    page = Box(0, 0, _WIDTH, picture.height).grown(_MARGIN)._replace(x=0, y=0)
    return Page(*page.size, (Rect(page, resources.theme.pale), picture.at(_MARGIN, _MARGIN)))
