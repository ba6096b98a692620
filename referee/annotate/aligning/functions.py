"""Aligning a clause to a function that exists, or to the outline of a new one."""

import keyword
import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from referee.annotate.aligning.answers import refuse_if_displaced, restate
from referee.annotate.aligning.examples import as_comment, begin_example, drop_blank_example
from referee.annotate.aligning.figures import fields_of, fields_to_fill, read_fields
from referee.annotate.aligning.prices import prices_id, set_prices
from referee.annotate.aligning.ruleset_file import Entry, RulesetFile, functions_of
from referee.annotate.aligning.standing import tariff_rows
from referee.annotate.aligning.survey import answers_to
from referee.annotate.draft import Draft
from referee.annotate.editing import accept_clause
from referee.engine.binding import Binding
from referee.engine.restating import Restatement
from referee.engine.restating import restate as refigured
from referee.errors import RefereeError
from referee.logs.tokens import words_of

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
    replaces: str | Iterable[str] = (),
    parent: str = "",
    rules: str = "",
    figures: Mapping[str, str] | None = None,
    beside: bool = False,
) -> None:
    """Bind a clause to the function `module:name`, or to the functions of the clause `to`.

    `values` are the function's arguments, as in `fiches = 3, suit = hearts`, and `figures` are
    the same as a form's fields give them. A rule of the parent that is given as `to` is restated.
    This takes the place of whatever the clause was bound to, unless it is to stand `beside` the
    other rules that the clause restates.
    """
    ruleset = RulesetFile(draft, rules, parent)
    given, gone = read_values(values), _replaceable(ruleset, replaces)
    rule, old = ruleset.rule_of(to), ruleset.entries().get(clause, [])
    ruleset.put(
        clause, (e for e in old if beside and e.get("restates") != rule and "label" not in e)
    )
    if rule:
        refuse_if_displaced(ruleset, rule)
        ruleset.lack({rule: ""})
        gone = [id for id in gone if id != rule]
        _make_way(ruleset, gone)
        settles = (entry.get("settles", {}) for entry in old if entry.get("restates") == rule)
        more: Entry = {"replaces": gone, "settles": next(settles, {})}
        restate(ruleset, rule, [clause], given | dict(figures or {}), more)
    else:
        if ":" in to:
            fields = fields_to_fill(ruleset.library.lookup(to))
            typed = read_fields(fields, {k: v for k, v in (figures or {}).items() if v}, to)
            given |= {
                k: v for k, v in typed.items() if v != fields[k].value or not fields[k].optional
            }
            tables = [{"function": to, "with": given}]
        else:
            tables = _like(ruleset, to, given | dict(figures or {}))
        _bind(ruleset, clause, tables, gone)
        draft.done.append(f"aligned {clause} to {to} in {ruleset.id}")
    ruleset.check([clause])
    if not rule or (answers_to(ruleset)[rule].figures and not beside):
        begin_example(ruleset, clause)


def _replaceable(ruleset: RulesetFile, clauses: str | Iterable[str]) -> list[str]:
    """A clause that only says another's rule again leaves that rule running when it is replaced."""
    for id in (ids := list(dict.fromkeys([clauses] if isinstance(clauses, str) else clauses))):
        if (rule := ruleset.rule_of(id)) and id not in (rule, ruleset.rules[rule][0].clause):
            ruleset.draft.done.append(f"{id} only repeats {rule}, which still runs")
    return ids


def _make_way(ruleset: RulesetFile, replaced: Iterable[str]) -> None:
    answers = answers_to(ruleset)
    for id in replaced:
        if id in answers and answers[id].says in ("same", "figures"):
            ruleset.draft.done.append(f"{', '.join(answers[id].clauses)} no longer restates {id}")
        ruleset.forget(id)


def bindings_of(ruleset: RulesetFile, clause: str) -> list[Binding]:
    """Those of a clause that the parent does not run, as the first ruleset that does has them."""
    library = ruleset.library
    library.edition.clause(clause)
    plans = (library.plan(id) for id in library.ids() if id != ruleset.id)
    found = (functions_of(b for b in plan.read_as({}) if clause in b.clauses) for plan in plans)
    if not (bindings := next(filter(None, found), None)):
        raise RefereeError(f"no function is bound to {clause}")
    return bindings


