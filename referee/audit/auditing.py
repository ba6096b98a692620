"""The audit: every normative clause runs, every function has a clause, and examples prove both."""

import pkgutil
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import get_args

import referee.games
from referee.api.catalogue import every_rule
from referee.api.checking import Corpus, library_of
from referee.api.examples import examples
from referee.api.library import Library
from referee.api.lineage import lineage
from referee.api.unread import left_out
from referee.audit import guides, signed
from referee.audit.mutating import mutate
from referee.audit.numbers import Numbers
from referee.audit.overruled import OVERRULED, is_overruled
from referee.audit.proofs import Proofs
from referee.audit.review import by_clause, fingerprint, fingerprint_of_code, reviewed
from referee.audit.shape import FORCES, STATUSES, Audit, ClauseRow, Forces, Proof, RulesetRow
from referee.edition import alignment, house_rules
from referee.edition.layers.gathering import Layers
from referee.edition.testimonies import SUPPORTS
from referee.engine.rule import Rule
from referee.errors import RefereeError
from referee.report.quoting import SOURCES_OWN
from referee.spelling import did_you_mean


def audit(
    *rulesets: str, knockout: bool = False, mutants: int | bool = False, corpus: Corpus = ()
) -> Audit:
    """Audit the whole edition, or only what the files of some rulesets bind.

    `mutants` is how many to try, or True for all.
    """
    if mutants < 0:
        raise RefereeError(f"cannot try {mutants} mutants")
    library = library_of(corpus)
    only = tuple(map(library.find, rulesets))
    result = _Auditor(library, only, knockout).audit()
    if mutants:
        result["mutants"], problems = mutate(library, only, None if mutants is True else mutants)
        result["problems"] += problems
    return result


