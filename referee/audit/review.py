"""Fingerprints of the words that each function was reviewed against."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from referee.api.catalogue import every_rule
from referee.api.checking import Corpus, library_of
from referee.api.library import Library
from referee.edition import Clause, read_toml
from referee.version import FORMAT
from referee.writing import write_file


def fingerprint(clause: Clause) -> str:
    return sha256(clause.text.encode()).hexdigest()[:12]


def reviewed(library: Library, origin: str) -> dict[str, str]:
    path = _file(library, origin)
    return dict(read_toml(path).get("reviewed", {})) if path.exists() else {}


def _file(library: Library, origin: str) -> Path:
    annotations = library.files[origin].parents[1 + origin.count("/")]
    return annotations / "reviewed" / f"{origin.replace('/', '-')}.toml"


def review(ids: Iterable[str], *, corpus: Corpus = ()) -> list[Path]:
    """Record that the functions bound in these rulesets' files fit their clauses as now worded."""
    library = library_of(corpus)
    written = []
    for origin in ids:
        plan = library.plan(origin)
        own = (rule.binding for rule in every_rule(library, origin)) if plan.game else plan.bindings
        bound = sorted(
            {id for binding in own if binding.origin == origin for id in binding.clauses}
        )
        lines = (
            f'"{id}" = "{fingerprint(library.edition.clause(id, plan.cites))}"\n' for id in bound
        )
        path = _file(library, origin)
        path.parent.mkdir(exist_ok=True)
        write_file(path, f"format = {FORMAT}\n\n[reviewed]\n{''.join(lines)}".encode())
        written.append(path)
    return written
