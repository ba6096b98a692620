import json
import shutil
from pathlib import Path

import pytest
import yaml

from referee.annotate import editing
from referee.annotate.correcting import correct
from referee.annotate.exchange import merge_annotations, to_json_ld
from referee.annotate.layers import signing
from referee.annotate.undoing import undo
from referee.edition.layers.entries import Entry

RULES = """\
Celui qui renonce paie deux fiches au panier. Le donneur retourne la dernière carte du jeu.

Celui qui a la belle couleur reçoit le double de chacun.

Celui qui demande la misère ne peut pas écarter une carte.
"""
FIRST = "Celui qui renonce paie deux fiches au panier."
FILE = "http://example.org/rules.txt"


def quote(exact, prefix="", suffix="", **more):
    return {"type": "TextQuoteSelector", "exact": exact, "prefix": prefix, "suffix": suffix, **more}


def fragment(value, **more):
    return {"type": "FragmentSelector", "value": value, **more}


def position(start, end):
    return {"type": "TextPositionSelector", "start": start, "end": end}


def body(value, purpose=None, **more):
    return {"type": "TextualBody", "value": value, "purpose": purpose, **more}


def annotation(selector, bodies="Note.", source=FILE, **more):
    bodies = body(bodies) if isinstance(bodies, str) else bodies
    target = {"source": source, "selector": selector}
    return {"type": "Annotation", "body": bodies, "target": target, **more}


@pytest.fixture
def send(bring, take):
    """Imports annotations into a folder that has the source `r`, from rules.txt."""
    bring(RULES, "rules.txt", id="r")
    return lambda made, **options: take(json.dumps(made), "made.jsonld", **options)


@pytest.fixture
def places(signed):
    return lambda: [[(p.clause, p.exact) for p in entry.on] for entry in signed("r")]


ACROSS = [("r.1", "au panier."), ("r.2", "Le donneur")]
RANGE = {"type": "RangeSelector", "startSelector": quote("au panier")}


@pytest.mark.parametrize(
    ("selector", "selected"),
    [
        (quote("deux fiches", "qui renonce paie ", " au panier."), [("r.1", "deux fiches")]),
        ([fragment("r.3"), quote("Celui qui")], [("r.3", "Celui qui")]),
        (quote("Celui qui", "du jeu.\n\n", " a la"), [("r.3", "Celui qui")]),
        ([quote("Celui qui"), position(93, 102)], [("r.3", "Celui qui")]),
        ([quote("deux fiches"), position(900, 911)], [("r.1", "deux fiches")]),
        (quote("au panier. Le donneur"), ACROSS),
        (position(35, 56), ACROSS),
        (RANGE | {"endSelector": quote("retourne")}, ACROSS),
        (position(108, 121), [("r.3", "belle couleur")]),
        (fragment("char=108,121"), [("r.3", "belle couleur")]),
        (fragment("r.3", refinedBy=position(15, 28)), [("r.3", "belle couleur")]),
        (quote("la belle couleur", refinedBy=quote("la")), [("r.3", "la")]),
        ({"type": "CssSelector", "value": "p", "refinedBy": quote("misère")}, [("r.4", "misère")]),
        ([{"type": "XPathSelector", "value": "/p[3]"}, quote("misère")], [("r.4", "misère")]),
    ],
)
def test_a_phrase_becomes_a_signed_note(send, places, selector, selected):
    assert send(annotation(selector)).refused == []
    assert places() == [selected]


@pytest.mark.parametrize(
    "made",
    [
        annotation(position(0, 45)),
        annotation(quote(FIRST), body("Note.", ["commenting"])),
        annotation(quote(FIRST[:-1]), body("<p>Note.</p>", "oa:commenting", format="text/html")),
        annotation(quote(FIRST.replace("panier", "pannier"))),
        {"bodyValue": "Note.", "target": f"{FILE}#r.1"},
    ],
)
def test_a_comment_on_a_whole_clause_is_its_note(send, made):
    assert send(made).done == ["wrote a note on r.1"]


@pytest.mark.parametrize(
    ("made", "cause"),
    [
        (
            annotation(quote("Celui qui demande la misère peut écarter une carte.", "de chacun. ")),
            "a negation changed",
        ),
        (annotation([fragment("r.1"), quote(FIRST.replace("deux", "dix"))]), "'dix' is now 'deux'"),
        (annotation(quote("fiches au panier", "renonce paie dix ")), "a figure changed"),
        (annotation(quote("écarter une carte", "la misère peut ")), "a negation changed"),
        (annotation(quote("Celui qui", "Tout autre chose. ", " perd")), "Celui qui"),
        (annotation(fragment("r.1"), source="http://example.org/another-book"), "another source"),
        (annotation(fragment("r.9")), "no clause 'r.9'"),
        (annotation(position(0, 999)), "no characters 0 to 999"),
        (annotation({"type": "SvgSelector", "value": "<svg/>"}), "SvgSelector is not read"),
        (annotation(position(0, 45), source="http://example.org/r.html"), "only in the plain text"),
        (annotation(None), "on the whole text"),
        (annotation(quote(FIRST), created="01/02/2024"), "is no date"),
        (annotation(quote(FIRST), {"value": 3}), "text is expected"),
        ({"text": "Mine", "target": [{"selector": [quote(FIRST)]}]}, "no body"),
    ],
)
def test_what_is_not_certain_is_refused_with_the_cause(send, made, cause):
    merged = send(made, source="r")
    assert merged.done == [] and cause in merged.refused[0]


