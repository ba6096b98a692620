"""Reading what the players have agreed: `grande misère en belle = 100 fiches`."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from referee.engine.events import Unreadable
from referee.engine.plan import Term
from referee.logs.arguments import MARKS, Scope, figure, past, read_amount, suit
from referee.logs.grammar import MOST_REMEMBERED, Grammar
from referee.logs.tokens import Tokens, words_of
from referee.logs.vocabulary import Phrases
from referee.messages import Message
from referee.spelling import nearest
from referee.table.counters import Amount

Price = tuple[str, Amount | str]


@lru_cache(MOST_REMEMBERED)
def agreements(text: str, grammar: Grammar, notation: str = "en") -> list[Price]:
    """Each `key = value`, with the key as the ruleset spells it; LookupError if it has none."""
    scope = grammar.scope(notation=notation)._replace(units=grammar.lexicon.sums)
    several = re.split(r";|,\s", text) if text.count("=") > 1 else [text]
    return [_agreement(words_of(each.replace("=", " = ")), grammar, scope) for each in several]


def _agreement(words: Tokens, grammar: Grammar, scope: Scope) -> Price:
    terms, equals = grammar.plan.agreed, scope.vocabulary.book("grammar", "equals")
    cuts = [at for at, word in enumerate(words) if word == "="]
    cuts = cuts or [at for at in range(len(words)) if equals.at(words, at) or words[at] in MARKS]
    if not cuts and (at := _place_of_a_bare_price(words, grammar, scope)):
        words, cuts = [*words[:at], "=", *words[at:]], [at]
    if not cuts or not 0 < cuts[-1] < len(words) - 1:
        raise Unreadable("write what is agreed as 'KEY = VALUE'")
    written, value = words[: cuts[-1]], words[cuts[-1] + 1 :]
    parts = list(_parts(written, grammar, scope))
    key = next((part for part in parts if part in terms), None)
    if not key:
        message = Message(
            "{rules} has no use for '{key}'{hint}",
            rules=grammar.plan.id,
            key=" ".join(written),
            hint=_slip_for(" ".join(written), terms),
        )
        raise LookupError(message)
    parts.remove(key)
    qualifiers = sorted(parts, key=lambda part: _place(part, key, terms[key]))
    return " ".join([key, *qualifiers]), _value(value, key, terms[key], scope)


def _slip_for(word: str, keys: Iterable[str]) -> str:
    close = nearest(word, keys, 0.8)
    return Message("; did you mean '{agreed_key}'?", agreed_key=close) if close else ""


def _place_of_a_bare_price(words: Tokens, grammar: Grammar, scope: Scope) -> int | None:
    """`misère 50` or `bank passes`, but not `indépendance 8`, whose figure may be the name's."""
    parts = list(_parts(words, grammar, scope))
    places = (
        at for at, word in enumerate(words) if word in parts and any(figure(words, at, scope))
    )
    choices = {choice for term in grammar.plan.agreed.values() for choice in term.choices}
    chosen = (at for at in range(len(words)) if choices and _meanings(words, at, scope, choices))
    return next(chain(places, chosen), None)


def _parts(words: Tokens, grammar: Grammar, scope: Scope) -> Iterator[str]:
    """The meaning of each phrase of a key. A word that has none stands for itself."""
    terms = grammar.plan.agreed
    own = {*terms, *(word for term in terms.values() for word in term.qualifiers)}
    idle, at = scope.vocabulary.book("idle", "agreed"), 0
    while at < len(words):
        found = [*_meanings(words, at, scope, own), *suit(words, at, scope)]
        # A contract that this ruleset lacks must not pass for one whose name begins its own.
        found += scope.vocabulary.book("words").at(words, at)
        meaning, end = max(found, key=lambda each: each[1], default=(words[at], at + 1))
        if found or not (words[at] in MARKS or idle.at(words, at)):
            yield meaning
        at = end


def _meanings(words: Tokens, at: int, scope: Scope, among: set[str]) -> list[tuple[str, int]]:
    as_written: Phrases[str] = Phrases()
    for word in among:
        as_written.add_as_written(word, word)
    books = as_written, scope.vocabulary.book("words", *sorted(among))
    starts = past(words, at, scope, "in", "article")
    return [found for start in starts for book in books for found in book.at(words, start)]


def _place(part: str, key: str, term: Term) -> int:
    qualifier = part if type(part) is str else "SUIT"
    if qualifier not in term.qualifiers:
        message = Message(
            "'{word}' cannot follow '{agreed_key}'{hint}",
            word=str(part),
            agreed_key=key,
            hint=_slip_for(part, term.qualifiers),
        )
        raise Unreadable(message)
    return term.qualifiers.index(qualifier)


def _value(words: Tokens, key: str, term: Term, scope: Scope) -> Amount | str:
    if not term.choices:
        is_a_sum = any(end == len(words) for _, end in figure(words, 0, scope))
        amount = read_amount(words[0] if is_a_sum else " ".join(words))
        if amount < 0:
            raise Unreadable(Message("{amount} is negative", amount=amount))
        return amount
    for choice, end in _meanings(words, 0, scope, {*term.choices}):
        if end == len(words):
            return choice
    message = Message(
        "'{agreed_key}' is one of {agreed_choices}, not '{value}'",
        agreed_key=key,
        agreed_choices=", ".join(term.choices),
        value=" ".join(words),
    )
    raise Unreadable(message)
