"""Die lines on layers of their own, as ISO 19593 has them."""

from collections.abc import Iterable, Iterator, Sequence

import pikepdf
from pikepdf import Dictionary, Name

from xlgen.draw.art import Page
from xlgen.draw.shapes import Group, Shape, Spot


def add_layers(pdf: pikepdf.Pdf, pages: Sequence[Page]) -> None:
    """Declare the layers that the painter has put lines on."""
    layers: dict[str, pikepdf.Object] = {}
    for page, painted in zip(pages, pdf.pages, strict=True):
        steps = sorted(set(_steps(page.shapes)))
        for step in steps:
            if step not in layers:
                layers[step] = pdf.make_indirect(_layer(step))
        if steps:
            painted.obj.Resources.Properties = Dictionary({f"/{step}": layers[step] for step in steps})
    if layers:
        every = list(layers.values())
        pdf.Root.OCProperties = Dictionary(OCGs=every, D=Dictionary(Name="Print and die", Order=every, ON=every))


def _layer(step: str) -> Dictionary:
    metadata = Dictionary(GTS_ProcStepsGroup=Name.Structural, GTS_ProcStepsType=Name(f"/{step}"))
    return Dictionary(Type=Name.OCG, Name=step, GTS_Metadata=metadata)


def _steps(shapes: Iterable[Shape]) -> Iterator[str]:
    """Shared groups are not looked into: a die line never belongs in one."""
    for shape in shapes:
        if isinstance(shape, Group):
            if not shape.shared:
                yield from _steps(shape.shapes)
        elif isinstance(stroke := getattr(shape, "stroke", None), Spot) and stroke.step:
            yield stroke.step
