"""Interprets the content of a page, and records each mark with the graphics state that it is painted in."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

from pikepdf import Dictionary, Name

from xlgen.draw.shapes import PT
from xlgen.preflight.fonts import FontMetrics
from xlgen.preflight.geometry import IDENTITY, Extent, Matrix, concatenated, floats, keeps_upright, mapped, stretches
from xlgen.preflight.images import UnreadImage, masks_of, require_readable_size
from xlgen.preflight.inks import CMYK, GREY, RGB, Colour, InkSpace, any_colour, colour_in, initial_colour
from xlgen.preflight.marks import Mark, PageContent, Painting, Script
from xlgen.preflight.paths import Path, Segment
from xlgen.preflight.resources import (
    PATH,
    Instruction,
    ResourceCache,
    XObject,
    matrix_of,
    named,
    processing_step,
    read_instructions,
)
from xlgen.preflight.state import (
    CLIPPING_MODES,
    FILLING_MODES,
    NORMAL,
    STROKING_MODES,
    TEXT_OPERATORS,
    Brush,
    State,
    TextPen,
)

Operands = list[Any]

_FILLS = ("f", "F", "f*", "B", "B*", "b", "b*")
_STROKES = ("S", "s", "B", "B*", "b", "b*")
_INLINE_IMAGE = "INLINE IMAGE"  # as pikepdf names it
_DEVICE_SPACES = {"g": GREY, "k": CMYK, "rg": RGB}
_STATE_FIELDS = {
    "w": "width",
    "M": "mitre",
    "Tr": "text_mode",
    "Tc": "letter_gap",
    "Tw": "word_gap",
    "Tz": "stretch",
    "TL": "leading",
    "Ts": "rise",
}
_MAX_INSTRUCTIONS = 1_000_000  # on a page, counting a form each time that it is placed
_MAX_DEPTH = 100
_MAX_DRAWN_DEPTH = 28  # PDFium leaves out what is nested much deeper
_MIN_REACH = 0.001  # mm, so that a line of zero width still has bounds
_SQUARE_CAP = 1.5  # how far the corner of a square cap can reach, in half line widths
_UNCOLOURED = 2  # a pattern's /PaintType
_MESHES = (4, 5, 6, 7)  # shading types
_NO_INK = Colour(InkSpace())


def read_page(page: Any, unit: float, cache: ResourceCache) -> PageContent:
    """Interpret a page whose user space unit is `unit` mm."""
    content = PageContent(Script(page, page.get("/Resources", Dictionary())), unit)
    state = State((unit, 0, 0, unit, 0, 0))
    _Interpreter(content, cache, content.script, state, content.marks, outer=None).run(read_instructions(page))
    return content


class _Interpreter:
    """Runs one content stream. Each form, pattern and glyph in it gets an interpreter of its own."""

    def __init__(
        self,
        content: PageContent,
        cache: ResourceCache,
        script: Script,
        state: State,
        marks: list[Mark],
        outer: "_Interpreter | None",
    ) -> None:
        self.content = content
        self.cache = cache
        self.script = script
        self.state = state
        self.marks = marks
        self.base: Matrix = state.matrix  # patterns are placed in this space
        self.depth: int = outer.depth + 1 if outer else 0
        self.steps: list[str | None] = outer.steps[-1:] if outer else [None]  # ISO 19593, for each open marked content
        self.saved: list[State] = []
        self.path: Path | None = None
        self.clip_rule = ""
        self.pen = TextPen()
        self.tolerates_unknown = False  # between the operators BX and EX

    def run(self, instructions: Sequence[Instruction]) -> None:
        if self.depth > _MAX_DEPTH:
            raise ValueError("a form contains itself, or forms are nested too deeply")
        if self.depth > _MAX_DRAWN_DEPTH:
            self.content.unrendered[f"forms nested more than {_MAX_DRAWN_DEPTH} deep"] = None
        self.content.instruction_count += len(instructions) + 1
        if self.content.instruction_count > _MAX_INSTRUCTIONS:
            self.content.unmeasured[f"what follows the first {_MAX_INSTRUCTIONS:,} instructions"] = None
            instructions = () if self.depth else instructions[:_MAX_INSTRUCTIONS]
        self.note_stream_settings()
        for instruction in instructions:
            operands, operator = instruction
            if operator in _HANDLERS:
                _HANDLERS[operator](self, operands, operator)
            elif operator not in _WITHOUT_EFFECT and not self.tolerates_unknown:
                raise ValueError(f"{operator[:20]!r} is not an operator")
            if operator in _COPIED:
                self.script.entries.append(instruction)

    def note_stream_settings(self) -> None:
        """Record the transparency group and the default colour spaces, which apply to the whole stream."""
        group = self.script.owner.get("/Group")
        if group is not None and group.get("/S") == Name.Transparency:
            self.content.transparency["a transparency group"] = None
            space = self.space_of(group.CS) if "/CS" in group else CMYK
            if space.foreign and "RGB" in space.foreign:
                self.content.blending_spaces[space.foreign] = None
            elif space is GREY:
                self.content.unmeasured["a transparency group in grey"] = None
            if group.get("/K"):
                self.content.unrendered["a knockout group"] = None
        spaces = self.script.resources.get("/ColorSpace")
        if spaces is not None and ("/DefaultCMYK" in spaces or "/DefaultGray" in spaces):
            self.content.unmeasured["colours that a default colour space converts"] = None

    def run_nested(self, stream: Any, state: State, marks: list[Mark], *, has_own_colours: bool = True) -> Script:
        script = Script(stream, stream.get("/Resources", self.script.resources), has_own_colours=has_own_colours)
        _Interpreter(self.content, self.cache, script, state, marks, outer=self).run(self.cache.instructions(stream))
        return script

    # The graphics state

    def save(self, operands: Operands, operator: str) -> None:
        self.saved.append(copy(self.state))

    def restore(self, operands: Operands, operator: str) -> None:
        if self.saved:
            self.state = self.saved.pop()

    def transform(self, operands: Operands, operator: str) -> None:
        self.state.matrix = concatenated(floats(operands), self.state.matrix)

    def set_number(self, operands: Operands, operator: str) -> None:
        setattr(self.state, _STATE_FIELDS[operator], float(*operands))

    def set_graphics(self, operands: Operands, operator: str) -> None:
        settings = self.cache.settings(named(self.script.resources, "/ExtGState", *operands))
        self.content.transparency |= dict.fromkeys(settings.transparency)
        self.content.unmeasured |= dict.fromkeys(settings.unmeasured)
        if "font" in settings.changes:
            self.content.fonts[settings.changes["font"]] = None
        vars(self.state).update(settings.changes)

    def set_tolerance(self, operands: Operands, operator: str) -> None:
        self.tolerates_unknown = operator == "BX"

    def begin_content(self, operands: Operands, operator: str) -> None:
        step = self.steps[-1]
        if operator == "BDC" and operands[0] == Name.OC and isinstance(operands[1], Name):
            step = processing_step(named(self.script.resources, "/Properties", operands[1])) or step
        self.steps.append(step)

    def end_content(self, operands: Operands, operator: str) -> None:
        if len(self.steps) > 1:
            self.steps.pop()

    # Colours

    def space_of(self, space: Any) -> InkSpace:
        if isinstance(space, Name):
            space = self.script.resources.get("/ColorSpace", Dictionary()).get(space, space)
        return self.cache.space(space)

    def set_brush(self, operator: str, brush: Brush) -> None:
        if not self.script.has_own_colours:
            return
        if operator.islower():
            self.state.fill = brush
        else:
            self.state.stroke = brush

    def set_device_colour(self, operands: Operands, operator: str) -> None:
        space = _DEVICE_SPACES[operator.lower()]
        self.set_brush(operator, Brush(space, colour_in(space, floats(operands))))

    def set_space(self, operands: Operands, operator: str) -> None:
        space = self.space_of(*operands)
        self.set_brush(operator, Brush(space, initial_colour(space)))

    def set_colour(self, operands: Operands, operator: str) -> None:
        space = self.state.fill.space if operator.islower() else self.state.stroke.space
        if not isinstance(operands[-1], Name):
            self.set_brush(operator, Brush(space, colour_in(space, floats(operands))))
            return
        pattern = named(self.script.resources, "/Pattern", operands[-1])
        if "/Shading" in pattern:
            self.set_brush(operator, Brush(space, self.shading_colour(pattern.Shading), pattern))
        elif pattern.get("/PaintType") == _UNCOLOURED and space.base:
            self.set_brush(operator, self.tiling_brush(pattern, space, colour_in(space.base, floats(operands[:-1]))))
        else:
            self.set_brush(operator, self.tiling_brush(pattern, space, None))

    def shading_colour(self, shading: Any) -> Colour:
        if shading.get("/ShadingType") in _MESHES and "/Function" in shading:
            self.content.unrendered["a mesh gradient whose colours come from a function"] = None
        return any_colour(self.space_of(shading.ColorSpace))

    def tiling_brush(self, pattern: Any, space: InkSpace, given: Colour | None) -> Brush:
        state = State(concatenated(matrix_of(pattern), self.base))
        if given:
            state.fill = state.stroke = Brush(given.space, given)
        marks: list[Mark] = []
        script = self.run_nested(pattern, state, marks, has_own_colours=given is None)
        self.content.pattern_marks += marks
        plates = {plate for mark in marks for plate in mark.colour.inks}
        upper_bound = Colour(given.space if given else CMYK, dict.fromkeys(plates, 100), varies=True)
        return Brush(space, upper_bound, script)

    # Paths

    def extend_path(self, operands: Operands, operator: str) -> None:
        (path,) = operands
        self.path = Path([*self.path.segments, *path.segments]) if self.path else path

    def clip_by_path(self, operands: Operands, operator: str) -> None:
        self.clip_rule = operator

    def paint_path(self, operands: Operands, operator: str) -> None:
        state = self.state
        path = self.path
        clip_rule = self.clip_rule
        self.path = None
        self.clip_rule = ""
        if not path:
            return
        bounds = path.bounds(state.matrix)
        is_rectangle = path.is_rectangle and keeps_upright(state.matrix)
        fill = stroke = None
        if operator in _FILLS:
            fill = self.mark("fill", state.fill, bounds, overprints=state.fill_overprints)
            fill.path = path
            fill.matrix = state.matrix
            fill.is_solid_box = is_rectangle and state.is_plain and state.is_opaque and not fill.colour.varies
        if operator in _STROKES:
            has_corners = not is_rectangle and [segment.operator for segment in path.segments] != ["m", "l"]
            stroke = self.stroke("stroke", bounds, has_corners=has_corners)
            stroke.size = state.width * min(stretches(state.matrix)) / PT
            stroke.path = Path([*path.segments, Segment((), "h")]) if operator in ("s", "b", "b*") else path
            stroke.matrix = state.matrix
            if self.steps[-1] == "/Cutting" or state.stroke.space.is_cut:
                self.content.die.append(stroke)
        self.script.entries.append(Painting([path, clip_rule], operator, fill, stroke))
        if clip_rule:
            state.clip = bounds.within(state.clip)
            state.is_plain &= is_rectangle

    def mark(self, kind: str, brush: Brush, bounds: Extent, *, overprints: bool) -> Mark:
        state = self.state
        colour = _NO_INK if self.steps[-1] else brush.colour
        blends = state.blends or state.group_blends
        zeros_overprint = bool(state.overprint_mode) and brush.space is CMYK
        mark = Mark(kind, colour, bounds.within(state.clip), overprints, zeros_overprint, blends)
        mark.pattern = brush.pattern
        if overprints and (blends or brush.pattern is not None) and colour.prints:  # RIPs differ on these
            self.content.unmeasured["overprint with a blend mode or a pattern"] = None
        self.marks.append(mark)
        return mark

    def stroke(self, kind: str, bounds: Extent, *, has_corners: bool) -> Mark:
        state = self.state
        half = state.width * max(stretches(state.matrix)) / 2
        reach = half * max(state.mitre, _SQUARE_CAP) if has_corners else half * _SQUARE_CAP
        mark = self.mark(kind, state.stroke, bounds.grown(max(reach, _MIN_REACH)), overprints=state.stroke_overprints)
        mark.reach = reach
        return mark

    # Text

    def set_font(self, operands: Operands, operator: str) -> None:
        name, size = operands
        font = self.cache.font(named(self.script.resources, "/Font", name))
        if font not in self.content.fonts:
            self.content.fonts[font] = None
            self.note_glyphs(font)
        self.state.font = font
        self.state.font_size = float(size)

    def note_glyphs(self, font: FontMetrics) -> None:
        """Record the Type 3 glyphs that set their own colours, which are those that do not begin with d1."""
        for glyph in font.glyphs:
            instructions = self.cache.instructions(glyph)
            if instructions and instructions[0].operator != "d1":
                self.content.unmeasured["Type 3 glyphs with colours of their own"] = None
                self.content.coloured_fonts.add(font)
                script = Script(glyph, self.script.resources if font.resources is None else font.resources)
                marks: list[Mark] = []
                _Interpreter(self.content, self.cache, script, State(IDENTITY), marks, outer=self).run(instructions)
                self.content.pattern_marks += [mark for mark in marks if mark.colour.space.foreign]

    def move_pen(self, operands: Operands, operator: str) -> None:
        self.pen.move(operands, operator, self.state)

    def show_text(self, operands: Operands, operator: str) -> None:
        state = self.state
        bounds, size = self.pen.show(operands, operator, state)
        shows = state.font not in self.content.coloured_fonts
        fill = stroke = None
        if shows and state.text_mode in FILLING_MODES:
            fill = self.mark("text", state.fill, bounds, overprints=state.fill_overprints)
            fill.size = size
        if shows and state.text_mode in STROKING_MODES:
            stroke = self.stroke("text", bounds, has_corners=True)
            stroke.size = size
        clips = state.text_mode in CLIPPING_MODES
        state.is_plain &= not clips
        self.script.entries.append(Painting(operands, operator, fill, stroke, clips))

    # Gradients, images and forms

    def shade(self, operands: Operands, operator: str) -> None:
        shading = named(self.script.resources, "/Shading", *operands)
        colour = self.shading_colour(shading)
        mark = self.mark("shading", Brush(colour.space, colour), self.state.clip, overprints=self.state.fill_overprints)
        mark.source = shading
        self.script.entries.append(Painting([], operator, mark))

    def place(self, operands: Operands, operator: str) -> None:
        if operator == _INLINE_IMAGE:
            stream = self.cache.inline_image(operands[0], self.script.resources)
        else:
            stream = named(self.script.resources, "/XObject", *operands)
        facts = self.cache.xobject(stream)
        if facts.is_external:
            self.content.unmeasured["artwork that is taken from another file"] = None
        self.steps.append(facts.step or self.steps[-1])
        if facts.is_image:
            self.place_image(stream)
        elif facts.is_postscript:
            self.content.unmeasured["PostScript"] = None
        else:
            self.place_form(stream, facts)
        self.steps.pop()

    def place_form(self, form: Any, facts: XObject) -> None:
        if not facts.box:
            raise ValueError("a form has no BBox")
        state = copy(self.state)
        state.matrix = concatenated(facts.matrix, state.matrix)
        state.clip = mapped(state.matrix, *facts.box).within(state.clip)
        state.is_plain &= keeps_upright(state.matrix) and state.is_opaque
        state.group_blends |= state.blends
        if facts.is_group:
            state.fill_alpha = state.stroke_alpha = 1
            state.blend_mode = NORMAL
        inherited = {"/ca": state.fill_alpha, "/CA": state.stroke_alpha, "/BM": Name(state.blend_mode)}
        script = self.run_nested(form, state, self.marks, has_own_colours=self.script.has_own_colours)
        script.inherited = {} if facts.is_group else inherited
        self.script.entries.append(script)

    def place_image(self, stream: Any) -> None:
        state = self.state
        if "/SMask" in stream or stream.get("/SMaskInData"):
            self.content.transparency["a soft mask"] = None
        if stream.get("/ImageMask"):
            brush = state.fill
            source = stream
            unread = None
        else:
            colour, source, unread = self.cache.image(stream)
            brush = Brush(colour.space, colour)
        try:
            for part in (stream, *(mask for _, mask in masks_of(stream))):
                require_readable_size(part)
        except UnreadImage as kind:
            source = None
            unread = str(kind)
        mark = self.mark("image", brush, mapped(state.matrix, 0, 0, 1, 1), overprints=state.fill_overprints)
        mark.source = source
        mark.unread = unread
        self.script.entries.append(Painting([], "Do", mark))


_PEN_MOVES = ("BT", "Tm", "Td", "TD", "T*")
_LINE_STYLES = ("J", "j", "d")
_WITHOUT_EFFECT = {*_LINE_STYLES, "ET", "ri", "i", "d0", "d1", "MP", "DP"}  # these operators do not change any mark

# The plates need these instructions just as they are.
_COPIED = {"q", "Q", "cm", "gs", "Tf", "ET", *_STATE_FIELDS, *_PEN_MOVES, *_LINE_STYLES}

_HANDLERS: dict[str, Callable[[_Interpreter, Operands, str], None]] = {
    "q": _Interpreter.save,
    "Q": _Interpreter.restore,
    "cm": _Interpreter.transform,
    "gs": _Interpreter.set_graphics,
    "Tf": _Interpreter.set_font,
    "sh": _Interpreter.shade,
    "EMC": _Interpreter.end_content,
    PATH: _Interpreter.extend_path,
    **dict.fromkeys(_STATE_FIELDS, _Interpreter.set_number),
    **dict.fromkeys(("BX", "EX"), _Interpreter.set_tolerance),
    **dict.fromkeys(("BMC", "BDC"), _Interpreter.begin_content),
    **dict.fromkeys(("g", "G", "k", "K", "rg", "RG"), _Interpreter.set_device_colour),
    **dict.fromkeys(("cs", "CS"), _Interpreter.set_space),
    **dict.fromkeys(("sc", "SC", "scn", "SCN"), _Interpreter.set_colour),
    **dict.fromkeys(("W", "W*"), _Interpreter.clip_by_path),
    **dict.fromkeys((*_FILLS, *_STROKES, "n"), _Interpreter.paint_path),
    **dict.fromkeys(_PEN_MOVES, _Interpreter.move_pen),
    **dict.fromkeys(TEXT_OPERATORS, _Interpreter.show_text),
    **dict.fromkeys(("Do", _INLINE_IMAGE), _Interpreter.place),
}
