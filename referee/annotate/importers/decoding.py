"""From the bytes of a text or a spreadsheet to its characters."""

import re
import unicodedata
from pathlib import Path

from referee.annotate.markup import UNWRITABLE
from referee.encoding import encoding_called, encoding_of
from referee.errors import RefereeError

LARGEST = 20_000_000
_NOT_TEXT = {
    b"%PDF": "a PDF: run OCR on it, or copy its text out",
    b"PK\x03\x04": "a word processor's or spreadsheet's file: save it as plain text or CSV",
    b"\xd0\xcf\x11\xe0": "a word processor's or spreadsheet's file: save it as plain text or CSV",
    b"{\\rtf": "RTF: save it as plain text",
}


def bytes_of(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST + 1)
    except OSError as error:
        raise RefereeError(f"{file}: {error.strerror}") from None
    if len(data) > LARGEST:
        raise RefereeError(f"{file}: this is over {LARGEST // 10**6} MB; import it in parts")
    for start, advice in _NOT_TEXT.items():
        if data.startswith(start):
            raise RefereeError(f"{file}: this is {advice}")
    return data


def decode(data: bytes, file: Path, encoding: str | None = None) -> tuple[str, str]:
    """The text, with plain line ends, and the encoding that it was read in."""
    encoding = encoding_called(encoding) if encoding else encoding_of(data)
    if encoding is None:
        raise RefereeError(f"{file}: this is not text in a usual encoding; give --encoding")
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        raise RefereeError(f"{file}: not {encoding} ({error}); give --encoding") from None
    if "\0" in text.rstrip("\0"):
        raise RefereeError(f"{file}: this is not text")
    return re.sub(r"\r+\n|\r", "\n", composed(text).lstrip("\ufeff").rstrip("\0")), encoding


def composed(text: str) -> str:
    """An accent and its letter as one character, as a keyboard gives them."""
    return unicodedata.normalize("NFC", text)


def printable(text: str) -> str:
    """With a sign, such as ␚, for each control character."""
    return UNWRITABLE.sub(lambda c: chr(0x2400 + ord(c[0])) if c[0] < " " else "\ufffd", text)
