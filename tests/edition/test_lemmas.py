import pytest

from referee.edition.lemmas import lemmas, occurrences, tokens


def found(phrase, text, language):
    spans = occurrences(tokens(phrase, language), tokens(text, language))
    return [text[start:end] for start, end in spans]


@pytest.mark.parametrize(
    ("language", "word", "form"),
    [
        ("fr", "levee", "LEVÉES"),
        ("fr", "levée", "leve\u0301es"),
        ("fr", "levée", "le[v]ées"),
        ("fr", "coeur", "cœurs"),
        ("fr", "bog", "Bogs"),
        ("fr", "boguer", "boguent"),
        ("fr", "forcer", "force"),
        ("fr", "battre", "battues"),
        ("fr", "crever", "crève"),
        ("fr", "passer", "paſſe"),
        ("fr", "jouer", "jouoit"),
        ("fr", "perdant", "perdans"),
        ("ru", "взятка", "взяток"),
        ("ru", "взятка", "взятокъ"),
        ("ru", "козырь", "козырей"),
        ("ru", "онёр", "онеры"),
        ("ru", "птит", "птитах"),
        ("ru", "бостон", "бостóн"),
        ("ru", "партия", "партіи"),
        ("ru", "старший", "старшаго"),
        ("ru", "сесть", "сѣлъ"),
        ("en", "trick", "tricks"),
        ("en-GB", "lead", "led"),
        ("de", "konig", "König"),
    ],
)
def test_a_word_finds_its_forms(language, word, form):
    assert found(word, f"({form}).", language) == [form]


@pytest.mark.parametrize(
    ("language", "word", "other"),
    [
        ("fr", "levée", "lever"),
        ("fr", "as", "a"),
        ("fr", "partie", "partir"),
        ("ru", "взятка", "взять"),
    ],
)
def test_a_game_word_is_not_its_look_alike(language, word, other):
    assert found(word, other, language) == []


def test_apostrophes_and_hyphens_part_words():
    assert found("atout", "l'atout, d’atouts", "fr") == ["atout", "atouts"]
    assert found("мизер", "гранд-мизер-уверту", "ru") == ["мизер"]


def test_a_phrase_is_found_in_order():
    text = "les petites misères, la misère petite"
    assert found("petite misere", text, "fr") == ["petites misères"]
    assert found("…", text, "fr") == []


def test_the_likeliest_lemma_comes_first():
    assert lemmas("coupe", "fr") == ("coupe", "couper")
