"""An ordinary file gives the clean file's report; an ambiguous one says why it cannot."""

import re
import unicodedata

import pytest

from referee import Library, check, check_text
from referee.logs.tokens import words_of
from tests.logs.clean import CLEAN, LOG, essence


def test_the_clean_log_is_settled_as_the_tariff_says():
    # A slam of partners in belle is 48 from each defender, and the boston 2 from everyone.
    [report] = check_text(LOG)
    assert report["net"] == {"Anne": -98, "Bruno": 114, "Claire": 122, "Élise": -98, "pool": -40}


@pytest.mark.parametrize(
    ("clean", "written"),
    [
        *(
            ("plays A♠", f"plays {card}")
            for card in ("♠A", "AS", "as", "SA", "A♤", "A♠\ufe0f", "A ♠")
        ),
        *(("plays A♠", f"plays {card}") for card in ("Т♠", "as de pique", "the ace of spades")),
        *(("plays 10♥", f"plays {card}") for card in ("10H", "TH", "T♥", "♡10", "dix de coeur")),
        *(
            ("plays J♦", f"plays {card}")
            for card in ("V♦", "В♦", "valet de carreau", "валет бубен")
        ),
        ("plays J♦", "ходит бубновый валет"),
        ("A♥ K♥ Q♥ J♥", "A♥, R♥, D♥,V♥,"),
        ("A♥ K♥ Q♥ J♥", "Т♥ К♥ Д♥ В♥"),
        ("A♥ K♥ Q♥ J♥", "A♥K♥Q♥J♥"),
        ("A♥ K♥ Q♥ J♥ 10♥ 9♥ 8♥ 7♥ 6♥ 5♥ 4♥ 3♥ 2♥", "♠- ♥AKQJT98765432 ♦- ♣-"),
        ("A♥ K♥ Q♥ J♥ 10♥ 9♥ 8♥ 7♥ 6♥ 5♥ 4♥ 3♥ 2♥", "♥ A K Q J 10 9 8 7 6 5 4 3 2"),
        ("J♦ ...", "J♦…"),
        ("Anne passes", "ANNE Passes."),
        ("Anne passes", "Anne пас"),
        ("Anne passes", "Anne: passes"),
        ("trick:", "tricks:"),
        ("Élise passes", "elise passe"),
        ("Claire supports", "Claire soutient"),
        ("Claire supports", "Claire вист"),
        ("bids simple ♠", "demande en pique"),
        ("bids simple ♠", "demande en belle"),
        ("bids simple ♠", "bids Simple in spades"),
        ("trick:", "Pli\u00a0:"),
        ("trick:", "2. trick:"),
        ("rules: boston", "1) Règles : BOSTON"),
        ("turn-up:", "Turn up:"),
        ("Anne, Bruno, Claire, Élise", "Anne Bruno Claire Élise"),
        ("Anne, Bruno, Claire, Élise", "Anne; Bruno; Claire; Élise"),
        ("pool: 40", "pool:40"),
        ("pool: 40", "pool: 40.00"),
        ("rules:", "Soirée du mardi, chez Anne\nThe first deal\n\nrules:"),
        ("pool: 40", "pool: 40\ndate: 1890\nplace: Nantes"),
        (" ", "\t"),
        (" ", "\u00a0"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "  # noted: so\n\n"),
    ],
)
def test_another_spelling_gives_the_same_report(clean, written):
    assert clean in LOG
    [report] = check_text(LOG.replace(clean, written))
    assert essence(report) == CLEAN


def test_decomposed_accents():
    assert essence(check_text(unicodedata.normalize("NFD", LOG))[0]) == CLEAN


def in_letters(signs, letters):
    return LOG.translate(str.maketrans(signs, letters))


