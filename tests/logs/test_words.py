"""A line in everyday words gives the events of the plain line, or a refusal that teaches."""

import re

import pytest

from referee import Library, RefereeError, check_text
from referee.api.checker import Checker
from referee.engine.events import Act
from referee.languages import LANGUAGES
from referee.logs.files import games_in_text
from referee.logs.refusals import Advice

LIBRARY = Library()
HEADS = {
    "en": "rules: {}\nplayers: Anne, Bruno, Claire, Denis\n",
    "fr": "règles : {}\njoueurs : Anne, Bruno, Claire, Denis\n",
    "ru": "правила: {}\nигроки: Анна, Борис, Мария, Иван\n",
}


def events(language, id, lines, library=LIBRARY):
    [sheet] = games_in_text(HEADS[language].format(id) + lines)
    log = Checker(library).read(sheet).log
    assert log.findings == []
    parts = (part for d in log.record.deals for part in (d.headers, d.hands, d.events, d.payments))
    return "; ".join(str(event) for part in parts for line, event in part if line > 2)


def refusal(language, id, line):
    [report] = check_text(HEADS[language].format(id) + line, corpus=LIBRARY)
    [finding] = report["findings"]
    assert (finding["kind"], finding["line"]) == ("unreadable", 3)
    return finding["message"]


@pytest.mark.parametrize(
    ("language", "id", "line", "plain"),
    [
        ("fr", "boston", "Anne fait 5 levées", "Anne took 5"),
        ("en", "boston", "Anne made five tricks", "Anne took 5"),
        ("ru", "boston", "Анна взяла 5 взяток", "Анна took 5"),
        ("fr", "boston", "Anne n'a fait aucune levée", "Anne took 0"),
        ("fr", "boston", "Bruno a passé", "Bruno passes"),
        (
            "en",
            "boston",
            "Bruno, Claire and Denis pass",
            "Bruno passes; Claire passes; Denis passes",
        ),
        ("en", "boston", "Claire supports Anne", "Claire supports Anne"),
        ("fr", "boston", "Anne joue l'as de cœur", "Anne plays A♥"),
        ("en", "boston", "Anne played A♠", "Anne plays A♠"),
        ("ru", "boston", "у Бориса 10♠ 9♠ ...", "Борис holds 10♠ 9♠ ..."),
        ("fr", "boston", "levées : Anne 6, Bruno 2", "Anne took 6; Bruno took 2"),
        ("en", "boston", "Anne took 3, Bruno 2", "Anne took 3; Bruno took 2"),
        ("en", "boston", "Anne and Claire took 4 each", "Anne took 4; Claire took 4"),
        ("en", "whist", "Anne and Claire took 8", "Anne and Claire took 8"),
        ("en", "boston", "Bruno paid Anne 40", "Bruno pays Anne 40"),
        ("en", "boston", "Anne receives 40 from Bruno", "Bruno pays Anne 40"),
        ("fr", "boston", "Bruno paie 40 fiches à Anne", "Bruno pays Anne 40"),
        ("ru", "boston", "Иван платит Марии 40", "Иван pays Мария 40"),
        ("ru", "boston", "козырь: 10♠", "turn-up: 10♠"),
        ("en", "boston", "deal 2, dealer Anne", "deal: 2; dealer: Anne"),
        ("ru", "boston-nantes", "Анна заявляет бостон ♥", "Анна bids simple ♥"),
        ("en", "revertier", "Anne rolls a 5 and a 4", "Anne rolls 5-4"),
        ("en", "revertier", "Anne moves 10/11 Pass", "Anne moves 10/11"),
        ("en", "revertier", "Anne 3-1: 1/4 1/2", "Anne rolls 3-1; Anne moves 1/4 1/2"),
        ("en", "vingt-et-un", "Anne hits, gets 10♦", "Anne draws 10♦"),
        ("en", "lansquenet", "Anne gets 8♥\nAnne gets 2♣", "Anne holds 8♥; Anne draws 2♣"),
        ("fr", "ecarte", "Anne écarte 8♣\nAnne reçoit R♥", "Anne discards 8♣; Anne draws K♥"),
        ("en", "whist", "Anne: K♥ Q♥ ...\nAnne: K♥", "Anne holds K♥ Q♥ ...; Anne plays K♥"),
        ("en", "whist", "Anne's hand: K♥ Q♥ ...", "Anne holds K♥ Q♥ ..."),
        ("fr", "whist", "main d'Anne : l'as et le roi de cœur ...", "Anne holds A♥ K♥ ..."),
        ("fr", "whist", "Bruno retourne le 5 de carreau", "dealer: Bruno; turn-up: 5♦"),
        ("ru", "whist", "Анна с Марией взяли 8", "Анна and Мария took 8"),
        ("ru", "whist", "вторая сдача\n1 взятка: Т♦ 8♦", "deal: 2; trick: A♦ 8♦"),
        ("ru", "lansquenet", "мечет Иван\nИван мечет 2♣", "dealer: Иван; Иван draws 2♣"),
        ("ru", "vingt-et-un", "Марии сдали К♠ 9♦", "Мария holds K♠ 9♦"),
        (
            "en",
            "besigue",
            "trumps are hearts\nAnne melds a royal marriage",
            "trump: ♥; Anne melds K♥ Q♥",
        ),
        (
            "fr",
            "ecarte",
            "Anne jette 7♣\nBruno joue R♥\nAnne jette 8♣",
            "Anne discards 7♣; Bruno plays K♥; Anne plays 8♣",
        ),
        ("en", "mouche", "Anne took 3\nBruno: 2", "Anne took 3; Bruno took 2"),
        ("en", "reversis", "Anne looks at the first trick", "Anne looks at trick 1"),
        ("ru", "bouillotte", "выиграл Борис", "Борис wins"),
        ("ru", "boston", "бостон у Марии", "Мария has the boston"),
        ("en", "boston", "Anne: grand misère", "Anne bids grande-misere"),
        (
            "en",
            "whist",
            "Anne pays everyone 2",
            "Anne pays Bruno 2; Anne pays Claire 2; Anne pays Denis 2",
        ),
        (
            "en",
            "baccara",
            "banker: Denis\nAnne pays the banker 5",
            "dealer: Denis; Anne pays Denis 5",
        ),
        ("en", "bouillotte", "caves: 50 each", "caves: Anne 50, Bruno 50, Claire 50, Denis 50"),
        ("en", "trente-et-un", "Anne takes 8♥ for J♦", "Anne swaps J♦ for 8♥"),
        ("en", "vingt-et-un", "Anne draws K♠ and stands", "Anne draws K♠; Anne stands"),
    ],
)
def test_a_line_as_people_write_it(language, id, line, plain):
    assert events(language, id, line) == events(language, id, plain.replace("; ", "\n")) == plain


