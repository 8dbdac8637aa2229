"""Turns characters into glyphs with HarfBuzz. Words are shaped singly and cached, because layouts try many sizes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import uharfbuzz as hb

from xlgen.draw.fonts import Font, Glyph, Typeface
from xlgen.draw.script import direction, marks

_CACHE_SIZE = 1 << 15
_FEATURES = {"lnum": True}  # lining figures, because in old-style figures a card's 21 looks like "2I"
_LATIN = "Latn"
_ALPHABETS = (_LATIN, "Grek", "Cyrl")
_WORDS = re.compile("[^ ]+| +")
_HYPHENS = str.maketrans("\u2010\u2011", "--")
_INVISIBLE = str.maketrans("", "", "\u200b\u200e\u200f\u2060\ufeff")
_ACCENTED_I_OR_J = re.compile("[ij][\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f]+")
_DOTLESS = {"i": "\u0131", "j": "\u0237"}
_DOTTED_CIRCLE = "\u25cc"  # HarfBuzz puts it under a mark that has no letter
_INITIAL_BEH = "\ufe91"  # with such forms, HarfBuzz can join Arabic in a font that has no rules for it

# Scripts that are unreadable unless the font joins their letters, each with its OpenType script tags.
_JOINED = {
    "Arab": {"arab"},
    "Beng": {"beng", "bng2", "bng3"},
    "Deva": {"deva", "dev2", "dev3"},
    "Gujr": {"gujr", "gjr2", "gjr3"},
    "Guru": {"guru", "gur2", "gur3"},
    "Khmr": {"khmr"},
    "Knda": {"knda", "knd2", "knd3"},
    "Mlym": {"mlym", "mlm2", "mlm3"},
    "Mong": {"mong"},
    "Mymr": {"mymr", "mym2"},
    "Nkoo": {"nko "},
    "Orya": {"orya", "ory2", "ory3"},
    "Sinh": {"sinh"},
    "Syrc": {"syrc"},
    "Taml": {"taml", "tml2", "tml3"},
    "Telu": {"telu", "tel2", "tel3"},
    "Tibt": {"tibt"},
}


class Context(NamedTuple):
    """What the shaping of a string depends on, besides its own characters."""

    language: str = ""
    right_to_left: bool | None = None  # None for a whole line, whose letters decide the direction
    before: str = ""  # the rest of a word that turns bold halfway, so that its letters stay joined
    after: str = ""


class Run(NamedTuple):
    face: Typeface
    glyphs: tuple[Glyph, ...]  # from left to right


class Shaped(NamedTuple):
    runs: tuple[Run, ...]  # from left to right
    width: float  # in ems
    fault: str = ""  # why the text cannot be printed correctly


_Position = tuple[int, int, int, int]  # a glyph's id, its advance, and its x and y offsets


class _Item(NamedTuple):
    """A part of a word that has one face and one script."""

    text: str
    face: Typeface
    script: str


@lru_cache(maxsize=_CACHE_SIZE)
def shape(string: str, font: Font, context: Context) -> Shaped:
    """Shape a line, or a part of a line that runs in the direction of its context."""
    if context.right_to_left is None and direction.has_right_to_left(string):
        return _shape_bidirectional(string, font, context)
    words = _WORDS.findall(string)
    inner = Context(context.language, bool(context.right_to_left))
    contexts = [inner] * len(words)
    if words and (context.before or context.after):
        contexts[0] = inner._replace(before=context.before)
        contexts[-1] = contexts[-1]._replace(after=context.after)
    parts = [_shape_word(word, font, around) for word, around in zip(words, contexts, strict=True)]
    return _concatenate(parts[::-1] if context.right_to_left else parts)


@lru_cache(maxsize=_CACHE_SIZE)
def _shape_word(word: str, font: Font, context: Context) -> Shaped:
    """Shape a word, or the spaces between two words, in one direction."""
    word = word.replace("\xa0", " ")
    if any(hyphen in word and hyphen not in font[0] for hyphen in "\u2010\u2011"):
        word = word.translate(_HYPHENS)
    items = list(_items(word, font))
    parts = []
    for index, item in enumerate(items):
        before = items[index - 1].text if index else context.before
        after = items[index + 1].text if index + 1 < len(items) else context.after
        parts.append(_shape_item(item, context._replace(before=before, after=after)))
    return _concatenate(parts[::-1] if context.right_to_left else parts)


def letters(text: str) -> list[str]:
    """Split the text into characters, each with the marks and joiners that belong to it."""
    found: list[str] = []
    for character in text:
        if found and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
            found[-1] += character
        else:
            found.append(character)
    return found


def printable(string: str, font: Font) -> str:
    """Replace each letter that no face has by a question mark."""
    return "".join(letter if _face_for(letter.translate(_HYPHENS), font) else "?" for letter in letters(string))


def height_and_depth(shaped: Shaped) -> tuple[float, float]:
    """Return how far the ink reaches above and below the baseline, in ems."""
    height = depth = 0.0
    for run in shaped.runs:
        face = run.face
        for glyph in run.glyphs:
            box = face.bounds(glyph.id)
            height = max(height, (box.top + glyph.y) / face.em)
            depth = max(depth, -(box.bottom + glyph.y) / face.em)
    return height, depth


def _shape_bidirectional(string: str, font: Font, context: Context) -> Shaped:
    runs = direction.bidi_runs(string, right_to_left=direction.runs_right_to_left(string))
    texts = dict.fromkeys(sorted(runs), "")
    for run, character in zip(runs, string, strict=True):
        texts[run] += character
    parts = [shape(text, font, context._replace(right_to_left=run.right_to_left)) for run, text in texts.items()]
    return _concatenate(parts)


def _concatenate(parts: Sequence[Shaped]) -> Shaped:
    if len(parts) == 1:
        return parts[0]
    runs: list[Run] = []
    width = 0.0
    fault = ""
    for part in parts:
        runs += part.runs
        width += part.width
        fault = fault or part.fault
    return Shaped(tuple(runs), width, fault)


def _items(word: str, font: Font) -> Iterator[_Item]:
    """Split the word wherever its face or its script changes."""
    script = next(filter(None, map(_script, word)), _LATIN)  # digits and punctuation take the script of a neighbour
    face = None
    text = ""
    for letter in letters(word):
        own_script = _script(letter[0]) or script
        # For a letter that no face has, take the face that lacks only its mark, so that the error names the mark.
        own_face = _face_for(letter, font) or _face_for(letter[0], font) or font[0]
        if face and (own_face, own_script) != (face, script):
            yield _Item(text, face, script)
            text = ""
        text += letter
        face, script = own_face, own_script
    if face:
        yield _Item(text, face, script)


@lru_cache(maxsize=_CACHE_SIZE)
def _script(character: str) -> str:
    """Return the character's ISO 15924 script code, or an empty string if all scripts share the character."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    script: str = buffer.script or ""
    return "Kana" if script == "Hira" else script  # fonts treat the two as one


