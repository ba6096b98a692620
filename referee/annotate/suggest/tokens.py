"""A text as a spaCy document, and finding listed phrases in it in any of their forms."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc, Span
from spacy.util import filter_spans

from referee.edition.lemmas import lemmas, pipeline, plain

# spaCy's French tokenizer takes seconds to load, and its exceptions suit clean text, not OCR.
_TOKEN = re.compile(r"\d+|[^\W\d](?:[^\W\d]|[\u0300-\u036f])*|\.{2,}|\S")


@lru_cache(maxsize=4096)
def analysed(text: str, language: str) -> Doc:
    """Each token has its plain form and its likeliest lemma. Spaces in `text` must be single."""
    tokens = list(_TOKEN.finditer(text))
    words = [token[0] for token in tokens]
    doc = Doc(
        pipeline("xx").vocab,
        words=words,
        spaces=[text[token.end() : token.end() + 1] == " " for token in tokens],
        lemmas=[lemmas(word, language)[0] if word[0].isalpha() else word for word in words],
    )
    for token, word in zip(doc, words, strict=True):
        token.norm_ = plain(word) or word
    return doc


class Phrases:
    """Labelled phrases. Where several overlap in a text, the longest is found."""

    def __init__(self, labelled: Iterable[tuple[str, str]], language: str) -> None:
        self.language = language
        self._matcher = PhraseMatcher(pipeline("xx").vocab, attr="LEMMA")
        for label, phrase in labelled:
            for spelling in {phrase, phrase.replace("'", "’")}:
                self._matcher.add(label, [analysed(spelling, language)])

    def find(self, text: str) -> Iterator[Span]:
        yield from filter_spans(self._matcher(analysed(text, self.language), as_spans=True))
