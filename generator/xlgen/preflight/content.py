"""Walks the content of a page, and notes each mark with the state that it is made in."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from pikepdf import Dictionary, Name

from xlgen.draw.shapes import PT
from xlgen.preflight import syntax, text
from xlgen.preflight.fonts import FontFacts
from xlgen.preflight.geometry import IDENTITY, Extent, Matrix, keeps_upright, mapped, stretches, times
from xlgen.preflight.images import UnreadImage, masks_of, require_readable_size
from xlgen.preflight.inks import CMYK, GREY, RGB, Colour, InkSpace, any_colour, colour_in, initial_colour
from xlgen.preflight.marks import Mark, PageContent, Painting, Script
from xlgen.preflight.resources import Library, Placed, matrix_of, name_in, named, step_of
from xlgen.preflight.state import NORMAL, Brush, State

FILLS = (b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*")
STROKES = (b"S", b"s", b"B", b"B*", b"b", b"b*")

_DEVICES = {b"g": GREY, b"k": CMYK, b"rg": RGB}
_NUMBERS = {
    b"w": "width",
    b"M": "mitre",
    b"Tr": "text_mode",
    b"Tc": "letter_gap",
    b"Tw": "word_gap",
    b"Tz": "stretch",
    b"TL": "leading",
    b"Ts": "rise",
}
_MOST_INSTRUCTIONS = 1_000_000  # on a page, counting a form each time that it is placed
_DEEPEST = 100
_DEEPEST_DRAWN = 28  # PDFium leaves out what is nested much deeper
_HAIR = 0.001  # mm, so that a line of no width is still somewhere
_SQUARE_CAP = 1.5  # half widths that the corner of a line's end may reach
_UNCOLOURED = 2  # a pattern's /PaintType
_MESHES = (4, 5, 6, 7)  # shading types
_NO_INK = Colour(InkSpace())


def read_page(page: Any, content: bytes, unit: float, library: Library) -> PageContent:
    """`content` is the page's own stream, and `unit` the mm in a unit of it."""
    found = PageContent(Script(page, page.get("/Resources", Dictionary())), unit)
    walk = _Walk(found, library, found.script, State((unit, 0, 0, unit, 0, 0)), found.marks, outer=None)
    walk.run(syntax.instructions(page, content))
    return found


@lru_cache(maxsize=4096)
def _device_brush(operands: bytes, operator: bytes) -> Brush:
    space = _DEVICES[operator.lower()]
    return Brush(space, colour_in(space, syntax.numbers(operands)))


