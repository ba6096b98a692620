import random

import pytest

from referee.annotate.importers import reading
from referee.annotate.importers.lines.paragraphs import blocks_of
from referee.annotate.importers.model import Box, Break, Line, Table
from referee.annotate.importers.writer.accounting import check_words
from referee.annotate.importers.writer.body import Writer
from referee.annotate.importers.writer.first_cut import cut
from referee.edition.document import Document
from referee.edition.tei import original
from referee.errors import RefereeError

ARTICLES = """\
Voici les règles du jeu que les joueurs doivent suivre.

1.

On joue à quatre.
Chacun prend treize cartes.
On paie une fiche.

2.

On joue à trois.
Chacun prend dix-sept cartes.
On paie une fiche.

3.

Le reste est au talon.
"""
PRICES = """\
Petite misère.
Elle se joue sans atout.
On écarte une carte.
Elle est payée en fiches :
16
Grande misère.
Elle se joue sans atout.
On ne peut pas écarter.
Elle est payée en fiches :
17
On paie à la fin du coup.
"""
CAPITALS = """\
Voici les prix que les joueurs doivent payer.

PETITE MISÈRE 16
GRANDE MISÈRE 32

En belle couleur, on paie le double :

PETITE MISÈRE 32
GRANDE MISÈRE 64
"""
ALIGNED = """\
Les prix sont les suivants pour les joueurs de la table.

    Demande simple       2     4
    Petite misère       16    32
    Grande misère       32    64

On paie à la fin du coup.
"""
RULED = """\
  ---------+-------+-----------+
           |       |  Trumps   |
           |  No   +-----+-----+
   Bid.    | trump | red |black|
  ---------+-------+-----+-----+
  Six      |       |  30 |  40 |
  Misère   |   75  |     |     |
"""
PROSE = "chacun des joueurs doit fournir de la couleur demandée et prendre s'il le peut avec\n" * 6


@pytest.fixture
def texts(bring, clauses, faults):
    def texts(content, name="maison.txt", **options):
        made = bring(content, name, language="fr", **options)
        assert faults() == []
        return [clause.text for clause in clauses(made.source).values()]

    return texts


def test_a_rule_that_repeats_is_no_running_head(texts):
    assert texts(ARTICLES) == [line for line in ARTICLES.splitlines() if line[:1].isalpha()]


def test_a_price_on_its_own_line_is_no_page_number(texts):
    assert texts(PRICES) == PRICES.replace(":\n", ": ").splitlines()


@pytest.mark.parametrize(
    ("typed", "name", "rows"),
    [
        (
            CAPITALS,
            "a.txt",
            ["PETITE MISÈRE; 16", "GRANDE MISÈRE; 32", "PETITE MISÈRE; 32", "GRANDE MISÈRE; 64"],
        ),
        (
            ALIGNED,
            "a.txt",
            ["Demande simple; 2; 4", "Petite misère; 16; 32", "Grande misère; 32; 64"],
        ),
        (
            "| Jeu | Prix |\n| --- | --- |\n| Petite misère | 16 |\n| Grande misère | 32 |\n",
            "a.md",
            ["Jeu: Petite misère; Prix: 16", "Jeu: Grande misère; Prix: 32"],
        ),
        ("Jeu|A|B\n-|-|-\n**Six**||1\n", "a.md", ["Jeu: Six; A: [blank]; B: 1"]),
        (
            RULED,
            "a.txt",
            [
                "Bid: Six; No trump: [blank]; Trumps red: 30; Trumps black: 40",
                "Bid: Misère; No trump: 75; Trumps red: [blank]; Trumps black: [blank]",
            ],
        ),
        (
            "         Petite  Belle\nSix          10     20\nMisère              64\n",
            "a.txt",
            ["Six; Petite: 10; Belle: 20", "Misère; Petite: [blank]; Belle: 64"],
        ),
        ("Six\t\t30\nMisère\t75\t\n", "a.txt", ["Six; [blank]; 30", "Misère; 75; [blank]"]),
        ("Quinte . . . . 15\nQuatorze......14\n", "a.txt", ["Quinte; 15", "Quatorze; 14"]),
        (
            "  Pour le sept d'atout, retourné par\n    le donneur     10\n  Pour l'as   \"     4\n",
            "a.txt",
            ["Pour le sept d'atout, retourné par le donneur; 10", "Pour l'as \"; 4"],
        ),
        (
            "Mains     Chances\nPaire      1¼ à 1\nBrelan    46  à  1\nCarré    4164 à 1\n",
            "a.txt",
            [
                "Mains: Paire; Chances: 1¼ à 1",
                "Mains: Brelan; Chances: 46 à 1",
                "Mains: Carré; Chances: 4164 à 1",
            ],
        ),
        (
            "Nous | Eux\n     |  36\n  18 | 100\n=====+====\n   8 |\n",
            "a.txt",
            ["Nous: [blank]; Eux: 36", "Nous: 18; Eux: 100", "Nous: 8; Eux: [blank]"],
        ),
        ("\f7\nSix    1\n\f8\nHuit   2\n", "a.txt", ["Six; 1", "Huit; 2"]),
    ],
)
def test_a_typed_table_has_a_clause_for_each_row(bring, clauses, faults, typed, name, rows):
    made = bring(typed, name, language="fr")
    ids = Document.read(made.path).root.xpath("//*[local-name()='row']/@xml:id")
    assert [clauses("a")[id].text for id in ids] == rows
    assert (made.warnings, faults()) == ([], [])


