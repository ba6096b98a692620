"""No text or bytes give a traceback, limits are refused at once, and writing then reading is exact.

Set REFEREE_FUZZ to a number of rounds for a long pass.
"""

import json
import os
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee import Library, RefereeError, check, check_text, convert, format_report, moves
from referee.api.checker import Checker
from referee.engine.selfplay import play
from referee.logs.files import passages_of_text
from referee.logs.sheets import sheets
from tests.logs.clean import LOG
from tests.logs.test_formats import SUFFIX
from tests.logs.test_pbn import PBN

LIBRARY = Library()
ROUNDS = int(os.environ.get("REFEREE_FUZZ", "40"))
seeded = settings(derandomize=True, max_examples=ROUNDS * 3, deadline=None, database=None)
ODD = [
    "0",
    "1",
    "99",
    "-1",
    "1/0",
    "7/5",
    "٣",
    "²",
    "...",
    ":",
    ",",
    "#",
    "=",
    "♠",
    "pool",
    "\x1b[2J",
    "2♣",
]


def survives(text, name="-"):
    for explain in False, True:
        for report in check_text(text, name=name, corpus=LIBRARY, explain=explain):
            json.dumps(report)
            assert "\x1b" not in format_report(report, corpus=LIBRARY)
            assert all(f["clauses"] for f in report["findings"] if f["kind"] == "breach")
    try:
        moves(text, name=name, corpus=LIBRARY)
    except RefereeError as error:
        assert str(error)


def mangled(lines, stock, rng):
    """The lines with a few dropped, moved, taken from other logs or changed in a word."""
    lines = lines[: rng.choice([len(lines), rng.randrange(2, len(lines) + 1)])]
    if rng.random() < 0.3:
        lines = [line for line in lines if " holds " not in line]
    for _ in range(rng.randrange(4)):
        at, how = rng.randrange(1, len(lines) + 1), rng.randrange(5)
        if how == 0 and len(lines) > 2:
            del lines[min(at, len(lines) - 1)]
        elif how in (1, 2):
            lines.insert(at, rng.choice(stock if how == 1 else lines[1:] or stock))
        elif at < len(lines) and (words := lines[at].split()):
            other = rng.choice(ODD if how == 3 else rng.choice(stock).split())
            words[rng.randrange(len(words))] = other
            lines[at] = " ".join(words)
    return "\n".join(lines)


@pytest.mark.parametrize("id", LIBRARY.ids())
def test_mangled_examples_give_no_traceback(id):
    texts = (
        path.read_text("utf-8") for path in LIBRARY.edition.files(f"annotations/examples/{id}/*")
    )
    games = [
        [line for _, line in sheet.lines if line and not line.startswith(("#", "expect", "title"))]
        for text in texts
        for sheet in sheets(passages_of_text(text), "-")
    ]
    stock = sorted({line for game in games for line in game[1:] if line.strip()})
    for seed in range(ROUNDS):
        rng = Random(seed)
        text = mangled(rng.choice(games), stock, rng)
        try:
            survives(text)
        except Exception as error:
            raise AssertionError(text) from error


@pytest.mark.parametrize("format", ["text", "jsonl", "csv", "pbn"])
def test_damaged_bytes_give_no_traceback(format, tmp_path):
    (tmp_path / "clean.log").write_text(LOG, "utf-8")
    whole = (
        PBN if format == "pbn" else "\n".join(convert(tmp_path / "clean.log", format))
    ).encode()
    path = tmp_path / f"a.{SUFFIX.get(format, format)}"

    @seeded
    @given(
        st.integers(0, len(whole)),
        st.integers(0, 20),
        st.binary(max_size=8) | st.text(max_size=8).map(str.encode),
    )
    def damaged(at, lost, put):
        path.write_bytes(whole[:at] + put + whole[at + lost :])
        assert [format_report(report) for report in check(path)]

    damaged()


@seeded
@given(st.text(st.characters()), st.sampled_from(["-", "a.jsonl", "a.csv", "a.pbn"]))
def test_any_text_gives_a_report(text, name):
    survives(text, name)
    survives(f"rules: boston\nplayers: {text}\n{text} passes", name)


@pytest.mark.parametrize("id", LIBRARY.ids())
@pytest.mark.parametrize("format", SUFFIX)
def test_writing_then_reading_is_the_identity(id, format, tmp_path):
    events = [event for _, event in play(LIBRARY.ruleset(id), Random(format), deals=2)]
    (tmp_path / "a.log").write_text("\n".join([f"rules: {id}", *map(str, events)]), "utf-8")
    text = "\n".join(convert(tmp_path / "a.log", format, corpus=LIBRARY))
    [sheet] = sheets(passages_of_text(text, f"a.{SUFFIX[format]}"), "-")
    deals = Checker(LIBRARY).read(sheet).log.record.deals
    read = [pair for d in deals for part in (d.headers, d.hands, d.events) for pair in part]
    assert [str(e) for _, e in sorted(read, key=lambda pair: pair[0])] == list(map(str, events))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on the address space")
@pytest.mark.parametrize(
    ("piece", "times"),
    [(b"x" * 2**20, 1500), (b"Anne passes\n" * 1000, 300), (b"Anne passes\n" * 1000, 11)],
    ids=["line", "game", "deal"],
)
def test_a_limit_is_refused_within_a_gigabyte(piece, times):
    import resource

    process = subprocess.Popen(
        [sys.executable, "-m", "referee", "check", "-", "--format", "json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30)),
    )
    try:
        process.stdin.write(LOG.encode())
        process.stdin.writelines(piece for _ in range(times))
    except BrokenPipeError:
        pass
    report = json.loads(process.communicate()[0])
    assert process.returncode == 2
    assert "over the limit" in report["findings"][0]["message"]
