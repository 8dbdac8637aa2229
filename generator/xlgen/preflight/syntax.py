"""Splits a content stream into instructions, and reads paths.

qpdf makes an object of every number, which would take half of preflight's time. So plain streams are split by one
pattern, with each path in one piece, and qpdf reads those with comments, inline images or anything else that is rare.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import pikepdf

from xlgen.preflight.geometry import Extent, Matrix, keeps_upright, mapped

Instruction = tuple[bytes, bytes]  # the operands as they are written, and the operator

PATH = b""  # stands for the operator of a run of path operators, which are left among their operands
INLINE_IMAGE = b"BI"

PATH_STEPS = {b"m", b"l", b"c", b"v", b"y", b"h", b"re"}
_PAINTING = b"S s f F f* B B* b b* n W W* sh Do Tj TJ ' \" BT ET Td TD Tm T* Tc Tw Tz TL Tf Tr Ts d0 d1"
_SETTING = b"q Q cm w J j M d ri i gs CS cs SC SCN sc scn G g RG rg K k MP DP BMC BDC EMC"
_OPERATORS = {PATH, *PATH_STEPS, *_PAINTING.split(), *_SETTING.split()}
_PLAIN = re.compile(
    rb"""
      ( (?: [-+.\d\s]++ (?:[mlcvyh]|re) (?=\s) )++ )
    | ( (?: [-+.\d\s\[\]]++ | /[^\s()<>\[\]/%]*+ | <[\da-fA-F\s]*+> | \( (?:[^()\\]++|\\.)*+ \) )*+ )
      ( [A-Za-z'"][A-Za-z*01]*+ | .+ )
    """,
    re.VERBOSE | re.DOTALL,
)
_STEP = re.compile(rb"([^a-z]*)([a-z]+)")
_RECTANGLE = re.compile(rb"[^a-z]*+re")


def instructions(owner: Any, content: bytes) -> list[Instruction]:
    """`content` is that of `owner`, which is a page or a stream."""
    found = [(path or operands, operator) for path, operands, operator in _PLAIN.findall(content.rstrip())]
    if _OPERATORS.issuperset([operator for _, operator in found]):
        return found
    return list(_read_by_qpdf(owner))


def _read_by_qpdf(owner: Any) -> Iterator[Instruction]:
    may_be_unknown = False
    for instruction in pikepdf.parse_content_stream(owner):
        written = pikepdf.unparse_content_stream([instruction])
        if isinstance(instruction, pikepdf.ContentStreamInlineImage):
            yield written, INLINE_IMAGE
            continue
        operands, _, operator = written.rpartition(b" ")
        if operator in (b"BX", b"EX"):
            may_be_unknown = operator == b"BX"
        elif operator in _OPERATORS:
            yield operands, operator
        elif not may_be_unknown:
            raise ValueError(f"{operator[:20].decode('latin-1')!r} is no operator")


@lru_cache(maxsize=4096)
def numbers(operands: bytes) -> tuple[float, ...]:
    return tuple(map(float, operands.split()))


def objects(operands: bytes) -> list[Any]:
    return list(pikepdf.Object.parse(b"[%b]" % operands).as_list())


def steps(path: bytes) -> Iterator[tuple[bytes, tuple[float, ...]]]:
    """Each operator of a path with its numbers; a rectangle comes as its four sides."""
    for operands, operator in _STEP.findall(path):
        if operator != b"re":
            yield operator, numbers(operands)
            continue
        x, y, width, height = numbers(operands)
        yield b"m", (x, y)
        yield b"l", (x + width, y)
        yield b"l", (x + width, y + height)
        yield b"l", (x, y + height)
        yield b"h", ()


def bounds_of(path: bytes, matrix: Matrix) -> Extent:
    """Curves stay among their control points, so these bounds may be too wide but never too narrow."""
    return mapped(matrix, *_corners(path))


@lru_cache(maxsize=4096)  # forms, and the pages of one piece, repeat their paths
def _corners(path: bytes) -> tuple[float, float, float, float]:
    if _RECTANGLE.fullmatch(path):
        x, y, width, height = map(float, path.removesuffix(b"re").split())
        coordinates = [x, y, x + width, y + height]
    elif b"re" in path:
        coordinates = [number for _, step in steps(path) for number in step]
    else:
        coordinates = list(map(float, path.translate(None, b"mlcvyh").split()))
    xs = coordinates[::2]
    ys = coordinates[1::2]
    return min(xs), min(ys), max(xs), max(ys)


def is_upright_rectangle(path: bytes, matrix: Matrix) -> bool:
    return path.endswith(b"re") and _RECTANGLE.fullmatch(path) is not None and keeps_upright(matrix)


def subpaths(path: bytes) -> Iterator[bytes]:
    part: list[bytes] = []
    for operands, operator in _STEP.findall(path):
        if part and operator in (b"m", b"re"):
            yield b"".join(part)
            part = []
        part.append(operands + operator)
    yield b"".join(part)
