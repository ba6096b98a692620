"""Which format a file is in, and its reader. A folder of pages is read as one source."""

import re
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from referee.annotate.draft import parse_xml
from referee.annotate.importers import alto, gutenberg, hocr, html, page_xml, tei, text
from referee.annotate.importers.decoding import LARGEST, bytes_of, composed, decode, printable
from referee.annotate.importers.lines.paragraphs import blocks_of
from referee.annotate.importers.lines.typed_markup import MARKDOWN, PLAIN, Markup
from referee.annotate.importers.model import (
    Break,
    Line,
    Page,
    Source,
    Table,
    contents,
    pages_in,
    printed_block,
    within,
)
from referee.annotate.markup import UNWRITABLE
from referee.edition.tei import Element
from referee.encoding import encoding_of
from referee.errors import RefereeError, naming

_MARKDOWN, _HTML = (".md", ".markdown"), (".html", ".htm", ".xhtml", ".hocr")
_PAGES = (".txt", ".xml", ".alto", ".tei", *_MARKDOWN, *_HTML)
# What transcription programs put beside the pages.
_NO_PAGES = re.compile(r"(?i)\..*|(mets|metadata|doc|manifest)\.xml|(readme|log)\..*")
_XML = re.compile(rb"<(\?xml|!--|!DOCTYPE|(\w+:)?(TEI|tei|teiCorpus|alto|PcGts)\b)")
_IS_HTML = re.compile(rb"(?is)(<\?xml.*?>\s*)?(<!--.*?-->\s*)*<(!DOCTYPE html|html)\b")
MOST_PAGES = 5000


class Printed(NamedTuple):
    """A file that knows its lines but not its paragraphs. `typed` is a plain text, whole."""

    form: str
    lines: list[Line | Table]
    markup: Markup = ()
    typed: str = ""


def files_of(path: Path) -> list[Path]:
    """The file itself, or a folder's pages in the order of their names: 2 before 10."""
    if not path.is_dir():
        return [path]
    named = (each for each in path.iterdir() if not _NO_PAGES.fullmatch(each.name))
    files = [each for each in named if each.suffix.lower() in _PAGES and each.is_file()]
    if not files:
        raise RefereeError(f"{path}: this folder has no page that ends in {', '.join(_PAGES)}")
    if len(suffixes := sorted({file.suffix.lower() for file in files})) > 1:
        raise RefereeError(f"{path}: it has {' and '.join(suffixes)} files: keep one kind there")
    if len(files) > MOST_PAGES or sum(file.stat().st_size for file in files) > 10 * LARGEST:
        limit = f"{MOST_PAGES} pages or {10 * LARGEST // 10**6} MB"
        raise RefereeError(f"{path}: this is over {limit}; import it in parts")
    return sorted(files, key=lambda file: in_order(file.name))


def in_order(name: str) -> list[tuple[int, str]]:
    parts = re.findall(r"[0-9]+|[^0-9]+", name.lower())
    return [(int(part), "") if part.isdecimal() else (-1, part) for part in parts]


def read(path: Path, encoding: str | None) -> Source:
    warnings: list[str] = []
    parts = {file: _read_file(file, encoding, warnings) for file in files_of(path)}
    for file, part in parts.items():
        _mark_pages(part, file, is_a_page=path.is_dir())
    printed = [part for part in parts.values() if isinstance(part, Printed)]
    sources = [part for part in parts.values() if isinstance(part, Source)]
    if printed and sources:
        forms = f"{printed[0].form} and {sources[0].form}"
        raise RefereeError(f"{path}: it has {forms} files: keep one kind there")
    source = _from_lines(printed, warnings) if printed else _joined(sources)
    source.warnings = list(dict.fromkeys([*warnings, *source.warnings]))
    return source


