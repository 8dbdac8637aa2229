"""Turns planned documents into bytes."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from xlgen import parallel, progress
from xlgen.colour.profile import Profile
from xlgen.draw.art import Page
from xlgen.formats.pdf import Metadata, write_pdf
from xlgen.formats.png import preview_of, rasterise
from xlgen.job import Job
from xlgen.model.pieces import PLAY
from xlgen.output.folder import Rendered
from xlgen.targets.document import Document
from xlgen.targets.planner import Drawings


class _Task(NamedTuple):
    """All that the bytes of a PDF or a preview depend on."""

    item: Document | Page
    profile: Profile
    title: str = ""
    epoch: int = 0
    large: bool = False  # True for the preview that shows the whole game


# Tasks are plain values, so under --watch only those that changed are rendered again.
_latest: dict[_Task, bytes] = {}


def render(job: Job, drawings: Drawings) -> Rendered:
    """Return the bytes of every document and preview."""
    settings = job.settings
    documents = drawings.documents
    pdfs = {}
    for path, document in documents.items():
        if path.endswith(".pdf"):
            pdfs[path] = _Task(document, settings.profile, settings.title, settings.epoch)
    previews = {name: _Task(page, settings.profile, large=name == PLAY) for name, page in drawings.previews.items()}
    data = _render_changed(pdfs | previews)
    data |= _render_pngs([document for document in documents.values() if document.dpi], settings.profile)
    files = {path: data.get(path) or document.text.encode() for path, document in documents.items()}
    return Rendered(files, drawings.labels, {name: b64encode(data[name]).decode() for name in previews})


def _render_pngs(documents: Sequence[Document], profile: Profile) -> dict[str, bytes]:
    paths: dict[int, dict[Page, list[str]]] = {}  # by resolution; a page that repeats is drawn only once
    for document in documents:
        paths.setdefault(document.dpi or 0, {}).setdefault(document.pages[0], []).append(document.path)
    pictures: dict[str, bytes] = {}
    for dpi, pages in paths.items():
        drawn = rasterise(list(pages), profile, dpi)
        # A strict zip exhausts the generator, so that its PDF is closed here and not by the garbage collector.
        for same_paths, picture in zip(progress.each("drawing PNGs", list(pages.values())), drawn, strict=True):
            pictures |= dict.fromkeys(same_paths, picture)
    return pictures


def _render_changed(tasks: Mapping[str, _Task]) -> dict[str, bytes]:
    made = {task: _latest.get(task, b"") for task in tasks.values()}
    changed = [task for task, data in made.items() if not data]
    made |= zip(changed, parallel.each("rendering", _render_task, changed), strict=True)
    _latest.clear()
    _latest.update(made)
    return {name: made[task] for name, task in tasks.items()}


def _render_task(task: _Task) -> bytes:
    item = task.item
    if isinstance(item, Page):
        return preview_of(item, task.profile, large=task.large)
    name = item.path.rpartition("/")[2].removesuffix(".pdf")
    label = item.label
    about = Metadata(title=f"{task.title}: {name}", piece=label.piece, language=label.language, epoch=task.epoch)
    return write_pdf(
        item.pages,
        about,
        task.profile,
        shop=item.shop,
        in_ink=item.in_ink,
        duplex=item.duplex,
        overprint_text=item.overprints,
    )
