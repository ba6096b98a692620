"""Comparing two rulesets, or two readings of one."""

from collections.abc import Iterator, Mapping, Sequence

from referee.api.checking import Corpus, library_of
from referee.compare.candidates import candidates
from referee.compare.divergences import (
    LEFT,
    RIGHT,
    SIDES,
    Divergence,
    Texts,
    divergences,
    topic_of,
)
from referee.compare.runner import Lines, Result, Runner
from referee.compare.shape import Agreement, Comparison, Difference, Hinge, Relation
from referee.compare.texts import Text, clauses_of
from referee.compare.witnesses import WitnessSearch
from referee.edition.apparatus import Parallel, parallels
from referee.simulate.naming import named, side


def compare(
    left: str,
    right: str,
    *,
    readings: Mapping[str, str] | None = None,
    witnesses: bool = True,
    seed: int = 0,
    corpus: Corpus = (),
) -> Comparison:
    """Each side is a ruleset's id, or `ID:CRUX=CHOICE,...`. `readings` adds to the right's."""
    library = library_of(corpus)
    texts = Text(library, named(library, left)), Text(library, named(library, right, readings))
    groups = parallels(library.edition)
    found = divergences(library, texts, groups)
    differences = [_difference(texts, divergence) for divergence in found]
    if witnesses and any(any(divergence.rules) for divergence in found):
        runner = Runner(library, (text.rules for text in texts))
        with library.blaming():
            logs = candidates(runner, seed)
            used: set[Lines] = set()
            for difference, divergence in zip(differences, found, strict=True):
                lines = WitnessSearch(runner, texts, divergence, found).witness(logs)
                # A log that shows an earlier difference does not show this one alone.
                if lines and lines not in used:
                    used.add(lines)
                    _add_witness(difference, texts, runner, lines)
    agreements = list(_agreements(texts, groups, found))
    topics = [rule.binding.topic for text in texts for rule in text.rules.rules] + ["game"]
    entries: list[Difference | Agreement] = [*differences, *agreements]
    return {
        "left": side(library, texts[LEFT].rules),
        "right": side(library, texts[RIGHT].rules),
        "differences": sorted(differences, key=lambda entry: topics.index(entry["topic"])),
        "agreements": sorted(agreements, key=lambda entry: topics.index(entry["topic"])),
        "borrowed": _borrowed(texts, agreements),
        "clauses": {
            "left": {id: texts[LEFT].quote(id) for entry in entries for id in entry["left"]},
            "right": {id: texts[RIGHT].quote(id) for entry in entries for id in entry["right"]},
        },
    }


def _difference(texts: Texts, divergence: Divergence) -> Difference:
    quoted = [rule for s in SIDES for rule in texts[s].rules_of(divergence.clauses[s])]
    return {
        "topic": topic_of(quoted),
        "subject": divergence.subject,
        "relation": _relation(texts, divergence),
        "summary": divergence.summary,
        "left": divergence.clauses[LEFT],
        "right": divergence.clauses[RIGHT],
        "cruxes": list(_hinges(texts, divergence)),
        "witness": None,
        "outcomes": [],
    }


def _relation(texts: Texts, divergence: Divergence) -> Relation:
    sides = list(zip(texts, divergence.clauses, strict=True))
    if divergence.crux:
        return "differs"
    if any(text.has_lost(id) for text, ids in sides for id in ids):
        return "lost"
    return "differs" if all(any(map(text.speaks, ids)) for text, ids in sides) else "silent"


def _hinges(texts: Texts, divergence: Divergence) -> Iterator[Hinge]:
    """The other readings that rebind a clause of this difference."""
    if crux := divergence.crux:
        rules = texts[RIGHT].rules
        yield {"rules": rules.id, "crux": crux, "reading": rules.readings[crux]}
        return
    for text, own in zip(texts, divergence.rules, strict=True):
        clauses, ours = set(clauses_of(own)), set(text.rules.rules)
        for (crux, reading), rival in text.rules.rivals.items():
            if any(rule.clause in clauses for rule in ours.symmetric_difference(rival.rules)):
                yield {"rules": text.rules.id, "crux": crux, "reading": reading}


