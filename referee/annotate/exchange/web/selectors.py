"""From a target's selectors to the words that they select."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any
from urllib.parse import unquote

from rapidfuzz import fuzz

from referee.annotate.draft import Quotation
from referee.annotate.exchange.ledger import Ledger
from referee.annotate.exchange.web.shapes import Json, listed, text_of, type_of
from referee.annotate.exchange.web.texts import Piece, Text, is_same
from referee.annotate.exchange.web.writing import SOURCE
from referee.annotate.reanchoring.differences import changes, differences, in_words, spelling
from referee.annotate.reanchoring.finding import AHEAD, CLOSE
from referee.edition.lemmas import Span
from referee.errors import RefereeError

# A quotation that stands in more places than this says too little of which it means.
MOST_PLACES = 20
# A longer one that stands only once needs no context.
LONG = 30
_UNCOUNTED = "a position counts only in the plain text that was imported: quote the words too"
_IDS = {
    "FragmentSelector": r"#?([^=()]+)",
    "CssSelector": r"\w*#((?:[\w-]|\\\.)+)",
    "XPathSelector": r"""//[\w*:]+\[@(?:xml:)?id=["'](.+)["']\]""",
}


def id_in(selector: Json) -> str:
    """The id that a selector names, if that is all that it does."""
    found = re.fullmatch(_IDS.get(type_of(selector), "(?!)"), str(selector.get("value")))
    return unquote(found[1]).replace("\\", "") if found else ""


def quotation_in(selector: Json) -> Quotation:
    if not text_of(selector.get("exact")).strip():
        raise RefereeError("a TextQuoteSelector needs its 'exact' words")
    return Quotation(*(text_of(selector.get(part)) for part in Quotation._fields))


class Selecting:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger

    @cached_property
    def corrected(self) -> Text:
        return Text.corrected(self.ledger.draft)

    @cached_property
    def imported(self) -> Text:
        return Text.imported(self.ledger.draft)

    def select(self, selectors: list[Json], address: str) -> list[list[Piece]]:
        """Each place that is selected. Selectors are alternatives, and a quotation is the surest.

        Positions count in the imported file, unless the `address` is that of an export.
        """
        plain = [each for each in selectors if "refinedBy" not in each]
        id = next(filter(None, map(id_in, plain)), "")
        quote = next((quotation_in(s) for s in plain if type_of(s) == "TextQuoteSelector"), None)
        if quote is None and id and len(selectors) == 1:
            return [self.whole(id, None)]
        if quote and id in self.ledger.quotations and is_same(quote.exact, self._words(id)):
            return [self.whole(id, None)]
        if not quote and _counts(selectors) and re.search(r"(/|\.x?html?|\.pdf)$", address):
            raise RefereeError(_UNCOUNTED)
        order = ("corrected", "imported")[:: 1 if address.startswith(SOURCE) else -1]
        doubts = []
        # An annotation made on the file may quote a misprint, and one made here its correction.
        for name in order if quote or not _counts(selectors) else order[:1]:
            text = getattr(self, name)
            try:
                spans = _either(text, selectors, (0, len(text.string)))
            except RefereeError as error:
                doubts.append(error)
                continue
            if places := [pieces for span in spans if (pieces := text.pieces(span))]:
                return places
            if spans:
                raise RefereeError(f"'{text.string[slice(*spans[0])]}' is in no clause")
        if doubts:
            raise doubts[0]
        if quote is None:
            raise RefereeError("no clause has the words that its selectors quote")
        return [self.whole(id, quote)]

    def whole(self, id: str, quote: Quotation | None) -> list[Piece]:
        id = self.ledger.locate(id, quote and quote._replace(exact=" ".join(quote.exact.split())))
        return [(id, 0, len(self._words(id)))]

    def _words(self, id: str) -> str:
        return self.ledger.quotations[id].exact


def _counts(selectors: list[Json]) -> bool:
    """Whether a selector gives positions in the whole text, which hold in that text alone."""
    ends = [s.get(key) for s in selectors for key in ("startSelector", "endSelector") if key in s]
    return any(_position(each) for each in [*selectors, *ends] if isinstance(each, dict))


def _either(text: Text, selectors: list[Json], within: Span) -> list[Span]:
    """By the quotation, if there is one. The others then choose among its places."""
    quotes = [each for each in selectors if type_of(each) == "TextQuoteSelector"]
    others = sorted((s for s in selectors if s not in quotes), key=lambda s: bool(id_in(s)))
    hints, faults = [], []
    for selector in others:
        try:
            hints.append(_refined(text, selector, _spans(text, selector, within)))
        except RefereeError as error:
            faults.append(error)
    if not quotes:
        if not hints:
            raise faults[0] if faults else RefereeError("it is on the whole text, not on a clause")
        return hints[0]
    quote = quotation_in(quotes[0])
    scopes = [*(span for spans in hints for span in spans), within]
    found = next(filter(None, (_quoted(text, quote, scope) for scope in scopes)), [])
    return _refined(text, quotes[0], found)


