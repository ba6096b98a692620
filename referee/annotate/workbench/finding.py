"""Finding words in a source that is being edited."""

import re
from functools import lru_cache

from referee.annotate.draft import Draft
from referee.edition.lemmas import lemmas, plain

_WORD = re.compile(r"\d+|[^\W\d](?:[^\W\d]|[\u0300-\u036f])*")


def find(draft: Draft, words: str) -> list[str]:
    """The source's clauses that hold all these words, however spelt or inflected."""
    language = draft.language
    sought, letters = _read(words, language)
    readings = ((id, _read(draft.words(id), language)) for id in draft.clauses())
    return [id for id, (has, text) in readings if (sought and sought <= has) or letters in text]


# By its words, so that a search reads again only the clauses that have changed since the last.
@lru_cache(maxsize=100_000)
def _read(text: str, language: str) -> tuple[frozenset[str], str]:
    """A text's lemmas and figures, and its plain letters."""
    found = (word if word.isdigit() else lemmas(word, language)[0] for word in _WORD.findall(text))
    return frozenset(found), " ".join(map(plain, text.split()))