class _Walk:
    """One pass through one stream."""

    def __init__(
        self,
        found: PageContent,
        library: Library,
        script: Script,
        state: State,
        marks: list[Mark],
        outer: "_Walk | None",
    ) -> None:
        self.found = found
        self.library = library
        self.script = script
        self.state = state
        self.marks = marks
        self.base: Matrix = state.matrix  # patterns are placed in this space
        self.depth: int = outer.depth + 1 if outer else 0
        self.steps: list[str | None] = outer.steps[-1:] if outer else [None]  # ISO 19593, for each open marked content
        self.saved: list[State] = []
        self.path = b""
        self.clip_rule = b""
        self.pen = text.TextPen()
        self.looked_up: dict[tuple[bytes, bytes], Any] = {}

    def run(self, instructions: Sequence[syntax.Instruction]) -> None:
        if self.depth > _DEEPEST:
            raise ValueError("forms are nested in a circle")
        if self.depth > _DEEPEST_DRAWN:
            self.found.unrendered[f"forms nested more than {_DEEPEST_DRAWN} deep"] = None
        self.found.length += len(instructions) + 1
        if self.found.length > _MOST_INSTRUCTIONS:
            self.found.unmeasured[f"what follows the first {_MOST_INSTRUCTIONS:,} instructions"] = None
            instructions = () if self.depth else instructions[:_MOST_INSTRUCTIONS]
        self.note_setting()
        entries = self.script.entries
        for instruction in instructions:
            operands, operator = instruction
            if operator in _KEPT:
                _KEPT[operator](self, operands, operator)
                entries.append(instruction)
            elif operator in _REWRITTEN:
                _REWRITTEN[operator](self, operands, operator)
            elif operator not in (b"d0", b"d1", b"MP", b"DP"):
                entries.append(instruction)

    def note_setting(self) -> None:
        """What holds for the whole stream."""
        group = self.script.owner.get("/Group")
        if group is not None and group.get("/S") == Name.Transparency:
            self.found.transparency["a transparency group"] = None
            space = self.space_of(group.CS) if "/CS" in group else CMYK
            if space.foreign and "RGB" in space.foreign:
                self.found.blending_spaces[space.foreign] = None
            elif space is GREY:
                self.found.unmeasured["a transparency group in grey"] = None
            if group.get("/K"):
                self.found.unrendered["a knockout group"] = None
        spaces = self.script.resources.get("/ColorSpace")
        if spaces is not None and ("/DefaultCMYK" in spaces or "/DefaultGray" in spaces):
            self.found.unmeasured["colours that a default colour space converts"] = None

    def inner(self, stream: Any, state: State, marks: list[Mark], *, has_own_colours: bool = True) -> Script:
        script = Script(stream, stream.get("/Resources", self.script.resources), has_own_colours=has_own_colours)
        _Walk(self.found, self.library, script, state, marks, outer=self).run(self.library.instructions(stream))
        return script

    # The state

    def save(self, operands: bytes, operator: bytes) -> None:
        self.saved.append(self.state.copy())

    def restore(self, operands: bytes, operator: bytes) -> None:
        if self.saved:
            self.state = self.saved.pop()

    def transform(self, operands: bytes, operator: bytes) -> None:
        self.state.matrix = times(syntax.numbers(operands), self.state.matrix)

    def set_number(self, operands: bytes, operator: bytes) -> None:
        setattr(self.state, _NUMBERS[operator], float(operands))

    def set_graphics(self, operands: bytes, operator: bytes) -> None:
        if (operands, operator) not in self.looked_up:
            settings = self.library.settings(named(self.script.resources, "/ExtGState", operands))
            self.found.transparency |= dict.fromkeys(settings.transparency)
            self.found.unmeasured |= dict.fromkeys(settings.unmeasured)
            if "font" in settings.changes:
                self.found.fonts[settings.changes["font"]] = None
            self.looked_up[operands, operator] = settings.changes
        vars(self.state).update(self.looked_up[operands, operator])

    def begin_content(self, operands: bytes, operator: bytes) -> None:
        step = self.steps[-1]
        tag, *properties = operands.replace(b"/", b" /").split()
        if tag == b"/OC" and len(properties) == 1:
            step = step_of(named(self.script.resources, "/Properties", properties[0])) or step
        self.steps.append(step)

    def end_content(self, operands: bytes, operator: bytes) -> None:
        if len(self.steps) > 1:
            self.steps.pop()

    # Colours

    def space_of(self, space: Any) -> InkSpace:
        if isinstance(space, Name):
            space = self.script.resources.get("/ColorSpace", Dictionary()).get(space, space)
        return self.library.space(space)

    def set_brush(self, operator: bytes, brush: Brush) -> None:
        if not self.script.has_own_colours:
            return
        if operator.islower():
            self.state.fill = brush
        else:
            self.state.stroke = brush

    def set_device_colour(self, operands: bytes, operator: bytes) -> None:
        self.set_brush(operator, _device_brush(operands, operator))

    def set_space(self, operands: bytes, operator: bytes) -> None:
        space = self.space_of(name_in(operands))
        self.set_brush(operator, Brush(space, initial_colour(space)))

    def set_colour(self, operands: bytes, operator: bytes) -> None:
        space = self.state.fill.space if operator.islower() else self.state.stroke.space
        written, slash, name = operands.partition(b"/")
        values = syntax.numbers(written)
        if not slash:
            self.set_brush(operator, Brush(space, colour_in(space, values)))
            return
        pattern = named(self.script.resources, "/Pattern", slash + name)
        if "/Shading" in pattern:
            self.set_brush(operator, Brush(space, self.shading_colour(pattern.Shading), pattern))
        elif pattern.get("/PaintType") == _UNCOLOURED and space.base:
            self.set_brush(operator, self.tiles(pattern, space, colour_in(space.base, values)))
        else:
            self.set_brush(operator, self.tiles(pattern, space, None))

    def shading_colour(self, shading: Any) -> Colour:
        if shading.get("/ShadingType") in _MESHES and "/Function" in shading:
            self.found.unrendered["a mesh gradient whose colours come from a function"] = None
        return any_colour(self.space_of(shading.ColorSpace))

    def tiles(self, pattern: Any, space: InkSpace, given: Colour | None) -> Brush:
        state = State(times(matrix_of(pattern), self.base))
        if given:
            state.fill = state.stroke = Brush(given.space, given)
        marks: list[Mark] = []
        script = self.inner(pattern, state, marks, has_own_colours=given is None)
        self.found.pattern_marks += marks
        plates = {plate for mark in marks for plate in mark.colour.inks}
        most = Colour(given.space if given else CMYK, dict.fromkeys(plates, 100), varies=True)
        return Brush(space, most, script)

    # Paths

    def extend_path(self, operands: bytes, operator: bytes) -> None:
        self.path += b" %b %b" % (operands, operator) if operator else operands

    def clip_by_path(self, operands: bytes, operator: bytes) -> None:
        self.clip_rule = operator

    def paint_path(self, operands: bytes, operator: bytes) -> None:
        state = self.state
        path = self.path
        clip_rule = self.clip_rule
        self.path = self.clip_rule = b""
        if not path:
            return
        bounds = syntax.bounds_of(path, state.matrix)
        is_rectangle = syntax.is_upright_rectangle(path, state.matrix)
        fill = stroke = None
        if operator in FILLS:
            fill = self.mark("fill", state.fill, bounds, overprints=state.fill_overprints)
            fill.path = path
            fill.matrix = state.matrix
            fill.is_block = is_rectangle and state.is_plain and state.is_opaque and not fill.colour.varies
        if operator in STROKES:
            has_corners = not is_rectangle and path.count(b"l") + path.count(b"c") + path.count(b"re") > 1
            stroke = self.stroke("stroke", bounds, has_corners=has_corners)
            stroke.size = state.width * min(stretches(state.matrix)) / PT
            stroke.path = path + b" h" if operator in (b"s", b"b", b"b*") else path
            stroke.matrix = state.matrix
            if self.steps[-1] == "/Cutting" or state.stroke.space.is_cut:
                self.found.die.append(stroke)
        self.script.entries.append(Painting(b"%b %b" % (path, clip_rule), operator, fill, stroke))
        if clip_rule:
            state.clip = bounds.within(state.clip)
            state.is_plain &= is_rectangle

    def mark(self, kind: str, brush: Brush, bounds: Extent, *, overprints: bool) -> Mark:
        state = self.state
        colour = _NO_INK if self.steps[-1] else brush.colour
        blends = state.blends or state.group_blends
        keeps_under_zeros = bool(state.keeps_under_zeros) and brush.space is CMYK
        mark = Mark(kind, colour, bounds.within(state.clip), overprints, keeps_under_zeros, blends)
        mark.pattern = brush.pattern
        if overprints and (blends or brush.pattern is not None) and colour.prints:  # RIPs differ on these
            self.found.unmeasured["overprint with a blend mode or a pattern"] = None
        self.marks.append(mark)
        return mark

    def stroke(self, kind: str, bounds: Extent, *, has_corners: bool) -> Mark:
        state = self.state
        half = state.width * max(stretches(state.matrix)) / 2
        reach = half * max(state.mitre, _SQUARE_CAP) if has_corners else half * _SQUARE_CAP
        mark = self.mark(kind, state.stroke, bounds.grown(max(reach, _HAIR)), overprints=state.stroke_overprints)
        mark.reach = reach
        return mark

    # Text

    def set_font(self, operands: bytes, operator: bytes) -> None:
        name, size = operands.split()
        if (name, operator) not in self.looked_up:
            font = self.library.font(named(self.script.resources, "/Font", name))
            self.looked_up[name, operator] = font
            if font not in self.found.fonts:
                self.found.fonts[font] = None
                self.note_glyphs(font)
        self.state.font = self.looked_up[name, operator]
        self.state.font_size = float(size)

    def note_glyphs(self, font: FontFacts) -> None:
        """Glyphs of Type 3 that begin with d1 take the colour of the text. The others have their own."""
        for glyph in font.glyphs:
            instructions = self.library.instructions(glyph)
            if instructions and instructions[0][1] != b"d1":
                self.found.unmeasured["Type 3 glyphs with colours of their own"] = None
                self.found.coloured_fonts.add(font)
                script = Script(glyph, self.script.resources if font.resources is None else font.resources)
                marks: list[Mark] = []
                _Walk(self.found, self.library, script, State(IDENTITY), marks, outer=self).run(instructions)
                self.found.pattern_marks += [mark for mark in marks if mark.colour.space.foreign]

    def move_pen(self, operands: bytes, operator: bytes) -> None:
        self.pen.move(operands, operator, self.state)

    def show_text(self, operands: bytes, operator: bytes) -> None:
        state = self.state
        bounds, size = self.pen.show(operands, operator, state)
        shows = state.font not in self.found.coloured_fonts
        fill = stroke = None
        if shows and state.text_mode in text.FILLING_MODES:
            fill = self.mark("text", state.fill, bounds, overprints=state.fill_overprints)
            fill.size = size
        if shows and state.text_mode in text.STROKING_MODES:
            stroke = self.stroke("text", bounds, has_corners=True)
            stroke.size = size
        clips = state.text_mode in text.CLIPPING_MODES
        state.is_plain &= not clips
        self.script.entries.append(Painting(operands, operator, fill, stroke, clips))

    # Gradients, images and forms

    def shade(self, operands: bytes, operator: bytes) -> None:
        shading = named(self.script.resources, "/Shading", operands)
        colour = self.shading_colour(shading)
        mark = self.mark("shading", Brush(colour.space, colour), self.state.clip, overprints=self.state.fill_overprints)
        mark.source = shading
        self.script.entries.append(Painting(b"", operator, mark))

    def place(self, operands: bytes, operator: bytes) -> None:
        if operator == syntax.INLINE_IMAGE:
            thing = self.library.inline_image(operands, self.script.resources)
        else:
            thing = named(self.script.resources, "/XObject", operands)
        facts = self.library.placed(thing)
        if facts.is_elsewhere:
            self.found.unmeasured["artwork that is taken from another file"] = None
        self.steps.append(facts.step or self.steps[-1])
        if facts.is_image:
            self.place_image(thing)
        elif facts.is_postscript:
            self.found.unmeasured["PostScript"] = None
        else:
            self.place_form(thing, facts)
        self.steps.pop()

    def place_form(self, form: Any, facts: Placed) -> None:
        if not facts.box:
            raise ValueError("a form has no BBox")
        state = self.state.copy()
        state.matrix = times(facts.matrix, state.matrix)
        state.clip = mapped(state.matrix, *facts.box).within(state.clip)
        state.is_plain &= keeps_upright(state.matrix) and state.is_opaque
        state.group_blends |= state.blends
        if facts.is_group:
            state.fill_alpha = state.stroke_alpha = 1
            state.blend_mode = NORMAL
        inherited = {"/ca": state.fill_alpha, "/CA": state.stroke_alpha, "/BM": Name(state.blend_mode)}
        script = self.inner(form, state, self.marks, has_own_colours=self.script.has_own_colours)
        script.inherited = {} if facts.is_group else inherited
        self.script.entries.append(script)

    def place_image(self, stream: Any) -> None:
        state = self.state
        if "/SMask" in stream or stream.get("/SMaskInData"):
            self.found.transparency["a soft mask"] = None
        if stream.get("/ImageMask"):
            brush = state.fill
            source = stream
            unread = None
        else:
            colour, source, unread = self.library.image(stream)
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
        self.script.entries.append(Painting(b"", b"Do", mark))


