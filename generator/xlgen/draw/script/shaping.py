"""From characters to glyphs, by HarfBuzz. Words are shaped one by one and remembered, since layouts try many sizes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import uharfbuzz as hb

from xlgen.draw.fonts import Font, Typeface
from xlgen.draw.script import direction, marks
from xlgen.draw.script.breaks import letters
from xlgen.draw.script.glyphs import Context, Glyph, Run, Shaped

_REMEMBERED = 1 << 15
_LATIN = "Latn"
_ALPHABETS = (_LATIN, "Grek", "Cyrl")
_WORDS = re.compile("[^ ]+| +")
_PLAIN_LATIN = re.compile("[ -\u024f–—‘’“”„]+")
_HYPHENS = str.maketrans("\u2010\u2011", "--")
_UNSEEN = str.maketrans("", "", "\u200b\u200e\u200f\u2060\ufeff")
_DOTLESS = {"i": "\u0131", "j": "\u0237"}
_DOTTED_CIRCLE = "\u25cc"  # HarfBuzz puts it under a mark that has no letter
_INITIAL_BEH = "\ufe91"  # with such forms, HarfBuzz can join Arabic in a font that has no rules for it

# Scripts that cannot be read unless the font joins their letters, with the names that its rules may have.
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


_glyph = lru_cache(maxsize=_REMEMBERED)(Glyph)  # finding one is quicker than making it


class _Item(NamedTuple):
    """As much of a word as has one face and one script."""

    text: str
    face: Typeface
    script: str


@lru_cache(maxsize=_REMEMBERED)
def shape(string: str, font: Font, context: Context) -> Shaped:
    """A line, or a part of one that has the direction of its context."""
    if context.right_to_left is None and direction.has_right_to_left(string):
        return _both_ways(string, font, context)
    words = _WORDS.findall(string)
    inner = Context(context.language, bool(context.right_to_left))
    contexts = [inner] * len(words)
    if words and (context.before or context.after):
        contexts[0] = inner._replace(before=context.before)
        contexts[-1] = contexts[-1]._replace(after=context.after)
    parts = [shape_word(word, font, around) for word, around in zip(words, contexts, strict=True)]
    return _in_a_row(parts[::-1] if context.right_to_left else parts)


@lru_cache(maxsize=_REMEMBERED)
def shape_word(word: str, font: Font, context: Context) -> Shaped:
    """A word, or the spaces between two, in one direction."""
    word = word.replace("\xa0", " ")
    if _PLAIN_LATIN.fullmatch(word):
        latin = _plain_latin(word, font[0], context)
        if latin:
            return latin
    if not all(character in font[0] for character in word if character in "\u2010\u2011"):
        word = word.translate(_HYPHENS)
    items = list(_items(word, font))
    parts = []
    for index, item in enumerate(items):
        before = items[index - 1].text if index else context.before
        after = items[index + 1].text if index + 1 < len(items) else context.after
        parts.append(_shape_item(item, context._replace(before=before, after=after)))
    return _in_a_row(parts[::-1] if context.right_to_left else parts)


def printable(string: str, font: Font) -> str:
    """With a question mark for each letter that no face has."""
    if string.isascii() and string.isprintable():
        return string
    return "".join(letter if _face_for(letter.translate(_HYPHENS), font) else "?" for letter in letters(string))


def height_and_depth(shaped: Shaped) -> tuple[float, float]:
    """How far the ink reaches above and below the baseline, in ems."""
    height = depth = 0.0
    for run in shaped.runs:
        face = run.face
        for glyph in run.glyphs:
            box = face.bounds(glyph.id)
            height = max(height, (box.top + glyph.y) / face.em)
            depth = max(depth, -(box.bottom + glyph.y) / face.em)
    return height, depth


def _both_ways(string: str, font: Font, context: Context) -> Shaped:
    levels = direction.levels(string, right_to_left=direction.runs_right_to_left(string))
    stretches = [
        (level, "".join(character for _, character in stretch))
        for level, stretch in groupby(zip(levels, string, strict=True), key=lambda pair: pair[0])
    ]
    ordered = direction.from_the_left(stretches)
    return _in_a_row([shape(text, font, context._replace(right_to_left=level % 2 == 1)) for level, text in ordered])


def _in_a_row(parts: Sequence[Shaped]) -> Shaped:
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


def _plain_latin(word: str, face: Typeface, context: Context) -> Shaped | None:
    """The quick way, for nearly every word: None unless the face has one glyph for each character."""
    if context.right_to_left or not face.draws(word.strip(" ")):
        return None
    buffer = _harfbuzz(_Item(word, face, _LATIN), Context(context.language))
    infos = buffer.glyph_infos
    if len(infos) != len(word):
        return None
    glyphs = []
    width = 0
    for index, (info, place) in enumerate(zip(infos, buffer.glyph_positions, strict=True)):
        if not info.codepoint or info.cluster != index:
            return None
        glyphs.append(_glyph(info.codepoint, word[index], place.x_advance, place.x_offset, place.y_offset))
        width += place.x_advance
    return Shaped((Run(face, tuple(glyphs)),), width / face.em)


def _items(word: str, font: Font) -> Iterator[_Item]:
    parts = letters(word)
    script = next(filter(None, map(_script, word)), _LATIN)  # digits and punctuation go with their neighbours
    items = []
    for letter in parts:
        script = _script(letter[0]) or script
        items.append(_Item(letter, _face_for(letter, font) or _nearest_face(letter, font), script))
    for (face, script), alike in groupby(items, key=lambda item: (item.face, item.script)):
        yield _Item("".join(item.text for item in alike), face, script)


@lru_cache(maxsize=_REMEMBERED)
def _script(character: str) -> str:
    """Its ISO 15924 code, or nothing if all scripts share it."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    script: str = buffer.script or ""
    return "Kana" if script == "Hira" else script  # fonts treat the two as one


