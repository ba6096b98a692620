"""What the workbench shows of the layer, and of the editors' work beside it, as plain data."""

from functools import cache
from typing import Any

from referee.annotate.draft import Draft
from referee.annotate.layers import signing
from referee.annotate.layers.checking import marks, wording
from referee.annotate.layers.reading import figures_of, library_for
from referee.edition import Edition, alignment, apparatus
from referee.edition.layers.entries import Entry
from referee.edition.layers.standing import Signed, Wording, is_outdated

Json = dict[str, Any]


def row(draft: Draft, id: str) -> Json:
    """Everyone's entries on a clause, and what in it may be marked as checked."""
    shown: Json = {
        "signed": [_entry(draft, id, entry) for entry in signing.entries(draft, id)],
        "checkable": [
            {"what": mark.of, "on": mark.phrase, "before": mark.on[0].prefix, "text": mark.text}
            for mark in marks(draft, id)
        ],
    }
    if draft.built_in:
        shown["editors"] = {
            "translation": signing.by_the_editors("translations").get(id, ""),
            "note": signing.by_the_editors("notes").get(id, ""),
            "parallels": [each._asdict() for each in _parallels() if id in each.clauses],
            "cruxes": id in _in_cruxes(),
        }
    return shown


def _entry(draft: Draft, id: str, entry: Entry) -> Json:
    def now(clause: str) -> Wording | None:
        return wording(draft, clause) if clause in draft.clauses() else None

    signed = Signed(entry, "", is_outdated(entry, now))
    words, place = draft.words(id), next(place for place in entry.on if place.clause == id)
    start = place.start_in(words) if entry.phrase else None
    said = {key: getattr(signed, key) for key in ("title", "says", "remarks", "warning")}
    # The words before it, since a browser counts some characters as two.
    here = None if start is None else {"before": words[:start], "exact": place.exact}
    return signed.to_json() | said | {"here": here}


def cruxes(draft: Draft, clause: str) -> list[Json]:
    """The cruxes on a clause, each in the ruleset that poses it, with its readings' figures."""
    library, found = library_for(draft.store), []
    for plan in map(library.plan, library.ids()):
        inherited = library.plan(plan.parent).cruxes if plan.parent else {}
        for crux in plan.cruxes.values():
            if clause in crux.clauses and crux.id not in inherited:
                readings = {
                    name: {
                        "summary": reading.summary,
                        "figures": figures_of(library, plan.id, crux, name),
                    }
                    for name, reading in crux.readings.items()
                }
                about = {"ruleset": plan.id, "crux": crux.id, "question": crux.question}
                found.append(about | {"default": crux.default, "readings": readings})
    return found


@cache
def _parallels() -> list[apparatus.Parallel]:
    return apparatus.parallels(Edition())


@cache
def _in_cruxes() -> set[str]:
    cruxes = alignment.cruxes(Edition())
    return {id for crux in cruxes for id in alignment.ids(crux.value.get("clauses"))}
