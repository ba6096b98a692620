"""ALTO, PAGE and hOCR. What a reader gives is held against what the page shows."""

import re
from unicodedata import normalize

import pytest
from lxml import etree

from referee.annotate.importers.layout import pages
from referee.annotate.importers.model import Box
from referee.annotate.importing import import_source
from referee.edition import Edition
from referee.edition.document import Document
from referee.edition.tei import original
from referee.errors import RefereeError
from tests.annotate.ocr import as_alto, as_hocr, as_page, block, equiv, read, region, shown


@pytest.fixture
def texts(bring, clauses):
    def texts(content, name="x.xml"):
        made = bring(content, name, language="fr")
        return [clause.text for clause in clauses(made.source).values()]

    return texts


FIRST = '<String CONTENT="Celui"/><SP/><String CONTENT="qui"/><SP/><String CONTENT="{}" {}/>{}'
PART = 'SUBS_TYPE="HypPart{}" SUBS_CONTENT="renonce"'


@pytest.mark.parametrize(
    ("first", "hyphen", "parts"),
    [
        ("re-", '<HYP CONTENT="-"/>', (1, 2)),
        ("re", "", (1, 2)),
        ("re", "", (1,)),
        ("re", '<HYP CONTENT="-"/>', (2,)),
        ("re", '<HYP CONTENT="45"/>', ()),
        ("re", '<HYP CONTENT="\xad"/>', ()),
        ("re", "<HYP/>", ()),
        ("re¬", "", ()),
        ("re\xad", "", ()),
        ("re-", "", ()),
    ],
)
def test_every_way_of_breaking_a_word(texts, first, hyphen, parts):
    one, two = (PART.format(n) * (n in parts) for n in (1, 2))
    second = f'<String CONTENT="nonce" {two}/><SP/><String CONTENT="paie."/>'
    page = as_alto(block(FIRST.format(first, one, hyphen), second))
    assert texts(page) == ["Celui qui renonce paie."]


def test_a_second_half_is_not_joined_to_a_word_that_is_whole(texts):
    second = f'<String CONTENT="nonce" {PART.format(2)}/><SP/><String CONTENT="paie."/>'
    assert texts(as_alto(block("Celui qui", second))) == ["Celui qui nonce paie."]


def test_a_word_runs_on_past_the_next_pages_running_head(texts):
    second = f'<String CONTENT="nonce" {PART.format(2)}/><SP/><String CONTENT="paie."/>'
    turn = f'</Page><Page PRINTED_IMG_NR="8"><TopMargin>{block("LE BOSTON")}</TopMargin>'
    page = as_alto(block(FIRST.format("re", PART.format(1), "")) + turn + block(second))
    assert texts(page) == ["Celui qui renonce paie."]


def test_the_order_of_reading_in_alto():
    c, a, b = (block(name, said=f'ID="{name}"') for name in "cab")
    refs = '<ElementRef REF="a"/><OrderedGroup><ElementRef REF="b c"/></OrderedGroup>'
    order = f"<ReadingOrder><OrderedGroup>{refs}</OrderedGroup></ReadingOrder>"
    assert shown(as_alto(c + a + b, order)) == ["a", "b", "c"]
    assert shown(as_alto(c + block("d") + a + b, order)) == ["a", "b", "c", "d"]
    chained = c + a.replace("ID=", 'IDNEXT="b" ID=') + b.replace("ID=", 'IDNEXT="c" ID=')
    assert shown(as_alto(chained)) == ["a", "b", "c"]
    assert shown(as_alto(chained.replace('ID="c"', 'ID="c" IDNEXT="a"'))) == ["c", "a", "b"]
    lines = "".join(f'<TextLine ID="{n}"><String CONTENT="{n}"/></TextLine>' for n in "ca")
    assert shown(as_alto(f"<TextBlock>{lines}</TextBlock>{b}", order)) == ["a", "b", "c"]


