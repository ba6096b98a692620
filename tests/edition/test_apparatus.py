from itertools import combinations

import pytest

from referee.edition import Edition, apparatus
from referee.edition.apparatus import Form, Term
from referee.edition.lemmas import tokens
from referee.edition.search import uses
from referee.errors import RefereeError

TERM = '[terms.levee]\nfr = ["pli"]\nen = ["*trick"]\ndefinition = """Four\ncards."""\n'
PARALLEL = '[parallels.p]\ntopic = "T"\nrelation = "same"\nclauses = ["a", "b"]\nnote = "N"\n'


def test_a_users_term_replaces_the_built_in_one(own_edition):
    edition = Edition(own_edition(files={"annotations/glossary.toml": TERM}).folders)
    terms = apparatus.glossary(edition)
    forms = (Form("pli", "fr", True), Form("trick", "en", False))
    assert terms["levee"] == Term("levee", forms, "Four cards.")
    assert "atout" in terms


@pytest.mark.parametrize(
    ("read", "file", "text", "message"),
    [
        ("glossary", "glossary", TERM.replace('["pli"]', '"pli"'), "levee.fr must be a list"),
        (
            "glossary",
            "glossary",
            TERM.replace("definition", "definiton"),
            "did you mean 'definition'",
        ),
        ("glossary", "glossary", "[terms]\nlevee = 1", "levee must be a table"),
        ("parallels", "parallels", PARALLEL.replace("same", "like"), "'same' or 'differs'"),
        ("parallels", "parallels", PARALLEL.replace('note = "N"', ""), "p.note must be a string"),
        ("notes", "notes/bataille", '[notes]\nbataille.levees = "N"', "in double quotes"),
        ("summaries", "summaries/bataille", '[summary]\na = "S"', r"table \[summaries\]"),
    ],
)
def test_a_malformed_file_is_explained(own_edition, read, file, text, message):
    with pytest.raises(RefereeError, match=f"toml.*{message}"):
        getattr(apparatus, read)(own_edition(files={f"annotations/{file}.toml": text}))


def test_every_term_has_three_languages_and_its_attested_forms_occur(built_in):
    sources = [built_in.source(path.stem) for path in built_in.files("corpus/*.xml")]
    clauses = [clause for source in sources for clause in source.clauses.values()]
    for term in apparatus.glossary(built_in).values():
        assert {form.language for form in term.forms} == {"fr", "ru", "en"}, term.id
        for form in term.forms:
            if form.attested:
                assert uses(term._replace(forms=(form,)), clauses), form


def test_parallels_never_contradict_each_other(built_in):
    relations = {}
    for parallel in apparatus.parallels(built_in):
        pairs = [
            pair
            for pair in combinations(sorted(parallel.clauses), 2)
            if len({id.partition(".")[0] for id in pair}) == 2
        ]
        for pair in pairs:
            assert relations.setdefault(pair, parallel.relation) == parallel.relation, pair


def test_the_apparatus_does_not_quote_a_text_that_may_be_in_copyright(built_in):
    def phrases(text):
        words = [token.form for token in tokens(text, "und")]
        return {" ".join(words[n : n + 8]) for n in range(len(words) - 7)}

    restricted = [source for source in built_in.sources() if not source.public_domain]
    theirs = [f"{c.text} {c.translation}" for source in restricted for c in source.clauses.values()]
    ours = [*apparatus.notes(built_in).values(), *(p.note for p in apparatus.parallels(built_in))]
    assert len(restricted) == 2
    assert not set().union(*map(phrases, theirs)) & set().union(*map(phrases, ours))
