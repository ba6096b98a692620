"""The edits of the workbench. Each takes a draft and a clause's id."""

import re
from collections.abc import Mapping
from itertools import product

from referee.annotate.draft import Draft, clean
from referee.annotate.layers.commenting import PARALLELS as PARALLELS
from referee.annotate.layers.commenting import link as link
from referee.annotate.layers.commenting import note as note
from referee.annotate.layers.commenting import translate as translate
from referee.annotate.layers.commenting import unlink as unlink
from referee.annotate.markup import (
    append_text,
    clause_id,
    clear_mentions,
    holder,
    is_suggested,
    new,
    suggested_clause,
    unwrap,
    widened,
    wrap,
)
from referee.edition import KINDS
from referee.edition.house_rules import ID
from referee.edition.tei import TEI, XML, Element, corrected
from referee.edition.view import View
from referee.errors import RefereeError
from referee.spelling import did_you_mean

ASIDE = "not-a-clause"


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
    """Begin a new clause at the words `at`, and give its id. Annotations stay with the first."""
    first = draft.clause(clause)
    text, at = corrected(first), clean(at)
    start = len(text) - len(at) if at and text.endswith(at) else find(text, at, clause)
    if not start:
        raise RefereeError(f"{clause} begins with these words already")
    clear_mentions(first, (start, start))
    view = View.corrected(first)
    if widened(view, (start, len(text)))[0] != start:
        raise RefereeError("a clause cannot begin in the middle of a correction")
    id = draft.fresh_id()
    second = new("seg", type="clause", id=id)
    second.attrib.update({k: v for k in ("ana", "cert", "resp") if (v := first.get(k))})
    head = new("seg")
    wrap(view, [((0, len(text[:start].rstrip())), head), ((start, len(text)), second)])
    attributes = dict(first.attrib)
    unwrap(first)
    head.attrib.update(attributes)
    draft.done.append(f"split {id} from {clause}")
    return id


def merge(draft: Draft, clause: str) -> None:
    """Join the next clause to this one, even across a paragraph. Its annotations come too."""
    first, clauses = draft.in_place(clause), draft.document.clauses
    if first is clauses[-1]:
        raise RefereeError(f"no clause follows {clause}")
    second = clauses[clauses.index(first) + 1]
    other, block = clause_id(second), holder(first)
    draft.in_place(other)
    while holder(second) is not block:
        _absorb_next(block)
    while second.getparent() is block and (following := first.getnext()) is not None:
        append_text(first, first.tail)
        first.tail, following.tail = following.tail, None
        first.append(following)
    unwrap(second)
    for kind in "translations", "notes":
        entries = draft.entries(kind)
        draft.put(kind, other, None)
        draft.put(kind, clause, " ".join(filter(None, map(entries.get, (clause, other)))))
    for name in draft.names("annotations/rulesets/*.toml"):
        if {clause, other} <= draft.data(name).get("clauses", {}).keys():
            raise RefereeError(f"{clause} and {other} are both aligned in {name}: unalign one")
    draft.put("rejected", other, None)
    redirect(draft, {other: clause})
    draft.done.append(f"merged {other} into {clause}")


def _absorb_next(block: Element) -> None:
    following = block.getnext()
    if following is None or (following.tag != block.tag and following.tag != TEI + "p"):
        raise RefereeError("clauses cannot be merged across a heading or a section")
    append_text(block, block.tail or "\n")
    block.tail, following.tail = following.tail, None
    block.append(following)
    unwrap(following)


def set_aside(draft: Draft, clause: str) -> None:
    """Mark words as no clause at all, such as a marginal note. They stay in the text."""
    element = draft.clause(clause)
    if clause in draft.annotated():
        raise RefereeError(f"{clause} has annotations: remove them first")
    if draft.document.select(f"//*[@corresp='#{clause}']"):
        raise RefereeError(f"{clause} is the lead-in of another clause")
    element.tag, kind = TEI + "surplus", element.get("ana", "#heading")
    element.attrib.clear()
    element.attrib.update({"reason": ASIDE, "n": clause, "ana": kind, "resp": draft.signature()})
    draft.done.append(f"set {clause} aside")


def restore(draft: Draft, clause: str) -> str:
    """Make the words that were set aside as `clause` a suggested clause again, and give its id."""
    path = f"//t:surplus[@reason='{ASIDE}'][not(ancestor::t:seg or ancestor::t:surplus)]"
    element = next((e for e in draft.document.select(path) if e.get("n") == clause), None)
    if element is None:
        raise RefereeError(f"{clause} was not set aside, or now stands inside another clause")
    id = draft.fresh_id() if clause in draft.clauses() else clause
    model = suggested_clause(id, element.get("ana", "#heading").removeprefix("#"))
    element.tag = model.tag
    element.attrib.clear()
    element.attrib.update(dict(model.attrib))
    draft.done.append(f"restored {id}")
    return id


def rename(draft: Draft, clause: str, id: str) -> str:
    """Give a clause a telling id, everywhere in the folder. Do it before anyone cites the old."""
    element = draft.clause(clause)
    id = id if id.startswith(f"{draft.source}.") else f"{draft.source}.{id}"
    if not ID.fullmatch(id):
        raise RefereeError(f"'{id}' is not lower-case words joined by dots and hyphens")
    if id in {*draft.clauses(), *draft.edition.clauses(), *draft.annotated()}:
        raise RefereeError(f"the id '{id}' is taken")
    element.set(XML + "id", id)
    redirect(draft, {clause: id})
    draft.done.append(f"renamed {clause} to {id}")
    return id


def redirect(draft: Draft, moves: Mapping[str, str]) -> None:
    """Make whatever names one id in the folder's stand-off files name another, all at once."""
    if not moves:
        return
    ids = "|".join(map(re.escape, moves))
    whole = re.compile(rf"(?<![\w.-])(?:{ids})(?![\w-]|\.\w)")
    quoted = re.compile(rf"""(?<=["'])(?:{ids})(?=["'])""")
    for name in draft.names("annotations/**/*.toml") + draft.names("annotations/**/*.log"):
        text = draft.read(name) or ""
        if name.startswith(("annotations/reviewed/", "annotations/anchors/")):
            # Of two entries that come to one id, the one that was there stays.
            for table, (old, new_id) in product((name.split("/")[1], "code"), moves.items()):
                entries = draft.data(name).get(table, {})
                if old in entries and new_id in entries and new_id not in moves:
                    del draft.toml(name)[table][old]
            text = draft.read(name) or ""
        pattern = quoted if name.endswith(".toml") else whole
        if (moved := pattern.sub(lambda id: moves[id[0]], text)) != text:
            draft.write(name, moved)
            if name.endswith(".toml"):
                draft.data(name)
    for element in draft.document.select("//*[@corresp]"):
        if lead_in := moves.get(element.attrib["corresp"].removeprefix("#")):
            element.set("corresp", f"#{lead_in}")
    draft.adrift = {moves.get(id, id) for id in draft.adrift}


def find(text: str, words: str, clause: str) -> int:
    """Where some words stand in a clause. They must stand there once, and whole."""
    places = [m.start() for m in re.finditer(rf"(?<!\w)(?={re.escape(words)}(?!\w))", text)]
    if not words or not places:
        raise RefereeError(f"{clause} does not say '{words}'; it says: {text}")
    if len(places) > 1:
        raise RefereeError(f"{clause} says '{words}' more than once: give more words")
    return places[0]
