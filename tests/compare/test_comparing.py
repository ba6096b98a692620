"""Differences, and their witnesses."""

import json
from fractions import Fraction
from functools import cache

import pytest

from referee import Library, RefereeError, check_text
from referee.compare import compare, matrix
from referee.compare.bench import Bench
from referee.compare.divergences import SIDES, divergences, patched
from referee.compare.sides import named
from referee.compare.texts import Text
from referee.edition.apparatus import parallels

LIBRARY = Library()
# Each pair, with the number of topics on which it must have a witness, and some of them.
PAIRS = [
    ("boston", "boston-fontainebleau", 5, {"auction", "play", "payments"}),
    ("boston", "boston-nantes", 5, {"auction", "play", "payments"}),
    ("boston-nantes", "boston-nantes-later", 2, set()),
    ("bog-dictionary", "bog-modern", 3, set()),
    ("whist", "whist-mort", 1, set()),
    ("boston", "boston:partners-count=together,first-lead=bidder", 2, {"payments", "play"}),
]


@cache
def compared(left, right):
    return compare(left, right, corpus=LIBRARY)


def about(comparison, clause):
    return next(d for d in comparison["differences"] if clause in d["left"] + d["right"])


def result(log, side):
    [report] = check_text(log, rules=side["rules"], readings=side["readings"], corpus=LIBRARY)
    assert report["verdict"] in ("legal", "illegal"), (log, report["findings"])
    figures = [
        (k, deal.get(k) or {}) for deal in report["deals"] for k in ("tricks", "net", "points")
    ]
    return report["verdict"], [(k, {p: n for p, n in f.items() if Fraction(n)}) for k, f in figures]


@pytest.mark.parametrize(("left", "right", "least", "among"), PAIRS)
def test_every_witness_differs_and_stops_differing_once_patched(left, right, least, among):
    comparison = compared(left, right)
    assert json.loads(json.dumps(comparison)) == comparison
    shown = [each for each in comparison["differences"] if each["witness"]]
    topics = {each["topic"] for each in shown}
    assert len(topics) >= least
    assert topics >= among
    texts = tuple(Text(LIBRARY, named(LIBRARY, name)) for name in (left, right))
    bench = Bench(LIBRARY, (text.rules for text in texts))
    found = divergences(LIBRARY, texts, parallels(LIBRARY.edition))
    for difference in shown:
        log = difference["witness"]
        assert result(log, comparison["left"]) != result(log, comparison["right"]), log
        assert log.count("\n") <= 25, log
        [divergence] = [
            each
            for each in found
            if (each.summary, each.clauses[0]) == (difference["summary"], difference["left"])
        ]
        lines = tuple(log.splitlines()[1:])
        assert any(
            bench.hear(patched(LIBRARY, texts, divergence, side), lines).outcome
            == bench.both(lines)[1 - side].outcome
            for side in SIDES
        ), log


@pytest.mark.parametrize("id", LIBRARY.ids())
def test_a_ruleset_has_no_difference_from_itself(id):
    assert compare(id, id, corpus=LIBRARY)["differences"] == []


def test_differs_is_told_from_silent_and_from_lost():
    comparison = compared("boston", "boston-nantes")
    assert about(comparison, "nantes.boston-card.exception")["relation"] == "differs"
    assert about(comparison, "boston.misere.grande.suit")["relation"] == "silent"
    assert about(comparison, "nantes.tariff.boston")["relation"] == "lost"


def test_a_difference_names_the_crux_that_it_hangs_on():
    cruxes = about(compared("boston", "boston-nantes"), "nantes.boston-card.exception")["cruxes"]
    assert {"rules": "boston-nantes", "crux": "nantes-boston-card", "reading": "emended"} in cruxes


@pytest.mark.parametrize(
    ("right", "word"), [("boston-nantes", "nantes"), ("boston-fontainebleau", "fontainebleau")]
)
def test_a_borrowed_clause_is_never_an_agreement(right, word):
    comparison = compared("boston", right)
    assert "boston.art18.follow-suit" in comparison["borrowed"]["play"]
    assert comparison["agreements"]
    for agreement in comparison["agreements"]:
        assert all(id.startswith(f"{word}.") for id in agreement["right"])
        statuses = {
            comparison["clauses"][s][id]["status"] for s in ("left", "right") for id in agreement[s]
        }
        assert statuses <= {"stated", "restored"}


def test_one_rule_cut_into_other_clauses_is_no_difference():
    differences = compared("bog-dictionary", "bog-modern")["differences"]
    assert not any("bog-modern.combinations" in each["right"] for each in differences)


def test_a_house_rule_is_found_from_its_binding_alone(house):
    [difference] = compare("boston", "house", corpus=[house])["differences"]
    assert difference["left"] == difference["right"] == ["boston.art12.pay-boston"]
    assert "fiches 2" in difference["summary"]
    assert "fiches 3" in difference["summary"]
    assert difference["witness"]


def test_the_same_seed_finds_the_same_witnesses():
    assert compare("whist", "whist-mort") == compared("whist", "whist-mort")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("bostom", "no ruleset"),
        ("boston:count=each", "no crux"),
        ("boston:together", "CRUX=CHOICE"),
    ],
)
def test_a_wrong_name_is_explained(name, message):
    with pytest.raises(RefereeError, match=message):
        compare("boston", name)


def test_the_matrix_is_in_order_of_date_and_letters_the_rules():
    table = matrix("boston-fontainebleau", "boston-nantes-later", "boston", "boston-nantes")
    names = [side["name"] for side in table["rulesets"]]
    assert names == ["boston-nantes", "boston-nantes-later", "boston", "boston-fontainebleau"]
    letters = {row["subject"]: [cell["letter"] for cell in row["cells"]] for row in table["rows"]}
    # Nantes and the dictionary have the card, later Nantes borrows it, and Fontainebleau has none.
    assert letters["The boston"] == ["A", "a", "A", "B"]
    nantes, _, boston, fontainebleau = letters["Equal bids"]
    assert nantes != boston == fontainebleau
    assert len(table["pairs"]) == 6