def test_margins_stand_apart(texts):
    top, left, foot = block("LE BOSTON", "12"), block("Des paiements"), block("Tome II")
    page = as_alto(
        f"<TopMargin>{top}</TopMargin><LeftMargin>{left}</LeftMargin>"
        f"<BottomMargin>{foot}</BottomMargin><PrintSpace>{block('fiches à chacun.')}</PrintSpace>"
    )
    assert shown(page) == [
        *("header: LE BOSTON", "pageNum: 12", "margin: Des paiements"),
        *("fiches à chacun.", "footer: Tome II"),
    ]
    assert read(page)[0].page.number == "12"
    assert texts(page) == ["fiches à chacun."]


@pytest.mark.parametrize(
    ("label", "role"),
    [
        ("MarginTextZone", "margin"),
        ("MarginTextZone:note#2", "note"),
        ("MainZone:column#1", "text"),
        ("MainZone-Head", "head"),
        ("RunningTitleZone", "header"),
        ("NumberingZone:page", "pageNum"),
        ("NumberingZone:other", "text"),
        ("QuireMarksZone:catchwords", "catch"),
        ("signature-mark", "sig"),
        ("TitlePageZone", "text"),
        ("marginal-gains", "text"),
    ],
)
def test_a_zones_type(label, role):
    tags = f'<Tags><OtherTag ID="T" LABEL="{label}"/></Tags>'
    assert read(as_alto(block("mot", said='TAGREFS="T"'), tags))[0].role == role
    custom = f'type="paragraph" custom="readingOrder {{index:0;}} structure {{type:{label};}}"'
    assert read(as_page(region("mot", custom)))[0].role == role


def test_the_made_cases_come_out_as_stated(data, tmp_path):
    expected = {
        "alto-hyp-double": ["Celui qui a fait la renonce paie."],
        "alto-subs-only": ["Celui qui a fait la renonce paie."],
        "alto-order": ["On donne les cartes en premier.", "Ensuite on joue les cartes."],
        "alto-margins": ["fiches à chacun des joueurs."],
        "alto-zone": [
            "Celui qui renonce doit payer à chacun des autres joueurs la somme de deux fiches."
        ],
        "alto-table": ["Petite misère; 16", "Grande misère; 32"],
    }
    if not (cases := data.parent / "cases" / "imports").is_dir():
        pytest.skip("needs the cases that stand beside the outside data")
    for id in expected:
        import_source(cases / f"{id}.xml", tmp_path, language="fr")
    edition = Edition([tmp_path])
    assert {
        id: [c.text for c in edition.source(id).clauses.values()] for id in expected
    } == expected


def test_boxes_are_kept_in_the_pages_own_unit_or_not_at_all():
    unit = "<Description><MeasurementUnit>mm10</MeasurementUnit></Description>"
    line = '<String CONTENT="mot" HPOS="10" VPOS="20,5" WIDTH="300" HEIGHT="40"/>'
    [found] = read(as_alto(block(line), unit, 'WIDTH="1000" HEIGHT="1800"'))
    assert (found.page.size, found.start.box) == ((1000, 1800), Box(10, 20.5, 310, 60.5))
    [found] = read(as_alto(block(line), unit), warnings := [])
    assert found.start.box is None and "not measured in pixels" in warnings[0]
    for bad in "NaN", "inf", "", "ten":
        assert read(as_alto(block(line.replace("300", bad))))[0].start.box is None


def test_words_in_no_line_and_words_in_two_parts():
    loose = '<TextBlock><String CONTENT="sans"/><String CONTENT="ligne"/></TextBlock>'
    assert shown(as_alto(loose)) == ["sans ligne"]
    string = '<String CONTENT="{}" HPOS="{}" VPOS="0" WIDTH="30" HEIGHT="30"/>'.format
    line = string("l'", 0) + string("as", 30) + "<SP/>" + string("1", 70) + string("2", 112)
    assert shown(as_alto(block(line))) == ["l'as 1 2"]


