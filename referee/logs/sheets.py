"""Cutting a stream of text into games, one at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from referee.logs.decoding import Passage
from referee.logs.lines import key_of, tidy
from referee.messages import Message, message_of

LONGEST_GAME = 100_000
LARGEST_GAME = 1 << 25
MOST_FAULTS = 20


@dataclass(slots=True)
class Sheet:
    """One game's text, not yet read. `first` holds the headers needed to read the rest."""

    file: str
    passages: list[tuple[int, str]] = field(default_factory=list)
    first: dict[str, tuple[int, str]] = field(default_factory=dict)
    faults: list[tuple[int, str]] = field(default_factory=list)
    # In lines, and in characters.
    length: int = 0
    size: int = 0
    # What the file was read as, if not UTF-8.
    encoding: str = ""

    @property
    def lines(self) -> Iterator[tuple[int, str]]:
        return chain.from_iterable([enumerate(t.split("\n"), n) for n, t in self.passages])

    @property
    def line(self) -> int:
        if "rules" in self.first:
            return self.first["rules"][0]
        return next((number for number, text in self.lines if tidy(text)), 1)

    @property
    def is_too_large(self) -> bool:
        return self.length > LONGEST_GAME or self.size > LARGEST_GAME

    def add(self, number: int, text: str, count: int) -> None:
        """So many lines, the first of which has this number."""
        if self.is_too_large:
            return
        self.passages.append((number, text))
        self.length += count
        self.size += len(text)
        if self.is_too_large:
            line = number + count - max(1, self.length - LONGEST_GAME)
            message = Message(
                "the game is over the limit of {lines} lines or {millions} million characters",
                lines=LONGEST_GAME,
                millions=LARGEST_GAME >> 20,
            )
            self.faults.append((line, message))
            start, opening = self.passages[0]
            self.passages = [(start, opening.partition("\n")[0])]


def sheets(passages: Iterable[Passage], file: str) -> Iterator[Sheet]:
    """Each further `rules:` line starts a new game. A file with no game gives one empty sheet."""
    sheet = Sheet(file)
    for number, text in passages:
        if not isinstance(text, str):
            if len(sheet.faults) < MOST_FAULTS:
                sheet.faults.append((number, message_of(text)))
            continue
        # The text from `rest` on, whose first line is `number`, is in no sheet yet.
        rest = 0
        for start, key, value in _headers(text):
            if key != "rules" and key in sheet.first:
                continue
            line = number + text.count("\n", rest, start)
            if key in sheet.first:
                if start > rest:
                    sheet.add(number, text[rest : start - 1], line - number)
                following = _following(sheet)
                yield sheet
                sheet, number, rest = following, line, start
            sheet.first[key] = line, value
        sheet.add(number, text[rest:], text.count("\n", rest) + 1)
    yield sheet


def _headers(text: str) -> Iterator[tuple[int, str, str]]:
    """Where each header that is needed first starts, with its key and value."""
    end = 0
    while (colon := text.find(":", end)) >= 0:
        start, end = text.rfind("\n", 0, colon) + 1, text.find("\n", colon)
        end = len(text) if end < 0 else end
        if (key := key_of(text[start:colon])) in ("rules", "players", "notation"):
            yield start, key, tidy(text[start:end]).partition(":")[2].strip()


def _following(sheet: Sheet) -> Sheet:
    """A `title:` just above `rules:` belongs to the game that follows."""
    following = Sheet(sheet.file)
    number, text = sheet.passages[-1]
    above, parted, last = text.rpartition("\n")
    if ":" in last and key_of(last.partition(":")[0]) == "title":
        sheet.passages[-1:] = [(number, above)] if parted else []
        following.add(number + text.count("\n"), last, 1)
    return following
