import pytest

from referee import check_text
from referee.annotate.aligning import answer
from referee.annotate.draft import drafting
from tests.annotate.aligning.witness import BOSTON, EXAMPLE, PAY_BOSTON, TEXT

expect = pytest.importorskip("playwright.sync_api").expect
PATIENCE = 60_000


def test_a_witness_is_aligned_by_keys_alone(bring, visit, tmp_path):
    bring(TEXT, "cercle.md", title="Le boston du cercle")
    page = visit(folder := tmp_path / "mine", EXAMPLE)
    press = page.keyboard.press

    def until(selector, words):
        expect(page.locator(selector)).to_contain_text(words, timeout=PATIENCE)

    press("b")
    until("#dialog-title", "Bind the table")
    press("Enter")
    until("#dialog-title", "What cercle pays")
    press("Escape")
    press("E")
    until("#status", f"labelled {EXAMPLE} as an example")

    press("A")
    until("#rule", "boston.pack")
    press("a")
    until("#status", "cannot run without boston.pack")
    page.get_by_role("button", name="payments").click()
    page.locator("#outline li", has_text="The player who has the boston").click()
    until("#candidates .chosen", "trois fiches")
    expect(page.locator(".figures input")).to_have_value("3")
    press("f")
    until("#answered", "1 other figures")
    press("u")
    until("#answered", "0 of")
    until("#rule", PAY_BOSTON)
    # Another's answer appears, and does not move the page from the rule at hand.
    with drafting(folder, "cercle", "Bea") as draft:
        answer(draft, "boston.stake", "not-said")
    until("#answered", "1 not said")
    press("f")
    press("G")
    until("#answered", "170 of 170")
    press("Escape")

    page.locator(".row", has_text="trois fiches").click()
    press("f")
    until("#dialog .chosen", f"States {PAY_BOSTON} fiches = 3")
    saved = (folder / "annotations/rulesets/cercle.toml").read_text()
    press("Enter")
    expect(page.locator("#dialog")).to_be_hidden()
    assert (folder / "annotations/rulesets/cercle.toml").read_text() == saved

    press("e")
    until("#outcome", "Put a figure in place of each ?")
    log = "rules: cercle\nplayers: Anne, Bruno, Claire, Denis\nturn-up: 2♥\npool: 40\n"
    log += "Bruno holds J♦ ...\nAnne bids simple ♥\nAnne took 6\n"
    # Anne has the 40, and 15 + 3 from each. Bruno has 3 from each.
    net = "Anne +91, Bruno -9, Claire -21, Denis -21, pool -40"
    page.get_by_label("The log").fill(f"{log}expect: legal; net {net}; proves {BOSTON}")
    until("#outcome", "The example holds")
    press("Control+Enter")
    until("#status", "which holds")
    assert check_text(log, corpus=[folder])[0]["net"]["Anne"] == 91
