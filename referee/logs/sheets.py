"""Cutting a stream of lines into games, one at a time."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.engine.events import Unreadable
from referee.logs.lines import SETTINGS, Parts, is_header, key_of, tidy
from referee.messages import Message, message_of
from referee.spelling import fold

LONGEST_GAME = 100_000
LARGEST_GAME = 1 << 25
MOST_FAULTS = 20


class Doubt(NamedTuple):
    """What a format has to say of a line that it could read."""

    message: str


Lines = list[tuple[int, str | Parts]]
# What a format reads at a line. Text may run on for several lines.
Item = tuple[int, str | Parts | Unreadable | Doubt]


@dataclass(slots=True)
class Sheet:
    """One game's lines, not yet read. `first` holds the headers needed to read the rest."""

    file: str
    lines: Lines = field(default_factory=list)
    first: dict[str, tuple[int, str]] = field(default_factory=dict)
    # The players, if the format gives them one by one.
    names: tuple[str, ...] = ()
    faults: list[tuple[int, str]] = field(default_factory=list)
    warnings: list[tuple[int, str]] = field(default_factory=list)
    # From this line on, a header that no trick follows may be meant for the next game.
    in_doubt_from: int | None = None
    # The line of a `game:` that may have been meant as the start of a game.
    overruled: int | None = None
    # In lines, and in characters.
    length: int = 0
    size: int = 0
    # What the file was read as, if not UTF-8.
    encoding: str = ""

    @property
    def line(self) -> int:
        if "rules" in self.first:
            return self.first["rules"][0]
        return next((number for number, text in self.lines if tidy(str(text))), 1)

    @property
    def is_too_large(self) -> bool:
        return self.length > LONGEST_GAME or self.size > LARGEST_GAME

    def add(self, lines: Lines, size: int) -> None:
        if self.is_too_large:
            return
        self.lines += lines
        self.length += len(lines)
        self.size += size
        if self.is_too_large:
            message = Message(
                "the game is over the limit of {lines} lines or {millions} million characters",
                lines=LONGEST_GAME,
                millions=LARGEST_GAME >> 20,
            )
            self.faults.append((self.lines[min(LONGEST_GAME, self.length - 1)][0], message))
            del self.lines[1:]

    def complain(self, number: int, complaint: Unreadable | Doubt) -> None:
        if isinstance(complaint, Unreadable):
            self.faults.append((number, message_of(complaint)))
        else:
            self.warnings.append((number, complaint.message))
        del self.faults[MOST_FAULTS:], self.warnings[MOST_FAULTS:]

    def overrule_game(self) -> None:
        """A `game:` that stood for the rules was only a note, unless `players:` comes again."""
        if (game := self.first.pop("rules", None)) and "players" in self.first:
            self.overruled = game[0]

    def note(self, key: str, number: int, line: str | Parts) -> None:
        """Keep the header, if it is the first of a kind that is needed to read the rest."""
        if key in ("rules", "players", "notation") and key not in self.first:
            self.first[key] = number, _value(line)
            if key == "players" and not isinstance(line, str):
                self.names = line.names
        elif key == "players" and self.overruled:
            message = Message("to make this a game of its own, write 'rules:' here, as below")
            self.faults.append((self.overruled, message))
            self.overruled = None


def sheets(items: Iterable[Item], file: str) -> Iterator[Sheet]:
    """Each further `rules:` line starts a new game. A file with no game gives one empty sheet."""
    sheet, had_rules = Sheet(file), False
    for number, item in items:
        if isinstance(item, Unreadable | Doubt):
            sheet.complain(number, item)
            continue
        # The lines from `rest` on are in no sheet yet.
        rest = 0
        texts: Sequence[str | Parts]
        if isinstance(item, str):
            texts = item.split("\n")
            keys = [(at, key_of(t.partition(":")[0])) for at, t in enumerate(texts) if ":" in t]
        else:
            texts, keys = [item], [(0, _key(item))]
        for at, key in keys:
            if key == "rules" and not had_rules:
                had_rules = True
                sheet.overrule_game()
            elif key == "game" and not had_rules and not _value(texts[at]).isdigit():
                key = "rules"
            if key == "rules" and key in sheet.first:
                sheet.add(*_numbered(texts[rest:at], number + rest))
                following = _following(sheet)
                yield sheet
                sheet, rest = following, at
            sheet.note(key, number + at, texts[at])
        sheet.add(*_numbered(texts[rest:], number + rest))
    yield sheet


def _numbered(texts: Sequence[str | Parts], number: int) -> tuple[Lines, int]:
    size = len(str(texts[0])) if len(texts) == 1 else sum(map(len, texts))
    return list(enumerate(texts, number)), size


def _key(line: str | Parts) -> str:
    """Empty, unless the line is a header."""
    if isinstance(line, str):
        return key_of(line.partition(":")[0]) if is_header(tidy(line)) else ""
    return "" if line.player else key_of(line.verb)


def _value(header: str | Parts) -> str:
    return tidy(header).partition(":")[2].strip() if isinstance(header, str) else header.args


def _following(sheet: Sheet) -> Sheet:
    """The next game, with the lines at the end of this one that plainly open it."""
    following, lines = Sheet(sheet.file), sheet.lines
    if sheet.is_too_large:
        return following
    cut = _opening(sheet)
    for number, line in lines[cut:]:
        key = _key(line)
        following.add([(number, line)], len(str(line)))
        following.note(key, number, line)
        if key in sheet.first and sheet.first[key][0] == number:
            del sheet.first[key]
    del lines[cut:]
    sheet.length = cut
    sheet.in_doubt_from = _in_doubt_from(sheet)
    return following


def _is_blank(line: str | Parts) -> bool:
    return not str(line).strip()


def _opening(sheet: Sheet) -> int:
    """Where the next game starts: at the paragraph of its `rules:`, or else at its title."""
    lines, end = sheet.lines, len(sheet.lines)
    start = end
    while _opens(*lines[start - 1], sheet):
        start -= 1
    if not _is_blank(lines[start - 1][1]):
        start = end
    above = start - 1
    while _is_blank(lines[above][1]):
        above -= 1
    if _key(lines[above][1]) != "title" or any(_key(t) == "title" for _, t in lines[start:]):
        return start
    # A title that touches the game above, and not the one below, stays.
    return above if above == end - 1 or _is_blank(lines[above - 1][1]) else start


def _opens(number: int, line: str | Parts, sheet: Sheet) -> bool:
    """Whether the line could stand above a game's `rules:`."""
    if number <= sheet.line or _is_blank(line):
        return False
    if key := _key(line):
        return key in SETTINGS and key != "expect"
    if not isinstance(line, str):
        return not line.player
    if not (words := _words(tidy(line))):
        return not tidy(line)
    # Unlike an event, a title does not start with a player.
    return "players" in sheet.first and words[0] not in _words(sheet.first["players"][1])


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def _in_doubt_from(sheet: Sheet) -> int | None:
    """The first of the headers that end a game, but for those that touch only this game."""
    own = max(sheet.first[key][0] for key in ("rules", "players") if key in sheet.first)
    run = parted = None
    blank = False
    for number, line in reversed(sheet.lines):
        if number <= own or (tidy(str(line)) and not _key(line)):
            break
        if _is_blank(line):
            blank, parted = True, run
        elif _key(line):
            run = number
    return parted if blank else run
