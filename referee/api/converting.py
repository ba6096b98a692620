"""Converting a log between its formats, keeping its words and comments as written."""

import importlib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from referee.api.checking import Corpus, library_of
from referee.api.library import Library
from referee.engine.events import Unreadable
from referee.errors import RefereeError
from referee.logs.arguments import past
from referee.logs.files import format_of, games_in
from referee.logs.formats.rows import is_plain_list
from referee.logs.grammar import Grammar
from referee.logs.lexicon import Misfit
from referee.logs.lines import Parts, is_header, key_of
from referee.logs.seats import LONGEST_NAME, read_players
from referee.logs.sheets import Sheet
from referee.logs.tokens import words_of
from referee.messages import Message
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
    lines = (parts for sheet in games for parts in _parts(sheet, to, rules, library))
    if to == "text":
        return map(str, lines)
    written: Iterator[str] = importlib.import_module(f"referee.logs.formats.{to}").write(lines)
    return written


def _parts(sheet: Sheet, to: str, rules: str | None, library: Library) -> Iterator[Parts]:
    # A PBN record that is only refused, such as one in no trumps, is whole among the comments.
    for number, fault in sheet.faults:
        if format_of(sheet.file) != "pbn" or all(number != at for at, _ in sheet.lines):
            raise RefereeError(f"{sheet.file}:{number}: {fault}")
    try:
        grammar = library.grammar(library.find(rules or sheet.first["rules"][1]))
        players = sheet.names or read_players(sheet.first["players"][1])
    except (KeyError, RefereeError):
        grammar, players = None, ()
    notes = [
        (number, Parts("", "note", f"line {number} of the record: {complaint}"))
        for number, complaint in (*sheet.faults, *sheet.warnings)
        if format_of(sheet.file) == "pbn"
    ]
    for number, line in [*sheet.lines[:-1], *notes, *sheet.lines[-1:]]:
        try:
            if isinstance(line, str):
                yield _fields_of(line, grammar, players)
            else:
                yield _fit_for_text(line, grammar, players) if to == "text" else line
        except Unreadable as error:
            raise RefereeError(f"{sheet.file}:{number}: {error}") from None


def _fit_for_text(parts: Parts, grammar: Grammar | None, players: tuple[str, ...]) -> Parts:
    """The fields as a line of text can hold them, since some of their signs are its syntax."""
    player, verb, args, comment, names = parts
    if not player and key_of(verb) in ("title", "note"):
        args = re.sub(r"#(?=\d)", "№", args)
    unfit = [field for field in (player, verb, args) if "#" in field]
    if names and not is_plain_list(names):
        unfit = [name for name in names if re.search("[,;#]", name)] or [args]
    if unfit := unfit or ([verb] if ":" in verb and not player else []):
        message = Message("a text log cannot hold '{text}'; use CSV or JSON Lines", text=unfit[0])
        raise Unreadable(message)
    # A header's key may stand in the player's field.
    words = words_of(player)
    if (
        grammar
        and fold(player) not in map(fold, players)
        and (grammar.lexicon.keys.whole(words) or grammar.vocabulary.book("headers").whole(words))
        and not grammar.lexicon.verbs.whole([verb])
    ):
        return Parts("", player, f"{verb} {args}".strip(), comment)
    return Parts(player, verb, args, comment)


def _fields_of(line: str, grammar: Grammar | None, players: tuple[str, ...]) -> Parts:
    """A line that is not surely a header or one event passes through as free text."""
    text, commented, remark = (part.strip() for part in line.partition("#"))
    comment = remark if commented else None
    if is_header(text) and text[0].isalpha():
        key, _, value = text.partition(":")
        return Parts("", key.strip(), value.strip(), comment)
    cut = grammar and _cut(text.split(), grammar, players)
    return Parts(*(cut or ("", "", text)), comment)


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
            tokens = words_of(verb := " ".join(words[start:end]))
            places = past(tokens, 0, scope, "auxiliary")
            if any(grammar.lexicon.verbs.whole(tokens[at:]) for at in places):
                return player, verb, " ".join(words[end:])
    return None
