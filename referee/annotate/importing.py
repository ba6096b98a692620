"""Bringing a text into a user's folder as TEI, with a first cut into clauses."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from referee.annotate import scans
from referee.annotate.draft import clean, serialised, user_name
from referee.annotate.importers import reading
from referee.annotate.importers.decoding import printable
from referee.annotate.importers.language import language_of
from referee.annotate.importers.model import Source, pages_in
from referee.annotate.importers.section import section_of
from referee.annotate.importers.writer import accounting
from referee.annotate.importers.writer.body import Writer
from referee.annotate.importers.writer.first_cut import cut
from referee.annotate.importers.writer.header import empty_tei
from referee.annotate.store import Store
from referee.api.library import Library
from referee.edition.house_rules import ID
from referee.edition.lemmas import plain
from referee.edition.tei import XML
from referee.errors import RefereeError

_LATIN = "a b v g d e zh z i i k l m n o p r s t u f kh ts ch sh shch - y - e iu ia"
_ROMANISED = {ord("а") + n: letters.strip("-") for n, letters in enumerate(_LATIN.split())}
_CODES = {"fra": "fr", "fre": "fr", "rus": "ru", "eng": "en"}


class Imported(NamedTuple):
    """`form` is the format, or the encoding of plain text. `aside` is what stands in no clause."""

    source: str
    path: Path
    form: str
    language: str
    clauses: int
    marked: dict[str, int]
    warnings: list[str]
    aside: dict[str, Counter[str]]
    # The heading before which a section ends.
    until: str


def import_source(
    file: str | Path,
    corpus: str | Path,
    *,
    id: str | None = None,
    title: str | None = None,
    language: str | None = None,
    encoding: str | None = None,
    section: str | None = None,
    images: str | Path | None = None,
    who: str | None = None,
) -> Imported:
    """Make a new source of a file, or of a folder of pages. `corpus` is made if need be."""
    file, store, who = Path(file), Store(corpus), clean(who or "") or user_name()
    source, name = reading.read(file, encoding), printable(file.resolve().name)
    if not re.search(r"\w", source.seed):
        raise RefereeError(f"{file}: there are no words in this file")
    source = section_of(source, section) if section else source
    id = _free_id(id or slug(section or name.partition(".")[0]), store)
    language, pictures = _language(source, language), scans.Scans()
    if images:
        folder = file if file.is_dir() else file.parent
        pages = {page: folder / page.file for page in pages_in(source.blocks)}
        pictures, unmatched = scans.attach(pages, Path(images), id)
        source.warnings += unmatched
    made = Writer(source.blocks, language)
    clauses = cut(made.body, language, id)
    accounting.check_words(made.body, source.seed)
    if empty := accounting.empty_pages(made.body):
        source.warnings.append(f"these pages yield no clause: {', '.join(empty)}")
    root = empty_tei(id, clean(title or ""), name, source.form, who, source.about)
    root[-1].set(XML + "lang", language)
    root[-1].append(made.body)
    if len(made.facsimile):
        root[-1].addprevious(made.facsimile)
    etree.cleanup_namespaces(root)
    for picture, content in pictures.items():
        store.write({picture: content()})
    seeds = _seeds(file, id, source.seed.encode())
    store.create(id, who, f"imported {name}", serialised(root), seeds)
    path = store.path(f"corpus/{id}.xml")
    marked, aside = accounting.counts(made.body), accounting.set_aside(made.body)
    warnings, until = source.warnings, source.until
    return Imported(id, path, source.form, language, clauses, marked, warnings, aside, until)


def _language(source: Source, given: str | None) -> str:
    declared = source.about.language
    language = given or _CODES.get(declared, declared) or language_of(source.seed)
    if not re.fullmatch("[a-z]{2,3}(-[A-Za-z0-9]{1,8})*", language):
        raise RefereeError(f"'{language}' is no language code: give --language, such as fr or ru")
    if language == "und":
        source.warnings.append("the language could not be told; --language gives it")
    return language


def _seeds(path: Path, id: str, seed: bytes) -> dict[str, bytes]:
    """The text, and each file as it came unless it is the same."""
    if path.is_dir():
        given = {f"{id}/{file.name}": file.read_bytes() for file in reading.files_of(path)}
    else:
        given = {id + path.suffix: path.read_bytes()}
    originals = {f"seeds/originals/{name}": data for name, data in given.items() if data != seed}
    return {f"seeds/{id}.txt": seed, **originals}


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
    sources = library.edition.source_files
    begins_a_clause = re.compile(rf"""xml:id=["']{id}\.""".encode()).search
    if id in {*sources, *library.files} or any(
        begins_a_clause(p.read_bytes()) for p in sources.values()
    ):
        raise RefereeError(f"the name '{id}' is taken by a source or a ruleset: give another --id")
    return id
