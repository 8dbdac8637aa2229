"""Turns planned documents into bytes. Every file for a shop passes preflight here, or the build stops."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from xlgen import parallel, progress
from xlgen.colour.profile import Profile
from xlgen.draw.art import Page
from xlgen.formats.pdf import Metadata, write_pdf
from xlgen.formats.png import preview_of, rasterise
from xlgen.job import Job
from xlgen.model.pieces import PLAY, SPEC, is_upload
from xlgen.model.problems import Problem, Refusal
from xlgen.output.folder import Rendered
from xlgen.preflight import preflight
from xlgen.targets.document import Document, Label
from xlgen.targets.planner import Drawings
from xlgen.targets.settings import PrintSettings

_FAULTS_SHOWN = 3


class _Task(NamedTuple):
    """All that the bytes of a PDF or a preview depend on."""

    item: Document | Page
    profile: Profile
    title: str = ""
    epoch: int = 0
    large: bool = False  # True for the preview that shows the whole game


# Tasks are plain values, so under --watch only those that changed are rendered again.
_latest: dict[str, tuple[_Task, bytes]] = {}


def render(job: Job, drawings: Drawings) -> Rendered:
    """Return the bytes of every document and preview, and of the whole spec that they came from."""
    settings = job.settings
    documents = drawings.documents.values()
    pdfs = [document for document in documents if document.path.endswith(".pdf")]
    pngs = [document for document in documents if document.path.endswith(".png")]
    originals = {pdf.path: _original_of(pdf, pdfs) for pdf in pdfs}
    tasks = {pdf.path: _Task(pdf, settings.profile, settings.title, settings.epoch) for pdf in originals.values()}
    tasks |= {piece: _Task(page, settings.profile, large=piece == PLAY) for piece, page in drawings.previews.items()}
    data = _render_changed(tasks) | _render_pngs(pngs, settings)
    data |= {path: data[original.path] for path, original in originals.items()}
    files = {file.path: (data.get(file.path) or file.text.encode(), file.label) for file in documents}
    if not settings.is_reprint:
        files |= {path: (content, Label(SPEC)) for path, content in job.exported_spec().items()}
    return Rendered(files, previews={piece: b64encode(data[piece]).decode() for piece in drawings.previews})


def _original_of(pdf: Document, pdfs: Sequence[Document]) -> Document:
    """Return the file in upload/ with the same pages, if there is one, so that the two are rendered only once."""
    uploads = (other for other in pdfs if is_upload(other.path))
    return next((upload for upload in uploads if (upload.shop, upload.pages) == (pdf.shop, pdf.pages)), pdf)


def _render_pngs(documents: Sequence[Document], settings: PrintSettings) -> dict[str, bytes]:
    # A card in upload/ is the same picture as in press/, so it is drawn only once.
    paths: dict[int, dict[Page, list[str]]] = {}
    for document in documents:
        paths.setdefault(document.dpi or 0, {}).setdefault(document.pages[0], []).append(document.path)
    pictures: dict[str, bytes] = {}
    for dpi, pages in paths.items():
        drawn = rasterise(list(pages), settings.profile, dpi)
        # A strict zip exhausts the generator, so that its PDF is closed here and not by the garbage collector.
        for same_paths, picture in zip(progress.each("drawing PNGs", list(pages.values())), drawn, strict=True):
            pictures |= dict.fromkeys(same_paths, picture)
    return pictures


def _render_changed(tasks: Mapping[str, _Task]) -> dict[str, bytes]:
    made = {name: data for name, (task, data) in _latest.items() if tasks.get(name) == task}
    changed = [name for name in tasks if name not in made]
    rendered = parallel.each("rendering", lambda name: _render_task(tasks[name]), changed)
    made |= zip(changed, rendered, strict=True)
    _latest.clear()
    _latest.update({name: (task, made[name]) for name, task in tasks.items()})
    return made


def _render_task(task: _Task) -> bytes:
    item = task.item
    if isinstance(item, Page):
        return preview_of(item, task.profile, large=task.large)
    name = item.path.rpartition("/")[2].removesuffix(".pdf")
    label = item.label
    about = Metadata(title=f"{task.title}: {name}", piece=label.piece, language=label.language, epoch=task.epoch)
    write = partial(write_pdf, item.pages, about, task.profile)
    # Black that overprints adds to the ink below it. Where that is too much for the shop, it knocks out.
    for overprint_text in (True, False):
        data = write(shop=item.shop, in_ink=item.in_ink, duplex=item.duplex, overprint_text=overprint_text)
        findings = preflight(data, item.shop)[1] if item.shop else []
        faults = [finding for finding in findings if finding.fails]
        if not faults:
            return data
    messages = (f"{item.path} fails preflight: {fault}" for fault in faults[:_FAULTS_SHOWN])
    raise Refusal(*(Problem(message, keys=("print.shop",)) for message in messages))
