"""Press files that are made by hand for preflight."""

import io
from functools import cache
from pathlib import Path

import pikepdf
import reportlab
from pikepdf import Array, Dictionary, Name
from PIL import Image

from xlgen.colour.profile import fogra39
from xlgen.draw.art import Page
from xlgen.draw.shapes import Box
from xlgen.formats.pdf import Metadata, write_pdf
from xlgen.preflight import preflight
from xlgen.spec.files import Files
from xlgen.spec.shop import load_shop, preset

MM = 72 / 25.4
IN_MM = f"{MM} 0 0 {MM} 0 0 cm 1 0 0 1 3 3 cm"  # from the lower left corner of the cut
FONT = Path(reportlab.__file__).parent / "fonts/Vera.ttf"


def shop(name="generic"):
    return load_shop(preset(name), Files())


@cache
def _blank(name):
    page = Page(69, 94, (), Box(3, 3, 63, 88), 3)
    about = Metadata(title="Trial", piece="box", language=None, epoch=0)
    return write_pdf([page], about, fogra39(), shop=shop(name), in_ink=True)


class Trial:
    """A good file of one blank page, 63 x 88 mm with 3 mm of bleed. Its methods add resources, and return names."""

    def __init__(self, made_for="generic"):
        self.pdf = pikepdf.open(io.BytesIO(_blank(made_for)))
        self._start_page()

    def turn_page(self):
        self.pdf.pages.append(self.pdf.pages[0])
        self._start_page()

    def _start_page(self):
        self.page = self.pdf.pages[-1].obj
        kinds = ("XObject", "ColorSpace", "Pattern", "Shading", "ExtGState", "Font", "Properties")
        self.resources = self.pdf.make_indirect(Dictionary({f"/{kind}": {} for kind in kinds}))
        self.page.Resources = self.resources

    def add(self, kind, thing):
        name = f"/N{len(self.resources[f'/{kind}'])}"
        self.resources[f"/{kind}"][name] = thing
        return name

    def state(self, **entries):
        return f"{self.add('ExtGState', Dictionary(**entries))} gs"

    def inks(self, *names, alternate=Name.DeviceCMYK):
        """The colour space of these colourants, as an array."""
        outputs = 4 if alternate == Name.DeviceCMYK else 3
        program = f"{{{'pop ' * len(names)}{'0.1 ' * outputs}}}".encode()
        tint = self.pdf.make_stream(program, FunctionType=4, Domain=[0, 1] * len(names), Range=[0, 1] * outputs)
        colourants = [Name(f"/{name}") for name in names]
        if len(names) == 1:
            return Array([Name.Separation, colourants[0], alternate, tint])
        return Array([Name.DeviceN, colourants, alternate, tint])

    def space(self, space):
        return self.add("ColorSpace", space)

    def image(self, data, space=Name.DeviceCMYK, size=(1, 1), bits=8, **entries):
        entries |= {"ColorSpace": space, "BitsPerComponent": bits} if space is not None else {}
        stream = self.pdf.make_stream(data, Subtype=Name.Image, Width=size[0], Height=size[1], **entries)
        return f"{self.add('XObject', stream)} Do"

    def form(self, content, box=(-99, -99, 199, 199), **entries):
        stream = self.pdf.make_stream(content.encode("latin-1"), Subtype=Name.Form, BBox=box, **entries)
        stream.Resources = self.resources
        return f"{self.add('XObject', stream)} Do"

    def gradient(self, first, last, space=Name.DeviceCMYK, line=(10, 0, 50, 0)):
        ramp = Dictionary(FunctionType=2, Domain=[0, 1], C0=first, C1=last, N=1)
        return Dictionary(ShadingType=2, ColorSpace=space, Coords=line, Function=ramp, Extend=[True, True])

    def tiles(self, content, paint_type=1):
        cell = {"BBox": [0, 0, 20, 20], "XStep": 20, "YStep": 20, "Resources": {}}
        stream = self.pdf.make_stream(content.encode(), PatternType=1, PaintType=paint_type, TilingType=1, **cell)
        return self.add("Pattern", stream)

    def font(self):
        descriptor = Dictionary(FontName=Name.Vera, Flags=32, FontFile2=self.pdf.make_stream(FONT.read_bytes()))
        metrics = {"FirstChar": 32, "LastChar": 126, "Widths": [800] * 95, "Encoding": Name.WinAnsiEncoding}
        font = Dictionary(Type=Name.Font, Subtype=Name.TrueType, BaseFont=Name.Vera, **metrics)
        font.FontDescriptor = self.pdf.make_indirect(descriptor)
        return self.add("Font", self.pdf.make_indirect(font))

    def layer(self, **entries):
        """A layer that is switched off."""
        layer = self.pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Layer", **entries))
        layers = [*self.pdf.Root.get("/OCProperties", {}).get("/OCGs", ()), layer]
        self.pdf.Root.OCProperties = Dictionary(OCGs=layers, D=Dictionary(OFF=layers))
        return f"/OC {self.add('Properties', layer)} BDC"

    def step(self, kind):
        """A layer for a processing step of ISO 19593."""
        return self.layer(GTS_Metadata=Dictionary(GTS_ProcStepsGroup=Name.Structural, GTS_ProcStepsType=kind))

    def draw(self, content):
        """Lengths are in mm."""
        self.page.Contents = self.pdf.make_stream(f"{IN_MM} {content}".encode("latin-1"))
        return self

    def data(self, **settings):
        file = io.BytesIO()
        self.pdf.save(file, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none, **settings)
        return file.getvalue()

    def save(self, name="trial.pdf", **settings):
        Path(name).write_bytes(self.data(**settings))
        return name

    def findings(self, needs=None):
        return preflight(Path(self.save()), needs or shop())[1]

    def causes(self, needs=None):
        return [finding.cause for finding in self.findings(needs)]


def jpeg(inks, **settings):
    """8 x 8 pixels whose stored samples are these percentages. Pillow inverts what it writes."""
    file = io.BytesIO()
    Image.new("CMYK", (8, 8), tuple(255 - round(2.55 * ink) for ink in inks)).save(
        file, "JPEG", quality=100, **settings
    )
    return file.getvalue()


def causes_by_name(contents, before="", made_for="generic"):
    """Draw each entry on a page of one file, since starting Ghostscript costs more than a page."""
    trial = Trial(made_for)
    for number, content in enumerate(contents.values()):
        if number:
            trial.turn_page()
        trial.draw(f"{before} {content(trial)}")
    names = [None, *contents]
    causes = {name: [] for name in contents}
    for finding in trial.findings():
        causes.setdefault(names[finding.page], []).append(finding.cause)
    return causes
