"""A drawn page is read by Tesseract, imported, and corrected against its scan."""

from io import BytesIO

import pytest
from PIL import Image

from referee.annotate.importing import import_source
from tests.annotate import scanned

CLAUSES = [
    "Celui qui a fait la renonce doit payer à chacun des autres joueurs la somme de deux fiches, "
    "et le coup est nul.",
    "Le joueur qui demande la misère ne doit faire aucune levée.",
    "On paie les coups suivant le tarif que voici, dont les joueurs conviennent avant de "
    "commencer la partie.",
    "Demande: Petite misère; Gagnée: 16; Perdue: 20",
    "Demande: Grande misère; Gagnée: 32; Perdue: 40",
    "Demande: Misère sur table; Gagnée: [blank]; Perdue: 80",
    "Demande: Grand chelem; Gagnée: 100; Perdue: 120",
    "Celui qui donne mal perd sa donne, et met une fiche au panier.",
]
DECODED = """async () => {
  await document.querySelector("#dialog .scan image").decode();
  await new Promise(requestAnimationFrame);
}"""


@pytest.fixture(scope="module")
def recognised(tmp_path_factory):
    """The folder of the scan, and the page's ALTO and hOCR."""
    folder = tmp_path_factory.mktemp("recognised")
    scanned.draw(image := folder / "p179.tif")
    files = scanned.recognise(image, folder)
    # The scan that is kept is smaller than the one that was read, as a library's often is.
    Image.open(image).resize((1120, 1050)).save(image)
    return folder, *files


@pytest.mark.xdist_group("workbench")
def test_its_alto_and_its_hocr_give_the_drawn_text(recognised, tmp_path, clauses):
    images, *files = recognised
    made = [import_source(f, tmp_path / "mine", id=f.suffix[1:], images=images) for f in files]
    for each in made:
        assert [clause.text for clause in clauses(each.source).values()] == CLAUSES
        assert {clause.page for clause in clauses(each.source).values()} == {"179"}


def test_it_is_corrected_against_its_scan(recognised, tmp_path, bring, visit, clauses):
    expect = pytest.importorskip("playwright.sync_api").expect
    images, alto, _ = recognised
    # Two of OCR's usual slips, since Tesseract makes none on so clean a page.
    slips = alto.read_text(encoding="utf-8").replace('"levée.', '"1evée.').replace('"40"', '"A0"')
    bring(slips, "tarif.xml", images=images)
    page = visit(tmp_path / "mine", "tarif.2")
    expect(page.locator("#panel")).to_contain_text("Scan, p. 179")

    page.keyboard.press("c")
    lines, box = page.locator("#dialog .scan svg"), page.locator("#dialog textarea")
    expect(lines.locator("rect")).to_have_count(2)
    box.fill(CLAUSES[1])
    expect(lines.locator("rect").last).to_have_class("here")
    above, below = lines.bounding_box(), box.bounding_box()
    assert 0 < below["y"] - above["y"] - above["height"] < 60
    # What is shown there is the clause's own two lines, large enough for Tesseract to read again.
    page.evaluate(DECODED)
    shown = Image.open(BytesIO(lines.screenshot(style=".scan rect { display: none }")))
    shown.resize((shown.width * 2, shown.height * 2)).save(tmp_path / "shown.png")
    again = scanned.recognise(tmp_path / "shown.png", tmp_path, "--psm", "6")[0].read_text("utf-8")
    assert [word in again for word in ("demande", "aucune", "somme", "voici")] == [1, 1, 0, 0]
    page.locator("#dialog").get_by_role("button", name="Whole page").click()
    expect(lines).to_have_attribute("viewBox", "0 0 1600 1500")
    box.press("Enter")
    expect(page.locator("#status")).to_contain_text("Saved")

    for key in "jjjc":
        page.keyboard.press(key)
    expect(page.locator("#dialog-title")).to_have_text("Correct tarif.5")
    expect(lines.locator("rect")).to_have_count(1)
    page.get_by_role("textbox", name="Perdue").fill("40")
    page.locator("#dialog").get_by_label("Evidence").fill("So on the scan.")
    page.keyboard.press("Enter")
    expect(page.locator("#dialog")).to_be_hidden()
    assert [clause.text for clause in clauses("tarif").values()] == CLAUSES

    page.keyboard.press("z")
    expect(page.locator("#dialog-title")).to_have_text("The scan of page 179")
