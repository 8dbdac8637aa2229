"""Has Ghostscript separate pages into plates, and checks the ink total on them."""

import math
import os
import shutil
import subprocess
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pikepdf import Dictionary, Name, Pdf, StreamDecodeLevel
from PIL import Image

from xlgen.model.problems import Problem, Refusal
from xlgen.preflight.content import processing_step
from xlgen.preflight.findings import Finding
from xlgen.preflight.page import PdfPage

LEVELS = 2.55  # of a plate, in one percent of ink

_INCH = 25.4  # mm
_DPI = 300
_MOST_PIXELS = 25_000_000  # in one run, which bounds the memory and the temporary files; SRA3 has 20 million
_MOST_PLATES = 64  # Ghostscript turns any further spot colours into CMYK
_OPTIONS = (
    "-dSAFER",
    "-dPDFSTOPONERROR",  # or it would leave out what it cannot draw
    "-sDEVICE=tiffsep",  # one picture for each ink, with overprint and transparency applied
    "-dMaxSpots=60",
    "-dOverrideICC",  # so that CMYK reaches the plates unchanged; -dUseFastColor would also lose overprinted black
    "-sCompression=pack",
)
_MISSING = Problem(
    "preflight needs Ghostscript, which is not on the PATH",
    "install it with `sudo apt install ghostscript` or `sudo dnf install ghostscript` on Linux, with "
    "`brew install ghostscript` on macOS, or on Windows from https://ghostscript.com/releases/, and add its bin folder "
    "to the PATH",
)


class Plates(NamedTuple):
    inks: list[Any]  # for each ink, its levels in rows from the bottom
    origin: complex  # the lower left corner on the page, in mm
    pixel: float  # mm

    def at(self, points: Any) -> Any:
        """Return the level of each plate at each of the points, which are complex numbers."""
        height, width = self.inks[0].shape
        pixels = (points - self.origin) / self.pixel
        rows = pixels.imag.astype(int).clip(0, height - 1)
        columns = pixels.real.astype(int).clip(0, width - 1)
        return np.array([ink[rows, columns] for ink in self.inks], np.int16)

    def ink_faults(self, limit: float) -> Iterator[Finding]:
        total: Any = sum(self.inks, np.uint16(0))
        # Shapes that only touch share the pixels along their edge, so a total must hold over two pixels each way.
        total = np.minimum(total[1:], total[:-1])
        highest = np.minimum(total[:, 1:], total[:, :-1]).max(initial=0) / LEVELS
        if highest > limit + 0.8:  # each of four plates can be rounded up by half a level
            yield Finding(f"the ink total is {highest:.0f}%, above the limit of {limit:g}%", "use less ink")


def find_ghostscript() -> str:
    for name in ("gs", "gswin64c", "gswin32c"):
        if program := shutil.which(name):
            return str(Path(program).absolute())
    raise Refusal(_MISSING)


class Ghostscript(NamedTuple):
    """Ghostscript works on a copy in `folder`, so it never sees a file name that it could take for an option."""

    program: str
    folder: Path

    def separate(self, pdf: Pdf, pages: list[PdfPage]) -> Iterator[tuple[PdfPage, Plates | Finding]]:
        """Yield each page with its plates, or with the reason why it has none. Small pages share a run."""
        _show_what_prints(pdf, pages)
        pdf.save(self.folder / "copy.pdf", compress_streams=False, stream_decode_level=StreamDecodeLevel.none)
        for area, same_size in groupby(pages, key=lambda page: math.ceil(page.printed.area)):
            share = _MOST_PIXELS / (area * (_DPI / _INCH) ** 2)  # how many such pages fit in a run
            count = max(1, int(share))
            waiting = list(same_size)
            for start in range(0, len(waiting), count):
                yield from self._run(waiting[start : start + count], dpi=int(_DPI * min(1, share) ** 0.5))

    def _run(self, pages: list[PdfPage], dpi: int) -> Iterator[tuple[PdfPage, Plates | Finding]]:
        for picture in self.folder.glob("*.tif"):
            picture.unlink()
        numbers = ",".join(str(page.numbers[0]) for page in pages)
        command = [self.program, *_OPTIONS, f"-r{dpi}", f"-sPageList={numbers}", "-o", "%d.tif", "copy.pdf"]
        environment = os.environ | {"TMPDIR": str(self.folder), "GS_OPTIONS": ""}
        has_failed = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True).returncode
        for number, page in enumerate(pages, 1):
            files = list(self.folder.glob(f"{number}(*).tif"))
            if has_failed and len(pages) > 1:  # find the pages that are at fault
                yield from self._run([page], dpi)
            elif has_failed or not files:
                yield page, Finding("Ghostscript cannot render it", "export the file again, or free some disk space")
            elif len(files) >= _MOST_PLATES:
                yield page, Finding("there are too many spot colours to measure", "convert some of them to CMYK")
            else:
                inks = [~np.asarray(Image.open(file))[::-1] for file in files]  # paper is white in the files
                yield page, Plates(inks, complex(*page.printed.bounds[:2]), _INCH / dpi)


def _show_what_prints(pdf: Pdf, pages: list[PdfPage]) -> None:
    """Change the PDF so that each page is its printed area, with hidden layers and without die lines."""
    for page in pages:
        page.source.MediaBox = page.source.CropBox = [edge / page.unit for edge in page.printed.bounds]
        page.source.Rotate = 0
        for spot in page.tool_spots:  # the colourant None neither prints nor knocks out
            spot[1] = Name("/None") if spot[0] == Name.Separation else [Name("/None")]
    layers: Any = pdf.Root.get("/OCProperties", Dictionary())
    layers.D = Dictionary(OFF=list(filter(processing_step, layers.get("/OCGs", ()))))
    for layer in layers.get("/OCGs", ()):
        layer.Usage = Dictionary()  # it can hide the layer in print
