"""What an imported file says of itself."""

import re
from collections.abc import Iterable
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


def language_code(said: Iterable[str]) -> str:
    """The first of some words that is a language's code, with the language in lower case."""
    codes = (re.fullmatch(r"([A-Za-z]{2,3})((-[A-Za-z0-9]{1,8})*)", each.strip()) for each in said)
    return next((code[1].lower() + code[2] for code in codes if code), "")
