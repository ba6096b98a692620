import random
from unicodedata import normalize

import pytest
from lxml import etree

from referee.annotate.importing import import_source
from referee.edition.document import Document
from referee.edition.tei import corrected, original
from referee.errors import RefereeError

FRENCH = "Le joueur qui a écarté doit fournir à la couleur demandée.\n"
RUSSIAN = "Игрок, взявший взятку, обязан ходить. Я сдаю.\n"
TEI = '{}<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text><body>{}</body></text></TEI>'


def words(made, path):
    return [original(element) for element in Document.read(made.path).select(path)]


def test_the_outside_texts_import_whole_and_validate(data, tmp_path, validate_tei, faults):
    made = {f: import_source(f, tmp_path / "mine") for f in sorted((data / "texts").iterdir())}
    for file, each in made.items():
        given = file.read_text(encoding="utf-8") if each.form == "utf-8" else ""
        if each.form == "ALTO":
            given = "".join(etree.parse(file).xpath("//@CONTENT"))
        elif each.form == "TEI":
            given = "".join(etree.parse(file).find("{*}text").itertext())
        assert "".join(words(each, "t:text")[0].split()) == normalize("NFC", "".join(given.split()))
    assert [each.language for each in made.values()] == ["ru", "fr", "fr", "fr", "fr"]
    validate_tei(*(each.path for each in made.values()))
    assert faults() == []


def test_the_first_cut_is_only_suggested(folder, clauses, faults, validate_tei):
    assert [(clause.kind, clause.text[:27]) for clause in clauses().values()] == [
        ("heading", "RÈGLES DE LA MAISON"),
        ("obligation", "Celui qui n'a pas de la cou"),
        ("permission", "mais il peut couper aussi b"),
        ("payment", "Le dooneur qui retourne le "),
        ("prohibition", "Il est interdit d'examiner "),
        ("definition", "On joue dix tours."),
    ]
    assert all(clause.suggested and not clause.normative for clause in clauses().values())
    assert clauses()["maison.4"].citation == "maison, RÈGLES DE LA MAISON (line 5)"
    assert faults() == []
    validate_tei(folder / "corpus/maison.xml")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(FRENCH, each) for each in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")]
    + [(RUSSIAN, each) for each in ("utf-16-le", "cp1251", "koi8-r")],
)
def test_encodings_and_languages_are_told(bring, tmp_path, text, encoding):
    data = text.replace("\n", "\r\n").encode(encoding)
    made = bring(data)
    assert words(made, "t:text") == [text.strip()]
    assert made.form == encoding.removesuffix("-sig")
    assert made.language == ("fr" if text is FRENCH else "ru")
    assert (tmp_path / "mine/seeds/originals/maison.txt").read_bytes() == data


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(FRENCH, "mac-roman"), (FRENCH, "cp850"), (RUSSIAN, "cp866"), (RUSSIAN, "mac-cyrillic")],
)
def test_a_rarer_code_page_is_read_when_named(bring, text, encoding):
    made = bring(text.encode(encoding), encoding=encoding)
    assert (words(made, "t:text"), made.form, made.warnings) == ([text.strip()], encoding, [])


def test_a_guessed_code_page_is_warned_of(bring):
    assert "--encoding" in bring(FRENCH.encode("cp1252")).warnings[0]
    assert "--encoding" in bring(RUSSIAN.encode("cp866"), "dos.txt").warnings[0]
    assert bring(FRENCH.encode("utf-16"), "other.txt").warnings == []


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("utf-8", "not utf-8"), ("dos", "no encoding is called 'dos'")],
)
def test_an_unknown_or_wrong_encoding_is_refused(bring, encoding, cause):
    with pytest.raises(RefereeError, match=cause):
        bring(RUSSIAN.encode("cp866"), encoding=encoding)


def test_decomposed_accents_are_composed(bring):
    assert words(bring("La leve\u0301e"), "t:text") == ["La levée"]
    made = bring(TEI.format("", "<p>La leve&#x301;e</p>"), "other.xml")
    assert words(made, "t:text") == ["La levée"]


def test_running_heads_pages_and_broken_words(bring, clauses, faults, validate_tei):
    made = bring(
        "12\nLE BOSTON\nCelui qui a fait la demande doit jouer avec celui-\n"
        "ci, et il ne peut pas exami-\n\f13\nLE BOSTON\nner les cartes.\n"
    )
    assert words(made, "//t:fw") == ["12", "LE BOSTON", "13", "LE BOSTON"]
    assert made.marked["pages"] == 2
    assert [clause.text for clause in clauses().values()] == [
        "Celui qui a fait la demande doit jouer avec celui-ci, "
        "et il ne peut pas examiner les cartes."
    ]
    assert faults() == []
    validate_tei(made.path)


