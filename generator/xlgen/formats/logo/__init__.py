"""Reads a logo. It opens no other file and runs nothing; docs/brand.md has the limits."""

from collections.abc import Sequence
from functools import lru_cache

from xlgen.colour.profile import Profile
from xlgen.draw.logo import Logo
from xlgen.draw.shapes import Ink

_PICTURES = (b"\x89PNG", b"\xff\xd8\xff")
_OTHERS = {b"%PDF": "a PDF", b"%!PS": "PostScript", b"GIF8": "a GIF", b"RIFF": "a WebP", b"\x1f\x8b": "compressed"}


@lru_cache(maxsize=4)
def read_logo(data: bytes, profile: Profile, plates: Sequence[Ink]) -> Logo:
    """The logo on the first of the plates that shows it. Raises ValueError, with the reason, if it cannot be drawn."""
    if data.startswith(_PICTURES):
        from xlgen.formats.logo.picture import picture_logo

        return picture_logo(data, profile, plates)
    for start, kind in _OTHERS.items():
        if data.startswith(start):
            raise ValueError(f"it is {kind}")
    from xlgen.formats.logo.vector import vector_logo

    return vector_logo(data, profile, plates)
