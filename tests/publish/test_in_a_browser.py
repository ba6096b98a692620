import json
import re
import subprocess
import sys

import pytest

from referee import Library, check_text
from referee.report.html import page as report_page
from referee.version import EDITION

expect = pytest.importorskip("playwright.sync_api").expect
Axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe

NAME = "</script><img src=x onerror=window.injected=1>"
ILLEGAL = f"""rules: boston
players: Anne, {NAME}, constructor, Dénis
turn-up: 4♣
{NAME} holds 3♣ 9♥ ...
Anne bids simple ♣
{NAME} passes
constructor supports
Anne plays A♣
{NAME} plays 9♥
"""


def clause(page, id):
    return page.locator(f'[id="{id}"]')


def serious(page):
    found = Axe().run(page).response["violations"]
    grave = (each for each in found if each["impact"] in ("serious", "critical"))
    return [(page.url, each["id"], each["nodes"][0]["html"]) for each in grave]


def stays_text(page):
    return page.locator("img").count() == 0 and page.evaluate("window.injected") is None


def checker(visit, site):
    if not (site / "pyodide").is_dir():
        pytest.skip("needs npm, to obtain Pyodide")
    return visit(site, "check.html")


def verdicts(page):
    page.locator("#state").filter(has_text=re.compile("Checked|cannot")).wait_for()
    return page.inner_text("#state")


