"""Describing a source in the workbench."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_source_is_described_by_keyboard_and_that_is_undone(page, run):
    page.keyboard.press("D")
    page.get_by_label("Author").fill("Lebrun, Jean; <img src=x>")
    page.get_by_label("Rights", exact=True).fill("Public domain")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("Saved: described maison")
    assert run("cite", "maison").output.startswith("Jean Lebrun and <img src=x>, “maison”")
    page.keyboard.press("D")
    expect(page.get_by_label("Author")).to_have_value("Lebrun, Jean; <img src=x>")
    expect(page.get_by_label("Status of the rights")).to_have_value("free")
    page.keyboard.press("Escape")
    with page.expect_response("**/api/undo"):
        page.keyboard.press("u")
    assert run("cite", "maison").output.startswith("“maison”")
