"""Answering a parent's rules from a new text, and labelling the clauses that do not run."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from referee.annotate.aligning.figures import as_text, read_fields
from referee.annotate.aligning.ruleset_file import Entry, RulesetFile
from referee.annotate.aligning.standing import figures_given
from referee.annotate.aligning.survey import answers_to, group_of, rule_fields
from referee.annotate.draft import Draft
from referee.annotate.editing import set_kind
from referee.annotate.markup import is_suggested
from referee.api.checking import library_of
from referee.api.examples import Example, examples
from referee.audit.overruled import OVERRULED, is_overruled
from referee.edition.alignment import LABELS, LACKS
from referee.edition.clause import NORMATIVE
from referee.engine.plan import Plan
from referee.engine.selfplay import play
from referee.errors import RefereeError
from referee.spelling import did_you_mean
from referee.table.cards import CARDS, SUITS

ANSWERS = ("same", "figures", *LACKS, "open")
TRIAL_DEALS = 8
_AT_FIRST = {"format", "title", "parent", "sources"}


def begin_ruleset(draft: Draft, parent: str, rules: str = "") -> None:
    """Begin a ruleset that is its parent's in all things, or give one that still is another."""
    file = f"annotations/rulesets/{rules or draft.source}.toml"
    if (data := draft.data(file)) and not any(data[key] for key in data.keys() - _AT_FIRST):
        draft.write(file, None)
    ruleset = RulesetFile(draft, rules, parent)
    if ruleset.parent.id == ruleset.id:
        raise RefereeError(f"{ruleset.id} cannot be its own parent")
    draft.done.append(f"began the ruleset {ruleset.id} from {ruleset.document['parent']}")


def answer(
    draft: Draft,
    rule: str,
    says: str,
    clauses: Sequence[str] = (),
    figures: Mapping[str, Any] | None = None,
    readings: Mapping[str, str] | None = None,
    parent: str = "",
    rules: str = "",
) -> None:
    """Say what the text makes of one of its parent's rules, in place of any earlier answer.

    Its `clauses` say the `same`, or give other `figures`, and may choose `readings` of the rule's
    cruxes. An `absent` rule is taken out of play, and one that is `not-said` runs as borrowed.
    `open` takes the answer back.
    """
    ruleset = RulesetFile(draft, rules, parent)
    if says not in ANSWERS:
        raise RefereeError(f"'{says}' is no answer: give one of {', '.join(ANSWERS)}")
    if not (id := ruleset.rule_of(rule)):
        hint = did_you_mean(rule, ruleset.rules)
        raise RefereeError(f"{ruleset.parent.id} has no rule '{rule}'{hint}")
    if bool(clauses) != (says in ("same", "figures")):
        raise RefereeError(f"the answer '{says}' {'takes no' if clauses else 'needs a'} clause")
    if figures and says != "figures":
        raise RefereeError(f"the answer '{says}' takes no figures")
    refuse_if_displaced(ruleset, id)
    ruleset.forget(id)
    if clauses:
        restate(ruleset, id, clauses, figures or {}, {"settles": dict(readings or {})})
    elif says == "open":
        draft.done.append(f"took back the answer to {id}")
    else:
        ruleset.lack({id: says})
        draft.done.append(f"{id} is {'absent' if says == 'absent' else 'not said, and borrowed'}")
    plan = ruleset.check(clauses)
    if says == "absent":
        _do_without(ruleset, plan, id)
    elif says == "figures" and (fault := _new_fault(ruleset, plan)):
        draft.done.append(f"as the rules stand, no deal can be played out ({fault})")
    elif clauses:
        _tell_if_overruled(ruleset, plan, id)


def refuse_if_displaced(ruleset: RulesetFile, rule: str) -> None:
    old = answers_to(ruleset).get(rule)
    if old and old.says in ("replaced", "absent") and old.clauses:
        how = "takes the place of" if old.says == "replaced" else "chooses a reading that drops"
        raise RefereeError(f"{old.clauses[0]} {how} {rule}: change that alignment first")


def restate(
    ruleset: RulesetFile, rule: str, clauses: Sequence[str], given: Mapping[str, Any], more: Entry
) -> None:
    """Each clause keeps the figures that its words give, so that a correction is noticed."""
    draft, words = ruleset.draft, ruleset.words_of(rule)
    fields = rule_fields(ruleset, rule)
    values = read_fields(fields, given, rule)
    changes = {name: value for name, value in values.items() if value != fields[name].value}
    left = {
        n: f.value for n, f in fields.items() if type(f.value) is int and not f.optional
    } | changes
    stated: dict[str, dict[str, Any]] = {}
    for clause in clauses:
        accept_as_a_rule(draft, clause, words.kind if words.normative else "definition")
        said = figures_given(draft, clause)
        own = [name for name, value in left.items() if type(value) is int and value in said]
        stated.setdefault(clause, {}).update({name: left.pop(name) for name in own})
    stated[clauses[0]] |= {name: left.pop(name) for name in changes if name in left}
    for clause, own_values in stated.items():
        kept = [entry for entry in ruleset.entries().get(clause, ()) if "label" not in entry]
        written = {key: value for name, value in own_values.items() for key in fields[name].keys}
        entry = {"restates": rule, "with": written} | (more if clause == clauses[0] else {})
        ruleset.put(clause, [*kept, entry])
    how = f"with {_listed(changes)}" if changes else "unchanged"
    draft.done.append(f"aligned {', '.join(stated)} to {rule} in {ruleset.id}, {how}")
    draft.done += [f"settled the crux {id} as {it}" for id, it in more.get("settles", {}).items()]
    if borrowed := {name: value for name, value in left.items() if value}:
        draft.done.append(f"kept {_listed(borrowed)} as borrowed, since its words do not give that")
    draft.done += [f"no other rule knows '{word}'" for word in _strange(ruleset, changes.values())]


