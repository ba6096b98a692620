"""Sorting the rules that two rulesets do not share into differences, and patching one."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from referee.api.library import Library
from referee.compare.sides import reread
from referee.compare.texts import Text, clauses_of, in_words
from referee.edition.apparatus import Parallel
from referee.engine import Question
from referee.engine.ruleset import Rule, Ruleset

LEFT, RIGHT = SIDES = 0, 1
MOST_APART = 5
Texts = tuple[Text, Text]


@dataclass
class Divergence:
    """For each side, the `rules` that the other lacks, and the `clauses` to quote."""

    subject: str
    summary: str
    rules: tuple[list[Rule], list[Rule]]
    clauses: tuple[list[str], list[str]]
    crux: str | None = None


def divergences(library: Library, texts: Texts, parallels: Sequence[Parallel]) -> list[Divergence]:
    if texts[LEFT].rules.id == texts[RIGHT].rules.id:
        return list(_between_readings(library, texts))
    apart = {*texts[LEFT].lacking_in(texts[RIGHT]), *texts[RIGHT].lacking_in(texts[LEFT])}
    left, right = ([rule for rule in text.rules.rules if rule in apart] for text in texts)
    kin = _grouped([left, right], lambda s, rule: texts[s].replaced[rule.clause])
    found = list(_annotated(texts, parallels, kin))
    told = {rule for divergence in found for rules in divergence.rules for rule in rules}
    rest = [[rule for rule in rules if rule not in told] for rules in (left, right)]
    groups = (g for g in _unannotated(texts, rest) if not _is_cut_otherwise(texts, g, parallels))
    return found + [_described(texts, group) for group in groups]


def _between_readings(library: Library, texts: Texts) -> Iterator[Divergence]:
    left, right = (text.rules for text in texts)
    for id, crux in left.plan.cruxes.items():
        choices = left.readings[id], right.readings[id]
        if choices[LEFT] != choices[RIGHT]:
            other = Text(library, reread(library, left, {id: choices[RIGHT]}))
            rules = texts[LEFT].lacking_in(other), other.lacking_in(texts[LEFT])
            quoted = clauses_of(rules[LEFT] + rules[RIGHT]) or list(crux.clauses)
            summary = " ".join(f"{c}: {crux.readings[c].summary}" for c in choices)
            yield Divergence(crux.question, summary, rules, (quoted, quoted), id)


Group = tuple[list[Rule], list[Rule]]


def _grouped(
    sides: Sequence[Sequence[Rule]], keys: Callable[[int, Rule], Iterable[Hashable]]
) -> list[Group]:
    """Rules that share a key, directly or through others, go together."""
    groups: list[tuple[set[Hashable], set[Rule]]] = []
    for side, rules in enumerate(sides):
        for rule in rules:
            known, members = set(keys(side, rule)), {rule}
            for group in [group for group in groups if group[0] & known]:
                groups.remove(group)
                known, members = known | group[0], members | group[1]
            groups.append((known, members))
    return [
        ([r for r in sides[LEFT] if r in members], [r for r in sides[RIGHT] if r in members])
        for _, members in groups
    ]


def on_each_side(texts: Texts, parallel: Parallel) -> tuple[list[str], list[str]]:
    """A clause that both run speaks for the side that has no other, as the rule overridden."""
    left, right = ([id for id in parallel.clauses if id in text.bound] for text in texts)
    only_left, only_right = [i for i in left if i not in right], [i for i in right if i not in left]
    return (only_left or left, only_right or right) if only_left or only_right else ([], [])


def _annotated(
    texts: Texts, parallels: Sequence[Parallel], kin: list[Group]
) -> Iterator[Divergence]:
    """One for each subject. Of several notes on it, that which names these two texts is taken."""
    found: dict[str, tuple[int, Divergence]] = {}
    for parallel in parallels:
        clauses = on_each_side(texts, parallel)
        words = [{id.partition(".")[0] for id in ids} for ids in clauses]
        if parallel.relation != "differs" or not all(clauses) or words[LEFT] == words[RIGHT]:
            continue
        named = {rule for side in SIDES for rule in texts[side].rules_of(clauses[side])}
        groups = [group for group in kin if named.intersection(group[LEFT] + group[RIGHT])]
        # Of all that these clauses replace, only what is called for on the same occasions.
        occasions = {occasion for rule in named for occasion in rule.role.occasions}
        left, right = (
            [r for group in groups for r in group[side] if occasions.intersection(r.role.occasions)]
            for side in SIDES
        )
        aptness = sum(any(map(texts[side].attests, clauses[side])) for side in SIDES)
        if aptness > found.get(parallel.topic, (-1,))[0]:
            divergence = Divergence(parallel.topic, parallel.note, (left, right), clauses)
            found[parallel.topic] = aptness, divergence
    return (divergence for _, divergence in found.values())


def _unannotated(texts: Texts, sides: Sequence[Sequence[Rule]]) -> list[Group]:
    """A rule goes with what it replaces, or else with the other side's on the same question.

    Many definitions on one topic that one side alone has, such as a tariff's rows, go together.
    """
    paired: list[Group] = []
    for keys in (_as_replacing, _as_answering):
        groups = _grouped(sides, lambda side, rule: keys(texts[side], rule))  # noqa: B023
        paired += [group for group in groups if all(group)]
        sides = [[r for group in groups if not all(group) for r in group[s]] for s in SIDES]
    defining = Counter(key for s in SIDES for rule in sides[s] for key in _as_defining(s, rule))

    def alone(side: int, rule: Rule) -> Iterator[Hashable]:
        yield from ((side, rule.clause), (side, rule.function))
        yield from (key for key in _as_defining(side, rule) if defining[key] > MOST_APART)

    return paired + _grouped(sides, alone)


def _is_cut_otherwise(texts: Texts, group: Group, parallels: Sequence[Parallel]) -> bool:
    """One rule, by the parallels, that one text gives in one clause and the other in several."""
    used = [{rule.function for rule in rules} for rules in group]
    calls = [sum(rule.function in used[LEFT] for rule in text.rules.rules) for text in texts]
    same = (set(parallel.clauses) for parallel in parallels if parallel.relation == "same")
    joined = any(all(ids.intersection(clauses_of(rules)) for rules in group) for ids in same)
    return joined and used[LEFT] == used[RIGHT] and calls[LEFT] != calls[RIGHT]


def _as_replacing(text: Text, rule: Rule) -> Iterable[Hashable]:
    return text.replaced[rule.clause]


def _as_answering(text: Text, rule: Rule) -> Iterable[Hashable]:
    questions = (asked for asked in rule.role.occasions if isinstance(asked, Question))
    return rule.clause, rule.function, *questions


def _as_defining(side: int, rule: Rule) -> Iterable[Hashable]:
    if rule.role.name == "defines":
        yield side, rule.binding.topic


def _described(texts: Texts, rules: Group) -> Divergence:
    said = [
        f"{text.rules.id}: {in_words(own) or 'no such rule'}."
        for text, own in zip(texts, rules, strict=True)
    ]
    everything = rules[LEFT] + rules[RIGHT]
    questions = Counter(
        asked.name for r in everything for asked in r.role.occasions if isinstance(asked, Question)
    )
    if len(questions) == 1 and all(rules):
        subject = next(iter(questions))
    elif len(clauses_of(everything)) > 3 and not all(rules):
        subject = f"what only {texts[bool(rules[RIGHT])].rules.id} defines"
    else:
        subject = everything[0].function.__name__.replace("_", " ")
    left, right = (clauses_of(rules[s]) or _replacing(texts[s], rules[1 - s]) for s in SIDES)
    return Divergence(subject[0].upper() + subject[1:], " ".join(said), rules, (left, right))


def _replacing(text: Text, rules: list[Rule]) -> list[str]:
    """The clauses that stand where the other side has all of these rules."""
    ids = set(clauses_of(rules))
    return [id for id in clauses_of(text.rules.rules) if ids <= text.replaced[id] - {id}]


def topic_of(rules: Iterable[Rule]) -> str:
    topics = Counter(rule.binding.topic for rule in rules)
    return max(topics, key=topics.__getitem__, default="game")


def patched(library: Library, texts: Texts, divergence: Divergence, side: int) -> Ruleset:
    """One side, with the other's rules on this one difference and no other."""
    host, guest = texts[side], texts[1 - side]
    if crux := divergence.crux:
        return reread(library, host.rules, {crux: guest.rules.readings[crux]})
    rules = [rule for rule in host.rules.rules if rule not in divergence.rules[side]]
    effects = [host.effect[rule] for rule in rules]
    # Order matters, so each rule goes in before the one that follows it at home.
    place = len(rules)
    for rule in reversed(guest.rules.rules):
        if rule in divergence.rules[1 - side]:
            rules.insert(place, rule)
            effects.insert(place, guest.effect[rule])
        elif guest.effect[rule] in effects:
            place = effects.index(guest.effect[rule])
    return host.rules.with_rules(_lifting(rule, rules, texts) for rule in rules)


def _lifting(rule: Rule, rules: list[Rule], texts: Texts) -> Rule:
    """A permission lifts the same duty, whichever side's clause now states it."""
    if not rule.binding.lifts:
        return rule
    lifted = {f for text in texts if rule in text.effect for f in text.lifted_by(rule)}
    lifts = (*rule.binding.lifts, *(other.clause for other in rules if other.function in lifted))
    return Rule(replace(rule.binding, lifts=lifts), rule.function)
