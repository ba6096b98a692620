"""The glossary, commentary, summaries and parallels, from every folder of an edition."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from referee.edition.folders import BUILT_IN, Edition, read_toml
from referee.edition.lemmas import LANGUAGES
from referee.errors import RefereeError
from referee.spelling import did_you_mean

RELATIONS = ("same", "differs")


class Form(NamedTuple):
    """A term in one language. It is `attested` if a source uses it, and else the editors'."""

    text: str
    language: str
    attested: bool


class Term(NamedTuple):
    """The sense belongs to some `games`, or else to any. It is `not_in` certain phrases."""

    id: str
    forms: tuple[Form, ...]
    definition: str
    games: tuple[str, ...] = ()
    not_in: tuple[str, ...] = ()

    def forms_in(self, language: str) -> list[Form]:
        return [form for form in self.forms if form.language == language]

    def to_json(self) -> dict[str, object]:
        forms = [form._asdict() for form in self.forms]
        return {"id": self.id, "forms": forms, "definition": self.definition}


class Parallel(NamedTuple):
    """Clauses of different texts on one topic, which say the `same`, or of which one `differs`.

    `folder` names the user's folder that holds it, and is empty for the editors'.
    """

    id: str
    topic: str
    relation: str
    clauses: tuple[str, ...]
    note: str
    folder: str = ""


def glossary(edition: Edition) -> dict[str, Term]:
    """The terms by id. A later folder's term replaces one of the same id."""
    terms = {}
    keys = {*LANGUAGES, "definition", "games", "not_in"}
    for _, id, table, place in _tables(edition, "glossary", "terms", keys):
        forms = tuple(
            Form(text.removeprefix("*"), language, attested=not text.startswith("*"))
            for language in LANGUAGES
            for text in _strings(table.get(language, []), f"{place}.{language}")
        )
        terms[id] = Term(
            id=id,
            forms=forms,
            definition=_string(table.get("definition"), f"{place}.definition"),
            games=_strings(table.get("games", []), f"{place}.games"),
            not_in=_strings(table.get("not_in", []), f"{place}.not_in"),
        )
    return terms


def parallels(edition: Edition) -> list[Parallel]:
    """One whose id is taken already has its folder's name before it."""
    found: dict[str, Parallel] = {}
    keys = ("topic", "relation", "clauses", "note")
    for path, id, table, place in _tables(edition, "parallels", "parallels", keys):
        if table.get("relation") not in RELATIONS:
            raise RefereeError(f"{place}.relation must be 'same' or 'differs'")
        folder = folder_name(edition, path)
        id = f"{folder}/{id}" if id in found else id
        found[id] = Parallel(
            id=id,
            topic=_string(table.get("topic"), f"{place}.topic"),
            relation=table["relation"],
            clauses=_strings(table.get("clauses"), f"{place}.clauses"),
            note=_string(table.get("note"), f"{place}.note"),
            folder=folder,
        )
    return list(found.values())


def notes(edition: Edition) -> dict[str, str]:
    """The commentary, by clause id."""
    return own(edition, "notes")


def summaries(edition: Edition) -> dict[str, str]:
    """A few words for each clause, by its id."""
    return own(edition, "summaries")


def own(edition: Edition, kind: str) -> dict[str, str]:
    """The translations, notes or summaries of each source's own editors, by clause id."""
    others = set(from_other_folders(edition, kind))
    return {each[1]: each[2] for each in by_clause(edition, kind) if each not in others}


def from_other_folders(edition: Edition, kind: str) -> list[tuple[Path, str, str]]:
    """Those that a folder has on a source that is not its own. They replace nothing."""
    users = [each for each in by_clause(edition, kind) if not _is_built_in(each[0])]
    clauses = edition.clauses() if users else {}
    return [
        (path, id, words)
        for path, id, words in users
        if id in clauses and not edition.speaks_for(path, clauses[id].source)
    ]


def folder_name(edition: Edition, file: Path) -> str:
    """What the user's folder that holds an annotation file is called. No two are called alike."""
    if _is_built_in(file):
        return ""
    home = next(each for each in edition.folders if file.is_relative_to(each / "annotations"))
    folders = dict.fromkeys(each.resolve() for each in edition.folders if each != BUILT_IN)
    namesakes = [each for each in folders if each.name == home.resolve().name]
    number = namesakes.index(home.resolve()) + 1
    return namesakes[0].name + (f" ({number})" if number > 1 else "")


def by_clause(edition: Edition, kind: str) -> Iterator[tuple[Path, str, str]]:
    """The file, clause id and words of each of the translations, notes or summaries."""
    for path, id, words in entries(edition, f"annotations/{kind}/*.toml", kind):
        if isinstance(words, dict):
            raise RefereeError(f"{path}: put the clause id that begins '{id}.' in double quotes")
        yield path, id, _string(words, f"{path}: {kind}.{id}")


def _is_built_in(file: Path) -> bool:
    return file.is_relative_to(BUILT_IN / "annotations")


def entries(edition: Edition, pattern: str, name: str) -> Iterator[tuple[Path, str, Any]]:
    for path in edition.files(pattern):
        data = read_toml(path)
        table = data.get(name, {})
        if not isinstance(table, dict) or data.keys() - {name}:
            raise RefereeError(f"{path}: everything but the format belongs in the table [{name}]")
        for id, value in table.items():
            yield path, id, value


def _tables(
    edition: Edition, file: str, name: str, keys: Iterable[str]
) -> Iterator[tuple[Path, str, dict[str, Any], str]]:
    for path, id, table in entries(edition, f"annotations/{file}.toml", name):
        place = f"{path}: {name}.{id}"
        if not isinstance(table, dict):
            raise RefereeError(f"{place} must be a table")
        for key in sorted(table.keys() - keys):
            raise RefereeError(f"{place}: no key '{key}' is known{did_you_mean(key, keys)}")
        yield path, id, table, place


def _string(value: object, place: str) -> str:
    if not isinstance(value, str):
        raise RefereeError(f"{place} must be a string")
    return " ".join(value.split())


def _strings(value: object, place: str) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise RefereeError(f"{place} must be a list of strings")
    return tuple(value)
