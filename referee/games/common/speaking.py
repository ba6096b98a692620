"""Taking turns to speak: in an auction, a round of betting, or before the play."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import TypeVar

from referee.engine import Breach, Deal, Message, Move

M = TypeVar("M", bound=Move)


def next_to_speak(deal: Deal, first: str, waiting: Container[str]) -> str | None:
    """The first of those who are waiting, going round the table from a player."""
    return next((player for player in deal.round_from(first) if player in waiting), None)


def whose_word(queue: Iterable[str], may_be_passed_over: Callable[[str], bool]) -> list[str]:
    """Who may speak now: the first in the queue, and the next if he may be passed over."""
    speakers = []
    for player in queue:
        speakers.append(player)
        if not may_be_passed_over(player):
            break
    return speakers


def each_in_turn(word: Callable[[str], M], speaker: Callable[[], str | None]) -> Iterator[M]:
    """The same word from whoever is to speak, until nobody is. Each is heard before the next."""
    return map(word, iter(speaker, None))


def out_of_turn(word: Move, speakers: Sequence[str], ends_deal: bool = False) -> Breach | None:
    if word.player in speakers:
        return None
    message = Message(
        "it is {due}'s turn to speak, not {player}'s", due=speakers[0], player=word.player
    )
    return Breach(message, ends_deal=ends_deal)