def _refined(text: Text, selector: Json, spans: list[Span]) -> list[Span]:
    if not (finer := listed(selector.get("refinedBy"))):
        return spans
    return [each for span in spans for each in _either(text, finer, span)]


def _position(selector: Json) -> tuple[Any, Any] | None:
    if type_of(selector) == "TextPositionSelector":
        return selector.get("start"), selector.get("end")
    characters = re.fullmatch(r"char=(\d+),(\d+)", str(selector.get("value")))  # RFC 5147
    return (int(characters[1]), int(characters[2])) if characters else None


def _spans(text: Text, selector: Json, within: Span) -> list[Span]:
    if position := _position(selector):
        start, end = position
        if {type(start), type(end)} != {int} or not 0 <= start <= end <= within[1] - within[0]:
            raise RefereeError(f"the text has no characters {start!r} to {end!r}")
        if not text.is_exact and within == (0, len(text.string)):
            raise RefereeError(_UNCOUNTED)
        return [(within[0] + start, within[0] + end)]
    if (id := id_in(selector)) in text.clauses:
        return [text.clauses[id]]
    if type_of(selector) == "RangeSelector" and "startSelector" in selector:
        return [_range(text, selector, within)]
    if _quotes(selector):
        return [within]  # the words can be found without the element that held them
    if id:
        text.draft.clause(id)
    raise RefereeError(f"this {type_of(selector) or 'selector'} is not read: quote the words too")


def _quotes(selector: Json) -> bool:
    finer = listed(selector.get("refinedBy"))
    return any(type_of(each) == "TextQuoteSelector" or _quotes(each) for each in finer)


def _range(text: Text, selector: Json, within: Span) -> Span:
    """From where the first selector begins, up to where the second begins."""
    starts, ends = (
        _either(text, listed(selector.get(key)), within) for key in ("startSelector", "endSelector")
    )
    after = [end for end, _ in ends if starts and end > starts[0][0]]
    if len(starts) != 1 or not after:
        raise RefereeError("its range has no one start, or no end after it")
    return starts[0][0], after[0]


def _quoted(text: Text, quote: Quotation, within: Span) -> list[Span]:
    """Every place that has the words in their context, or else the one that nearly has."""
    found = (each for each in text.occurrences(quote.exact, within) if _is_whole(text, quote, each))
    sought, likeness = "".join(quote), {}
    for span in islice(found, 50 * MOST_PLACES):
        there = text.string[slice(*text.around(span, quote.prefix, quote.suffix))]
        likeness[span] = 100 if is_same(sought, there) else min(fuzz.ratio(sought, there), 99)
    ranked = sorted(likeness, key=lambda span: -likeness[span])
    if len(exact := [span for span in ranked if likeness[span] == 100]) > MOST_PLACES:
        raise RefereeError(f"'{quote.exact}' stands in over {MOST_PLACES} places: give its context")
    if exact or not ranked:
        return exact
    best, *rivals = ranked
    is_alone = not rivals and len(spelling(quote.exact)) >= LONG
    is_ahead = all(likeness[each] <= likeness[best] - AHEAD for each in rivals)
    if grave := "; ".join(_changes_around(text, quote, best)):
        raise RefereeError(f"'{quote.exact}' is in {text.touched(best)[0]}, but there {grave}")
    if not (is_alone or (is_ahead and likeness[best] >= CLOSE)):
        raise RefereeError(f"'{quote.exact}' does not stand between the words that it quotes")
    return [best]


def _is_whole(text: Text, quote: Quotation, span: Span) -> bool:
    """The words "2 fiches" are not those of "12 fiches", nor "1 2" those of "12"."""
    start, end = span
    # A side that has its context is checked by that.
    before = (
        "" if quote.prefix else re.split(r"[^\w-]", text.string[max(start - 20, 0) : start])[-1]
    )
    after = "" if quote.suffix else re.split(r"[^\w-]", text.string[end : end + 20])[0]
    return not changes(quote.exact, before + text.string[start:end] + after)


def _changes_around(text: Text, quote: Quotation, span: Span) -> Iterator[str]:
    """What has changed in the quoted context, as far as it is in the same clauses."""
    if not (ids := text.touched(span)):
        return
    (start, end), sought = text.around(span, quote.prefix, quote.suffix), "".join(quote)
    first, last = text.clauses[ids[0]][0] - start, text.clauses[ids[-1]][1] - start
    there = text.string[start:end]
    for each in differences(sought, there):
        if each.changes and first <= each.new[1] and each.new[0] <= last:
            yield f"{each.changes} changed: {in_words(sought, there, [each])}"
