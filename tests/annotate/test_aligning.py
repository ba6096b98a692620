import pytest

from referee.annotate import editing
from referee.annotate.aligning import align, outline, read_values, unalign
from referee.annotate.correcting import correct
from referee.api.library import Library
from referee.audit import audit
from referee.errors import RefereeError

TRUMP = "common.play:must_trump_when_void"


def problems(folder):
    return audit("maison", corpus=[folder])["problems"]


def test_the_audit_asks_nothing_of_a_suggestion(folder, do):
    do(align, "maison.2", TRUMP, parent="boston")
    assert not [each for each in problems(folder) if "maison.4" in each or "review" in each]
    do(editing.set_kind, "maison.4", "payment")
    do(correct, "maison.2", "couper", "surcouper")
    assert "maison.4 is a normative clause with no function" in problems(folder)
    assert any("have changed since it was reviewed" in each for each in problems(folder))
    assert any("2.log" in each and "plays no part" in each for each in problems(folder))


def test_a_clause_can_take_the_place_of_any_of_its_parents(folder, do):
    parent = Library().plan("boston")
    for clause in (
        "boston.art12.pay-boston",
        "boston.revoke.under-eight",
        "boston.art18.follow-suit",
    ):
        do(align, "maison.4", clause, parent="boston")
        library = Library([folder])
        bound = library.plan("maison").bindings
        assert [b.function for b in bound] == [b.function for b in parent.bindings]
        assert clause not in [b.clause for b in bound]
        assert all(library.ruleset("maison").rivals.values())
    do(unalign, "maison.4")
    plan = Library([folder]).plan("maison")
    assert [b.clause for b in plan.bindings] == [b.clause for b in parent.bindings]
    assert plan.cruxes.keys() == parent.cruxes.keys()


@pytest.mark.parametrize(
    ("to", "options", "cause"),
    [
        (TRUMP, {"parent": ""}, "give its parent"),
        (TRUMP, {"rules": "boston"}, "is built in"),
        (TRUMP, {"rules": "../x"}, "cannot be an id"),
        ("common.play:must_trump", {}, "did you mean"),
        ("boston.art12.pay-boston", {"values": "fiche = 3"}, "takes no 'fiche'"),
        ("boston.art12.pay-boston", {"values": "fiches = three"}, "cannot take"),
        (TRUMP, {"replaces": ["boston.nothing"]}, "not bound"),
    ],
)
def test_a_ruleset_that_would_not_run_is_not_written(do, files, to, options, cause):
    before = files()
    with pytest.raises(RefereeError, match=cause):
        do(align, "maison.2", to, **{"parent": "boston"} | options)
    assert files() == before


def test_an_outline_loads_and_says_that_it_is_unwritten(folder, do, run, tmp_path):
    do(outline, "maison.5", "passes", parent="boston")
    (tmp_path / "a.log").write_text("rules: maison\nplayers: A, B, C, D\nturn-up: 2♠\nA passes\n")
    assert "write the rule of maison.5 here" in run("check", tmp_path / "a.log").output
    with pytest.raises(RefereeError, match="exists already"):
        do(outline, "maison.5")


def test_values_need_no_quotation_marks():
    values = read_values("fiches = 3, card = 10♦, ranks = A K Q, open = true, suit = 'hearts'")
    assert values == {"fiches": 3, "card": "10♦", "ranks": "A K Q", "open": True, "suit": "hearts"}
