"""Putting finished English messages into another language, by the templates that made them.

A catalogue in languages/ gives each template, with `{}` for its holes, a translation with
numbered holes. A hole's mark says what it holds:

    {0}        names, cards and figures. A message with other words there is not this template's.
    {0:words}  the referee's own words, such as a suit, which are translated in their turn.
    {0:text}   an id or the user's own text, which is carried over whatever it is.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import starmap
from pathlib import Path
from typing import Any, NamedTuple

from referee.report.layout import Language, unbroken
from referee.report.shape import Report
from referee.table.counters import Amount

# Only the user's own text runs longer.
LONGEST_HOLE = 300
HOLE = re.compile(r"\{(\d)(?::(words|text))?\}")
# Prose has a word in lower case, or French spacing; a name, a card or a figure has neither.
_PROSE = re.compile(r"(?<![\w'’-])[a-zа-яё]|\xa0")
_BETWEEN_PARTS = re.compile(r"(\n|[,;] )")


class Template(NamedTuple):
    """`fixed` is the English around the holes. Its `longest` piece rules out most messages."""

    fixed: list[str]
    longest: str
    marks: list[str]
    translation: str


def _template(english: str, translation: str) -> Template:
    fixed, marks = english.split("{}"), [mark for _, mark in sorted(HOLE.findall(translation))]
    return Template(fixed, max(fixed, key=len), marks, unbroken(translation))


@cache
def catalogue(code: str) -> "Catalogue":
    path = Path(__file__).parent / "languages" / f"{code}.toml"
    return Catalogue(code, tomllib.loads(path.read_text("utf-8")))


class Catalogue(Language):
    def __init__(self, code: str, tables: dict[str, dict[str, Any]]) -> None:
        self.code = code
        self.furniture = tables["report"]
        templates = starmap(_template, (tables["messages"] | tables["phrases"]).items())
        # The most specific first.
        self.templates = sorted(templates, key=lambda template: -len("".join(template.fixed)))

    def say(self, template: str, *holes: object) -> str:
        return super().say(unbroken(self.furniture.get(template, template)), *holes)

    def count(self, number: Amount, one: str, several: str) -> str:
        if several not in self.furniture:
            return super().count(number, one, several)
        return super().say(self.furniture[several][self._form(number)], number)

    def _form(self, number: Amount) -> int:
        if self.code == "fr":
            return int(number >= 2)
        if number.denominator > 1:
            return 1
        last = 0 if 11 <= number % 100 <= 14 else number % 10
        return 0 if last == 1 else 1 if 2 <= last <= 4 else 2

    def translate(self, message: str, players: Sequence[str] = ()) -> str:
        return _Translator(self, players).message(message) if message else message

    def translate_report(self, report: Report) -> Report:
        def said(item: Any, field: str) -> Any:
            return {**item, field: self.translate(item[field], report["players"])}

        own = report.copy()
        own["findings"] = [said(finding, "message") for finding in report["findings"]]
        own["deals"] = [said(deal, "caption") for deal in report["deals"]]
        own["unchecked"] = [self.translate(what) for what in report["unchecked"]]
        if "steps" in report:
            own["steps"] = [said(step, "narration") for step in report["steps"]]
        return own


class _Translator:
    """Translates what is said of one table of players."""

    def __init__(self, catalogue: Catalogue, players: Sequence[str]) -> None:
        self.catalogue = catalogue
        # No template is tried inside itself, or a text of many colons would take for ever.
        self.open: list[Template] = []
        # A name's own spaces are hidden, so that no template can divide it.
        self.names = {name: name.replace(" ", "\0") for name in sorted(players, key=len)[::-1]}
        self.any_name = re.compile(
            rf"(?<!\w)({'|'.join(map(re.escape, self.names.values()))})(?!\w)"
        )

    def message(self, english: str) -> str:
        text = english
        for name, hidden in self.names.items():
            text = text.replace(name, hidden)
        own = self._words(text)
        if own is None and (own := self._in_parts(text)) is None:
            return english
        for name, hidden in self.names.items():
            own = own.replace(hidden, name)
        return own

    def _in_parts(self, text: str) -> str | None:
        """A caption that is a list, such as `Anne wins the bog, Bruno goes out`."""
        parts = []
        for part in _BETWEEN_PARTS.split(text):
            own = self.catalogue.say(part) if part == "; " else self._words(part)
            if own is None:
                return None
            parts.append(own)
        return "".join(parts)

    def _words(self, text: str) -> str | None:
        """None for prose that no template accounts for."""
        if text in self.names.values():
            return text
        for template in self.catalogue.templates:
            if template.longest not in text or template in self.open:
                continue
            (start, *fixed), _, marks, translation = template
            if text.startswith(start) and text.endswith(template.fixed[-1]):
                self.open.append(template)
                holes = next(self._holes(text.removeprefix(start), fixed, marks), None)
                self.open.pop()
                if holes is not None:
                    return _filled(translation, holes)
        return self._plain(text)

    def _plain(self, text: str) -> str | None:
        return None if _PROSE.search(self.any_name.sub("", text)) else text

    def _holes(self, text: str, fixed: list[str], marks: list[str]) -> Iterator[list[str]]:
        """Each way of reading `text` as holes, each followed by its fixed words."""
        if not fixed:
            yield from () if text else ([],)
            return
        for end in _ends(text, fixed[0], last=len(fixed) == 1):
            if end > LONGEST_HOLE and marks[0] != "text":
                return
            hole, rest = text[:end], text[end + len(fixed[0]) :]
            read = self._words if marks[0] == "words" else self._plain
            if (own := hole if marks[0] == "text" else read(hole)) is not None:
                yield from ([own, *others] for others in self._holes(rest, fixed[1:], marks[1:]))


def _ends(text: str, following: str, last: bool) -> Iterator[int]:
    """Where a hole at the start of `text` may end."""
    if last:
        yield from [len(text) - len(following)] * text.endswith(following)
        return
    end = text.find(following)
    while end >= 0:
        yield end
        end = text.find(following, end + 1)


def _filled(translation: str, holes: list[str]) -> str:
    return HOLE.sub(lambda hole: holes[int(hole[1])], translation)