def _like(ruleset: RulesetFile, clause: str, given: Mapping[str, Any]) -> list[Entry]:
    bindings = bindings_of(ruleset, clause)
    fields = fields_of(bindings, ruleset.library.lookup)
    values = read_fields(fields, given, clause)
    keyed = {key: v for n, v in values.items() if v != fields[n].value for key in fields[n].keys}
    return [
        {
            "function": b.function,
            "with": refigured(b, [Restatement(b.rule, b.clauses, keyed, (), b.origin)]).parameters,
            "lifts": [id for id in b.lifts if id in ruleset.rules],
            "topic": b.topic,
            "first": b.first,
        }
        for b in bindings
    ]


def _bind(ruleset: RulesetFile, clause: str, tables: list[Entry], replaces: list[str]) -> None:
    ruleset.draft.in_place(clause)
    accept_clause(ruleset.draft, clause)
    _make_way(ruleset, replaces)
    restating = [entry for entry in ruleset.entries().get(clause, ()) if "restates" in entry]
    ruleset.put(clause, [*(table | {"replaces": replaces} for table in tables), *restating])


def outline(
    draft: Draft,
    clause: str,
    event: str = "",
    replaces: str | Iterable[str] = (),
    parent: str = "",
    rules: str = "",
) -> None:
    """Write a function and an example to fill in, and bind the function to the clause.

    It judges the `event` that a verb such as `plays` names, or with none it makes payments. If
    the function was written before, it is bound again as it stands.
    """
    ruleset = RulesetFile(draft, rules, parent)
    module = re.sub(r"\W", "_", clause)
    name = re.sub(r"^(?=\d)", "rule_", module.removeprefix(re.sub(r"\W", "_", f"{draft.source}.")))
    name = f"{name}_" if not name.isidentifier() or keyword.iskeyword(name) else name
    if draft.read(file := f"functions/{module}.py") is not None:
        is_bound = any("function" in entry for entry in ruleset.entries().get(clause, ()))
        if is_bound or name not in vars(ruleset.library.module(module)):
            raise RefereeError(f"{draft.store.path(file)} exists already: align to its function")
        draft.done.append(f"found {file}, and left it as it is")
        align(draft, clause, f"{module}:{name}", "", replaces, parent, rules)
        return
    state = ruleset.library.game(ruleset.parent.id)
    imports = [f"from {state.__module__} import {state.__name__}"]
    if event:
        grammar, words = ruleset.library.grammar(ruleset.parent.id), words_of(event)
        meant = [
            verb.event
            for verb in grammar.lexicon.verbs.whole(words) + grammar.lexicon.keys.whole(words)
        ]
        judged = next((each for each in state.events if each.spellings[0] == event), None)
        judged = judged or next((each for each in state.events if each in meant), None)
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
    parts |= {"imports": "\n".join(sorted(imports)), "words": as_comment(draft, clause)}
    _bind(ruleset, clause, [{"function": f"{module}:{name}"}], _replaceable(ruleset, replaces))
    ruleset.check(unread=[clause])
    draft.write(file, _OUTLINE.format(clause=clause, name=name, state=state.__name__, **parts))
    draft.done.append(f"outlined {file} for {clause}")
    begin_example(ruleset, clause)


def unalign(draft: Draft, clause: str, rules: str = "") -> None:
    """Take a clause out of the ruleset, or take its label off. Its function is left."""
    id = rules or draft.source
    data = draft.data(f"annotations/rulesets/{id}.toml")
    if clause not in data.get("clauses", {}):
        if any(tariff["id"] == prices_id(id) for tariff, _ in tariff_rows(draft, data, clause)):
            set_prices(draft, clause, {}, rules=id)
            return
        raise RefereeError(f"{clause} is not aligned in {id}")
    ruleset = RulesetFile(draft, id)
    ruleset.put(clause, [])
    ruleset.check()
    draft.done.append(f"unaligned {clause}")
    drop_blank_example(ruleset, clause)


def read_values(values: str) -> dict[str, Any]:
    """Arguments as TOML writes them, though a plain word needs no quotation marks."""
    bare = r"(?<==)\s*(?!\s|true\b|false\b|-?\d+\s*(?:,|$))([^,\"'\[\]{}=]+?)\s*(?=,|$)"
    for text in values, re.sub(bare, r' "\1"', values):
        try:
            return dict(tomllib.loads(f"values = {{ {text} }}")["values"])
        except tomllib.TOMLDecodeError:
            continue
    raise RefereeError(f"cannot read '{values}': write values as fiches = 3, suit = hearts")
