"""TrueType fonts: their widths, and which characters they have."""

import hashlib
import io
import math
from functools import cache

from xlgen.support import bundled


class Font:
    def __init__(self, data: bytes) -> None:
        from reportlab.pdfbase.ttfonts import TTFont

        self.name = hashlib.sha256(data).hexdigest()[:16]
        self._known: dict[str, float] = {}
        try:
            self.ttf = TTFont(self.name, io.BytesIO(data), asciiReadable=False)
            face = self.ttf.face
            self._widths: dict[str, float] = {
                chr(code): face.charWidths[code] / 1000 for code, glyph in face.charToGlyph.items() if glyph
            }
            self._widths["\xa0"] = self._widths[" "]
            face.makeSubset([32])
        except Exception as error:  # the parser fails in as many ways as a file can be damaged
            cause = "it is not a whole TrueType font, or it may not be embedded"
            raise ValueError("it has PostScript outlines" if data.startswith(b"OTTO") else cause) from error
        # reportlab takes two files with the same inner name for one font.
        face.name += f"-{self.name[:4]}".encode()

    def __contains__(self, character: str) -> bool:
        return character in self._widths

    def width(self, string: str) -> float:
        """In ems. Raises KeyError with the first character that the font lacks."""
        if string not in self._known:
            self._known[string] = math.fsum(map(self._widths.__getitem__, string))
        return self._known[string]


load_font = cache(Font)


@cache
def source_sans() -> tuple[Font, Font]:
    """The built-in regular and bold."""
    regular, bold = (bundled.ASSETS / f"SourceSansPro-{weight}.ttf" for weight in ("Regular", "Bold"))
    return load_font(regular.read_bytes()), load_font(bold.read_bytes())
