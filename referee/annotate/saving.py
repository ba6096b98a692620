"""Saving one person's changes among those of others, with the anchors that they call for."""

import re
from collections.abc import Iterable, Set
from typing import Any

from referee.annotate import anchoring
from referee.annotate.store import Conflict, Store
from referee.annotate.store.history import Step
from referee.annotate.store.open_files import Changes, OpenFiles, stamp
from referee.annotate.store.subjects import Piece, blame, concerned, last_to_change
from referee.edition import Edition, Source, alignment, apparatus
from referee.errors import RefereeError

# What is worked out from the rest, and so is never in anybody's way.
DERIVED = ("annotations/anchors/", "annotations/reviewed/")


class Work(OpenFiles):
    """What `who` has `done` to a source's files since they were last saved."""

    def __init__(self, store: Store, source: str, who: str) -> None:
        super().__init__(store, source)
        self.who = who
        self.done: list[str] = []
        self.renamed: dict[str, str] = {}
        self._edition: Edition | None = None
        self._sources: dict[str, tuple[object, Source]] = {}
        # The ids whose words were changed by other means since they were annotated.
        self.adrift: Set[str] = frozenset()
        self._adrift_as_saved = self.adrift
        # The ids whose anchors are to be looked at: now for being adrift, and at the next save.
        self._unsure = {*self.table(self.file_of("anchors"), "anchors")}
        self._unanchored = self._unsure ^ anchoring.annotated(self)
        self._is_checked = False
        taken = [*self.tree.passages, *self.tree.clauses, *self._unsure]
        numbers = (int(n[1]) for id in taken if (n := re.search(r"\.(\d+)", id)))
        self._highest_at_first = {"clause": max(numbers, default=0)}
        self.highest = self._highest_as_saved()
        self.catch_up()

    def _highest_as_saved(self) -> dict[str, int]:
        first = self._highest_at_first
        last = self.history.latest(1)[0].highest if self.history.last else {}
        return {series: max(last.get(series, 0), first.get(series, 0)) for series in last | first}

    @property
    def edition(self) -> Edition:
        """The built-in edition and this folder, as saved. A source is read again if it changed."""
        if self._edition is None:
            self._edition = self.store.edition()
            self._edition.remember(self._sources, stamp)
        return self._edition

    def rest(self) -> None:
        super().rest()
        self._edition = None

    def discard(self) -> None:
        super().discard()
        self.done, self.renamed, self.adrift = [], {}, self._adrift_as_saved
        self.highest = self._highest_as_saved()

    def catch_up(self) -> None:
        super().catch_up()
        if not self._is_checked:
            _check_shapes(self.store)
            self._is_checked = True
        if self._unsure:
            self.adrift = self.adrift - self._unsure | anchoring.adrift(self, self._unsure)
            self._adrift_as_saved, self._unsure = frozenset(self.adrift), set()

    def _take_in(self, step: Step) -> None:
        super()._take_in(step)
        self._unsure |= concerned(step.changes)
        self.highest = self._highest_as_saved()
        if not step.who and self.file_of("anchors") not in step.changes:
            self._unanchored |= concerned(step.changes)
            self._is_checked = False

    def save(self, **marks: Any) -> list[str]:
        """Write what has changed as one step, which has the `marks` too, and say what was done."""
        if self.built_in and self.tei in self.changes():
            raise RefereeError(f"{self.source} is built in, and its text cannot be changed")
        is_due = self.changes() or self._unanchored or self.adrift != self._adrift_as_saved
        if not self.done or not (is_due or marks.get("step")):
            return []
        with self.store.locked():
            if self.is_behind:
                self._follow_others()
            moved = self._adrift_as_saved ^ self.adrift
            quoting = self._anchor(moved)
            if not (changes := self.changes()) and not marks.get("step"):
                self._unanchored = set()
                return []
            # A neighbour's words in an anchor are only a hint, and are not worth recording.
            anchoring.renew(self, quoting)
            marks |= {"renamed": self.renamed, "adrift": sorted(moved), "highest": {**self.highest}}
            self.commit(Step(self.source, self.who, "; ".join(self.done), changes=changes, **marks))
        self.renamed, self._unanchored, self._adrift_as_saved = {}, set(), frozenset(self.adrift)
        return self.done

    def _anchor(self, moved: Iterable[str]) -> Set[str]:
        """Renew the anchors of what has changed, and give the ids of those that quote it."""
        if self.built_in:
            return set()
        changes = self.changes()
        anchors = self.table(self.file_of("anchors"), "anchors")
        ids = {*concerned(changes), *moved, *self._unanchored} - self.adrift
        anchoring.renew(self, (id for id in ids if id in self.tree.clauses or id in anchors))
        pieces = (key for old, new, _ in changes.get(self.tei, ()) for key in old | new)
        keys = {key.removeprefix("words/") for key in pieces if key.startswith("words/")}
        return {id for id in anchoring.around(self.tree, keys) - self.adrift if id in anchors}

    def _follow_others(self) -> None:
        """Make these changes again, on the files as others have left them meanwhile."""
        changes, moved = self.changes(), self._adrift_as_saved ^ self.adrift
        mine, texts = (
            (self.done, self.renamed, self.highest),
            {name: self.read(name) for name in changes},
        )
        last = self.history.last
        self.discard()
        self.catch_up()
        if piece := self.enact(changes, moved):
            self.discard()
            cause = blame(piece, last_to_change(piece, self.history.since(last)))
            kept = self.store.keep(texts)
            raise Conflict(f"since this edit began, {cause}. Your version is in {kept}")
        self.done, self.renamed, highest = mine
        self.highest |= {k: max(n, self.highest.get(k, 0)) for k, n in highest.items()}

    def enact(self, changes: Changes, moved: Iterable[str]) -> Piece | None:
        """Make changes that were made on an earlier state, or give a piece that is in the way."""
        for name, each in changes.items():
            if name.startswith(DERIVED):
                self.toml_file(name).force(each)
                continue
            is_begun = self.file(name).pieces or any("/format" in change.new for change in each)
            if name.startswith("annotations/rulesets/") and not is_begun:
                return Piece(name, "/format")
            if (key := self.file(name).take(each)) is not None:
                return Piece(name, key)
        self.adrift = self.adrift - {*moved} | anchoring.adrift(self, {*moved} - self.adrift)
        return self._orphan(changes)

    def _orphan(self, changes: Changes) -> Piece | None:
        """No annotation may be left without its clause, nor be put on one that has gone."""
        names = anchoring.annotation_files(self)
        in_text = concerned({self.tei: changes.get(self.tei, [])})
        for id in sorted(concerned(changes) - self.adrift):
            if id not in self.tree.clauses and id.startswith(f"{self.source}."):
                for piece in anchoring.annotations_of(self, id, names):
                    return piece if id in in_text else Piece(self.tei, f"words/{id}")
                self.set(self.file_of("rejected"), "rejected", id, None)
        return None


def _check_shapes(store: Store) -> None:
    """Read the folder's own annotations as the edition does, which names any fault in them."""
    own = Edition()
    own.folders = (store.folder,)
    apparatus.parallels(own)
    for kind in "translations", "notes":
        list(apparatus.by_clause(own, kind))
    list(alignment.bindings(own))
