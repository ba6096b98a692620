"""The edits of the workbench. Each takes a draft and a clause's id."""

from referee.annotate.anchoring import annotation_files, annotations_of
from referee.annotate.draft import Draft, clean
from referee.annotate.layers.commenting import PARALLELS as PARALLELS
from referee.annotate.layers.commenting import link as link
from referee.annotate.layers.commenting import note as note
from referee.annotate.layers.commenting import translate as translate
from referee.annotate.layers.commenting import unlink as unlink
from referee.annotate.layers.following import follow, join_translations
from referee.annotate.layers.signing import find as find
from referee.annotate.markup import (
    DIVISIBLE,
    SUGGESTER,
    append_text,
    clause_id,
    clear_mentions,
    holder,
    insert,
    is_suggested,
    lift,
    new,
    remove,
    suggested_clause,
    unwrap,
    widened,
)
from referee.annotate.redirecting import followers
from referee.annotate.redirecting import redirect as redirect
from referee.annotate.store.tei_syntax import ASIDE as ASIDE
from referee.edition import KINDS
from referee.edition.house_rules import ID
from referee.edition.tei import TEI, XML, Element, corrected
from referee.edition.view import Position, View
from referee.errors import RefereeError
from referee.spelling import did_you_mean

# What may stand between two paragraphs, and as well inside one.
_PLACES = tuple(TEI + tag for tag in ("pb", "cb", "lb", "fw"))


def set_kind(draft: Draft, clause: str, kind: str) -> None:
    """Give a clause its kind, which also accepts it."""
    if kind not in KINDS:
        hint = did_you_mean(kind, KINDS) or f"; the kinds are {', '.join(KINDS)}"
        raise RefereeError(f"no kind of clause is called '{kind}'{hint}")
    element = draft.clause(clause)
    element.set("ana", f"#{kind}")
    element.attrib.pop("cert", "")
    element.set("resp", draft.signature())
    draft.done.append(f"accepted {clause} as {kind}")


def accept_clause(draft: Draft, clause: str) -> None:
    """Accept a suggested clause's bounds and kind."""
    if is_suggested(element := draft.clause(clause)):
        set_kind(draft, clause, element.get("ana", "").removeprefix("#"))


def split(draft: Draft, clause: str, at: str) -> str:
    """Begin a new clause at the words `at`, and give its id.

    Annotations stay with the first, but that one on a phrase goes with its words.
    """
    first = _not_a_row(draft.clause(clause), "split")
    text, at = corrected(first), clean(at)
    start = len(text) - len(at) if at and text.endswith(at) else find(text, at, clause)
    if not start:
        raise RefereeError(f"{clause} begins with these words already")
    clear_mentions(first, (start, start))
    view, end = View.corrected(first), len(text[:start].rstrip())
    if widened(view, (start, len(text)))[0] != start or widened(view, (0, end))[1] != end:
        raise RefereeError("a clause cannot begin inside a correction, or among rival readings")
    id = draft.fresh_id()
    second, stop = new("seg", type="clause", id=id), new("anchor")
    second.attrib.update({k: v for k in ("ana", "cert", "resp") if (v := first.get(k))})
    _cut(first, second, view.position(start), after=False)
    _cut(first, stop, view.position(end - 1), after=True)
    second.text, second.tail = second.tail, None
    second.extend(list(second.itersiblings()))
    # What stands between the two, such as a space or a new line, belongs to neither.
    second.tail, first.tail = first.tail, None
    for outside in reversed([stop, *stop.itersiblings()]):
        first.addnext(outside)
    remove(stop)
    draft.tree.gather()
    follow(draft, {clause: text}, [clause, id])
    draft.done.append(f"split {id} from {clause}")
    return id


def _cut(clause: Element, mark: Element, position: Position, *, after: bool) -> None:
    """Put an empty element at a place, as a child of the clause itself."""
    insert(mark, position, after=after)
    while (outer := holder(mark)) is not clause:
        if mark.getprevious() is None and not outer.text:
            outer.text, mark.tail = mark.tail, None
            outer.addprevious(mark)
        elif mark.getnext() is None and not mark.tail:
            mark.tail, outer.tail = outer.tail, None
            outer.addnext(mark)
        elif outer.tag in DIVISIBLE:
            lift(mark)
        else:
            name = str(outer.tag).removeprefix(TEI)
            raise RefereeError(f"a clause cannot begin inside what the TEI marks as <{name}>")


