"""The order of the checks: the file as a whole, then the objects on each page, and then each page's plates."""

import io
import logging
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

import pikepdf
from PIL import Image

from xlgen.preflight import document
from xlgen.preflight.bleed import bleed_faults
from xlgen.preflight.findings import Finding
from xlgen.preflight.page import PdfPage
from xlgen.preflight.plates import Ghostscript
from xlgen.spec.shop import Shop


def send_results(path: Path, shop: Shop, ghostscript: Ghostscript, sender: Connection) -> None:
    """Check a PDF in the worker process. Send each result as it comes, and then None."""
    logging.disable()  # libraries would remark on a damaged file in their own words
    warnings.simplefilter("ignore")
    Image.MAX_IMAGE_PIXELS = None  # the main process limits our memory
    with suppress(KeyboardInterrupt):  # the main process answers Ctrl+C
        try:
            for result in _results(path.read_bytes(), shop, ghostscript):
                sender.send(result)
        except pikepdf.PasswordError:
            sender.send(document.ENCRYPTED)
        except Exception as error:  # a damaged file can hold any object in any place, so it can raise any error
            if reason := getattr(error, "strerror", None):  # from the system
                sender.send(Finding(f"cannot read it: {reason}", "check the path, and the free disk space"))
            else:
                sender.send(document.DAMAGED)
        sender.send(None)


def _results(data: bytes, shop: Shop, ghostscript: Ghostscript) -> Iterator[Shop | Finding | int]:
    """Yield the shop whose requirements apply, the findings, and from time to time the percentage that is done."""
    pdf = pikepdf.open(io.BytesIO(data), attempt_recovery=False)
    needs = document.requirements(pdf, shop)
    yield needs.shop
    if document.is_damaged(pdf, data):
        yield document.DAMAGED
        return
    yield from document.file_faults(pdf, needs.shop)

    copies = defaultdict(list)  # equal pages, such as the backs of cards, are checked once
    for number, source in enumerate(pdf.pages, 1):
        copies[source.obj.unparse(resolved=True)].append(number)
    pages = []
    for done, numbers in enumerate(copies.values(), 1):
        try:
            page = PdfPage(pdf.pages.p(numbers[0]).obj, numbers, needs)
            yield from _on_pages(numbers, *page.faults())
            pages.append(page)
        except Exception as error:
            yield from _on_pages(numbers, Finding(f"it cannot be measured ({error})", "correct that"))
        yield 50 * done // len(copies)

    for done, (page, plates) in enumerate(ghostscript.separate(pdf, pages), 1):
        if isinstance(plates, Finding):
            yield from _on_pages(page.numbers, plates)
        else:
            yield from _on_pages(page.numbers, *plates.ink_faults(needs.shop.ink_limit), *bleed_faults(page, plates))
        yield 50 + 50 * done // len(pages)


def _on_pages(numbers: list[int], *findings: Finding) -> Iterator[Finding]:
    for number in numbers:
        for finding in dict.fromkeys(findings):
            yield finding._replace(page=number)
