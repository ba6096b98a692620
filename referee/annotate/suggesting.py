"""What the rules suggest for a clause, and accepting or rejecting it.

Only a clause's bounds and kind are stored before they are accepted. The rest is worked out when
asked for, so that it never goes stale and no verdict can quote it.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from referee.annotate import editing
from referee.annotate.correcting import correct_at
from referee.annotate.draft import Draft
from referee.annotate.markup import MENTIONS, can_wrap, is_suggested, new, widened, wrap
from referee.annotate.suggest.clauses import clauses_of, kind_of
from referee.annotate.suggest.suggester import Suggester, suggester_for
from referee.edition.tei import TEI, Element
from referee.edition.view import View
from referee.errors import RefereeError


class Suggestion(NamedTuple):
    """`type` is kind, split, correction, card, amount, term or parallel.

    `words` stand at `start` in the clause, and `value` is what is suggested of them.
    """

    type: str
    value: str
    words: str = ""
    start: int = 0

    @property
    def key(self) -> str:
        """What names the suggestion within its clause."""
        return f"{self.type}:{self.value}"


def suggest(draft: Draft, *clauses: str) -> dict[str, list[Suggestion]]:
    """What is suggested and not yet accepted or rejected, for some clauses or for all."""
    suggester = suggester_for(draft.edition, draft.source, draft.language)
    rejected = draft.entries("rejected")
    linked: defaultdict[str, set[str]] = defaultdict(set)
    for parallel in draft.data(editing.PARALLELS).get("parallels", {}).values():
        for id in parallel.get("clauses", ()):
            linked[id].update(f"parallel:{other}" for other in parallel["clauses"])
    found = {}
    elements = {id: draft.clause(id) for id in clauses} or draft.clauses()
    for id, element in elements.items():
        settled = {*rejected.get(id, ()), *linked[id]}
        # A key names one suggestion. Its like comes up once that one is accepted.
        firsts: dict[str, Suggestion] = {}
        for each in _suggestions(element, suggester):
            firsts.setdefault(each.key, each)
        found[id] = [each for key, each in firsts.items() if key not in settled]
    return found


def _suggestions(clause: Element, suggester: Suggester) -> Iterator[Suggestion]:
    view, language = View.corrected(clause), suggester.language
    text = view.text
    if is_suggested(clause):
        kind, cue = kind_of(text, language)
        stored = clause.get("ana", "").removeprefix("#")
        yield Suggestion("kind", *((kind, cue) if cue and stored != "heading" else (stored, "")))
    for start, _ in clauses_of(text, language)[1:] if clause.tag != TEI + "row" else ():
        yield Suggestion("split", " ".join(text[start:].split()[:4]), text[start:], start)
    for (start, end), right in suggester.proofreader.misreadings(text):
        if can_wrap(view, (start, end)):
            yield Suggestion("correction", right, text[start:end], start)
    marked = [span for each in clause.iter(*MENTIONS) if (span := view.span(each))]
    for start, end, type, value in suggester.mentions.find(text):
        if can_wrap(view, (start, end)) and not any(a < end and start < b for a, b in marked):
            yield Suggestion(type, value, text[start:end], start)
    for other in suggester.nearest.find(text, language):
        yield Suggestion("parallel", other.id, other.text)


def accept(draft: Draft, clause: str, key: str = "", evidence: str = "") -> None:
    """Accept the suggestion that `key` names, or with no key the clause's bounds and kind."""
    if not key:
        if is_kind_rejected(draft, clause):
            raise RefereeError(f"the kind suggested for {clause} was rejected: give it another")
        editing.accept_clause(draft, clause)
        return
    type, value, words, start = _named(draft, clause, key)
    span = start, start + len(words)
    if type == "kind":
        editing.set_kind(draft, clause, value)
    elif type == "split":
        editing.split(draft, clause, words)
    elif type == "correction":
        correct_at(draft, clause, span, value, evidence)
    elif type == "parallel":
        raise RefereeError("a parallel needs a topic and a relation: link the two clauses")
    else:
        view = View.corrected(draft.clause(clause))
        wrap(view, [(widened(view, span), _mark(type, value, draft.signature()))])
        draft.done.append(f"marked '{words}' in {clause} as the {type} {value}")


def is_kind_rejected(draft: Draft, clause: str) -> bool:
    """Whether the kind that a clause still has from the import was turned down."""
    element = draft.clause(clause)
    key = Suggestion("kind", element.get("ana", "").removeprefix("#")).key
    return is_suggested(element) and key in draft.entries("rejected").get(clause, ())


def reject(draft: Draft, clause: str, key: str) -> None:
    """Never suggest this again for this clause."""
    _named(draft, clause, key)
    draft.put("rejected", clause, [*draft.entries("rejected").get(clause, ()), key])
    draft.done.append(f"rejected {key} for {clause}")


def _named(draft: Draft, clause: str, key: str) -> Suggestion:
    standing = suggest(draft, clause)[clause]
    if found := next((each for each in standing if each.key == key), None):
        return found
    keys = ", ".join(each.key for each in standing) or "none"
    raise RefereeError(f"'{key}' is not suggested for {clause}; its suggestions are: {keys}")


def _mark(type: str, value: str, resp: str) -> Element:
    if type == "amount":
        quantity, unit = value.split()
        return new("measure", quantity=quantity, unit=unit, resp=resp)
    if type == "card":
        return new("rs", type="card", key=value, resp=resp)
    return new("term", key=value, resp=resp)
