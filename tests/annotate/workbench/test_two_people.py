"""Ada and Ben on one source, each in a browser of their own."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def ada(page):
    return page


@pytest.fixture
def ben(visit, folder):
    return visit(folder, "maison.2", who="Ben")


def translation(page):
    return page.get_by_label("Translation").first


def test_each_has_a_name_and_sees_and_keeps_the_others_work(ada, visit, folder, clauses):
    ben = visit(folder, "maison.4", who=None)
    expect(ben.get_by_label("Your name")).to_have_value("Ada")
    ben.keyboard.type("Ben\n")
    expect(ben.locator("#who")).to_have_text("Ben")
    ben.reload()
    expect(ben.locator("#who")).to_have_text("Ben")
    expect(ben.locator("#dialog")).to_be_hidden()

    ada.keyboard.type("tHe must trump")
    ben.keyboard.type("tThe dealer is paid\n")
    expect(ada.locator(".english")).to_have_text("The dealer is paid")
    expect(ada.locator("#news")).to_contain_text("Ben translated maison.4")
    expect(ada.locator("#undo")).to_be_disabled()
    ada.keyboard.type(".\n")
    expect(ben.locator(".english")).to_have_text(["He must trump.", "The dealer is paid"])

    ben.keyboard.press("u")
    expect(ada.locator(".english")).to_have_text(["He must trump."])
    assert [clauses()[f"maison.{n}"].translation for n in (2, 4)] == ["He must trump.", ""]

    ben.keyboard.type("ks\n")
    expect(ada.locator(".row")).to_have_count(7)
    ben.keyboard.type("jjm")
    expect(ada.locator(".row")).to_have_count(6)
    for text in ada.locator(".row .words"), ben.locator(".row .words"):
        expect(text).to_contain_text([clause.text[:15] for clause in clauses().values()])


def test_a_conflict_shows_both_versions_and_either_may_be_kept(ada, ben, clauses):
    def clash(hers, his):
        ada.keyboard.press("t")
        translation(ada).fill(hers)
        ben.keyboard.press("t")
        translation(ben).fill(his)
        ben.keyboard.press("Enter")
        expect(ada.locator(".english")).to_have_text(his)
        expect(translation(ada)).to_have_value(hers)
        ada.keyboard.press("Enter")
        expect(ada.locator(".version b")).to_contain_text(["Ben", "Ada"])
        expect(ada.locator(".version .quoted")).to_have_text([his, hers])
        assert clauses()["maison.2"].translation == his

    clash("Hers", "His")
    ada.get_by_role("button", name="Keep mine").click()
    expect(translation(ben)).to_have_value("Hers")

    clash("Hers again", "His again")
    ada.get_by_role("button", name="Keep theirs").click()
    expect(translation(ada)).to_have_value("His again")
    expect(ada.locator("#unsaved")).to_be_hidden()

    clash("Given up", "His last")
    ada.keyboard.press("Escape")
    expect(ada.locator("#unsaved")).to_contain_text("1 not saved")
    ada.keyboard.press("t")
    ada.keyboard.press("Escape")
    ada.keyboard.type("jkt\n")
    ada.reload()
    expect(translation(ada)).to_have_value("His last")
    ada.keyboard.press("a")
    expect(ada.locator("#status")).to_contain_text("Saved")
    expect(ada.locator("#unsaved")).to_be_hidden()
    assert clauses()["maison.2"].translation == "His last"


def test_an_open_dialog_or_box_overwrites_nothing_that_came_meanwhile(ada, ben, clauses):
    words = clauses()["maison.2"].text
    for page, verb in (ada, "jouer"), (ben, "surcouper"):
        page.keyboard.press("c")
        page.get_by_label("Reading").fill(words.replace("couper", verb))
    ben.keyboard.press("Enter")
    expect(ada.locator(".corrected")).to_have_text("surcouper")
    ada.keyboard.press("Enter")
    expect(ada.locator(".version")).to_contain_text(["surcouper", "jouer"])
    ada.get_by_role("button", name="Keep mine").click()
    expect(ben.locator(".corrected")).to_have_text("jouer")
    ben.keyboard.press("u")
    expect(ben.locator("#dialog")).to_contain_text("since then, Ada")
    ben.get_by_role("button", name="Leave it").click()
    expect(ben.locator("#undo")).to_be_disabled()
    assert "jouer" in clauses()["maison.2"].text

    ada.keyboard.type("jtBut as low as he likes")
    ben.keyboard.press("m")
    expect(ada.locator(".row")).to_have_count(5)
    expect(translation(ada)).to_have_value("But as low as he likes")
    ada.keyboard.press("Enter")
    expect(ada.locator("#dialog h3")).to_have_text("maison.3 has gone")
    expect(ada.locator(".version")).to_contain_text(["merged maison.3", "as low as he likes"])
    assert not any(clause.translation for clause in clauses().values())