def test_a_figure_is_not_found_within_a_longer_one(bring, take):
    bring("Il paie 12 fiches, ou vingt-deux jetons.", "prices.txt")
    quotes = quote("2 fiches"), quote("2 fiches", "", ", ou"), quote("deux jetons")
    made = [annotation(each, source="prices.txt") for each in quotes]
    assert len(take(json.dumps(made), "made.json").refused) == 3


def test_another_address_is_taken_once_it_is_vouched_for(send):
    made = annotation(quote(FIRST), source="https://example.org/ark:/1234")
    assert send(made, source="r", targets=["https://example.org/ark:/1234"]).done


def test_words_in_several_places_are_annotated_in_each(send, places):
    merged = send(annotation(quote("Celui qui"), None, motivation="highlighting"))
    assert places() == [[(id, "Celui qui")] for id in ("r.1", "r.3", "r.4")]
    assert "several places" in merged.remarks[0]


def test_a_misprint_is_quoted_and_counted_as_the_file_has_it(do, take, signed, tmp_path):
    do(correct, "maison.4", "dooneur", "donneur de cartes")
    at = (tmp_path / "maison.txt").read_text(encoding="utf-8").index("valet")
    selectors = quote("Le dooneur"), position(at, at + 5), quote("d'exami-\nner les levées")
    take(json.dumps([annotation(each, source="maison.txt") for each in selectors]), "made.json")
    first, *others = [entry.phrase for entry in signed()]
    assert first.startswith("Le donneur") and others == ["valet", "d'examiner les levées"]


def test_a_figure_that_was_corrected_here_is_not_matched_as_the_file_has_it(do, take):
    do(correct, "maison.4", "3", "8", "The scan has 8.")
    words = "Le dooneur qui retourne le valet de carreau reçoit 3 fiches de chacun."
    made = annotation(quote(words), body("He receives 3.", "describing"), "maison.txt")
    assert "'3' is now '8'" in take(json.dumps(made), "made.json").refused[0]


def test_a_position_counts_the_line_ends_of_the_file(bring, take, signed):
    bring(RULES.replace("\n", "\r\n").encode("cp1252"), "rules.txt", id="r")
    take(json.dumps(annotation(position(110, 123))), "made.json")
    assert [entry.phrase for entry in signed("r")] == ["belle couleur"]


def test_what_the_first_release_exported_comes_back(tmp_path):
    release = Path(__file__).parents[2] / "release/0.1.0"
    answers = yaml.safe_load((release / "answers.yaml").read_bytes())["commands"]
    rows, collection = (
        answers[f"annotate export --format {f}"]["output"] for f in ("csv", "jsonld")
    )
    for name, text, count in ("a.csv", "\n".join(rows), 7), ("a.json", json.dumps(collection), 8):
        folder = shutil.copytree(release / "folder", tmp_path / name[2:])
        (file := tmp_path / name).write_text(text, encoding="utf-8")
        merged = merge_annotations(file, folder)
        assert merged.done == merged.refused == []
        for gone in "translations/club.toml", "notes/club.toml", "parallels.toml":
            (folder / "annotations" / gone).unlink()
        merged = merge_annotations(file, folder)
        assert (len(merged.done), merged.refused) == (count, [])


def test_languages_names_dates_and_tags_are_kept(send, signed, clauses):
    choice = [body("Two.", language="en-GB"), body("Zwei.", language="de")]
    reply = body("Why?", "replying", creator="Clio", created="2021-03-04T10:00:00Z")
    boris = {"creator": {"type": "Person", "name": "Boris"}, "created": "2020-01-02T23:00:00Z"}
    made = [
        annotation(quote(FIRST), body("Две фишки.", "describing", language="ru")),
        annotation(quote(FIRST), [body("amende", "tagging"), body("Note.", "commenting"), reply]),
        annotation(quote(FIRST), {"type": "Choice", "items": choice}, motivation="describing")
        | {"id": "http://example.org/a3", **boris},
        {"target": "http://example.org/a3", "body": "http://example.org/essay", **boris},
    ]
    assert send(made).refused == []
    assert [(e.author, e.kind, e.language, e.text, e.tags) for e in signed("r")] == [
        ("Ada", "translation", "ru", "Две фишки.", ()),
        ("Ada", "note", "", "Note.", ("amende",)),
        ("Clio", "note", "", "Why?", ("replying",)),
        ("Boris", "translation", "en", "Two.", ()),
        ("Boris", "translation", "de", "Zwei.", ()),
        ("Boris", "note", "", "http://example.org/essay", ()),
    ]
    assert [entry.date for entry in signed("r")[2:4]] == ["2021-03-04", "2020-01-02"]
    assert not clauses("r")["r.1"].translation
    assert send(made).done == []
    made[0]["body"]["value"] = "Иначе."
    assert "Ada's translation of r.1 is 'Две фишки.'" in send(made).refused[0]


