"""The records of a PBN file, as tags. Sections cited are those of PBN 2.1."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.engine.events import Unreadable
from referee.logs.decoding import Line
from referee.logs.lines import Parts
from referee.logs.sheets import Item
from referee.messages import Message

LONGEST_RECORD = 10_000
# §4.8: these are never handed down by `##`.
OF_ONE_GAME = ("Dealer", "Vulnerable", "Deal", "Declarer", "Contract", "Auction", "Play", "Note")
# §3.2: a string, a comment, a token that ends itself, or a word.
_TOKEN = re.compile(
    r'"(?:[^"\\]|\\.)*"|\{[^}]*\}?|;.*|=\d+=|\$\d+|\^\w|[!?]{1,2}|[^\s\[\]{;"*+^=$!?]+|\S'
)
_TAG = [re.compile(token) for token in (r"\[", r"\w+", r'".*"', r"\]")]

Tokens = list[tuple[int, str]]


class Tag(NamedTuple):
    line: int
    name: str
    value: str
    section: Tokens


@dataclass
class Record:
    """`tags` has the first of each name, with its value inherited; `listed` has all, as written."""

    tags: dict[str, Tag] = field(default_factory=dict)
    listed: list[Tag] = field(default_factory=list)
    # What stands before any tag.
    stray: Tokens = field(default_factory=list)
    # Every line is kept as a comment, so that converting the file loses nothing.
    written: list[Item] = field(default_factory=list)


def records(lines: Iterable[Line]) -> Iterator[Record]:
    latest: dict[str, str] = {}
    standing: set[str] = set()
    for record in _records(lines):
        for tag in record.listed:
            if tag.name in record.tags:
                continue
            if tag.value == "#":
                tag = tag._replace(value=latest.get(tag.name, ""))
            elif tag.value.startswith("##") and tag.name not in OF_ONE_GAME:
                tag = tag._replace(value=tag.value[2:].strip())
                standing.add(tag.name)
            record.tags[tag.name], latest[tag.name] = tag, tag.value
        for name in standing - record.tags.keys() if record.listed else ():
            record.tags[name] = Tag(record.listed[0].line, name, latest[name], [])
        yield record


def _records(lines: Iterable[Line]) -> Iterator[Record]:
    record, comment_at = Record(), 0
    # The tokens of a tag that is not yet closed, which may span lines (§3.3).
    opened: Tokens = []
    for number, text in lines:
        if not isinstance(text, str):
            record.written.append((number, text))
            continue
        if len(record.written) > LONGEST_RECORD:
            message = Message("the record is over {count} lines", count=LONGEST_RECORD)
            record.written.append((number, Unreadable(message)))
            yield record
            record = Record()
        if text.strip():
            record.written.append((number, Parts(comment=text)))
        elif record.written and not comment_at:
            _abandon(opened, record)
            yield record
            record = Record()
        if comment_at:
            _, closed, text = text.partition("}")
            comment_at = 0 if closed else comment_at
        elif text.startswith("%"):
            continue
        for token in _TOKEN.findall(text):
            if token[0] in "{;":
                comment_at = number if token[0] == "{" and token[-1] != "}" else 0
            elif not opened and token not in "[]":
                (record.listed[-1].section if record.listed else record.stray).append(
                    (number, token)
                )
            else:
                opened.append((number, token))
                if not _TAG[len(opened) - 1].fullmatch(token):
                    _abandon(opened, record)
                    break
            if len(opened) == len(_TAG):
                record.listed.append(_tag(opened))
                opened.clear()
                if following := _run_on(record):
                    yield record
                    record = following
    _abandon(opened, record)
    if comment_at:
        record.written.append((comment_at, Unreadable("this { comment is never closed")))
    yield record


def _tag(tokens: Tokens) -> Tag:
    (line, _), (_, name), (_, string), _ = tokens
    value = re.sub(r'\\(["\\])', r"\1", string[1:-1])
    return Tag(line, name.capitalize(), value.strip(), [])


def _abandon(opened: Tokens, record: Record) -> None:
    if opened:
        record.written.append((opened[0][0], Unreadable('expected a tag such as [Deal "..."]')))
        opened.clear()


def _run_on(record: Record) -> Record | None:
    """Cut off a second game that no blank line parts from the first.

    A repeated tag is ignored (§3.4). But a `Deal` that opens the record again, or comes again
    after other repeats, is another game's.
    """
    if record.listed[-1].name != "Deal":
        return None
    firsts: dict[str, Tag] = {}
    repeats = [
        at
        for at, tag in enumerate(record.listed)
        if firsts.setdefault(tag.name, tag) is not tag and tag.name != "Note"
    ]
    if firsts["Deal"] is record.listed[-1] or (
        len(repeats) < 2 and record.listed[0].name != "Deal"
    ):
        return None
    cut = next(at for at in repeats if record.listed[at].line >= firsts["Deal"].line)
    start = record.listed[cut].line
    following = Record(
        listed=record.listed[cut:], written=[item for item in record.written if item[0] >= start]
    )
    del record.listed[cut:]
    record.written = [item for item in record.written if item[0] < start]
    return following
