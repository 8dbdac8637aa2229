"""From planned documents to bytes. Every file for a shop passes preflight here, or the build stops."""

from base64 import b64encode
from functools import lru_cache
from typing import NamedTuple

from xlgen import progress
from xlgen.colour.profile import Profile
from xlgen.core import Problem, Refusal
from xlgen.press.document import Document, Label, Order, Page
from xlgen.press.pictures import pictures
from xlgen.stages.draw import Plan


class Pressed(NamedTuple):
    files: dict[str, tuple[bytes, Label]]
    previews: dict[str, str]


def press(plan: Plan, order: Order, dpi: int | None = None) -> Pressed:
    files = {}
    pngs = [document for document in plan.documents if document.label.target == "png"]
    drawn = pictures([document.pages[0] for document in pngs], order.profile, dpi)
    for document in progress.each("pressing", plan.documents):
        if document.label.target == "png":
            data = next(drawn)
        else:
            data = _pdf(document, order) if document.pages else document.text.encode()
        files[document.path] = data, document.label
    return Pressed(files, {piece: _preview(page, order.profile) for piece, page in plan.previews.items()})


# Documents and pages are plain values, so under --watch only those that changed are pressed again.
@lru_cache(maxsize=64)
def _pdf(document: Document, order: Order) -> bytes:
    from xlgen.press.pdf import write_pdf
    from xlgen.press.preflight import preflight

    data = write_pdf(document, order)
    if document.shop and (faults := [finding for finding in preflight(data, document.shop)[1] if finding.fails]):
        raise Refusal(*(Problem(f"{document.path} fails preflight: {fault}", ("print.shop",)) for fault in faults[:3]))
    return data


@lru_cache(maxsize=32)
def _preview(page: Page, profile: Profile) -> str:
    (picture,) = pictures([page], profile)
    return b64encode(picture).decode()
