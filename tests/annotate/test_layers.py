"""Signed work, as it is written by command and then shown."""

import json
import shutil

import pytest
from click.testing import CliRunner

from referee import Library, check_text
from referee.annotate import correcting, editing
from referee.annotate.draft import drafting
from referee.annotate.layers import checking, commenting, signing
from referee.audit import signed as audited
from referee.cli import referee
from referee.edition import Edition, apparatus
from referee.edition.document import Document
from referee.edition.export import to_json, to_tei
from referee.edition.layers.entries import Entry
from referee.edition.layers.gathering import Layers
from referee.errors import RefereeError

# « On est obligé de fournir de la couleur demandée, quand on en a; »
FOLLOW = "boston.art18.follow-suit"
EDITORS = "One must follow the suit led, when one has any;"


@pytest.fixture
def mine(tmp_path):
    return tmp_path / "mine"


@pytest.fixture
def sign(mine):
    """Applies one edit to a built-in source."""

    def sign(edit, *arguments, who="Ада", source="dictionary", folder=mine, **options):
        with drafting(folder, source, who) as draft:
            return edit(draft, *arguments, **options)

    return sign


def on(clause, *folders):
    return Layers(Edition(folders)).on(clause)


def said(clause, *folders):
    return [
        (each.entry.author, each.entry.phrase, each.entry.text) for each in on(clause, *folders)
    ]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"format = 1\n{text}\n", encoding="utf-8")


def test_commands_make_the_folder_and_show_prints_their_work_beside_the_editors(run, mine):
    for words in (
        ("translate", FOLLOW, "Man muss Farbe bedienen.", "--language", "DE"),
        ("translate", FOLLOW, "Follow suit if you can."),
        ("note", FOLLOW, "Not the trump.", "--on", "couleur demandée"),
        ("correct", FOLLOW, "fournir", "donner"),
        ("link", FOLLOW, "boston.pack", "differs", "Suits"),
        ("checked", FOLLOW, "translation"),
    ):
        assert run("annotate", *words, "--who", "Ада").exit_code == 0
    text = " ".join(run("show", FOLLOW).output.split())
    assert f"« On est obligé de fournir de la couleur demandée, quand on en a; » {EDITORS}" in text
    for words in (
        "Translation into German Man muss Farbe bedienen.",
        "Translation into English Follow suit if you can.",
        "Note on « couleur demandée » Not the trump.",
        "Correction of « fournir » Read “donner”.",
        "Differs from boston.pack Suits",
        "Translation checked",
    ):
        assert f"{words} — Ада · folder mine · 20" in text
    assert [each.entry.clause for each in on("boston.pack", mine)] == [FOLLOW]
    assert not list(mine.glob("corpus/*"))


def test_only_its_author_changes_or_withdraws_an_entry(sign, mine, run):
    sign(commenting.note, FOLLOW, "First.")
    sign(commenting.note, FOLLOW, "Mine.", who="Ada")
    sign(commenting.note, FOLLOW, "Second.")
    assert said(FOLLOW, mine) == [("Ада", "", "Second."), ("Ada", "", "Mine.")]
    hers = on(FOLLOW, mine)[0].entry.id
    refused = run("annotate", "withdraw", FOLLOW, hers, "--who", "Ada")
    assert (refused.exit_code, "is Ада's" in refused.output) == (2, True)
    with pytest.raises(RefereeError, match="is Ада's"):
        sign(signing.reword, FOLLOW, hers, "Forged.", who="Ada")
    sign(commenting.note, FOLLOW, "", who="Ada")
    assert said(FOLLOW, mine) == [("Ада", "", "Second.")]
    assert run("annotate", "withdraw", FOLLOW, hers, "--who", "Ада").exit_code == 0
    assert said(FOLLOW, mine) == []