@pytest.mark.parametrize(
    ("language", "line", "told", "untold"),
    [
        ("en", "Anne folds", "'Anne passes'", "holds"),
        ("ru", "Анна хватит", "«Анна пасует»", "платит"),
        ("en", "Anne plaus K♥", "did you mean 'plays'", "paye"),
        ("en", "Anne took 5 6", "write it like 'Anne took 5'", "more than"),
        ("en", "Anne does not pass", "'does' is not a verb", "did you mean"),
        ("fr", "Anne fait pas 5", "pas 5", "took"),
        ("fr", "Anne joue l'as", "écrivez", "A♠"),
        ("en", "the others pay Anne 12", "is not a player", "did you mean"),
        ("en", "Anne pays the dealer 4", "'dealer' is not a player", "did you mean"),
    ],
)
def test_a_refusal_shows_lines_of_the_logs_own_language(language, line, told, untold):
    message = refusal(language, "boston", line)
    assert told in message
    assert untold not in message


def test_a_bare_word_with_two_senses_is_refused_with_both():
    message = refusal("en", "boston-nantes", "Anne boston")
    assert "'Anne has the boston'" in message
    assert "'Anne bids simple'" in message


@pytest.mark.parametrize(
    ("row", "line"),
    [
        ("Bruno,deals,", "dealer: Bruno"),
        ("Anne,pays,everyone 2", "Anne pays everyone 2"),
        ("Anne plays,A♣,", "Anne plays A♣"),
    ],
)
def test_a_row_may_say_what_a_line_may(row, line):
    rows = f',rules,whist\n,players,"Anne, Bruno, Claire, Denis"\n{row}'
    [sheet] = games_in_text(rows, "a.csv")
    [text] = games_in_text(HEADS["en"].format("whist") + line)
    assert Checker(LIBRARY).read(sheet).log.record == Checker(LIBRARY).read(text).log.record


