"""A text of the user's that may have paragraphs and lists, so its line ends are kept."""

from xlgen.spec.fields import Reader, scalar, words


def passage(most: int, about: str = "") -> Reader:
    one_line = words(most, about)

    def read(raw: object) -> str:
        one_line.read(raw)  # the limits and the forbidden characters are those of any text
        lines = scalar(raw, "text").split("\n")
        return "\n".join(one_line.read(line) if line.strip() else "" for line in lines)

    return Reader(read, one_line.schema)
