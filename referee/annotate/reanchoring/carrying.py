"""Taking a clause's annotations from an earlier import of a text to a later one."""

from collections.abc import Iterator, Mapping

from referee.annotate.draft import Draft
from referee.annotate.editing import set_kind
from referee.annotate.layers import signing
from referee.annotate.markup import is_suggested
from referee.annotate.reanchoring.corrections import corrections_in, make_again, signed_as
from referee.annotate.reanchoring.work import RULESETS, TARIFFS
from referee.annotate.redirecting import redirect
from referee.edition.alignment import ids


def marks_on(earlier: Draft, id: str) -> list[tuple[str, str]]:
    """The work that stands in the TEI itself: an accepted kind, and corrections."""
    if id not in earlier.clauses() or id in earlier.adrift:
        return []
    clause = earlier.clause(id)
    kind = [] if is_suggested(clause) else [("kind", clause.get("ana", "").removeprefix("#"))]
    return [*kind, *(("correction", str(each)) for each in corrections_in(clause)[1])]


def copy_marks(draft: Draft, new: str, earlier: Draft, old: str) -> Iterator[str]:
    """Give `new` the kind and corrections of `old`, and tell of any that it cannot take."""
    if not (marks := dict(marks_on(earlier, old))):
        return
    clause = draft.clause(new)
    if (kind := marks.get("kind")) and is_suggested(clause):
        with signed_as(draft, earlier, earlier.clause(old).get("resp", "")):
            set_kind(draft, new, kind)
    elif kind and clause.get("ana") != f"#{kind}":
        yield f"the kind '{kind}'"
    yield from make_again(draft, new, earlier, old)


def join(draft: Draft, new: str, earlier: Draft, old: str) -> None:
    """Put the translation and note of `old` after those that `new` has."""
    for kind in "translations", "notes":
        if words := earlier.entries(kind).get(old):
            draft.set(earlier.file_of(kind), kind, old, None)
            draft.put(kind, new, f"{draft.entries(kind).get(new, '')} {words}".strip())


def carry(
    draft: Draft, earlier: Draft, moves: Mapping[str, str], settled: Mapping[str, str]
) -> None:
    """Move all that stands outside the TEI. `settled` are the moves that were made before."""
    for old, new in moves.items():
        join(draft, new, earlier, old)
        draft.set(earlier.file_of("anchors"), "anchors", old, None)
    file, places = earlier.file_of(signing.KIND), {**settled, **moves}
    entries = [e for e in signing.entries(earlier) if any(p.clause in moves for p in e.on)]
    for entry in entries:
        draft.set(file, signing.KIND, entry.id, None)
    _name_the_source(draft, earlier, moves)
    redirect(draft, moves)
    for entry in entries:
        entry = entry._replace(other=moves.get(entry.other, entry.other))
        # An entry keeps the words that it was made on. One on two clauses waits for both.
        on = tuple(each._replace(clause=places.get(each.clause, "")) for each in entry.on)
        if all(each.clause in draft.clauses() for each in on):
            draft.put(signing.KIND, entry.id, entry._replace(on=on).to_table())
        else:
            draft.set(file, signing.KIND, entry.id, entry.to_table())


def _name_the_source(draft: Draft, earlier: Draft, moves: Mapping[str, str]) -> None:
    """A ruleset cites the later source, and the earlier for as long as it uses a clause of it."""
    for name in draft.names(RULESETS):
        ruleset = draft.data(name)
        used, tariffs = set(ruleset.get("clauses", ())), ids(ruleset.get("tariffs"))
        for tariff in tariffs:
            rows = draft.data(TARIFFS.replace("*", tariff)).get("rows", ())
            used.update(row.get("clause") for row in rows)
        if used & moves.keys():
            stays = any(id in earlier.clauses() or id in earlier.adrift for id in used - {*moves})
            kept = [id for id in ids(ruleset.get("sources")) if stays or id != earlier.source]
            if (sources := list(dict.fromkeys([*kept, draft.source]))) != ruleset.get("sources"):
                draft.toml(name)["sources"] = sources
