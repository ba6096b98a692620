import pytest

from referee.annotate.importing import import_source
from referee.errors import RefereeError

BOOK = """\
# Le Whist

On joue à quatre.

## Lois

On fournit.

[Pg 9]

# Le Boston

On demande.

## Lois

On paie.

[Pg 10]

# Le Piquet

On écarte.
"""


@pytest.fixture
def pages(tmp_path):
    def pages(**files):
        (tmp_path / "livre").mkdir()
        for name, text in files.items():
            (tmp_path / "livre" / name.replace("_", ".")).write_text(text, encoding="utf-8")
        return import_source(tmp_path / "livre", tmp_path / "mine", language="fr")

    return pages


def test_a_section_runs_to_the_next_heading_as_great(bring, clauses, faults, tmp_path):
    bring(BOOK, "livre.md", section="le boston")
    found = clauses("le-boston").values()
    assert [each.text for each in found] == ["Le Boston", "On demande.", "Lois", "On paie."]
    assert [*found][-1].citation == "livre, Lois, p. 9 (line 17)"
    assert (tmp_path / "mine/seeds/originals/le-boston.md").read_text() == BOOK
    assert faults() == []


def test_a_heading_that_comes_twice_must_be_chosen(bring, clauses):
    with pytest.raises(RefereeError, match=r"2 headings.*\n.*\n  'Lois#2' is Lois On paie"):
        bring(BOOK, "livre.md", section="Lois")
    bring(BOOK, "livre.md", section="Lois#2")
    assert [(each.text, each.page) for each in clauses("lois-2").values()] == [
        ("Lois", "9"),
        ("On paie.", "9"),
    ]
    with pytest.raises(RefereeError, match=r"no heading is 'Le Bostn'.*Le Boston"):
        bring(BOOK, "livre.md", section="Le Bostn")


@pytest.mark.parametrize(
    ("book", "pages"),
    [("imports/53881-h.htm", ["179", "180", "181", "182"]), ("books/53881-0.txt", [""])],
)
def test_one_command_takes_french_boston_out_of_foster(data, run, clauses, faults, book, pages):
    assert run("annotate", "import", data / book, "--section", "French Boston").exit_code == 0
    found = list(clauses("french-boston").values())
    rows = [each.text for each in found if each.text.startswith("The Bid: ")]
    assert found[0].text == "FRENCH BOSTON."
    assert len(rows) == 19
    assert found[-1].text == "The Bid: Slam sur table; ♠: 200; ♣: 400; ♢: 600; ♡: 800"
    assert list(dict.fromkeys(each.page for each in found)) == pages
    assert not any("_" in each.text for each in found)
    assert faults() == []


def test_a_folder_of_pages_is_one_source(pages, clauses, faults, tmp_path, validate_tei):
    made = pages(
        p10_txt="LE BOSTON\nner les cartes. On paie.\n10",
        p9_txt="LE BOSTON\nOn ne peut pas exami-\n9",
        p11_txt="",
        p9_png="",
    )
    assert [(each.text, each.page) for each in clauses("livre").values()] == [
        ("On ne peut pas examiner les cartes.", "9"),
        ("On paie.", "10"),
    ]
    assert made.warnings == ["these pages yield no clause: no. 3 in order"]
    assert len(list((tmp_path / "mine/seeds/originals/livre").iterdir())) == 3
    assert faults() == []
    validate_tei(made.path)


def test_a_folder_of_web_pages_is_one_source(pages, clauses):
    pages(a_html="<p>On joue.</p>", b_html="<p>On paie.</p>")
    assert [each.text for each in clauses("livre").values()] == ["On joue.", "On paie."]


@pytest.mark.parametrize(
    ("files", "cause"),
    [({"a_png": ""}, "has no page"), ({"a_txt": "Un", "a_xml": "<alto/>"}, ".txt and .xml")],
)
def test_a_folder_that_is_no_book_is_refused(pages, files, cause):
    with pytest.raises(RefereeError, match=cause):
        pages(**files)
