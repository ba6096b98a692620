"""A user's ruleset, written as a parent plus differences."""

import keyword
import re
import textwrap
import tomllib
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

import tomlkit

from referee.annotate.draft import Draft
from referee.annotate.editing import accept_clause
from referee.api.library import Library
from referee.audit.review import fingerprint
from referee.edition import alignment
from referee.edition.house_rules import ID
from referee.edition.tei import corrected
from referee.engine.plan import Plan, draw_up
from referee.engine.ruleset import Rule
from referee.errors import RefereeError

_PLAYERS = ("Anne", "Bruno", "Claire", "Denis", "Élise", "Félix", "Gaston", "Hélène")
_EXAMPLE = """\
rules: {rules}
players: {players}
# Write here a short game in which this clause decides something:
{words}
# Then say what must come of it, working it out from the text. Under a line that breaks the
# clause, write "expect: breach {clause}". 'referee rules {rules}' lists the events.
expect: legal; proves {clause}
"""
_OUTLINE = '''\
"""The function of {clause}. This code runs whenever its folder is given as --corpus."""

{imports}


{words}
@{role}({occasion})
def {name}(deal: {state}{argument}) -> {result}:
    # {hint}
    raise NotImplementedError("write the rule of {clause} here")
'''


def align(
    draft: Draft,
    clause: str,
    to: str,
    values: str = "",
    replaces: Iterable[str] = (),
    parent: str = "",
    rules: str = "",
) -> None:
    """Bind a clause to the function `module:name`, or to the functions of the clause `to`.

    `values` are the function's arguments, as in `fiches = 3, suit = hearts`. A clause of the
    parent that is given as `to` is replaced. The ruleset is named after the source unless `rules`
    says otherwise, and `parent` is needed only to begin it.
    """
    ruleset = _Ruleset(draft, rules, parent)
    given = read_values(values)
    tables = [{"function": to, "with": given}] if ":" in to else ruleset.like(to, given)
    ruleset.bind(clause, tables, list(replaces))
    for binding in ruleset.plan().bindings:
        if binding.clause == clause:
            Rule(binding, ruleset.library.lookup(binding.function))
    reviewed = draft.toml(f"annotations/reviewed/{ruleset.id}.toml")
    words = draft.edition.clause(clause, [draft.source])
    reviewed.setdefault("reviewed", tomlkit.table())[clause] = fingerprint(words)
    draft.done.append(f"aligned {clause} to {to} in {ruleset.id}")
    ruleset.begin_example(clause)


def outline(
    draft: Draft,
    clause: str,
    event: str = "",
    replaces: Iterable[str] = (),
    parent: str = "",
    rules: str = "",
) -> None:
    """Write a function and an example to fill in, and bind the function to the clause.

    It judges the `event` that a verb such as `plays` names, or with none it makes payments.
    """
    ruleset = _Ruleset(draft, rules, parent)
    module = re.sub(r"\W", "_", clause)
    name = re.sub(r"^(?=\d)", "rule_", module.removeprefix(re.sub(r"\W", "_", f"{draft.source}.")))
    name = f"{name}_" if not name.isidentifier() or keyword.iskeyword(name) else name
    if draft.read(file := f"functions/{module}.py") is not None:
        raise RefereeError(f"{draft.store.path(file)} exists already: align to its function")
    state = ruleset.library.game(ruleset.parent.id)
    imports = [f"from {state.__module__} import {state.__name__}"]
    if event:
        judged = next((each for each in state.events if event in each.spellings), None)
        if judged is None:
            known = ", ".join(each.spellings[0] for each in state.events)
            raise RefereeError(f"this game has no event '{event}'; its events are: {known}")
        imports += ["from referee.engine import Breach, judges"]
        imports += [f"from {judged.__module__} import {judged.__name__}"]
        parts = {"role": "judges", "occasion": judged.__name__, "result": "Breach | None"}
        parts["argument"] = f", event: {judged.__name__}"
        parts["hint"] = 'Return Breach("why") if the event breaks the clause, and else None.'
    else:
        imports += ["from referee.engine import SETTLEMENT, Dues, Payment, pays"]
        parts = {"role": "pays", "occasion": "SETTLEMENT", "result": "Dues", "argument": ""}
        parts["hint"] = "Yield Payment(payer, payee, amount) for each sum that falls due."
    parts |= {"imports": "\n".join(sorted(imports)), "words": _comment(draft, clause)}
    ruleset.bind(clause, [{"function": f"{module}:{name}"}], list(replaces))
    draft.write(file, _OUTLINE.format(clause=clause, name=name, state=state.__name__, **parts))
    draft.done.append(f"outlined {file} for {clause}")
    ruleset.begin_example(clause)


def unalign(draft: Draft, clause: str, rules: str = "") -> None:
    """Take a clause out of the ruleset. Its function and its examples are left."""
    id = rules or draft.source
    if clause not in draft.data(f"annotations/rulesets/{id}.toml").get("clauses", {}):
        raise RefereeError(f"{clause} is not aligned in {id}")
    del draft.toml(f"annotations/rulesets/{id}.toml")["clauses"][clause]
    if clause in draft.data(f"annotations/reviewed/{id}.toml").get("reviewed", {}):
        del draft.toml(f"annotations/reviewed/{id}.toml")["reviewed"][clause]
    draft.done.append(f"unaligned {clause}")


