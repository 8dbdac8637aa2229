"""Adds the resources that reportlab's canvas does not manage for us: fonts, images, layers and the sRGB tag."""

import struct
import zlib
from functools import cache, lru_cache

import numpy as np
from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream
from PIL import ImageCms

from xlgen.draw.shapes import Pixels
from xlgen.formats.pdf.fonts import Fonts

# Places in the header of an ICC profile.
_DATE_IN_PROFILE = 24
_PLATFORM_IN_PROFILE = slice(40, 44)


class PdfResources:
    """Hands out names while the pages are painted, and then adds the objects that those names stand for."""

    def __init__(self) -> None:
        self.fonts = Fonts()
        self._images: dict[Pixels, str] = {}
        self._layers: set[str] = set()

    def name_image(self, pixels: Pixels) -> str:
        return self._images.setdefault(pixels, f"/Image{len(self._images)}")

    def name_layer(self, step: str) -> str:
        """Return the name of the layer for a processing step of ISO 19593, such as Cutting."""
        self._layers.add(step)
        return f"/{step}"

    def add_to(self, pdf: Pdf, *, in_ink: bool, ink_limit: float) -> None:
        """Embed the objects, and list them in the resources of every page and form."""
        owners = [owner for owner in pdf.objects if isinstance(owner, Dictionary | Stream) and "/Resources" in owner]
        entries = {
            "/Font": self.fonts.embed(pdf),
            "/XObject": {name: _embed_image(pdf, pixels, in_ink, ink_limit) for pixels, name in self._images.items()},
            "/Properties": _add_layers(pdf, sorted(self._layers)),
            "/ColorSpace": {} if in_ink else {"/DefaultRGB": _embed_srgb(pdf)},
        }
        for owner in owners:
            resources = owner.Resources
            for kind, objects in entries.items():
                if objects:
                    resources[kind] = Dictionary({**resources.get(kind, {}), **objects})


def _add_layers(pdf: Pdf, steps: list[str]) -> dict[str, Object]:
    layers: dict[str, Object] = {}
    for step in steps:
        metadata = Dictionary(GTS_ProcStepsGroup=Name.Structural, GTS_ProcStepsType=Name(f"/{step}"))
        layers[f"/{step}"] = pdf.make_indirect(Dictionary(Type=Name.OCG, Name=step, GTS_Metadata=metadata))
    if every := list(layers.values()):
        pdf.Root.OCProperties = Dictionary(OCGs=every, D=Dictionary(Name="Print and die", Order=every, ON=every))
    return layers


def _embed_srgb(pdf: Pdf) -> Object:
    return pdf.make_indirect(Array([Name.ICCBased, pdf.make_stream(_srgb_profile(), N=3)]))


@cache
def _srgb_profile() -> bytes:
    data = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    struct.pack_into(">6H", data, _DATE_IN_PROFILE, 2000, 1, 1, 0, 0, 0)  # a fixed date keeps builds reproducible
    data[_PLATFORM_IN_PROFILE] = b"APPL"  # Little CMS names another platform on Windows
    return bytes(data)


def _embed_image(pdf: Pdf, pixels: Pixels, in_ink: bool, ink_limit: float) -> Object:
    return pdf.make_stream(
        _compress_samples(pixels, in_ink, ink_limit),
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=pixels.width,
        Height=pixels.height,
        BitsPerComponent=8,
        ColorSpace=Name.DeviceCMYK if in_ink else Name.DeviceRGB,
        Filter=Name.FlateDecode,
    )


@lru_cache(maxsize=4)  # a logo is in nearly every file
def _compress_samples(pixels: Pixels, in_ink: bool, ink_limit: float) -> bytes:
    if not in_ink:
        return zlib.compress(pixels.rgb, level=1)
    inks = np.frombuffer(pixels.cmyk, np.uint8).reshape(-1, 4)
    return zlib.compress(within_limit(inks, ink_limit * 255 / 100).astype(np.uint8).tobytes(), level=1)


def within_limit(inks: np.ndarray, limit: float) -> np.ndarray:
    """Reduce cyan, magenta and yellow in proportion wherever the total is over the limit. Black is kept."""
    reduced = inks.astype(np.float32)
    room = limit - reduced[..., 3:]
    coloured = reduced[..., :3].sum(axis=-1, keepdims=True)
    reduced[..., :3] *= room / np.maximum(coloured, room)
    return reduced
