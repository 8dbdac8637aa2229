"""The outlines of shapes as PDF path operators. reportlab's own rounded corners are no true arcs."""

import math

from xlgen.draw.shapes import PT, Arc, Box, Circle, Curves, Line, Rect, polar

_KAPPA = 0.5522847498  # how far the handles of a quarter circle reach


def path(shape: Box | Rect | Circle | Arc | Line | Curves, left: float, top: float) -> str:
    """The shape, moved by so many mm. PDF's y points up, so every y changes its sign."""

    def points(*pairs: tuple[float, float], between: str = " ") -> str:
        return between.join([f"{(left + x) / PT:.3f} {-(top + y) / PT:.3f}" for x, y in pairs])

    if isinstance(shape, Curves):
        return " ".join(f"{points(*corners)} {operator}" for operator, corners in shape.steps)
    if isinstance(shape, Line):
        closed = shape.fill or (len(shape.points) > 2 and shape.points[0] == shape.points[-1])
        return f"{points(shape.points[0])} m {points(*shape.points[1:], between=' l ')} l{' h' * bool(closed)}"
    if isinstance(shape, Arc):
        count = math.ceil((shape.end - shape.start) / 90)
        step = (shape.end - shape.start) / count
        reach = 4 / 3 * math.tan(math.radians(step) / 4) * shape.radius
        angles = [shape.start + step * index for index in range(count + 1)]
        ends = [polar(shape.x, shape.y, shape.radius, angle) for angle in angles]
        curves = (
            points(
                polar(*ends[index], reach, angle + 90),
                polar(*ends[index + 1], reach, angle + step - 90),
                ends[index + 1],
            )
            for index, angle in enumerate(angles[:-1])
        )
        return f"{points(ends[0])} m {' c '.join(curves)} c"
    box, radius = (shape, 0) if isinstance(shape, Box) else (shape.box, shape.radius)
    x, y, right, foot = box.x, box.y, box.right, box.bottom
    if not radius:
        return f"{points((x, foot))} {box.width / PT:.3f} {box.height / PT:.3f} re"
    handle, operators = radius * (1 - _KAPPA), [f"{points((right, foot - radius))} m"]
    corners = (
        ((right, foot - radius), (right, foot - handle), (right - handle, foot), (right - radius, foot)),
        ((x + radius, foot), (x + handle, foot), (x, foot - handle), (x, foot - radius)),
        ((x, y + radius), (x, y + handle), (x + handle, y), (x + radius, y)),
        ((right - radius, y), (right - handle, y), (right, y + handle), (right, y + radius)),
    )
    for index, (start, *curve) in enumerate(corners):
        operators += [f"{points(start)} l"] if index and isinstance(shape, Rect) else []
        operators.append(f"{points(*curve)} c")
    return f"{' '.join(operators)} h"
