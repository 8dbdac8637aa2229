"""A PNG or a JPEG as a logo: flattened onto its plate, and separated into inks."""

import io
import warnings
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageCms, ImageOps

from xlgen.colour.profile import Profile
from xlgen.colour.separate import looks_of, separated
from xlgen.draw.logo import Logo
from xlgen.draw.shapes import Box, Ink, Picture, Pixels
from xlgen.formats.logo.plate import choose_plate

MOST_PIXELS = 40_000_000
_LONGEST_SIDE = 2000  # pixels that are kept: 300 dpi at 17 cm
_SAMPLE_SIDE = 300
_WHITE = 250  # of 255; JPEG's noise on a white ground must not print as a faint box


def picture_logo(data: bytes, profile: Profile, plates: Sequence[Ink]) -> Logo:
    picture = _open(data)
    if picture.mode == "CMYK":  # someone has chosen these inks already
        inks = _reduced(picture)
        plate = plates[0]
    else:
        colours = _reduced(_cropped(_in_srgb(picture)))
        sample = np.asarray(_reduced(colours, _SAMPLE_SIDE))
        plate = choose_plate(sample[..., :3], sample[..., 3], plates, profile)
        inks = _flattened(colours, plate, profile)
    pixels = Pixels(inks.width, inks.height, cmyk=inks.tobytes(), rgb=looks_of(inks, profile).tobytes())
    return Logo(inks.width, inks.height, (Picture(Box(0, 0, inks.width, inks.height), pixels),), plate)


def _open(data: bytes) -> Image.Image:
    too_large = ValueError(f"it has more than the limit of {MOST_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):  # our own limit is lower than the one that Pillow warns of
            picture = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if picture.width * picture.height <= MOST_PIXELS:
                return ImageOps.exif_transpose(picture)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, SyntaxError, ValueError) as error:
        raise ValueError("the picture is damaged") from error
    raise too_large


def _in_srgb(picture: Image.Image) -> Image.Image:
    """With an alpha channel."""
    embedded = picture.info.get("icc_profile") if picture.mode in ("RGB", "RGBA", "P") else None
    if picture.mode.startswith("I"):  # Pillow would clip 16 bits of grey
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    picture = picture.convert("RGBA")
    if embedded:
        try:
            ImageCms.profileToProfile(picture, io.BytesIO(embedded), ImageCms.createProfile("sRGB"), inPlace=True)
        except ImageCms.PyCMSError as error:
            raise ValueError("the colour profile in it is damaged") from error
    return picture


def _cropped(picture: Image.Image) -> Image.Image:
    drawn = picture.getchannel("A").getbbox()
    if drawn is None:
        raise ValueError("it is wholly transparent")
    return picture.crop(drawn)


def _reduced(picture: Image.Image, side: int = _LONGEST_SIDE) -> Image.Image:
    smaller = picture.copy()
    smaller.thumbnail((side, side), Image.Resampling.LANCZOS)
    return smaller


def _flattened(picture: Image.Image, plate: Ink, profile: Profile) -> Image.Image:
    """Blended in inks, so that clear pixels carry exactly the plate's."""
    colours = picture.convert("RGB")
    white = Image.fromarray(np.asarray(colours).min(axis=2) >= _WHITE)
    inks = separated(colours, profile)
    inks.paste((0, 0, 0, 0), mask=white)
    ground = Image.new("CMYK", picture.size, tuple(round(255 * part / 100) for part in plate))
    return Image.composite(inks, ground, picture.getchannel("A"))
