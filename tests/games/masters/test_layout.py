"""A new print of the default board must fit a table that was built from an earlier release."""

import pytest

from support import job, variant
from xlgen.games.masters.layout import lay_out

# The x and y of the code's first place, the first and the last place of the rows, and the first and the last peg hole.
RELEASED = [1132.8, 164.25, 234.54, 164.25, 1021.86, 401.85, 247.3, 483.24, 1009.1, 508.76]


def test_places_and_peg_holes_are_where_they_were_released():
    layout = lay_out(job(variant("masters")).spec)
    circles = layout.code[0], layout.lanes[0].places[0], layout.places[-1], layout.holes[0], layout.holes[-1]
    found = [value for circle in circles for value in layout.on_table(circle.box).centre]
    assert found == pytest.approx(RELEASED, abs=0.006)


@pytest.mark.parametrize("base", ["masters", "masters-small"])
def test_the_pegs_lie_beside_the_code(base):
    layout = lay_out(job(variant(base)).spec)
    pegs = layout.tray_fields.pegs
    assert pegs.y < layout.code[0].y < pegs.bottom
    assert not pegs.overlaps(layout.compartment)
