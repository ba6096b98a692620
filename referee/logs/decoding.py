"""From bytes to numbered lines, in whichever usual encoding, a piece at a time."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from referee.engine.events import Unreadable

LONGEST_LINE = 10_000

# A line that cannot be had as text comes as the reason why.
Line = tuple[int, str | Unreadable]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def decode(pieces: Iterable[bytes]) -> Iterator[str]:
    """The encoding is chosen at the first piece that is not plain ASCII."""
    pieces = iter(pieces)
    for piece in pieces:
        if piece.isascii() and b"\0" not in piece:
            yield piece.decode("ascii")
            continue
        # A few bytes at the very end of a piece are too few to tell by.
        piece += next(pieces, b"")
        decoder = codecs.getincrementaldecoder(encoding_of(piece))("replace")
        yield from map(decoder.decode, chain([piece], pieces))
        yield decoder.decode(b"", final=True)


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > len(data[:2000]) // 16:
        return "utf-16-le" if odd > even else "utf-16-be"
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(data)
    bad = text.count("\ufffd")
    if not bad or len(text) - len(text.encode("ascii", "ignore")) >= 2 * bad:
        return "utf-8"
    # A log has too few such bytes for statistics. Russian words are made wholly of them, while
    # a French accent stands beside plain letters.
    russian = len(re.findall(rb"[\xc0-\xff]{3,}", data))
    french = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", data))
    return "cp1251" if russian > french else "cp1252"


def numbered(pieces: Iterable[str]) -> Iterator[Line]:
    """Reading stops at a line that is too long, so that it is never held whole."""

    def runs() -> Iterator[Iterable[Line]]:
        try:
            yield from _runs_of_lines(pieces)
        except Unreadable as error:
            yield [(1, error)]

    return chain.from_iterable(runs())


def _runs_of_lines(pieces: Iterable[str]) -> Iterator[Iterable[Line]]:
    number, rest = 1, ""
    for piece in chain(pieces, [None]):
        text = rest + ("\n" if piece is None and rest else piece or "")
        # A carriage return at the end may be half of a line ending.
        held = "\r" if text.endswith("\r") else ""
        if "\r" in text:
            text = text.removesuffix(held).replace("\r\n", "\n").replace("\r", "\n")
        *lines, rest = text.replace("\ufeff", "").split("\n")
        if max(map(len, [rest, *lines])) <= LONGEST_LINE and not _is_damaged(text):
            yield enumerate(lines, number)
        else:
            for place, line in enumerate([*lines, rest], number):
                if len(line) > LONGEST_LINE:
                    limit = f"the limit of {LONGEST_LINE} characters"
                    yield [(place, Unreadable(f"the line is over {limit}, so reading stops"))]
                    return
                if place < number + len(lines):
                    damaged = Unreadable("some bytes here are no text in this encoding")
                    yield [(place, damaged if _is_damaged(line) else line)]
        number, rest = number + len(lines), rest + held


def _is_damaged(text: str) -> bool:
    try:
        text.encode("utf-16")  # The quickest test for half of a surrogate pair.
    except UnicodeEncodeError:
        return True
    return "\0" in text or "\ufffd" in text
