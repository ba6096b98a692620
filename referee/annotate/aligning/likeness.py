"""Which clauses of a new text are most like a rule of its parent, and the reverse."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from math import log, sqrt

from referee.annotate.aligning.figures import proposed
from referee.annotate.aligning.ruleset_file import RulesetFile, functions_of
from referee.annotate.aligning.survey import Json, in_words, rule_fields
from referee.annotate.draft import Draft
from referee.annotate.suggest.mentions import Mentions
from referee.annotate.suggest.tokens import analysed
from referee.edition.apparatus import Term, glossary
from referee.edition.lemmas import plain
from referee.edition.numerals import numerals
from referee.errors import RefereeError

MOST_SHOWN = 12
MOST_FOUND = 30
Features = frozenset[str]


def likeliest(
    draft: Draft, rule: str, words: str = "", chosen: list[str] | None = None, parent: str = ""
) -> list[Json]:
    """Clauses for a rule, each with the figures that it proposes: those `chosen`, then the best.

    With `words`, they are those that hold them, or whose id or translation does.
    """
    ruleset = RulesetFile(draft, parent=parent)
    if rule not in ruleset.rules:
        raise RefereeError(f"{ruleset.parent.id} has no rule '{rule}'")
    likeness, english = Likeness(ruleset), draft.entries("translations")
    ids = ranked(likeness.of_rule(rule), {id: likeness.of_clause(id) for id in draft.clauses()})
    if words.strip():
        ids = [id for id in ids if holds(words, id, draft.words(id), english.get(id, ""))]
    first = [id for id in chosen or () if id in draft.clauses()]
    ids = list(dict.fromkeys([*first, *ids[: MOST_FOUND if words.strip() else MOST_SHOWN]]))
    fields, said = rule_fields(ruleset, rule).values(), ruleset.words_of(rule)
    return [
        {"id": id, "figures": proposed(fields, said, draft.words(id), draft.language)} for id in ids
    ]


def holds(sought: str, *texts: str) -> bool:
    whole = " ".join(map(plain, " ".join(texts).split()))
    return all(plain(word) in whole for word in sought.split())


class Likeness:
    """Texts share lemmas if they have a language in common. Terms, cards and figures need none."""

    def __init__(self, ruleset: RulesetFile) -> None:
        self.ruleset, self.draft = ruleset, ruleset.draft
        self.features = _reader(tuple(glossary(self.draft.edition).values()))

    def of_rule(self, rule: str) -> Features:
        bound, edition = self.ruleset.rules[rule], self.draft.edition
        clauses = [edition.clause(id, self.ruleset.parent.cites) for id in bound[0].clauses]
        english = [each.translation for each in clauses]
        english += [in_words(binding.function) for binding in functions_of(bound)]
        own = (self.features(each.text, each.language) for each in clauses)
        return self.features(" ".join(english), "en").union(*own)

    def of_clause(self, id: str) -> Features:
        english = self.draft.entries("translations").get(id, "")
        return self.features(self.draft.words(id), self.draft.language) | self.features(
            english, "en"
        )


@lru_cache(maxsize=2)
def _reader(terms: tuple[Term, ...]) -> Callable[[str, str], Features]:
    mentions = lru_cache(lambda language: Mentions(terms, language))

    @lru_cache(maxsize=2**15)
    def features(text: str, language: str) -> Features:
        text = " ".join(text.split())
        lemmas = (token.lemma_ for token in analysed(text, language) if len(token) > 2)
        shared = [term.label_ for term in mentions(language).terms.find(text)]
        shared += [each.value for each in mentions(language).find(text) if each.type != "term"]
        shared += [str(each.value) for each in numerals(text, language) if each.value > 1]
        return frozenset([*(f"{language} {each}" for each in lemmas), *shared])

    return features


def ranked(sought: Features, among: Mapping[str, Features]) -> list[str]:
    """The likest first. A rare feature counts for more, and a text gains little by its length."""
    counts = Counter(feature for features in among.values() for feature in features & sought)
    weights = {feature: log(1 + len(among) / count) ** 2 for feature, count in counts.items()}

    def likeness(id: str) -> float:
        return sum(weights[each] for each in sorted(among[id] & sought)) / sqrt(len(among[id]) + 20)

    return sorted(among, key=likeness, reverse=True)
