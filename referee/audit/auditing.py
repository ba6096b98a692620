"""The audit: every normative clause runs, every function has a clause, and examples prove both."""

import pkgutil
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypedDict

import referee.games
from referee.api.catalogue import every_rule
from referee.api.checking import Corpus, library_of
from referee.api.examples import Case, Example, examples
from referee.api.library import Library
from referee.audit.figures import figures_in, numbers_in
from referee.audit.knockout import knock_out
from referee.audit.review import fingerprint, reviewed
from referee.edition import house_rules
from referee.engine.rule import Rule
from referee.spelling import did_you_mean

STATUSES = ("stated", "restored", "implied", "borrowed", "supplied")


class ClauseRow(TypedDict):
    id: str
    source: str
    kind: str
    status: str
    normative: bool
    text: str
    translation: str
    functions: list[str]
    examples: list[str]


class RulesetRow(TypedDict):
    id: str
    statuses: dict[str, int]
    running: int
    proved: int
    examples: int


class Audit(TypedDict):
    """`only_cite` lists the bindings that can cite or warn, but change no result."""

    clauses: list[ClauseRow]
    rulesets: list[RulesetRow]
    only_cite: list[str]
    problems: list[str]


def audit(*rulesets: str, knockout: bool = False, corpus: Corpus = ()) -> Audit:
    """Audit the whole edition, or only what the files of some rulesets bind."""
    library = library_of(corpus)
    return _Auditor(library, [library.find(id) for id in rulesets], knockout).audit()


