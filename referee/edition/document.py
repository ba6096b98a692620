"""One TEI file of an edition as a tree, and the pointers in it."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Self, cast
from urllib.parse import unquote, urlsplit

from lxml import etree

from referee.edition.tei import TEI, XML, Element, clauses_in, parse

POINTERS = ("ana", "corresp", "next", "prev", "ref", "resp", "sameAs", "scheme", "source", "target")
# These may name a file, or something that the header does not declare.
LOOSE_POINTERS = ("facs", "wit")


class Document(NamedTuple):
    id: str
    path: Path
    root: Element

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(path.stem, path, parse(path))

    def select(self, path: str, within: Element | None = None) -> list[Element]:
        """The elements that an XPath selects. The prefix `t` stands for TEI."""
        context = self.root if within is None else within
        return cast(list[Element], context.xpath(path, namespaces={"t": TEI.strip("{}")}))

    @property
    def clauses(self) -> list[Element]:
        return [each for text in self.select("t:text") for each in clauses_in(text)]

    @property
    def ids(self) -> set[str]:
        return {element.attrib[XML + "id"] for element in self.select("//*[@xml:id]")}

    def pointers(self) -> Iterator[tuple[Element, str]]:
        """Each element and attribute that holds pointers."""
        for element in self.root.iter(etree.Element):
            yield from ((element, name) for name in POINTERS if name in element.attrib)
            yield from ((element, n) for n in LOOSE_POINTERS if element.get(n, "").startswith("#"))

    def resolve(self, pointer: str) -> tuple[str, str] | None:
        """The source and the id that a pointer names, or None if it leaves the edition.

        A file is known by its name alone, so that a user's file can point into a built-in one.
        """
        file, _, id = pointer.partition("#")
        if urlsplit(file.partition("/")[0]).scheme:
            return None
        return PurePosixPath(unquote(file)).stem or self.id, id
