import json
import re
import shutil
import subprocess
import sys
import zipfile
from html import unescape
from urllib.parse import unquote, urlsplit

import lxml.html
import pytest
from lxml import etree
from PIL import Image

from referee import Library, RefereeError
from referee.edition import BUILT_IN, Edition
from referee.edition.document import Document
from referee.edition.tei import corrected, original
from referee.publish import build_site, building, cache, output, pyodide, site_server, studies
from referee.publish.contents import Contents
from tests.small import keep_only

EDITION = Edition()
WITHHELD = ("nantes", "bog-modern")
PHRASE = 8


@pytest.fixture(scope="module")
def contents():
    return Contents(Library(), public_domain_only=False)


def parsed(page):
    return lxml.html.fromstring(page.read_text(encoding="utf-8"))


def words_of(element):
    return " ".join(element.text_content().split())


@pytest.mark.parametrize("built", ["site", "withheld_site"])
def test_no_link_or_anchor_is_dead(built, request):
    site = request.getfixturevalue(built)
    pages = {path: parsed(path) for path in site.rglob("*.html")}
    anchors = {path: page.xpath("//@id") for path, page in pages.items()}
    assert [path.name for path, ids in anchors.items() if len(ids) != len(set(ids))] == []
    anchors[site / "replay.html"] += [
        id for file in site.glob("replays/*/*.json") for id in json.loads(file.read_bytes())["logs"]
    ]
    anchors[site / "check.html"] += [f"rules={path.stem}" for path in site.glob("games/*.html")]
    links = {
        (path, link)
        for path, page in pages.items()
        for link in page.xpath("//@href | //@src | //@action")
        if not (link.startswith("https://") and page.xpath("//a[@href=$link]", link=link))
    }
    index = json.loads((site / "find.json").read_bytes())
    links |= {(site / "find.html", entry["url"]) for entry in index["entries"]}
    assert len(links) > 3000
    for page, link in links:
        url = urlsplit(link)
        target = (page.parent / unquote(url.path)).resolve() if url.path else page
        assert not url.netloc and target.is_relative_to(site) and target.is_file(), (page, link)
        # A replay's address may end in a reading, and the checker's may hold a whole log.
        place = unquote(url.fragment.partition("?")[0])
        assert not place or place in anchors[target] or place.startswith("log="), (page, link)


@pytest.mark.parametrize("source", ["dictionary", "burger", "nantes", "reversis", "bog-modern"])
def test_a_source_page_holds_the_seed_and_each_corrected_clause(site, source):
    def reading(*without):
        page = parsed(site / "sources" / f"{source}.html")
        for element in [each for name in without for each in page.find_class(name)]:
            element.drop_tree()
        return page

    document = Document.read(EDITION.source_files[source])
    scanned = "".join(map(words_of, reading("ours", "lacuna", "remark").find_class("words")))
    assert scanned.replace(" ", "") == original(document.select("t:text")[0]).replace(" ", "")
    page = reading("ocr")
    for gap in page.find_class("lacuna"):
        gap.text = "[…]"
    for seg, id in zip(document.clauses, EDITION.source(source).clauses, strict=True):
        assert corrected(seg) in words_of(page.get_element_by_id(id).find_class("words")[0])


def test_every_clause_has_its_anchor_and_the_editors_words_are_marked(site):
    for source in EDITION.sources():
        page = parsed(site / "sources" / f"{source.id}.html")
        for id, clause in source.clauses.items():
            label = words_of(page.get_element_by_id(id).find(".//summary"))
            assert label.startswith(clause.kind)
            assert clause.status == "stated" or label.endswith(clause.status)


def test_a_game_page_teaches_the_game_with_its_tariff_and_then_gives_the_clauses(site):
    page = parsed(site / "games" / "boston.html")
    headings = [heading.text for heading in page.xpath("//article//h2")]
    order = [
        "The deal",
        "The bidding",
        "The play",
        "The payments",
        "A deal worked out",
        "The clauses",
    ]
    assert headings[:6] == order
    assert len(page.xpath("//*[contains(@class, 'summary')]//li")) == 3
    (row,) = page.xpath("//tr[th='independance-8' and td[1]='belle']")
    assert [words_of(cell) for cell in row[-6:]] == ["32", "40", "48", "56", "64", "144"]
    assert page.xpath("//*[@data-table]")
    assert page.xpath("//a[@class='to-table']/@href") == ["../check.html#rules=boston"]
    nantes = parsed(site / "games" / "boston-nantes.html")
    signs = nantes.xpath("//a[starts-with(@aria-label, 'Clause boston.art18.follow-suit')]")
    assert {sign.text for sign in signs} == {"‡"}


