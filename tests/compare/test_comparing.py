"""Differences, and their witnesses."""

import json
from fractions import Fraction

import pytest

from referee import RefereeError, check_text
from referee.api.catalogue import every_rule
from referee.compare import compare
from tests.compare.kin import KIN, LIBRARY, compared

pytestmark = pytest.mark.xdist_group("compare")
READINGS = "boston", "boston:partners-count=together,first-lead=bidder"


def row(left, right, subject):
    [found] = [each for each in compared(left, right)["differences"] if each["subject"] == subject]
    return found


def report(log, side):
    return check_text(log, rules=side["rules"], readings=side["readings"], corpus=LIBRARY)[0]


def result(log, side):
    checked = report(log, side)
    assert checked["verdict"] != "unreadable", (log, checked["findings"])
    figures = [(k, d.get(k) or {}) for d in checked["deals"] for k in ("tricks", "net", "points")]
    return checked["verdict"], [
        (k, {p: n for p, n in f.items() if Fraction(n)}) for k, f in figures
    ]


@pytest.mark.parametrize(("left", "right"), [*KIN, READINGS])
def test_check_judges_every_witness_differently_under_the_two(left, right):
    comparison = compared(left, right)
    assert json.loads(json.dumps(comparison)) == comparison
    differences = comparison["differences"]
    logs = [each["witness"] for each in differences if each["witness"]]
    assert len(logs) >= 0.75 * len(differences) > 0
    for log in logs:
        assert result(log, comparison["left"]) != result(log, comparison["right"]), log
        assert log.count("\n") <= 25, log
    assert [each["subject"] for each in differences if len({*each["words"]}) < 2] == []
    subjects = [
        e["subject"] for e in differences + comparison["agreements"] + comparison["wordings"]
    ]
    assert len(subjects) == len({*subjects})


@pytest.mark.parametrize(("left", "right"), KIN)
def test_a_witness_that_is_refused_is_refused_by_the_clause_quoted_first(left, right):
    comparison = compared(left, right)
    for each in (each for each in comparison["differences"] if each["witness"]):
        reports = {side: report(each["witness"], comparison[side]) for side in ("left", "right")}
        refusing = [side for side, checked in reports.items() if checked["verdict"] == "illegal"]
        if len(refusing) == 1:
            breach = next(f for f in reports[refusing[0]]["findings"] if f["kind"] == "breach")
            assert each[refusing[0]][0] in [clause["id"] for clause in breach["clauses"]], each


@pytest.mark.parametrize(("left", "right"), [("boston", "boston-nantes"), *KIN[-2:]])
def test_the_readings_that_are_said_to_remove_a_difference_do(left, right):
    undone = [each for each in compared(left, right)["differences"] if each["undone_by"]]
    for each in undone[:3]:
        names = {id: id for id in (left, right)}
        for hinge in each["undone_by"][0]:
            names[hinge["rules"]] = "{rules}:{crux}={reading}".format(**hinge)
        rest = compare(*names.values(), witnesses=False, corpus=LIBRARY)["differences"]
        assert each["subject"] not in [other["subject"] for other in rest]


def test_a_ruleset_has_no_difference_from_itself():
    for id in LIBRARY.ids():
        assert compare(id, id, corpus=LIBRARY)["differences"] == []


def test_a_point_names_only_functions_that_some_ruleset_binds():
    bound = {rule.function.__name__ for rule in every_rule(LIBRARY)}
    for id in LIBRARY.ids():
        for point in LIBRARY.beside_the_state(id, "points", "POINTS") or ():
            assert bound >= {*point.functions}, point.subject


def test_nine_tricks_beat_the_misere_in_the_dictionary_and_not_at_nantes():
    ladder = row("boston", "boston-nantes", "The bids, from the lowest")
    assert "grande misère, 9" in ladder["words"][0]
    assert ladder["words"][1] == "simple, 8, 9, grande misère"
    assert "grande-misere" in ladder["witness"]
    assert "independance-9" in ladder["witness"]


def test_a_summary_gives_the_readings_in_force_and_those_that_would_remove_it():
    jack = row("boston", "boston-nantes", "J♥ is the boston when")
    assert jack["words"] == ["diamonds are trumps", "hearts are belle"]
    assert "boston:boston-card=trumps" in jack["summary"]
    assert "agree under boston:boston-card=turn-up with boston-nantes:" in jack["summary"]
    assert {"rules": "boston-nantes", "crux": "nantes-boston-card", "reading": "emended"} in jack[
        "cruxes"
    ]
    read = row("boston:boston-card=turn-up", "boston-nantes", "J♥ is the boston when")
    assert read["words"][0] == "a diamond is turned up"


def test_differs_is_told_from_silent_and_from_lost():
    subjects = (
        "J♥ is the boston when",
        "The suit of a misère, once a solo is bid",
        "Price of a simple bid",
    )
    relations = [row("boston", "boston-nantes", subject)["relation"] for subject in subjects]
    assert relations == ["differs", "silent", "lost"]


def test_a_price_that_is_lost_and_one_never_given_differ_in_their_words_alone():
    [price] = [
        w
        for w in compared("boston", "boston-nantes")["wordings"]
        if w["subject"] == "Price of a grande misère"
    ]
    lost = "In boston: only on the Paris card, and lost."
    assert price["summary"] == f"{lost} In boston-nantes: not given."
    assert price["play"] == "alike"


@pytest.mark.parametrize(
    ("right", "subject", "shown", "clause"),
    [
        ("boston-fontainebleau", "Solos, by their tricks", "independance-7", "boston.ladder.whole"),
        ("boston-fontainebleau", "Belle and petite", "simple belle", "boston.suits.belle"),
        (
            "boston-fontainebleau",
            "A price that the players agree may go by",
            "petite =",
            "boston.price.by-suit",
        ),
        (
            "boston-nantes",
            "Price of a simple bid",
            "bids simple",
            "boston.tariff.unsupported.petite.duty",
        ),
        ("boston-nantes", "When a contract fails", "took 0", "boston.loss.bete"),
        (
            "boston-nantes",
            "Price of eight tricks",
            "independance-8",
            "boston.tariff.independance.petite.duty",
        ),
    ],
)
def test_a_witness_shows_its_own_subject_and_the_clause_speaks_to_it(right, subject, shown, clause):
    difference = row("boston", right, subject)
    assert shown in difference["witness"]
    assert difference["left"][0] == clause


def test_nothing_is_said_of_a_third_text():
    comparison = compared("boston", "boston-fontainebleau")
    entries = comparison["differences"] + comparison["agreements"] + comparison["wordings"]
    assert not [each for each in entries if "nantes" in each["summary"].lower()]


def test_the_dictionary_is_not_said_to_attest_what_the_editors_supply():
    for each in compared("bog-dictionary", "bog-modern")["agreements"]:
        assert "two bogs" not in f"{each['subject']} {each['summary']}".lower()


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


def test_games_that_are_no_kin_are_compared_by_their_parallels():
    differences = compare("boston", "mouche", witnesses=False, corpus=LIBRARY)["differences"]
    [trumping] = [each for each in differences if each["subject"] == "Trumping when void"]
    assert trumping["left"] == ["boston.art17.no-duty-to-trump"]
    assert "mouche.must-trump" in trumping["right"]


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
