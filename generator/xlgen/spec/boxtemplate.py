"""The keys that describe one of a shop's tuck box templates."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from xlgen.spec.fields import SpecSection, choice, number, whole

Position = Annotated[float, number(0, 20_000, "px")]


class ShopBox(SpecSection):
    """Positions are measured from the top left: in pixels if the shop takes pictures, and otherwise in mm."""

    cards: Annotated[int, whole(1, 2000)]
    size: Annotated[tuple[Position, ...], Field(min_length=2, max_length=2)]
    x: Annotated[tuple[Position, ...], Field(min_length=5, max_length=5)]
    y: Annotated[tuple[Position, ...], Field(min_length=2, max_length=2)]
    lid: Annotated[str, choice("left", "right")] = "left"

    @model_validator(mode="after")
    def _check_edges(self) -> Self:
        for key, edges, end in zip("xy", (self.x, self.y), self.size, strict=True):
            if any(first >= second for first, second in pairwise(edges)) or edges[-1] > end:
                raise ValueError(f"the numbers in {key} must increase, and stay within the size of {end:g}")
        first, second, third, fourth = (right - left for left, right in pairwise(self.x))
        if max(first, third) >= min(second, fourth) and max(second, fourth) >= min(first, third):
            raise ValueError("wide and narrow walls must alternate in x; leave out the glue flap")
        return self