def test_no_two_names_or_folders_share_a_signature(sign, mine, tmp_path, validate_tei):
    names = ["李", "王", "Zoé", "Zoe", "zoe", "a b", "a-b", "<b>&"]
    for name in names:
        sign(commenting.note, FOLLOW, f"By {name}", who=name, on="fournir")
    sign(commenting.note, FOLLOW, "Again", who="Zoe\u0301", on="fournir")
    sign(commenting.translate, FOLLOW, "Deve-se servir.", "pt-BR", who="李")
    sign(commenting.link, FOLLOW, "boston.pack", "same", "Suits", who="李")
    sign(checking.check, FOLLOW, "translation", who="李")
    other = shutil.copytree(mine, tmp_path / "other" / "mine")
    edition = Edition([mine, other, mine])
    signers = Layers(edition).signers([FOLLOW])
    expected = [(name, folder) for folder in ("mine", "mine (2)") for name in names]
    assert [(each["author"], each["folder"]) for each in signers] == expected

    (tmp_path / "export.xml").write_text(to_tei(Edition([mine, other])), encoding="utf-8")
    validate_tei(tmp_path / "export.xml")
    export = Document.read(tmp_path / "export.xml")
    [one, two] = export.select("//t:item[t:note='By <b>&'][t:quote='fournir']/@resp")
    assert export.select(f"//t:person[@xml:id='{one[1:]}']/*/text()") == ["<b>&", "mine"]
    assert export.select(f"//t:person[@xml:id='{two[1:]}']/*/text()") == ["<b>&", "mine (2)"]
    assert export.select(f"//t:spanGrp[@type='translations']/*[@target='#{FOLLOW}']/text()") == [
        EDITORS
    ]


def test_what_a_folder_has_by_hand_replaces_nothing_of_the_editors(mine):
    built_in = Edition()
    noted, note = next(iter(apparatus.notes(built_in).items()))
    write(mine / "annotations/notes/dictionary.toml", f'[notes]\n"{noted}" = "I doubt it."')
    write(mine / "annotations/translations/dictionary.toml", f'[translations]\n"{FOLLOW}" = "No."')
    parallel = 'topic = "T"\nrelation = "differs"\nclauses = ["boston.pack"]\nnote = ""'
    write(mine / "annotations/parallels.toml", f"[parallels.all-pass]\n{parallel}")
    data = json.loads(to_json(Edition([mine])))
    clauses = {clause["id"]: clause for clause in data["clauses"]}
    assert (clauses[FOLLOW]["translation"], clauses[noted]["note"]) == (EDITORS, note)
    assert [(each["kind"], each["text"], each["folder"]) for each in data["layers"]] == [
        ("translation", "No.", "mine"),
        ("note", "I doubt it.", "mine"),
    ]
    both = [(p["id"], p["folder"]) for p in data["parallels"] if p["id"].endswith("all-pass")]
    assert {("all-pass", ""), ("mine/all-pass", "mine")} <= set(both)


def test_a_withheld_text_does_not_leak_through_a_layer(sign, mine):
    clause = "nantes.pool.all-pass"
    words = Edition().clause(clause, ["nantes"]).text
    sign(commenting.translate, clause, "SECRET", "de", source="nantes")
    sign(commenting.note, clause, "SECRET", on=" ".join(words.split()[:3]), source="nantes")
    sign(checking.check, clause, "translation", source="nantes")
    sign(commenting.link, FOLLOW, clause, "differs", "SECRET", "SECRET")
    write(mine / "annotations/notes/nantes.toml", f'[notes]\n"{clause}" = "SECRET"')
    translation = Edition().clause(clause, ["nantes"]).translation
    secrets = ["SECRET", " ".join(words.split()[:3]), words[-20:], translation[-20:]]
    edition = Edition([mine])
    shown = json.dumps([each.to_json() for each in Layers(edition).signed], ensure_ascii=False)
    assert [each in shown for each in secrets] == [True] * 4
    for withheld in to_json(edition, {"nantes"}), to_tei(edition, {"nantes"}):
        assert [each in withheld for each in secrets] == [False] * 4
        assert "Ада" in withheld


def test_a_mark_belongs_to_the_words_that_were_checked(do, folder, clauses):
    def counts():
        users = Layers(Edition([folder])).checked(clauses())["users"]
        return [tuple(row.values()) for row in users.values()]

    do(commenting.translate, "maison.4", "The dealer gets 3 fiches.")
    do(correcting.correct, "maison.4", "dooneur", "donneur")
    do(checking.check, "maison.4", "translation")
    do(checking.check, "maison.4", "correction")
    with drafting(folder, "maison", "Bob") as draft:
        checking.check(draft, "maison.4", "correction", on="donneur")
    assert counts() == [(1, 1, 0), (1, 1, 0)]
    do(commenting.translate, "maison.4", "The dealer pays 3 fiches.")
    assert counts() == [(1, 0, 1), (1, 1, 0)]
    assert "The dealer gets 3 fiches." in on("maison.4", folder)[0].warning
    with pytest.raises(RefereeError, match="changed since you saw it"):
        do(checking.check, "maison.4", "translation", seen="The dealer gets 3 fiches.")
    do(checking.check, "maison.4", "translation")
    do(correcting.correct, "maison.4", "Le", "Chaque")
    assert counts() == [(1, 0, 1), (2, 1, 0)]
    with pytest.raises(RefereeError, match=r"which correction .* 'Chaque', 'donneur'"):
        do(checking.check, "maison.4", "correction")
    do(correcting.correct, "maison.4", "donneur", "doyen")
    assert counts() == [(1, 0, 1), (2, 0, 2)]