def accept_as_a_rule(draft: Draft, clause: str, kind: str) -> None:
    """A clause that runs must be of a normative kind. One that its editor chose is kept."""
    element = draft.in_place(clause)
    if is_suggested(element) or element.get("ana", "")[1:] not in NORMATIVE:
        set_kind(draft, clause, kind)


def _listed(values: Mapping[str, Any]) -> str:
    return ", ".join(f"{name} = {as_text(value)}" for name, value in values.items())


def _strange(ruleset: RulesetFile, values: Iterable[Any]) -> list[str]:
    """A misspelt contract or rank would run, and match nothing."""
    old = (
        value for bound in ruleset.rules.values() for b in bound for value in b.parameters.values()
    )
    known = {*ruleset.parent.agreed, *CARDS, *SUITS, *(card.rank for card in CARDS.values())}
    known.update(word for value in old for word in as_text(value).split())
    return [
        w for value in values if isinstance(value, str) for w in value.split() if w not in known
    ]


def _do_without(ruleset: RulesetFile, plan: Plan, rule: str) -> None:
    bound = ruleset.rules[rule]
    needed = [b.function.partition(":")[2].replace("_", " ") for b in bound if b.essential]
    fault = "every deal relies on it" if len(needed) == len(bound) else _new_fault(ruleset, plan)
    if fault:
        advice = "Answer “not said” to borrow it, or align a clause to a function in its place."
        raise RefereeError(f"The game cannot run without {rule}: {fault}. {advice}")
    ruleset.draft.done += [
        f"one part stays, which the game cannot run without: {n}" for n in needed
    ]


def _tell_if_overruled(ruleset: RulesetFile, plan: Plan, rule: str) -> None:
    library = ruleset.library_with(ruleset.parent.id)
    inherited = _examples_of(ruleset.rules[rule][0].origin)
    if is_overruled(library, ruleset.assembled(plan), rule, inherited):
        ruleset.draft.done.append(OVERRULED.format(rule=rule, ruleset=ruleset.id))


@lru_cache(maxsize=4)
def _examples_of(built_in: str) -> list[Example]:
    return examples(library_of(()), built_in)


def _new_fault(ruleset: RulesetFile, plan: Plan) -> str:
    """Why deals that could be played before this edit no longer can."""
    fault = _fault(ruleset, plan)
    return "" if fault and _fault(ruleset, ruleset.as_opened()) else fault


def _fault(ruleset: RulesetFile, plan: Plan) -> str:
    try:
        rules = ruleset.assembled(plan)
        for seed in range(TRIAL_DEALS):
            for _ in play(rules, Random(seed)):
                pass
    except RefereeError:
        return "a trial deal came to a point where nobody could move"
    except Exception:
        return "the cards of a trial deal could not be dealt and played"
    return ""


def withdraw(draft: Draft, clause: str, rule: str, rules: str = "") -> None:
    """Take one clause out of the answer to a rule. What else it states is left."""
    ruleset = RulesetFile(draft, rules)
    ruleset.take_out(lambda entry: entry.get("restates") == rule, [clause])
    ruleset.check()
    draft.done.append(f"{clause} no longer restates {rule}")


def leave_unsaid(draft: Draft, group: str = "", parent: str = "", rules: str = "") -> None:
    """Answer "not said" to each rule that has no answer, in one group or in all."""
    ruleset = RulesetFile(draft, rules, parent)
    groups = {rule: group_of(bound) for rule, bound in ruleset.rules.items()}
    if group not in ("", *groups.values()):
        known = ", ".join(dict.fromkeys(groups.values()))
        raise RefereeError(f"{ruleset.parent.id} has no group '{group}'; its groups are {known}")
    answered = answers_to(ruleset)
    if left := [id for id in groups if id not in answered and group in ("", groups[id])]:
        ruleset.lack(dict.fromkeys(left, "not-said"))
        draft.done.append(f"left {len(left)} of the rules not said, and borrowed")


def label(draft: Draft, clause: str, label: str, parent: str = "", rules: str = "") -> None:
    """Mark a clause that will not run as an `example`, or as a rule that is `not-modelled`."""
    ruleset = RulesetFile(draft, rules, parent)
    if label not in LABELS:
        raise RefereeError(f"'{label}' is no label: give {' or '.join(LABELS)}")
    draft.in_place(clause)
    if any(clause in binding.clauses for binding in ruleset.plan().read_as({})):
        raise RefereeError(f"{clause} runs in {ruleset.id}: remove its alignment first")
    ruleset.put(clause, [{"label": label}])
    draft.done.append(
        f"labelled {clause} as {'an example' if label == 'example' else 'not modelled'}"
    )
