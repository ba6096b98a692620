"""What could not be saved."""

import pytest

from referee.annotate import editing
from referee.annotate.workbench.calls import EDITS

expect = pytest.importorskip("playwright.sync_api").expect


def test_it_looks_unsaved_survives_a_reload_and_is_tried_again(page, clauses):
    keys, status, count = page.keyboard, page.locator("#status"), page.locator("#unsaved")
    page.route("**/api/translate", lambda route: route.abort())
    keys.type("tMine\n")
    expect(status).to_contain_text("Not saved: the server does not answer")
    keys.type("j8")
    expect(status).to_contain_text("Saved: accepted maison.3")
    expect(count).to_contain_text("1 not saved")
    expect(page.locator(".row[data-state=failed]")).to_contain_text("Celui qui")

    keys.type("koHalf a no")
    page.reload()
    expect(page.locator(".box[data-state=failed] textarea")).to_have_value("Mine")
    expect(page.locator(".row[data-state=failed]")).to_contain_text("Celui qui")
    assert clauses()["maison.2"].translation == ""
    page.unroute("**/api/translate")
    expect(count).to_be_hidden()
    expect(page.locator("[data-state=failed]")).to_have_count(0)
    assert clauses()["maison.2"].translation == "Mine"
    expect(page.get_by_label("Note").first).to_have_value("Half a no")


def test_an_edit_whose_answer_was_lost_is_done_once(page, clauses):
    page.route("**/api/merge", lambda route: (route.fetch(), route.abort()), times=1)
    page.keyboard.press("m")
    expect(page.locator("#status")).to_contain_text("Saved: merged maison.3")
    assert list(clauses()) == [f"maison.{n}" for n in (1, 2, 4, 5, 6)]


def test_edits_that_waited_are_saved_in_their_order(page, clauses):
    page.route("**/api/set_kind", lambda route: route.abort())
    page.keyboard.type("898j")
    expect(page.locator("#clause-id")).to_have_text("maison.3")
    expect(page.locator("#unsaved")).to_contain_text("2 not saved")
    page.unroute("**/api/set_kind")
    expect(page.locator("#unsaved")).to_be_hidden()
    assert clauses()["maison.2"].kind == "advice"


def test_another_tab_leaves_a_draft_alone_until_its_own_has_closed(page, clauses):
    page.keyboard.type("tHalf")
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#kinds [value=advice]").click()
    expect(other.locator("#status")).to_contain_text("Saved")
    assert clauses()["maison.2"].translation == ""
    page.close()
    expect(other.locator(".english")).to_have_text("Half")


def test_a_full_disk_or_a_fault_is_named_and_the_words_are_kept(page, room, clauses, monkeypatch):
    status = page.locator("#status")
    with room(0):
        page.keyboard.type("tMine\n")
        expect(status).to_contain_text("File too large")
    with monkeypatch.context() as patch:
        patch.setitem(EDITS, "translate", lambda draft, **request: {}["oops"])
        page.keyboard.type("t\n")
        expect(status).to_contain_text("Not saved: a fault in referee (KeyError")
        page.keyboard.press("!")
        expect(page.locator("#dialog .quoted")).to_have_text("Mine")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#dialog")).to_be_hidden()
    assert clauses()["maison.2"].translation == "Mine"


def test_edits_that_wait_for_the_server_erase_nothing_that_they_did_not_show(page, do, clauses):
    do(editing.translate, "maison.3", "Hers")
    expect(page.locator(".english")).to_have_text("Hers")
    page.route("**/api/*", lambda route: route.abort())
    page.keyboard.type("mtHis\njj")
    expect(page.locator("#clause-id")).to_have_text("maison.4")
    words = clauses()["maison.4"].text
    for wrong, right in ("dooneur", "donneur"), ("chacun", "tous"):
        page.keyboard.press("c")
        page.get_by_label("Reading").fill(words.replace(wrong, right))
        page.keyboard.press("Enter")
        expect(page.locator("#dialog")).to_be_hidden()
    page.unroute("**/api/*")
    expect(page.locator(".version .quoted")).to_have_text(["Hers", "His"])
    expect(page.locator(".corrected")).to_have_text(["donneur", "tous"])
    assert clauses()["maison.2"].translation == "Hers"
