"""Where what an annotation says is kept: with the source's own values, or in a signed layer."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from referee.annotate.draft import Draft
from referee.annotate.exchange.ledger import KIND, NOTE, TRANSLATION, Field, Ledger, mark
from referee.annotate.exchange.web.annotation import Annotation, Body, Target
from referee.annotate.exchange.web.selectors import Selecting, quotation_in
from referee.annotate.exchange.web.writing import LINK, MOTIVATIONS
from referee.annotate.layers import commenting, signing
from referee.edition import KINDS
from referee.edition.layers.entries import Entry, Place
from referee.errors import RefereeError

# A note needs no tag to say that it is one of these.
_USUAL = ("commenting", "highlighting", "tagging", "describing")
_TAGS = {"tagging", "classifying"}
_MATTER = attrgetter("author", "kind", "phrase", "language", "other", "name", "of")


class Taker:
    """It keeps each source's text, in which it finds what is selected."""

    def __init__(self) -> None:
        self._selecting: dict[Ledger, Selecting] = {}

    def take(self, annotation: Annotation, ledger: Ledger) -> None:
        selecting = self._selecting.setdefault(ledger, Selecting(ledger))
        if annotation.is_link:
            _link(annotation, selecting)
        elif annotation.name.startswith("layer:"):
            _entry_again(annotation, selecting)
        elif annotation.base:
            _value_again(annotation, selecting)
        else:
            _made_elsewhere(annotation.bodies, annotation.targets[0], selecting)


def _clause(target: Target, selecting: Selecting) -> str:
    """The clause that a target quotes whole. Finding the words within a longer one will not do."""
    if target.quotes:
        return selecting.whole(target.clause, quotation_in(target.quotes[0]))[0][0]
    return selecting.select(target.selectors, target.address)[0][0][0]


def _value_again(annotation: Annotation, selecting: Selecting) -> None:
    ledger, [target], others = selecting.ledger, annotation.targets, []
    for body in annotation.bodies:
        if not (field := _field(body)) or f":{field}" not in annotation.name:
            others.append(body)
        elif not body.value:
            ledger.merged.remark(f"the {field} was emptied, but that erases nothing")
        elif ledger.is_news(target.clause, field, body.value, annotation.base):
            ledger.take(_clause(target, selecting), field, body.value, annotation.base)
    if others:
        _made_elsewhere(others, target, selecting)


def _field(body: Body) -> Field | None:
    """The value of a source's own that a body could be."""
    if body.language not in ("", "en") and "classifying" not in body.purposes:
        return None
    purposes = body.purposes or ("commenting",)
    return next((field for field, name in MOTIVATIONS.items() if purposes == (name,)), None)


def _made_elsewhere(bodies: list[Body], target: Target, selecting: Selecting) -> None:
    ledger, places = selecting.ledger, selecting.select(target.selectors, target.address)
    draft = ledger.draft
    if places[1:]:
        ids = ", ".join(pieces[0][0] for pieces in places)
        ledger.merged.remark(f"its words stand in several places, and it is on each: {ids}")
    for pieces in places:
        on, signed = signing.phrase(draft, pieces), []
        id, is_whole = on[0].clause, not on[1:] and on[0].exact == on[0].words
        for body in bodies:
            field = _field(body) if is_whole and body.value and not draft.built_in else None
            if field == KIND and body.value.lower() in KINDS:
                ledger.take(id, KIND, body.value)
            elif field and _is_plain(body, field, ledger.value(id, field), bodies):
                ledger.take(id, field, body.value)
            else:
                signed.append(body)
        for entry in _entries(signed, on, is_whole=is_whole, source_language=draft.language):
            _sign(draft, entry)


def _is_plain(body: Body, field: Field, ours: str, bodies: list[Body]) -> bool:
    """What has no name, date or tag to keep may be the clause's own translation or note."""
    if body.author or body.date:
        return False
    is_free = ours in ("", body.value) and all(_TAGS.isdisjoint(each.purposes) for each in bodies)
    return field == TRANSLATION or (field == NOTE and is_free)


def _entries(
    bodies: list[Body], on: tuple[Place, ...], *, is_whole: bool, source_language: str
) -> Iterator[Entry]:
    """Each author's translations and notes. That author's tags go on the first note."""
    for author, own in groupby(sorted(bodies, key=lambda each: each.author), lambda b: b.author):
        notes, tags = [], []
        for body in own:
            entry = Entry("note", on, body.value, body.language, author=author, date=body.date)
            is_foreign = body.language not in (source_language, "mul")
            if body.value and is_whole and "describing" in body.purposes and is_foreign:
                yield entry._replace(kind="translation", language=body.language or "en")
            elif body.value and body.purposes and _TAGS.issuperset(body.purposes):
                tags.append(entry)
            else:
                notes.append(
                    entry._replace(tags=tuple(p for p in body.purposes if p not in _USUAL))
                )
        first = notes[:1] or [each._replace(text="", language="") for each in tags[:1]]
        yield from (each._replace(tags=(*each.tags, *(t.text for t in tags))) for each in first)
        yield from notes[1:]


