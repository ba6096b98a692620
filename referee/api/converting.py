"""Converting a log between its formats, keeping its words and comments as written."""

import importlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from referee.api.checking import Corpus, library_of
from referee.api.library import Library
from referee.engine.events import Unreadable
from referee.errors import RefereeError
from referee.logs.files import games_in
from referee.logs.grammar import Grammar, Misfit
from referee.logs.lines import Parts, is_header
from referee.logs.seats import LONGEST_NAME, read_players
from referee.logs.sheets import Sheet
from referee.logs.tokens import words_of
from referee.spelling import fold

WRITTEN = ("text", "jsonl", "csv")


def convert(
    file: str | Path,
    to: str,
    *,
    rules: str | None = None,
    corpus: Corpus = (),
    encoding: str | None = None,
) -> Iterator[str]:
    """The lines of a log in another format: `text`, `jsonl` or `csv`.

    `rules` tells the verbs of games that name no ruleset.
    """
    return converted(games_in([file], encoding), to, rules, library_of(corpus))


def converted(
    games: Iterable[Sheet], to: str, rules: str | None, library: Library
) -> Iterator[str]:
    if to not in WRITTEN:
        raise RefereeError(f"a log is written as {', '.join(WRITTEN)}, not as '{to}'")
    lines = (parts for sheet in games for parts in _parts(sheet, rules, library))
    if to == "text":
        return map(str, lines)
    written: Iterator[str] = importlib.import_module(f"referee.logs.formats.{to}").write(lines)
    return written


def _parts(sheet: Sheet, rules: str | None, library: Library) -> Iterator[Parts]:
    """A line that is neither header nor event passes through as free text."""
    # A record that is only refused, such as one in no trumps, is whole among the comments.
    for line, message in sheet.faults:
        if not any(number == line for number, _ in sheet.lines):
            raise RefereeError(f"{sheet.file}:{line}: {message}")
    try:
        grammar = library.grammar(library.find(rules or sheet.first["rules"][1]))
        players = read_players(sheet.first["players"][1])
    except (KeyError, RefereeError):
        grammar, players = None, ()
    for _, written in sheet.lines:
        text, commented, remark = (part.strip() for part in str(written).partition("#"))
        comment = remark if commented else None
        if is_header(text) and not text.startswith(":"):
            key, _, value = text.partition(":")
            yield Parts("", key.strip(), value.strip(), comment)
        else:
            cut = grammar and _cut(text.split(), grammar, players)
            yield Parts(*(cut or ("", "", text)), comment)
    yield from (Parts(comment=f"Line {line} was refused: {why}") for line, why in sheet.faults)


def _cut(
    words: list[str], grammar: Grammar, players: tuple[str, ...]
) -> tuple[str, str, str] | None:
    """A line's player, verb and arguments, if it is one event of one player."""
    scope = grammar.scope(players)
    for start in range(min(LONGEST_NAME, len(words) - 1), 0, -1):
        player = " ".join(words[:start])
        if fold(player) not in map(fold, players):
            continue
        with suppress(Misfit, Unreadable):
            if grammar.acts(words_of(" ".join(words)), scope)[1:]:
                return None
        for end in range(min(start + LONGEST_NAME, len(words)), start, -1):
            if grammar.verbs.whole(words_of(verb := " ".join(words[start:end]))):
                return player, verb, " ".join(words[end:])
    return None
