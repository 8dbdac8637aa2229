"""Reads a logo: crops its margins, chooses its plate, and separates it into inks."""

import io
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms, ImageOps

from xlgen.colour.profile import Profile
from xlgen.colour.separate import looks_of, separated
from xlgen.colour.spaces import srgb
from xlgen.draw.logo import LEAST_PIXELS, Logo
from xlgen.draw.shapes import PAPER, Box, Ink, Pixels, Size
from xlgen.model.problems import BadValue

Mask = NDArray[np.bool_]

_BITMAP_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")
_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"%!PS": "PostScript",
    b"GIF8": "a GIF",
    b"RIFF": "a WebP",
    b"\x1f\x8b": "compressed",
}
_MAX_PIXELS = 40_000_000
_SKETCH_SECONDS = 4
_RENDER_SECONDS = 14
_CROP_SAMPLE = 800  # pixels along the longer side of the sample in which margins are found
_PLATE_SAMPLE = 300

# These are levels out of 255.
_WHITE = 250  # a JPEG's noise on a white background must not print as a faint box
_MARGIN_WHITE = 243  # nor keep a margin from being cropped
_SOLID = 60  # the opacity from which a pixel counts as part of the logo
_VISIBLE = 40  # the difference from the plate, in any channel, from which a pixel can be seen
_GREY_SPREAD = 5, 10  # between a pixel's channels: grey up to the first, a colour from the second, and blended between

_TOLERATED_LOSS = 0.1  # the share of a logo's outline that may vanish on its plate
_KEYLINE = 6  # the widest that a white keyline is taken to be, in pixels of the sample
_MIN_MARK = 0.05  # the share of a logo that must be visible for the rest to count as its background


@lru_cache(maxsize=4)  # under --watch, an unchanged logo is not read again
def read_logo(data: bytes, profile: Profile, plates: Sequence[Ink]) -> Logo:
    """Return the logo on the first of the plates that shows it, or raise ValueError with the reason."""
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise ValueError(f"it is {kind}")
    whole = _open_bitmap(data) if data.startswith(_BITMAP_SIGNATURES) else _open_svg(data)
    image = _cropped(whole, lambda rgba: rgba[..., 3] > 0)
    if image is None:
        raise ValueError("it is wholly transparent")
    plate = _choose_plate(_sample(image, _PLATE_SAMPLE), plates, profile)
    if plate == PAPER:
        image = _cropped(image, lambda rgba: _contrast(rgba, (255, 255, 255)) > 255 - _MARGIN_WHITE) or image
    if max(image.size) < LEAST_PIXELS:
        cause = f"it is only {image.width} × {image.height} pixels, which print too blurred or too small to see"
        raise BadValue(cause, f"use an SVG without filters, or a picture of at least {LEAST_PIXELS} pixels across")

    @lru_cache(maxsize=8)  # most pieces print the logo at the same size in every language
    def pixels(side: int) -> Pixels:
        inks = _separate(_resized(image, min(side, max(image.size))), plate, profile)
        return Pixels(*inks.size, cmyk=inks.tobytes(), rgb=looks_of(inks, profile).tobytes())

    return Logo(*image.size, plate, pixels)


def _open_svg(data: bytes) -> Image.Image:
    """Render the SVG once, without its margins, which a quick sketch shows."""
    from xlgen.draw.logosvg import SvgLogo

    svg = SvgLogo(data)
    whole = Box(0, 0, svg.width, svg.height)
    sketch = svg.render(whole, _size_in_pixels(whole.size, svg.finest / 4), seconds=_SKETCH_SECONDS)
    bounds = sketch.getchannel("A").getbbox()
    if bounds is None:
        raise ValueError("it draws nothing inside its viewBox")
    left, top, right, bottom = bounds
    drawn = Box(left, top, right - left, bottom - top).grown(1)
    area = Box(*(max(whole.size) / max(sketch.size) * value for value in drawn)).intersection(whole)
    return svg.render(area, _size_in_pixels(area.size, svg.finest), seconds=_RENDER_SECONDS)


def _open_bitmap(data: bytes) -> Image.Image:
    too_large = ValueError(f"it has more than the limit of {_MAX_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):  # our own limit is lower than the one that Pillow warns of
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            is_too_large = image.width * image.height > _MAX_PIXELS
            if not is_too_large:
                image = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, SyntaxError, ValueError) as error:
        raise ValueError("the picture is damaged") from error
    if is_too_large:
        raise too_large
    return image if image.mode == "CMYK" else _in_srgb(image)  # in CMYK, someone has chosen the inks already


