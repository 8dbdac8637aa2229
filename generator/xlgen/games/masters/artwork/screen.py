"""A cover for the code: a front, a wall at each side and a roof, open towards the codemaker."""

from xlgen.draw.art import Art, Face
from xlgen.draw.piece import Medium
from xlgen.draw.shapes import PAPER, PT, Box, Circle, Line, Rect, Shape
from xlgen.draw.typesetter import CENTRE
from xlgen.games.interface import Resources
from xlgen.games.masters.layout import lay_out
from xlgen.games.masters.spec import Masters


def screen(spec: Masters, resources: Resources, medium: Medium) -> Art:
    theme = resources.theme
    layout = lay_out(spec)
    stand = layout.compartment.grown(max(1, 0.04 * layout.unit))
    width, depth, height = stand.width, stand.height, max(22, 1.12 * layout.unit)
    roof, front = Box(depth, 0, width, depth), Box(depth, depth, width, height)
    walls, tab = Box(0, depth, width + 2 * depth, height), 0.3 * depth
    half = [
        (roof.x, 0),
        (roof.x - tab, tab),
        (roof.x - tab, depth - tab),
        (roof.x, depth),
        (0, depth),
        (0, walls.bottom),
    ]
    outline = [*half, *((walls.width - x, y) for x, y in reversed(half)), half[0]]
    folds = [((x, 0), (x, front.bottom)) for x in (front.x, front.right)] + [((front.x, depth), (front.right, depth))]

    shapes: list[Shape] = [Rect(panel.grown(medium.bleed), theme.dark) for panel in (roof, walls)]
    mark = theme.value.sized(0.6 * layout.unit / PT).inked(theme.dark)
    for place in layout.code:
        x, y = front.x + place.x - stand.x, front.centre[1]
        shapes += [Circle(x, y, 0.42 * layout.unit, theme.accent), theme.type.line("?", x, y, mark, CENTRE)]
    area = roof.grown(-max(medium.safe, 0.15 * layout.unit))
    look = theme.display.sized(0.7 * layout.unit / PT).inked(PAPER)
    title = theme.type.fitted(resources.title, area.width, area.height, look, CENTRE)
    shapes.append(title.at(area.x, area.centre[1] - title.height / 2))
    cuts, creases = (Line(tuple(outline)),), tuple(Line(fold) for fold in folds)
    return Art(walls.width, walls.bottom, ((Face(tuple(shapes)),),), cuts, creases)