def _add_witness(difference: Difference, texts: Texts, runner: Runner, lines: Lines) -> None:
    """With the readings under which it would prove nothing."""
    seating = next(place for place, line in enumerate(lines) if line.startswith("players:"))
    lines = (lines[seating], *lines[:seating], *lines[seating + 1 :])
    results = runner.both(lines)
    difference["witness"] = "\n".join([f"rules: {texts[LEFT].rules.id}", *lines]) + "\n"
    difference["outcomes"] = [_told(*results), _told(*reversed(results))]
    if texts[LEFT].rules.id == texts[RIGHT].rules.id:
        return
    for text, other in zip(texts, reversed(results), strict=True):
        for (crux, reading), rival in text.rules.rivals.items():
            hinge: Hinge = {"rules": rival.id, "crux": crux, "reading": reading}
            agrees = runner.run(rival, lines).outcome == other.outcome
            if agrees and hinge not in difference["cruxes"]:
                difference["cruxes"].append(hinge)


def _told(result: Result, other: Result) -> str:
    """The verdict and, if that is not what differs, the tricks or the payments."""
    ours, theirs = result.outcome, other.outcome
    breach = [f"illegal at line {b.line}: {b.message}" for b in result.breaches[:1]]
    words = breach or [ours.verdict]
    if ours.verdict == theirs.verdict:
        for number, (tricks, won) in enumerate(zip(ours.tricks, ours.won, strict=True)):
            deal = f"deal {number + 1}: " if len(ours.tricks) > 1 else ""
            if tricks != theirs.tricks[number]:
                took = ", ".join(f"{player} took {count}" for player, count in tricks.items())
                words.append(deal + (took or "no trick is taken"))
            if won != theirs.won[number]:
                sums = (f"{a} {'+' * (n > 0)}{n}" for a, n in sorted((won or {}).items()))
                words.append(deal + (", ".join(sums) or "nothing changes hands"))
    return "; ".join(words)


def _agreements(
    texts: Texts, groups: Sequence[Parallel], found: list[Divergence]
) -> Iterator[Agreement]:
    """Each text has the rule in its own words: a parallel says so, or one function runs both."""
    if texts[LEFT].rules.id == texts[RIGHT].rules.id:
        return
    told = {id for divergence in found for ids in divergence.clauses for id in ids}
    for group in groups:
        left, right = _attested(texts, group.clauses, group.clauses)
        if group.relation == "same" and left and right:
            told.update(left, right)
            topic = topic_of(texts[LEFT].rules_of(left) + texts[RIGHT].rules_of(right))
            yield _agreement(topic, group.topic, group.note, left, right)
    twins = {effect: rule for rule, effect in texts[RIGHT].effect.items()}
    for rule, effect in texts[LEFT].effect.items():
        if twin := twins.get(effect):
            left, right = _attested(texts, [rule.clause], [twin.clause])
            if left and right and not told.issuperset(left + right):
                told.update(left, right)
                subject = rule.function.__name__.replace("_", " ").capitalize()
                summary = texts[LEFT].in_english(left)
                yield _agreement(rule.binding.topic, subject, summary, left, right)


def _attested(texts: Texts, *clauses: Sequence[str]) -> list[list[str]]:
    left, right = (list(filter(texts[side].attests, clauses[side])) for side in SIDES)
    return [[id for id in left if id not in right], [id for id in right if id not in left]]


def _agreement(topic: str, subject: str, note: str, left: list[str], right: list[str]) -> Agreement:
    return {"topic": topic, "subject": subject, "summary": note, "left": left, "right": right}


def _borrowed(texts: Texts, agreements: list[Agreement]) -> dict[str, list[str]]:
    if texts[LEFT].rules.id == texts[RIGHT].rules.id:
        return {}
    agreed = {id for agreement in agreements for id in agreement["left"]}
    apart = texts[LEFT].lacking_in(texts[RIGHT])
    by_topic: dict[str, dict[str, None]] = {}
    for rule in texts[LEFT].rules.rules:
        if rule not in apart and agreed.isdisjoint(rule.binding.clauses):
            by_topic.setdefault(rule.binding.topic, {})[rule.clause] = None
    return {topic: list(clauses) for topic, clauses in by_topic.items()}
