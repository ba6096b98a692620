"""Assembles a ruleset, runs it over events and lists legal moves. Knows no game.

These are the names that a game's state and its clause functions are written with.
"""

from referee.engine.deal import FAULT, NEXT_DEALER, SETTLEMENT, STAKES, Deal, Fault
from referee.engine.events import Act, Event, Header, Incident, Move, Unreadable, Words, written
from referee.engine.roles import (
    Breach,
    Caution,
    Dues,
    Gap,
    Moment,
    Question,
    Remark,
    Unpriced,
    defines,
    judges,
    pays,
    permits,
)
from referee.messages import Message
from referee.table.counters import POOL, Amount, Payment, Score

__all__ = [
    "FAULT",
    "NEXT_DEALER",
    "POOL",
    "SETTLEMENT",
    "STAKES",
    "Act",
    "Amount",
    "Breach",
    "Caution",
    "Deal",
    "Dues",
    "Event",
    "Fault",
    "Gap",
    "Header",
    "Incident",
    "Message",
    "Moment",
    "Move",
    "Payment",
    "Question",
    "Remark",
    "Score",
    "Unpriced",
    "Unreadable",
    "Words",
    "defines",
    "judges",
    "pays",
    "permits",
    "written",
]
