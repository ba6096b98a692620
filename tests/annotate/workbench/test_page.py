import pytest

from referee.annotate import editing

expect = pytest.importorskip("playwright.sync_api").expect


def test_edit_reload_and_undo_by_keyboard(page, clauses, files):
    before, keys, rows = files(), page.keyboard, page.locator(".row")
    keys.type("t<b>He</b> must trump\n")
    expect(rows.nth(1)).to_contain_text("<b>He</b> must trump")
    keys.press("s")
    expect(page.locator("#dialog")).to_be_visible()
    keys.press("Enter")
    expect(rows).to_have_count(7)
    expect(page.locator("#dialog")).to_be_hidden()
    keys.type("jjjc")
    page.get_by_label("Reading").fill(clauses()["maison.4"].text.replace("dooneur", "donneur"))
    keys.press("Enter")
    expect(page.locator("#dialog")).to_be_hidden()
    keys.press("6")
    expect(page.locator("#status")).to_contain_text("accepted maison.4 as penalty")
    page.reload()
    expect(page.locator(".corrected")).to_have_text("donneur")
    expect(page.locator("#clause-id")).to_have_text("maison.4")
    assert clauses()["maison.7"].text == "s'il a de l'atout;"
    assert clauses()["maison.4"].kind == "penalty"
    keys.type("uuuu")
    expect(page.locator("#undo")).to_be_disabled()
    expect(rows).to_have_count(6)
    assert files() == before


def test_suggestions_parallels_and_alignment(page, folder):
    keys, status = page.keyboard, page.locator("#status")
    expect(page.locator("#suggestions")).to_contain_text("obligation")
    keys.type("gy")
    expect(status).to_contain_text("accepted maison.2 as obligation")
    for key, words, done in (
        ("f", "must trump when void", "aligned"),
        ("l", "art17.no-duty", "linked"),
    ):
        keys.press(key)
        page.locator("#dialog [type=search]").fill(words)
        expect(page.locator(".choices li")).to_have_count(1)
        if key == "l":
            page.get_by_label("On the topic").fill("Trumping")
        keys.press("Enter")
        expect(status).to_contain_text(done)
        expect(page.locator("#dialog")).to_be_hidden()
    expect(page.locator("#bindings")).to_contain_text("common.play:must_trump_when_void")
    expect(page.locator("#parallels")).to_contain_text("boston.art17.no-duty-to-trump")
    keys.type("/levee\n")
    expect(page.locator("#clause-id")).to_have_text("maison.5")


def test_set_aside_restore_rename_and_outline(page, folder):
    keys, dialog = page.keyboard, page.locator("#dialog")
    keys.press("x")
    page.get_by_role("button", name="Restore").click()
    expect(page.locator("#clause-id")).to_have_text("maison.2")
    keys.type("imust-trump\n")
    expect(page.locator("#clause-id")).to_have_text("maison.must-trump")
    expect(dialog).to_be_hidden()
    keys.press("w")
    page.get_by_label("The rule").last.select_option("plays")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#bindings")).to_contain_text("maison_must_trump:must_trump")
    assert "@judges(Play)" in (folder / "functions/maison_must_trump.py").read_text()


def test_an_edit_on_a_stale_page_is_refused_and_kept(page, folder, do, clauses):
    do(editing.translate, "maison.2", "Theirs")
    page.keyboard.type("tMine\n")
    expect(page.locator("#status")).to_contain_text("has changed since")
    expect(page.get_by_label("Translation")).to_have_value("Mine")
    assert clauses()["maison.2"].translation == "Theirs"
    assert '"Mine"' in next(folder.glob("conflicts/*/*/translations/maison.toml")).read_text()


def test_a_full_disk_is_shown_and_the_words_are_kept(page, room, files, clauses):
    before, status = files(), page.locator("#status")
    with room(0):
        page.keyboard.type("tMine\n")
        expect(status).to_contain_text("maison.toml: File too large")
    expect(page.get_by_label("Translation")).to_have_value("Mine")
    assert files() == before
    page.keyboard.type("t\n")
    expect(status).to_contain_text("Saved")
    assert clauses()["maison.2"].translation == "Mine"


def test_a_key_pressed_as_a_dialog_closes_is_not_lost(page):
    """The browser leaves the focus in the closed dialog's box until it next draws the page."""
    page.keyboard.press("c")
    expect(page.get_by_label("Reading")).to_be_focused()
    page.evaluate("""() => {
        document.getElementById("dialog").close();
        const key = new KeyboardEvent("keydown", { key: "6", code: "Digit6", bubbles: true });
        document.activeElement.dispatchEvent(key);
    }""")
    expect(page.locator("#status")).to_contain_text("accepted maison.2 as penalty")
