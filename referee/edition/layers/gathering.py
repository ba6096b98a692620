"""The layers of all an edition's folders, side by side."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import TypedDict

from referee.edition import Clause, apparatus
from referee.edition.document import Document
from referee.edition.folders import Edition, is_built_in
from referee.edition.layers.entries import CHECKABLE, NEEDS, Entry, Place, stored
from referee.edition.layers.standing import Signed, Wording, is_outdated
from referee.edition.tei import XML, Element

# What a file that was written by hand, on another folder's source, is shown as.
BY_HAND = {"translations": "translation", "notes": "note", "summaries": "note"}


class Checked(TypedDict):
    """`outdated` counts the marks on words that have changed since, which check nothing."""

    total: int
    checked: int
    outdated: int


class Signer(TypedDict):
    """`entries` counts by kind."""

    author: str
    folder: str
    entries: dict[str, int]
    outdated: int


class Layers:
    """What is on the `withheld` sources is there without its words."""

    def __init__(self, edition: Edition, withheld: Collection[str] = ()) -> None:
        self.edition = edition
        self._elements = cache(self._read)
        self._by_clause: dict[str, list[Signed]] = defaultdict(list)
        self.signed: list[Signed] = []
        # Entries that name a clause which no source of this edition has, each with that id.
        self.stray: list[tuple[Path, Entry, str]] = []
        for path, entry in dict(self._entries()).values():
            ids = [*(place.clause for place in entry.on), *filter(None, [entry.other])]
            if unknown := [id for id in ids if id not in self._clauses]:
                self.stray.append((path, entry, unknown[0]))
                continue
            folder = apparatus.folder_name(edition, path)
            signed = Signed(entry, folder, is_outdated(entry, self.wording))
            if any(self._clauses[id].source in withheld for id in ids):
                signed = signed.without_words()
            self.signed.append(signed)
            for id in ids:
                self._by_clause[id].append(signed)

    def on(self, clause: str) -> list[Signed]:
        """A link is on both its clauses."""
        return self._by_clause.get(clause, [])

    @property
    def clauses(self) -> Collection[str]:
        return self._by_clause.keys()

    def readings(self, ruleset: str, crux: str) -> list[Signed]:
        return [s for s in self.signed if (s.entry.ruleset, s.entry.crux) == (ruleset, crux)]

    def wording(self, id: str) -> Wording:
        element = self._elements(self._clauses[id].source)[id]
        return Wording.of(element, self._translations.get(id, ""))

    def is_adrift(self, id: str) -> bool:
        """Whether a user's clause was changed by hand after its own translation or note."""
        return id in self._anchors and self._anchors[id] != self.wording(id).words

    def checked(self, clauses: Iterable[str]) -> dict[str, dict[str, Checked]]:
        """How many translations and corrections of these clauses have been marked as checked.

        The `editors`' are model-made. The `users`' are those of users' own sources.
        """
        counts = {
            whose: {kind: Checked(total=0, checked=0, outdated=0) for kind in CHECKABLE}
            for whose in ("editors", "users")
        }
        for id in clauses:
            file, now = self.edition.source_files[self._clauses[id].source], self.wording(id)
            row = counts["editors" if is_built_in(file) else "users"]
            row["translation"]["total"] += bool(now.translation)
            row["correction"]["total"] += len(now.corrections)
            for kind in CHECKABLE:
                marks = [each for each in self.on(id) if each.entry.of == kind]
                # Two people's marks on one thing check it once.
                things = {now.checked_by(each.entry) for each in marks if not each.outdated}
                row[kind]["checked"] += len(things)
                row[kind]["outdated"] += sum(each.outdated for each in marks)
        return counts

    def signers(self, clauses: Collection[str]) -> list[Signer]:
        """Who has signed what on these clauses. Namesakes in two folders are kept apart."""
        found: dict[tuple[str, str], Signer] = {}
        for entry, folder, outdated, _ in self.signed:
            if entry.clause in clauses:
                kinds = dict.fromkeys(NEEDS, 0)
                new = Signer(author=entry.author, folder=folder, entries=kinds, outdated=0)
                row = found.setdefault((entry.author, folder), new)
                row["entries"][entry.kind] += 1
                row["outdated"] += outdated
        return list(found.values())

    def _entries(self) -> Iterator[tuple[object, tuple[Path, Entry]]]:
        """Each under a key that is the same if its folder is given twice."""
        for by_hand, kind in BY_HAND.items():
            for path, id, text in apparatus.from_other_folders(self.edition, by_hand):
                on = (Place(id, "", self.wording(id).words, ""),)
                entry = Entry(kind, on, text, language="en" * (kind == "translation"))
                yield (path.resolve(), id), (path, entry)
        for path, entry in stored(self.edition):
            yield (path.resolve(), entry.id), (path, entry)

    @cached_property
    def _clauses(self) -> dict[str, Clause]:
        return self.edition.clauses()

    @cached_property
    def _anchors(self) -> dict[str, object]:
        anchors = apparatus.entries(self.edition, "annotations/anchors/*.toml", "anchors")
        return {id: at.get("exact") for _, id, at in anchors if isinstance(at, dict)}

    @cached_property
    def _translations(self) -> dict[str, str]:
        return apparatus.own(self.edition, "translations")

    def _read(self, source: str) -> dict[str, Element]:
        clauses = Document.read(self.edition.source_files[source]).clauses
        return {clause.attrib[XML + "id"]: clause for clause in clauses}
