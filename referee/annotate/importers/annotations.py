"""The way back in for annotations that went out as CSV or JSON-LD, or were made elsewhere."""

import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from referee.annotate import editing
from referee.annotate.draft import Draft, Quotation, clean
from referee.annotate.exporting import COLUMNS, FIELDS, FORMULA, LINK, mark, values_of
from referee.annotate.importers.decoding import bytes_of, decode
from referee.annotate.reanchoring import locate
from referee.annotate.store import Store
from referee.errors import RefereeError
from referee.spelling import fold
from referee.version import FORMAT

SUFFIXES = (".csv", ".tsv", ".json", ".jsonld")
_SETTERS = {"kind": editing.set_kind, "translation": editing.translate, "note": editing.note}


class Entry(NamedTuple):
    """One value that comes back. `base` is its mark when it went out, if that is known."""

    place: str
    clause: str
    quotation: Quotation | None
    field: str
    value: str
    base: str = ""
    link: tuple[str, ...] = ()


class Merged(NamedTuple):
    done: list[str]
    refused: list[str]
    encoding: str


def merge_annotations(
    file: str | Path,
    corpus: str | Path,
    *,
    source: str | None = None,
    encoding: str | None = None,
    who: str | None = None,
) -> Merged:
    """Take in what has changed in a file. What has also changed in the folder is refused."""
    file, store = Path(file), Store(corpus)
    text, encoding = decode(bytes_of(file), file, encoding)
    merged = Merged([], [], encoding)
    read = _from_json_ld if file.suffix.lower().startswith(".json") else _from_csv
    entries = list(read(text, str(file), merged.refused))
    drafts = [Draft.open(store, id, who) for id in ([source] if source else store.sources())]
    homes = {id: draft for draft in drafts for id in draft.clauses()}
    shares: dict[Draft, list[Entry]] = {}
    for entry in entries:
        named = (each for each in drafts if entry.clause.startswith(f"{each.source}."))
        draft = homes.get(entry.clause) or next(named, drafts[0] if len(drafts) == 1 else None)
        if draft is None:
            merged.refused.append(f"{entry.place}: no source has this clause; give --id SOURCE")
        else:
            shares.setdefault(draft, []).append(entry)
    for draft, share in shares.items():
        quotations, values = draft.quotations(), values_of(draft)
        for entry in share:
            try:
                _take(draft, entry, quotations, values)
            except RefereeError as error:
                merged.refused.append(f"{entry.place}: {error}")
        merged.done.extend(draft.save())
    return merged


def _take(
    draft: Draft, entry: Entry, quotations: dict[str, Quotation], values: dict[str, dict[str, str]]
) -> None:
    id, value, quoted = entry.clause, clean(entry.value), entry.quotation
    # What went out and came back the same is news only to a folder that has none of it.
    if not value or (mark(value) == entry.base and _has(values, entry)):
        return
    if quoted and (id not in quotations or quotations[id].exact != quoted.exact):
        id = locate(id, quoted, quotations).new or ""
        if not id:
            raise RefereeError(f"no clause is certainly '{quoted.exact}'")
    draft.clause(id)
    if entry.link:
        parallels = draft.data(editing.PARALLELS).get("parallels", {}).values()
        if not any({id, entry.link[0]} <= set(each.get("clauses", ())) for each in parallels):
            editing.link(draft, id, *entry.link)
        return
    ours, value = values[id][entry.field], value.lower() if entry.field == "kind" else value
    if ours != value:
        if ours and mark(ours) != entry.base:
            raise RefereeError(f"the {entry.field} of {id} has become '{ours}', and was kept")
        _SETTERS[entry.field](draft, id, value)
        values[id][entry.field] = value


def _has(values: dict[str, dict[str, str]], entry: Entry) -> bool:
    if own := values.get(entry.clause):
        return bool(own[entry.field])
    return any(clean(entry.value) in each[entry.field] for each in values.values())


