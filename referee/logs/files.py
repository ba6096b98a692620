"""From a file to the numbered lines of a text log, whatever its format."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from referee.engine.events import Unreadable

# A line that cannot be had as text comes as the reason why.
Line = tuple[int, str | Unreadable]


def lines_of_file(file: str) -> Iterator[Line]:
    """`-` is standard input."""
    number = 0
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            texts = (line.decode("utf-8-sig").rstrip("\r\n") for line in stream)
            for number, line in in_format(file, enumerate(texts, 1)):
                yield number, line
    except UnicodeDecodeError:
        yield number + 1, Unreadable("this is not UTF-8 text")
    except OSError as error:
        yield 1, Unreadable(f"cannot read the file: {error.strerror}")


def lines_of_text(text: str, file: str = "-") -> Iterable[Line]:
    return in_format(file, enumerate(text.removeprefix("\ufeff").splitlines(), 1))


def in_format(file: str, lines: Iterable[tuple[int, str]]) -> Iterable[Line]:
    return _from_json_lines(lines) if file.lower().endswith(".jsonl") else lines


def _from_json_lines(lines: Iterable[tuple[int, str]]) -> Iterator[Line]:
    for number, text in lines:
        if not text.strip():
            continue
        try:
            item = json.loads(text)
        except (ValueError, RecursionError) as error:
            yield number, Unreadable(f"not JSON: {error}")
            continue
        if not isinstance(item, dict):
            yield number, Unreadable("each line must be a JSON object")
        elif "verb" in item:
            words = (item.pop("player", ""), item.pop("verb"), *item.values())
            yield number, " ".join(_words(word, " ") for word in words)
        else:
            for key, value in item.items():
                yield number, f"{key}: {_words(value, ', ' if key == 'players' else ' ')}"


def _words(value: object, separator: str) -> str:
    return separator.join(map(str, value)) if isinstance(value, list) else str(value)


def text_of_file(file: str) -> str:
    """A whole file, decoded but still in its own format."""
    try:
        data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Unreadable(f"{file}: this is not UTF-8 text") from None
    except OSError as error:
        raise Unreadable(f"{file}: cannot read the file: {error.strerror}") from None
