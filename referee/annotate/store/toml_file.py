"""A TOML file whose entries are read and changed one by one. Comments and layout are kept.

A piece is one key of a top-level table, or one deeper table whole. Its key is `table/key`.
Other keys are `table/` for a table's heading, `/key` for a key above all tables, `/array/DIGEST`
for one table of an array, and `#…` for comments.
"""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit

from referee.annotate.store.pieces import EDGE, Change, File, Texts, backwards, named
from referee.annotate.store.toml_syntax import entry_text, is_heading, key_text, pieces_of
from referee.errors import RefereeError
from referee.version import FORMAT

_FIRST = "/format"
# What the first edit of a file writes for all that follow.
_FRAME = (_FIRST, "/title", "/parent", "/sources")


def is_entry(key: str) -> bool:
    table, _, name = key.partition("/")
    return bool(table and name) and not key.startswith("#")


class TomlFile(File):
    def __init__(self, path: Path, text: str | None) -> None:
        self._data: dict[str, Any] | None = None
        self._document: tomlkit.TOMLDocument | None = None
        # Whether some entry is written in several places.
        self._is_irregular = False
        self.derived: dict[object, Any] = {}
        super().__init__(path, text)

    def _cut(self, text: str) -> Texts:
        found = named(pieces_of(text.removeprefix("\ufeff")))
        self._is_irregular = any("\n" in key and key[0] != "#" for key in found)
        return found

    @property
    def data(self) -> dict[str, Any]:
        self.gather()
        if self._data is None:
            try:
                data = tomllib.loads(self.text or "")
            except tomllib.TOMLDecodeError as error:
                raise RefereeError(f"{self.path}: not valid TOML: {error}") from None
            if data.get("format", FORMAT) != FORMAT:
                raise RefereeError(f"{self.path}: this referee reads only format {FORMAT}")
            self._data = data
        return self._data

    def document(self) -> Any:
        """The whole file for changing, made if need be."""
        if self._document is None:
            self._document = tomlkit.parse((self.data and self.text) or f"format = {FORMAT}\n")
        return self._document

    def gather(self) -> None:
        if (document := self._document) is not None:
            self.become(tomlkit.dumps(document))
            self._document = document

    def _let_go(self) -> None:
        self._document = None

    def become(self, text: str | None) -> list[Change]:
        self._document = None
        return super().become(text)

    def set(self, table: str, name: str, value: object) -> None:
        """An empty value removes the entry."""
        if self.data.get(table, {}).get(name) == (value or None):
            return
        if self._document is not None or self._is_irregular or f"/{table}" in self.pieces:
            entries = self.document().setdefault(table, tomlkit.table())
            if value:
                entries[name] = value
            else:
                del entries[name]
            return
        key = f"{table}/{name}"
        self.put(key, entry_text(table, name, value, self.pieces.get(key)) if value else None)

    def put(self, key: str, text: str | None, after: str | None = None) -> None:
        """Set or remove one piece. A new one goes `after` another, if it can stand there."""
        self.close()
        old = self.pieces.get(key)
        if old is not None and text is not None and is_heading(old) == is_heading(text):
            if old != text:
                self.apply([Change({key: old}, {key: text}, EDGE)])
            return
        if old is not None:
            self.apply([Change({key: old}, {}, EDGE)])
        if text is not None:
            if not self.pieces and key[0] != "#" and key not in _FRAME:
                self.put(_FIRST, f"format = {FORMAT}\n")
            self.apply([Change({}, {key: text}, self._place(key, text, after))])

    def _place(self, key: str, text: str, after: str | None) -> str:
        last, heading = self.previous[EDGE], key[: key.find("/") + 1]
        if key[0] == "#":
            return after if after in self.next else last
        if is_heading(text):
            # It must not come between a heading and the lines under it.
            below = self.next.get(after) if after is not None else None
            while below and below[0] == "#":
                below = self.next[below]
            is_free = below == EDGE or (below and is_heading(self.pieces[below]))
            return after if after is not None and is_free else last
        if heading != "/" and heading not in self.pieces:
            self.put(heading, f"\n[{key_text(heading[:-1])}]\n")
            return heading
        if after in self.next and self._table_at(after) == heading:
            return after
        while last and (last[0] == "#" or self._table_at(last) != heading):
            last = self.previous[last]
        return last

    def _table_at(self, key: str) -> str | None:
        """The table to which a line would belong if it came after this piece."""
        while key[:1] == "#":
            key = self.previous[key]
        if key and not key.endswith("/") and is_heading(self.pieces[key]):
            return None
        return key[: key.find("/") + 1] or "/"

    def take(self, changes: Sequence[Change]) -> str | None:
        """The frame is shared: it is added if it is lacking, and stays while entries need it."""
        self.close()
        is_whole = any(_FIRST in change.old | change.new for change in changes)
        made, spare = len(self.changes), list[str]()
        for change in changes:
            after = next((self.previous[k] for k in change.old if k in self.pieces), change.after)
            for key in [*(key for key in change.old if key not in change.new), *change.new]:
                old, new = change.old.get(key), change.new.get(key)
                is_shared = key[0] == "#" or key[-1] == "/" or (is_whole and key in _FRAME)
                if self.pieces.get(key) != old and not is_shared:
                    self.apply(backwards(self.changes[made:]))
                    del self.changes[made:]
                    return key
                if is_shared and new is None:
                    spare.append(key)
                    continue
                if not is_shared or self.pieces.get(key) == old:
                    self.put(key, new, after)
                if new is not None and key in self.pieces:
                    after = key
        self._drop([key for key in spare if key in self.pieces])
        return None

    def force(self, changes: Sequence[Change]) -> None:
        """Make changes whatever the entries have become since."""
        for old, new, after in changes:
            keys = [*old, *filter(is_entry, new)]
            present = {key: self.pieces[key] for key in keys if key in self.pieces}
            self.take([Change(present, new, after)])

    def _drop(self, frame: list[str]) -> None:
        for key in frame:
            if key[0] == "#" or (key.endswith("/") and not self.data.get(key[:-1])):
                self.put(key, None)
        if len(self.pieces) <= len(frame) and self.pieces.keys() <= {*frame}:
            self.become(None)

    def apply(self, changes: Sequence[Change]) -> None:
        self._record(changes)
        for change in changes:
            self.derived = {}
            if self._data is not None and not self._update(self._data, change):
                self._data = None

    def _update(self, data: dict[str, Any], change: Change) -> bool:
        """Parse only what has changed, if that is enough."""
        keys = [key for key in change.old | change.new if key[0] != "#"]
        if self._is_irregular or not all(map(is_entry, keys)):
            return False
        for key in keys:
            table, _, name = key.partition("/")
            if (text := change.new.get(key)) is None:
                data.get(table, {}).pop(name, None)
                continue
            try:
                parsed = tomllib.loads(text)
                entries = parsed[table] if is_heading(text) else parsed
                data.setdefault(table, {})[name] = entries[name]
            except (tomllib.TOMLDecodeError, KeyError, TypeError):
                return False
        return True


class Table(Mapping[str, Any]):
    """One table of a file, as it stands whenever it is looked at."""

    def __init__(self, file: TomlFile, name: str) -> None:
        self._file, self._name = file, name

    def __getitem__(self, key: str) -> Any:
        return self._file.data.get(self._name, {})[key]

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._file.data.get(self._name, {})))

    def __len__(self) -> int:
        return len(self._file.data.get(self._name, {}))
