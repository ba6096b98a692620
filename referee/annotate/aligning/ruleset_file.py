"""A user's ruleset file: a parent, and the differences."""

from collections.abc import Callable, Collection, Iterable, Mapping
from copy import deepcopy
from functools import cached_property
from typing import Any

import tomlkit

from referee.annotate.draft import Draft
from referee.api.checking import library_of
from referee.api.library import Library
from referee.audit.review import fingerprint, fingerprint_of_code
from referee.edition import Clause, alignment
from referee.edition.house_rules import ID
from referee.edition.tariffs import Tariff, read_tariff
from referee.engine.binding import Binding
from referee.engine.plan import Plan, draw_up
from referee.engine.rule import Rule
from referee.engine.ruleset import Ruleset
from referee.engine.tariffs import FUNCTION
from referee.errors import RefereeError

Entry = dict[str, Any]


class RulesetFile:
    """It is named after the source unless `id` says otherwise, and `parent` is needed to begin it.

    Nothing is written until it is changed. An edit ends with `check`.
    """

    def __init__(self, draft: Draft, id: str = "", parent: str = "") -> None:
        self.draft, self.id = draft, id or draft.source
        self.file = f"annotations/rulesets/{self.id}.toml"
        if not ID.fullmatch(self.id) or "." in self.id:
            raise RefereeError(f"'{self.id}' cannot be an id: use lower-case words and hyphens")
        if draft.built_in:
            raise RefereeError(f"{draft.source} is built in, and its clauses are aligned already")
        self.library = Library([draft.store.folder])
        parent = parent and self.library.find(parent)
        if draft.read(self.file) is None:
            if self.id in library_of(()).files:
                raise RefereeError(f"{self.id} is built in: make it the parent of your own ruleset")
            if not parent:
                raise RefereeError(f"the ruleset {self.id} is new: give its parent, such as boston")
        elif not (inherited := self.data.get("parent")) or parent not in ("", inherited):
            raise RefereeError(f"the parent of {self.id} is {inherited or 'not given'}")
        self.parent = self._plan_of(parent or self.data["parent"])
        self._as_opened = deepcopy(self.data) or {"parent": self.parent.id}
        self._text = draft.read(self.file)
        self._moot_at_first = self._moot()

    @property
    def data(self) -> dict[str, Any]:
        return _without_format(self.draft.data(self.file))

    @property
    def document(self) -> Any:
        """The file for changing, begun if need be."""
        if not self.data:
            self.draft.toml(self.file).update(title=self.draft.title, parent=self.parent.id)
        document, sources = self.draft.toml(self.file), alignment.ids(self.data.get("sources"))
        if self.draft.source not in sources:
            document["sources"] = [*sources, self.draft.source]
        return document

    @cached_property
    def rules(self) -> dict[str, list[Binding]]:
        """The parent's rules, as it plays them."""
        rules: dict[str, list[Binding]] = {}
        for binding in self.parent.read_as({}):
            rules.setdefault(binding.rule, []).append(binding)
        return rules

    def rule_of(self, clause: str) -> str | None:
        """The rule of the parent that a clause states, alone or beside another."""
        stating = (id for id, bound in self.rules.items() if clause in bound[0].clauses)
        return clause if clause in self.rules else next(stating, None)

    def words_of(self, rule: str) -> Clause:
        return self.draft.edition.clause(self.rules[rule][0].clause, self.parent.cites)

    def entries(self) -> dict[str, list[Entry]]:
        return {id: as_list(each) for id, each in self.data.get("clauses", {}).items()}

    def put(self, clause: str, entries: Iterable[Entry]) -> None:
        """All that the file says of a clause. With nothing, the clause is taken out."""
        tables = [{key: value for key, value in entry.items() if value} for entry in entries]
        if tables == self.entries().get(clause, []):
            return
        written = tomlkit.aot()
        for table in tables:
            written.append(tomlkit.item({key: _inline(value) for key, value in table.items()}))
        clauses = self.document.setdefault("clauses", tomlkit.table(True))
        if tables:
            clauses[clause] = written if len(tables) > 1 else written[0]
        else:
            del clauses[clause]

    def take_out(self, is_void: Callable[[Entry], object], clauses: Iterable[str] = ()) -> None:
        """Some entries of these clauses, or of any."""
        entries = self.entries()
        for clause in clauses or entries:
            if any(map(is_void, entries.get(clause, ()))):
                self.put(clause, (entry for entry in entries[clause] if not is_void(entry)))

    def lack(self, answers: Mapping[str, str]) -> None:
        """Say of some rules that they are `absent` or `not-said`, or with "" that they are not."""
        old = self.data.get("lacking", {})
        if changes := {rule: says for rule, says in answers.items() if old.get(rule, "") != says}:
            table = self.document.setdefault("lacking", tomlkit.table())
            for rule, says in changes.items():
                table.update({rule: says}) if says else table.pop(rule)

    def forget(self, rule: str) -> None:
        """Take back the answer to a rule."""
        self.take_out(lambda entry: entry.get("restates") == rule)
        self.lack({rule: ""})

    def run_tariff(self, id: str, runs: bool) -> None:
        old = alignment.ids(self.data.get("tariffs"))
        if runs and id not in old:
            self.document["tariffs"] = [*old, id]
        elif not runs and id in old:
            self.document["tariffs"] = [each for each in old if each != id]

    def tariff(self, id: str) -> Tariff:
        if not (data := self.draft.data(file := tariff_file(id))):
            return self.library.tariff(id)
        return read_tariff(
            _without_format(data), self.draft.store.path(file), self.library.evidence
        )

    def library_with(self, id: str) -> Library:
        """A built-in ruleset is drawn up once, however many answers are given."""
        built_in = library_of(())
        return built_in if id in built_in.files else self.library

    def _plan_of(self, id: str) -> Plan:
        return self.library_with(id).plan(id)

    def plan(self) -> Plan:
        return draw_up(self.id, self.data or self._as_opened, self._plan_of, self.tariff)

    def as_opened(self) -> Plan:
        return draw_up(self.id, self._as_opened, self._plan_of, self.library.tariff)

    def assembled(self, plan: Plan) -> Ruleset:
        return Ruleset(
            plan, self.library.game(self.parent.id), map(self._rule, plan.read_as({})), {}
        )

    def _rule(self, binding: Binding) -> Rule:
        return Rule(binding, self.library.lookup(binding.function))

    def check(self, read: Iterable[str] = (), unread: Collection[str] = ()) -> Plan:
        """Refuse a file that would not run, and record a review of the clauses just `read`.

        Another clause whose functions have changed with them, by a reading, keeps its review.
        """
        self._drop_moot()
        if self.data == self._as_opened:  # The same answer again must not move it in the file.
            self.draft.write(self.file, self._text)
        reviews, read = f"annotations/reviewed/{self.id}.toml", set(read)
        now = self._own(plan := self.plan())
        try:
            before = self._own(self.as_opened())
        except RefereeError:  # This may be the edit that mends it.
            before = now
        for clause in sorted({*before, *now, *read}):
            is_reviewed = clause in self.draft.table(reviews, "reviewed")
            if clause not in now or clause in unread:
                self.draft.set(reviews, "reviewed", clause, None)
                self.draft.set(reviews, "code", clause, None)
            elif clause in read or (
                is_reviewed and now[clause].keys() != before.get(clause, {}).keys()
            ):
                code = fingerprint_of_code(map(self._rule, now[clause].values()))
                self.draft.set(reviews, "code", clause, code)
                if clause in read:
                    words = self.draft.edition.clause(clause, plan.cites)
                    self.draft.set(reviews, "reviewed", clause, fingerprint(words))
        return plan

    def _own(self, plan: Plan) -> dict[str, dict[object, Binding]]:
        """What the file binds to each clause, under any reading."""
        others = (
            {c.id: name} for c in plan.cruxes.values() for name in c.readings if name != c.default
        )
        own: dict[str, dict[object, Binding]] = {}
        for binding in (b for chosen in ({}, *others) for b in plan.read_as(chosen)):
            for clause in binding.clauses if binding.origin == self.id else ():
                own.setdefault(clause, {})[binding.identity] = binding
        return own

    def _moot(self) -> list[str]:
        """The parent's cruxes that re-read a clause which a function replaces."""
        replaced = _replaced(self.data.get("clauses", {}))
        settled = [entry.get("settles", ()) for each in self.entries().values() for entry in each]
        return [
            crux.id
            for crux in self.parent.cruxes.values()
            if not any(crux.id in each for each in settled)
            and any(replaced & {*r.clauses, *_replaced(r.clauses)} for r in crux.readings.values())
        ]

    def _drop_moot(self) -> None:
        now, drops = self._moot(), alignment.ids(self.data.get("drops"))
        kept = [id for id in drops if id in now or id not in self._moot_at_first]
        added = [id for id in now if id not in kept]
        if drops and not kept + added:
            del self.document["drops"]
        elif kept + added != drops:
            self.document["drops"] = kept + added
        self.draft.done += [f"dropped the crux {id}, whose clause is replaced" for id in added]


def tariff_file(id: str) -> str:
    return f"annotations/tariffs/{id}.toml"


def as_list(entry: Entry | list[Entry]) -> list[Entry]:
    return entry if isinstance(entry, list) else [entry]


def functions_of(bindings: Iterable[Binding]) -> list[Binding]:
    """Those that are not a tariff's prices."""
    return [binding for binding in bindings if binding.function != FUNCTION]


def _without_format(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key != "format"}


def _inline(value: object) -> object:
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update(value)
    return table


def _replaced(clauses: Mapping[str, Any]) -> set[str]:
    tables = (table for each in clauses.values() for table in as_list(each) if "function" in table)
    return {id for table in tables for id in alignment.ids(table.get("replaces"))}
