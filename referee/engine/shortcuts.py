"""Two loops written out for each class of event, since Python is slow to loop over functions."""

from collections.abc import Callable, Sequence
from typing import Any

from referee.engine.events import Event

Call = Callable[..., Any]

_ANY_OF = """
def written_out(deal, event):
    return {objection}
"""

_RUN = """
def written_out(deal, events, raised, trusted):
    for deal.line, event in events:
        if type(event) is not kind or raised or deal.over:
            return event
        if not trusted and ({objection} or raised):
            raised.clear()
            return event
        apply(deal, event)
"""


def any_of(judges: Sequence[Call]) -> Call:
    """A function that gives the first objection to an event."""
    return _write_out(_ANY_OF, judges)


def run_of(kind: type[Event], judges: Sequence[Call], apply: Call) -> Call:
    """A function that applies events of one kind for as long as they meet no objection and raise
    no doubt. It returns the first that it has left unheard."""
    return _write_out(_RUN, judges, kind=kind, apply=apply)


def _write_out(outline: str, judges: Sequence[Call], **names: Any) -> Call:
    named = {f"judge_{place}": judge for place, judge in enumerate(judges)}
    objection = " or ".join(f"{name}(deal, event)" for name in named) or "None"
    names |= named
    exec(outline.format(objection=objection), names)
    function: Call = names["written_out"]
    return function
