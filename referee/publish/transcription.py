"""A TEI text as rows of HTML, a clause to a row, holding both the OCR and the corrected reading."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from markupsafe import Markup

from referee.edition.apparatus import Term
from referee.edition.document import Document
from referee.edition.tei import TEI, XML, Element, corrected, is_editorial, original
from referee.publish.glossing import Glosser, glosser
from referee.spelling import fold

BLOCKS = frozenset(TEI + tag for tag in ("div", "p", "ab", "head", "list", "item", "l", "lg"))
# What only the seed's own reading shows.
DEBRIS = frozenset(TEI + tag for tag in ("fw", "surplus"))
NOTHING = Markup()


@dataclass
class Row:
    """A clause, or words that stand in none. `block` names the element that the row opens."""

    words: Markup
    clause: str = ""
    block: str = ""
    label: str = ""
    only_debris: bool = False
    notes: list[str] = field(default_factory=list)
    corrections: list[tuple[str, str, str]] = field(default_factory=list)
    terms: list[str] = field(default_factory=list)


@dataclass
class Part:
    """Rows under one of the editors' headings. `aside` marks entries that are on no game."""

    rows: list[Row]
    title: str = ""
    level: int = 2
    anchor: str = ""
    game: str = ""
    certainty: str = ""
    aside: bool = False


def unbroken(words: str) -> str:
    """French sets a space before some marks, and no line may break there."""
    return re.sub(r" (?=[:;?!»])|(?<=«) ", "\u00a0", re.sub(r"\s+", " ", words))


def transcribe(document: Document, glossary: Mapping[str, Term], language: str) -> list[Part]:
    with glosser(glossary.values(), language) as terms_in:
        scribe = _Scribe(glossary, terms_in)
        for text in document.select("t:text"):
            scribe.block(text, 1)
    parts: list[Part] = []
    for aside, run in groupby((p for p in scribe.parts if p.rows or p.title), lambda p: p.aside):
        together = list(run)
        rows = [row for part in together for row in part.rows]
        parts += [Part(rows, aside=True)] if aside else together
    return parts


