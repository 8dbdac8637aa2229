"""From planned documents to bytes. Every file for a shop passes preflight here, or the build stops."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from importlib import import_module
from itertools import groupby
from typing import NamedTuple

from xlgen.colour.profile import Profile
from xlgen.draw.art import Page
from xlgen.model.pieces import PLAY, SPEC
from xlgen.model.problems import Problem, Refusal
from xlgen.output.folder import Pressed
from xlgen.stages.draw import Drawings
from xlgen.stages.load.job import Job
from xlgen.stages.load.whole import whole_spec
from xlgen.support import parallel, progress
from xlgen.targets.document import Document, Label
from xlgen.targets.settings import PrintSettings

_FAULTS_SHOWN = 3
_FEW_PREVIEWS = 4  # so many are made sooner than a worker for them


class _Order(NamedTuple):
    """All that the bytes of a PDF or a preview depend on."""

    item: Document | Page
    profile: Profile
    title: str = ""
    epoch: int = 0
    large: bool = False  # of a preview


# Orders are plain values, so under --watch only those that changed are pressed again.
_latest: dict[str, tuple[_Order, bytes]] = {}


def ready_to_press() -> None:
    """Import the libraries that write and read PDFs: before work is shared out, so that no worker has to."""
    for module in ("pdf", "png", "preflight"):
        import_module(f"xlgen.formats.{module}")


def press(job: Job, drawings: Drawings) -> Pressed:
    """The bytes of every document and preview, and of the whole spec that they came from."""
    settings = job.settings
    pdfs = [document for document in drawings.documents if document.path.endswith(".pdf")]
    pngs = [document for document in drawings.documents if document.path.endswith(".png")]
    orders = {pdf.path: _Order(pdf, settings.profile, settings.title, settings.epoch) for pdf in pdfs}
    orders |= {piece: _Order(page, settings.profile, large=piece == PLAY) for piece, page in drawings.previews.items()}
    data = _pdfs_and_previews(orders) | _pictures(pngs, settings)
    files = {file.path: (data.get(file.path) or file.text.encode(), file.label) for file in drawings.documents}
    if not settings.reprint:
        files |= {path: (content, Label(SPEC)) for path, content in whole_spec(job).items()}
    return Pressed(files, previews={piece: b64encode(data[piece]).decode() for piece in drawings.previews})


def _pictures(documents: Sequence[Document], settings: PrintSettings) -> dict[str, bytes]:
    from xlgen.formats.png import rasterise

    pictures = {}
    for dpi, group in groupby(documents, key=lambda document: document.dpi):
        alike = list(group)
        drawn = rasterise([document.pages[0] for document in alike], settings.profile, dpi)
        # Strict, so that the PDF behind the pictures is closed here, and not by whichever thread collects it.
        for document, picture in zip(progress.each("drawing PNGs", alike), drawn, strict=True):
            pictures[document.path] = picture
    return pictures


def _pdfs_and_previews(orders: Mapping[str, _Order]) -> dict[str, bytes]:
    ready_to_press()
    made = {name: data for name, (order, data) in _latest.copy().items() if orders.get(name) == order}
    changed = [name for name in orders if name not in made]
    previews = sum(isinstance(orders[name].item, Page) for name in changed)  # they come last
    pressed = parallel.each("pressing", lambda name: _make(orders[name]), changed, trifles=min(previews, _FEW_PREVIEWS))
    made |= zip(changed, pressed, strict=True)
    _latest.clear()
    _latest.update({name: (order, made[name]) for name, order in orders.items()})
    return made


def _make(order: _Order) -> bytes:
    from xlgen.formats.pdf import Metadata, write_pdf
    from xlgen.formats.png import preview_of
    from xlgen.formats.preflight import preflight

    item = order.item
    if isinstance(item, Page):
        return preview_of(item, order.profile, large=order.large)
    name = item.path.rpartition("/")[2].removesuffix(".pdf")
    label = item.label
    about = Metadata(title=f"{order.title}: {name}", piece=label.piece, language=label.language, epoch=order.epoch)
    # Black that overprints adds to the ink below it. Where that is too much for the shop, it knocks out.
    for overprint_text in (True, False):
        data = write_pdf(
            item.pages, about, order.profile, shop=item.shop, in_ink=item.in_ink, overprint_text=overprint_text
        )
        findings = preflight(data, item.shop)[1] if item.shop else []
        faults = [finding for finding in findings if finding.fails]
        if not faults:
            return data
    messages = (f"{item.path} fails preflight: {fault}" for fault in faults[:_FAULTS_SHOWN])
    raise Refusal(*(Problem(message, ("print.shop",)) for message in messages))
