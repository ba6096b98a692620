"""Putting messages into a language, which is the last thing done to them."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from referee.errors import RefereeError
from referee.messages import Message, Wording, filled, wording_of

LANGUAGES = ("en", "fr", "ru")


class Language(NamedTuple):
    """`translations` gives an English template's translation, for a `count` if there is one.

    `price` puts the words of an `agreed:` line as a log in this language has them.
    """

    code: str
    translations: Mapping[str, Callable[[str | None], str]]
    price: Callable[[str], str] = str

    def say(self, template: str, /, **values: object) -> str:
        """A message in this language. A plain string with no values is looked up whole."""
        message = Message(template, **values)
        return self.render(wording_of(message)) if self.translations else str(message)

    def render(self, wording: Wording | str) -> str:
        """A sentence that has no translation stays English throughout."""
        if isinstance(wording, str):
            return wording
        template, values = wording["template"], wording["values"]
        if isinstance(values, list):
            return self.say(template).join(map(self.render, values))
        if not (translation := self.translations.get(template)):
            return filled(template, {name: ENGLISH.render(v) for name, v in values.items()})
        own = {name: self.render(value) for name, value in values.items()}
        own |= {name: self.price(text) for name, text in own.items() if name.startswith("agreed_")}
        return filled(translation(own.get("count")), own)


ENGLISH = Language("en", {})


def language_of(code: str, folders: Iterable[Path] = (), games: Iterable[str] = ()) -> Language:
    """Users' `folders` have the first word, then the packages of these `games`, then the rest."""
    if code == ENGLISH.code:
        return ENGLISH
    if code not in LANGUAGES:
        raise RefereeError(f"the language is en, fr or ru, not '{code}'")
    from referee.catalogues import translations

    return Language(code, translations(code, folders, games))