def test_a_figure_that_is_got_may_be_a_point_or_a_count_of_cards():
    assert "two ways" in refusal("en", "vingt-et-un", "Anne got 21")


def test_a_name_in_another_case_must_fit_one_player():
    text = "правила: бостон\nигроки: Александр, Александра, Вера, Иван\nВера платит Александру 4"
    [report] = check_text(text, corpus=LIBRARY)
    assert report["verdict"] == "unreadable"
    assert "Александр, Александра" in report["findings"][0]["message"]


def test_a_short_hand_is_told_how_to_end():
    [report] = check_text(HEADS["en"].format("boston") + "Anne holds JD", corpus=LIBRARY)
    assert "..." in report["findings"][0]["message"]


@pytest.mark.parametrize("id", LIBRARY.ids())
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_that_a_refusal_may_offer_is_read(id, language):
    grammar = LIBRARY.grammar(id)
    players = tuple(re.findall(r"\w+", HEADS[language].splitlines()[1])[1:])
    advice = Advice(grammar, grammar.scope(players), language)
    for event in (event for event in grammar.events if issubclass(event, Act)):
        line = advice.sample(event, [players[0]])
        assert events(language, id, line)
        assert language != "ru" or not re.search("[A-Za-z]{2}", line)


def with_words(text, folder):
    (folder / "annotations").mkdir()
    (folder / "words.toml").write_text(text, "utf-8")
    return Library([folder])


def test_a_folder_may_bring_words_as_the_manual_shows(tmp_path):
    page = LIBRARY.edition.files("site/docs/words.md")[0].read_text("utf-8")
    library = with_words(re.findall("(?s)```toml\n(.*?)```", page)[0], tmp_path)
    lines = "Anne bagged 5 tricks\nBruno was whitewashed"
    assert events("en", "whist", lines, library) == "Anne took 5; Bruno took 0"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[verb]\ntook.en = "bags"', "did you mean 'verbs'"),
        ('[verbs]\ntook = "bags"', 'write took.en = "PHRASE'),
        ('[verbs]\ntook.de = "nimmt"', 'write took.en = "PHRASE'),
    ],
)
def test_a_faulty_file_of_words_is_named(text, cause, tmp_path):
    with pytest.raises(RefereeError, match=rf"words\.toml.*{cause}"):
        with_words(f"format = 1\n{text}", tmp_path).grammar("whist")


def outcome(id, *lines):
    [report] = check_text("\n".join([f"rules: {id}", *lines]), corpus=LIBRARY)
    return report["verdict"], report["net"], report.get("points")


def test_all_in_is_a_bet_of_the_whole_cave():
    # Anne's ante has left her 19.
    head = "players: Anne, Bruno, Claire, Denis", "caves: Anne 20, Bruno 30, Claire 30, Denis 30"
    rest = "Bruno calls", "all pass", "Bruno wins"
    verdict, net, _ = outcome("bouillotte", *head, "Anne goes all in", *rest)
    assert (verdict, net["Anne"]) == ("legal", -20)


@pytest.mark.parametrize(("player", "verdict"), [("Anne", "legal"), ("Bruno", "unreadable")])
def test_only_the_eldest_plays_without_asking(player, verdict):
    lines = "players: Anne, Bruno", f"{player} plays without asking", "Anne took 3"
    assert outcome("ecarte", *lines)[0] == verdict


@pytest.mark.parametrize(("suit", "verdict"), [("clubs", "legal"), ("hearts", "unreadable")])
def test_the_suit_of_a_mouche_is_checked(suit, verdict):
    head = "players: Anne, Bruno, Claire, Denis", "Anne holds K♣ Q♣ J♣ A♣ 10♣"
    assert outcome("mouche", *head, f"Anne shows a mouche in {suit}")[0] == verdict
