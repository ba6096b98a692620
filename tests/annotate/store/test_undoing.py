import shutil
from pathlib import Path

import pytest

from referee.annotate import editing
from referee.annotate.draft import drafting
from referee.annotate.store import Conflict, Store

RELEASED = Path(__file__).parents[2] / "release/0.1.0/folder"
RULE = {"to": "common.play:must_trump_when_void", "parent": "boston"}


def test_undo_takes_one_s_own_edit_from_among_another_s(pair, folder, clauses, files, faults):
    (ada, ben), before, tei = pair, files(), folder / "corpus/maison.xml"
    for page, id in (ada, "maison.2"), (ben, "maison.3"):
        page("translate", id, text=id)
        page("set_kind", id, kind="advice")
    assert [ada("undo")["undo"] for _ in range(2)] == [True, False]
    assert [
        (clauses()[id].translation, clauses()[id].suggested) for id in ("maison.2", "maison.3")
    ] == [
        ("", True),
        ("maison.3", False),
    ]
    assert (ben("poll")["undo"], ben("page")["redo"]) == (True, False)
    assert faults() == []
    for _ in range(2):
        ben("undo")
    assert files()[tei] == before[tei]


def test_a_refusal_names_who_and_what_and_can_be_skipped(pair, clauses):
    ada, ben = pair
    ada("translate", "maison.6", text="Ten")
    ada("split", "maison.2", at="s'il a")
    ben("poll")
    ben("note", "maison.7", text="Odd.")
    with pytest.raises(Conflict, match=r"'split .*Ben has changed the note of maison\.7"):
        ada("undo")
    ada("undo", skip=True)
    assert ada("undo")["done"] == ["undid: translated maison.6"]
    assert "maison.7" in clauses()


def test_a_redo_is_not_signed_by_whoever_came_since(pair, folder):
    ada, ben = pair
    ada("set_kind", "maison.2", kind="advice")
    ada("undo")
    ben("set_kind", "maison.3", kind="advice")
    ada("redo")
    tei = (folder / "corpus/maison.xml").read_text(encoding="utf-8")
    assert 'xml:id="maison.2" ana="#advice" resp="#editor-1"' in tei
    assert '"editor-1"><resp>Corrections and labels</resp><name>Ada' in tei


def test_the_command_takes_another_s_edit_only_if_nobody_else_can_be_meant(do, run):
    do(editing.translate, "maison.2", "First")
    do(editing.translate, "maison.2", "Second")
    assert "nothing to undo for Ben, only for Ada" in run("annotate", "undo", "--who", "Ben").stderr
    assert run("annotate", "undo").output == "undid: translated maison.2\n"
    run("annotate", "note", "maison.3", "Odd.", "--who", "Ben")
    assert "only for Ada, Ben" in run("annotate", "undo").stderr


def test_an_example_filled_in_by_hand_blocks_nothing_and_is_kept(folder, tab, clauses):
    ada = tab("Ada")
    ada("translate", "maison.2", text="Trump")
    ada("align", "maison.2", **RULE)
    ada("rename", "maison.2", id="cut")
    (example,) = folder.glob("annotations/examples/maison/*.log")
    example.write_text("Anne plays 7♥\nexpect: breach maison.cut\n", encoding="utf-8")
    reviews = folder / "annotations/reviewed/maison.toml"
    reviews.write_text(reviews.read_text().replace('" = "', '" = "0'))
    ada("undo")
    assert "kept annotations/examples/maison/2.log" in ada("undo")["done"][0]
    ada("undo")
    assert example.read_text(encoding="utf-8") == "Anne plays 7♥\nexpect: breach maison.2\n"
    assert not list(folder.glob("annotations/**/*.toml"))
    for _ in range(3):
        ada("redo")
    assert example.read_text(encoding="utf-8") == "Anne plays 7♥\nexpect: breach maison.cut\n"


def test_a_ruleset_that_one_began_stays_for_another_s_rule(folder, tab, run):
    ada, ben = tab("Ada"), tab("Ben")
    ada("align", "maison.2", **RULE)
    ben("align", "maison.3", **RULE)
    ada("undo")
    assert (ada["maison.2"]["bindings"], len(ada["maison.3"]["bindings"])) == ([], 1)
    assert run("rules", "maison").exit_code == 0


def test_an_edit_of_the_first_release_is_undone_among_later_ones(tmp_path, tab, clauses):
    shutil.copytree(RELEASED, tmp_path / "mine")
    ada, ben = (tab(who, source="club") for who in ("Ada", "Ben"))
    assert ada("page")["history"][0]["what"] == "undid: split club.9 from club.8"
    ben("correct", "club.first-lead", wrong="atout", right="pique")
    ben("translate", "club.first-lead", text="No spade may be led.")
    assert ada("redo")["done"] == ["redid: split club.9 from club.8"]
    assert "club.9" in clauses("club")
    ada("undo")
    assert "club.9" not in clauses("club")
    assert "pique" in clauses("club")["club.first-lead"].text
    assert ada("page")["adrift"] == []


@pytest.mark.parametrize(
    ("edit", "arguments"),
    [(editing.rename, ["last"]), (editing.set_kind, ["advice"]), (editing.merge, [])],
)
def test_a_step_is_no_larger_in_a_longer_book(bring, do, tmp_path, edit, arguments):
    sizes = []
    for source, length in ("court", 10), ("large", 90):
        bring("On joue dix tours. Le donneur bat les cartes.\n\n" * length, f"{source}.txt")
        with drafting(tmp_path / "mine", source) as draft:
            for id in draft.clauses():
                editing.translate(draft, id, "Ten rounds")
        do(edit, f"{source}.{length + 1}", *arguments, source=source)
        sizes.append(Store(tmp_path / "mine").history(source).path(3).stat().st_size)
    assert sizes[1] <= sizes[0] + 5 < 1600
