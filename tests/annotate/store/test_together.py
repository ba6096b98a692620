"""Two people on one source: what merges, what conflicts, and what each page is sent."""

import json

import pytest

from referee.annotate import editing
from referee.annotate.draft import drafting
from referee.annotate.store import Conflict
from referee.errors import RefereeError


def refusal(call, *arguments, **request):
    with pytest.raises(Conflict) as caught:
        call(*arguments, **request)
    return caught.value


def test_different_things_never_conflict_and_a_poll_brings_only_them(pair, clauses):
    ada, ben = pair
    ada("translate", "maison.2", text="One must trump")
    ada("set_kind", "maison.3", kind="advice")
    answer = ben("note", "maison.2", text="Odd.")
    assert [(each["who"], each["what"]) for each in answer["news"]] == [
        ("Ada", "translated maison.2"),
        ("Ada", "accepted maison.3 as advice"),
    ]
    assert (ben["maison.2"]["translation"], ben["maison.3"]["kind"]) == ("One must trump", "advice")
    assert [run["key"] for run in ada("poll")["changed"]] == ["maison.2"]
    assert ada["maison.2"]["note"] == "Odd."
    assert list(ada("poll")) == ["revision"]


def test_a_conflict_gives_both_versions_and_one_may_choose(pair, folder, clauses):
    ada, ben = pair
    ada("translate", "maison.2", text="Hers")
    details = refusal(ben, "translate", "maison.2", text="His").details
    assert details["conflict"]["theirs"].pop("when")
    assert details["conflict"] == {
        "clause": "maison.2",
        "what": "translation",
        "gone": False,
        "cut": False,
        "theirs": {"who": "Ada", "text": "Hers"},
        "yours": {"who": "Ben", "text": "His"},
    }
    assert clauses()["maison.2"].translation == "Hers"
    (kept,) = folder.glob("conflicts/*/edit.json")
    assert json.loads(kept.read_text())["translate"]["text"] == "His"
    ben("translate", "maison.2", text="His", revision=details["revision"])
    assert clauses()["maison.2"].translation == "His"


def test_words_typed_for_a_clause_that_has_gone_come_back(pair):
    ada, ben = pair
    ada("merge", "maison.2")
    conflict = refusal(ben, "translate", "maison.3", text="Low").details["conflict"]
    assert conflict["gone"]
    assert (conflict["theirs"]["text"], conflict["yours"]["text"]) == (
        "merged maison.3 into maison.2",
        "Low",
    )


def test_words_that_one_has_not_seen_are_not_accepted_or_corrected(pair):
    ada, ben = pair
    ada("correct", "maison.6", wrong="tours", right="coups")
    for call, request in ("accept", {}), ("correct", {"wrong": "tours", "right": "jeux"}):
        conflict = refusal(ben, call, "maison.6", **request).details["conflict"]
        assert (conflict["what"], conflict["theirs"]["text"]) == ("words", "On joue dix coups.")


def test_a_page_does_not_conflict_with_itself_and_an_edit_is_done_once(folder, tab, clauses):
    ada = tab("Ada")
    first = ada.revision
    for text in "One", "Two":
        ada("translate", "maison.2", text=text, revision=first)
    for page in ada, ada, tab("Ada"):
        assert page("split", "maison.2", at="s'il a", edit="k3x")["result"] == "maison.7"
    assert (clauses()["maison.2"].translation, len(clauses())) == ("Two", 7)


def test_a_revision_outlasts_its_server(folder, tab, do):
    old = tab("Ben").revision
    do(editing.translate, "maison.2", "Hers")
    ben = tab("Ben")
    assert "rows" in ben("translate", "maison.3", text="Low", revision=old, since=old)
    assert "Ada" in str(refusal(ben, "translate", "maison.2", text="His", revision=old))
    old, file = ben.revision, folder / "annotations/translations/maison.toml"
    file.write_text(file.read_text().replace("Low", "By hand"))
    ben = tab("Ben")
    assert "other means" in str(refusal(ben, "translate", "maison.3", text="His", revision=old))
    ben("translate", "maison.2", text="His", revision=old)


def test_a_change_by_hand_is_brought_and_never_overwritten(folder, tab):
    ada = tab("Ada")
    ada("translate", "maison.2", text="First")
    file, tei = folder / "annotations/translations/maison.toml", folder / "corpus/maison.xml"
    file.write_text(file.read_text().replace("First", "By hand"))
    conflict = refusal(ada, "translate", "maison.2", text="Second").details["conflict"]
    assert (conflict["theirs"]["who"], conflict["theirs"]["text"]) == ("", "By hand")
    tei.write_bytes(tei.read_bytes().replace(b"tenu de", b"libre de"))
    assert ada("poll")["adrift"] == ["maison.2"]
    assert ada["maison.2"]["translation"] == "By hand"
    assert "libre de couper" in ada["maison.2"]["text"]


