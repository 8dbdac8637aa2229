"""Places the accents that a font has but does not position: centred above or below their letter, and clear of it."""

import unicodedata
from collections.abc import Sequence

from xlgen.draw.fonts import Glyph, GlyphBox, Typeface

ABOVE = 230  # Unicode's combining classes
_BELOW = 220
_CLEARANCE = 0.06  # ems between a letter and an accent that we place
_OFF_CENTRE = 0.12  # ems by which an accent may be off centre
_COLLISION = 0.5  # the share of a mark's box that another may cover


def place_accents(face: Typeface, letter: str, glyphs: Sequence[Glyph]) -> list[Glyph]:
    """Return the glyphs of one letter, its base first, with every accent in place. The text runs left to right."""
    base, *accents = glyphs
    classes = {unicodedata.combining(character) for character in unicodedata.normalize("NFD", letter)}
    if not classes & {ABOVE, _BELOW}:
        return list(glyphs)
    body = face.bounds(base.id).moved(base.x - base.advance, base.y)  # as seen from where its accents start
    taken = [body]
    result = [base]
    for accent in accents:
        if not accent.advance and face.outline(accent.id):
            accent = _place_accent(face, accent, taken)
            taken.append(face.bounds(accent.id).moved(accent.x, accent.y))
        result.append(accent)
    return result


def collide(face: Typeface, glyphs: Sequence[Glyph]) -> bool:
    """Return whether a mark that the font does not position lands on top of another mark."""
    boxes: list[GlyphBox] = []
    pen = 0.0
    for glyph in glyphs:
        if not glyph.advance:
            box = face.bounds(glyph.id).moved(pen + glyph.x, glyph.y)
            is_placed = glyph.x or glyph.y
            if not is_placed and any(_overlap(box, other) > _COLLISION for other in boxes):
                return True
            boxes.append(box)
        pen += glyph.advance
    return False


def _place_accent(face: Typeface, accent: Glyph, taken: Sequence[GlyphBox]) -> Glyph:
    body, *others = taken
    own = face.bounds(accent.id)
    now = own.moved(accent.x, accent.y)
    is_anchored = bool(accent.x or accent.y)
    is_clear = not _overlap(now, body) and abs(now.middle - body.middle) <= _OFF_CENTRE * face.em
    if (is_anchored or is_clear) and all(_overlap(now, other) <= _COLLISION for other in others):
        return accent
    clearance = _CLEARANCE * face.em
    if own.bottom > 0:
        rise = max(box.top for box in taken) + clearance - own.bottom
    elif own.top < 0:
        rise = min(box.bottom for box in taken) - clearance - own.top
    else:  # a cedilla or the like, which touches its letter
        rise = accent.y
    return accent._replace(x=round(body.middle - own.middle), y=round(rise))


def _overlap(one: GlyphBox, other: GlyphBox) -> float:
    """Return the share of the smaller box that the two boxes have in common."""
    across = min(one.right, other.right) - max(one.left, other.left)
    up = min(one.top, other.top) - max(one.bottom, other.bottom)
    if across <= 0 or up <= 0:
        return 0
    return across * up / min((box.right - box.left) * (box.top - box.bottom) for box in (one, other))
