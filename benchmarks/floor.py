"""The floor: 49 two-sided cards with bare reportlab, unchecked and unproved."""

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

canvas = Canvas("floor.pdf", pagesize=(63 * mm, 88 * mm))
for number in range(1, 50):
    card = (number, 50 - number, number, 50 - number)
    canvas.setFillColorCMYK(*(value / 100 for value in card))
    canvas.circle(31.5 * mm, 44 * mm, 25 * mm, stroke=0, fill=1)
    canvas.showPage()
    canvas.setFont("Helvetica", 24)
    for line, (letter, value) in enumerate(zip("CMYK", card, strict=True)):
        canvas.drawString(15 * mm, (65 - 15 * line) * mm, f"{letter} {value}")
    canvas.showPage()
canvas.save()