def test_a_clause_on_a_game_page_follows_the_words_that_say_whom_it_concerns(site):
    for id in "boston", "boston-nantes-later":
        page = parsed(site / "games" / f"{id}.html")
        clauses = " ".join(map(words_of, page.find_class("clauses")))
        before = clauses.partition("He has the right not to follow")[0][-250:]
        assert "four aces" in before


def test_the_home_page_shows_a_clause_its_function_and_a_verdict_that_cites_it(site):
    clause, function, verdict = map(words_of, parsed(site / "index.html").find_class("glance")[0])
    assert "Je passe" in clause
    assert "def no_bid_after_a_pass" in function
    assert "illegal Anne has passed and may no longer bid" in verdict


def test_the_cruxes_are_ranked(site):
    effects = [
        int(words_of(each)[:-1] or 0) for each in parsed(site / "cruxes.html").find_class("effect")
    ]
    assert effects == sorted(effects, reverse=True) and effects[0] > effects[-1]


def test_the_whole_manual_is_in_the_navigation_with_the_api_reference(site):
    page = parsed(site / "api.html")
    listed = set(page.xpath("//nav//a/@href"))
    assert {f"{path.stem}.html" for path in BUILT_IN.glob("site/docs/*.md")} <= listed
    assert (
        "def check_text(" in page.get_element_by_id("referee.check_text").getnext().text_content()
    )


def test_the_checkers_zip_tells_an_encoding_with_nothing_else_installed(site, tmp_path):
    if not (site / "pyodide").is_dir():
        pytest.skip("needs npm, to obtain Pyodide")
    shutil.unpack_archive(site / "pyodide" / "referee.zip", tmp_path)
    assert "Babel Team" in (tmp_path / "babel" / "LICENSE").read_text()
    assert "MIT" in (tmp_path / "charset_normalizer" / "LICENSE").read_text()
    code = """if True:
        import sys, referee.live.serving, referee.encoding
        print(referee.encoding.encoding_of(sys.stdin.buffer.read()))
    """
    log = "players: Анна, Борис, Вера, Григорий\nАнна пасует\n".encode("cp1251")
    command = [sys.executable, "-S", "-E", "-c", code]
    done = subprocess.run(command, cwd=tmp_path, input=log, capture_output=True)
    assert done.stdout.split() == [b"cp1251"], done.stderr


def everything_in(site):
    """Each file's text, and that of each file in the checker's zip, without markup or escapes."""
    for path in site.rglob("*"):
        if path.suffix == ".html":
            yield (
                path.name,
                unescape(re.sub(r"</?(a|span|mark)\b[^>]*>", "", path.read_text("utf-8"))),
            )
        elif path.name == "referee.zip":
            with zipfile.ZipFile(path) as archive:
                yield from (
                    (name, archive.read(name).decode(errors="replace"))
                    for name in archive.namelist()
                )
        elif path.is_file() and path.parent.name != "pyodide":
            yield path.name, path.read_text("utf-8", "replace").replace("\\n", " ")


def phrases(text):
    words = re.findall(r"\w+", text.lower())
    return set(zip(*(words[n:] for n in range(PHRASE)), strict=False))


def test_withheld_words_are_nowhere(site, withheld_site):
    secret, free = set(), set()
    for clause in EDITION.clauses().values():
        own = phrases(clause.text) | phrases(clause.translation)
        (secret if clause.source in WITHHELD else free).update(own)
    for source in WITHHELD:
        secret |= phrases(original(Document.read(EDITION.source_files[source]).select("t:text")[0]))
    secret -= free

    def leaks(built):
        found = ((name, secret & phrases(text)) for name, text in everything_in(built))
        return {name: sorted(map(" ".join, each))[:5] for name, each in found if each}

    assert leaks(withheld_site) == {}
    # The same search does find them where they are not withheld.
    assert {"nantes.html", "find.json", "edition.xml", "edition.json"} <= leaks(site).keys()
    for word in "abracadabra", "недобросовестный":
        assert [name for name, text in everything_in(withheld_site) if word in text.lower()] == []


