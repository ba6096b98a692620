"""Annotations as CSV or as W3C Web Annotations."""

import csv
import io
import json
import re

from referee.annotate import editing
from referee.annotate.draft import Draft, clean
from referee.annotate.markup import is_suggested
from referee.annotate.store import digest
from referee.version import FORMAT

FIELDS = {"kind": "classifying", "translation": "describing", "note": "commenting"}
COLUMNS = ("clause", "text", *FIELDS, "base")
# A spreadsheet runs a cell that begins so, unless an apostrophe stands before it.
FORMULA = r"'*[-=+@]"
LINK = {"classifying": "relation", "tagging": "topic", "commenting": "note"}


def values_of(draft: Draft) -> dict[str, dict[str, str]]:
    translations, notes = draft.entries("translations"), draft.entries("notes")
    return {
        id: {
            "kind": "" if is_suggested(clause) else clause.get("ana", "").removeprefix("#"),
            "translation": clean(translations.get(id, "")),
            "note": clean(notes.get(id, "")),
        }
        for id, clause in draft.clauses().items()
    }


def mark(value: str) -> str:
    """What a value was when it went out, so that it is known on its return who has changed it."""
    return (digest(value) or "")[:6]


def to_csv(draft: Draft) -> str:
    """A row for each clause. A kind that is only suggested is left blank."""
    sheet, quotations = io.StringIO(), draft.quotations()
    writer = csv.writer(sheet)
    writer.writerow(COLUMNS)
    for id, values in values_of(draft).items():
        cells = [quotations[id].exact, *values.values()]
        base = "-".join([f"v{FORMAT}", *map(mark, cells)])
        writer.writerow([id, *(re.sub(f"^(?={FORMULA})", "'", cell) for cell in cells), base])
    return f"\ufeff{sheet.getvalue()}"  # by which Excel knows UTF-8


def to_json_ld(draft: Draft) -> str:
    """An AnnotationCollection of the accepted kinds, translations, notes and parallels."""
    quotations, urn = draft.quotations(), f"urn:referee:{FORMAT}"

    def target(id: str) -> dict[str, object]:
        source = draft.source if id in quotations else draft.edition.clause(id).source
        selectors = [{"type": "FragmentSelector", "value": id}]
        if id in quotations:
            selectors.append({"type": "TextQuoteSelector", **quotations[id]._asdict()})
        return {"source": f"urn:referee:source:{source}", "selector": selectors}

    def body(value: str, purpose: str) -> dict[str, str]:
        language = {"language": "en"} if purpose == "describing" else {}
        return {"type": "TextualBody", "purpose": purpose, "value": value, **language}

    items: list[dict[str, object]] = [
        {"id": f"{urn}:{id}:{field}:{mark(value)}", "motivation": FIELDS[field]}
        | {"body": body(value, FIELDS[field]), "target": target(id)}
        for id, values in values_of(draft).items()
        for field, value in values.items()
        if value
    ]
    for name, each in draft.data(editing.PARALLELS).get("parallels", {}).items():
        if quotations.keys() & each["clauses"] and not draft.adrift & set(each["clauses"]):
            bodies = [body(each[key], purpose) for purpose, key in LINK.items()]
            head = {"id": f"{urn}:parallel:{name}", "motivation": "linking"}
            items.append(head | {"body": bodies, "target": list(map(target, each["clauses"]))})
    annotations = [{"type": "Annotation", **item} for item in items]
    collection = {
        "@context": "http://www.w3.org/ns/anno.jsonld",
        "id": f"{urn}:{draft.source}",
        "type": "AnnotationCollection",
        "label": draft.edition.source(draft.source).title,
        "total": len(items),
    }
    page = {"id": f"{urn}:{draft.source}:page", "type": "AnnotationPage", "items": annotations}
    return json.dumps(collection | {"first": page}, ensure_ascii=False, indent=2) + "\n"
