"""The players of a log: their list, and the ways in which a line may name one."""

import re
from collections.abc import Sequence
from functools import cached_property

from referee.engine.events import Unreadable
from referee.logs.tokens import Tokens, stems, words_of
from referee.logs.vocabulary import Phrases, core
from referee.messages import Message
from referee.spelling import fold
from referee.table.counters import POOL

MOST_PLAYERS = 52
LONGEST_NAME = 6
_PRONOUNS = ("I", "Я")


def read_players(text: str) -> tuple[str, ...]:
    """Names are parted by commas or, where there is none, by spaces. `and` may bring the last."""
    *names, last = re.split("[,;]", text.rstrip(",; "))
    words = last.split()
    joint = next(
        (at for at, word in enumerate(words[:-1]) if _is_and(word, at or len(names))), None
    )
    halves = [words] if joint is None else [words[:joint], words[joint + 1 :]]
    if names or (halves[1:] and len(halves[0]) == len(halves[1])):
        return seated([*names, *(" ".join(half) for half in halves if half)])
    return seated([word for half in halves for word in half])


def _is_and(word: str, place: int) -> bool:
    return place > 0 and not word.isupper() and core().is_word("and", word)


def seated(given: Sequence[str]) -> tuple[str, ...]:
    if len(given) > MOST_PLAYERS:
        raise Unreadable(Message("the players are over the limit of {limit}", limit=MOST_PLAYERS))
    names = [" ".join(name.split()) for name in given]
    folded = [fold(name) for name in names]
    if not names or "" in folded:
        raise Unreadable("a player's name is missing")
    for name, plain in zip(names, folded, strict=True):
        if folded.count(plain) > 1:
            raise Unreadable(Message("two players are called {name}", name=name))
        if plain == POOL or ":" in name or name.count(" ") >= LONGEST_NAME:
            raise Unreadable(Message("a player cannot be called '{name}'", name=name))
    return tuple(names)


class Seats:
    def __init__(self, players: tuple[str, ...] = ()) -> None:
        self.players = players

    @cached_property
    def _names(self) -> Phrases[str]:
        names: Phrases[str] = Phrases()
        for player in self.players:
            names.add_as_written(player, player)
        return names

    def at(self, words: Tokens, start: int, declined: bool = False) -> list[tuple[str, int]]:
        """The player named here, and where the name ends. Only an object may be `declined`."""
        if exact := self._names.at(words, start):
            return exact
        fitting = self.fitting(words[start], declined) if start < len(words) else []
        return [(fitting[0], start + 1)] if len(fitting) == 1 else []

    def fitting(self, word: str, declined: bool = True) -> list[str]:
        """The players for whom a word may stand: an initial, a part of a name, another case."""
        is_initial = len(word) == 1 and word.isupper() and word not in _PRONOUNS
        return [
            player
            for player in self.players
            if (is_initial and fold(player).startswith(fold(word)))
            or (word[0].isupper() and word[1:] and fold(word) in map(fold, words_of(player)))
            or (declined and _is_a_case_of(fold(word), fold(player)))
        ]


def _is_a_case_of(word: str, name: str) -> bool:
    """Анне of Анна, Марии of Мария, Сергею of Сергей, and Павлу or Льву, which lose a vowel. A
    surname may decline as an adjective does: Томского of Томский."""
    if not re.fullmatch("[а-я]+", name):
        return False
    if adjective := re.fullmatch("(.*(?:ск|цк))(?:ии|ои|ая)|(.*)ыи", name):
        endings = "ои|ую" if name.endswith("ая") else "ого|ому|[иыо]м"
        return bool(re.fullmatch(f"{adjective[1] or adjective[2]}(?:{endings})", word))
    stem = re.sub("[аяиь]$", "", name)
    forms = stem, re.sub("[ео](?=[влкц]$)", "", stem), re.sub("(?<=л)е(?=в$)", "ь", stem)
    ending = "(?:[аяуюеиы]|[ое][имю]|ым|ью)"
    return word != name and any(
        form in stems(word) and re.fullmatch(ending, word[len(form) :]) for form in forms
    )