def test_the_audit_counts_what_is_checked_apart(sign, mine):
    sign(checking.check, "revertier.first-throw", "translation", source="reversis")
    words = ["audit", "--rules", "revertier", "--corpus", str(mine)]
    rows = [line.split() for line in CliRunner().invoke(referee, words).output.splitlines()]
    [(total, checked, rest, outdated)] = [
        r[4:] for r in rows if r[2:3] == ["translations"] and r[0] == "the"
    ]
    assert (int(checked), int(total) - int(rest), int(outdated)) == (1, 1, 0)
    assert ["Ада", "(folder", "mine)", "0", "0", "0", "0", "0", "1", "0"] in rows


def test_an_entry_says_when_its_words_have_changed_until_it_is_confirmed(do, folder):
    do(commenting.translate, "maison.4", "Der Geber", "de")
    do(commenting.note, "maison.4", "Why this card?", on="valet de carreau")
    do(correcting.correct, "maison.4", "dooneur", "distributeur")
    translation, note = on("maison.4", folder)
    assert translation.outdated and "Le dooneur qui" in note.warning
    do(signing.reword, "maison.4", translation.entry.id, "Der Geber")
    do(commenting.note, "maison.4", "Why this card?", on="valet de carreau")
    assert [each.outdated for each in on("maison.4", folder)] == [False, False]


def test_a_note_follows_its_phrase_through_a_split_a_merge_and_a_rename(do, folder):
    def places():
        signed = Layers(Edition([folder])).signed
        assert not any(each.outdated for each in signed)
        return [[(place.clause, place.exact) for place in each.entry.on] for each in signed]

    do(commenting.note, "maison.4", "A", on="3 fiches")
    do(commenting.note, "maison.4", "B", on="carreau reçoit")
    new = do(editing.split, "maison.4", "reçoit")
    assert places() == [[(new, "3 fiches")], [("maison.4", "carreau"), (new, "reçoit")]]
    do(editing.merge, "maison.4")
    do(editing.rename, "maison.4", "jack")
    assert places() == [[("maison.jack", "3 fiches")], [("maison.jack", "carreau reçoit")]]
    with pytest.raises(RefereeError, match="has annotations"):
        do(editing.set_aside, "maison.jack")


def test_a_highlight_may_have_tags_and_no_text_and_cross_two_clauses(do, folder):
    def highlight(draft):
        end = len(draft.words("maison.2"))
        words = signing.phrase(draft, [("maison.2", end - 8, end), ("maison.3", 0, 4)])
        return signing.add(draft, Entry("note", words, tags=("trumps",)))

    assert do(highlight) == do(highlight)
    [signed] = on("maison.3", folder)
    assert (signed.title, signed.entry.phrase) == ("Highlight on", "l'atout; mais")
    assert signed.remarks == ["Tags: trumps"]


@pytest.mark.parametrize(
    ("right", "expected"),
    [
        ("On est tenu de fournir de la couleur demandée, si on en a;",
         [("obligé", "tenu"), ("quand", "si")]),
        ("Or On est obligé de fournir la couleur demandée, quand on en a; fin",
         [("On", "Or On"), ("de", ""), ("a;", "a; fin")]),
        ("Or On y est obligé de fournir de la couleur demandée, quand on en a;",
         [("On", "Or On y")]),
    ],
)  # fmt: skip
def test_of_a_whole_clause_only_what_differs_is_signed(sign, mine, right, expected):
    sign(correcting.correct, FOLLOW, Edition().clause(FOLLOW, ["dictionary"]).text, right)
    assert [each[1:] for each in said(FOLLOW, mine)] == expected


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("translate", FOLLOW, "x", "--language", "German"), "no code of a language"),
        (("note", FOLLOW, "x", "--on", "atout"), "does not say 'atout'"),
        (("note", FOLLOW, "x", "--on", "de"), "more than once"),
        (("correct", FOLLOW, "la", "2"), "give the evidence"),
        (("checked", FOLLOW, "correction"), "has no correction to check"),
        (("withdraw", FOLLOW, "0000"), "no entry '0000'"),
        (("reading", "boston", "first-led", "x", "x"), "did you mean 'first-lead'"),
        (("reading", "boston", "first-lead", "eldest", "x"), "give another name"),
        (("reading", "boston", "first-lead", "décidé", "x"), "no name for a reading"),
        (("reading", "boston", "first-lead", "x", ""), "needs its 'text'"),
        (("reading", "boston", "boston-card", "x", "x", "--with", "n=3"), "sets no one figure"),
        (("reading", "boston", "equal-bids", "x", "x", "--with", "suits=y"), "cannot take suits"),
    ],
)
def test_a_wrong_command_names_its_cause_and_writes_nothing(run, mine, words, cause):
    result = run("annotate", *words)
    assert (result.exit_code, cause in result.output) == (2, True), result.output
    assert not list(mine.rglob("*.toml"))


