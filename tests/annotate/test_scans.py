from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from referee.annotate import scans
from referee.annotate.importers.model import Page
from referee.annotate.importing import import_source
from referee.edition import Edition, export
from referee.edition.document import Document
from referee.edition.facsimile import lines_of
from referee.errors import RefereeError
from tests.annotate.scanned import two_pages


@pytest.fixture
def images(tmp_path):
    """Draws images, each of one grey by which it is known."""
    (folder := tmp_path / "images").mkdir()

    def images(greys, size=(20, 30)):
        for name, grey in greys.items():
            Image.new("L", size, grey).save(folder / name)
        return folder

    return images


def attached(folder, *pages, size=None):
    """Each page is its file's name and its image's. Gives the pictures, and the warnings."""
    given = {Page(image=image, size=size): Path(file) for file, image in pages}
    files, warnings = scans.attach(given, folder, "x")
    makers = (files.get(page.image.removeprefix("../")) for page in given)
    return [make and Image.open(BytesIO(make())) for make in makers], warnings


def greys(folder, *pages):
    pictures, warnings = attached(folder, *pages)
    return [each and each.convert("L").getpixel((0, 0)) for each in pictures], warnings


def test_an_image_is_known_by_the_name_in_the_file_or_by_the_files_own(images):
    folder = images({"f1.png": 10, "F2.tif": 20, "é 3.png": 30, "p4.jp2": 40, "1.png": 50})
    pages = [("1.xml", r"C:\scans\f2.tif.jpeg"), ("2.xml", "../elsewhere/f1.png")]
    pages += [("3.xml", "https://example.org/%C3%A9%203.jpg"), ("p4.alto.xml", "")]
    assert greys(folder, *pages) == ([20, 10, 30, 40], [])


def test_order_counts_only_when_the_numbers_agree_and_no_name_is_against_it(images):
    folder = images({"scan10.png": 10, "scan9.png": 9})
    iiif = [(f"{n}.xml", f"https://example.org/f{n}/full/0/scan9.png") for n in (1, 2)]
    found, [warning] = greys(folder, *iiif)
    assert found == [9, 10] and "by their order" in warning and "scan9.png" in warning
    found, warnings = greys(folder, ("a.xml", ""), ("b.xml", ""), ("c.xml", "c.tif"))
    assert found == [None] * 3 and "no image for page 3 of the import (c.tif)" in warnings[2]
    assert greys(folder, ("a.xml", "scan10.png"), ("b.xml", ""))[0] == [10, None]


def test_a_tiff_of_several_pages(images):
    folder = images({"book.png": 5})
    assert greys(folder, ("book.xml", ""), ("book.xml", ""))[0] == [None, None]
    first, second = (Image.new("L", (20, 30), grey) for grey in (10, 20))
    first.save(folder / "two.tif", save_all=True, append_images=[second])
    assert greys(folder, ("a.hocr", "two.tif"), ("a.hocr", "two.tif")) == ([10, 20], [])


def test_an_image_that_cannot_be_read_is_named(images):
    folder = images({"c.png": 30})
    Image.effect_noise((80, 80), 50).save(folder / "a.jpg")
    (folder / "a.jpg").write_bytes((folder / "a.jpg").read_bytes()[:900])
    (folder / "b.png").write_text("<svg onload='alert(1)'/>")
    found, warnings = greys(folder, ("a.xml", ""), ("b.xml", ""), ("c.xml", ""))
    assert found == [None, None, 30]
    assert "a.jpg cannot be read" in warnings[0] and "b.png is no image" in warnings[1]


def test_nothing_outside_the_folder_is_read(images, tmp_path):
    Image.new("L", (20, 30)).save(outside := tmp_path / "outside.png")
    with pytest.raises(RefereeError, match="holds no image"):
        greys(images({}), ("a.xml", "../outside.png"))
    folder = images({"z.png": 1})
    (folder / "b.png").symlink_to(outside)
    found, warnings = greys(folder, ("a.xml", str(outside)), ("b.xml", ""))
    assert found == [None, None] and "b.png is a link that leads out" in warnings[0]
    with pytest.raises(RefereeError, match="--images takes a folder"):
        greys(outside, ("a.xml", ""))


@pytest.mark.parametrize(
    ("mode", "colour", "name", "grey"),
    [
        ("1", 1, "a.tif", 255),
        ("I;16", 128 * 256, "a.tif", 128),
        ("CMYK", (0, 0, 0, 255), "a.tif", 0),
        ("RGBA", (0, 0, 0, 0), "a.tif", 255),
        ("RGB", (60, 60, 60), "a.jp2", 60),
    ],
)
def test_what_a_browser_cannot_show_is_converted(tmp_path, mode, colour, name, grey):
    Image.new(mode, (20, 30), colour).save(tmp_path / name)
    [picture], _ = attached(tmp_path, ("a.xml", ""))
    assert picture.format in ("JPEG", "PNG") and picture.convert("L").getpixel((0, 0)) == grey


def test_a_scan_may_have_any_size_but_should_have_the_pages_shape(images):
    folder = images({"a.png": 0}, size=(6000, 12))
    [picture], warnings = attached(folder, ("a.xml", ""), size=(1000, 2))
    assert (picture.size, warnings) == ((5000, 10), [])
    assert "has not the shape" in attached(folder, ("a.xml", ""), size=(1000, 3))[1][0]


@pytest.mark.parametrize("size", [(20, 30), (30, 20)])
def test_a_photograph_is_turned_as_the_ocr_saw_it(tmp_path, size):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("L", (30, 20)).save(tmp_path / "a.jpg", exif=exif)
    [picture], warnings = attached(tmp_path, ("a.xml", ""), size=size)
    assert (picture.size, picture.getexif().get(0x0112), warnings) == (size, None, [])


def places(file):
    found = (lines_of(clause, file) for clause in Document.read(file).clauses)
    return [[(line.scan.page, line.area.top, line.start) for line in lines] for lines in found]


def test_each_clause_finds_its_own_lines(tmp_path, faults):
    made = import_source(two_pages(tmp_path), tmp_path / "mine", images=tmp_path / "images")
    assert places(made.path) == [
        [("7", 100, 0)],
        [("7", 100, 0), ("7", 200, len("Celuiqui")), ("8", 100, len("Celuiquiafaitlar"))],
        [("8", 400, 0), ("8", 400, len("Six")), ("8", 400, len("Six2"))],
        [("8", 500, 0), ("8", 500, len("Sept"))],
    ]
    assert faults() == []
    tei = made.path.read_text(encoding="utf-8")
    for other in "https://example.org/0001.png", "../../images/p7.png", "../scans/y/0001.png":
        made.path.write_text(tei.replace("../scans/livre/0001.png", other), encoding="utf-8")
        assert places(made.path)[0] == []


def test_an_export_is_valid_and_its_pointers_lead_somewhere(tmp_path, validate_tei):
    pages = two_pages(tmp_path)
    for id in "shown", "withheld":
        import_source(pages, tmp_path / "mine", id=id, images=tmp_path / "images")
    file = tmp_path / "export.xml"
    file.write_text(export.to_tei(Edition([tmp_path / "mine"]), ["withheld"]), encoding="utf-8")
    document = Document.read(file)
    pointers = {each.removeprefix("#") for each in document.select("//@facs")}
    assert pointers and pointers <= document.ids
    assert document.select("//t:graphic/@url") == [f"../scans/shown/000{n}.png" for n in (1, 2)]
    validate_tei(file)
