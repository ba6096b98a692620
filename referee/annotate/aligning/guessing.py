"""What a table's rows and columns may stand for in a parent, and a guess at each from its words.

A row's meaning is a price, such as `simple overtrick`, or a clause and one of its figures, such as
`besigue.fours values.K`. A column's is `any`, or its keys with commas between.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations

from referee.annotate.aligning.ruleset_file import RulesetFile, functions_of
from referee.logs.cards import read_rank, read_suit
from referee.logs.vocabulary import Phrases, figure_of
from referee.logs.wording import Writer
from referee.spelling import fold
from referee.table.cards import SUITS

ANY = "any"
# Books print the red suits hollow.
_SOLID = str.maketrans("♤♧♢♡", "♠♣♦♥")


class Meanings:
    def __init__(self, ruleset: RulesetFile) -> None:
        self.ruleset, plan = ruleset, ruleset.parent
        self.terms = {key: term.qualifiers for key, term in plan.agreed.items() if not term.choices}
        self.qualifiers = [*dict.fromkeys(q for each in self.terms.values() for q in each)]
        self._vocabulary = ruleset.library.grammar(plan.id).vocabulary
        self._written: Phrases[str] = Phrases()
        for word in *self.terms, *self.qualifiers:
            self._written.add_as_written(word, word)
        self.figures = {
            f"{id} {name}": figure
            for id, bound in ruleset.rules.items()
            for binding in functions_of(bound)
            for name, figure in binding.figures.items()
        }

    def for_prices(self) -> dict[str, dict[str, str]]:
        """Each price in words, under its contract."""
        say = Writer(self._vocabulary, "en").price
        groups: dict[str, dict[str, str]] = {}
        for term, qualifiers in self.terms.items():
            items = {f"{term} {q}": f"{say(term)}: {say(q)}" for q in qualifiers if q != "SUIT"}
            groups[say(term)] = {term: say(term)} | items
        return groups

    def for_rows(self) -> dict[str, dict[str, str]]:
        """The prices, and then each figure under its clause."""
        groups = self.for_prices()
        for meaning, figure in self.figures.items():
            id, name = meaning.split()
            clause = self.ruleset.words_of(id)
            group = groups.setdefault(f"{(clause.translation or clause.text)[:70]} ({id})", {})
            if whole := name.rpartition(".")[0]:
                group[f"{id} {whole}"] = f"{id}: {whole}, one in each column"
            group[meaning] = f"{id}: {name}, at present {figure}"
        return groups

    def for_columns(self) -> list[str]:
        suits = [*SUITS, *map(", ".join, combinations(SUITS, 2))] * ("SUIT" in self.qualifiers)
        words = [word for word in self.qualifiers if word != "SUIT"]
        return [ANY, *map(str, suits), *words, *self._keys()]

    def _keys(self) -> list[str]:
        """The last part of each figure's name, where it is one of a table."""
        names = (meaning.split()[1].partition(".") for meaning in self.figures)
        return [*dict.fromkeys(key for _, _, key in names if key)]

    def of_column(self, head: str) -> str:
        words = _words(head)
        suits = [suit for word in words if _may_name(word) and (suit := read_suit(word))]
        items = [q for found in self._phrases(words) for q in found if q in self.qualifiers]
        keys = [" ".join([*filter(None, [suit]), *items]) for suit in dict.fromkeys(suits) or [""]]
        names = (key for key in self._keys() if fold(key) in _features(head))
        return ", ".join(keys) or next(names, "")

    def of_rows(self, titles: Iterable[str]) -> Iterator[str]:
        """A row that names no contract, such as "Three honours", belongs to the last that did."""
        known, term, used = self._known_rows(), "", set[str]()
        for title in titles:
            found = list(self._phrases(_words(title)))
            named = next((word for each in found for word in each if word in self.terms), "")
            items = [word for each in found for word in each if word in self.qualifiers]
            is_in_doubt = any(len(each) > 1 for each in found)
            own = named or term
            guess = (
                " ".join([own, *items]) if found and {*items} <= {*self.terms.get(own, ())} else ""
            )
            if is_in_doubt or not own or not guess or guess in used:
                left = {meaning: words for meaning, words in known.items() if meaning not in used}
                guess = _likest(title, left) or (named if named not in used else "")
            # What follows a row that could not be guessed may belong to it.
            term = guess.partition(" ")[0] if guess.partition(" ")[0] in self.terms else ""
            used.add(guess)
            yield guess

    def _phrases(self, words: list[str]) -> Iterator[list[str]]:
        """What each phrase may mean, of the prices and the words that follow them."""
        books, at = (self._written, self._vocabulary.book("words")), 0
        while at < len(words):
            found = [each for book in books for each in book.at(words, at)]
            at = max((end for _, end in found), default=at + 1)
            longest = dict.fromkeys(meaning for meaning, end in found if end == at)
            if own := [word for word in longest if word in (*self.terms, *self.qualifiers)]:
                yield own

    def _known_rows(self) -> dict[str, set[str]]:
        """The words for each row of the tariffs that the parent knows, and for each figure."""
        plan, edition = self.ruleset.parent, self.ruleset.draft.edition
        rows = [cell.row for binding in plan.bindings for cell in binding.cells]
        rows += [row for id in plan.offers for row in self.ruleset.library.tariff(id).rows]
        known = {}
        for row in dict.fromkeys(row for row in rows if row.price and row.clause):
            known[row.price] = _features(
                f"{row.title} {edition.clause(row.clause, plan.cites).text}"
            )
        for meaning in () if known else self.figures:
            id, name = meaning.split()
            clause, key = self.ruleset.words_of(id), name.rpartition(".")[2]
            known[meaning] = _features(f"{clause.text} {clause.translation}") | {f"={fold(key)}"}
        return known


def _words(text: str) -> list[str]:
    return re.findall(r"[♠♣♦♥]|\w+", text.translate(_SOLID))


def _may_name(word: str) -> bool:
    """A lone letter is a suit or a rank in a log, and seldom in a book."""
    return len(word) > 1 or not word.isalpha()


def _features(text: str) -> set[str]:
    words = [*filter(_may_name, _words(text))]
    ranks = (read_rank(word) or read_rank(word.removesuffix("s")) for word in words)
    figures = (fold(figure_of(word)) for word in words)
    return {*(f for f in figures if len(f) > 2 or f.isdecimal()), *map(fold, filter(None, ranks))}


def _likest(title: str, known: dict[str, set[str]]) -> str:
    """The one that has most of the title's words, if it has two and no other has as many."""
    sought = _features(title)
    sought |= {f"={word}" for word in sought}
    counts = Counter({meaning: len(words & sought) for meaning, words in known.items()})
    (best, most), (_, second), *_ = [*counts.most_common(2), ("", 0), ("", 0)]
    return best if most > max(second, 1) else ""
