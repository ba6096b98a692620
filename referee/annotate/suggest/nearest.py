"""The clauses most like a given one: by their words or, in another language, the glossary's."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import hypot, log

from referee.annotate.suggest.mentions import Mentions
from referee.annotate.suggest.tokens import analysed
from referee.edition import Clause
from referee.edition.apparatus import Term

FAINTEST = 0.15


class NearestClauses:
    def __init__(self, clauses: Iterable[Clause], terms: Iterable[Term]) -> None:
        glossary = list(terms)
        self._mentions = cache(lambda language: Mentions(glossary, language))
        self._index = [
            (clause, self._features(clause.text, clause.language))
            for clause in clauses
            if clause.normative and clause.status in ("stated", "restored")
        ]
        counts = Counter(feature for _, features in self._index for feature in features)
        self._weights = {f: log(1 + len(self._index) / count) for f, count in counts.items()}

    def find(self, text: str, language: str) -> list[Clause]:
        """The best three in the text's language, then the best two in any other."""
        own = self._features(text, language)
        same, other = [], []
        for clause, features in self._index:
            if clause.language == language:
                same.append((self._likeness(own, features), clause))
            else:
                other.append((self._likeness(_shared(own), _shared(features)), clause))
        return [
            clause
            for scored, most in ((same, 3), (other, 2))
            for score, clause in sorted(scored, key=lambda pair: -pair[0])[:most]
            if score > FAINTEST
        ]

    def _features(self, text: str, language: str) -> frozenset[str]:
        """Lemmas, and what holds in any language: terms, cards and units, marked with `=`."""
        mentions = self._mentions(language)
        shared = [term.label_ for term in mentions.terms.find(text)]
        shared += [each.value for each in mentions.find(text) if each.type != "term"]
        words = (token.lemma_ for token in analysed(text, language) if len(token) > 2)
        return frozenset([*words, *(f"={each}" for each in shared)])

    def _likeness(self, a: frozenset[str], b: frozenset[str]) -> float:
        def length(features: frozenset[str]) -> float:
            return hypot(*(self._weights.get(feature, 0) for feature in sorted(features)))

        return length(a & b) ** 2 / (length(a) * length(b)) if a & b else 0


def _shared(features: frozenset[str]) -> frozenset[str]:
    return frozenset(feature for feature in features if feature[0] == "=")
