"""One source's files while they are being edited."""

import getpass
import re
import tomllib
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

import tomlkit
from lxml import etree

from referee.annotate.markup import UNWRITABLE, clause_id, holder, new
from referee.annotate.store import Store, Texts
from referee.edition import Edition, alignment, apparatus
from referee.edition.document import Document
from referee.edition.tei import TEI, XML, Element, corrected, original
from referee.edition.view import View
from referee.errors import RefereeError
from referee.spelling import did_you_mean
from referee.version import FORMAT

CONTEXT = 48
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


class Quotation(NamedTuple):
    """A clause's words and those on either side, by which its annotations find it again."""

    prefix: str
    exact: str
    suffix: str


class Draft:
    """Edits gather here until `save`. `seen` gives files as they were when the edits began."""

    def __init__(
        self, store: Store, source: str, who: str | None = None, seen: Texts | None = None
    ) -> None:
        self.store, self.source = store, source
        self.who = clean(who or "") or user_name()
        self.done: list[str] = []
        # The ids whose words were changed by other means since they were annotated.
        self.adrift: set[str] = set()
        self._as_opened = ""
        self._earlier = seen or {}
        self._seen: dict[str, str | None] = {}
        self._texts: dict[str, str | None] = {}
        self._tables: dict[str, tomlkit.TOMLDocument] = {}
        self.tei = f"corpus/{source}.xml"
        self.built_in = source in store.built_in()

    @classmethod
    def open(
        cls, store: Store, source: str, who: str | None = None, seen: Texts | None = None
    ) -> Self:
        store.recover()
        if source not in (known := [*store.sources(), *store.built_in()]):
            hint = did_you_mean(source, known)
            raise RefereeError(f"{store.folder} has no source '{source}'{hint}")
        _check_shapes(store)
        draft = cls(store, source, who, seen)
        draft._as_opened = serialised(draft.document.root)
        words = {id: corrected(clause) for id, clause in draft.clauses().items()}
        draft.adrift = {id for id, at in draft.anchors().items() if words.get(id) != at.exact}
        return draft

    def read(self, name: str) -> str | None:
        if name in self._tables:
            return tomlkit.dumps(self._tables[name])
        if name not in self._texts:
            text = self._earlier[name] if name in self._earlier else self.store.read(name)
            self._seen[name] = self._texts[name] = text
        return self._texts[name]

    def write(self, name: str, text: str) -> None:
        self.read(name)
        self._tables.pop(name, None)
        self._texts[name] = text

    def names(self, pattern: str) -> list[str]:
        """The folder's files that match a pattern, with any that this draft has begun."""
        folder = self.store.folder
        stored = (path.relative_to(folder).as_posix() for path in folder.glob(pattern))
        begun = (name for name in self._texts if Path(name).match(pattern) and self.read(name))
        return sorted({*stored, *begun})

    def data(self, name: str) -> dict[str, Any]:
        """A TOML file's contents, for reading."""
        try:
            data = tomllib.loads((self.read(name) or "").removeprefix("\ufeff"))
        except tomllib.TOMLDecodeError as error:
            raise RefereeError(f"{self.store.path(name)}: not valid TOML: {error}") from None
        if data.get("format", FORMAT) != FORMAT:
            raise RefereeError(f"{self.store.path(name)}: this referee reads only format {FORMAT}")
        return data

    def toml(self, name: str) -> Any:
        """A TOML file for changing, made if need be. Its comments and layout are kept."""
        if name not in self._tables:
            self.data(name)
            text = self.read(name) or f"format = {FORMAT}\n"
            self._tables[name] = tomlkit.parse(text.removeprefix("\ufeff"))
        return self._tables[name]

    def file_of(self, kind: str) -> str:
        return f"annotations/{kind}/{self.source}.toml"

    def entries(self, kind: str) -> dict[str, Any]:
        """The source's translations, notes, anchors or rejections, by clause id."""
        return dict(self.data(self.file_of(kind)).get(kind, {}))

    def put(self, kind: str, id: str, value: object) -> None:
        """Set one of those entries. An empty value removes it."""
        if self.built_in and kind in ("translations", "notes"):
            raise RefereeError(f"{self.source} is built in: its {kind} go in a layer")
        self.set(self.file_of(kind), kind, id, value)

    def table(self, name: str, table: str) -> dict[str, Any]:
        return dict(self.data(name).get(table, {}))

    def set(self, name: str, table: str, key: str, value: object) -> None:
        if value:
            self.toml(name).setdefault(table, tomlkit.table())[key] = value
        elif key in self.table(name, table):
            del self.toml(name)[table][key]

    def tables(self, name: str, array: str) -> list[dict[str, Any]]:
        return list(self.data(name).get(array, []))

    def append(self, name: str, array: str, fields: dict[str, Any]) -> None:
        self.toml(name).setdefault(array, tomlkit.aot()).append(fields)

    def replace(
        self, name: str, array: str, old: dict[str, Any], fields: dict[str, Any] | None
    ) -> None:
        index = self.tables(name, array).index(old)
        if fields:
            self.toml(name)[array][index] = fields
        else:
            del self.toml(name)[array][index]

    def derived(self, name: str, function: Callable[[dict[str, Any]], Any]) -> Any:
        return function(self.data(name))

    def select(self, path: str, within: Element) -> list[Element]:
        return self.document.select(path, within)

    def words(self, id: str) -> str:
        return corrected(self.clause(id))

    def is_annotated(self, id: str) -> bool:
        return id in self.annotated()

    @cached_property
    def document(self) -> Document:
        if self.built_in:
            return Document.read(self.store.built_in()[self.source])
        path = self.store.path(self.tei)
        document = Document(
            self.source, path, parse_xml((self.read(self.tei) or "").encode(), path)
        )
        for application in document.select("//t:application[@ident='referee']"):
            if application.get("version") != str(FORMAT):
                raise RefereeError(f"{path}: this referee reads only format {FORMAT}")
        if not document.select("t:text") or not document.select("t:teiHeader//t:titleStmt"):
            raise RefereeError(f"{path}: not a TEI document with a title and a text")
        return document

    @property
    def text(self) -> Element:
        return self.document.select("t:text")[0]

    @property
    def language(self) -> str:
        return self.text.get(XML + "lang") or self.document.root.get(XML + "lang") or "und"

    @cached_property
    def edition(self) -> Edition:
        """The built-in edition and this folder, as saved."""
        return self.store.edition()

    def clauses(self) -> dict[str, Element]:
        return {clause_id(clause): clause for clause in self.document.clauses}

    def clause(self, id: str) -> Element:
        if id not in (clauses := self.clauses()):
            raise RefereeError(f"{self.source} has no clause '{id}'{did_you_mean(id, clauses)}")
        return clauses[id]

    def keys(self) -> list[str]:
        """What names each clause, and each run of words set aside, in the order of the text."""
        return list(self._keyed())

    def element(self, key: str) -> Element:
        return self._keyed()[key]

    def before(self, key: str) -> str | None:
        keys = self.keys()
        return keys[at - 1] if (at := keys.index(key)) else None

    def stretch(self, key: str) -> list[Element]:
        """The elements outside clauses since the key before, and then the key's own."""
        keyed, found = set(self._keyed().values()), list[Element]()
        own = self.element(key)
        for element in self.text.iter(etree.Element):
            if element is own:
                return [*found, own]
            if not keyed.intersection(element.iterancestors()):
                found = [] if element in keyed else [*found, element]
        return found

    def milestone(self, element: Element, tag: str) -> str:
        """The number of the line (`lb`) or page (`pb`) on which an element begins."""
        return "".join(e.get("n", "") for e in self.select(f"preceding::t:{tag}[@n][1]", element))

    @property
    def title(self) -> str:
        return corrected(self.document.select("//t:titleStmt/*")[0])

    def _keyed(self) -> dict[str, Element]:
        path = (
            "(.//t:seg[@type='clause'] | .//t:row[@ana] | .//*[@reason='not-a-clause'])"
            "[not(ancestor::t:seg[@type='clause'])]"
        )
        return {clause_id(e) or f"aside:{e.get('n')}": e for e in self.select(path, self.text)}

    def in_place(self, id: str) -> Element:
        """A clause whose annotations are sure to be its own, and so may be changed."""
        if id in self.adrift:
            raise RefereeError(f"the words of {id} have changed: run 'referee annotate reanchor'")
        return self.clause(id)

    def fresh_id(self) -> str:
        taken = [*self.clauses(), *self.entries("anchors")]
        number = max((int(n[1]) for id in taken if (n := re.search(r"\.(\d+)", id))), default=0)
        return f"{self.source}.{number + 1}"

    def signature(self) -> str:
        """A pointer to the editor's name in the header, which is put there if need be."""
        for statement in self.document.select("//t:titleStmt/t:respStmt[@xml:id]"):
            if self.who in map(original, statement.iter(TEI + "name")):
                return f"#{clause_id(statement)}"
        ids = self.document.ids
        id = next(id for n in range(1, len(ids) + 2) if (id := f"editor-{n}") not in ids)
        statement = new("respStmt", id=id)
        statement.extend([new("resp", "Corrections and labels"), new("name", self.who)])
        last = self.document.select("//t:titleStmt")[0][-1]
        statement.tail, last.tail = last.tail, holder(last).text
        last.addnext(statement)
        return f"#{id}"

    def quotations(self) -> dict[str, Quotation]:
        view, found = View.corrected(self.text), {}
        for id, clause in self.clauses().items():
            start, end = view.span(clause) or (0, 0)
            before, after = view.text[max(start - CONTEXT, 0) : start], view.text[end:][:CONTEXT]
            found[id] = Quotation(before, corrected(clause), after)
        return found

    def anchors(self) -> dict[str, Quotation]:
        """The words that each annotated clause had when it was last edited here."""
        try:
            return {id: Quotation(**fields) for id, fields in self.entries("anchors").items()}
        except TypeError:
            path = self.store.path(self.file_of("anchors"))
            raise RefereeError(f"{path}: an anchor has a prefix, an exact and a suffix") from None

    def anchor(self, id: str, quotation: Quotation | None) -> None:
        fields = tomlkit.inline_table()
        fields.update(quotation._asdict() if quotation else {})
        self.put("anchors", id, fields)

    def annotated(self) -> Set[str]:
        """Every id that the folder's translations, notes, parallels or rulesets name."""
        ids = {*self.entries("translations"), *self.entries("notes")}
        for parallel in self.data("annotations/parallels.toml").get("parallels", {}).values():
            ids.update(parallel.get("clauses", ()))
        for name in self.names("annotations/rulesets/*.toml"):
            ids.update(self.data(name).get("clauses", ()))
        return ids

    def save(self) -> list[str]:
        """Write what has changed, and say what was done."""
        if not self.done:
            return []
        if (tei := serialised(self.document.root)) != self._as_opened:
            if self.built_in:
                raise RefereeError(f"{self.source} is built in, and its text cannot be changed")
            self.write(self.tei, tei)
        anchors, annotated, quotations = self.anchors(), self.annotated(), self.quotations()
        for id in {**quotations, **anchors}:
            due = quotations.get(id) if id in annotated else None
            if id not in self.adrift and anchors.get(id) != due:
                self.anchor(id, due)
        texts = {name: self.read(name) for name in self._seen}
        edited = {name: text for name, text in texts.items() if text != self._seen[name]}
        if not edited:
            return []
        self.store.save(self.source, self.who, "; ".join(self.done), self._seen, edited)
        return self.done


