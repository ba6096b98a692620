"""What the examples show of each rule: that it speaks, and how much it can change."""

from collections.abc import Iterable, Iterator, Mapping

from referee.api.examples import Case, Example
from referee.api.library import Library
from referee.audit.knockout import knock_out
from referee.audit.observing import Observer
from referee.audit.shape import FORCES, Force, Proof
from referee.engine.rule import Rule
from referee.engine.ruleset import Index
from referee.errors import RefereeError

FORCE_OF: dict[str, Force] = {"result": "enforces", "remark": "warns", "nothing": "cites"}


class Proofs:
    """`places` are where each rule runs, as `every_rule` gives them."""

    def __init__(
        self, library: Library, examples: Iterable[Example], places: Mapping[Rule, list[str]]
    ) -> None:
        self.library = library
        self.places = places
        self.failures: dict[str, list[str]] = {}
        sound = [(e, case) for e in examples if self._is_sound(e) for case in e.cases]
        example_of = {id(case): example for example, case in sound}
        observer = Observer(case for _, case in sound)
        self.of: dict[Rule, list[tuple[Example, Case]]] = {}
        for rule, cases in observer.spoke.items():
            if proving := [(example_of[id(c)], c) for c in cases if self._proves(c, rule)]:
                self.of[rule] = proving
        self._answers = observer.answers
        self._noticed = Index(self._knocked_out)
        heirs_first = sorted(self.of, key=lambda rule: not rule.binding.restates)
        self._models = {_effect(rule): rule for rule in heirs_first}
        self._tariffs = {cell.tariff.id for rule in self.of for cell in rule.binding.cells}

    def proof(self, rule: Rule) -> Proof | None:
        """One example shows that a source's table is bound. The audit compares the other cells."""
        if rule in self.of:
            return "example"
        if self._model(rule):
            return "parent"
        return "table" if self.table_of(rule) in self._tariffs else None

    def table_of(self, rule: Rule) -> str:
        """The tariff of a price that is copied from a source's table."""
        copied = (cell for cell in rule.binding.cells if cell.row.price and cell.column.cell)
        return next((cell.tariff.id for cell in copied), "")

    def proof_of_all(self, rules: Iterable[Rule]) -> Proof | None:
        """A clause is as well proved as the weakest of its rules, and a row as its best cell."""
        proofs = {self.proof(rule) for rule in rules if not self._is_only_inherited(rule)}
        order: tuple[Proof | None, ...] = (None, "parent", "example", "table")
        return next((each for each in order if each in proofs), None)

    def _model(self, rule: Rule) -> Rule | None:
        """The proved rule that this one restates, with the same function and figures."""
        model = self._models.get(_effect(rule)) if rule.binding.restates else None
        return model if model is not rule else None

    def _is_only_inherited(self, rule: Rule) -> bool:
        """A restated rule under another reading of a crux, which its parent shows to differ."""
        return bool(rule.binding.restates) and not self.is_default(rule)

    def is_default(self, rule: Rule) -> bool:
        """In the ruleset that binds it, whatever a variant may prefer."""
        origin = rule.binding.origin
        return not any(place.startswith(f"{origin} ") for place in self.places.get(rule, ()))

    def _proves(self, case: Case, rule: Rule) -> bool:
        """An example proves a rule that spoke in it, if it names its clause or its reading."""
        return not (case.proves.isdisjoint(rule.binding.clauses) and self.is_default(rule))

    def _is_sound(self, example: Example) -> bool:
        try:
            with self.library.blaming():
                failures = example.failures()
        except RefereeError as error:
            failures = [str(error)]
        except Exception as error:
            failures = [f"{type(error).__name__}: {error}"]
        self.failures[example.id] = failures
        return not failures

    def _knocked_out(self, rule: Rule) -> str:
        return knock_out(rule, [case for _, case in self.of[rule]])

    def force(self, rule: Rule) -> Force:
        """What knocking it out shows. A rule with no example is taken at its word."""
        if _only_cites(rule):
            return "cites"
        rule = rule if rule in self.of else self._model(rule) or rule
        return FORCE_OF[self._noticed[rule]] if rule in self.of else "enforces"

    def strongest(self, rules: Iterable[Rule]) -> Force | None:
        return min(map(self.force, rules), key=FORCES.index, default=None)

    def faults(self, rule: Rule, *, knockout: bool) -> Iterator[str]:
        if self._model(rule) or self._is_only_inherited(rule) or self.proof(rule) == "table":
            return
        if rule not in self.of:
            yield "has no example"
        elif rule.role.name == "permits" and False not in self._answers[rule]:
            yield "is a permission, and has no example in which it does not apply"
        elif knockout and not _only_cites(rule) and self._noticed[rule] == "nothing":
            yield "can be knocked out, and no example that proves it gets another result"


def _effect(rule: Rule) -> tuple[str, ...]:
    return rule.binding.rule, rule.binding.function, repr(sorted(rule.binding.parameters.items()))


def _only_cites(rule: Rule) -> bool:
    return rule.role.name == "permits" and not rule.binding.lifts
