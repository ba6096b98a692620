import random

import pytest

from referee.annotate.draft import Quotation
from referee.annotate.reanchoring import finding
from referee.annotate.reanchoring.differences import changes
from referee.annotate.reanchoring.finding import Finder


@pytest.mark.parametrize(
    ("old", "new", "what"),
    [
        ("il paie deux fiches", "il paie douze fiches", "a figure"),
        ("il paie 1 2 fiches", "il paie 12 fiches", "a figure"),
        ("il paie 1,5", "il paie 15", "a figure"),
        ("il marque -2", "il marque 2", "a figure"),
        ("il paie ½", "il paie ¼", "a figure"),
        ("vingt-quatre jetons", "quatre-vingts jetons", "a figure"),
        ("il paie une fiche", "il paie des fiches", "a figure"),
        ("deux au roi et trois à la dame", "trois au roi et deux à la dame", "a figure"),
        ("il reçoit le double", "il reçoit le triple", "a figure"),
        ("à la première levée", "à la dernière levée", "a figure"),
        ("voyez l'article IV", "voyez l'article VI", "a figure"),
        ("he pays thirteen", "he pays thirty", "a figure"),
        ("платитъ пять фишекъ", "платитъ пятьдесятъ фишекъ", "a figure"),
        ("съ тремя взятками", "съ двумя взятками", "a figure"),
        ("платит вдвое", "платит втрое", "a figure"),
        ("il est permis", "il n'est pas permis", "a negation"),
        ("il ne peut pas jouer", "il ne peut que jouer", "a negation"),
        ("il peut couper et ne doit fournir", "il ne peut couper et doit fournir", "a negation"),
        ("il est permis", "il est défendu", "a negation"),
        ("c'est possible", "c'est impossible", "a negation"),
        ("avec le roi", "sans le roi", "a negation"),
        ("he can lead", "he can’t lead", "a negation"),
        ("he may lead", "he may never lead", "a negation"),
        ("it is lawful", "it is unlawful", "a negation"),
        ("можно ходить", "нельзя ходить", "a negation"),
        ("онъ обязанъ", "онъ не обязанъ", "a negation"),
        ("это правильно", "это неправильно", "a negation"),
        ("le roi de cœur", "le roi de pique", "the sense"),
        ("il peut couper", "il doit couper", "the sense"),
        ("he pays each", "he receives each", "the sense"),
        ("il paie 2 fiches", "Il paye deux fiches.", ""),
        ("he can not lead", "he cannot lead", ""),
        ("in- convénient", "inconvénient", ""),
        ("двѣ взятки", "две взятки", ""),
        ("un point sortans", "un point sortant", ""),
    ],
)
def test_what_makes_another_rule(old, new, what):
    for pair in (old, new), (new, old):
        assert changes(*pair).partition(" changed")[0] == what


def text(*clauses):
    sides = ["", *clauses, ""]
    return {f"a.{n}": Quotation(*sides[n - 1 : n + 2]) for n in range(1, len(clauses) + 1)}


def test_twins_are_told_apart_by_context_or_not_at_all():
    row = "Pour le chelem 48 fiches"
    sought = Quotation("Gain en belle :", row, "Perte en belle")
    twins = {"a.1": sought._replace(prefix="Quand on joue seul,", suffix="Fin."), "a.2": sought}
    assert Finder(twins).find(sought, "a.1").clause == "a.2"
    assert Finder(dict.fromkeys(twins, sought)).find(sought, "a.9").clause is None


def test_changed_words_do_not_go_to_their_twin_elsewhere():
    rule = "Celui qui renonce paie deux fiches au panier."
    chapters = ["Du boston ordinaire.", rule, "De la misère.", "On joue sans atout.", rule, "Fin."]
    sought = text(*chapters)["a.2"]
    chapters[1] = rule.replace("deux", "trois")
    found = Finder(text(*chapters)).find(sought)
    assert (found.clause, found.candidates[0]) == (None, "a.2")


def test_like_rules_that_change_places_are_followed():
    hearts = "Le joueur qui a le roi de cœur reçoit deux fiches de chacun des autres joueurs."
    spades = "Le joueur qui a le roi de pique reçoit trois fiches de chacun des autres joueurs."
    finder = Finder(text(spades, hearts, "Fin."))
    old, before = text(hearts, spades, "Fin."), {hearts: 1, spades: 1}
    found = [finder.find(each, id, before).clause for id, each in old.items()]
    assert found == ["a.2", "a.1", "a.3"]


def test_a_clear_near_match_needs_no_context():
    sought = Quotation("", "Le dooneur retourne la dernière carte du jeu.", "")
    clauses = text("On coupe.", "Le donneur retourne la dernière carte du jeu.")
    assert Finder(clauses).find(sought).clause == "a.2"
    clauses = text(
        "Le donneur retourne la dernière carte du jeu.",
        "Le coupeur retourne la dernière carte du jeu.",
    )
    assert Finder(clauses).find(sought).clause is None


def test_a_search_scores_a_few_clauses_however_many_there_are(monkeypatch):
    pick, scored = random.Random(1).choices, []
    words = ["".join(pick("abcdefghijk", k=6)) for _ in range(60)]
    clauses = text(*(" ".join(pick(words, k=12)) for _ in range(1500)))
    ratio, finder = finding.fuzz.ratio, Finder(clauses)
    monkeypatch.setattr(finding.fuzz, "ratio", lambda a, b: scored.append(b) or ratio(a, b))
    assert finder.find(Quotation("", "x" + clauses["a.700"].exact, "")).clause == "a.700"
    assert len(scored) < 60
