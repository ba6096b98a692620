"""Bridge records in PBN 2.1, read as whist. The suit of the contract is trumps."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from referee.engine.events import Unreadable
from referee.logs.cards import read_card, read_suit
from referee.logs.decoding import Line
from referee.logs.formats.pbn_records import Record, Tag, Tokens, records
from referee.logs.lines import Parts
from referee.logs.seats import seated
from referee.logs.sheets import Doubt, Item
from referee.messages import Message
from referee.table.cards import RANKS, Card, Suit
from referee.table.tricks import order

SEATS = {"N": "North", "E": "East", "S": "South", "W": "West"}
NOTED = ("Event", "Site", "Date", "Board", "Contract", "Result")
USED = (*NOTED, *SEATS.values(), "Deal", "Declarer", "Play")
TRICKS = 13
_ANNOTATION = re.compile(r"=\d+=|\$\d+|[!?]{1,2}")


class _Fault(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line = line
        self.message = message


def read(lines: Iterable[Line]) -> Iterator[Item]:
    for record in records(lines):
        if record.listed:
            yield record.listed[0].line, Parts("", "rules", "whist")
        yield from record.written
        yield from _passed_over(record)
        try:
            yield from _Game(record).read() if record.listed else ()
        except _Fault as fault:
            yield fault.line, Unreadable(fault.message)
        # A blank line keeps the last headers from being taken for the next game's.
        yield from [(line, "") for line, _ in record.written[-1:]]


def _passed_over(record: Record) -> Iterator[Item]:
    """Cards outside the play are refused, and other words outside any section draw a warning."""
    stray = [*record.stray]
    firsts: dict[str, Tag] = {}
    for tag in record.listed:
        first = firsts.setdefault(tag.name, tag)
        if tag.name in USED and (tag.value != first.value or (tag.section and tag is not first)):
            message = Message(
                "line {line} has given {tag} already, so this one is ignored",
                line=first.line,
                tag=tag.name,
            )
            yield tag.line, Doubt(message)
        if tag.name in (*USED, "Note") and tag.name != "Play":
            stray += tag.section
    for line, tokens in groupby(stray, lambda token: token[0]):
        if any(re.fullmatch("[SHDC][2-9TJQKA]", word) for _, word in tokens):
            yield line, Unreadable("these cards must follow [Play], with no blank line between")
        else:
            yield line, Doubt(Message("this line is no part of a record, and is ignored"))


class _Game:
    def __init__(self, record: Record) -> None:
        self.start = record.listed[0].line
        self.tags = {
            name: tag
            for name, tag in record.tags.items()
            if tag.value not in ("", "?", "-") or (name == "Play" and tag.section)
        }
        self.names = _names(self.tags)
        # The cards of each hand that is given, by suits.
        self.hands: dict[str, list[str]] = {}
        self.is_ending = False

    def read(self) -> Iterator[Item]:
        tags, names = self.tags, self.names
        yield self.start, Parts("", "players", ", ".join(names.values()), None, (*names.values(),))
        yield from ((tags[n].line, Parts("", n.lower(), tags[n].value)) for n in NOTED if n in tags)
        trump = _trump(tags["Contract"]) if "Contract" in tags else None
        if trump:
            yield tags["Contract"].line, Parts("", "trump", trump.sign)
        if play := tags.get("Play"):
            seats = _round_from(play.value, play.line)
            yield play.line, Parts("", "dealer", names[seats[-1]])
            yield play.line, Parts("", "leader", names[seats[0]])
        if "Deal" in tags:
            yield from self._deal(tags["Deal"])
        if play and any(token != "*" for _, token in play.section):
            if not trump:
                message = Message("the record gives the play, but no contract to tell trumps by")
                raise _Fault(play.line, message)
            yield from self._play(play.section, seats, trump)

    def _deal(self, deal: Tag) -> Iterator[Item]:
        first, _, rest = deal.value.partition(":")
        seats, hands = _round_from(first, deal.line), rest.split()
        if len(hands) != 4 or any(hand != "-" and hand.count(".") != 3 for hand in hands):
            message = Message("a Deal has four hands, each of four suits or else '-'")
            raise _Fault(deal.line, message)
        given = zip(seats, hands, strict=True)
        self.hands = {seat: hand.split(".") for seat, hand in given if hand.strip("-.")}
        # §3.10: the hands of an end position are what is left of whole ones.
        sizes = [
            len("".join(hand).replace("10", "T").replace("-", "")) for hand in self.hands.values()
        ]
        self.is_ending = 0 < max(sizes, default=0) < TRICKS
        if self.is_ending:
            yield deal.line, Parts("", "note", f"an end position, of {max(sizes)} cards each")
        for seat, hand in self.hands.items():
            suits = [sign + (ranks or "-") for sign, ranks in zip("♠♥♦♣", hand, strict=True)]
            cards = " ".join([*suits, "..."] if self.is_ending else suits)
            yield deal.line, Parts(self.names[seat], "holds", cards)

    def _play(self, section: Tokens, seats: str, trump: Suit) -> Iterator[Item]:
        """A row's columns are fixed seats, so the order of play follows from who won last."""
        end = next((at for at, (_, token) in enumerate(section) if token == "*"), len(section))
        for line, _ in section[end + 1 : end + 2]:
            yield line, Doubt(Message("the play ends at '*', so what follows is ignored"))
        cards = _cards(section[:end])
        strength, leader, winners = order(RANKS, trump).strength, seats[0], ""
        for start in range(0, len(cards), 4):
            row = dict(zip(seats, cards[start : start + 4], strict=False))
            for seat, (line, _, mark) in row.items():
                if mark == "^L" and seat == leader:
                    message = Message(
                        "the lead is marked as out of turn, but the record gives it to {player}",
                        player=self.names[seat],
                    )
                    yield line, Doubt(message)
            leader = next((seat for seat in row if row[seat][2] == "^L"), leader)
            trick: dict[str, Card] = {}
            for seat in _round_from(leader, 0):
                line, card, mark = row.get(seat, (cards[-1][0], None, ""))
                if card is None:
                    if sum(later is not None for _, later, _ in cards[start:]) > len(trick):
                        why = f"{self.names[seat]}'s card is not given, so no later one is checked"
                        yield line, Parts("", "note", why)
                    break
                trick[seat] = card
                yield from self._card(line, seat, card, mark)
            if len(trick) < len(SEATS):
                break
            able = (
                seat for seat, card in trick.items() if card.suit in (trick[leader].suit, trump)
            )
            leader = max(able, key=lambda seat: strength[trick[seat]])
            winners += leader
        yield from self._result(winners, seats[-1])

    def _card(self, line: int, seat: str, card: Card, mark: str) -> Iterator[Item]:
        player = self.names[seat]
        # The referee takes an end position's hands as partly known, and would allow any card.
        if self.is_ending and seat in self.hands:
            suits = zip("SHDC", self.hands[seat], strict=True)
            held = (suit + rank for suit, ranks in suits for rank in ranks.replace("10", "T"))
            if card not in map(read_card, held):
                raise _Fault(
                    line, Message("{player} does not hold {cards}", player=player, cards=card)
                )
        if mark == "^R" and seat not in self.hands and len(self.hands) < len(SEATS) - 1:
            message = Message(
                "the card is marked as a revoke, but the hand of {player} is not given",
                player=player,
            )
            yield line, Doubt(message)
        yield line, Parts(player, "plays", str(card))

    def _result(self, winners: str, declarer: str) -> Iterator[Item]:
        """§3.4.15: the tricks of a side, or else of the declarer's. `^` owns to a wrong count."""
        result = self.tags.get("Result")
        if not result or result.value.startswith("^"):
            return
        if "Declarer" in self.tags:
            declarer = self.tags["Declarer"].value.upper().removeprefix("^")
        for side, tricks in re.findall(r"(NS|EW)? ?(\d{1,9})", result.value.upper()):
            side = side or ("NS" if declarer in "NS" else "EW")
            won = sum(winner in side for winner in winners)
            if not won <= int(tricks) <= won + TRICKS - len(winners):
                message = Message(
                    "the Result gives {side} {tricks}, but they took {won} of the {played} played",
                    side=side,
                    tricks=tricks,
                    won=won,
                    played=len(winners),
                )
                yield result.line, Doubt(message)


