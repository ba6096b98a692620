import random
import tomllib
from contextlib import suppress
from difflib import ndiff

import pytest

from referee.annotate import editing
from referee.annotate.correcting import correct
from referee.annotate.layers import signing
from referee.annotate.store import Store
from referee.annotate.suggesting import accept, reject, suggest
from referee.annotate.undoing import undo
from referee.edition import Edition
from referee.edition.apparatus import notes, parallels
from referee.errors import RefereeError


def tei(folder):
    return (folder / "corpus/maison.xml").read_text(encoding="utf-8")


def test_an_edit_is_signed_and_its_diff_is_small(folder, do, clauses):
    do(editing.set_kind, "maison.2", "obligation")
    before = tei(folder).splitlines()
    do(editing.set_kind, "maison.6", "procedure")
    assert [line[0] for line in ndiff(before, tei(folder).splitlines()) if line[0] in "+-"] == [
        *"-+"
    ]
    assert 'ana="#procedure" resp="#editor-1">On joue' in tei(folder)
    assert tei(folder).count("<name>Ada</name>") == 1
    assert clauses()["maison.6"].normative
    (last,) = Store(folder).history("maison").latest(1)
    assert (last.who, last.what) == ("Ada", "accepted maison.6 as procedure")


def test_a_translation_keeps_the_comments_of_its_file(folder, do, clauses):
    file = folder / "annotations/translations/maison.toml"
    do(editing.translate, "maison.2", "One must trump")
    file.write_text(f"# Mine.\n{file.read_text()}")
    do(editing.translate, "maison.6", 'Ten "rounds" \\ are\nplayed.')
    assert file.read_text().startswith("# Mine.\nformat = 1\n")
    assert clauses()["maison.6"].translation == 'Ten "rounds" \\ are played.'


def test_split_and_merge(folder, do, clauses):
    before = tei(folder)
    assert do(editing.split, "maison.2", "s'il a") == "maison.7"
    assert clauses()["maison.2"].text.endswith("tenu de couper,")
    assert clauses()["maison.7"].text == "s'il a de l'atout;"
    do(editing.merge, "maison.2")
    assert tei(folder) == before


def test_words_set_aside_stay_in_the_text_and_can_be_restored(folder, do, clauses, faults):
    before = clauses()["maison.5"]
    do(editing.set_aside, "maison.5")
    assert "maison.5" not in clauses()
    assert faults() == []
    do(editing.restore, "maison.5")
    assert clauses()["maison.5"] == before


def test_annotations_come_along_in_a_merge_across_paragraphs(folder, do, clauses, faults):
    do(editing.translate, "maison.4", "A")
    do(editing.translate, "maison.5", "B")
    do(editing.note, "maison.5", "Odd.")
    do(editing.link, "maison.5", "boston.pack", "differs", "Looking")
    do(editing.merge, "maison.4")
    assert clauses()["maison.4"].text.endswith(
        "chacun. Il est interdit d'examiner les levées déjà faites."
    )
    assert clauses()["maison.4"].translation == "A B"
    assert notes(Edition([folder]))["maison.4"] == "Odd."
    assert parallels(Edition([folder]))[-1].clauses == ("maison.4", "boston.pack")
    assert faults() == []


@pytest.mark.parametrize(
    ("clause", "wrong", "right", "markup"),
    [
        ("maison.4", "Le dooneur qui", "Le donneur qui", "Le <choice><sic>dooneur</sic>"),
        ("maison.2", "l'atout;", "l'as;", "l'<choice><sic>atout</sic>"),
        ("maison.6", "joue dix", "joue bien dix", ">joue bien</corr>"),
        ("maison.6", "joue dix tours", "joue tours", 'resp="#editor-1">dix</surplus>'),
        ("maison.5", "examiner", "regarder", "</choice></sic><corr"),
    ],
)
def test_a_correction_marks_only_what_differs(
    folder, do, clauses, faults, clause, wrong, right, markup
):
    expected = clauses()[clause].text.replace(wrong, right)
    do(correct, clause, wrong, right)
    assert clauses()[clause].text == expected
    assert markup in tei(folder)
    assert faults() == []


