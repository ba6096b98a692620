"""Crediting a source, and the citations that follow."""

import json
import shutil
from pathlib import Path

import pytest

from referee.annotate.describing import describe
from referee.edition import Edition
from referee.errors import RefereeError

OLD = Path(__file__).parents[1] / "release/0.1.0/folder"
FOSTER = [
    *("--title", "Foster's Complete Hoyle", "--author", "Foster, R. F.", "--date", "1914"),
    *("--place", "New York", "--publisher", "Stokes & Co.", "--rights", "Public domain"),
    *("--editor", "Ada Byron", "--editor", "<img src=x>", "--edition", "0.2"),
]


def test_every_format_credits_the_author_and_the_editors(bring, run):
    bring("<html lang=en><span class=pagenum>179</span><h2>Boston</h2><p>Pay two.", "hoyle.htm")
    assert "authors      Foster, R. F.\n" in run("annotate", "describe", "hoyle", *FOSTER).output
    text, bibtex, csl = (
        run("cite", "hoyle.2", "--format", each).output for each in ("text", "bibtex", "csl")
    )
    assert text.startswith(
        "R. F. Foster, “Foster's Complete Hoyle” (New York: Stokes & Co., 1914), Boston, p. 179. "
    )
    assert "Edited by Ada Byron and <img src=x>, edition 0.2, clause hoyle.2." in text
    for field in (
        "author = {{Foster}, R. F.}",
        "pages = {179}",
        r"{New York: Stokes \& Co. Edited",
    ):
        assert field in bibtex
    (item,) = json.loads(csl)
    assert item["author"] == [{"family": "Foster", "given": "R. F."}]
    assert [item[k] for k in ("page", "publisher-place")] == ["179", "New York"]
    assert item["editor"][0] == {"literal": "Ada Byron"}
    assert "referee" not in text + bibtex + csl


def test_with_no_option_it_prints_and_a_change_is_undone(folder, run, files):
    before = files()
    assert "title        maison\nshort title  -\n" in run("annotate", "describe").output
    assert run("annotate", "describe", "--title", "maison").output.startswith("nothing to change")
    assert files() == before
    run("annotate", "describe", *FOSTER, "--who", "Ada")
    assert "editors      Ada Byron; <img src=x>" in run("annotate", "describe").output
    run("annotate", "undo", "--who", "Ada")
    assert files() == before


def test_an_empty_value_takes_a_field_out(folder, run):
    before = run("annotate", "describe").output
    run("annotate", "describe", *FOSTER[2:])
    emptied = [part for option in FOSTER[2::2] for part in (option, "")]
    assert run("annotate", "describe", *emptied).output.endswith(before)


@pytest.mark.parametrize(
    ("fields", "cited"),
    [
        ({"date": "c. 1850"}, "“maison” (about 1850)."),
        ({"date": "1850?"}, "“maison” (probably 1850)."),
        ({"date": "1850-1860"}, "“maison” (between 1850 and 1860)."),
        ({"date": "an XII"}, "“maison”. Date of the text: an XII."),
        ({"authors": ["Smith, Elder & Co."]}, "Smith, Elder & Co., “maison”."),
        ({"authors": ["Dupont, avocat"]}, "Dupont, avocat, “maison”."),
        (
            {"authors": ["Гоголь, Николай?"]},
            "Николай Гоголь, “maison”. The attribution is doubtful.",
        ),
    ],
)
def test_dates_and_names_keep_their_doubt_and_their_order(do, run, fields, cited):
    do(describe, fields)
    assert run("cite", "maison").output.startswith(cited)


def test_only_plain_words_or_a_status_free_a_text(do, folder):
    for fields, is_free in [
        ({"rights": "Domaine public"}, True),
        ({"rights": "Not in the public domain"}, False),
        ({"status": "free"}, True),
        ({"rights": "Its author died in 1850", "status": "free"}, True),
        ({"rights": ""}, False),
    ]:
        do(describe, fields)
        assert Edition([folder]).source("maison").public_domain == is_free, fields


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"title": " "}, "needs a title"),
        ({"date": "1860-1850"}, "ends before it begins"),
        ({"date": "\1"}, "U.0001"),
        ({"colour": ""}, "no 'colour'"),
    ],
)
def test_a_bad_value_is_refused(do, fields, cause):
    with pytest.raises(RefereeError, match=cause):
        do(describe, fields)


def test_a_built_in_source_is_not_described(folder, run):
    assert run("annotate", "describe", "burger", "--author", "Ada").exit_code != 0


def test_older_and_hand_written_headers_are_described(tmp_path, run, validate_tei):
    shutil.copytree(OLD, tmp_path / "mine")
    (tmp_path / "mine/corpus/own.xml").write_text(
        """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>T</title>
        </titleStmt><publicationStmt><p>Unpublished.</p></publicationStmt><sourceDesc>
        <p>A manuscript.</p></sourceDesc></fileDesc><revisionDesc><change>Typed.</change>
        </revisionDesc></teiHeader><text xml:lang="en"><body><p/></body></text></TEI>"""
    )
    for source in ("club", "own"):
        run("annotate", "describe", source, *FOSTER)
        assert run("cite", source).output.startswith("R. F. Foster, “Foster's Complete Hoyle” (New")
    own = (tmp_path / "mine/corpus/own.xml").read_text(encoding="utf-8")
    assert "A manuscript." in own
    assert "Unpublished." in own
    validate_tei(*tmp_path.glob("mine/corpus/*.xml"))
