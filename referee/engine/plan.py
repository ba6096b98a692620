"""A ruleset as data: a parent, and the bindings that it adds, replaces and drops."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.edition.alignment import LACKS
from referee.edition.tables import checked
from referee.edition.tariffs import Tariff
from referee.engine.amending import amend, entries_of, listed, matches
from referee.engine.binding import Binding, Table
from referee.engine.restating import Restatement, restate, restatements_in
from referee.engine.tariffs import with_tariff
from referee.errors import RefereeError
from referee.spelling import did_you_mean


class Reading(NamedTuple):
    summary: str
    clauses: Table
    drops: tuple[str, ...]
    origin: str


class Crux(NamedTuple):
    id: str
    question: str
    clauses: tuple[str, ...]
    default: str
    reason: str
    readings: Mapping[str, Reading]
    origin: str


class Term(NamedTuple):
    """Something that players may agree: a figure, or else one of `choices`."""

    about: str
    choices: tuple[str, ...] = ()
    qualifiers: tuple[str, ...] = ()
    # The source gave the figure, and it has not survived.
    lost: bool = False
    # The qualifiers that make another price, to be agreed as well, rather than a narrower one.
    extras: tuple[str, ...] = ()


@dataclass(frozen=True)
class Plan:
    """`sources` are the ruleset's own; `cites` adds those that it inherits or borrows from."""

    id: str = ""
    title: str = ""
    game: str = ""
    parent: str | None = None
    seats: int = 4
    sources: tuple[str, ...] = ()
    cites: tuple[str, ...] = ()
    words: Mapping[str, str] = field(default_factory=dict)
    agreed: Mapping[str, Term] = field(default_factory=dict)
    bindings: tuple[Binding, ...] = ()
    cruxes: Mapping[str, Crux] = field(default_factory=dict)
    essentials: tuple[Binding, ...] = ()
    # The tariffs of other books whose figures a report offers where a price is wanting.
    offers: tuple[str, ...] = ()
    # The clauses of its own file that are marked as an example or as not modelled.
    labels: Mapping[str, str] = field(default_factory=dict)
    # The rules of its parent that its source is said to lack, as absent or as not said.
    lacking: Mapping[str, str] = field(default_factory=dict)
    # Those of its ancestors come first. They hold under every reading.
    restatements: tuple[Restatement, ...] = ()
    # The cruxes of its parent that its clauses decide, with their readings.
    settled: Mapping[str, str] = field(default_factory=dict)

    def read_as(self, readings: Mapping[str, str]) -> tuple[Binding, ...]:
        """The bindings in force under these readings, and the defaults of the other cruxes."""
        for id, choice in readings.items():
            if id not in self.cruxes:
                raise RefereeError(f"{self.id} has no crux '{id}'{did_you_mean(id, self.cruxes)}")
            if choice not in self.cruxes[id].readings:
                choices = ", ".join(self.cruxes[id].readings)
                raise RefereeError(f"'{choice}' is no reading of {id}; its readings are {choices}")
        bindings = self.bindings
        for crux in self.cruxes.values():
            choice = readings.get(crux.id, crux.default)
            bindings = _read(bindings, crux, choice, self.restatements, self.id)
        # They come first, so that any other function for the same question prevails.
        bound = {binding.function for binding in bindings}
        missing = {b.function: b for b in self.essentials if b.function not in bound}
        return (*missing.values(), *bindings)


def _read(
    bindings: tuple[Binding, ...], crux: Crux, choice: str, said: tuple[Restatement, ...], id: str
) -> tuple[Binding, ...]:
    reading = crux.readings[choice]
    if not reading.clauses and not reading.drops:
        return bindings
    try:
        amended = amend(bindings, reading.clauses, reading.drops, reading.origin)
    except RefereeError as error:
        advice = f". {id} inherits that crux from {reading.origin}: add '{crux.id}' to its drops"
        advice *= reading.origin != id
        raise RefereeError(f"under the reading {crux.id}={choice}, {error}{advice}") from None
    if not said:
        return amended
    kept = set(bindings)
    return tuple(binding if binding in kept else restate(binding, said) for binding in amended)


_FILE = {
    **dict.fromkeys(("title", "game", "parent"), str),
    **dict.fromkeys(("include", "sources", "borrows", "drops", "tariffs", "offers"), str | list),
    **dict.fromkeys(("words", "agreed", "clauses", "lacking", "cruxes"), dict),
    "seats": int,
}
_CRUX = {
    **dict.fromkeys(("question", "default", "reason"), str),
    "clauses": str | list,
    "readings": dict,
}
_TERM = {"about": str, "choices": list, "qualifiers": list, "extras": list, "lost": bool}


