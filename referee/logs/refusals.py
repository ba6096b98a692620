"""Saying why a line is not understood, and how to write it, in the words of the log's language."""

from contextlib import suppress
from dataclasses import MISSING
from typing import Annotated, Any, get_args, get_origin

from referee.engine.events import (
    Account,
    Act,
    Event,
    Incident,
    Player,
    Players,
    Pool,
    Tally,
    Unreadable,
)
from referee.logs.arguments import Scope, read_amount
from referee.logs.cards import why_no_card
from referee.logs.fields import Field, Filling, fields_of, has_a_partner
from referee.logs.grammar import Grammar, Misfit
from referee.logs.lines import SETTINGS
from referee.logs.tokens import Tokens, words_of
from referee.logs.vocabulary import plain
from referee.logs.wording import Writer
from referee.messages import Message, joined, message_of
from referee.spelling import did_you_mean, fold, nearest
from referee.table.cards import Card, Cards, Suit
from referee.table.counters import Amount

MOST_OFFERED = 6
_SAMPLES = {Card: "K♥", Cards: "K♥ Q♥", Suit: "♥", int: "3", Amount: "3", tuple[int, ...]: "3 2"}


class Advice:
    def __init__(self, grammar: Grammar, scope: Scope, language: str) -> None:
        self.grammar = grammar
        self.scope = scope
        self.language = language
        self.writer = Writer(grammar.vocabulary, language)

    def on(self, misfit: Misfit) -> Message:
        if misfit.fault == "player":
            return self._no_player(misfit.words)
        if misfit.fault == "verb":
            return self._no_verb(misfit.players[0], misfit.words)
        if misfit.verb and misfit.filling:
            cause = self._cause(misfit.filling)
            line = self.sample(misfit.verb.event, misfit.players[:1])
            return Message("{cause}; write it like '{line}'", cause=cause, line=line)
        words = " ".join(misfit.words)
        if misfit.verb:
            return Message(
                "'{words}' does not say how much is each player's; give each a line, like {lines}",
                words=words,
                lines=_quoted([self.sample(misfit.verb.event, [each]) for each in misfit.players]),
            )
        lines = _quoted([self.writer.line(event, name) for name, event in misfit.meanings.items()])
        return Message(
            "'{words}' can be read in two ways; write one of {lines}", words=words, lines=lines
        )

    def on_a_key(self, key: str, value: str) -> Message:
        names = [
            *SETTINGS,
            *(e.spellings[0] for e in self.grammar.events if not issubclass(e, Act)),
        ]
        return Message(
            "'{key}' is not a header of {rules}{hint}; for a remark, write '{line}'",
            key=key,
            rules=self.grammar.plan.id,
            hint=self._slip_for(key, "headers", names),
            line=self.writer.header("note", f"{key} {value}"[:60]),
        )

    def on_a_pool(self, pool: Pool) -> Message:
        return Message(
            "{rules} has no pool called '{name}'; for the common one, write '{line}'",
            rules=self.grammar.plan.id,
            name=pool.name,
            line=self.writer.line(Pool(pool.amount)),
        )

    def on_a_header_between_games(self) -> Message:
        return Message(
            "this counts for the game above; if it is for the next, move it below '{line}'",
            line=self.writer.header("rules", "…"),
        )

    def sample(self, event: Any, players: list[str]) -> str:
        """A line of this kind, with made-up arguments."""
        name, others = event.spellings[0], [p for p in self.scope.seats.players if p not in players]
        samples = _SAMPLES | dict.fromkeys([Player, Account, Players], "".join(others[:1]))
        samples[Tally] = ", ".join(f"{player} 3" for player in self.scope.seats.players[:2])
        wanted = [each for each in fields_of(event) if each.default is MISSING]
        made_up = " ".join(samples.get(each.kind, "") for each in wanted or fields_of(event)[:1])
        words = words_of(self.grammar.vocabulary.usual("samples", name, "en") or made_up)
        with suppress(Misfit, Unreadable):
            if not issubclass(event, Act):
                events = self.grammar.header(words_of(name), words, self.scope) or []
            else:
                subjects = (players or others)[:1] + others[-1:] * has_a_partner(event)
                events = self.grammar.predicate(subjects, words_of(name) + words, self.scope)
            return self.writer.line(events[0])
        return self.writer.form(event)

    def _no_player(self, words: Tokens) -> Message:
        word, players = "".join(words[:1]), self.scope.seats.players
        cause = self._not_named(word)
        for verb, _ in self.grammar.keys.at(words, 0):
            line = self.sample(verb.event, [])
            return Message("{cause}; write it like '{line}'", cause=cause, line=line)
        if nearest(word, players):
            return cause
        return Message("{cause}; begin with one of {names}", cause=cause, names=", ".join(players))

    def _no_verb(self, player: str, words: Tokens) -> Message:
        """It offers the verbs that suit the rest of the line, or else the game's usual ones."""
        acts = [e for e in self.grammar.events if issubclass(e, Act) and not has_a_partner(e)]
        usual = [event for event in reversed(acts) if not issubclass(event, Incident)]
        suited: list[Event] = []
        for event in usual if words[1:] else ():
            with suppress(Misfit, Unreadable):
                verb = words_of(event.spellings[0])
                suited += self.grammar.predicate([player], verb + words[1:], self.scope)
        offered = [*map(self.writer.line, suited)] or [self.sample(e, [player]) for e in usual]
        lines = _quoted([*dict.fromkeys(offered)][:MOST_OFFERED])
        if not words:
            return Message(
                "the line does not say what {player} does; some that do are {lines}",
                player=player,
                lines=lines,
            )
        hint = self._slip_for(words[0], "verbs", [name for e in acts for name in e.spellings])
        return Message(
            "'{word}' is not a verb of {rules}{hint}",
            word=words[0],
            rules=self.grammar.plan.id,
            hint=hint or Message("; its lines are such as {lines}", lines=lines),
        )

    def _slip_for(self, word: str, section: str, meanings: list[str]) -> str:
        """A word of this language that the word may be a mistyping of, unless it is a word."""
        vocabulary = self.grammar.vocabulary
        phrases = vocabulary.phrases(section, *meanings)
        known = [plain(phrase) for _, language, phrase in phrases if language == self.language]
        known += meanings if self.language == "en" else []
        alike = [each for each in known if fold(each)[:2] == fold(word)[:2]]
        return "" if vocabulary.book(section).whole([word]) else did_you_mean(word, alike, 0.8)

    def _cause(self, filling: Filling) -> Message:
        words, wanted = filling.words[filling.stop :], filling.wanted
        if not words:
            return Message("the line stops short")
        word = words[0]
        if not wanted:
            return Message("'{words}' is not understood here", words=" ".join(words))
        kind = _first_kind(wanted)
        if kind is Card:
            return Message(why_no_card(word, self.scope.notation))
        if kind is Suit:
            return Message("'{word}' is not a suit", word=word)
        if kind in (Player, Account, Players, Tally):
            return self._not_named(word)
        if get_origin(kind) is Annotated and hasattr(choices := get_args(kind)[1], "spellings"):
            hint = self._slip_for(word, "words", [*choices.spellings])
            return Message("'{word}' is not known here{hint}", word=word, hint=hint)
        try:
            amount: Any = read_amount(word) if kind is int else getattr(kind, "read", str)(word)
        except Unreadable as error:
            return message_of(error)
        if kind is int and amount < 0:
            return Message("{amount} is negative", amount=amount)
        if kind is int and amount.denominator > 1:
            return Message("{amount} is not a whole number", amount=amount)
        return Message("'{words}' is not understood here", words=" ".join(words))

    def _not_named(self, word: str) -> Message:
        seats = self.scope.seats
        if word and len(fitting := seats.fitting(word)) > 1:
            return Message("'{word}' may be any of {names}", word=word, names=", ".join(fitting))
        hint = did_you_mean(word, seats.players)
        return Message("'{word}' is not a player{hint}", word=word, hint=hint)


def _first_kind(field: Field) -> Any:
    """What a field's first word is, where it is a list or one of several things."""
    kind = field.kind
    while get_args(kind) and get_origin(kind) is not Annotated:
        kind = get_args(kind)[0]
    return kind


def _quoted(lines: list[str]) -> Message:
    quoted = [Message("'{line}'", line=line) for line in lines]
    return joined(", ", quoted)