def test_other_readings_and_styles_are_owned_to():
    others = (
        as_alto(block('<String CONTENT="deux"><ALTERNATIVE>dix</ALTERNATIVE></String>')),
        as_page(region("", inside=equiv("dix", 'index="2"') + equiv("deux", 'index="1"'))),
        as_hocr(
            "<span class='ocr_line'>d<span class='alternatives'>\n<ins class='alt'>eu</ins>\n"
            "<del class='alt'>i</del>\n</span>x</span>"
        ),
    )
    for page in others:
        assert (shown(page, warnings := []), warnings) == (["deux"], [pages.OTHER_READINGS])
    shown(as_alto(block('<String CONTENT="deux" STYLE="italics"/>')), warnings := [])
    assert warnings == [pages.STYLES]


def test_a_reader_that_would_lose_a_word_refuses():
    with pytest.raises(RefereeError, match="4 of its characters would be lost"):
        read(as_alto(block("dans la page"), '<String CONTENT="hors"/>'))


def test_the_order_of_reading_in_page():
    refs = '<RegionRefIndexed index="10" regionRef="c"/><RegionRefIndexed index="2" regionRef="a"/>'
    inner = '<UnorderedGroupIndexed index="3"><RegionRef regionRef="b"/></UnorderedGroupIndexed>'
    order = f"<ReadingOrder><OrderedGroup>{refs}{inner}</OrderedGroup></ReadingOrder>"
    regions = "".join(region(name, f'id="{name}"') for name in "cbda")
    page = as_page(order + regions + region("7", 'type="page-number"'))
    assert shown(page, warnings := []) == ["pageNum: 7", "a", "b", "d", "c"]
    assert "reading order leaves out" in warnings[0]
    index = 'custom="readingOrder {{index:{};}}"'.format
    assert shown(as_page(region("b", index(1)) + region("a", index(0)))) == ["a", "b"]


def test_text_is_read_at_whatever_level_page_gives_it():
    glyphs = "".join(f"<Glyph>{equiv(letter)}</Glyph>" for letter in "as")
    words = f"<Word>{equiv('un')}</Word><Word>{glyphs}</Word>"
    assert shown(as_page(region("", inside=f"<TextLine>{words}</TextLine>"))) == ["un as"]
    corrected = f"<TextLine>{words}{equiv('un roi')}</TextLine>{equiv('un as')}"
    assert shown(as_page(region("", inside=corrected)), warnings := []) == ["un roi"]
    assert "lines are read" in warnings[0]
    empty = '<TextLine><Coords><Point x="1" y="2"/><Point x="8" y="9"/></Coords></TextLine>'
    found = read(as_page(region("", inside=empty * 2 + equiv("un as\net un roi"))))
    assert [(line.text, line.start.box) for line in found] == [
        ("un as", Box(1, 2, 8, 9)),
        ("et un roi", Box(1, 2, 8, 9)),
    ]


def test_a_drop_capital_begins_the_line_beside_it():
    def placed(text, points, kind="paragraph"):
        line = f'<TextLine><Coords points="{points}"/>{equiv(text)}</TextLine>'
        return region("", f'type="{kind}"', line)

    lines = placed("Titre", "0,0 500,40") + placed("E joueur", "90,100 500,140")
    lines += placed("donne.", "90,145 500,185")
    page = as_page(placed("L", "0,100 80,190", "drop-capital") + lines)
    assert shown(page) == ["Titre", "LE joueur", "donne."]
    too_low = placed("L", "0,140 80,190", "drop-capital") + placed("ES rois", "90,100 500,140")
    assert shown(as_page(too_low + placed("paient.", "90,145 500,185"))) == ["LES rois", "paient."]
    page = page.replace(">L<", ">A<").replace("E joueur", "la fin, on")
    assert shown(page, warnings := [])[1] == "A la fin, on" and "read as a word" in warnings[0]


