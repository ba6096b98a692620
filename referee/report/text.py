"""The report for people: findings as a compiler gives them, then the settlement."""

from collections.abc import Iterator
from itertools import groupby

from referee.report.layout import Layout, listing, marked
from referee.report.quoting import Quoter
from referee.report.settlement import reckoning, running_table, who_owes_whom
from referee.report.shape import Finding, Quotation, Report

COLOURS = {
    **dict.fromkeys(("illegal", "unreadable", "breach"), "red"),
    **dict.fromkeys(("undetermined", "gap", "warning"), "yellow"),
    "legal": "green",
}
STATUSES = {
    "restored": "restored from damaged text",
    "implied": "implied, in the editors' words",
    "borrowed": "borrowed from another source",
    "supplied": "supplied by the editors",
}
MOST_MOVES_SHOWN = 14


def as_text(report: Report, quote: Quoter | None, layout: Layout, counters: str = "") -> str:
    """`quote` is None for a game whose ruleset is not known."""
    blocks = [_heading(report, layout)]
    if quote and "steps" in report:
        blocks.append(_steps(report, layout))
    blocks += [_finding(report["file"], finding, layout) for finding in report["findings"]]
    if quote and (report["payments"] or report.get("scores")):
        blocks.append(reckoning(report, quote, layout, counters))
        blocks.append(running_table(report, layout))
        blocks.append(who_owes_whom(report, layout))
    if quote and "steps" in report:
        blocks += [quotation(quote(id), layout, 2) for id in report["cited"]]
    blocks.append(_verdict(report, layout))
    return "\n\n".join(filter(None, ("\n".join(block) for block in blocks))) + "\n"


def _heading(report: Report, layout: Layout) -> Iterator[str]:
    if report["title"]:
        yield from layout.wrap(report["title"], 0, "bold")
    if report["players"]:
        notes = (f"{key}: {value}" for key, value in report["notes"].items())
        about = [f"{listing(report['players'])} play {report['rules']}", *notes]
        yield from layout.wrap(" · ".join(about), 0, "dim")


def _finding(file: str, finding: Finding, layout: Layout) -> Iterator[str]:
    kind, line = finding["kind"], finding["line"]
    place, label = (
        layout.style(f"{file}:{line}:", "bold"),
        layout.style(f"{kind}:", "bold", COLOURS[kind]),
    )
    yield f"{place} {label} {layout.style(finding['message'])}"
    # A gap or remark at the settlement belongs to the deal, and not to its last line.
    if finding["written"] and (kind == "breach" or not finding["clauses"]):
        yield layout.style(f"{line:>5} │ ", "dim") + layout.style(finding["written"][:200])
    # The deciding clause in full and, where it is the editors', the source's words beside it.
    clauses = finding["clauses"]
    own = [clause for clause in clauses if clause["status"] in ("stated", "restored")]
    quoted = [clause for clause in clauses if clause is clauses[0] or [clause] == own[:1]]
    for clause in quoted:
        yield from quotation(clause, layout, 8)
    if rest := {clause["id"]: clause["status"] for clause in clauses if clause not in quoted}:
        yield from layout.wrap(f"See also {marked(rest)}", 8, "dim", hang=2)
    if finding["instead"]:
        yield from layout.wrap(
            f"Legal here: {moves_in_brief(finding['instead'])}", 8, "green", hang=2
        )


def quotation(clause: Quotation, layout: Layout, indent: int) -> Iterator[str]:
    if clause["translation"] in ("", clause["text"]) and clause["status"] != "stated":
        yield from layout.wrap(f"[{clause['text']}]", indent, hang=1)
    else:
        yield from layout.quote(clause["text"], clause["translation"], indent)
    about = (f"— {clause['citation']}", clause["id"], STATUSES.get(clause["status"]))
    yield from layout.wrap(" · ".join(filter(None, about)), indent + 2, "dim", hang=2)


def moves_in_brief(moves: list[str]) -> str:
    """Moves that differ only in their last word, as one phrase."""
    phrases = []
    for start, group in groupby(moves, lambda move: move.rpartition(" ")[0]):
        endings = [move.rpartition(" ")[2] for move in group]
        phrases.append(f"{start} {listing(endings, 'or')}")
    more = len(phrases) - MOST_MOVES_SHOWN
    return "; ".join(phrases[:MOST_MOVES_SHOWN]) + (f"; and {more} more" if more > 0 else "")


def _steps(report: Report, layout: Layout) -> Iterator[str]:
    for step in report["steps"]:
        yield layout.style(f"{step['line']:>5} │ ", "dim") + layout.style(step["event"], "bold")
        for told in (*step["narration"].splitlines(), *step["dues"]):
            yield " " * 10 + layout.style(told)
        yield from layout.wrap(
            marked({id: report["cited"][id] for id in step["clauses"]}), 10, "dim"
        )


def _verdict(report: Report, layout: Layout) -> Iterator[str]:
    verdict = report["verdict"]
    breaches = sum(finding["kind"] == "breach" for finding in report["findings"])
    remarks = [f"{breaches} breach{'es' * (breaches > 1)}"] if breaches else []
    if not report["complete"] and verdict != "unreadable":
        unfinished = [str(deal["deal"]) for deal in report["deals"] if not deal["complete"]]
        remarks.append(f"deal {listing(unfinished)} unfinished, so not settled")
    if report["unchecked"]:
        remarks.append(f"not checked: {listing(report['unchecked'])}")
    place = layout.style(f"{report['file']}:{report['line']}:", "bold")
    beside = layout.style(f" ({'; '.join(remarks)})" if remarks else "")
    yield f"{place} {layout.style(verdict, 'bold', COLOURS[verdict])}{beside}"
    for key in report["needs"]:
        yield "  " + layout.style(f"To settle it, add to the log:  agreed: {key} = N", "yellow")
    if readings := [f"{each['crux']}={each['reading']}" for each in report["rests_on"]]:
        yield from layout.wrap(f"Rests on the readings {', '.join(readings)}", 2, "dim", hang=2)
