"""From planned documents to bytes. Every file for a shop passes preflight here, or the build stops."""

from base64 import b64encode
from collections.abc import Sequence
from itertools import groupby

from xlgen.draw.art import Page
from xlgen.model.problems import Problem, Refusal
from xlgen.output.folder import Pressed
from xlgen.stages.draw import Drawings
from xlgen.stages.load.job import Job
from xlgen.stages.load.options import SPEC
from xlgen.stages.load.whole import whole_spec
from xlgen.support import parallel, progress
from xlgen.targets.document import Document, Label
from xlgen.targets.settings import PrintSettings

_FAULTS_SHOWN = 3

# Documents and pages are plain values, so under --watch only those that changed are pressed again.
_latest: dict[PrintSettings, dict[Document | Page, bytes]] = {}


def press(job: Job, drawings: Drawings) -> Pressed:
    """The bytes of every document and preview, and of the whole spec that they came from."""
    pdfs = [document for document in drawings.documents if document.path.endswith(".pdf")]
    pngs = [document for document in drawings.documents if document.path.endswith(".png")]
    made = _pdfs_and_previews([*pdfs, *drawings.previews.values()], job.settings)
    data = {document.path: pdf for document, pdf in zip(pdfs, made[: len(pdfs)], strict=True)}
    data |= _pictures(pngs, job.settings)
    files = {file.path: (data.get(file.path) or file.text.encode(), file.label) for file in drawings.documents}
    if not job.settings.reprint:
        files |= {path: (content, Label(SPEC)) for path, content in whole_spec(job).items()}
    jpegs = zip(drawings.previews, made[len(pdfs) :], strict=True)
    return Pressed(files, previews={piece: b64encode(jpeg).decode() for piece, jpeg in jpegs})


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


def _pdfs_and_previews(items: Sequence[Document | Page], settings: PrintSettings) -> list[bytes]:
    # Before the work is shared out, so that each worker need not import them.
    from xlgen.formats.pdf import Metadata, write_pdf
    from xlgen.formats.png import rasterise
    from xlgen.formats.preflight import preflight

    def make(item: Document | Page) -> bytes:
        if isinstance(item, Page):
            (jpeg,) = rasterise([item], settings.profile)
            return jpeg
        name = item.path.rpartition("/")[2].removesuffix(".pdf")
        about = Metadata(
            title=f"{settings.title}: {name}",
            piece=item.label.piece,
            language=item.label.language,
            epoch=settings.epoch,
        )
        # Black that overprints adds to the ink below it. Where that is too much for the shop, it knocks out.
        for overprint_text in (True, False):
            data = write_pdf(
                item.pages, about, settings.profile, shop=item.shop, in_ink=item.in_ink, overprint_text=overprint_text
            )
            findings = preflight(data, item.shop)[1] if item.shop else []
            faults = [finding for finding in findings if finding.fails]
            if not faults:
                return data
        messages = (f"{item.path} fails preflight: {fault}" for fault in faults[:_FAULTS_SHOWN])
        raise Refusal(*(Problem(message, ("print.shop",)) for message in messages))

    earlier = _latest.get(settings, {})
    known = [earlier.get(item) for item in items]
    changed = [item for item, data in zip(items, known, strict=True) if not data]
    pressed = iter(parallel.each("pressing", make, changed))
    made = [data or next(pressed) for data in known]
    _latest.clear()
    _latest[settings] = dict(zip(items, made, strict=True))
    return made