def test_a_page_that_is_not_in_the_file_is_reported(send):
    second = {"id": "http://example.org/p2", "items": [annotation(fragment("r.2"))]}
    first = {"type": "AnnotationPage", "next": second["id"], "items": [annotation(quote(FIRST))]}
    merged = send({"type": "AnnotationCollection", "total": 2, "first": first})
    assert merged.done == ["wrote a note on r.1"]
    assert ["next page, http://example.org/p2, is not in" in each for each in merged.refused] == [1]
    merged = send({"@graph": [first, second]})
    assert (merged.done, merged.refused) == (["wrote a note on r.2"], [])
    assert "has 3 annotations" in send({"total": 3, "first": first | {"next": second}}).refused[0]


def test_web_annotations_go_out_and_come_back(do, take):
    do(editing.set_kind, "maison.2", "obligation")
    do(editing.translate, "maison.2", "One must trump")
    do(editing.note, "maison.4", "Odd.")
    do(editing.link, "maison.2", "boston.art17.no-duty-to-trump", "differs", "Trumping")
    collection = json.loads(exported := do(to_json_ld))
    items = collection["first"]["items"]
    assert collection["@context"] == "http://www.w3.org/ns/anno.jsonld"
    motivations = [each["motivation"] for each in items]
    assert motivations == ["classifying", "describing", "commenting", "linking"]
    assert items[2]["target"]["selector"][1]["exact"].startswith("Le dooneur")
    merged = take(exported, "back.jsonld")
    assert merged.done == merged.refused == merged.remarks == []
    assert "another parallel" in take(exported.replace("Trumping", "X"), "back.json").refused[0]
    for _ in range(4):
        do(undo)
    assert take(exported, "back.jsonld").refused == []
    assert do(to_json_ld) == exported


@pytest.mark.parametrize("source", ["maison", "reversis"])
def test_a_layer_goes_out_signed_and_comes_back_whole(do, take, signed, source):
    def sign(draft):
        first, second = list(draft.clauses())[1:3]
        whole, words = signing.whole(draft, first), draft.words(first)
        word = signing.phrase(draft, [(first, 0, words.index(" "))])
        across = signing.phrase(draft, [(first, 3, len(words)), (second, 0, 4)])
        for entry in (
            Entry("translation", whole, "Надо", "ru"),
            Entry("note", whole, "On it all"),
            Entry("note", word),
            Entry("note", across, "Across", tags=("a", "b")),
            Entry("correction", word, "Tel", evidence="The scan."),
            Entry("link", whole, "So.", other="boston.pack", relation="same", topic="Cards"),
            Entry("check", whole, "Надо", "ru", of="translation"),
        ):
            signing.add(draft, entry._replace(author="Борис", date="2020-01-02"))

    do(sign, source=source)
    before, exported = signed(source), do(to_json_ld, source=source)
    for each in json.loads(exported)["first"]["items"]:
        assert (each["creator"]["name"], each["created"]) == ("Борис", "2020-01-02T00:00:00Z")
    merged = take(exported, "back.jsonld")
    assert merged.done == merged.refused == []
    do(undo, source=source)
    assert take(exported, "back.jsonld").refused == []
    assert signed(source) == before
    assert len(take(exported.replace("On it all", "Changed"), "back.jsonld").done) == 1
    assert "has become" in take(exported.replace("On it all", "Other"), "back.jsonld").refused[0]
    assert "is 'Changed' here" in take(exported, "back.jsonld").remarks[0]
    take(exported.replace("2020-01-02", "2021-01-02"), "later.jsonld")
    assert signed(source) == [each._replace(date="2021-01-02") for each in before]


@pytest.mark.parametrize(
    ("selector", "selected"),
    [
        (quote("seule", "dans me ", " dans le"), "seule"),
        (quote("dans le coin"), "dans le coin"),
        (quote("dooneur laisse"), "donneur laisse"),
    ],
)
def test_imported_words_are_found_among_corrections(bring, do, take, signed, selector, selected):
    bring("Le dooneur laisse la dame seule dans me seule dans le coin.", "rules.txt", id="r")
    do(correct, "r.1", "seule dans me", "", source="r")
    do(correct, "r.1", "dooneur", "donneur", source="r")
    assert not take(json.dumps(annotation(selector)), "made.jsonld").refused
    assert [entry.phrase for entry in signed("r")] == [selected]
