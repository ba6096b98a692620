"""The catalogues against the messages in the code, and against the worked examples."""

import ast
import json
import re
import subprocess
import sys
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest
from click.testing import CliRunner

import referee
from referee import RefereeError, check, check_text, format_report
from referee.cli import referee as command
from referee.edition import BUILT_IN
from referee.report import build, settlement, text
from referee.report.layout import language_of
from referee.report.translating import HOLE

PACKAGE = Path(referee.__file__).parent
SPEAKERS = {"Breach", "Caution", "Gap", "Remark", "Unreadable", "LookupError", "_Fault", "_warn"}
TELLERS = {"caption", "features", "narrate", "told", "unchecked"}
START = "rules: boston\nplayers: Anne, Bruno, Claire, Denis\nturn-up: 7♥\npool: 40\n"
REVOKE = START + "Bruno holds 2♣ ...\nAnne bids simple ♥\nAnne plays A♣\nBruno plays 2♦\n"
ENGLISH = re.compile(r"\b(the|and|is|are|not|has|takes|took|wins|hearts|diamonds|clubs|spades)\b")

each_language = pytest.mark.parametrize("lang", ["fr", "ru"])


def nodes_of(*patterns):
    paths = (path for pattern in patterns for path in sorted(PACKAGE.glob(pattern)))
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def templates(node):
    """The strings that an expression may give, with {} for each hole."""
    match node:
        case ast.Constant(str(words)):
            yield words
        case ast.JoinedStr(parts):
            yield "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in parts)
        case ast.IfExp(_, one, other):
            yield from (*templates(one), *templates(other))


def given_to(names, nodes):
    for node in nodes:
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in names:
            yield from next(filter(None, ([*templates(given)] for given in node.args)), ())


def messages():
    """Every template that can reach a finding. A fault in a ruleset's own file cannot."""
    nodes = nodes_of("games/**/*.py", "engine/*.py", "logs/**/*.py", "api/clerk.py")
    find = next(n for n in nodes_of("api/library.py") if getattr(n, "name", "") == "find")
    found = [*given_to(SPEAKERS, nodes)]
    found += given_to({"RefereeError"}, [*nodes_of("api/clerk.py"), *ast.walk(find)])
    for node in nodes:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "message":
            found += templates(node.value)
    return list(dict.fromkeys(template for template in found if re.search("[a-z]", template)))


def fixed_words(nodes):
    """The strings in some code, an f-string being taken piece by piece."""
    comments = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    constants = (n for n in nodes if isinstance(n, ast.Constant) and id(n) not in comments)
    return {node.value for node in constants if isinstance(node.value, str)}


def tables(lang):
    return tomllib.loads((PACKAGE / f"report/languages/{lang}.toml").read_text("utf-8"))


def said(report):
    """Each string of a report that is translated."""
    yield from (finding["message"] for finding in report["findings"])
    yield from (deal["caption"] for deal in report["deals"])
    yield from (step["narration"] for step in report.get("steps", ()))
    yield from report["unchecked"]


@pytest.fixture(scope="module")
def reports():
    return list(check(BUILT_IN / "annotations/examples", explain=True))


@each_language
def test_every_message_is_translated_and_no_entry_is_stale(lang):
    wanted, given = set(messages()), set(tables(lang)["messages"])
    assert {"missing": wanted - given, "stale": given - wanted} == {
        "missing": set(),
        "stale": set(),
    }


@each_language
def test_the_phrases_are_those_of_the_code(lang):
    phrases = tables(lang)["phrases"]
    nodes = nodes_of("games/**/*.py")
    tellers = [n for n in nodes if isinstance(n, ast.FunctionDef) and n.name in TELLERS]
    told = fixed_words([node for teller in tellers for node in ast.walk(teller)])
    told |= {words for offer in given_to({"Offer"}, nodes) for words in offer.split("{}")}
    pieces = {piece.strip(" ,;:") for piece in told if re.search(" [a-z]|[a-z] ", piece)}
    assert [piece for piece in pieces if not any(piece in phrase for phrase in phrases)] == []

    packages = ("games", "logs", "table", "api", "report")
    nodes = nodes_of("spelling.py", *(f"{p}/**/*.py" for p in packages))
    fields = {ast.unparse(node.target) for node in nodes if isinstance(node, ast.AnnAssign)}
    code = " ".join(fixed_words(nodes) | fields)
    own = (phrase for phrase in phrases if not phrase.startswith("cannot read the file: "))
    assert [p for p in own if not all(word in code for word in re.findall(r"\w+", p))] == []


@each_language
def test_the_reports_own_words_are_translated_and_none_is_stale(lang):
    nodes = nodes_of("report/text.py", "report/settlement.py", "cli/check.py")
    counts = (n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func).endswith("count"))
    wanted = {*given_to({"say"}, nodes), *(t for n in counts for t in templates(n.args[-1]))}
    wanted |= {*text.COLOURS, *text.STATUSES, *text.STATUSES.values(), *build.STAGES}
    wanted |= {*settlement.PAYS.values(), *settlement.TAKES, "and", "or", "{} jetons"}
    wanted |= {f"{{}} {verdict}" for verdict in ("legal", "illegal", "unreadable", "undetermined")}
    library = referee.Library()
    wanted |= {library.game(id).counters for id in library.ids()}
    assert set(tables(lang)["report"]) == wanted - {"{} {}"}


