"""The first cut of an imported text into clauses, which are only suggested."""

from referee.annotate.markup import suggested_clause, widened, wrap
from referee.annotate.suggest.clauses import clauses_of, kind_of
from referee.edition.lemmas import Span
from referee.edition.tei import TEI, Element, corrected
from referee.edition.view import View


def cut(body: Element, language: str, source: str) -> int:
    """Give the count of the clauses. A heading is one, and so is a table's row."""
    count = 0
    for block in list(body.iter(TEI + "head", TEI + "p", TEI + "row")):
        view = View.corrected(block)
        if not view.text or block.get("role") == "label":
            continue
        if block.tag == TEI + "row":
            count += 1
            is_priced = any(corrected(cell)[:1].isdecimal() for cell in block)
            guess, cue = kind_of(view.text, language)
            kind = "payment" if is_priced else guess if cue else "definition"
            marks = suggested_clause(f"{source}.{count}", kind).items()
            block.attrib.update({name: value for name, value in marks if name != "type"})
            continue
        is_head = block.tag == TEI + "head"
        spans = [(0, len(view.text))] if is_head else clauses_of(view.text, language)
        wrappers = []
        for start, end in _whole(view, spans):
            count += 1
            kind = "heading" if is_head else kind_of(view.text[start:end], language).kind
            wrappers.append(((start, end), suggested_clause(f"{source}.{count}", kind)))
        wrap(view, wrappers)
    return count


def _whole(view: View, spans: list[Span]) -> list[Span]:
    """The spans, joined where a cut would fall inside a correction."""
    joined: list[Span] = []
    for start, end in (widened(view, span) for span in spans if span[0] < span[1]):
        joined.append((joined.pop()[0] if joined and start < joined[-1][1] else start, end))
    return joined
