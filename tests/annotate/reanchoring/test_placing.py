import pytest

from referee.annotate import editing
from referee.annotate.aligning import align
from referee.annotate.correcting import correct
from referee.annotate.draft import drafting
from referee.annotate.layers import signing
from referee.annotate.reanchoring import leftovers, place, reanchor
from referee.annotate.store import Store
from referee.api.library import Library
from referee.edition.layers.entries import Entry
from referee.errors import RefereeError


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


@pytest.fixture
def better(folder, bring):
    """Imports the text again with some changes. Its clause 3 is the old clause 2."""

    def better(*changes):
        text = (folder / "seeds/maison.txt").read_text(encoding="utf-8")
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        bring("Avis au lecteur.\n\n" + text, "better.txt")

    return better


CHANGES = [("dix tours", "douze tours"), ("est tenu", "n'est pas tenu")]


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_changed_figure_or_negation_is_listed(retype, better, run, clauses, by_hand):
    (retype if by_hand else better)(*CHANGES)
    result = run("annotate", "reanchor", *([] if by_hand else ["better", "--from", "maison"]))
    assert result.exit_code == 1
    assert "a figure changed: 'dix' is now 'douze'" in result.output
    assert "a negation changed: 'n' is new, 'pas' is new" in result.output
    kept = translations(clauses("maison" if by_hand else "better"))
    assert list(kept.values()) == ["Dealer"]


def test_a_layer_follows_a_text_changed_by_hand(retype, do):
    def sign(draft, id):
        signing.add(draft, Entry("translation", signing.whole(draft, id), id, "ru"))

    do(sign, "maison.3")
    do(sign, "maison.5")
    retype(("n.3", "n.9"), ("est interdit", "est permis"))
    do(reanchor)
    assert [entry.clause for entry in do(signing.entries)] == ["maison.9", "maison.5.unplaced"]


def test_kinds_and_corrections_move_under_their_authors_names(folder, better, do, clauses, faults):
    with drafting(folder, "maison", "Boris") as draft:
        editing.set_kind(draft, "maison.5", "advice")
        correct(draft, "maison.2", "couper,", "couper aussitôt,")
        correct(draft, "maison.3", "aussi bas", "bas")
        correct(draft, "maison.4", "3", "8", "The scan has 8.")
        correct(draft, "maison.5", "levées", "mains")
        correct(draft, "maison.6", "tours", "coups")
    better(("de couper,", "de couper aussitôt,"), ("levées", "levees"))
    left = {each.old: each.left for each in do(reanchor, "maison", source="better")}
    assert left == dict.fromkeys(left, ()) | {
        "maison.5": ("the correction of 'levées' to 'mains'",)
    }
    old, new = ([each.text for each in clauses(id).values()] for id in ("maison", "better"))
    assert [a == b for a, b in zip(old, new[1:], strict=True)] == [1, 1, 1, 1, 0, 1]
    assert (clauses("better")["better.6"].kind, faults()) == ("advice", [])
    tei = (folder / "corpus/better.xml").read_text(encoding="utf-8")
    assert "The scan has 8." in tei and "<name>Boris</name>" in tei and tei.count("<corr") == 2
    [listed] = do(leftovers.unplaced, source="better")
    assert (listed["old"], listed["at"]) == ("maison.5", "better.6")
    do(leftovers.give_up, "maison.5", source="better")
    assert do(reanchor, "maison", source="better") == []


def test_signed_entries_move_and_one_on_two_clauses_waits_for_both(better, do):
    def sign(draft):
        whole = signing.whole(draft, "maison.5")
        across = signing.phrase(draft, [("maison.5", 3, 9), ("maison.6", 0, 2)])
        signing.add(draft, Entry("translation", whole, "Нельзя", "ru", author="Boris"))
        signing.add(draft, Entry("note", across, "Across"))

    def entries(source):
        found = do(signing.entries, source=source)
        return [(each.author, *(place.clause for place in each.on)) for each in found]

    do(sign)
    better(("dix tours", "douze tours"))
    do(reanchor, "maison", source="better")
    assert entries("better") == [("Boris", "better.6")]
    assert entries("maison") == [("Ada", "maison.5", "maison.6")]
    do(place, "maison.6", "better.7", source="better")
    assert (entries("better")[1:], entries("maison")) == ([("Ada", "better.6", "better.7")], [])