def draw_up(
    id: str, table: Table, plan_of: Callable[[str], Plan], tariff_of: Callable[[str], Tariff]
) -> Plan:
    """The plan that a ruleset's file describes."""
    checked(table, _FILE, "the file")
    parent = plan_of(table["parent"]) if "parent" in table else Plan()
    bases = [parent, *map(plan_of, listed(table, "include"))]
    bindings = tuple(dict.fromkeys(binding for base in bases for binding in base.bindings))
    cruxes = {crux.id: crux for base in bases for crux in base.cruxes.values()}
    agreed = dict(parent.agreed)
    entries = entries_of(table.get("clauses", {}))
    inherited = [binding.rule for binding in bindings]
    inherited += [rule for crux in cruxes.values() for rule in crux.readings[crux.default].clauses]
    settled = _chosen(entries, cruxes)
    for crux_id, choice in settled.items():
        bindings = _read(bindings, cruxes.pop(crux_id), choice, parent.restatements, id)
    drops = listed(table, "drops")
    names = [*(name for b in bindings for name in (b.clause, b.rule)), *cruxes, *agreed]
    for pattern in drops:
        if not any(matches(name, [pattern]) for name in names):
            raise RefereeError(f"there is no '{pattern}' to drop{_bound_by(cruxes, pattern)}")
    said = restatements_in(entries, id)
    lacking = table.get("lacking", {})
    for rule in (rule for rule, answer in lacking.items() if answer not in LACKS):
        raise RefereeError(f"under lacking, '{rule}' must be {' or '.join(LACKS)}")
    absent = (rule for rule, answer in lacking.items() if answer == "absent")
    gone = (*absent, *(rule for each in said for rule in each.replaces))
    for rule in set(gone).difference(inherited):
        raise RefereeError(
            f"'{rule}' is not bound, and so cannot go{did_you_mean(rule, inherited)}"
        )
    bindings, cruxes = _without(gone, bindings, cruxes)
    bindings = amend(bindings, {}, drops, id)
    cruxes = {name: crux for name, crux in cruxes.items() if not matches(name, drops)}
    agreed = {key: term for key, term in agreed.items() if not matches(key, drops)}
    for name, crux in table.get("cruxes", {}).items():
        cruxes[name] = _crux(name, checked(crux, _CRUX, f"crux {name}"), cruxes.get(name), id)
    for key, term in table.get("agreed", {}).items():
        term = checked({"about": term} if isinstance(term, str) else term, _TERM, f"agreed {key}")
        choices, qualifiers, extras = (listed(term, k) for k in ("choices", "qualifiers", "extras"))
        agreed[key] = Term(
            term.get("about", ""), choices, qualifiers, term.get("lost", False), extras
        )
    sources = listed(table, "sources")
    cites = (*sources, *listed(table, "borrows"), *(s for base in bases for s in base.cites))
    bindings = amend(bindings, table.get("clauses", {}), (), id)
    bindings = tuple(restate(binding, said) for binding in bindings)
    for tariff in map(tariff_of, listed(table, "tariffs")):
        words = {key: term.qualifiers for key, term in agreed.items() if not term.choices}
        bindings = with_tariff(bindings, tariff, words, id)
    essentials = (*(b for base in bases for b in base.essentials), *bindings)
    plan = Plan(
        id=id,
        title=table.get("title", id),
        game=table.get("game", parent.game),
        parent=table.get("parent"),
        seats=table.get("seats", parent.seats),
        sources=sources or parent.sources,
        cites=tuple(dict.fromkeys(cites)),
        words={**parent.words, **table.get("words", {})},
        agreed=agreed,
        bindings=bindings,
        cruxes=cruxes,
        offers=listed(table, "offers"),
        labels={clause: entry["label"] for clause, entry in entries if "label" in entry},
        lacking=lacking,
        restatements=(*parent.restatements, *said),
        settled=settled,
        essentials=tuple(dict.fromkeys(b for b in essentials if b.essential)),
    )
    running = plan.read_as({}) if said else ()
    for each in said:
        each.check([binding for binding in running if binding.rule == each.rule])
    return plan


def _chosen(entries: Iterable[tuple[str, Table]], cruxes: Mapping[str, Crux]) -> dict[str, str]:
    """The inherited cruxes that a ruleset's own clauses settle, each with its reading."""
    chosen: dict[str, str] = {}
    for clause, entry in entries:
        for id, choice in entry.get("settles", {}).items():
            if id not in cruxes or str(choice) not in cruxes[id].readings:
                raise RefereeError(f"{clause} settles {id}={choice}, which is no inherited reading")
            if chosen.setdefault(id, choice) != choice:
                raise RefereeError(f"{clause} settles {id} otherwise than another clause does")
    return chosen


def _bound_by(cruxes: Mapping[str, Crux], pattern: str) -> str:
    for crux in cruxes.values():
        if any(matches(id, [pattern]) for r in crux.readings.values() for id in r.clauses):
            return f": only a reading of the inherited crux '{crux.id}' binds it, so drop that"
    return ""


def _without(
    rules: tuple[str, ...], bindings: tuple[Binding, ...], cruxes: dict[str, Crux]
) -> tuple[tuple[Binding, ...], dict[str, Crux]]:
    """No reading brings these rules back, and a crux on nothing else goes with them."""
    if not rules:
        return bindings, cruxes
    left = {}
    for id, crux in cruxes.items():
        readings = {
            name: reading._replace(
                clauses={key: value for key, value in reading.clauses.items() if key not in rules},
                drops=tuple(key for key in reading.drops if key not in rules),
            )
            for name, reading in crux.readings.items()
        }
        if readings == crux.readings or any(r.clauses or r.drops for r in readings.values()):
            left[id] = crux._replace(readings=readings)
    return tuple(binding for binding in bindings if binding.rule not in rules), left


def _crux(id: str, table: Table, inherited: Crux | None, origin: str) -> Crux:
    crux = inherited or Crux(id, "", (), "", "", {}, origin)
    readings = dict(crux.readings)
    for name, reading in table.get("readings", {}).items():
        if not isinstance(reading, dict):
            raise RefereeError(f"reading {name} of crux {id} must be a table")
        clauses = {key: value for key, value in reading.items() if key not in ("summary", "drops")}
        readings[name] = Reading(
            reading.get("summary", ""), clauses, listed(reading, "drops"), origin
        )
    default = table.get("default", crux.default)
    if not default or (inherited and default not in readings):
        raise RefereeError(f"crux {id} needs a default among its readings")
    first = {default: readings.get(default, Reading("", {}, (), origin))}
    return crux._replace(
        question=table.get("question", crux.question),
        clauses=listed(table, "clauses") or crux.clauses,
        default=default,
        reason=table.get("reason", crux.reason),
        readings=first | readings,
    )
