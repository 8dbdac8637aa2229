"""Adds the built-in texts to the record of released texts. Run it for each release."""

from xlgen import bundled
from xlgen.migrations import RELEASED_TEXTS, released_wordings, wording_digest
from xlgen.text.ftl import parse

record = {key: set(digests) for key, digests in released_wordings().items()}
for file in bundled.SPECS.glob("text/*.ftl"):
    for key, entry in parse(file.read_text("utf-8"), file.name).items():
        record.setdefault(key, set()).add(wording_digest(file.stem, entry.source))
lines = (" ".join([key, *sorted(digests)]) for key, digests in sorted(record.items()))
RELEASED_TEXTS.write_text("\n".join(lines) + "\n", "utf-8")
