"""Adds the built-in texts to the record of released texts. Run it for each release."""

from xlgen import bundled
from xlgen.text.sources import RELEASED_TEXTS, built_in_entries, released_wordings, wording_digest

record = {key: set(digests) for key, digests in released_wordings().items()}
for file in bundled.SPECS.glob("text/*.ftl"):
    for key, entry in built_in_entries(file.stem).items():
        record.setdefault(key, set()).add(wording_digest(file.stem, entry))
lines = (" ".join([key, *sorted(digests)]) for key, digests in sorted(record.items()))
RELEASED_TEXTS.write_text("\n".join(lines) + "\n", "utf-8")
