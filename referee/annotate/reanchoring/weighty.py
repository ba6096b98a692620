"""The words on which a rule turns, in French, Russian and English.

They are spelt as `plain` leaves them: with no case or accents, and with и for й.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from referee.edition.lemmas import LANGUAGES
from referee.edition.numerals import numerals


def _any(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns.split()))


# What `numerals` does not know: ordinals, multiples, fractions, and Russian's rarer forms.
_FIGURE = _any(
    r"""zero mil millions? (diz|douz|quinz|vingt|trent|cent)aines? \w+iemes? tiers moities?
    (premier|dernier|second|demi|tierc|quart|quint)e?s? simples?
    (re)?(doubl|tripl|quadrupl|quintupl|sextupl|octupl|decupl|trebl)\w*
    first third last (four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|\w+tie|hundred)ths?
    once twice thrice half halves thirds quarters? single both nought dozens? deuces? treys? \w+fold
    (two|three|four|five|sixe|seven|eight|nine|ten|hundred|thousand)s
    [нп]ол нол[ьяюе] нул\w+ одн(и|ом|ими?|их|ою|ажды) дв(ое|оих|ажды|ест|ухсот|умст)\w*
    тр(ое|оих|ижды|ист|ехсот|емст)\w* (в|у)(дво|тро|четвер|пятер|шестер)\w* (дво|тро)и[нк]\w+
    (четыр|четвер|пят|шест|седьм|восем|восьм|девя[тн]|десят|сорок|тысяч|дюжин)\w*
    сем(и|ь|ер)\w+ \w+дцат\w* сот\w* (пол[ут]+ор|половин|перв|втор|трет|последн)\w*
    об[ае] обеих обоих"""
)
_ROMAN = re.compile("[IVXLC]{2,}|[IVX]")
_NEGATION = _any(
    r"""ne n pas non ni sans jamais rien (aucun|nul|null)e?s? (aucune|nulle)ment sauf excepte hormis
    sinon interdi\w+ defend\w+ defense prohib\w+ seulement
    no not cannot \w+n't never none nor neither nothing nobody nowhere without unless except only
    forb[ai]d\w*
    не ни нет нельзя без безо кроме только ник(то|ак\w*|огда|ого|ому|ем|уда) нич(то|его|ему?) нигде
    (за|вос)пре[тщ]\w*"""
)
# These deny only after "ne": elsewhere a point is what a player scores.
_AFTER_NE = _any("point plus guere que qu personne")
_DENYING = ("in", "im", "il", "ir", "un", "non", "dis", "de", "des", "me", "не", "без", "бес")
# To put one of a group for another changes the rule. To add one, or to misprint it, need not.
_GROUPS = [
    list(map(re.compile, group.split()))
    for group in (
        "♥ ♦ ♣ ♠",
        "coeurs? carreaux? trefles? piques? atouts?",
        "hearts? diamonds? clubs? spades? trumps?",
        r"черв\w* буб\w+ треф\w* пик\w* козыр\w*",
        "as rois? dames? valets?",
        "aces? kings? queens? knaves?|jacks?",
        r"туз\w* корол\w* дам\w* валет\w*",
        "fiches? jetons? points? trous? levees?|plis? cartes?",
        "counters? points? tricks? cards?",
        r"фиш\w+ очк\w+ взят\w+ карт\w*",
        r"peut|peuvent|pourra doit|doivent|devra permis obliges?|tenus?",
        "may|can must|shall",
        r"мо[жг]\w+ долж\w+|обязан\w*",
        r"pa[iy]\w+ recoi\w+|recev\w+ gagn\w+ perd\w*",
        r"pays?|paid receiv\w+ wins?|won los[et]s?",
        r"\w*плат\w+ получ\w+ выигр\w+ проигр\w+",
        "avant apres", "before after", "до|перед после",
        "plus moins", "more|most less|least|fewer", "больше|более меньше|менее",
        "droite gauche", "right left", r"\w?прав\w+ \w?лев\w+",
        r"grand\w* petit\w*", r"high\w* low\w*", r"старш\w+ младш\w+",
    )
]  # fmt: skip


@lru_cache(maxsize=8192)
def figure(printed: str, word: str) -> str:
    """The figure that a word is, if any. A number of one word is the same as its digits."""
    if _ROMAN.fullmatch(printed) or re.search(r"\d", word):
        return word
    values = (str(each.value) for language in LANGUAGES for each in numerals(word, language))
    return next(values, word if _FIGURE.fullmatch(word) else "")


def denies(word: str, before: Sequence[str]) -> bool:
    after_ne = "ne" in before or "n" in before
    return bool(_NEGATION.fullmatch(word) or (after_ne and _AFTER_NE.fullmatch(word)))


def gains_a_prefix(old: Sequence[str], new: Sequence[str]) -> bool:
    """Whether a word has become its contrary, as `possible` does in `impossible`."""
    return any(prefix + word in new for word in old if len(word) > 3 for prefix in _DENYING)


def are_rivals(old: Sequence[str], new: Sequence[str]) -> bool:
    """Whether one suit, rank, counter or the like has been put for another."""
    ours, theirs = ({each for word in words for each in _members(word)} for words in (old, new))
    shared = {group for group, _ in ours} & {group for group, _ in theirs}
    return any(group in shared for group, _ in ours ^ theirs)


@lru_cache(maxsize=8192)
def _members(word: str) -> list[tuple[int, re.Pattern[str]]]:
    return [(n, each) for n, group in enumerate(_GROUPS) for each in group if each.fullmatch(word)]