def test_a_withheld_clause_keeps_its_id_summary_and_code(withheld_site):
    row = parsed(withheld_site / "sources" / "nantes.html").get_element_by_id("nantes.pool.stake")
    panel = parsed(withheld_site / "clauses" / "nantes.pool.stake.html")
    assert "Each player's stake." in words_of(row) and "def " in words_of(panel)
    assert "nantes" not in (withheld_site / "glossary" / "levee.html").read_text("utf-8")
    tei = etree.parse(withheld_site / "downloads" / "edition.xml")
    assert tei.xpath("//*[@xml:id='nantes.pool.stake']")


def test_a_users_source_and_ruleset_get_their_pages(withheld_site):
    page = parsed(withheld_site / "sources" / "leaflet.html")
    title = "A leaflet </title><img src=x onerror=window.injected=1> *and* [more](x)"
    assert words_of(page.find(".//h1")) == f"{title}¶"
    rule, suggestion = map(page.get_element_by_id, ("leaflet.suivre", "leaflet.peut-etre"))
    assert "Jamais de sept <b>toujours</b>." in words_of(rule)
    panel = parsed(withheld_site / "clauses" / "leaflet.suivre.html")
    assert "def nobody_leads_a_seven" in words_of(panel)
    assert words_of(suggestion.find(".//summary")) == "suggested: permission"
    assert "Jamais de sept" in words_of(parsed(withheld_site / "games" / "club.html"))
    assert (withheld_site / "compare" / "ecarte--club.html").is_file()
    for path in withheld_site.rglob("*.html"):
        assert "<img src=x" not in path.read_text(encoding="utf-8"), path


def test_a_users_scans_are_copied_into_the_site(withheld_site):
    page = withheld_site / "sources" / "livre.html"
    pictures = [page.parent / each for each in parsed(page).xpath("//*[@class='leaf']//img/@src")]
    assert [Image.open(picture).size for picture in pictures] == [(90, 120), (90, 120)]


def test_no_path_of_this_machine_is_published(withheld_site, www):
    for name, text in everything_in(withheld_site):
        assert f"{BUILT_IN}/" not in text and str(www.parent) not in text, name


def test_a_second_build_finds_every_result_in_the_cache(site, contents):
    said = []
    assert studies.study(contents, said.append).families and said == []


def test_a_result_depends_on_its_rulesets_and_not_on_translations(contents, monkeypatch):
    def key():
        return cache.digest(*studies._inputs(contents, studies.Task(("whist", "whist-mort"), 0)))

    before, clauses = key(), contents.library.edition.source("burger").clauses
    clause = clauses["whist.invite"]
    monkeypatch.setitem(clauses, clause.id, clause._replace(translation="Other words."))
    assert key() == before
    monkeypatch.setitem(contents.plans, "whist", contents.plans["whist-mort"])
    assert key() != before


def test_without_npm_the_rest_is_built_and_the_remedy_is_given(tmp_path, monkeypatch):
    keep_only(monkeypatch, "ecarte")
    monkeypatch.setattr(pyodide, "cache_folder", lambda: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    built = build_site(tmp_path / "site")
    (warning,) = built.warnings
    assert "npm is not installed" in warning and "install npm" in warning
    assert "install npm" in words_of(parsed(built.folder / "check.html"))
    assert "The exchange" in words_of(parsed(built.folder / "games" / "ecarte.html"))


def test_a_dead_link_in_the_manual_stops_the_build(tmp_path):
    building._write(tmp_path, {"mkdocs.yml": "site_name: x", "docs/index.md": "[a](gone.md)"})
    with pytest.raises(RefereeError, match=r"gone\.md"):
        building._run_mkdocs(tmp_path)


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(RefereeError, match="files that no build made"):
        build_site(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    building._write(tmp_path, {"old/a/gone.html": "", "old/index.html": "1", "new/index.html": "2"})
    out = tmp_path / "out"
    output.install(tmp_path / "old", out)
    (out / "CNAME").write_text("mine")
    output.install(tmp_path / "new", out)
    assert sorted(path.name for path in out.iterdir()) == [".referee-site", "CNAME", "index.html"]
    assert (out / "index.html").read_text() == "2"


def test_the_server_is_on_loopback_and_says_when_its_port_is_taken(tmp_path):
    with site_server(tmp_path, 0) as server:
        assert server.server_address[0] == "127.0.0.1"
        with pytest.raises(RefereeError, match="cannot serve on port"):
            site_server(tmp_path, server.server_port)
