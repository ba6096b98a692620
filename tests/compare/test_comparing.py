"""Differences, and their witnesses."""

import json
from fractions import Fraction
from functools import cache
from itertools import combinations

import pytest

from referee import Library, RefereeError, check_text
from referee.compare import compare, matrix
from referee.compare.divergences import SIDES, divergences, patched
from referee.compare.runner import Runner
from referee.compare.texts import Text
from referee.edition.apparatus import parallels
from referee.simulate.naming import named

LIBRARY = Library()
BOSTONS = ("boston", "boston-fontainebleau", "boston-nantes", "boston-nantes-later")
KIN = [*combinations(BOSTONS, 2), ("bog-dictionary", "bog-modern"), ("whist", "whist-mort")]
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
    runner = Runner(LIBRARY, (text.rules for text in texts))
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
            runner.run(patched(LIBRARY, texts, divergence, side), lines).outcome
            == runner.both(lines)[1 - side].outcome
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


def test_a_figure_is_lost_only_if_its_term_says_so(tmp_path):
    folder = tmp_path / "annotations" / "rulesets"
    folder.mkdir(parents=True)
    for id, lost in ("kept", "false"), ("gone", "true"):
        (folder / f"{id}.toml").write_text(
            f'parent = "boston-nantes"\n'
            f'agreed.grande-misere = {{ about = "Lost?", lost = {lost} }}\n'
        )
    library = Library([tmp_path])
    kept, gone = (Text(library, library.ruleset(id)) for id in ("kept", "gone"))
    assert gone.has_lost("nantes.misere.price")
    assert not kept.has_lost("nantes.misere.price")


@pytest.mark.parametrize(("left", "right"), KIN + [pair[::-1] for pair in KIN])
def test_kindred_games_are_told_apart_in_the_words_of_the_parallels(left, right):
    notes = {parallel.note for parallel in parallels(LIBRARY.edition)}
    comparison = compare(left, right, witnesses=False, corpus=LIBRARY)
    summaries = [each["summary"] for each in comparison["differences"]]
    assert notes >= {*summaries, *(each["summary"] for each in comparison["agreements"])}
    for name in "Fontainebleau", "Nantes":
        if name.lower() not in left + right:
            assert name not in " ".join(summaries)


def test_a_clause_kept_in_part_does_not_speak_for_what_it_has_lost():
    """Later Nantes has six tricks, as the dictionary does, though it keeps the earlier ladder."""
    comparison = compare("boston", "boston-nantes-later", witnesses=False, corpus=LIBRARY)
    assert "Which indépendances may be bid" not in [d["subject"] for d in comparison["differences"]]


@pytest.mark.parametrize(
    ("left", "right", "clause", "shown"),
    [
        ("boston", "boston-nantes", "nantes.bete.taken", " took "),
        ("boston", "boston-nantes", "nantes.tariff.independance", "bids independance-8"),
        ("bog-dictionary", "bog-modern", "bog-modern.cards-left", " plays "),
        ("bog-dictionary", "bog-modern", "bog.end.board-card-left", " plays "),
        ("whist", "whist-mort", "whist-mort.revoke.dummy", "Mort holds"),
    ],
)
def test_a_witness_shows_its_own_subject(left, right, clause, shown):
    assert shown in about(compared(left, right), clause)["witness"]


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
    comparison = compare("boston", "house", corpus=[house])
    [difference] = comparison["differences"]
    assert difference["left"] == difference["right"] == ["boston.art12.pay-boston"]
    clause = comparison["clauses"]["left"]["boston.art12.pay-boston"]
    assert clause["translation"][:40] in difference["summary"]
    assert difference["summary"].endswith("For fiches, boston has 2 and house has 3.")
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
