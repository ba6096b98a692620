"""Reading one game's lines. Nothing is without effect in silence."""

import re
from collections import Counter
from contextlib import suppress
from functools import cached_property

from referee.engine.deal import Agreed
from referee.engine.events import Event, NewDeal, Pool, Seating, Unreadable
from referee.engine.judgement import Finding
from referee.logs.arguments import MARKS
from referee.logs.cards import NOTATIONS, read_card, read_cards
from referee.logs.context import last_verb
from referee.logs.counts import columns_of, row
from referee.logs.grammar import Grammar
from referee.logs.headers import bare_header, common_header, header, numbered
from referee.logs.lexicon import Misfit
from referee.logs.lines import SETTINGS, Parts, cleaned, is_header, key_of, tidy, visible
from referee.logs.log import Expectation, Log
from referee.logs.prices import agreements
from referee.logs.refusals import Advice
from referee.logs.seats import read_players, seated
from referee.logs.sheets import Sheet
from referee.logs.tokens import Tokens, words_of
from referee.logs.wording import language_of
from referee.messages import Message, message_of
from referee.spelling import fold

MOST_ERRORS = 20
_ABOVE_THE_RULES = Message(
    "this counts for the game below; if it is for the one above, put a blank line after it"
)
_ORNAMENT = re.compile(r"^[-=*_—─]{2,}|[-=*_—─]{2,}$")


def read(sheet: Sheet, grammar: Grammar, agreed: Agreed) -> Log:
    """`agreed` holds a table's standing prices, which the log's own override."""
    try:
        line, names = sheet.first.get("players", (sheet.line, None))
        if names is None:
            raise Unreadable("the game has no 'players:' line")
        players = seated(sheet.names) if sheet.names else read_players(names)
        line, notation = sheet.first.get("notation", (line, "en"))
        if fold(notation) not in NOTATIONS:
            message = Message("the notation is en, fr or ru, not '{notation}'", notation=notation)
            raise Unreadable(message)
    except Unreadable as error:
        log = Log((), line, agreed)
        log.findings.append(Finding("unreadable", line, message_of(error)))
        return log
    return _Reader(sheet, grammar, Log(players, sheet.line, agreed), fold(notation)).read()


def read_choice(text: str) -> tuple[str, str]:
    crux, _, choice = (fold(part) for part in text.partition("="))
    if not crux or not choice:
        raise Unreadable(Message("write a reading as 'CRUX=CHOICE', not '{text}'", text=text))
    return crux, choice


