"""The words of a ruleset's logs in one language, set out for a reader."""

from collections.abc import Iterator
from itertools import product
from typing import Any, TypedDict

from referee.api.library import Library
from referee.engine.events import Act
from referee.engine.plan import Term
from referee.logs.fields import kinds_in
from referee.logs.grammar import Grammar
from referee.logs.wording import Writer
from referee.phrasebook.specimen import specimen
from referee.table.cards import Card

HEADINGS = {
    "lines": "Lines of a log",
    "names": "Names of the game",
    "words": "Contracts and other words",
    "cards": "Cards",
    "agreed": "What may be agreed",
}
SHAPE = (
    "A line is a header, such as `dealer: Anne`, or says what a player did: a name, a verb and "
    "what follows. Any tense will do, in English, French or Russian, and a Russian name may be "
    "declined. A card is `K♥`, `KH` or `king of hearts`, and likewise `R♥`, `roi de cœur`, `К♥` or "
    "`король червей`. Write what was done, and leave out what follows from the cards, such as who "
    "won a trick or what a hand was worth. Every word must count, so put any remark after `#`."
)
LEGEND = (
    "P and Q are players, and a word in capitals is to be filled in. What is in [brackets] may be "
    "left out, and (parentheses) give a choice. A word that ends in a hyphen takes any ending, "
    "and … stands for the rest of the line."
)
_SETTINGS = {
    "rules": "The game, by one of its names. It opens the log.",
    "agreed": "A price or a term that the players have agreed.",
    "reading": "Another reading of a crux.",
    "title": "The log's title.",
    "note": "A remark, which has no effect.",
}


class Entry(TypedDict):
    """`form` is what the referee writes, and `also` what else it reads. `meaning` is English."""

    form: str
    meaning: str
    also: list[str]


class Phrasebook(TypedDict):
    """`parts` has those of the `HEADINGS` that are not empty."""

    language: str
    parts: dict[str, list[Entry]]
    log: str


def phrasebook(library: Library, id: str, language: str) -> Phrasebook:
    book = _Compiler(library.grammar(id), language)
    parts = {
        "lines": [*book.lines()],
        "names": [book.entry("rulesets", id)],
        "words": [*book.words()],
        "cards": [*book.cards()],
        "agreed": [book.price(key, term) for key, term in library.plan(id).agreed.items()],
    }
    return {
        "language": language,
        "parts": {part: entries for part, entries in parts.items() if entries},
        "log": specimen(library, id, book.writer),
    }


class _Compiler:
    def __init__(self, grammar: Grammar, language: str) -> None:
        self.grammar = grammar
        self.vocabulary = grammar.vocabulary
        self.language = language
        events: list[Any] = [*grammar.events]
        self.kinds = [kind for event in events for kind in kinds_in(event)]
        self.writer = Writer(grammar.vocabulary, language)

    def lines(self) -> Iterator[Entry]:
        for key, meaning in _SETTINGS.items():
            also = self._others("headers", key)
            yield {"form": self.writer.header(key, "…"), "meaning": meaning, "also": also}
        yield from map(self._line, self.grammar.events)

    def _line(self, event: Any) -> Entry:
        is_an_act, names = issubclass(event, Act), event.spellings
        also = self._others("verbs" if is_an_act else "headers", *names)
        if is_an_act:
            also += self._read("reversed", *names)
            also += [self.writer.header(key, "…") for key in self._read("headers", *names)]
        meaning = " ".join((event.__doc__ or "").split())
        return {"form": self.writer.form(event), "meaning": meaning, "also": also}

    def entry(self, section: str, meaning: str) -> Entry:
        form, also = self.writer.word(section, meaning), self._others(section, meaning)
        return {"form": form, "meaning": "" if form == meaning else meaning, "also": also}

    def words(self) -> Iterator[Entry]:
        terms = self.grammar.plan.agreed.values()
        used = [meaning for _, meaning in self.vocabulary.own[len(self.grammar.plan.words) :]]
        used += [word for term in terms for word in (*term.qualifiers, *term.choices)]
        # A game's own kind of argument is offered every word.
        if any(hasattr(kind, "read") for kind in self.kinds):
            used += [meaning for meaning, _, _ in self.vocabulary.phrases("words")]
        entries = [self.entry("words", word) for word in dict.fromkeys(used) if word != "SUIT"]
        entries += [self.entry("pools", name) for name in self._meanings("pools")]
        return (entry for entry in entries if entry["meaning"] or entry["also"])

    def cards(self) -> Iterator[Entry]:
        for section in ("cards", "ranks", "suits") if Card in self.kinds else ():
            for meaning in self._meanings(section):
                form, *also = self._read(section, meaning)
                yield {"form": form, "meaning": "" if form == meaning else meaning, "also": also}

    def price(self, key: str, term: Term) -> Entry:
        price, meaning = self.writer.price, term.about
        if term.choices:
            meaning += f" One of: {', '.join(map(price, term.choices))}."
        if term.qualifiers:
            meaning += f" The key may be followed by: {', '.join(map(price, term.qualifiers))}."
        form = self.writer.header("agreed", f"{price(key)} = …")
        return {"form": form, "meaning": meaning, "also": self._others("words", key)}

    def _meanings(self, section: str) -> list[str]:
        phrases = self.vocabulary.phrases(section)
        return [*dict.fromkeys(meaning for meaning, code, _ in phrases if code == self.language)]

    def _others(self, section: str, *meanings: str) -> list[str]:
        """All that is read but what the referee writes."""
        own = self.vocabulary.own if section == "words" else []
        aliases = [w for w, meaning in own if meaning == meanings[0] and self._may_be_ours(w)]
        others = [*aliases, *self._read(section, *meanings)]
        usual = self.writer.word(section, meanings[0])
        return [each for each in dict.fromkeys(others) if each not in (usual, meanings[0])]

    def _may_be_ours(self, word: str) -> bool:
        """A ruleset's own words are given with no language, but their letters tell Russian."""
        return any("а" <= letter <= "я" for letter in word) == (self.language == "ru")

    def _read(self, section: str, *meanings: str) -> list[str]:
        phrases = self.vocabulary.phrases(section, *meanings)
        ours = (phrase for _, language, phrase in phrases if language == self.language)
        return [*dict.fromkeys(form for phrase in ours for form in spelled_out(phrase))]


def spelled_out(phrase: str) -> list[str]:
    """A phrase of words.toml, once for each choice. Choices for several words stay in one."""
    slots = phrase.replace("~", "-").replace(">", "…").split()
    varying = [slot for slot in slots if "/" in slot and not slot.startswith("[")]
    if len(varying) > 1:
        choices = [[f"({slot})" if slot in varying else slot] for slot in slots]
    else:
        choices = [slot.split("/") if slot in varying else [slot] for slot in slots]
    return [" ".join(words).replace("/", ", ").replace("' ", "'") for words in product(*choices)]
