"""Reading one game's lines into a record of deals. Nothing is skipped in silence."""

from dataclasses import dataclass, field
from typing import NamedTuple

from referee.engine.deal import Agreed
from referee.engine.events import Event, NewDeal, Seating, Unreadable
from referee.engine.judgement import Finding
from referee.engine.record import DealRecord, Record
from referee.logs.arguments import phrase, read_players
from referee.logs.cards import NOTATIONS, read_cards
from referee.logs.decoding import LONGEST_LINE
from referee.logs.grammar import Grammar
from referee.logs.lines import GAME_KEYS, KEYS, NOTE_KEYS, Parts, is_header, key_of, tidy
from referee.logs.sheets import Sheet
from referee.messages import Message, message_of
from referee.spelling import did_you_mean, fold

MOST_ERRORS = 20
MOST_WARNINGS = 1000
MOST_HEADERS = 100
LONGEST_DEAL = 10_000


class Expectation(NamedTuple):
    """An `expect:` header, and the line of the event above it."""

    line: int
    below: int
    text: str


@dataclass(slots=True)
class Log:
    """`readings` gives each crux's choice and line; `notes` holds headers such as `date`."""

    record: Record
    title: str = ""
    notes: dict[str, str] = field(default_factory=dict)
    readings: dict[str, tuple[str, int]] = field(default_factory=dict)
    expectations: list[Expectation] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


def read(sheet: Sheet, grammar: Grammar, agreed: Agreed) -> Log:
    """`agreed` holds a table's standing prices, which the log's own override."""
    try:
        line, names = sheet.first.get("players", (sheet.line, None))
        if names is None:
            raise Unreadable("the game has no 'players:' line")
        players = read_players(names)
        line, notation = sheet.first.get("notation", (line, "en"))
        if fold(notation) not in NOTATIONS:
            message = Message("the notation is en, fr or ru, not '{notation}'", notation=notation)
            raise Unreadable(message)
    except Unreadable as error:
        return Log(Record((), []), findings=[Finding("unreadable", line, message_of(error))])
    return _Reader(sheet, grammar, players, fold(notation), agreed).read()


def read_choice(text: str) -> tuple[str, str]:
    crux, _, choice = (fold(part) for part in text.partition("="))
    if not crux or not choice:
        raise Unreadable(Message("write a reading as 'CRUX=CHOICE', not '{text}'", text=text))
    return crux, choice


