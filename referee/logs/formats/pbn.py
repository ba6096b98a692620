"""Bridge records in PBN, read as whist. The suit of the contract is trumps."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee.engine.events import Unreadable
from referee.logs.cards import read_card, read_suit
from referee.logs.decoding import Line
from referee.logs.seats import read_players
from referee.messages import Message
from referee.table.cards import RANKS, Card, Suit
from referee.table.tricks import order

SEATS = {"N": "North", "E": "East", "S": "South", "W": "West"}
NOTED = ("Event", "Site", "Date", "Board", "Contract", "Result")
LONGEST_RECORD = 10_000
_TOKEN = re.compile(r'\[\s*(\w+)\s+"((?:[^"\\]|\\.)*)"\s*\]|\{[^}]*\}?|;.*|[^\s{;]+')
_ANNOTATION = re.compile(r"=\d+=|\$\d+|[!?]{1,2}|\^[RL]")


class Tag(NamedTuple):
    line: int
    value: str
    section: list[tuple[int, str]]


class Record(NamedTuple):
    tags: dict[str, Tag]
    # Every line is kept as a comment, so that converting the file loses nothing.
    written: list[Line]


def read(lines: Iterable[Line]) -> Iterator[Line]:
    previous: dict[str, Tag] = {}
    for tags, written in _records(lines):
        for name, tag in tags.items():
            if tag.value == "#" and name in previous:
                tags[name] = tag._replace(value=previous[name].value)
        if not tags:
            yield from written
            continue
        start = min(tag.line for tag in tags.values())
        yield start, "rules: whist"
        yield from written
        try:
            yield from _game(tags, start)
        except _Fault as fault:
            yield fault.line, Unreadable(fault.message)
        previous = previous | tags


class _Fault(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line = line
        self.message = message


def _records(lines: Iterable[Line]) -> Iterator[Record]:
    record, tag, comment_at = Record({}, []), None, 0
    for number, text in lines:
        if not isinstance(text, str):
            record.written.append((number, text))
            continue
        ends = not comment_at and not text.strip()
        repeats = (
            not comment_at
            and (found := _TOKEN.match(text.strip()))
            and found[1] != "Note"
            and found[1] in record.tags
        )
        if (record.tags and (ends or repeats)) or len(record.written) > LONGEST_RECORD:
            if not (ends or repeats):
                message = Message("the record is over {count} lines", count=LONGEST_RECORD)
                record.written.append((number, Unreadable(message)))
            yield record
            record, tag = Record({}, []), None
        if text.strip():
            record.written.append((number, f"# {text}"))
        if comment_at:
            _, closed, text = text.partition("}")
            comment_at = 0 if closed else comment_at
        elif text.startswith("%"):
            continue
        for token in _TOKEN.finditer(text):
            if token[1]:
                tag = record.tags[token[1]] = Tag(number, token[2].strip(), [])
            elif token[0][0] == "{" and token[0][-1] != "}":
                comment_at = number
            elif token[0][0] == "[" or (token[0][0] not in "{;" and not tag):
                record.written.append((number, Unreadable('expected a tag such as [Deal "..."]')))
                break
            elif token[0][0] not in "{;" and tag:
                tag.section.append((number, token[0]))
    if comment_at:
        record.written.append((comment_at, Unreadable("this { comment is never closed")))
    yield record


def _game(tags: dict[str, Tag], start: int) -> Iterator[Line]:
    tags = {
        name: tag for name, tag in tags.items() if tag.value not in ("", "?", "-") or tag.section
    }
    names = _names(tags)
    yield start, f"players: {', '.join(names.values())}"
    yield from (
        (tags[n].line, f"{n.lower()}: {tags[n].value.replace('#', '№')}")
        for n in NOTED
        if n in tags
    )
    trump = _trump(tags["Contract"]) if "Contract" in tags else None
    if trump:
        yield tags["Contract"].line, f"trump: {trump.sign}"
    if play := tags.get("Play"):
        seats = _round_from(play.value, play.line)
        yield play.line, f"dealer: {names[seats[-1]]}"
        yield play.line, f"leader: {names[seats[0]]}"
    if "Deal" in tags:
        yield from _hands(tags["Deal"], names)
    if play and any(token != "*" for _, token in play.section):
        if not trump:
            raise _Fault(
                play.line, Message("the record gives the play, but no contract to tell trumps by")
            )
        yield from _play(play, [names[seat] for seat in seats], trump)


def _names(tags: dict[str, Tag]) -> dict[str, str]:
    """The players' own names if all four will serve, and else those of the seats."""
    given = [tags[seat].value if seat in tags else seat for seat in SEATS.values()]
    try:
        if not re.search("[#,]", "".join(given)):
            return dict(zip(SEATS, read_players(", ".join(given)), strict=True))
    except Unreadable:
        pass
    return SEATS


def _round_from(seat: str, line: int) -> str:
    if seat.upper() not in SEATS:
        raise _Fault(line, Message("'{seat}' is not a seat; write N, E, S or W", seat=seat))
    return ("NESW" * 2)["NESW".index(seat.upper()) :][:4]


def _trump(contract: Tag) -> Suit | None:
    if contract.value.lower() == "pass":
        return None
    if not (found := re.fullmatch(r"[1-7](NT?|[SHDC])X{0,2}", contract.value.upper())):
        raise _Fault(contract.line, Message("'{word}' is not a contract", word=contract.value))
    if found[1].startswith("N"):
        message = Message(
            "{contract} is a no-trump contract, and whist has trumps", contract=contract.value
        )
        raise _Fault(contract.line, message)
    return read_suit(found[1])


def _hands(deal: Tag, names: dict[str, str]) -> Iterator[Line]:
    first, _, rest = deal.value.partition(":")
    seats, hands = _round_from(first, deal.line), rest.split()
    if len(hands) != 4 or any(hand != "-" and hand.count(".") != 3 for hand in hands):
        raise _Fault(deal.line, Message("a Deal has four hands, each of four suits or else '-'"))
    for seat, hand in zip(seats, hands, strict=True):
        if hand.strip("-."):
            suits = (
                sign + (ranks or "-") for sign, ranks in zip("♠♥♦♣", hand.split("."), strict=True)
            )
            yield deal.line, f"{names[seat]} holds {' '.join(suits)}"


def _play(play: Tag, players: list[str], trump: Suit) -> Iterator[Line]:
    """A row's columns are fixed seats, so the order of play follows from who won the last trick."""
    cards: list[tuple[int, Card | None]] = []
    for line, token in play.section:
        if token in ("*", "+"):
            break
        if word := _ANNOTATION.sub("", token):
            if word != "-" and not read_card(word):
                raise _Fault(line, Message("'{word}' is not a card", word=token))
            cards.append((line, read_card(word)))
    strength, leader = order(RANKS, trump).strength, 0
    for row in range(0, len(cards), 4):
        trick: dict[int, Card] = {}
        for seat in ((leader + step) % 4 for step in range(4)):
            line, card = cards[row + seat] if row + seat < len(cards) else (0, None)
            if card is None:
                if sum(later is not None for _, later in cards[row:]) > len(trick):
                    yield (
                        line,
                        f"note: {players[seat]}'s card is not given, so no later one is checked",
                    )
                return
            trick[seat] = card
            yield line, f"{players[seat]} plays {card}"
        able = (seat for seat, card in trick.items() if card.suit in (trick[leader].suit, trump))
        leader = max(able, key=lambda seat: strength[trick[seat]])
