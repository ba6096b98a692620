"""The forms in which the commands print their results."""

import csv
import json

import pytest
from lxml import html

from referee.compare import overview, pages
from tests.compare.kin import LIBRARY, compared, five_bostons

pytestmark = pytest.mark.xdist_group("compare")
THREE = "boston", "boston-nantes", "house"


def test_one_page_comes_first_and_a_rows_clauses_and_witness_are_a_step_away(run):
    page = run("compare", "boston", "boston-nantes").stdout
    assert len(page.splitlines()) <= 100
    assert "«" not in page
    [line] = [line for line in page.splitlines() if "hearts are belle" in line]
    assert "diamonds are trumps" in line
    assert "2 in petite, 4 in belle" in page
    row = " ".join(
        run("compare", "boston", "boston-nantes", "--row", line.split()[0]).stdout.split()
    )
    assert "«" in row
    assert "rules: boston" in row
    assert "nantes.boston-card.exception" in row
    assert "would change under boston:boston-card=turn-up" in row


def test_a_row_that_is_not_there_is_refused(run):
    done = run("compare", "whist", "whist:whist-target=5", "--row", 2)
    assert done.exit_code == 2
    assert "there is no row 2; the page has 1" in done.stderr


def test_markdown_has_a_row_for_each_difference_and_marks_what_is_supplied():
    comparison = compared("boston", "boston-nantes")
    lines = list(pages.as_markdown(overview.of_comparison(comparison)))
    numbered = [line for line in lines if line[2:3].isdigit()]
    assert [line.split(" | ")[1] for line in numbered] == [
        each["subject"] for each in comparison["differences"]
    ]
    assert next(line for line in numbered if "Odd fiches" in line).endswith("† |")
    assert any(line.startswith("† the editors supply") for line in lines)


def test_the_five_bostons_print_on_two_pages(browser):
    page = browser.new_page()
    page.set_content(pages.as_html(overview.of_matrix(five_bostons()), LIBRARY.edition))
    sheets = page.pdf(format="A4", margin=dict.fromkeys(("top", "right", "bottom", "left"), "15mm"))
    page.close()
    assert 1 <= sheets.count(b"/Type /Page\n") <= 2


def test_a_reading_may_be_given_as_an_option(run):
    done = run("compare", "whist", "whist", "--reading", "whist-target=5", "--format", "json")
    comparison = json.loads(done.stdout)
    assert comparison["right"]["name"] == "whist:whist-target=5"
    assert [each["relation"] for each in comparison["differences"]] == ["differs"]
    assert run("compare", "whist").exit_code == 2


@pytest.mark.parametrize(
    "words", [("compare", "house", "house:stake=five"), ("simulate", "house", "--deals", 2)]
)
def test_a_page_is_self_contained_and_a_users_words_stay_text(run, house, words):
    page = html.fromstring(run(*words, "--format", "html", "--corpus", house).stdout)
    assert "<script>" in page.text_content()
    assert not page.xpath("//script | //link | //*[@src or @href[not(starts-with(., '#'))]]")
    assert bool(page.xpath("//svg")) == (words[0] == "simulate")


def test_a_users_words_stay_text_in_markdown(run, house):
    done = run("compare", "house", "house:stake=five", "--format", "markdown", "--corpus", house)
    assert r"\<script\>alert(1)" in done.stdout
    assert "<b>" not in done.stdout


def test_the_matrix_as_csv_says_each_rule_and_has_no_formula(run, house):
    (house / "annotations/rulesets/house.toml").write_text(
        'parent = "boston"\n[clauses."boston.suits.few"]\n'
        'function = "boston.game:each_basket_holds"\nwith = { fiches = 9 }\ntopic = "=HYPERLINK(x)"'
    )
    done = run("compare", *THREE, "--format", "csv", "--corpus", house)
    heading, *rows = csv.reader(done.stdout.splitlines())
    assert heading[2::2] == ["boston-nantes", "boston", "house"]
    assert {len(row) for row in rows} == {len(heading)}
    [jack] = [row for row in rows if row[1] == "J♥ is the boston when"]
    assert jack[2:4] == ["A attested", "hearts are belle [nantes.boston-card.exception]"]
    assert "'=HYPERLINK(x)" in [row[0] for row in rows]
