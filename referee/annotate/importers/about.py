"""What an imported file says of itself."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Credit(NamedTuple):
    """Who did what to the file. There is an `id` where its text points at them."""

    work: str
    names: list[str]
    id: str = ""


@dataclass
class About:
    """`description` has the fields of `describing.describe`, all but the title.

    `witnesses` are named by id. `notes` tell of the file's sources, and `methods` of its editing.
    """

    title: str = ""
    language: str = ""
    description: dict[str, str | list[str]] = field(default_factory=dict)
    credits: list[Credit] = field(default_factory=list)
    witnesses: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    methods: list[str] = field(default_factory=list)