def read_values(values: str) -> dict[str, Any]:
    """Arguments as TOML writes them, though a plain word needs no quotation marks."""
    bare = r"(?<==)\s*(?!\s|true\b|false\b|-?\d+\s*(?:,|$))([^,\"'\[\]{}=]+?)\s*(?=,|$)"
    for text in values, re.sub(bare, r' "\1"', values):
        try:
            return dict(tomllib.loads(f"values = {{ {text} }}")["values"])
        except tomllib.TOMLDecodeError:
            continue
    raise RefereeError(f"cannot read '{values}': write values as fiches = 3, suit = hearts")


class _Ruleset:
    def __init__(self, draft: Draft, id: str, parent: str) -> None:
        self.draft, self.id = draft, id or draft.source
        self.library = Library([draft.store.folder])
        self.file = f"annotations/rulesets/{self.id}.toml"
        if not ID.fullmatch(self.id) or "." in self.id:
            raise RefereeError(f"'{self.id}' cannot be an id: use lower-case words and hyphens")
        if draft.read(self.file) is None:
            if self.id in self.library.files:
                raise RefereeError(f"{self.id} is built in: make it the parent of your own ruleset")
            if not parent:
                raise RefereeError(f"the ruleset {self.id} is new: give its parent, such as boston")
            title = draft.edition.source(draft.source).title
            draft.toml(self.file).update(title=title, parent=self.library.find(parent), sources=[])
        inherited = draft.data(self.file).get("parent")
        if not inherited or (parent and self.library.find(parent) != inherited):
            raise RefereeError(f"the parent of {self.id} is {inherited or 'not given'}")
        self.parent = self.library.plan(inherited)

    def like(self, clause: str, values: Mapping[str, Any]) -> list[dict[str, Any]]:
        """The bindings of another clause, as the parent has them or else as any ruleset does."""
        self.library.edition.clause(clause)
        plans = chain([self.parent], map(self.library.plan, self.library.ids()))
        found = ([b for b in plan.bindings if clause in b.clauses] for plan in plans)
        if not (bindings := next(filter(None, found), None)):
            raise RefereeError(f"no function is bound to {clause}")
        taken = {key for binding in bindings for key in binding.parameters}
        inherited = {binding.clause for binding in self.parent.bindings}
        return [
            {
                "function": b.function,
                "with": {**b.parameters}
                | {k: v for k, v in values.items() if k in b.parameters or k not in taken},
                "lifts": [id for id in b.lifts if id in inherited],
                "replaces": [b.clause] if b in self.parent.bindings else [],
                "topic": b.topic,
                "first": b.first,
            }
            for b in bindings
        ]

    def bind(self, clause: str, tables: list[dict[str, Any]], replaces: list[str]) -> None:
        accept_clause(self.draft, clause)
        replaces = list(dict.fromkeys([*tables[0].get("replaces", ()), *replaces]))
        entries = tomlkit.aot()
        for table in tables:
            entry = {key: value for key, value in (table | {"replaces": replaces}).items() if value}
            if "with" in entry:
                entry["with"] = values = tomlkit.inline_table()
                values.update(table["with"])
            entries.append(tomlkit.item(entry))
        document = self.draft.toml(self.file)
        self._add("sources", [self.draft.source])
        # A crux that only re-reads a replaced clause has no more to say.
        cruxes = self.parent.cruxes.values()
        moot = [
            c.id for c in cruxes if any(r.clauses.keys() & replaces for r in c.readings.values())
        ]
        self._add("drops", moot)
        clauses = document.setdefault("clauses", tomlkit.table(True))
        clauses[clause] = entries if len(entries) > 1 else entries[0]
        self.plan().read_as({})

    def _add(self, key: str, ids: list[str]) -> None:
        old = alignment.ids(self.draft.data(self.file).get(key))
        if set(ids) - set(old):
            self.draft.toml(self.file)[key] = list(dict.fromkeys(old + ids))

    def plan(self) -> Plan:
        table = {k: v for k, v in self.draft.data(self.file).items() if k != "format"}
        return draw_up(self.id, table, self.library.plan)

    def begin_example(self, clause: str) -> None:
        folder = f"annotations/examples/{self.id}"
        file = f"{folder}/{clause.removeprefix(f'{self.draft.source}.')}.log"
        logs = (self.draft.read(name) or "" for name in self.draft.names(f"{folder}/*.log"))
        is_named = any(clause in re.split(r"[\s,;]", log) for log in logs)
        if not is_named and self.draft.read(file) is None:
            players, words = ", ".join(_PLAYERS[: self.parent.seats]), _comment(self.draft, clause)
            text = _EXAMPLE.format(rules=self.id, players=players, clause=clause, words=words)
            self.draft.write(file, text)
            self.draft.done.append(f"began the example {file}")


def _comment(draft: Draft, clause: str) -> str:
    return "\n".join(f"# {line}" for line in textwrap.wrap(corrected(draft.clause(clause)), 96))
