import pytest

from referee.annotate import editing
from referee.annotate.aligning import align, outline, read_values, unalign
from referee.annotate.aligning.choices import others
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
    assert "maison.4" not in (folder / "annotations/reviewed/maison.toml").read_text()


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


def test_a_new_rule_can_be_bound_again_once_it_is_removed(folder, do):
    do(outline, "maison.5", "passes", parent="boston")
    (file := folder / "functions/maison_5.py").write_text(text := f"{file.read_text()}# Mine.\n")
    do(unalign, "maison.5")
    assert [each["id"] for each in do(others, "rule 5 maison", "boston")] == ["maison_5:rule_5"]
    do(outline, "maison.5")
    assert Library([folder]).plan("maison").bindings[-1].function == "maison_5:rule_5"
    assert file.read_text() == text


@pytest.mark.parametrize("old", ["boston.art17.no-duty-to-trump", "boston.misere.follow-suit"])
def test_any_clause_that_runs_can_be_replaced_and_by_two(folder, do, old):
    do(align, "maison.2", TRUMP, replaces=[old], parent="boston")
    do(align, "maison.3", "common.play:need_not_beat", replaces=[old])
    running = {binding.clause for binding in Library([folder]).plan("maison").bindings}
    assert running >= {"maison.2", "maison.3", "boston.art18.follow-suit"}
    assert old not in running


def test_each_value_goes_to_those_of_three_functions_that_take_it(folder, do):
    def given(id):
        bindings = Library([folder]).ruleset(id).rules
        return [dict(r.binding.parameters) for r in bindings if r.binding.origin == id]

    do(
        align,
        "maison.6",
        "boston.game.rounds",
        "rounds = 40, double = 8, deals = 1",
        parent="boston",
    )
    assert given("maison") == [
        {"rounds": 40, "deals": 1},
        {"rounds": 40, "double": 8, "deals": 1},
        {},
    ]
    text = 'parent = "boston"\nclauses."boston.game.rounds".with = { rounds = 12, double = 3 }'
    (folder / "annotations/rulesets/hand.toml").write_text(text)
    assert given("hand") == [{"rounds": 12}, {"rounds": 12, "double": 3}]


def test_a_fault_that_an_inherited_crux_causes_names_it(folder):
    (rulesets := folder / "annotations/rulesets").mkdir(parents=True)
    (rulesets / "hand.toml").write_text('parent = "boston"\ndrops = "boston.revoke.under-eight"')
    with pytest.raises(RefereeError, match="from boston: add 'second-bete' to its drops"):
        assert Library([folder]).ruleset("hand").rivals