def _in_srgb(image: Image.Image) -> Image.Image:
    """Convert an image to sRGB with an alpha channel."""
    embedded = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
    if image.mode.startswith("I"):  # Pillow would clip 16 bits of grey
        levels = np.asarray(image)
        opacity = 255 * (levels != image.info.get("transparency", -1))
        image = Image.fromarray(np.dstack([levels >> 8, opacity]).astype(np.uint8))
    image = image.convert("RGBA")
    if embedded:
        with suppress(ImageCms.PyCMSError):  # a browser too ignores a profile that does not apply
            ImageCms.profileToProfile(image, io.BytesIO(embedded), ImageCms.createProfile("sRGB"), inPlace=True)
    return image


def _size_in_pixels(size: Size, side: float) -> tuple[int, int]:
    width, height = (max(1, round(length * side / max(size))) for length in size)
    return width, height


def _resized(image: Image.Image, side: int) -> Image.Image:
    return image.resize(_size_in_pixels(image.size, side), Image.Resampling.HAMMING)


def _sample(image: Image.Image, side: int) -> NDArray[np.uint8]:
    return np.asarray(_resized(image, side).convert("RGBA"))


def _cropped(image: Image.Image, is_kept: Callable[[NDArray[np.uint8]], Mask]) -> Image.Image | None:
    """Return the part of the image that holds the kept pixels, or None if there are none."""
    kept = Image.fromarray(is_kept(_sample(image, _CROP_SAMPLE)))
    bounds = kept.resize(image.size, Image.Resampling.NEAREST).getbbox()
    return image.crop(bounds) if bounds else None


def _contrast(rgba: NDArray[np.uint8], background: Sequence[float]) -> NDArray[np.floating]:
    """Return how far each pixel differs from a background that it lies on, in the channel that differs most."""
    difference: NDArray[np.floating] = np.abs(rgba[..., :3] - np.array(background, np.float32)).max(axis=2)
    return difference * rgba[..., 3] / 255


def _choose_plate(rgba: NDArray[np.uint8], plates: Sequence[Ink], profile: Profile) -> Ink:
    """Return the first plate on which nearly nothing vanishes, or else the one on which the least does."""
    solid = rgba[..., 3] > _SOLID
    if solid.all() or not solid.any():
        return plates[0]
    losses = [_loss(solid, solid & (_contrast(rgba, look) >= _VISIBLE)) for look in 255 * srgb(profile.lab(plates))]
    tolerated = max(_TOLERATED_LOSS, min(losses))
    return next(plate for plate, loss in zip(plates, losses, strict=True) if loss <= tolerated)


def _loss(solid: Mask, visible: Mask) -> float:
    """Return the share of the logo's outline that vanishes.

    White is no loss as a keyline, as a card or badge that surrounds the mark, or as a part of a mostly visible mark.
    """
    outline = solid & _grown(~solid)
    share = visible.sum() / solid.sum()
    is_card = solid.mean() > 1 - _MIN_MARK
    is_surrounded = (is_card or share >= _MIN_MARK) and not visible[outline].any()
    connected = visible
    for _ in range(_PLATE_SAMPLE if is_surrounded or share > 0.5 else _KEYLINE):
        connected = _grown(connected) & solid
    return float(1 - connected[outline].mean())


def _grown(mask: Mask) -> Mask:
    padded = np.pad(mask, 1)
    return mask | padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]


def _separate(image: Image.Image, plate: Ink, profile: Profile) -> Image.Image:
    """Convert the image to CMYK and flatten it onto its plate. Greys take black ink alone, and white takes none."""
    if image.mode == "CMYK":
        return image
    colours = image.convert("RGB")
    red, green, blue = map(np.asarray, colours.split())
    lowest = np.minimum.reduce([red, green, blue])
    spread = np.maximum.reduce([red, green, blue]) - lowest

    tints = np.linspace(100, 0, 101)
    tint_looks = 255 * srgb(profile.lab([(0, 0, 0, tint) for tint in tints]))[:, 1]
    black = colours.convert("L").point(np.interp(range(256), tint_looks, 2.55 * tints).round().tolist())
    no_ink = Image.new("L", image.size)
    greyness = Image.fromarray(spread).point(np.interp(range(256), _GREY_SPREAD, (255, 0)).round().tolist())
    inks = separated(colours, profile)
    inks.paste(Image.merge("CMYK", (no_ink, no_ink, no_ink, black)), mask=greyness)
    inks.paste((0, 0, 0, 0), mask=Image.fromarray(lowest >= _WHITE))

    # Blending in inks gives transparent pixels exactly the inks of the plate.
    background = Image.new("CMYK", image.size, tuple(round(255 * part / 100) for part in plate))
    return Image.composite(inks, background, image.getchannel("A"))
