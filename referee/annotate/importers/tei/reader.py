"""From the tree of a TEI text to its blocks, and by another way to its seed."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from lxml import etree

from referee.annotate.importers.flow import (
    Edge,
    Flow,
    blocks_of,
    inline,
    refuse_deep,
    span,
    wrapped,
)
from referee.annotate.importers.model import (
    Alternatives,
    Apart,
    Break,
    Cell,
    Marked,
    Source,
    Table,
)
from referee.annotate.importers.tei.credits import Pointers, about, prose
from referee.annotate.importers.tei.facsimile import Facsimile
from referee.annotate.importers.tei.tidying import certainty, is_editorial, is_in, tidied, tidy_text
from referee.annotate.markup import SUGGESTER
from referee.edition.tei import Element
from referee.errors import RefereeError

_DIVISIONS = """text group front body back floatingText div sp spGrp lg list listBibl titlePage
    docTitle epigraph argument postscript castList castGroup set prologue epilogue performance
    sourceDoc surfaceGrp surface"""
_PARAGRAPHS = """p ab head item titlePart byline dateline salute signed trailer opener closer
    docEdition docImprint imprimatur castItem u entry entryFree headLabel headItem table row cell"""
DIVISIONS = frozenset(_DIVISIONS.split())
BLOCKS = DIVISIONS | frozenset(_PARAGRAPHS.split())
# These are blocks where they stand between blocks, and inline among words.
_EITHER = "stage quote q cit said bibl label speaker docAuthor docDate note fw figure eg zone"
EITHER = frozenset(_EITHER.split())
ALTERNATIVES = ("choice", "app", "subst")
BREAKS = ("pb", "lb", "cb", "l", "line")
# Words that interrupt a sentence, and so never touch its own.
INTERRUPTIONS = ("note", "witDetail", "fw", "figure", "speaker")
# An encoder's words and data, which are no part of the text.
_NO_TEXT = """index interp interpGrp span spanGrp fs certainty precision respons binaryObject
    listApp listTranspose timeline linkGrp figDesc desc graphic media"""
NO_TEXT = frozenset(_NO_TEXT.split())
_KEPT = "hi foreign unclear damage add sic supplied"
KEPT = frozenset(_KEPT.split())
_RENDITIONS = {"emph": "italic", "i": "italic", "b": "bold"}
_FURNITURE = {
    "pageNum": r"num|^pag|fol",
    "header": "head|run|top",
    "footer": "foot",
    "sig": "sig|quire",
    "catch": "catch",
}
_NUMBER = re.compile(
    r"(?i)(§|art\w*\.?|n[o°]\.?)? ?\(?(\d+\w{0,2}|[ivxlc]+|[a-zа-я]|\W)?[.)°]{0,2}"
)


def read(given: Element) -> Source:
    refuse_deep(given)
    root = tidied(given)
    texts = root.xpath("descendant-or-self::TEI/text[normalize-space()]")
    texts = texts or root.xpath("descendant-or-self::TEI/sourceDoc")
    if not texts:
        raise RefereeError("this TEI has no <text> with words in it")
    reader = _Reader(root)
    for text in texts:
        tidy_text(text)
    seed = "".join(map(_seed, texts))
    blocks = blocks_of([item for text in texts for item in reader.flow(text, 0)])
    return Source("TEI", seed, blocks, reader.about, list(reader.warnings(root, texts)))


def is_block(element: Element) -> bool:
    if element.tag == "zone":
        return is_in(element, "surface") and element.find("line") is None or len(element) > 2
    return element.tag in BLOCKS or (element.tag in EITHER and is_in(element, *DIVISIONS))


def _seed(text: Element) -> str:
    parts = []
    walk = etree.iterwalk(text, events=("start", "end"))
    for event, element in walk:
        is_rival = is_in(element, *ALTERNATIVES) and element.getprevious() is not None
        if is_rival or is_editorial(element) or element.tag in NO_TEXT or element.tag == "gap":
            if event == "start":
                walk.skip_subtree()
        elif is_block(element) or element.tag in (*BREAKS, *INTERRUPTIONS):
            parts += ["\n", (element.text or "") * (event == "start")]
        else:
            parts.append((element.text or "") * (event == "start"))
        parts.append((element.tail or "") * (event == "end" and element is not text))
        parts[-1] = parts[-1].replace("\n", " ")
    lines = (" ".join(line.split()) for line in "".join(parts).split("\n"))
    return "".join(f"{line}\n" for line in lines if line)


class _Reader:
    """Each attribute that is carried over is taken off the tree, so that the rest can be listed."""

    def __init__(self, root: Element) -> None:
        self.by_id = {each.attrib["id"]: each for each in root.iter() if "id" in each.attrib}
        self.about = about(root)
        self.pointers, self.facsimile = Pointers(self.by_id, self.about), Facsimile(self.by_id)
        self.unmarked: Counter[str] = Counter()
        self.left_out: Counter[str] = Counter()
        self.edition = next((pb.get("ed") or pb.get("edRef") for pb in root.iter("pb")), None)

    def flow(self, element: Element, depth: int) -> Flow:
        """`depth` counts the divisions round the element."""
        tag = str(element.tag)
        if tag in NO_TEXT:
            self.left_out[f"<{tag}>"] += 1
            return [" ", Marked("gap", [], {"reason": "figure"}), " "] * _is_among_words(element)
        if tag in ("pb", "lb", "cb"):
            return self._break(element)
        if tag in ALTERNATIVES:
            readings = [self._marked(each, self._within(each, depth)) for each in element]
            found: Flow = [Alternatives(readings, tag)] if readings else []
            return _vouched(found, self._said(element, "cert", "resp"))
        if tag == "gap" or (tag == "g" and not element.text):
            return [self._gap(element)]
        opening: Flow = []
        if tag in ("l", "line"):
            opening += self.facsimile.line_at(element, Break())
        elif tag == "surface":
            opening.append(self.facsimile.open(element))
        if tag == "table":
            flow = self._table(element, depth)
        else:
            flow = self._within(element, depth + (tag == "div"))
        flow = [*opening, *self._treated(element, flow), *[" "] * (tag in BREAKS)]
        if tag in ("head", "titlePart") and not is_in(element, "figure"):
            is_of_a_division = is_in(element, "div", "body", "front", "back", "docTitle")
            return [Edge(depth + 1 + (not is_of_a_division)), *inline(flow), Edge()]
        return [Edge(), *flow, Edge()] if is_block(element) else flow

    def _within(self, element: Element, depth: int) -> Flow:
        flow: Flow = [element.text] if element.text else []
        for child in element:
            flow += self.flow(child, depth)
            flow += [child.tail] if child.tail else []
        return flow

    def _treated(self, element: Element, flow: Flow) -> Flow:
        """The flow of an element's content, with what the element says of it."""
        tag = str(element.tag)
        if is_editorial(element) and tag != "supplied":
            return [Marked("note", inline(flow), self._signed(element))]
        if tag in KEPT or tag in _RENDITIONS:
            mark = self._marked(element, [])
            return wrapped(flow, partial(Marked, mark.name, said=mark.said))
        if element.get("resp") != SUGGESTER:
            flow = _vouched(flow, self._said(element, "cert", "resp"))
        role = self._role(element)
        if tag in INTERRUPTIONS:
            flow = [" ", *flow, " "]
            flow = flow if is_block(element) or not role else [*inline(flow)]
        elif not role and tag not in (*BLOCKS, *BREAKS) and "-" not in tag:
            self.unmarked[f"<{etree.QName(tag).localname}>"] += 1
        return wrapped(flow, partial(Apart, role)) if role else flow

    def _role(self, element: Element) -> str:
        match element.tag:
            case "note" | "witDetail":
                return "margin" if "marg" in element.attrib.pop("place", "") else "note"
            case "fw":
                kind = element.attrib.pop("type", "").lower()
                role = next((r for r, k in _FURNITURE.items() if re.search(k, kind)), "furniture")
                if role == "pageNum" and (page := self.facsimile.page) and not page.number:
                    page.number = prose(element).strip("[]()—–-. ")
                return role
            case "figure" if not is_block(element) and element.find(".//table") is None:
                return "figure"
            case "label" | "speaker" if element.tag == "speaker" or _NUMBER.fullmatch(
                prose(element)
            ):
                return "label"
        return {"del": "deleted", "surplus": "surplus", "metamark": "markup"}.get(
            str(element.tag), ""
        )

    def _marked(self, element: Element, flow: Flow) -> Marked:
        tag = str(element.tag)
        said = self._signed(element) if is_editorial(element) else {}
        said |= self._said(element, "cert", "resp", "source", "rend", "lang")
        said |= self._said(element, *["reason"] * (tag in ("unclear", "supplied")))
        said |= self._said(element, *["wit"] * (tag in ("lem", "rdg")))
        if tag in _RENDITIONS:
            tag, said = "hi", {"rend": _RENDITIONS[tag]} | said
        return Marked(tag, inline(flow), said)

    def _signed(self, element: Element) -> dict[str, str]:
        """What nobody has signed is the work of the imported file's editors."""
        return {"resp": "#editors"} | self._said(element, "cert", "resp")

    def _said(self, element: Element, *names: str) -> dict[str, str]:
        said = {}
        for name in names:
            value = " ".join(element.get(name, "").split())
            if name in ("resp", "wit", "source"):
                value = self.pointers.repointed(name, value)
            elif name == "cert":
                value = certainty(value)
            elif name == "lang" and not re.fullmatch("[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*", value):
                continue
            if value:
                said[name] = value
                del element.attrib[name]
        return said

    def _gap(self, element: Element) -> Marked:
        extent = " ".join(element.attrib.pop(name, "") for name in ("quantity", "extent", "unit"))
        glyph = element.attrib.pop("ref", "").removeprefix("#")
        lost = ", ".join(filter(None, (prose(element), " ".join(extent.split()), glyph)))
        said = self._said(element, "reason", "cert", "resp")
        return Marked("gap", [Marked("desc", [lost])] if lost else [], said)

    def _break(self, element: Element) -> Flow:
        said = element.attrib.pop("break", "")
        start = Break(runs_on=said == "no" or "inword" in element.get("type", "").lower())
        if element.tag != "pb":
            if element.tag == "lb" and re.fullmatch("[0-9]{1,9}", element.get("n", "")):
                start.number = int(element.attrib.pop("n"))
            return [*self.facsimile.line_at(element, start)]
        if (element.attrib.pop("ed", None) or element.attrib.pop("edRef", None)) != self.edition:
            self.left_out["<pb> of another edition"] += 1
            return [start]
        return [self.facsimile.page_at(element), *[start] * start.runs_on]

    def _table(self, element: Element, depth: int) -> Flow:
        """What stands between rows or cells goes with the next cell, or else after the table."""
        table = Table([])
        waiting: Flow = [element.text or ""]
        for part in element:
            if part.tag == "row":
                table.rows.append([])
                waiting += [" ", part.text or ""]
                of_heads, said = _is_head(part), self._said(part, "cert", "resp")
                for cell in part:
                    waiting += self.flow(cell, depth)
                    if cell.tag == "cell":
                        columns, rows = (span(cell.attrib.pop(n, "")) for n in ("cols", "rows"))
                        made = Cell(
                            inline(_vouched(waiting, said)),
                            _is_head(cell) or of_heads,
                            columns,
                            rows,
                        )
                        table.rows[-1].append(made)
                        waiting = []
                    waiting.append(cell.tail or "")
            else:
                waiting += self.flow(part, depth)
                if part.tag == "head" and not table.rows:
                    table.caption, waiting = table.caption + inline(waiting), []
            waiting.append(part.tail or "")
        for name in ("rows", "cols"):
            element.attrib.pop(name, "")
        return [table, *waiting]

    def warnings(self, root: Element, texts: list[Element]) -> Iterator[str]:
        inner = (t for text in texts for t in text.xpath(f".//table[{_FLATTENED}]"))
        self.left_out.update(
            "the rows and columns of a table within a cell or a note" for _ in inner
        )
        attributes = Counter(
            f"@{etree.QName(name).localname}"
            for text in texts
            for element in text.iterdescendants()
            if element.tag not in NO_TEXT and not is_in(element, "gap")
            for name in element.attrib
            if name not in ("id", "join")
        )
        self.left_out.update(f"<{each.tag!s}>" for each in root.xpath(_NOT_READ))
        for what, counts in {
            "the words are kept, but not the tags, of": self.unmarked,
            "these are only in the original": self.left_out,
            "these attributes are only in the original": attributes,
        }.items():
            if counts:
                yield f"{what}: {', '.join(f'{name} ({n})' for name, n in counts.most_common())}"


_FLATTENED = "ancestor::cell or ancestor::note[@resp or not(parent::div or parent::body)]"
_NOT_READ = """.//standOff | .//teiHeader/*[self::revisionDesc or self::xenoData]
    | .//teiHeader/profileDesc/*[not(self::creation or self::langUsage)]
    | .//teiHeader/encodingDesc/*[not(self::editorialDecl or self::projectDesc or self::samplingDecl)]"""


def _vouched(flow: Flow, said: dict[str, str]) -> Flow:
    """The certainty and responsibility of an element that is not kept stay with its words."""
    return wrapped(flow, partial(Marked, "hi", said=said)) if said else flow


def _is_head(element: Element) -> bool:
    return element.attrib.pop("role", "").lower().startswith(("label", "head"))


def _is_among_words(element: Element) -> bool:
    """Whether it is a picture that stands in a sentence or a cell, where it leaves a gap."""
    return element.tag == "graphic" and is_in(element, "p", "ab", "l", "item", "cell", "hi")