def test_holes_match():
    french, russian = tables("fr"), tables("ru")
    for name, table in french.items():
        assert list(table) == list(russian[name])
        for english in table:
            forms = []
            for own, plurals in ((table[english], 2), (russian[name][english], 3)):
                assert isinstance(own, str) or len(own) == plurals, english
                forms += [own] if isinstance(own, str) else own
            holes, *others = (sorted(HOLE.findall(form)) for form in forms)
            assert all(other == holes for other in others), english
            assert [int(n) for n, _ in holes] == list(range(english.count("{}"))), english
            fixed = english.split("{}")
            for n, mark in holes:
                if fixed[int(n)].endswith("'") and fixed[int(n) + 1].startswith("'"):
                    assert mark == "text", english


@each_language
def test_each_template_is_found_again_from_its_message(lang):
    samples = {"": "Anne", "text": "bust", "words": "hearts"}
    language = language_of(lang)
    own = samples | {"words": language.translate("hearts")}
    for english, translation in tables(lang)["messages"].items():
        marks = [mark for _, mark in sorted(HOLE.findall(translation))]
        message = english
        for mark in marks:
            message = message.replace("{}", samples[mark], 1)
        expected = HOLE.sub(lambda hole: own[hole[2] or ""], translation)
        assert language.translate(message).replace("\xa0", " ") == expected


@each_language
def test_no_worked_example_is_left_in_english(lang, reports):
    language, left, seen = language_of(lang), set(), 0
    alike = {english for english, own in tables(lang)["phrases"].items() if own == english}
    for players, english in {(tuple(r["players"]), e) for r in reports for e in said(r)}:
        own = language.translate(english, players)
        assert language.translate(own, players) == own
        # What is quoted is a line of a log, or the user's own.
        if ENGLISH.search(re.sub("«.*?»", "", own)):
            left.add(own)
        if own == english and own not in alike and re.search(r"(?<![\w'-])[a-z]", own):
            left.add(own)
        seen += own != english
    assert not left, "\n".join(sorted(left))
    assert seen > 500


@each_language
def test_only_what_people_read_changes(lang):
    def without_words(report):
        for part, field in (("findings", "message"), ("deals", "caption"), ("steps", "narration")):
            report[part] = [{**item, field: ""} for item in report[part]]
        return {**report, "unchecked": len(report["unchecked"])}

    log = START + "Anne bids simple ♥\nBruno supports\nClaire supports\nAnne took 5\nBruno took 3"
    (english,), (own,) = (check_text(log, explain=True, lang=each) for each in ("en", lang))
    assert english != own
    assert format_report(english, lang=lang) == format_report(own, lang=lang)
    assert without_words(english) == without_words(own)


@pytest.mark.parametrize(
    ("english", "players", "french"),
    [
        (
            "hearts holds clubs and must follow suit",
            ["hearts"],
            "hearts a du trèfle et doit fournir",
        ),
        (
            "Jean Paul pays le duc 3, but owes 4",
            ["Jean Paul", "le duc"],
            "Jean Paul paie 3 à le duc, mais doit 4",
        ),
        (
            "Tom and Jo wins the bog, void goes out",
            ["Tom and Jo", "void"],
            "Tom and Jo gagne le bog, void finit",
        ),
        ("{1} does not hold A♠", ["{1}"], "{1} n’a pas A♠ en main"),
        (
            "'spades' is not a player; did you mean 'a card'?",
            [],
            "« spades » n’est pas un joueur ; vouliez-vous dire « a card » ?",
        ),
    ],
)
def test_names_and_quoted_text_are_never_translated(english, players, french):
    assert language_of("fr").translate(english, players).replace("\xa0", " ") == french


@each_language
@pytest.mark.parametrize(
    "message",
    [
        "Anne sang, so Bruno wins",
        "Anne took advantage",
        "Anne does not hold her tongue",
        "the cat sat",
        "Anne: " * 50 + "again",
    ],
)
def test_a_house_rules_message_stays_whole(lang, message):
    assert language_of(lang).translate(message, ["Anne", "Bruno"]) == message


def test_plurals():
    def jetons(lang, *numbers):
        return [language_of(lang).count(n, "{} jeton", "{} jetons").split()[1] for n in numbers]

    assert jetons("en", 1, 2) == ["jeton", "jetons"]
    assert jetons("fr", 0, 1, Fraction(3, 2), 2) == ["jeton", "jeton", "jeton", "jetons"]
    assert set(jetons("ru", 1, 21, 101)) == {"жетон"}
    assert set(jetons("ru", 2, 4, 22, Fraction(7, 5))) == {"жетона"}
    assert set(jetons("ru", 0, 5, 11, 12, 114)) == {"жетонов"}


def test_a_clause_in_the_readers_language_is_not_followed_by_english():
    (report,) = check_text(REVOKE)
    english = report["findings"][0]["clauses"][0]["translation"][:30]
    shown = {lang: format_report(report, lang=lang) for lang in ("en", "fr", "ru")}
    assert all("On est obligé" in each for each in shown.values())
    assert [lang for lang in shown if english in shown[lang]] == ["en", "ru"]


def test_the_command():
    def run(*options):
        return CliRunner().invoke(command, ["check", "-", *options], input=REVOKE + START).stdout

    assert run("--lang", "ru").endswith("2 партии в 1 файле: 1 по правилам, 1 не по правилам\n")
    first = json.loads(run("--lang", "fr", "--format", "json").splitlines()[0])
    assert first["verdict"] == "illegal"
    assert first["findings"][0]["message"] == "Bruno a du trèfle et doit fournir"
    assert "Bruno a du trèfle" in run("--lang", "fr", "--format", "html")


def test_an_unknown_language_is_refused():
    with pytest.raises(RefereeError, match="en, fr or ru, not 'de'"):
        check_text(START, lang="de")


def test_english_loads_no_catalogue():
    code = f"import referee, sys; referee.format_report(*referee.check_text({REVOKE!r}));"
    code += "sys.exit('referee.report.translating' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
