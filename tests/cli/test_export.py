import json

from click.testing import CliRunner
from lxml import etree

from referee.cli import referee


def run(*arguments):
    return CliRunner().invoke(referee, ["export", *map(str, arguments)])


def test_json_goes_to_standard_output():
    clauses = {
        clause["id"]: clause for clause in json.loads(run("--format", "json").output)["clauses"]
    }
    assert clauses["boston.art18.no-duty-to-beat"]["text"] == "mais on est dispensé de forcer."


def test_tei_goes_to_a_file(tmp_path):
    result = run("--out", tmp_path / "edition.xml")
    assert (result.exit_code, result.output) == (0, "")
    assert etree.QName(etree.parse(tmp_path / "edition.xml").getroot()).localname == "teiCorpus"


def test_a_missing_folder_is_named(tmp_path):
    result = run("--out", tmp_path / "none" / "edition.xml")
    assert result.exit_code == 2
    assert "edition.xml: No such file" in result.output


def test_the_editions_own_files_are_never_overwritten(tmp_path):
    notes = tmp_path / "annotations" / "notes.txt"
    notes.parent.mkdir()
    notes.write_text("mine")
    assert run("--corpus", tmp_path, "--out", notes).exit_code == 2
    assert notes.read_text() == "mine"
