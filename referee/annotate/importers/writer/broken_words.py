"""Making whole the words that a line's end has broken. The two halves stay beside the word."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from referee.annotate.importers.model import Break
from referee.annotate.markup import can_wrap, new, unit, wrap
from referee.edition.lemmas import is_word
from referee.edition.tei import TEI, Element, corrected_runs
from referee.edition.view import View

_HYPHENS = "-¬⸗\xad‐"
# Two signs may stand for one hyphen, and OCR may part the sign from its word.
_JOINT = re.compile(rf"(?<!\w)(\w+)([{_HYPHENS}]{{0,2}}| [¬\xad]) (?=(\w+))")


class _Word(NamedTuple):
    start: int
    end: int
    whole: str
    breaks: list[Element]


def join_broken_words(block: Element, breaks: Mapping[Element, Break], language: str) -> None:
    if block.find(f".//{TEI}lb") is None and block.find(f".//{TEI}pb") is None:
        return
    view = View.corrected(block)
    words = [
        (word, new("orig"))
        for word in _broken(view, _breaks_by_place(block), breaks, language)
        if all(unit(view.position(at)) is None for at in (word.start, word.end - 1))
        and can_wrap(view, (word.start, word.end))
    ]
    wrap(view, [((word.start, word.end), orig) for word, orig in words])
    for word, orig in words:
        for each in word.breaks:
            each.set("break", "no")
        choice = new("choice")
        choice.tail, orig.tail = orig.tail, None
        orig.addprevious(choice)
        choice.extend([orig, new("reg", word.whole)])


def _breaks_by_place(block: Element) -> dict[int, list[Element]]:
    """A place is the count of the characters before it, without the spaces."""
    found: dict[int, list[Element]] = {}
    count = 0
    for words, node, slot in corrected_runs(block):
        if slot == "tail" and node.tag in (TEI + "lb", TEI + "pb"):
            found.setdefault(count, []).append(node)
        count += len("".join(words.split()))
    return found


def _broken(
    view: View, places: dict[int, list[Element]], breaks: Mapping[Element, Break], language: str
) -> Iterator[_Word]:
    word: _Word | None = None
    counted = spaces = 0
    for joint in _JOINT.finditer(view.text):
        first, hyphen, second = joint.groups()
        spaces, counted = spaces + view.text.count(" ", counted, joint.end()), joint.end()
        between = places.get(counted - spaces, [])
        said = [breaks[each] for each in between if each in breaks]
        is_broken = bool(between and hyphen) and first[-1].isalpha() and second[0].isalpha()
        if hyphen == "--":  # A typist's dash, unless only the whole is a word.
            is_broken &= is_word(first + second, language) and not is_word(first, language)
        if not is_broken and not any(each.runs_on for each in said):
            continue
        given = "".join(each.word for each in said)
        dash = "-" * _is_compound(first, hyphen, second, given, language)
        if word is None or word.end <= joint.start():
            yield from [word] if word else []
            word = _Word(joint.start(), 0, first, [])
        word = _Word(word.start, joint.end(3), word.whole + dash + second, word.breaks + between)
    yield from [word] if word else []


def _is_compound(first: str, hyphen: str, second: str, given: str, language: str) -> bool:
    """A compound keeps its hyphen: celui-ci, but examiner. So do figures, as in 10-12."""
    if given:
        return f"{first}-{second}" in given
    if hyphen not in ("-", "‐") or is_word(first + second, language):
        return hyphen == "-" and first[-1].isdecimal()
    are_words = is_word(first, language) and is_word(second, language)
    return second.istitle() or are_words or first[-1].isdecimal()
