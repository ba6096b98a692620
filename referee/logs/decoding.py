"""From bytes to numbered passages, in whichever usual encoding, a piece at a time."""

import codecs
from collections.abc import Iterable, Iterator
from itertools import chain

from referee.encoding import encoding_called, encoding_of
from referee.engine.events import Unreadable
from referee.messages import Message

LONGEST_LINE = 10_000

# A line that cannot be had as text comes as the reason why.
Line = tuple[int, str | Unreadable]
# One line or more, with the number of the first. Uncut text is quicker to keep and to pass on.
Passage = Line


class Decoder:
    """Unless it is given, the encoding is told from the first piece that is not plain ASCII."""

    def __init__(self, encoding: str | None = None) -> None:
        self.encoding = encoding and encoding_called(encoding)

    def decode(self, pieces: Iterable[bytes]) -> Iterator[str]:
        pieces = iter(pieces)
        for piece in pieces:
            if not self.encoding and piece.isascii() and b"\0" not in piece:
                yield piece.decode("ascii")
                continue
            following = next(pieces, b"")
            self.encoding = self.encoding or encoding_of(piece + _lead(following)) or "utf-8"
            decoder = codecs.getincrementaldecoder(self.encoding)("replace")
            try:
                yield from map(decoder.decode, chain([piece, following], pieces))
                yield decoder.decode(b"", final=True)
            except UnicodeError:
                message = Message("the file is not in {encoding}", encoding=self.encoding)
                raise Unreadable(message) from None


def _lead(piece: bytes) -> bytes:
    """Enough of a piece to finish the line before it, cut where no encoding splits a character."""
    cuts = (at for at in range(LONGEST_LINE, len(piece), 4) if piece[at] < 128)
    return piece[: next(cuts, None)]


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
