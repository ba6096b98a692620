"""What a piece of a file is about, in words that its editors know."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from referee.annotate.store.history import Step
from referee.annotate.store.pieces import Change, ids_in
from referee.annotate.store.toml_file import is_entry

_WORDS = {
    "before": "number or heading",
    "header": "description",
    "translations": "translation",
    "notes": "note",
    "layers": "signed entry",
    "clauses": "alignment",
    "reviewed": "alignment",
    "code": "alignment",
    "parallels": "parallel",
    "rejected": "rejected suggestions",
}


class Piece(NamedTuple):
    file: str
    key: str

    @property
    def what(self) -> str:
        part = self.key.partition("/")[0] if is_entry(self.key) else self.file
        return _WORDS.get(part, part)

    @property
    def name(self) -> str:
        return self.key.partition("/")[2].removeprefix("aside:")

    def __str__(self) -> str:
        if not is_entry(self.key):
            return self.file
        place = f"of {self.name}" if "." in self.name else f"in {self.file}"
        return f"the {self.what} {place}"


def concerned(changes: Mapping[str, Iterable[Change]]) -> set[str]:
    """Whatever in some changes may be the key of a passage."""
    found = set()
    for name, each in changes.items():
        for key, text in (piece for old, new, _ in each for piece in (*old.items(), *new.items())):
            found.update(ids_in(key, text if name.endswith(".toml") else ""))
    return found


def last_to_change(piece: Piece, steps: Sequence[Step]) -> Step | None:
    return next((step for step in reversed(steps) if step.touches(*piece)), None)


def blame(piece: Piece, step: Step | None) -> str:
    if step is None or not step.who:
        return f"{piece} has been changed by other means"
    return f"{step.who} has changed {piece} ({step.brief})"
