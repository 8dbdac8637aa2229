"""Fonts for the tests: Debian's for real scripts, and small ones of our own for each kind of file."""

import io
from pathlib import Path

from fontTools import varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection

from support import missing
from xlgen.colour.profile import fogra39
from xlgen.draw.fonts import load_font, source_sans
from xlgen.draw.typesetter import Typesetter
from xlgen.formats.pdf import for_screen

DEJAVU = "DejaVuSans.ttf"
ARABIC = "NotoSansArabic-Regular.ttf"
ARABIC_BOLD = "NotoSansArabic-Bold.ttf"
HINDI = "NotoSansDevanagari-Regular.ttf"
THAI = "NotoSansThai-Regular.ttf"
CHINESE = "wqy-microhei.ttc"

LATIN = "".join(map(chr, range(32, 256)))
ADVANCE = 450
HEIGHT = 700


def installed(name):
    return next(Path("/usr/share").glob(f"fonts*/**/{name}"), None) or missing(f"the font {name}")


def with_fallback(*names):
    faces = tuple(load_font(installed(name).read_bytes()).regular for name in names)
    regular, bold = source_sans()
    return Typesetter(regular + faces, bold + faces)


def set_in(data):
    weights = load_font(data)
    return Typesetter((weights.regular,), (weights.bold,))


def plain_pdf(pages):
    return for_screen(pages, fogra39())


def bars(weight=400, *, characters=LATIN, marks=(), postscript=False, family="Bars", rules="", **os2):
    """Each letter is a bar as wide as a fifth of the weight. `marks` maps a character to its box, with no advance."""
    boxes = dict.fromkeys(characters, (100, 0, 100 + weight // 5, HEIGHT)) | dict(marks)
    names = {character: f"u{ord(character):04X}" for character in boxes}
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder([".notdef", *names.values()])
    builder.setupCharacterMap({ord(character): name for character, name in names.items()})
    glyphs = {}
    metrics = {}
    for character, name in {" ": names[" "], "": ".notdef", **names}.items():
        advance = 0 if character in marks else ADVANCE
        pen = T2CharStringPen(advance, None) if postscript else TTGlyphPen(None)
        left, bottom, right, top = boxes.get(character, (0, 0, 0, 0))
        if character.strip():
            pen.moveTo((left, bottom))
            for corner in ((left, top), (right, top), (right, bottom)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.getCharString() if postscript else pen.glyph()
        metrics[name] = advance, left
    if postscript:
        builder.setupCFF(f"{family}-W{weight}", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": f"{family}-W{weight}"})
    builder.setupOS2(**{"usWeightClass": weight, "fsType": 0, **os2})
    builder.setupPost()
    if rules:
        addOpenTypeFeaturesFromString(builder.font, rules)
    return builder.font


def variable(**settings):
    """From thin, which is its default, to black."""
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=100, default=100, maximum=900)
    for weight in (100, 900):
        space.addSourceDescriptor(font=bars(weight, **settings), location={"Weight": weight})
    return varLib.build(space)[0]


def collection(*fonts):
    whole = TTCollection()
    whole.fonts = list(fonts)
    return whole


def saved(font, flavour=None):
    font.flavor = flavour
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
