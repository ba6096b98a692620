"""Who did what to a source, step by step, and what each of them can take back."""

import json
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, Self

from referee.annotate.store.patches import Patch
from referee.annotate.store.pieces import Change
from referee.errors import RefereeError
from referee.version import FORMAT

BRIEF = 300


@dataclass(frozen=True)
class Step:
    """One save. A change that was made by hand is a step too, by nobody and never written."""

    source: str
    who: str
    what: str
    when: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    # By file: its changed pieces or, for an import and in a folder of 0.1.0, a patch.
    changes: dict[str, list[Change]] = field(default_factory=dict)
    files: dict[str, Patch] = field(default_factory=dict)
    # "undo" or "redo", and whose edit it was if not `who`'s.
    step: str = ""
    whose: str = ""
    # The edit was left as it is, and can be neither undone nor redone from here on.
    skipped: bool = False
    # The ids that were given other names, and those that went adrift or ceased to be.
    renamed: dict[str, str] = field(default_factory=dict)
    adrift: list[str] = field(default_factory=list)
    # The highest number that a clause or an editor has had. None is used twice.
    highest: dict[str, int] = field(default_factory=dict)
    # The workbench's page, its id for the edit, and what it was answered.
    tab: str = ""
    edit: str = ""
    result: Any = None

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            record = json.loads(path.read_bytes())
            if record["format"] != FORMAT:
                raise RefereeError(f"{path}: this referee reads only format {FORMAT}")
            given = {each.name: record[each.name] for each in fields(cls) if each.name in record}
            given["files"] = {name: Patch(**patch) for name, patch in record["files"].items()}
            given["changes"] = {
                name: [Change(*change) for change in changes]
                for name, changes in record.get("changes", {}).items()
            }
            return cls(**given)
        except OSError as error:
            raise RefereeError(f"{path}: {error.strerror}") from None
        except ValueError as error:
            raise RefereeError(f"{path}: not valid JSON: {error}") from None
        except (KeyError, TypeError, AttributeError):
            raise RefereeError(f"{path}: not a step of the history") from None

    def to_json(self) -> bytes:
        given = {name: value for name, value in vars(self).items() if value}
        files = {name: patch._asdict() for name, patch in self.files.items()}
        record = {"format": FORMAT, **given, "files": files}
        return f"{json.dumps(record, ensure_ascii=False)}\n".encode()

    @property
    def is_cut(self) -> bool:
        """Whether it has made a clause, or done away with one."""
        changes = self.changes.get(f"corpus/{self.source}.xml", ())
        keys = (key for old, new, _ in changes for key in old.keys() ^ new.keys())
        return any(key.startswith("kind/") for key in keys)

    @property
    def is_import(self) -> bool:
        tei = self.files.get(f"corpus/{self.source}.xml")
        return tei is not None and tei.before is None

    @property
    def brief(self) -> str:
        """An import of annotations does thousands of things."""
        return self.what if len(self.what) <= BRIEF else f"{self.what[:BRIEF]}…"

    @property
    def summary(self) -> dict[str, str]:
        return {"when": self.when, "who": self.who, "what": self.brief}

    def left(self, file: str, key: str) -> str | None:
        """A piece that the step touches, as it was afterwards."""
        changes = reversed(self.changes.get(file, ()))
        return next((each.new.get(key) for each in changes if key in each.old | each.new), None)

    def touches(self, file: str, key: str) -> bool:
        changes = self.changes.get(file, ())
        return file in self.files or any(key in each.old or key in each.new for each in changes)


class Reversible(NamedTuple):
    """An edit, and the number of the step that last made it or took it back."""

    number: int
    edit: Step


Stacks = defaultdict[str, list[Reversible]]


class History:
    """The steps are numbered from 1, and each is read once, when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        names = (path.stem for path in folder.glob("*.json"))
        self._numbers = sorted(int(name) for name in names if name.isdecimal())
        self._steps: dict[int, Step] = {}
        self._done: Stacks = defaultdict(list)
        self._undone: Stacks = defaultdict(list)
        self._edits: dict[str, Step] = {}
        self._stacked = 0

    def path(self, number: int) -> Path:
        return self.folder / f"{number:06}.json"

    @property
    def last(self) -> int:
        return self._numbers[-1] if self._numbers else 0

    @property
    def is_behind(self) -> bool:
        return self.path(self.last + 1).exists()

    def advance(self, step: Step | None = None) -> Step:
        """Take in the next step, which has been written."""
        self._steps[self.last + 1] = step = step or Step.read(self.path(self.last + 1))
        self._numbers.append(self.last + 1)
        return step

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, number: int) -> Step:
        if number not in self._steps:
            self._steps[number] = Step.read(self.path(number))
        return self._steps[number]

    def since(self, number: int) -> list[Step]:
        return [self[each] for each in self._numbers[bisect_right(self._numbers, number) :]]

    def latest(self, count: int) -> list[Step]:
        return [self[number] for number in reversed(self._numbers[-count:])]

    def answered(self, edit: str) -> Step | None:
        """The step that a request of the workbench has made already."""
        self._stack()
        return self._edits.get(edit) if edit else None

    def reversible(self, *, redo: bool) -> dict[str, Reversible]:
        """For each person, the edit that is next to be undone, or redone. The latest is last."""
        self._stack()
        return _tops(self._undone if redo else self._done)

    def has_edits(self, who: str) -> bool:
        self._stack()
        return who in self._done

    def _stack(self) -> None:
        for number in self._numbers[self._stacked :]:
            step = self[number]
            self._edits[step.edit] = step
            if step.is_import:
                self._done.clear()
                self._undone.clear()
            elif step.step:
                stacks = (self._done, self._undone)
                origin, target = stacks if step.step == "undo" else stacks[::-1]
                # In 0.1.0, everyone shared one list of edits.
                who = step.whose or step.who
                who = next(reversed(_tops(origin)), who) if step.files else who
                if origin.get(who):
                    edit = origin[who].pop().edit
                    target[who] += [] if step.skipped else [Reversible(number, edit)]
            else:
                self._done[step.who].append(Reversible(number, step))
                for who in list(self._undone) if step.files else [step.who]:
                    self._undone.pop(who, None)
            self._stacked += 1


def _tops(stacks: Stacks) -> dict[str, Reversible]:
    tops = ((who, stack[-1]) for who, stack in stacks.items() if stack)
    return dict(sorted(tops, key=lambda top: top[1].number))
