"""The way back in, for annotations that went out or were made elsewhere."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from referee.annotate.draft import Draft
from referee.annotate.exchange.ledger import Arrival, Ledger, Merged
from referee.annotate.exchange.sheets import csv_file, workbook
from referee.annotate.exchange.web import reading
from referee.annotate.exchange.web.writing import SOURCE
from referee.annotate.importers.decoding import bytes_of, decode
from referee.annotate.store import Store
from referee.errors import RefereeError

_WORKBOOKS, _OTHER_WORKBOOKS = (".xlsx", ".xlsm"), (".xls", ".ods", ".numbers")
SUFFIXES = (".csv", ".tsv", ".json", ".jsonld", *_WORKBOOKS, *_OTHER_WORKBOOKS)


def merge_annotations(
    file: str | Path,
    corpus: str | Path,
    *,
    source: str | None = None,
    encoding: str | None = None,
    who: str | None = None,
    targets: Collection[str] = (),
) -> Merged:
    """Take in what has changed in a file. What has also changed in the folder is refused.

    `targets` are addresses by which another tool knows the `source`.
    """
    store, merged = Store(corpus), Merged(place=str(file))
    homes, shares = _Homes(store, source, targets), defaultdict(list)
    for arrival in list(_read(Path(file), encoding, merged)):
        with merged.at(arrival.place):
            shares[homes.of(arrival)].append(arrival)
    for id, share in shares.items():
        ledger = Ledger(Draft.open(store, id, who), merged)
        for arrival in share:
            with merged.at(arrival.place):
                arrival.take(ledger)
        done = list(ledger.draft.done)
        if done[1:]:
            ledger.draft.done[:] = [f"took in {len(done)} annotations from {Path(file).name}"]
        merged.done += done if ledger.draft.save() else []
    return merged


def _read(file: Path, encoding: str | None, merged: Merged) -> Iterable[Arrival]:
    suffix = file.suffix.lower()
    if suffix in _OTHER_WORKBOOKS:
        raise RefereeError(f"{file}: save it as an Excel workbook (.xlsx), and import that")
    if suffix in _WORKBOOKS:
        return workbook.read(file, merged)
    text, merged.encoding = decode(bytes_of(file), file, encoding)
    read = reading.read if suffix.startswith(".json") else csv_file.read
    return read(text, str(file), merged)


class _Homes:
    """Which source a row or an annotation is on."""

    def __init__(self, store: Store, given: str | None, targets: Collection[str]) -> None:
        self.store, self.targets, self.own = store, targets, store.sources()
        self.sources = [*self.own, *store.built_in()]
        self.given, self.usual = given, given or (self.own[0] if len(self.own) == 1 else None)
        if targets and not self.usual:
            raise RefereeError("--target needs --id, to say which source it is")

    def of(self, arrival: Arrival) -> str:
        address, clause = arrival.address, arrival.clause
        if address and not address.startswith(SOURCE) and address not in self.targets:
            return self._at(address)
        if self.given:
            return self.given
        if address.removeprefix(SOURCE) in self.sources:
            return address.removeprefix(SOURCE)
        # A clause that has been merged or renamed since still begins with its source's id.
        named = clause.partition(".")[0]
        if source := self._holders.get(clause, named if named in self.own else self.usual):
            return source
        raise RefereeError("no source has this clause; give --id SOURCE")

    def _at(self, address: str) -> str:
        """An address is a source's if it ends in its id, or in the name of the imported file."""
        path = PurePosixPath(unquote(address.partition("?")[0]).removesuffix("index.html"))
        names = {path.name.casefold(), path.stem.casefold()}
        found = [id for id in self.sources if names & {id, self._files.get(id)}]
        if self.given in found or (len(found) == 1 and not self.given):
            return self.given or found[0]
        if found[1:] and not self.given:
            raise RefereeError(f"{address} could be {' or '.join(found)}; give --id SOURCE")
        raise RefereeError(
            f"this is on another source, {address}. If that is your text, give --target {address}"
        )

    @cached_property
    def _holders(self) -> dict[str, str]:
        return {id: clause.source for id, clause in self.store.edition().clauses().items()}

    @cached_property
    def _files(self) -> dict[str, str]:
        texts = {id: self.store.read(f"corpus/{id}.xml") or "" for id in self.own}
        notes = {id: re.search("Imported from (.+?), read as", text) for id, text in texts.items()}
        return {id: note[1].casefold() for id, note in notes.items() if note}