class _Reader:
    def __init__(
        self,
        sheet: Sheet,
        grammar: Grammar,
        players: tuple[str, ...],
        notation: str,
        agreed: Agreed,
    ) -> None:
        self.sheet = sheet
        self.grammar = grammar
        self.scope = grammar.scope(players, notation)
        # Each name as it opens a line. One that also opens a longer name needs a closer look.
        folded = [f"{name} " for name in self.scope.players]
        self.openings = {
            f"{player} ": player
            for player, name in zip(players, folded, strict=True)
            if not any(other.startswith(name) for other in folded if other != name)
        }
        self.lengths = {*map(len, self.openings)}
        self.deed = grammar.deeds[notation]
        self.deal = DealRecord(sheet.line, agreed)
        self.log = Log(Record(players, [self.deal]))
        self.number = 0
        self.agreed_here: set[str] = set()
        self.in_title = True

    def read(self) -> Log:
        log, errors = self.log, 0
        for line, written in self.sheet.lines:
            text = written if isinstance(written, str) else self._as_text(written)
            try:
                if event := self._plain_act(text) or self._line(line, text):
                    self._file(line, event)
            except Unreadable as error:
                log.findings.append(Finding("unreadable", line, message_of(error)))
                if (errors := errors + 1) == MOST_ERRORS:
                    break
        for deal in log.record.deals if self.sheet.length > LONGEST_DEAL else ():
            for part in deal.hands, deal.events, deal.payments:
                for line, _ in part[LONGEST_DEAL : LONGEST_DEAL + 1]:
                    message = Message(
                        "the deal is over the limit of {limit} events", limit=LONGEST_DEAL
                    )
                    log.findings.append(Finding("unreadable", line, message))
        return log

    def _as_text(self, parts: Parts) -> str:
        known = key_of(parts.player) in (*GAME_KEYS, *NOTE_KEYS, "deal", "trick")
        if known and fold(parts.player) not in self.scope.players and fold(parts.verb) != "pays":
            return f"{parts.player}: {parts.verb} {parts.args}"
        return str(parts)

    def _plain_act(self, text: str) -> Event | None:
        """Most lines are a name as `players:` spells it, and then words that name nobody."""
        for length in self.lengths:
            if player := self.openings.get(text[:length]):
                deed = self.deed(text[length:])
                return deed[0](player, *deed[1]) if deed else None
        return None

    def _line(self, line: int, written_as: str) -> Event | None:
        if not (text := tidy(written_as)):
            return None
        if is_header(text):
            written, _, value = text.partition(":")
            header = key_of(written), written.strip(), value.strip()
            if event := self.grammar.header(header[0], header[2], self.scope):
                self.in_title = self.in_title and header[0] not in KEYS
            else:
                self._setting(line, *header)
            return event
        if self.in_title and not self._last_line() and not self._looks_like_an_act(text):
            if key_of(text.split()[0]) in self.grammar.keys:
                self._warn(line, Message("this is taken as the title; a header needs a colon"))
            self.log.title = f"{self.log.title} {text}".strip()
            return None
        return self.grammar.act(text, self.scope)

    def _looks_like_an_act(self, text: str) -> bool:
        player = phrase(words := text.split(), 0, self.scope.players)
        return bool(player and phrase(words, player[1], self.grammar.verbs))

    def _setting(self, line: int, key: str, written: str, value: str) -> None:
        """A header that is no event of the game."""
        self.in_title = self.in_title and key not in KEYS
        if key == "agreed":
            self._agree(line, value)
        elif key == "reading":
            crux, choice = read_choice(value)
            if self.log.readings.setdefault(crux, (choice, line))[0] != choice:
                message = Message(
                    "line {line} reads {crux} otherwise", line=self.log.readings[crux][1], crux=crux
                )
                raise Unreadable(message)
        elif key == "expect":
            self.log.expectations.append(Expectation(line, self._last_line(), value))
        elif key == "title":
            self.log.title = value
        elif key == "notation" and fold(value) != self.scope.notation:
            message = Message("line {line} gives another notation", line=self.sheet.first[key][0])
            raise Unreadable(message)
        elif key.partition(" ")[0] in GAME_KEYS:
            message = Message(
                "{rules} has no use for '{key}'", rules=self.grammar.plan.id, key=written
            )
            self._warn(line, message)
        elif key not in KEYS:
            self._note(line, written, value)

    def _note(self, line: int, key: str, value: str) -> None:
        if fold(key) not in NOTE_KEYS:
            known = [*KEYS, *(event.spellings[0] for event in self.grammar.keys.values())]
            hint = did_you_mean(key, known, 0.75)
            if phrase(key.split(), 0, self.scope.players):
                message = Message(
                    "'{key}' is not a header; write an event without a colon", key=key
                )
                raise Unreadable(message)
            cards = read_cards(value.replace(",", " ").split(), 0, self.scope.notation)
            if self.deal.events or self.deal.hands or cards:
                message = Message(
                    "'{key}' is not a header of {rules}{hint}",
                    key=key,
                    rules=self.grammar.plan.id,
                    hint=hint,
                )
                raise Unreadable(message)
            if hint:
                self._warn(line, Message("'{key}' is kept as a note{hint}", key=key, hint=hint))
        notes = self.log.notes
        notes[key] = f"{notes[key]}; {value}" if key in notes else value
        if len(notes) > MOST_HEADERS or len(notes[key]) > LONGEST_LINE * MOST_HEADERS:
            message = Message("the notes are over the limit of {limit} lines", limit=MOST_HEADERS)
            raise Unreadable(message)

    def _agree(self, line: int, text: str) -> None:
        try:
            key, value = self.grammar.agreement(text, self.scope.notation)
        except LookupError as error:
            return self._warn(line, message_of(error))
        if key in self.agreed_here and self.deal.agreed[key] != value:
            message = Message(
                "{key} is already agreed as {value}", key=key, value=self.deal.agreed[key]
            )
            raise Unreadable(message)
        self.agreed_here.add(key)
        self.deal.agreed = {**self.deal.agreed, key: value}
        return None

    def _file(self, line: int, event: Event) -> None:
        if event.heard_with != "headers":
            getattr(self.deal, event.heard_with).append((line, event))
            return
        if isinstance(event, NewDeal):
            self._turn_page(line, event.number)
        headers = self.deal.headers
        if len(headers) > MOST_HEADERS:
            message = Message("the deal is over the limit of {limit} headers", limit=MOST_HEADERS)
            raise Unreadable(message)
        for earlier, other in headers:
            if type(other) is type(event) and _key(other) == _key(event):
                if other != event:
                    message = Message(
                        "line {line} says otherwise; is a 'deal:' line missing?", line=earlier
                    )
                    raise Unreadable(message)
                return
        # The players are judged first, since nothing else makes sense for the wrong number.
        headers.insert(0 if isinstance(event, Seating) else len(headers), (line, event))

    def _turn_page(self, line: int, number: int) -> None:
        deal = self.deal
        last = self.number or int(bool(deal.events or deal.hands))
        if not (number or last):
            raise Unreadable("deals count from 1")
        if number <= last:
            message = Message("deal {number} cannot follow deal {last}", number=number, last=last)
            raise Unreadable(message)
        if last:
            if number > last + 1:
                message = Message(
                    "deal {number} follows deal {last}; those between are missing",
                    number=number,
                    last=last,
                )
                self._warn(line, message)
            self.deal = DealRecord(line, deal.agreed)
            self.log.record.deals.append(self.deal)
            self.agreed_here = set()
        self.deal.line, self.number = line, number

    def _last_line(self) -> int:
        deal = self.deal
        parts = (deal.headers, deal.hands, deal.events, deal.payments)
        lines = [line for part in parts for line, _ in part[:1] + part[-1:]]
        return max(lines, default=0)

    def _warn(self, line: int, message: str) -> None:
        if len(self.log.findings) >= MOST_WARNINGS:
            message = Message("the game is over the limit of {limit} warnings", limit=MOST_WARNINGS)
            raise Unreadable(message)
        self.log.findings.append(Finding("warning", line, message))


def _key(header: Event) -> str:
    return str(header).partition(":")[0]