def test_a_figure_needs_evidence_and_a_correction_can_be_taken_back(folder, do, clauses):
    with pytest.raises(RefereeError, match="give the evidence"):
        do(correct, "maison.4", "3", "8")
    do(correct, "maison.4", "3", "8", "The page has 8.")
    assert clauses()["maison.4"].status == "restored"
    do(correct, "maison.4", "8", "3")
    assert "<sic>" not in tei(folder)
    assert clauses()["maison.4"].status == "stated"


@pytest.mark.parametrize(
    ("edit", "arguments", "cause"),
    [
        (editing.split, ("maison.2", "de"), "more than once"),
        (editing.split, ("maison.2", "Celui"), "already"),
        (editing.merge, ("maison.6",), "no clause follows"),
        (editing.set_kind, ("maison.2", "obligaton"), "did you mean 'obligation'"),
        (editing.translate, ("maison.9", "x"), "no clause 'maison.9'"),
        (editing.translate, ("maison.2", "\x07"), "U\\+0007"),
        (editing.rename, ("maison.2", "3"), "taken"),
        (editing.link, ("maison.2", "boston.nothing", "same", "x"), "no clause"),
        (correct, ("maison.6", "neuf", "dix"), "does not say"),
    ],
)
def test_a_wrong_edit_changes_nothing(do, files, edit, arguments, cause):
    before = files()
    with pytest.raises(RefereeError, match=cause):
        do(edit, *arguments)
    assert files() == before


@pytest.mark.parametrize("seed", range(2))
def test_any_edits_keep_the_seed_and_all_are_undone(
    folder, do, clauses, faults, files, validate_tei, seed
):
    rng, before = random.Random(seed), files()
    for _ in range(30):
        clause = rng.choice(list(clauses().values()))
        words = clause.text.split()
        at = rng.randrange(len(words))
        reading = [
            *words[:at],
            *rng.sample(["l'as,", "roi", "«"], rng.randrange(3)),
            *words[at + rng.randrange(3) :],
        ]
        edit, *arguments = rng.choice(
            [
                (editing.split, " ".join(words[at:])),
                (editing.merge,),
                (editing.translate, f"Number {at}"),
                (editing.rename, f"rule-{at}"),
                *[(correct, clause.text, " ".join(reading), "Seen.")] * 3,
            ]
        )
        with suppress(RefereeError):
            do(edit, clause.id, *arguments)
            assert edit is not correct or clauses()[clause.id].text == " ".join(reading)
    assert faults() == []
    validate_tei(folder / "corpus/maison.xml")
    steps = len(Store(folder).history("maison")) - 1
    assert steps > 15
    for _ in range(steps):
        do(undo)
    assert files() == before


def keys(do, clause, **options):
    return [each.key for each in do(suggest, clause, **options)[clause]]


def test_suggestions_change_nothing_until_accepted(
    folder, do, clauses, files, faults, validate_tei
):
    before = files()
    due = ["kind:payment", "correction:donneur", "card:J♦", "amount:3 fiche", "term:retourne"]
    assert set(due) <= set(keys(do, "maison.4"))
    assert files() == before
    for key in due[:4]:
        do(accept, "maison.4", key)
    do(reject, "maison.4", due[4])
    assert not set(due) & set(keys(do, "maison.4"))
    assert clauses()["maison.4"].text.startswith("Le donneur qui")
    assert '<measure quantity="3" unit="fiche" resp="#editor-1">3 fiches</measure>' in tei(folder)
    assert tomllib.loads((folder / "annotations/rejected/maison.toml").read_text())["format"] == 1
    assert faults() == []
    validate_tei(folder / "corpus/maison.xml")


