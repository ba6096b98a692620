"""Quoting a clause as one ruleset uses it, and a line in that ruleset's words."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, lru_cache

from referee.edition.tariffs import Tariff
from referee.edition.testimonies import Evidence
from referee.engine.events import Seating, Unreadable
from referee.engine.plan import Plan
from referee.engine.rule import Rules
from referee.logs.grammar import Grammar
from referee.logs.headers import header
from referee.logs.lexicon import Misfit
from referee.logs.lines import is_header
from referee.logs.tokens import words_of
from referee.logs.wording import Writer
from referee.report.shape import Quotation

# The statuses of a clause whose words are a source's.
SOURCES_OWN = ("stated", "restored")


def clauses_of(rules: Rules) -> list[str]:
    """The deciding clause first, then those that it consulted.

    Any of the clauses that restate a rule together may be the one that gives its figure.
    """
    cited = [rule.binding for rule in rules if rule is rules[0] or not rule.routine]
    return list({id: None for b in cited for id in (b.clauses if b.restates else (b.clause,))})


class Quoter:
    def __init__(
        self,
        evidence: Evidence,
        plan: Plan,
        tariff: Callable[[str], Tariff],
        grammar: Callable[[str], Grammar],
    ) -> None:
        self.grammar = grammar
        self.edition = evidence.edition
        self.evidence = evidence
        self.plan = plan
        self.tariff = tariff
        self.has_a_tariff = any(binding.cells for binding in plan.bindings)
        self._quoted: dict[str, Quotation] = {}
        self.statuses = lru_cache(maxsize=1024)(self._statuses)

    def __call__(self, id: str) -> Quotation:
        if id not in self._quoted:
            clause = self.edition.clause(id, self.plan.cites)
            implied_by = f", from {', '.join(clause.implied_by)}" if clause.implied_by else ""
            self._quoted[id] = Quotation(
                id=id,
                source=clause.source,
                status=self.status(id),
                text=clause.text,
                translation=clause.translation,
                citation=clause.citation + implied_by,
                support=self.evidence.support(clause),
                testimonies=[testimony.to_json() for testimony in self.evidence.of(id)],
            )
        return self._quoted[id]

    def status(self, id: str) -> str:
        clause = self.edition.clause(id, self.plan.cites)
        foreign = clause.source not in self.plan.sources and clause.status != "supplied"
        return "borrowed" if foreign else clause.status

    def _statuses(self, rules: Rules) -> dict[str, str]:
        return {id: self.status(id) for id in clauses_of(rules)}

    @cached_property
    def _only_in_the_tariff(self) -> set[str]:
        bindings = self.plan.bindings
        return {b.clause for b in bindings} - {b.clause for b in bindings if b.topic != "tariff"}

    def sets_a_sum(self, id: str) -> bool:
        """Whether it is a source's own penalty, or a row of its tariff."""
        clause = self.edition.clause(id, self.plan.cites)
        is_row = clause.kind == "payment" and id in self._only_in_the_tariff
        # Beside a text's own table, the rows that its parent has lost say nothing.
        if self.has_a_tariff and clause.text.endswith("[…]") and self.status(id) == "borrowed":
            return False
        return (is_row or clause.kind == "penalty") and clause.status in SOURCES_OWN

    def rows(self, ids: Iterable[str]) -> list[tuple[str, str]]:
        """The penalties and the tariff's words among these clauses, each lead-in given once."""
        rows: dict[str, tuple[str, str]] = {}
        for id in filter(self.sets_a_sum, ids):
            clause = self.edition.clause(id, self.plan.cites)
            key = clause.lead_in if clause.kind == "payment" and clause.lead_in else clause.id
            text, translation = clause.text, clause.translation
            if key in rows:
                lead_in = self.edition.clause(key, self.plan.cites)
                text = f"{rows[key][0]} /{text.removeprefix(lead_in.text)}"
                translation = f"{rows[key][1]} /{translation.removeprefix(lead_in.translation)}"
            rows[key] = text, translation
        return list(rows.values())

    def line(self, text: str, players: tuple[str, ...], code: str) -> str:
        """One of a report's events in a language, if it reads back as that very event."""
        if code == "en":
            return text
        grammar, (key, _, value) = self.grammar(self.plan.id), text.partition(":")
        scope, writer = grammar.scope(players), Writer(grammar.vocabulary, code)
        if text == str(seating := Seating(players)):
            return writer.line(seating)
        with suppress(Misfit, Unreadable):
            keyed = is_header(text) and header(grammar, words_of(key), words_of(value), scope)
            events = keyed or grammar.acts(words_of(text), scope)
            if [*map(str, events)] == [text]:
                return writer.line(events[0])
        return text
