"""Saying why a line is not understood, and how to write it, in the words of the log's language."""

from contextlib import suppress
from dataclasses import MISSING
from typing import Annotated, Any, get_args, get_origin

from referee.engine.events import (
    Account,
    Act,
    Incident,
    Move,
    Player,
    Players,
    Pool,
    Tally,
    Unreadable,
)
from referee.logs.arguments import Scope, read_amount
from referee.logs.cards import why_no_card
from referee.logs.fields import Field, Filling, fields_of, has_a_partner
from referee.logs.grammar import Grammar
from referee.logs.headers import header
from referee.logs.lexicon import Misfit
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
        if misfit.filling:
            return self._wrong_words(misfit.event, misfit.players[:1], misfit.filling)
        words = " ".join(misfit.words)
        if misfit.fault == "shared":
            return Message(
                "'{words}' does not say how much is each player's; give each a line, like {lines}",
                words=words,
                lines=_quoted([self.sample(misfit.event, [each]) for each in misfit.players]),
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
        remark = self.writer.header("note", f"{key} {value}"[:60])
        hint = self._slip_for(key, "headers", names)
        return Message(
            "'{key}' is not a header of {rules}{hint}",
            key=key,
            rules=self.grammar.plan.id,
            hint=hint or Message("; for a remark, write '{line}'", line=remark),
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

    def on_a_late_header(self, deal: int) -> Message:
        return Message(
            "this follows the play; if it begins a new deal, write '{line}' above it",
            line=self.writer.header("deal", str(deal)),
        )

    def sample(self, event: Any, players: list[str]) -> str:
        """A line of this kind, with made-up arguments."""
        others = [player for player in self.scope.seats.players if player not in players]
        samples = _SAMPLES | dict.fromkeys([Player, Account, Players], "".join(others[:1]))
        samples[Tally] = ", ".join(f"{player} 3" for player in self.scope.seats.players[:2])
        wanted = [each for each in fields_of(event) if each.default is MISSING]
        made_up = " ".join(samples.get(each.kind, "") for each in wanted or fields_of(event)[:1])
        words = words_of(
            self.grammar.vocabulary.usual("samples", event.spellings[0], "en") or made_up
        )
        subjects = (players or others)[:1] + others[-1:] * has_a_partner(event)
        return self._line(event, subjects, words) or self.writer.form(event)

    def _line(self, event: Any, players: list[str], arguments: Tokens) -> str | None:
        """The line of these arguments, if they suit the event's verb."""
        name = words_of(event.spellings[0])
        with suppress(Misfit, Unreadable):
            if issubclass(event, Act):
                return self.writer.line(
                    self.grammar.predicate(players, name + arguments, self.scope)[0]
                )
            for each in header(self.grammar, name, arguments, self.scope) or ():
                return self.writer.line(each)
        return None

    def _no_player(self, words: Tokens) -> Message:
        has = words[1:] and self.grammar.vocabulary.book("inverted").whole(words[:1])
        word, players = "".join(words[1:2] if has else words[:1]), self.scope.seats.players
        cause = self._not_named(word)
        for verb, _ in self.grammar.lexicon.keys.at(words, 0):
            line = self.sample(verb.event, [])
            return Message("{cause}; write it like '{line}'", cause=cause, line=line)
        if nearest(word, players):
            return cause
        return Message("{cause}; begin with one of {names}", cause=cause, names=", ".join(players))

    def _no_verb(self, player: str, words: Tokens) -> Message:
        """It offers the verbs that suit the rest of the line, or else the game's usual ones."""
        acts = [event for event in self.grammar.events if issubclass(event, Act)]
        # Of the events that share a verb, the first is the plain one.
        plain_ones = {event.spellings[0]: event for event in reversed(acts)}.values()
        usual = [e for e in acts if e in plain_ones and not issubclass(e, Incident)]
        usual.sort(key=lambda event: (not issubclass(event, Move), event.heard_with != "events"))
        rest = words if words and words[0][0].isdigit() else words[1:]
        suited = filter(None, (self._line(event, [player], rest) for event in usual if rest))
        offered = [*dict.fromkeys(suited)] or [self.sample(event, [player]) for event in usual]
        lines = _quoted(offered[:MOST_OFFERED])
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

    def _wrong_words(self, event: Any, players: list[str], filling: Filling) -> Message:
        """The line is shown without those words, if it can do without them."""
        sound, rest = filling.words[: filling.stop], filling.words[filling.stop :]
        kind = _first_kind(filling.wanted) if filling.wanted and rest else None
        if rest[1:] and self.grammar.vocabulary.is_word("article", rest[0]) and kind is not Card:
            rest = rest[1:]
        if kind and (near_miss := self._near_miss(rest[0], kind)):
            return near_miss
        if not rest:
            cause = Message("the line stops short")
        elif kind in (Player, Account, Players, Tally):
            cause = self._not_named(rest[0])
        else:
            cause = Message("'{words}' is not understood here", words=" ".join(rest))
        line = (sound and self._line(event, players, sound)) or self.sample(event, players)
        return Message("{cause}; write it like '{line}'", cause=cause, line=line)

    def _near_miss(self, word: str, kind: Any) -> Message | None:
        """For a word that was plainly meant for what is wanted here."""
        has_a_figure = any(map(str.isdigit, word))
        if kind is Card and (has_a_figure or (word[1:].strip("'’") and not word[1:].islower())):
            return Message(why_no_card(word, self.scope.notation))
        if get_origin(kind) is Annotated and hasattr(choices := get_args(kind)[1], "spellings"):
            hint = self._slip_for(word, "words", [*choices.spellings])
            return (
                Message("'{word}' is not known here{hint}", word=word, hint=hint) if hint else None
            )
        try:
            if kind is int and has_a_figure and (amount := read_amount(word)) < 0:
                return Message("{amount} is negative", amount=amount)
            if hasattr(kind, "read"):
                kind.read(word)
        except Unreadable as error:
            return message_of(error)
        return None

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
