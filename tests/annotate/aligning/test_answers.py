import pytest

from referee.annotate import editing
from referee.annotate.aligning import align, answer, label, leave_unsaid, write_example
from referee.annotate.aligning.answers import begin_ruleset
from referee.annotate.aligning.examples import example, verdict
from referee.annotate.aligning.likeness import likeliest
from referee.annotate.aligning.standing import standing
from referee.annotate.aligning.survey import survey
from referee.annotate.correcting import correct
from referee.api.library import Library
from referee.audit import audit
from referee.engine.plan import draw_up
from referee.errors import RefereeError
from tests.annotate.aligning.witness import BOSTON, COFFEE, EXAMPLE, FOLLOW, HEARTS, PAY_BOSTON

FOLLOW_SUIT, EXCEPTION = "boston.art18.follow-suit", "boston.card.exception"
SOLO = "turn-up: 2♠; Bruno holds J♦ ...; Anne bids independance-8 ♠; Anne took 8"
LIBRARY = Library()


def answers(act):
    rules = (rule for group in act(survey)["groups"] for rule in group["rules"])
    return {rule["id"]: rule["answer"] and rule["answer"]["says"] for rule in rules}


@pytest.mark.parametrize("parent", LIBRARY.ids())
def test_one_clause_that_restates_every_rule_changes_nothing_under_any_reading(parent):
    old = LIBRARY.plan(parent)
    entries = [{"restates": rule} for rule in dict.fromkeys(b.rule for b in old.read_as({}))]
    new = draw_up(
        "x", {"parent": parent, "clauses": {"x.1": entries}}, LIBRARY.plan, LIBRARY.tariff
    )
    assert {b.clause for b in new.read_as({}) if not b.cells} == {"x.1"}
    for reading in ({c.id: name} for c in old.cruxes.values() for name in c.readings):
        ours, theirs = (
            [(b.function, b.parameters) for b in p.read_as(reading)] for p in (new, old)
        )
        assert ours == theirs


def test_other_figures_are_proposed_paid_and_cited(act, judged):
    best = act(likeliest, PAY_BOSTON, parent="boston")[0]
    assert best == {"id": BOSTON, "figures": {"fiches": "3"}}
    act(answer, PAY_BOSTON, "figures", [BOSTON], best["figures"], parent="boston")
    paid = [p for p in judged(SOLO)["payments"] if p["to"] == "Bruno"]
    assert [(p["amount"], p["clauses"][0]) for p in paid] == [(3, BOSTON)] * 3
    assert [each["id"] for each in act(likeliest, PAY_BOSTON, "CAFE offre")] == [COFFEE]


def test_the_same_answer_again_changes_nothing(act, files):
    act(answer, FOLLOW_SUIT, "same", [FOLLOW], parent="boston")
    act(answer, EXCEPTION, "same", [HEARTS])
    before = files()
    act(answer, FOLLOW_SUIT, "same", [FOLLOW])
    assert files() == before


def test_absent_takes_a_rule_out_and_not_said_borrows_it(act, judged):
    for says, statuses in ("absent", None), ("not-said", "borrowed"):
        act(answer, PAY_BOSTON, says, parent="boston")
        assert judged(SOLO)["cited"].get(PAY_BOSTON) == statuses
        assert answers(act)[PAY_BOSTON] == says
    act(answer, PAY_BOSTON, "open")
    assert answers(act)[PAY_BOSTON] is None


def test_no_reading_brings_an_absent_rule_back(act, plan):
    act(answer, EXCEPTION, "absent", parent="boston-paris")
    assert "boston-card" not in plan().cruxes
    assert EXCEPTION not in [binding.clause for binding in plan().read_as({})]


def test_a_clause_may_settle_a_crux_and_else_leaves_it_open(act, plan):
    def function(readings):
        [found] = (b for b in plan().read_as(readings) if b.clause == HEARTS)
        return found.function.rpartition("when_")[2]

    act(answer, EXCEPTION, "same", [HEARTS], parent="boston")
    assert (function({}), function({"boston-card": "turn-up"})) == ("trumps_are", "turn_up_is")
    act(answer, EXCEPTION, "same", [HEARTS], readings={"boston-card": "turn-up"})
    assert function({}) == "turn_up_is"
    assert "boston-card" not in plan().cruxes


def test_a_settled_crux_needs_no_dropping_when_its_rule_is_replaced(act, plan):
    act(
        answer, "boston.deal.turn-up", "same", [EXAMPLE], None, {"boston-card": "turn-up"}, "boston"
    )
    act(align, HEARTS, "boston.deal:boston_is", "card = J♥", [EXCEPTION])
    assert answers(act)[EXCEPTION] == "replaced"


