import json

import pytest
from lxml import etree

from referee.edition.document import Document
from referee.edition.export import to_json, to_tei
from referee.edition.tei import TEI, XML, corrected, original
from referee.errors import RefereeError

RESTRICTED = {"nantes", "bog-modern"}
RULESET = """
[[clauses."bataille.levees"]]
function = "tricks:at_least"
with = { tricks = 5, alone = true, "two words" = [[1, 2], ["<b>"]] }

[[clauses."bataille.levees"]]
function = "tricks:count"

[cruxes.five]
question = "Five exactly?"
clauses = ["bataille.levees"]
default = "at-least"
reason = "More is no fault."
readings.at-least.summary = "Five or more."
"""
FILES = {
    "annotations/rulesets/bataille.toml": RULESET,
    "annotations/reviewed/bataille.toml": '[reviewed]\n"bataille.levees" = "0a1b"',
}


def written(text, tmp_path):
    (tmp_path / "export.xml").write_text(text, encoding="utf-8")
    return Document.read(tmp_path / "export.xml")


@pytest.mark.parametrize("withheld", [(), RESTRICTED])
def test_the_tei_is_valid_and_its_pointers_resolve(built_in, validate_tei, tmp_path, withheld):
    export = written(to_tei(built_in, withheld), tmp_path)
    validate_tei(export.path)
    pointers = {p for element, name in export.pointers() for p in element.get(name).split()}
    assert {pointer[1:] for pointer in pointers if pointer.startswith("#")} <= export.ids
    assert not [pointer for pointer in pointers if ".xml#" in pointer]
    assert set(built_in.clauses()) <= export.ids


def test_the_tei_keeps_each_text_word_for_word(built_in, tmp_path):
    export = written(to_tei(built_in), tmp_path)
    for id, path in built_in.source_files.items():
        (ours,) = export.select(f"t:TEI[@n='{id}']/t:text")
        (theirs,) = Document.read(path).select("t:text")
        assert (original(ours), corrected(ours)) == (original(theirs), corrected(theirs))


@pytest.mark.parametrize("export", [to_tei, to_json])
def test_withheld_words_and_translations_are_absent(built_in, export):
    def holds(withheld):
        text = export(built_in, withheld)
        phrases = ("против часовой", "traditionally go counter", "abstraction faite", "Franklin")
        return [phrase in " ".join(text.split()) for phrase in phrases]

    assert holds(()) == [True, True, True, True]
    assert holds(RESTRICTED) == [False, False, False, True]
    with pytest.raises(RefereeError, match="did you mean 'nantes'"):
        export(built_in, {"nante"})


def test_json_holds_bindings_cruxes_and_fingerprints(own_edition):
    data = json.loads(to_json(own_edition(files=FILES)))
    place = {"ruleset": "bataille", "clause": "bataille.levees"}
    assert data["bindings"][1] == place | {"function": "tricks:count"}
    assert data["fingerprints"] == [place | {"fingerprint": "0a1b"}]
    assert data["cruxes"][0]["readings"] == {"at-least": {"summary": "Five or more."}}
    assert data["clauses"][0]["text"] == "Il faut faire 5 levées."


def test_tei_holds_bindings_cruxes_and_fingerprints(own_edition, validate_tei, tmp_path):
    export = written(to_tei(own_edition(files=FILES)), tmp_path)
    validate_tei(export.path)
    assert export.select("//t:list[@type='bindings']//t:f[@name='tricks']/*/@value") == ["5"]
    assert export.select("//t:f[@n='two words']//t:string/text()") == ["<b>"]
    assert export.select("//t:list[@type='cruxes']/t:item[@n='five']/t:label/text()") == [
        "Five exactly?"
    ]
    assert export.select("//t:f[@name='fingerprint']/*/text()") == ["0a1b"]


def test_a_file_name_need_not_be_an_xml_name(own_edition, tmp_path):
    edition = own_edition()
    (tmp_path / "corpus/bataille.xml").rename(tmp_path / "corpus/1850 jeu.xml")
    root = etree.fromstring(to_tei(edition).encode())
    assert root.find(f".//{TEI}corr").get("resp") == "#" + root.find(f".//{TEI}respStmt").get(
        XML + "id"
    )


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"corpus/copy.xml": "{TEI}"}, "two sources have a clause 'bataille.levees'"),
        ({"annotations/notes/b.toml": '[notes]\n"bataille.levees" = "\\u0000"'}, "written as XML"),
        ({"annotations/rulesets/b.toml": "cruxes.five = 5"}, "'five' must be a table"),
    ],
)
def test_what_cannot_be_exported_is_explained(own_edition, files, message):
    with pytest.raises(RefereeError, match=message):
        to_tei(own_edition(files=files))
