"""Turns pages into pixels."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2

from xlgen.colour.profile import Profile
from xlgen.draw.art import Page
from xlgen.formats.pdf import for_screen

_PREVIEW = (520, 400)


def rasterise(pages: Sequence[Page], profile: Profile, dpi: int | None = None) -> Iterator[bytes]:
    """A PNG of each page at `dpi`, or without one, a small JPEG."""
    with pypdfium2.PdfDocument(for_screen(pages, profile)) as pdf:
        for page, sheet in zip(pages, pdf, strict=True):
            per_mm = dpi / 25.4 if dpi else min(_PREVIEW[0] / page.width, _PREVIEW[1] / page.height)
            size = max(1, round(page.width * per_mm)), max(1, round(page.height * per_mm))
            # Not page.render, which rounds the size up and so breaks the grid of a deck sheet.
            bitmap = pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGR, rev_byteorder=True)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
            pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, 0, *size, 0, pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER)
            file = io.BytesIO()
            if dpi:
                bitmap.to_pil().save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
            else:
                bitmap.to_pil().save(file, "JPEG", quality=88, subsampling=0)
            yield file.getvalue()