def _check_shapes(store: Store) -> None:
    """Read the folder's own annotations as the edition does, which names any fault in them."""
    own = Edition()
    own.folders = (store.folder,)
    apparatus.parallels(own)
    for kind in "translations", "notes":
        list(apparatus.by_clause(own, kind))
    list(alignment.bindings(own))


@contextmanager
def drafting(corpus: str | Path, source: str, who: str | None = None) -> Iterator[Draft]:
    """A draft of a source, saved as one step at the end of the block unless that raises."""
    draft = Draft.open(Store(corpus), source, who)
    yield draft
    draft.save()


def source_of(corpus: str | Path, clause: str) -> str:
    """The source that holds a clause, in the folder or built in."""
    store = Store(corpus)
    return store.edition().clause(clause, store.sources()).source


def parse_xml(data: bytes, path: str | Path) -> Element:
    """No entity is expanded and nothing is fetched."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False)
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise RefereeError(f"{path}:{error.lineno}: not well-formed XML: {error.msg}") from None


def serialised(root: Element) -> str:
    return f"{DECLARATION}{etree.tostring(root.getroottree(), encoding='unicode')}\n"


def clean(words: str) -> str:
    """What someone typed, on one line."""
    if found := UNWRITABLE.search(words):
        raise RefereeError(f"the character U+{ord(found[0]):04X} cannot be stored")
    return " ".join(words.split())


def user_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError):
        return "unknown"
