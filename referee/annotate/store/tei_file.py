"""A TEI file as a tree and as pieces, which are kept in step.

Each passage has three pieces: `before/ID` is the mark-up since the last, `kind/ID` its opening
tag, and `words/ID` the rest. Most edits stay in one paragraph or the next. That is their window,
and only it is written out or parsed again. Any other edit costs the whole file.
"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from referee.annotate.store import tei_syntax as syntax
from referee.annotate.store.pieces import EDGE, Change, File, Texts, differences, named
from referee.edition.document import Document
from referee.edition.tei import TEI, XML, Element, clauses_in
from referee.errors import RefereeError
from referee.version import FORMAT

_CONTAINERS = {TEI + tag for tag in ("text", "front", "body", "back", "div", "list", "lg", "table")}


class _Window(NamedTuple):
    """The children of `parent` between `left` and `right`.

    They are the pieces between the keys `after` and `before`, less the `lead` of the first piece
    and the `trail` of the last.
    """

    parent: Element
    left: Element | None
    right: Element | None
    after: str
    before: str
    lead: str
    trail: str

    def blocks(self) -> list[Element]:
        found = []
        for block in self.parent if self.left is None else self.left.itersiblings():
            if block is self.right:
                break
            found.append(block)
        return found


class TeiFile(File):
    def __init__(self, path: Path, text: str | None) -> None:
        self._window: _Window | None = None
        self._is_all_open = False
        # Whoever only reads may say so, and nothing is then written out to look for changes.
        self.is_read_only = False
        self._plant(self._parse(path, text or ""))
        super().__init__(path, text)
        self._find_passages([self.body], self.pieces)

    def _parse(self, path: Path, text: str) -> Document:
        document = Document(path.stem, path, syntax.parse_xml(text.encode(), path))
        for application in document.select("t:teiHeader//t:application[@ident='referee']"):
            if application.get("version") != str(FORMAT):
                raise RefereeError(f"{path}: this referee reads only format {FORMAT}")
        if not document.select("t:text") or not document.select("t:teiHeader//t:titleStmt"):
            raise RefereeError(f"{path}: not a TEI document with a title and a text")
        return document

    def _plant(self, document: Document) -> None:
        self.document, self.body = document, document.select("t:text")[0]
        self.passages: dict[str, Element] = {}
        self.clauses: dict[str, Element] = {}
        self._held: dict[str, list[str]] = {}
        self._milestones: dict[tuple[Element, str], str] = {}

    def _cut(self, text: str) -> Texts:
        return named(syntax.cut_file(self._parse(self.path, text).root))

    def _find_passages(
        self, blocks: Sequence[Element], new: Texts, old: Iterable[str] = ()
    ) -> None:
        for key in _passage_keys(old):
            self.passages.pop(key, None)
            for id in self._held.pop(key, ()):
                self.clauses.pop(id, None)
        for key, passage in zip(_passage_keys(new), syntax.passages(blocks), strict=True):
            clauses = {clause.get(XML + "id", ""): clause for clause in clauses_in(passage)}
            self.passages[key], self._held[key] = passage, list(clauses)
            self.clauses |= clauses

    def keys(self) -> list[str]:
        """Those of the passages, in order."""
        return list(_passage_keys(self.ordered()))

    def before(self, key: str) -> str | None:
        last = self.previous[f"before/{key}"]
        return last.removeprefix("words/") if last.startswith("words/") else None

    def after(self, key: str) -> str | None:
        following = self.next[f"words/{key}"]
        return following.removeprefix("before/") if following.startswith("before/") else None

    @property
    def last(self) -> str:
        return self.previous["end/"].removeprefix("words/")

    def become(self, text: str | None) -> list[Change]:
        return super().become(text or "")

    def milestone(self, element: Element, tag: str) -> str:
        """An edit never moves a line or a page, so the walk back ends at any earlier answer."""
        if (element, tag) not in self._milestones:
            number = ""
            for earlier in syntax.preceding(element):
                if earlier.tag == TEI + tag and "n" in earlier.attrib:
                    number = earlier.attrib["n"]
                elif (known := self._milestones.get((earlier, tag))) is None:
                    continue
                else:
                    number = known
                break
            self._milestones[element, tag] = number
        return self._milestones[element, tag]

    def open(self, element: Element | None = None) -> None:
        """The tree is about to be changed: in this element's paragraph, or else anywhere."""
        if self._is_all_open or self.is_read_only:
            return
        if element is not None and self._window is None:
            self._window = self._window_at(element)
        is_inside = (
            element is not None and self._window and _block(element) in self._window.blocks()
        )
        self._is_all_open = not is_inside

    def _window_at(self, element: Element) -> _Window | None:
        first = last = _block(element)
        if (following := first.getnext()) is not None and following.tag == TEI + "p":
            last = following
        parent = first.getparent()
        assert parent is not None
        pieces = syntax.cut_blocks(parent, [first] if first is last else [first, last])
        (start, opening), inner, (_, ending) = pieces[0], pieces[1:-1], pieces[-1]
        if not inner or any(self.pieces.get(key) != text for key, text in inner):
            return None
        end = self.next[inner[-1][0]]
        lead, trail = self.pieces[start], self.pieces[end]
        if not lead.endswith(opening) or not trail.startswith(ending):
            return None
        bounds = first.getprevious(), last.getnext(), self.previous[start], self.next[end]
        return _Window(parent, *bounds, lead.removesuffix(opening), trail.removeprefix(ending))

    def gather(self) -> None:
        if not self._is_all_open and (window := self._window):
            old, blocks = self.ordered(window.after, window.before), window.blocks()
            pieces = syntax.cut_blocks(window.parent, blocks)
            pieces[0] = pieces[0][0], window.lead + pieces[0][1]
            pieces[-1] = next(reversed(old)), pieces[-1][1] + window.trail
            new = dict(pieces)
            if len(new) == len(pieces) and not any(k in self.pieces and k not in old for k in new):
                self._record(differences(old, new, window.after))
                self._find_passages(blocks, new, old)
                return
            self._is_all_open = True
        if self._is_all_open:
            old, new = self.ordered(), named(syntax.cut_file(self.document.root))
            self._record(differences(old, new))
            self._find_passages([self.body], new, old)

    def _let_go(self) -> None:
        self._window, self._is_all_open = None, False

    def take(self, changes: Sequence[Change]) -> str | None:
        """A signature is shared: it is added if it is lacking, and stays while it is pointed to."""
        self.close()
        signing = [c for c in changes if [key[:10] for key in c.old | c.new] == ["signature/"]]
        signing = [change for change in signing if not (change.old and change.new)]
        if (misfit := super().take([each for each in changes if each not in signing])) is not None:
            return misfit
        for change in signing:
            (key,) = change.old | change.new
            is_unused = not self.naming(key.partition("/")[2])[1:]
            if change.old and self.pieces.get(key) == change.old[key] and is_unused:
                self.apply([Change({key: self.pieces[key]}, {}, EDGE)])
            elif change.new and key not in self.pieces:
                self.apply([change._replace(after=self._last_signer(change.after))])
            elif change.new and self.pieces[key] != change.new[key]:
                return key
        return None

    def _last_signer(self, likely: str) -> str:
        ends = (
            key for key, text in self.ordered().items() if "titleStmt>" in text and "</" in text
        )
        return likely if likely in self.pieces else self.previous[next(ends)]

    def apply(self, changes: Sequence[Change]) -> None:
        if not changes:
            return
        self.close()
        window = self._window_for(changes)
        old = self.ordered(window.after, window.before) if window else {}
        self._record(changes)
        if not (window and self._graft(window, old)):
            self._plant(self._parse(self.path, self.text or ""))
            self._find_passages([self.body], self.ordered())

    def _window_for(self, changes: Sequence[Change]) -> _Window | None:
        keys = [key for change in changes for key in change.old or [change.after]]
        # The changes may come in any order, so the window may begin at either end.
        for key in {*keys[:1], *keys[-1:]}:
            passage = self.passages.get(key.partition("/")[2])
            if passage is not None and (window := self._window_at(passage)):
                inside = self.ordered(window.after, window.before)
                if all(each in inside or each not in self.pieces for each in keys):
                    return window
        return None

    def _graft(self, window: _Window, old: Texts) -> bool:
        """Parse a window's pieces again, in place of its blocks. They may not be whole blocks."""
        new = self.ordered(window.after, window.before)
        text = "".join(new.values())
        if not text.startswith(window.lead) or not text.endswith(window.trail):
            return False
        text = text.removeprefix(window.lead).removesuffix(window.trail)
        try:
            blocks = syntax.parse_blocks(window.parent, text, self.path)
        except RefereeError:
            return False
        if blocks.text or next(reversed(new)) != next(reversed(old)):
            return False
        worn, fresh = window.blocks(), list(blocks)
        for block in fresh:
            worn[0].addprevious(block)
        for block in worn:
            window.parent.remove(block)
        self._find_passages(fresh, new, old)
        return True

    def stretch(self, key: str) -> list[Element]:
        """The elements that begin since the passage before, with this one; at the end, the rest."""
        own, last = self.passages[key], self.passages.get(self.before(key) or EDGE)
        found = [own]
        for element in syntax.preceding(own, skip=last):
            if element is last or element is self.body:
                break
            found.append(element)
        rest = () if self.after(key) else self.document.select("following::*", own)
        return [*reversed(found), *(e for e in rest if self.body in e.iterancestors())]


def _passage_keys(pieces: Iterable[str]) -> Iterator[str]:
    return (key.removeprefix("kind/") for key in pieces if key.startswith("kind/"))


def _block(element: Element) -> Element:
    """The paragraph, heading, item or row that holds an element."""
    while (parent := element.getparent()) is not None and parent.tag not in _CONTAINERS:
        element = parent
    return element