def test_from_a_search_to_a_clause_its_function_a_replay_and_the_other_variant(site, visit):
    page = visit(site, "index.html", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("searchbox").fill("valet coeur boston")
    page.keyboard.press("Enter")
    page.click('#results a[href$="#boston.card.exception"]')
    row = page.locator(".row:target")
    expect(row).to_be_in_viewport()
    assert "jack of hearts" in row.locator("> .english").inner_text()
    expect(row.locator("pre").first).to_be_hidden()
    row.locator("summary").first.click()
    assert re.search(r"def \w*jack_of_hearts", row.locator("pre").first.inner_text())
    row.get_by_role("button", name="Copy").click()
    expect(row.get_by_role("button", name="Copied")).to_be_visible()
    citation = page.evaluate("navigator.clipboard.readText()")
    assert citation.endswith(f"edition {EDITION}, clause boston.card.exception. {page.url}")

    row.get_by_role("link", name="Diamonds are trumps but not turned up").click()
    viewer = page.get_by_role("dialog")
    viewer.get_by_role("button", name="Anne plays A♦").click()
    viewer.get_by_role("button", name="Next").click()
    expect(viewer.locator(".move h3")).to_have_text("Bruno plays J♥")
    expect(viewer.locator(".seat.moving").get_by_label("J of hearts")).to_be_visible()
    viewer.get_by_role("button", name="Close").click()

    row.locator('a[href$="#nantes.boston-card.exception"]').first.click()
    page.wait_for_url("**/nantes.html#*")
    assert "червонный валет" in page.locator(".row:target .words").inner_text()


def test_search_finds_inflected_and_unaccented_words(site, visit):
    page = visit(site, "find.html?q=boston.art18")
    page.locator('#results a[href$="#boston.art18.follow-suit"]').wait_for()
    forms = {
        "levee": "levées",
        "atouts": "atout",
        "coeur": "cœur",
        "fournissaient": "fournir",
        "взятка": "взяток",
        "козырь": "козырей",
        "пульками": "пульку",
    }
    for sought, written in forms.items():
        page.get_by_role("searchbox").fill(sought)
        assert written in page.locator("#results mark").all_inner_texts(), sought
    page.get_by_role("searchbox").fill("zzyzx <b>")
    assert page.inner_text("#state") == "Nothing found for “zzyzx <b>”."


def test_a_source_reads_without_scripts_on_a_phone(site, visit):
    phone = {"viewport": {"width": 360, "height": 700}, "java_script_enabled": False}
    page = visit(site, "sources/dictionary.html", **phone)
    words = clause(page, "bog.board").locator(".words")
    assert "l'as de carreau" in words.inner_text()
    page.get_by_label("Uncorrected").check()
    assert "Tas de carreau" in words.inner_text()
    clause(page, "bog.board").locator("summary").click()
    expect(clause(page, "bog.board").locator("pre").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_term_is_explained_in_place(site, visit):
    page = visit(site, "sources/burger.html")
    page.locator('a.term[href$="#levee"]').first.click()
    assert "One card from each player" in page.inner_text(".gloss")
    assert page.url.endswith("burger.html")


def test_a_witness_is_replayed_under_each_ruleset(site, visit):
    page = visit(site, "compare/boston--boston-nantes.html")
    entry = page.locator(".entry", has_text="Suits open to an indépendance")
    entry.get_by_role("link", name="Replay").click()
    verdict = page.locator(".game > p > .verdict")
    expect(verdict).to_have_text("legal")
    page.get_by_role("button", name="boston-nantes").click()
    expect(verdict).to_have_text("illegal")
    expect(page.locator('.move [lang="ru"]').first).to_be_visible()


def test_a_pasted_or_dropped_log_gets_the_command_lines_report(site, visit, tmp_path):
    def printed(*options):
        command = [sys.executable, "-m", "referee", "check", "game.log", *options]
        return subprocess.run(command, cwd=tmp_path, capture_output=True).stdout.decode()

    (tmp_path / "game.log").write_text(ILLEGAL, encoding="utf-8")
    page = checker(visit, site)
    page.get_by_role("textbox", name="The log").fill(ILLEGAL)
    page.get_by_role("button", name="Check").click()
    assert verdicts(page) == "Checked: illegal."
    assert json.loads(page.text_content("#as-json")) == json.loads(printed("--format", "json"))
    assert page.text_content("#as-text").split() == printed().split()
    assert NAME in page.inner_text(".findings") and stays_text(page)
    assert serious(page) == []
    address = page.get_by_role("link", name="boston.art18.follow-suit").first.get_attribute("href")
    assert address.endswith("/prefix/sources/dictionary.html#boston.art18.follow-suit")

    log = "rules: boston\nplayers: Anne, Bruno, Claire, Dénis\nAnne passe\n".encode("cp1252")
    page.set_input_files("[type=file]", {"name": "a.log", "mimeType": "text/plain", "buffer": log})
    page.locator("#state").filter(has_text="Checked: legal.").wait_for()
    assert "Dénis" in page.inner_text("#report")


def test_the_checker_reads_french_and_refuses_a_log_in_its_own_language(site, visit):
    page = checker(visit, site)

    def check(log):
        page.get_by_role("textbox", name="The log").fill(log)
        page.get_by_role("button", name="Check").click()

    log = (
        "règles : boston de Nantes\njoueurs : Anne, Bruno, Claire et Denis\n"
        "convenu : misère = 40 fiches\nAnne demande la misère\nAnne ne fait aucune levée\n"
    )
    check(log)
    assert verdicts(page) == "Checked: legal."
    check(log + "Bruno chante\n")
    expect(page.locator(".findings")).to_contain_text("« chante » n’est pas un verbe")
    check("правила: вист\nАнна пасует\n")
    expect(page.locator(".findings")).to_contain_text("нет строки «игроки:»")


def test_a_games_words_are_in_three_languages_and_fit_a_phone(site, visit):
    page = visit(site, "games/boston.html", viewport={"width": 360, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    expect(page.locator('dt [lang="fr"]', has_text="P demande [CONTRAT]")).to_be_visible()
    assert page.inner_text('pre[lang="ru"]').startswith("правила: бостон\n")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_checker_runs_a_users_ruleset(withheld_site, visit):
    page = checker(visit, withheld_site)
    page.get_by_role("textbox", name="The log").fill(
        "players: Anne, Bruno\nturn-up: 8♣\nAnne plays 7♥\n"
    )
    page.get_by_role("combobox").select_option("club")
    page.get_by_role("button", name="Check").click()
    assert verdicts(page) == "Checked: illegal."
    assert "Jamais de sept <b>" in page.inner_text(".findings") and stays_text(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(site, visit, scheme):
    kinds = [
        "index",
        "sources/bog-modern",
        "games/whist",
        "compare/boston",
        "compare/whist--whist-mort",
    ]
    others = ["sources", "games", "compare", "cruxes", "glossary", "coverage", "downloads", "logs"]
    page = visit(site, "find.html?q=quinola", color_scheme=scheme)
    page.locator("#results mark").first.wait_for()
    found, home = serious(page), page.url.partition("find.html")[0]
    for name in kinds + others * (scheme == "light"):
        page.goto(f"{home}{name}.html")
        page.evaluate(
            "[...document.querySelectorAll('details')].slice(0, 9).map(d => d.open = true)"
        )
        found += serious(page)
    page.goto(f"{home}replay.html#boston--boston-nantes/witnesses/1")
    page.locator(".game").wait_for()
    assert found + serious(page) == []


def test_a_report_is_one_file_with_a_replay_of_each_game(www, visit):
    revertier = "rules: revertier\nplayers: Anne, Bruno\nAnne rolls 5-4\nAnne moves 1/6 6/10\n"
    library = Library()
    reports = check_text(f"{ILLEGAL}\n{revertier}\nrules: nonesuch\n", corpus=library, explain=True)
    (www / "report").mkdir()
    (www / "report" / "a.html").write_text(report_page(reports, library.quoter), encoding="utf-8")
    page = visit(www / "report", "a.html")
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0
    shown = page.locator(".game > p > .verdict").all_text_contents()
    assert shown == ["illegal", "legal", "unreadable"]
    cards, tables, _ = page.locator(".game").all()
    # A replay opens at the breach, with the deciding clause beside it.
    assert cards.locator(".move h3").inner_text() == f"{NAME} plays 9♥"
    assert "On est obligé de fournir" in cards.locator(".move").inner_text()
    tables.get_by_role("button", name="Anne moves").click()
    assert "Anne has 14 on 1; Anne has 1 on 10" in tables.locator("svg").get_attribute("aria-label")
    assert tables.locator("circle").count() == 11
    assert stays_text(page) and serious(page) == []
