"""A whole palette from one colour.

The brand's own inks become the ground. The other tones keep its hue at fixed lightnesses, so that what is legible in
the family's colours is legible in any.
"""

import math
from dataclasses import replace

import numpy as np

from xlgen.colour.profile import Profile
from xlgen.colour.separate import inks_of
from xlgen.colour.spaces import as_hex, srgb
from xlgen.draw.shapes import BLACK, PAPER, Ink
from xlgen.draw.theme import Theme

# Lightness and the most chroma, in Lab.
_DARK = 26, 30
_MID = 57, 20
_SOFT = 77, 16
_PALE = 91.5, 6
_DARK_ENOUGH = 40  # a ground up to this lightness serves for headings too
_PALE_GROUND = 80
_BAND_STEP = 8  # of lightness, from the ground
_NEUTRAL = 3  # less chroma than this is grey
_YELLOWS = 70, 115  # hues, in degrees; dark and vivid, they turn to mud
_MOST_BLACK = 80  # with more, presses take small text of several inks for a badly made black
_WHITE_READS = 3.8  # a contrast; below it, black ink does better than paper
_DARK_READS = 4.5
_ACCENT_APART = 58  # from the ground, in Lab
_COOL_ACCENT: Ink = (90, 45, 5, 10)  # for a ground that is too near the family's warm one


def branded(family: Theme, profile: Profile, *, colour: Ink | None, accent: Ink | None) -> Theme:
    theme = _with_ground(family, colour, profile) if colour else family
    if accent is None:
        apart = np.linalg.norm(profile.lab(theme.ground) - profile.lab(family.accent))
        accent = family.accent if apart >= _ACCENT_APART else _COOL_ACCENT
    return replace(theme, accent=accent, on_accent=text_on(accent, theme.dark, profile))


def text_on(ground: Ink, dark: Ink, profile: Profile) -> Ink:
    """The colour of text that can be read on this ground: paper, the theme's dark, or else black."""
    if contrast(ground, PAPER, profile) >= _WHITE_READS:
        return PAPER
    if contrast(ground, dark, profile) >= _DARK_READS:
        return dark
    return BLACK


def contrast(one: Ink, other: Ink, profile: Profile) -> float:
    """As printed, by the formula of the WCAG: 1 for none, 21 for the most."""
    darker, lighter = sorted(((lightness + 16) / 116) ** 3 for lightness in profile.lab([one, other])[:, 0].tolist())
    return float((lighter + 0.05) / (darker + 0.05))


def _with_ground(family: Theme, ground: Ink, profile: Profile) -> Theme:
    lightness, a, b = profile.lab(ground)[0].tolist()
    chroma = math.hypot(a, b)
    hue = math.degrees(math.atan2(b, a)) % 360

    def tone(its_lightness: float, most_chroma: float) -> Ink:
        return _printed(its_lightness, min(chroma, most_chroma), hue, profile)

    if lightness <= _DARK_ENOUGH and (ground[3] <= _MOST_BLACK or not any(ground[:3])):
        dark = ground
    else:
        is_yellow = _YELLOWS[0] <= hue <= _YELLOWS[1]
        cyan, magenta, yellow, black = tone(_DARK[0], _DARK[1] / 3 if is_yellow else _DARK[1])
        if cyan or magenta or yellow:
            black = min(black, _MOST_BLACK)
        dark = cyan, magenta, yellow, black
    on_ground = text_on(ground, dark, profile)

    # A band moves away from the colour of its text, unless the ground is at the end of the scale.
    limit = _DARK_ENOUGH - _BAND_STEP if on_ground == PAPER else _PALE_GROUND
    band = tone(lightness + (_BAND_STEP if lightness < limit else -_BAND_STEP), chroma)
    return replace(
        family,
        ground=ground,
        on_ground=on_ground,
        band=band,
        dark=dark,
        mid=tone(*_MID),
        soft=tone(*_SOFT),
        pale=tone(*_PALE),
    )


def _printed(lightness: float, chroma: float, hue: float, profile: Profile) -> Ink:
    """The inks for a colour, as near as the press can get."""
    lab = np.array([[lightness, chroma * math.cos(math.radians(hue)), chroma * math.sin(math.radians(hue))]])
    red, green, blue = srgb(lab)[0].tolist()
    look = (green, green, green) if chroma < _NEUTRAL else (red, green, blue)
    return inks_of(as_hex(look), profile)
