"""Finding words in the clauses, their translations and the glossary, in any inflected form."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.edition.apparatus import Term, glossary
from referee.edition.clause import Clause
from referee.edition.folders import Edition
from referee.edition.lemmas import Span, Token, occurrences, tokens
from referee.errors import RefereeError

_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


class Hit(NamedTuple):
    """A clause, and where the words stand in its text and in its translation."""

    clause: Clause
    in_text: list[Span]
    in_translation: list[Span]


def search(edition: Edition, phrases: Sequence[str]) -> list[Hit]:
    """The clauses that hold every one of the words or phrases, in the edition's order."""
    if not phrases or not all(re.search(r"\w", phrase) for phrase in phrases):
        raise RefereeError("give a word to search for")
    clauses = list(edition.clauses().values())
    texts = [(clause.text, clause.language) for clause in clauses]
    translations = [(_translation(clause), "en") for clause in clauses]
    found = [_find(phrase, texts + translations) for phrase in phrases]
    hits = []
    for n, clause in enumerate(clauses):
        in_text = [spans[n] for spans in found]
        in_translation = [spans[len(clauses) + n] for spans in found]
        if all(a or b for a, b in zip(in_text, in_translation, strict=True)):
            hits.append(Hit(clause, _merge(in_text), _merge(in_translation)))
    return hits


def look_up(edition: Edition, phrase: str) -> list[Term]:
    """The glossary's terms of which the whole phrase is a form."""
    return [
        term
        for term in glossary(edition).values()
        if any(
            (0, len(form.text)) in _find(phrase, [(form.text, form.language)])[0]
            for form in term.forms
        )
    ]


def uses(term: Term, clauses: Iterable[Clause]) -> list[Hit]:
    """The clauses whose own text holds a form of the term. Two senses of a word are not parted."""
    hits = []
    for clause in clauses:
        words = tokens(clause.text, clause.language)
        forms = (tokens(form.text, form.language) for form in term.forms_in(clause.language))
        if spans := _merge(occurrences(form, words) for form in forms):
            hits.append(Hit(clause, spans, []))
    return hits


def _translation(clause: Clause) -> str:
    return "" if clause.translation == clause.text else clause.translation


def _find(phrase: str, texts: Sequence[tuple[str, str]]) -> list[list[Span]]:
    # A Russian word need not wait for the French and English dictionaries to load.
    is_russian = _CYRILLIC.search(phrase)
    words = {
        (text, language): tokens(text, language)
        for text, language in texts
        if not is_russian or _CYRILLIC.search(text)
    }
    vocabulary: dict[str, list[Token]] = {}
    for (_, language), each in words.items():
        vocabulary.setdefault(language, []).extend(each)
    sought = {
        language: [_as_written(word, known) for word in tokens(phrase, language)]
        for language, known in vocabulary.items()
    }
    return [list(occurrences(sought[t[1]], words[t])) if t in words else [] for t in texts]


def _as_written(word: Token, vocabulary: list[Token]) -> Token:
    """No dictionary knows `ecartees`, but the texts' `écartées` tells its lemma."""
    more = {lemma for known in vocabulary if known.form == word.form for lemma in known.lemmas}
    return word._replace(lemmas=(*word.lemmas, *more))


def _merge(groups: Iterable[Iterable[Span]]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(span for group in groups for span in group):
        if merged and start < merged[-1][1]:
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return merged
