"""Words of a TEI text as runs that a page styles."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee.edition.document import Document
from referee.edition.facsimile import Scan, scan_of
from referee.edition.folders import is_built_in
from referee.edition.tei import (
    ALTERNATIVES,
    TEI,
    XML,
    Element,
    adopted,
    corrected,
    is_editorial,
    original,
)
from referee.publish.glossing import Found

# What stands beside the text, by the reason for which it is in no clause.
ASIDES = {
    "margin": "In the margin",
    "note": "Note",
    "caption": "Caption",
    "figure": "In a picture",
    "stamp": "Stamp",
}
_STYLES = {
    "italic": r"ital|\b(it?|em)\b",
    "bold": r"bold|\bb\b",
    "small-caps": r"small-?caps|\bsc\b",
    "underline": r"underl|\bul?\b",
    "superscript": r"\bsup",
    "subscript": r"\bsub",
}


class Span(NamedTuple):
    """A run of words: plain, or of a `kind` that the page styles. `style` is that of the print.

    A `term` of the glossary has its words `within` it, since some may be corrected. So has a note
    or a margin. Where a page begins, the words are its number, and it may have a `scan`.
    """

    words: str
    kind: str = ""
    title: str = ""
    term: str = ""
    within: tuple["Span", ...] = ()
    style: str = ""
    scan: Scan | None = None


class Remarks(NamedTuple):
    """What is shown after some words, or in their panel."""

    asides: list[Span]
    notes: list[str]
    corrections: list[tuple[str, str, str]]


def unbroken(words: str) -> str:
    """French sets a space before some marks, and no line may break there."""
    return re.sub(r" (?=[:;?!»])|(?<=«) ", "\u00a0", re.sub(r"\s+", " ", words))


class Reader:
    def __init__(self, document: Document) -> None:
        self.document = document
        # The built-in texts have one set of editors, and need not name them at each turn.
        self.is_built_in = is_built_in(document.path)
        named = [] if self.is_built_in else document.select("t:teiHeader//*[@xml:id]")
        self.names = {
            f"#{each.get(XML + 'id')}": ", ".join(map(corrected, each.iter(TEI + "name")))
            or corrected(each)
            for each in named
        }

    def within(self, element: Element, remarks: Remarks) -> list[Span]:
        spans = plain(element.text)
        for child in element:
            spans += self.spans(child, remarks) + plain(child.tail)
        return spans

    def spans(self, element: Element, remarks: Remarks) -> list[Span]:
        if not isinstance(element.tag, str):
            return []
        if element.tag in ALTERNATIVES and len(element):
            return [*self._alternatives(element, remarks), *self._pages(element)]
        reason = element.get("reason", "")
        match element.tag.removeprefix(TEI):
            case "pb":
                return list(self._pages(element))
            case "surplus" if reason == "deleted":
                return [Span(original(element), "struck", "Struck out in the source.")]
            case "fw" | "surplus":
                if reason in ASIDES:
                    words = (s for s in self.within(element, remarks) if s.kind != "page")
                    remarks.asides.append(Span(ASIDES[reason], reason, within=tuple(words)))
                return [*self._pages(element), Span(original(element), "ocr debris")]
            case "supplied":
                who = self.named(element) or "the editors"
                why = f"Supplied by {who}: {(reason or 'lost').replace('-', ' ')}."
                return [Span(f"[{corrected(element)}]", "ours supplied", why)]
            case "gap" if reason == "figure":
                return [Span("[a picture]", "lacuna")]
            case "gap":
                lost = " ".join(map(corrected, element.iterfind(TEI + "desc")))
                return [Span(f"[… Lost: {lost}]" if lost else "[… lost]", "lacuna")]
            case "note" if is_editorial(element):
                if element.get("type") != "basis":
                    remarks.notes.append(self.signed(element))
                return []
        return self._marked(element, self.within(element, remarks))

    def named(self, element: Element, pointers: str = "resp") -> str:
        names = (self.names.get(each) for each in element.get(pointers, "").split())
        return ", ".join(filter(None, names))

    def signed(self, note: Element) -> str:
        return " — ".join(filter(None, (corrected(note), self.named(note))))

    def _pages(self, element: Element) -> Iterator[Span]:
        for start in element.iter(TEI + "pb"):
            yield Span(start.get("n", ""), "page", scan=scan_of(start, self.document.path))

    def _marked(self, element: Element, spans: list[Span]) -> list[Span]:
        """With the style of the print, and any doubt that an editor has of the words."""
        name, rendition = str(element.tag).removeprefix(TEI), element.get("rend", "").lower()
        styles = [style for style, said in _STYLES.items() if re.search(said, rendition)]
        title = {
            "unclear": "Hard to read.",
            "damage": "Damaged.",
            "add": "Added in the source.",
            "sic": "So in the source.",
        }.get(name, "")
        if element.get("cert", "high") != "high":
            title = f"{title} Certainty: {element.get('cert')}.".strip()
        if title and (who := self.named(element)):
            title += f" Marked by {who}."
        styles += ["doubted"] * bool(title)
        return [
            span
            if span.kind == "page"
            else span._replace(
                style=" ".join([*styles, *span.style.split()]), title=span.title or title
            )
            for span in spans
        ]

    def _alternatives(self, alternatives: Element, remarks: Remarks) -> list[Span]:
        read, seed = adopted(alternatives), original(alternatives)
        if not is_editorial(read):
            others = "; ".join(self._reading(each) for each in alternatives if each is not read)
            why = f"{self._reading(read)} is read. Also: {others}." if others else ""
            remarks.notes.extend([why] if why else [])
            spans = [span for span in self.within(read, remarks) if span.kind != "page"]
            return [s._replace(style=f"varied {s.style}".strip(), title=why) for s in spans]
        ours, kind = corrected(read), str(read.tag).removeprefix(TEI)
        why, who = f"The seed has “{seed}”.", self.named(read)
        if kind == "corr":
            rivals = [each for each in alternatives if is_editorial(each) and each is not read]
            certainty = read.get("cert", "unknown") + (f"; corrected by {who}" if who else "")
            certainty += "".join(f"; or {self._reading(rival)}" for rival in rivals)
            remarks.corrections.append((seed, ours, certainty))
            why += f" Certainty: {certainty}."
        elif who:
            why += f" Read so by {who}."
        return [Span(seed, "ocr sic"), Span(ours, f"ours {kind}", why)]

    def _reading(self, reading: Element) -> str:
        """Such as: “trois” (the edition of 1822)"""
        whose = self.named(reading, "wit") or self.named(reading)
        whose = whose or {TEI + "del": "struck out", TEI + "add": "added"}.get(str(reading.tag), "")
        words = f"“{corrected(reading)}”" if corrected(reading) else "nothing"
        return f"{words} ({whose})" if whose else words


def glossed(spans: list[Span], terms: Iterable[Found], seen: set[str]) -> Iterator[Span]:
    """A term is marked where it is first `seen`, unless it is within a longer one."""
    done = covered = 0
    for start, end, id in terms:
        if start >= covered and id not in seen:
            seen.add(id)
            before, spans = _cut(spans, start - done, with_the_seeds=True)
            within, spans = _cut(spans, end - start, with_the_seeds=False)
            is_ours = all(span.kind.startswith("ours") for span in within)
            yield from before
            yield Span("", "ours" * is_ours, term=id, within=tuple(within))
            done = end
        covered = max(covered, end)
    yield from spans


def plain(text: str | None) -> list[Span]:
    return [Span(unbroken(text))] if text else []


def as_read(span: Span) -> str:
    """What a span adds to the corrected reading. The words that describe a gap are no source's."""
    if span.kind == "lacuna":
        return "…" * len(span.words)
    return "" if span.kind.startswith(("ocr", "page", "struck")) else span.words


def _cut(spans: list[Span], at: int, with_the_seeds: bool) -> tuple[list[Span], list[Span]]:
    """Before and after a place in the corrected reading, where the seed may have words too."""
    for n, span in enumerate(spans):
        length = len(as_read(span))
        if at == 0 and (length or not with_the_seeds):
            return spans[:n], spans[n:]
        if at < length:
            head, tail = (span._replace(words=each) for each in (span.words[:at], span.words[at:]))
            return [*spans[:n], head], [tail, *spans[n + 1 :]]
        at -= length
    return spans, []
