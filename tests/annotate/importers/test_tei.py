"""Importing someone else's TEI. The small files here are model-made."""

import os
import re
import unicodedata
from pathlib import Path

import pytest
from lxml import etree

from referee.annotate.importing import import_source
from referee.edition import Edition, house_rules
from referee.edition.document import Document
from referee.edition.tei import original
from referee.errors import RefereeError

DATA = Path(os.environ.get("REFEREE_DATA", "/nowhere"))
NAMESPACE = 'xmlns="http://www.tei-c.org/ns/1.0"'


def header(title="", rights="<p>Essai</p>", source="<p>Essai</p>"):
    return f"""<teiHeader><fileDesc><titleStmt><title>Essai</title>{title}</titleStmt>
    <publicationStmt>{rights}</publicationStmt><sourceDesc>{source}</sourceDesc>
    </fileDesc></teiHeader>"""


def tei(body, head=None, before=""):
    text = f'<text xml:lang="fr"><body>\n{body}\n</body></text>'
    return f"<TEI {NAMESPACE}>{head or header()}{before}{text}</TEI>"


# Each text, and its clauses.
TEXTS = {
    "lb": (
        """<p>Celui qui renonce paie<lb/>deux fiches au<pb n="2"/>panier. La misère vaut 1<lb/>2
        joueurs la paient. On ex¬<lb/>amine les cartes.</p>""",
        "Celui qui renonce paie deux fiches au panier. | La misère vaut 1 2 joueurs la paient."
        " | On examine les cartes.",
    ),
    "w": (
        """<p><s><w>On</w><w>paie</w><w>deux</w><w>fiches</w><pc>.</pc></s><s>
        <w>L'</w>\n<w>as</w>\n<w>gagne</w>\n<w>.</w></s></p>""",
        "On paie deux fiches. | L'as gagne.",
    ),
    "breakno": (
        """<p>Il faut exa<lb break="no"/>miner. Il faut exa\n  <lb break="no"/>miner.
        Il faut exa<pc force="weak">-</pc><lb break="no"/>miner. Il faut exa-<lb break="no"/>miner.
        Il faut exa-\n<lb/>miner.</p>""",
        " | ".join(["Il faut examiner."] * 5),
    ),
    "tcp": (
        """<p>Il faut exa<g ref="char:EOLhyphen"/>miner. Il paie 2<hi rend="sup">1</hi> ou
        1<hi rend="small">1/2</hi>.</p>""",
        "Il faut examiner. | Il paie 2¹ ou 1 1/2.",
    ),
    "inline": (
        """<p>On ne peut <i>jamais</i> couper le <roleName>roi</roleName>, ni la
        ren<damage>on</damage>ce excu<cb break="no"/>ser<sic>. Il</sic> paie
        <milestone unit="x"/>deux <anchor xml:id="a"/>fiches.</p>""",
        "On ne peut jamais couper le roi, ni la renonce excuser. | Il paie deux fiches.",
    ),
    "choice": (
        """<p>Il paie <choice><unclear>3</unclear><unclear>8</unclear></choice> fiches. Il donne
        <choice>\n <seg>six</seg>\n <seg>dix</seg>\n</choice> cartes. Le
        <choice><am>Sr</am><ex>sieur</ex></choice> joue.</p>""",
        "Il paie 3 fiches. | Il donne six cartes. | Le sieur joue.",
    ),
    "app": (
        """<p>Il paie <app><rdg wit="#A">deux</rdg><rdg wit="#B">trois</rdg></app> fiches. Il prend
        <app><rdg wit="#B">la</rdg><lem>une</lem></app> carte. Il donne
        <subst><del>six</del><add>cinq</add></subst> cartes.</p>""",
        "Il paie deux fiches. | Il prend une carte. | Il donne cinq cartes.",
    ),
    "cert": (
        """<p>On paie <choice><sic>dcux</sic><corr cert="low" resp="#dupont">douze</corr></choice>
        fiches<note resp="#auteur">Trois à Paris.</note>. On joue <corr>dix</corr> tours. Il prend
        <choice cert="0.6"><sic>nn</sic><corr cert="low">une</corr><corr>un</corr></choice> as.
        <seg cert="low" resp="#suggester #page-1">Il passe. Il perd.</seg></p>""",
        "On paie douze fiches. | On joue dix tours. | Il prend un as. | Il passe. | Il perd.",
    ),
    "note": (
        """<p>On paie deux fiches<note resp="#auteur">Trois à Paris.</note> au panier. On paie
        trois<note place="foot"><p>Un.</p><p>Deux.</p></note> jetons. On
        <supplied reason="lost">ne</supplied> peut <gap quantity="1" unit="word"/>.</p>""",
        "On paie deux fiches au panier. | On paie trois jetons. | On [ne] peut […].",
    ),
    "table": (
        """<table><row role="label"><cell>Jeu</cell><cell>Simple</cell><cell>Belle</cell></row>
        <row><cell>Petite misère</cell><cell>16</cell><cell>32</cell></row><pb n="3"/>
        <row><cell>Grande misère</cell><cell/><cell>64</cell></row></table>""",
        "Jeu: Petite misère; Simple: 16; Belle: 32"
        " | Jeu: Grande misère; Simple: [blank]; Belle: 64",
    ),
    "blocks": (
        """<div><head>Lois</head><sp><speaker>Jean</speaker><l>Je passe</l><l>mon tour.</l></sp>
        <stage>Il sort</stage><stage>Il rentre</stage><list><label>1°</label><item>On coupe.</item>
        <label>Misère</label><item>seize fiches</item></list></div>""",
        "Lois | Je passe mon tour. | Il sort | Il rentre | On coupe. | Misère seize fiches",
    ),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Each of the texts, and the same again as Windows saves it."""
    folder = tmp_path_factory.mktemp("tei")
    for name, (body, _) in TEXTS.items():
        declared = '<?xml version="1.0" encoding="UTF-16"?>\n' + tei(body)
        again = declared.replace("\n", "\r\n\t").replace("<row", "\n  <row").encode("utf-16")
        for id, data in ((name, tei(body).encode()), (f"{name}-again", again)):
            (folder / f"{id}.xml").write_bytes(data)
            import_source(folder / f"{id}.xml", folder / "mine", who="Ada")
    return folder / "mine"


def texts(clauses):
    return " | ".join(each.text for each in clauses.values())


def said(path, xpath):
    found = Document.read(path).select(xpath)
    return [each if isinstance(each, str) else original(each) for each in found]


def test_each_text_gives_its_clauses_however_it_is_saved(folder):
    edition = Edition([folder])
    for suffix in ("", "-again"):
        found = {name: texts(edition.source(name + suffix).clauses) for name in TEXTS}
        assert found == {name: clauses for name, (_, clauses) in TEXTS.items()}


def test_the_results_are_valid_and_keep_the_house_rules(folder, validate_tei):
    validate_tei(*folder.glob("corpus/*.xml"))
    problems = house_rules.problems(Edition([folder]))
    assert [str(each) for each in problems if str(folder) in each.place] == []


def test_the_other_readings_are_kept(folder):
    assert " ".join(said(folder / "corpus/choice.xml", "//t:choice/*")) == "3 8 six dix Sr sieur"
    app = folder / "corpus/app.xml"
    assert said(app, "//t:rdg[@wit='#B'] | //t:del") == ["trois", "la", "six"]
    assert said(app, "//t:witness/@xml:id") == ["A", "B"]


def test_certainty_and_responsibility_are_kept(folder):
    path = folder / "corpus/cert.xml"
    found = [(e.text, e.get("cert"), e.get("resp")) for e in Document.read(path).select("//t:corr")]
    assert found == [
        ("douze", "low", "#dupont"),
        ("dix", None, "#editors"),
        ("un", "medium", "#editors"),
        ("une", "low", "#editors"),
    ]
    assert said(path, "//t:note[@resp='#auteur']") == ["Trois à Paris."]
    assert said(path, "//t:hi[@cert='low'][normalize-space()]") == ["Il passe.", "Il perd."]
    # Ids that the new file has for its own ends are not taken.
    names = ["dupont", "auteur", "suggester", "page-1"]
    assert said(path, "//t:sourceDesc//t:respStmt/t:name") == names
    assert said(path, "//t:respStmt[@xml:id='suggester']/t:name") == ["referee annotate"]
    assert said(folder / "corpus/note.xml", "//t:surplus[@reason='note']") == ["Un. Deux."]


def test_credits_rights_and_scans_are_kept(bring, run, clauses, tmp_path):
    head = header(
        '<respStmt xml:id="jd"><resp>Encoding</resp><name>J. Dupont</name></respStmt>',
        '<availability status="free"><p>PD</p></availability>',
        '<bibl><author>R. F. Foster</author><date when="1914">1914</date></bibl>',
    )
    scans = """<facsimile><surface xml:id="s" ulx="10" uly="0" lrx="110" lry="200">
    <graphic url="b.png"/><zone xml:id="z" points="20,5 90,5 90,15 20,15"/></surface></facsimile>"""
    body = """<pb n="182" facs="p182.jpg"/><p>On <supplied resp="#jd">ne</supplied> paie pas.
    <pb facs="#s"/><fw type="pageNum">183</fw><pb ed="B" n="9"/><lb facs="#z"/>On joue.</p>"""
    made = bring(tei(body, head, scans), "essai.xml")
    assert Edition([tmp_path / "mine"]).source("essai").public_domain
    assert run("cite", "essai").output.startswith("R. F. Foster, “Essai” (1914).")
    assert [each.page for each in clauses("essai").values()] == ["182", "183"]
    assert said(made.path, "//t:respStmt[@xml:id='jd']/*") == ["Encoding", "J. Dupont"]
    assert said(made.path, "//t:graphic/@url") == ["p182.jpg", "b.png"]
    assert said(made.path, "//t:zone/@*[name() != 'xml:id']") == ["10", "5", "80", "15"]


def test_a_corpus_is_one_source_and_free_only_if_all_of_it_is(bring, clauses, run):
    parts = (
        tei(f"<p>{words}</p>", header(f"<author>{who}</author>", f'<availability status="{how}"/>'))
        for words, who, how in (("On joue.", "Anne", "free"), ("On paie.", "Luc", "restricted"))
    )
    made = bring(f"<teiCorpus {NAMESPACE}>{header()}{''.join(parts)}</teiCorpus>", "essai.xml")
    assert texts(clauses("essai")) == "On joue. | On paie."
    assert said(made.path, "//t:availability/@status") == ["restricted"]
    assert run("cite", "essai").output.startswith("Anne and Luc, ")


def test_p4_and_a_section_of_it(bring, clauses):
    p4 = f"""<TEI.2>{header('<editor id="JD">J. Dupont</editor>')}<text lang="fre"><body>
    <div1><head>Boston</head><div2><head>Paiements</head><p>On paie
    <sic corr="deux" cert="low" resp="JD">dcux</sic> <orig reg="fiches">fisches</orig>.</p></div2>
    </div1><div1><head>Whist</head><p>On joue.</p></div1></body></text></TEI.2>"""
    made = bring(p4, "essai.xml", section="Boston", id="essai")
    assert (made.language, texts(clauses("essai"))) == (
        "fr",
        "Boston | Paiements | On paie deux fiches.",
    )
    assert said(made.path, "//t:corr/@*") == ["#JD", "low"]
    assert said(made.path, "//*[@xml:id='JD']/t:name") == ["J. Dupont"]


def test_a_transcription_of_surfaces_alone_is_read(bring, clauses):
    lines = "<zone><line>On paie</line></zone><zone><line>deux fiches.</line></zone>"
    document = f"<sourceDoc><surface><zone>{lines}</zone></surface></sourceDoc>"
    bring(f"<TEI {NAMESPACE}>{header()}{document}</TEI>", "essai.xml")
    assert texts(clauses("essai")) == "On paie deux fiches."


def test_what_is_not_carried_over_is_listed(bring):
    inner = "<table><row><cell>1</cell></row></table>"
    body = f'<p><persName ref="x">Jean</persName> paie<note>{inner}</note><index/>.</p>'
    assert bring(tei(body), "essai.xml").warnings == [
        "the words are kept, but not the tags, of: <persName> (1)",
        "the words are kept, but not the rows, within a cell or a note, of: <table> (1)",
        "these elements are only in the original: <index> (1)",
        "these attributes are only in the original: @ref (1)",
    ]


ENTITY = '<!DOCTYPE TEI [<!ENTITY deux "2">]>'


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (tei('<include xmlns="http://www.w3.org/2001/XInclude" href="b.xml"/>'), "XInclude.*b.xml"),
        (ENTITY + tei("<p>On paie &deux; fiches.</p>"), "entity 'deux'"),
        (ENTITY + tei('<p>On <pb n="&deux;"/>paie.</p>'), "(?i)entity 'deux'"),
        (tei(f"{'<div>' * 120}<p>On paie.</p>{'</div>' * 120}"), "nested more than 100 deep"),
        (tei(""), "no <text> with words"),
    ],
    ids=["xinclude", "entity", "attribute", "deep", "empty"],
)
def test_a_refusal_names_its_cause(bring, tmp_path, file, cause):
    with pytest.raises(RefereeError, match=cause):
        bring(file, "essai.xml")
    assert not (tmp_path / "mine/corpus").exists()


def test_an_entity_that_is_only_declared_is_no_fault(bring, clauses):
    deep = f"<p>{'<hi>' * 90}On paie &lt;b&gt;.{'</hi>' * 90}</p>"
    bring(ENTITY + tei(deep), "essai.xml")
    assert texts(clauses("essai")) == "On paie <b>."


@pytest.mark.skipif(not DATA.exists(), reason="needs $REFEREE_DATA")
def test_real_files_come_in_with_their_words_in_order(tmp_path, faults, validate_tei):
    files = [*DATA.glob("texts/*.tei.xml"), DATA / "imports/gallicorpora-tei.xml"]
    for file in files:
        made = import_source(file, tmp_path / "mine")
        # These have no alternatives, and each of their lines begins a word.
        text = etree.tostring(etree.parse(file).find("{*}text"), encoding="unicode")
        words = re.sub("<[^>]*>", "", re.sub("<(lb|pb|fw|ab)", r" \g<0>", text))
        words = unicodedata.normalize("NFC", words.replace("&amp;", "&"))
        assert said(made.path, "t:text")[0].split() == words.split()
    assert len(files) == 3
    assert faults() == []
    validate_tei(*tmp_path.glob("mine/corpus/*.xml"))
