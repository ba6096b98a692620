"""What the edition asks of its files beyond TEI's own schema. Each rule is one function."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from referee.edition import alignment, apparatus
from referee.edition.clause import KINDS
from referee.edition.document import Document
from referee.edition.folders import BUILT_IN, Edition
from referee.edition.tei import XML, Element, corrected, original
from referee.edition.testimonies import Evidence
from referee.edition.view import View
from referee.errors import RefereeError
from referee.spelling import did_you_mean

ODD = BUILT_IN / "corpus" / "schema" / "referee.odd"
CLAUSE = "*[self::t:seg[@type='clause'] or self::t:row[@ana]]"
ID = re.compile(r"[a-z][a-z0-9]*([.-][a-z0-9]+)*")
HEADER = (
    "fileDesc/titleStmt/title[not(@type) or @type='main']",
    "fileDesc/titleStmt/respStmt",
    "fileDesc/publicationStmt/availability[@status]",
    "fileDesc/sourceDesc",
)
# Asked only of the built-in sources, which are cited, and whose provenance the edition vouches for.
SCHOLARLY_HEADER = (
    "fileDesc/titleStmt/title[@type='short']",
    "fileDesc/sourceDesc//idno[@type='seed']",
    "fileDesc/sourceDesc//note[@type='established']",
    "fileDesc/sourceDesc//note[@type='probable']",
    "fileDesc/sourceDesc//note[@type='unknown']",
    "profileDesc/creation/date[@type='text']",
    "profileDesc/creation/date[@type='game']",
    "encodingDesc/editorialDecl",
    "encodingDesc/refsDecl/citeStructure",
)

Faults = Iterator[tuple[Element, str]]


class Problem(NamedTuple):
    """A broken house rule. `place` is a file, with its line where that is known."""

    rule: str
    place: str
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message} ({self.rule})"


class Corpus:
    """What the rules need to know of all the files together."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.documents = [Document.read(path) for path in edition.source_files.values()]
        self.ids = {document.id: document.ids for document in self.documents}
        self.homes: dict[str, Document] = {}
        for document in self.documents:
            for clause in document.clauses:
                self.homes.setdefault(clause.get(XML + "id", ""), document)

    @cached_property
    def translated(self) -> set[str]:
        translations = apparatus.by_clause(self.edition, "translations")
        return {id for _, id, words in translations if words}


def problems(edition: Edition, *, only: object = None) -> list[Problem]:
    """Every breach of a house rule, or of `only` one. An unreadable file raises RefereeError."""
    corpus = Corpus(edition)
    found = [
        Problem(_name(rule), f"{document.path}:{element.sourceline}", message)
        for document in corpus.documents
        for rule in TEI_RULES
        if only in (None, rule)
        for element, message in rule(document, corpus)
    ]
    return found + [
        Problem(_name(rule), str(place), message)
        for rule in STAND_OFF_RULES
        if only in (None, rule)
        for place, message in rule(corpus)
    ]


def seed_comes_back(document: Document, corpus: Corpus) -> Faults:
    for idno in document.select("t:teiHeader//t:idno[@type='seed']"):
        name = Path(original(idno)).name
        folder = next(f for f in reversed(corpus.edition.folders) if f in document.path.parents)
        if (folder / "seeds" / name).is_file():
            seed = " ".join(_read(folder / "seeds" / name).split())
            for text in document.select("t:text"):
                if (view := View.original(text)).text != seed:
                    at = next(n for n, (a, b) in enumerate(zip_longest(view.text, seed)) if a != b)
                    node = view.position(at).node if at < len(view.text) else text
                    ours, theirs = (words[max(at - 20, 0) : at + 20] for words in (view.text, seed))
                    yield node, f"the TEI has '{ours}' where the seed has '{theirs}'"
        elif folder == BUILT_IN:
            yield idno, f"there is no seed '{name}'"


def header_is_complete(document: Document, corpus: Corpus) -> Faults:
    is_ours = document.path.parent == BUILT_IN / "corpus"
    for part in HEADER + SCHOLARLY_HEADER if is_ours else HEADER:
        if not document.select(re.sub(r"(^|/)(?=\w)", r"\1t:", f"teiHeader/{part}")):
            yield document.root, f"the header lacks {part}"
    if not document.select("t:text[ancestor-or-self::*/@xml:lang]"):
        yield document.root, "there is no <text> with an xml:lang"


