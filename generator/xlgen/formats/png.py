"""Rasterises pages with PDFium."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image, PngImagePlugin

from xlgen.colour.profile import Profile
from xlgen.draw.art import Page
from xlgen.formats.pdf import for_screen
from xlgen.model.papers import INCH

_SCENE_PIXELS = (520, 400)
_THUMBNAIL_PIXELS = (264, 192)  # twice what the index page shows, for dense screens
_RELATIVE_COLORIMETRIC = b"\x01"  # the rendering intent that keeps printable colours as they are
_WHITE = (255, 255, 255, 255)
_CLEAR = (255, 255, 255, 0)


def rasterise(pages: Sequence[Page], profile: Profile, dpi: float) -> Iterator[bytes]:
    """Yield a PNG of each page, tagged as sRGB."""
    tags = PngImagePlugin.PngInfo()
    tags.add(b"sRGB", _RELATIVE_COLORIMETRIC)
    with pypdfium2.PdfDocument(for_screen(pages, profile)) as pdf:
        for page, painted in zip(pages, pdf, strict=True):
            file = io.BytesIO()
            picture = _render(page, painted, per_mm=dpi / INCH, transparent=page.transparent)
            picture.save(file, "PNG", dpi=(dpi, dpi), pnginfo=tags, compress_level=3)
            yield file.getvalue()


def preview_of(page: Page, profile: Profile, *, large: bool) -> bytes:
    """Return a JPEG for the index page, which shows a game's scene large and its pieces small."""
    width, height = _SCENE_PIXELS if large else _THUMBNAIL_PIXELS
    file = io.BytesIO()
    with pypdfium2.PdfDocument(for_screen([page], profile)) as pdf:
        picture = _render(page, pdf[0], per_mm=min(width / page.width, height / page.height), transparent=False)
    picture.save(file, "JPEG", quality=88, subsampling=0)
    return file.getvalue()


def _render(page: Page, painted: pypdfium2.PdfPage, *, per_mm: float, transparent: bool) -> Image.Image:
    """Rasterise the page. `painted.render` would round the size up, which breaks the grid of a deck sheet."""
    raw = pypdfium2.raw
    width = max(1, round(page.width * per_mm))
    height = max(1, round(page.height * per_mm))
    channels = raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGR
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, channels, rev_byteorder=True)
    bitmap.fill_rect(_CLEAR if transparent else _WHITE, 0, 0, width, height)
    raw.FPDF_RenderPageBitmap(bitmap, painted, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    picture: Image.Image = bitmap.to_pil()
    return picture