def _names(tags: dict[str, Tag]) -> dict[str, str]:
    """The players' own names if all four will serve, and else those of the seats."""
    given = [tags[seat].value if seat in tags else seat for seat in SEATS.values()]
    try:
        return dict(zip(SEATS, seated(given), strict=True))
    except Unreadable:
        return SEATS


def _round_from(seat: str, line: int) -> str:
    if seat.upper() not in SEATS:
        raise _Fault(line, Message("'{seat}' is not a seat; write N, E, S or W", seat=seat))
    return ("NESW" * 2)["NESW".index(seat.upper()) :][:4]


def _trump(contract: Tag) -> Suit | None:
    if contract.value.lower() == "pass":
        return None
    if not (found := re.fullmatch(r"[1-7]?(NT?|[SHDC])X{0,2}", contract.value.upper())):
        raise _Fault(contract.line, Message("'{word}' is not a contract", word=contract.value))
    if found[1].startswith("N"):
        message = Message(
            "{contract} is a no-trump contract, and whist has trumps", contract=contract.value
        )
        raise _Fault(contract.line, message)
    return read_suit(found[1])


def _cards(section: Tokens) -> list[tuple[int, Card | None, str]]:
    """Each place in the play: its line, its card if given, and any mark before it (§3.9)."""
    cards, mark = [], ""
    for line, token in section:
        if token.upper() in ("^L", "^R"):
            mark = token.upper()
        elif not _ANNOTATION.fullmatch(token):
            # §3.6: `+` stands for the card that is to be played next.
            if token not in ("-", "--", "+") and not read_card(token):
                raise _Fault(line, Message("'{word}' is not a card", word=token))
            cards.append((line, read_card(token), mark))
            mark = ""
    return cards
