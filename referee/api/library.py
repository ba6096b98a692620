"""The rulesets of an edition and of users' folders, each assembled once, all by the same code."""

import importlib
import importlib.util
import sys
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from referee.edition import Edition, read_toml
from referee.engine import Deal
from referee.engine.plan import Binding, Plan, draw_up
from referee.engine.ruleset import Choice, Rule, Ruleset
from referee.errors import RefereeError
from referee.languages import Language, language_of
from referee.logs.grammar import Grammar
from referee.messages import Message
from referee.report.quoting import Quoter
from referee.spelling import did_you_mean, fold

MOST_ASSEMBLED = 256


class Library:
    """`corpus` names users' folders. `clauses` is `Edition.to_json()`, for use without lxml."""

    def __init__(self, corpus: Iterable[str | Path] = (), clauses: str | None = None) -> None:
        self.edition = Edition(corpus, clauses)
        self._plans: dict[str, Plan | None] = {}
        self._rules: dict[tuple[str, ...], Rule] = {}
        self._rule_of: dict[Binding, Rule] = {}
        self._rulesets: dict[tuple[str, frozenset[Choice]], Ruleset] = {}
        self._grammars: dict[str, Grammar] = {}
        self._quoters: dict[str, Quoter] = {}
        self._languages: dict[tuple[str, str | None], Language] = {}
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

    def find(self, name: str) -> str:
        """A ruleset's id, however its name is capitalised or accented."""
        if name in self.files and "/" not in name:
            return name
        for id in self.ids():
            if fold(id) == fold(name).replace(" ", "-"):
                return id
        hint = did_you_mean(name, self.ids()) or Message("; 'referee rules' lists them")
        raise RefereeError(Message("there is no ruleset '{name}'{hint}", name=name, hint=hint))

    def plan(self, id: str) -> Plan:
        if id not in self._plans:
            if id not in self.files:
                raise RefereeError(f"there is no ruleset '{id}'{did_you_mean(id, self.files)}")
            table = read_toml(self.files[id])
            self._plans[id] = None
            try:
                self._plans[id] = draw_up(id, table, self.plan)
            except RefereeError as error:
                del self._plans[id]
                raise RefereeError(f"{self.files[id]}: {error}") from None
        if not (plan := self._plans[id]):
            raise RefereeError(f"'{id}' is its own ancestor")
        return plan

    def ruleset(self, id: str, readings: Mapping[str, str] | None = None) -> Ruleset:
        readings = readings or {}
        key = id, frozenset(readings.items())
        if key not in self._rulesets:
            plan, game = self.plan(id), self.game(id)

            def other(choice: Choice) -> Ruleset:
                chosen = {**readings, choice[0]: choice[1]}
                return Ruleset(plan, game, map(self.rule, plan.read_as(chosen)), chosen)

            if len(self._rulesets) >= MOST_ASSEMBLED:
                self._rulesets.clear()
            self._rulesets[key] = Ruleset(
                plan, game, map(self.rule, plan.read_as(readings)), readings, other
            )
        return self._rulesets[key]

    def game(self, id: str) -> type[Deal]:
        name = self.plan(id).game
        game = self.lookup(name) if name else None
        if not (isinstance(game, type) and issubclass(game, Deal)):
            raise RefereeError(f"{self.files[id]}: give a 'parent', or a 'game' that names a state")
        return game

    def rule(self, binding: Binding) -> Rule:
        """The same binding is the same rule under every reading, so that readings compare fast."""
        if binding not in self._rule_of:
            key = (
                binding.origin,
                binding.clause,
                binding.function,
                repr((binding.parameters, binding.lifts)),
            )
            if key not in self._rules:
                try:
                    self._rules[key] = Rule(binding, self.lookup(binding.function))
                except RefereeError as error:
                    raise RefereeError(f"{self.files[binding.origin]}: {error}") from None
            self._rule_of[binding] = self._rules[key]
        return self._rule_of[binding]

    def grammar(self, id: str) -> Grammar:
        if id not in self._grammars:
            game = self.game(id)
            self._grammars[id] = Grammar(self.plan(id), game.events, game.counters)
        return self._grammars[id]

    def quoter(self, id: str) -> Quoter:
        if id not in self._quoters:
            self._quoters[id] = Quoter(self.edition, self.plan(id))
        return self._quoters[id]

    def language(self, code: str, id: str | None = None) -> Language:
        """A language as a ruleset speaks it: a variant's package before that of its state."""
        if (code, id) not in self._languages:
            plan = self.plan(id) if id else Plan()
            names = (plan.game, *(binding.function for binding in plan.bindings))
            packages = dict.fromkeys(name.partition(".")[0] for name in names)
            games = [package for package in reversed(packages) if package != "common"]
            self._languages[code, id] = language_of(code, self.edition.folders[1:], games)
        return self._languages[code, id]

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
        if name not in self._modules:
            self._modules[name] = self._import(name)
        return self._modules[name]

    def _import(self, module: str) -> ModuleType:
        paths = (
            folder / "functions" / f"{module.replace('.', '/')}.py"
            for folder in self.edition.folders
        )
        if path := next(filter(Path.is_file, paths), None):
            return _run(path, f"referee_corpus.{module}")
        try:
            return importlib.import_module(f"referee.games.{module}")
        except ModuleNotFoundError:
            raise RefereeError(
                f"there is no module '{module}' among the games or in functions/"
            ) from None

    def blame(self, error: Exception) -> RefereeError | None:
        """A plain message for an error in a user's own function."""
        own = [
            module.__file__
            for name, module in self._modules.items()
            if module.__name__.startswith("referee_corpus.")
        ]
        return _blamed(error, own)


def _run(path: Path, name: str) -> ModuleType:
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise _blamed(error, [module.__file__]) or RefereeError(f"{path}: {error}") from None
    return module


def _blamed(error: Exception, files: list[str | None]) -> RefereeError | None:
    from traceback import extract_tb

    frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename in files]
    if not frames:
        return None
    return RefereeError(
        f"{frames[-1].filename}:{frames[-1].lineno}: {type(error).__name__}: {error}"
    )
