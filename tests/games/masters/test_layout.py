"""A new print must fit a table that was built from release 1.1.0, whose positions are recorded here."""

import pytest

from support import job, variant
from xlgen.games.masters.layout import lay_out

# The x and y of the code's first place, the first and the last place of the rows, and the first and the last peg hole.
RELEASED = {
    "rows: 10": [1132.8, 164.25, 234.54, 164.25, 1021.86, 401.85, 247.3, 483.24, 1009.1, 508.76],
    "table: {width: 26 cm, height: 15 cm}; pawns: {diameter: 15}; pegs: {diameter: 6}": [
        246.28,
        35.83,
        37.04,
        35.83,
        223.76,
        89.29,
        41.21,
        109.3,
        219.59,
        117.65,
    ],
    "table: {width: 3 m, height: 1.6 m}; pawns: {diameter: 170}; pegs: {diameter: 50}": [
        2829.94,
        416.73,
        620.29,
        416.73,
        2552.54,
        984.33,
        650.45,
        1178.34,
        2522.38,
        1238.66,
    ],
    "table: {width: 991, height: 467}": [938.73, 88.14, 140.49, 88.14, 847.2, 312.86, 153.25, 374.2, 834.44, 399.72],
    "table: {width: 107 cm, height: 50 cm}": [
        1016.68,
        100.89,
        211.45,
        100.89,
        923.79,
        328.75,
        224.21,
        394.98,
        911.03,
        420.5,
    ],
    "table: {width: 65 cm, height: 120 cm}; code: {length: 5}; rows: 12; pegs: {count: 60}": [
        119.06,
        55.69,
        119.06,
        1037.98,
        428.84,
        151.67,
        502.04,
        1025.22,
        540.32,
        164.43,
    ],
    "table: {width: 100 cm, height: 102 cm}": [
        339.25,
        54.34,
        339.25,
        866.46,
        576.85,
        148.57,
        658.24,
        853.7,
        683.76,
        161.33,
    ],
}


@pytest.mark.parametrize("lines", RELEASED)
def test_places_and_peg_holes_are_where_they_were_released(lines):
    layout = lay_out(job(variant("masters", *lines.split("; "))).spec)
    circles = layout.code[0], layout.lanes[0].places[0], layout.places[-1], layout.holes[0], layout.holes[-1]
    found = [value for circle in circles for value in layout.on_table(circle.box).centre]
    assert found == pytest.approx(RELEASED[lines], abs=0.006)
