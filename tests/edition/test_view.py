import pytest
from lxml import etree

from referee.edition.tei import TEI, corrected, original, parse
from referee.edition.view import View

P = etree.fromstring(
    '<p xmlns="http://www.tei-c.org/ns/1.0">\n <label>1.</label> <seg>Un <!-- c -->'
    "<choice><sic>aulre</sic><corr>autre</corr></choice>\n  <fw>BOST</fw> jeu "
    "<supplied>de 52</supplied></seg> <gap><desc>A table</desc></gap> </p>"
)


def test_the_two_readings():
    assert View.original(P).text == "1. Un aulre BOST jeu"
    assert View.corrected(P).text == "Un autre jeu [de 52] […]"


def test_a_character_leads_to_its_node():
    view = View.corrected(P)
    assert view.position(4) == (P.find(f".//{TEI}corr"), "text", 1)
    assert view.position(10) == (P.find(f".//{TEI}fw"), "tail", 2)
    assert view.position(10).element is P.find(TEI + "seg")
    assert view.position(14)[:2] == (P.find(f".//{TEI}supplied"), "mark")
    with pytest.raises(IndexError):
        view.position(len(view.text))


def test_an_element_leads_to_its_characters():
    view = View.corrected(P)
    assert view.span(P.find(TEI + "seg")) == (0, 20)
    assert view.span(P.find(f".//{TEI}choice")) == (3, 8)
    assert view.span(P.find(f".//{TEI}sic")) is None


@pytest.mark.parametrize(
    ("view_of", "read"), [(View.original, original), (View.corrected, corrected)]
)
def test_every_character_of_the_corpus_leads_back(built_in, view_of, read):
    for path in built_in.files("corpus/*.xml"):
        text = parse(path).find(TEI + "text")
        view = view_of(text)
        assert view.text == read(text)
        for index, character in enumerate(view.text):
            node, slot, offset = view.position(index)
            if slot != "mark":
                assert getattr(node, slot)[offset].strip() == character.strip()
