"""Bringing a text into a user's folder as TEI, with a first cut into clauses."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from referee.annotate.draft import Draft, clean, parse_xml, serialised
from referee.annotate.importers import pages, tei_body
from referee.annotate.importers.decoding import bytes_of, composed, decode
from referee.annotate.importers.language import language_of
from referee.annotate.importers.tei_header import empty_tei
from referee.annotate.markup import UNWRITABLE, suggested_clause, widened, wrap
from referee.annotate.store import Store
from referee.annotate.suggest.clauses import clauses_of, kind_of
from referee.api.library import Library
from referee.edition.house_rules import ID
from referee.edition.lemmas import Span, plain
from referee.edition.tei import TEI, XML, Element, original
from referee.edition.view import View
from referee.errors import RefereeError

_LATIN = "a b v g d e zh z i i k l m n o p r s t u f kh ts ch sh shch - y - e iu ia"
_ROMANISED = {ord("а") + n: letters.strip("-") for n, letters in enumerate(_LATIN.split())}
_MARKED = {"page breaks": "pb", "running heads": "fw[@type='header']", "broken words": "orig"}
_CODES = {"fra": "fr", "fre": "fr", "rus": "ru", "eng": "en"}


class Imported(NamedTuple):
    """`form` is ALTO, TEI or the encoding of plain text."""

    source: str
    path: Path
    form: str
    language: str
    clauses: int
    marked: dict[str, int]
    warnings: list[str]


class _Text(NamedTuple):
    form: str
    seed: str
    lines: Sequence[pages.Line] = ()
    tei: Element | None = None


def import_source(
    file: str | Path,
    corpus: str | Path,
    *,
    id: str | None = None,
    title: str | None = None,
    language: str | None = None,
    encoding: str | None = None,
    who: str | None = None,
) -> Imported:
    """Make a new source of plain text, ALTO or TEI. The folder is made if need be."""
    file, store, warnings = Path(file), Store(corpus), list[str]()
    data = bytes_of(file)
    text = _read(data, file, encoding, warnings)
    if not re.search(r"\w", text.seed):
        raise RefereeError(f"{file}: there are no words in this file")
    id = _free_id(id or slug(file.name.partition(".")[0]), store)
    language = language or _declared_language(text.tei) or language_of(text.seed)
    if not re.fullmatch("[a-z]{2,3}(-[A-Za-z0-9]{1,8})*", language):
        raise RefereeError(f"'{language}' is no language code: give one such as fr, ru or en")
    if language == "und":
        warnings.append("the language could not be told; --language gives it")
    if text.tei is None:
        made = tei_body.from_lines(text.lines, language)
    else:
        made = tei_body.from_tei(text.tei, language)
    clauses = _cut(made, language, id)
    if "".join(original(made).split()) != "".join(text.seed.split()):
        raise RefereeError(f"{file}: not imported, since the TEI would not give back every word")
    # In XML, only the elements part one block's last word from the next one's first.
    seed = text.seed if text.tei is None else "".join(f"{original(b)}\n" for d in made for b in d)
    seeds = {f"seeds/{id}.txt": seed.encode()}
    if data != seed.encode():
        seeds[f"seeds/originals/{id}{file.suffix}"] = data
    draft, name = Draft(store, id, who), _printable(file.name)
    root = empty_tei(id, clean(title or ""), name, text.form, draft.who, text.tei)
    wrapper = root[-1]
    wrapper.set(XML + "lang", language)
    wrapper.append(made)
    etree.cleanup_namespaces(root)
    tei = {draft.tei: serialised(root)}
    store.save(id, draft.who, f"imported {name}", {draft.tei: None}, tei, seeds)
    marked = {name: len(made.findall(f".//{TEI}{tag}")) for name, tag in _MARKED.items()}
    return Imported(id, store.path(draft.tei), text.form, language, clauses, marked, warnings)


def slug(name: str) -> str:
    """A name as an id: lower-case Latin words, joined by hyphens."""
    return "-".join(re.findall("[a-z0-9]+", plain(name).translate(_ROMANISED)))


def _free_id(id: str, store: Store) -> str:
    id = f"text-{id}" if id[:1].isdecimal() else id
    if not ID.fullmatch(id) or "." in id or len(id) > 100:
        raise RefereeError(f"'{id}' cannot be an id: give --id, in lower-case words and hyphens")
    if store.path(f"corpus/{id}.xml").exists():
        raise RefereeError(f"{store.folder} already has a source '{id}': give another --id")
    library = Library([store.folder] if store.sources() else [])
    texts = {clause.partition(".")[0] for clause in library.edition.clauses()}
    if id in {*library.edition.source_files, *library.files, *texts}:
        raise RefereeError(f"the name '{id}' is taken by a source or a ruleset: give another --id")
    return id


def _read(data: bytes, file: Path, encoding: str | None, warnings: list[str]) -> _Text:
    start = data[:400].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if re.match(rb"<(\?xml|!--|!DOCTYPE|(\w+:)?(TEI|tei|alto|html|PcGts)\b)", start):
        return _read_xml(parse_xml(data.lstrip(b" \t\r\n"), file), file)
    text, form = decode(data, file, encoding)
    if not encoding and not form.startswith("utf"):
        warnings.append(f"{form} is a guess; if letters look wrong, import again with --encoding")
    if count := len(UNWRITABLE.findall(text)):
        warnings.append(f"XML cannot hold {count} control characters, shown as signs such as ␚")
        text = _printable(text)
    return _Text(form, text, pages.plain_lines(text))


def _printable(text: str) -> str:
    return UNWRITABLE.sub(lambda c: chr(0x2400 + ord(c[0])) if c[0] < " " else "\ufffd", text)


def _read_xml(root: Element, file: Path) -> _Text:
    dtd = root.getroottree().docinfo.internalDTD
    declared = [entity.name for entity in dtd.iterentities()] if dtd else []
    for name in [str(entity.text).strip("&;") for entity in root.iter(etree.Entity)] + declared:
        raise RefereeError(
            f"{file}: the entity '{name}' is never expanded here: write out its characters"
        )
    root = parse_xml(composed(etree.tostring(root, encoding="unicode")).encode(), file)
    name = etree.QName(root).localname
    if name == "alto":
        lines = pages.alto_lines(root)
        return _Text("ALTO", "".join(f"{line.text}\n" for line in lines), lines)
    text = root.find("{*}text")
    if name not in ("TEI", "TEI.2") or text is None:
        raise RefereeError(f"{file}: <{name}> is neither ALTO nor one TEI text; save it as text")
    for element in root.iter(etree.Element):
        element.tag = TEI + etree.QName(element).localname
    for choice in list(text.iter(TEI + "choice")):
        readings = [etree.QName(each).localname for each in choice.iterchildren(etree.Element)]
        is_odd = len(readings) < 2 or set(readings) - set(tei_body.READINGS)
        if is_odd or (choice.text or "").strip():
            choice.tag = TEI + "hi"
    for element in list(text.iter(TEI + "corr", TEI + "reg", TEI + "expan", TEI + "desc")):
        if next(element.iterancestors(TEI + "choice", TEI + "gap"), None) is None:
            element.tag = TEI + "hi"  # with no other reading beside it, it is the text
    return _Text("TEI", original(text), tei=text)


def _declared_language(text: Element | None) -> str | None:
    outer = () if text is None else (text, *text.iterancestors())
    code = next(filter(None, (element.get(XML + "lang") for element in outer)), None)
    return code and _CODES.get(code, code)


def _cut(made: Element, language: str, source: str) -> int:
    count = 0
    for block in (block for section in made for block in section):
        view, is_head = View.corrected(block), block.tag == TEI + "head"
        spans = [(0, len(view.text))] if is_head else clauses_of(view.text, language)
        wrappers = []
        for start, end in _whole(view, spans):
            count += 1
            kind = "heading" if is_head else kind_of(view.text[start:end], language).kind
            wrappers.append(((start, end), suggested_clause(f"{source}.{count}", kind)))
        wrap(view, wrappers)
    return count


def _whole(view: View, spans: list[Span]) -> list[Span]:
    """The spans, joined where a cut would fall inside a correction."""
    joined: list[Span] = []
    for start, end in (widened(view, span) for span in spans if span[0] < span[1]):
        joined.append((joined.pop()[0] if joined and start < joined[-1][1] else start, end))
    return joined
