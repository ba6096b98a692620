"""Simulated deals, and what is counted in them."""

import json
from fractions import Fraction
from operator import ne

import pytest

from referee import Library, RefereeError, check_text
from referee.simulate import rank_cruxes, simulate, simulate_logs
from referee.simulate.statistics import share, spread_of

LIBRARY = Library()


def reports(name, deals, **options):
    logs = simulate_logs(name, deals=deals, jobs=1, corpus=LIBRARY, **options)
    return check_text("\n".join(logs), corpus=LIBRARY)


@pytest.mark.parametrize("id", LIBRARY.ids())
def test_each_deal_is_a_complete_and_legal_game_and_is_what_was_counted(id):
    games = reports(id, 2)
    assert [(game["verdict"], game["complete"]) for game in games] == [("legal", True)] * 2
    run = simulate(id, deals=2, cruxes=False, jobs=1, corpus=LIBRARY)
    assert json.loads(json.dumps(run)) == run
    for seat, player in zip(run["payments"], games[0]["players"], strict=True):
        won = [game.get("points", game["net"])[player] for game in games]
        assert seat["mean"] == pytest.approx(float(sum(map(Fraction, won))) / 2, abs=1e-3)


def test_the_result_hangs_on_the_seed_and_not_on_the_workers():
    alone = simulate("whist", deals=25, seed=3, jobs=1)
    assert simulate("whist", deals=25, seed=3, jobs=2) == alone
    assert simulate("whist", deals=25, seed=4, jobs=1)["payments"] != alone["payments"]


def test_a_cluster_gives_the_same_result(house):
    distributed = pytest.importorskip("distributed")
    run = {"deals": 12, "cruxes": False, "corpus": [house]}
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
    ) as cluster:
        address = cluster.scheduler_address
        assert address.startswith("tcp://127.0.0.1:")
        assert simulate("house", scheduler=address, **run) == simulate("house", jobs=1, **run)


def test_an_address_that_is_none_is_explained():
    pytest.importorskip("distributed")
    with pytest.raises(RefereeError, match="cannot reach a Dask scheduler"):
        simulate("whist", deals=1, scheduler="nonsense://")


@pytest.mark.parametrize(("id", "deals"), [("boston", 5), ("whist-mort", 4), ("mouche", 6)])
def test_a_crux_counts_the_deals_that_playing_again_would_change(id, deals):
    def results(readings):
        games = reports(id, deals, readings=readings)
        return [({k: v for k, v in g["net"].items() if v}, g.get("points")) for g in games]

    ours = results({})
    weights = rank_cruxes(id, deals=deals, jobs=1, corpus=LIBRARY)
    for weight in weights:
        theirs = results({weight["crux"]: weight["reading"]})
        assert weight["changed"]["count"] == sum(map(ne, ours, theirs)), weight
    counts = [weight["changed"]["count"] for weight in weights]
    assert counts == sorted(counts, reverse=True)
    assert counts[0] > counts[-1]


def test_sensible_players_bid_the_common_contracts_and_mostly_make_them():
    run = simulate("boston", deals=80, cruxes=False, jobs=1, corpus=LIBRARY)
    made = {each["contract"]: each["made"] for each in run["contracts"]}
    assert made.pop("all pass") is None
    assert made.keys() >= {"simple", "simple supported", "independance-6", "petite-misere"}
    assert 0.5 < sum(each["count"] for each in made.values()) / 80 < 0.85


def test_a_stand_in_is_declared_and_an_agreed_price_is_not_one():
    run = simulate("boston-nantes", deals=6, cruxes=False, jobs=1)
    assert run["stand_ins"]["simple"] == 10
    assert "agreed: simple = 10  # a stand-in" in "".join(simulate_logs("boston-nantes", deals=6))
    run = simulate("boston-nantes", deals=6, cruxes=False, jobs=1, agreed={"Simple": 3})
    assert run["agreed"] == {"simple": 3}
    assert "simple" not in run["stand_ins"]


def test_wrong_calls_are_explained():
    with pytest.raises(RefereeError, match="at least one deal"):
        simulate("whist", deals=0)
    with pytest.raises(RefereeError, match="no use for 'simple'"):
        simulate("whist", agreed={"simple": 3})


def test_progress_adds_up_to_the_deals():
    told = []
    simulate("trente-et-un", deals=23, jobs=1, progress=told.append)
    assert told == [10, 10, 3]


def test_the_intervals_are_the_textbook_ones():
    assert share(0, 10) == {"count": 0, "of": 10, "share": 0, "low": 0, "high": 0.2775}
    assert (share(50, 100)["low"], share(50, 100)["high"]) == (0.4038, 0.5962)
    # The deviation is the root of 100/99, and the margin 1.96 tenths of that.
    spread = spread_of("seat", {-1: 50, 1: 50})
    assert (spread["mean"], spread["deviation"], spread["high"]) == (0, 1.005, 0.197)


def test_a_simulation_states_its_policy_and_its_stand_ins(run):
    text = " ".join(run("simulate", "boston-nantes", "--deals", 3, "--no-cruxes").stdout.split())
    assert "sensible players" in text
    assert "the payments are not the source's: simple = 10" in text
    assert run("simulate", "rams", "--deals", 3, "--format", "log").stdout.count("rules: rams") == 3
