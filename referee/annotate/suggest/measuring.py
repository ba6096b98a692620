"""The suggestions against a source's accepted labels: precision and recall."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from referee.annotate.markup import holder, is_suggested
from referee.annotate.suggest.clauses import clauses_of, kind_of
from referee.annotate.suggest.suggester import Suggester, suggester_for
from referee.edition import Clause, Edition
from referee.edition.apparatus import parallels
from referee.edition.document import Document
from referee.edition.tei import FURNITURE, TEI, Element, corrected, original_runs
from referee.edition.view import Position, View


class Score(NamedTuple):
    """Precision is `right / suggested`, and recall is `right / labelled`."""

    task: str
    right: int
    suggested: int
    labelled: int

    @classmethod
    def of(cls, task: str, suggested: Set[object], labelled: Set[object]) -> "Score":
        return cls(task, len(suggested & labelled), len(suggested), len(labelled))


def measure(edition: Edition, source: str) -> list[Score]:
    """The source is left out of all that the rules learn from, the glossary excepted."""
    clauses = [c for c in edition.source(source).clauses.values() if not c.suggested]
    document, suggester = (
        Document.read(edition.source_files[source]),
        suggester_for(edition, source, edition.source(source).language),
    )
    elements = [each for each in document.clauses if not is_suggested(each)]
    blocks = {block: _as_printed(block) for block in map(holder, elements)}
    guesses = [kind_of(corrected(each), suggester.language) for each in elements]
    kinds = {(n, each.get("ana", "").removeprefix("#")) for n, each in enumerate(elements)}
    return [
        _boundaries(blocks, elements, suggester.language),
        Score.of("kinds, from a cue", {(n, g.kind) for n, g in enumerate(guesses) if g.cue}, kinds),
        Score.of("kinds, with defaults", {(n, g.kind) for n, g in enumerate(guesses)}, kinds),
        *_corrections(blocks, suggester),
        _parallels(edition, clauses, suggester),
    ]


def _as_printed(block: Element) -> View:
    """The uncorrected words, without the numbers and running heads that an import sets apart."""

    def is_text(node: Element, slot: str) -> bool:
        inner = Position(node, slot, 0).element
        tags = {each.tag for each in (inner, *inner.iterancestors())}
        return not tags & (FURNITURE - {TEI + "surplus"})

    return View(run for run in original_runs(block) if is_text(*run[1:]))


def _boundaries(blocks: dict[Element, View], clauses: list[Element], language: str) -> Score:
    """A paragraph's beginning is a boundary that nothing could miss, so it is not counted."""
    suggested, labelled = set(), set()
    for block, view in blocks.items():
        suggested |= {(block, start) for start, _ in clauses_of(view.text, language)[1:]}
        spans = [span for each in clauses if holder(each) is block and (span := view.span(each))]
        labelled |= {(block, start) for start, _ in spans[1:]}
    return Score.of("boundaries inside a paragraph", suggested, labelled)


def _corrections(blocks: dict[Element, View], suggester: Suggester) -> Iterator[Score]:
    found = mended = suggested = labelled = 0
    for block, view in blocks.items():
        choices = [c for c in block.iter(TEI + "choice") if c.find(TEI + "corr") is not None]
        errors = {s: corrected(c.findall(TEI + "corr")[0]) for c in choices if (s := view.span(c))}
        joins = [view.span(c) for c in block.iter(TEI + "orig")]
        labelled += len(errors)
        for (start, end), right in suggester.proofreader.misreadings(view.text):
            if any(span and span[0] < end and start < span[1] for span in joins):
                continue
            suggested += 1
            if error := next((s for s in errors if s[0] < end and start < s[1]), None):
                ours = view.text[:start] + right + view.text[end:]
                found += 1
                mended += ours == view.text[: error[0]] + errors.pop(error) + view.text[error[1] :]
    yield Score("OCR errors found", found, suggested, labelled)
    yield Score("OCR errors rightly corrected", mended, suggested, labelled)


def _parallels(edition: Edition, clauses: list[Clause], suggester: Suggester) -> Score:
    """Counted only for the clauses that have a parallel in another source."""
    others, groups = {clause.id for clause in suggester.clauses}, parallels(edition)
    suggested, labelled = set(), set()
    for clause in clauses:
        linked = {id for group in groups if clause.id in group.clauses for id in group.clauses}
        if linked & others:
            labelled |= {(clause.id, id) for id in linked & others}
            nearest = suggester.nearest.find(clause.text, clause.language)
            suggested |= {(clause.id, other.id) for other in nearest}
    return Score.of("nearest clauses", suggested, labelled)
