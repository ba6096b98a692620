"""The five Bostons side by side. What each cell should say is taken from the texts."""

from itertools import combinations

import pytest

from referee.compare import matrix
from tests.compare.kin import BOSTONS, compared, five_bostons

pytestmark = pytest.mark.xdist_group("compare")


def cells(subject, field="words"):
    table = five_bostons()
    [row] = [row for row in table["rows"] if row["subject"] == subject]
    by_id = {
        s["rules"]: cell[field] for s, cell in zip(table["rulesets"], row["cells"], strict=True)
    }
    return [by_id[id] for id in BOSTONS]


@pytest.mark.parametrize(
    ("subject", "due"),
    [
        ("The boston, or highest trump", ["J♦", "J♦", "none", "J♦", "J♦"]),
        ("Trumps in a misère", ["none"] * 4 + ["the suit bid"]),
        ("The number of deals", ["40 deals"] * 5),
        ("The tricks of a simple bid", ["5 tricks alone, 8 with a partner"] * 5),
        (
            "Price of a simple bid",
            ["2 in petite, 4 in belle", "♠ 4, ♣ 8, ♦ 12, ♥ 16", *["lost"] * 3],
        ),
        (
            "Price of eight tricks",
            [
                "16 in petite, 32 in belle; agreed in a third suit",
                "♠ 8, ♣ 16, ♦ 24, ♥ 32",
                *["lost"] * 3,
            ],
        ),
    ],
)
def test_a_cell_says_the_rule(subject, due):
    assert cells(subject) == due


def test_a_rule_for_a_contract_that_a_variant_lacks_is_no_rule_of_it():
    ten, subject = "the bidder need not, for 10 tricks", "Following suit in the misère of four aces"
    assert cells(subject) == [ten, ten, ten, "", ten]
    assert cells(subject, "clauses")[3] == []


def test_a_price_that_no_text_knows_is_not_attested():
    assert cells("Price of nine tricks", "status") == [
        "silent",
        "silent",
        "lost",
        "silent",
        "silent",
    ]


def test_the_dictionary_pays_no_honours_as_at_nantes_and_unlike_fontainebleau():
    boston, paris, fontainebleau, nantes, later = map(
        str.upper, cells("Honours of the bidding side", "letter")
    )
    assert boston == nantes != fontainebleau == later != paris != boston


def test_a_cell_says_whose_rule_it_is():
    assert cells("The boston, or highest trump", "letter") == ["A", "A", "B", "A", "a"]
    assert cells("Odd fiches in the corbeille", "supplied") == [False] * 3 + [True] * 2
    assert [len(books) for books in cells("Price of a simple bid", "books")] == [0, 1, 0, 0, 0]


def test_a_game_is_dated_apart_from_its_text_and_the_later_nantes_not_at_all():
    nantes, boston, _, _, later = sides = five_bostons()["rulesets"]
    assert [side["date"] for side in sides] == ["1775", "1890", "1890", "1890", ""]
    assert (nantes["game_date"], nantes["text_date"]) == (
        "probably between 1775 and 1847",
        "1991 or later",
    )
    assert (boston["rules"], boston["text_date"]) == ("boston", "1888 or later")
    assert (later["rules"], later["game_date"]) == ("boston-nantes-later", "")


def test_two_variants_share_a_letter_just_where_their_own_comparison_has_no_row():
    table = five_bostons()
    assert len(table["pairs"]) == 10
    for one, other in combinations(range(len(BOSTONS)), 2):
        parted = {each["subject"] for each in compared(BOSTONS[one], BOSTONS[other])["differences"]}
        for row in table["rows"]:
            letters = [letter.upper() for letter in cells(row["subject"], "letter")]
            if row["subject"] in parted:
                assert letters[one] != letters[other], row["subject"]
            pairs = [{each["left"], each["right"]} for each in row["partings"]]
            assert ({BOSTONS[one], BOSTONS[other]} in pairs) == (row["subject"] in parted)


def test_a_figure_is_lost_only_if_its_term_says_so(tmp_path):
    folder = tmp_path / "annotations" / "rulesets"
    folder.mkdir(parents=True)
    for id, lost in ("kept", "false"), ("gone", "true"):
        term = f'agreed.grande-misere = {{ about = "Lost?", lost = {lost} }}'
        (folder / f"{id}.toml").write_text(f'parent = "boston-nantes"\n{term}\n')
    [row] = [
        r
        for r in matrix("kept", "gone", corpus=[tmp_path])["rows"]
        if r["subject"] == "Price of a grande misère"
    ]
    assert [(c["words"], c["status"]) for c in row["cells"]] == [
        ("not given", "silent"),
        ("lost", "lost"),
    ]


def test_a_cell_names_its_exceptions():
    """The Paris card has no row for nine tricks, and the open misère need match no solo's suit."""
    assert cells("Honours of the bidding side")[1].endswith("save at nine")
    boston, _, fontainebleau, *_ = cells("Between equal bids")
    assert boston == "♥ ♦ ♣ ♠; but after a solo, the earlier petite or grande misère stands"
    assert fontainebleau == "♥ ♦ ♣ ♠"
    assert cells("Price of a grande misère")[0] == "only on the Paris card, and lost"
