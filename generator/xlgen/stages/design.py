"""From a spec to all that follows from it, such as its deck."""

from typing import Any

from xlgen.draw.piece import Piece
from xlgen.stages.load.job import Job


def design(job: Job) -> Any:
    """The game's own type, which its proof and its artwork take."""
    return _design(job, sketch=False)


def sketched_pieces(job: Job) -> list[Piece]:
    """The pieces of a quick design, which only has to show what there is and whether it fits."""
    return list(job.game.pieces(_design(job, sketch=True), job.resources))


def _design(job: Job, *, sketch: bool) -> Any:
    # The resources have the words. Without them, a design and its proof outlive a changed word under --watch.
    wordless = job.spec.model_copy(update={"title": {}, "texts": {}})
    return job.game.design(wordless, job.resources, sketch)
