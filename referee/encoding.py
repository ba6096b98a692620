"""Which encoding some bytes are in, for logs and imported texts alike."""

import codecs

from referee.errors import RefereeError

USUAL = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251", "koi8_r"]


def encoding_of(sample: bytes) -> str | None:
    """The likeliest of the usual encodings, if the bytes are text. Cut them at a line's end."""
    from charset_normalizer import from_bytes

    likeliest = from_bytes(sample, cp_isolation=USUAL).best()
    return encoding_called(likeliest.encoding) if likeliest is not None else None


def encoding_called(name: str) -> str:
    """Python's own name for an encoding, such as `cp1251` for `Windows-1251`."""
    try:
        "".encode(name)
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise RefereeError(f"no encoding is called '{name}'") from None
