"""The cards, amounts and glossary terms that a clause mentions."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spacy.matcher import Matcher
from spacy.tokens import Doc, Span
from spacy.util import filter_spans

from referee.annotate.suggest.tokens import Phrases, analysed
from referee.edition.apparatus import Term
from referee.edition.lemmas import pipeline
from referee.edition.numerals import numerals


def _by_word(table: str) -> dict[str, str]:
    rows = (row.split() for row in table.split(","))
    return {word: value for value, *words in rows for word in words}


# Words are lemmas, without accents.
_RANKS = _by_word(
    """A as ace туз, K roi king король, Q dame queen дама, J valet jack knave валет, 10 десятка,
    9 девятка, 8 восьмерка, 7 семерка, 6 шестерка, 2 двоика"""
)
_OF = ["de", "of"]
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
        suit, of = {"LEMMA": {"IN": list(_SUITS)}}, {"NORM": {"IN": _OF}, "OP": "?"}
        self._add("card", [{"LEMMA": {"IN": list(_RANKS)}}, of, suit])
        self._add("card", [{"ORTH": {"IN": [*"♥♦♣♠"]}, "SPACY": False}, {"LENGTH": {"<=": 2}}])

    def _add(self, label: str, pattern: list[object]) -> None:
        self._matcher.add(label, [pattern])  # type: ignore[list-item]

    def find(self, text: str) -> Iterator[Mention]:
        doc = analysed(text, self.language)
        found = self._matcher(doc, as_spans=True)
        valued = {span: card for span in found if (card := _card(span))}
        valued.update(_numbered(doc, self.language))
        for span in filter_spans([*valued, *self.terms.find(text)]):
            kind, value = (span.label_, valued[span]) if span in valued else ("term", span.label_)
            yield Mention(span.start_char, span.end_char, kind, value)


def _card(span: Span) -> str | None:
    first, last = span[0].lemma_, span[-1].lemma_
    if first in _SUITS:
        rank, suit = _LETTERS.get(span[-1].lower_, span[-1].text), first
    else:
        rank, suit = _RANKS[first], _SUITS[last]
    return rank + suit if re.fullmatch("[AKQJ2-9]|10", rank) else None


def _numbered(doc: Doc, language: str) -> Iterator[tuple[Span, str]]:
    """Amounts, and the cards that a number names."""
    for value, start, end in numerals(doc.text, language):
        number = doc.char_span(start, end)
        if number is None or not (after := doc[number.end : number.end + 2]):
            continue
        # "Une carte" is only a card, but "une fiche" is a price.
        units = _COUNTERS if value == 1 and not number[0].is_digit else _UNITS
        if unit := units.get(after[0].lemma_):
            yield Span(doc, number.start, number.end + 1, "amount"), f"{value} {unit}"
        elif 2 <= value <= 10 and after[0].norm_ in _OF and (suit := _SUITS.get(after[-1].lemma_)):
            yield Span(doc, number.start, after.end, "card"), f"{value}{suit}"
