"""A write that fails gives a message and status 2, and leaves no half-written file."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.api import house

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(house.write(tmp_path))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    Path("game.log").write_text(house.LOG, "utf-8")


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def run(command, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([sys.executable, "-m", "referee", *command.split()], text=True, **streams)


def fill_disk():
    """No file can grow beyond twenty bytes."""
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))


@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "check --help",
        "check game.log",
        "check game.log --format html",
        "convert game.log --to csv",
        "export",
        "simulate whist --deals 30 --jobs 2 --format log",
    ],
)
def test_standard_output(command):
    with Path("/dev/full").open("w") as full:
        done = run(command, stdout=full)
    assert (done.returncode, done.stderr) == (2, "Error: cannot finish: No space left on device\n")


def test_the_status_tells_even_if_the_message_cannot():
    with Path("/dev/full").open("w") as full:
        assert run("check game.log", stdout=full, stderr=full).returncode == 2


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("convert game.log game.csv", "game.csv"),
        ("export --out new.xml", "new.xml"),
        ("export --out game.log", "game.log"),
        ("audit --review house --corpus .", "annotations/reviewed/house.toml"),
    ],
)
def test_a_file(command, file):
    before = files()
    done = run(command, preexec_fn=fill_disk)
    assert (done.returncode, done.stderr) == (2, f"Error: cannot write {file}: File too large\n")
    assert files() == before


def in_python(code):
    command = [sys.executable, "-c", f"from pathlib import Path; {code}"]
    return subprocess.run(command, preexec_fn=fill_disk, capture_output=True, text=True)


def test_an_earlier_site_stays_whole():
    from referee.publish.output import install

    install(Path("annotations"), Path("site"))
    shutil.copytree("corpus", "new")
    before = files()
    done = in_python("from referee.publish.output import *; install(Path('new'), Path('site'))")
    assert done.stderr.endswith("site: File too large; the site there is as it was\n")
    assert files() == before


def test_the_cache_goes_without(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", os.fspath(Path.cwd()))
    before = files()
    assert in_python("from referee.publish.cache import keep; keep('k', 'x' * 99)").returncode == 0
    assert files() == before and Path("referee").is_dir()
