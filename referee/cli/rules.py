"""referee rules"""

from collections.abc import Iterator
from pathlib import Path

import click

from referee.api.catalogue import CruxEntry, RulesetEntry, blank_prices, rulesets, standing_prices
from referee.api.library import Library
from referee.api.questions import QuestionEntry, questions
from referee.cli import _options as options
from referee.errors import RefereeError
from referee.languages import LANGUAGES
from referee.phrasebook.entries import HEADINGS, LEGEND, SHAPE, Phrasebook, phrasebook
from referee.report.layout import Layout, marked
from referee.report.text import testified


@click.command("rules")
@click.argument("id", required=False, shell_complete=options.complete_rules)
@click.option("--guide", is_flag=True, help="Print the guide that teaches the game, as Markdown.")
@click.option("--agreed", is_flag=True, help="Print a blank table of what the players may agree.")
@click.option("--from", "tariff", metavar="TARIFF", help="Fill in that table from a tariff.")
@click.option(
    "--lang", type=click.Choice(LANGUAGES), help="Give a log's words in this language, not English."
)
@options.formats("text", "json")
@options.corpus
def command(
    id: str | None,
    guide: bool,
    agreed: bool,
    tariff: str | None,
    lang: str | None,
    format: str,
    corpus: tuple[Path, ...],
) -> None:
    """List the rulesets, or give one in full."""
    library, layout = Library(corpus), options.layout()
    for flag, is_given in ("--guide", guide), ("--agreed", agreed), ("--lang", lang):
        if is_given and not id:
            raise click.UsageError(f"{flag} needs a ruleset's id")
    if guide and (agreed or lang not in (None, "en") or format != "text"):
        raise click.UsageError("--guide gives Markdown in English, and goes with no other option")
    if tariff and not agreed:
        raise click.UsageError("--from needs --agreed")
    entries = rulesets(*filter(None, [id]), corpus=library)
    entry, lang = entries[0], lang or "en"
    if guide:
        options.echo_lines(map(layout.style, _guide(library, entry["id"])))
    elif tariff:
        options.echo_lines(standing_prices(library, entry["id"], tariff, lang))
    elif agreed:
        options.echo_lines(blank_prices(library, entry["id"], lang))
    elif id and format == "json":
        book, asked = phrasebook(library, entry["id"], lang), questions(library, entry["id"])
        options.echo_json([{**entry, "phrasebook": book, "questions": asked}])
    elif id:
        options.echo_lines(_in_full(entry, library, layout))
        options.echo_lines(_on_questions(questions(library, entry["id"]), layout))
        options.echo_lines(_on_logging(phrasebook(library, entry["id"], lang), layout))
    elif format == "json":
        options.echo_json(entries)
    else:
        options.echo_lines(_listed(entries, layout))


def _guide(library: Library, id: str) -> Iterator[str]:
    from referee.guides.guide import guide_of
    from referee.guides.plain import as_text

    if not (guide := guide_of(library, id)):
        raise RefereeError(f"{id} has no guide; write one in annotations/guides/{id}.md")
    return as_text(guide)


def _listed(entries: list[RulesetEntry], layout: Layout) -> Iterator[str]:
    rows = [
        [e["id"], e["title"], e["sources"][0] if e["sources"] else "", str(len(e["cruxes"]))]
        for e in entries
    ]
    heading = ["ruleset", "title", "source", "cruxes"]
    return layout.table([heading, *rows], "<<<>", ["dim", *[""] * len(rows)])


def _in_full(entry: RulesetEntry, library: Library, layout: Layout) -> Iterator[str]:
    id, parent = entry["id"], entry["parent"]
    quote, rules = library.quoter(id), library.ruleset(id).rules
    yield layout.style(f"{entry['title']} ({id})", "bold")
    about = f"Sources: {', '.join(entry['sources'])}" + (f". Parent: {parent}" if parent else "")
    yield from layout.wrap(about, 0, "dim")
    for topic in dict.fromkeys(rule.binding.topic for rule in rules):
        yield "\n" + layout.style(topic.capitalize(), "bold")
        ids = (clause for r in rules if r.binding.topic == topic for clause in r.binding.clauses)
        for clause in map(quote, dict.fromkeys(ids)):
            yield from layout.wrap(clause["translation"] or clause["text"], 2)
            yield from layout.wrap(marked({clause["id"]: clause["status"]}), 6, "dim")
    if entry["cruxes"]:
        yield "\n" + layout.style("Cruxes", "bold")
    for crux in entry["cruxes"]:
        yield from crux_lines(crux, layout)


def _on_questions(entries: list[QuestionEntry], layout: Layout) -> Iterator[str]:
    yield "\n" + layout.style("Questions that a function can answer, with @defines", "bold")
    for module in dict.fromkeys(entry["module"] for entry in entries):
        yield from layout.wrap(f"From {module}", 2, "dim")
        for entry in (entry for entry in entries if entry["module"] == module):
            form = f"{entry['name']}({entry['takes']}) -> {entry['gives']}"
            yield from layout.wrap(form, 2, "cyan", hang=2)
            yield from layout.wrap(entry["asks"], 6)
            ids = entry["clauses"]
            said = ", ".join(ids[:3]) + f" and {len(ids) - 3} more" * (len(ids) > 3)
            yield from layout.wrap(f"Answered by {said or 'no clause'}", 6, "dim", hang=2)


def _on_logging(book: Phrasebook, layout: Layout) -> Iterator[str]:
    for part, entries in book["parts"].items():
        yield "\n" + layout.style(HEADINGS[part], "bold")
        yield from layout.wrap(f"{SHAPE} {LEGEND}", 2, "dim") if part == "lines" else ()
        for entry in entries:
            yield "  " + layout.style(entry["form"], "cyan")
            yield from layout.wrap(entry["meaning"], 6) if entry["meaning"] else ()
            if entry["also"]:
                yield from layout.wrap(f"Also: {' · '.join(entry['also'])}", 6, "dim", hang=2)
    if book["log"]:
        yield "\n" + layout.style("A whole log", "bold")
        yield from (f"  {line}".rstrip() for line in book["log"].splitlines())


def crux_lines(crux: CruxEntry, layout: Layout) -> Iterator[str]:
    yield from layout.wrap(f"{crux['id']}: {crux['question']}", 2, "cyan", hang=2)
    for name, summary in crux["readings"].items():
        default = " (default)" * (name == crux["default"])
        yield from layout.wrap(f"{name}{default}: {summary}", 6, hang=2)
        for testimony in crux["testimonies"].get(name, ()):
            yield from testified(testimony, layout, 10)
    yield from layout.wrap(crux["reason"], 6, "dim")
