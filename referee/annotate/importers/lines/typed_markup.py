"""The signs by which typed text shows emphasis, headings and links. They are no part of a rule."""

import html
import re
from collections.abc import Iterator

from referee.annotate.importers.model import Alternatives, Apart, Content, Marked

IMAGE = r"!\[.{0,500}?\]\([^)\n]{0,500}\)"


def _pair(opening: str, closing: str) -> str:
    """Signs count only in pairs, round whole words."""
    words = r"[^\s*](?s:.{0,1500}?)(?<=\S)"
    return rf"(?<![^\W_])(?<!\\)({opening})(?={words}({closing})(?![^\W_]))"


_BOTH = (rf"(?m:^\s*(#{{1,6}})(?= ))|({IMAGE})", _pair(r"\*\*", r"\*\*"), _pair("_+", "_+"))
# What a pattern's groups match is mark-up. Project Gutenberg writes _italic_ and =bold=.
Markup = tuple[re.Pattern[str], ...]
# After a digit it may be an editor's, as in 1[0], and so stays text.
_CALL_OF_A_NOTE = r"(?<=[^\s\d])(\[\d{1,3}\])(?![^\W_])"
PLAIN: Markup = tuple(
    map(re.compile, (*_BOTH, _pair(r"=(?=[^\W\d])|(?<=_)=", "="), _CALL_OF_A_NOTE))
)
MARKDOWN: Markup = tuple(
    re.compile(each)
    for each in (
        *_BOTH,
        _pair(r"\*", r"\*"),
        _pair("`+", "`+"),
        r"(\[)(?=[^\[\]]{1,500}(\]\([^)\n]{0,500}\)))",
        r"(\\)(?:[!-/:-@\[-`{-~]|(?=\n))",
        r"(?m:^ {0,3}(>[> ]{0,20})|^#{1,6} .*( #+) *$)",
        r"(<!--(?s:.{0,1500}?)-->)",
    )
)
_ENTITY = re.compile(r"(&#?\w{2,8};)")


def unmarked(lines: list[str], markup: Markup) -> Iterator[Content]:
    """Each of a paragraph's lines, with its mark-up set apart."""
    text = "\n".join(lines)
    is_markup = bytearray(len(text))
    for found in (found for pattern in markup for found in pattern.finditer(text)):
        for start, end in map(found.span, range(1, len(found.groups()) + 1)):
            is_markup[start:end] = b"\1" * (end - start)
    at = 0
    for line in lines:
        content: Content = []
        for run in re.finditer(b"\0+|\1+", is_markup[at : at + len(line)]):
            words = line[slice(*run.span())]
            if run[0][0]:
                content.append(Apart("markup", [words]))
            else:
                content += map(_spelt, _ENTITY.split(words)) if markup is MARKDOWN else [words]
        yield content
        at += len(line) + 1


def _spelt(words: str) -> str | Alternatives:
    if not _ENTITY.fullmatch(words) or html.unescape(words) == words:
        return words
    return Alternatives([Marked("orig", [words]), Marked("reg", [html.unescape(words)])])