@pytest.mark.parametrize(
    ("name", "fault"),
    [("annotations/translations/maison.toml", "not valid TOML"), ("corpus/maison.xml", "formed")],
)
def test_a_file_spoilt_by_hand_is_named_until_it_is_mended(folder, tab, name, fault):
    ada = tab("Ada")
    ada("translate", "maison.2", text="First")
    whole = (folder / name).read_bytes()
    (folder / name).write_bytes(whole[:-4])
    for _ in range(2):
        with pytest.raises(RefereeError, match=fault):
            ada("translate", "maison.3", text="Low")
    assert (folder / name).read_bytes() == whole[:-4]
    (folder / name).write_bytes(whole)
    ada("translate", "maison.3", text="Low")
    assert [ada[id]["translation"] for id in ("maison.2", "maison.3")] == ["First", "Low"]


def test_a_script_s_edits_are_merged_with_those_made_meanwhile(folder, do, clauses, faults):
    with drafting(folder, "maison", "Ben") as slow:
        editing.translate(slow, "maison.3", "Low")
        editing.split(slow, "maison.4", "reçoit")
        do(editing.translate, "maison.2", "Trump")
        do(editing.set_kind, "maison.5", "advice")
    assert [clauses()[id].translation for id in ("maison.2", "maison.3")] == ["Trump", "Low"]
    assert (clauses()["maison.5"].kind, clauses()["maison.7"].text[:6]) == ("advice", "reçoit")
    assert faults() == []


def test_a_script_cannot_annotate_a_clause_that_has_gone_meanwhile(folder, do):
    with pytest.raises(Conflict, match=r"merged maison\.3"), drafting(folder, "maison") as slow:
        editing.translate(slow, "maison.3", "Low")
        do(editing.merge, "maison.2")


def test_a_refused_edit_leaves_nothing_behind_in_the_server(folder, tab, files):
    ada, before = tab("Ada"), files()
    with pytest.raises(RefereeError, match="evidence"):
        ada("correct", "maison.4", wrong="reçoit 3 fiches de", right="reçoit 8 fiches à")
    ada("set_kind", "maison.4", kind="advice")
    assert "reçoit 3 fiches de" in ada["maison.4"]["text"]
    ada("undo")
    assert files() == before


def test_a_built_in_text_is_never_changed(tmp_path, tab):
    ada = tab("Ada", source="dictionary")
    assert not (tmp_path / "mine").exists()
    with pytest.raises(RefereeError, match="built in"):
        ada("set_kind", "boston.pack", kind="advice")
    assert [run["key"] for run in ada("note", "boston.pack", text="Odd.")["changed"]] == [
        "boston.pack"
    ]
    ada("undo")
    assert not list((tmp_path / "mine/annotations").rglob("*.toml"))


def test_two_corrections_of_one_clause_keep_each_others_words(pair, clauses):
    ada, ben = pair
    was = clauses()["maison.4"].text
    ada("proofread", "maison.4", text=was.replace("dooneur", "donneur"), was=was)
    his = {"text": was.replace("chacun", "tous"), "was": was}
    details = refusal(ben, "proofread", "maison.4", **his).details
    ben("proofread", "maison.4", **his, revision=details["revision"])
    both = "Le donneur qui retourne le valet de carreau reçoit 3 fiches de tous."
    assert clauses()["maison.4"].text == details["conflict"]["yours"]["text"] == both


def test_a_translation_is_not_put_in_silence_on_a_clause_that_was_split(pair, clauses):
    ada, ben = pair
    ada("split", "maison.4", at="reçoit")
    conflict = refusal(ben, "translate", "maison.4", text="All of it").details["conflict"]
    assert (conflict["cut"], conflict["yours"]["text"]) == (True, "All of it")
    assert conflict["theirs"]["text"] == "Le dooneur qui retourne le valet de carreau"
    assert clauses()["maison.4"].translation == ""


def test_a_merge_joins_one_persons_translations_into_a_language(pair):
    ada, _ = pair
    for clause, text in ("maison.2", "Man sticht,"), ("maison.3", "so tief man will."):
        ada("translate", clause, text=text, language="de")
    ada("merge", "maison.2")
    assert [each["text"] for each in ada["maison.2"]["signed"]] == ["Man sticht, so tief man will."]


def test_a_correction_follows_its_words_into_both_halves_of_a_split(pair, clauses):
    ada, ben = pair
    was = clauses()["maison.4"].text
    second = ada("split", "maison.4", at="reçoit")["result"]
    his = {"text": was.replace("dooneur", "donneur").replace(" de chacun", ""), "was": was}
    details = refusal(ben, "proofread", "maison.4", **his).details
    ben("proofread", "maison.4", **his, revision=details["revision"])
    texts = [clauses()[id].text for id in ("maison.4", second)]
    assert texts == ["Le donneur qui retourne le valet de carreau", "reçoit 3 fiches."]


def test_a_merge_is_not_undone_under_anothers_translation_of_the_whole(pair):
    ada, ben = pair
    ada("merge", "maison.2")
    ben("poll")
    ben("translate", "maison.2", text="Both halves")
    assert "Ben has changed the translation of maison.2" in str(refusal(ada, "undo"))
