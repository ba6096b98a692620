"""A message that asks for a line gives one that is read, in the message's own language."""

import re

import pytest

from referee import Library, catalogues, check_text, format_report
from referee.logs.tokens import words_of
from referee.logs.vocabulary import SECTIONS, Phrases

LIBRARY = Library()
# A command, and a field of JSON Lines.
NO_LINES = {"referee rules", "verb"}
FOUR = "players: Anne, Bruno, Claire, Denis\n"
BOSTON = f"rules: boston\n{FOUR}"


def vocabularies(home):
    """Those of the games whose messages these are."""
    ids = [id for id in LIBRARY.ids() if home.name in LIBRARY._packages(id)]
    return [LIBRARY.grammar(id).vocabulary for id in ids] or [LIBRARY.names()]


def book(vocabulary, lang, *sections):
    phrases = Phrases()
    for section in sections:
        for meaning, language, phrase in vocabulary.phrases(section):
            for part in phrase.split("…") if language == lang else ():
                phrases.add(part, meaning)
    return phrases


def is_in_its_words(line, vocabulary, lang):
    key, colon, _ = line.partition(":")
    if colon and not book(vocabulary, lang, "headers").whole(words_of(key)):
        return False
    known = book(vocabulary, lang, *SECTIONS)
    words, at = words_of(re.sub(r"\{\w+\}", "N", line)), 0
    while at < len(words):
        found = known.at(words, at)
        # A hole is in capitals, as a card's rank is, and `fr` names a notation.
        if not found and words[at] not in (words[at].upper(), "fr"):
            return False
        at = found[0][1] if found else at + 1
    return True


@pytest.mark.parametrize("lang", ["fr", "ru"])
@pytest.mark.parametrize("home", catalogues.homes(), ids=lambda home: home.name)
def test_a_translation_quotes_only_words_that_its_language_reads(home, lang):
    quoted = {
        line
        for translation in catalogues.translations_in(home, lang).values()
        for form in translation.forms
        for line in re.findall(r"«\s*(.*?)\s*»", form)
    }
    known = vocabularies(home)
    strange = {q for q in quoted if not any(is_in_its_words(q, each, lang) for each in known)}
    assert strange <= NO_LINES


def test_another_languages_word_is_noticed():
    words = LIBRARY.grammar("boston").vocabulary
    assert is_in_its_words("convenu : renonce = N", words, "fr")
    for line in "agreed: renonce = N", "convenu : revoke = N", "JOUEUR wins", "уговор:":
        assert not is_in_its_words(line, words, "fr")


# Each log has a `@` where its message says that the line goes, and what fills the line's holes.
WANTING = [
    (BOSTON + "turn-up: 4♣\n@\nAnne bids independance-8 ♣\nAnne took 8", ["Denis"]),
    (BOSTON + "@\nDenis has the boston\nAnne bids independance-8 ♣\nAnne took 8", ["♣"]),
    (BOSTON + "@\ntrump: ♣\nDenis holds J♦ ...\nAnne bids grande-misere\nAnne took 0", ["9"]),
    (
        f"rules: boston-fontainebleau\n{FOUR}agreed: independance-8 = 8\n"
        "agreed: independance-8 honours = 1\n@\nAnne bids independance-8 ♥\nAnne took 8",
        ["Anne", "A♥ K♥ Q♥ J♥"],
    ),
    (
        f"rules: boston-fontainebleau\n{FOUR}@\nagreed: independance-8 = 8\n"
        "Bruno holds A♥ K♥ ...\nAnne bids independance-8 ♥\nAnne took 9",
        ["2"],
    ),
    (f"rules: whist\n{FOUR}@\nAnne took 3\nClaire took 4", ["Anne", "4"]),
    ("rules: ecarte\nplayers: Anne, Bruno\n@\ntrick: 7♥ 8♣", ["9♠"]),
    ("rules: besigue\nplayers: Anne, Bruno\n@\ntrick: 7♥ 8♣", ["9♠"]),
    (
        "rules: baccara\nplayers: Anne, Bruno\nAnne stakes 2\nBruno stands\nBruno shows 3♠ 4♠\n@",
        ["2♥ 3♥"],
    ),
    (
        f"rules: bouillotte\n{FOUR}Anne bets 2\nBruno calls\nClaire passes\nDenis passes\n@",
        ["Anne"],
    ),
]


@pytest.mark.parametrize("lang", ["en", "fr", "ru"])
@pytest.mark.parametrize(("log", "values"), WANTING)
def test_the_line_that_is_asked_for_settles_the_matter(log, values, lang):
    [report] = check_text(log.replace("@", ""), corpus=LIBRARY, lang=lang)
    [message] = [finding["message"] for finding in report["findings"]]
    quoted = re.findall(r"(?:«\s*| ')(.+?)(?:\s*»|'(?!\w))", message)
    line, filling = quoted[-1 if "bouillotte" in log else 0], iter(values)
    line = re.sub(r"\b[A-ZА-Я]+\b", lambda hole: next(filling), line)
    [mended] = check_text(log.replace("@", line), corpus=LIBRARY)
    assert (mended["verdict"], mended["findings"]) == ("legal", [])


def test_the_price_that_is_needed_is_named_in_the_reports_language():
    [report] = check_text(WANTING[4][0].replace("@", ""), corpus=LIBRARY)
    assert format_report(report, lang="ru").count("уговор: гранд-индепанданс лишняя взятка") == 2
