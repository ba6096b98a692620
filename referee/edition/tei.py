"""Reading a TEI file: its seed, its corrected text and its clauses."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from lxml import etree

from referee.edition.clause import Clause, Source
from referee.errors import RefereeError

TEI = "{http://www.tei-c.org/ns/1.0}"
XML = "{http://www.w3.org/XML/1998/namespace}"
Element = etree._Element
# Some words, and the node whose "text" or "tail" they are, or whose "mark" in square brackets.
Run = tuple[str, Element, str]

EDITORIAL = frozenset(TEI + tag for tag in ("corr", "reg", "expan", "supplied", "desc"))
FURNITURE = frozenset(TEI + tag for tag in ("fw", "surplus", "label", "desc"))
ALTERNATIVES = frozenset(TEI + tag for tag in ("choice", "app", "subst"))


def parse(path: Path) -> Element:
    """The root of an XML file. No entity is expanded and nothing is fetched."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False)
    try:
        return etree.fromstring(path.read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise RefereeError(f"{path}:{error.lineno}: not well-formed XML: {error.msg}") from None
    except OSError as error:
        raise RefereeError(f"{path}: {error.strerror}") from None


def is_editorial(element: Element) -> bool:
    """Whether the element holds the editors' words rather than the source's."""
    return element.tag in EDITORIAL or (element.tag == TEI + "note" and "resp" in element.attrib)


def is_clause(element: Element) -> bool:
    """A clause is some words of a paragraph, or a table's row that has been given a kind."""
    if element.tag == TEI + "row":
        return "ana" in element.attrib
    return element.tag == TEI + "seg" and element.get("type") == "clause"


def clauses_in(element: Element) -> Iterator[Element]:
    return filter(is_clause, element.iter(TEI + "seg", TEI + "row"))


def adopted(alternatives: Element) -> Element:
    """The reading that counts: the editors' first, or else the first of all."""
    return next(filter(is_editorial, alternatives), alternatives[0])


def original(element: Element) -> str:
    """The words as the seed has them, a run of white space counting as one space."""
    return _join(original_runs(element))


def corrected(element: Element) -> str:
    """The words as the editors read them, with what they supply in square brackets."""
    return _join(corrected_runs(element))


def _join(runs: Iterator[Run]) -> str:
    return " ".join("".join(words for words, _, _ in runs).split())


def original_runs(element: Element) -> Iterator[Run]:
    yield element.text or "", element, "text"
    rivals = [c for c in element if not is_editorial(c)][1:] if element.tag in ALTERNATIVES else ()
    for child in element:
        if isinstance(child.tag, str) and not is_editorial(child) and child not in rivals:
            yield from original_runs(child)
        yield child.tail or "", child, "tail"


def corrected_runs(element: Element) -> Iterator[Run]:
    yield element.text or "", element, "text"
    for child in element:
        if child.tag in ALTERNATIVES and len(child):
            yield from corrected_runs(adopted(child))
        elif child.tag == TEI + "cell":
            yield from (*corrected_runs(child), (" ", child, "mark"))
        elif child.tag == TEI + "supplied":
            yield f"[{corrected(child)}]", child, "mark"
        elif child.tag == TEI + "gap":
            yield "[…]", child, "mark"
        elif isinstance(child.tag, str) and child.tag not in FURNITURE and not is_editorial(child):
            yield from corrected_runs(child)
        yield child.tail or "", child, "tail"


def read_source(path: Path, translations: Mapping[str, str]) -> Source:
    root = parse(path)
    text = root.find(TEI + "text")
    if text is None:
        raise RefereeError(f"{path}: not a TEI document: it has no <text> in the TEI namespace")
    titles = {t.get("type", "main"): corrected(t) for t in root.iterfind(f".//{TEI}titleStmt/*")
              if t.tag == TEI + "title"}  # fmt: skip
    title = titles.get("main", path.stem)
    date = root.find(f".//{TEI}creation/{TEI}date[@type='game']")
    source = Source(
        id=path.stem,
        title=title,
        short_title=titles.get("short", title),
        language=text.get(XML + "lang") or root.get(XML + "lang") or "und",
        date="" if date is None else date.get("when") or date.get("notBefore") or "",
        public_domain={a.get("status") for a in root.iter(TEI + "availability")} == {"free"},
        clauses={},
    )
    line = ""
    for element in text.iter(TEI + "lb", TEI + "seg"):
        if element.tag == TEI + "lb":
            line = element.get("n", line)
        elif element.get("type") == "clause":
            clause = _clause(element, source, line, translations, path)
            source.clauses[clause.id] = clause
    return source


def _clause(
    seg: Element, source: Source, line: str, translations: Mapping[str, str], path: Path
) -> Clause:
    id = seg.get(XML + "id")
    if not id:
        raise RefereeError(f"{path}:{seg.sourceline}: this clause has no xml:id")
    text = corrected(seg)
    translation = translations.get(id, text if source.language == "en" else "")
    lead_in = seg.get("corresp", "").removeprefix("#") or None
    if lead_in:
        if lead_in not in source.clauses:
            raise RefereeError(f"{path}:{seg.sourceline}: no lead-in '{lead_in}' stands above")
        text = f"{source.clauses[lead_in].text} {text}"
        translation = f"{source.clauses[lead_in].translation} {translation}".strip()
    within = (outer.get("n") for outer in seg.iterancestors(TEI + "div", TEI + "item"))
    place = ", ".join([source.short_title, *reversed([n for n in within if n])])
    basis = seg.find(f"{TEI}note[@type='basis']")
    return Clause(
        id=id,
        source=source.id,
        kind=seg.get("ana", "").removeprefix("#"),
        status=seg.get("subtype") or ("restored" if _is_restored(seg) else "stated"),
        text=text,
        translation=translation,
        language=source.language,
        citation=f"{place} (line {line})" if line else place,
        lead_in=lead_in,
        implied_by=tuple(target.rpartition("#")[2] for target in seg.get("source", "").split()),
        basis="" if basis is None else corrected(basis),
        suggested=seg.get("cert") == "low" and seg.get("resp") == "#suggester",
    )


def _is_restored(seg: Element) -> bool:
    marks = seg.iter(TEI + "supplied", TEI + "note")
    return any(mark.tag == TEI + "supplied" or mark.get("type") == "evidence" for mark in marks)
