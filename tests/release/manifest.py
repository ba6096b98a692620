"""All that a program may rely on in the referee that is imported.

A name is `module:name` or `module:Class.member`. Parameters are written as in Python, with a bare
`=` for a default.
"""

import ast
import importlib
import inspect
import pkgutil
import re
import tomllib
import typing
from functools import cache, reduce
from itertools import combinations

import click
from click.testing import CliRunner

import referee
from referee import cli
from referee.edition import Edition
from referee.edition.apparatus import glossary
from referee.engine import Deal, Event, Moment, Question

PACKAGES = ("referee", "referee.audit", "referee.compare", "referee.engine", "referee.publish")
# What the manual names in its prose. Its import lines are found by themselves.
IN_PROSE = (
    *(f"referee.edition.apparatus:{name}" for name in ("parallels", "notes", "summaries")),
    "referee.edition.export:to_json",
    "referee.edition.house_rules:problems",
    "referee.edition:Edition.clauses",
    "referee.edition:Edition.to_json",
    "referee:Library.edition",
    "referee.games.common.cards:CardDeal",
    "referee.games.common.tricks:TrickDeal",
    "referee.table.cards:Card",
    "referee.table.cards:Cards",
    "referee.table.cards:Suit",
    "referee.table.hands:Hands.may_hold",
)
# Public by their spelling, but no part of a deal that the manual describes.
MACHINERY = {"cited", "doubts", "rules"}


def of(checkout):
    bound = _bound(checkout)
    names = sorted({*_exported(), *_imported_in_manual(checkout), *IN_PROSE, *bound, *_occasions()})
    states = [name for name in names if _is_a(find(name), Deal)]
    return {
        "names": _by_module({name: _call(name, name in bound) for name in names}),
        "states": _states(states, checkout),
        "routes": _routes(),
        "addresses": _addresses(checkout),
        **{section: make(checkout) for section, make in LISTS.items()},
    }


def find(name):
    module, _, path = name.partition(":")
    return reduce(member, path.split("."), importlib.import_module(module))


def member(owner, name):
    """None for an attribute that only an instance has."""
    if isinstance(owner, type) and not hasattr(owner, name) and name in _attributes(owner):
        return None
    return getattr(owner, name)


def parameters(function, by_place=False):
    """`by_place` is for those whose callers never name the positional ones."""
    words, positional = [], 0
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        words.append(stars + each.name + "=" * (each.default is not each.empty))
        positional += each.kind <= each.POSITIONAL_OR_KEYWORD
    if by_place and positional:
        words.insert(positional, "/")
    return f"({', '.join(words)})"


def _call(name, is_bound):
    value = find(name)
    # Only the referee makes a state, and only the reader a card.
    is_made_by_users = isinstance(value, type) and not (
        issubclass(value, Deal | dict | Exception) or name.startswith("referee.table")
    )
    if inspect.isfunction(value) or is_made_by_users:
        return parameters(value, by_place=is_bound)
    return ""


def _by_module(calls):
    modules = {}
    for name, call in calls.items():
        module, _, path = name.partition(":")
        modules.setdefault(module, []).append(path + call)
    return modules


def _is_a(value, kind):
    return isinstance(value, type) and issubclass(value, kind)


def _modules(package):
    found = pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}.")
    return [importlib.import_module(each.name) for each in found]


def _exported():
    for package in PACKAGES:
        yield from (f"{package}:{name}" for name in importlib.import_module(package).__all__)


def _imported_in_manual(checkout):
    for page in checkout.glob("site/docs/**/*.md"):
        lines = re.findall(r"(?m)^from (referee\S*) import ([\w, ]+)", page.read_text("utf-8"))
        yield from (f"{module}:{name.strip()}" for module, ns in lines for name in ns.split(","))


def _bound(checkout):
    files = checkout.glob("annotations/rulesets/**/*.toml")
    text = "\n".join(file.read_text("utf-8") for file in files)
    return {
        f"referee.games.{name}" for name in re.findall(r'(?:function|game) = "(\S+:\w+)"', text)
    }


def _occasions():
    """The events, questions and moments of the games, each in the module that declares it."""
    for module in _modules("referee.games"):
        for node in ast.parse(inspect.getsource(module)).body:
            name = node.targets[0] if isinstance(node, ast.Assign) else node
            name = getattr(name, "id", getattr(name, "name", ""))
            value = getattr(module, name, None)
            if isinstance(value, Question | Moment) or _is_a(value, Event):
                yield f"{module.__name__}:{name}"


@cache
def _attributes(kind):
    own = (base for base in kind.__mro__ if base.__module__.startswith("referee"))
    nodes = (node for base in own for node in ast.walk(ast.parse(inspect.getsource(base))))
    return {*dir(kind)} | {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    }


