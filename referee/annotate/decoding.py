"""From the bytes of a text or a spreadsheet to its characters."""

import re
import unicodedata
from pathlib import Path

from referee.errors import RefereeError
from referee.logs.decoding import encoding_of

LARGEST = 20_000_000
_CODE_PAGES = "cp1252 cp1251 koi8-r cp866 mac-roman mac-cyrillic cp850 iso-8859-15 iso-8859-5"
_LIKELY = re.compile(
    r"\b(?:[A-ZÀÇÉÈŒ]?[a-zàâçéèêëîïôùûüœ]+|[А-ЯЁ]?[а-яёі]{2,}|[A-ZÉÈ]{2,})\b|[«»’—°\xa0]"
)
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
    encoding = encoding or _likeliest(data)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise RefereeError(f"no encoding is called '{encoding}'") from None
    except UnicodeError as error:
        raise RefereeError(f"{file}: not {encoding} ({error}); give --encoding") from None
    if "\0" in text.rstrip("\0"):
        raise RefereeError(f"{file}: this is not text")
    return re.sub(r"\r+\n|\r", "\n", composed(text).lstrip("\ufeff").rstrip("\0")), encoding


def composed(text: str) -> str:
    """An accent and its letter as one character, as a keyboard gives them."""
    return unicodedata.normalize("NFC", text)


def _likeliest(data: bytes) -> str:
    if (encoding := encoding_of(data)).startswith("utf"):
        return encoding
    # General detectors stumble on short texts, so French and Russian spelling decide first.
    texts = {page: data[:100_000].decode(page, "replace") for page in _CODE_PAGES.split()}
    scores = {page: _foreign("".join(_LIKELY.findall(text))) for page, text in texts.items()}
    best = max(scores, key=scores.__getitem__)
    if 2 * scores[best] >= _foreign(texts[best]):
        return best
    from charset_normalizer import from_bytes

    match = from_bytes(data).best()
    return match.encoding if match else best


def _foreign(text: str) -> int:
    return len(text) - len(text.encode("ascii", "ignore"))
