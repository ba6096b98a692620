"""A TEI file as a source with its clauses."""

from collections.abc import Mapping
from pathlib import Path

from referee.edition.clause import Clause, Source
from referee.edition.grid import grid
from referee.edition.tei import TEI, XML, Element, corrected, is_clause, parse
from referee.errors import RefereeError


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
    page = line = ""
    rows = {row.element: row.quoted for table in text.iter(TEI + "table") for row in grid(table)}
    for element in text.iter(TEI + "pb", TEI + "lb", TEI + "seg", TEI + "row"):
        if element.tag == TEI + "pb":
            page = element.get("n", "")
        elif element.tag == TEI + "lb":
            line = element.get("n", line)
        elif is_clause(element):
            words = rows.get(element) or corrected(element)
            clause = _clause(element, words, source, (page, line), translations, path)
            source.clauses[clause.id] = clause
    return source


def _clause(
    seg: Element,
    text: str,
    source: Source,
    start: tuple[str, str],
    translations: Mapping[str, str],
    path: Path,
) -> Clause:
    id = seg.get(XML + "id")
    if not id:
        raise RefereeError(f"{path}:{seg.sourceline}: this clause has no xml:id")
    translation = translations.get(id, text if source.language == "en" else "")
    lead_in = seg.get("corresp", "").removeprefix("#") or None
    if lead_in:
        if lead_in not in source.clauses:
            raise RefereeError(f"{path}:{seg.sourceline}: no lead-in '{lead_in}' stands above")
        text = f"{source.clauses[lead_in].text} {text}"
        translation = f"{source.clauses[lead_in].translation} {translation}".strip()
    within = (outer.get("n") for outer in seg.iterancestors(TEI + "div", TEI + "item"))
    page, line = start
    parts = [source.short_title, *reversed([n for n in within if n]), page and f"p. {page}"]
    place = ", ".join(filter(None, parts))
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
        page=page,
    )


def _is_restored(seg: Element) -> bool:
    marks = seg.iter(TEI + "supplied", TEI + "note")
    return any(mark.tag == TEI + "supplied" or mark.get("type") == "evidence" for mark in marks)
