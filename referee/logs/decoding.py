"""From bytes to numbered passages, in whichever usual encoding, a piece at a time."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from referee.engine.events import Unreadable
from referee.messages import Message

LONGEST_LINE = 10_000

# A line that cannot be had as text comes as the reason why.
Line = tuple[int, str | Unreadable]
# One line or more, with the number of the first. Uncut text is quicker to keep and to pass on.
Passage = Line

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


def passages(pieces: Iterable[str]) -> Iterator[Passage]:
    """Reading stops at a line that is too long, so that it is never held whole."""
    try:
        yield from _passages(pieces)
    except Unreadable as error:
        yield 1, error


def lines_in(passages: Iterable[Passage]) -> Iterator[Line]:
    for number, text in passages:
        yield from (
            enumerate(text.split("\n"), number) if isinstance(text, str) else [(number, text)]
        )


def _passages(pieces: Iterable[str]) -> Iterator[Passage]:
    number, rest = 1, ""
    for piece in chain(pieces, [None]):
        text = rest + ("\n" if piece is None and rest else piece or "")
        # A carriage return at the end may be half of a line ending.
        held = "\r" if text.endswith("\r") else ""
        if "\r" in text:
            text = text.removesuffix(held).replace("\r\n", "\n").replace("\r", "\n")
        if "\ufeff" in text:
            text = text.replace("\ufeff", "")
        whole_lines, _, rest = text.rpartition("\n")
        following = number + text.count("\n")
        if _may_hold_a_long_line(text) or _is_damaged(text):
            for place, line in enumerate(text.split("\n"), number):
                if len(line) > LONGEST_LINE:
                    message = Message(
                        "the line is over the limit of {count} characters, so reading stops",
                        count=LONGEST_LINE,
                    )
                    yield place, Unreadable(message)
                    return
                if place < following:
                    damaged = Unreadable("some bytes here are no text in this encoding")
                    yield place, damaged if _is_damaged(line) else line
        elif following > number:
            yield number, whole_lines
        number, rest = following, rest + held


def _may_hold_a_long_line(text: str) -> bool:
    half = LONGEST_LINE // 2
    return any(text.find("\n", at, at + half) < 0 for at in range(0, len(text) - half, half))


def _is_damaged(text: str) -> bool:
    return "\0" in text or "\ufffd" in text
