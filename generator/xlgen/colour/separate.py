"""Separates screen colours into the inks that print them, through the press profile."""

import io
from functools import lru_cache
from typing import TYPE_CHECKING

from xlgen.colour.profile import Profile
from xlgen.colour.spaces import srgb
from xlgen.model.inks import Ink
from xlgen.model.problems import Problem, Refusal

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageCms import ImageCmsTransform


@lru_cache(maxsize=1024)
def inks_of(colour: Ink | str, profile: Profile) -> Ink:
    """Return the inks for an sRGB colour in hex, or return four inks unchanged. Greys get black ink alone."""
    if not isinstance(colour, str):
        return colour
    from PIL import Image

    red, green, blue = bytes.fromhex(colour[1:])
    if red == green == blue:
        return 0, 0, 0, _black_alone(red, profile)
    samples = separated(Image.new("RGB", (1, 1), (red, green, blue)), profile).tobytes()
    cyan, magenta, yellow, black = (round(100 * sample / 255) for sample in samples)
    return cyan, magenta, yellow, black


def separated(picture: "Image", profile: Profile) -> "Image":
    """Convert an sRGB picture to CMYK."""
    return _transform(profile).apply(picture)


def looks_of(inks: "Image", profile: Profile) -> "Image":
    """Convert a CMYK picture to the sRGB colours that it has on paper."""
    from PIL import ImageCms

    press = ImageCms.ImageCmsProfile(io.BytesIO(profile.data))
    intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
    return ImageCms.buildTransform(press, ImageCms.createProfile("sRGB"), "CMYK", "RGB", intent).apply(inks)


@lru_cache(maxsize=4)
def _transform(profile: Profile) -> "ImageCmsTransform":
    """Return a relative colorimetric transform with black point compensation, as layout programs use."""
    from PIL import ImageCms

    try:
        return ImageCms.buildTransform(
            ImageCms.createProfile("sRGB"),
            ImageCms.ImageCmsProfile(io.BytesIO(profile.data)),
            "RGB",
            "CMYK",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOOPTIMIZE,
        )
    except (ImageCms.PyCMSError, OSError) as error:
        cause = f"the profile {profile.name} has no table from colours to inks"
        remedy = "give colours as four inks"
        raise Refusal(Problem(cause, remedy, ("print.profile",))) from error


def _black_alone(level: int, profile: Profile) -> int:
    """Return the tint of black ink that looks most like this grey."""
    looks = srgb(profile.lab([(0, 0, 0, tint) for tint in range(101)]))[:, 1]
    return int(abs(looks - level / 255).argmin())
