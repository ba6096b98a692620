"""Scanned pages for tests, such as one that is drawn here and read by Tesseract."""

import os
import shutil
import subprocess

import pytest
from PIL import Image, ImageDraw, ImageFont

FONT = "DejaVuSerif.ttf"
PROSE = [
    "Celui qui a fait la renonce doit payer à chacun des",
    "autres joueurs la somme de deux fiches, et le coup",
    "est nul. Le joueur qui demande la misère ne doit faire",
    "aucune levée. On paie les coups suivant le tarif que",
    "voici, dont les joueurs conviennent avant de com-",
    "mencer la partie.",
]
TARIFF = [
    ("Demande", "Gagnée", "Perdue"),
    ("Petite misère", "16", "20"),
    ("Grande misère", "32", "40"),
    ("Misère sur table", "", "80"),
    ("Grand chelem", "100", "120"),
]
CLOSE = ["Celui qui donne mal perd sa donne, et met une fiche", "au panier."]


def draw(path):
    try:
        font = ImageFont.truetype(FONT, 44)
    except OSError:
        pytest.skip(f"the font {FONT} is not installed")
    page = Image.new("L", (1600, 1500), 245)
    pen = ImageDraw.Draw(page)
    pen.text((800, 70), "— 179 —", font=font, anchor="ma")
    for n, line in enumerate(PROSE):
        pen.text((170, 200 + 66 * n), line, font=font)
    for n, (name, *figures) in enumerate(TARIFF):
        pen.text((230, 680 + 70 * n), name, font=font)
        for right, figure in zip((1010, 1330), figures, strict=True):
            pen.text((right, 680 + 70 * n), figure, font=font, anchor="ra")
    for n, line in enumerate(CLOSE):
        pen.text((170, 1130 + 66 * n), line, font=font)
    page.save(path, dpi=(300, 300))


def recognise(image, folder, *options):
    """Write the ALTO and the hOCR of an image into `folder`."""
    if not shutil.which("tesseract"):
        pytest.skip("tesseract is not installed")
    command = ["tesseract", image, folder / image.stem, "-l", "fra", *options, "alto", "hocr"]
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if "Failed loading language" in done.stderr:
        pytest.skip("tesseract has no French")
    done.check_returncode()
    return folder / f"{image.stem}.xml", folder / f"{image.stem}.hocr"


def two_pages(folder):
    """A folder of two pages of ALTO, with blank scans in `images`. A word runs on between them."""
    pages = {
        7: [["On donne les cartes. Celui qui"], ["a fait la re-"]],
        8: [["nonce paie."], [], ["Coup", "Gagné", "Perdu"], ["Six", "2", "4"], ["Sept", "", "8"]],
    }
    for name in "livre", "images":
        (folder / name).mkdir()
    for number, lines in pages.items():
        text = "".join(
            f'<TextLine><String CONTENT="{words}" HPOS="{300 * column}" VPOS="{100 * row}" '
            f'WIDTH="{14 * len(words)}" HEIGHT="50"/></TextLine>'
            for row, line in enumerate(lines, 1)
            for column, words in enumerate(line)
        )
        page = f'<Page PRINTED_IMG_NR="{number}" WIDTH="900" HEIGHT="1200">'
        alto = f"<alto><Layout>{page}<TextBlock>{text}</TextBlock></Page></Layout></alto>"
        (folder / "livre" / f"p{number}.xml").write_text(alto, encoding="utf-8")
        Image.new("L", (90, 120), 240).save(folder / "images" / f"p{number}.png")
    return folder / "livre"