class _Scribe:
    def __init__(self, glossary: Mapping[str, Term], terms_in: Glosser) -> None:
        self.glossary = glossary
        self.terms_in = terms_in
        self.parts = [Part([])]
        self.row = Row(NOTHING)
        self.glossed: set[str] = set()

    def block(self, element: Element, level: int) -> None:
        is_aside = element.get("type") == "out-of-scope"
        is_part = element.tag == TEI + "div" and bool(element.get("n") or is_aside)
        if is_part:
            level += 1
            self._open(element, level, is_aside)
        if element.tag in (TEI + "p", TEI + "list"):
            self.glossed = set()
        self.row.block = self.row.block or str(element.tag).removeprefix(TEI)
        if element.tag == TEI + "head":
            self.row.block = "head"
        last: Row | None = None
        self._loose(element.text)
        for child in element:
            if not isinstance(child.tag, str):
                pass
            elif child.tag == TEI + "seg" and child.get("type") == "clause":
                last = self._clause(child)
            elif child.tag in BLOCKS or child.find(f".//{TEI}seg[@type='clause']") is not None:
                self._flush(last)
                self.block(child, level)
                last = None
            elif child.tag == TEI + "label":
                self.row.label = corrected(child)
                self.row.words += Markup('<span class="ocr">{}</span>').format(original(child))
            elif child.tag == TEI + "note" and is_editorial(child):
                self._flush(last)
                words = Markup('<span class="remark" lang="en">{}</span>').format(corrected(child))
                self.parts[-1].rows.append(Row(words, block="note"))
                last = None
            else:
                self._add(self._inline(child), child.tag in DEBRIS)
            self._loose(child.tail)
        self._flush(last)
        if is_part:
            self.parts.append(Part([]))

    def _open(self, div: Element, level: int, is_aside: bool) -> None:
        title = "" if is_aside else div.get("n", "")
        # No clause id has an underscore, so these anchors never take one's place.
        anchor = "_" + re.sub(r"\W+", "-", fold(title))
        if any(part.anchor == anchor for part in self.parts):
            anchor += f"_{len(self.parts)}"
        game, certainty = div.get("subtype", ""), div.get("cert", "")
        self.parts.append(Part([], title, min(level, 4), anchor, game, certainty, is_aside))

    def _loose(self, words: str | None) -> None:
        self._add(self._words(words), is_debris=False)

    def _add(self, words: Markup, is_debris: bool) -> None:
        if words.strip():
            self.row.only_debris = is_debris and (
                self.row.only_debris or not self.row.words.strip()
            )
        self.row.words += words

    def _flush(self, last: Row | None) -> None:
        """Words after a block's last clause join it. Where there is none, they make a row."""
        if self.row.words.strip():
            if last:
                last.words += self.row.words
            else:
                self.parts[-1].rows.append(self.row)
            self.row = Row(NOTHING)

    def _clause(self, seg: Element) -> Row:
        row = self.row
        row.clause, row.only_debris = seg.attrib[XML + "id"], False
        row.words += self._within(seg)
        self.parts[-1].rows.append(row)
        self.row = Row(NOTHING)
        return row

    def _within(self, element: Element) -> Markup:
        pieces = (each for c in element for each in (self._inline(c), self._words(c.tail)))
        return self._words(element.text) + NOTHING.join(pieces)

    def _inline(self, element: Element) -> Markup:
        if not isinstance(element.tag, str):
            return NOTHING
        match element.tag.removeprefix(TEI):
            case "choice" if len(element):
                return self._choice(element)
            case "fw" | "surplus":
                return Markup('<span class="ocr debris">{}</span>').format(original(element))
            case "supplied":
                why = f"Supplied by the editors: {element.get('reason', 'lost').replace('-', ' ')}."
                return _marked("supplied", f"[{corrected(element)}]", why)
            case "gap":
                lost = " ".join(map(corrected, element.iterfind(TEI + "desc")))
                return Markup('<span class="lacuna" lang="en">[… {}]</span>').format(
                    f"Lost: {lost}" if lost else "lost"
                )
            case "note" if is_editorial(element):
                if element.get("type") != "basis":
                    self.row.notes.append(corrected(element))
                return NOTHING
        return self._within(element)

    def _choice(self, choice: Element) -> Markup:
        read, *rivals = [each for each in choice if is_editorial(each)] or [choice[0]]
        seed, ours, kind = original(choice), corrected(read), str(read.tag).removeprefix(TEI)
        why = f"The seed has “{seed}”."
        if kind == "corr":
            certainty = read.get("cert", "unknown")
            certainty += "".join(f"; or “{corrected(rival)}”" for rival in rivals)
            self.row.corrections.append((seed, ours, certainty))
            why += f" Certainty: {certainty}."
        sic = Markup('<span class="ocr sic">{}</span>').format(seed)
        return sic + _marked(kind, ours, why)

    def _words(self, text: str | None) -> Markup:
        words = unbroken(text or "")
        return NOTHING.join(self._glossing(words) if self.row.clause else [words])

    def _glossing(self, words: str) -> Iterator[str]:
        """A term is marked where a paragraph first uses it, and listed wherever it is used."""
        done = 0
        for start, end, id in self.terms_in(words):
            if id not in self.row.terms:
                self.row.terms.append(id)
            if id not in self.glossed:
                self.glossed.add(id)
                yield words[done:start]
                link = Markup('<a class="term" href="../glossary.html#{}" title="{}">{}</a>')
                yield link.format(id, self.glossary[id].definition, words[start:end])
                done = end
        yield words[done:]


def _marked(kind: str, words: str, why: str) -> Markup:
    return Markup('<span class="ours {}" title="{}">{}</span>').format(kind, why, words)


def summarised(clauses: Iterable[str]) -> list[Part]:
    """A withheld text keeps a row for each clause."""
    return [Part([Row(NOTHING, id) for id in clauses])]
