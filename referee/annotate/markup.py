"""Putting elements round words and taking them away, with no character gained or lost."""

import re
from collections.abc import Iterable

from lxml import etree

from referee.edition.lemmas import Span
from referee.edition.tei import ALTERNATIVES, TEI, XML, Element
from referee.edition.view import Position, View
from referee.errors import RefereeError

SUGGESTER = "#suggester"
# What XML cannot hold, white space apart.
UNWRITABLE = re.compile("[\x00-\x08\x0e-\x1b\ud800-\udfff\ufffe\uffff]")
MENTIONS = (TEI + "term", TEI + "measure", TEI + "rs")
# What says the same of each word in it, and so may be cut in two.
_DIVISIBLE = "add damage emph foreign hi mentioned q quote ref said sic soCalled title unclear"
DIVISIBLE = frozenset(TEI + tag for tag in _DIVISIBLE.split())


def new(tag: str, text: str | None = None, /, **attributes: str) -> Element:
    """A TEI element. The attributes `id` and `lang` are XML's own."""
    names = {(XML + k if k in ("id", "lang") else k): v for k, v in attributes.items()}
    element = etree.Element(TEI + tag, names)
    element.text = text
    return element


def clause_id(clause: Element) -> str:
    return clause.get(XML + "id", "")


def suggested_clause(id: str, kind: str) -> Element:
    return new("seg", type="clause", id=id, ana=f"#{kind}", cert="low", resp=SUGGESTER)


def is_suggested(element: Element) -> bool:
    return element.get("cert") == "low" and element.get("resp") == SUGGESTER


def append_text(parent: Element, text: str | None) -> None:
    _add_text(parent, next(reversed(parent), None), text)


def _add_text(parent: Element, after: Element | None, text: str | None) -> None:
    if after is None:
        parent.text = (parent.text or "") + (text or "")
    else:
        after.tail = (after.tail or "") + (text or "")


def holder(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent


def unwrap(element: Element) -> None:
    """Remove an element, and leave what it holds."""
    parent = holder(element)
    _add_text(parent, element.getprevious(), element.text)
    for child in list(element):
        element.addprevious(child)
    _add_text(parent, element.getprevious(), element.tail)
    parent.remove(element)


def remove(element: Element) -> None:
    """Remove an element with what it holds, and leave the text that follows."""
    element.clear(keep_tail=True)
    unwrap(element)


def unit(position: Position) -> Element | None:
    """The correction, gap or supplied words that a character belongs to. These are never cut."""
    inner = position.node if position.slot == "mark" else position.element
    choices = [e for e in (inner, *inner.iterancestors()) if e.tag in ALTERNATIVES]
    return choices[-1] if choices else inner if position.slot == "mark" else None


def widened(view: View, span: Span) -> Span:
    """A span, stretched to hold the whole of a unit at either end."""
    start, end = span
    if (first := unit(view.position(start))) is not None:
        start = (view.span(first) or span)[0]
    if (last := unit(view.position(end - 1))) is not None:
        end = (view.span(last) or span)[1]
    return start, end


def wrap(view: View, wrappers: Iterable[tuple[Span, Element]]) -> None:
    """Put each element round its span. The spans are in order and apart; the view is spent."""
    places = [
        (view.position(start), view.position(end - 1), wrapper)
        for (start, end), wrapper in wrappers
    ]
    # From the last, since cutting a text leaves the positions before the cut as they were.
    for first, last, wrapper in reversed(places):
        stop = new("anchor")
        insert(stop, last, after=True)
        insert(wrapper, first, after=False)
        for end in stop, wrapper:
            while holder(end).tag in DIVISIBLE:
                lift(end)
        if holder(stop) is not holder(wrapper):
            raise RefereeError("these words begin and end inside different elements of the TEI")
        wrapper.text, wrapper.tail = wrapper.tail, None
        while (sibling := wrapper.getnext()) is not stop and sibling is not None:
            wrapper.append(sibling)
        remove(stop)


def can_wrap(view: View, span: Span) -> bool:
    """Whether a span begins and ends in one element, once what can be cut in two has been."""

    def firm(index: int) -> Element:
        whole = unit(position := view.position(index))
        element = position.element if whole is None else holder(whole)
        return next(e for e in (element, *element.iterancestors()) if e.tag not in DIVISIBLE)

    return firm(span[0]) is firm(span[1] - 1)


def insert(element: Element, position: Position, *, after: bool) -> None:
    node, slot, offset = position
    if (whole := unit(position)) is not None:
        if not after:
            whole.addprevious(element)
            return
        note = whole.getnext()
        is_evidence = note is not None and note.get("type") == "evidence" and not whole.tail
        node = note if note is not None and is_evidence else whole
        slot, offset = "tail", 0
    elif after:
        offset += 1
    text = getattr(node, slot) or ""
    setattr(node, slot, text[:offset])
    if slot == "text":
        node.insert(0, element)
    else:
        node.addnext(element)
    element.tail = text[offset:]


def lift(empty: Element) -> None:
    """Move an empty element out of its parent, which is cut in two at that place."""
    first = holder(empty)
    second = etree.Element(first.tag, {k: v for k, v in first.items() if k != XML + "id"})
    second.text, second.tail, empty.tail, first.tail = empty.tail, first.tail, None, None
    second.extend(list(empty.itersiblings()))
    first.addnext(empty)
    empty.addnext(second)
    for half in second, first:
        if not half.text and not len(half):
            unwrap(half)


def clear_mentions(clause: Element, span: Span) -> None:
    """Take away the marks on cards, amounts and terms that overlap a span of a clause."""
    view = View.corrected(clause)
    for mention, place in [(each, view.span(each)) for each in clause.iter(*MENTIONS)]:
        if place and place[0] < span[1] and span[0] < place[1]:
            unwrap(mention)


def trimmed(text: str, span: Span) -> Span:
    words = text[span[0] : span[1]]
    start = span[0] + len(words) - len(words.lstrip())
    return start, start + len(words.strip())