def test_labels_and_tariff_rows_move(folder, better, do):
    (folder / "annotations/tariffs").mkdir(parents=True)
    (folder / "annotations/rulesets").mkdir()
    tariff, ruleset = (
        folder / f"annotations/{each}/maison.toml" for each in ("tariffs", "rulesets")
    )
    row = 'title = "Dealer"\nclause = "maison.4"\nprice = "boston"\nfigures = [3]'
    tariff.write_text(f'format = 1\ntitle = "Ours"\n\n[[rows]]\n{row}\n')
    head = 'format = 1\ntitle = "Ours"\nparent = "boston"\nsources = ["maison"]'
    ruleset.write_text(f'{head}\n\n[clauses."maison.6"]\nlabel = "not-modelled"\n')
    better()
    do(reanchor, "maison", source="better")
    assert 'clause = "better.5"' in tariff.read_text()
    assert 'sources = ["better"]\n\n[clauses."better.7"]' in ruleset.read_text()


def test_two_clauses_that_have_become_one_are_joined_by_hand(retype, better, do, clauses):
    do(editing.translate, "maison.3", "as low as he likes")
    better(("l'atout; mais", "l'atout, mais"))
    do(reanchor, "maison", source="better")
    listed = do(leftovers.unplaced, source="better")
    assert [(each["old"], each["candidates"][0]["id"]) for each in listed] == [
        ("maison.2", "better.3"),
        ("maison.3", "better.3"),
    ]
    do(place, "maison.2", "better.3", source="better")
    with pytest.raises(RefereeError, match="has annotations of its own: translation"):
        do(place, "maison.3", "better.3", source="better")
    do(place, "maison.3", "better.3", True, source="better")
    assert clauses("better")["better.3"].translation == "Trump as low as he likes"
    assert do(leftovers.count, source="better") == 0


def test_giving_up_removes_what_has_no_clause_and_is_undone(retype, do, run, files):
    do(align, "maison.2", "common.play:must_trump_when_void", parent="boston")
    do(editing.link, "maison.2", "maison.3", "same", "Trumping")
    retype(CHANGES[1])
    do(reanchor)
    before = files()
    assert run("annotate", "reanchor", "--give-up", "maison.2.unplaced").exit_code == 0
    stored = (text for path, text in files().items() if path.suffix == ".toml")
    assert not any(b"unplaced" in text for text in stored)
    assert run("annotate", "undo").exit_code == 0
    assert files() == before


def test_a_tariff_goes_with_the_last_row_that_is_given_up(retype, do, folder):
    (tariff := folder / "annotations/tariffs/maison.toml").parent.mkdir()
    row = '[[rows]]\ntitle = "A"\nclause = "maison.{}"\nprice = "boston"\nfigures = [3]\n'
    tariff.write_text(f'format = 1\ntitle = "Ours"\n{row.format(4)}{row.format(6)}')
    retype(CHANGES[0], ("3 fiches", "8 fiches"))
    do(leftovers.give_up, "maison.4")
    assert tariff.read_text() == f'format = 1\ntitle = "Ours"\n{row.format(6)}'
    do(leftovers.give_up, "maison.6")
    assert not tariff.exists()


def test_a_run_that_moves_nothing_leaves_no_history(retype, better, do, folder):
    better(*CHANGES)
    for _ in range(2):
        do(reanchor, "maison", source="better")
    assert len(Store(folder).history("better")) == 2


def test_an_export_leaves_out_what_is_on_changed_words(retype, run):
    retype(CHANGES[0])
    result = run("annotate", "export", "--format", "csv")
    assert "Rounds" not in result.stdout and "maison.6 has no place" in result.stderr


def test_the_rows_of_a_table_are_followed_by_their_figures(bring, do, clauses):
    table = "| bid | hearts | spades |\n| --- | --- | --- |\n{}| Six trlcks | 30 | 20 |\n{}"
    bring(table.format("", "| Seven tricks | 50 | 40 |\n"), "card.md")
    bring(table.format("| Five tricks | 20 | 10 |\n", "| Seven tricks | 60 | 40 |\n"), "card-2.md")
    do(correct, "card.1", "trlcks", "tricks", source="card")
    do(editing.note, "card.2", "Dear.", source="card")
    moves = {each.old: each.new for each in do(reanchor, "card", source="card-2")}
    assert moves == {"card.1": "card-2.2", "card.2": None}
    assert "Six tricks" in clauses("card-2")["card-2.2"].text
