"""Words for a reader, kept as a template and its values until they are put into a language."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from string import Formatter
from typing import Any, Self, TypedDict, TypeVar

Text = TypeVar("Text", bound=str)
# What fills each hole or, in a list, the parts between which the template stands.
Values = dict[str, Any] | list[Any]


class Message(str):
    """`Message("{player} must follow suit", player=name)`. As a string, it is its English.

    A value that is a message or a suit is translated in its turn, and no other is. The value
    called `count` chooses among a translation's plural forms, and one called `agreed_…` is put
    into the words of a log's `agreed:` line. With no values, the text is taken as it stands.
    """

    __slots__ = ("template", "values")
    template: str
    values: Values

    def __new__(cls, template: str, /, **values: object) -> Self:
        if not values and isinstance(template, cls):
            return template
        return cls._of(template, values)

    @classmethod
    def _of(cls, template: str, values: Values) -> Self:
        message = str.__new__(cls, filled(template, values))
        message.template, message.values = str(template), values
        return message

    def __reduce__(self) -> tuple[object, tuple[str, Values]]:
        return self._of, (self.template, self.values)


def plural(one: str, several: str, /, **values: object) -> Message:
    """A message whose English depends on its `count`."""
    return Message(one if values["count"] == 1 else several, **values)


def joined(separator: str, parts: Iterable[str]) -> Message:
    """As `separator.join(parts)`, but each part is kept as a value."""
    return Message._of(separator, list(parts))


def translatable(text: Text) -> Text:
    """Marks for the catalogues a plain string that is made into a message elsewhere."""
    return text


def message_of(error: Exception) -> Message:
    """What `str(error)` says, without the loss of its template."""
    return Message(next((each for each in error.args if isinstance(each, Message)), str(error)))


def filled(template: str, values: Values) -> str:
    if isinstance(values, list):
        return template.join(values)
    if not values:
        return template
    holes(template)
    return template.format_map(values)


@lru_cache(maxsize=2048)
def holes(template: str) -> frozenset[str]:
    """A hole is a bare name, so that no template can reach into a value. ValueError otherwise."""
    found = [hole for _, *hole in Formatter().parse(template) if hole[0] is not None]
    if any(not str(name).isidentifier() or spec or conversion for name, spec, conversion in found):
        raise ValueError(f"a hole is a name alone, such as {{player}}, unlike one in '{template}'")
    return frozenset(str(name) for name, _, _ in found)


class Wording(TypedDict):
    """A message as plain data. Each value is a string, or a wording in its turn."""

    template: str
    values: Values


def wording_of(message: Message) -> Wording:
    values = message.values
    if isinstance(values, list):
        return {"template": message.template, "values": [*map(_plain, values)]}
    return {"template": message.template, "values": {k: _plain(v) for k, v in values.items()}}


def _plain(value: object) -> str | Wording:
    if type(value) is str:
        return value
    if isinstance(value, Message):
        return wording_of(value)
    return wording_of(Message(value)) if isinstance(value, StrEnum) else str(value)