def _sign(draft: Draft, entry: Entry) -> None:
    """A file never replaces what the same person has written here, unless it went out from it."""
    signed = entry._replace(author=entry.author or draft.who)
    for ours in signing.entries(draft, entry.clause) if entry.kind != "note" else ():
        if _MATTER(ours) == _MATTER(signed) and ours.text != entry.text:
            whose = f"{ours.author}'s {ours.kind} of {ours.clause}"
            raise RefereeError(f"{whose} is '{ours.text}', and was kept")
    signing.add(draft, entry)


def _entry_again(annotation: Annotation, selecting: Selecting) -> None:
    """A signed entry that went out from this folder, or from another."""
    ledger, [target] = selecting.ledger, annotation.targets
    draft, id = ledger.draft, annotation.name.removeprefix("layer:")
    tags = [body for body in annotation.bodies if body.value and body.purposes == ("tagging",)]
    texts = [body for body in annotation.bodies if body not in tags]
    body, *others = texts or [tags[0]._replace(value="", language="")]
    stored = draft.entries(signing.KIND).get(id)
    ours = Entry.from_table(id, stored, draft.file_of(signing.KIND)) if stored else None
    kind = "translation" if body.purposes == ("describing",) else "note"
    on = ours.on if ours else _made_on(target, selecting)
    entry = Entry(kind, on, body.value, body.language, tuple(tag.value for tag in tags))
    table = entry._replace(author=body.author or draft.who, date=body.date).to_table()
    entry = Entry.from_table(id, table | annotation.fields | {"on": table["on"]}, "the entry")
    if not ours:
        _sign(draft, entry)
    elif entry != ours:
        _revise(ours, entry, annotation.base, ledger)
    if others:
        _made_elsewhere(others, target, selecting)


def _made_on(target: Target, selecting: Selecting) -> tuple[Place, ...]:
    quote = quotation_in(target.quotes[0]) if target.quotes else None
    if quote and target.clause and not (quote.prefix or quote.suffix):
        # It keeps the words that it was made on, and so says if they have changed.
        return (Place(_clause(target, selecting), *quote),)
    pieces = selecting.select(target.selectors, target.address)[0]
    return signing.phrase(selecting.ledger.draft, pieces)


def _revise(ours: Entry, entry: Entry, base: str, ledger: Ledger) -> None:
    """The file's counts if it was changed from ours, or if its author has dated it later."""
    whose = f"{ours.author}'s {ours.kind} on {ours.clause}"
    if entry.date > ours.date or (mark(ours.text) == base and entry.date == ours.date):
        ledger.draft.put(signing.KIND, ours.id, entry.to_table())
        ledger.draft.done.append(f"changed {whose}")
    elif mark(entry.text) == base:
        ledger.merged.remark(f"{whose} is '{ours.text}' here, and was kept")
    else:
        raise RefereeError(f"{whose} has become '{ours.text}', and was kept")


def _link(annotation: Annotation, selecting: Selecting) -> None:
    draft, (first, *others) = selecting.ledger.draft, annotation.targets
    said = {LINK.get(p, ""): b.value for b in annotation.bodies for p in b.purposes if b.value}
    if "" in said or len(said) < sum(bool(body.value) for body in annotation.bodies):
        raise RefereeError(f"a link has one body for each of these purposes: {', '.join(LINK)}")
    relation, topic, note = (said.get(key, "") for key in LINK.values())
    id, author, date = _clause(first, selecting), *annotation.bodies[0][-2:]
    for target in others:
        is_here = target.address == first.address or not target.address
        other = _clause(target, selecting) if is_here else draft.edition.clause(target.clause).id
        parallels = draft.table(commenting.PARALLELS, "parallels").values()
        held = (each for each in parallels if {id, other} <= set(each.get("clauses", ())))
        ours = [tuple(each.get(key, "") for key in LINK.values()) for each in held]
        if author or draft.built_in:
            entry = Entry("link", signing.whole(draft, id), note, author=author, date=date)
            _sign(draft, entry._replace(other=other, relation=relation, topic=topic))
        elif not ours:
            commenting.link(draft, id, other, relation, topic, note)
        elif (relation, topic, note) not in ours:
            raise RefereeError(f"{id} and {other} have another parallel here, which was kept")