def test_a_rule_that_a_chosen_reading_drops_is_absent(act):
    act(answer, "boston.stake", "same", [COFFEE], None, {"staking": "every-deal"}, "boston")
    assert answers(act)["boston.auction.all-pass"] == "absent"
    with pytest.raises(RefereeError, match=f"{COFFEE} chooses a reading that drops"):
        act(answer, "boston.auction.all-pass", "not-said")


def test_a_group_and_then_the_rest_are_not_said_but_no_answer_is_overwritten(act):
    act(answer, FOLLOW_SUIT, "same", [FOLLOW, EXAMPLE], parent="boston")
    act(leave_unsaid, "play")
    said = answers(act)
    assert (said[FOLLOW_SUIT], said[EXCEPTION], said[PAY_BOSTON]) == ("same", "not-said", None)
    act(leave_unsaid)
    assert {*answers(act).values()} == {"same", "not-said"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("boston.pack", "absent"), "cannot run without boston.pack: the cards"),
        (("boston.auction.eldest", "absent"), "cannot run without .* nobody could move"),
        (("common.winner-leads", "absent"), "cannot run without .* every deal relies"),
        (("boston.play.trick", "absent"), "cannot run without .* every deal relies"),
        (("boston.pay-boston", "absent"), "has no rule"),
        ((PAY_BOSTON, "same"), "needs a clause"),
        ((PAY_BOSTON, "figures", [BOSTON], {"fiches": "3½"}), "give a whole number"),
        ((PAY_BOSTON, "figures", [BOSTON], {"jetons": "3"}), "takes no 'jetons'"),
        (("boston.card.rank", "figures", [BOSTON], {"card": "Z♦"}), "cannot take card"),
        ((EXCEPTION, "same", [HEARTS], None, {"boston-card": "no"}), "no inherited reading"),
        (("boston.suits.all-four", "same", [HEARTS], None, {"other-suits": "never"}), "not run"),
    ],
)
def test_an_answer_that_cannot_stand_is_refused(act, files, arguments, cause):
    before = files()
    with pytest.raises(RefereeError, match=cause):
        act(answer, *arguments, parent="boston")
    assert files() == before


def test_the_parent_can_be_changed_only_until_something_is_said(act, plan):
    act(begin_ruleset, "whist")
    act(begin_ruleset, "boston")
    act(label, COFFEE, "not-modelled")
    with pytest.raises(RefereeError, match="the parent of cercle is boston"):
        act(begin_ruleset, "whist")


def test_a_variant_of_ones_own_ruleset_restates_its_rules_again(act, bring, do, plan):
    act(answer, PAY_BOSTON, "figures", [BOSTON], {"fiches": "3"}, parent="boston")
    do(answer, BOSTON, "same", ["maison.4"], parent="cercle")
    [bound] = (b for b in plan("maison").read_as({"boston-paid": "double-in-belle"}) if b.restates)
    assert (bound.clause, bound.parameters) == ("maison.4", {"fiches": 3})
    assert {*bound.replaces} == {BOSTON, PAY_BOSTON}


def test_the_audit_tells_each_kind_of_answer_from_the_others(act, cercle, run, judged):
    act(answer, FOLLOW_SUIT, "same", [FOLLOW], parent="boston")
    act(answer, "boston.stake", "same", [HEARTS])
    act(answer, PAY_BOSTON, "figures", [BOSTON], {"fiches": "3"})
    act(answer, "boston.art7.no-signals", "absent")
    act(editing.set_kind, COFFEE, "penalty")
    act(label, COFFEE, "not-modelled")
    act(label, EXAMPLE, "example")
    with pytest.raises(RefereeError, match="runs in cercle"):
        act(label, FOLLOW, "example")
    result = audit("cercle", corpus=[cercle], knockout=True)
    [problem] = result["problems"]
    assert problem.endswith(f"bound to {BOSTON}, has no example")
    told = {row["id"]: row["proof"] or row["label"] for row in result["clauses"]}
    labelled = {EXAMPLE: "example", COFFEE: "not-modelled"}
    assert told == {BOSTON: None, FOLLOW: "parent", HEARTS: "parent"} | labelled
    assert not any(row["examples"] for row in result["clauses"])
    assert result["borrowed_figures"] == [
        f"{HEARTS} borrows from boston.stake what its words do not give: fiches = 10."
    ]
    # The table's seven rows are unread, and one rule is not modelled.
    assert any(each.startswith("8 of the 12 clauses") for each in judged(SOLO)["unchecked"])
    log = f"rules: cercle; players: Anne, Bruno, Claire, Denis; pool: 40; {SOLO}".replace(
        "; ", "\n"
    )
    net = "Anne +133, Bruno -23, Claire -35, Denis -35, pool -40"  # 40, 32 from each, and 3.
    act(write_example, BOSTON, f"{log}\nexpect: legal; net {net}; proves {BOSTON}")
    said = " ".join(run("audit", "--rules", "cercle").output.split())
    assert "1 of 3 normative clauses have a function and an example, 2 more rest on" in said
    assert "labelled as not modelled: 1; rules of its parent that are absent: 1" in said
    assert said.endswith("no problem.")


