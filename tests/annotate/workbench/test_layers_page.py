"""Signed work in the workbench."""

import pytest

from referee.edition import Edition
from referee.edition.layers.gathering import Layers

expect = pytest.importorskip("playwright.sync_api").expect

FOLLOW = "boston.art18.follow-suit"
MARKUP = "<img src=x onerror=alert(1)>"


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def type_and_save(page, text, done):
    page.keyboard.insert_text(text)
    press(page, "Enter")
    expect(page.locator("#status")).to_contain_text(done)
    expect(page.locator("#dialog")).to_be_hidden()


def opened(page, key):
    press(page, key)
    expect(page.locator("#dialog")).to_be_visible()


def test_two_people_sign_a_built_in_clause_by_keyboard(visit, tmp_path):
    folder = tmp_path / "new"
    page = visit(folder, FOLLOW, source="dictionary", who=MARKUP)
    expect(page.locator("#text [aria-current]")).to_contain_text("One must follow the suit led")
    opened(page, "T")
    page.keyboard.insert_text("de")
    press(page, "Enter")
    page.get_by_label("Your translation into German").focus()
    type_and_save(page, "Man muss Farbe bedienen.", "signed a translation")

    # The sixth word is the second « de ».
    opened(page, "O")
    press(page, *["ArrowRight"] * 5, "Shift+ArrowRight", "Shift+ArrowLeft", "Enter")
    type_and_save(page, MARKUP, "signed a note")
    expect(page.locator("#text mark")).to_have_text("de")
    opened(page, "v")
    page.get_by_label("The translation").check()
    type_and_save(page, "", "signed a check")
    translation, note, mark = (each.entry for each in Layers(Edition([folder])).on(FOLLOW))
    assert (translation.language, translation.author, mark.of) == ("de", MARKUP, "translation")
    assert note.on[0].prefix == "On est obligé de fournir "

    other = visit(folder, FOLLOW, source="dictionary", who="Борис")
    expect(other.locator("#signed li")).to_have_count(3)
    expect(other.locator("#signed li").nth(1)).to_contain_text(f"Note on de{MARKUP}{MARKUP}")
    expect(other.locator("#signed button, #panel img")).to_have_count(0)
    page.get_by_role("button", name="Withdraw").first.click()
    expect(page.locator("#text mark")).to_have_count(0)

    other.locator("#text .words", has_text="L'usage a donné").click()
    expect(other.locator("#clause-id")).to_have_text("boston.suits.order")
    opened(other, "d")
    other.get_by_label("A name for your reading").fill("spades")
    other.get_by_label("Your reading, and why").fill("Spades first.")
    other.get_by_label("How it runs").select_option("suit-order")
    other.get_by_label("boston.suits.order: suits").fill("")
    type_and_save(other, "spades hearts diamonds clubs", "signed a reading")
    [reading] = Layers(Edition([folder])).readings("boston", "equal-bids")
    assert reading.entry.figures == {
        "boston.suits.order": {"suits": "spades hearts diamonds clubs"}
    }


def test_a_note_on_words_selected_by_mouse_and_a_link(page, folder):
    # A double click selects the word under it, which is « Celui ».
    page.locator("#text [aria-current] .words").dblclick(position={"x": 35, "y": 10})
    opened(page, "o")
    type_and_save(page, "Who?", "signed a note")
    expect(page.locator("#text mark")).to_have_text("Celui")
    opened(page, "l")
    page.keyboard.insert_text("art17.no-duty-to-trump")
    expect(page.locator(".choices li")).to_have_count(1)
    page.get_by_label("On the topic").focus()
    type_and_save(page, "Trumping", "linked maison.2")
    page.locator("#parallels").get_by_role("button", name="Remove").click()
    expect(page.locator("#parallels li")).to_have_count(0)
