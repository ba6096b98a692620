"""A source's annotations as one AnnotationCollection."""

import json
from collections.abc import Iterator
from typing import Any

from referee.annotate.draft import Draft
from referee.annotate.exchange.ledger import KIND, NOTE, TRANSLATION, Ledger, mark
from referee.annotate.layers import signing
from referee.annotate.layers.commenting import PARALLELS
from referee.edition.layers.entries import Entry, Place
from referee.version import FORMAT

Json = dict[str, Any]
URN, SOURCE = f"urn:referee:{FORMAT}", "urn:referee:source:"
# What the standard has no words for, such as the crux that a reading is of, stands under this key.
OURS = "urn:referee:entry"
MOTIVATIONS = {KIND: "classifying", TRANSLATION: "describing", NOTE: "commenting"}
LINK = {"classifying": "relation", "tagging": "topic", "commenting": "note"}
_SIGNED = {"translation": "describing", "correction": "editing", "link": "linking"}
_STANDARD = ("on", "text", "language", "tags", "author", "date")


def to_json_ld(draft: Draft) -> str:
    """The accepted kinds, translations, notes and parallels, and everyone's signed entries."""
    ledger = Ledger(draft)
    ledger.quotations = draft.quotations()  # another tool sees the words between clauses too
    items = [] if draft.built_in else [*_values(ledger), *_parallels(ledger)]
    items += [
        _signed(draft, entry)
        for entry in signing.entries(draft)
        if entry.clause not in draft.adrift
    ]
    collection = {
        "@context": "http://www.w3.org/ns/anno.jsonld",
        "id": f"{URN}:{draft.source}",
        "type": "AnnotationCollection",
        "label": draft.title,
        "total": len(items),
    }
    annotations = [{"type": "Annotation", **item} for item in items]
    page = {"id": f"{URN}:{draft.source}:page", "type": "AnnotationPage", "items": annotations}
    return json.dumps(collection | {"first": page}, ensure_ascii=False, indent=2) + "\n"


def _body(value: str, purpose: str, language: str = "") -> Json:
    body = {"type": "TextualBody", "purpose": purpose, "value": value}
    return body | {"language": language} if language else body


def _target(ledger: Ledger, id: str) -> Json:
    draft, quotation = ledger.draft, ledger.quotations.get(id)
    selectors = [{"type": "FragmentSelector", "value": id}]
    if quotation:
        selectors.append({"type": "TextQuoteSelector", **quotation._asdict()})
    source = draft.source if quotation else draft.edition.clause(id).source
    return {"source": SOURCE + source, "selector": selectors}


def _values(ledger: Ledger) -> Iterator[Json]:
    for id in ledger.quotations:
        for field, motivation in MOTIVATIONS.items():
            if value := ledger.value(id, field):
                yield {
                    "id": f"{URN}:{id}:{field}:{mark(value)}",
                    "motivation": motivation,
                    "body": _body(value, motivation, "en" if field == TRANSLATION else ""),
                    "target": _target(ledger, id),
                }


def _parallels(ledger: Ledger) -> Iterator[Json]:
    for name, each in ledger.draft.table(PARALLELS, "parallels").items():
        ids = each["clauses"]
        if any(id in ledger.quotations for id in ids) and ledger.draft.adrift.isdisjoint(ids):
            yield {
                "id": f"{URN}:parallel:{name}",
                "motivation": "linking",
                "body": [_body(each.get(key, ""), purpose) for purpose, key in LINK.items()],
                "target": [_target(ledger, id) for id in ids],
            }


def _signed(draft: Draft, entry: Entry) -> Json:
    usual = "commenting" if entry.text else "tagging" if entry.tags else "highlighting"
    motivation = _SIGNED.get(entry.kind, usual if entry.kind == "note" else "assessing")
    purpose = "commenting" if entry.kind == "link" else motivation
    bodies = [_body(entry.text, purpose, entry.language)] if entry.text else []
    bodies += [_body(tag, "tagging") for tag in entry.tags]
    rest = {key: value for key, value in entry.to_table().items() if key not in _STANDARD}
    annotation = {
        "id": f"{URN}:layer:{entry.id}:{mark(entry.text)}",
        "motivation": motivation,
        "creator": {"type": "Person", "name": entry.author},
        "created": entry.date and f"{entry.date}T00:00:00Z",
        "body": bodies[0] if len(bodies) == 1 else bodies,
        "target": {"source": SOURCE + draft.source, "selector": _selectors(entry.on)},
        OURS: rest if entry.kind not in ("note", "translation") else None,
    }
    return {key: value for key, value in annotation.items() if value}


def _selectors(on: tuple[Place, ...]) -> list[Json]:
    """An entry quotes the words that it was made on, whatever its clause says today."""
    exact = " ".join(place.exact for place in on)
    quote = {"prefix": on[0].prefix, "exact": exact, "suffix": on[-1].suffix}
    fragment = [] if on[1:] else [{"type": "FragmentSelector", "value": on[0].clause}]
    return [*fragment, {"type": "TextQuoteSelector", **quote}]
