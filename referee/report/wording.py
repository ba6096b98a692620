"""A report's words: kept as plain English beside their templates, and translated from those."""

from typing import Any

from referee.languages import Language
from referee.messages import Message, wording_of
from referee.report.shape import Report


def kept(report: Report, text: str) -> str:
    """The text as a plain string. If it was made from a template, the report notes how."""
    english = str(text)
    if isinstance(text, Message) and text.values:
        report["wording"][english] = wording_of(text)
    return english


def told(report: Report, text: str, language: Language) -> str:
    """One of the report's texts, in a language."""
    wording = report.get("wording", {}).get(text)
    return language.render(wording) if wording else language.say(text)


def translated(report: Report, language: Language) -> Report:
    """Only what people read changes. Moves and dues stay as a log would write them."""

    def with_told(item: Any, field: str) -> Any:
        return {**item, field: told(report, item[field], language)}

    if not language.translations:
        return report
    own = report.copy()
    own["findings"] = [with_told(finding, "message") for finding in report["findings"]]
    own["deals"] = [with_told(deal, "caption") for deal in report["deals"]]
    own["unchecked"] = [told(report, part, language) for part in report["unchecked"]]
    if "steps" in report:
        own["steps"] = [with_told(step, "narration") for step in report["steps"]]
    return own