def test_old_spelling_is_no_misreading(bring, do):
    bring("Il faut ſauuer la derniere levée et ne préjudicier aucunement au boslon.", "vieux.txt")
    found = keys(do, "vieux.1", source="vieux")
    assert [key for key in found if "correction" in key] == ["correction:boston"]


def test_russian_cues_and_neighbours_across_languages(bring, do):
    bring("Онеры не считаются. Можно снести валета бубен, т. е. бостон, за две фишки.", "dom.txt")
    assert {"kind:permission", "card:J♦", "amount:2 fiche"} <= set(keys(do, "dom.2", source="dom"))
    near = [each for each in do(suggest, "dom.1", source="dom")["dom.1"] if each.type == "parallel"]
    assert any("honneur" in each.words for each in near)


MARKED = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text xml:lang="fr"><body>
<p>Le donneur <hi>retourne la dernière</hi> carte
de <app><lem>son propre</lem><rdg>ce</rdg></app> jeu.</p>
<pb n="2"/>
<p>Il paie <subst><del>deux</del><add>trois bonnes</add></subst> fiches.</p>
<table><row role="label"><cell>Jeu</cell><cell>Prix</cell></row>
<row><cell>Petite misère</cell><cell>16</cell></row>
<row><cell>Grande misère</cell><cell>32</cell></row></table>
<p>On joue dix tours.</p>
</body></text></TEI>"""


@pytest.fixture
def marked(bring, do, tmp_path):
    """Edits a text whose clauses are two with mark-up, two rows of a table, and one after it."""
    bring(MARKED, "x.xml")
    return lambda edit, *arguments, **more: do(edit, *arguments, source="x", **more)


def test_a_split_cuts_italics_but_not_rival_readings(marked, clauses, faults, files):
    before = files()
    for clause, at in ("x.1", "propre"), ("x.2", "bonnes"):
        with pytest.raises(RefereeError, match="rival readings"):
            marked(editing.split, clause, at)
    new = [marked(editing.split, *each) for each in (("x.1", "son propre"), ("x.1", "la dernière"))]
    assert [clauses("x")[id].text for id in ("x.1", *reversed(new))] == [
        "Le donneur retourne",
        "la dernière carte de",
        "son propre jeu.",
    ]
    marked(editing.merge, new[0])
    assert clauses("x")[new[0]].text.startswith("son propre jeu. Il paie")
    assert faults() == []
    for _ in range(3):
        marked(undo)
    assert files() == before


def test_a_row_is_renamed_and_set_aside_but_never_cut(
    marked, clauses, faults, validate_tei, folder
):
    for edit, *arguments in (
        (editing.split, "x.3", "16"),
        *((editing.merge, f"x.{n}") for n in (2, 3, 4)),
    ):
        with pytest.raises(RefereeError, match="a table's row"):
            marked(edit, *arguments)
    row = clauses("x")["x.4"]
    marked(editing.rename, "x.3", "petite")
    for id in "x.petite", "x.4":
        marked(editing.set_aside, id)
    assert list(clauses("x")) == ["x.1", "x.2", "x.5"]
    assert faults() == []
    validate_tei(folder / "corpus/x.xml")
    with pytest.raises(RefereeError, match="across a heading, a table"):
        marked(editing.merge, "x.2")
    with pytest.raises(RefereeError, match="taken"):
        marked(editing.rename, "x.5", "petite")
    marked(editing.restore, "x.4")
    assert clauses("x")["x.4"].text == row.text


def test_a_note_on_a_phrase_goes_with_its_words(do):
    def places():
        return [(p.clause, p.exact) for entry in do(signing.entries) for p in entry.on]

    do(editing.note, "maison.2", "Which?", on="l'atout")
    do(editing.split, "maison.2", "s'il a")
    assert places() == [("maison.7", "l'atout")]
    with pytest.raises(RefereeError, match="has annotations"):
        do(editing.set_aside, "maison.7")
    do(editing.rename, "maison.7", "if")
    assert places() == [("maison.if", "l'atout")]
    do(editing.merge, "maison.2")
    assert places() == [("maison.2", "l'atout")]
