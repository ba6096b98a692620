"""A change to a file as a whole, which is how an import is recorded, and every edit of 0.1.0."""

from hashlib import sha256
from typing import NamedTuple


class Patch(NamedTuple):
    """At the character `at`, `old` became `new`. `before` and `after` are the file's digests."""

    at: int
    old: str
    new: str
    before: str | None
    after: str | None

    def reversed(self) -> "Patch":
        return Patch(self.at, self.new, self.old, self.after, self.before)

    def fits(self, text: str | None) -> bool:
        return digest(text) == self.before

    def applied_to(self, text: str | None) -> str | None:
        text = text or ""
        return self.after and text[: self.at] + self.new + text[self.at + len(self.old) :]


def digest(text: str | None) -> str | None:
    return None if text is None else sha256(text.encode()).hexdigest()[:12]