class _Reader:
    def __init__(self, sheet: Sheet, grammar: Grammar, log: Log, notation: str) -> None:
        self.sheet = sheet
        self.grammar = grammar
        self.log = log
        self.scope = grammar.scope(players := log.record.players, notation, log.record.deals)
        # Each name as it opens a line. One that also opens a longer name needs a closer look.
        self.openings = {f"{player} ": player for player in players}
        for longer in (fold(player) for player in players if " " in player):
            self.openings = {o: p for o, p in self.openings.items() if not _opens(p, longer)}
        self.lengths = {*map(len, self.openings)}
        self.deed = grammar.deeds[notation]
        self.in_title = True
        self.counted: Counter[int] = Counter()
        # The players at the head of a table of counts, while its rows last.
        self.columns: list[str] = []

    @cached_property
    def advice(self) -> Advice:
        return Advice(self.grammar, self.scope, language_of(self.sheet, self.grammar.vocabulary))

    def read(self) -> Log:
        log, errors = self.log, 0
        for line, text in self.sheet.lines:
            try:
                if isinstance(text, Parts):
                    self._fields(line, text)
                elif event := self._plain_act(text):
                    log.file(line, event)
                else:
                    self._text(line, text)
            except (Misfit, Unreadable) as error:
                log.findings.append(Finding("unreadable", line, self._why(error)))
                if (errors := errors + 1) == MOST_ERRORS:
                    break
        log.refuse_long_deals()
        if "notation" not in self.sheet.first:
            self._doubt_suit_letters()
        return log

    def _why(self, error: Misfit | Unreadable) -> str:
        return self.advice.on(error) if isinstance(error, Misfit) else message_of(error)

    def _plain_act(self, text: str) -> Event | None:
        """Most lines are a name as `players:` spells it, and then words that name nobody."""
        for length in self.lengths:
            if player := self.openings.get(text[:length]):
                deed = self.deed(text[length:])
                return deed[0](player, *deed[1]) if deed else None
        return None

    def _fields(self, line: int, parts: Parts) -> None:
        player, verb, args = (visible(field).strip() for field in parts[:3])
        subjects = self.grammar.subjects(words_of(player), self.scope)
        players = next((names for names, rest in subjects if not rest), None)
        if not (player or verb):
            self._text(line, args)
        elif not player:
            self._header(line, verb, args, parts.names)
        elif players and self._has_a_verb(players, verb):
            self._deed_of(line, players, words_of(player), words_of(f"{verb} {args}"))
        elif any(self.grammar.lexicon.verbs.whole(rest) for _, rest in subjects):
            self._file(line, self.grammar.acts(words_of(f"{player} {verb} {args}"), self.scope))
        elif self._is_a_key(player):
            self._header(line, player, f"{verb} {args}".strip())
        elif self.in_title and not self.log.last_line():
            self._text(line, parts.bare)
        else:
            raise Misfit("player", [player])

    def _deed_of(self, line: int, players: list[str], named: Tokens, words: Tokens) -> None:
        """A row may say all that a line may, but only its first field says who acts."""
        try:
            self._file(line, self.grammar.predicate(players, words, self.scope))
        except Misfit:
            if self.grammar.subjects(whole := named + words, self.scope)[0] != (players, words):
                raise
            if not self._lacks_only_a_colon(line, whole):
                self._file(line, self._acts(whole))

    def _has_a_verb(self, subjects: list[str], verb: str) -> bool:
        """A pool may pay, but in the row `pool,40` it is a key."""
        return subjects[0] in self.log.record.players or bool(
            self.grammar.lexicon.verbs.whole([verb])
        )

    def _is_a_key(self, text: str) -> bool:
        words = words_of(text)
        return bool(
            self.grammar.lexicon.keys.whole(words)
            or self.grammar.vocabulary.book("headers").whole(words)
        )

    def _text(self, line: int, written: str) -> None:
        if not (text := tidy(written)) or (self.columns and self._is_a_row(line, cleaned(written))):
            return
        if is_header(text):
            key, _, value = text.partition(":")
            self._header(line, key.strip(), value.strip())
            return
        # Dashes and the like may set off a heading, or rule a line.
        if not (words := words_of(_ORNAMENT.sub("", text))):
            return
        try:
            # Above a game's headers, an event with a late subject may be the last game's.
            events = self._acts(words)
            if line < self.sheet.line and not self.grammar.subjects(words, self.scope):
                self.log.warn(line, _ABOVE_THE_RULES)
            self._file(line, events)
        except Misfit as misfit:
            self.columns = columns_of(text, self.grammar, self.scope)
            may_be_a_title = self.in_title and not self.log.last_line()
            if self.columns or (not may_be_a_title and self._lacks_only_a_colon(line, words)):
                return
            if not may_be_a_title:
                raise
            if self._looks_like_a_header(words):
                self.log.warn(line, Message("this is taken as the title; a header needs a colon"))
            elif misfit.fault != "verb" and text.startswith(tuple(self.openings)):
                raise
            self.log.title = f"{self.log.title} {text}".strip()

    def _acts(self, words: Tokens) -> list[Event]:
        # After one player's tricks, the next may be a bare figure.
        is_a_count = last_verb(self.log.deal) == "took" and words[-1].isdigit()
        return self.grammar.acts(words, self.scope, verb=["took"] * is_a_count)

    def _looks_like_a_header(self, words: Tokens) -> bool:
        """`Round 2` does, but `The first deal` is plainly a title."""
        grammar = self.grammar
        if grammar.vocabulary.is_word("article", words[0]):
            return False
        return bool(grammar.lexicon.keys.at(words, 0) or bare_header(grammar, words, self.scope))

    def _lacks_only_a_colon(self, line: int, words: Tokens) -> bool:
        if not (events := bare_header(self.grammar, words, self.scope)):
            return False
        # After the play, `Bruno deals` speaks of the next deal.
        is_late = self.log.deal.events and events[0].heard_with == "headers"
        if is_late and not isinstance(events[0], NewDeal):
            raise Unreadable(self.advice.on_a_late_header(max(self.log.number, 1) + 1))
        self._file(line, events)
        return True

    def _is_a_row(self, line: int, text: str) -> bool:
        events = row(text, self.columns, self.grammar, self.scope)
        if events is None:
            self.columns = []
        self._file(line, events or [])
        return events is not None

    def _header(self, line: int, written: str, value: str, names: tuple[str, ...] = ()) -> None:
        """`round` is a word for `deal`, but `round: final` is a remark."""
        try:
            self._known_header(line, written, value, names)
        except (Misfit, Unreadable) as error:
            is_unsuited = isinstance(error, Misfit) or key_of(written) == "agreed"
            if not (is_unsuited and self._may_be_a_remark(written, value)):
                raise
            self.log.warn(line, self._why(error))
            self.log.note(written, value)

    def _may_be_a_remark(self, key: str, value: str) -> bool:
        """Before the play, an unusual key with no figure, sign or name for its value."""
        deal, words = self.log.deal, words_of(key)
        if deal.events or deal.hands or self.grammar.subjects(words, self.scope):
            return False
        is_usual = self.grammar.vocabulary.is_usual("headers", key)
        return (
            not is_usual
            and bool(re.fullmatch(r"[^\W\d]+([ ,'’-]+[^\W\d]+)*", value))
            and value[0].islower()
        )

    def _known_header(self, line: int, written: str, value: str, names: tuple[str, ...]) -> None:
        setting, key = key_of(written), words_of(written)
        is_the_rules = setting == "game" and self.sheet.first.get("rules") == (line, value)
        if setting in SETTINGS and (setting not in ("game", "note") or is_the_rules):
            self.in_title = False
            self._setting(line, setting, value, names)
        elif events := self._events(written, value):
            self._file(line, events)
            if events[-1].heard_with != "headers":
                return
        elif self.grammar.vocabulary.book("headers", "note", "game").whole(key) and not (
            setting == "game" and value.isdigit()
        ):
            self.log.note(written, value)
        elif self.grammar.subjects(key, self.scope) and not self._is_a_key(written):
            self._file(line, self._acts([*key, ":", *words_of(value)]))
            return
        else:
            self._unknown(line, written, value)
        in_doubt = line >= (self.sheet.in_doubt_from or line + 1) and self.log.deal.events
        if in_doubt and setting != "expect":
            self.log.warn(line, self.advice.on_a_header_between_games())

    def _events(self, written: str, text: str) -> list[Event] | None:
        if event := common_header(self.grammar, self.scope.notation, written, text):
            self.counted[self.log.deal.line] += event.heard_with == "events"
            return [event]
        key, value = words_of(written), words_of(text)
        keys, key, number = self.grammar.lexicon.keys, numbered(self.grammar, key, self.scope), None
        repeated = (verb.event.heard_with == "events" for verb in keys.whole(key[:-1]))
        if key[1:] and key[-1].isdigit() and any(repeated):
            *key, number = key
        try:
            events = header(self.grammar, key, value, self.scope)
        except Misfit:
            # `result` heads the counts of tricks if a player and a figure follow, or else a note.
            counts = self.grammar.subjects(value, self.scope) and any(map(str.isdigit, value))
            is_a_note = self.grammar.vocabulary.book("headers", "note").whole(key) and not counts
            if keys.whole(key) and not is_a_note:
                raise
            return None
        # The tricks of a deal may be numbered, if rightly.
        if events and events[0].heard_with == "events":
            self.counted[self.log.deal.line] += 1
            if number not in (None, str(self.counted[self.log.deal.line])):
                written = f"{key[0]} {number}"
                raise Unreadable(Message("'{key}' is out of its order", key=written))
        return events

    def _setting(self, line: int, key: str, value: str, names: tuple[str, ...]) -> None:
        """A header that any log may have."""
        log = self.log
        if key == "players":
            players = log.record.players
            if line != self.sheet.first[key][0]:
                known = {fold(name): name for name in players}
                again = seated(names) if names else read_players(value)
                players = tuple(known.get(fold(name), name) for name in again)
            log.file(line, Seating(players))
        elif key == "agreed":
            try:
                for price in agreements(value, self.grammar, self.scope.notation):
                    log.agree(*price)
            except LookupError as error:
                log.warn(line, message_of(error))
        elif key == "reading":
            log.choose(line, *read_choice(value))
        elif key == "expect":
            log.expectations.append(Expectation(line, log.last_line(), value))
        elif key == "title":
            log.title = value
        elif key == "notation" and fold(value) != self.scope.notation:
            message = Message("line {line} gives another notation", line=self.sheet.first[key][0])
            raise Unreadable(message)

    def _unknown(self, line: int, key: str, value: str) -> None:
        """It may be a price, another game's header, a mistyped event, or a remark."""
        with suppress(LookupError, Unreadable):
            [price] = agreements(f"{key} = {value}", self.grammar, self.scope.notation)
            return self.log.agree(*price)
        if self.grammar.vocabulary.book("headers").whole(words_of(key)):
            message = Message("{rules} has no use for '{key}'", rules=self.grammar.plan.id, key=key)
            self.log.warn(line, message)
            return self.log.note(key, value) if self._may_be_a_remark(key, value) else None
        words = [word for word in words_of(value) if word not in MARKS]
        cards = read_cards(words, 0, self.scope.notation, self.grammar.vocabulary)
        if self.log.deal.events or self.log.deal.hands or cards:
            raise Unreadable(self.advice.on_a_key(key, value))
        self.log.warn(line, self.advice.on_a_key(key, value))
        return self.log.note(key, value)

    def _file(self, line: int, events: list[Event]) -> None:
        for event in events:
            self.log.file(line, event)
            if isinstance(event, Pool) and event.name and not self._is_a_pool(event.name):
                self.log.warn(line, self.advice.on_a_pool(event))

    def _is_a_pool(self, name: str) -> bool:
        return bool(read_card(name) or self.grammar.vocabulary.book("pools").whole([name]))

    def _doubt_suit_letters(self) -> None:
        """`C` is clubs, but a log in French may mean cœur."""
        lines, (seating, _) = self.sheet.lines, self.sheet.first["players"]
        if next((str(text) for n, text in lines if n == seating), "").startswith("players"):
            return
        lettered = [
            (number, word, read_card(word, "fr"))
            for number, text in lines
            for word in re.findall(r"\b[A-Z0-9]{2,3}\b", cleaned(str(text)))
            if read_card(word)
        ]
        if lettered and all(french for *_, french in lettered) and self.advice.language == "fr":
            number, word, french = lettered[0]
            message = Message(
                "'{word}' is read as {card}; for {french}, add 'notation: fr' below the players",
                word=word,
                card=read_card(word),
                french=french,
            )
            self.log.warn(number, message)


def _opens(name: str, longer: str) -> bool:
    return longer.startswith(f"{fold(name)} ")
