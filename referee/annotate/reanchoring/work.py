"""What hangs on each clause of a source, outside its TEI."""

from collections import defaultdict

from referee.annotate.draft import Draft
from referee.annotate.layers import signing
from referee.annotate.layers.commenting import PARALLELS

RULESETS, TARIFFS = "annotations/rulesets/*.toml", "annotations/tariffs/*.toml"


class Work:
    """`of(id)` gives each piece's name and words. `clash` names those that cannot stand twice."""

    def __init__(self, draft: Draft) -> None:
        self._pieces: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._single: dict[str, set[str]] = defaultdict(set)
        for kind in "translation", "note":
            for id, words in draft.entries(f"{kind}s").items():
                self._add(id, kind, words, is_single=True)
        for entry in signing.entries(draft):
            is_translation = entry.kind == "translation"
            name = f"{entry.author}'s {entry.kind}" + f" ({entry.language})" * is_translation
            name += f" on '{entry.phrase}'" * bool(entry.phrase)
            for place in entry.on:
                self._add(place.clause, name, entry.text or entry.topic, is_single=is_translation)
        for parallel in draft.table(PARALLELS, "parallels").values():
            for id in parallel.get("clauses", ()):
                self._add(id, "parallel", parallel.get("topic", ""))
        for name in draft.names(RULESETS):
            for id, bound in draft.table(name, "clauses").items():
                label = bound.get("label", "") if isinstance(bound, dict) else ""
                self._add(id, f"alignment in {stem(name)}", label, is_single=True)
        for name in draft.names(TARIFFS):
            for row in draft.data(name).get("rows", ()):
                self._add(row.get("clause", ""), f"row of the tariff {stem(name)}", row["title"])
        for id in draft.annotated() - self._pieces.keys():
            self._add(id, "mention in a ruleset or a link", "")

    def _add(self, id: str, name: str, words: str, *, is_single: bool = False) -> None:
        self._pieces[id].append((name, words))
        if is_single:
            self._single[id].add(name)

    def of(self, id: str) -> list[tuple[str, str]]:
        return self._pieces.get(id, [])

    def clash(self, id: str, other: "Work", other_id: str) -> list[str]:
        return sorted(self._single.get(id, set()) & other._single.get(other_id, set()))


def stem(name: str) -> str:
    return name.rpartition("/")[2].removesuffix(".toml")
