"""Words that OCR has probably misread, and what they probably were."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from referee.edition.lemmas import Span, is_word, plain

# What a machine reads, and what was printed.
_CONFUSIONS = """l:t t:l c:e e:c u:n n:u rn:m m:rn f:s l:f t:f i:l l:i i:t h:b b:h a:e o:a o:n r:t
    e:é e:è ê:é é:è a:à i:î 1:l 0:o 5:s ii:u li:h cl:d и:н н:и п:н н:п ш:щ ь:ъ ъ:ѣ ь:ѣ с:е о:с"""
_LOOK_ALIKES = str.maketrans("aceopxyABCEHKMOPTX", "асеорхуАВСЕНКМОРТХ")
_WORD = re.compile(r"[^\W_]+")
# Early printers' habits, which are spelling and not errors.
_HABITS = "u:v v:u i:j z:s e:é e:è"
_ORDINAL = re.compile(r"\d+(?:e|er|re|me|ème|es|o|º|st|nd|rd|th)")


class Proofreader:
    """`texts` are clean ones on the same subject, which tell the likelier of two corrections."""

    def __init__(self, texts: Iterable[str], language: str) -> None:
        self.language = language
        self.counts = Counter(word for text in texts for word in _WORD.findall(text.lower()))

    def misreadings(self, text: str) -> Iterator[tuple[Span, str]]:
        words, reached = list(_WORD.finditer(text)), 0
        for word, after in zip(words, [*words[1:], None], strict=False):
            if word.start() < reached:
                continue
            if after and self._is_broken(word[0], text[word.end() : after.start()], after[0]):
                reached = after.end()
                yield (word.start(), reached), word[0] + after[0]
            elif "ſ" in text and any(map(self._is_sound, _confused(word[0].lower(), _HABITS))):
                continue
            elif not self._is_sound(word[0]) and (right := self._mended(word[0], word.start())):
                yield word.span(), right

    def _is_sound(self, word: str) -> bool:
        if re.search("[а-я]", word.lower()) and word != word.translate(_LOOK_ALIKES):
            return False
        if word.isdecimal() or len(word) < 2 or _ORDINAL.fullmatch(word):
            return True
        return word.lower() in self.counts or is_word(word, self.language)

    def _is_broken(self, first: str, between: str, second: str) -> bool:
        if between not in ("- ", " ") or not second.islower() or not first.isalpha():
            return False
        is_odd = between == "- " or not (self._is_sound(first) and self._is_sound(second))
        return is_odd and self._is_sound(first + second)

    def _mended(self, word: str, at: int) -> str | None:
        if self._is_sound(cyrillic := word.translate(_LOOK_ALIKES)):
            return cyrillic
        # A capital within a sentence is a name, of which no dictionary can judge.
        if word[0].isupper() and (at or word.isupper()):
            return None
        lower = word.lower()
        respelt = sorted(filter(self._is_sound, _confused(lower, _CONFUSIONS)))
        common = [each for each in respelt if each in self.counts]
        rights = common or list(self._parted(lower)) or respelt or self._nearest(lower)
        right = max(rights, key=self._commonness, default=None)
        return right and (right.capitalize() if word[0].isupper() else right)

    def _commonness(self, words: str) -> int:
        return min(self.counts[word] for word in _WORD.findall(words))

    def _parted(self, word: str) -> Iterator[str]:
        """Words run together: one must be common, since dictionaries know many odd scraps."""
        for at in range(1, len(word)):
            parts = word[:at], word[at:]
            if word[at - 1].isdecimal() and word[at].isdecimal():
                continue
            is_known = (
                part.isdecimal()
                or (self.counts[part] > 1 and (len(part) > 1 or plain(part) in "aв"))
                or (len(part) > 4 and self._is_sound(part))
                for part in parts
            )
            if all(is_known) and any(self.counts[part] > 1 for part in parts):
                yield ("-" if parts[1] in ("ci", "là") else " ").join(parts)

    def _nearest(self, word: str) -> list[str]:
        if len(word) < 5:
            return []
        near = process.extract(word, list(self.counts), scorer=Levenshtein.distance, score_cutoff=1)
        # Another ending is grammar, and another accent the printer's habit.
        return [each for each, _, _ in near if each[-1] == word[-1] and plain(each) != plain(word)]


def _confused(word: str, pairs: str) -> Iterator[str]:
    for read, printed in (pair.split(":") for pair in pairs.split()):
        for place in re.finditer(read, word):
            yield word[: place.start()] + printed + word[place.end() :]
