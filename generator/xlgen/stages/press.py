"""From planned documents to bytes. Every file for a shop passes preflight here, or the build stops."""

from base64 import b64encode
from collections.abc import Sequence
from typing import NamedTuple

from xlgen import parallel, progress
from xlgen.core import Problem, Refusal
from xlgen.press.document import Document, Label, Order, Page
from xlgen.stages.draw import Plan

# Documents and pages are plain values, so under --watch only those that changed are pressed again.
_latest: dict[Order, dict[Document | Page, bytes]] = {}


class Pressed(NamedTuple):
    files: dict[str, tuple[bytes, Label]]
    previews: dict[str, str]


def press(plan: Plan, order: Order, dpi: int | None = None) -> Pressed:
    from xlgen.press.raster import rasterise

    pdfs = [document for document in plan.documents if document.path.endswith(".pdf")]
    pngs = [document for document in plan.documents if document.path.endswith(".png")]
    made = _pdfs_and_previews([*pdfs, *plan.previews.values()], order)
    data = {document.path: pdf for document, pdf in zip(pdfs, made, strict=False)}
    drawn = rasterise([document.pages[0] for document in pngs], order.profile, dpi)
    data |= {document.path: next(drawn) for document in progress.each("drawing PNGs", pngs)}
    return Pressed(
        {file.path: (data.get(file.path) or file.text.encode(), file.label) for file in plan.documents},
        {piece: b64encode(jpeg).decode() for piece, jpeg in zip(plan.previews, made[len(pdfs) :], strict=True)},
    )


def _pdfs_and_previews(items: Sequence[Document | Page], order: Order) -> list[bytes]:
    # Before the work is shared out, so that each worker need not import them.
    from xlgen.press.pdf import write_pdf
    from xlgen.press.preflight import preflight
    from xlgen.press.raster import rasterise

    def make(item: Document | Page) -> bytes:
        if isinstance(item, Page):
            (jpeg,) = rasterise([item], order.profile)
            return jpeg
        data = write_pdf(item, order)
        if item.shop and (faults := [finding for finding in preflight(data, item.shop)[1] if finding.fails]):
            raise Refusal(*(Problem(f"{item.path} fails preflight: {fault}", ("print.shop",)) for fault in faults[:3]))
        return data

    known = list(map(_latest.get(order, {}).get, items))
    fresh = iter(parallel.each("pressing", make, [item for item, data in zip(items, known, strict=True) if not data]))
    made = [data or next(fresh) for data in known]
    _latest.clear()
    _latest[order] = dict(zip(items, made, strict=True))
    return made
