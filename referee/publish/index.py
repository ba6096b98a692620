"""The search index: every clause, term, game and section of the manual, and their lemmas."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import lxml.html

from referee.edition.lemmas import plain
from referee.publish.contents import Contents
from referee.publish.glossing import lemmatiser
from referee.report.html import compact


class Entry(NamedTuple):
    """`name` is an id, which is found as it stands."""

    kind: str
    url: str
    title: str
    name: str
    texts: list[tuple[str, str]]


def search_index(contents: Contents, manual: Iterable[Path]) -> str:
    """`manual` are built pages. `lemmas` has, by language, those of each form in the texts."""
    entries = [*_edition(contents), *(entry for page in manual for entry in _sections(page))]
    words: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        for language, text in (*entry.texts, ("en", entry.title)):
            words[language].update(re.findall(r"[\w\u0300-\u036f]+", text))
    forms = {language: _forms(each, language) for language, each in words.items()}
    return compact({"entries": [entry._asdict() for entry in entries], "lemmas": forms})


def _forms(words: set[str], language: str) -> dict[str, list[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    with lemmatiser(language) as lemmas:
        for word in sorted(words):
            found[plain(word)].update(lemmas(word))
    return {form: sorted(each - {form}) for form, each in found.items()}


def _edition(contents: Contents) -> Iterator[Entry]:
    for id, plan in contents.plans.items():
        yield Entry("Games", f"games/{id}.html", plan.title, id, [])
    for id, term in contents.glossary.items():
        languages = dict.fromkeys(form.language for form in term.forms)
        starred = {form: "*" * (not form.attested) + form.text for form in term.forms}
        texts = [(each, ", ".join(starred[f] for f in term.forms_in(each))) for each in languages]
        yield Entry("Glossary", f"glossary.html#{id}", term.definition, id, texts)
    for id, clause in contents.clauses.items():
        texts = [(clause.language, clause.text)]
        if clause.translation not in ("", clause.text):
            texts.append(("en", clause.translation))
        kind = "The editors' supplements" if contents.is_supplement(clause.source) else "Clauses"
        yield Entry(kind, f"sources/{clause.source}.html#{id}", clause.citation, id, texts)
    for anchor, (rules, crux) in contents.cruxes.items():
        title = contents.plans[rules].title
        yield Entry("Cruxes", f"cruxes.html#{anchor}", title, crux.id, [("en", crux.question)])


def _sections(page: Path) -> Iterator[Entry]:
    sections: list[tuple[str, str, list[str]]] = []
    for article in lxml.html.fromstring(page.read_text(encoding="utf-8")).iter("article"):
        for element in article.iterfind("*"):
            words = " ".join(element.text_content().replace("¶", "").split())
            if element.tag in ("h1", "h2", "h3", "h4"):
                sections.append((element.get("id", ""), words, []))
            elif sections:
                sections[-1][2].append(words)
    for anchor, heading, texts in sections:
        title = " · ".join(dict.fromkeys([sections[0][1], heading]))
        yield Entry("Manual", f"{page.name}#{anchor}", title, "", [("en", " ".join(texts))])
