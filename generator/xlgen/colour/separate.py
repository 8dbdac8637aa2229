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
    return _converted(picture, profile, "CMYK")


def looks_of(inks: "Image", profile: Profile) -> "Image":
    """Convert a CMYK picture to the sRGB colours that it has on paper."""
    return _converted(inks, profile, "RGB")


def _converted(picture: "Image", profile: Profile, mode: str) -> "Image":
    from PIL import ImageCms

    try:
        return _transform(profile, mode).apply(picture)
    except (ImageCms.PyCMSError, OSError) as error:
        cause = f"your brand's colours and logo cannot be converted with the tables of the profile {profile.name}"
        remedy = "ask the shop for an ICC profile of version 2, or leave out print.profile"
        raise Refusal(Problem(cause, remedy, ("print.profile",))) from error


@lru_cache(maxsize=8)
def _transform(profile: Profile, mode: str) -> "ImageCmsTransform":
    """Return a relative colorimetric transform to this mode. To CMYK it maps black to black, as layout programs do."""
    from PIL import ImageCms

    screen = ImageCms.createProfile("sRGB")
    press = ImageCms.ImageCmsProfile(io.BytesIO(profile.data))
    intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
    if mode == "RGB":
        return ImageCms.buildTransform(press, screen, "CMYK", "RGB", intent)
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOOPTIMIZE
    return ImageCms.buildTransform(screen, press, "RGB", "CMYK", intent, flags)


def _black_alone(level: int, profile: Profile) -> int:
    """Return the tint of black ink that looks most like this grey."""
    looks = srgb(profile.lab([(0, 0, 0, tint) for tint in range(101)]))[:, 1]
    return int(abs(looks - level / 255).argmin())
