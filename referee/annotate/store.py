"""A user's folder on disk. A save is all or nothing, is recorded, and overwrites no other."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

from filelock import FileLock, Timeout
from rapidfuzz.distance import Postfix, Prefix

from referee.edition import BUILT_IN, Edition
from referee.errors import RefereeError
from referee.version import FORMAT
from referee.writing import write_files

PENDING, LOCK = "history/pending.json", "history/.lock"
SECONDS_TO_WAIT = 30
# Files' texts by their names within the folder. None stands for a file that does not exist.
Texts = Mapping[str, str | None]
Record = dict[str, Any]


class Conflict(RefereeError):
    """An edit was made on a file that has changed since."""


class Patch(NamedTuple):
    """At the character `at`, `old` became `new`. `before` and `after` are the file's digests."""

    at: int
    old: str
    new: str
    before: str | None
    after: str | None

    @classmethod
    def between(cls, old: str | None, new: str | None) -> "Patch":
        a, b = old or "", new or ""
        at = Prefix.similarity(a, b)
        end = Postfix.similarity(a[at:], b[at:])
        return cls(at, a[at : len(a) - end], b[at : len(b) - end], digest(old), digest(new))

    def reversed(self) -> "Patch":
        return Patch(self.at, self.new, self.old, self.after, self.before)

    def applied_to(self, text: str | None) -> str | None:
        text = text or ""
        return self.after and text[: self.at] + self.new + text[self.at + len(self.old) :]


def digest(text: str | None) -> str | None:
    return None if text is None else sha256(text.encode()).hexdigest()[:12]


class Store:
    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder)
        if self.folder.resolve() == BUILT_IN:
            raise RefereeError(f"{folder} is the built-in edition: give a folder of your own")

    def sources(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("corpus/*.xml"))

    @staticmethod
    def built_in() -> dict[str, Path]:
        """The edition's own sources. They take layers, and their TEI is never written."""
        return Edition().source_files

    def edition(self) -> Edition:
        """The built-in edition with this folder, which may still be empty."""
        is_begun = any((self.folder / part).is_dir() for part in ("corpus", "annotations"))
        return Edition([self.folder] if is_begun else [])

    def path(self, name: str) -> Path:
        path = self.folder / name
        if not path.resolve().is_relative_to(self.folder.resolve()):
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

    def write(self, files: Mapping[str, bytes]) -> None:
        write_files({self.path(name): content for name, content in files.items()})

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One writer at a time, who first finishes any save that was cut short."""
        try:
            self.path("history").mkdir(parents=True, exist_ok=True)
            with FileLock(self.path(LOCK), timeout=SECONDS_TO_WAIT):
                if self.path(PENDING).exists():
                    self._apply(self._record(PENDING), {})
                yield
        except Timeout:
            raise RefereeError(f"another program is writing in {self.folder}: try again") from None
        except OSError as error:
            file = error.filename or self.folder
            raise RefereeError(f"cannot write {file}: {error.strerror}") from None

    def recover(self) -> None:
        if self.path(PENDING).exists():
            with self.locked():
                pass

    def save(
        self,
        source: str,
        who: str,
        what: str,
        seen: Texts,
        edited: Texts,
        seeds: Mapping[str, bytes] = {},
    ) -> None:
        """Write `edited`, unless a file is no longer as it was `seen`. An import brings `seeds`."""
        with self.locked():
            for name, content in seeds.items():
                if self.path(name).exists() and self.path(name).read_bytes() != content:
                    raise RefereeError(f"{self.path(name)} exists already: give another --id")
            for name, text in seen.items():
                if self.read(name) != text:
                    raise self.refusal(name, edited)
            patches = {name: Patch.between(seen[name], text) for name, text in edited.items()}
            self._commit({"source": source, "who": who, "what": what}, patches, seeds)

    def refusal(self, changed: str, edited: Texts) -> Conflict:
        """Keep the refused version of each file, and say where."""
        kept = f"conflicts/{datetime.now(UTC):%Y%m%d-%H%M%S}-{token_hex(4)}"
        self.write({f"{kept}/{name}": (text or "").encode() for name, text in edited.items()})
        return Conflict(
            f"{changed} has changed since this edit began, and was left as it is. "
            f"Your version is in {self.path(kept)}"
        )

    def history(self, source: str) -> list[Record]:
        """Who did what and when, from the first."""
        folder = f"history/{source}"
        return [
            self._record(f"{folder}/{p.name}") for p in sorted(self.path(folder).glob("*.json"))
        ]

    def undo(self, source: str, who: str, *, redo: bool = False) -> str:
        """Take back the last edit that stands, or put back the last that was undone."""
        verb = "redo" if redo else "undo"
        with self.locked():
            done, undone = undo_stacks(self.history(source))
            if not (stack := undone if redo else done):
                raise RefereeError(f"there is nothing to {verb}")
            patches = {name: Patch(**patch) for name, patch in stack[-1]["files"].items()}
            if not redo:
                patches = {name: patch.reversed() for name, patch in patches.items()}
            for name, patch in patches.items():
                if digest(self.read(name)) != patch.before:
                    raise Conflict(f"cannot {verb}: {name} has been changed by other means since")
            what = f"{'redid' if redo else 'undid'}: {stack[-1]['what']}"
            self._commit({"source": source, "who": who, "what": what, "step": verb}, patches)
        return what

    def _commit(
        self, record: Record, patches: Mapping[str, Patch], seeds: Mapping[str, bytes] = {}
    ) -> None:
        when = datetime.now(UTC).isoformat(timespec="seconds")
        files = {name: patch._asdict() for name, patch in patches.items()}
        record = {"format": FORMAT, "when": when, **record, "files": files}
        pending = json.dumps(record, ensure_ascii=False, indent=1).encode()
        # The record goes before the files, so that a save cut short can be finished from it.
        self._apply(record, {**seeds, PENDING: pending})

    def _apply(self, record: Record, first: Mapping[str, bytes]) -> None:
        """Write `first`, then the patches that are still due, and move the record to history."""
        due: dict[str, str | None] = {}
        for name, fields in record["files"].items():
            patch, text = Patch(**fields), self.read(name)
            if digest(text) == patch.before:
                due[name] = patch.applied_to(text)
        folder = self.path(f"history/{record['source']}")
        folder.mkdir(exist_ok=True)
        self.write({**first, **{name: t.encode() for name, t in due.items() if t is not None}})
        for name, text in due.items():
            if text is None:
                self.path(name).unlink()
        numbers = (int(path.stem) for path in folder.glob("*.json") if path.stem.isdecimal())
        self.path(PENDING).replace(folder / f"{max(numbers, default=0) + 1:06}.json")

    def _record(self, name: str) -> Record:
        try:
            record: Record = json.loads(self.read(name) or "")
        except ValueError as error:
            raise RefereeError(f"{self.path(name)}: not valid JSON: {error}") from None
        if not isinstance(record, dict) or record.get("format") != FORMAT:
            raise RefereeError(f"{self.path(name)}: this referee reads only format {FORMAT}")
        return record


def undo_stacks(history: list[Record]) -> tuple[list[Record], list[Record]]:
    """The edits that can be undone, and those that can be redone. An import is neither."""
    done: list[Record] = []
    undone: list[Record] = []
    for record in history:
        tei = record["files"].get(f"corpus/{record['source']}.xml")
        if record.get("step") == "undo" and done:
            undone.append(done.pop())
        elif record.get("step") == "redo" and undone:
            done.append(undone.pop())
        elif tei and tei["before"] is None:
            done, undone = [], []
        else:
            done, undone = [*done, record], []
    return done, undone