@lru_cache(maxsize=_CACHE_SIZE)
def _face_for(letter: str, font: Font) -> Typeface | None:
    """Return the first face that can set the letter.

    This asks HarfBuzz and not the character map, because HarfBuzz can build a letter from its parts.
    """
    script = _script(letter[0]) or _LATIN
    candidates = []
    for face in font:
        ids = [info.codepoint for info in _harfbuzz(_Item(letter, face, script), Context()).glyph_infos]
        if not _lacks(face, letter, ids):
            candidates.append(face)
    return min(candidates, key=lambda face: not _can_join(face, script), default=None)


def _lacks(face: Typeface, text: str, ids: Sequence[int]) -> bool:
    """Return whether a glyph is missing or empty. Some fonts have empty glyphs for the letters that they lack."""
    is_visible = bool(ids) and any(unicodedata.category(character)[0] in "LNPS" for character in text)
    return 0 in ids or (is_visible and not any(map(face.outline, ids)))


def _can_join(face: Typeface, script: str) -> bool:
    if script not in _JOINED or "morx" in face.tables or (script == "Arab" and _INITIAL_BEH in face):
        return True
    return not _JOINED[script].isdisjoint(face.face.get_table_script_tags("GSUB"))


def _harfbuzz(item: _Item, context: Context) -> Any:
    """Return the shaped buffer. Its clusters count characters from the start of `context.before`."""
    buffer = hb.Buffer()
    whole = context.before + item.text + context.after
    buffer.add_codepoints(list(map(ord, whole)), len(context.before), len(item.text))
    buffer.direction = "rtl" if context.right_to_left else "ltr"
    buffer.script = item.script
    buffer.language = context.language or "und"  # never the machine's own, which would change the output
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(item.face.shaper, buffer, _FEATURES)
    return buffer


