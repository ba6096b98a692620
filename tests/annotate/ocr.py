"""Small files of ALTO, PAGE and hOCR for tests, and what a reader makes of them."""

import math
import re

from lxml import etree

from referee.annotate.importers import alto, hocr, page_xml
from referee.annotate.importers.model import Line, in_clauses

HEIGHT, LETTER = 30, 14


def as_alto(layout, before="", page=""):
    return (
        f'<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#">{before}'
        f"<Layout><Page {page}>{layout}</Page></Layout></alto>"
    )


def as_page(regions):
    namespace = "http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15"
    page = '<Page imageFilename="p.tif" imageWidth="900" imageHeight="1400">'
    return f'<PcGts xmlns="{namespace}">{page}{regions}</Page></PcGts>'


def as_hocr(body, title="bbox 0 0 900 1400"):
    return f"<html><body><div class='ocr_page' title='{title}'>{body}</div></body></html>"


def block(*lines, said=""):
    """A line is its words, or else its XML."""
    strings = (
        line if "<" in line else "<SP/>".join(f'<String CONTENT="{w}"/>' for w in line.split())
        for line in lines
    )
    return f"<TextBlock {said}>{''.join(f'<TextLine>{s}</TextLine>' for s in strings)}</TextBlock>"


def typeset(*columns, tilt=0.0):
    """ALTO of texts in a type of one width. Each is a block, whose blanks give it its place."""
    blocks = ""
    for column in columns:
        blocks += "<TextBlock>"
        for n, line in enumerate(column.split("\n")):
            blocks += "<TextLine>"
            for word in re.finditer(r"\S+", line):
                x, y = word.start() * LETTER, 200 + n * 42
                x, y = x + 100 - y * math.sin(tilt), y + x * math.sin(tilt)
                size = f'WIDTH="{len(word[0]) * LETTER}" HEIGHT="{HEIGHT}"'
                blocks += f'<String CONTENT="{word[0]}" HPOS="{x}" VPOS="{y}" {size}/><SP/>'
            blocks += "</TextLine>"
        blocks += "</TextBlock>"
    return as_alto(blocks)


def region(text, said="", inside=""):
    line = f"<TextLine>{equiv(text)}</TextLine>" if text else ""
    return f"<TextRegion {said}>{inside}{line}</TextRegion>"


def equiv(text, said=""):
    return f"<TextEquiv {said}><Unicode>{text}</Unicode></TextEquiv>"


def read(text, warnings=None):
    warnings = [] if warnings is None else warnings
    if text.startswith("<html"):
        return hocr.read(etree.HTML(text), warnings)
    return (alto if text.startswith("<alto") else page_xml).read(etree.XML(text), warnings)


def shown(text, warnings=None):
    """A line, after any role. A row's cells between bars, with * on a head and any span."""

    def cell(each):
        spans = f"<{each.columns}x{each.rows}>" * (each.columns * each.rows > 1)
        return "*" * each.is_head + " ".join(in_clauses(each.content).split()) + spans

    found = []
    for each in read(text, warnings):
        if isinstance(each, Line):
            found.append(each.text if each.role == "text" else f"{each.role}: {each.text}")
        else:
            found += ("|".join(map(cell, row)) for row in each.rows)
    return found
