"""Which language a text is in."""

import re
from collections import Counter

_COMMONEST = {
    "fr": "le la les de des du et est un une qui que on il dans pour ne pas au chaque doit faut",
    "en": "the of and to is in it that for with he his each must may who player",
    "de": "der die das und ist nicht ein eine zu den mit wer muss",
    "it": "il di che e per non una si della chi gli deve",
    "es": "el los las y que es por con una se del debe",
}


def language_of(text: str) -> str:
    """A language's code, or `und` if the text does not show it."""
    words = Counter(re.findall(r"[^\W\d]+", text.lower()))
    cyrillic = sum(count for word, count in words.items() if re.search("[а-я]", word))
    if 2 * cyrillic > words.total():
        return "ru"
    scores = {code: sum(map(words.__getitem__, each.split())) for code, each in _COMMONEST.items()}
    best = max(scores, key=scores.__getitem__)
    return best if 20 * scores[best] > words.total() else "und"
