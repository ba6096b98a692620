"""A user's folder loads as the built-in one does, and its faults are named."""

import pytest

from referee import RefereeError, check_text, rulesets, show
from tests.api import house


def judged(folder, **files):
    return check_text(house.LOG, rules="house", corpus=[house.write(folder, **files)])[0]


def test_a_house_rule_changes_the_verdict(tmp_path):
    assert check_text(house.LOG)[0]["verdict"] == "legal"
    [finding] = judged(tmp_path)["findings"]
    assert (finding["line"], finding["player"]) == (5, "Anne")
    assert [(c["text"], c["status"]) for c in finding["clauses"]] == [
        ("On n'entame pas atout.", "stated")
    ]
    assert rulesets("house", corpus=[tmp_path])[0]["parent"] == "boston"
    assert "def no_trump" in show("house.first-lead", corpus=[tmp_path])["functions"][0]["code"]


def test_what_it_inherits_is_borrowed(tmp_path):
    log = house.LOG.replace("Anne bids", "Anne passes\nAnne bids")
    [report] = check_text(log, rules="house", corpus=[house.write(tmp_path)])
    assert report["findings"][0]["clauses"][0]["status"] == "borrowed"


def test_it_may_change_a_figure_and_a_default(tmp_path):
    ruleset = """
        parent = "boston"
        clauses."boston.stake".with = { fiches = 3 }
        cruxes.first-lead.default = "bidder"
    """
    log = house.LOG.replace("Anne bids", "Anne passes\nBruno bids").replace(
        "Anne plays", "Bruno plays"
    )
    [report] = check_text(log, rules="house", corpus=[house.write(tmp_path, ruleset)])
    assert (report["verdict"], report["net"]["pool"]) == ("legal", 12)


@pytest.mark.parametrize(
    ("file", "good", "bad", "cause"),
    [
        ("ruleset", 'parent = "boston"', "parent = boston", "not valid TOML"),
        ("ruleset", 'parent = "boston"', 'parent = "bostn"', "did you mean 'boston'"),
        ("ruleset", 'parent = "boston"', 'parent = "house"', "its own ancestor"),
        ("ruleset", 'parent = "boston"', "", "give a 'parent'"),
        ("ruleset", 'parent = "boston"', 'format = 2\nparent = "boston"', "format 2 is not known"),
        ("ruleset", "sources", "sauces", "did you mean 'sources'"),
        ("ruleset", "sources =", 'drops = ["boston.nil"]\nsources =', "no 'boston.nil' to drop"),
        ("ruleset", '"house.first-lead"', "house.first-lead", "quotation marks"),
        ("ruleset", "first-lead", "last-lead", "no clause 'house.last-lead'"),
        ("ruleset", "led_first", "led", "did you mean 'no_trump_is_led_first'"),
        ("ruleset", "house:", "hose:", "no module 'hose'"),
        ("ruleset", "function =", "with = { fiches = 2 }\nfunction =", "takes no 'fiches'"),
        ("ruleset", "function =", 'replaces = "boston.nil"\nfunction =', "not bound"),
        ("function", "@judges(Play)", "", "lacks @judges"),
        ("function", "deal.trump", "deal.trumps", r"house\.py:7: AttributeError"),
        ("function", "(deal, play):", "(deal, play)", r"house\.py"),
        ("source", "</seg>", "", "not well-formed"),
    ],
)
def test_a_fault_in_the_folder_is_named(file, good, bad, cause, tmp_path):
    with pytest.raises(RefereeError, match=cause):
        judged(tmp_path, **{file: getattr(house, file.upper()).replace(good, bad)})


def test_a_function_may_read_more_than_its_question_hangs_on(tmp_path):
    function = """
from referee.engine import defines
from referee.games.boston.questions import MULTIPLIER


@defines(MULTIPLIER)
def no_trump_is_led_first(deal):
    return 3 if getattr(deal, "dealer", None) == "Denis" else None
"""
    folder = house.write(tmp_path, function=function)
    head = "rules: house\nplayers: Anne, Bruno, Claire, Denis\nturn-up: 7♥\n"
    deal = "Anne holds J♦ ...\nAnne bids simple ♥\nAnne took 5\n"
    bids_last = "dealer: Anne\nBruno passes\nClaire passes\nDenis passes\n"
    reports = check_text(f"{head}{deal}{head}{bids_last}{deal}{head}{deal}", corpus=folder)
    paid = [
        {p["amount"] for p in report["payments"] if "boston.art12.pay-boston" in p["clauses"]}
        for report in reports
    ]
    assert paid == [{6}, {2}, {6}]
