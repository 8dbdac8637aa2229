"""What preflight finds in a file."""

from typing import NamedTuple


class Finding(NamedTuple):
    """A reason why the file fails."""

    cause: str
    remedy: str = "export the file again"
    page: int = 0  # 0 for the file as a whole

    def __str__(self) -> str:
        place = f"page {self.page}: " if self.page else ""
        return f"{place}{self.cause}; {self.remedy}"
