"""Converting a log between its formats, keeping its words and comments as written."""

import importlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from referee.api.checking import Corpus, library_of
from referee.api.library import Library
from referee.errors import RefereeError
from referee.logs.arguments import Phrases, phrase, read_players
from referee.logs.files import games_in
from referee.logs.lines import Parts, is_header
from referee.logs.sheets import Sheet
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
        verbs = library.grammar(library.find(rules or sheet.first["rules"][1])).verbs
        players = {fold(name): name for name in read_players(sheet.first["players"][1])}
    except (KeyError, RefereeError):
        verbs, players = Phrases({}), {}
    for _, text in sheet.lines:
        text, commented, remark = (part.strip() for part in str(text).partition("#"))
        comment, words = remark if commented else None, text.split()
        player = phrase(words, 0, players)
        if is_header(text) and not text.startswith(":"):
            key, _, value = text.partition(":")
            yield Parts("", key.strip(), value.strip(), comment)
        elif player and (verb := phrase(words, player[1], verbs)):
            cuts = (words[: player[1]], words[player[1] : verb[1]], words[verb[1] :])
            yield Parts(" ".join(cuts[0]), " ".join(cuts[1]), " ".join(cuts[2]), comment)
        else:
            yield Parts("", "", text, comment)
    yield from (Parts(comment=f"Line {line} was refused: {why}") for line, why in sheet.faults)
