"""Slow results, kept in the user's cache folder under the hash of what they depend on."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from referee.errors import RefereeError
from referee.writing import write_file

PACKAGE = Path(__file__).resolve().parent.parent


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "referee"


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def digest_of_files(paths: Iterable[Path]) -> str:
    return digest(*((path.name, path.read_bytes()) for path in paths))


def code_of(*packages: str) -> list[Path]:
    """The modules at the top of referee, and those of some of its packages."""
    kinds = "*.py", "words.toml"
    found = (path for name in packages for kind in kinds for path in (PACKAGE / name).rglob(kind))
    return sorted([*PACKAGE.glob("*.py"), *found])


def recall(key: str) -> Any:
    """What was kept, or None. A damaged entry counts as none."""
    with suppress(OSError, ValueError):
        return json.loads((cache_folder() / f"{key}.json").read_bytes())
    return None


def keep(key: str, value: object) -> None:
    """A cache that cannot be written only costs time."""
    with suppress(OSError, RefereeError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_file(cache_folder() / f"{key}.json", json.dumps(value).encode())


@contextmanager
def memo(key: str, work: Callable[[str], Any]) -> Iterator[Callable[[str], Any]]:
    """`work`, with the answers that it gave in earlier builds."""
    answers = recall(key) or {}
    before = len(answers)

    def answer(question: str) -> Any:
        if question not in answers:
            answers[question] = work(question)
        return answers[question]

    yield answer
    if len(answers) > before:
        keep(key, answers)