class _Auditor:
    def __init__(self, library: Library, only: list[str], knockout: bool) -> None:
        self.library = library
        self.only = only
        self.knockout = knockout
        self.ids = only or library.ids()
        self.clauses = library.edition.clauses()
        self.places = every_rule(library)
        self.rules = [rule for rule in self.places if not only or rule.binding.origin in only]
        origins = {rule.binding.origin for rule in self.rules}
        self.reviewed = {origin: reviewed(library, origin) for origin in origins}
        self.examples = examples(library, *only)
        self.proofs: dict[Rule, list[tuple[Example, Case]]] = {}
        self.unproved: set[Rule] = set()
        self.only_cite: list[str] = []

    def audit(self) -> Audit:
        problems = [problem for example in self.examples for problem in self._run(example)]
        problems += [problem for rule in self.rules for problem in self._binding(rule)]
        problems += [*self._unbound_clauses(), *self._unbound_functions(), *self._cruxes()]
        if not self.only:
            problems += map(str, house_rules.problems(self.library.edition))
        return {
            "clauses": list(self._clause_rows()),
            "rulesets": [self._ruleset_row(id) for id in self.ids],
            "only_cite": self.only_cite,
            "problems": list(dict.fromkeys(problems)),
        }

    def _is_default(self, rule: Rule) -> bool:
        return any(" " not in place for place in self.places.get(rule, ()))

    def _run(self, example: Example) -> Iterator[str]:
        """An example proves a rule that spoke in it, if it names its clause or its reading."""
        try:
            failures = example.failures()
        except Exception as error:
            failures = [f"{type(error).__name__}: {error}"]
        yield from (f"{example.place}: the example fails: {failure}" for failure in failures)
        for case in example.cases if not failures else ():
            for rule in {r for ruling in case.run(explain=True).rulings for r in ruling.cited}:
                if case.proves.intersection(rule.binding.clauses) or not self._is_default(rule):
                    self.proofs.setdefault(rule, []).append((example, case))

    def _binding(self, rule: Rule) -> Iterator[str]:
        binding = rule.binding
        name = f"{binding.origin}: {binding.function}, bound to {binding.clause},"
        for id in (*binding.clauses, *binding.lifts):
            if id not in self.clauses:
                yield f"{name} points to no clause '{id}'{did_you_mean(id, self.clauses)}"
                return
        clauses = [self.clauses[id] for id in binding.clauses]
        for clause in clauses:
            seen = self.reviewed[binding.origin].get(clause.id)
            if seen != fingerprint(clause):
                why = (
                    "have changed since it was reviewed"
                    if seen
                    else "were never reviewed against it"
                )
                yield f"{name} needs review: the words of {clause.id} {why}"
        if self._is_default(rule):
            for number in set(numbers_in(binding.parameters)) - figures_in(clauses):
                yield f"{name} uses {number}, which is no figure of its clause"
        for problem in self._proof(rule):
            self.unproved.add(rule)
            yield f"{name} {problem}"

    def _proof(self, rule: Rule) -> Iterator[str]:
        label = f"{rule.clause} ({rule.binding.function})"
        if rule not in self.proofs:
            yield "has no example"
        elif rule.role.name == "permits" and not rule.binding.lifts:
            self.only_cite.append(label)
        elif self.knockout:
            noticed = knock_out(rule, [case for _, case in self.proofs[rule]])
            if noticed == "nothing":
                yield "can be knocked out, and no example that proves it gets another result"
            elif noticed == "remark":
                self.only_cite.append(label)

    def _unbound_clauses(self) -> Iterator[str]:
        bound = {id for rule in self.places for id in rule.binding.clauses}
        games = _first_words(rule.clause for rule in self.rules if self._is_own(rule))
        for id, clause in self.clauses.items():
            if (
                clause.normative
                and id not in bound
                and (not self.only or id.partition(".")[0] in games)
            ):
                yield f"{id} is a normative clause with no function"

    def _is_own(self, rule: Rule) -> bool:
        quoted = self.library.quoter(rule.binding.origin)
        return rule.clause in self.clauses and quoted(rule.clause)["status"] != "borrowed"

    def _unbound_functions(self) -> Iterator[str]:
        bound = {rule.function for rule in self.places}
        packages = _first_words(rule.binding.function for rule in self.rules) - {"common"}
        for name in _modules(self.library):
            if self.only and name.partition(".")[0] not in packages:
                continue
            module = self.library.module(name)
            for function in vars(module).values():
                is_own = getattr(function, "__module__", None) == module.__name__
                if is_own and hasattr(function, "role") and function not in bound:
                    yield f"{name}:{function.__name__} is a function with no clause"

    def _cruxes(self) -> Iterator[str]:
        shown = {(case.rules.id, case.under) for e in self.examples for case in e.cases}
        for id in self.ids:
            for crux in self.library.plan(id).cruxes.values():
                if crux.origin == id and not (crux.question and crux.reason and crux.clauses):
                    yield f"{id}: crux {crux.id} needs its question, its clauses and a reason"
                for name, reading in crux.readings.items():
                    if (
                        reading.origin == id
                        and name != crux.default
                        and (id, (crux.id, name)) not in shown
                    ):
                        yield f"{id}: no example shows how {crux.id}={name} differs"

    def _clause_rows(self) -> Iterator[ClauseRow]:
        bound: dict[str, list[Rule]] = {}
        for rule in self.rules:
            for id in rule.binding.clauses:
                bound.setdefault(id, []).append(rule)
        for id, clause in self.clauses.items():
            if (rules := bound.get(id, [])) or not self.only:
                proofs = (example.id for rule in rules for example, _ in self.proofs.get(rule, ()))
                yield {
                    "id": id,
                    "source": clause.source,
                    "kind": clause.kind,
                    "status": clause.status,
                    "normative": clause.normative,
                    "text": clause.text,
                    "translation": clause.translation,
                    "functions": list(dict.fromkeys(rule.binding.function for rule in rules)),
                    "examples": list(dict.fromkeys(proofs)),
                }

    def _ruleset_row(self, id: str) -> RulesetRow:
        rules, quote = self.library.ruleset(id).rules, self.library.quoter(id)
        running = {c for rule in rules for c in rule.binding.clauses if c in self.clauses}
        unproved = {c for rule in rules if rule in self.unproved for c in rule.binding.clauses}
        counts = Counter(quote(clause)["status"] for clause in running)
        return {
            "id": id,
            "statuses": {status: counts[status] for status in STATUSES},
            "running": len(running),
            "proved": len(running - unproved),
            "examples": sum(example.game.rules.id == id for example in self.examples),
        }


def _first_words(names: Iterable[str]) -> set[str]:
    return {name.replace(":", ".").partition(".")[0] for name in names}


def _modules(library: Library) -> Iterator[str]:
    """The modules that may hold clause functions, as a ruleset's file names them."""
    prefix = f"{referee.games.__name__}."
    for module in pkgutil.walk_packages(referee.games.__path__, prefix, lambda name: None):
        yield module.name.removeprefix(prefix)
    for folder in library.edition.folders:
        for path in sorted(folder.glob("functions/**/*.py")):
            yield ".".join(path.relative_to(folder / "functions").with_suffix("").parts)
