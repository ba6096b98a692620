"""A header is understood, or draws a warning that says what to write."""

from fractions import Fraction

import pytest

from referee import Library, check_text

LIBRARY = Library()


def boston(*lines, rules="rules: boston", players="players: Anne, Bruno, Claire, Denis"):
    text = "\n".join([rules, players, "turn-up: 7♥", *lines, "Denis holds J♦ ..."])
    [report] = check_text(text, corpus=LIBRARY)
    return report


def findings(report):
    return [(finding["kind"], finding["message"]) for finding in report["findings"]]


SOLO = "Anne bids independance-8 ♥", "Anne took 8"
MISERE = "pool: 40", "Anne bids grande-misere ♥", "Anne took 0"


@pytest.mark.parametrize("line", ["pool: 120 fiches", "corbeille : 120 fiches", "банк: 120 фишек"])
def test_a_pool_may_name_its_counters(line):
    # The pool, and 32 from each of three, less 2 for the boston.
    assert boston(line, *SOLO)["net"]["Anne"] == 120 + 3 * 32 - 2


@pytest.mark.parametrize("line", ["stake: 20", "ставка: 20", "mise : 20 fiches"])
def test_a_stake_is_an_agreement(line):
    payments = boston(line, *SOLO)["payments"]
    assert [each["amount"] for each in payments if each["to"] == "pool"] == [20] * 4


@pytest.mark.parametrize("line", ["банкир: Bruno", "donneur : Bruno", "Bruno deals"])
def test_the_dealer_in_other_words(line):
    assert findings(boston(line, *SOLO)) == findings(boston("dealer: Bruno", *SOLO))
    assert boston(line, *SOLO)["payments"] == boston("dealer: Bruno", *SOLO)["payments"]
    assert boston(line, *SOLO)["payments"] != boston(*SOLO)["payments"]


@pytest.mark.parametrize(
    ("line", "price"),
    [
        ("agreed: grande-misere = 2,5", Fraction(5, 2)),
        ("agreed: grande-misere = 50 fiches", 50),
        ("convention : grande misère cœur = 8", 8),
    ],
)
def test_a_price_as_people_write_it(line, price):
    assert Fraction(boston(line, *MISERE)["net"]["Bruno"]) == -price


def test_an_unknown_header_draws_a_warning_with_the_line_to_write():
    assert findings(boston("forfeit: double", *SOLO)) == [
        (
            "warning",
            "'forfeit' is not a header of boston; for a remark, write 'note: forfeit double'",
        )
    ]


def test_a_descriptive_header_draws_none():
    assert findings(boston("date: 3 May", "lieu : Nantes", "место: Тверь", *SOLO)) == []


def test_a_dealer_named_after_the_play_is_not_taken_for_that_deals():
    [(kind, message)] = findings(boston(*SOLO, "Bruno deals"))
    assert kind == "unreadable"
    assert "write 'deal: 2' above it" in message


def test_suit_letters_in_a_french_log_draw_a_warning():
    text = "règles : whist\njoueurs : Anne, Bruno, Claire, Denis\natout : ♥\npli : AC 2C 5C 7C"
    [report] = check_text(text, corpus=LIBRARY)
    [(kind, message)] = findings(report)
    assert kind == "warning"
    assert "A♣" in message
    assert "notation" in message


@pytest.mark.parametrize(
    ("line", "id"),
    [
        ("правила: бостон", "boston"),
        ("rules: Boston de Fontainebleau", "boston-fontainebleau"),
        ("игра: вист", "whist"),
        ("jeu : whist", "whist"),
    ],
)
def test_a_game_by_its_own_name(line, id):
    assert boston(rules=line)["rules"] == id


@pytest.mark.parametrize(
    "line",
    ["players: Anne B., Bruno, Claire and Denis", "joueurs : Anne B., Bruno, Claire et Denis"],
)
def test_a_list_of_players_with_an_initial(line):
    report = boston("Anne B. passes", players=line)
    assert (report["players"], findings(report)) == (["Anne B.", "Bruno", "Claire", "Denis"], [])


@pytest.mark.parametrize(
    ("key", "value"), [("round", "final"), ("count", "by Anne"), ("price", "sixpence")]
)
def test_a_remark_under_an_everyday_key_is_kept_with_a_warning(key, value):
    report = boston(f"{key}: {value}", *SOLO)
    assert (report["net"], report["notes"]) == (boston(*SOLO)["net"], {key: value})
    assert [kind for kind, _ in findings(report)] == ["warning"]


@pytest.mark.parametrize("line", ["deal: final", "donneur : bob", "banker: Bob", "round: 2 bis"])
def test_a_usual_key_a_name_or_a_figure_is_no_remark(line):
    assert boston(line, *SOLO)["verdict"] == "unreadable"


def test_a_title_that_looks_like_a_header_stays_a_title():
    report = boston(*SOLO, rules="Round 2\nrules: boston")
    assert (report["title"], [kind for kind, _ in findings(report)]) == ("Round 2", ["warning"])


def test_an_event_that_touches_the_next_games_rules_draws_a_warning():
    game = "rules: whist\nplayers: Anne, Bruno, Claire, Denis\n"
    _, second = check_text(f"{game}\nThen Bruno revoked\n{game}", corpus=LIBRARY)
    assert "counts for the game below" in findings(second)[0][1]
