"""The whole numbers that some words give, in digits or spelt out in English, French or Russian."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from referee.spelling import fold

_VALUES = (*range(1, 20), *range(20, 100, 10), 100, 1000)
# In the order of the values. A dash stands for a number that is made of others.
_WORDS = {
    "en": """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
        ninety hundred thousand""",
    "fr": """une? deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze
        seize - - - vingts? trente quarante cinquante soixante septante huitante nonante cents?
        mille""",
    "ru": """од(ин|н[аоу]|но(го|му|и)) дв(а|е|ух|ум|умя) тр(и|ех|ем|емя) четыр(е|ех|ем|ьмя) пять
        шесть семь вос(емь|ьми|емью) девять десять одиннадцать двенадцать тринадцать четырнадцать
        пятнадцать шестнадцать семнадцать восемнадцать девятнадцать двадцать тридцать сорока?
        пят(ьдесят|идесяти) шест(ьдесят|идесяти) сем(ьдесят|идесяти) вос(емьдесят|ьмидесяти)
        девяност[оа] ст[оа] тысяч[аиу]?""",
}
_TOKEN = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)|\d{1,18}|[^\W\d_]+")
_JOINT = re.compile(r"[\s-]((and|et)[\s-])?")


class Numeral(NamedTuple):
    value: int
    start: int
    end: int


def numerals(text: str, language: str) -> Iterator[Numeral]:
    """In order. "Fifty-two" and "quatre-vingt-dix" are each one number, and "six, nine" two."""
    spelt: Numeral | None = None
    for token in _TOKEN.finditer(text):
        if token[0][0].isdecimal():
            yield from filter(None, [spelt, Numeral(int(token[0].replace(",", "")), *token.span())])
            spelt = None
        elif value := _value(fold(token[0]), language[:2]):
            is_joined = spelt and _JOINT.fullmatch(text, spelt.end, token.start())
            if spelt and is_joined and (whole := _joined(spelt.value, value, language[:2])):
                spelt = Numeral(whole, spelt.start, token.end())
            else:
                yield from filter(None, [spelt])
                spelt = Numeral(value, *token.span())
    yield from filter(None, [spelt])


def _value(word: str, language: str) -> int:
    return next((value for value, forms in _forms(language) if forms.fullmatch(word)), 0)


@cache
def _forms(language: str) -> list[tuple[int, re.Pattern[str]]]:
    words = (re.sub("ь$", "(ь|и|ью)", word) for word in _WORDS.get(language, "").split())
    return [(value, re.compile(word)) for value, word in zip(_VALUES, words, strict=False)]


def _joined(high: int, low: int, language: str) -> int:
    """The number that two make together, or 0 if they are two numbers."""
    units = high % (1000 if low == 1000 else 100)
    if (low >= 100 and 0 < units < low) or (language, units, low) == ("fr", 4, 20):
        return high - units + units * low
    by_scores = language == "fr" and units in (60, 80) and low < 20
    has_tens = high % 10 == 0 and low < 10 and (units != 10 or (language == "fr" and low > 6))
    return high + low if by_scores or has_tens or (units == 0 and low < high) else 0


def figure_in_a_cell(words: str, language: str) -> int | None:
    """None if it is blank. A ValueError if it holds more than a number and its unit."""
    if not words.strip(" .…-–—"):
        return None
    [found] = numerals(words, language)
    unit = words[found.end :].rstrip(".")
    if found.start or (unit and not (unit[0] == " " and unit[1:].isalpha())):
        raise ValueError(words)
    return found.value
