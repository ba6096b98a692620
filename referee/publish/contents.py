"""What the pages draw on: the clauses as they may be shown, and all that points to each."""

import json
from collections import defaultdict
from typing import NamedTuple

from referee.api.catalogue import every_rule, testimonies_on
from referee.api.code import pieces_of
from referee.api.examples import examples
from referee.api.library import Library
from referee.audit import audit
from referee.edition import Clause, Edition, apparatus
from referee.edition.layers.gathering import Layers
from referee.edition.layers.standing import Signed
from referee.edition.testimonies import Testimony
from referee.engine.binding import Table
from referee.engine.plan import Crux
from referee.engine.tariffs import FUNCTION as CELL
from referee.errors import RefereeError
from referee.spelling import did_you_mean


class Function(NamedTuple):
    """`places` are the rulesets that run it, as `every_rule` names them. `code` has its helpers."""

    name: str
    parameters: Table
    places: list[str]
    code: str


class Posed(NamedTuple):
    """A crux, and the ruleset that first has it in this form."""

    rules: str
    crux: Crux

    @property
    def anchor(self) -> str:
        return f"{self.rules}.{self.crux.id}"


class Contents:
    """Pages take a clause's words from `shown` alone, which lacks those of the `withheld`."""

    def __init__(self, library: Library, public_domain_only: bool) -> None:
        edition = library.edition
        self.library = library
        self.withheld = {
            source.id
            for source in edition.sources()
            if public_domain_only and not source.public_domain
        }
        self.shown = Library(edition.folders[1:], _withholding(edition, self.withheld))
        self.sources = {source.id: source for source in self.shown.edition.sources()}
        self.clauses = self.shown.edition.clauses()
        self.notes = apparatus.notes(edition)
        self.layers = Layers(edition, self.withheld)
        self.glossary = apparatus.glossary(edition)
        self.plans = {id: library.plan(id) for id in library.ids()}
        self.examples = examples(library)
        self.audit = audit(corpus=library)
        self.audited = {row["id"]: row for row in self.audit["clauses"]}
        self.evidence = library.evidence
        self.tariffs = {
            path.stem: library.tariff(path.stem)
            for path in edition.files("annotations/tariffs/*.toml")
        }
        self.cruxes = {
            posed.anchor: posed
            for id, plan in self.plans.items()
            for posed in (self.posed(id, crux) for crux in plan.cruxes)
        }
        self.cruxes_of: dict[str, list[Posed]] = defaultdict(list)
        for posed in self.cruxes.values():
            for id in posed.crux.clauses:
                self.cruxes_of[id].append(posed)
        self.parallels_of: dict[str, list[apparatus.Parallel]] = defaultdict(list)
        for parallel in apparatus.parallels(edition):
            for id in parallel.clauses:
                self.parallels_of[id].append(parallel)
        self.functions_of: dict[str, list[Function]] = defaultdict(list)
        for rule, places in every_rule(library).items():
            binding = rule.binding
            code = "\n".join(piece.text for piece in pieces_of(rule.function))
            # A tariff is shown as a table, and not cell by cell.
            for id in () if binding.function == CELL else binding.clauses:
                self.functions_of[id].append(
                    Function(binding.function, binding.parameters, places, code)
                )
        # One function may be bound several times, with other figures or under another reading.
        for functions in self.functions_of.values():
            names = [function.name for function in functions]
            functions.sort(key=lambda function: names.index(function.name))

    def clause(self, id: str) -> Clause:
        if id not in self.clauses:
            hint = did_you_mean(id, self.clauses) or "; 'referee audit' says what points to it"
            raise RefereeError(f"there is no clause '{id}'{hint}")
        return self.clauses[id]

    def own_words(self, clause: Clause) -> tuple[str, str]:
        """A clause's text and translation, without those of its lead-in."""
        if not clause.lead_in:
            return clause.text, clause.translation
        lead_in = self.clauses[clause.lead_in]
        return (
            clause.text.removeprefix(lead_in.text).strip(),
            clause.translation.removeprefix(lead_in.translation).strip(),
        )

    def testimonies_on(self, crux: Crux) -> dict[str, list[Testimony]]:
        return testimonies_on(self.library, crux)

    def posed(self, rules: str, crux: str) -> Posed:
        plan = self.plans[rules]
        parent = self.plans.get(plan.parent or "")
        if parent and parent.cruxes.get(crux) == plan.cruxes[crux]:
            return self.posed(parent.id, crux)
        return Posed(rules, plan.cruxes[crux])

    def signed_readings(self, posed: Posed) -> list[Signed]:
        """Those that were added to the crux in any ruleset that has it in this form."""
        crux = posed.crux.id
        having = (id for id, plan in self.plans.items() if crux in plan.cruxes)
        alike = (id for id in having if self.posed(id, crux).rules == posed.rules)
        return [signed for id in alike for signed in self.layers.readings(id, crux)]

    def is_supplement(self, source: str) -> bool:
        return self.library.edition.source_files[source].parent.name == "supplements"


def _withholding(edition: Edition, withheld: set[str]) -> str:
    """`Edition.to_json()`, with a summary in place of each clause of the withheld sources."""
    summaries, sources = apparatus.summaries(edition), json.loads(edition.to_json())
    for source in sources:
        for clause in source["clauses"] if source["id"] in withheld else ():
            words = f"Withheld: {summaries.get(clause['id'], 'no summary is given.')}"
            clause.update(text=words, translation=words, language="en", lead_in=None, basis="")
    return json.dumps(sources, ensure_ascii=False)
