import pytest

from referee.annotate import editing
from referee.annotate.aligning import align
from referee.annotate.correcting import correct
from referee.annotate.draft import Quotation
from referee.annotate.reanchoring import locate, reanchor
from referee.api.library import Library


@pytest.fixture
def retype(folder, do):
    """Changes the TEI by other means, once three clauses are translated."""
    for number, words in (2, "Trump"), (4, "Dealer"), (6, "Rounds"):
        do(editing.translate, f"maison.{number}", words)

    def retype(*changes):
        file = folder / "corpus/maison.xml"
        text = file.read_text(encoding="utf-8")
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        file.write_text(text, encoding="utf-8")

    return retype


def translations(clauses):
    return {id: clause.translation for id, clause in clauses.items() if clause.translation}


def test_a_correction_made_here_needs_no_reanchoring(retype, do):
    do(correct, "maison.4", "dooneur", "donneur")
    assert do(reanchor) == []


def test_annotations_follow_their_words_and_not_their_ids(retype, do, clauses, run):
    retype(("n.2", "n.x"), ("n.4", "n.2"), ("n.x", "n.4"), ("dooneur", "donneur"))
    assert run("annotate", "reanchor").exit_code == 0
    assert translations(clauses()) == {
        "maison.4": "Trump",
        "maison.2": "Dealer",
        "maison.6": "Rounds",
    }
    assert do(reanchor) == []


def test_what_has_no_certain_place_is_listed_and_kept(retype, do, clauses, run):
    retype(("On joue dix tours.", "La partie dure une heure."))
    do(editing.note, "maison.2", "An edit meanwhile must not hide the change.")
    assert "reanchor" in run("annotate", "translate", "maison.6", "An hour").output
    for _ in range(2):
        result = run("annotate", "reanchor")
        assert result.exit_code == 1
        assert "maison.6.unplaced: no certain place for 'On joue dix tours.'" in result.output
    assert "maison.6" not in translations(clauses())
    assert run("annotate", "reanchor", "--place", "maison.6.unplaced=maison.2").exit_code == 2
    assert run("annotate", "reanchor", "--place", "maison.6.unplaced=maison.6").exit_code == 0
    assert clauses()["maison.6"].translation == "Rounds"


def test_annotations_move_to_a_better_transcription(folder, retype, do, bring, clauses, faults):
    do(align, "maison.2", "common.play:must_trump_when_void", parent="boston")
    text = (folder / "seeds/maison.txt").read_text(encoding="utf-8")
    bring("Avis au lecteur.\n\n" + text.replace("dooneur", "donneur"), "better.txt")
    do(reanchor, "maison", source="better")
    assert translations(clauses("better")) == {
        "better.3": "Trump",
        "better.5": "Dealer",
        "better.7": "Rounds",
    }
    assert clauses("better")["better.3"].normative
    plan = Library([folder]).plan("maison")
    assert (plan.sources, plan.bindings[-1].clause) == (("better",), "better.3")
    assert faults() == []


def test_twins_are_told_apart_by_context_or_not_at_all():
    row = "Pour le chelem 48 fiches"
    sought = Quotation("Gain en belle :", row, "Perte en belle")
    twins = {"a.1": sought._replace(prefix="Quand on joue seul,", suffix="Fin."), "a.2": sought}
    assert locate("a.1", sought, twins).new == "a.2"
    assert locate("a.9", sought, dict.fromkeys(twins, sought)).new is None
    other_price = {"a.1": Quotation("Tout autre", "Pour le chelem 96 fiches", "chose ici")}
    assert locate("a.9", sought, other_price).new is None