AUCTION = """rules: boston
players: Anne, Bruno, Claire, Denis
Anne bids independance-6 ♥
Bruno bids independance-6 ♠
"""


def test_a_reading_runs_only_when_it_is_asked_for(run, mine):
    def verdict(name=None):
        asked = {"equal-bids": name} if name else {}
        [report] = check_text(AUCTION, readings=asked, corpus=[mine])
        return report["verdict"], report["rests_on"]

    add = ("annotate", "reading", "boston", "equal-bids")
    run(*add, "spades", "Spades first.", "--with", "suits=spades hearts diamonds clubs")
    run(*add, "doubt", "Neither prevails.", "--who", "Ада")
    [plain] = check_text(AUCTION)
    assert verdict() == ("illegal", plain["rests_on"])
    assert verdict(name="spades") == ("legal", [{"crux": "equal-bids", "reading": "spades"}])
    heir = 'parent = "boston"\nborrows = "nantes"\n'
    heir += '[clauses."nantes.belle"]\nrestates = "boston.suits.order"'
    write(mine / "annotations/rulesets/heir.toml", heir)
    [report] = check_text(AUCTION, rules="heir", readings={"equal-bids": "spades"}, corpus=[mine])
    assert report["verdict"] == "legal"
    with pytest.raises(RefereeError, match="signed by Ада, is in words alone"):
        verdict(name="doubt")
    assert "another name" in run(*add, "doubt", "Mine now.", "--who", "Bob").output
    running, worded = Layers(Edition([mine])).readings("boston", "equal-bids")
    assert "--reading equal-bids=spades" in running.remarks[0]
    assert worded.remarks == ["It is in words alone, and does not run."]


def test_the_audit_names_an_entry_that_can_be_shown_nowhere(sign, mine, run):
    run("annotate", "reading", "boston", "first-lead", "dealer", "The dealer.")
    sign(commenting.note, FOLLOW, "A note.")
    file = mine / "annotations/layers/dictionary.toml"
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace(FOLLOW, "x.y").replace('"first-lead"', '"lead"'), encoding="utf-8")
    library = Library([mine])
    first, second = audited.problems(library, Layers(library.edition))
    assert "'x.y', which is no clause" in first and "boston has no crux 'lead'" in second
    file.write_text(text.replace('"note"', '"gloss"'), encoding="utf-8")
    with pytest.raises(RefereeError, match=r"dictionary\.toml: layers\.\w+: the kinds are"):
        Layers(Edition([mine]))


def test_show_says_what_is_adrift_or_labelled(do, folder, run):
    do(commenting.translate, "maison.6", "Ten rounds are played.")
    assert not Layers(Edition([folder])).is_adrift("maison.6")
    run("annotate", "label", "maison.6", "not-modelled", "--parent", "boston")
    tei = folder / "corpus/maison.xml"
    tei.write_text(tei.read_text("utf-8").replace("dix tours", "six tours"), "utf-8")
    do(commenting.note, "maison.4", "Why?", on="carreau")
    shown = run("show", "maison.6").output
    assert "have changed since they were translated" in shown
    assert "labelled as not modelled" in shown
    [note] = json.loads(run("show", "maison.4", "--format", "json").output)["layers"]
    assert (note["author"], note["phrase"], note["outdated"]) == ("Ada", "carreau", False)


def test_an_export_does_not_give_a_users_translations_to_the_editors(folder, do, tmp_path):
    do(commenting.translate, "maison.2", "Mine")
    (tmp_path / "export.xml").write_text(to_tei(Edition([folder])), encoding="utf-8")
    export = Document.read(tmp_path / "export.xml")
    assert export.select("//t:spanGrp[@type='translations'][@n='maison']/*/text()") == ["Mine"]
    assert "Those of maison are not the editors'" in export.select("//t:editorialDecl/t:p")[0].text