class _Auditor:
    def __init__(self, library: Library, only: tuple[str, ...], knockout: bool) -> None:
        self.library = library
        self.only = only
        self.knockout = knockout
        self.ids = only or library.ids()
        self.clauses = library.edition.clauses()
        self.places = every_rule(library)
        self.rules = [rule for rule in self.places if not only or rule.binding.origin in only]
        origins = dict.fromkeys(rule.binding.origin for rule in self.rules)
        self.reviews = {origin: reviewed(library, origin) for origin in origins}
        self.bound = {origin: by_clause(self.rules, origin) for origin in origins}
        self.examples = examples(library, *only)
        # What an inherited rule can change is shown by the examples of the ruleset that binds it.
        lenders = {r.binding.origin for id in only for r in library.ruleset(id).rules}
        restating = [plan for plan in map(library.plan, only) if plan.restatements]
        lenders |= {each.id for plan in restating for each in lineage(library, plan)}
        inherited = examples(library, *sorted(lenders - {*only})) if lenders - {*only} else []
        self.every_example = [*self.examples, *inherited]
        self.proofs = Proofs(library, self.every_example, self.places)
        self.numbers = Numbers(library, self.clauses, self.places)
        self.labels = alignment.labels(library.edition)
        self.unproved: set[Rule] = set()

    def audit(self) -> Audit:
        problems = [
            f"{example.place}: the example fails: {failure}"
            for example in self.examples
            for failure in self.proofs.failures[example.id]
        ]
        problems += [problem for rule in self.rules for problem in self._binding(rule)]
        problems += [*self._unbound_clauses(), *self._unbound_functions(), *self._cruxes()]
        if not self.only:
            problems += map(str, house_rules.problems(self.library.edition))
        else:
            rule = house_rules.testimonies_have_a_subject
            problems += map(str, house_rules.problems(self.library.edition, only=rule))
        problems += self._testimonies()
        problems += [each for id in self.ids for each in guides.problems(self.library, id)]
        rows, layers = list(self._clause_rows()), Layers(self.library.edition)
        problems += () if self.only else signed.problems(self.library, layers)
        return {
            "clauses": rows,
            "rulesets": [self._ruleset_row(id) for id in self.ids],
            "forces": self._forces(self._running(self.rules)),
            "checked": layers.checked(row["id"] for row in rows),
            "signers": layers.signers({row["id"] for row in rows}),
            "only_cite": [
                f"{rule.clause} ({rule.binding.function})"
                for rule in self.rules
                if self.proofs.force(rule) != "enforces"
            ],
            "reviewed_in_words_only": [
                id
                for origin, reviews in self.reviews.items()
                for id in self.bound[origin]
                if reviews.covers_only_the_words(id)
            ],
            "borrowed_figures": self.numbers.borrowed(filter(self.proofs.is_default, self.rules)),
            "overruled": list(self._overruled()),
            "mutants": None,
            "problems": list(dict.fromkeys(problems)),
        }

    def _binding(self, rule: Rule) -> Iterator[str]:
        binding = rule.binding
        name = f"{binding.origin}: {binding.function}, bound to {binding.clause},"
        if binding.cells:
            tariff, clauses = binding.cells[-1].tariff.id, ", ".join(binding.clauses)
            name = f"{binding.origin}: the tariff {tariff}, at {clauses},"
        for id in (*binding.clauses, *binding.lifts):
            if id not in self.clauses:
                yield f"{name} points to no clause '{id}'{did_you_mean(id, self.clauses)}"
                return
        for id in binding.clauses:
            yield from (f"{name} needs review: {why}" for why in self._unreviewed(id, rule))
        if self.proofs.is_default(rule):  # Another reading may give another figure.
            reviews = self.reviews[binding.origin]
            yield from (f"{name} {problem}" for problem in self.numbers.faults(rule, reviews))
        for clause in (self.clauses[id] for id in binding.clauses):
            if clause.id in self.library.plan(binding.origin).labels:
                yield f"{name} runs, so {clause.id} cannot be labelled {self.labels[clause.id]}"
            if not (clause.normative or clause.suggested or self._has_an_old_review(rule)):
                yield f"{name} runs, so {clause.id} cannot be of the kind '{clause.kind}'"
        for problem in self.proofs.faults(rule, knockout=self.knockout):
            self.unproved.add(rule)
            table = self.proofs.table_of(rule) if rule not in self.proofs.of else ""
            whose = f"{binding.origin}: the tariff {table}" if table else name
            yield f"{whose} {problem}"

    def _overruled(self) -> Iterator[str]:
        for plan in map(self.library.plan, self.ids):
            parents = {each.id for each in lineage(self.library, plan)} - {plan.id}
            restated = dict.fromkeys(e.rule for e in plan.restatements if e.origin == plan.id)
            inherited = [e for e in self.every_example if e.game.rules.id in parents]
            for rule in restated:
                if is_overruled(self.library, self.library.ruleset(plan.id), rule, inherited):
                    yield f"{OVERRULED.format(rule=rule, ruleset=plan.id)}."

    def _unreviewed(self, id: str, rule: Rule) -> Iterator[str]:
        origin = rule.binding.origin
        words, code = self.reviews[origin]
        if id not in words:
            yield f"the words of {id} were never reviewed against it"
        elif words[id] != fingerprint(self.clauses[id]):
            yield f"the words of {id} have changed since it was reviewed"
        elif id in code and code[id] != fingerprint_of_code(self.bound[origin][id]):
            yield f"the code or the figures bound to {id} have changed since they were reviewed"

    def _has_an_old_review(self, rule: Rule) -> bool:
        """Release 0.1.0 asked less of a binding, and what it passed still passes."""
        return self.reviews[rule.binding.origin].covers_only_the_words(rule.clause)

    def _unbound_clauses(self) -> Iterator[str]:
        bound = {id for rule in self.places for id in rule.binding.clauses}
        # A clause may choose a reading under which the rule that it restates is gone.
        plans = map(self.library.plan, self.ids)
        bound |= {id for plan in plans for each in plan.restatements for id in each.clauses}
        games = _first_words(rule.clause for rule in self.rules if self._is_own(rule))
        for id, clause in self.clauses.items():
            if (
                clause.normative
                and id not in bound
                and id not in self.labels
                and (not self.only or id.partition(".")[0] in games)
            ):
                yield f"{id} is a normative clause with no function"

    def _is_own(self, rule: Rule) -> bool:
        quoted = self.library.quoter(rule.binding.origin)
        return rule.clause in self.clauses and quoted.status(rule.clause) != "borrowed"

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

    def _testimonies(self) -> Iterator[str]:
        readings = {
            f"{id} {crux.id}={name}"
            for id in self.library.ids()
            for crux in self.library.plan(id).cruxes.values()
            for name in crux.readings
        }
        for each in self.library.evidence.every():
            name = each.about if each.subject == "readings" else each.reading
            if name and name not in readings:
                yield f"{each.path}: there is no reading '{name}'{did_you_mean(name, readings)}"

    def _running(self, rules: Iterable[Rule]) -> dict[str, list[Rule]]:
        return {id: bound for id, bound in by_clause(rules).items() if id in self.clauses}

    def _forces(self, running: Mapping[str, list[Rule]]) -> Forces:
        counts = Counter(
            (self.clauses[id].status in SOURCES_OWN, self.proofs.strongest(rules))
            for id, rules in running.items()
        )
        whose = {"sources": True, "editors": False}
        return {who: {force: counts[own, force] for force in FORCES} for who, own in whose.items()}

    def _clause_rows(self) -> Iterator[ClauseRow]:
        bound, evidence = self._running(self.rules), self.library.evidence
        labelled = {id for each in self.only for id in self.library.plan(each).labels}
        for id, clause in self.clauses.items():
            if (rules := bound.get(id, [])) or not self.only or id in labelled:
                proofs = (e.id for rule in rules for e, _ in self.proofs.of.get(rule, ()))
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
                    "proof": self.proofs.proof_of_all(rules),
                    "label": None if rules else self.labels.get(id),
                    "force": self.proofs.strongest(rules),
                    "support": evidence.support(clause),
                    "testimonies": [testimony.to_json() for testimony in evidence.of(id)],
                }

    def _ruleset_row(self, id: str) -> RulesetRow:
        running, quote = self._running(self.library.ruleset(id).rules), self.library.quoter(id)
        counts = Counter(map(quote.status, running))
        support = Counter(self.library.evidence.support(self.clauses[each]) for each in running)
        left, plan = left_out(self.library, id), self.library.plan(id)
        own = [rules for rules in running.values() if any(r.binding.origin == id for r in rules)]
        answers = Counter([*map(self.proofs.proof_of_all, own), *plan.lacking.values()])
        labels = Counter(plan.labels.values())
        return {
            "id": id,
            "statuses": {status: counts[status] for status in STATUSES},
            "running": len(running),
            "proved": sum(map(self.unproved.isdisjoint, running.values())) - answers["table"],
            "examples": sum(example.game.rules.id == id for example in self.examples),
            "forces": self._forces(running),
            "support": {name: support[name] for name in SUPPORTS},
            "unread": sum(each.unread for each in left),
            "idle": sum(each.idle for each in left),
            "answers": {
                **{f"by-{proof}": answers[proof] for proof in get_args(Proof)},
                **{label: labels[label] for label in alignment.LABELS},
                **{lack: answers[lack] for lack in alignment.LACKS},
            },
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
