"""Which encoding some bytes are in, for logs and imported texts alike."""

import codecs

from referee.errors import RefereeError

USUAL = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251", "koi8_r"]


def encoding_of(sample: bytes) -> str | None:
    """The likeliest of the usual encodings, if the bytes are text. Split no character."""
    from charset_normalizer import from_bytes

    # Suit signs look like noise to it, so none is too noisy, and bytes are seldom UTF-8 by chance.
    matches = from_bytes(sample, cp_isolation=USUAL, threshold=10)
    best = max(
        matches, key=lambda m: m.encoding == "utf_8" and m.multi_byte_usage > 0, default=None
    )
    return None if best is None else encoding_called(best.encoding)


def encoding_called(name: str) -> str:
    """Python's own name for an encoding, such as `cp1251` for `Windows-1251`."""
    try:
        "".encode(name)
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise RefereeError(f"no encoding is called '{name}'") from None
