"""Die lines on layers of their own, as ISO 19593 has them."""

from collections.abc import Iterable

from reportlab.pdfbase.pdfdoc import PDFDocument

from xlgen.formats.pdf.objects import add_entry, refer

_LAYER = """<< /Type /OCG /Name ({step})
/GTS_Metadata << /GTS_ProcStepsGroup /Structural /GTS_ProcStepsType /{step} >> >>"""


class DieLayers:
    """Those of one document."""

    def __init__(self, document: PDFDocument) -> None:
        self._document = document
        self._references: dict[str, str] = {}

    def named(self, steps: Iterable[str]) -> dict[str, str]:
        """The layer of each step, for the resources of a page or a form."""
        wanted = sorted(steps)
        for step in wanted:
            if step not in self._references:
                self._references[step] = refer(self._document, _LAYER.format(step=step))
        return {step: self._references[step] for step in wanted}

    def declare(self) -> None:
        """Lists them in the catalogue."""
        if self._references:
            every = f"[{' '.join(self._references.values())}]"
            properties = f"<< /OCGs {every} /D << /Name (Print and die) /Order {every} /ON {every} >> >>"
            add_entry(self._document.Catalog, "OCProperties", properties)  # type: ignore[attr-defined]