def _read_file(file: Path, encoding: str | None, warnings: list[str]) -> Source | Printed:
    data, suffix = bytes_of(file), file.suffix.lower()
    start = data[:2000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    is_html = suffix in _HTML or _IS_HTML.match(start)
    if not is_html and suffix not in _MARKDOWN and _XML.match(start):
        # Some libraries give out UTF-8 that declares itself Latin-1.
        if encoding or encoding_of(data) == "utf-8":
            data = re.sub(r"^\s*<\?xml.*?>", "", decode(data, file, encoding)[0]).encode()
        root = _without_entities(parse_xml(data.lstrip(b" \t\r\n"), file), file)
        with naming(file):
            return _read_xml(root, warnings)
    words, form = decode(data, file, encoding)
    if not encoding and not form.startswith(("utf", "ascii")):
        warnings.append(f"{form} is a guess; if letters look wrong, import again with --encoding")
    if count := len(UNWRITABLE.findall(words)):
        warnings.append(f"XML cannot hold {count} control characters, shown as signs such as ␚")
        words = printable(words)
    if is_html:
        with naming(file):
            return _read_html(words, warnings)
    lines = text.read(words, suffix in _MARKDOWN)
    return Printed(form, [*lines], MARKDOWN if suffix in _MARKDOWN else PLAIN, words)


def _without_entities(root: Element, file: Path) -> Element:
    """Read again without its DTD, a file can keep no entity in an attribute either."""
    for entity in root.iter(etree.Entity):
        name = str(entity.text).strip("&;")
        raise RefereeError(
            f"{file}: the entity '{name}' is never expanded here: write out its characters"
        )
    return parse_xml(composed(etree.tostring(root, encoding="unicode")).encode(), file)


def _read_xml(root: Element, warnings: list[str]) -> Source | Printed:
    match name := etree.QName(root).localname:
        case "alto":
            return Printed("ALTO", alto.read(root, warnings))
        case "PcGts":
            return Printed("PAGE", page_xml.read(root, warnings))
        case "TEI" | "TEI.2" | "teiCorpus" | "teiCorpus.2":
            return tei.read(root)
    raise RefereeError(f"<{name}> is not TEI, ALTO, PAGE or HTML; save it as text")


def _read_html(words: str, warnings: list[str]) -> Source | Printed:
    if re.search(r"""class=["']?[^<>]{0,100}\bocrx?_(page|line|word)\b""", words):
        root = etree.fromstring(words.encode(), etree.HTMLParser(encoding="utf-8"))
        return Printed("hOCR", hocr.read(root, warnings))
    return html.read(words)


def _mark_pages(part: Source | Printed, file: Path, is_a_page: bool) -> None:
    """Each page knows its file, and each file of a folder begins a page."""
    if isinstance(part, Source):
        if is_a_page and part.blocks and not pages_in(part.blocks[:1]):
            contents(part.blocks[0])[0].insert(0, Page())
        pages = pages_in(part.blocks)
    else:
        if is_a_page and not part.lines:
            part.lines.append(Line("", Break()))
        if is_a_page and isinstance(first := part.lines[0], Line):
            first.page = first.page or Page()
        pages = [line.page for line in part.lines if isinstance(line, Line) and line.page]
        pages += pages_in([each for each in part.lines if isinstance(each, Table)])
    for page in pages:
        page.file = file.name


def _from_lines(parts: list[Printed], warnings: list[str]) -> Source:
    lines = [line for part in parts for line in part.lines]
    seed = parts[0].typed if len(parts) == 1 and parts[0].typed else _numbered(lines)
    forms = ", ".join(dict.fromkeys(part.form for part in parts))
    blocks = blocks_of(lines, parts[0].markup, warnings)
    return Source(forms, seed, blocks, gutenberg.about(parts[0].typed))


def _numbered(lines: list[Line | Table]) -> str:
    """The seed, with a line for each printed line, whose number is then its place there."""
    seed: list[str] = []
    for line in lines:
        if isinstance(line, Line):
            line.start.number = len(seed) + 1
            seed.append(line.text)
            continue
        for row in [[], *line.rows]:
            words = printed_block(Table([row], [] if row else line.caption)).split()
            inlines = (each for cell in row for each in within(cell.content))
            for start in (each for each in inlines if isinstance(each, Break)):
                start.number = len(seed) + 1
            seed += [" ".join(words)] if words else []
    return "".join(f"{line}\n" for line in seed)


def _joined(sources: list[Source]) -> Source:
    first = sources[0]
    seed = "\n".join(source.seed for source in sources)
    blocks = [block for source in sources for block in source.blocks]
    warnings = [warning for source in sources for warning in source.warnings]
    return Source(first.form, seed, blocks, first.about, warnings)