def _shape_item(item: _Item, context: Context) -> Shaped:
    face = item.face
    right_to_left = bool(context.right_to_left)
    is_alphabet = item.script in _ALPHABETS and not right_to_left
    text = _ACCENTED_I_OR_J.sub(lambda found: _remove_dot(found[0], face), item.text) if is_alphabet else item.text
    buffer = _harfbuzz(_Item(text, face, item.script), context)
    clusters: dict[int, tuple[_Position, ...]] = {}
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        start = info.cluster - len(context.before)
        clusters[start] = (*clusters.get(start, ()), (info.codepoint, place.x_advance, place.x_offset, place.y_offset))
    ends = dict(pairwise([*sorted(clusters), len(item.text)]))
    glyphs: list[Glyph] = []
    fault = _joining_fault(item)
    for start, positions in clusters.items():
        cluster, cluster_fault = _cluster(face, item.text[start : ends[start]], positions, is_alphabet, right_to_left)
        glyphs += cluster
        fault = fault or cluster_fault
    return Shaped((Run(face, tuple(glyphs)),), sum([glyph.advance for glyph in glyphs]) / face.em, fault)


@lru_cache(maxsize=_CACHE_SIZE)
def _cluster(
    face: Typeface, text: str, positions: tuple[_Position, ...], is_alphabet: bool, right_to_left: bool
) -> tuple[list[Glyph], str]:
    """Return the finished glyphs of one cluster, which is usually one letter, and what is wrong with them."""
    glyphs = [Glyph(glyph, "", advance, x, y) for glyph, advance, x, y in positions]
    if is_alphabet and len(glyphs) > 1:
        glyphs = marks.place_accents(face, text, glyphs)
    return _with_text(glyphs, text, right_to_left=right_to_left), _cluster_fault(face, text, glyphs)


def _remove_dot(letter: str, face: Typeface) -> str:
    """Replace an i or a j by its dotless form if it has an accent above, because not every font does so itself."""
    dotless = _DOTLESS[letter[0]]
    has_accent_above = marks.ABOVE in map(unicodedata.combining, letter)
    if has_accent_above and dotless in face and unicodedata.is_normalized("NFC", letter):
        return dotless + letter[1:]
    return letter


def _with_text(cluster: Sequence[Glyph], text: str, *, right_to_left: bool) -> list[Glyph]:
    """Share a cluster's characters among its spacing glyphs, in the order in which PDF readers extract them."""
    text = text.translate(_INVISIBLE)
    spacing = [index for index, glyph in enumerate(cluster) if glyph.advance] or [0]
    if len(spacing) > len(text):  # such as a vowel that stands on both sides of its consonant
        text = unicodedata.normalize("NFD", text)
    if right_to_left:
        text = direction.mirror(text)  # a PDF holds all text from left to right, and its reader turns it round
    spacing = spacing[: len(text)]
    glyphs = list(cluster)
    for place, index in enumerate(spacing):
        share = text[place:] if index == spacing[-1] else text[place]
        glyphs[index] = glyphs[index]._replace(text=share)
    return glyphs


def _joining_fault(item: _Item) -> str:
    if not _can_join(item.face, item.script):
        for character in item.text:
            if character.isalpha() and _script(character) and character in item.face:
                return f"the font has no rules to join {_describe(character)} to other letters"
    return ""


def _cluster_fault(face: Typeface, text: str, glyphs: Sequence[Glyph]) -> str:
    ids = [glyph.id for glyph in glyphs]
    if _lacks(face, text, ids):
        lacking = (character for character in text if not _face_for(character, (face,)))
        return f"the font has no glyph for {_describe(next(lacking, text[0]))}"
    own_marks = [character for character in text if unicodedata.category(character) in ("Mn", "Me")]
    has_circle = face.glyph(_DOTTED_CIRCLE) in ids and _DOTTED_CIRCLE not in text
    if has_circle or (own_marks and text[0] == own_marks[0] and not any(glyph.advance for glyph in glyphs)):
        return f"the mark {_describe(text[-1])} has no letter that can carry it"
    if own_marks and marks.collide(face, glyphs):
        return f"the font puts the mark {_describe(own_marks[-1])} on top of another"
    return ""


def _describe(character: str) -> str:
    return f"{character} (U+{ord(character):04X})"
