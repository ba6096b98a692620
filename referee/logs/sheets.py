"""Cutting a stream of lines into games, one at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from referee.logs.decoding import Line
from referee.logs.lines import key_of, tidy

LONGEST_GAME = 100_000
LARGEST_GAME = 1 << 25
SHARE = LARGEST_GAME // LONGEST_GAME
MOST_FAULTS = 20


@dataclass(slots=True)
class Sheet:
    """One game's lines, not yet read. `first` holds the headers needed to read the rest."""

    file: str
    lines: list[tuple[int, str]] = field(default_factory=list)
    first: dict[str, tuple[int, str]] = field(default_factory=dict)
    faults: list[tuple[int, str]] = field(default_factory=list)

    @property
    def line(self) -> int:
        if "rules" in self.first:
            return self.first["rules"][0]
        return next((number for number, text in self.lines if tidy(text)), 1)


def sheets(lines: Iterable[Line], file: str) -> Iterator[Sheet]:
    """Each further `rules:` line starts a new game. A file with no game gives one empty sheet."""
    sheet = Sheet(file)
    room = LARGEST_GAME
    for number, text in lines:
        if type(text) is not str:
            if len(sheet.faults) < MOST_FAULTS:
                sheet.faults.append((number, str(text)))
            continue
        if ":" in text:
            key = key_of(text.partition(":")[0])
            if key == "rules" and key in sheet.first:
                title = [sheet.lines.pop()] if _ends_with_a_title(sheet) else []
                yield sheet
                sheet, room = Sheet(file, title), LARGEST_GAME
            if key in ("rules", "players", "notation"):
                sheet.first.setdefault(key, (number, tidy(text).partition(":")[2].strip()))
        if room > 0:
            sheet.lines.append((number, text))
            # Each line counts as at least its share of the room.
            room -= SHARE if len(text) < SHARE else len(text)
            if room <= 0:
                limit = f"{LONGEST_GAME} lines or {LARGEST_GAME >> 20} million characters"
                sheet.faults.append((number, f"the game is over the limit of {limit}"))
                del sheet.lines[1:]
    yield sheet


def _ends_with_a_title(sheet: Sheet) -> bool:
    """A `title:` just above `rules:` belongs to the game that follows."""
    last = sheet.lines[-1][1]
    return ":" in last and key_of(last.partition(":")[0]) == "title"
