import os
from pathlib import Path

import pytest

from referee.annotate.aligning import (
    answer,
    bind_table,
    set_prices,
    unalign,
    unbind_table,
    write_example,
)
from referee.annotate.aligning.prices import price_form
from referee.annotate.aligning.standing import standing
from referee.annotate.aligning.tariffs import table_form
from referee.annotate.correcting import correct
from referee.annotate.importing import import_source
from referee.api.checking import format_report
from referee.api.library import Library
from referee.audit import audit
from referee.errors import RefereeError
from referee.pricing import tariff
from tests.annotate.aligning.witness import BOSTON, ROWS

SIMPLE = "turn-up: 2♦; Anne bids simple ♦; Anne took 7"
FOSTER = Path(os.environ.get("REFEREE_DATA", "")) / "imports/53881-h.htm"


def from_bruno(report):
    [paid] = (p for p in report["payments"] if (p["from"], p["to"]) == ("Bruno", "Anne"))
    return paid["amount"], {cell["clause"] for cell in paid["cells"]}


@pytest.mark.parametrize("parent", ["boston", "boston-paris"])
def test_a_table_is_guessed_and_pays_by_its_own_rows(act, cercle, judged, parent):
    form = act(table_form, ROWS[3], parent)
    assert [each["means"] for each in form["columns"]] == ["spades, clubs", "diamonds", "hearts"]
    items = ("", " 3-honours", " overtrick")
    prices = [bid + item for bid in ("simple", "independance-6") for item in items]
    assert [each["means"] for each in form["rows"]] == [*prices, ""]
    assert act(bind_table, ROWS[3], parent=parent).endswith(f"left out {ROWS[-1]}")
    assert from_bruno(judged(SIMPLE)) == (10 + 2 * 2, {ROWS[0], ROWS[2]})
    printed = " ".join(format_report(judged(SIMPLE), corpus=[cercle]).split())
    assert "« Annonce: Cinq levées; ♤ ♧: 5; ♢: 10; Cœur: 15 »" in printed
    assert "[…]" not in printed
    # An empty cell is a price to agree, and not the parent's.
    honours = "turn-up: 2♦; Anne holds A♦ K♦ Q♦ ...; Bruno holds J♦ ...; Anne bids 6 ♦; Anne took 6"
    assert judged(honours)["needs"] == ["independance-6 honours"]


def test_a_parents_narrower_columns_do_not_prevail_and_come_back_with_the_table_gone(act, judged):
    act(bind_table, ROWS[0], {"2": "", "3": "", "4": "any"}, parent="boston-paris")
    assert from_bruno(judged(SIMPLE))[0] == 15 + 2 * 3
    assert [each["means"] for each in act(table_form, ROWS[0])["columns"]] == ["", "", "any"]
    act(unbind_table, ROWS[0])
    assert from_bruno(judged(SIMPLE))[0] == 12 + 2 * 3


def test_a_corrected_cell_is_flagged_until_the_table_is_bound_again(act, cercle, judged):
    act(bind_table, ROWS[0], parent="boston")
    log = f"rules: cercle; players: Anne, Bruno, Claire, Denis; pool: 40; {SIMPLE}".replace(
        "; ", "\n"
    )
    net = "Anne +82, Bruno -14, Claire -14, Denis -14, pool -40"
    act(write_example, ROWS[0], f"{log}\nexpect: legal; net {net}; proves {ROWS[0]}")
    act(correct, ROWS[3], "14", "21", evidence="The scan.")
    fault = "has 14 under ♢, where the table has 21"
    assert act(standing, ROWS[3])["flags"] == [f"Its tariff {fault}."]
    result = audit("cercle", corpus=[cercle])
    assert [each.endswith(fault) for each in result["problems"] if "review" not in each] == [True]
    assert [row["proof"] for row in result["clauses"]] == ["example", *["table"] * 5]
    act(bind_table, ROWS[0])
    assert act(standing, ROWS[3])["flags"] == []
    assert from_bruno(judged("turn-up: 2♦; Anne bids 6 ♦; Anne took 6"))[0] == 21


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((BOSTON,), "no row of a table"),
        ((ROWS[0], {"1": "any"}), "no column of figures '1'; it has 2, 3, 4"),
        ((ROWS[0], {"2": "hearts"}), "second figure for 'simple hearts'"),
        ((ROWS[0], None, {ROWS[-1]: "cafe"}), "no price is called 'cafe'"),
        ((ROWS[0], None, dict.fromkeys(ROWS, "")), "at least one row"),
        (
            (ROWS[0], {"2": "any", "3": "", "4": ""}, {ROWS[-1]: "boston.game.rounds rounds"}),
            "reading",
        ),
    ],
)
def test_a_table_that_would_not_pay_as_it_says_is_refused(act, files, arguments, cause):
    before = files()
    with pytest.raises(RefereeError, match=cause):
        act(bind_table, *arguments, parent="boston-paris")
    assert files() == before


