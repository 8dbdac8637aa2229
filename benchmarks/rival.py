"""The floor's cards with protograf, the nearest Python tool. It is no dependency of xlgen."""

from protograf import Card, CardBack, Create, Deck, Save, circle, text

Create(filename="rival.pdf", margin=0.5)
Deck(cards=49, width=6.3, height=8.8)
for number in range(1, 50):
    card = (number, 50 - number, number, 50 - number)
    CardBack(str(number), circle(cx=3.15, cy=4.4, radius=2.5, fill=f"#{5 * number:02x}80{255 - 5 * number:02x}"))
    for line, (letter, value) in enumerate(zip("CMYK", card, strict=True)):
        Card(str(number), text(x=3, y=2 + 1.5 * line, text=f"{letter} {value}", font_size=24))
Save()
