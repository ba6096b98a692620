"""Trying another implementation."""

import json
import sys
from pathlib import Path

import pytest

from referee import Library, RefereeError
from referee.conform import conform

LIBRARY = Library()
ENGINE = Path(__file__).parents[2] / "site" / "docs" / "examples" / "whist_engine.py"
# The clause, the right code and the wrong.
BUGS = [
    ("whist.follow-suit", "if card[-1] != led and any(", "if False and any("),
    ("whist.honours.puits", " and self.score[side] != GAME - 1", ""),
    ("whist.counting", "if not beaten", "if True"),
    ("whist.trick", "return card[-1] == self.trump, ", "return "),
    ("whist.tricks", "GAME, BOOK, FOR_HONOURS = 10, 6,", "GAME, BOOK, FOR_HONOURS = 10, 7,"),
]


def tried(code, **options):
    return conform([sys.executable, "-c", code], **{"rules": ["whist"]} | options, corpus=LIBRARY)


def answering(answer):
    return (
        "import json, sys\nfor line in sys.stdin:\n    request = json.loads(line)\n"
        f"    print(json.dumps({{'id': request['id'], **{answer}}}), flush=True)"
    )


def planted(*bugs):
    code = ENGINE.read_text(encoding="utf-8")
    for _, right, wrong in bugs:
        assert right in code
        code = code.replace(right, wrong)
    return code


def test_the_manuals_engine_passes(run):
    assert "referee" not in ENGINE.read_text(encoding="utf-8")
    done = run("conform", "--random", 10, "--rules", "whist", "--", sys.executable, "-I", ENGINE)
    assert done.exit_code == 0
    assert " 0 failed" in done.stdout
    result = conform([sys.executable, str(ENGINE)], rules=["whist", "piquet"], corpus=LIBRARY)
    assert result["right"] >= 5
    assert not result["failures"]


@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug[0])
def test_a_planted_bug_is_pinned_to_its_clause(bug):
    assert tried(planted(bug), random=10)["suspects"] == [bug[0]]


def test_three_bugs_at_once_are_each_pinned():
    assert {*tried(planted(*BUGS[:3]), random=10)["suspects"]} == {bug[0] for bug in BUGS[:3]}


@pytest.mark.parametrize(
    ("code", "kind", "words"),
    [
        ("import time; time.sleep(60)", "hung", "no answer"),
        ("raise SystemExit(7)", "died", "status 7"),
        ("print('hello')", "nonsense", "not one line of JSON: 'hello'"),
        ("while True: print('[' * 9999, end='')", "nonsense", "not one line of JSON"),
        ("print('{}')", "nonsense", "the request's 'id'"),
        (answering("{'illegal': 999}"), "nonsense", "the place of an event"),
        (answering("{'illegal': None, 'net': {'Anne': []}}"), "nonsense", "a figure"),
    ],
)
def test_a_program_that_does_not_answer_is_reported_and_given_up(code, kind, words):
    result = tried(code, timeout=0.2 if kind == "hung" else 30)
    assert [failure["kind"] for failure in result["failures"]] == [kind] * 3
    assert words in result["failures"][0]["message"]
    assert result["not_run"] == result["cases"] - 3
    assert result["suspects"] == []


def test_a_program_that_dies_once_is_started_again():
    result = tried(answering("{'unsupported': 'puits' not in request['id'] or sys.exit(1)}"))
    assert {failure["kind"] for failure in result["failures"]} == {"died"}
    assert result["unsupported"] == result["cases"] - len(result["failures"])


def test_a_program_that_supports_nothing_does_not_pass(run):
    code = answering("{'unsupported': True}")
    assert run("conform", "--rules", "whist", "--", sys.executable, "-c", code).exit_code == 1


def test_a_missing_program_is_explained(tmp_path):
    with pytest.raises(RefereeError, match="cannot run"):
        conform([str(tmp_path / "absent")], rules=["whist"])


def test_every_example_can_be_sent_and_marked_and_names_no_clause():
    result = tried(answering("{'illegal': None}"), rules=[])
    assert {failure["kind"] for failure in result["failures"]} == {"wrong"}
    sent = json.dumps([failure["request"]["events"] for failure in result["failures"]])
    assert "object at" not in sent
    assert not any(f'"{score["clause"]["id"]}"' in sent for score in result["clauses"])


def test_stated_only_leaves_out_what_the_editors_supply():
    result = tried(answering("{'unsupported': True}"), stated_only=True)
    assert {score["clause"]["status"] for score in result["clauses"]} == {"stated"}
