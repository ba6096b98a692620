"""Putting a line that the grammar does not take into others that say the same."""

import re
from collections.abc import Iterator

from referee.logs.arguments import Scope, past, past_mark, player
from referee.logs.context import trumps_of
from referee.logs.tokens import Tokens, words_of


def rephrased(words: Tokens, scope: Scope) -> Iterator[list[Tokens]]:
    """Each way to say it in the usual order, as one line or as one for each player."""
    if start := past(words, 0, scope, "and", "adverb")[-1]:
        yield [words[past_mark(words, start) :]]
    yield from _for_each(words, scope)
    for rephrase in _subject_first, _receiver_as_subject, _trumps_by_name, number_last:
        yield from ([line] for line in rephrase(words, scope))


def _for_each(words: Tokens, scope: Scope) -> Iterator[list[Tokens]]:
    """`Anne pays everyone 4`, `the others pay Anne 4 each`, `6 tricks each`. Without `each`,
    what `the others` pay may be the sum for them all."""
    named = {name for at in range(len(words)) for name, _ in player(words, at, scope)}
    names = [words_of(name) for name in scope.seats.players if name not in named]

    def without_each(some: Tokens) -> Tokens:
        return [word for word in some if not scope.vocabulary.is_word("each", word)]

    has_each = without_each(words) != words
    for at, _, end in _places(words, scope, "grammar", "everyone", *["others"] * has_each):
        yield [[*without_each(words[:at]), *name, *without_each(words[end:])] for name in names]
    if has_each and not named:
        yield [[*name, *without_each(words)] for name in names]


def _subject_first(words: Tokens, scope: Scope) -> Iterator[Tokens]:
    """In Russian it is the case of a name, not its place, that tells who acts."""
    for at in range(1, len(words)):
        if re.match("[А-я]", words[at]):
            has = scope.vocabulary.book("inverted").whole([words[at - 1]])
            for _, end in scope.seats.at(words, at, declined=bool(has)):
                start = at - len(has)
                yield [*words[start:end], *words[:start], *words[end:]]


def _receiver_as_subject(words: Tokens, scope: Scope) -> Iterator[Tokens]:
    """`Анне сдали …` is `Анна gets …`."""
    for name, start in player(words, 0, scope):
        for _, end in scope.vocabulary.book("grammar", "falls to").at(words, start):
            yield [*words_of(name), "gets", *words[end:]]


def _trumps_by_name(words: Tokens, scope: Scope) -> Iterator[Tokens]:
    """`the king of trumps`, in a game whose trumps the deal's headers give."""
    if trumps := scope.deals and trumps_of(scope.deals[-1]):
        for at, _, end in _places(words, scope, "grammar", "trumps"):
            yield [*words[:at], trumps.value, *words[end:]]


def number_last(words: Tokens, scope: Scope) -> Iterator[Tokens]:
    """`the second trick` is `the trick 2`, and `3 взятка` is `взятка 3`."""
    figures = [(0, word, 1) for word in words[:1] if word.isdigit()]
    for at, number, end in [*_places(words, scope, "ordinals"), *figures]:
        if words[end:] and words[end].isalpha():
            yield [*words[:at], words[end], number, *words[end + 1 :]]


def _places(words: Tokens, scope: Scope, *entry: str) -> Iterator[tuple[int, str, int]]:
    """Where each phrase of an entry of the vocabulary starts, its meaning, and where it ends."""
    book = scope.vocabulary.book(*entry)
    return ((at, *found) for at in range(len(words)) for found in book.at(words, at))
