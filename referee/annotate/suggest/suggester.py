"""The rules for one source, with what they learn from the others."""

from functools import cached_property, lru_cache

from referee.annotate.suggest.mentions import Mentions
from referee.annotate.suggest.nearest import NearestClauses
from referee.annotate.suggest.ocr_errors import Proofreader
from referee.edition import Clause, Edition
from referee.edition.apparatus import Term, glossary


class Suggester:
    """The rules, with what they learn from the accepted clauses of other sources."""

    def __init__(self, clauses: tuple[Clause, ...], terms: tuple[Term, ...], language: str) -> None:
        self.clauses, self.terms, self.language = clauses, terms, language
        self.mentions = Mentions(terms, language)
        texts = [clause.text for clause in clauses if clause.language == language]
        texts += [form.text for term in terms for form in term.forms_in(language)]
        self.proofreader = Proofreader(texts, language)

    @cached_property
    def nearest(self) -> NearestClauses:
        return NearestClauses(self.clauses, self.terms)


def suggester_for(edition: Edition, source: str, language: str) -> Suggester:
    """The source itself is not read, since it changes with every edit."""
    sources = (edition.source(id) for id in edition.source_files if id != source)
    others = (c for each in sources for c in each.clauses.values() if not c.suggested)
    terms = tuple(glossary(edition).values())
    return _suggester(tuple(others), terms, language)


_suggester = lru_cache(maxsize=4)(Suggester)
