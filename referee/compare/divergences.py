"""Sorting the rules that two rulesets do not share into differences, and patching one."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from referee.api.library import Library
from referee.compare.texts import Text, clauses_of, figures_of
from referee.edition.apparatus import Parallel
from referee.engine import Question
from referee.engine.rule import Rule
from referee.engine.ruleset import Ruleset
from referee.simulate.naming import reread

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
    annotated: bool = False


def divergences(library: Library, texts: Texts, parallels: Sequence[Parallel]) -> list[Divergence]:
    if texts[LEFT].rules.id == texts[RIGHT].rules.id:
        return list(_between_readings(library, texts))
    apart = {*texts[LEFT].lacking_in(texts[RIGHT]), *texts[RIGHT].lacking_in(texts[LEFT])}
    left, right = ([rule for rule in text.rules.rules if rule in apart] for text in texts)
    kin = _grouped([left, right], lambda s, rule: texts[s].replaced[rule.clause])
    found = _annotated(texts, parallels, kin)
    rest = [_left_over(found, side, rules) for side, rules in enumerate((left, right))]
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
    """A clause that both run speaks for the side that has no other, as the rule overridden.

    That is not so if the parallel names clauses that neither runs, and so is of other texts.
    """
    left, right = (
        [id for id in parallel.clauses if id in text.bound and id not in text.overruled]
        for text in texts
    )
    only_left, only_right = [i for i in left if i not in right], [i for i in right if i not in left]
    if (only_left or only_right) and {*left, *right}.issuperset(parallel.clauses):
        return only_left or left, only_right or right
    return only_left, only_right


def _annotated(texts: Texts, parallels: Sequence[Parallel], kin: list[Group]) -> list[Divergence]:
    """A parallel of one text tells only of rules that no parallel of both accounts for."""
    found: list[Divergence] = []
    for parallel in sorted(_aptest(texts, parallels), key=_is_of_one_text):
        named = {rule for text in texts for rule in text.rules_of(parallel.clauses)}
        groups = [group for group in kin if named.intersection(group[LEFT] + group[RIGHT])]
        related = [[rule for group in groups for rule in group[side]] for side in SIDES]
        left, right = on_each_side(texts, parallel)
        if _is_of_one_text(parallel):
            wanted = named.difference(*(rules for each in found for rules in each.rules))
            own = [[rule for rule in rules if rule in wanted] for rules in related]
            left = left or _replacing(texts[LEFT], texts[RIGHT], own[RIGHT])
            right = right or _replacing(texts[RIGHT], texts[LEFT], own[LEFT])
        else:
            # Of all that these clauses replace, only what is called for on the same occasions.
            occasions = {occasion for rule in named for occasion in rule.role.occasions}
            own = [[r for r in each if occasions & set(r.role.occasions)] for each in related]
        if any(own):
            rules, clauses = (own[LEFT], own[RIGHT]), (left, right)
            found.append(Divergence(parallel.topic, parallel.note, rules, clauses, annotated=True))
    return found


def _aptest(texts: Texts, parallels: Sequence[Parallel]) -> list[Parallel]:
    """One for each subject. Of several, that which names no other text, and is most these two's."""
    best: dict[str, tuple[tuple[int, ...], Parallel]] = {}
    for parallel in (each for each in parallels if each.relation == "differs"):
        clauses = on_each_side(texts, parallel)
        words = [_texts_of(ids) for ids in clauses]
        if words[LEFT] != words[RIGHT] and (all(words) or _is_of_one_text(parallel)):
            sides = list(zip(texts, clauses, strict=True))
            aptness = (
                all(words),
                all(any(id in text.bound for text in texts) for id in parallel.clauses),
                sum(any(map(text.attests, ids)) for text, ids in sides),
                sum(not text.inherited.issuperset(ids) for text, ids in sides),
            )
            if parallel.topic not in best or aptness > best[parallel.topic][0]:
                best[parallel.topic] = aptness, parallel
    return [parallel for _, parallel in best.values()]


def _texts_of(clauses: Iterable[str]) -> set[str]:
    return {id.partition(".")[0] for id in clauses}


def _is_of_one_text(parallel: Parallel) -> bool:
    return len(_texts_of(parallel.clauses)) == 1


def _left_over(found: list[Divergence], side: int, rules: list[Rule]) -> list[Rule]:
    """A rule that no parallel names joins the clause whose id its own extends, as a table's row."""
    told = {rule for divergence in found for rule in divergence.rules[side]}
    heads = {f"{id}.": divergence for divergence in found for id in divergence.clauses[side]}
    rest = []
    for rule in (rule for rule in rules if rule not in told):
        if head := max(filter(rule.clause.startswith, heads), key=len, default=None):
            heads[head].rules[side].append(rule)
        else:
            rest.append(rule)
    return rest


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
    left, right = (
        clauses_of(rules[s]) or _replacing(texts[s], texts[1 - s], rules[1 - s]) for s in SIDES
    )
    return Divergence(
        subject[0].upper() + subject[1:], _summary(texts, rules), rules, (left, right)
    )


def _summary(texts: Texts, rules: Group) -> str:
    """What the clauses say in English and, where both sides run the same ones, what is changed."""
    names = [text.rules.id for text in texts]
    clauses = [clauses_of(own) for own in rules]
    if not all(clauses):
        side = RIGHT if clauses[RIGHT] else LEFT
        return f"Only {names[side]} has this rule: {texts[side].in_english(clauses[side])}"
    if clauses[LEFT] != clauses[RIGHT]:
        return " ".join(f"In {names[s]}: {texts[s].in_english(clauses[s])}" for s in SIDES)
    left, right = map(figures_of, rules)
    changes = [
        f"For {name}, {names[LEFT]} has {left.get(name, 'no figure')} "
        f"and {names[RIGHT]} has {right.get(name, 'no figure')}."
        for name in left | right
        if left.get(name) != right.get(name)
    ]
    said = texts[LEFT].in_english(clauses[LEFT])
    return " ".join([said, *(changes or ["The two apply it in different ways."])])


def _replacing(text: Text, other: Text, rules: list[Rule]) -> list[str]:
    """The clauses that stand where the other side has the first of these rules."""
    ids = other.replaced[rules[0].clause] if rules else set()
    return [id for id in clauses_of(text.lacking_in(other)) if ids & text.replaced[id] - {id}]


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
