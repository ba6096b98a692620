"""Finding the edition's files: the built-in folder, then those that users add."""

import json
import time
import tomllib
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from referee.edition.clause import Clause, Source
from referee.errors import RefereeError
from referee.spelling import did_you_mean
from referee.version import FORMAT

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the data inside the package; a checkout holds it beside.
BUILT_IN = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
# The record of a save, which is there only while its files are being written.
PENDING = "history/pending.json"
SECONDS_FOR_A_SAVE = 2


def is_built_in(tei: Path) -> bool:
    return tei.is_relative_to(BUILT_IN / "corpus")


def read_toml(path: Path) -> dict[str, Any]:
    """An annotation file, once its format is known to be one that this version reads."""
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except tomllib.TOMLDecodeError as error:
        raise RefereeError(f"{path}: not valid TOML: {error}") from None
    except UnicodeDecodeError:
        raise RefereeError(f"{path}: save this file as UTF-8") from None
    except OSError as error:
        raise RefereeError(f"{path}: {error.strerror}") from None
    version = data.pop("format", FORMAT)
    if version != FORMAT:
        raise RefereeError(f"{path}: format {version!r} is not known; this referee reads {FORMAT}")
    return data


class Edition:
    """The sources and annotations of some folders. A file is read when it is first needed.

    `clauses` is the output of `to_json`. It stands in for the TEI files, and so for lxml.
    """

    def __init__(self, corpus: Iterable[str | Path] = (), clauses: str | None = None) -> None:
        self.folders = (BUILT_IN, *map(Path, corpus))
        for folder in self.folders[1:]:
            _await_save(folder)
            if not (folder / "annotations").is_dir() and not (folder / "corpus").is_dir():
                raise RefereeError(f"{folder}: a corpus is a folder with corpus/ or annotations/")
        self._sources = {source.id: source for source in _from_json(clauses or "[]")}
        self._known: dict[str, tuple[object, Source]] = {}
        self._stamp: Callable[[Path], object] = str

    def remember(
        self, known: dict[str, tuple[object, Source]], stamp: Callable[[Path], object]
    ) -> None:
        """Share sources with later editions, each for as long as its files keep their stamps."""
        self._known, self._stamp = known, stamp

    def files(self, pattern: str) -> list[Path]:
        """The files that match a pattern such as `annotations/notes/*.toml`, in every folder."""
        return [path for folder in self.folders for path in sorted(folder.glob(pattern))]

    @cached_property
    def source_files(self) -> dict[str, Path]:
        paths: dict[str, Path] = {}
        for path in self.files("corpus/*.xml") + self.files("corpus/supplements/*.xml"):
            if paths.setdefault(path.stem, path) != path:
                raise RefereeError(f"{path}: the name '{path.stem}' is taken by another source")
        return paths

    def source(self, id: str) -> Source:
        if id not in self._sources:
            if id not in self.source_files:
                raise RefereeError(f"no source '{id}'{did_you_mean(id, self.source_files)}")
            from referee.edition.sources import read_source

            paths = self.files(f"annotations/translations/{id}.toml")
            stamps = [self._stamp(path) for path in (self.source_files[id], *paths)]
            if id not in self._known or self._known[id][0] != stamps:
                translations: dict[str, str] = {}
                for path in paths:
                    if self.speaks_for(path, id):
                        translations |= read_toml(path).get("translations", {})
                self._known[id] = stamps, read_source(self.source_files[id], translations)
            self._sources[id] = self._known[id][1]
        return self._sources[id]

    def speaks_for(self, path: Path, source: str) -> bool:
        """Whether an annotation file is a source's own, and not another folder's word on it."""
        file = self.source_files[source]
        home = file.parents[2 if file.parent.name == "supplements" else 1]
        return path.is_relative_to(home / "annotations") or not (home / "annotations").is_dir()

    def sources(self) -> list[Source]:
        return [self.source(id) for id in {**self.source_files, **self._sources}]

    def clauses(self) -> dict[str, Clause]:
        return {id: clause for source in self.sources() for id, clause in source.clauses.items()}

    def clause(self, id: str, look_first_in: Iterable[str] = ()) -> Clause:
        for source in map(self.source, look_first_in):
            if id in source.clauses:
                return source.clauses[id]
        clauses = self.clauses()
        if id not in clauses:
            raise RefereeError(f"no clause '{id}'{did_you_mean(id, clauses)}")
        return clauses[id]

    def to_json(self) -> str:
        sources = [
            source._asdict() | {"clauses": [c._asdict() for c in source.clauses.values()]}
            for source in self.sources()
        ]
        return json.dumps(sources, ensure_ascii=False)


def _await_save(folder: Path) -> None:
    """Half a save would be misread. One that is under way ends in a moment."""
    deadline = time.monotonic() + SECONDS_FOR_A_SAVE
    while (folder / PENDING).exists():
        if time.monotonic() > deadline:
            raise RefereeError(
                f"{folder}: a save was cut short (its record is {PENDING}), and nothing is lost: "
                f"run 'referee annotate finish --corpus {folder}'"
            )
        time.sleep(0.01)


def _from_json(text: str) -> Iterator[Source]:
    for source in json.loads(text):
        clauses = [Clause(**c | {"implied_by": tuple(c["implied_by"])}) for c in source["clauses"]]
        yield Source(**source | {"clauses": {clause.id: clause for clause in clauses}})