def pointers_resolve(document: Document, corpus: Corpus) -> Faults:
    for element, attribute in document.pointers():
        for pointer in element.attrib[attribute].split():
            if target := document.resolve(pointer):
                source, id = target
                if source not in corpus.ids or (id and id not in corpus.ids[source]):
                    yield element, f"{attribute}='{pointer}' leads nowhere"


def values_are_declared(document: Document, corpus: Corpus) -> Faults:
    odd = Document.read(ODD)
    for attribute in odd.select("//t:attDef[t:valList/@type='closed']"):
        tag, name = odd.select("../..", attribute)[0].get("ident"), attribute.attrib["ident"]
        values = [item.attrib["ident"] for item in odd.select(".//t:valItem", attribute)]
        for element in document.select(f"//t:{tag}[@{name}]"):
            if element.get(name) not in values:
                yield element, f"the {name} of a {tag} is one of: {', '.join(values)}"


def ids_are_well_formed(document: Document, corpus: Corpus) -> Faults:
    for clause in document.clauses:
        if not ID.fullmatch(id := clause.get(XML + "id", "")):
            yield clause, f"the id '{id}' is not lower-case words joined by dots and hyphens"


def ids_are_unique(document: Document, corpus: Corpus) -> Faults:
    for clause in document.clauses:
        if (home := corpus.homes[id := clause.get(XML + "id", "")]) is not document:
            yield clause, f"the id '{id}' is taken in {home.path.name}"


def kinds_are_known(document: Document, corpus: Corpus) -> Faults:
    for clause in document.clauses:
        if (kind := clause.get("ana", "").removeprefix("#")) not in KINDS:
            yield clause, f"no kind of clause is called '{kind}'{did_you_mean(kind, KINDS)}"


def clauses_do_not_nest(document: Document, corpus: Corpus) -> Faults:
    for clause in document.select(f"//{CLAUSE}//{CLAUSE}"):
        yield clause, "this clause is inside another"


def clauses_have_words(document: Document, corpus: Corpus) -> Faults:
    for clause in document.clauses:
        if not corrected(clause):
            yield clause, "this clause is empty"


def words_are_in_clauses(document: Document, corpus: Corpus) -> Faults:
    for text in document.select("t:text"):
        view = View.corrected(text)
        rest = list(view.text)
        exempt = "//t:head | //t:row[@role and not(@ana)] | //t:div[@type='out-of-scope']"
        for element in [*document.clauses, *document.select(exempt)]:
            start, end = view.span(element) or (0, 0)
            rest[start:end] = "\0" * (end - start)
        for words in re.finditer(r"\w[^\0]*", "".join(rest)):
            yield view.position(words.start()).node, f"'{words[0][:40].strip()}' is in no clause"


def clauses_are_translated(document: Document, corpus: Corpus) -> Faults:
    path = f"t:text[not(lang('en'))]//{CLAUSE}[not(@cert='low' and @resp='#suggester')]"
    for clause in document.select(path):
        if (id := clause.get(XML + "id")) not in corpus.translated:
            yield clause, f"'{id}' has no translation"


def doubts_have_evidence(document: Document, corpus: Corpus) -> Faults:
    # What came with an imported file is as its own editors left it.
    theirs = (
        "//t:sourceDesc//t:respStmt[@xml:id] | //*[@xml:id='editors'][../*/@xml:id='suggester']"
    )
    outsiders = {f"#{each.get(XML + 'id')}" for each in document.select(theirs)}
    for choice in document.select("//t:choice[t:corr]"):
        if outsiders.intersection(
            (corr := document.select("t:corr", choice)[0]).get("resp", "").split()
        ):
            continue
        # A list number, or 'Il' misread as '11', puts no figure of a rule in doubt.
        figures = [] if document.select("ancestor::t:label", choice) else _figures(corrected(corr))
        is_figure = figures and figures != _figures(original(choice))
        evidence = document.select("following-sibling::*[1]/self::t:note[@type='evidence']", choice)
        if (is_figure or corr.get("cert") != "high") and not evidence:
            yield choice, f"the correction '{corrected(corr)}' needs a note of evidence after it"


def implied_names_its_clause(document: Document, corpus: Corpus) -> Faults:
    for clause in document.select(f"//{CLAUSE}[@subtype='implied']"):
        ids = [pointer.rpartition("#")[2] for pointer in clause.get("source", "").split()]
        if not ids or not all(id in corpus.homes for id in ids):
            yield clause, "an implied clause names in its source the clauses that imply it"


