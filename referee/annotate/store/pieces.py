"""A file as a sequence of named pieces, and the changes to it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

# The key that stands before the first piece and after the last.
EDGE = ""
# What may be a clause's id, in quotation marks or as a pointer.
QUOTED = re.compile(r"""(?<=["'#])[\w.-]+(?=["'])""")
RUN = 100
Texts = dict[str, str]


class Change(NamedTuple):
    """The pieces `old` gave way to `new`. They stand after the piece `after`."""

    old: Texts
    new: Texts
    after: str

    def reversed(self) -> "Change":
        return Change(self.new, self.old, self.after)


def backwards(changes: Sequence[Change]) -> list[Change]:
    return [change.reversed() for change in reversed(changes)]


def differences(old: Texts, new: Texts, after: str = EDGE) -> Iterator[Change]:
    """The changes that make one run of pieces into another."""
    kept = [key for key in old if key in new]
    if kept != [key for key in new if key in old]:
        yield Change(old, new, after)
        return
    gone, come = iter(old.items()), iter(new.items())
    for key in [*kept, EDGE]:
        between = Change(_up_to(key, gone), _up_to(key, come), after)
        if between.old or between.new:
            yield between
        if key and old[key] != new[key]:
            yield Change({key: old[key]}, {key: new[key]}, next(reversed(between.new), after))
        after = key


def _up_to(last: str, pieces: Iterator[tuple[str, str]]) -> Texts:
    found = {}
    for key, text in pieces:
        if key == last:
            break
        found[key] = text
    return found


def ids_in(key: str, text: str) -> list[str]:
    return [key.partition("/")[2], *QUOTED.findall(text)]


def named(pieces: Iterable[tuple[str, str]]) -> Texts:
    """A key that comes again gets a number, on a line of its own."""
    found, seen = {}, Counter[str]()
    for key, text in pieces:
        found[f"{key}\n{seen[key]}" if seen[key] else key] = text
        seen[key] += 1
    return found


class File:
    """Any text is one piece. `changes` are those made since the file was last saved.

    The pieces are linked both ways, so that a change costs the same in a file of any length.
    """

    def __init__(self, path: Path, text: str | None) -> None:
        self.path = path
        self.changes: list[Change] = []
        self.pieces = {} if text is None else self._cut(text)
        keys = [EDGE, *self.pieces, EDGE]
        self.next = dict(pairwise(keys))
        self.previous = dict(pairwise(reversed(keys)))
        # A run of pieces is kept as bytes, by its first key and with its last, until it changes.
        self._runs: dict[str, tuple[bytes, str]] = {}
        self._run_of: dict[str, str] = {}
        self._index: dict[str, dict[str, None]] | None = None

    def _cut(self, text: str) -> Texts:
        return {"text": text}

    def gather(self) -> None:
        """Bring into the pieces what has been changed through the parsed form of the file."""

    def _let_go(self) -> None:
        """Nobody goes on changing the parsed form."""

    def close(self) -> None:
        self.gather()
        self._let_go()

    def rest(self) -> None:
        """Take the file as it stands to be unchanged."""
        self._let_go()
        self.changes = []

    def ordered(self, after: str = EDGE, before: str = EDGE) -> Texts:
        found = {}
        while (after := self.next[after]) != before:
            found[after] = self.pieces[after]
        return found

    @property
    def content(self) -> bytes | None:
        """None if there is no such file."""
        self.gather()
        runs, last = [], EDGE
        while first := self.next[last]:
            run, last = self._runs.get(first) or self._run_from(first)
            runs.append(run)
        return b"".join(runs) if runs else None

    def _run_from(self, first: str) -> tuple[bytes, str]:
        keys = [first]
        while len(keys) < RUN and (key := self.next[keys[-1]]) and key not in self._runs:
            keys.append(key)
        self._run_of |= dict.fromkeys(keys, first)
        self._runs[first] = "".join(self.pieces[key] for key in keys).encode(), keys[-1]
        return self._runs[first]

    @property
    def text(self) -> str | None:
        return None if (content := self.content) is None else content.decode()

    def become(self, text: str | None) -> list[Change]:
        self.gather()
        changes = list(differences(self.ordered(), {} if text is None else self._cut(text)))
        self.apply(changes)
        return changes

    @property
    def index(self) -> Mapping[str, Iterable[str]]:
        """For each id, the keys of the pieces that are named for it or quote it."""
        self.gather()
        if self._index is None:
            self._index = {}
            self._reindex(self._index, Change({}, self.ordered(), EDGE))
        return self._index

    def naming(self, *ids: str) -> list[str]:
        index = self.index
        return list({key: None for id in ids for key in index.get(id, ())})

    def take(self, changes: Sequence[Change]) -> str | None:
        """Make changes that were made on another state of the file, if all of them still fit.

        Otherwise give the key of a piece that is in the way, and change nothing.
        """
        self.close()
        if (misfit := self.misfit(changes)) is None:
            self.apply(changes)
        return misfit

    def misfit(self, changes: Sequence[Change]) -> str | None:
        tried: list[Change] = []
        misfit = None
        for change in changes:
            if (misfit := self._misfit(change)) is not None:
                break
            tried.append(change._replace(after=self._link(change)))
        for change in backwards(tried):
            self._link(change)
        return misfit

    def _misfit(self, change: Change) -> str | None:
        before = None
        for key, text in change.old.items():
            if self.pieces.get(key) != text or before not in (None, self.previous[key]):
                return key
            before = key
        if not change.old and change.after not in self.next:
            return change.after
        return next((k for k in change.new if k in self.pieces and k not in change.old), None)

    def apply(self, changes: Sequence[Change]) -> None:
        """Make changes that are known to fit."""
        self._record(changes)

    def _record(self, changes: Iterable[Change]) -> None:
        self.changes += [change._replace(after=self._link(change)) for change in changes]

    def _link(self, change: Change) -> str:
        """Put the new pieces in the place of the old, and give the key that stands before."""
        start = last = self.previous[next(iter(change.old))] if change.old else change.after
        end = self.next[next(reversed(change.old), start)]
        for key in start, *change.old:
            self._runs.pop(self._run_of.get(key, EDGE), None)
        for key in change.old:
            del self.pieces[key], self.next[key], self.previous[key]
        self.pieces.update(change.new)
        for key in *change.new, end:
            self.next[last], self.previous[key], last = key, last, key
        if self._index is not None:
            self._reindex(self._index, change)
        return start

    @staticmethod
    def _reindex(index: dict[str, dict[str, None]], change: Change) -> None:
        for key, text in change.old.items():
            for id in {*ids_in(key, text)}:
                del index[id][key]
                if not index[id]:
                    del index[id]
        for key, text in change.new.items():
            for id in ids_in(key, text):
                index.setdefault(id, {})[key] = None
