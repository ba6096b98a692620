"""The grammar of a header, with its colon or without."""

from contextlib import suppress
from functools import lru_cache
from typing import Any, cast

from referee.engine.events import Act, Dealer, Event, Unreadable
from referee.logs.arguments import Scope, past, past_mark, player
from referee.logs.fields import names_players
from referee.logs.grammar import LONGEST_SERIES, MOST_REMEMBERED, Grammar
from referee.logs.lexicon import NO_VERB, Misfit
from referee.logs.rephrasing import number_last
from referee.logs.tokens import Tokens, words_of


def header(grammar: Grammar, key: Tokens, value: Tokens, scope: Scope) -> list[Event] | None:
    """Its events, or None if the game has no such key. A key may run on into its value, as in
    `pool bog: 6` or `deal 2`, and another may follow: `deal 2, dealer Anne`."""
    for name, verb in _owned(key, scope):
        return grammar.predicate([name], [*words_of(verb), *value], scope)
    lexicon, words = grammar.lexicon, [*key, *value]
    found = [each for at in past(key, 0, scope, "article") for each in lexicon.keys.at(key, at)]
    acts = [verb for verb, end in found if issubclass(verb.event, Act) and end == len(key)]
    found = [(verb, end) for verb, end in found if not issubclass(verb.event, Act)]
    if acts and (not found or grammar.subjects(value, scope)):
        return grammar.acts(value, scope, verb=words_of(acts[0].name))
    if not value:
        unspoken = lexicon.keys.whole([NO_VERB])
        found += [(verb, 0) for verb in unspoken if verb.arguments(key) is not None]
    try:
        return [lexicon.event(found, [], words, scope)] if found else None
    except Misfit:
        for cut in range(found[0][1] + 1, min(len(words), LONGEST_SERIES)):
            with suppress(Misfit):
                first = lexicon.event(found, [], words[:cut], scope)
                if rest := bare_header(grammar, words[past_mark(words, cut) :], scope):
                    return [first, *rest]
                break
        raise


@lru_cache(MOST_REMEMBERED)
def common_header(grammar: Grammar, notation: str, key: str, value: str) -> Event | None:
    """The event of a header that is sound, and would mean the same at any table."""
    with suppress(Misfit, Unreadable):
        words, scope = words_of(key), grammar.scope(notation=notation)
        if grammar.lexicon.keys.whole(words):
            events: list[Any] = header(grammar, words, words_of(value), scope) or []
            if len(events) == 1 and not names_players(events[0].__class__):
                return cast(Event, events[0])
    return None


def bare_header(grammar: Grammar, words: Tokens, scope: Scope) -> list[Event] | None:
    """The events of a header that has no colon, if the words are one."""
    for start in past(words, 0, scope, "and", "adverb"):
        with suppress(Misfit):
            rest = numbered(grammar, words[start:], scope)
            if events := _turned_up(grammar, rest, scope) or header(grammar, rest, [], scope):
                return events
    return None


def numbered(grammar: Grammar, key: Tokens, scope: Scope) -> Tokens:
    """`second deal` is `deal 2`, but `first lead` is a key of its own."""
    return key if grammar.lexicon.keys.at(key, 0) else next(number_last(key, scope), key)


def _owned(key: Tokens, scope: Scope) -> list[tuple[str, str]]:
    """The player and the verb of a key such as `Anne's hand` or `main d'Anne`."""
    nouns = scope.vocabulary.book("owned")
    before = [
        (name, verb)
        for name, end in player(key, 0, scope)
        for start in past(key, end, scope, "owns")
        for verb in nouns.whole(key[start:])
    ]
    return before + [
        (name, verb)
        for verb, end in nouns.at(key, past(key, 0, scope, "article")[-1])
        for start in past(key, end, scope, "of")
        for name, after in player(key, start, scope)
        if after == len(key)
    ]


def _turned_up(grammar: Grammar, words: Tokens, scope: Scope) -> list[Event] | None:
    """`Anne turns up 7♥` names the dealer too."""
    for name, end in player(words, 0, scope, declined=False):
        for at in past(words, end, scope, "auxiliary"):
            for _, start in scope.vocabulary.book("grammar", "turns up").at(words, at):
                turned = header(grammar, ["turn-up"], words[start:], scope)
                return turned and [Dealer(name), *turned]
    return None
