"""A TEI body in the edition's own few elements, from lines or from someone else's TEI."""

import re
from collections.abc import Iterable

from referee.annotate.importers.pages import FURNITURE, IMAGE, NUMBER, Line
from referee.annotate.markup import append_text, holder, new, unit, wrap
from referee.edition.lemmas import is_word
from referee.edition.tei import TEI, Element, corrected
from referee.edition.view import View

_INLINE = """abbr add bibl c choice corr date del desc emph expan foreign fw g gap gloss hi label
    measure mentioned name note num orig orgName pb lb pc persName placeName q quote ref reg rs s
    said seg sic soCalled speaker subst supplied surplus term title unclear w lem rdg app"""
_KEPT = "choice sic corr orig reg abbr expan supplied gap desc fw label surplus note pb lb"
READINGS = ("sic", "corr", "orig", "reg", "abbr", "expan")
_RENAMED = {"speaker": "label", "del": "surplus", "rdg": "surplus"}
_HYPHENS = "-¬⸗\xad‐"


class Body:
    """Blocks are added in order. Each heading opens a section, by which clauses are cited."""

    def __init__(self) -> None:
        self.root = new("body")
        self.section: Element | None = None
        self.block: Element | None = None

    def open(self, tag: str) -> Element:
        only_heads = self.section is not None and self.section[-1].tag == TEI + "head"
        if self.section is None or (tag == "head" and not only_heads):
            self.section = new("div", "\n", type="section")
            append_text(self.root, "\n")
            self.root.append(self.section)
        self.block = new(tag)
        self.block.tail = "\n"
        self.section.append(self.block)
        return self.block

    def current(self) -> Element:
        return self.open("p") if self.block is None else self.block

    def finished(self, language: str) -> Element:
        for section in self.root:
            if section[0].tag == TEI + "head" and (name := corrected(section[0]).rstrip(". ")):
                section.set("n", name if len(name) <= 40 else f"{name[:39].rstrip()}…")
            for block in section:
                _join_broken_words(block, language)
        append_text(self.root, "\n")
        return self.root


def from_lines(lines: Iterable[Line], language: str) -> Element:
    body = Body()
    for line in lines:
        opens = line.opens_block or (line.role == "aside" and line.gap)
        block = body.open("head" if line.role == "head" else "p") if opens else body.current()
        if len(block):
            append_text(block, "\n")
        if line.opens_page:
            block.append(new("pb"))
        block.append(new("lb", n=str(line.number)))
        text = re.sub("[\v\x1c-\x1f]", " ", line.text)
        if line.role in FURNITURE:
            block.append(new("fw", text, type=line.role))
            continue
        if opens and line.role == "text" and (number := NUMBER.match(text)):
            block.append(new("label", number[0]))
            text = text[number.end() :]
        for n, part in enumerate(re.split(rf"(^#+(?= )|\*\*|{IMAGE})", text)):
            if n % 2:
                block.append(new("surplus", part, reason="markup"))
            else:
                append_text(block, part)
    return body.finished(language)


def from_tei(text: Element, language: str) -> Element:
    """Words, corrections, breaks and headings are kept. Other mark-up is left in the original."""
    body = Body()
    _copy(text, body, None)
    return body.finished(language)


def _copy(element: Element, body: Body, within: Element | None) -> None:
    def add(words: str | None) -> None:
        if words and (within is not None or body.block is not None or words.strip()):
            append_text(body.current() if within is None else within, words)

    add(element.text)
    for child in element:
        tag = str(child.tag).rpartition("}")[2] if isinstance(child.tag, str) else ""
        name = _RENAMED.get(tag, tag)
        if name in _KEPT.split() and (kept := _kept(child, name)) is not None:
            (body.current() if within is None else within).append(kept)
            _copy(child, body, kept)
            if tag == "speaker" or kept.get("reason") == "note":
                append_text(kept, " ")
        elif tag in _INLINE.split() or (tag and within is not None):
            _copy(child, body, within)
        elif tag:
            body.block = None
            if tag in ("head", "titlePart"):
                body.open("head")
            _copy(child, body, None)
            body.block = None
        add(child.tail)


def _kept(element: Element, name: str) -> Element | None:
    """The element to stand for another's, or None if only its words can be kept."""
    parent = str(holder(element).tag).removeprefix(TEI)
    if name in READINGS and parent != "choice":
        return None
    if name == "desc" and parent != "gap":
        return None
    if name == "note":
        # An author's note is kept, apart from the clause that it interrupts.
        is_editors = "resp" in element.attrib
        return new("note", resp="#editors") if is_editors else new("surplus", " ", reason="note")
    kept = new(name, **{k: v for k in ("n", "break") if (v := element.get(k)) and name[1:] == "b"})
    if name in ("corr", "supplied"):
        kept.set("resp", "#editors")
    if name == "corr":
        kept.set("cert", "high")
    return kept


def _join_broken_words(block: Element, language: str) -> None:
    view = View.corrected(block)
    breaks = {}
    for lb in block.iterfind(TEI + "lb"):
        if (lb.tail or "").strip():
            breaks[lb] = len(lb.tail or "") - len((lb.tail or "").lstrip())
    joins, reached = [], 0
    for word in re.finditer(
        rf"(?<!\w)(?=((\w+)([{_HYPHENS}]?) (\w+)))", view.text if breaks else ""
    ):
        lb, slot, offset = view.position(word.start(4))
        first, hyphen, second = word.groups()[1:]
        if slot != "tail" or breaks.get(lb) != offset or word.start() < reached:
            continue
        is_broken = hyphen and first[-1].isalpha() and second[0].isalpha()
        ends = view.position(word.start()), view.position(word.end(1) - 1)
        if (is_broken or lb.get("break") == "no") and all(unit(end) is None for end in ends):
            joins.append((word.span(1), new("orig"), lb, _joined(first, hyphen, second, language)))
            reached = word.end(1)
    wrap(view, [(span, orig) for span, orig, _, _ in joins])
    for _, orig, lb, joined in joins:
        lb.set("break", "no")
        choice = new("choice")
        choice.tail, orig.tail = orig.tail, None
        orig.addprevious(choice)
        choice.extend([orig, new("reg", joined)])


def _joined(first: str, hyphen: str, second: str, language: str) -> str:
    """A compound keeps its hyphen: celui-ci, but examiner."""
    is_compound = (
        hyphen == "-"
        and not is_word(first + second, language)
        and (second.istitle() or (is_word(first, language) and is_word(second, language)))
    )
    return f"{first}-{second}" if is_compound else first + second
