"""Works out what follows from a spec, such as its deck."""

from typing import Any

from xlgen.draw.piece import Piece
from xlgen.job import Job


def design(job: Job, *, sketch: bool = False) -> Any:
    """Return the game's design, which its proof and its artwork take. A sketch is quick, and only serves for layout."""
    # The words are in the resources. Leaving them out here lets --watch keep a proof when only a word has changed.
    wordless = job.spec.model_copy(update={"title": {}, "texts": {}})
    return job.game.design(wordless, job.resources, sketch)


def pieces(job: Job, designed: Any) -> list[Piece]:
    """Return the pieces of the spec's order."""
    return [piece for piece in job.game.pieces(designed, job.resources) if job.spec.makes(piece.name)]
