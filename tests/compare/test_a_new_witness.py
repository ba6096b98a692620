"""A user's own Boston, imported and aligned as the manual says. Its text is model-made."""

import pytest

from referee import Library
from referee.annotate import editing
from referee.annotate.aligning import align
from referee.annotate.draft import drafting
from referee.annotate.importing import import_source
from referee.compare import compare, matrix, overview

pytestmark = pytest.mark.xdist_group("new witness")
TEXT = """\
1. Chacun paie 3 fiches au porteur du boston.
2. Celui qui n'a pas de la couleur demandée est tenu de couper.
3. La demande soutenue se paie 6 fiches en belle.
4. La partie est de quarante donnes, dont les 8 dernières sont doubles.
5. Le chelem à deux se paie 24 fiches en petite.
6. Le chelem à deux se paie 48 fiches en belle.
7. On peut toujours revoir toutes les levées.
"""
ALIGNED = {
    "cercle.1": ("boston.art12.pay-boston", "fiches = 3"),
    "cercle.2": ("common.play:must_trump_when_void", "", ["boston.art17.no-duty-to-trump"]),
    "cercle.3": ("boston.tariff.supported.belle.duty", "fiches = 6"),
    "cercle.4": ("boston.game.rounds", "rounds = 40, double = 8, deals = 1"),
    "cercle.5": ("boston.tariff.supported.petite.slam",),
    "cercle.6": ("boston.tariff.supported.belle.slam",),
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    home = tmp_path_factory.mktemp("cercle")
    (home / "cercle.txt").write_text(TEXT, encoding="utf-8")
    import_source(home / "cercle.txt", home / "mine", who="Ada")
    for clause, to in ALIGNED.items():
        with drafting(home / "mine", "cercle", "Ada") as draft:
            align(draft, clause, *to, parent="boston")
    with drafting(home / "mine", "cercle", "Ada") as draft:
        editing.link(draft, "cercle.7", "boston.art16.no-looking-back", "differs", "Looking back")
    return Library([home / "mine"])


@pytest.fixture(scope="module")
def comparison(library):
    return compare("boston", "cercle", corpus=library)


def test_three_changed_rules_and_some_reworded_make_three_differences(comparison):
    boston, trumping, price = comparison["differences"]
    assert [each["right"][0] for each in (boston, trumping, price)] == [
        f"cercle.{n}" for n in "123"
    ]
    assert boston["subject"] == "For holding the boston"
    assert [words[:8] for words in boston["words"]] == ["2 fiches", "3 fiches"]
    assert (trumping["subject"], trumping["words"]) == (
        "Trumping when void",
        ["is free", "is compulsory"],
    )
    assert "For the duty" in price["subject"]
    assert price["words"] == ["fiches: 4", "fiches: 6"]
    assert all(
        each["witness"] and each["relation"] == "differs" for each in comparison["differences"]
    )
    assert {each["topic"] for each in comparison["differences"]} == {"payments", "play", "tariff"}


def test_ten_rounds_of_four_are_forty_deals_in_other_words(comparison):
    entries = comparison["agreements"] + comparison["wordings"]
    [length] = [each for each in entries if each["subject"] == "The number of deals"]
    assert (length["left"], length["right"]) == (["boston.game.rounds"], ["cercle.4"])
    assert len({each["subject"] for each in entries}) == len(entries)


def test_a_clause_that_is_not_aligned_shows_where_a_parallel_names_it(comparison):
    [unrun] = [each for each in comparison["wordings"] if each["play"] == "not run"]
    assert (unrun["subject"], unrun["right"]) == ("Looking back", ["cercle.7"])
    [(_, row)] = overview.of_comparison(comparison).tables["Worded differently, and not run"]
    assert "revoir toutes les levées" in row["cells"][1]["words"]


def test_it_joins_the_rows_of_the_others_and_its_stated_price_is_its_own(library):
    table = matrix("boston", "boston-nantes", "cercle", corpus=library)
    assert [side["rules"] for side in table["rulesets"]] == ["boston-nantes", "boston", "cercle"]
    rows = {row["subject"]: row["cells"] for row in table["rows"]}
    assert [cell["letter"] for cell in rows["For holding the boston"]] == ["A", "B", "C"]
    assert [cell["letter"] for cell in rows["Trumping when void"]] == ["a", "A", "B"]
    [(_, boston, own)] = [cells for subject, cells in rows.items() if "For the duty" in subject]
    assert (boston["status"], own["status"], own["words"]) == ("attested", "attested", "fiches: 6")


def test_a_figure_changed_with_no_text_is_not_passed_off_as_the_sources(house):
    comparison = compare("boston", "house", corpus=[house])
    [difference] = comparison["differences"]
    assert difference["left"] == difference["right"] == ["boston.art12.pay-boston"]
    assert difference["witness"]
    assert [cell["supplied"] for cell in comparison["rows"][0]["cells"]] == [False, True]


CHANGES = {
    "boston.game.rounds": "with = { rounds = 8 }",
    "boston.stake": "with = { fiches = 5 }",
    "boston.card.rank": 'with = { card = "J♠" }',
    "boston.contract.simple": "with = { alone = 6 }",
    "boston.game.basket": "with = { fiches = 100 }",
    "boston.tariff.unsupported.petite.duty": "with = { fiches = 3 }",
    "boston.tariff.independance.loss.slam": "with = { fiches = 100 }",
    "boston.misere.four-aces.renounce": "with = { tricks = 9 }",
}
ANEW = {
    "boston.play.first-lead": 'function = "own:first_leads"',
    "boston.auction.eldest": 'function = "own:first_speaks"',
}


def clauses(changes):
    return "".join(f'[clauses."{id}"]\n{change}\n' for id, change in changes.items())


@pytest.mark.parametrize(
    ("change", "count"),
    [
        (clauses(CHANGES), len(CHANGES)),
        (
            'drops = ["boston.art16.last-trick"]\ncruxes.auction-close.default = "at-support"',
            2,
        ),
        (clauses(ANEW), 0),
    ],
    ids=["figures", "a drop and a reading", "anew"],
)
def test_each_change_is_one_difference_and_a_rule_written_anew_is_none(tmp_path, change, count):
    (tmp_path / "annotations/rulesets").mkdir(parents=True)
    (tmp_path / "annotations/rulesets/own.toml").write_text(f'parent = "boston"\n{change}', "utf-8")
    (tmp_path / "functions").mkdir()
    (tmp_path / "functions/own.py").write_text(REWRITTEN)
    differences = compare("boston", "own", corpus=[tmp_path])["differences"]
    assert len(differences) == count, [each["summary"] for each in differences]
    assert all(each["witness"] for each in differences)


REWRITTEN = """
from referee.engine import defines
from referee.games.boston.questions import FIRST_SPEAKER
from referee.games.common.play import eldest_leads


@defines(*eldest_leads.role.occasions)
def first_leads(deal):
    return deal.after[deal.dealer]


@defines(FIRST_SPEAKER)
def first_speaks(deal):
    return deal.after[deal.dealer]
"""
