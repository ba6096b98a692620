"""A comparison or a matrix as one self-contained page, and a matrix as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import groupby

from referee.compare import wording
from referee.compare.shape import Agreement, Comparison, Difference, Matrix
from referee.edition import Edition
from referee.report.shape import Quotation
from referee.report.text import STATUSES
from referee.simulate.markup import Content, Html, page, table, tag

MOST_QUOTED = 2


def comparison_page(comparison: Comparison, edition: Edition) -> str:
    left, right = comparison["left"], comparison["right"]
    parts: list[Content] = [tag("p", wording.census(comparison))]
    for topic, differences in groupby(comparison["differences"], lambda each: each["topic"]):
        parts.append(tag("h2", topic.capitalize()))
        parts += [tag("section", _difference(each, comparison, edition)) for each in differences]
    if comparison["agreements"]:
        parts.append(tag("h2", "Where both texts attest the same rule"))
    for agreement in comparison["agreements"]:
        summary = tag("summary", tag("b", agreement["subject"]), " · ", agreement["summary"])
        parts.append(tag("details", summary, _side_by_side(agreement, comparison, edition)))
    if borrowed := comparison["borrowed"]:
        rows = ([topic, tag("small", ", ".join(ids))] for topic, ids in borrowed.items())
        parts += [tag("h2", "Borrowed"), tag("p", wording.BORROWED)]
        parts.append(table(["topic", "clauses"], rows))
    return page(f"{left['name']} against {right['name']}", parts)


def _difference(entry: Difference, comparison: Comparison, edition: Edition) -> Iterator[Content]:
    relation = tag("span.relation", wording.RELATIONS[entry["relation"]])
    yield tag("h3", entry["subject"], " ", relation)
    yield tag("p", entry["summary"], " ", tag("small", wording.hinges(entry)))
    yield _side_by_side(entry, comparison, edition)
    if entry["witness"] is None:
        yield tag("p.dim", wording.NO_WITNESS)
        return
    lines = (f"{n:>2}  {line}" for n, line in enumerate(entry["witness"].splitlines(), 1))
    yield tag("pre", "\n".join(lines))
    told = zip((comparison["left"], comparison["right"]), entry["outcomes"], strict=True)
    yield tag("div.sides", (tag("p.dim", tag("b", s["name"]), f": {words}") for s, words in told))


def _side_by_side(entry: Difference | Agreement, comparison: Comparison, edition: Edition) -> Html:
    columns = []
    for side in "left", "right":
        quoted = [comparison["clauses"][side][id] for id in entry[side]]
        name = tag("small", tag("b", comparison[side]["name"]))
        columns.append(tag("div", name, _quotations(quoted, edition)))
    return tag("div.sides", columns)


def _quotations(clauses: Sequence[Quotation], edition: Edition) -> Content:
    quoted = [_quotation(clause, edition) for clause in clauses]
    if rest := quoted[MOST_QUOTED:]:
        return [*quoted[:MOST_QUOTED], tag("details", tag("summary", f"{len(rest)} more"), rest)]
    return quoted or tag("p.dim", wording.NO_CLAUSE)


def _quotation(clause: Quotation, edition: Edition) -> Html:
    language = edition.clause(clause["id"], [clause["source"]]).language
    about = filter(None, (clause["citation"], clause["id"], STATUSES.get(clause["status"])))
    english = clause["translation"] not in ("", clause["text"])
    return tag(
        "blockquote",
        tag("p", clause["text"], lang=language),
        tag("p.english", clause["translation"]) if english else "",
        tag("small", " · ".join(about)),
    )


def matrix_page(matrix: Matrix, edition: Edition) -> str:
    heading = [f"{side['name']} ({side['date'] or 'undated'})" for side in matrix["rulesets"]]
    rows = (
        [
            row["subject"],
            *(
                tag("details", tag("summary", mark), _quotations(cell["clauses"], edition))
                if cell["clauses"]
                else mark
                for cell, mark in zip(row["cells"], map(wording.mark, row["cells"]), strict=True)
            ),
        ]
        for row in matrix["rows"]
    )
    pairs = ([str(value) for value in pair.values()] for pair in matrix["pairs"])
    return page(
        "Rulesets side by side",
        tag("p", wording.KEY, " Open a letter for its clauses."),
        table(["subject", *heading], rows),
        tag("h2", "Pair by pair"),
        table(wording.PAIRS, pairs),
    )


def matrix_csv(matrix: Matrix) -> str:
    """For each ruleset, a column with the letter and one with the clauses in English."""
    names = [side["name"] for side in matrix["rulesets"]]
    rows = [["topic", "subject", *(cell for name in names for cell in (name, f"{name} says"))]]
    for row in matrix["rows"]:
        rows.append([row["topic"], row["subject"]])
        for cell in row["cells"]:
            said = (f"{each['translation']} [{each['id']}]" for each in cell["clauses"])
            rows[-1] += [f"{cell['letter']} {cell['status']}".strip(), " ".join(said)]
    text = io.StringIO()
    # A spreadsheet would take a cell that begins with one of these for a formula.
    csv.writer(text, lineterminator="\n").writerows(
        ["'" * cell.lstrip().startswith(tuple("=+-@")) + cell for cell in row] for row in rows
    )
    return text.getvalue()
