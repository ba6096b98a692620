"""The site is built twice for all these tests: whole, and withheld with a user's corpus added."""

import threading
from pathlib import Path

import pytest
from click.testing import CliRunner

from referee.annotate.importing import import_source
from referee.cli import referee
from referee.publish import build_site, site_server, studies
from tests.annotate.scanned import two_pages

MARKUP = "<img src=x onerror=window.injected=1>"
LEAFLET = """<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
  <titleStmt><title>A leaflet &lt;/title>&lt;img src=x onerror=window.injected=1> *and* [more](x)</title></titleStmt>
  <publicationStmt><availability status="{status}"><p>Ours.</p></availability></publicationStmt>
</fileDesc></teiHeader>
<text xml:lang="fr"><body><div n="Règles"><p>
  <seg type="clause" xml:id="{id}.suivre" ana="#obligation">{words} &lt;b>toujours&lt;/b>.</seg>
  <seg type="clause" xml:id="{id}.peut-etre" ana="#permission" cert="low" resp="#suggester">On peut rire.</seg>
</p></div></body></text></TEI>"""  # noqa: E501
RULESET = f"""format = 1
title = "Club {MARKUP}"
parent = "ecarte"
sources = ["leaflet"]

[clauses."leaflet.suivre"]
function = "club:nobody_leads_a_seven"
topic = "play"
"""
# A hand of sevens then has no legal lead, so the search for witnesses fails, but not the build.
FUNCTION = """from referee.engine import Breach, judges
from referee.games.common.events import Play


@judges(Play)
def nobody_leads_a_seven(deal, play):
    if play.card.name.startswith("7") and not deal.suit_led:
        return Breach("a seven may not be led at the club")
"""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.xdist_group("site"))


@pytest.fixture(scope="session")
def www(tmp_path_factory):
    return tmp_path_factory.mktemp("www")


@pytest.fixture(scope="session")
def few_deals():
    """Ranking the cruxes on the real number of deals would take most of the tests' time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(studies, "DEALS", 10)
        patch.setattr(studies, "DEALS_IF_SLOW", 2)
        yield


@pytest.fixture(scope="session")
def site(www, few_deals):
    """The whole site, built by the command, under a prefix."""
    out = www / "some" / "prefix"
    run = CliRunner().invoke(referee, ["site", "build", "--out", str(out)], catch_exceptions=False)
    assert run.exit_code == 0, run.stderr
    assert run.stdout.endswith(f" pages in {out}\n")
    return out


@pytest.fixture(scope="session")
def withheld_site(www, site, tmp_path_factory):
    """It follows `site`, so as to find the witnesses in the cache."""
    corpus = tmp_path_factory.mktemp("corpus")
    files = {
        "corpus/leaflet.xml": LEAFLET.format(id="leaflet", status="free", words="Jamais de sept"),
        "corpus/secret.xml": LEAFLET.format(id="secret", status="restricted", words="Abracadabra"),
        "annotations/rulesets/club.toml": RULESET,
        "functions/club.py": FUNCTION,
    }
    for name, text in files.items():
        (corpus / name).parent.mkdir(parents=True, exist_ok=True)
        (corpus / name).write_text(text, encoding="utf-8")
    scanned = tmp_path_factory.mktemp("scanned")
    import_source(two_pages(scanned), corpus, images=scanned / "images", language="fr")
    free = ["annotate", "describe", "livre", "--status", "free", "--corpus", str(corpus)]
    assert CliRunner().invoke(referee, free).exit_code == 0
    return build_site(www / "withheld", public_domain_only=True, corpus=[corpus]).folder


@pytest.fixture(scope="session")
def origin(www):
    with site_server(www, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield "http://{}:{}/".format(*server.server_address)
        server.shutdown()


@pytest.fixture
def visit(browser, www, origin):
    """Opens a built file. Afterwards there has been no error, and no request outside its site."""
    contexts, faults = [], []

    def visit(folder, path, **options):
        home = f"{origin}{folder.relative_to(www).as_posix()}/"
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(60_000)
        context.on("request", lambda r: r.url.startswith(home) or faults.append(r.url))
        context.on("console", lambda said: said.type == "error" and faults.append(said.text))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        page = context.new_page()
        page.goto(home + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