def test_a_column_of_prices_is_no_page_numbers(bring):
    assert words(bring("Pour cinq levées\n2\nPour six levées\n3\nPour sept\n4\n"), "//t:fw") == []


def test_old_spelling_is_kept_and_found(bring, run):
    bring("Игрокъ долженъ имѣть всѣ взятки.", "старый.txt")
    bring("Il faut auſſi ramaſſer les levées.", "vieux.txt")
    assert "Игрокъ долженъ *имѣть*" in run("search", "иметь").output
    assert "auſſi *ramaſſer*" in run("search", "ramasser").output


def test_alto_with_hyphens_and_margins(bring, clauses):
    line = '<TextLine><String CONTENT="{}"/><SP/><String CONTENT="{}"/>{}</TextLine>'.format
    made = bring(
        f"<alto><Layout><Page>"
        f"<TopMargin><TextBlock>{line('Du', 'Whist', '')}</TextBlock></TopMargin>"
        f"<PrintSpace><TextBlock>{line('On doit', 'four', '''<HYP CONTENT='-'/>''')}"
        f"{line('nir', 'la couleur.', '')}</TextBlock></PrintSpace></Page></Layout></alto>",
        "maison.xml",
    )
    assert words(made, "//t:fw") == ["Du Whist"]
    assert [clause.text for clause in clauses().values()] == ["On doit fournir la couleur."]


def test_tei_keeps_its_corrections_and_sheds_what_is_not_valid(bring, validate_tei, faults):
    made = bring(
        TEI.format(
            "",
            "<p odd='1'>Il <hi>faut</hi> <choice><sic>foire</sic><corr>faire</corr></choice> la "
            "<choice><sic>levée</sic></choice><note>Voyez p. 3.</note>."
            "<!-- x --></p><l>Un</l><l>as</l>",
        ),
        "maison.xml",
    )
    assert corrected(Document.read(made.path).clauses[0]) == "Il faut faire la levée."
    assert words(made, "t:text") == ["Il faut foire la levée Voyez p. 3. . Un as"]
    assert faults() == []
    validate_tei(made.path)


@pytest.mark.parametrize("seed", range(2))
def test_any_text_imports_whole_and_valid(bring, validate_tei, faults, seed):
    pieces = "On doit|exami-|ner|12|1. |LE JEU|# |**|;|. |(|«|é|ѣ|¬|<|&|\f|\xa0|\x85|![a](b)|-"
    rng, pieces = random.Random(seed), [*pieces.split("|"), *"\n\n\n\n    "]
    texts = ["a" + "".join(rng.choices(pieces, k=150)) for _ in range(4)]
    made = [bring(text, f"text{n}.txt", language="fr") for n, text in enumerate(texts)]
    assert [words(each, "t:text")[0].split() for each in made] == [text.split() for text in texts]
    assert faults() == []
    validate_tei(*(each.path for each in made))


def test_no_entity_is_expanded(bring, tmp_path):
    (tmp_path / "other.txt").write_text("private")
    for value in '"words"', f'SYSTEM "{(tmp_path / "other.txt").as_uri()}"':
        with pytest.raises(RefereeError, match="entity 'e' is never expanded"):
            bring(TEI.format(f"<!DOCTYPE TEI [<!ENTITY e {value}>]>", "<p>&e;</p>"), "a.xml")
    assert not (tmp_path / "mine").exists()


def test_an_import_never_overwrites(folder, bring, files):
    before = files()
    with pytest.raises(RefereeError, match="already has a source 'maison'"):
        bring(FRENCH)
    with pytest.raises(RefereeError, match="'boston' is taken"):
        bring(FRENCH, "boston.txt")
    assert files() == before


def test_markup_and_control_characters_stay_text(bring, clauses):
    made = bring("On <b>paie</b> & on joue.\x1a", title="<a> & {b}")
    assert clauses()["maison.1"].text == "On <b>paie</b> & on joue.␚"
    assert "control characters" in made.warnings[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "no words"),
        (b"%PDF-1.4", "a PDF"),
        (b"\x89PNG and much more besides \0 that is no text at all", "not text"),
        (b"<?xml version='1.0'?><TEI>", "not well-formed"),
        (b"<?xml version='1.0'?><svg/>", "<svg> is not TEI"),
    ],
)
def test_what_is_no_text_is_refused(bring, content, cause):
    with pytest.raises(RefereeError, match=cause):
        bring(content)
