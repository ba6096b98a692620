"""The rulesets of an edition and of users' folders, each assembled once, all by the same code."""

import importlib
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from inspect import getfile
from pathlib import Path
from threading import RLock
from types import ModuleType
from typing import Any, TypeVar

from referee.api.own_code import GAMES_PREFIX, OwnCode, as_bound
from referee.edition import BUILT_IN, Edition, read_toml
from referee.edition.tariffs import Tariff, tariff
from referee.edition.testimonies import Evidence
from referee.engine import Deal
from referee.engine.binding import Binding
from referee.engine.plan import Plan, draw_up
from referee.engine.readings import Choice, RulesetWithRivals
from referee.engine.rule import Rule
from referee.errors import RefereeError, naming
from referee.languages import Language, language_of
from referee.logs.grammar import Grammar
from referee.logs.names import ruleset_called
from referee.logs.vocabulary import Table, Vocabulary, core, read_words
from referee.logs.wording import Writer
from referee.report.quoting import Quoter
from referee.spelling import did_you_mean

T = TypeVar("T")
GAMES = Path(__file__).parent.parent / "games"
MOST_ASSEMBLED = 256


class Library:
    """`corpus` names users' folders. `clauses` is `Edition.to_json()`, for use without lxml.

    Threads may share a library: it assembles under a lock, and what it hands out never changes.
    """

    def __init__(self, corpus: Iterable[str | Path] = (), clauses: str | None = None) -> None:
        self.edition = Edition(corpus, clauses)
        self.evidence = Evidence(self.edition)
        self._own = OwnCode()
        self.blaming = self._own.blaming
        self._lock = RLock()
        self._plans: dict[str, Plan] = {}
        self._tariffs: dict[str, Tariff] = {}
        self._rules: dict[tuple[str, ...], Rule] = {}
        self._rulesets: dict[tuple[str, frozenset[Choice]], RulesetWithRivals] = {}
        self._grammars: dict[str, Grammar] = {}
        self._quoters: dict[str, Quoter] = {}
        self._languages: dict[tuple[str, str | None], Language] = {}
        self._tables: dict[Path, Table] = {}
        self._names: dict[None, Vocabulary] = {}
        self._modules: dict[str, ModuleType] = {}

    @cached_property
    def files(self) -> dict[str, Path]:
        """Each ruleset's file, and those of the parts that they include, such as `common/cards`."""
        files: dict[str, Path] = {}
        for path in self.edition.files("annotations/rulesets/**/*.toml"):
            id = path.stem if path.parent.name == "rulesets" else f"{path.parent.name}/{path.stem}"
            if files.setdefault(id, path) != path:
                raise RefereeError(f"{path}: the name '{id}' is taken by another ruleset")
        return files

    def ids(self) -> list[str]:
        return sorted(id for id in self.files if "/" not in id)

    def is_built_in(self, id: str) -> bool:
        return self.files[id].is_relative_to(BUILT_IN / "annotations")

    def find(self, name: str) -> str:
        """A ruleset's id, from any of its names."""
        if name in self.files and "/" not in name:
            return name
        return ruleset_called(name, self.ids(), self.names)

    def plan(self, id: str) -> Plan:
        return self._plan(id, ())

    def plan_under(self, id: str, readings: Mapping[str, str]) -> Plan:
        """The same, with any of these readings that only a signed layer has."""
        plan = self.plan(id)
        for crux, name in readings.items():
            if crux in plan.cruxes and name not in plan.cruxes[crux].readings:
                from referee.api.signed_readings import with_signed

                plan = with_signed(plan, crux, name, self.edition, self.plan)
        return plan

    def _plan(self, id: str, heirs: tuple[str, ...]) -> Plan:
        def drawn_up() -> Plan:
            if id not in self.files:
                raise RefereeError(f"there is no ruleset '{id}'{did_you_mean(id, self.files)}")
            if id in heirs:
                raise RefereeError(f"'{id}' is its own ancestor")
            table = read_toml(self.files[id])
            with naming(self.files[id]):
                plan = draw_up(id, table, lambda base: self._plan(base, (*heirs, id)), self.tariff)
                return plan if self.is_built_in(id) else self._with_essentials(plan)

        return self._once(self._plans, id, drawn_up)

    def _with_essentials(self, plan: Plan) -> Plan:
        """A ruleset that brings in a built-in state, or an heir of one, gets what that needs."""
        states = self._built_in_states(plan.game)
        if not states or states == self._built_in_states(self._game_of_parent(plan)):
            return plan
        names = {f"{as_bound(s.__module__)}:{s.__name__}" for s in states}

        def is_needed(binding: Binding, lender: Plan) -> bool:
            # A variant that only inherits its state has no say in what that state needs.
            if lender.game in names and lender.game != self._game_of_parent(lender):
                return True
            is_shared = binding.function.startswith("common.") and not binding.parameters
            return is_shared and self.lookup(binding.function).__annotations__["deal"] in states

        # The parts that all games share lend last, and so prevail.
        ids = sorted(filter(self.is_built_in, self.files), key=lambda id: "/" in id)
        lent = [b for each in map(self.plan, ids) for b in each.essentials if is_needed(b, each)]
        return replace(plan, essentials=(*lent, *plan.essentials))

    def _game_of_parent(self, plan: Plan) -> str:
        return self.plan(plan.parent).game if plan.parent else ""

    def _built_in_states(self, name: str) -> list[type]:
        bases = getattr(self.lookup(name), "__mro__", ()) if name else ()
        return [base for base in bases if base.__module__.startswith(GAMES_PREFIX)]

    def tariff(self, id: str) -> Tariff:
        return self._once(self._tariffs, id, lambda: tariff(self.evidence, id))

    def ruleset(self, id: str, readings: Mapping[str, str] | None = None) -> RulesetWithRivals:
        def assembled() -> RulesetWithRivals:
            if len(self._rulesets) >= MOST_ASSEMBLED:
                self._rulesets.clear()
            return RulesetWithRivals(self.plan_under(id, chosen), self.game(id), self.rule, chosen)

        chosen = readings or {}
        return self._once(self._rulesets, (id, frozenset(chosen.items())), assembled)

    def game(self, id: str) -> type[Deal]:
        name = self.plan(id).game
        game = self.lookup(name) if name else None
        if not (isinstance(game, type) and issubclass(game, Deal)):
            raise RefereeError(f"{self.files[id]}: give a 'parent', or a 'game' that names a state")
        return game

    def beside_the_state(self, id: str, module: str, name: str) -> Any:
        """What a module of the game's package defines, or else of a package that it builds on."""
        for state in self.game(id).__mro__:
            package = as_bound(state.__module__).rpartition(".")[0]
            if package and Path(getfile(state)).with_name(f"{module}.py").is_file():
                # A user's module of that name may hold nothing but clause functions.
                found = getattr(self.module(f"{package}.{module}"), name, None)
                if found:
                    return found
        return None

    def rule(self, binding: Binding) -> Rule:
        """The same binding is the same rule under every reading, so that readings compare fast."""

        def found() -> Rule:
            with naming(self.files[binding.origin]):
                return self._own.guarded(Rule(binding, self.lookup(binding.function)))

        return self._once(self._rules, binding.identity, found)

    def grammar(self, id: str) -> Grammar:
        def made() -> Grammar:
            game, words = self.game(id), self._words(self._packages(id))
            return Grammar(self.plan(id), game.events, game.counters, words)

        return self._once(self._grammars, id, made)

    def quoter(self, id: str) -> Quoter:
        def made() -> Quoter:
            return Quoter(self.evidence, self.plan(id), self.tariff, self.grammar)

        return self._once(self._quoters, id, made)

    def language(self, code: str, id: str | None = None) -> Language:
        """A language as a ruleset speaks it."""

        def loaded() -> Language:
            language = language_of(code, self.edition.folders[1:], self._packages(id) if id else ())
            vocabulary = self.grammar(id).vocabulary if id else core()
            return language._replace(price=Writer(vocabulary, code).price)

        return self._once(self._languages, (code, id), loaded)

    def _packages(self, id: str) -> list[str]:
        """The games' packages that a ruleset draws on: a variant's before that of its state."""
        states = [base.__module__.removeprefix("referee.games.") for base in self.game(id).__mro__]
        names = (*reversed(states), *(binding.function for binding in self.plan(id).bindings))
        packages = dict.fromkeys(re.split("[.:]", name)[0] for name in names)
        return [package for package in reversed(packages) if package != "common"]

    def _words(self, packages: Iterable[str]) -> list[Table]:
        """Users' words, then those of these games, then what all share."""
        homes = (*self.edition.folders[1:], *(GAMES / name for name in (*packages, "common")))
        files = filter(Path.is_file, (home / "words.toml" for home in homes))
        return [self._once(self._tables, f, partial(read_words, f)) for f in files] + core().tables

    def names(self) -> Vocabulary:
        """The words of every game, in which a ruleset's other names are found."""
        games = (path.name for path in sorted(GAMES.iterdir()))
        return self._once(self._names, None, lambda: Vocabulary(self._words(games)))

    def lookup(self, name: str) -> Any:
        """What `module:name` names, in a corpus's `functions/` or else in `referee.games`."""
        module, colon, attribute = name.partition(":")
        if not colon or not all(part.isidentifier() for part in module.split(".")):
            raise RefereeError(f"write '{name}' as 'module:name'")
        found = vars(self.module(module))
        if attribute not in found:
            raise RefereeError(f"{module} has no '{attribute}'{did_you_mean(attribute, found)}")
        return found[attribute]

    def module(self, name: str) -> ModuleType:
        return self._once(self._modules, name, lambda: self._import(name))

    def _import(self, module: str) -> ModuleType:
        paths = (
            folder / "functions" / f"{module.replace('.', '/')}.py"
            for folder in self.edition.folders
        )
        if path := next(filter(Path.is_file, paths), None):
            return self._own.load(path, module)
        try:
            return importlib.import_module(f"referee.games.{module}")
        except ModuleNotFoundError:
            raise RefereeError(
                f"there is no module '{module}' among the games or in functions/"
            ) from None

    def _once(self, kept: dict[Any, T], key: object, make: Callable[[], T]) -> T:
        with self._lock:
            if key not in kept:
                kept[key] = make()
            return kept[key]
