"""Words and their dictionary forms in French, Russian and English, however they are spelt."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.spelling import fold

if TYPE_CHECKING:
    from spacy.language import Language

LANGUAGES = ("fr", "ru", "en")
Span = tuple[int, int]

# Nouns that the lemmatisers do not know, or take for other words: a levée is not the verb lever.
_GAME_WORDS = {
    "fr": """as atout bâtadour bête bog brisque chelem cœur fiche levée mise misère misti mort
        partie partner pique quinola remise renvi reversis robre soixanter surcase""",
    "ru": """андер белла бостон взятка вист индепанданс козырь консоляция лабет мизер овер онер
        подсад птит пулька распасовка ревок сюртабль уверт фальшренонс червы шлем""",
    "en": "honour overtrick undertrick",
}
_GAME_VERBS = ("boguer", "phaser", "surcouper")
# simplemma knows only the words that inflect. Adverbs in -ment are told by their ending.
_UNINFLECTED = """abus ailleurs assez au aujourd auparavant auquel aussitôt autrefois aux auxquels
    beaucoup cas choix combien comment davantage dehors déjà delà desquels dessus dont du duquel
    emblée etc foi guère hormis hui jamais jusqu loin longtemps lorsqu mieux néanmoins non où
    partout pas peu plupart plusieurs plutôt pourquoi près presqu prix propos puisqu puits qu
    quarante quatorze quelqu quelquefois quiconque quoiqu repos soi soixante souvent succès surplus
    tant tard tas taux temps tôt toujours treize très trop vite voix volontiers"""
_ENDINGS = {
    "fr": "s?",
    "ru": "(?:[аяуюыиеь]|[ое][мвй]|[ая](?:ми?|х))?",
    "en": "s?",
}
# Tried in turn on a word that the dictionary lacks.
_OLD_SPELLINGS = {
    "fr": [("oi(s|t|ent)$", r"ai\1"), ("([ae])ns$", r"\1nts"), ("y$", "i")],
    "ru": [
        ("([жчшщ])аго(ся)?$", r"\1его\2"),
        ("аго$", "ого"),
        ("яго$", "его"),
        ("([ыи])я(ся)?$", r"\1е\2"),
        ("^(ра|бе|и|во)з(?=[кпстфхцчшщ])", r"\1с"),
    ],
}
# Letters abolished in 1918, then Latin ones that stand in for Cyrillic, as stressed vowels do.
_CYRILLIC = str.maketrans("ёѣіѳѵiaáeéoópcyýx", "ееифииааееоорсуух")
# Brackets mark what the editors supply, and may fall inside a word.
_WORD = re.compile(r"\w(?:[\w\u0300-\u036f]|[\[\]](?=\w))*")


class Token(NamedTuple):
    """A word or figure at `text[start:end]`. Its form and lemmas have no case or accents."""

    start: int
    end: int
    form: str
    lemmas: tuple[str, ...]

    def is_like(self, other: "Token") -> bool:
        return self.form == other.form or any(lemma in other.lemmas for lemma in self.lemmas)


@cache
def pipeline(language: str) -> "Language":
    """spaCy's blank pipeline for a language, or its neutral one for any but the three."""
    import spacy

    return spacy.blank(_primary(language) if _primary(language) in LANGUAGES else "xx")


@lru_cache(maxsize=8192)
def tokens(text: str, language: str) -> tuple[Token, ...]:
    """The words of a text. A hyphen or an apostrophe always parts two words."""
    words = (
        word
        for token in pipeline(language).tokenizer(text)
        for word in _WORD.finditer(text, token.idx, token.idx + len(token))
    )
    return tuple(Token(*word.span(), plain(word[0]), lemmas(word[0], language)) for word in words)


def plain(word: str) -> str:
    """A word without case, accents or abolished letters."""
    return fold(_modern_letters(word))


@lru_cache(maxsize=65536)
def lemmas(word: str, language: str) -> tuple[str, ...]:
    """The plain dictionary forms of one word, the likeliest first: coupe is a noun or a verb."""
    word, language = _modern_letters(word), _primary(language)
    if language not in LANGUAGES:
        return (fold(word),)
    for game_word, spelling in _game_spellings(language):
        if spelling.fullmatch(word):
            return (game_word,)
    word = _as_known(word, language) or word
    return tuple(dict.fromkeys(map(fold, _dictionary_forms(word, language))))


@lru_cache(maxsize=65536)
def is_word(word: str, language: str) -> bool:
    """Whether the dictionary or the games know a word, in its old spelling or its new."""
    word, language = _modern_letters(word), _primary(language)
    if language not in LANGUAGES or not word:
        return False
    if language == "fr" and (word in _UNINFLECTED.split() or _is_adverb(word)):
        return True
    is_game_word = any(spelling.fullmatch(word) for _, spelling in _game_spellings(language))
    return is_game_word or _as_known(word, language) is not None


def occurrences(phrase: Sequence[Token], text: Sequence[Token]) -> Iterator[Span]:
    """Where the words of a phrase follow one another in a text, in any of their forms."""
    for first in range(len(text) - len(phrase) + 1 if phrase else 0):
        found = text[first : first + len(phrase)]
        if all(map(Token.is_like, phrase, found)):
            yield found[0].start, found[-1].end


def _primary(language: str) -> str:
    return language.partition("-")[0].lower()


def _modern_letters(word: str) -> str:
    word = re.sub(r"[\[\]\u0300-\u036f]", "", unicodedata.normalize("NFKC", word.lower()))
    if re.search("[а-яёѣіѳѵ]", word):
        return word.translate(_CYRILLIC).removesuffix("ъ") or word
    return word


@cache
def _game_spellings(language: str) -> list[tuple[str, re.Pattern[str]]]:
    # An accent that was written counts: misé is not mise, but levee may be levée.
    words = _GAME_WORDS[language].split()
    stems = [re.sub("[аяыь]$", "", word) for word in words]
    return [
        (fold(word), re.compile(f"(?:{stem}|{fold(stem)}){_ENDINGS[language]}"))
        for word, stem in zip(words, stems, strict=True)
    ]


def _dictionary_forms(word: str, language: str) -> Iterator[str]:
    if language == "ru":
        yield from (parse.normal_form for parse in _russian().parse(word))
        return
    import simplemma

    yield simplemma.lemmatize(word, language)
    if language != "fr":
        return
    # simplemma gives one lemma, and prefers the noun: to it, force and battue are no verbs.
    if stem := re.fullmatch("(.{3,}?)(?:ée?s?|es?|ent|ant|ait)", word):
        verb = stem[1].replace("è", "e") + "er"
        if verb in _GAME_VERBS or _is_known(verb, "fr"):
            yield verb
    if participle := re.fullmatch("(.{3,}(?:u|ert))es?", word):
        yield simplemma.lemmatize(participle[1], "fr")


def _is_adverb(word: str) -> bool:
    adjective = re.sub("mment$", "nt", word).removesuffix("ment")
    return word.endswith("ment") and _is_known(re.sub("é$", "e", adjective), "fr")


def _as_known(word: str, language: str) -> str | None:
    respelt = (re.sub(old, new, word) for old, new in _OLD_SPELLINGS.get(language, ()))
    return next((each for each in chain([word], respelt) if _is_known(each, language)), None)


def _is_known(word: str, language: str) -> bool:
    if language == "ru":
        return bool(_russian().word_is_known(word))
    import simplemma

    return bool(word and simplemma.is_known(word, language))


@cache
def _russian() -> Any:
    import pymorphy3  # type: ignore[import-untyped]

    return pymorphy3.MorphAnalyzer()
