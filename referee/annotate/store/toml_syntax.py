"""Enough of TOML's syntax to find one entry in a file and to write one. tomllib reads them."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

import tomlkit

from referee.annotate.store.patches import digest

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'[^'\n]*'"""
_LONG_STRING = r'''"""(?s:[^\\]|\\.)*?"{3,5}''' + r"""|'''(?s:.)*?'{3,5}"""
_TOKEN = re.compile(rf"{_LONG_STRING}|{_STRING}|#.*|([\[{{])|([\]}}])|(\n)")
_PART = re.compile(rf"[\w-]+|{_STRING}")
_PATH = re.compile(rf"\s*\[*((?:[ \t]*(?:{_PART.pattern})[ \t]*\.?)+)")
_BARE = re.compile(r"[A-Za-z0-9_-]+")


class Inline(dict[str, object]):
    """A table that is written on one line."""


def pieces_of(text: str) -> Iterator[tuple[str, str]]:
    """Each piece with its key. The statements of one entry are joined, with comments among them."""
    pieces: list[tuple[str, str]] = []
    for key, words in _keyed(text):
        if len(pieces) > 1 and pieces[-1][0][0] == "#" and pieces[-2][0] == key:
            words = pieces.pop()[1] + words
        if pieces and (key == pieces[-1][0] or key[0] == pieces[-1][0][0] == "#"):
            key, words = pieces[-1][0], pieces.pop()[1] + words
        pieces.append((key, words))
    for key, words in pieces:
        # A table of an array has no name, and its number changes, so it goes by what it says.
        array = re.fullmatch(r"(/.*/)\d+", key)
        yield f"{array[1]}{digest(words.strip())}" if array else key, words


def _keyed(text: str) -> Iterator[tuple[str, str]]:
    table, inside = "", ""
    for number, (path, words) in enumerate(_statements(text)):
        if not path:
            yield f"#{words.strip()}", words
        elif not is_heading(words):
            yield inside or f"{table}/{path[0]}", words
        elif len(path) > 1:
            inside = inside if inside.startswith(f"/{path[0]}/") else "/".join(path[:2])
            yield inside, words
        elif words.lstrip().startswith("[["):
            yield (inside := f"/{path[0]}/{number}"), words
        else:
            table, inside = path[0], ""
            yield f"{table}/", words


def _statements(text: str) -> Iterator[tuple[list[str], str]]:
    """Each heading, assignment or comment with the blank lines above it, and the keys it names."""
    text += "\n" if text and not text.endswith("\n") else ""
    start = depth = 0
    for token in _TOKEN.finditer(text):
        depth += bool(token[1]) - bool(token[2])
        if token[3] and depth <= 0 and (words := text[start : token.end()]).strip():
            path = _PATH.match(words)
            yield [_key(part) for part in _PART.findall(path[1])] if path else [], words
            start, depth = token.end(), 0
    if text[start:]:
        yield [], text[start:]


def _key(part: str) -> str:
    if part[0] == '"' and "\\" in part:
        with suppress(ValueError):
            return str(json.loads(part))
    return part[1:-1] if part[0] in "\"'" else part


def is_heading(words: str) -> bool:
    return words.lstrip().startswith("[")


def entry_text(table: str, key: str, value: object, old: str | None) -> str:
    """One line, with the blank lines and the comment of the `old`, or for a dict a deeper table."""
    if isinstance(value, Mapping) and not isinstance(value, Inline):
        lines = "".join(f"{key_text(k)} = {_value_text(v)}\n" for k, v in value.items())
        return f"\n[{key_text(table)}.{key_text(key)}]\n{lines}"
    above = remark = ""
    if old and not is_heading(old):
        above = old[: len(old) - len(old.lstrip())]
        last = [token[0] for token in _TOKEN.finditer(old.rstrip()) if token.end() == token.endpos]
        remark = "".join(f" {each}" for each in last if each.startswith("#"))
    return f"{above}{key_text(key)} = {_value_text(value)}{remark}\n"


def key_text(key: str) -> str:
    return key if _BARE.fullmatch(key) else _value_text(key)


def _value_text(value: object) -> str:
    if isinstance(value, str):
        # JSON's escapes are TOML's too, but that it leaves this one control character bare.
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{key_text(k)} = {_value_text(v)}' for k, v in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value_text, value))}]"
    return str(tomlkit.item(value).as_string())
