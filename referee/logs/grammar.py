"""The one grammar of all events: some players, a verb and what follows."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from referee.engine.events import Act, Event, Pays, Unreadable
from referee.engine.plan import Plan
from referee.engine.record import DealRecord
from referee.logs.arguments import Scope, past, past_mark, player, pool
from referee.logs.cards import NOTATIONS
from referee.logs.context import after
from referee.logs.fields import fields_of, has_a_partner, names_players
from referee.logs.lexicon import NO_VERB, Found, Lexicon, Misfit, words_of_fields
from referee.logs.lines import cleaned
from referee.logs.rephrasing import rephrased
from referee.logs.seats import Seats
from referee.logs.tokens import Tokens, words_of
from referee.logs.vocabulary import Table, Vocabulary
from referee.table.cards import CARDS

MOST_REMEMBERED = 4096
# A longer line is not tried as several events.
LONGEST_SERIES = 120


class Grammar:
    """`tables` are the files of words that bear on the game, its own first."""

    def __init__(
        self, plan: Plan, events: Iterable[type[Event]], counters: str, tables: Iterable[Table]
    ) -> None:
        self.plan = plan
        self.events = tuple(events)
        self.vocabulary = Vocabulary(tables, [*plan.words.items(), *words_of_fields(self.events)])
        self.lexicon = Lexicon(self.events, counters, self.vocabulary)
        # Most lines of a long file have been met before, but for the player's name.
        self.deeds = {n: lru_cache(MOST_REMEMBERED)(partial(self._deed, n)) for n in NOTATIONS}

    def scope(
        self, players: tuple[str, ...] = (), notation: str = "en", deals: Sequence[DealRecord] = ()
    ) -> Scope:
        return Scope(self.vocabulary, Seats(players), notation, deals)

    def acts(
        self, words: Tokens, scope: Scope, players: Sequence[str] = (), verb: Sequence[str] = ()
    ) -> list[Event]:
        """The events of a line. It may give several, and each may leave out the `players` or the
        `verb` of the one before: `Anne took 3, Bruno 2`, `Anne draws K♠ and busts`."""
        try:
            return self._act(words, scope, players, verb)
        except Misfit:
            for attempt in (self._rephrased, self._series) if len(words) <= LONGEST_SERIES else ():
                if events := attempt(words, scope, players, verb):
                    return events
            raise

    def _rephrased(
        self, words: Tokens, scope: Scope, players: Sequence[str], verb: Sequence[str]
    ) -> list[Event]:
        for lines in rephrased(words, scope):
            with suppress(Misfit):
                events = [each for line in lines for each in self._act(line, scope, players, verb)]
                # `everyone passes` is a header, of those who are still to speak.
                if len(lines) == 1 or (lines and events[0].arguments()):
                    return events
        return []

    def _series(
        self, words: Tokens, scope: Scope, players: Sequence[str], verb: Sequence[str]
    ) -> list[Event]:
        for cut, joint in enumerate(words[1:-1], 1):
            if joint not in (",", ";", ":") and not self.vocabulary.is_word("and", joint):
                continue
            try:
                *_, last = first = self._act(words[:cut], scope, players, verb)
            except Misfit:
                continue
            rest = words[past(words, cut + 1, scope, "and")[-1] :]
            so_far = scope._replace(deals=[after(last, deal) for deal in scope.deals[-1:]])
            try:
                then = self.acts(rest, so_far, [vars(last)["player"]], words_of(last.spellings[0]))
            except Misfit:
                # The fault is the whole line's, unless another player's part has begun.
                if self.subjects(rest, scope):
                    raise
                return []
            # `Anne hits and gets K♠` is one draw.
            is_the_same = str(then[0]).startswith(f"{last} ") and not last.arguments()
            return first[: -1 if is_the_same else None] + then
        return []

    def _act(
        self, words: Tokens, scope: Scope, players: Sequence[str], verb: Sequence[str]
    ) -> list[Event]:
        named = self.subjects(words, scope)
        tries = [*named, *((names, [*verb, *rest]) for names, rest in named if verb and rest)]
        if players:
            tries += [([*players], words), *[([*players], [*verb, *words])] * bool(named)]
        misfits = []
        for names, rest in tries:
            try:
                return self.predicate(names, rest, scope)
            except Misfit as misfit:
                misfits.append(misfit)
        raise min(misfits, key=lambda each: each.fault == "verb", default=Misfit("player", words))

    def subjects(self, words: Tokens, scope: Scope) -> list[tuple[list[str], Tokens]]:
        """Each way to read some players at the start of the words, and the words that are left."""
        # `у Анны …` is `Анна имеет …`.
        for verb, start in self.vocabulary.book("inverted").at(words, 0):
            fitting = scope.seats.fitting("".join(words[start : start + 1]))
            for name, end in player(words, start, scope):
                if {*fitting} <= {name}:
                    return [([name], [*words_of(verb), *words[end:]])]
        found = [([name], end) for name, end in player(words, 0, scope, declined=False)]
        for names, at in found:
            start = past(words, at + (words[at : at + 1] == [","]), scope, "and")[-1]
            more = player(words, start, scope, declined=False) if start > at else ()
            if along := past(words, at, scope, "with")[1:]:
                more = player(words, along[0], scope)
            found += [([*names, name], end) for name, end in more if name not in names][:1]
        found.sort(key=lambda each: -each[1])
        found = found or [([account], end) for account, end in pool(words, 0, scope)]
        return [(names, words[end:]) for names, end in found]

    def predicate(self, players: list[str], words: Tokens, scope: Scope) -> list[Event]:
        """What some players did. A figure that they share must be said to be each one's."""
        each = [word for word in words if players[1:] and self.vocabulary.is_word("each", word)]
        words = [word for word in words if word not in each] if each else words
        starts = past(words, past_mark(words, 0), scope, "adverb", "auxiliary", "adverb")
        found = self._verbs(players, words, starts, scope)
        if len(players) == 2 and not each:
            with suppress(Misfit):
                together = [(verb, end) for verb, end in found if has_a_partner(verb.event)]
                return [self.lexicon.event(together, players, words, scope)]
        found = [(verb, end) for verb, end in found if not has_a_partner(verb.event)]
        try:
            events = [self.lexicon.event(found, [name], words, scope) for name in players]
        except Misfit as misfit:
            # `a` is a verb of its own, but more often the start of another.
            is_auxiliary = all(end in starts for _, end in found)
            if misfit.fault == "verb" or (
                is_auxiliary and misfit.filling and not misfit.filling.stop
            ):
                raise Misfit("verb", words[starts[-1] :] or words, players) from None
            raise
        if players[1:] and not each and events[0].arguments():
            raise Misfit("shared", words, players, type(events[0]))
        return events

    def _verbs(self, players: list[str], words: Tokens, starts: list[int], scope: Scope) -> Found:
        verbs = self.lexicon.verbs
        found = [each for start in starts for each in verbs.at(words, start)]
        found += [(verb, starts[0]) for verb in verbs.whole([NO_VERB])]
        if players[0] in scope.seats.players:
            return found
        # A pool can only pay.
        if not (found := [(verb, end) for verb, end in found if issubclass(verb.event, Pays)]):
            raise Misfit("player", players)
        return found

    def _deed(self, notation: str, text: str) -> tuple[type[Act], list[Any]] | None:
        """The event and arguments of what follows a player's name, if it is sound and would mean
        the same at any table."""
        # No two hands are alike, but each is read as any other cards after that verb.
        verb, *rest = text.split() or [""]
        if rest[2:] and all(cards := tuple(map(CARDS.get, rest))):
            like = self.deeds[notation](f"{verb} A♠ K♠")
            if like and like[1][:1] == [(CARDS["A♠"], CARDS["K♠"])]:
                return like[0], [cards, *like[1][1:]]
        try:
            [event] = self.predicate([""], words_of(cleaned(text)), self.scope(("",), notation))
        except (Misfit, Unreadable):
            return None
        kind: Any = type(event)
        arguments = [getattr(event, each.name) for each in fields_of(kind)]
        return None if names_players(kind) else (kind, arguments)
