"""Anchors: the words that each annotated clause had when it was last edited here.

If a clause's words differ from its anchor, they were changed by other means, and it is adrift.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from referee.annotate.store.open_files import OpenFiles
from referee.annotate.store.subjects import Piece
from referee.annotate.store.tei_file import TeiFile
from referee.annotate.store.toml_syntax import Inline
from referee.edition.tei import corrected
from referee.errors import RefereeError

CONTEXT = 48
PARALLELS = "annotations/parallels.toml"


class Quotation(NamedTuple):
    """A clause's words and those on either side, by which its annotations find it again."""

    prefix: str
    exact: str
    suffix: str


def annotation_files(files: OpenFiles) -> list[str]:
    """Those in which a clause's id marks it as annotated."""
    own = map(files.file_of, ("translations", "notes", "layers"))
    shared = (files.names(f"annotations/{kind}/*.toml") for kind in ("rulesets", "tariffs"))
    return [*own, PARALLELS, *(name for names in shared for name in names)]


def annotations_of(files: OpenFiles, id: str, names: Iterable[str]) -> Iterator[Piece]:
    return (Piece(name, key) for name in names for key in files.file(name).naming(id))


def annotated(files: OpenFiles) -> set[str]:
    ids = (id for name in annotation_files(files) for id in files.file(name).index)
    return {id for id in ids if "." in id or id in files.tree.clauses}


def anchor_of(files: OpenFiles, id: str) -> Quotation | None:
    name = files.file_of("anchors")
    try:
        fields = files.table(name, "anchors").get(id)
        return None if fields is None else Quotation(**fields)
    except TypeError:
        path = files.store.path(name)
        raise RefereeError(f"{path}: an anchor has a prefix, an exact and a suffix") from None


def set_anchor(files: OpenFiles, id: str, quotation: Quotation | None) -> None:
    files.set(files.file_of("anchors"), "anchors", id, quotation and Inline(quotation._asdict()))


def adrift(files: OpenFiles, ids: Iterable[str]) -> set[str]:
    clauses, anchors = files.tree.clauses, ((id, anchor_of(files, id)) for id in ids)
    return {
        id
        for id, anchor in anchors
        if anchor and (id not in clauses or corrected(clauses[id]) != anchor.exact)
    }


def renew(files: OpenFiles, ids: Iterable[str]) -> None:
    """Give each of these an anchor if it is an annotated clause, and else none."""
    names = annotation_files(files)
    for id in sorted(ids):
        is_due = id in files.tree.clauses and any(annotations_of(files, id, names))
        set_anchor(files, id, _quotation(files.tree, id) if is_due else None)


def around(tree: TeiFile, keys: Iterable[str]) -> set[str]:
    """The clauses whose anchors may quote some of these passages."""
    ways = tree.before, tree.after
    return {
        id for key in keys if key in tree.passages for way in ways for id in _near(tree, key, way)
    }


def _quotation(tree: TeiFile, id: str) -> Quotation:
    before, after = (
        _near(tree, id, way).values() if id in tree.passages else {}.values()
        for way in (tree.before, tree.after)
    )
    prefix = "".join(f"{words} " for words in reversed(before))[-CONTEXT:]
    suffix = "".join(f" {words}" for words in after)[:CONTEXT]
    return Quotation(prefix, corrected(tree.clauses[id]), suffix)


def _near(tree: TeiFile, key: str, way: Callable[[str], str | None]) -> dict[str, str]:
    """The words of the clauses on one side, from the nearest, as far as an anchor quotes."""
    found, length = {}, 0
    while length < CONTEXT and (key := way(key) or ""):
        if key in tree.clauses:
            found[key] = corrected(tree.clauses[key])
            length += len(found[key]) + 1
    return found
