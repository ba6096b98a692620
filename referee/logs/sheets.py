"""Cutting a stream of lines into games, one at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from referee.engine.events import Seating
from referee.logs.files import Line
from referee.spelling import fold

# The headers that every log may have, beside those of its game.
KEYS = {
    "rules": ("règles", "règle", "правила"),
    "players": Seating.spellings,
    "notation": ("нотация",),
    "reading": ("lecture", "чтение"),
    "agreed": ("convenu", "уговор"),
    "expect": (),
    "title": ("titre", "название"),
}
_KEYS = {fold(spelling): key for key, others in KEYS.items() for spelling in (key, *others)}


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
        return next((number for number, text in self.lines if uncommented(text)), 1)


def uncommented(text: str) -> str:
    return text.partition("#")[0].strip()


@lru_cache(maxsize=1024)
def key_of(written: str) -> str:
    key = fold(written)
    return _KEYS.get(key, key)


def sheets(lines: Iterable[Line], file: str) -> Iterator[Sheet]:
    """Each further `rules:` line starts a new game. A file with no game gives one empty sheet."""
    sheet = Sheet(file)
    for number, text in lines:
        if not isinstance(text, str):
            sheet.faults.append((number, str(text)))
            continue
        if ":" in text:
            written, _, value = text.partition(":")
            key = key_of(written)
            if key == "rules" and key in sheet.first:
                yield sheet
                sheet = Sheet(file)
            if key in ("rules", "players", "notation"):
                sheet.first.setdefault(key, (number, uncommented(value)))
        sheet.lines.append((number, text))
    yield sheet