def _from_csv(text: str, file: str, refused: list[str]) -> Iterator[Entry]:
    header = re.search(r"""(?im)^.*?\bclause["']? *([,;\t|]).*|^.*([,;\t|]) *"?clause"? *$""", text)
    separator = header and (header[1] or header[2])
    rows = csv.reader(
        io.StringIO(text), delimiter=separator or ",", skipinitialspace=True, strict=True
    )
    columns: list[str] = []
    try:
        for cells in rows:
            place, names = f"{file}:{rows.line_num}", [fold(cell) for cell in cells]
            if "clause" in names and FIELDS.keys() & names:
                columns = names
                if any(names.count(name) > 1 for name in COLUMNS):
                    raise RefereeError(f"{place}: two columns have the same name")
            elif columns and any(names[len(columns) :]):
                refused.append(f"{place}: more cells than columns; quote a cell that holds a comma")
            elif columns and any(names):
                texts = (re.sub(f"^'(?={FORMULA})", "", cell.strip()) for cell in cells)
                yield from _row(dict(zip(columns, texts, strict=False)), place, refused)
    except csv.Error as error:
        raise RefereeError(f"{file}:{rows.line_num}: not CSV: {error}") from None
    if not columns:
        raise RefereeError(f"{file}: no row names the columns 'clause' and 'translation' or 'note'")


def _row(row: dict[str, str], place: str, refused: list[str]) -> Iterator[Entry]:
    version, *marks = (row.get("base") or f"v{FORMAT}").lower().split("-")
    if version != f"v{FORMAT}" or len(marks) not in (0, 1 + len(FIELDS)):
        refused.append(f"{place}: the cell 'base' is not as format {FORMAT} writes it")
        return
    bases = dict(zip(("text", *FIELDS), marks, strict=False))
    words = " ".join(row.get("text", "").split())
    if words and mark(words) != bases.get("text", mark(words)):
        refused.append(f"{place}: the cell 'text' was changed, and the row was not read")
        return
    quotation = Quotation("", words, "") if words else None
    for field in FIELDS:
        if value := row.get(field):
            yield Entry(place, row.get("clause", ""), quotation, field, value, bases.get(field, ""))


def _from_json_ld(text: str, file: str, refused: list[str]) -> Iterator[Entry]:
    try:
        annotations = list(_annotations(json.loads(text)))
    except (ValueError, RecursionError) as error:
        raise RefereeError(f"{file}: not valid JSON: {error}") from None
    if not annotations:
        raise RefereeError(f"{file}: there is no Web Annotation in this file")
    for number, annotation in enumerate(annotations, 1):
        place = f"{file}: annotation {number}"
        try:
            yield from _annotation(annotation, place)
        except RefereeError as error:
            refused.append(f"{place}: {error}")
        except (AttributeError, KeyError, TypeError, ValueError):
            refused.append(
                f"{place}: it needs a textual body, and a clause's id or words as target"
            )


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _annotations(value: Any) -> Iterator[dict[str, Any]]:
    for each in _listed(value):
        if isinstance(each, dict) and "target" in each:
            yield each
        elif isinstance(each, dict):
            for key in "first", "items", "next", "@graph":
                yield from _annotations(each.get(key))


def _annotation(annotation: dict[str, Any], place: str) -> Iterator[Entry]:
    ours = re.fullmatch(r"urn:referee:(\d+):.*?(?::(\w{6}))?", str(annotation.get("id")))
    if ours and ours[1] != str(FORMAT):
        raise RefereeError(f"this referee reads only format {FORMAT}")
    (id, quotation), *others = map(_target, _listed(annotation["target"]))
    motivation = next(iter(_listed(annotation.get("motivation"))), "commenting")
    bodies = _listed(annotation.get("body")) or [{"value": annotation["bodyValue"]}]
    values = [(body.get("purpose", motivation), clean(body["value"])) for body in bodies]
    if motivation == "linking" and others:
        said = {LINK[purpose]: value for purpose, value in values}
        for other, _ in others:
            link = other, said["relation"], said["topic"], said.get("note", "")
            yield Entry(place, id, quotation, "parallel", other, link=link)
        return
    fields = {purpose: field for field, purpose in FIELDS.items()}
    for purpose, value in values:
        if purpose not in fields or others:
            raise RefereeError(f"only {', '.join(fields)} on one target are read, not '{purpose}'")
        yield Entry(place, id, quotation, fields[purpose], value, (ours and ours[2]) or "")


def _target(target: dict[str, Any]) -> tuple[str, Quotation | None]:
    selectors = {selector["type"]: selector for selector in _listed(target["selector"])}
    id = str(selectors.get("FragmentSelector", {}).get("value", ""))
    quote = selectors.get("TextQuoteSelector")
    if not id and not quote:
        raise KeyError("selector")
    if not quote:
        return id, None
    return id, Quotation(*(clean(quote.get(part, "")) for part in Quotation._fields))