def test_a_corrected_figure_is_flagged_whatever_the_translation_says(act, cercle):
    act(editing.translate, BOSTON, "Three fiches for the boston.")
    act(answer, PAY_BOSTON, "figures", [BOSTON], {"fiches": "3"}, parent="boston")
    assert act(standing, BOSTON)["flags"] == []
    act(correct, BOSTON, "trois", "huit", evidence="The scan.")
    assert act(standing, BOSTON)["flags"] == [
        "It runs with fiches = 3, which its words do not give."
    ]
    assert any("(fiches = 3)" in each for each in audit("cercle", corpus=[cercle])["problems"])
    act(answer, PAY_BOSTON, "figures", [BOSTON], act(likeliest, PAY_BOSTON)[0]["figures"])
    assert act(standing, BOSTON)["flags"] == []


def test_an_example_starts_as_a_game_whose_sums_are_left_to_the_writer(act, cercle):
    act(answer, PAY_BOSTON, "figures", [BOSTON], {"fiches": "3"}, parent="boston")
    start = act(example, BOSTON)["text"]
    assert "Anne ?" in start
    assert BOSTON in act(verdict, BOSTON, start)["report"]
    with pytest.raises(RefereeError, match="in place of each"):
        act(write_example, BOSTON, start)
    wrong = start.replace(" ?", " +1")
    assert act(verdict, BOSTON, wrong)["failures"][0].startswith("expected net")
    assert "which fails" in act(write_example, BOSTON, wrong)
    assert act(example, BOSTON)["text"] == wrong
    act(write_example, BOSTON, "")
    assert not [*cercle.rglob("*.log")]


def test_the_commands_answer_and_tell_the_progress(cercle, run):
    run(
        "annotate",
        "answer",
        PAY_BOSTON,
        "figures",
        BOSTON,
        "--with",
        "fiches = 3",
        "--parent",
        "boston",
    )
    run("annotate", "answer", EXCEPTION, "same", HEARTS, "--reading", "boston-card=turn-up")
    run("annotate", "label", EXAMPLE, "example")
    run("annotate", "not-said")
    *lines, counts, left = run("annotate", "progress").output.splitlines()
    assert ["figures", PAY_BOSTON, BOSTON] in [line.split() for line in lines]
    assert "open" not in counts
    assert f": {FOLLOW}, {COFFEE}, cercle.6," in left


def test_a_rule_that_can_have_no_effect_is_told_of(act, cercle):
    corbeille, said = "boston.dealer.corbeille", "changes nothing in cercle"
    assert said not in act(answer, corbeille, "same", [BOSTON], parent="boston")
    act(answer, "boston.stake", "absent")
    [overruled] = audit("cercle", corpus=[cercle])["overruled"]
    assert overruled.startswith(f"{corbeille} {said}")
    assert said in act(answer, corbeille, "same", [COFFEE])


def test_an_example_that_was_only_begun_proves_nothing(act, cercle):
    act(align, COFFEE, "boston.stakes:stake_at_every_deal", "fiches = 1", parent="boston")
    # This reading does away with the very rule that the clause restates.
    act(answer, "boston.auction.all-pass", "same", [FOLLOW], readings={"staking": "every-deal"})
    problems = audit("cercle", corpus=[cercle])["problems"]
    assert "its game has still to be written" in problems[0]
    assert not any(FOLLOW in each for each in problems)


def test_a_payment_cites_each_clause_that_states_its_rule(act, judged):
    act(answer, PAY_BOSTON, "figures", [COFFEE, BOSTON], {"fiches": "3"}, parent="boston")
    paid = [each for each in judged(SOLO)["payments"] if each["to"] == "Bruno"]
    assert {COFFEE, BOSTON} <= set(paid[0]["clauses"])
