"""Several rulesets side by side: a row for each subject that the parallels treat."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, cycle
from string import ascii_uppercase

from referee.api.checking import Corpus, library_of
from referee.api.library import Library
from referee.compare.comparing import compare
from referee.compare.divergences import topic_of
from referee.compare.shape import Cell, Matrix, Pair, Row
from referee.compare.texts import Text
from referee.edition.apparatus import Parallel, parallels
from referee.simulate.naming import name_of, named, side


def matrix(*names: str, corpus: Corpus = ()) -> Matrix:
    """The rulesets in order of date. Of two with one date, a variant follows its parent."""
    library = library_of(corpus)
    rulesets = {name_of(rules): rules for rules in (named(library, name) for name in names)}
    texts = [Text(library, rules) for rules in rulesets.values()]
    texts.sort(key=lambda text: (side(library, text.rules)["date"] or "~", text.generation))
    subjects: dict[str, list[Parallel]] = {}
    for parallel in parallels(library.edition):
        subjects.setdefault(parallel.topic, []).append(parallel)
    rows = [row for subject, groups in subjects.items() for row in _row(texts, subject, groups)]
    topics = [row["topic"] for row in rows]
    return {
        "rulesets": [side(library, text.rules) for text in texts],
        "rows": sorted(rows, key=lambda row: topics.index(row["topic"])),
        "pairs": [_pair(library, left, right) for left, right in combinations(texts, 2)],
    }


def _row(texts: Sequence[Text], subject: str, groups: Sequence[Parallel]) -> Iterator[Row]:
    """A subject has a row if two of the texts speak of it."""
    named = list(dict.fromkeys(id for group in groups for id in group.clauses))
    own = [list(filter(text.attests, named)) for text in texts]
    if len({frozenset(ids) for ids in own if ids}) < 2:
        return
    clauses = [ids or _latest(text, named) for text, ids in zip(texts, own, strict=True)]
    rules = [rule for text, ids in zip(texts, own, strict=True) for rule in text.rules_of(ids)]
    letters = _letters(texts, clauses, groups)
    cells = list(map(_cell, texts, clauses, letters))
    yield {"topic": topic_of(rules), "subject": subject, "cells": cells}


def _latest(text: Text, named: Sequence[str]) -> list[str]:
    """Of the clauses that a silent text runs, the nearest text's; else what it has instead."""
    bound = [id for id in named if id in text.bound]
    instead = [id for id in text.bound if text.replaced.get(id, set()).intersection(named)]
    return list(filter(text.speaks, bound)) or bound or list(filter(text.speaks, instead))


def _letters(
    texts: Sequence[Text], clauses: Sequence[list[str]], groups: Sequence[Parallel]
) -> list[str]:
    """Two cells have one rule if they run one clause alike, or if the parallels say so."""

    def effects(n: int, ids: set[str]) -> set[Hashable]:
        return {texts[n].effect[rule] for rule in texts[n].rules_of(ids)}

    def alike(one: int, other: int) -> bool:
        left, right = set(clauses[one]), set(clauses[other])
        if left <= right or right <= left:
            return effects(one, left & right) == effects(other, left & right)
        joining = (g for g in groups if {*g.clauses} & left - right and {*g.clauses} & right - left)
        return {group.relation for group in joining} == {"same"}

    # Each cell is known by the first of those that it is alike with, directly or through others.
    first = {n: n for n, ids in enumerate(clauses) if ids}
    for one, other in combinations(first, 2):
        if alike(one, other):
            kept, merged = sorted((first[one], first[other]))
            first = {n: kept if kind == merged else kind for n, kind in first.items()}
    letters = dict(zip(sorted(set(first.values())), cycle(ascii_uppercase)))
    return [letters[first[n]] if n in first else "" for n in range(len(texts))]


def _cell(text: Text, clauses: list[str], letter: str) -> Cell:
    quoted = list(map(text.quote, clauses))
    if not clauses:
        return {"status": "silent", "letter": "", "clauses": []}
    if not any(map(text.attests, clauses)):
        return {"status": "borrowed", "letter": letter.lower(), "clauses": quoted}
    lost = any(map(text.has_lost, clauses))
    return {"status": "lost" if lost else "attested", "letter": letter, "clauses": quoted}


def _pair(library: Library, left: Text, right: Text) -> Pair:
    names = name_of(left.rules), name_of(right.rules)
    compared = compare(*names, witnesses=False, corpus=library)
    counts = Counter(difference["relation"] for difference in compared["differences"])
    return {
        "left": names[0],
        "right": names[1],
        "differs": counts["differs"],
        "silent": counts["silent"],
        "lost": counts["lost"],
        "agreements": len(compared["agreements"]),
    }
