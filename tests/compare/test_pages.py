"""The forms in which the commands print their results."""

import csv
import json

import pytest
from lxml import html

THREE = "boston", "boston-nantes", "house"


def test_a_comparison_quotes_both_languages_and_says_where_it_has_no_witness(run):
    text = " ".join(run("compare", "whist", "whist-mort").stdout.split())
    assert "«" in text
    assert "rules: whist" in text
    assert "The search found no log" in text


def test_a_reading_may_be_given_as_an_option(run):
    done = run("compare", "whist", "whist", "--reading", "whist-target=5", "--format", "json")
    comparison = json.loads(done.stdout)
    assert comparison["right"]["name"] == "whist:whist-target=5"
    assert [each["relation"] for each in comparison["differences"]] == ["differs"]
    assert run("compare", "whist").exit_code == 2


@pytest.mark.parametrize(
    "words",
    [
        ("compare", "house", "house:stake=five"),
        ("compare", *THREE),
        ("simulate", "house", "--deals", 2),
    ],
)
def test_a_page_is_self_contained_and_a_users_words_stay_text(run, house, words):
    page = html.fromstring(run(*words, "--format", "html", "--corpus", house).stdout)
    assert "<script>" in page.text_content()
    assert not page.xpath("//script | //link | //*[@src or @href]")
    assert bool(page.xpath("//svg")) == (words[0] == "simulate")
    assert words[1] in run(*words, "--corpus", house).stdout


def test_the_matrix_as_csv_has_no_formula(run, house):
    done = run("compare", *THREE, "--format", "csv", "--corpus", house)
    heading, *rows = csv.reader(done.stdout.splitlines())
    assert heading[2::2] == ["boston-nantes", "boston", "house"]
    assert {len(row) for row in rows} == {len(heading)}
    assert "'=HYPERLINK(<script>)" in [row[1] for row in rows]
