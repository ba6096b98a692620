"""Whether an entry is still on the words that it was made on, and how it is put to a reader."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, Self

from referee.edition.layers.entries import Entry, Place
from referee.edition.tei import TEI, Element, adopted, corrected, original
from referee.edition.view import View


class Correction(NamedTuple):
    """The editors `read` some words, from `start` in the clause, where the `seed` has others."""

    start: int
    read: str
    seed: str


class Wording(NamedTuple):
    """A clause as it is today, without its lead-in. An entry is held against this."""

    words: str
    translation: str
    corrections: list[Correction]

    @classmethod
    def of(cls, clause: Element, translation: str) -> Self:
        view, corrections = View.corrected(clause), []
        for choice in filter(len, clause.iter(TEI + "choice")):
            if (read := adopted(choice)).tag == TEI + "corr" and (span := view.span(read)):
                corrections.append(Correction(span[0], corrected(read), original(choice)))
        return cls(view.text, " ".join(translation.split()), corrections)

    def checked_by(self, mark: Entry) -> Correction | None:
        """A mark on a correction outlasts a change elsewhere in the clause."""
        found = mark.on[0].start_in(self.words), mark.phrase, mark.text
        return next((each for each in self.corrections if each == found), None)


def is_outdated(entry: Entry, wording: Callable[[str], Wording | None]) -> bool:
    now = wording(entry.clause)
    if now and entry.of == "correction":
        return not now.checked_by(entry)
    if now and entry.of == "translation" and entry.text != now.translation:
        return True
    return any(not (now := wording(at.clause)) or now.words != at.words for at in entry.on)


class Signed(NamedTuple):
    """An entry as it is shown. One that was written by hand may have no author but its folder."""

    entry: Entry
    folder: str
    outdated: bool = False
    withheld: bool = False

    @property
    def signature(self) -> str:
        parts = self.entry.author, f"folder {self.folder}", self.entry.date
        return " · ".join(filter(None, parts))

    @property
    def title(self) -> str:
        """It leads up to the phrase or the other clause, if there is one."""
        entry = self.entry
        match entry.kind:
            case "translation":
                return f"Translation into {language_name(entry.language)}"
            case "note":
                name = "Note" if entry.text or self.withheld else "Highlight"
                return f"{name} on" if entry.phrase else name
            case "correction" if entry.phrase:
                return "Correction of"
            case "link":
                return "The same as" if entry.relation == "same" else "Differs from"
            case "reading":
                return f"Reading {entry.crux}={entry.name}"
            case "check":
                return f"{entry.of.capitalize()} checked"
        return entry.kind.capitalize()

    @property
    def says(self) -> str:
        """What follows the title, and the phrase if there is one."""
        entry = self.entry
        if self.withheld:
            return "Its words are withheld, with the text."
        if entry.kind == "correction":
            return f"Read “{entry.text}”." if entry.text else "Leave these words out."
        if entry.kind == "check":
            return f"The seed has “{entry.text}”." if entry.of == "correction" else ""
        return ": ".join(filter(None, (entry.topic, entry.text)))

    @property
    def remarks(self) -> list[str]:
        entry, remarks = self.entry, []
        if entry.evidence:
            remarks.append(f"Evidence: {entry.evidence}")
        if entry.tags:
            remarks.append(f"Tags: {', '.join(entry.tags)}")
        if entry.kind == "reading":
            remarks.append(_how_it_runs(entry))
        return remarks

    @property
    def warning(self) -> str:
        entry = self.entry
        if not self.outdated:
            return ""
        if entry.kind == "check":
            was = f" The translation was: “{entry.text}”" * (entry.of == "translation")
            warning = "What was checked has changed since, so this mark does not count."
        else:
            was = f" They were: “{' '.join(place.words for place in entry.on)}”"
            warning = "Made on words that have changed since."
        return warning + was * (not self.withheld)

    def without_words(self) -> "Signed":
        """Whatever a person typed may quote the text, so only who did what is left."""
        on = tuple(place._replace(prefix="", exact="", suffix="") for place in self.entry.on)
        entry = self.entry._replace(on=on, text="", tags=(), evidence="", topic="")
        return self._replace(entry=entry, withheld=True)

    def to_json(self) -> dict[str, Any]:
        entry = self.entry
        return entry._asdict() | {
            "on": [place._asdict() for place in entry.on],
            "tags": list(entry.tags),
            "phrase": entry.phrase,
            "runs": bool(entry.like),
            "folder": self.folder,
            "outdated": self.outdated,
            "withheld": self.withheld,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        entry = Entry(**{key: data[key] for key in Entry._fields})
        on = tuple(Place(**place) for place in data["on"])
        return cls(entry._replace(on=on), data["folder"], data["outdated"], data["withheld"])


def _how_it_runs(reading: Entry) -> str:
    if not reading.like:
        return "It is in words alone, and does not run."
    figures = "".join(
        f", with {name} = {json.dumps(value, ensure_ascii=False, default=str)} in {clause}"
        for clause, values in reading.figures.items()
        for name, value in values.items()
    )
    asked = f"--rules {reading.ruleset} --reading {reading.crux}={reading.name}"
    return f"It runs as {reading.like} does{figures}, but only if asked for: {asked}"


def language_name(code: str) -> str:
    from babel import Locale

    name = Locale("en").languages.get(code.partition("-")[0])
    return f"{name} ({code})" if name and "-" in code else str(name or code)
