"""The classes of TEI's elements, by their names alone. What is in none of them is inline."""

from referee.edition.tei import Element

_DIVISIONS = """text group front body back floatingText div sp spGrp lg list listBibl titlePage
    docTitle epigraph argument postscript castList castGroup set prologue epilogue performance
    sourceDoc surfaceGrp surface"""
_PARAGRAPHS = """p ab head item titlePart byline dateline salute signed trailer opener closer
    docEdition docImprint imprimatur castItem u entry entryFree headLabel headItem table row cell"""
# These are blocks where they stand between blocks, and inline among words.
_EITHER = "stage quote q cit said bibl label speaker docAuthor docDate note fw figure eg"
# An encoder's words and data, which are no part of the text.
_NO_TEXT = """index interp interpGrp span spanGrp fs certainty precision respons binaryObject
    listApp listTranspose timeline linkGrp figDesc desc graphic media"""

DIVISIONS, EITHER = frozenset(_DIVISIONS.split()), frozenset(_EITHER.split())
BLOCKS, NO_TEXT = DIVISIONS | frozenset(_PARAGRAPHS.split()), frozenset(_NO_TEXT.split())
ALTERNATIVES = ("choice", "app", "subst")
BREAKS = ("pb", "lb", "cb", "l", "line")
# Words that interrupt a sentence, and so never touch its own.
INTERRUPTIONS = ("note", "witDetail", "fw", "figure", "speaker")


def is_in(element: Element, *tags: str) -> bool:
    return (parent := element.getparent()) is not None and parent.tag in tags


def is_block(element: Element) -> bool:
    if element.tag == "zone":  # but not the zone of a single line
        return len(element.findall(".//line")) != 1
    return element.tag in BLOCKS or (element.tag in EITHER and is_in(element, *DIVISIONS))


def is_editorial(element: Element) -> bool:
    if element.tag in ("note", "witDetail"):
        return "resp" in element.attrib or element.get("type", "").startswith("editor")
    return element.tag in ("corr", "reg", "expan", "supplied")
