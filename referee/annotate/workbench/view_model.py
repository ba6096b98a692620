"""What the workbench shows of a source, as plain data."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from referee.annotate.draft import Draft
from referee.annotate.editing import ASIDE, PARALLELS
from referee.annotate.markup import MENTIONS, clause_id, holder, is_suggested
from referee.annotate.suggest.tokens import analysed
from referee.api.library import Library
from referee.edition import KINDS, Clause
from referee.edition.lemmas import plain
from referee.edition.tei import TEI, Element, corrected, is_clause, is_editorial, original
from referee.errors import RefereeError

Json = dict[str, Any]
MOST_FOUND = 30


def head(draft: Draft) -> Json:
    """What the page shows of the source as a whole."""
    return {
        "source": draft.source,
        "sources": draft.store.sources(),
        "builtIn": draft.built_in,
        "builtInSources": list(draft.store.built_in()),
        "title": draft.title,
        "language": draft.language,
        "who": draft.who,
        "kinds": KINDS,
        "parent": draft.data(draft.file_of("rulesets")).get("parent", ""),
        "adrift": sorted(draft.adrift),
    }


def rows(draft: Draft, key: str) -> list[Json]:
    """A clause, or words that were set aside, with the rows that stand between it and the last."""
    found: list[Json] = []
    label = ""
    for element in draft.stretch(key):
        if element.tag == TEI + "label":
            label = corrected(element)
        elif element.get("reason") in (ASIDE, "note"):
            line = draft.milestone(element, "lb")
            found.append({"aside": corrected(element), "line": line, "was": element.get("n")})
        elif is_clause(element):
            found.append(_row(draft, element) | {"label": label})
    return [row | {"key": key} for row in found]


def _row(draft: Draft, element: Element) -> Json:
    id = clause_id(element)
    before = draft.before(id)
    parallels = draft.table(PARALLELS, "parallels")
    bindings = draft.data(draft.file_of("rulesets")).get("clauses", {}).get(id, [])
    return {
        "id": id,
        "line": draft.milestone(element, "lb"),
        "opens": not before or holder(draft.element(before)) is not holder(element),
        "kind": element.get("ana", "").removeprefix("#"),
        "suggested": is_suggested(element),
        "text": corrected(element),
        "pieces": list(_pieces(element)),
        "translation": draft.entries("translations").get(id, ""),
        "note": draft.entries("notes").get(id, ""),
        "parallels": {k: v for k, v in parallels.items() if id in v.get("clauses", ())},
        "bindings": bindings if isinstance(bindings, list) else [bindings],
    }


def _pieces(element: Element, style: str = "", about: str = "") -> Iterator[tuple[str, str, str]]:
    """A clause's words in runs, each with its style and what there is to say of it."""
    yield element.text or "", style, about
    for child in element:
        if child.tag == TEI + "choice" and len(child):
            reading = next(filter(is_editorial, child), child[0])
            is_correction = reading.tag == TEI + "corr"
            marks = ("corrected", original(child)) if is_correction else (style, about)
            yield corrected(reading), *marks
        elif child.tag in MENTIONS:
            said = (child.get(name, "") for name in ("key", "quantity", "unit"))
            yield from _pieces(child, "mention", " ".join(filter(None, said)))
        elif child.tag in (TEI + "surplus", TEI + "fw", TEI + "label"):
            yield original(child), "debris", "Left out of the clause"
        elif child.tag in (TEI + "supplied", TEI + "gap"):
            yield f"[{corrected(child) or '…'}]", style, about
        elif isinstance(child.tag, str) and not is_editorial(child):
            yield from _pieces(child, style, about)
        yield child.tail or "", style, about


def find(draft: Draft, words: str) -> list[str]:
    """The source's clauses that hold all these words, however spelt or inflected."""
    sought = [
        token for token in analysed(" ".join(words.split()), draft.language) if token.is_alpha
    ]
    found = []
    for id, clause in draft.clauses().items():
        text = corrected(clause)
        lemmas = {token.lemma_ for token in analysed(text, draft.language)}
        has_all = sought and all(token.lemma_ in lemmas for token in sought)
        if has_all or plain(words) in " ".join(map(plain, text.split())):
            found.append(id)
    return found


def others(draft: Draft, words: str = "", parent: str = "") -> list[Json]:
    """Clauses to link to or, given a `parent` ruleset, its clauses and functions to align to.

    `words` are sought in their ids, texts and translations.
    """
    entries = _alignable(draft, parent) if parent else map(_entry, draft.edition.clauses().values())
    sought = plain(words).split()
    found = (e for e in entries if all(word in plain(" ".join(e.values())) for word in sought))
    return list(found)[:MOST_FOUND]


def _entry(clause: Clause) -> Json:
    return {"id": clause.id, "text": clause.text, "about": clause.translation}


def _alignable(draft: Draft, parent: str) -> Iterator[Json]:
    library = Library([draft.store.folder])
    plan, clauses = library.plan(library.find(parent)), library.edition.clauses()
    bound: dict[str, list[str]] = {}
    for binding in plan.bindings:
        values = bound.setdefault(binding.clause, [])
        values += [f"{name} = {value!r}" for name, value in binding.parameters.items()]
    for id, values in bound.items():
        yield _entry(clauses[id]) | {"values": ", ".join(dict.fromkeys(values))}
    modules = {binding.function.partition(":")[0] for binding in plan.bindings}
    for module in sorted(modules):
        for name, function in vars(library.module(module)).items():
            if hasattr(function, "role") and function.__module__.endswith(module):
                needed = inspect.getfullargspec(function).kwonlyargs
                yield {
                    "id": f"{module}:{name}",
                    "text": name.replace("_", " "),
                    "about": inspect.getdoc(function) or "",
                    "values": ", ".join(f"{each} = " for each in needed),
                }


def rulesets(draft: Draft) -> dict[str, list[str]]:
    """The rulesets that may be a parent, each with the verbs of its events."""
    library, found = Library([draft.store.folder]), {}
    for id in library.ids():
        with suppress(RefereeError):
            found[id] = [event.spellings[0] for event in library.game(id).events]
    found.pop(draft.source, None)
    return found
