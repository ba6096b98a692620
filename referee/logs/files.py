"""From a file to its games, whatever its format."""

import importlib
import re
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from referee.engine.events import Unreadable
from referee.errors import RefereeError
from referee.logs.decoding import Decoder, Passage, lines_in, passages
from referee.logs.sheets import Item, Sheet, sheets
from referee.messages import Message, translatable

FORMATS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".tsv": "csv", ".pbn": "pbn"}
UTF_8 = (None, "ascii", "utf-8", "utf-8-sig")
PIECE = 1 << 16
LARGEST_READ_WHOLE = 1 << 26
# The commonest of the system's reasons for refusing a file.
CAUSES = translatable("No such file or directory"), translatable("Permission denied")


def format_of(file: str) -> str:
    return FORMATS.get(Path(file).suffix.lower(), "text")


def files_in(paths: Iterable[str | Path]) -> Iterator[str]:
    """The files named, a folder standing for the logs anywhere in it."""
    for path in map(str, paths):
        logs = []
        if path != "-" and Path(path).is_dir():
            found = (file for file in Path(path).rglob("[!.]*") if file.is_file())
            logs = [str(f) for f in sorted(found) if f.suffix.lower() in (".log", ".txt", *FORMATS)]
        yield from logs or [path]


def _pieces(file: str) -> Iterator[bytes]:
    try:
        if file == "-":
            yield from iter(partial(sys.stdin.buffer.read, PIECE), b"")
        else:
            with Path(file).open("rb") as stream:
                yield from iter(partial(stream.read, PIECE), b"")
    except IsADirectoryError:
        raise Unreadable("the folder holds no log") from None
    except (OSError, ValueError) as error:
        cause = Message(str(getattr(error, "strerror", error)))
        raise Unreadable(Message("cannot read the file: {cause}", cause=cause)) from None


def games_in(files: Iterable[str | Path], encoding: str | None = None) -> Iterator[Sheet]:
    """The games in some files or folders, as they are read. `-` is standard input."""
    for file in files_in(files):
        decoder = Decoder(encoding)
        for sheet in sheets(passages_of_file(file, decoder), file):
            sheet.encoding = "" if decoder.encoding in UTF_8 else str(decoder.encoding)
            yield sheet


def games_in_text(text: str, name: str = "-") -> Iterator[Sheet]:
    """The extension of `name` tells the text's format."""
    return sheets(passages_of_text(text, name), name)


def passages_of_file(file: str, decoder: Decoder | None = None) -> Iterable[Item]:
    return _in_format(passages((decoder or Decoder()).decode(_pieces(file))), file)


def passages_of_text(text: str, name: str = "-") -> Iterable[Item]:
    # Half of a surrogate pair is marked as damage, as decoding marks it in a file.
    return _in_format(passages([re.sub("[\ud800-\udfff]", "\ufffd", text)]), name)


def text_of_file(file: str) -> str:
    """A whole file, decoded but still in its own format."""
    pieces: list[str] = []
    try:
        for piece in Decoder().decode(_pieces(file)):
            pieces.append(piece)
            if len(pieces) * PIECE > LARGEST_READ_WHOLE:
                message = Message(
                    "the file is over the limit of {limit} MB", limit=LARGEST_READ_WHOLE >> 20
                )
                raise Unreadable(message)
    except Unreadable as error:
        raise RefereeError(f"{file}: {error}") from None
    return "".join(pieces)


def _in_format(raw: Iterable[Passage], file: str) -> Iterable[Item]:
    if (format := format_of(file)) == "text":
        return raw
    module = importlib.import_module(f"referee.logs.formats.{format}")
    items: Iterable[Item] = module.read(lines_in(raw))
    return items