def supplied_has_a_basis(document: Document, corpus: Corpus) -> Faults:
    basis = "t:note[@type='basis'][@resp][normalize-space()]"
    for clause in document.select(f"//{CLAUSE}[@subtype='supplied'][not({basis})]"):
        yield clause, "a supplied clause needs a note of type 'basis', with a resp"


def supplements_are_marked(document: Document, corpus: Corpus) -> Faults:
    if document.path.parent.name == "supplements":
        for clause in document.select(f"//{CLAUSE}[not(@subtype)]"):
            yield clause, "a supplement's clause is 'implied' or 'supplied', and never stated"


def quotations_are_assigned(document: Document, corpus: Corpus) -> Faults:
    for div in document.select("//t:div[@type='quotation'][not(@subtype and @cert)]"):
        yield div, "a quotation needs its game in subtype, and a cert"


def annotations_name_clauses(corpus: Corpus) -> Iterator[tuple[Path | str, str]]:
    for place, id in _annotated(corpus.edition):
        if id not in corpus.homes:
            yield place, f"there is no clause '{id}'{did_you_mean(id, corpus.homes)}"


def translations_follow_source(corpus: Corpus) -> Iterator[tuple[Path | str, str]]:
    for path, id, _ in apparatus.by_clause(corpus.edition, "translations"):
        if id in corpus.homes and (home := corpus.homes[id].id) != path.stem:
            yield path, f"the translation of '{id}' belongs in {home}.toml"


def testimonies_have_a_subject(corpus: Corpus) -> Iterator[tuple[Path | str, str]]:
    marked = {
        subject: {
            element.get(XML + "id")
            for document in corpus.documents
            for element in document.select(f"//t:{tag}/ancestor-or-self::*[@xml:id]")
        }
        for subject, tag in (("corrections", "corr"), ("gaps", "gap"))
    }
    known = marked | {"clauses": set(corpus.homes)}
    evidence = Evidence(corpus.edition)
    for each in evidence.every():
        if each.subject == "readings":
            continue  # The audit knows the readings.
        if each.about not in known[each.subject]:
            yield each.path, f"'{each.about}' is none of the {each.subject}"
        elif (home := each.about.partition(".")[0]) != each.path.stem:
            yield each.path, f"a testimony on '{each.about}' belongs in {home}.toml"
    for path in corpus.edition.files("annotations/testimonies/*.toml.txt"):
        yield path, "this file is not read, since its name does not end in .toml"
    for id in sorted(evidence.conventions() - corpus.homes.keys()):
        yield "conventions", f"there is no clause '{id}'{did_you_mean(id, corpus.homes)}"


def _annotated(edition: Edition) -> Iterator[tuple[Path | str, str]]:
    for kind in "translations", "notes", "summaries":
        yield from ((path, id) for path, id, _ in apparatus.by_clause(edition, kind))
    for parallel in apparatus.parallels(edition):
        yield from ((f"parallels.{parallel.id}", id) for id in parallel.clauses)
    for binding in alignment.bindings(edition):
        also = alignment.ids(binding.value.get("also"))
        yield from ((binding.path, id) for id in (binding.id, *also))
    yield from ((entry.path, entry.id) for entry in alignment.fingerprints(edition))
    for crux in alignment.cruxes(edition):
        yield from ((crux.path, id) for id in alignment.ids(crux.value.get("clauses")))


def _figures(words: str) -> list[str]:
    return re.findall(r"\d+", words)


def _read(seed: Path) -> str:
    try:
        return seed.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise RefereeError(f"{seed}: save this file as UTF-8") from None


def _name(rule: Callable[..., object]) -> str:
    return rule.__name__.replace("_", "-")


TEI_RULES = (
    seed_comes_back,
    header_is_complete,
    pointers_resolve,
    values_are_declared,
    ids_are_well_formed,
    ids_are_unique,
    kinds_are_known,
    clauses_do_not_nest,
    clauses_have_words,
    words_are_in_clauses,
    clauses_are_translated,
    doubts_have_evidence,
    implied_names_its_clause,
    supplied_has_a_basis,
    supplements_are_marked,
    quotations_are_assigned,
)
STAND_OFF_RULES = (annotations_name_clauses, translations_follow_source, testimonies_have_a_subject)
