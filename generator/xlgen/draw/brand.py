"""Derives a theme from one brand colour.

The brand colour becomes the ground. The other tones keep its hue at fixed lightnesses, so that text stays legible
whatever the colour is.
"""

import math
from dataclasses import replace

import numpy as np

from xlgen.colour.profile import Profile
from xlgen.colour.separate import inks_of
from xlgen.colour.spaces import as_hex, srgb
from xlgen.draw.shapes import BLACK, PAPER, Ink
from xlgen.draw.theme import Theme

# Each tone's lightness and maximum chroma, in Lab.
_DARK = 26, 30
_MID = 57, 20
_SOFT = 77, 16
_PALE = 91.5, 6
_DARK_ENOUGH = 40  # a ground up to this lightness serves for headings too
_PALE_GROUND = 80
_BAND_STEP = 8  # of lightness, from the ground
_NEUTRAL = 3  # less chroma than this is grey
_YELLOWS = 70, 115  # hues, in degrees; dark and vivid, they turn to mud
_MAX_BLACK = 80  # percent of K; with more, shops reject small text in this colour as rich black
_MIN_WHITE_CONTRAST = 3.8  # the contrast that white text needs; below it, black text is more legible
_MIN_DARK_CONTRAST = 4.5
_MIN_ACCENT_DISTANCE = 58  # from the ground, in Lab
_COOL_ACCENT: Ink = (90, 45, 5, 10)  # for a ground that is too close to the default amber accent


def branded(default: Theme, profile: Profile, *, colour: Ink | None, accent: Ink | None) -> Theme:
    """Return the default theme in the brand's colours."""
    theme = _with_ground(default, colour, profile) if colour else default
    if accent is None:
        distance = np.linalg.norm(profile.lab(theme.ground) - profile.lab(default.accent))
        accent = default.accent if distance >= _MIN_ACCENT_DISTANCE else _COOL_ACCENT
    return replace(theme, accent=accent, on_accent=_text_on(accent, theme.dark, profile))


def _text_on(ground: Ink, dark: Ink, profile: Profile) -> Ink:
    """Choose a legible text colour for this ground: white, the theme's dark tone, or else black."""
    if contrast(ground, PAPER, profile) >= _MIN_WHITE_CONTRAST:
        return PAPER
    if contrast(ground, dark, profile) >= _MIN_DARK_CONTRAST:
        return dark
    return BLACK


def contrast(one: Ink, other: Ink, profile: Profile) -> float:
    """Return the WCAG contrast ratio of two printed colours, from 1 to 21."""
    darker, lighter = sorted(((lightness + 16) / 116) ** 3 for lightness in profile.lab([one, other])[:, 0].tolist())
    return float((lighter + 0.05) / (darker + 0.05))


def _with_ground(default: Theme, ground: Ink, profile: Profile) -> Theme:
    lightness, a, b = profile.lab(ground)[0].tolist()
    chroma = math.hypot(a, b)
    hue = math.degrees(math.atan2(b, a)) % 360

    def tone(tone_lightness: float, max_chroma: float) -> Ink:
        return _nearest_inks(tone_lightness, min(chroma, max_chroma), hue, profile)

    if lightness <= _DARK_ENOUGH and (ground[3] <= _MAX_BLACK or not any(ground[:3])):
        dark = ground
    else:
        is_yellow = _YELLOWS[0] <= hue <= _YELLOWS[1]
        cyan, magenta, yellow, black = tone(_DARK[0], _DARK[1] / 3 if is_yellow else _DARK[1])
        if cyan or magenta or yellow:
            black = min(black, _MAX_BLACK)
        dark = cyan, magenta, yellow, black
    on_ground = _text_on(ground, dark, profile)

    # A band moves away from the colour of its text, unless the ground is at the end of the scale.
    limit = _DARK_ENOUGH - _BAND_STEP if on_ground == PAPER else _PALE_GROUND
    band = tone(lightness + (_BAND_STEP if lightness < limit else -_BAND_STEP), chroma)
    return replace(
        default,
        ground=ground,
        on_ground=on_ground,
        band=band,
        dark=dark,
        mid=tone(*_MID),
        soft=tone(*_SOFT),
        pale=tone(*_PALE),
    )


def _nearest_inks(lightness: float, chroma: float, hue: float, profile: Profile) -> Ink:
    """Return the inks that print closest to this colour."""
    lab = np.array([[lightness, chroma * math.cos(math.radians(hue)), chroma * math.sin(math.radians(hue))]])
    red, green, blue = srgb(lab)[0].tolist()
    look = (green, green, green) if chroma < _NEUTRAL else (red, green, blue)
    return inks_of(as_hex(look), profile)
