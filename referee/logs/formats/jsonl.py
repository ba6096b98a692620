"""JSON Lines: `{"rules": "boston"}`, `{"player": "Anne", "verb": "plays", "args": "A♣"}`."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from referee.engine.events import Unreadable
from referee.logs.decoding import Line
from referee.logs.formats.rows import ARGUMENTS, Rows
from referee.logs.lines import Parts, key_of
from referee.logs.sheets import Item
from referee.messages import Message
from referee.spelling import did_you_mean, fold

MOST_BRACKETS = 64
_FIELDS = ("player", "verb", "comment", *ARGUMENTS)


def read(lines: Iterable[Line]) -> Iterator[Item]:
    rows = Rows()
    for number, text in lines:
        try:
            if not isinstance(text, str):
                raise text
            yield from [(number, line) for line in _lines(text, rows)] or [(number, "")]
        except Unreadable as error:
            yield number, error


def _lines(text: str, rows: Rows) -> Iterator[str | Parts]:
    item = _load(text)
    comment = _words(item.pop("comment")) if "comment" in item else None
    if "verb" in item:
        for key in item.keys() - {"player", "verb", *ARGUMENTS}:
            message = Message(
                "an event has no field '{key}'{hint}", key=key, hint=did_you_mean(key, ARGUMENTS)
            )
            raise Unreadable(message)
        args = [_words(item[key]) for key in ARGUMENTS if key in item]
        if key_of(verb := _words(item["verb"])) == "players":
            args = [name for key in ARGUMENTS if key in item for name in _each(item[key])]
        yield rows.line(_words(item.get("player"), " and "), verb, args, comment)
        return
    if "player" in item:
        raise Unreadable("an event needs a 'verb'")
    if item.keys() == {"key", "value"}:
        item = {_words(item["key"]): item["value"]}
    # `rules` starts a game, so it comes first whatever the order of the object's keys.
    for key in sorted(item, key=lambda key: (key_of(key) != "rules", key_of(key) != "game")):
        value = item[key]
        if isinstance(value, dict) and key_of(key) in ("agreed", "reading"):
            for name, each in value.items():
                yield rows.line("", _words(key), [f"{_words(name)} = {_words(each)}"])
        else:
            yield rows.line("", "" if key == "text" else _words(key), _each(value), comment)
            comment = None
    if comment is not None:
        yield Parts(comment=comment)


def _load(text: str) -> dict[str, Any]:
    if not text.strip():
        return {}
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        message = Message(
            "the line is over the limit of {limit} nested lists and objects", limit=MOST_BRACKETS
        )
        raise Unreadable(message)
    try:
        item = json.loads(text, object_pairs_hook=_without_repeats)
    except ValueError as error:
        message = Message("the line is not JSON: {cause}", cause=getattr(error, "msg", error))
        raise Unreadable(message) from None
    if not isinstance(item, dict):
        raise Unreadable("each line must be one JSON object")
    return {fold(key) if fold(key) in _FIELDS else key: value for key, value in item.items()}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys = [fold(key) for key, _ in pairs]
    for key in keys:
        if keys.count(key) > 1:
            raise Unreadable(Message("the object gives '{key}' twice", key=key))
    return dict(pairs)


def _each(value: object) -> list[str]:
    return [*map(_words, value if isinstance(value, list) else [value])]


def _words(value: object, separator: str = " ") -> str:
    if isinstance(value, list):
        return separator.join(map(_words, value))
    if isinstance(value, dict | bool):
        message = Message(
            "expected text, a number or a list, not {value}", value=json.dumps(value)[:40]
        )
        raise Unreadable(message)
    text = "" if value is None else str(value)
    if not text.isprintable():
        text = " ".join(text.encode(errors="replace").decode().split())
    return text


def write(lines: Iterable[Parts]) -> Iterator[str]:
    for player, verb, args, comment, names in lines:
        item: dict[str, object] = {verb or "text": names or args} if verb or args else {}
        if player or fold(verb) in (*_FIELDS, "text"):
            item = {"player": player, "verb": verb} | ({"args": args} if args else {})
        yield json.dumps(
            item | ({} if comment is None else {"comment": comment}), ensure_ascii=False
        )
