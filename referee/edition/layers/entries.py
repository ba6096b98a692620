"""An entry of a layer, as `annotations/layers/SOURCE.toml` holds it."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Self

from referee.edition.apparatus import RELATIONS, entries
from referee.edition.folders import Edition
from referee.edition.tables import checked
from referee.errors import RefereeError

# What each kind of entry must have, beside its author and its place.
NEEDS = {
    "translation": ("language", "text"),
    "note": (),
    "correction": (),
    "link": ("other", "relation", "topic"),
    "reading": ("ruleset", "crux", "name", "text"),
    "check": ("of",),
}
CHECKABLE = ("translation", "correction")
LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{1,8})*")


class Place(NamedTuple):
    """A clause's words when the entry was made: those that it is on, and all on either side."""

    clause: str
    prefix: str
    exact: str
    suffix: str

    @property
    def words(self) -> str:
        return self.prefix + self.exact + self.suffix

    def start_in(self, words: str) -> int | None:
        """Where the phrase stands in the clause's words of today, if that is certain."""
        if words.startswith(self.prefix + self.exact + self.suffix[:1]):
            return len(self.prefix)
        if words.endswith(self.prefix[-1:] + self.exact + self.suffix):
            return len(words) - len(self.exact + self.suffix)
        found = list(re.finditer(rf"(?<!\w){re.escape(self.exact)}(?!\w)", words))
        is_alone = len(found) == self.words.count(self.exact) == 1
        return found[0].start() if is_alone else None


class Entry(NamedTuple):
    """`on` has a place for each clause that a phrase runs through, and else one place."""

    kind: str
    on: tuple[Place, ...]
    # A translation, a note, the right reading, a reading of a crux, or the words that were checked.
    text: str = ""
    language: str = ""
    tags: tuple[str, ...] = ()
    evidence: str = ""
    other: str = ""
    relation: str = ""
    topic: str = ""
    ruleset: str = ""
    crux: str = ""
    name: str = ""
    # A reading runs if it is `like` another, with other `figures` by clause.
    like: str = ""
    figures: Mapping[str, Mapping[str, Any]] = {}
    of: str = ""
    author: str = ""
    date: str = ""
    id: str = ""

    @classmethod
    def from_table(cls, id: str, table: object, file: object) -> Self:
        place = f"{file}: layers.{id}" if id else file
        fields = dict(checked(table, _SHAPE, place, "kind", "author", "on"))
        if fields["kind"] not in NEEDS:
            raise RefereeError(f"{place}: the kinds are {', '.join(NEEDS)}")
        checked(table, _SHAPE, place, *NEEDS[fields["kind"]])
        for key, known in ("relation", RELATIONS), ("of", CHECKABLE):
            if fields.get(key, known[0]) not in known:
                raise RefereeError(f"{place}: '{key}' must be {' or '.join(known)}")
        if not LANGUAGE.fullmatch(code := fields.get("language", "en")):
            raise RefereeError(f"{place}: '{code}' is no code of a language, such as de or pt-BR")
        if not all(isinstance(each, dict) for each in fields.get("figures", {}).values()):
            raise RefereeError(f"{place}: 'figures' needs a table for each clause")
        places = (checked(each, _PLACE, f"{place}.on", "clause") for each in fields["on"])
        fields["on"] = tuple(Place(**dict.fromkeys(_PLACE, "") | each) for each in places)
        fields["tags"] = tuple(map(str, fields.get("tags", ())))
        return cls(**fields, id=id)

    def to_table(self) -> dict[str, Any]:
        on = [{key: value for key, value in each._asdict().items() if value} for each in self.on]
        fields = self._asdict() | {"id": "", "on": on, "tags": list(self.tags)}
        first = ("kind", "author", "date")
        return {key: fields[key] for key in (*first, *fields) if fields[key]}

    @property
    def clause(self) -> str:
        return self.on[0].clause

    @property
    def phrase(self) -> str:
        """The words that it is on, or nothing if it is a translation or note on a whole clause."""
        is_part = self.on[1:] or self.on[0].prefix or self.on[0].suffix
        is_quoted = is_part or "correction" in (self.kind, self.of)
        return " ".join(place.exact for place in self.on).strip() if is_quoted else ""


def stored(edition: Edition) -> Iterator[tuple[Path, Entry]]:
    for path, id, table in entries(edition, "annotations/layers/*.toml", "layers"):
        yield path, Entry.from_table(id, table, path)


_SHAPE: dict[str, type] = {key: str for key in Entry._fields if key != "id"}
_SHAPE |= {"on": list, "tags": list, "figures": dict}
_PLACE = dict.fromkeys(Place._fields, str)