@pytest.mark.parametrize("blank", ["\t", "   "])
def test_a_figure_is_put_in_no_column_by_guess(bring, blank):
    typed = "Six|10|20\nIndépendance|20|40\nMisère|64\n"
    made = bring(typed.replace("|", blank), language="fr")
    assert made.warnings == ["the columns of 'Misère 64' cannot be told, so it has one wide cell"]
    assert Document.read(made.path).select("//t:cell")[-1].get("cols") == "2"


def test_a_stray_bar_makes_no_table(texts):
    assert texts("On joue | avec un jeu de\ncartes | entier.") == [
        "On joue | avec un jeu de cartes | entier."
    ]


@pytest.mark.parametrize(
    ("pages", "aside", "cited"),
    [
        (["12\nLE BOSTON\n", "13\nLE BOSTON\n", "14\nLE BOSTON\n"], 6, "14"),
        (["12 LE JEU\n", "DE BOSTON. 13\n", "14 LE JEU\n"], 3, "14"),
        (["\f12 LE JEU\n", "\fLE JEU\n", "\f14 LE JEU\n"], 3, "14"),
        (["\fxj\n", "\fxij\n", "\fxiij\n"], 3, "xiij"),
        (["[Pg 7]\n"], 1, "7"),
        (["[Pg 7] "], 1, "7"),
        (["{12} ", "{13}\n", "{14} "], 3, "14"),
        (["[12] ", "[13] ", "[15] "], 3, "15"),
        (["\f", "\f"], 0, ""),
    ],
)
def test_pages_are_found_by_their_evidence(bring, clauses, pages, aside, cited):
    made = bring(PROSE + "".join(top + PROSE for top in pages) + "Fin.\n\nOn paie.", language="fr")
    assert len(Document.read(made.path).select("//t:fw")) == aside
    *prose, last = clauses().values()
    assert " ".join(each.text for each in prose) == " ".join(
        f"{PROSE * (len(pages) + 1)}Fin.".split()
    )
    assert last.page == cited
    assert (f", p. {cited} (line" in last.citation) == bool(cited)


@pytest.mark.parametrize("top", ["ARTICLE {}\n", "{}\n", "MISÈRE {}\n"])
def test_numbers_that_only_count_up_stay_text(bring, top):
    made = bring("".join(f"{top.format(n)}Là, {PROSE}le roi.\n\n" for n in (12, 13, 14)))
    assert made.aside == {}


def test_a_page_whose_number_is_lost_or_misread_is_not_cited_as_another(bring, clauses):
    pages = (f"— {n} —\n\nOn paie deux fiches.\n\n" for n in (10, 12, 13, 11, 15))
    made = bring("".join(pages), language="fr")
    assert [clause.page for clause in clauses().values()] == ["10–11", "12", "13", "", "15"]
    assert made.warnings == ["the page number 11 stands between 13 and 15, and is not cited"]


def test_the_calls_of_notes_are_no_page_numbers(bring):
    calls = "".join(f"{PROSE}le roi [{n}] et " for n in (1, 2, 3))
    assert bring(f"{calls}l'as.\n\n[1] Un.\n\n[2] Deux.\n\n[3] Trois.\n").aside == {}


def test_a_page_number_within_a_line_cuts_no_paragraph(bring):
    made = bring("".join(f"{PROSE}le roi {{{n}}} et l'as. [Pg 9] Or\n" for n in (12, 13, 14)))
    assert len(Document.read(made.path).select("//t:body//t:p")) == 1


def test_a_dash_at_the_end_of_a_line_joins_no_words(texts):
    assert texts("On paie le roi--\nla dame et on exami--\nne.") == [
        "On paie le roi-- la dame et on examine."
    ]


def test_a_section_runs_past_lesser_headings_and_says_where_it_ends(tmp_path, run, clauses):
    chapters = "\n\n\n[Pg {}]\n\n{}.\n\nOn joue.\n\n\nLA DONNE.\n\nOn donne.\n"
    book = "Avis.\n" + chapters.format(3, "LOO") + chapters.format(4, "PIQUET")
    (tmp_path / "a.txt").write_text(book)
    output = run("annotate", "import", tmp_path / "a.txt", "--section", "Loo").output
    assert "the section ends before “PIQUET.”" in output
    texts = [clause.text for clause in clauses("loo").values()]
    assert texts == ["LOO.", "On joue.", "LA DONNE.", "On donne."]


def test_a_gutenberg_text_is_credited(tmp_path, run):
    opening = "Title: Le Boston\n\nAuthor: Ada Dupont\n\n*** START OF THE PROJECT GUTENBERG EBOOK"
    (tmp_path / "a.txt").write_text(f"{opening} ***\nOn paie.\n\nEnd of Project Gutenberg's Boston")
    output = run("annotate", "import", tmp_path / "a.txt").output
    assert "cited as: Ada Dupont, “Le Boston”." in output
    assert "suggested clauses: 1\n" in output


