"""Citations as a sentence, as BibTeX and as CSL-JSON."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any

from referee.edition.citing import Citation, Date, Name

# BibTeX counts braces even after a backslash, so they too are given by name.
_TEX = {sign: f"\\{sign}" for sign in "#$%&_"} | {
    sign: f"{{\\text{name}}}"
    for sign, name in {
        "\\": "backslash",
        "{": "braceleft",
        "}": "braceright",
        "~": "asciitilde",
        "^": "asciicircum",
        "<": "less",
        ">": "greater",
        "|": "bar",
    }.items()
}


def as_text(citations: Iterable[Citation]) -> str:
    return "\n".join(map(_sentences, citations))


def as_bibtex(citations: Iterable[Citation]) -> str:
    return "\n\n".join(map(_entry, citations))


def as_csl(citations: Iterable[Citation]) -> str:
    return json.dumps(list(map(_item, citations)), ensure_ascii=False, indent=2)


FORMATS: dict[str, Callable[[Iterable[Citation]], str]] = {
    "text": as_text,
    "bibtex": as_bibtex,
    "csl": as_csl,
}


def byline(citation: Citation) -> str:
    """Whose text it is, for the head of a page. This edition's own editors are named elsewhere."""
    editors = "" if citation.within else _listed(_editors(citation))
    parts = _listed(citation.authors), _printing(citation), editors and f"edited by {editors}"
    return _joined(" · ", *parts)


def _imprint(citation: Citation) -> str:
    return _joined(": ", citation.city, citation.publisher)


def _printing(citation: Citation) -> str:
    return _joined(", ", _imprint(citation), citation.date.words if citation.date else "")


def _sentences(citation: Citation) -> str:
    title = f"“{citation.title}”" + (f" ({printing})" if (printing := _printing(citation)) else "")
    work = _joined(", ", _listed(citation.authors), title, citation.place)
    sentences = filter(None, (work, *citation.remarks, _publication(citation)))
    closed = (each if each.endswith((".", "?", "!")) else f"{each}." for each in sentences)
    return _joined(" ", *closed, citation.url or citation.address)


def _publication(citation: Citation) -> str:
    editors = _listed(_editors(citation))
    words = _joined(
        ", ",
        citation.within and f"in {citation.within}",
        editors and f"edited by {editors}",
        citation.version and f"edition {citation.version}",
        citation.clause and f"clause {citation.clause}",
    )
    return words[:1].upper() + words[1:]


def _editors(citation: Citation) -> tuple[Name, ...]:
    """Editors who are cited as the authors are not named twice."""
    return () if citation.editors == citation.authors else citation.editors


def _note(citation: Citation, *first: str) -> str:
    """A relative address is no URL, so it stands in the note."""
    address = citation.address and f"On the site at {citation.address}"
    return _joined(". ", *first, *citation.remarks, address)


def _entry(citation: Citation) -> str:
    """Only `@misc` does without an author, a publisher and a year, but it prints few fields."""
    fields = {
        "author": " and ".join(map(_tex_name, citation.authors)),
        # Without an author, BibTeX sorts by this.
        "key": "" if citation.authors else _tex(citation.key),
        "title": f"{{{_tex(_joined(', ', citation.title, citation.place))}}}",
        "shorttitle": _tex(citation.short_title),
        "year": citation.date.words if citation.date else "",
        "howpublished": _tex(
            _joined(". ", _imprint(citation).removesuffix("."), _publication(citation))
        ),
        "pages": _tex(citation.page).replace("–", "--"),
        "edition": _tex(citation.version),
        "note": _tex(_note(citation)),
        "url": citation.url,
    }
    lines = (f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    key = re.sub(r"[^\w.-]", "-", citation.key)
    return f"@misc{{{key},\n{''.join(lines)}}}"


def _tex(words: str) -> str:
    return "".join(_TEX.get(sign, sign) for sign in words)


def _tex_name(name: Name) -> str:
    """Braces keep BibTeX from looking for a surname, or parting a name at a comma or an "and"."""
    given = _tex(name.given)
    given = f"{{{given}}}" if re.search(r",|\band\b", given, re.IGNORECASE) else given
    return _joined(", ", f"{{{_tex(name.family)}}}", given)


def _item(citation: Citation) -> dict[str, Any]:
    # A style may print no other field for the id, and must not put it in title case.
    clause = citation.clause and f'clause <span class="nocase">{citation.clause}</span>'
    # A style would take the editors of an anonymous text for its authors.
    editors = _editors(citation) if citation.authors else ()
    credit = "" if citation.authors else _listed(citation.editors)
    fields = {
        "id": citation.key,
        "type": "chapter" if citation.within else "book",
        "author": list(map(_csl_name, citation.authors)),
        "title": _joined(", ", citation.title, citation.place, clause),
        "title-short": citation.short_title,
        "language": citation.language,
        "issued": citation.date and _csl_date(citation.date),
        "editor": list(map(_csl_name, editors)),
        "publisher": citation.publisher,
        "publisher-place": citation.city,
        "page": citation.page,
        "container-title": citation.within,
        "edition": citation.version,
        "note": _note(citation, credit and f"Edited by {credit}"),
        "URL": citation.url,
    }
    return {name: value for name, value in fields.items() if value}


def _csl_name(name: Name) -> dict[str, str]:
    return {"family": name.family, "given": name.given} if name.given else {"literal": name.family}


def _csl_date(date: Date) -> dict[str, Any]:
    """Many styles pass over `circa`, so a doubtful date is given in words as well."""
    if date.words == str(date.year):
        return {"date-parts": [[date.year]]}
    near = {"date-parts": [[date.year]], "circa": True} if date.year else {}
    return near | {"literal": date.words}


def _listed(names: Iterable[Name]) -> str:
    return " and ".join(map(str, names))


def _joined(separator: str, *parts: str) -> str:
    return separator.join(filter(None, parts))
