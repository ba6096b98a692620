"""What Project Gutenberg puts round a book, in plain text and in HTML alike."""

import re

from referee.annotate.importers.about import About

START = re.compile(r"(?i)\*{3} ?START OF TH(E|IS) PROJECT GUTENBERG|\*END\*THE SMALL PRINT")
END = re.compile(r"(?i)\s*(\*{3} ?)?END OF (TH(E|IS) )?PROJECT GUTENBERG")
_TERMS = re.compile(r"(?i)This eBook is for the use .{,600}?gutenberg\.\w+")


def credits(text: str) -> dict[str, list[str]]:
    """The `title`, `author`, `editor` and `rights` that stand before the book, if any."""
    opening = text[: start.start()] if (start := START.search(text)) else ""
    said = {"rights": _TERMS.findall(" ".join(opening.split()))[:1]}
    for name, words in re.findall(r"(?m)^[ \t]*(Title|Author|Editor) ?: *(\S.*)", opening):
        said.setdefault(name.lower(), []).append(" ".join(words.split()))
    return said


def about(text: str) -> About:
    said = credits(text)
    description: dict[str, str | list[str]] = {
        "authors": said.get("author", []),
        "editors": said.get("editor", []),
        "rights": "".join(said["rights"]),
    }
    return About(next(iter(said.get("title", [])), ""), description=description)
