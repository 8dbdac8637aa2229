"""Seeded random pages have the ink total that Ghostscript's plates show."""

import random
import re

import numpy as np
from pikepdf import Array, Dictionary, Name

from pages import Trial, jpeg, shop, totals_on_plates

PAGES = 30
LIMITS = (150, 240, 300)
UNMEASURED = "warning: not measured: overprint with a blend mode or a pattern"
TOLERANCE = 3  # percentage points, for 8 bits, JPEG and the steps of a gradient


class RandomPage:
    """Edges lie on a grid of 4 mm, so that no overlap is a sliver that one renderer has and the other lacks."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.trial = Trial()
        self.trial.draw(f"4 4 52 76 re W n {self.things(depth=0)}")

    def things(self, depth):
        return " ".join(f"q {self.setting()} {self.thing(depth)} Q" for _ in range(self.random.randint(1, 4 - depth)))

    def box(self):
        width, height = (4 * self.random.randint(3, 10) for _ in "wh")
        return 4 * self.random.randint(0, 6), 4 * self.random.randint(0, 8), width, height

    def rectangle(self):
        return "{} {} {} {} re".format(*self.box())

    def tints(self, count):
        return [self.random.choice([0, 0.2, 0.5, 0.7, 0.9, 1, 1]) for _ in range(count)]

    def space(self):
        """A colour space, and the number of its components."""
        names = self.random.choice([["All"], ["Gold"], ["Black"], ["Cyan", "Gold", "Yellow"], ["Magenta", "None"]])
        named = self.trial.inks(*names), len(names)
        cmyk = Name.DeviceCMYK, 4
        return self.random.choice([cmyk, cmyk, (Array([Name.DeviceCMYK]), 4), (Name.DeviceGray, 1), named, named])

    def indexed(self, entries):
        base, count = self.space()
        return Array(
            [Name.Indexed, base, entries - 1, bytes(round(255 * tint) for tint in self.tints(entries * count))]
        )

    def colour(self):
        if self.random.random() < 0.15:
            return f"{self.trial.space(self.indexed(4))} cs {self.random.randrange(4)} sc"
        space, count = self.space()
        return f"{self.trial.space(space)} cs {' '.join(map(str, self.tints(count)))} scn"

    def setting(self):
        overprint = self.trial.state(OP=True, op=True, OPM=self.random.randrange(2))
        clip = f"{self.rectangle()} W n"
        hole = f"{self.rectangle()} {self.rectangle()} W* n"
        faint = self.trial.state(ca=0.5, CA=0.5)
        blend = self.trial.state(BM=Name(self.random.choice(["/Multiply", "/Darken", "/Screen"])))
        return self.random.choice(["", "", "", clip, hole, overprint, overprint, faint, blend])

    def thing(self, depth):
        makers = [self.fill, self.fill, self.line, self.text, self.gradient, self.pattern]
        makers += [self.image, self.image, self.inline_image, self.jpeg, self.stencil]
        if depth < 2 and self.random.random() < 0.25:
            x, y, width, height = self.box()
            form = self.trial.form(
                self.things(depth + 1), box=[x, y, x + width, y + height], Matrix=[1, 0, 0, 1, 4, -4]
            )
            return f"{form} 0 1 -1 0 60 8 cm {form}"
        return self.random.choice(makers)()

    def fill(self):
        return f"{self.colour()} {self.rectangle()} f"

    def line(self):
        colour = self.colour().replace(" cs", " CS").replace(" scn", " SCN").replace(" sc", " SC")
        return f"{colour} 8 w {self.rectangle()} S"

    def text(self):
        x, y, _, _ = self.box()
        return f"{self.colour()} BT {self.trial.font()} 40 Tf {x} {y} Td (HH) Tj ET"

    def gradient(self):
        space, count = self.space()
        shading = self.trial.gradient(self.tints(count), self.tints(count), space)
        return f"{self.rectangle()} W n {self.trial.add('Shading', shading)} sh"

    def pattern(self):
        tiles = self.trial.tiles("{} {} {} {} k 0 0 12 12 re f".format(*self.tints(4)))
        return f"/Pattern cs {tiles} scn {self.rectangle()} f"

    def placed(self, image):
        x, y, width, height = self.box()
        return f"{2 * width} 0 0 {2 * height} {x} {y} cm {image}"

    def image(self):
        bits = self.random.choice([1, 2, 4, 8, 16])
        space, count = (self.indexed(1 << bits), 1) if bits < 8 and self.random.random() < 0.4 else self.space()
        data = self.random.randbytes(2 * ((2 * count * bits + 7) // 8))
        is_indexed = isinstance(space, Array) and space[0] == Name.Indexed
        entries = {"Decode": [1, 0] * count} if not is_indexed and self.random.random() < 0.4 else {}
        return self.placed(self.trial.image(data, space, size=(2, 2), bits=bits, **entries))

    def inline_image(self):
        data = bytes(round(255 * tint) for tint in self.tints(16)).hex()
        return self.placed(f"BI /W 2 /H 2 /BPC 8 /CS /CMYK /F /AHx ID {data}> EI")

    def jpeg(self):
        entries = self.random.choice([{}, {"Decode": [1, 0] * 4}])
        data = jpeg([100 * tint for tint in self.tints(4)])
        return self.placed(self.trial.image(data, size=(8, 8), Filter=Name.DCTDecode, **entries))

    def stencil(self):
        stencil = self.trial.image(b"\x40\x80", None, size=(2, 2), ImageMask=True)
        return f"{self.colour()} {self.placed(stencil)}"


def measured(trial, limit):
    """The total that preflight finds above this limit, or None."""
    causes = trial.causes(shop().model_copy(update={"ink_limit": limit}))
    assert not [cause for cause in causes if "cannot be read" in cause or "damaged" in cause]
    found = re.search(r"ink total is (\d+)%", " ".join(causes))
    return found and int(found[1])


def test_random_pages():
    trials = {seed: RandomPage(seed).trial for seed in range(PAGES)}
    unmeasured = {seed: [cause for cause in trials[seed].causes() if "not measured" in cause] for seed in trials}
    assert {cause for causes in unmeasured.values() for cause in causes} <= {UNMEASURED}
    trials = {seed: trial for seed, trial in trials.items() if not unmeasured[seed]}
    assert len(trials) >= 0.8 * PAGES
    totals = totals_on_plates(trials.values())
    differing = []
    for (seed, trial), total in zip(trials.items(), totals, strict=True):
        for limit in LIMITS:
            found = measured(trial, limit)
            agrees = abs(found - total) <= TOLERANCE if found else total <= limit + TOLERANCE
            differing += [] if agrees else [(seed, limit, found, round(total))]
    assert differing == []
    assert all(PAGES / 6 < np.count_nonzero(np.array(totals) > limit) < PAGES * 0.9 for limit in LIMITS)


def test_transparency_that_adds_ink():
    trials = [Trial() for _ in range(4)]
    multiplied, darkened, grouped, masked = trials
    under = "1 1 0 0 k 10 10 30 30 re f 0 0.5 1 0.8 k"
    over = "20 20 30 30 re f"
    multiplied.draw(f"{under} {multiplied.state(BM=Name.Multiply)} {over}")
    darkened.draw(f"{under} {darkened.state(BM=Name.Darken, ca=0.5)} {over}")
    group = grouped.form(over, Group=Dictionary(S=Name.Transparency))
    grouped.draw(f"{under} {grouped.state(BM=Name.Multiply)} {group}")
    veil = masked.pdf.make_stream(b"\x99", Subtype=Name.Image, Width=1, Height=1, BitsPerComponent=8)
    veil.ColorSpace = Name.DeviceGray
    masked.draw(f"30 0 0 30 10 10 cm {masked.image(bytes([255] * 4), SMask=veil)}")
    by_hand = [380, 290, 380, 240]
    assert np.allclose(totals_on_plates(trials), by_hand, atol=TOLERANCE)
    assert np.allclose([measured(trial, 210) for trial in trials], by_hand, atol=TOLERANCE)
