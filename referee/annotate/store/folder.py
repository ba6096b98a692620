"""Reading and writing a user's folder. A save is all or nothing, and one is made at a time."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from secrets import token_hex

from filelock import FileLock, Timeout

from referee.annotate.store.history import History, Step
from referee.annotate.store.patches import Patch, digest
from referee.annotate.store.pieces import File
from referee.annotate.store.tei_file import TeiFile
from referee.annotate.store.toml_file import TomlFile
from referee.edition import BUILT_IN, Edition
from referee.edition.folders import PENDING
from referee.errors import RefereeError
from referee.writing import write_files

LOCK = "history/.lock"
SECONDS_TO_WAIT = 30


class Conflict(RefereeError):
    """Somebody else has changed the same thing. `details` are for the workbench's page."""

    def __init__(self, message: str, **details: object) -> None:
        super().__init__(message)
        self.details = details


class Store:
    """Opening a folder finishes any save that was cut short."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)
        self._real = self.folder.resolve()
        if self._real == BUILT_IN:
            raise RefereeError(f"{folder} is the built-in edition: give a folder of your own")
        self._lock: FileLock | None = None
        self.finished: Step | None = None
        if self.is_unfinished:
            with self.locked():
                pass

    def sources(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("corpus/*.xml"))

    @staticmethod
    @cache
    def built_in() -> dict[str, Path]:
        """The edition's own sources. They take layers, and their TEI is never written."""
        return Edition().source_files

    def edition(self) -> Edition:
        """The built-in edition with this folder, which may still be empty."""
        is_begun = any((self.folder / part).is_dir() for part in ("corpus", "annotations"))
        return Edition([self.folder] if is_begun else [])

    def history(self, source: str) -> History:
        return History(self.path(f"history/{source}"))

    def path(self, name: str) -> Path:
        path = self.folder / name
        if not path.resolve().is_relative_to(self._real):
            raise RefereeError(f"{path} leads outside the corpus")
        return path

    def read(self, name: str) -> str | None:
        try:
            return self.path(name).read_bytes().decode()
        except FileNotFoundError:
            return None
        except UnicodeDecodeError:
            raise RefereeError(f"{self.path(name)}: save this file as UTF-8") from None
        except OSError as error:
            raise RefereeError(f"{self.path(name)}: {error.strerror}") from None

    def file(self, name: str, text: str | None) -> File:
        """A text in pieces, as suits a file of this name."""
        form = {".xml": TeiFile, ".toml": TomlFile}.get(Path(name).suffix, File)
        return form(self.path(name), text)

    def write(self, files: Mapping[str, bytes]) -> None:
        write_files({self.path(name): content for name, content in files.items()})

    @property
    def is_unfinished(self) -> bool:
        return (self.folder / PENDING).exists()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One writer at a time, who first finishes any save that was cut short."""
        try:
            (self.folder / "history").mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or FileLock(self.path(LOCK))
            with self._lock.acquire(timeout=SECONDS_TO_WAIT):
                if self.is_unfinished:
                    self._finish(Step.read(self.path(PENDING)))
                yield
        except Timeout:
            raise RefereeError(f"another program is writing in {self.folder}: try again") from None
        except OSError as error:
            file = error.filename or self.folder
            raise RefereeError(f"cannot write {file}: {error.strerror}") from None

    def create(
        self, source: str, who: str, what: str, tei: str, seeds: Mapping[str, bytes]
    ) -> None:
        """Save a new source, with the files from which it was made."""
        name = f"corpus/{source}.xml"
        with self.locked():
            for other, content in {name: None, **seeds}.items():
                if self.path(other).exists() and self.path(other).read_bytes() != content:
                    raise RefereeError(f"{self.path(other)} exists already: give another --id")
            step = Step(source, who, what, files={name: Patch(0, "", tei, None, digest(tei))})
            self.commit(self.history(source), step, {name: tei.encode()}, seeds)

    def commit(
        self,
        history: History,
        step: Step,
        contents: Mapping[str, bytes | None],
        seeds: Mapping[str, bytes] = {},
    ) -> None:
        """Under the lock, write the files that a step changes. None removes a file."""
        history.folder.mkdir(exist_ok=True)
        # The record goes before the files, so that a save cut short can be finished from it.
        first = {**seeds, PENDING: step.to_json()}
        self.write(first | {name: each for name, each in contents.items() if each is not None})
        for name, content in contents.items():
            if content is None:
                self.path(name).unlink(missing_ok=True)
        (self.folder / PENDING).replace(history.path(history.last + 1))
        history.advance(step)

    def _finish(self, step: Step) -> None:
        """A file that the step's changes do not fit has been written already."""
        due = {}
        for name, patch in step.files.items():
            if patch.fits(text := self.read(name)):
                due[name] = patch.applied_to(text)
        for name, changes in step.changes.items():
            if (file := self.file(name, self.read(name))).misfit(changes) is None:
                file.apply(changes)
                due[name] = file.text
        contents = {name: None if text is None else text.encode() for name, text in due.items()}
        self.commit(self.history(step.source), step, contents)
        self.finished = step

    def keep(self, refused: Mapping[str, str | None]) -> Path:
        """Put what could not be saved in a folder of its own."""
        kept = f"conflicts/{datetime.now(UTC):%Y%m%d-%H%M%S}-{token_hex(4)}"
        texts = {f"{kept}/{name}": text or "" for name, text in refused.items()}
        self.write({name: text.encode(errors="backslashreplace") for name, text in texts.items()})
        return self.path(kept)
