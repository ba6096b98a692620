"""Words for a reader, kept as a template and its values until they are put into a language."""

from typing import Any, Self


class Message(str):
    """`Message("{player} must follow suit", player=name)`. As a string, it is its English."""

    template: str
    values: dict[str, Any]

    def __new__(cls, template: str, /, **values: Any) -> Self:
        message = super().__new__(cls, template.format_map(values))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.template,), self.values