_Handler = Callable[[_Walk, bytes, bytes], None]

# These go into the script as they are.
_KEPT: dict[bytes, _Handler] = {
    b"q": _Walk.save,
    b"Q": _Walk.restore,
    b"cm": _Walk.transform,
    b"gs": _Walk.set_graphics,
    b"Tf": _Walk.set_font,
    **dict.fromkeys(_NUMBERS, _Walk.set_number),
    **dict.fromkeys(text.MOVES, _Walk.move_pen),
}
_REWRITTEN: dict[bytes, _Handler] = {
    b"sh": _Walk.shade,
    b"EMC": _Walk.end_content,
    **dict.fromkeys((b"BMC", b"BDC"), _Walk.begin_content),
    **dict.fromkeys((b"g", b"G", b"k", b"K", b"rg", b"RG"), _Walk.set_device_colour),
    **dict.fromkeys((b"cs", b"CS"), _Walk.set_space),
    **dict.fromkeys((b"sc", b"SC", b"scn", b"SCN"), _Walk.set_colour),
    **dict.fromkeys((syntax.PATH, *syntax.PATH_STEPS), _Walk.extend_path),
    **dict.fromkeys((b"W", b"W*"), _Walk.clip_by_path),
    **dict.fromkeys((*FILLS, *STROKES, b"n"), _Walk.paint_path),
    **dict.fromkeys(text.SHOWS, _Walk.show_text),
    **dict.fromkeys((b"Do", syntax.INLINE_IMAGE), _Walk.place),
}
