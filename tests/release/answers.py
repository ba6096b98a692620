"""Putting questions to a copy of a release's `folder/`, as its user would."""

import json
import shlex
import shutil
from contextlib import chdir

from click.testing import CliRunner

from referee.cli import referee

EXAMPLES = "folder/annotations/examples/club"
COMMANDS = (
    f"check {EXAMPLES} logs --jobs 1 --format json",
    f"check {EXAMPLES}/forced.log --reading must-trump=advice --format json",
    f"check {EXAMPLES}/must-trump.log {EXAMPLES}/patron.log --jobs 1 --explain --format json",
    f"moves {EXAMPLES}/knock.log",
    "convert logs/evening.log --to jsonl",
    "show club.fine --format json",
    "audit --rules club --knockout --format json",
    "annotate export --format csv",
    "annotate export --format jsonld",
)


def given(home, scratch):
    return {
        "commands": {
            command: ask(copy(home, scratch / str(n)), command)
            for n, command in enumerate(COMMANDS)
        },
        "undo": undo_all(copy(home, scratch / "undo")),
    }


def copy(home, place):
    for name in "folder", "logs":
        shutil.copytree(home / name, place / name)
    return place


def ask(place, command):
    with chdir(place):
        words = [*shlex.split(command), "--corpus", "folder"]
        done = CliRunner().invoke(referee, words, catch_exceptions=False)
    lines = done.stdout.splitlines()
    if "jsonld" in words:
        lines = json.loads(done.stdout)
    elif "json" in words:
        lines = list(map(json.loads, lines))
    return {"status": done.exit_code, "output": lines}


def undo_all(place):
    """What each undo says, until one is refused, and the lines of the files that it changes."""
    steps = []
    while not steps or steps[-1]["status"] == 0:
        before = files(place)
        answer = ask(place, "annotate undo --who model")
        after = files(place)
        changed = sorted(name for name in before | after if before.get(name) != after.get(name))
        steps.append(answer | {"changed": {name: after.get(name) for name in changed}})
    return steps


def files(place):
    """All but the history, which holds the time of day."""
    paths = (path for path in (place / "folder").rglob("*") if path.is_file())
    return {
        path.relative_to(place).as_posix(): path.read_bytes().decode().split("\n")
        for path in paths
        if not {"history", "__pycache__"} & {*path.relative_to(place).parts}
    }
