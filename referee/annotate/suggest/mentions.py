"""The cards, amounts and glossary terms that a clause mentions."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spacy.matcher import Matcher
from spacy.tokens import Span
from spacy.util import filter_spans

from referee.annotate.suggest.tokens import Phrases, analysed
from referee.edition.apparatus import Term
from referee.edition.lemmas import pipeline


def _by_word(table: str) -> dict[str, str]:
    rows = (row.split() for row in table.split(","))
    return {word: value for value, *words in rows for word in words}


# Words are lemmas, without accents.
_NUMBERS = _by_word(
    """2 deux two два, 3 trois three три, 4 quatre four четыре, 5 cinq five пять, 6 six шесть,
    7 sept seven семь, 8 huit eight восемь, 9 neuf nine девять, 10 dix ten десять, 11 onze eleven,
    12 douze twelve, 13 treize thirteen тринадцать, 14 quatorze, 15 quinze fifteen, 16 seize,
    20 vingt twenty двадцать, 30 trente thirty тридцать, 40 quarante forty сорок, 50 cinquante,
    60 soixante, 100 cent hundred сто"""
)
# These go by their spelling, since the lemma of "des" is "un".
_ONE = ("un", "une", "one", "один", "одна", "одну", "одно", "однои", "одного")
_RANKS = _by_word(
    """A as ace туз, K roi king король, Q dame queen дама, J valet jack knave валет, 10 десятка,
    9 девятка, 8 восьмерка, 7 семерка, 6 шестерка, 2 двоика"""
)
_LETTERS = dict(zip("ткдв", "AKQJ", strict=True))
_SUITS = _by_word(
    """♥ ♥ coeur heart червы червь, ♦ ♦ carreau diamond бубен бубны бубна, ♣ ♣ trefle club трефа
    трефы треф, ♠ ♠ pique spade пика пик"""
)
_COUNTERS = _by_word("fiche fiche фишка, jeton jeton counter жетон, point point очко, trou trou")
_UNITS = _COUNTERS | _by_word("trick levee pli trick взятка, card carte card карта")


class Mention(NamedTuple):
    """`type` is `card`, `amount` or `term`, and `value` is `J♦`, `2 fiche` or a term's id."""

    start: int
    end: int
    type: str
    value: str


class Mentions:
    def __init__(self, terms: Iterable[Term], language: str) -> None:
        self.language = language
        forms = ((t.id, form.text) for t in terms for form in t.forms_in(language[:2]))
        self.terms = Phrases(forms, language)
        self._matcher = Matcher(pipeline("xx").vocab)
        number = {"LEMMA": {"IN": list(_NUMBERS)}}
        suit = {"LEMMA": {"IN": list(_SUITS)}}
        of = {"NORM": {"IN": ["de", "of"]}}
        self._add("card", [{"LEMMA": {"IN": list(_RANKS)}}, of | {"OP": "?"}, suit])
        self._add("card", [{"LEMMA": {"IN": [*_NUMBERS, *map(str, range(2, 11))]}}, of, suit])
        self._add("card", [{"ORTH": {"IN": [*"♥♦♣♠"]}, "SPACY": False}, {"LENGTH": {"<=": 2}}])
        unit = {"LEMMA": {"IN": list(_UNITS)}}
        self._add("amount", [{"IS_DIGIT": True}, unit])
        self._add("amount", [number, {"NORM": {"IN": ["-", "et"]}, "OP": "?"}, number, unit])
        self._add("amount", [number, unit])
        self._add("amount", [{"NORM": {"IN": _ONE}}, {"LEMMA": {"IN": list(_COUNTERS)}}])

    def _add(self, label: str, pattern: list[object]) -> None:
        self._matcher.add(label, [pattern])  # type: ignore[list-item]

    def find(self, text: str) -> Iterator[Mention]:
        found = self._matcher(analysed(text, self.language), as_spans=True)
        valued = {span: value for span in found if (value := _value(span))}
        for span in filter_spans([*valued, *self.terms.find(text)]):
            kind, value = (span.label_, valued[span]) if span in valued else ("term", span.label_)
            yield Mention(span.start_char, span.end_char, kind, value)


def _value(span: Span) -> str | None:
    first, last = span[0].lemma_, span[-1].lemma_
    if span.label_ == "amount":
        figures = [first] if first.isdecimal() else [_NUMBERS.get(t.lemma_, "0") for t in span[:-1]]
        high, low = int(figures[0]) or 1, int(figures[-1]) if len(figures) > 1 else 0
        return f"{high * low if low > high else high + low} {_UNITS[last]}"
    if first in _SUITS:
        rank, suit = _LETTERS.get(span[-1].lower_, span[-1].text), first
    else:
        rank, suit = _RANKS.get(first) or _NUMBERS.get(first, first), _SUITS[last]
    return rank + suit if re.fullmatch("[AKQJ2-9]|10", rank) else None