def merge(draft: Draft, clause: str) -> None:
    """Join the next clause to this one, even across a paragraph. Its annotations come too."""
    first, other = _not_a_row(draft.in_place(clause), "merged"), _following(draft, clause)
    second, block = _not_a_row(draft.in_place(other), "merged"), holder(first)
    for name in draft.names("annotations/rulesets/*.toml"):
        if {clause, other} <= draft.data(name).get("clauses", {}).keys():
            raise RefereeError(f"{clause} and {other} are both aligned in {name}: unalign one")
    if any(
        other in each["clauses"] for each in draft.naming(PARALLELS, "parallels", clause).values()
    ):
        raise RefereeError(f"{clause} and {other} are linked to each other: unlink them first")
    words = {clause: corrected(first), other: corrected(second)}
    join_translations(draft, clause, other)
    while holder(second) is not block:
        _absorb_next(draft, block)
    while second.getparent() is block and (following := first.getnext()) is not None:
        append_text(first, first.tail)
        first.tail, following.tail = following.tail, None
        first.append(following)
    unwrap(second)
    draft.tree.gather()
    for kind in "translations", "notes":
        joined = " ".join(filter(None, map(draft.entries(kind).get, (clause, other))))
        draft.put(kind, clause, joined)
        draft.put(kind, other, None)
    draft.put("rejected", other, None)
    follow(draft, words, [clause])
    redirect(draft, {other: clause})
    draft.done.append(f"merged {other} into {clause}")


def _following(draft: Draft, clause: str) -> str:
    key = draft.tree.after(clause) if clause in draft.tree.passages else None
    while key is not None and key not in draft.clauses():
        key = draft.tree.after(key)
    if key is None:
        raise RefereeError(f"no clause follows {clause}")
    return key


def _not_a_row(clause: Element, done: str) -> Element:
    if clause.tag == TEI + "row":
        raise RefereeError(f"{clause_id(clause)} is a table's row, which cannot be {done}")
    return clause


def _absorb_next(draft: Draft, block: Element) -> None:
    following = block.getnext()
    if following is None or following.tag not in (block.tag, TEI + "p", *_PLACES):
        raise RefereeError("clauses cannot be merged across a heading, a table or a section")
    draft.tree.open(following)
    append_text(block, block.tail or "\n")
    block.tail, following.tail = following.tail, None
    block.append(following)
    if following.tag not in _PLACES:
        unwrap(following)


def set_aside(draft: Draft, clause: str) -> None:
    """Mark words as no clause at all, such as a marginal note. They stay in the text."""
    element = draft.clause(clause)
    if found := [*map(str, annotations_of(draft, clause, annotation_files(draft)))]:
        raise RefereeError(f"{clause} has annotations: remove them first ({'; '.join(found)})")
    if followers(draft, [clause]):
        raise RefereeError(f"{clause} is the lead-in of another clause")
    signature, kind = draft.signature(), element.get("ana", "#heading")
    if element.tag == TEI + "row":
        # It stays a row of its table, and is no clause once it has no kind.
        del element.attrib["ana"]
        element.attrib.pop("cert", "")
        element.attrib.update({"role": ASIDE, "n": clause, "resp": signature})
    else:
        element.tag = TEI + "surplus"
        element.attrib.clear()
        element.attrib.update({"reason": ASIDE, "n": clause, "ana": kind, "resp": signature})
    draft.put("rejected", clause, None)
    draft.tree.gather()
    draft.done.append(f"set {clause} aside")


def restore(draft: Draft, clause: str) -> str:
    """Make the words that were set aside as `clause` a suggested clause again, and give its id."""
    if (element := draft.tree.passages.get(f"aside:{clause}")) is None:
        raise RefereeError(f"{clause} was not set aside, or now stands inside another clause")
    draft.tree.open(element)
    id = draft.fresh_id() if clause in draft.clauses() else clause
    if element.tag == TEI + "row":
        for name in "role", "n", "resp":
            element.attrib.pop(name, "")
        element.attrib.update({"ana": "#payment", "cert": "low", "resp": SUGGESTER})
    else:
        model = suggested_clause(id, element.get("ana", "#heading").removeprefix("#"))
        element.tag = model.tag
        element.attrib.clear()
        element.attrib.update(dict(model.attrib))
    draft.tree.gather()
    draft.done.append(f"restored {id}")
    return id


def rename(draft: Draft, clause: str, id: str) -> str:
    """Give a clause a telling id, everywhere in the folder. Do it before anyone cites the old."""
    element = draft.clause(clause)
    id = id if id.startswith(f"{draft.source}.") else f"{draft.source}.{id}"
    if not ID.fullmatch(id):
        raise RefereeError(f"'{id}' is not lower-case words joined by dots and hyphens")
    others = (draft.edition.source(s) for s in draft.edition.source_files if s != draft.source)
    is_here = id in draft.clauses() or f"aside:{id}" in draft.tree.passages
    if is_here or draft.is_annotated(id) or any(id in other.clauses for other in others):
        raise RefereeError(f"the id '{id}' is taken")
    element.set(XML + "id", id)
    redirect(draft, {clause: id})
    draft.tree.gather()
    draft.renamed[next((old for old, new in draft.renamed.items() if new == clause), clause)] = id
    draft.done.append(f"renamed {clause} to {id}")
    return id