@lru_cache(maxsize=_REMEMBERED)
def _face_for(letter: str, font: Font) -> Typeface | None:
    """HarfBuzz is asked, because it can build a letter from its parts, and a thin space from a space."""
    script = _script(letter[0]) or _LATIN
    able = []
    for face in font:
        if face.only_signs and letter[0].isalnum():
            continue
        ids = [info.codepoint for info in _harfbuzz(_Item(letter, face, script), Context()).glyph_infos]
        if not _lacks(face, letter, ids):
            able.append(face)
    return min(able, key=lambda face: not _can_join(face, script), default=None)


def _nearest_face(letter: str, font: Font) -> Typeface:
    """For a letter that cannot be set: the face that lacks only its mark, so that the error names that."""
    return _face_for(letter[0], font) or font[0]


def _lacks(face: Typeface, text: str, ids: Sequence[int]) -> bool:
    """Some fonts leave the letters that they lack empty, and colour fonts have no outlines for theirs."""
    is_visible = bool(ids) and any(unicodedata.category(character)[0] in "LNPS" for character in text)
    return 0 in ids or (is_visible and not any(map(face.outline, ids)))


def _can_join(face: Typeface, script: str) -> bool:
    if script not in _JOINED or "morx" in face.tables or (script == "Arab" and _INITIAL_BEH in face):
        return True
    return not _JOINED[script].isdisjoint(face.face.get_table_script_tags("GSUB"))


def _harfbuzz(item: _Item, context: Context) -> Any:
    """The shaped buffer. Its clusters count characters from the start of `context.before`."""
    buffer = hb.Buffer()
    whole = context.before + item.text + context.after
    buffer.add_codepoints(list(map(ord, whole)), len(context.before), len(item.text))
    buffer.direction = "rtl" if context.right_to_left else "ltr"
    buffer.script = item.script
    buffer.language = context.language or "und"  # never the machine's own, which would change the output
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(item.face.shaper, buffer)
    return buffer


def _shape_item(item: _Item, context: Context) -> Shaped:
    face = item.face
    is_alphabet = item.script in _ALPHABETS and not context.right_to_left
    buffer = _harfbuzz(item._replace(text=_undotted(item)) if is_alphabet else item, context)
    clusters: dict[int, list[Glyph]] = {}
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyph = Glyph(info.codepoint, "", place.x_advance, place.x_offset, place.y_offset)
        clusters.setdefault(info.cluster - len(context.before), []).append(glyph)
    ends = dict(pairwise([*sorted(clusters), len(item.text)]))
    glyphs: list[Glyph] = []
    fault = _script_fault(item)
    for start, cluster in clusters.items():
        text = item.text[start : ends[start]]
        if is_alphabet and len(cluster) > 1:
            cluster = marks.placed(face, text, cluster)
        fault = fault or _cluster_fault(face, text, cluster)
        glyphs += _with_text(cluster, text, right_to_left=bool(context.right_to_left))
    return Shaped((Run(face, tuple(glyphs)),), sum(glyph.advance for glyph in glyphs) / face.em, fault)


def _undotted(item: _Item) -> str:
    """An accent takes the place of the dot on an i or a j, which not every font knows."""
    parts = letters(item.text)
    for index, letter in enumerate(parts):
        dotless = _DOTLESS.get(letter[0])
        is_accented = marks.ABOVE in map(unicodedata.combining, letter)
        if dotless and is_accented and dotless in item.face and unicodedata.is_normalized("NFC", letter):
            parts[index] = dotless + letter[1:]
    return "".join(parts)


def _with_text(cluster: Sequence[Glyph], text: str, *, right_to_left: bool) -> list[Glyph]:
    """Shares a cluster's characters out over the glyphs that take up room, in the order in which readers meet them."""
    text = text.translate(_UNSEEN)
    bearers = [index for index, glyph in enumerate(cluster) if glyph.advance] or [0]
    if len(bearers) > len(text):  # such as a vowel that stands on both sides of its consonant
        text = unicodedata.normalize("NFD", text)
    if right_to_left:
        text = direction.as_seen(text)  # a PDF holds all text from left to right, and its reader turns it round
    bearers = bearers[: len(text)]
    glyphs = list(cluster)
    for place, index in enumerate(bearers):
        share = text[place:] if index == bearers[-1] else text[place]
        glyphs[index] = glyphs[index]._replace(text=share)
    return glyphs


def _script_fault(item: _Item) -> str:
    if not _can_join(item.face, item.script):
        for character in item.text:
            if character.isalpha() and _script(character) and character in item.face:
                return f"the font has no rules to join {_named(character)} to other letters"
    return ""


def _cluster_fault(face: Typeface, text: str, glyphs: Sequence[Glyph]) -> str:
    ids = [glyph.id for glyph in glyphs]
    if _lacks(face, text, ids):
        lacking = (character for character in text if not _face_for(character, (face,)))
        return f"the font has no glyph for {_named(next(lacking, text[0]))}"
    own_marks = [character for character in text if unicodedata.category(character) in ("Mn", "Me")]
    has_circle = face.glyph(_DOTTED_CIRCLE) in ids and _DOTTED_CIRCLE not in text
    if has_circle or (own_marks and text[0] == own_marks[0] and not any(glyph.advance for glyph in glyphs)):
        return f"the mark {_named(text[-1])} has no letter that can carry it"
    if own_marks and marks.collide(face, glyphs):
        return f"the font puts the mark {_named(own_marks[-1])} on top of another"
    return ""


def _named(character: str) -> str:
    return f"{character} (U+{ord(character):04X})"
