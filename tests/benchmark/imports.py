"""How the time of an import grows from 400 sentences to 4,000, in each format.

Run `python -m tests.benchmark.imports` on an idle machine.
"""

import tempfile
import time
from collections import defaultdict
from html import escape
from pathlib import Path
from textwrap import wrap

from referee.annotate.importing import import_source
from referee.annotate.suggest.tokens import analysed
from tests.benchmark.books import SIZES, report, sentences

ROUNDS, SENTENCES_A_PAGE = 3, 20
TARIFF = [("Petite misère", "16", "32"), ("Grande misère", "32", "64")]


def pages_of(size):
    """Each page has five paragraphs, as lists of printed lines."""
    found = sentences(size)
    paragraphs = [wrap(" ".join(found[n : n + 4]), 70) for n in range(0, size, 4)]
    step = SENTENCES_A_PAGE // 4
    return [paragraphs[n : n + step] for n in range(0, len(paragraphs), step)]


def each(pattern, items):
    return "".join(pattern.format(item) for item in items)


def table(tag, row, cell):
    rows = (each(f"<{cell}>{{}}</{cell}>", cells) for cells in TARIFF)
    return f"<{tag}>{each(f'<{row}>{{}}</{row}>', rows)}</{tag}>"


def as_text(number, page):
    rows = ["    ".join(cells) for cells in TARIFF]
    return f"{number}\nLE JEU\n" + each("{}\n\n", map("\n".join, [*page, rows])) + "\f"


def as_html(number, page):
    prose = each("<p>{}</p>", (escape("\n".join(lines)) for lines in page))
    return f'<p><span class="pagenum">[{number}]</span></p>{prose}{table("table", "tr", "td")}'


def as_tei(number, page):
    prose = each("<p>{}</p>", (each("<lb/>{}", map(escape, lines)) for lines in page))
    return f'<pb n="{number}"/>{prose}{table("table", "row", "cell")}'


def laid_out(page, block, line):
    """Each line is 40 units below the last."""
    heights = iter(range(100, 100_000, 40))
    return "".join(
        block.format("".join(line(escape(text), next(heights)) for text in lines)) for lines in page
    )


def as_alto(number, page):
    def line(text, top):
        words = each('<String CONTENT="{}"/><SP/>', text.split())
        return f'<TextLine HPOS="100" VPOS="{top}" WIDTH="1400" HEIGHT="30">{words}</TextLine>'

    blocks = laid_out(page, "<TextBlock>{}</TextBlock>", line)
    return f'<Page PRINTED_IMG_NR="{number}"><PrintSpace>{blocks}</PrintSpace></Page>'


def as_page_xml(number, page):
    def line(text, top):
        place = f'<Coords points="100,{top} 1500,{top + 30}"/>'
        return f"<TextLine>{place}<TextEquiv><Unicode>{text}</Unicode></TextEquiv></TextLine>"

    return f"<Page>{laid_out(page, '<TextRegion>{}</TextRegion>', line)}</Page>"


def as_hocr(number, page):
    def line(text, top):
        return f'<span class="ocr_line" title="bbox 100 {top} 1500 {top + 30}">{text}</span>\n'

    blocks = laid_out(page, '<p class="ocr_par">{}</p>', line)
    return f'<div class="ocr_page" title="lpageno {number}">{blocks}</div>'


# The ending of a file, what stands round its pages, and a page.
FORMATS = {
    "plain text": (".txt", "{}", as_text),
    "HTML": (".html", "<html><body>{}</body></html>", as_html),
    "TEI": (".xml", "<TEI><teiHeader/><text><body>{}</body></text></TEI>", as_tei),
    "ALTO": (".xml", "<alto><Layout>{}</Layout></alto>", as_alto),
    "PAGE XML, a file for each page": (".xml", "<PcGts>{}</PcGts>", as_page_xml),
    "hOCR": (".hocr", "<html><body>{}</body></html>", as_hocr),
}


def written(home, name, size):
    suffix, whole, page = FORMATS[name]
    pages = [page(number, each) for number, each in enumerate(pages_of(size), 1)]
    folder = Path(tempfile.mkdtemp(dir=home))
    for number, text in enumerate(pages if page is as_page_xml else ["".join(pages)]):
        (folder / f"p{number}{suffix}").write_text(whole.format(text), encoding="utf-8")
    return folder if page is as_page_xml else folder / f"p0{suffix}"


def main():
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        books = {(name, size): written(home, name, size) for name in FORMATS for size in SIZES}
        for _ in range(ROUNDS):
            for (name, size), book in books.items():
                analysed.cache_clear()
                start = time.process_time()
                made = import_source(book, tempfile.mkdtemp(dir=home), id="book", language="fr")
                times[name, size].append((time.process_time() - start) * 1000)
                assert made.clauses >= 0.9 * size
    report("An import, in ms of CPU", times)


if __name__ == "__main__":
    main()
