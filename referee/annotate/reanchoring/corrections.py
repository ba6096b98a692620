"""Making again, in a better text, the corrections that it still needs."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from typing import NamedTuple

from rapidfuzz.distance import Indel

from referee.annotate.correcting import correct_at
from referee.annotate.draft import Draft
from referee.annotate.markup import remove
from referee.annotate.reanchoring.differences import changes, follow
from referee.edition.lemmas import Span
from referee.edition.tei import TEI, XML, Element, corrected, original
from referee.edition.view import View
from referee.errors import RefereeError


class Correction(NamedTuple):
    """`span` is where `wrong` stands in the uncorrected words. Debris has no `right`."""

    span: Span
    wrong: str
    right: str
    evidence: str
    resp: str

    def __str__(self) -> str:
        return f"'{self.wrong}' to '{self.right}'" if self.right else f"'{self.wrong}' left out"


def corrections_in(clause: Element) -> tuple[str, list[Correction]]:
    """A clause's words as they were before anyone corrected them, and the corrections."""
    if next(clause.iter(TEI + "corr", TEI + "surplus"), None) is None:
        return corrected(clause), []
    clause, made = deepcopy(clause), []
    for element in list(clause.iter(TEI + "choice", TEI + "surplus")):
        if element.get("reason") == "debris" and "resp" in element.attrib:
            element.tag = TEI + "sic"
            made.append((element, "", "", element.attrib["resp"]))
        elif element.find(TEI + "sic") is not None and (rights := element.findall(TEI + "corr")):
            note = element.getnext()
            reason = corrected(note) if note is not None and note.get("type") == "evidence" else ""
            made.append((element, corrected(rights[0]), reason, rights[0].get("resp", "")))
            for right in rights:
                remove(right)
    view = View.corrected(clause)
    placed = ((view.span(element), rest) for element, *rest in made)
    return view.text, [Correction(at, view.text[slice(*at)], *rest) for at, rest in placed if at]


def make_again(draft: Draft, new: str, earlier: Draft, old: str) -> Iterator[str]:
    """Correct `new` as `old` was, and tell of each correction that it neither needs nor has."""
    printed, corrections = corrections_in(earlier.clause(old))
    for each in corrections:
        words = draft.words(new)
        span = follow(each.span, printed, words)
        found = words[slice(*span)] if span else ""
        if span and found == each.wrong and _brings_nearer(words, span, each, earlier.words(old)):
            is_grave = changes(each.wrong, each.right).startswith("a figure")
            evidence = each.evidence or f"As corrected in {old}." * is_grave
            with suppress(RefereeError), signed_as(draft, earlier, each.resp):
                correct_at(draft, new, span, each.right, evidence)
                continue
        if not _is_needless(each, printed, words):
            yield f"the correction of {each}"


def _brings_nearer(words: str, span: Span, correction: Correction, goal: str) -> bool:
    """A word that was put in must not be put in twice."""
    after = " ".join(f"{words[: span[0]]}{correction.right}{words[span[1] :]}".split())
    return Indel.distance(after, goal) < Indel.distance(words, goal)


def _is_needless(correction: Correction, printed: str, words: str) -> bool:
    if not correction.right:
        return words.count(correction.wrong) < printed.count(correction.wrong)
    start, end = correction.span
    meant = printed[:start] + correction.right + printed[end:]
    span = follow((start, start + len(correction.right)), meant, words)
    return span is not None and words[slice(*span)] == correction.right


@contextmanager
def signed_as(draft: Draft, earlier: Draft, resp: str) -> Iterator[None]:
    """Within the block, edits are signed by whomever `resp` names in the earlier source."""
    statements = earlier.document.root.iterfind(f"{TEI}teiHeader/*/{TEI}titleStmt/{TEI}respStmt")
    named = (s.find(TEI + "name") for s in statements if f"#{s.get(XML + 'id')}" == resp)
    mover, draft.who = draft.who, next((original(n) for n in named if n is not None), draft.who)
    try:
        yield
    finally:
        draft.who = mover
