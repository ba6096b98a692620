"""The words of a log, as data: the files `words.toml`, and finding their phrases in a line.

A file has sections, in which each meaning has its phrases in each language:

    [verbs]
    took.fr = "fait, font, a/ont pris, remport~ [les]"

Commas part the phrases, `/` the choices for one word, and brackets a word that may be left out.
`~` stands for any ending. The first phrase is the one that the referee itself writes. The manual's
page "A game's words" has the rest.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, Generic, TypeVar

from referee.edition import read_toml
from referee.errors import RefereeError
from referee.languages import LANGUAGES
from referee.logs.tokens import Tokens, pieces, stems, words_of
from referee.spelling import did_you_mean, fold

T = TypeVar("T")
CORE = Path(__file__).with_name("words.toml")
# The manual says what each is for.
SECTIONS = (
    *("verbs", "headers", "reversed", "inverted", "idle", "units", "models", "samples", "grammar"),
    *(
        "words",
        "cards",
        "ranks",
        "suits",
        "numbers",
        "pools",
        "rulesets",
        "holes",
        "ordinals",
        "owned",
    ),
)
# Each section, its meanings, and their phrases in each language.
Table = dict[str, dict[str, dict[str, str]]]


class Phrases(Generic[T]):
    """Phrases and what they mean, as a tree of their words."""

    def __init__(self) -> None:
        self._root: dict[Any, Any] = {}

    @classmethod
    def of(cls, phrase: str) -> "Phrases[str]":
        one: Phrases[str] = Phrases()
        one.add(phrase, phrase)
        return one

    def add(self, phrase: str, meaning: T) -> None:
        """A phrase in the notation of words.toml."""
        nodes = [self._root]
        for slot in phrase.split():
            choices = slot.strip("[]").split("/")
            onward = [_grown(node, choice) for node in nodes for choice in choices]
            nodes = onward + nodes if slot.startswith("[") else onward
        for node in nodes:
            node.setdefault(None, []).append(meaning)

    def add_as_written(self, phrase: str, meaning: T) -> None:
        _grown(self._root, phrase).setdefault(None, []).append(meaning)

    def at(self, words: Tokens, start: int) -> list[tuple[T, int]]:
        """The meanings of the phrases that begin here, with their ends: the longest first, then
        a whole word before a stem, then in the order of adding."""
        found: list[tuple[T, int]] = []
        nodes = [self._root]
        for end in range(start, len(words)):
            for keys in _keys(words[end]):
                nodes = [node[key] for node in nodes for key in keys if key in node]
            if not nodes:
                break
            found[:0] = [(meaning, end + 1) for node in nodes for meaning in node.get(None, ())]
        return found

    def whole(self, words: Tokens) -> list[T]:
        return [meaning for meaning, end in self.at(words, 0) if end == len(words)]


def _grown(node: dict[Any, Any], text: str) -> dict[Any, Any]:
    for piece in _pieces_of(text):
        node = node.setdefault(piece, {})
    return node


@lru_cache(maxsize=4096)
def _pieces_of(text: str) -> list[str]:
    return [piece for word in words_of(text) for piece in pieces(word)]


@lru_cache(maxsize=4096)
def _keys(word: str) -> list[tuple[str, ...]]:
    """Each piece of a word is looked up as it is, as a figure, and by its stems."""
    return [
        tuple(dict.fromkeys([piece, figure_of(piece), *(f"{stem}~" for stem in stems(piece))]))
        for piece in pieces(word)
    ]


def figure_of(word: str) -> str:
    """A number that is written out, as figures. Any other word stays as it is."""
    return _numbers().get(fold(word), word)


@cache
def _numbers() -> dict[str, str]:
    return {fold(phrase): number for number, _, phrase in core().phrases("numbers")}


class Vocabulary:
    """Of several files, the first has the first word. Before them all come the `own` words of
    a ruleset and of its events' fields, each with its meaning."""

    def __init__(self, tables: Iterable[Table], own: Iterable[tuple[str, str]] = ()) -> None:
        self.tables = list(tables)
        self.own = list(own)
        self.book = cache(self._book)

    def phrases(self, section: str, *meanings: str) -> Iterator[tuple[str, str, str]]:
        """The meaning, the language and the phrase of a whole section, or of some meanings."""
        for table in self.tables:
            entries = table.get(section, {})
            for meaning in meanings or entries:
                for language, text in entries.get(meaning, {}).items():
                    yield from ((meaning, language, each.strip()) for each in text.split(","))

    def _book(self, section: str, *meanings: str) -> Phrases[str]:
        book: Phrases[str] = Phrases()
        for phrase, meaning in self.own if section == "words" else ():
            if meaning in meanings or not meanings:
                book.add_as_written(phrase, meaning)
                book.add_as_written(f"{phrase}~", meaning)
        for meaning, _, phrase in self.phrases(section, *meanings):
            book.add(phrase, meaning)
        return book

    @cached_property
    def languages(self) -> Phrases[str]:
        """The language of each verb and key."""
        book: Phrases[str] = Phrases()
        for _, language, phrase in chain(self.phrases("verbs"), self.phrases("headers")):
            book.add(re.split("[…>]", phrase)[0], language)
        return book

    def usual(self, section: str, meaning: str, language: str) -> str | None:
        """The phrase that the referee writes."""
        found = (p for _, each, p in self.phrases(section, meaning) if each == language)
        return next(found if section in ("samples", "models") else map(plain, found), None)

    def is_usual(self, section: str, text: str) -> bool:
        """Whether the referee itself would write this, in some language."""
        meanings = self.book(section).whole(words_of(text))
        usual = [self.usual(section, each, code) for each in meanings for code in LANGUAGES]
        return not meanings or fold(text) in map(fold, [*meanings, *filter(None, usual)])

    def is_word(self, role: str, word: str) -> bool:
        """Whether a word is an `article`, `and`, or another of the section `grammar`."""
        return bool(self.book("grammar", role).whole([word]))


def plain(phrase: str) -> str:
    """One form of a phrase: the first choice for each word, and none that may be left out."""
    slots = (slot for slot in phrase.split() if not slot.startswith("["))
    return re.sub("(?<=') ", "", " ".join(slot.split("/")[0].rstrip("~") for slot in slots))


@cache
def core() -> Vocabulary:
    """The words of any log, which are enough to find its games."""
    return Vocabulary([read_words(CORE)])


def read_words(path: Path) -> Table:
    table = read_toml(path)
    for section, entries in table.items():
        if section not in SECTIONS:
            raise RefereeError(
                f"{path}: no section is '{section}'{did_you_mean(section, SECTIONS)}"
            )
        for meaning, texts in entries.items() if isinstance(entries, dict) else [(section, None)]:
            if not _are_phrases(texts):
                raise RefereeError(f'{path}: write {meaning}.en = "PHRASE, ...", or .fr or .ru')
    return table


def _are_phrases(texts: object) -> bool:
    return isinstance(texts, Mapping) and all(
        language in LANGUAGES and isinstance(text, str) and all(map(str.strip, text.split(",")))
        for language, text in texts.items()
    )
