"""One source while it is being edited. An edit is a function of a draft."""

import getpass
from collections.abc import Iterator, Mapping, Set
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, Self

from referee.annotate import anchoring, saving
from referee.annotate.anchoring import CONTEXT
from referee.annotate.anchoring import Quotation as Quotation
from referee.annotate.markup import UNWRITABLE, clause_id, holder, new
from referee.annotate.store import Store
from referee.annotate.store.tei_syntax import parse_xml as parse_xml
from referee.annotate.store.tei_syntax import serialised as serialised
from referee.edition.document import Document
from referee.edition.tei import TEI, XML, Element, corrected, original
from referee.edition.view import View
from referee.errors import RefereeError
from referee.spelling import did_you_mean


class Draft(saving.Work):
    """Edits gather here until `save`.

    `clause` gives an element whose paragraph may be changed, and the save costs that paragraph.
    `document` and `text` may be changed anywhere, and the save then costs the whole book.
    """

    @classmethod
    def open(cls, store: Store, source: str, who: str | None = None) -> Self:
        if source not in (known := [*store.sources(), *store.built_in()]):
            hint = did_you_mean(source, known)
            raise RefereeError(f"{store.folder} has no source '{source}'{hint}")
        return cls(store, source, name_of(who))

    def entries(self, kind: str) -> Mapping[str, Any]:
        """The source's translations, notes, anchors or rejections, by clause id."""
        return self.table(self.file_of(kind), kind)

    def put(self, kind: str, id: str, value: object) -> None:
        """Set one of those entries. An empty value removes it."""
        if self.built_in and kind in ("translations", "notes"):
            raise RefereeError(f"{self.source} is built in: its {kind} go in a layer")
        self.set(self.file_of(kind), kind, id, value)

    @property
    def document(self) -> Document:
        self.tree.open()
        return self.tree.document

    @property
    def text(self) -> Element:
        self.tree.open()
        return self.tree.body

    @property
    def title(self) -> str:
        return corrected(self.tree.document.select("t:teiHeader//t:titleStmt/*")[0])

    @property
    def language(self) -> str:
        root = self.tree.document.root
        return self.tree.body.get(XML + "lang") or root.get(XML + "lang") or "und"

    def select(self, path: str, within: Element) -> list[Element]:
        return self.tree.document.select(path, within)

    def clauses(self) -> Mapping[str, Element]:
        return _Clauses(self)

    def clause(self, id: str) -> Element:
        self.tree.open(element := self._found(id))
        return element

    def words(self, id: str) -> str:
        return corrected(self._found(id))

    def _found(self, id: str) -> Element:
        if id not in (clauses := self.tree.clauses):
            raise RefereeError(f"{self.source} has no clause '{id}'{did_you_mean(id, clauses)}")
        return clauses[id]

    def in_place(self, id: str) -> Element:
        """A clause whose annotations are sure to be its own, and so may be changed."""
        if id in self.adrift:
            raise RefereeError(f"the words of {id} have changed: run 'referee annotate reanchor'")
        return self.clause(id)

    def keys(self) -> list[str]:
        """What names each clause, and each run of words set aside, in the order of the text."""
        return self.tree.keys()

    def element(self, key: str) -> Element:
        """For reading only, like what `stretch` gives."""
        return self.tree.passages[key]

    def before(self, key: str) -> str | None:
        return self.tree.before(key)

    def stretch(self, key: str) -> list[Element]:
        return self.tree.stretch(key)

    def milestone(self, element: Element, tag: str) -> str:
        """The number of the line (`lb`) or page (`pb`) on which an element begins."""
        return self.tree.milestone(element, tag)

    def fresh_id(self) -> str:
        """No number is given twice, so that an old page or an undo cannot mean another clause."""
        return self._numbered("clause", f"{self.source}.", {})

    def _numbered(self, series: str, stem: str, taken: Mapping[str, object]) -> str:
        while True:
            self.highest[series] = self.highest.get(series, 0) + 1
            id = f"{stem}{self.highest[series]}"
            if id not in taken and id not in self.tree.clauses and id not in self.adrift:
                return id

    def signature(self) -> str:
        """A pointer to the editor's name in the header, which is put there if need be."""
        (titles, *_) = self.tree.document.select("t:teiHeader//t:titleStmt")
        for statement in self.select("t:respStmt[@xml:id]", titles):
            if self.who in map(original, statement.iter(TEI + "name")):
                return f"#{clause_id(statement)}"
        id = self._numbered("editor", "editor-", dict.fromkeys(self.document.ids))
        statement, last = new("respStmt", id=id), titles[-1]
        statement.extend([new("resp", "Corrections and labels"), new("name", self.who)])
        statement.tail, last.tail = last.tail, holder(last).text
        last.addnext(statement)
        return f"#{id}"

    def quotations(self) -> dict[str, Quotation]:
        """Every clause's words, with whatever stands on either side in the text."""
        view, found = View.corrected(self.tree.body), {}
        for clause in self.tree.document.clauses:
            start, end = view.span(clause) or (0, 0)
            before = view.text[max(start - CONTEXT, 0) : start]
            after = view.text[end : end + CONTEXT]
            found[clause_id(clause)] = Quotation(before, corrected(clause), after)
        return found

    def anchors(self) -> dict[str, Quotation]:
        found = ((id, anchoring.anchor_of(self, id)) for id in self.entries("anchors"))
        return {id: anchor for id, anchor in found if anchor}

    def anchor(self, id: str, quotation: Quotation | None) -> None:
        anchoring.set_anchor(self, id, quotation)

    def annotated(self) -> Set[str]:
        """Every id that the folder's translations, notes, layers, parallels or rulesets name."""
        return anchoring.annotated(self)

    def is_annotated(self, id: str) -> bool:
        return any(anchoring.annotations_of(self, id, anchoring.annotation_files(self)))


class _Clauses(Mapping[str, Element]):
    """To list the ids, or to look for one, opens no paragraph to change."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def __getitem__(self, id: str) -> Element:
        self._draft.tree.open(clause := self._draft.tree.clauses[id])
        return clause

    def __contains__(self, id: object) -> bool:
        return id in self._draft.tree.clauses

    def __iter__(self) -> Iterator[str]:
        return map(clause_id, self._draft.tree.document.clauses)

    def __len__(self) -> int:
        return len(self._draft.tree.clauses)


@contextmanager
def drafting(
    corpus: str | Path, source: str, who: str | None = None, *, alone: bool = False
) -> Iterator[Draft]:
    """A draft of a source, saved as one step at the end of the block unless that raises.

    Others may save meanwhile, unless it is `alone`. Then they wait, and nothing can conflict.
    """
    draft = Draft.open(Store(corpus), source, who)
    with draft.store.locked() if alone else nullcontext():
        draft.catch_up()
        yield draft
        draft.save()


def source_of(corpus: str | Path, clause: str) -> str:
    """The source that holds a clause, in the folder or built in."""
    store = Store(corpus)
    return store.edition().clause(clause, store.sources()).source


def clean(words: str) -> str:
    """What someone typed, on one line."""
    if found := UNWRITABLE.search(words):
        raise RefereeError(f"the character U+{ord(found[0]):04X} cannot be stored")
    return " ".join(words.split())


def name_of(who: str | None) -> str:
    return clean(who or "") or user_name()


def user_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError):
        return "unknown"