def _states(names, checkout):
    """Each with the members that the manual names or that the games use, but for those that it
    has from another of these states."""
    page = (checkout / "site/docs/adding-a-game.md").read_text("utf-8")
    code = "\n".join(path.read_text("utf-8") for path in checkout.glob("referee/games/**/*.py"))
    used = {*re.findall(r"`(?:deal\.)?(\w+)", page), *re.findall(r"\bdeal\.(\w+)", code)}
    used |= {*re.findall(r"def ((?:on|unfold)_\w+)", code)}
    # What the games call or override of the three states to extend, a user's state may too.
    inherited = re.findall(r"(?:self\.|def |^    (?=\w+ =))(\w+)", code, re.MULTILINE)
    used |= {*inherited} & _attributes(find("referee.games.common.tricks:TrickDeal"))
    used = {word for word in used if word[0] != "_"} - MACHINERY
    states = {}
    for name in names:
        state = find(name)
        bases = [other for other in names if other != name and issubclass(state, find(other))]
        own = (used & _attributes(state)).difference(*(_attributes(find(b)) for b in bases))
        members = {each: member(state, each) for each in sorted(own)}
        states[name] = {
            "bases": bases,
            "members": [
                each + (parameters(value, by_place=True) if inspect.isfunction(value) else "")
                for each, value in members.items()
            ],
        }
    return states


def _routes():
    """What a request to each of the workbench's routes may give, beside its source."""
    tables = (
        getattr(module, table, {})
        for module in _modules("referee.annotate")
        for table in ("EDITS", "QUERIES")
    )
    return {f"/api/{name}": [] for name in ("page", "undo", "redo")} | {
        f"/api/{name}": list(inspect.signature(function).parameters)[1:]
        for table in tables
        for name, function in table.items()
    }


def _addresses(checkout):
    """The site's pages that last, with their anchors. Those of a source are its `clauses`."""
    rulesets = {entry["id"]: entry for entry in referee.rulesets()}

    def lineage(id):
        return [id, *lineage(rulesets[id]["parent"])] if rulesets[id]["parent"] else [id]

    def poses(id, crux):
        return crux not in rulesets.get(rulesets[id]["parent"], {}).get("cruxes", ())

    pairs = combinations(sorted(rulesets, key=lambda id: len(lineage(id))), 2)
    return {
        **{f"{page.stem}.html": [] for page in sorted(checkout.glob("site/docs/*.md"))},
        **{f"games/{id}.html": [] for id in rulesets},
        **{f"compare/{a}--{b}.html": [] for a, b in pairs if lineage(a)[-1] == lineage(b)[-1]},
        "cruxes.html": [
            f"{id}.{crux['id']}"
            for id, entry in rulesets.items()
            for crux in entry["cruxes"]
            if poses(id, crux)
        ],
        "glossary.html": list(glossary(Edition())),
    }


# Each of the rest maps some keys to lists of words, and a later release may only add to both.


def commands(checkout, command=cli.referee, name="referee", parent=None):
    """Options, with their choices, and arguments by their place."""
    context, words = click.Context(command, parent, **command.context_settings), []
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.get_params(context):
        flags = [f"#{arguments.index(each) + 1}"] if each in arguments else each.opts
        words += [*flags, *each.secondary_opts]
        words += [f"{flags[0]}={choice}" for choice in getattr(each.type, "choices", ())]
    found = {name: sorted(words)}
    for each in command.list_commands(context) if isinstance(command, click.Group) else ():
        found |= commands(checkout, command.get_command(context, each), f"{name} {each}", context)
    return found


def fields(checkout):
    """Of each public function's result, and of the public records."""
    found, shared = {}, {}
    for name in _exported():
        value = find(name)
        if inspect.isfunction(value) and not name.startswith("referee.engine"):
            value = typing.get_type_hints(value).get("return")
        if paths := list(dict.fromkeys(_fields(value))):
            found[name] = shared.setdefault(tuple(paths), paths)  # YAML then writes it once.
    return found


def _fields(kind):
    if typing.is_typeddict(kind):
        for key, value in typing.get_type_hints(kind).items():
            yield key
            yield from (f"{key}.{path}" for path in _fields(value))
    yield from getattr(kind, "_fields", ())
    for each in typing.get_args(kind):
        yield from _fields(each)


def clauses(checkout):
    return {source.id: list(source.clauses) for source in Edition().sources()}


def readings(checkout):
    """A star marks the default."""
    return {
        entry["id"]: [
            f"{crux['id']}={choice}" + "*" * (choice == crux["default"])
            for crux in entry["cruxes"]
            for choice in crux["choices"]
        ]
        for entry in referee.rulesets()
    }


def agreed(checkout):
    ids = (entry["id"] for entry in referee.rulesets())
    tables = {id: CliRunner().invoke(cli.referee, ["rules", id, "--agreed"]).stdout for id in ids}
    return {id: re.findall(r"(?m)^agreed: (.+) =", table) for id, table in tables.items()}


def installs(checkout):
    project = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]
    return {"extras": list(project["optional-dependencies"]), "scripts": list(project["scripts"])}


LISTS = {make.__name__: make for make in (commands, fields, clauses, readings, agreed, installs)}
