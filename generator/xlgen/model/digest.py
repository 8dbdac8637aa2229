"""Fingerprints, to tell whether something has changed."""

import hashlib


def digest(*parts: bytes | str) -> str:
    encoded = (part.encode() if isinstance(part, str) else part for part in parts)
    return hashlib.sha256(b"\0".join(encoded)).hexdigest()
