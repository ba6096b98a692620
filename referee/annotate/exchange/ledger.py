"""The values of one source as they go out, and the rule by which they may come back."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from referee.annotate.draft import Draft, Quotation, clean
from referee.annotate.editing import set_kind
from referee.annotate.layers import commenting, signing
from referee.annotate.markup import is_suggested
from referee.annotate.reanchoring.differences import in_words
from referee.annotate.reanchoring.finding import Finder, in_context
from referee.annotate.store import digest
from referee.annotate.store.pieces import ids_in
from referee.edition.layers.entries import LANGUAGE, Entry
from referee.errors import RefereeError


class Field(NamedTuple):
    """A clause's `kind`, `translation` or `note`. A translation with no language is English."""

    name: str
    language: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.language})" if self.language else self.name


KIND, TRANSLATION, NOTE = FIELDS = Field("kind"), Field("translation"), Field("note")


@dataclass
class Merged:
    """What became of a file. A remark is of something taken in, or left, that is no fault."""

    done: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    encoding: str = "utf-8"
    place: str = ""
    # Who has signed the values that have no author of their own, if any went into a layer.
    signer: str = ""

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """A refusal within the block is listed, and the rest of the file goes on."""
        outer, self.place = self.place, place
        try:
            yield
        except RefereeError as error:
            self.refused.append(f"{place}: {error}")
        finally:
            self.place = outer

    def remark(self, words: str) -> None:
        self.remarks.append(f"{self.place}: {words}")


class Arrival(NamedTuple):
    """A row or an annotation. Its source is told by its `address`, or else by its `clause`."""

    place: str
    address: str
    clause: str
    take: Callable[["Ledger"], None]


def mark(value: str) -> str:
    """What a value was when it went out, so that it is known on its return who has changed it."""
    return (digest(value) or "")[:6]


def language_of(code: str) -> str:
    """A code as layers hold it, or nothing for English."""
    primary, *rest = code.strip().replace("_", "-").split("-")
    rest = [part.upper() if len(part) == 2 else part for part in rest]
    if not LANGUAGE.fullmatch(usual := "-".join([primary.lower(), *rest])):
        raise RefereeError(f"'{code}' is no code of a language, such as de or pt-BR")
    return "" if primary.lower() == "en" else usual


class Ledger:
    def __init__(self, draft: Draft, merged: Merged | None = None) -> None:
        self.draft, self.merged = draft, merged or Merged()
        self.quotations = in_context(draft)

    @cached_property
    def finder(self) -> Finder:
        return Finder(self.quotations)

    def locate(self, id: str, quoted: Quotation | None) -> str:
        """The clause that has these words for certain, or with no words the one of this id."""
        if quoted and (id not in self.quotations or self.quotations[id].exact != quoted.exact):
            found, candidates, doubt = self.finder.find(quoted, id)
            if not found:
                likeliest = f" {candidates[0]} is the likeliest, but" if candidates else ""
                raise RefereeError(f"no clause is certainly '{quoted.exact}':{likeliest} {doubt}")
            id, words = found, self.quotations[found].exact
            if differs := in_words(quoted.exact, words):
                self.merged.remark(f"matched to {id}, in which {differs}")
        self.draft.clause(id)
        return id

    def is_signed(self, field: Field) -> bool:
        return field != KIND and (self.draft.built_in or bool(field.language))

    def value(self, id: str, field: Field) -> str:
        """What the folder has. In a layer, that is what the draft's author has."""
        if id in self.draft.adrift and field != KIND:
            return ""  # it was made on other words
        if self.is_signed(field):
            own = signing.own(self.draft, self._entry(id, field))
            return own.text if own else ""
        if field != KIND:
            return clean(self.draft.entries(f"{field.name}s").get(id, ""))
        clause = self.draft.clause(id)
        is_ours = not self.draft.built_in and not is_suggested(clause)
        return clause.get("ana", "").removeprefix("#") if is_ours else ""

    def is_news(self, id: str, field: Field, value: str, base: str) -> bool:
        """What went out and came back the same is news only to a folder that has none of it."""
        if mark(value) != base:
            return True
        if id not in self.quotations:
            # A clause of this source that was renamed or merged took its values with it.
            is_kept = id.startswith(f"{self.draft.source}.")
            return not (is_kept and (field == KIND or value in self._all_words))
        if self.is_signed(field) and any(e.text == value for e in signing.entries(self.draft, id)):
            return False
        if (ours := self.value(id, field)) not in ("", value):
            self.merged.remark(f"the {field} of {id} is '{ours}' here, and was kept")
        kind = signing.KIND if self.is_signed(field) else f"{field.name}s"
        if not ours and (self.draft.file_of(kind), id) in self._taken_out:
            self.merged.remark(f"the {field} of {id} has been taken out here, and stays out")
            return False
        return not ours

    def take(self, id: str, field: Field, value: str, base: str = "") -> None:
        """Set a value, unless the folder's has changed too since it went out as `base`."""
        ours, value = self.value(id, field), value.lower() if field == KIND else value
        if ours == value or (ours and mark(value) == base):
            return
        if ours and mark(ours) != base:
            raise RefereeError(f"the {field} of {id} has become '{ours}', and was kept")
        if field == TRANSLATION and len(re.findall("[а-яА-Я]", value)) * 2 > len(value):
            self.merged.remark("this was taken for English, since no language was given")
        if self.is_signed(field):
            self.merged.signer = self.draft.who
        if field == NOTE:
            commenting.note(self.draft, id, value)
        elif field != KIND:
            commenting.translate(self.draft, id, value, field.language or "en")
        elif self.draft.built_in:
            raise RefereeError(f"{id} is built in, and its kind cannot be changed")
        else:
            set_kind(self.draft, id, value)

    def _entry(self, id: str, field: Field) -> Entry:
        language = field.language or ("en" if field == TRANSLATION else "")
        return Entry(field.name, signing.whole(self.draft, id), language=language)

    @cached_property
    def _taken_out(self) -> set[tuple[str, str]]:
        """Each file and clause that has lost an entry, but by an undo."""
        return {
            (name, id)
            for step in self.draft.history.since(0)
            for name, changes in ({} if step.step == "undo" else step.changes).items()
            for old, new, _ in changes
            for key in old.keys() - new.keys()
            for id in ids_in(key, old[key])
        }

    @cached_property
    def _all_words(self) -> str:
        plain = (self.draft.entries(kind).values() for kind in ("translations", "notes"))
        signed = (entry.text for entry in signing.entries(self.draft))
        return "\n".join([*(clean(words) for each in plain for words in each), *signed])
