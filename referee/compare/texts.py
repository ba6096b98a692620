"""A ruleset as a comparison sees it: which clauses it runs, and whose words they are."""

from collections.abc import Hashable, Iterable, Iterator

from referee.api.library import Library
from referee.engine.plan import Plan
from referee.engine.ruleset import Rule, Ruleset

GAP = "[…]"


class Text:
    def __init__(self, library: Library, rules: Ruleset) -> None:
        self.rules = rules
        self.quote = library.quoter(rules.id)
        self.bound: dict[str, list[Rule]] = {}
        for rule in rules.rules:
            for clause in rule.binding.clauses:
                self.bound.setdefault(clause, []).append(rule)
        _, *ancestors = line = list(_lineage(library, rules.plan))
        self.generation = len(ancestors)
        self.inherited = {id for plan in ancestors for b in plan.bindings for id in b.clauses}
        # Each clause, with all that it has replaced down the line.
        self.replaced: dict[str, set[str]] = {}
        bindings = [b for plan in reversed(line) for b in plan.bindings]
        for binding in bindings + [rule.binding for rule in rules.rules]:
            replaced = self.replaced.setdefault(binding.clause, {binding.clause})
            for id in binding.replaces:
                replaced |= self.replaced.get(id, {id})
        # What a rule does, whichever clause it is bound to.
        self.effect: dict[Rule, Hashable] = {
            rule: (rule.function, _given(rule), self.lifted_by(rule)) for rule in rules.rules
        }

    def lifted_by(self, rule: Rule) -> frozenset[object]:
        lifts = set(rule.binding.lifts)
        lifted = (r for r in self.rules.rules if lifts and lifts & {r.clause, *r.binding.replaces})
        return frozenset(other.function for other in lifted if other.role.name == "judges")

    def rules_of(self, clauses: Iterable[str]) -> list[Rule]:
        return list(dict.fromkeys(rule for id in clauses for rule in self.bound.get(id, ())))

    def lacking_in(self, other: "Text") -> list[Rule]:
        theirs = set(other.effect.values())
        return [rule for rule, effect in self.effect.items() if effect not in theirs]

    def speaks(self, clause: str) -> bool:
        """Whether the clause is its source's, and not another's or the editors'."""
        return self.quote(clause)["status"] not in ("borrowed", "supplied")

    def attests(self, clause: str) -> bool:
        """Whether this very variant's text has the words."""
        written = clause in self.bound and self.quote(clause)["status"] in ("stated", "restored")
        return written and clause not in self.inherited

    def has_lost(self, clause: str) -> bool:
        """Whether its words have a gap, or it prices something that the ruleset calls lost."""
        lost = {key for key, term in self.rules.plan.agreed.items() if term.lost}
        pricing = (r for r in self.rules_of([clause]) if "figure" in r.function.__code__.co_names)
        priced = {
            word for r in pricing for v in r.binding.parameters.values() for word in str(v).split()
        }
        return self.speaks(clause) and (GAP in self.quote(clause)["text"] or bool(lost & priced))


def _lineage(library: Library, plan: Plan) -> Iterator[Plan]:
    yield plan
    if plan.parent:
        yield from _lineage(library, library.plan(plan.parent))


def _given(rule: Rule) -> str:
    """The parameters, with the function's defaults, so that giving one changes nothing."""
    given = {**(rule.function.__kwdefaults__ or {}), **rule.binding.parameters}
    return repr(sorted(given.items()))


def clauses_of(rules: Iterable[Rule]) -> list[str]:
    return list(dict.fromkeys(rule.clause for rule in rules))


def in_words(rules: Iterable[Rule], most: int = 3) -> str:
    """A function is named in the game's words, so its name and figures say what it does."""
    named: dict[str, list[Rule]] = {}
    for rule in rules:
        named.setdefault(rule.function.__name__.replace("_", " "), []).append(rule)
    said = [name + _figures(same) for name, same in named.items()]
    return "; ".join(said[:most] + [f"and {len(said) - most} more"] * (len(said) > most))


def _figures(rules: list[Rule]) -> str:
    if len(rules) > 3:
        return f" ({len(rules)} clauses)"
    given = (", ".join(f"{k} {v}" for k, v in r.binding.parameters.items()) for r in rules)
    return "".join(f" ({words})" for words in given if words)
