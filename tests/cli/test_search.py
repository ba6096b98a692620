import json

import pytest
from click.testing import CliRunner

from referee.cli import referee


def run(*words):
    return CliRunner().invoke(referee, ["search", *words])


def hits(*words):
    return {hit["id"]: hit for hit in json.loads(run(*words, "--format", "json").output)["hits"]}


@pytest.mark.parametrize(
    ("word", "field", "forms"),
    [
        ("levee", "text", {"levée", "levées"}),
        ("взятка", "text", {"взятки", "взяток"}),
        ("trick", "translation", {"trick", "tricks"}),
        ("COEUR", "text", {"cœur"}),
    ],
)
def test_a_word_finds_its_inflected_forms(word, field, forms):
    matches = [hit[field][a:b] for hit in hits(word).values() for a, b in hit["matches"][field]]
    assert {match.lower() for match in matches} == forms


def test_an_inflected_form_needs_no_accents():
    assert "mouche.draw" in hits("ecarterait")


def test_a_clause_must_hold_every_word():
    assert set(hits("chelem", "eight", "soutenu")) == {"boston.art15.slam-at-eight"}


def test_a_phrase_keeps_its_order():
    assert "bog.brelan-carre" in hits("brelan carre")
    assert not hits("carre brelan")


def test_the_text_gives_the_term_and_marks_the_matches():
    output = run("взятка").output
    assert output.startswith("levée · взятка · [trick]\n")
    assert "взять восемь *взяток*." in output


def test_finding_nothing_is_no_error():
    result = run("zeppelin")
    assert (result.exit_code, result.output) == (0, "No clauses found.\n")


@pytest.mark.parametrize("words", ["", "*", " "])
def test_a_query_without_a_word_is_refused(words):
    result = run(words)
    assert result.exit_code == 2
    assert "give a word" in result.output
