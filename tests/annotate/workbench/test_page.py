"""One person at the workbench."""

import re
import threading

import pytest

from referee.annotate import editing, suggesting
from referee.annotate.workbench.calls import EDITS

expect = pytest.importorskip("playwright.sync_api").expect
Axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe

BOOK = """\
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title>Le livre</title></titleStmt></fileDesc></teiHeader><text xml:lang="fr"><body>
<pb n="7"/><head>Du jeu</head>
{rules}
<pb n="8"/><head>Des paiements</head>
<table>
<row role="label"><cell>Demande</cell><cell>Pique</cell><cell>Cœur</cell></row>
<row><cell>Cinq levées</cell><cell/><cell>8</cell></row>
<row><cell>Chelem</cell><cell>50</cell><cell>1OO</cell></row>
</table></body></text></TEI>
""".format(rules="\n".join(f"<p>On paie {n} fiches.</p>" for n in range(2, 102)))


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


def test_suggestions_are_answered_and_words_found(page, clauses):
    keys, status, suggestions = page.keyboard, page.locator("#status"), page.locator("#suggestions")
    expect(suggestions).to_contain_text("kind obligation")
    keys.type("gr")
    expect(status).to_contain_text("rejected kind:obligation")
    expect(page.locator("[aria-current] .kind")).to_have_text("kind?")
    expect(page.locator("#accept")).to_be_disabled()
    keys.press("a")
    expect(status).to_contain_text("kind was rejected")
    assert clauses()["maison.2"].suggested

    keys.type("/levee\n")
    expect(page.locator("#clause-id")).to_have_text("maison.5")
    keys.press("Escape")
    expect(suggestions).to_contain_text("kind prohibition")
    keys.type("gy")
    expect(status).to_contain_text("accepted maison.5 as prohibition")


def test_the_mouse_acts_once_and_leaves_the_keys_alive(page, clauses):
    keys, chosen = page.keyboard, page.locator("#clause-id")

    def press_twice(name, then):
        """A key that is pressed after the clicks is done after them."""
        page.get_by_role("button", name=name).dblclick()
        keys.press("h")
        expect(page.locator("#dialog tr").first).to_contain_text(then)
        keys.press("Escape")

    press_twice("Accept", "accepted maison.2")
    press_twice("Merge next", "merged maison.4 into maison.3")
    press_twice("Set aside", "set maison.3 aside")
    page.get_by_role("button", name="Restore").click()
    expect(chosen).to_have_text("maison.3")

    keys.press("s")
    page.locator(".word", has_text="dooneur").click()
    keys.press("ArrowLeft")
    keys.type("\njidealer\n")
    expect(chosen).to_have_text("maison.dealer")
    assert clauses()["maison.dealer"].text.startswith("Le dooneur qui")


def test_what_is_typed_during_a_save_is_done_after_it(page, clauses, monkeypatch):
    typed = threading.Event()

    def slowly(draft, clause):
        typed.wait()
        suggesting.accept(draft, clause)

    monkeypatch.setitem(EDITS, "accept", slowly)
    try:
        page.keyboard.type("atBut loww")
        page.keyboard.press("Backspace")
        page.keyboard.type("\njoA note\n")
        expect(page.locator("#status")).to_have_text("Saving…")
    finally:
        typed.set()
    expect(page.locator("#status")).to_contain_text(re.compile("Saved.*maison.4"))
    assert clauses()["maison.3"].translation == "But low"
    expect(page.get_by_label("Note").first).to_have_value("A note")


def test_a_number_is_corrected_with_its_clause(visit, folder, clauses):
    page = visit(folder, "maison.4")
    page.keyboard.press("c")
    page.get_by_label("Its number").fill("7.")
    page.get_by_label("Reading").fill(clauses()["maison.4"].text.replace("3", "8"))
    page.keyboard.press("Enter")
    expect(page.locator("#dialog-error")).to_contain_text("evidence")
    page.get_by_label("Evidence").fill("The scan")
    page.keyboard.press("Enter")
    expect(page.locator("[aria-current] .words")).to_contain_text(re.compile("^7. Le.* 8 fiches"))


def test_a_book_with_pages_and_a_table(visit, bring, folder, do, clauses):
    bring(BOOK, "livre.xml")
    page = visit(folder, source="livre", width=360)
    keys, chosen = page.keyboard, page.locator("#text [aria-current]")
    keys.type("G8\n")
    expect(chosen).to_contain_text(re.compile("p. 8.*Des paiements"))
    expect(chosen).to_be_in_viewport()
    expect(page.locator("#text th")).to_have_text(["Demande", "Pique", "Cœur"])
    keys.press("j")
    expect(chosen.locator("td:not(.apart)")).to_have_text(["Cinq levées", "", "8"])

    page.evaluate("""() => {
        window.drawn = [];
        const note = (changes) => drawn.push(...changes.flatMap((each) => [...each.addedNodes]));
        new MutationObserver(note).observe(text, { childList: true, subtree: true });
    }""")
    keys.type("jc")
    page.get_by_role("textbox", name="Cœur").fill("100")
    page.get_by_label("Evidence").fill("Twice the price in spades")
    keys.press("Enter")
    expect(chosen.locator(".corrected")).to_have_text("100")
    assert clauses("livre")["livre.104"].text == "Demande: Chelem; Pique: 50; Cœur: 100"
    do(editing.translate, "livre.50", "Fifty", source="livre")
    expect(page.locator(".english")).to_have_text("Fifty")
    assert page.evaluate("drawn.length") == 2
    expect(chosen).to_be_in_viewport()

    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert Axe().run(page).response["violations"] == []


def test_a_built_in_source_opens_from_an_empty_folder(visit, tmp_path):
    page = visit(tmp_path / "new", "boston.stake", source="dictionary")
    expect(page.locator("#built-in")).to_contain_text("stands beside the editors'")
    expect(page.locator("#edits button:visible")).to_have_text(["Correct c"])
    expect(page.locator("#kinds")).to_be_hidden()
    page.keyboard.type("xm1c")
    expect(page.locator("#dialog-title")).to_have_text("Correct boston.stake")
    expect(page.locator("#status")).to_contain_text("Editing as Ada")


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


def test_a_cell_and_its_head_are_corrected_in_one_step(bring, visit, clauses, tmp_path):
    bring("Jeu | Prlx\n-|-\nSix | 10\nHuit | 2O\n", "maison.md", language="fr")
    page = visit(tmp_path / "mine", "maison.2")
    page.keyboard.press("c")
    page.get_by_label("Prlx").first.fill("20")
    page.get_by_text("The table's heads").click()
    page.get_by_label("Head 2").fill("Prix")
    page.get_by_label("Evidence").fill("An O for a nought.")
    page.keyboard.press("Enter")
    expect(page.locator("#text")).to_contain_text("Prix")
    assert [each.text for each in clauses().values()] == [
        "Jeu: Six; Prix: 10",
        "Jeu: Huit; Prix: 20",
    ]