def test_suit_letters_follow_the_notation():
    french = in_letters("♥♦♣♠KQJ", "CKTPRDV").replace("\nbelle", "\nnotation: fr\nbelle")
    assert essence(check_text(french)[0]) == CLEAN
    [report] = check_text(french.replace("notation: fr\n", ""))
    assert report["verdict"] == "unreadable"
    assert any("notation: fr" in finding["message"] for finding in report["findings"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(encoding, tmp_path):
    (tmp_path / "a.log").write_text(in_letters("♥♦♣♠", "HDCS"), encoding, newline="\r\n")
    assert [essence(report) for report in check(tmp_path / "a.log")] == [CLEAN]


def test_a_short_russian_log_in_windows_1251(tmp_path):
    text = "rules: boston\nplayers: Ян, Борис, C, D\nЯн пас\n"
    (tmp_path / "a.log").write_text(text, "cp1251")
    [report] = check(tmp_path / "a.log")
    assert (report["verdict"], report["players"][:2]) == ("legal", ["Ян", "Борис"])


def test_a_name_may_begin_with_another():
    text = LOG.replace("Bruno", "Anne Marie")
    assert check_text(text)[0]["net"]["Anne Marie"] == 114


@pytest.mark.parametrize(
    ("clean", "written", "line", "cause"),
    [
        ("Anne passes", "Ane passes", 9, "did you mean 'Anne'"),
        ("Anne passes", "Anne pases", 9, "did you mean 'passes'"),
        ("Anne passes", "Anne passes twice", 9, "'twice' is not understood"),
        ("bids simple", "bids simpel", 10, "did you mean 'simple'"),
        ("plays A♠", "plays 11♠", 14, "not a card"),
        ("plays A♠", "plays A?", 14, "lost its suit sign"),
        ("plays A♠", "plays A♠ K♠", 14, "'K♠' is not understood"),
        ("A♥ K♥", "A♥ X♥", 6, "'X♥' is not a card"),
        ("trick:", "trik:", 17, "did you mean 'trick'"),
        ("trick: Q♦ 3♣", "trick: Q♦", 17, "4 cards, not 3"),
        ("turn-up:", "turnip:", 4, "not a header"),
        ("pool: 40", "pool: 1,200", 5, "not a number"),
        ("pool: 40", "pool: 1.200", 5, "not a number"),
        ("pool: 40", "pool: 40\npool: 80", 6, "line 5 says otherwise"),
        ("pool: 40", "reading: partners-count=both", 5, "each, together"),
        ("pool: 40", "reading: partner-count=each", 5, "did you mean 'partners-count'"),
        ("pool: 40", "agreed: grande-misere = lots", 5, "not a number"),
        ("pool: 40", "notation: de", 5, "en, fr or ru"),
        ("took 9", "took -1", 18, "negative"),
        ("Claire, Élise", "Claire, claire", 2, "two players"),
        ("rules: boston", "rules: bostn", 1, "did you mean 'boston'"),
        ("rules: boston\n", "", 1, "no ruleset is named"),
    ],
)
def test_a_line_that_cannot_be_read_is_named_with_its_cause(clean, written, line, cause):
    [report] = check_text(LOG.replace(clean, written))
    [finding] = [finding for finding in report["findings"] if finding["kind"] == "unreadable"]
    assert (report["verdict"], finding["line"]) == ("unreadable", line)
    assert cause in finding["message"]


@pytest.mark.parametrize("header", ["dummy: Anne", "deeler: Anne", "agreed: picolo = 3"])
def test_a_header_of_no_use_draws_a_warning(header):
    [report] = check_text(LOG.replace("pool: 40", f"{header}\npool: 40"))
    assert report["verdict"] == "legal"
    assert [(f["kind"], f["line"]) for f in report["findings"]] == [("warning", 5)]


def test_an_event_above_the_headers_is_no_title():
    [report] = check_text("Bruno passes\n" + LOG)
    assert (report["title"], report["verdict"]) == ("", "illegal")


def test_one_unreadable_game_does_not_hide_the_others(tmp_path):
    damaged = LOG.encode().replace(b"Anne passes", b"Anne p\xffsses")
    (tmp_path / "a.log").write_bytes(LOG.encode() + damaged + LOG.encode())
    reports = list(check(tmp_path / "a.log", encoding="utf-8"))
    assert [(r["line"], r["verdict"]) for r in reports] == [
        (1, "legal"),
        (20, "unreadable"),
        (39, "legal"),
    ]


@pytest.mark.parametrize("text", ["", "\n# nothing\n", "hello world"])
def test_a_file_with_no_game_is_unreadable(text):
    assert [report["verdict"] for report in check_text(text, rules="boston")] == ["unreadable"]


def test_a_sum_may_name_the_games_own_counters_and_no_others():
    assert essence(check_text(LOG + "Anne pays Bruno 48 fiches")[0])[0] == []
    # A jeton is ten fiches here, and a trick is neither.
    for wrong in LOG + "Anne pays Bruno 48 jetons", LOG.replace("took 4", "took 4 fiches"):
        assert check_text(wrong)[0]["verdict"] == "unreadable"


@pytest.mark.parametrize(
    "line", ["A pays pool:bog 2", "A pays pool bog 2", "A paie pot bog 2 jetons"]
)
def test_a_named_pool_is_paid_as_it_is_written_in_a_header(line):
    grammar = Library().grammar("bog-modern")
    [paid] = grammar.acts(words_of(line), grammar.scope(("A",)))
    assert paid.accounts == ("A", "pool:bog")


def test_a_line_that_opens_like_an_earlier_one_has_its_own_cards():
    other = LOG.replace("trick: Q♦ 3♣ 2♥ 2♠", "trick: Q♦ 3♣ 2♠ 2♥")
    short = LOG.replace("4♥ 3♥ 2♥", "4♥ 3♥")
    messages = [[f["message"] for f in r["findings"]] for r in check_text(LOG + other + short)]
    short = "Anne is dealt 12 cards, not 13; end a hand known in part with '...'"
    assert messages == [[], ["Anne does not hold 2♠"], [short]]


@pytest.mark.parametrize("names", ["Al, Bo, Cy, Di", "Al a, Al, Al Bo, Pot", "Di, Cy, Bo, Al"])
def test_the_same_words_after_other_names_are_read_for_those_names(names):
    seats = dict(zip(["Anne", "Bruno", "Claire", "Élise"], names.split(", "), strict=True))
    text = re.sub("|".join(seats), lambda name: seats[name[0]], LOG + "Anne pays Élise 1")
    _, report = check_text(f"{LOG}Anne pays pot 1\n{text}")
    assert report["net"][seats["Bruno"]] == 114
    [finding] = report["findings"]
    assert finding["message"].startswith(f"{seats['Anne']} pays {seats['Élise']} 1")
