"""Putting a line that does not open with one player's name into lines that do."""

import re
from collections.abc import Iterator

from referee.logs.arguments import Scope, past, past_mark, player
from referee.logs.tokens import Tokens, words_of


def rephrased(words: Tokens, scope: Scope) -> Iterator[list[Tokens]]:
    """Each way to say the same in the usual order, as one line or as one for each player."""
    if start := past(words, 0, scope, "and", "adverb")[-1]:
        yield [words[past_mark(words, start) :]]
    yield from _for_each(words, scope)
    yield from _subject_first(words, scope)


def _for_each(words: Tokens, scope: Scope) -> Iterator[list[Tokens]]:
    """`Anne pays everyone 4`, `the others pay Anne 4 each`, `6 tricks each`. Without `each`,
    what `the others` pay may be the sum for them all."""
    named = {name for at in range(len(words)) for name, _ in player(words, at, scope)}
    names = [words_of(name) for name in scope.seats.players if name not in named]

    def without_each(some: Tokens) -> Tokens:
        return [word for word in some if not scope.vocabulary.is_word("each", word)]

    has_each = without_each(words) != words
    book = scope.vocabulary.book("grammar", "everyone", *["others"] * has_each)
    for at in range(len(words)) if names else ():
        for _, end in book.at(words, at):
            yield [[*without_each(words[:at]), *name, *without_each(words[end:])] for name in names]
    if has_each and not named:
        yield [[*name, *without_each(words)] for name in names]


def _subject_first(words: Tokens, scope: Scope) -> Iterator[list[Tokens]]:
    """In Russian it is the case of a name, not its place, that tells who acts."""
    for at in range(1, len(words)):
        if not re.match("[А-я]", words[at]):
            continue
        has = scope.vocabulary.book("inverted").whole([words[at - 1]])
        for _, end in scope.seats.at(words, at, declined=bool(has)):
            start = at - len(has)
            yield [[*words[start:end], *words[:start], *words[end:]]]
