"""What the formats for cutters share."""

# A colour for each layer, because many cutters tell jobs apart by nothing else: as CSS, and by its DXF number.
LAYER_COLOURS = (
    ("#000000", 7),
    ("#0000ff", 5),
    ("#00a000", 3),
    ("#00a0a0", 4),
    ("#ff8000", 30),
    ("#ff0000", 1),
    ("#ff00ff", 6),
)


def millimetres(value: float) -> str:
    return f"{round(value, 3) + 0.0:.10g}"