def test_the_heads_that_were_guessed_are_listed(bring):
    made = bring("Chelem    rien    rien\nMisère      20      40\nPiccolo     40      80\n")
    assert made.aside == {"heads of columns": {"Chelem | rien | rien": 1}}


def test_a_price_at_the_edge_of_a_page_stays(texts):
    pages = "41\nOn paie en fiches :\n16\n\f42\nOn reçoit en fiches :\n\f8\nOn joue.\n"
    assert texts(pages) == ["On paie en fiches : 16", "On reçoit en fiches : 8", "On joue."]


def test_what_was_set_aside_is_listed(tmp_path, run):
    (tmp_path / "a.txt").write_text("12\nLE BOSTON\nOn joue.\n\f13\nLE BOSTON\n\f14\nOn paie.\n")
    output = run("annotate", "import", tmp_path / "a.txt").output
    assert "set aside as page numbers: “12”, “13”, “14”" in output
    assert "set aside as running heads: “LE BOSTON” (2 times)" in output
    assert "warning: these pages yield no clause: 13\n" in output


@pytest.mark.parametrize(
    ("typed", "name", "read"),
    [
        (
            "_=CARDS.=_ Two _full\npacks_ are =used=.",
            "a.txt",
            ["CARDS.", "Two full packs are used."],
        ),
        (
            "On paie[13] deux.\n\n[Note 13: Ou [plus]\n\nencore.]\n\nII\nOn joue.",
            "a.txt",
            ["On paie deux.", "II", "On joue."],
        ),
        ("[Note: un] et [Note: deux\nsans fin.", "a.txt", ["[Note: un] et [Note: deux sans fin."]),
        ("On paie 1[0] fiches.", "a.txt", None),
        ("On paie 2*3*4, a_b_c ou x = 5 et y = 6*.", "a.txt", None),
        (
            "> On *paie* [deux](b.md) \\* fiches &amp; `une`.",
            "a.md",
            ["On paie deux * fiches & une."],
        ),
        ("---\ntitle: x\n---\nLe jeu\n======\nOn paie.\n\n***\n", "a.md", ["Le jeu", "On paie."]),
        ("A.\n*** START OF THE PROJECT GUTENBERG EBOOK ***\nOn paie.", "a.txt", ["On paie."]),
    ],
)
def test_typed_mark_up_is_no_part_of_a_rule(texts, typed, name, read):
    assert texts(typed, name) == (read or [typed])


@pytest.mark.parametrize("typed", [ARTICLES, PRICES, CAPITALS, ALIGNED, f"Or {PROSE}le roi."])
def test_other_line_ends_encodings_and_spacing_give_the_same_clauses(texts, typed):
    saved = [
        typed.replace("\n", "\r\n").encode("cp1252"),
        typed.replace("\n", "\r").encode("utf-16"),
        typed.replace("\n", "  \n").replace("    ", "\t").encode(),
        typed.replace("\n", "\n\n").encode(),
        typed.replace(" ", "  ").encode(),
    ]
    assert [texts(each, f"b{n}.txt") for n, each in enumerate(saved)] == [texts(typed)] * len(saved)


@pytest.mark.parametrize("suffix", [".txt", ".md"])
def test_whatever_is_typed_comes_back_word_for_word(tmp_path, suffix):
    pieces = (
        'On doit,Six,exami-,ner,12,13,1. ,2.,LE JEU,# ,**,_,=,;,. ,¬,&amp;,\f,[a](b),---,....,"'
    )
    pieces = [*pieces.split(","), *"||\t\\\n\n\n\n    ", "    ", "— 3 —"]
    for seed in range(300):
        rng = random.Random(seed)
        text = "".join(rng.choices([*rng.sample(pieces, 12), "\n"], k=60))
        (tmp_path / f"a{suffix}").write_text(text)
        body = Writer(reading.read(tmp_path / f"a{suffix}", "utf-8").blocks, "fr").body
        cut(body, "fr", "a")
        assert original(body).split() == text.split(), seed


@pytest.mark.parametrize(
    "seed", ["vaut 12 joueurs", "vaut 1 2 jou eurs", "vaut 2 1 joueurs", "vaut 1 2"]
)
def test_the_imports_own_check_sees_a_word_joined_split_moved_or_added(tmp_path, seed):
    (tmp_path / "a.txt").write_text("vaut 1\n2 joueurs")
    body = Writer(reading.read(tmp_path / "a.txt", None).blocks, "fr").body
    check_words(body, "vaut 1 2  joueurs")
    with pytest.raises(RefereeError, match=f"'{seed}' would have become 'vaut 1 2 joueurs'"):
        check_words(body, seed)


def test_specks_beside_the_prose_of_a_scan_make_no_table():
    lines = [
        Line(text, Break(box=Box(0, n, 9, n + 1)))
        for n, text in enumerate(["Il paie à chacun des\t1", "joueurs deux fiches.\t7"])
    ]
    assert not any(isinstance(block, Table) for block in blocks_of(lines, (), []))
