import random

import pytest

from referee.annotate.correcting import correct, correct_cell, correct_label
from referee.annotate.draft import drafting
from referee.annotate.suggesting import accept, is_kind_rejected, reject, suggest
from referee.edition.document import Document
from referee.edition.tei import corrected
from referee.errors import RefereeError

TABLE = "| Jeu | Simple | Belle |\n|---|---|---|\n| Petite misere | l6 | |\n"


@pytest.mark.parametrize(
    ("wrong", "right"),
    [("fiches ,", "fiches,"), ("( ou", "(ou"), ("l' atout", "l'atout"), ("atout ) .", "atout).")],
)
def test_a_space_beside_punctuation_is_corrected_out(bring, clauses, tmp_path, wrong, right):
    text = "Il paie deux fiches , quand il coupe ( ou garde l' atout ) ."
    bring(text)
    with drafting(tmp_path / "mine", "maison") as draft:
        correct(draft, "maison.1", text, text.replace(wrong, right))
    assert clauses()["maison.1"].text == text.replace(wrong, right)


@pytest.mark.parametrize("seed", range(3))
def test_a_clause_reads_as_it_was_last_corrected(bring, tmp_path, faults, seed):
    rng, pieces = random.Random(seed), ["on", "paie", "l'", "as", ",", ".", "(", " ", " ", " "]
    bring("On paie deux fiches , et l' as ( rouge ) une.")
    with drafting(tmp_path / "mine", "maison") as draft:
        for _ in range(40):
            text = corrected(draft.clause("maison.1"))
            at = rng.randrange(1, len(text) + 1)
            right = text[:at] + rng.choice(["", *pieces]) + text[at + rng.randrange(3) :]
            correct(draft, "maison.1", text, right)
            assert corrected(draft.clause("maison.1")) == " ".join(right.split())
    assert faults() == []


def test_a_misread_article_number_is_corrected(folder, do, faults):
    do(correct, "maison.4", "2.", "7.")
    do(correct_label, "maison.2", "6.")
    labels = Document.read(folder / "corpus/maison.xml").select("t:text//t:label")
    assert list(map(corrected, labels)) == ["6.", "7."]
    assert faults() == []
    with pytest.raises(RefereeError, match=r"no number stands before maison\.3"):
        do(correct_label, "maison.3", "3.")


def test_a_row_is_corrected_cell_by_cell(bring, clauses, faults, validate_tei, tmp_path):
    made = bring(TABLE, "maison.md", language="fr")
    with drafting(tmp_path / "mine", "maison") as draft:
        correct(draft, "maison.1", "misere", "misère")
        correct_cell(draft, "maison.1", "2", "16", "An l for a 1.")
        correct_cell(draft, "maison.1", "3", "32", "The scan has it.")
        with pytest.raises(RefereeError, match="one cell at a time"):
            correct(draft, "maison.1", "misère 16", "misère de 16")
        with pytest.raises(RefereeError, match="no cell 4"):
            correct_cell(draft, "maison.1", "4", "64")
    assert clauses()["maison.1"].text == "Jeu: Petite misère; Simple: 16; Belle: 32"
    assert faults() == []
    validate_tei(made.path)


def test_another_editors_correction_stays_as_a_rival(folder):
    for who, wrong, right in ("Ada", "dooneur", "donneur"), ("Bo", "donneur", "donateur"):
        with drafting(folder, "maison", who) as draft:
            correct(draft, "maison.4", wrong, right)
    readings = Document.read(folder / "corpus/maison.xml").select("//t:corr")
    assert [each.text for each in readings] == ["donateur", "donneur"]


def test_a_rejected_kind_is_not_accepted(do):
    do(reject, "maison.2", "kind:obligation")
    assert do(is_kind_rejected, "maison.2") and not do(is_kind_rejected, "maison.3")
    with pytest.raises(RefereeError, match="was rejected"):
        do(accept, "maison.2")


def test_what_only_looks_like_an_adverb_or_an_amount(bring, tmp_path):
    bring("Celui qui ment sur son jeu perd des points et paie une fiche.")
    with drafting(tmp_path / "mine", "maison") as draft:
        found = suggest(draft)["maison.1"]
    assert [each.value for each in found if each.type == "amount"] == ["1 fiche"]


def test_a_misread_head_is_corrected_for_every_row(bring, run, clauses, faults):
    bring(TABLE.replace("Belle", "Bclle") + "| Grande | 32 | 64 |\n", "maison.md", language="fr")
    assert run("annotate", "correct", "maison.2", "Bclle", "Belle").exit_code == 0
    assert all("; Belle: " in clause.text for clause in clauses().values())
    assert faults() == []
    assert run("annotate", "undo").exit_code == 0
    assert all("; Bclle: " in clause.text for clause in clauses().values())
