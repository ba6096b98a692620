import pytest

from referee.annotate import editing

expect = pytest.importorskip("playwright.sync_api").expect


def test_what_is_left_is_placed_or_given_up_from_the_page(folder, bring, do, visit, clauses):
    for number, words in (2, "Trump"), (4, "Dealer"), (6, "Rounds"):
        do(editing.translate, f"maison.{number}", words)
    text = (folder / "seeds/maison.txt").read_text(encoding="utf-8")
    bring(text.replace("est tenu", "n'est pas tenu").replace("dix", "douze"), "better.txt")
    page = visit(folder, source="better")
    view, status = page.locator("#placing"), page.locator("#status")
    page.keyboard.press("P")
    view.get_by_role("button", name="Bring from an earlier import").click()
    page.keyboard.press("Enter")
    expect(view).to_contain_text("1 of 2")
    expect(view).to_contain_text("translation: Trump")
    expect(view.locator(".chosen mark.grave")).to_have_text(["n", "pas"])
    page.keyboard.press("x")
    expect(view).to_contain_text("a figure changed: 'dix' is now 'douze'")
    page.keyboard.press("p")
    expect(view).to_contain_text("Every annotation has its place.")
    assert clauses("better")["better.6"].translation == "Rounds"
    page.keyboard.type("uu")
    expect(view).to_contain_text("1 of 2")
    page.keyboard.press("o")
    page.get_by_label("Its words, or its id").fill("aussi bas")
    expect(page.locator("#dialog .chosen")).to_contain_text("better.3")
    page.keyboard.press("Enter")
    expect(status).to_contain_text("placed the annotations of maison.2 on better.3")
    expect(page.locator("header")).to_contain_text("Place 1")
