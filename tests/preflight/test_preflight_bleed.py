"""Bleed is judged by what the page shows. The cut of a trial page runs from 0, 0 to 63, 88."""

from itertools import pairwise

from pikepdf import Name

from pages import MM, Trial, causes_by_name

INK = "0.6 0.2 0 0 k"
PAPER = "0 0 0 0 k"
FLOOD = "-3 -3 69 94 re f"


def circle(x, y, radius):
    handle = 0.5523 * radius
    turns = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 0)]
    path = f"{x + radius} {y} m"
    for (a, b), (c, d) in pairwise(turns):
        points = [
            (a * radius + c * handle, b * radius + d * handle),
            (c * radius + a * handle, d * radius + b * handle),
        ]
        path += "".join(f" {x + dx:.3f} {y + dy:.3f}" for dx, dy in [*points, (c * radius, d * radius)]) + " c"
    return f"{path} h"


def picture(trial, left, inks=(90, 0, 0, 0)):
    return f"q 30 0 0 30 {left} 20 cm {trial.image(bytes(inks))} Q"


def die(trial, path):
    return f"{trial.state(OP=True)} {trial.space(trial.inks('CutContour'))} CS 1 SCN 0.2 w {path} S"


def on_layer(trial, path):
    return f"{trial.step(Name.Cutting)} 0 1 0 0 K 1 w {path} S EMC"


def knocking_die(trial, path):
    return f"{trial.space(trial.inks('Thru-cut'))} CS 1 SCN 1 w {path} S"


CROSS = "20 0 m 43 0 l 43 30 l 63 30 l 63 60 l 43 60 l 43 88 l 20 88 l 20 60 l 0 60 l 0 30 l 20 30 l h"
NOTCHED = "0 0 m 63 0 l 63 88 l 31 88 l 31 40 l 30 40 l 30 88 l 0 88 l h"
DISC = circle(31.5, 44, 20)
LEAF = "10 10 m 50 10 50 60 v 10 60 10 10 y"
WINDOW = f"0 0 63 88 re {DISC}"

SHORT = {
    "a fill": ("at the cut", lambda t: "0 20 9 9 re f"),
    "a small fill in a corner": ("at the cut", lambda t: "60 85 3 3 re f"),
    "the palest tint": ("at the cut", lambda t: "0.01 0 0 0 k 0 20 9 9 re f"),
    "a fill that gets half way": ("about 1.5 mm past the cut", lambda t: "-1.5 -3 67.5 94 re f"),
    "a fill that nearly gets there": ("about 2.5 mm past the cut", lambda t: "-3 -3 69 93.4 re f"),
    "a polygon": ("at the cut", lambda t: "0 20 m 0 40 l 20 30 l f"),
    "a form placed twice": ("at the cut", lambda t: f"q 1 0 0 1 20 0 cm {t.form('0 20 9 9 re f')} Q /N0 Do"),
    "a form's box": ("at the cut", lambda t: t.form(FLOOD, box=[0, 0, 63, 88])),
    "a clip": ("at the cut", lambda t: f"0 0 63 88 re W n {FLOOD}"),
    "a wide line": ("at the cut", lambda t: "1 0 0 0 K 6 w 3 20 m 3 40 l S"),
    "an image": ("at the cut", lambda t: picture(t, 0)),
    "an image with a white rim": (
        "at the cut",
        lambda t: f"6 0 0 30 -3 20 cm {t.image(bytes([255, 99]), Name.DeviceGray, (2, 1))}",
    ),
    "a gradient": (
        "at the cut",
        lambda t: f"0 9 20 20 re W n {t.add('Shading', t.gradient([1, 0, 0, 0], [0, 1, 0, 0]))} sh",
    ),
    "white over the bleed": ("at the cut", lambda t: f"{FLOOD} {PAPER} 63 20 3 20 re f"),
    "a colour on another": ("at the cut", lambda t: f"{FLOOD} 0 0 0 1 k 0 20 9 9 re f"),
    "a colour on another of as much ink": ("at the cut", lambda t: f"{FLOOD} 0.2 0.6 0 0 k 0 20 9 9 re f"),
    "a die that knocks out": ("at the cut", lambda t: f"{DISC} f {knocking_die(t, DISC)}"),
    "a die of short curves": ("at the cut", lambda t: f"{LEAF} f {die(t, LEAF)}"),
    "a disc": ("at the cut", lambda t: f"{DISC} f {die(t, DISC)}"),
    "a disc with some bleed": ("about 1.5 mm past", lambda t: f"{circle(31.5, 44, 21.5)} f {die(t, DISC)}"),
    "a die on a layer": ("at the cut", lambda t: f"{DISC} f {on_layer(t, DISC)}"),
    "the inner corners of a die": ("past the cut", lambda t: f"19 -3 25 94 re f -3 27 69 36 re f {die(t, CROSS)}"),
    "a die in two lines": (
        "at the cut",
        lambda t: f"9 9 20 20 re f {die(t, '9 9 m 29 9 l 29 29 l 9 9 m 9 29 l 29 29 l')}",
    ),
    "a white spot beside a disc": (
        "past the cut",
        lambda t: f"{FLOOD} {PAPER} {circle(31.5, 69, 4)} f {die(t, DISC)}",
    ),
    "white outside a die": ("at the cut", lambda t: f"{FLOOD} {PAPER} 0 0 20 30 re f {die(t, CROSS)}"),
    "a window": ("at the cut", lambda t: f"{FLOOD} {PAPER} {DISC} f {die(t, WINDOW)}"),
}


