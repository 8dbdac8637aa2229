"""Flat pictures put on a table and seen in perspective. In mm: x goes right, y towards the viewer, and z up."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

Point = tuple[float, float, float]
Quad = Sequence[Point]  # clockwise from the picture's top left corner

TABLE = (228, 226, 222)
_FINE = 2  # drawn so many times as large, for smooth edges
_SHADOW = 80  # of 255
_SHADOW_REACH = 0.25  # to the right and away, for each mm of height
_HOVER = 0.004  # of the width in view: even a flat thing casts a thin shadow


class Tabletop:
    def __init__(self, size: tuple[int, int], *, looking_at: Point, span: float, turn: float, tilt: float) -> None:
        """`span` mm fill the width. The eye has walked `turn` degrees to the right, and looks `tilt` degrees down."""
        self.size = size
        self.span = span
        self.target = np.array(looking_at)
        self.canvas = Image.new("RGB", (_FINE * size[0], _FINE * size[1]), TABLE)
        turn = math.radians(turn)
        tilt = math.radians(tilt)
        level = np.array([math.sin(turn), math.cos(turn), 0])
        up = np.array([0, 0, 1])
        self.right = np.array([math.cos(turn), -math.sin(turn), 0])
        self.down = math.sin(tilt) * level - math.cos(tilt) * up
        self.to_eye = math.cos(tilt) * level + math.sin(tilt) * up

    def lay(self, picture: Image.Image, *, x: float, y: float, width: float, turn: float = 0) -> None:
        """Lay the picture flat on the table, centred on x and y, and turned clockwise."""
        height = width * picture.height / picture.width
        rotation = np.exp(1j * math.radians(turn))
        signs = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        offsets = [complex(across * width, along * height) / 2 * rotation for across, along in signs]
        corners = [(x + offset.real, y + offset.imag, 0) for offset in offsets]
        self.shade(corners)
        self.put(picture, corners)

    def put(self, picture: Image.Image, corners: Quad, *, light: float = 1) -> None:
        """Draw the picture between these corners, in front of everything drawn so far."""
        pixels = list(map(self._pixel, corners))
        size = (round(math.dist(pixels[0], pixels[1])), round(math.dist(pixels[1], pixels[2])))
        small = picture.convert("RGBA").resize(size, Image.Resampling.LANCZOS)  # the transform itself would alias
        lit = ImageEnhance.Brightness(small).enhance(light)
        sources = [(0, 0), (lit.width, 0), (lit.width, lit.height), (0, lit.height)]
        equations = []
        for (u, v), (x, y) in zip(sources, pixels, strict=True):
            equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        mapping = np.linalg.solve(equations, np.ravel(sources))
        seen = lit.transform(self.canvas.size, Image.Transform.PERSPECTIVE, list(mapping), Image.Resampling.BICUBIC)
        self.canvas.paste(seen, mask=seen)

    def shade(self, *faces: Quad) -> None:
        """Draw the shadow that these faces cast on the table."""
        mask = Image.new("L", self.canvas.size)
        for face in faces:
            fallen = [(x + _SHADOW_REACH * z, y - _SHADOW_REACH * z, -_HOVER * self.span) for x, y, z in face]
            ImageDraw.Draw(mask).polygon(list(map(self._pixel, fallen)), fill=_SHADOW)
        self.canvas.paste("black", mask=mask.filter(ImageFilter.GaussianBlur(_HOVER * mask.width)))

    def picture(self) -> Image.Image:
        return self.canvas.resize(self.size, Image.Resampling.LANCZOS)

    def _pixel(self, point: Point) -> tuple[float, float]:
        offset = np.array(point) - self.target
        distance = 2.5 * self.span
        scale = self.canvas.width / self.span * distance / (distance - offset @ self.to_eye)
        x = self.canvas.width / 2 + scale * (offset @ self.right)
        y = self.canvas.height / 2 + scale * (offset @ self.down)
        return x, y


def wall(left: tuple[float, float], right: tuple[float, float], height: float) -> Quad:
    """Return an upright face between two points on the table."""
    return [(*left, height), (*right, height), (*right, 0), (*left, 0)]