def test_a_table_can_change_a_clauses_figures_by_command(bring, run, tmp_path):
    rows = "| Annonce | Points |\n|---|---|\n| Quatre rois | 90 |\n| Quatre dames | 7O |\n"
    bring(f"Voici ce que valent les annonces dans le jeu.\n\n{rows}", "club.md")
    bind = ("annotate", "tariff", "club.2", "--parent", "besigue")
    assert "has '7O', which is no whole figure" in run(*bind).output
    run("annotate", "correct", "club.3", "7O", "70", "--evidence", "A letter for a nought.")
    assert "besigue.fours values.K" in run(*bind).output
    bindings = Library([tmp_path / "mine"]).plan("club").bindings
    [fours] = (binding for binding in bindings if binding.cells)
    assert fours.parameters["values"] == {"A": 100, "K": 90, "Q": 70, "J": 40}


def test_a_sentence_gives_a_price_in_place_of_the_parents_row(act, cercle, judged, run):
    misere = "belle: ♦; turn-up: 2♦; Anne bids petite-misere ♦; Anne took 0"
    assert act(price_form, BOSTON, "boston-paris")["lines"] == [(3, "", "any")]
    price = ("annotate", "price", BOSTON, "--parent", "boston-paris")
    assert "does not give the figure 4" in run(*price, "petite-misere = 4").output
    run(*price, "petite-misere / belle = 3")
    assert from_bruno(judged(misere)) == (3, {BOSTON})
    act(correct, BOSTON, "trois", "huit", evidence="The scan.")
    assert "petite-misere at 3, which" in act(standing, BOSTON)["flags"][0]
    run(*price)
    assert from_bruno(judged(misere))[0] == 48
    assert not [*cercle.glob("annotations/tariffs/*")]


def test_a_price_in_a_sentence_is_unaligned_like_any_rule(act, judged):
    act(set_prices, BOSTON, {"simple": "3"}, parent="boston")
    assert from_bruno(judged(SIMPLE.replace("took 7", "took 5"))) == (3, {BOSTON})
    act(unalign, BOSTON)
    assert act(standing, BOSTON)["prices"] == []


def test_a_price_that_a_table_gives_too_is_told_of(act):
    act(bind_table, ROWS[0], parent="boston")
    assert f"{ROWS[0]} prices simple too" in act(set_prices, BOSTON, {"simple / belle": "3"})


@pytest.mark.skipif(not FOSTER.is_file(), reason="needs $REFEREE_DATA")
def test_fosters_own_table_is_the_card_that_the_edition_attests(tmp_path, run):
    import_source(FOSTER, tmp_path / "mine", id="foster", section="French Boston")
    library = Library([tmp_path / "mine"])
    last = [*library.edition.source("foster").clauses][-1]
    run("annotate", "tariff", last, "--parent", "boston")
    own, attested = (library.tariff(id).cells() for id in ("foster-1", "foster-paris"))
    assert [(c.prices, c.figure) for c in own] == [(c.prices, c.figure) for c in attested]


def test_a_list_of_scores_with_no_heads_is_bound(bring, run):
    bring("Quatre as      120\nQuatre rois     90\n", "liste.txt", language="fr")
    rows = [f"--row=liste.{n}=besigue.fours values.{rank}" for n, rank in ((1, "A"), (2, "K"))]
    assert run("annotate", "tariff", "liste.1", "--parent", "besigue", *rows).exit_code == 0
    assert "120 (liste.1; stated)" in run("tariff", "liste").output


def test_a_price_list_gives_each_figure_to_the_clause_that_has_it(bring, do, folder):
    bring("Quatre dames valent 60.\n\nQuatre rois valent 80.\n", "liste.txt", language="fr")
    do(answer, "besigue.fours", "same", ["liste.1", "liste.2"], parent="besigue", source="liste")
    rows = tariff("liste", corpus=[folder])["payments"]
    found = {p["clause"]: (p["status"], p["figures"]) for row in rows for p in row.values()}
    assert found["liste.1"] == ("stated", {"Q": 60})
    assert found["liste.2"] == ("stated", {"K": 80})
    assert found["besigue.fours"][1] == {"A": 100, "J": 40}
    assert found["besigue.fours"][0] != "stated"