def test_colour_that_stops_short():
    causes = causes_by_name({name: content for name, (_, content) in SHORT.items()}, before=INK)
    for name, (where, _) in SHORT.items():
        assert [cause.startswith("a colour stops ") and where in cause for cause in causes[name]] == [True], name


FILLED = {
    "white paper": lambda t: "5 5 53 78 re f",
    "white ink": lambda t: f"{PAPER} 0 0 63 88 re f",
    "a flood": lambda t: FLOOD,
    "a band": lambda t: "-3 60 69 31 re f",
    "a fill and its bleed as two objects": lambda t: "0 20 9 9 re f -3 20 3 9 re f",
    "a fill on a flood of its colour": lambda t: f"{FLOOD} 0 0 63 88 re f",
    "a fill that is clipped away from the cut": lambda t: "5 5 53 78 re W n 0 0 63 88 re f",
    "a fill in a round clip": lambda t: f"{circle(31.5, 44, 31)} W n 0 0 63 88 re f",
    "a fill that white covers": lambda t: f"0 20 9 9 re f {PAPER} -3 15 9 20 re f",
    "a slanted stripe": lambda t: "-9 10 m 20 60 l 20 70 l -9 20 l f",
    "a large circle": lambda t: f"{circle(5, 44, 20)} f",
    "a rule that ends at the cut": lambda t: "0.5 w 0 20 m 63 20 l S",
    "an image": lambda t: picture(t, -3),
    "a white image": lambda t: picture(t, 0, inks=(0, 0, 0, 0)),
    "a disc": lambda t: f"{circle(31.5, 44, 23)} f {PAPER} {circle(31.5, 44, 18)} f {die(t, DISC)}",
    "a die that knocks out": lambda t: f"{FLOOD} {knocking_die(t, DISC)}",
    "a die of short curves": lambda t: f"1 0 0 0 K 6.2 w 1 j {LEAF} b {die(t, LEAF)}",
    "a steep gradient": lambda t: f"{t.add('Shading', t.gradient([1, 0, 0, 0], [0, 1, 0, 0], line=(-1, 0, 1, 0)))} sh",
    "a white disc": lambda t: f"{circle(31.5, 44, 9)} f {die(t, DISC)}",
    "a die, with white between its arms": lambda t: f"17 -3 29 94 re f -3 27 69 36 re f {die(t, CROSS)}",
    "colour on waste alone": lambda t: f"0 0 9 9 re f {die(t, CROSS)}",
    "white on the piece, across a narrow gap": lambda t: f"{FLOOD} {PAPER} 32 50 20 30 re f {die(t, NOTCHED)}",
    "a slit": lambda t: f"9 9 20 20 re f {die(t, '9 9 m 29 9 l')}",
    "a window": lambda t: f"{FLOOD} {PAPER} {circle(31.5, 44, 17)} f {die(t, WINDOW)}",
}


def test_no_fault_at_the_cut():
    assert causes_by_name(FILLED, before=INK) == {name: [] for name in FILLED}


def test_the_finding_says_where_on_a_turned_page_with_a_slug():
    trial = Trial().draw(f"{INK} 30 80 3 8 re f")
    trial.page.Rotate = 90
    trial.page.MediaBox = [-30, -50, 230, 300]
    assert trial.causes() == ["a colour stops at the cut, 32 mm from the left and 0 mm from the top"]


def test_the_stated_bleed_must_be_filled_on_a_page_with_a_user_unit(coarse_plates):
    trial = Trial()
    trial.page.UserUnit = 5
    trial.page.MediaBox = trial.page.BleedBox = [(edge + 15) * MM / 5 for edge in (-18, -18, 333, 458)]
    trial.draw(f"{INK} -9 -9 {72 + 18 / 5} 108 re f").turn_page()
    trial.draw(f"{INK} -9 -9 {72 + 16 / 5} 108 re f")
    (finding,) = trial.findings()
    assert finding.page == 2
    assert finding.cause.startswith("a colour stops about 16.5 mm past the cut, 315 mm from the left")
    assert finding.remedy == "let it fill the whole bleed of 18 mm"
