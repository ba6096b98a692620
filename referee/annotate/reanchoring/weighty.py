"""The words on which a rule turns, in French, Russian and English.

They are spelt as `plain` leaves them: with no case or accents, and with и for й.
"""

import re
from collections.abc import Sequence

_SMALL = """zero ноль, un une one один одна одно одну, deux two два две, trois three три,
    quatre four четыре, cinq five пять, six шесть, sept seven семь, huit eight восемь,
    neuf nine девять, dix ten десять, onze eleven одиннадцать, douze twelve двенадцать"""
_DIGITS = {word: str(n) for n, row in enumerate(_SMALL.split(",")) for word in row.split()}


def _any(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns.split()))


_FIGURE = _any(
    r""".*\d.* (trei|quator|quin|sei)ze (vingt|cent|mil|mille|million)s? trente
    (quar|cinqu|soix|sept|huit|oct|non)ante (diz|douz|quinz|vingt|trent|cent)aines? \w+iemes?
    (premier|dernier|second|demi|tierc|quart|quint)e?s? tiers moities? simples?
    (re)?(doubl|tripl|quadrupl|quintupl|sextupl|octupl|decupl|trebl)\w*
    \w+teen(th)? (twen|thir|for|fif|six|seven|eigh|nine)t(y|ieth) (hundred|thousand|dozen)(th)?s?
    (first|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|quarter)s?
    last once twice thrice half halves single both nought deuces? treys?
    (two|three|four|five|sixe|seven|eight|nine|ten)s \w+fold
    [нп]ол нул\w+ одн(и|ои|ого|ому?|ими?|их|ою|ажды) дв(ух|ум|умя|ое|оих|ажды|ест\w+)\w*
    тр(ех|ем|емя|ое|оих|ижды|ист\w+)\w* (в|у)(дво|тро|четвер|пятер|шестер)\w* (дво|тро)и[нк]\w+
    (четыр|четвер|пят|шест|седьм|восем|восьм|девя[тн]|десят|сорок|тысяч|дюжин)\w*
    сем(и\w*|ь\w+|ер\w+) \w+дцат\w* ст[оа] сот\w* (пол[ут]+ор|половин|перв|втор|трет|последн)\w*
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


def figure(printed: str, word: str) -> str:
    """The figure that a word is, if any. A small number is the same in words as in digits."""
    is_figure = _FIGURE.fullmatch(word) or _ROMAN.fullmatch(printed)
    return _DIGITS.get(word) or (word if is_figure else "")


def denies(word: str, before: Sequence[str]) -> bool:
    after_ne = "ne" in before or "n" in before
    return bool(_NEGATION.fullmatch(word) or (after_ne and _AFTER_NE.fullmatch(word)))


def gains_a_prefix(old: Sequence[str], new: Sequence[str]) -> bool:
    """Whether a word has become its contrary, as `possible` does in `impossible`."""
    return any(prefix + word in new for word in old if len(word) > 3 for prefix in _DENYING)


def are_rivals(old: Sequence[str], new: Sequence[str]) -> bool:
    """Whether one suit, rank, counter or the like has been put for another."""
    for group in _GROUPS:
        ours, theirs = ({p for p in group if any(map(p.fullmatch, each))} for each in (old, new))
        if ours and theirs and ours != theirs:
            return True
    return False
