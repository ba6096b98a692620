"""The files that an edit of one source reads and changes, held in memory and kept up to date."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, TypeVar, cast

from referee.annotate.store.folder import Store
from referee.annotate.store.history import Step
from referee.annotate.store.pieces import Change, File, backwards
from referee.annotate.store.tei_file import TeiFile
from referee.annotate.store.toml_file import Table, TomlFile

Changes = dict[str, list[Change]]
_T = TypeVar("_T")


class OpenFiles:
    """A file is read when it is first named. Nothing reaches the disk before `commit`."""

    def __init__(self, store: Store, source: str) -> None:
        self.store, self.source = store, source
        self.history = store.history(source)
        # What was changed with no step in the history, since the files were opened.
        self.by_hand: list[Step] = []
        self.built_in = source in store.built_in()
        self.tei = f"corpus/{source}.xml"
        self._files: dict[str, File] = {}
        self._stamps: dict[str, object] = {}
        self._globbed: dict[str, list[str]] = {}
        if self.built_in:
            path = store.built_in()[source]
            self._files[self.tei] = TeiFile(path, path.read_text(encoding="utf-8"))
        self.tree = cast(TeiFile, self.file(self.tei))

    def file(self, name: str) -> File:
        if name not in self._files:
            mark = stamp(self.store.path(name))
            self._files[name] = self.store.file(name, self.store.read(name))
            self._stamps[name] = mark
        return self._files[name]

    def toml_file(self, name: str) -> TomlFile:
        return cast(TomlFile, self.file(name))

    def file_of(self, kind: str) -> str:
        return f"annotations/{kind}/{self.source}.toml"

    def names(self, pattern: str) -> list[str]:
        """The folder's files that match a pattern, with any that have been begun here."""
        if pattern not in self._globbed:
            paths = self.store.folder.glob(pattern)
            self._globbed[pattern] = [p.relative_to(self.store.folder).as_posix() for p in paths]
        flat = pattern.replace("**/", "")
        begun = (name for name in self._files if fnmatchcase(name, flat))
        return sorted(name for name in {*self._globbed[pattern], *begun} if self._exists(name))

    def _exists(self, name: str) -> bool:
        if (file := self._files.get(name)) is not None:
            file.gather()
        return file is None or bool(file.pieces)

    def read(self, name: str) -> str | None:
        return self.file(name).text

    def write(self, name: str, text: str | None) -> None:
        self.file(name).become(text)

    def data(self, name: str) -> dict[str, Any]:
        """A TOML file's contents, for reading."""
        return self.toml_file(name).data

    def toml(self, name: str) -> Any:
        """A whole TOML file for changing, made if need be. It is slow on a long file."""
        return self.toml_file(name).document()

    def table(self, name: str, table: str) -> Mapping[str, Any]:
        return Table(self.toml_file(name), table)

    def naming(self, name: str, table: str, id: str) -> dict[str, Any]:
        """The entries of a table in which a clause's id stands quoted."""
        keys = (key.partition("/") for key in sorted(self.file(name).naming(id)))
        entries = self.table(name, table)
        return {key: entries[key] for within, _, key in keys if within == table and key in entries}

    def derived(self, name: str, function: Callable[[dict[str, Any]], _T]) -> _T:
        """What a function makes of a file's contents, kept until they change."""
        data, file = self.data(name), self.toml_file(name)
        if function not in file.derived:
            file.derived[function] = function(data)
        return cast(_T, file.derived[function])

    def changes(self) -> Changes:
        """What is unsaved. An element or a TOML document that is held must be asked for again."""
        for file in self._files.values():
            file.close()
        return {name: list(file.changes) for name, file in self._files.items() if file.changes}

    def discard(self) -> None:
        """Give up whatever has not been saved."""
        for name, changes in self.changes().items():
            self._files[name].rest()
            self._files[name].apply(backwards(changes))
        self.rest()

    def rest(self) -> None:
        self._globbed = {}
        for file in self._files.values():
            file.rest()

    def commit(self, step: Step) -> None:
        contents = {name: self._files[name].content for name in self.changes()}
        self.store.commit(self.history, step, contents)
        self._stamps |= {name: stamp(self._files[name].path) for name in contents}
        self.rest()

    @property
    def is_behind(self) -> bool:
        return bool(self.history.is_behind or self.store.is_unfinished or self._changed_on_disk())

    def _changed_on_disk(self) -> list[str]:
        return [name for name, was in self._stamps.items() if stamp(self._files[name].path) != was]

    def catch_up(self) -> None:
        """Take in others' steps, and then what has been changed by hand. Nothing is unsaved."""
        if not self.is_behind:
            return
        with self.store.locked():
            while self.history.is_behind:
                step = self.history.advance()
                for name in step.changes.keys() & self._files:
                    if self._files[name].misfit(step.changes[name]) is None:
                        self._files[name].apply(step.changes[name])
                self._take_in(step)
            for name in self._changed_on_disk():
                mark, text = stamp(self._files[name].path), self.store.read(name)
                changes = [] if text == self.read(name) else self._files[name].become(text)
                self._stamps[name] = mark
                if changes:
                    self._take_in(Step(self.source, "", f"changed {name}", changes={name: changes}))

    def _take_in(self, step: Step) -> None:
        self.rest()
        if not step.who:
            self.by_hand.append(step)

    def set(self, name: str, table: str, key: str, value: object) -> None:
        """Set one entry of a TOML file. An empty value removes it."""
        self.toml_file(name).set(table, key, value)


def stamp(path: Path) -> object:
    """What differs once a file has been written."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None