def test_hocr_by_its_classes_and_properties():
    word = "<span class='ocrx_word' title='bbox {1} {2} {3} {4}'>{0}</span>".format
    letters = "".join(f"\n <span class='ocrx_cinfo'>{each}</span>" for each in "roi")
    page = as_hocr(
        "<div class='ocr_header'><span class='ocr_line'>LE BOSTON</span></div>"
        "<div><p class='ocr_par' title='order 2'>sans<br>ligne<!-- rien --></p>"
        "<p class='ocr_par' title='order 1'>"
        f"<span class='ocr_caption' title='bbox 0 0 90 20; x_size 20'>{word(1, 0, 0, 9, 20)}"
        f"{word(2, 14, 0, 25, 20)}, {word(letters, 30, 0, 90, 20)}</span></p></div>"
        f"<p>{word('a', 50, 40, 59, 60)}{word('b', 65, 40, 75, 60)}{word('c', 0, 70, 9, 90)}</p>",
        'image "a;b.png"; lpageno "xii"; bbox 0 0 900 1400',
    )
    assert shown(page) == ["header: LE BOSTON", "1 2, roi", "sans", "ligne", "a b", "c"]
    first = read(page)[0].page
    assert (first.image, first.number, first.size) == ("a;b.png", "xii", (900, 1400))


def test_a_page_with_no_words_is_still_a_page():
    found = read(as_alto(f"{block('un')}</Page><Page></Page><Page>{block('deux')}"))
    assert [(line.text, bool(line.page)) for line in found] == [("un", 1), ("", 1), ("deux", 1)]


@pytest.mark.parametrize("form", ["alto", "page", "hocr"])
def test_other_line_ends_encodings_and_spacing_change_nothing(texts, form):
    lines = "Le joueur qui a écarté doit four-", "nir à la couleur demandée."
    page = {
        "alto": as_alto(block(*lines)),
        "page": as_page(region(lines[1], inside=f"<TextLine>{equiv(lines[0])}</TextLine>")),
        "hocr": as_hocr("".join(f"<span class='ocr_line'>{line}</span>" for line in lines)),
    }[form]
    spaced = page.replace("><", ">\r\n\t <").replace("a é", "a \r\n\t é")
    declared = '<?xml version="1.0" encoding="{}"?>\n{}'.format
    variants = [
        spaced.encode("utf-8-sig"),
        normalize("NFD", page).encode(),
        declared("UTF-16", spaced).encode("utf-16"),
        declared("ISO-8859-1", page).encode("latin-1"),
        page.encode("ascii", "xmlcharrefreplace"),
    ]
    for n, variant in enumerate(variants):
        assert texts(variant, f"x{n}.xml") == [
            "Le joueur qui a écarté doit fournir à la couleur demandée."
        ]


def test_the_outside_files_come_in_with_their_words_in_order(data, tmp_path, validate_tei):
    paths = {
        "imports/alto_transcribus.xml": "//@CONTENT",
        "imports/gallicorpora-bpt6k1281160s_f17.xml": "//@CONTENT",
        "imports/tesseract-v3.xml": "//@CONTENT",
        "texts/henriade_1728_p4.alto.xml": "//@CONTENT",
        "imports/lorem-ipsum-scan.gt.page.xml": "//*[local-name()='Unicode']/text()",
        "imports/hocr_hyphen.html": "//*[@class='ocrx_word']/text()",
    }
    made = {name: import_source(data / name, tmp_path) for name in paths}
    for name, path in paths.items():
        given = normalize("NFC", " ".join(etree.parse(data / name).xpath(path)))
        words = original(Document.read(made[name].path).select("t:text")[0]).split()
        if "gallicorpora" in name:  # The file has its drop capital first.
            given = given.removeprefix("V ").replace("Oicy", "VOicy")
        order = sorted if "transcribus" in name else list  # It gives a table by its columns.
        assert order(words) == order(given.replace("\xad", "-").split())
    validate_tei(*(each.path for each in made.values()))
    rows = list(Edition([tmp_path]).source("alto-transcribus").clauses.values())
    assert [re.findall(r": (\d+|»)", row.text) for row in rows] == [
        *(["5", "»", "»"], ["»", "3", "»"], ["»", "2", "»"], ["»", "4", "2"]),
        *(["»", "1", "10"], ["20", "»", "»"], ["25", "10", "12"]),
    ]
    assert rows[1].text.startswith("Tonte des brebis") and "prix d'argent: »" in rows[1].text
